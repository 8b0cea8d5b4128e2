//! A hook at the end of a thread.

use std::ffi::c_void;
use std::sync::OnceLock;

type Hook = extern "C" fn(*mut c_void);

/// Calls `hook` when this thread ends. It is the same function every time.
#[cfg(unix)]
pub fn then_call(hook: Hook) {
    static KEY: OnceLock<Option<libc::pthread_key_t>> = OnceLock::new();
    let mut key = 0;
    // SAFETY: the key is a local, and this library is never unloaded.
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

    static SLOT: OnceLock<u32> = OnceLock::new();
    // SAFETY: this library is never unloaded.
    let slot = *SLOT.get_or_init(|| unsafe { FlsAlloc(Some(run)) });
    if slot != FLS_OUT_OF_INDEXES {
        // SAFETY: the slot exists.
        unsafe { FlsSetValue(slot, hook as *const c_void) };
    }
}
