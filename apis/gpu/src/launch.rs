//! A launch whose grid and arguments Java has checked.

use std::ffi::c_void;
use std::ptr::null_mut;

use cuda_driver_sys::{CUcontext, CUfunction, CUstream};
use jcuda_base::cuda::constants::{CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE};
use jcuda_base::cuda::kinds;
use jcuda_base::cuda::lifetime::{self, Key};
use jcuda_base::jvm::{Env, Object};
use jcuda_base::loader::imports;

use crate::context::Entered;

/// Handles up to this one stand for a default stream of whichever context is current.
const CU_STREAM_PER_THREAD: usize = 2;

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuLaunchKernel(
        function: CUfunction, grid_x: u32, grid_y: u32, grid_z: u32, block_x: u32, block_y: u32, block_z: u32,
        shared_bytes: u32, stream: CUstream, parameters: *mut *mut c_void, extra: *mut *mut c_void,
    );
    fn cuLaunchCooperativeKernel(
        function: CUfunction, grid_x: u32, grid_y: u32, grid_z: u32, block_x: u32, block_y: u32, block_z: u32,
        shared_bytes: u32, stream: CUstream, parameters: *mut *mut c_void,
    );
}

/// # Safety
/// Java keeps the context, the function and the stream alive, and `parameters` suits the function.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_jcuda_gpu_Natives_launch(
    env: Env,
    _: Object,
    context: CUcontext,
    function: CUfunction,
    gx: u32,
    gy: u32,
    gz: u32,
    bx: u32,
    by: u32,
    bz: u32,
    shared: u32,
    stream: CUstream,
    parameters: *mut *mut c_void,
    cooperative: bool,
) -> i32 {
    // SAFETY: the caller's promise.
    let launch = || unsafe {
        match cooperative {
            true => cuLaunchCooperativeKernel(function, gx, gy, gz, bx, by, bz, shared, stream, parameters),
            false => cuLaunchKernel(function, gx, gy, gz, bx, by, bz, shared, stream, parameters, null_mut()),
        }
    };
    env.guard(|| {
        // Code in JCuda's API may have reset the context.
        if lifetime::has_ended(Key::handle(&kinds::FUNCTION, function as usize)) {
            return Ok(CUDA_ERROR_INVALID_HANDLE);
        }
        // Today's drivers take the context from the stream. Switching it would add 2% to the launch.
        if stream as usize > CU_STREAM_PER_THREAD {
            let status = launch();
            if !matches!(status, CUDA_ERROR_INVALID_CONTEXT | CUDA_ERROR_INVALID_HANDLE) {
                return Ok(status);
            }
        }
        // SAFETY: the caller's promise.
        Ok(unsafe { Entered::push(context) }.map_or_else(|status| status, |_entered| launch()))
    })
}
