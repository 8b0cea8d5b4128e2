//! The path of every copy: the engine makes it if that pays, and otherwise the row's own call of CUDA does.
//!
//! ```text
//! fn cuMemcpyHtoD(dstDevice: DevicePtr, srcHost: CopySource[ByteCount], ByteCount: Size) {
//!     start_copy(call, End::device(dstDevice.0, ByteCount), srcHost.anywhere())?.or_call(|| forward!())?
//! }
//! ```

use super::host::{Operand, Touched};
use super::memory::Store;
use super::{Arg, At, Bounded, Call, Claim, Datum, Pointer, Region};
use crate::cuda::queries::{self, Residence};
use crate::declare::Shape;
use crate::jvm::{Object, Result};
use crate::transfer::{self, SMALLEST_SPAN, Transfer};

/// One end of a copy, for a row whose body passes it to [`start_copy`]. `P` is its Java class.
pub struct Copied<P, const WRITTEN: bool>(Touched<P, WRITTEN>);

/// What a copy reads. The square brackets give the byte count, or a [`Region`].
pub type CopySource<P = Pointer> = Copied<P, false>;
/// What a copy writes. The square brackets give the byte count, or a [`Region`].
pub type CopyTarget<P = Pointer> = Copied<P, true>;

impl<P, const WRITTEN: bool> Copied<P, WRITTEN> {
    #[inline]
    pub fn claimed(&mut self, claim: Claim) -> End<'_> {
        End::Memory(&mut self.0.0, claim)
    }

    #[inline]
    pub fn anywhere(&mut self) -> End<'_> {
        self.claimed(Claim::Anywhere)
    }
}

impl<P: Datum, const WRITTEN: bool> Arg for Copied<P, WRITTEN> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Touched::<P, WRITTEN>::SHAPE;

    #[inline]
    fn read(at: At, java: Object) -> Result<Self> {
        Touched::read(at, java).map(Self)
    }

    #[inline]
    fn pass(&mut self) -> usize {
        self.0.pass()
    }
}

impl<P, R: Into<Region>, const WRITTEN: bool> Bounded<R> for Copied<P, WRITTEN> {
    #[inline]
    fn bound(&mut self, at: At, region: R) -> Result<()> {
        self.0.0.cover(at, region.into())
    }
}

/// An argument of [`start_copy`].
pub enum End<'a> {
    Memory(&'a mut Operand, Claim),
    /// An address or a handle that the row passes to CUDA as it is.
    Fixed(usize, Region, Claim),
}

impl End<'_> {
    #[inline]
    pub fn device(address: usize, region: impl Into<Region>) -> Self {
        Self::Fixed(address, region.into(), Claim::Device)
    }

    /// A rectangle in a CUDA array, from byte `x` of row `y` on.
    #[inline]
    pub fn array(handle: usize, [x, y]: [usize; 2], [width, height]: [usize; 2], claim: Claim) -> Self {
        Self::Fixed(handle, Region { origin: [x, y, 0], ..Region::packed([width, height, 1]) }, claim)
    }

    #[inline]
    pub(super) fn for_engine(&self) -> transfer::End<'_> {
        match *self {
            Self::Memory(ref operand, claim) => operand.for_engine(claim),
            Self::Fixed(address, region, claim) => {
                transfer::End { memory: transfer::Memory::Native(address), region, claim }
            }
        }
    }

    #[inline]
    fn store(&self) -> Option<&Store> {
        if let Self::Memory(operand, _) = self { Some(&operand.memory.store) } else { None }
    }

    /// Takes over memory in the Java heap, and leaves the address of its stand-in.
    fn stand_in(self, call: &Call) -> Result<Option<Operand>> {
        let Self::Memory(operand, _) = self else { return Ok(None) };
        Ok(operand.stage(call)?.then(|| operand.detach()))
    }

    /// As far as the call tells.
    fn may_be_on_host(&self) -> bool {
        matches!(self, Self::Memory(_, Claim::Anywhere))
    }

    /// Whether CUDA would wait for the stream before it copies pageable memory to here.
    fn is_on_host(&self) -> bool {
        let is_device = |address| queries::residence(address) == Residence::Device;
        matches!(self, Self::Memory(operand, Claim::Anywhere) if operand.memory.address().is_none_or(|it| !is_device(it)))
    }
}

/// A copy that the engine has made, or whose ends are ready for CUDA.
#[must_use]
pub struct Started<'c>(&'c Call, State);

enum State {
    Done,
    /// Both ends have addresses of their own.
    Ready,
    Staged(Box<Staged>),
}

/// The ends that have stand-ins.
struct Staged {
    target: Option<Operand>,
    source: Option<Operand>,
    /// Whether the source was read before the earlier work that may write it.
    is_early: bool,
}

/// Takes a copy whose ends are checked.
#[inline]
pub fn start_copy<'c>(call: &'c Call, target: End, source: End) -> Result<Started<'c>> {
    let is_native = |end: &End| matches!(end.store(), None | Some(Store::Raw(_) | Store::Block { .. }));
    let is_plain = is_native(&target) && is_native(&source) || call.keeps_addresses.get();
    Ok(Started(call, if is_plain { State::Ready } else { start_in_java(call, target, source)? }))
}

fn start_in_java(call: &Call, target: End, source: End) -> Result<State> {
    let stream = call.stream.get();
    let transfer = Transfer { target: target.for_engine(), source: source.for_engine(), stream };
    if transfer.is_worthwhile() {
        call.enter_context();
        if transfer.run() {
            return Ok(State::Done);
        }
    }
    // A synchronous copy, and one within the host, must send what earlier work has written to the source. Waiting for
    // that work first would delay a small copy. CUDA waits anyway, and we look again afterwards.
    let (is_small, mut is_early) = (transfer.source.region.end() < SMALLEST_SPAN, false);
    match source.store() {
        Some(Store::Heap(_)) if is_small => is_early = stream.is_none() || target.may_be_on_host(),
        Some(Store::Heap(_) | Store::Table { .. }) if stream.is_none() || target.is_on_host() => {
            // If this fails, so does the copy itself.
            call.enter_context();
            queries::synchronize(stream.unwrap_or(0));
        }
        _ => {}
    }
    Ok(match (target.stand_in(call)?, source.stand_in(call)?) {
        (None, None) => State::Ready,
        (target, source) => State::Staged(Box::new(Staged { target, source, is_early })),
    })
}

impl Started<'_> {
    /// Returns the status. Unless the engine has made the copy, that is `forward`'s, which calls CUDA.
    #[inline]
    pub fn or_call(self, mut forward: impl FnMut() -> i32) -> Result<i32> {
        match self.1 {
            State::Done => Ok(0),
            State::Ready => Ok(forward()),
            State::Staged(staged) => staged.call(self.0, &mut forward),
        }
    }
}

impl Staged {
    fn call(&self, call: &Call, forward: &mut dyn FnMut() -> i32) -> Result<i32> {
        let mut status = forward();
        if status == 0
            && let Some(source) = self.source.as_ref().filter(|_| self.is_early)
            && source.refresh(call)?
        {
            status = forward();
        }
        self.target.as_ref().map_or(Ok(()), |target| target.finish(call, status == 0)).map(|()| status)
    }
}
