//! Level 2 of the legacy API: a matrix and vectors.

use super::arguments::*;
use crate::prelude::*;

functions! {
    in Legacy, "index.html#using-the-cublas-legacy-api";

    /// Computes `y = alpha op(A) x + beta y`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?gemv(
        trans: Letter, m: i32, n: i32, alpha: ByValue<T>, A: Device<T>[matrix(m, n, lda)], lda: Stride<i32>,
        x: Device<T>[vector(pick(trans, n, m), incx)], incx: Stride<i32>, beta: ByValue<T>,
        y: Device<T>[vector(pick(trans, m, n), incy)], incy: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `y = alpha op(A) x + beta y`, for a band matrix.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?gbmv(
        trans: Letter, m: i32, n: i32, kl: i32, ku: i32, alpha: ByValue<T>,
        A: Device<T>[band(n.min(m.saturating_add(ku)), lda)], lda: Stride<i32>,
        x: Device<T>[vector(pick(trans, n, m), incx)], incx: Stride<i32>, beta: ByValue<T>,
        y: Device<T>[vector(pick(trans, m, n), incy)], incy: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `y = alpha A x + beta y`, for a symmetric matrix.
    #[precisions(S, D)]
    #[sets_error]
    fn cublas?symv(
        uplo: Letter, n: i32, alpha: ByValue<T>, A: Device<T>[square(n, lda)], lda: Stride<i32>,
        x: Device<T>[vector(n, incx)], incx: Stride<i32>, beta: ByValue<T>, y: Device<T>[vector(n, incy)],
        incy: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `y = alpha A x + beta y`, for a Hermitian matrix.
    #[precisions(C, Z)]
    #[sets_error]
    fn cublas?hemv(
        uplo: Letter, n: i32, alpha: ByValue<T>, A: Device<T>[square(n, lda)], lda: Stride<i32>,
        x: Device<T>[vector(n, incx)], incx: Stride<i32>, beta: ByValue<T>, y: Device<T>[vector(n, incy)],
        incy: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `y = alpha A x + beta y`, for a symmetric or, if it is complex, Hermitian band matrix.
    #[precisions(S = Ss, D = Ds, C = Ch, Z = Zh)]
    #[sets_error]
    fn cublas?bmv(
        uplo: Letter, n: i32, k: i32, alpha: ByValue<T>, A: Device<T>[band(n, lda)], lda: Stride<i32>,
        x: Device<T>[vector(n, incx)], incx: Stride<i32>, beta: ByValue<T>, y: Device<T>[vector(n, incy)],
        incy: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `y = alpha A x + beta y`, for a symmetric or, if it is complex, Hermitian packed matrix.
    #[precisions(S = Ss, D = Ds, C = Ch, Z = Zh)]
    #[sets_error]
    fn cublas?pmv(
        uplo: Letter, n: i32, alpha: ByValue<T>, AP: Device<T>[packed(n)], x: Device<T>[vector(n, incx)],
        incx: Stride<i32>, beta: ByValue<T>, y: Device<T>[vector(n, incy)], incy: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `x = op(A) x`, for a triangular matrix.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?trmv(
        uplo: Letter, trans: Letter, diag: Letter, n: i32, A: Device<T>[square(n, lda)], lda: Stride<i32>,
        x: Device<T>[vector(n, incx)], incx: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `x = op(A) x`, for a triangular band matrix.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?tbmv(
        uplo: Letter, trans: Letter, diag: Letter, n: i32, k: i32, A: Device<T>[band(n, lda)], lda: Stride<i32>,
        x: Device<T>[vector(n, incx)], incx: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `x = op(A) x`, for a packed triangular matrix.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?tpmv(
        uplo: Letter, trans: Letter, diag: Letter, n: i32, AP: Device<T>[packed(n)], x: Device<T>[vector(n, incx)],
        incx: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Solves `op(A) x = b`, where `x` holds `b` at first, for a triangular matrix.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?trsv(
        uplo: Letter, trans: Letter, diag: Letter, n: i32, A: Device<T>[square(n, lda)], lda: Stride<i32>,
        x: Device<T>[vector(n, incx)], incx: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Solves `op(A) x = b`, where `x` holds `b` at first, for a triangular band matrix.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?tbsv(
        uplo: Letter, trans: Letter, diag: Letter, n: i32, k: i32, A: Device<T>[band(n, lda)], lda: Stride<i32>,
        x: Device<T>[vector(n, incx)], incx: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Solves `op(A) x = b`, where `x` holds `b` at first, for a packed triangular matrix.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?tpsv(
        uplo: Letter, trans: Letter, diag: Letter, n: i32, AP: Device<T>[packed(n)], x: Device<T>[vector(n, incx)],
        incx: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `A += alpha x y^T`.
    #[precisions(S, D)]
    #[sets_error]
    fn cublas?ger(
        m: i32, n: i32, alpha: ByValue<T>, x: Device<T>[vector(m, incx)], incx: Stride<i32>,
        y: Device<T>[vector(n, incy)], incy: Stride<i32>, A: Device<T>[matrix(m, n, lda)], lda: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `A += alpha x y^T`, conjugating nothing.
    #[precisions(C, Z)]
    #[sets_error]
    fn cublas?geru(
        m: i32, n: i32, alpha: ByValue<T>, x: Device<T>[vector(m, incx)], incx: Stride<i32>,
        y: Device<T>[vector(n, incy)], incy: Stride<i32>, A: Device<T>[matrix(m, n, lda)], lda: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `A += alpha x y^H`.
    #[precisions(C, Z)]
    #[sets_error]
    fn cublas?gerc(
        m: i32, n: i32, alpha: ByValue<T>, x: Device<T>[vector(m, incx)], incx: Stride<i32>,
        y: Device<T>[vector(n, incy)], incy: Stride<i32>, A: Device<T>[matrix(m, n, lda)], lda: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `A += alpha x x^T`, for a symmetric matrix.
    #[precisions(S, D)]
    #[sets_error]
    fn cublas?syr(
        uplo: Letter, n: i32, alpha: ByValue<T>, x: Device<T>[vector(n, incx)], incx: Stride<i32>,
        A: Device<T>[square(n, lda)], lda: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `A += alpha x x^H`, for a Hermitian matrix.
    #[precisions(C, Z)]
    #[sets_error]
    fn cublas?her(
        uplo: Letter, n: i32, alpha: ByValue<Real<T>>, x: Device<T>[vector(n, incx)], incx: Stride<i32>,
        A: Device<T>[square(n, lda)], lda: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `A += alpha x x^H`, for a symmetric or, if it is complex, Hermitian packed matrix.
    #[precisions(S = Ss, D = Ds, C = Ch, Z = Zh)]
    #[sets_error]
    fn cublas?pr(
        uplo: Letter, n: i32, alpha: ByValue<Real<T>>, x: Device<T>[vector(n, incx)], incx: Stride<i32>,
        AP: Device<T>[packed(n)],
    ) -> Polled<Nothing>;
    /// Computes `A += alpha (x y^T + y x^T)`, for a symmetric matrix.
    #[precisions(S, D)]
    #[sets_error]
    fn cublas?syr2(
        uplo: Letter, n: i32, alpha: ByValue<T>, x: Device<T>[vector(n, incx)], incx: Stride<i32>,
        y: Device<T>[vector(n, incy)], incy: Stride<i32>, A: Device<T>[square(n, lda)], lda: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `A += alpha x y^H + conj(alpha) y x^H`, for a Hermitian matrix.
    #[precisions(C, Z)]
    #[sets_error]
    fn cublas?her2(
        uplo: Letter, n: i32, alpha: ByValue<T>, x: Device<T>[vector(n, incx)], incx: Stride<i32>,
        y: Device<T>[vector(n, incy)], incy: Stride<i32>, A: Device<T>[square(n, lda)], lda: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `A += alpha x y^H + conj(alpha) y x^H`, for a symmetric or, if it is complex, Hermitian packed matrix.
    #[precisions(S = Ss, D = Ds, C = Ch, Z = Zh)]
    #[sets_error]
    fn cublas?pr2(
        uplo: Letter, n: i32, alpha: ByValue<T>, x: Device<T>[vector(n, incx)], incx: Stride<i32>,
        y: Device<T>[vector(n, incy)], incy: Stride<i32>, AP: Device<T>[packed(n)],
    ) -> Polled<Nothing>;
}
