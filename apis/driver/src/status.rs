//! What the driver's statuses mean.

use std::ffi::c_char;
use std::ptr::null;

use jcuda_base::cuda::queries::text_at;
use jcuda_base::loader::imports;
use jcuda_base::marshal::{Description, Refusal};

use crate::constants::*;

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuGetErrorName(status: i32, name: *mut *const c_char);
    fn cuGetErrorString(status: i32, description: *mut *const c_char);
}

/// The runtime gives these conditions the same numbers.
pub fn of(refusal: Refusal) -> i32 {
    match refusal {
        Refusal::InvalidValue => CUDA_ERROR_INVALID_VALUE,
        Refusal::InvalidHandle => CUDA_ERROR_INVALID_HANDLE,
        Refusal::InvalidContext => CUDA_ERROR_INVALID_CONTEXT,
        Refusal::InvalidImage => CUDA_ERROR_INVALID_IMAGE,
    }
}

/// In the driver's own words, which it has for codes that are newer than we are.
pub fn describe(status: i32) -> Description {
    let (mut name, mut text) = (null(), null());
    // SAFETY: the outputs are locals, and the driver gives null or a string of its own.
    unsafe {
        _ = (cuGetErrorName(status, &mut name), cuGetErrorString(status, &mut text));
        Description { name: text_at(name), text: text_at(text), hint: hint(status) }
    }
}

/// The driver and the runtime give these conditions the same numbers.
pub fn hint(status: i32) -> Option<&'static str> {
    Some(match status {
        CUDA_ERROR_NOT_INITIALIZED => "Call cuInit(0) before any other function of the driver API.",
        CUDA_ERROR_INVALID_CONTEXT => {
            "There may be no context on this thread. Each thread has its own current context: \
             call cuCtxSetCurrent on this one."
        }
        CUDA_ERROR_CONTEXT_IS_DESTROYED => "This thread's context was destroyed or reset. Make a live one current.",
        CUDA_ERROR_ILLEGAL_ADDRESS
        | CUDA_ERROR_LAUNCH_TIMEOUT
        | CUDA_ERROR_ASSERT
        | CUDA_ERROR_HARDWARE_STACK_ERROR..=CUDA_ERROR_LAUNCH_FAILED => {
            "This is a fault in earlier asynchronous work, not in this call, and the context cannot be used again. \
             Run with -Djcuda.debug=true to have it reported at its kernel."
        }
        CUDA_ERROR_NO_BINARY_FOR_GPU => {
            "The code was built for another architecture. Compile it for this device's compute capability, \
             or include PTX."
        }
        CUDA_ERROR_UNSUPPORTED_PTX_VERSION => {
            "The driver does not know this version of PTX. If the compiler is the newer one, update the driver."
        }
        CUDA_ERROR_INVALID_PTX => "The PTX does not compile, or was built for a newer architecture than this device's.",
        CUDA_ERROR_NOT_FOUND => "C++ mangles the name of a kernel, unless that is declared extern \"C\".",
        CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES => {
            "The block needs more registers or shared memory than the device has. Try fewer threads per block."
        }
        CUDA_ERROR_NO_DEVICE => {
            "No GPU with a CUDA 12 driver or a newer one is in reach. Run `java -jar jcuda-rs.jar` to see why."
        }
        _ => return None,
    })
}
