//! Arguments that `jcuda.KernelArguments` has packed in Java, which describes the format.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use super::recent::Recent;
use crate::cuda::constants::CUDA_ERROR_INVALID_VALUE;
use crate::cuda::signature::{self, Signature};

/// `KernelArguments.MAX_COUNT`.
const MAX_COUNT: usize = 64;
/// `KernelArguments.MAX_BYTES`.
const MAX_BYTES: usize = 128;

#[repr(C)]
pub struct Arguments {
    /// Marks the words that hold 4 bytes.
    narrow: u64,
    in_slots: u64,
    words: [u64; MAX_COUNT],
    slots: [Slot; MAX_COUNT],
    recent: Recent,
}

#[repr(C)]
struct Slot {
    available: usize,
    words: [u64; MAX_BYTES / size_of::<u64>()],
}

pub(super) struct Argument<'a> {
    /// The bytes behind the argument's pointer.
    available: usize,
    pub words: &'a [u64],
}

/// The arguments of one launch.
pub struct Packed<'a> {
    arguments: &'a Arguments,
    pub(super) count: usize,
}

impl Packed<'_> {
    /// # Safety
    /// Java has packed `count` of the `arguments`, and packs no others there while the result is in use.
    #[inline]
    pub unsafe fn new(arguments: *const Arguments, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Self { arguments: unsafe { &*arguments }, count }
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = Argument<'_>> {
        let Arguments { narrow, in_slots, words, slots, .. } = self.arguments;
        words.iter().zip(slots).take(self.count).enumerate().map(move |(index, (word, slot))| {
            if in_slots >> index & 1 == 1 {
                Argument { available: slot.available, words: &slot.words }
            } else {
                Argument { available: size_of::<u64>() >> (narrow >> index & 1), words: std::slice::from_ref(word) }
            }
        })
    }

    /// Whether the kernel can be given these as they are. If not, they need a closer look.
    pub(super) fn suit(&self, signature: &Signature) -> bool {
        let Some(sizes) = &signature.sizes else {
            return !signature.needs_context && self.iter().all(|argument| argument.available <= MAX_BYTES);
        };
        sizes.len() <= self.count
            && (sizes.iter().zip(self.iter()))
                .all(|(size, argument)| *size <= MAX_BYTES && signature.accepts(*size, argument.available))
    }

    /// Gives `launch` CUDA's `kernelParams`, if the arguments suit the kernel, and returns its status.
    #[inline(always)]
    pub fn launch(&self, kernel: usize, launch: impl FnOnce(*mut *mut c_void) -> i32) -> Option<i32> {
        let mut table = [MaybeUninit::<*const u64>::uninit(); MAX_COUNT + 1];
        table[self.count].write(std::ptr::null());
        for (entry, word) in table.iter_mut().zip(&self.arguments.words).take(self.count) {
            entry.write(word);
        }
        if self.arguments.in_slots != 0 {
            table.iter_mut().zip(self.iter()).for_each(|(entry, argument)| _ = entry.write(argument.words.as_ptr()));
        }
        // CUDA refuses null for a kernel that has parameters, but would follow whatever an empty table holds.
        let table = if self.count == 0 { null_mut() } else { table.as_mut_ptr().cast() };
        let Arguments { narrow, in_slots, recent, .. } = self.arguments;
        let is_plain = *in_slots == 0 && recent.accepts(kernel, self.count, *narrow);
        let status = (is_plain || self.suit_kernel(kernel)).then(|| launch(table))?;
        // The ordinary native explains that there are too few.
        (status != CUDA_ERROR_INVALID_VALUE || signature::count_if_more(kernel, self.count).is_none()).then_some(status)
    }

    #[inline(never)]
    fn suit_kernel(&self, kernel: usize) -> bool {
        self.arguments.recent.look_up(kernel, self.count, |signature| self.suit(signature))
    }
}
