//! Lending an array's address. The collector may have to wait meanwhile, so a loan must be short.

use std::ptr::null_mut;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use jni::sys::JNI_ABORT;

use super::{Env, HeapArray, Primitive, Result, call};

static PINS_IN_PLACE: AtomicBool = AtomicBool::new(false);

impl Env {
    /// Finds out whether pinning gives the array itself. Under `-Xcheck:jni` it copies all of it, there and back.
    pub fn probe_pinning(self) -> Result<()> {
        let probe = self.new_array(Primitive::Long, 1)?;
        let addresses = [(); 2].map(|()| call!(self, GetPrimitiveArrayCritical, probe.0, null_mut()));
        for address in addresses.into_iter().filter(|address| !address.is_null()) {
            call!(self, ReleasePrimitiveArrayCritical, probe.0, address, JNI_ABORT);
        }
        self.check().map(|()| PINS_IN_PLACE.store(addresses[0] == addresses[1], Relaxed))
    }
}

impl HeapArray {
    /// Lends `user` the address of byte 0, if that can be done without a copy, and returns whether it did.
    ///
    /// # Safety
    /// `user` calls neither JNI nor CUDA, does not log, and waits for no Java thread.
    #[inline]
    pub unsafe fn lend(&self, user: impl FnOnce(*mut u8)) -> bool {
        struct Loan<'a>(&'a HeapArray, *mut std::ffi::c_void);

        impl Drop for Loan<'_> {
            fn drop(&mut self) {
                call!(self.0.env, ReleasePrimitiveArrayCritical, self.0.array.0, self.1, 0);
            }
        }

        if !PINS_IN_PLACE.load(Relaxed) {
            return false;
        }
        let address = call!(self.env, GetPrimitiveArrayCritical, self.array.0, null_mut());
        if address.is_null() {
            self.env.clear_exception();
            return false;
        }
        let _loan = Loan(self, address);
        user(address.cast());
        true
    }
}
