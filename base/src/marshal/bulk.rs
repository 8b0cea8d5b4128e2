//! The host side of a plain run of bytes, which the copy engine may take over.

use super::Pointer;
use super::host::{Operand, Touched};
use super::memory::Store;
use super::{Arg, At, Bounded, Call, Reads, Writes};
use crate::declare::Shape;
use crate::jvm::{Object, Result};
use crate::transfer::{HostMemory, Port, Transfer, Way};

/// As `Reads` or `Writes`, for a row whose body calls [`Bulk::offer`] or [`Bulk::stage`] before `forward!()`.
pub struct Bulk<const WRITTEN: bool> {
    inner: Touched<Pointer, WRITTEN>,
    name: &'static str,
    bytes: usize,
}

/// Stands for [`Reads`].
pub type BulkSource = Bulk<false>;
/// Stands for [`Writes`].
pub type BulkTarget = Bulk<true>;

impl<const WRITTEN: bool> Bulk<WRITTEN> {
    fn operand(&self) -> &Operand {
        &self.inner.0
    }

    /// The address, unless it is Java memory.
    pub fn native_address(&self) -> Option<usize> {
        let memory = &self.operand().memory;
        memory.address().filter(|_| matches!(memory.store, Store::Raw(_) | Store::Block { .. }))
    }

    /// Lets the engine copy to or from `device`, and returns the status. If it declines, this is ready for CUDA.
    #[inline]
    pub fn offer(&mut self, call: &Call, port: &dyn Port, device: usize) -> Result<Option<i32>> {
        let memory = &self.operand().memory;
        let host = match &memory.store {
            Store::Heap(array) => Some(HostMemory::Array(array, memory.offset as usize)),
            Store::Direct { .. } => memory.address().map(HostMemory::Native),
            _ => None,
        };
        let (way, bytes, stream) = (if WRITTEN { Way::Down } else { Way::Up }, self.bytes, call.stream.get());
        let status = host.map_or(Ok(None), |host| Transfer { port, way, device, host, bytes, stream }.run())?;
        if status.is_none() {
            self.stage(call)?;
        }
        Ok(status)
    }

    /// Makes this ready for CUDA.
    #[inline]
    pub fn stage(&mut self, call: &Call) -> Result<()> {
        self.inner.0.stage(call.at(self.name), self.bytes.into())
    }
}

impl<const WRITTEN: bool> Arg for Bulk<WRITTEN> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = if WRITTEN { Writes::<Pointer>::SHAPE } else { Reads::<Pointer>::SHAPE };

    #[inline]
    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { inner: Touched::read(at, java)?, name: at.name, bytes: 0 })
    }

    #[inline]
    fn pass(&mut self) -> usize {
        self.inner.pass()
    }

    #[inline]
    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.inner.write_back(at, succeeded)
    }
}

impl<const WRITTEN: bool> Bounded<usize> for Bulk<WRITTEN> {
    #[inline]
    fn bound(&mut self, at: At, bytes: usize) -> Result<()> {
        self.bytes = bytes;
        self.operand().check(at, bytes)
    }
}
