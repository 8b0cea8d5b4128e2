//! Host memory that CUDA reads or writes. CUDA never gets the address of a Java array, only that of a native copy.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use super::memory::{LOWEST_ADDRESS, READ_ONLY, Store};
use super::{Arg, At, Bounded, Datum, Memory, Mirror, Pointer, Region, Scratch};
use crate::cuda::queries;
use crate::declare::Refusal;
use crate::declare::{Direction, Form, Shape};
use crate::jvm::{Failure, Object, Result, Throwable};

/// One end of a copy.
pub struct Operand {
    pub memory: Memory,
    written: bool,
    staged: Staged,
}

enum Staged {
    /// CUDA gets the memory's own address.
    No,
    /// A copy of an array, in which only the region is filled.
    Bounce(Scratch, Region),
    Table(Box<Mirror>),
}

impl Operand {
    #[inline]
    pub(super) fn of(at: At, pointer: Object, written: bool) -> Result<Self> {
        Ok(Self { memory: Memory::of(at.env(), pointer)?, written, staged: Staged::No })
    }

    /// Fails unless CUDA may touch the first `bytes`.
    #[inline]
    pub(super) fn check(&self, at: At, bytes: usize) -> Result<()> {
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
        Ok(())
    }

    /// Gives the checked `region` an address, if it has none.
    pub(super) fn stage(&mut self, at: At, region: Region) -> Result<()> {
        match &self.memory.store {
            Store::Heap(array) => {
                let bounce = Scratch::uninitialized(region.end())?;
                if !self.written && region.end() > 0 && at.call.stream.get().is_none() {
                    // CUDA would read the array only after earlier work. If that fails, so does the copy itself.
                    at.call.enter_context();
                    queries::synchronize(0);
                }
                for (start, bytes) in region.runs().filter(|_| !self.written) {
                    // SAFETY: the run ends within the region, and so within the bounce buffer.
                    unsafe { array.read(self.memory.offset as usize + start, bytes, bounce.address().add(start)) };
                }
                self.staged = Staged::Bounce(bounce, region);
            }
            Store::Table { .. } => self.staged = Staged::Table(Box::new(Mirror::of_memory(at, &self.memory, 0)?)),
            _ => {}
        }
        Ok(())
    }

    #[inline]
    pub(super) fn prepare(&mut self, at: At, region: Region) -> Result<()> {
        self.check(at, region.end())?;
        if self.memory.address().is_some() { Ok(()) } else { self.stage(at, region) }
    }

    #[inline]
    pub(super) fn address(&self) -> usize {
        match &self.staged {
            Staged::No => self.memory.address().unwrap_or(0),
            Staged::Bounce(bounce, _) => bounce.address() as usize,
            Staged::Table(mirror) => mirror.address(),
        }
    }

    #[inline]
    pub(super) fn finish(&mut self, at: At, succeeded: bool) -> Result<()> {
        if succeeded && self.written && !matches!(self.staged, Staged::No) { self.deliver(at) } else { Ok(()) }
    }

    fn deliver(&mut self, at: At) -> Result<()> {
        // CUDA finishes a download into pageable memory before it returns, but does not promise to.
        if let Some(status) = at.call.stream.get().map(queries::synchronize).filter(|status| *status != 0) {
            return Err(Failure::Status(status));
        }
        match (&mut self.staged, &self.memory.store) {
            (Staged::Bounce(bounce, region), Store::Heap(array)) => {
                for (start, bytes) in region.runs() {
                    // SAFETY: as in `stage`; CUDA has filled the run.
                    unsafe { array.write(self.memory.offset as usize + start, bytes, bounce.address().add(start)) };
                }
                Ok(())
            }
            (Staged::Table(mirror), _) => mirror.write_back(at.env()),
            _ => Ok(()),
        }
    }
}

/// A copy's source or destination. `P` is its Java class.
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
        self.0.finish(at, succeeded)
    }
}

impl<P, R: Into<Region>, const WRITTEN: bool> Bounded<R> for Touched<P, WRITTEN> {
    #[inline]
    fn bound(&mut self, at: At, region: R) -> Result<()> {
        self.0.prepare(at, region.into())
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
pub struct Lent(Memory);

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
