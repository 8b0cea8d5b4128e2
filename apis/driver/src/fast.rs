//! The driver's natives of `jcuda.FastCalls`, which says what they are for.
//!
//! Where the driver's call comes last and outside the guard, it returns straight to the JVM, which is faster.

use std::ffi::c_void;
use std::ptr::null_mut;

use cuda_driver_sys::{CUevent as RawEvent, CUfunction as RawFunction, CUstream as RawStream};

use super::prelude::*;
use jcuda_base::cuda::queries;
use jcuda_base::jvm::{Env, Object};
use jcuda_base::launch;
use jcuda_base::loader::imports;
use jcuda_base::marshal::fast::Stamp;
use jcuda_base::transfer::{self, Way};

/// `FastCalls.ADDRESS_BITS`.
const ADDRESS_BITS: u32 = 48;

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuEventRecord(event: RawEvent, stream: RawStream) -> i32, else fast::DECLINED;
    fn cuLaunchKernel(
        function: RawFunction, grid_x: u32, grid_y: u32, grid_z: u32, block_x: u32, block_y: u32, block_z: u32,
        shared_bytes: u32, stream: RawStream, parameters: *mut *mut c_void, extra: *mut *mut c_void,
    ) -> i32, else fast::DECLINED;
}

/// # Safety
/// `packed` holds `count` arguments.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_jcuda_FastCalls_launch(
    env: Env,
    _: Object,
    function: usize,
    function_stamp: Stamp,
    grid_x: u32,
    grid_y: u32,
    grid_z: u32,
    block_x: u32,
    block_y: u32,
    block_z: u32,
    shared_bytes: u32,
    stream: usize,
    stream_stamp: Stamp,
    packed: *const launch::PackedArguments,
    count: u32,
) -> i32 {
    // SAFETY: the caller's promise.
    let arguments = unsafe { launch::Packed::new(packed, count as usize) };
    let sizes = [grid_x, grid_y, grid_z, block_x, block_y, block_z, shared_bytes];
    env.guard(|| Ok(launch((function, function_stamp), sizes, (stream, stream_stamp), &arguments)))
}

/// Stands in for `cuLaunchKernelNative` under JCuda's own jar, which has no `FastCalls` to try first.
pub extern "system" fn launch_for_jcudas_jar(
    env: Env,
    class: Object,
    function: Object,
    grid_x: i32,
    grid_y: i32,
    grid_z: i32,
    block_x: i32,
    block_y: i32,
    block_z: i32,
    shared_bytes: i32,
    stream: Object,
    kernel_params: Object,
    extra: Object,
) -> i32 {
    let status = env.guard(|| {
        if function.is_null() || !extra.is_null() {
            return Ok(fast::DECLINED);
        }
        let sizes = [grid_x, grid_y, grid_z, block_x, block_y, block_z, shared_bytes].map(i32::cast_unsigned);
        let function = object::native_pointer(env, function)?;
        let stream = if stream.is_null() { 0 } else { object::native_pointer(env, stream)? };
        let arguments = launch::packer::pack(env, kernel_params)?;
        let (function, stream) = ((function, Stamp::NONE), (stream, Stamp::NONE));
        Ok(arguments.map_or(fast::DECLINED, |arguments| launch(function, sizes, stream, &arguments)))
    });
    if status != fast::DECLINED {
        return status;
    }
    super::launch::cuLaunchKernel_native(
        env,
        class,
        function,
        grid_x,
        grid_y,
        grid_z,
        block_x,
        block_y,
        block_z,
        shared_bytes,
        stream,
        kernel_params,
        extra,
    )
}

/// `sizes` has those of the grid, the block and the shared memory.
#[inline(always)]
fn launch(
    (function, function_stamp): (usize, Stamp),
    sizes: [u32; 7],
    (stream, stream_stamp): (usize, Stamp),
    arguments: &launch::Packed,
) -> i32 {
    if !(fast::is_open(&crate::Driver::API)
        && fast::is_live::<CUfunction>(function, function_stamp)
        && fast::is_live::<CUstream>(stream, stream_stamp))
    {
        return fast::DECLINED;
    }
    let [gx, gy, gz, bx, by, bz, shared] = sizes;
    // SAFETY: neither handle has ended, and `launch` has checked the arguments against the kernel.
    let status = arguments.launch(function, |parameters| unsafe {
        cuLaunchKernel(function as _, gx, gy, gz, bx, by, bz, shared, stream as _, parameters, null_mut())
    });
    status.unwrap_or(fast::DECLINED)
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_FastCalls_record(
    env: Env,
    _: Object,
    event: usize,
    event_stamp: Stamp,
    stream: usize,
    stream_stamp: Stamp,
) -> i32 {
    let is_plain = env.guard(move || {
        Ok(fast::is_open(&crate::Driver::API)
            && fast::is_live::<CUevent>(event, event_stamp)
            && fast::is_live::<CUstream>(stream, stream_stamp))
    });
    // SAFETY: neither handle has ended.
    if is_plain { unsafe { cuEventRecord(event as _, stream as _) } } else { fast::DECLINED }
}

/// The current context with its generation in the top bits, or zero to decline.
#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_FastCalls_currentContext(env: Env, _: Object) -> usize {
    env.guard(|| {
        let context = fast::is_open(&crate::Driver::API).then(queries::current_context).flatten();
        let Some(context) = context.filter(|context| context >> ADDRESS_BITS == 0) else { return Ok(0) };
        let history = lifetime::history(lifetime::Key::context(context)).unwrap_or_default();
        Ok(if history.is_vacant { 0 } else { usize::from(history.generation) << ADDRESS_BITS | context })
    })
}

/// Queues a copy to or from the pinned or managed memory at `block`, whose buffer has this capacity.
#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_FastCalls_copyBlock(
    env: Env,
    _: Object,
    up: bool,
    device: usize,
    device_stamp: Stamp,
    device_offset: usize,
    block: usize,
    block_stamp: Stamp,
    capacity: u32,
    offset: usize,
    bytes: usize,
    stream: usize,
    stream_stamp: Stamp,
) -> i32 {
    let is_plain = env.guard(move || {
        let room = fast::live_block_length(block, block_stamp, capacity).and_then(|length| length.checked_sub(offset));
        Ok(room >= Some(bytes)
            && fast::is_live_memory(device, device_stamp)
            && fast::is_open(&crate::Driver::API)
            && fast::is_live::<CUstream>(stream, stream_stamp))
    });
    if !is_plain {
        return fast::DECLINED;
    }
    let way = if up { Way::Up } else { Way::Down };
    // SAFETY: the block is alive and has the bytes.
    unsafe { transfer::copy_run(way, device.wrapping_add(device_offset), block + offset, bytes, Some(stream)) }
}
