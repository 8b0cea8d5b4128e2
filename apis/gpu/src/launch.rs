//! A launch whose grid and arguments Java has checked.

use std::ffi::c_void;
use std::ptr::{null_mut, without_provenance_mut};

use cuda_driver_sys::{CUcontext, CUfunction, CUstream};
use jcuda_base::cuda::constants::{CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE};
use jcuda_base::cuda::kinds;
use jcuda_base::cuda::lifetime::{self, Key};
use jcuda_base::jvm::{Env, Object};
use jcuda_base::loader::imports;

use crate::context::Entered;

/// Handles up to this one stand for a default stream of whichever context is current.
const CU_STREAM_PER_THREAD: usize = 2;
const CU_LAUNCH_ATTRIBUTE_COOPERATIVE: u32 = 2;
const CU_LAUNCH_PARAM_BUFFER_POINTER: *mut c_void = without_provenance_mut(1);
const CU_LAUNCH_PARAM_BUFFER_SIZE: *mut c_void = without_provenance_mut(2);

/// What `jcuda.gpu.LaunchBlock` writes. The arguments follow it.
#[repr(C)]
struct Header {
    context: CUcontext,
    function: CUfunction,
    argument_bytes: usize,
    /// Those of the grid, the block and the shared memory.
    sizes: [u32; 7],
    cooperative: u32,
}

#[repr(C)]
struct CUlaunchConfig {
    sizes: [u32; 7],
    stream: CUstream,
    attributes: *const CUlaunchAttribute,
    attribute_count: u32,
}

#[repr(C)]
struct CUlaunchAttribute {
    id: u32,
    value: [u64; 8],
}

static COOPERATIVE: CUlaunchAttribute =
    CUlaunchAttribute { id: CU_LAUNCH_ATTRIBUTE_COOPERATIVE, value: [1, 0, 0, 0, 0, 0, 0, 0] };

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuLaunchKernelEx(
        config: *const CUlaunchConfig, function: CUfunction, parameters: *mut *mut c_void, extra: *mut *mut c_void,
    );
}

/// # Safety
/// Java keeps the context, the function and the stream alive, and the arguments after the header suit the function.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_jcuda_gpu_Natives_launch(
    env: Env,
    _: Object,
    block: *mut Header,
    stream: CUstream,
) -> i32 {
    // SAFETY: the caller's promise.
    let (header, arguments) = unsafe { (&*block, block.add(1).cast()) };
    let launch = || {
        let Header { function, sizes, cooperative, mut argument_bytes, .. } = *header;
        let config = CUlaunchConfig { sizes, stream, attributes: &COOPERATIVE, attribute_count: cooperative };
        let size = (&raw mut argument_bytes).cast();
        let mut extra = [CU_LAUNCH_PARAM_BUFFER_POINTER, arguments, CU_LAUNCH_PARAM_BUFFER_SIZE, size, null_mut()];
        let extra = if argument_bytes == 0 { null_mut() } else { extra.as_mut_ptr() };
        // SAFETY: the caller's promise.
        unsafe { cuLaunchKernelEx(&config, function, null_mut(), extra) }
    };
    env.guard(|| {
        // Code in JCuda's API may have reset the context.
        if lifetime::has_ended(Key::handle(&kinds::FUNCTION, header.function as usize)) {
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
        Ok(unsafe { Entered::push(header.context) }.map_or_else(|status| status, |_entered| launch()))
    })
}
