//! The runtime's natives of `jcuda.FastCalls`, which says what they are for.

use super::device::current_device;
use crate::declare::Api;
use crate::jvm::{Env, Object};
use crate::marshal::fast;

/// The current device, or `DECLINED`.
#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_FastCalls_currentDevice(env: Env, _: Object) -> i32 {
    env.guard(|| Ok(fast::is_open(Api::Runtime).then(current_device).and_then(Result::ok).unwrap_or(fast::DECLINED)))
}
