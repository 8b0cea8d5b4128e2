//! Level 3 of the legacy API: matrices.

use super::arguments::*;
use crate::prelude::*;

functions! {
    in Legacy, "index.html#using-the-cublas-legacy-api";

    /// Computes `C = alpha op(A) op(B) + beta C`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?gemm(
        transa: Letter, transb: Letter, m: i32, n: i32, k: i32, alpha: ByValue<T>, A: Device<T>[op(transa, m, k, lda)],
        lda: Stride<i32>, B: Device<T>[op(transb, k, n, ldb)], ldb: Stride<i32>, beta: ByValue<T>,
        C: Device<T>[matrix(m, n, ldc)], ldc: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `C = alpha A B + beta C`, or the same with `B A`, for a symmetric `A`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?symm(
        side: Letter, uplo: Letter, m: i32, n: i32, alpha: ByValue<T>, A: Device<T>[square(pick(side, m, n), lda)],
        lda: Stride<i32>, B: Device<T>[matrix(m, n, ldb)], ldb: Stride<i32>, beta: ByValue<T>,
        C: Device<T>[matrix(m, n, ldc)], ldc: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `C = alpha A B + beta C`, or the same with `B A`, for a Hermitian `A`.
    #[precisions(C, Z)]
    #[sets_error]
    fn cublas?hemm(
        side: Letter, uplo: Letter, m: i32, n: i32, alpha: ByValue<T>, A: Device<T>[square(pick(side, m, n), lda)],
        lda: Stride<i32>, B: Device<T>[matrix(m, n, ldb)], ldb: Stride<i32>, beta: ByValue<T>,
        C: Device<T>[matrix(m, n, ldc)], ldc: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes one triangle of `C = alpha op(A) op(A)^T + beta C`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?syrk(
        uplo: Letter, trans: Letter, n: i32, k: i32, alpha: ByValue<T>, A: Device<T>[op(trans, n, k, lda)],
        lda: Stride<i32>, beta: ByValue<T>, C: Device<T>[square(n, ldc)], ldc: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes one triangle of `C = alpha op(A) op(A)^H + beta C`.
    #[precisions(C, Z)]
    #[sets_error]
    fn cublas?herk(
        uplo: Letter, trans: Letter, n: i32, k: i32, alpha: ByValue<Real<T>>, A: Device<T>[op(trans, n, k, lda)],
        lda: Stride<i32>, beta: ByValue<Real<T>>, C: Device<T>[square(n, ldc)], ldc: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes one triangle of `C = alpha (op(A) op(B)^T + op(B) op(A)^T) + beta C`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?syr2k(
        uplo: Letter, trans: Letter, n: i32, k: i32, alpha: ByValue<T>, A: Device<T>[op(trans, n, k, lda)],
        lda: Stride<i32>, B: Device<T>[op(trans, n, k, ldb)], ldb: Stride<i32>, beta: ByValue<T>,
        C: Device<T>[square(n, ldc)], ldc: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes one triangle of `C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C`.
    #[precisions(C, Z)]
    #[sets_error]
    fn cublas?her2k(
        uplo: Letter, trans: Letter, n: i32, k: i32, alpha: ByValue<T>, A: Device<T>[op(trans, n, k, lda)],
        lda: Stride<i32>, B: Device<T>[op(trans, n, k, ldb)], ldb: Stride<i32>, beta: ByValue<Real<T>>,
        C: Device<T>[square(n, ldc)], ldc: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `B = alpha op(A) B`, or `B = alpha B op(A)`, for a triangular `A`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?trmm(
        side: Letter, uplo: Letter, transa: Letter, diag: Letter, m: i32, n: i32, alpha: ByValue<T>,
        A: Device<T>[square(pick(side, m, n), lda)], lda: Stride<i32>, B: Device<T>[matrix(m, n, ldb)],
        ldb: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Solves `op(A) X = alpha B`, or `X op(A) = alpha B`, for a triangular `A`. `X` replaces `B`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?trsm(
        side: Letter, uplo: Letter, transa: Letter, diag: Letter, m: i32, n: i32, alpha: ByValue<T>,
        A: Device<T>[square(pick(side, m, n), lda)], lda: Stride<i32>, B: Device<T>[matrix(m, n, ldb)],
        ldb: Stride<i32>,
    ) -> Polled<Nothing>;
}
