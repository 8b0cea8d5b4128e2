//! Lending an array's address. The collector may have to wait meanwhile, so a loan must be short.

use std::ptr::null_mut;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use jni::sys::JNI_ABORT;

use super::{Env, HeapArray, Primitive, Result, Throwable, call};

const UNKNOWN: u8 = 2;

impl Env {
    /// Whether pinning gives the array itself. Under `-Xcheck:jni` it copies all of it, there and back, unannounced.
    fn pins_in_place(self) -> Result<bool> {
        let probe = self.new_array(Primitive::Long, 1)?;
        let addresses = [(); 2].map(|()| call!(self, GetPrimitiveArrayCritical, probe.0, null_mut()));
        for address in addresses.into_iter().filter(|address| !address.is_null()) {
            call!(self, ReleasePrimitiveArrayCritical, probe.0, address, JNI_ABORT);
        }
        self.check().map(|()| addresses[0] == addresses[1])
    }
}

impl HeapArray {
    /// Whether `pinned` is cheap, and leaves the rest of the array alone.
    pub fn can_pin(&self) -> Result<bool> {
        static ANSWER: AtomicU8 = AtomicU8::new(UNKNOWN);
        if ANSWER.load(Relaxed) == UNKNOWN {
            ANSWER.store(self.env.pins_in_place()?.into(), Relaxed);
        }
        Ok(ANSWER.load(Relaxed) != 0)
    }

    /// Lends `user` the address of byte 0.
    ///
    /// # Safety
    /// `user` calls neither JNI nor CUDA, does not log, and waits for no Java thread.
    pub unsafe fn pinned(&self, user: impl FnOnce(*mut u8)) -> Result<()> {
        struct Loan<'a>(&'a HeapArray, *mut std::ffi::c_void);

        impl Drop for Loan<'_> {
            fn drop(&mut self) {
                call!(self.0.env, ReleasePrimitiveArrayCritical, self.0.array.0, self.1, 0);
            }
        }

        let address = call!(self.env, GetPrimitiveArrayCritical, self.array.0, null_mut());
        if address.is_null() {
            return Err(Throwable::OutOfMemory.with("The JVM could not lend an array"));
        }
        let _loan = Loan(self, address);
        user(address.cast());
        Ok(())
    }
}
