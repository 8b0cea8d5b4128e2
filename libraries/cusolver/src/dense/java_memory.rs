//! Java arrays that cuSOLVER needs for as long as its stream works, or on the device.

use std::marker::PhantomData;

use jcuda_base::cuda::queries;
use jcuda_base::declare::{Direction, Form, Shape};
use jcuda_base::jvm::{HeapArray, Object, Result};
use jcuda_math::{DeviceCopy, Staging};

use super::handle::{Dense, stream_of};
use crate::prelude::*;

/// An array of pivots, of which cuSOLVER gets a copy on the device. The square brackets give the handle and the count.
pub struct StagedPivots<N, const WRITTEN: bool>(Staged, PhantomData<N>);

pub type Pivots<N> = StagedPivots<N, false>;
pub type PivotsOut<N> = StagedPivots<N, true>;

struct Staged {
    array: HeapArray,
    copy: Option<DeviceCopy>,
}

impl Staged {
    #[inline(never)]
    fn upload(&mut self, at: At, handle: Dense, count: i64) -> Result<()> {
        // cuSOLVER refuses a negative size itself.
        let count = convert::check_count(at, *self.array.array, count.max(0) as u64)?;
        let staging = Staging { stream: stream_of(handle), failure: CUSOLVER_STATUS_EXECUTION_FAILED };
        // An output goes up too, so that what cuSOLVER leaves unwritten stays as it was.
        self.copy = Some(staging.upload(at, &self.array, count * self.array.element.size())?);
        Ok(())
    }
}

impl<N: Datum, const WRITTEN: bool> Arg for StagedPivots<N, WRITTEN> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::List, N::TYPE, if WRITTEN { Direction::Out } else { Direction::In })
        .with_note("They are copied, and the call waits for its stream. The form with a `Pointer` does neither.");

    fn read(at: At, java: Object) -> Result<Self> {
        let element = const { N::TYPE.primitive().expect("a pivot is a number") };
        let array = at.env().heap_array(at.env().local(at.non_null(java)?), element);
        Ok(Self(Staged { array, copy: None }, PhantomData))
    }

    fn pass(&mut self) -> usize {
        self.0.copy.as_ref().map_or(0, DeviceCopy::address)
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.0.copy.as_ref().filter(|_| WRITTEN && succeeded).map_or(Ok(()), |copy| copy.download(at, &self.0.array))
    }
}

impl<N, L: Count, const WRITTEN: bool> Bounded<(Dense, L)> for StagedPivots<N, WRITTEN> {
    fn bound(&mut self, at: At, (handle, count): (Dense, L)) -> Result<()> {
        self.0.upload(at, handle, count.signed())
    }
}

/// The workspace on the host of a 64-bit routine. The square brackets give the handle and the bytes.
pub struct HostWorkspace {
    memory: HostInOut<Untyped>,
    java: Object,
    /// The handle, if Java may free the memory once the call returns.
    must_finish: Option<Dense>,
}

impl Arg for HostWorkspace {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = HostInOut::<Untyped>::SHAPE
        .with_note("If it is a Java array or a direct buffer, and is needed, the call waits for its stream.");

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { memory: HostInOut::read(at, java)?, java, must_finish: None })
    }

    fn prepare(&mut self, at: At) -> Result<()> {
        self.memory.prepare(at)
    }

    fn pass(&mut self) -> usize {
        self.memory.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.must_finish.into_iter().for_each(finish);
        self.memory.write_back(at, succeeded)
    }
}

impl Bounded<(Dense, Size)> for HostWorkspace {
    #[inline(never)]
    fn bound(&mut self, at: At, (handle, bytes): (Dense, Size)) -> Result<()> {
        if bytes.signed() < 0 {
            return Err(at.illegal(format_args!("is a workspace, but its count is {}", bytes.signed())));
        }
        let is_javas =
            matches!(Memory::of(at.env(), self.java)?.store, memory::Store::Heap(_) | memory::Store::Direct { .. });
        self.must_finish = (is_javas && bytes > 0).then_some(handle);
        self.memory.bound(at, bytes)
    }
}

/// Waits for work that may still use memory on the host. A fault in it is left for the program's next call to report.
pub fn finish(handle: Dense) {
    let stream = stream_of(handle);
    if !queries::is_capturing(stream) {
        queries::synchronize(stream);
    }
}
