use std::alloc::{Layout, alloc, alloc_zeroed, dealloc};
use std::ptr::NonNull;

use super::{Result, Throwable};

/// Native memory that stays where it is until dropped. Running out of it is a Java error, not an abort.
pub struct Scratch {
    address: NonNull<u8>,
    layout: Layout,
}

// SAFETY: it owns its memory, as a `Box` does.
unsafe impl Send for Scratch {}
// SAFETY: as above.
unsafe impl Sync for Scratch {}

impl Scratch {
    /// What `malloc` gives anyway, and so what lets `calloc` skip pages that nobody touches.
    const ALIGN: usize = 16;

    /// `size` bytes and at least 8 more, all zero: text in it ends, and a small number can be read as a larger one.
    pub fn zeroed(size: usize) -> Result<Self> {
        Self::allocate(size.saturating_add(8), alloc_zeroed)
    }

    pub fn uninitialized(size: usize) -> Result<Self> {
        Self::allocate(size.max(1), alloc)
    }

    /// A copy of `bytes`, followed by zeros.
    pub fn copy_of(bytes: &[u8]) -> Result<Self> {
        let scratch = Self::zeroed(bytes.len())?;
        // SAFETY: the new block is larger than `bytes`.
        unsafe { scratch.address().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        Ok(scratch)
    }

    fn allocate(size: usize, allocator: unsafe fn(Layout) -> *mut u8) -> Result<Self> {
        let block = Layout::from_size_align(size, Self::ALIGN).ok().and_then(|layout| {
            // SAFETY: no caller asks for zero bytes.
            NonNull::new(unsafe { allocator(layout) }).map(|address| Self { address, layout })
        });
        block.ok_or_else(|| Throwable::OutOfMemory.with(format!("No room for {size} bytes of native memory")))
    }

    pub fn address(&self) -> *mut u8 {
        self.address.as_ptr()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // SAFETY: `allocate` made the block with this layout.
        unsafe { dealloc(self.address(), self.layout) };
    }
}
