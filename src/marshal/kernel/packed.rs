//! Arguments that `jcuda.KernelArguments` has packed in Java, which describes the format.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use super::signature::Signature;

/// `KernelArguments.MAX_COUNT`.
const MAX_COUNT: usize = 64;
/// `KernelArguments.MAX_BYTES`.
const MAX_BYTES: usize = 128;

#[repr(C)]
pub struct Slot {
    /// The bytes behind the argument's pointer.
    available: usize,
    pub(super) words: [u64; MAX_BYTES / size_of::<u64>()],
}

/// The arguments of one launch.
pub struct Packed<'a>(pub(super) &'a [Slot]);

impl Packed<'_> {
    /// # Safety
    /// Java has packed `count` arguments at `slots`, and packs no others there while the result is in use.
    #[inline]
    pub unsafe fn new(slots: *const Slot, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { std::slice::from_raw_parts(slots, count) })
    }

    /// Whether the kernel can be given these as they are. If not, they need a closer look.
    #[inline]
    pub(super) fn suit(&self, signature: &Signature) -> bool {
        let Some(sizes) = &signature.sizes else {
            return !signature.needs_context && self.0.iter().all(|slot| slot.available <= MAX_BYTES);
        };
        sizes.len() <= self.0.len()
            && (sizes.iter().zip(self.0))
                .all(|(size, slot)| *size <= MAX_BYTES && signature.accepts(*size, slot.available))
    }

    /// Gives `launch` CUDA's `kernelParams`, if the arguments suit the kernel.
    #[inline]
    pub fn launch<T>(&self, kernel: usize, launch: impl FnOnce(*mut *mut c_void) -> T) -> Option<T> {
        let mut table = [MaybeUninit::<*const u64>::uninit(); MAX_COUNT];
        for (entry, slot) in table.iter_mut().zip(self.0) {
            entry.write(slot.words.as_ptr());
        }
        // CUDA refuses null for a kernel that has parameters, but would follow whatever an empty table holds.
        let table = if self.0.is_empty() { null_mut() } else { table.as_mut_ptr().cast() };
        Signature::with(kernel, |signature| self.suit(signature)).then(|| launch(table))
    }
}
