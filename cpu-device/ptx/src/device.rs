//! What a running kernel needs from the device around it.

use std::sync::Arc;

use crate::{Image, Shadow, Texture};

/// A range of memory that kernels may touch. Device addresses are host addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allocation {
    pub address: u64,
    /// The size that was asked for: an access to padding is a fault.
    pub size: u64,
    pub writable: bool,
}

/// The device that a kernel runs on. It is called from several threads, and answers are cached for one launch.
///
/// # Safety
///
/// The memory of every [`Allocation`] and [`Image`] handed out must stay valid until the launch returns, even if it
/// is freed meanwhile.
pub unsafe trait Device: Sync {
    /// The allocation that holds `address`, or else the nearest one; `None` when there is none at all.
    fn nearest_allocation(&self, address: u64) -> Option<Allocation>;

    /// Why kernels may not touch an address, if the device knows more than that no allocation holds it.
    fn explain_refusal(&self, _address: u64) -> Option<String> {
        None
    }

    /// The shadow of the allocation that starts at `address`, as large as that is. Without one it is not checked.
    fn shadow(&self, _address: u64) -> Option<Arc<Shadow>> {
        None
    }

    fn texture(&self, handle: u64) -> Option<Texture>;

    fn surface(&self, handle: u64) -> Option<Image>;

    /// Takes the output of one `printf` call.
    fn print(&self, text: &[u8]);

    /// A kernel's `malloc`: a new allocation aligned to 16 bytes, or `None` when the heap is full.
    fn heap_allocate(&self, size: u64) -> Option<u64>;

    /// A kernel's `free`. Returns whether `address` was a live result of [`Device::heap_allocate`].
    fn heap_free(&self, address: u64) -> bool;

    /// A kernel's `cudaGraphSetConditional`. Returns whether `handle` names a condition.
    fn set_condition(&self, _handle: u64, _value: u32) -> bool {
        false
    }

    /// The kernel has looped for so long that it may be waiting for other work.
    fn note_waiting(&self) {}

    /// Polled while a kernel runs; `true` ends it with [`FaultKind::Cancelled`](crate::FaultKind::Cancelled).
    fn is_cancelled(&self) -> bool {
        false
    }
}
