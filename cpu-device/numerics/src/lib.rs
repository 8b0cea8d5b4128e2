//! The arithmetic behind the CPU device's libraries. It knows nothing of devices, streams or C.
//!
//! Every element is widened to a [`Number`], a complex double, and is rounded once when it is stored. So each routine
//! exists once for all precisions, and none is generic: the callers need no optimisation to be fast.

pub mod cholesky;
mod data_type;
pub mod fourier;
pub mod givens;
pub mod lu;
mod matrix;
mod number;
mod product;
pub mod qr;
pub mod random;
pub mod sparse;
pub mod spectral;
#[cfg(test)]
mod tests;
pub mod vector;

pub use data_type::{DataType, Format};
pub use matrix::{Band, Matrix, Operation, Side, Triangle};
pub use number::Number;
