//! Level 3: matrices.

use crate::prelude::*;

functions! {
    in Cublas, "index.html#cublas-level-3-function-reference";

    /// Computes `C = alpha op(A) op(B) + beta C`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?gemm = cublas?gemm_v2(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index, alpha: Scalar<T>,
        A: Device<T>[op(transa, m, k, lda)], lda: Stride<Index>, B: Device<T>[op(transb, k, n, ldb)],
        ldb: Stride<Index>, beta: Scalar<T>, C: Device<T>[matrix(m, n, ldc)], ldc: Stride<Index>,
    );
    /// Computes `C = alpha op(A) op(B) + beta C`.
    #[precisions(H)]
    #[also_64]
    fn cublas?gemm(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index, alpha: Scalar<T>,
        A: Device<T>[op(transa, m, k, lda)], lda: Stride<Index>, B: Device<T>[op(transb, k, n, ldb)],
        ldb: Stride<Index>, beta: Scalar<T>, C: Device<T>[matrix(m, n, ldc)], ldc: Stride<Index>,
    );
    /// Computes `C = alpha op(A) op(B) + beta C`, with three real products in place of four.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?gemm3m(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index, alpha: Scalar<T>,
        A: Device<T>[op(transa, m, k, lda)], lda: Stride<Index>, B: Device<T>[op(transb, k, n, ldb)],
        ldb: Stride<Index>, beta: Scalar<T>, C: Device<T>[matrix(m, n, ldc)], ldc: Stride<Index>,
    );
    /// Computes `C = alpha A B + beta C`, or the same with `B A`, for a symmetric `A`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?symm = cublas?symm_v2(
        handle: Scaled, side: Side, uplo: Fill, m: Index, n: Index, alpha: Scalar<T>,
        A: Device<T>[square(pick(side, m, n), lda)], lda: Stride<Index>, B: Device<T>[matrix(m, n, ldb)],
        ldb: Stride<Index>, beta: Scalar<T>, C: Device<T>[matrix(m, n, ldc)], ldc: Stride<Index>,
    );
    /// Computes `C = alpha A B + beta C`, or the same with `B A`, for a Hermitian `A`.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?hemm = cublas?hemm_v2(
        handle: Scaled, side: Side, uplo: Fill, m: Index, n: Index, alpha: Scalar<T>,
        A: Device<T>[square(pick(side, m, n), lda)], lda: Stride<Index>, B: Device<T>[matrix(m, n, ldb)],
        ldb: Stride<Index>, beta: Scalar<T>, C: Device<T>[matrix(m, n, ldc)], ldc: Stride<Index>,
    );
    /// Computes one triangle of `C = alpha op(A) op(A)^T + beta C`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?syrk = cublas?syrk_v2(
        handle: Scaled, uplo: Fill, trans: Op, n: Index, k: Index, alpha: Scalar<T>, A: Device<T>[op(trans, n, k, lda)],
        lda: Stride<Index>, beta: Scalar<T>, C: Device<T>[square(n, ldc)], ldc: Stride<Index>,
    );
    /// Computes one triangle of `C = alpha op(A) op(A)^H + beta C`.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?herk = cublas?herk_v2(
        handle: Scaled, uplo: Fill, trans: Op, n: Index, k: Index, alpha: Scalar<Real<T>>,
        A: Device<T>[op(trans, n, k, lda)], lda: Stride<Index>, beta: Scalar<Real<T>>, C: Device<T>[square(n, ldc)],
        ldc: Stride<Index>,
    );
    /// Computes one triangle of `C = alpha (op(A) op(B)^T + op(B) op(A)^T) + beta C`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?syr2k = cublas?syr2k_v2(
        handle: Scaled, uplo: Fill, trans: Op, n: Index, k: Index, alpha: Scalar<T>, A: Device<T>[op(trans, n, k, lda)],
        lda: Stride<Index>, B: Device<T>[op(trans, n, k, ldb)], ldb: Stride<Index>, beta: Scalar<T>,
        C: Device<T>[square(n, ldc)], ldc: Stride<Index>,
    );
    /// Computes one triangle of `C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C`.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?her2k = cublas?her2k_v2(
        handle: Scaled, uplo: Fill, trans: Op, n: Index, k: Index, alpha: Scalar<T>, A: Device<T>[op(trans, n, k, lda)],
        lda: Stride<Index>, B: Device<T>[op(trans, n, k, ldb)], ldb: Stride<Index>, beta: Scalar<Real<T>>,
        C: Device<T>[square(n, ldc)], ldc: Stride<Index>,
    );
    /// Computes one triangle of `C = alpha op(A) op(B)^T + beta C`, where the result is known to be symmetric.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?syrkx(
        handle: Scaled, uplo: Fill, trans: Op, n: Index, k: Index, alpha: Scalar<T>, A: Device<T>[op(trans, n, k, lda)],
        lda: Stride<Index>, B: Device<T>[op(trans, n, k, ldb)], ldb: Stride<Index>, beta: Scalar<T>,
        C: Device<T>[square(n, ldc)], ldc: Stride<Index>,
    );
    /// Computes one triangle of `C = alpha op(A) op(B)^H + beta C`, where the result is known to be Hermitian.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?herkx(
        handle: Scaled, uplo: Fill, trans: Op, n: Index, k: Index, alpha: Scalar<T>, A: Device<T>[op(trans, n, k, lda)],
        lda: Stride<Index>, B: Device<T>[op(trans, n, k, ldb)], ldb: Stride<Index>, beta: Scalar<Real<T>>,
        C: Device<T>[square(n, ldc)], ldc: Stride<Index>,
    );
    /// Computes `C = alpha op(A) B`, or `C = alpha B op(A)`, for a triangular `A`. `C` may be `B`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?trmm = cublas?trmm_v2(
        handle: Scaled, side: Side, uplo: Fill, trans: Op, diag: Diagonal, m: Index, n: Index, alpha: Scalar<T>,
        A: Device<T>[square(pick(side, m, n), lda)], lda: Stride<Index>, B: Device<T>[matrix(m, n, ldb)],
        ldb: Stride<Index>, C: Device<T>[matrix(m, n, ldc)], ldc: Stride<Index>,
    );
    /// Solves `op(A) X = alpha B`, or `X op(A) = alpha B`, for a triangular `A`. `X` replaces `B`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?trsm = cublas?trsm_v2(
        handle: Scaled, side: Side, uplo: Fill, trans: Op, diag: Diagonal, m: Index, n: Index, alpha: Scalar<T>,
        A: Device<T>[square(pick(side, m, n), lda)], lda: Stride<Index>, B: Device<T>[matrix(m, n, ldb)],
        ldb: Stride<Index>,
    );
}
