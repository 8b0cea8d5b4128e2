//! The kernels that a thread has launched lately, if no parameter of theirs is larger than a word.
//!
//! They lie beside the thread's arguments, so checking a plain launch takes neither a thread-local nor a hash table.

use std::cell::Cell;

use crate::cuda::signature::{self, Signature};

const INDEX_BITS: u32 = 5;

/// `KernelArguments.NATIVE_WORDS` of memory, which start as zeros.
#[repr(C)]
pub struct Recent([Cell<Entry>; 1 << INDEX_BITS]);

const _: () = assert!(size_of::<Recent>() == 128 * size_of::<u64>());

#[repr(C)]
#[derive(Clone, Copy)]
struct Entry {
    kernel: usize,
    epoch: u64,
    /// The number of arguments that it was launched with.
    count: usize,
    /// Marks the parameters of more than 4 bytes.
    wide: u64,
}

impl Recent {
    #[inline]
    fn place(&self, kernel: usize) -> &Cell<Entry> {
        &self.0[kernel.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (usize::BITS - INDEX_BITS)]
    }

    /// Whether `count` words are known to cover all parameters in full. `narrow` marks those that hold only 4 bytes.
    #[inline]
    pub fn accepts(&self, kernel: usize, count: usize, narrow: u64) -> bool {
        let entry = self.place(kernel).get();
        let is_known = entry.kernel == kernel && entry.epoch == signature::epoch();
        is_known && entry.count == count && entry.wide & narrow == 0
    }

    /// Lends the kernel's signature for `count` arguments to `suits`, and notes it if it fits here.
    pub fn look_up(&self, kernel: usize, count: usize, suits: impl FnOnce(&Signature) -> bool) -> bool {
        let epoch = signature::epoch();
        let fits = |sizes: &&[usize]| sizes.len() <= count && sizes.iter().all(|size| *size <= 8);
        Signature::with(kernel, count, |signature| {
            if let Some(sizes) = signature.sizes.as_deref().filter(fits).filter(|_| signature.is_kept) {
                let wide = sizes.iter().rev().fold(0, |mask, size| mask << 1 | u64::from(*size > 4));
                self.place(kernel).set(Entry { kernel, epoch, count, wide });
            }
            suits(signature)
        })
    }
}
