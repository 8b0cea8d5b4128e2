//! Arguments that `jcuda.KernelArguments` has packed in Java, which describes the format.

use std::mem::MaybeUninit;
use std::ptr::null_mut;

use super::signature::Signature;

/// `KernelArguments.MAX_COUNT`.
const MAX_COUNT: usize = 64;
/// `KernelArguments.MAX_BYTES`.
const MAX_BYTES: usize = 128;

/// Gives `launch` CUDA's `kernelParams` for the packed arguments, unless they need a closer look.
///
/// # Safety
/// `packed` holds `count` arguments.
#[inline]
pub unsafe fn with_packed<T>(
    kernel: usize,
    packed: *mut u64,
    count: usize,
    launch: impl FnOnce(*mut *mut std::ffi::c_void) -> T,
) -> Option<T> {
    let mut table = [MaybeUninit::<*mut u64>::uninit(); MAX_COUNT];
    let slots = table.get_mut(..count)?;
    Signature::with(kernel, |signature| {
        let sizes = signature.sizes.as_deref();
        if sizes.map_or(signature.needs_context, |sizes| sizes.len() > count) {
            return None;
        }
        let mut next = packed;
        for (index, slot) in slots.iter_mut().enumerate() {
            // SAFETY: each argument is its length and then its bytes, padded to whole words.
            let available = unsafe {
                let available = next.read() as usize;
                slot.write(next.add(1));
                next = next.add(1 + available.min(MAX_BYTES).div_ceil(8));
                available
            };
            let size = sizes.map_or(available, |sizes| sizes.get(index).copied().unwrap_or(0));
            if size > MAX_BYTES || !signature.accepts(size, available) {
                return None;
            }
        }
        Some(())
    })?;
    // CUDA refuses null for a kernel that has parameters, but would follow whatever an empty table holds.
    Some(launch(if count == 0 { null_mut() } else { table.as_mut_ptr().cast() }))
}
