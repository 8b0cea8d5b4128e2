//! Host memory that CUDA reads or writes. CUDA never gets the address of a Java array, only that of a native copy.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use super::memory::{LOWEST_ADDRESS, READ_ONLY, Store};
use super::stand_in::StandIn;
use super::{Arg, At, Bounded, Call, Claim, Datum, Memory, Name, Pointer, Region};
use crate::cuda::queries;
use crate::declare::Refusal;
use crate::declare::{Direction, Form, Shape};
use crate::jvm::{Failure, Object, Result, Throwable};
use crate::transfer;

/// The memory behind one argument, and the part of it that CUDA touches.
pub struct Operand {
    pub memory: Memory,
    name: Name,
    written: bool,
    region: Region,
    stand_in: Option<StandIn>,
}

impl Operand {
    #[inline]
    pub(super) fn of(at: At, pointer: Object, written: bool) -> Result<Self> {
        let memory = Memory::of(at.env(), pointer)?;
        Ok(Self { memory, name: at.name, written, region: Region::default(), stand_in: None })
    }

    pub(super) fn covering(at: At, pointer: Object, written: bool, region: Region) -> Result<Self> {
        let mut operand = Self::of(at, pointer, written)?;
        operand.cover(at, region).map(|()| operand)
    }

    /// An address or a handle that CUDA gets as it is.
    pub(super) fn fixed(address: usize, region: Region) -> Self {
        let memory = Memory { store: Store::Raw(address), offset: 0 };
        Self { memory, name: &"", written: false, region, stand_in: None }
    }

    /// Fails unless CUDA may touch `region`.
    #[inline]
    pub(super) fn cover(&mut self, at: At, region: Region) -> Result<()> {
        self.check(at, region.end()).map(|()| self.region = region)
    }

    /// Fails unless CUDA may touch the first `bytes`.
    #[inline]
    fn check(&self, at: At, bytes: usize) -> Result<()> {
        self.memory.require(at, bytes)?;
        if self.written && self.memory.is_read_only(at.env())? {
            return Err(at.illegal(READ_ONLY));
        }
        if bytes > 0 && self.memory.address().is_some_and(|address| (1..LOWEST_ADDRESS).contains(&address)) {
            return Err(at.refuse(Refusal::InvalidValue, "is an offset from a null pointer."));
        }
        let call = at.call;
        if self.memory.address().is_none()
            && (call.keeps_addresses.get() || call.stream.get().is_some_and(queries::is_capturing))
        {
            let what = self.memory.describe();
            return Err(at.illegal(format_args!(
                "points to {what} in the Java heap, whose address a graph cannot keep. \
                 Use pinned memory or a direct buffer"
            )));
        }
        self.memory.lend(at)
    }

    #[inline]
    pub(super) fn for_engine(&self, claim: Claim) -> transfer::End<'_> {
        let (memory, claim) = match &self.memory.store {
            Store::Heap(array) => (transfer::Memory::Heap(array, self.memory.offset as usize), claim),
            Store::Direct { .. } => (transfer::Memory::Buffer(self.address()), claim),
            Store::Table { .. } => (transfer::Memory::Native(0), Claim::Other),
            _ => (transfer::Memory::Native(self.address()), claim),
        };
        transfer::End { memory, region: self.region, claim }
    }

    /// Gives the region an address if it has none, and returns whether that was so.
    #[inline]
    pub(super) fn stage(&mut self, call: &Call) -> Result<bool> {
        if self.memory.address().is_none() {
            self.stand_in = StandIn::of(call.at(self.name), &self.memory, self.region, self.written)?;
        }
        Ok(self.stand_in.is_some())
    }

    /// Takes all that this holds, and leaves its address.
    pub(super) fn detach(&mut self) -> Self {
        std::mem::replace(self, Self::fixed(self.address(), self.region))
    }

    #[inline]
    pub(super) fn address(&self) -> usize {
        self.stand_in.as_ref().map_or_else(|| self.memory.address().unwrap_or(0), StandIn::address)
    }

    /// Reads a staged array again, and returns whether it has changed.
    pub(super) fn refresh(&self, call: &Call) -> Result<bool> {
        self.stand_in.as_ref().map_or(Ok(false), |it| it.refresh(call.at(self.name), &self.memory, self.region))
    }

    /// Gives Java what the call has written.
    #[inline]
    pub(super) fn finish(&self, call: &Call, succeeded: bool) -> Result<()> {
        if !(succeeded && self.written && self.stand_in.is_some()) {
            return Ok(());
        }
        // CUDA finishes a download into pageable memory before it returns, but does not promise to.
        match call.stream.get().map_or(0, queries::synchronize) {
            0 => self.deliver(call),
            status => Err(Failure::status(status)),
        }
    }

    /// As `finish`, once the stream is idle.
    pub(super) fn deliver(&self, call: &Call) -> Result<()> {
        let stand_in = self.stand_in.as_ref().filter(|_| self.written);
        stand_in.map_or(Ok(()), |it| it.deliver(call.at(self.name), &self.memory, self.region))
    }
}

/// Memory that a call reads or writes. `P` is its Java class.
pub struct Touched<P, const WRITTEN: bool>(pub Operand, PhantomData<P>);

/// Memory that CUDA reads. The square brackets give the byte count, or a [`Region`].
pub type Reads<P = Pointer> = Touched<P, false>;
/// Memory that CUDA writes. The square brackets give the byte count, or a [`Region`].
pub type Writes<P = Pointer> = Touched<P, true>;

impl<P: Datum, const WRITTEN: bool> Arg for Touched<P, WRITTEN> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Memory, P::TYPE, if WRITTEN { Direction::Out } else { Direction::In });

    #[inline]
    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(Operand::of(at, at.non_null(java)?, WRITTEN)?, PhantomData))
    }

    #[inline]
    fn pass(&mut self) -> usize {
        self.0.address()
    }

    #[inline]
    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.0.finish(at.call, succeeded)
    }
}

impl<P, R: Into<Region>, const WRITTEN: bool> Bounded<R> for Touched<P, WRITTEN> {
    #[inline]
    fn bound(&mut self, at: At, region: R) -> Result<()> {
        self.0.cover(at, region.into())?;
        self.0.stage(at.call).map(drop)
    }
}

/// An argument whose host addresses CUDA keeps, as a graph node does. Java arrays are refused.
pub struct Kept<A>(A);

impl<A: Arg> Arg for Kept<A> {
    type Java = A::Java;
    type C = A::C;
    const SHAPE: Shape = A::SHAPE.with_note("CUDA keeps host addresses from it, so it may not point to a Java array.");

    fn read(at: At, java: A::Java) -> Result<Self> {
        at.call.keeps_addresses.set(true);
        A::read(at, java).map(Self)
    }

    fn prepare(&mut self, at: At) -> Result<()> {
        self.0.prepare(at)
    }

    fn pass(&mut self) -> A::C {
        self.0.pass()
    }
}

impl<B, A: Bounded<B>> Bounded<B> for Kept<A> {
    fn bound(&mut self, at: At, bound: B) -> Result<()> {
        self.0.bound(at, bound)
    }
}

impl<A> Deref for Kept<A> {
    type Target = A;

    fn deref(&self) -> &A {
        &self.0
    }
}

impl<A> DerefMut for Kept<A> {
    fn deref_mut(&mut self) -> &mut A {
        &mut self.0
    }
}

/// Host memory whose address itself matters, as when it is registered. Square brackets may give a byte count.
pub struct Lent(pub(super) Memory);

impl Arg for Lent {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Value, Pointer::TYPE, Direction::In)
        .with_note("It points to native memory or a direct buffer.");

    fn read(at: At, java: Object) -> Result<Self> {
        let memory = Memory::of(at.env(), at.non_null(java)?)?;
        if memory.address().is_none() || matches!(memory.store, Store::Raw(0)) && memory.offset == 0 {
            return Err(Throwable::IllegalArgument.with("Pointer must point to a direct buffer or native memory"));
        }
        Ok(Self(memory))
    }

    fn pass(&mut self) -> usize {
        self.0.address().unwrap_or(0)
    }
}

impl Bounded<usize> for Lent {
    fn bound(&mut self, at: At, bytes: usize) -> Result<()> {
        self.0.require(at, bytes)
    }
}

/// An address that CUDA only looks up. A Java array has none that CUDA could know, and counts as null.
pub struct Located(usize);

impl Arg for Located {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Value, Pointer::TYPE, Direction::In);

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(Memory::of(at.env(), at.non_null(java)?)?.address().unwrap_or(0)))
    }

    fn pass(&mut self) -> usize {
        self.0
    }
}
