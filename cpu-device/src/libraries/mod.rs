//! The C functions of cuBLAS, cuFFT, cuRAND, cuSOLVER and cuSPARSE.
//!
//! A function checks its arguments, and puts a job into its stream or its capture. The job loads its operands through
//! `access`, has `jcuda_numerics` compute, and stores the results. Parameters keep NVIDIA's names, since errors quote
//! them.

#![allow(non_snake_case)]

#[macro_use]
mod macros;

mod access;
mod boundary;
mod cublas;
mod cufft;
mod curand;
mod cusolver;
mod cusparse;
mod factors;
mod form;
#[cfg(test)]
mod header_check;
mod parameter;
mod session;
mod view;

/// What every file of functions needs.
mod prelude {
    pub use jcuda_numerics::{Band, DataType, Format, Matrix, Number, Operation, Side, Triangle};

    pub use super::access::{Array, Scalar};
    pub use super::boundary::{Library, check, own_status, supported_if};
    pub use super::form::{Element, Int, Real, Void};
    pub use super::parameter::*;
    pub use super::session::{Call, Session, SessionOf, version_number, version_part};
    pub use super::view::View;
    pub use crate::abi::{Code, Out};
    pub use crate::error::{Error, Result};
    pub use crate::handle::{Handle, Object};
    pub use crate::state::memory::Access;
    pub use crate::state::stream::Stream;
}
