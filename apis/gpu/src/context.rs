//! Making a context current for the length of one native call.

use std::ptr::null_mut;

use cuda_driver_sys::CUcontext;
use jcuda_base::cuda::queries::RelaxedCapture;
use jcuda_base::jvm::{Class, Env, Method, Object};
use jcuda_base::loader::imports;

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuCtxPushCurrent_v2(context: CUcontext);
    fn cuCtxPopCurrent_v2(context: *mut CUcontext);
}

static RUNNABLE: Class = Class::new("java/lang/Runnable");
static RUN: Method = Method::new(&RUNNABLE, c"run", c"()V");

/// While this lives, a context is the thread's current one.
pub struct Entered(());

impl Entered {
    /// # Safety
    /// The caller holds a retain of this primary context.
    pub unsafe fn push(context: CUcontext) -> Result<Self, i32> {
        // SAFETY: the caller's promise.
        match unsafe { cuCtxPushCurrent_v2(context) } {
            0 => Ok(Self(())),
            status => Err(status),
        }
    }
}

impl Drop for Entered {
    fn drop(&mut self) {
        // SAFETY: the output is a temporary.
        unsafe { cuCtxPopCurrent_v2(&mut null_mut()) };
    }
}

/// # Safety
/// As for [`Entered::push`].
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_jcuda_gpu_Natives_runIn(env: Env, _: Object, context: CUcontext, code: Object) -> i32 {
    // SAFETY: the caller's promise.
    env.guard(|| match unsafe { Entered::push(context) } {
        Ok(_entered) => {
            // An allocation here must not spoil a capture that other code has begun in CUDA's default mode.
            let _relaxed = RelaxedCapture::begin();
            env.invoke(code, &RUN, &[]).map(|()| 0)
        }
        Err(status) => Ok(status),
    })
}
