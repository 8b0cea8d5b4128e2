use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};

use jni::sys::{JNI_OK, JNI_VERSION_1_6, JNIEnv, JavaVM};

use super::failure::Cause;
use super::{Failure, Result, Throwable, call};

#[cfg(panic = "abort")]
compile_error!("A panic must unwind to become a Java error, or it would end the JVM.");

static VM: AtomicPtr<JavaVM> = AtomicPtr::new(null_mut());

/// The current thread's access to the JVM.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Env(*mut JNIEnv);

impl Env {
    /// Records the JVM that loaded this library.
    ///
    /// # Safety
    /// `vm` is the argument of `JNI_OnLoad`.
    pub unsafe fn adopt(vm: *mut JavaVM) {
        VM.store(vm, Ordering::Release);
    }

    /// The JVM, or null before `JNI_OnLoad`.
    pub(super) fn vm() -> *mut JavaVM {
        VM.load(Ordering::Acquire)
    }

    /// The environment of this thread, if the JVM knows the thread.
    pub fn current() -> Option<Env> {
        let vm = Self::vm();
        let mut env = null_mut();
        // SAFETY: a JVM's invocation table stays valid until the process ends.
        let attached = !vm.is_null() && unsafe { ((**vm).v1_2.GetEnv)(vm, &mut env, JNI_VERSION_1_6) } == JNI_OK;
        attached.then_some(Env(env.cast()))
    }

    pub(super) fn raw(self) -> *mut JNIEnv {
        self.0
    }

    /// Runs the body of a native method. A failure or a panic becomes a Java exception.
    #[inline(always)]
    pub fn guard<T: Default>(self, body: impl FnOnce() -> Result<T>) -> T {
        match Failure::catching(body) {
            Ok(value) => value,
            Err(failure) => {
                self.throw(failure);
                T::default()
            }
        }
    }

    #[cold]
    fn throw(self, failure: Failure) {
        // The first exception is the one that explains what went wrong.
        if self.check().is_err() {
            return;
        }
        let (throwable, message) = match failure.cause() {
            Cause::Pending => return,
            Cause::Throw(throwable, message) => (*throwable, message.clone()),
            Cause::Status(code) => (Throwable::IllegalState, format!("CUDA reported status {code}")),
        };
        let class = call!(self, FindClass, throwable.class_name().as_ptr());
        if !class.is_null() {
            let message = jni::strings::JNIString::from(message);
            call!(self, ThrowNew, class, message.as_ptr());
        }
    }

    /// Fails if a Java exception is on its way.
    pub fn check(self) -> Result<()> {
        if call!(self, ExceptionCheck) { Err(Failure::pending()) } else { Ok(()) }
    }

    /// Drops the exception that is on its way, if any.
    pub fn clear_exception(self) {
        call!(self, ExceptionClear);
    }

    /// Prints and drops the exception that is on its way, if any.
    pub fn report_exception(self) {
        call!(self, ExceptionDescribe);
    }

    /// Makes room for `count` more local references. A native method starts with room for 16.
    pub fn reserve_locals(self, count: i32) -> Result<()> {
        if call!(self, EnsureLocalCapacity, count) == JNI_OK { Ok(()) } else { Err(Failure::pending()) }
    }
}
