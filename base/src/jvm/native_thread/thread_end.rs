//! A hook at the end of a thread.

use std::ffi::c_void;
use std::sync::OnceLock;

type Hook = extern "C" fn(*mut c_void);

#[cfg(unix)]
static KEY: OnceLock<Option<libc::pthread_key_t>> = OnceLock::new();
#[cfg(windows)]
static SLOT: OnceLock<u32> = OnceLock::new();

/// Cancels the hook for all threads. Windows calls it for each of them first, on this thread.
pub fn withdraw() {
    #[cfg(unix)]
    if let Some(Some(key)) = KEY.get() {
        // SAFETY: the key exists, and is not used again.
        unsafe { libc::pthread_key_delete(*key) };
    }
    #[cfg(windows)]
    if let Some(slot) = SLOT.get() {
        // SAFETY: the slot is not used again, and one that could not be allocated is refused.
        unsafe { windows_sys::Win32::System::Threading::FlsFree(*slot) };
    }
}

/// Calls `hook` when this thread ends. It is the same function every time.
#[cfg(unix)]
pub fn then_call(hook: Hook) {
    let mut key = 0;
    // SAFETY: the key is a local, and `withdraw` deletes it before the hook is unloaded.
    let create = || (unsafe { libc::pthread_key_create(&mut key, Some(hook)) } == 0).then_some(key);
    if let Some(key) = KEY.get_or_init(create) {
        // SAFETY: the key exists. Any value but null arms its destructor.
        unsafe { libc::pthread_setspecific(*key, std::ptr::dangling()) };
    }
}

/// Calls `hook` when this thread ends. It is the same function every time.
///
/// Thread-local destructors run under the loader's lock, where the JVM can deadlock. Fiber-local ones run earlier.
#[cfg(windows)]
pub fn then_call(hook: Hook) {
    use windows_sys::Win32::System::Threading::{FLS_OUT_OF_INDEXES, FlsAlloc, FlsSetValue};

    unsafe extern "system" fn run(hook: *const c_void) {
        // SAFETY: the slot holds nothing but a `Hook`.
        let hook = unsafe { std::mem::transmute::<*const c_void, Hook>(hook) };
        hook(std::ptr::null_mut());
    }

    // SAFETY: `withdraw` frees the slot before `run` is unloaded.
    let slot = *SLOT.get_or_init(|| unsafe { FlsAlloc(Some(run)) });
    if slot != FLS_OUT_OF_INDEXES {
        // SAFETY: the slot exists.
        unsafe { FlsSetValue(slot, hook as *const c_void) };
    }
}
