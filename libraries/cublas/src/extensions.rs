//! Routines on one matrix that BLAS does not have.

use crate::prelude::*;

functions! {
    in Cublas, "index.html#blas-like-extension";

    /// Computes `C = alpha op(A) + beta op(B)`. A matrix whose factor is zero is not read, so the extents of `A` and
    /// `B` are not checked.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?geam(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, alpha: Scalar<T>, A: Device<T>, lda: Stride<Index>,
        beta: Scalar<T>, B: Device<T>, ldb: Stride<Index>, C: Device<T>[matrix(m, n, ldc)], ldc: Stride<Index>,
    );
    /// Computes `C = diag(x) A`, or `C = A diag(x)`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?dgmm(
        handle: Blas, mode: Side, m: Index, n: Index, A: Device<T>[matrix(m, n, lda)], lda: Stride<Index>,
        x: Device<T>[vector(pick(mode, m, n), incx)], incx: Stride<Index>, C: Device<T>[matrix(m, n, ldc)],
        ldc: Stride<Index>,
    );
    /// Unpacks a packed triangle into a matrix.
    #[precisions(S, D, C, Z)]
    fn cublas?tpttr(
        handle: Blas, uplo: Fill, n: i32, AP: Device<T>[packed(n)], A: Device<T>[square(n, lda)], lda: Stride<i32>,
    );
    /// Packs one triangle of a matrix.
    #[precisions(S, D, C, Z)]
    fn cublas?trttp(
        handle: Blas, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Stride<i32>, AP: Device<T>[packed(n)],
    );
    /// Multiplies matrices of bytes, each with an offset, and scales the product by `C_mult / 2^C_shift`.
    #[deprecated]
    fn cublasUint8gemmBias(
        handle: Blas, transa: Op, transb: Op, transc: Op, m: i32, n: i32, k: i32, A: Device<u8>[op(transa, m, k, lda)],
        A_bias: i32, lda: Stride<i32>, B: Device<u8>[op(transb, k, n, ldb)], B_bias: i32, ldb: Stride<i32>,
        C: Device<u8>[op(transc, m, n, ldc)], C_bias: i32, ldc: Stride<i32>, C_mult: i32, C_shift: i32,
    );
}
