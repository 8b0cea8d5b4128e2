//! The runtime's natives of `jcuda.FastCalls`, which says what they are for.

use super::device::current_device;
use jcuda_base::jvm::{Env, Object};
use jcuda_base::marshal::fast;

/// The current device, or `DECLINED`.
#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_FastCalls_currentDevice(env: Env, _: Object) -> i32 {
    env.guard(|| {
        Ok(fast::is_open(&crate::Runtime::API).then(current_device).and_then(Result::ok).unwrap_or(fast::DECLINED))
    })
}
