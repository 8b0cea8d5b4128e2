//! Runs compilers and linkers on a thread of their own. They recurse as deep as their input nests, and an overflow of a
//! Java thread's stack, which has 1 MiB, ends the process.

use std::ffi::{CStr, c_char};
use std::panic::resume_unwind;
use std::thread;

use super::queries::{self, RelaxedCapture, StreamContext};

/// Only the pages that are touched take memory.
const STACK_BYTES: usize = 256 << 20;
/// The driver loads less PTX than this from its cache in about the time that a thread takes to start.
const SMALL_IMAGE_BYTES: usize = 16 << 10;

/// Moves a value to a thread that its owner waits for.
struct Handed<T>(T);

// SAFETY: the promise of those who call `run`.
unsafe impl<T> Send for Handed<T> {}

impl<T> Handed<T> {
    fn open(self) -> T {
        self.0
    }
}

/// Runs `work` on a large stack, and `meanwhile` on this thread. If no thread can be had, `work` runs here instead.
///
/// # Safety
/// `work` uses neither JNI nor anything else that belongs to this thread, nor what `meanwhile` uses without a lock.
pub unsafe fn run_beside<T>(work: impl FnOnce() -> T, meanwhile: impl FnOnce()) -> T {
    let mut work = Some(work);
    let result = thread::scope(|scope| {
        let slot = Handed(&mut work);
        let builder = thread::Builder::new().name("jcuda compiler".into()).stack_size(STACK_BYTES);
        let compiler = builder.spawn_scoped(scope, move || Handed(slot.open().take().map(|work| work()))).ok()?;
        meanwhile();
        compiler.join().unwrap_or_else(|panic| resume_unwind(panic)).open()
    });
    result.unwrap_or_else(|| work.take().expect("no thread has taken it")())
}

/// Runs `work` on a large stack.
///
/// # Safety
/// As for `run_beside`.
pub unsafe fn run<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: the caller's promise.
    unsafe { run_beside(work, || {}) }
}

/// Runs a call of the driver's compiler or linker on a large stack, in this thread's context.
///
/// # Safety
/// As for `run_beside`.
pub unsafe fn in_context(call: impl FnOnce() -> i32) -> i32 {
    let context = queries::current_context();
    // SAFETY: the caller's promise.
    unsafe {
        run(|| {
            let _setting = (context.and_then(StreamContext::enter), RelaxedCapture::begin());
            call()
        })
    }
}

/// As `in_context`, for a call that loads an image. A cubin and a short text are loaded right here.
///
/// # Safety
/// As for `run_beside`; and the image is a cubin, a fat binary, or text that ends with a NUL.
pub unsafe fn loading(image: usize, call: impl FnOnce() -> i32) -> i32 {
    const FAT_BINARY: &[u8] = &[0x50, 0xed, 0x55, 0xba];

    // SAFETY: the caller's promise. The header of either binary format has a zero in it.
    unsafe {
        let start = if image == 0 { &[] } else { CStr::from_ptr(image as *const c_char).to_bytes() };
        if start.len() >= SMALL_IMAGE_BYTES || start.starts_with(FAT_BINARY) { in_context(call) } else { call() }
    }
}

/// As `loading`, for a call that reads the image from a file.
///
/// # Safety
/// As for `run_beside`.
pub unsafe fn loading_file(path: impl AsRef<std::path::Path>, call: impl FnOnce() -> i32) -> i32 {
    let is_large = std::fs::metadata(path).is_ok_and(|file| file.len() >= SMALL_IMAGE_BYTES as u64);
    // SAFETY: the caller's promise.
    if is_large { unsafe { in_context(call) } } else { call() }
}
