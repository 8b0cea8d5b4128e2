//! What happens once the class loader that loaded the library is unreachable. The JVM unmaps the code afterwards.

#[cfg(all(target_os = "linux", not(test)))]
mod thread_exit;

use std::ffi::c_void;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jcuda_base::cuda::{CPU_DEVICE, lifetime};
use jcuda_base::jvm::{Class, Env, native_thread};
use jcuda_base::loader::stand_in;
use jcuda_base::transfer;
use jni::sys::JavaVM;

/// A thread that has let go of the last thing that we can wait for still has to return from our code.
const TIME_TO_RETURN: Duration = Duration::from_millis(20);

static HAS_HAPPENED: AtomicBool = AtomicBool::new(false);

/// If something else keeps the file open, loading it again gives this copy, whose state is spent.
pub fn has_happened() -> bool {
    HAS_HAPPENED.load(Relaxed)
}

#[unsafe(no_mangle)]
extern "system" fn JNI_OnUnload(_: *mut JavaVM, _: *mut c_void) {
    HAS_HAPPENED.store(true, Relaxed);
    let Some(env) = Env::current() else { return };
    env.guard(|| {
        stand_in::disconnect(&CPU_DEVICE);
        transfer::shut_down();
        lifetime::forget_all();
        native_thread::withdraw();
        jcuda_base::jvm::large_stack::release();
        Class::forget_all(env);
        Ok(())
    });
    #[cfg(all(target_os = "linux", not(test)))]
    thread_exit::withdraw();
    std::thread::sleep(TIME_TO_RETURN);
}
