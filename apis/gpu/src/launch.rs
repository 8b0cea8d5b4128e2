//! A launch whose grid and arguments Java has checked.

use std::cell::UnsafeCell;
use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::{null_mut, without_provenance_mut};
use std::sync::LazyLock;

use cuda_driver_sys::{CUcontext, CUfunction, CUstream};
use jcuda_base::cuda::constants::CUDA_ERROR_INVALID_HANDLE;
use jcuda_base::cuda::lifetime::{self, Key};
use jcuda_base::cuda::queries;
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

/// What the driver's arguments point to.
struct Request {
    config: CUlaunchConfig,
    argument_bytes: usize,
    extra: [*mut c_void; 5],
}

thread_local! {
    /// Since it is not on the stack, the driver returns straight to the JVM. One more return adds 0.4% to a launch.
    static REQUEST: UnsafeCell<MaybeUninit<Request>> = const { UnsafeCell::new(MaybeUninit::uninit()) };
}

/// Whether the kernel is alive, and the driver takes the context from the stream. Switching it adds 2% to a launch.
#[inline(never)]
extern "C" fn can_go_straight(function: CUfunction, stream: CUstream) -> bool {
    static IS_RECENT_DRIVER: LazyLock<bool> = LazyLock::new(|| queries::driver_version() >= Some((13, 0)));
    stream as usize > CU_STREAM_PER_THREAD
        && *IS_RECENT_DRIVER
        && !lifetime::has_ended(Key::function(function as usize))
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
    unsafe {
        if can_go_straight((*block).function, stream) {
            launch(block, stream)
        } else {
            launch_in_context(env, block, stream)
        }
    }
}

/// # Safety
/// As for the native.
#[inline(never)]
unsafe extern "system" fn launch_in_context(env: Env, block: *mut Header, stream: CUstream) -> i32 {
    // SAFETY: the caller's promise.
    env.guard(|| unsafe {
        // Code in JCuda's API may have reset the context.
        if lifetime::has_ended(Key::function((*block).function as usize)) {
            return Ok(CUDA_ERROR_INVALID_HANDLE);
        }
        Ok(Entered::push((*block).context).map_or_else(|status| status, |_entered| launch(block, stream)))
    })
}

/// # Safety
/// As for the native.
#[inline(always)]
unsafe fn launch(block: *mut Header, stream: CUstream) -> i32 {
    let request = REQUEST.with(UnsafeCell::get).cast::<Request>();
    // SAFETY: the caller's promise. The thread makes one launch at a time.
    unsafe {
        let Header { function, sizes, cooperative, argument_bytes, .. } = *block;
        let (arguments, size) = (block.add(1).cast(), (&raw mut (*request).argument_bytes).cast());
        request.write(Request {
            config: CUlaunchConfig { sizes, stream, attributes: &COOPERATIVE, attribute_count: cooperative },
            argument_bytes,
            extra: [CU_LAUNCH_PARAM_BUFFER_POINTER, arguments, CU_LAUNCH_PARAM_BUFFER_SIZE, size, null_mut()],
        });
        let extra = if argument_bytes == 0 { null_mut() } else { (&raw mut (*request).extra).cast() };
        cuLaunchKernelEx(&raw const (*request).config, function, null_mut(), extra)
    }
}
