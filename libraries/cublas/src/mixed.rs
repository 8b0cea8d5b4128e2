//! The `Ex` routines, whose element types are arguments.

use crate::prelude::*;

/// The cosine of a rotation is real, even where its sine is complex.
fn cosine(sine: DataType) -> Extent {
    use jcuda_math::library_types::{CUDA_C_32F, CUDA_C_64F};

    match sine.0 {
        CUDA_C_32F => elements(size_of::<S>()),
        CUDA_C_64F => elements(size_of::<D>()),
        _ => one(sine),
    }
}

functions! {
    in Cublas, "index.html#blas-like-extension";

    /// Computes `y += alpha x`, in types that arguments name.
    #[also_64]
    fn cublasAxpyEx(
        handle: Scaled, n: Index, alpha: Scalar<Untyped>[one(alphaType)], alphaType: DataType,
        x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>,
        y: Device<Untyped>[vector(n, incy).of(yType)], yType: DataType, incy: Stride<Index>, executiontype: DataType,
    );
    /// Computes `x *= alpha`, in types that arguments name.
    #[also_64]
    fn cublasScalEx(
        handle: Scaled, n: Index, alpha: Scalar<Untyped>[one(alphaType)], alphaType: DataType,
        x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>, executionType: DataType,
    );
    /// Copies `x` to `y`, in types that arguments name.
    #[also_64]
    fn cublasCopyEx(
        handle: Blas, n: Index, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>,
        y: Device<Untyped>[vector(n, incy).of(yType)], yType: DataType, incy: Stride<Index>,
    );
    /// Exchanges `x` and `y`, in types that arguments name.
    #[also_64]
    fn cublasSwapEx(
        handle: Blas, n: Index, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>,
        y: Device<Untyped>[vector(n, incy).of(yType)], yType: DataType, incy: Stride<Index>,
    );
    /// Computes the dot product, in types that arguments name.
    #[also_64]
    fn cublasDotEx(
        handle: Scaled, n: Index, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>,
        y: Device<Untyped>[vector(n, incy).of(yType)], yType: DataType, incy: Stride<Index>,
        result: ScalarOut<Untyped>[one(resultType)], resultType: DataType, executionType: DataType,
    );
    /// Computes the dot product, conjugating `x`, in types that arguments name.
    #[also_64]
    fn cublasDotcEx(
        handle: Scaled, n: Index, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>,
        y: Device<Untyped>[vector(n, incy).of(yType)], yType: DataType, incy: Stride<Index>,
        result: ScalarOut<Untyped>[one(resultType)], resultType: DataType, executionType: DataType,
    );
    /// Computes the Euclidean norm, in types that arguments name.
    #[also_64]
    fn cublasNrm2Ex(
        handle: Scaled, n: Index, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>,
        result: ScalarOut<Untyped>[one(resultType)], resultType: DataType, executionType: DataType,
    );
    /// Sums the magnitudes of all real and imaginary parts, in types that arguments name.
    #[also_64]
    fn cublasAsumEx(
        handle: Scaled, n: Index, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>,
        result: ScalarOut<Untyped>[one(resultType)], resultType: DataType, executiontype: DataType,
    );
    /// Finds the first element whose real and imaginary parts have the largest sum of magnitudes, counting from 1.
    #[also_64]
    fn cublasIamaxEx(
        handle: Scaled, n: Index, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>,
        result: ScalarOut<Index>,
    );
    /// As the form that takes a `Pointer`, for the largest element.
    #[overloads("cublasIamaxEx_64")]
    fn cublasIamaxExIntoArray = cublasIamaxEx_64(
        handle: Scaled, n: i64, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<i64>,
        result: OnHost<Out<i64>>,
    );
    /// Finds the first element whose real and imaginary parts have the smallest sum of magnitudes, counting from 1.
    #[also_64]
    fn cublasIaminEx(
        handle: Scaled, n: Index, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>,
        result: ScalarOut<Index>,
    );
    /// As the form that takes a `Pointer`, for the smallest element.
    #[overloads("cublasIaminEx_64")]
    fn cublasIaminExIntoArray = cublasIaminEx_64(
        handle: Scaled, n: i64, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<i64>,
        result: OnHost<Out<i64>>,
    );
    /// Applies a plane rotation to the pairs of `x` and `y`, in types that arguments name.
    #[also_64]
    fn cublasRotEx(
        handle: Scaled, n: Index, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>,
        y: Device<Untyped>[vector(n, incy).of(yType)], yType: DataType, incy: Stride<Index>,
        c: Scalar<Untyped>[cosine(csType)], s: Scalar<Untyped>[one(csType)], csType: DataType, executiontype: DataType,
    );
    /// Finds the plane rotation that turns `(a, b)` into `(r, 0)`, and leaves `r` in `a`.
    fn cublasRotgEx(
        handle: Scaled, a: ScalarInOut<Untyped>[one(abType)], b: ScalarInOut<Untyped>[one(abType)], abType: DataType,
        c: ScalarInOut<Untyped>[cosine(csType)], s: ScalarOut<Untyped>[one(csType)], csType: DataType,
        executiontype: DataType,
    );
    /// Applies a modified Givens rotation to the pairs of `x` and `y`.
    #[also_64]
    fn cublasRotmEx(
        handle: Scaled, n: Index, x: Device<Untyped>[vector(n, incx).of(xType)], xType: DataType, incx: Stride<Index>,
        y: Device<Untyped>[vector(n, incy).of(yType)], yType: DataType, incy: Stride<Index>,
        param: Scalar<Untyped>[elements(5).of(paramType)], paramType: DataType, executiontype: DataType,
    );
    /// Finds the modified Givens rotation that zeroes the second part of `(sqrt(d1) x1, sqrt(d2) y1)`.
    fn cublasRotmgEx(
        handle: Scaled, d1: ScalarInOut<Untyped>[one(d1Type)], d1Type: DataType, d2: ScalarInOut<Untyped>[one(d2Type)],
        d2Type: DataType, x1: ScalarInOut<Untyped>[one(x1Type)], x1Type: DataType, y1: Scalar<Untyped>[one(y1Type)],
        y1Type: DataType, param: ScalarInOut<Untyped>[elements(5).of(paramType)], paramType: DataType,
        executiontype: DataType,
    );
    /// Computes `C = alpha op(A) op(B) + beta C`, for matrices that may be stored in a lower precision.
    #[precisions(S, C)]
    #[also_64]
    fn cublas?gemmEx(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index, alpha: Scalar<T>,
        A: Device<Untyped>[op(transa, m, k, lda).of(Atype)], Atype: DataType, lda: Stride<Index>,
        B: Device<Untyped>[op(transb, k, n, ldb).of(Btype)], Btype: DataType, ldb: Stride<Index>, beta: Scalar<T>,
        C: Device<Untyped>[matrix(m, n, ldc).of(Ctype)], Ctype: DataType, ldc: Stride<Index>,
    );
    /// As `cublasCgemmEx`, with three real products in place of four.
    #[precisions(C)]
    #[also_64]
    fn cublas?gemm3mEx(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index, alpha: Scalar<T>,
        A: Device<Untyped>[op(transa, m, k, lda).of(Atype)], Atype: DataType, lda: Stride<Index>,
        B: Device<Untyped>[op(transb, k, n, ldb).of(Btype)], Btype: DataType, ldb: Stride<Index>, beta: Scalar<T>,
        C: Device<Untyped>[matrix(m, n, ldc).of(Ctype)], Ctype: DataType, ldc: Stride<Index>,
    );
    /// As `cublasCsyrk`, for an `A` that may be stored in a lower precision.
    #[also_64]
    fn cublasCsyrkEx(
        handle: Scaled, uplo: Fill, trans: Op, n: Index, k: Index, alpha: Scalar<C>,
        A: Device<Untyped>[op(trans, n, k, lda).of(Atype)], Atype: DataType, lda: Stride<Index>, beta: Scalar<C>,
        C: Device<Untyped>[square(n, ldc).of(Ctype)], Ctype: DataType, ldc: Stride<Index>,
    );
    /// As `cublasCsyrkEx`, with three real products in place of four.
    #[also_64]
    fn cublasCsyrk3mEx(
        handle: Scaled, uplo: Fill, trans: Op, n: Index, k: Index, alpha: Scalar<C>,
        A: Device<Untyped>[op(trans, n, k, lda).of(Atype)], Atype: DataType, lda: Stride<Index>, beta: Scalar<C>,
        C: Device<Untyped>[square(n, ldc).of(Ctype)], Ctype: DataType, ldc: Stride<Index>,
    );
    /// As `cublasCherk`, for an `A` that may be stored in a lower precision.
    #[also_64]
    fn cublasCherkEx(
        handle: Scaled, uplo: Fill, trans: Op, n: Index, k: Index, alpha: Scalar<S>,
        A: Device<Untyped>[op(trans, n, k, lda).of(Atype)], Atype: DataType, lda: Stride<Index>, beta: Scalar<S>,
        C: Device<Untyped>[square(n, ldc).of(Ctype)], Ctype: DataType, ldc: Stride<Index>,
    );
    /// As `cublasCherkEx`, with three real products in place of four.
    #[also_64]
    fn cublasCherk3mEx(
        handle: Scaled, uplo: Fill, trans: Op, n: Index, k: Index, alpha: Scalar<S>,
        A: Device<Untyped>[op(trans, n, k, lda).of(Atype)], Atype: DataType, lda: Stride<Index>, beta: Scalar<S>,
        C: Device<Untyped>[square(n, ldc).of(Ctype)], Ctype: DataType, ldc: Stride<Index>,
    );
    /// Computes `C = alpha op(A) op(B) + beta C`, in types that arguments name.
    #[also_64]
    fn cublasGemmEx_new = cublasGemmEx(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index,
        alpha: Scalar<Untyped>[factors(1, computeType, Ctype)], A: Device<Untyped>[op(transa, m, k, lda).of(Atype)],
        Atype: DataType, lda: Stride<Index>, B: Device<Untyped>[op(transb, k, n, ldb).of(Btype)], Btype: DataType,
        ldb: Stride<Index>, beta: Scalar<Untyped>[factors(1, computeType, Ctype)],
        C: Device<Untyped>[matrix(m, n, ldc).of(Ctype)], Ctype: DataType, ldc: Stride<Index>,
        computeType: Enum<cublasComputeType>, algo: Enum<cublasGemmAlgo>,
    );
    /// Computes `C = alpha op(A) op(B) + beta C` for each entry of the lists, in types that arguments name.
    #[also_64]
    fn cublasGemmBatchedEx_new = cublasGemmBatchedEx(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index,
        alpha: Scalar<Untyped>[factors(1, computeType, Ctype)], Aarray: Batch<Untyped>[batchCount], Atype: DataType,
        lda: Stride<Index>, Barray: Batch<Untyped>[batchCount], Btype: DataType, ldb: Stride<Index>,
        beta: Scalar<Untyped>[factors(1, computeType, Ctype)], Carray: Batch<Untyped>[batchCount], Ctype: DataType,
        ldc: Stride<Index>, batchCount: Index, computeType: Enum<cublasComputeType>, algo: Enum<cublasGemmAlgo>,
    );
    /// Computes `C = alpha op(A) op(B) + beta C` for matrices that lie at fixed distances, in types that arguments
    /// name.
    #[also_64]
    fn cublasGemmStridedBatchedEx_new = cublasGemmStridedBatchedEx(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index,
        alpha: Scalar<Untyped>[factors(1, computeType, Ctype)],
        A: Device<Untyped>[op(transa, m, k, lda).batched(batchCount, strideA).of(Atype)], Atype: DataType,
        lda: Stride<Index>, strideA: i64,
        B: Device<Untyped>[op(transb, k, n, ldb).batched(batchCount, strideB).of(Btype)], Btype: DataType,
        ldb: Stride<Index>, strideB: i64, beta: Scalar<Untyped>[factors(1, computeType, Ctype)],
        C: Device<Untyped>[matrix(m, n, ldc).batched(batchCount, strideC).of(Ctype)], Ctype: DataType,
        ldc: Stride<Index>, strideC: i64, batchCount: Index, computeType: Enum<cublasComputeType>,
        algo: Enum<cublasGemmAlgo>,
    );
    /// Computes `C = alpha op(A) op(B) + beta C` for groups of matrices, in types that arguments name.
    #[also_64]
    fn cublasGemmGroupedBatchedEx(
        handle: Scaled, transa_array: List<Op>[group_count], transb_array: List<Op>[group_count],
        m_array: List<Index>[group_count], n_array: List<Index>[group_count], k_array: List<Index>[group_count],
        alpha_array: OnHost<Host<Untyped>>[factors(group_count, computeType, Ctype)], Aarray: Batch<Untyped>,
        Atype: DataType, lda_array: List<Index>[group_count], Barray: Batch<Untyped>, Btype: DataType,
        ldb_array: List<Index>[group_count],
        beta_array: OnHost<Host<Untyped>>[factors(group_count, computeType, Ctype)], Carray: Batch<Untyped>,
        Ctype: DataType, ldc_array: List<Index>[group_count], group_count: Index, group_size: List<Index>[group_count],
        computeType: Enum<cublasComputeType>,
    );
}
