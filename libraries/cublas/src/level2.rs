//! Level 2: a matrix and vectors.

use crate::prelude::*;

functions! {
    in Cublas, "index.html#cublas-level-2-function-reference";

    /// Computes `y = alpha op(A) x + beta y`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?gemv = cublas?gemv_v2(
        handle: Scaled, trans: Op, m: Index, n: Index, alpha: Scalar<T>, A: Device<T>[matrix(m, n, lda)],
        lda: Stride<Index>, x: Device<T>[vector(pick(trans, n, m), incx)], incx: Stride<Index>, beta: Scalar<T>,
        y: Device<T>[vector(pick(trans, m, n), incy)], incy: Stride<Index>,
    );
    /// Computes `y = alpha op(A) x + beta y`, for a band matrix.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?gbmv = cublas?gbmv_v2(
        handle: Scaled, trans: Op, m: Index, n: Index, kl: Index, ku: Index, alpha: Scalar<T>,
        A: Device<T>[band(n.min(m.saturating_add(ku)), lda)], lda: Stride<Index>,
        x: Device<T>[vector(pick(trans, n, m), incx)], incx: Stride<Index>, beta: Scalar<T>,
        y: Device<T>[vector(pick(trans, m, n), incy)], incy: Stride<Index>,
    );
    /// Computes `y = alpha A x + beta y`, for a symmetric matrix.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?symv = cublas?symv_v2(
        handle: Scaled, uplo: Fill, n: Index, alpha: Scalar<T>, A: Device<T>[square(n, lda)], lda: Stride<Index>,
        x: Device<T>[vector(n, incx)], incx: Stride<Index>, beta: Scalar<T>, y: Device<T>[vector(n, incy)],
        incy: Stride<Index>,
    );
    /// Computes `y = alpha A x + beta y`, for a Hermitian matrix.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?hemv = cublas?hemv_v2(
        handle: Scaled, uplo: Fill, n: Index, alpha: Scalar<T>, A: Device<T>[square(n, lda)], lda: Stride<Index>,
        x: Device<T>[vector(n, incx)], incx: Stride<Index>, beta: Scalar<T>, y: Device<T>[vector(n, incy)],
        incy: Stride<Index>,
    );
    /// Computes `y = alpha A x + beta y`, for a symmetric or, if it is complex, Hermitian band matrix.
    #[precisions(S = Ss, D = Ds, C = Ch, Z = Zh)]
    #[also_64]
    fn cublas?bmv = cublas?bmv_v2(
        handle: Scaled, uplo: Fill, n: Index, k: Index, alpha: Scalar<T>, A: Device<T>[band(n, lda)],
        lda: Stride<Index>, x: Device<T>[vector(n, incx)], incx: Stride<Index>, beta: Scalar<T>,
        y: Device<T>[vector(n, incy)], incy: Stride<Index>,
    );
    /// Computes `y = alpha A x + beta y`, for a symmetric or, if it is complex, Hermitian packed matrix.
    #[precisions(S = Ss, D = Ds, C = Ch, Z = Zh)]
    #[also_64]
    fn cublas?pmv = cublas?pmv_v2(
        handle: Scaled, uplo: Fill, n: Index, alpha: Scalar<T>, AP: Device<T>[packed(n)], x: Device<T>[vector(n, incx)],
        incx: Stride<Index>, beta: Scalar<T>, y: Device<T>[vector(n, incy)], incy: Stride<Index>,
    );
    /// Computes `x = op(A) x`, for a triangular matrix.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?trmv = cublas?trmv_v2(
        handle: Blas, uplo: Fill, trans: Op, diag: Diagonal, n: Index, A: Device<T>[square(n, lda)], lda: Stride<Index>,
        x: Device<T>[vector(n, incx)], incx: Stride<Index>,
    );
    /// Computes `x = op(A) x`, for a triangular band matrix.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?tbmv = cublas?tbmv_v2(
        handle: Blas, uplo: Fill, trans: Op, diag: Diagonal, n: Index, k: Index, A: Device<T>[band(n, lda)],
        lda: Stride<Index>, x: Device<T>[vector(n, incx)], incx: Stride<Index>,
    );
    /// Computes `x = op(A) x`, for a packed triangular matrix.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?tpmv = cublas?tpmv_v2(
        handle: Blas, uplo: Fill, trans: Op, diag: Diagonal, n: Index, AP: Device<T>[packed(n)],
        x: Device<T>[vector(n, incx)], incx: Stride<Index>,
    );
    /// Solves `op(A) x = b`, where `x` holds `b` at first, for a triangular matrix.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?trsv = cublas?trsv_v2(
        handle: Blas, uplo: Fill, trans: Op, diag: Diagonal, n: Index, A: Device<T>[square(n, lda)], lda: Stride<Index>,
        x: Device<T>[vector(n, incx)], incx: Stride<Index>,
    );
    /// Solves `op(A) x = b`, where `x` holds `b` at first, for a triangular band matrix.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?tbsv = cublas?tbsv_v2(
        handle: Blas, uplo: Fill, trans: Op, diag: Diagonal, n: Index, k: Index, A: Device<T>[band(n, lda)],
        lda: Stride<Index>, x: Device<T>[vector(n, incx)], incx: Stride<Index>,
    );
    /// Solves `op(A) x = b`, where `x` holds `b` at first, for a packed triangular matrix.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?tpsv = cublas?tpsv_v2(
        handle: Blas, uplo: Fill, trans: Op, diag: Diagonal, n: Index, AP: Device<T>[packed(n)],
        x: Device<T>[vector(n, incx)], incx: Stride<Index>,
    );
    /// Computes `A += alpha x y^T`.
    #[precisions(S, D)]
    #[also_64]
    fn cublas?ger = cublas?ger_v2(
        handle: Scaled, m: Index, n: Index, alpha: Scalar<T>, x: Device<T>[vector(m, incx)], incx: Stride<Index>,
        y: Device<T>[vector(n, incy)], incy: Stride<Index>, A: Device<T>[matrix(m, n, lda)], lda: Stride<Index>,
    );
    /// Computes `A += alpha x y^T`, conjugating nothing.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?geru = cublas?geru_v2(
        handle: Scaled, m: Index, n: Index, alpha: Scalar<T>, x: Device<T>[vector(m, incx)], incx: Stride<Index>,
        y: Device<T>[vector(n, incy)], incy: Stride<Index>, A: Device<T>[matrix(m, n, lda)], lda: Stride<Index>,
    );
    /// Computes `A += alpha x y^H`.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?gerc = cublas?gerc_v2(
        handle: Scaled, m: Index, n: Index, alpha: Scalar<T>, x: Device<T>[vector(m, incx)], incx: Stride<Index>,
        y: Device<T>[vector(n, incy)], incy: Stride<Index>, A: Device<T>[matrix(m, n, lda)], lda: Stride<Index>,
    );
    /// Computes `A += alpha x x^T`, for a symmetric matrix.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?syr = cublas?syr_v2(
        handle: Scaled, uplo: Fill, n: Index, alpha: Scalar<T>, x: Device<T>[vector(n, incx)], incx: Stride<Index>,
        A: Device<T>[square(n, lda)], lda: Stride<Index>,
    );
    /// Computes `A += alpha x x^H`, for a Hermitian matrix.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?her = cublas?her_v2(
        handle: Scaled, uplo: Fill, n: Index, alpha: Scalar<Real<T>>, x: Device<T>[vector(n, incx)],
        incx: Stride<Index>, A: Device<T>[square(n, lda)], lda: Stride<Index>,
    );
    /// Computes `A += alpha x x^H`, for a symmetric or, if it is complex, Hermitian packed matrix.
    #[precisions(S = Ss, D = Ds, C = Ch, Z = Zh)]
    #[also_64]
    fn cublas?pr = cublas?pr_v2(
        handle: Scaled, uplo: Fill, n: Index, alpha: Scalar<Real<T>>, x: Device<T>[vector(n, incx)],
        incx: Stride<Index>, AP: Device<T>[packed(n)],
    );
    /// Computes `A += alpha (x y^T + y x^T)`, for a symmetric matrix.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?syr2 = cublas?syr2_v2(
        handle: Scaled, uplo: Fill, n: Index, alpha: Scalar<T>, x: Device<T>[vector(n, incx)], incx: Stride<Index>,
        y: Device<T>[vector(n, incy)], incy: Stride<Index>, A: Device<T>[square(n, lda)], lda: Stride<Index>,
    );
    /// Computes `A += alpha x y^H + conj(alpha) y x^H`, for a Hermitian matrix.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?her2 = cublas?her2_v2(
        handle: Scaled, uplo: Fill, n: Index, alpha: Scalar<T>, x: Device<T>[vector(n, incx)], incx: Stride<Index>,
        y: Device<T>[vector(n, incy)], incy: Stride<Index>, A: Device<T>[square(n, lda)], lda: Stride<Index>,
    );
    /// Computes `A += alpha x y^H + conj(alpha) y x^H`, for a symmetric or, if it is complex, Hermitian packed matrix.
    #[precisions(S = Ss, D = Ds, C = Ch, Z = Zh)]
    #[also_64]
    fn cublas?pr2 = cublas?pr2_v2(
        handle: Scaled, uplo: Fill, n: Index, alpha: Scalar<T>, x: Device<T>[vector(n, incx)], incx: Stride<Index>,
        y: Device<T>[vector(n, incy)], incy: Stride<Index>, AP: Device<T>[packed(n)],
    );
}
