//! The natives of `jcuda.gpu.Natives`, which says what each is for. The typed API does all else through the rows.

mod context;
mod launch;
mod leaks;

use jcuda_base::cuda::{code, queries};
use jcuda_base::jvm::{Env, Object};

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_gpu_Natives_demangle(env: Env, _: Object, symbol: Object) -> Object {
    env.guard(|| match queries::demangle(&env.string(symbol)) {
        Some(text) => Ok(env.new_string(&text)?.into_result()),
        None => Ok(Object::NULL),
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_gpu_Natives_parameterCount(env: Env, _: Object, function: usize) -> i32 {
    env.guard(|| Ok(code::parameter_count(function).map_or(i32::MAX, |count| count as i32)))
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_gpu_Natives_bufferOver(env: Env, _: Object, address: usize, bytes: u32) -> Object {
    env.guard(|| Ok(env.new_direct_buffer(address, bytes as usize)?.into_result()))
}

/// # Safety
/// The memory has this many bytes.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_jcuda_gpu_Natives_zero(_: Env, _: Object, address: *mut u8, bytes: usize) {
    // SAFETY: the caller's promise.
    unsafe { address.write_bytes(0, bytes) }
}
