//! Lets CUDA's own threads into the JVM.
//!
//! Each is attached at its first callback, as a daemon, so that it never keeps the JVM from exiting.

mod shutdown;
mod thread_end;

use std::ptr::null_mut;

use jni::sys::{JNI_OK, JNI_VERSION_1_6, JavaVMAttachArgs};

pub use self::shutdown::watch_for_exit;
use super::{Env, Result, call};

/// Runs `work` on this thread, whoever started it. An exception is printed and dropped.
///
/// `work` is skipped if the JVM is exiting or cannot take the thread. So it should own no Java reference beforehand.
pub fn call_java(work: impl FnOnce(Env) -> Result<()>) {
    let Some(_running) = shutdown::enter() else { return };
    // On a thread of Java's, an exception may be on its way out of the call that CUDA calls back from.
    let Some(env) = Env::current().or_else(attach).filter(|env| env.check().is_ok()) else { return };
    // No native method returns on CUDA's threads, so only this frame frees their local references.
    if call!(env, PushLocalFrame, 16) == JNI_OK {
        env.guard(|| work(env));
        call!(env, PopLocalFrame, null_mut());
    }
    if env.check().is_err() {
        env.report_exception();
    }
}

#[cold]
fn attach() -> Option<Env> {
    let (vm, mut env) = (Env::vm(), null_mut());
    let name = c"CUDA callback".as_ptr().cast_mut();
    let mut arguments = JavaVMAttachArgs { version: JNI_VERSION_1_6, name, group: null_mut() };
    // SAFETY: a callback comes from a native method, so there is a JVM, and `shutdown` says that it is alive.
    if unsafe { ((**vm).v1_4.AttachCurrentThreadAsDaemon)(vm, &mut env, (&raw mut arguments).cast()) } != JNI_OK {
        log::error!("A callback is skipped, since the JVM cannot attach CUDA's thread.");
        return None;
    }
    thread_end::then_call(detach);
    Env::current()
}

extern "C" fn detach(_: *mut std::ffi::c_void) {
    if let Some(_running) = shutdown::enter() {
        let vm = Env::vm();
        // SAFETY: the thread is ending, so it has no Java frames left.
        unsafe { ((**vm).v1_2.DetachCurrentThread)(vm) };
    }
}
