//! Level 1: vectors.

use crate::prelude::*;

functions! {
    in Cublas, "index.html#cublas-level-1-function-reference";

    /// Computes `y += alpha x`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?axpy = cublas?axpy_v2(
        handle: Scaled, n: Index, alpha: Scalar<T>, x: Device<T>[vector(n, incx)], incx: Stride<Index>,
        y: Device<T>[vector(n, incy)], incy: Stride<Index>,
    );
    /// Computes `x *= alpha`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?scal = cublas?scal_v2(
        handle: Scaled, n: Index, alpha: Scalar<T>, x: Device<T>[vector(n, incx)], incx: Stride<Index>,
    );
    /// Computes `x *= alpha`, for a real `alpha`.
    #[precisions(C = Cs, Z = Zd)]
    #[also_64]
    fn cublas?scal = cublas?scal_v2(
        handle: Scaled, n: Index, alpha: Scalar<Real<T>>, x: Device<T>[vector(n, incx)], incx: Stride<Index>,
    );
    /// Copies `x` to `y`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?copy = cublas?copy_v2(
        handle: Blas, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, y: Device<T>[vector(n, incy)],
        incy: Stride<Index>,
    );
    /// Exchanges `x` and `y`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?swap = cublas?swap_v2(
        handle: Blas, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, y: Device<T>[vector(n, incy)],
        incy: Stride<Index>,
    );
    /// Applies a plane rotation to the pairs of `x` and `y`.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?rot = cublas?rot_v2(
        handle: Scaled, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, y: Device<T>[vector(n, incy)],
        incy: Stride<Index>, c: Scalar<Real<T>>, s: Scalar<T>,
    );
    /// Applies a plane rotation with a real sine to the pairs of `x` and `y`.
    #[precisions(C = Cs, Z = Zd)]
    #[also_64]
    fn cublas?rot = cublas?rot_v2(
        handle: Scaled, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, y: Device<T>[vector(n, incy)],
        incy: Stride<Index>, c: Scalar<Real<T>>, s: Scalar<Real<T>>,
    );
    /// Computes the dot product.
    #[precisions(S, D)]
    #[also_64]
    fn cublas?dot = cublas?dot_v2(
        handle: Scaled, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, y: Device<T>[vector(n, incy)],
        incy: Stride<Index>, result: ScalarOut<T>,
    );
    /// Computes the dot product, conjugating neither vector.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?dotu = cublas?dotu_v2(
        handle: Scaled, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, y: Device<T>[vector(n, incy)],
        incy: Stride<Index>, result: ScalarOut<T>,
    );
    /// Computes the dot product, conjugating `x`.
    #[precisions(C, Z)]
    #[also_64]
    fn cublas?dotc = cublas?dotc_v2(
        handle: Scaled, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, y: Device<T>[vector(n, incy)],
        incy: Stride<Index>, result: ScalarOut<T>,
    );
    /// Computes the Euclidean norm.
    #[precisions(S, D, C = Sc, Z = Dz)]
    #[also_64]
    fn cublas?nrm2 = cublas?nrm2_v2(
        handle: Scaled, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, result: ScalarOut<Real<T>>,
    );
    /// Sums the magnitudes of all real and imaginary parts.
    #[precisions(S, D, C = Sc, Z = Dz)]
    #[also_64]
    fn cublas?asum = cublas?asum_v2(
        handle: Scaled, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, result: ScalarOut<Real<T>>,
    );
    /// Finds the first element whose real and imaginary parts have the largest sum of magnitudes, counting from 1.
    #[precisions(S = s, D = d, C = c, Z = z)]
    #[also_64]
    fn cublasI?amax = cublasI?amax_v2(
        handle: Scaled, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, result: ScalarOut<Index>,
    );
    /// Finds the first element whose real and imaginary parts have the smallest sum of magnitudes, counting from 1.
    #[precisions(S = s, D = d, C = c, Z = z)]
    #[also_64]
    fn cublasI?amin = cublasI?amin_v2(
        handle: Scaled, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, result: ScalarOut<Index>,
    );
    /// As the form that takes a `Pointer`, for the largest element.
    #[precisions(S = s, D = d, C = c, Z = z)]
    #[overloads("cublasI?amax_v2_64")]
    fn cublasI?amaxIntoArray = cublasI?amax_v2_64(
        handle: Scaled, n: i64, x: Device<T>[vector(n, incx)], incx: Stride<i64>, result: OnHost<Out<i64>>,
    );
    /// As the form that takes a `Pointer`, for the smallest element.
    #[precisions(S = s, D = d, C = c, Z = z)]
    #[overloads("cublasI?amin_v2_64")]
    fn cublasI?aminIntoArray = cublasI?amin_v2_64(
        handle: Scaled, n: i64, x: Device<T>[vector(n, incx)], incx: Stride<i64>, result: OnHost<Out<i64>>,
    );
    /// Finds the plane rotation that turns `(a, b)` into `(r, 0)`, and leaves `r` in `a`.
    #[precisions(S, D, C, Z)]
    fn cublas?rotg = cublas?rotg_v2(
        handle: Scaled, a: ScalarInOut<T>, b: ScalarInOut<T>, c: ScalarOut<Real<T>>, s: ScalarOut<T>,
    );
    /// Applies a modified Givens rotation to the pairs of `x` and `y`.
    #[precisions(S, D)]
    #[also_64]
    fn cublas?rotm = cublas?rotm_v2(
        handle: Scaled, n: Index, x: Device<T>[vector(n, incx)], incx: Stride<Index>, y: Device<T>[vector(n, incy)],
        incy: Stride<Index>, param: Scalar<T>[5],
    );
    /// Finds the modified Givens rotation that zeroes the second part of `(sqrt(d1) x1, sqrt(d2) y1)`.
    #[precisions(S, D)]
    fn cublas?rotmg = cublas?rotmg_v2(
        handle: Scaled, d1: ScalarInOut<T>, d2: ScalarInOut<T>, x1: ScalarInOut<T>, y1: Scalar<T>,
        param: ScalarInOut<T>[5],
    );
}
