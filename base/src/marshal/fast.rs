//! What the natives of `jcuda.FastCalls` have in common, and those of them that call no CUDA function.

use log::Level;

use super::memory::block_length;
use super::{Api, Datum};
use crate::cuda::debug;
use crate::cuda::lifetime::{self, Key};
use crate::jvm::{Env, Object};

/// `FastCalls.DECLINED`: nothing was done, and the ordinary native must take the call.
pub const DECLINED: i32 = -1;

/// Whether calls may skip the ordinary natives, which do the tracing and the debugging.
#[inline]
pub fn is_open(api: &Api) -> bool {
    !api.threshold.allows(Level::Trace) && !debug::is_on()
}

/// Whether no ended handle had this value. If one had, only the Java object can tell whether this is it.
#[inline]
pub fn is_live<H: Datum>(value: usize) -> bool {
    !lifetime::has_ended(Key::handle(const { H::TYPE.handle_class() }.kind, value))
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_FastCalls_blockLength(env: Env, _: Object, address: usize, capacity: u32) -> i64 {
    env.guard(|| Ok(block_length(address, capacity as usize).map_or(-1, |length| length as i64)))
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_FastCalls_bufferOver(env: Env, _: Object, address: usize, length: u32) -> Object {
    env.guard(|| Ok(env.new_direct_buffer(address, length as usize)?.into_result()))
}
