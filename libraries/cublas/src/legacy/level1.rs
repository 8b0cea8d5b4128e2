//! Level 1 of the legacy API: vectors.

use super::arguments::*;
use crate::prelude::*;

functions! {
    in Legacy, "index.html#using-the-cublas-legacy-api";

    /// Computes `y += alpha x`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?axpy(
        n: i32, alpha: ByValue<T>, x: Device<T>[vector(n, incx)], incx: Stride<i32>, y: Device<T>[vector(n, incy)],
        incy: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Computes `x *= alpha`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?scal(n: i32, alpha: ByValue<T>, x: Device<T>[vector(n, incx)], incx: Stride<i32>) -> Polled<Nothing>;
    /// Computes `x *= alpha`, for a real `alpha`.
    #[precisions(C = Cs, Z = Zd)]
    #[sets_error]
    fn cublas?scal(
        n: i32, alpha: ByValue<Real<T>>, x: Device<T>[vector(n, incx)], incx: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Copies `x` to `y`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?copy(
        n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>, y: Device<T>[vector(n, incy)], incy: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Exchanges `x` and `y`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?swap(
        n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>, y: Device<T>[vector(n, incy)], incy: Stride<i32>,
    ) -> Polled<Nothing>;
    /// Applies a plane rotation to the pairs of `x` and `y`.
    #[precisions(S, D, C, Z)]
    #[sets_error]
    fn cublas?rot(
        n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>, y: Device<T>[vector(n, incy)], incy: Stride<i32>,
        c: ByValue<Real<T>>, s: ByValue<T>,
    ) -> Polled<Nothing>;
    /// Applies a plane rotation with a real sine to the pairs of `x` and `y`.
    #[precisions(C = Cs, Z = Zd)]
    #[sets_error]
    fn cublas?rot(
        n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>, y: Device<T>[vector(n, incy)], incy: Stride<i32>,
        c: ByValue<Real<T>>, s: ByValue<Real<T>>,
    ) -> Polled<Nothing>;
    /// Computes the dot product.
    #[precisions(S, D)]
    #[sets_error]
    fn cublas?dot(
        n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>, y: Device<T>[vector(n, incy)], incy: Stride<i32>,
    ) -> Polled<Number<T>>;
    /// Computes the dot product, conjugating neither vector.
    #[precisions(C, Z)]
    #[sets_error]
    fn cublas?dotu(
        n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>, y: Device<T>[vector(n, incy)], incy: Stride<i32>,
    ) -> Polled<Returned<T>>;
    /// Computes the dot product, conjugating `x`.
    #[precisions(C, Z)]
    #[sets_error]
    fn cublas?dotc(
        n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>, y: Device<T>[vector(n, incy)], incy: Stride<i32>,
    ) -> Polled<Returned<T>>;
    /// Computes the Euclidean norm.
    #[precisions(S, D, C = Sc, Z = Dz)]
    #[sets_error]
    fn cublas?nrm2(n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>) -> Polled<Number<Real<T>>>;
    /// Sums the magnitudes of all real and imaginary parts.
    #[precisions(S, D, C = Sc, Z = Dz)]
    #[sets_error]
    fn cublas?asum(n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>) -> Polled<Number<Real<T>>>;
    /// Finds the first element whose real and imaginary parts have the largest sum of magnitudes, counting from 1.
    #[precisions(S = s, D = d, C = c, Z = z)]
    #[sets_error]
    fn cublasI?amax(n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>) -> Polled<Number<i32>>;
    /// Finds the first element whose real and imaginary parts have the smallest sum of magnitudes, counting from 1.
    #[precisions(S = s, D = d, C = c, Z = z)]
    #[sets_error]
    fn cublasI?amin(n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>) -> Polled<Number<i32>>;
    /// Finds the plane rotation that turns `(a, b)` into `(r, 0)`, and leaves `r` in `a`.
    #[precisions(S, D)]
    #[sets_error]
    fn cublas?rotg(sa: HostInOut<T>, sb: HostInOut<T>, sc: HostOut<T>, ss: HostOut<T>) -> Polled<Nothing>;
    /// Finds the plane rotation that turns `(a, b)` into `(r, 0)`, and leaves `r` in `a`.
    #[precisions(C, Z)]
    #[sets_error]
    fn cublas?rotg(ca: HostInOut<T>, cb: ByValue<T>, sc: HostOut<Real<T>>, cs: HostOut<T>) -> Polled<Nothing>;
    /// Applies a modified Givens rotation to the pairs of `x` and `y`.
    #[precisions(S, D)]
    #[sets_error]
    fn cublas?rotm(
        n: i32, x: Device<T>[vector(n, incx)], incx: Stride<i32>, y: Device<T>[vector(n, incy)], incy: Stride<i32>,
        sparam: Whole<T, false>[5],
    ) -> Polled<Nothing>;
    /// Finds the modified Givens rotation that zeroes the second part of `(sqrt(d1) x1, sqrt(d2) y1)`.
    #[precisions(S, D)]
    #[sets_error]
    fn cublas?rotmg(
        sd1: Whole<T, true>[1], sd2: Whole<T, true>[1], sx1: Whole<T, true>[1], sy1: ByAddress<T>,
        sparam: Whole<T, true>[5],
    ) -> Polled<Nothing>;
}
