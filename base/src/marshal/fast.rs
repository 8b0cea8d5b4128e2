//! What the natives of `jcuda.FastCalls` have in common, and those of them that call no CUDA function.

use log::Level;

use super::memory::{BUFFER_LIMIT, block_length};
pub use super::stamp::Stamp;
use super::{Api, Datum};
use crate::cuda::debug;
use crate::cuda::lifetime::Key;
use crate::jvm::{Env, Object};

/// `FastCalls.DECLINED`: nothing was done, and the ordinary native must take the call.
pub const DECLINED: i32 = -1;

/// Whether calls may skip the ordinary natives, which do the tracing and the debugging.
#[inline(always)]
pub fn is_open(api: &Api) -> bool {
    !api.threshold.allows(Level::Trace) && !debug::is_on()
}

/// Whether the handle is alive, and the ordinary native need not look at it.
#[inline(always)]
pub fn is_live<H: Datum>(value: usize, stamp: Stamp) -> bool {
    stamp.is_plainly_alive(Key::handle(const { H::TYPE.handle_class() }.kind, value), value)
}

/// As `is_live`, for the memory that starts at `address`.
#[inline(always)]
pub fn is_live_memory(address: usize, stamp: Stamp) -> bool {
    stamp.is_plainly_alive(Key::memory(address), address)
}

/// The size of the pinned or managed memory behind a buffer of `capacity`; nothing if it was freed.
#[inline(always)]
pub fn live_block_length(address: usize, stamp: Stamp, capacity: u32) -> Option<usize> {
    let capacity = is_live_memory(address, stamp).then_some(capacity as usize)?;
    // A buffer of the live generation covers its whole block, unless that is too large for one.
    let is_whole = stamp.generation(address).is_some() && (1..BUFFER_LIMIT).contains(&capacity);
    if is_whole { Some(capacity) } else { block_length(address, capacity) }
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_FastCalls_blockLength(
    env: Env,
    _: Object,
    address: usize,
    stamp: Stamp,
    capacity: u32,
) -> i64 {
    env.guard(|| Ok(live_block_length(address, stamp, capacity).map_or(-1, |length| length as i64)))
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_FastCalls_bufferOver(env: Env, _: Object, address: usize, length: u32) -> Object {
    env.guard(|| Ok(env.new_direct_buffer(address, length as usize)?.into_result()))
}
