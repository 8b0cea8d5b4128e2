//! How the options of a BLAS routine decide the extents of its arrays.

use crate::prelude::*;

/// An option in either API: a constant, or a letter.
pub trait Choice: Copy {
    /// Whether it is the first of its kind: no transposition, or the left side.
    fn is_plain(self) -> bool;
}

impl Choice for Op {
    #[inline]
    fn is_plain(self) -> bool {
        self.0 == CUBLAS_OP_N
    }
}

impl Choice for Side {
    #[inline]
    fn is_plain(self) -> bool {
        self.0 == CUBLAS_SIDE_LEFT
    }
}

/// `plain` for no transposition or the left side, and otherwise `other`.
#[inline]
pub fn pick<N>(option: impl Choice, plain: N, other: N) -> N {
    if option.is_plain() { plain } else { other }
}

/// A matrix that has this size once `trans` is applied to it.
#[inline]
pub fn op<N: Count>(trans: impl Choice, rows: N, columns: N, ld: impl Step) -> Extent {
    matrix(rows, columns, ld).transposed_if(!trans.is_plain())
}

#[inline]
pub fn square(order: impl Count, ld: impl Step) -> Extent {
    matrix(order, order, ld)
}

/// The columns of a band. The last one may end early, so only its first element is certain.
#[inline]
pub fn band(columns: impl Count, ld: impl Step) -> Extent {
    vector(columns, ld)
}

/// `alpha` or `beta` of a product that is computed in `compute` and stored as `result`.
#[inline]
pub fn factors(count: impl Count, compute: Enum<cublasComputeType>, result: DataType) -> Extent {
    elements(count).of_size(factor_size(compute.0, result.0))
}

fn factor_size(compute: i32, result: i32) -> u8 {
    use jcuda_math::library_types::{CUDA_C_32F, CUDA_C_64F};

    let real = match compute {
        CUBLAS_COMPUTE_16F | CUBLAS_COMPUTE_16F_PEDANTIC => 2,
        CUBLAS_COMPUTE_64F | CUBLAS_COMPUTE_64F_PEDANTIC | CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT => 8,
        CUBLAS_COMPUTE_32F..=CUBLAS_COMPUTE_32F_EMULATED_16BFX9 => 4,
        _ => 0,
    };
    if matches!(result, CUDA_C_32F | CUDA_C_64F) { 2 * real } else { real }
}

/// The types of a batched product of matrices and vectors, whose names spell its input, its factors and its output.
pub trait Mix {
    type Input: Element;
    type Factor: Element;
    type Output: Element;
}

macro_rules! mixes {
    ($($name:ident: $input:ty, $factor:ty, $output:ty;)+) => {$(
        impl Mix for $name {
            type Input = $input;
            type Factor = $factor;
            type Output = $output;
        }
    )+};
}

pub enum Hsh {}
pub enum Hss {}
pub enum Tst {}
pub enum Tss {}

mixes! {
    S: S, S, S;
    D: D, D, D;
    C: C, C, C;
    Z: Z, Z, Z;
    Hsh: H, S, H;
    Hss: H, S, S;
    Tst: Bfloat, S, Bfloat;
    Tss: Bfloat, S, S;
}

pub type Input<T> = <T as Mix>::Input;
pub type Factor<T> = <T as Mix>::Factor;
pub type Output<T> = <T as Mix>::Output;
