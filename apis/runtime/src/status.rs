//! What the runtime's statuses mean.

use std::ffi::c_char;
use std::ptr::null;

use jcuda_base::cuda::queries::text_at;
use jcuda_base::loader::imports;
use jcuda_base::marshal::Description;

use crate::constants::{cudaErrorInsufficientDriver, cudaErrorNoDevice};

imports! {
    in crate::RUNTIME;
    fn cudaGetErrorName(status: i32) -> *const c_char, else null();
    fn cudaGetErrorString(status: i32) -> *const c_char, else null();
}

pub fn describe(status: i32) -> Description {
    let hint =
        jcuda_driver::status::hint(if status == cudaErrorInsufficientDriver { cudaErrorNoDevice } else { status });
    // SAFETY: the runtime returns null or a string of its own.
    unsafe { Description { name: text_at(cudaGetErrorName(status)), text: text_at(cudaGetErrorString(status)), hint } }
}
