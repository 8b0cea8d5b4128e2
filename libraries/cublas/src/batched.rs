//! Many small problems in one call.

use crate::prelude::*;

functions! {
    in Cublas, "index.html#blas-like-extension";

    /// Computes `y = alpha op(A) x + beta y` for each entry of the lists.
    #[precisions(S, D, C, Z, Hsh = HSH, Hss = HSS, Tst = TST, Tss = TSS)]
    #[also_64]
    fn cublas?gemvBatched(
        handle: Scaled, trans: Op, m: Index, n: Index, alpha: Scalar<Factor<T>>, Aarray: Batch<Input<T>>[batchCount],
        lda: Stride<Index>, xarray: Batch<Input<T>>[batchCount], incx: Stride<Index>, beta: Scalar<Factor<T>>,
        yarray: Batch<Output<T>>[batchCount], incy: Stride<Index>, batchCount: Index,
    );
    /// Computes `y = alpha op(A) x + beta y` for matrices that lie at fixed distances.
    #[precisions(S, D, C, Z, Hsh = HSH, Hss = HSS, Tst = TST, Tss = TSS)]
    #[also_64]
    fn cublas?gemvStridedBatched(
        handle: Scaled, trans: Op, m: Index, n: Index, alpha: Scalar<Factor<T>>,
        A: Device<Input<T>>[matrix(m, n, lda).batched(batchCount, strideA)], lda: Stride<Index>, strideA: i64,
        x: Device<Input<T>>[vector(pick(trans, n, m), incx).batched(batchCount, stridex)], incx: Stride<Index>,
        stridex: i64, beta: Scalar<Factor<T>>,
        y: Device<Output<T>>[vector(pick(trans, m, n), incy).batched(batchCount, stridey)], incy: Stride<Index>,
        stridey: i64, batchCount: Index,
    );
    /// Computes `C = alpha op(A) op(B) + beta C` for each entry of the lists.
    #[precisions(H, S, D, C, Z)]
    #[also_64]
    fn cublas?gemmBatched(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index, alpha: Scalar<T>,
        Aarray: Batch<T>[batchCount], lda: Stride<Index>, Barray: Batch<T>[batchCount], ldb: Stride<Index>,
        beta: Scalar<T>, Carray: Batch<T>[batchCount], ldc: Stride<Index>, batchCount: Index,
    );
    /// Computes `C = alpha op(A) op(B) + beta C` for each entry of the lists, with three real products in place of
    /// four.
    #[precisions(C)]
    #[also_64]
    fn cublas?gemm3mBatched(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index, alpha: Scalar<T>,
        Aarray: Batch<T>[batchCount], lda: Stride<Index>, Barray: Batch<T>[batchCount], ldb: Stride<Index>,
        beta: Scalar<T>, Carray: Batch<T>[batchCount], ldc: Stride<Index>, batchCount: Index,
    );
    /// Computes `C = alpha op(A) op(B) + beta C` for matrices that lie at fixed distances.
    #[precisions(H, S, D, C, Z)]
    #[also_64]
    fn cublas?gemmStridedBatched(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index, alpha: Scalar<T>,
        A: Device<T>[op(transa, m, k, lda).batched(batchCount, strideA)], lda: Stride<Index>, strideA: i64,
        B: Device<T>[op(transb, k, n, ldb).batched(batchCount, strideB)], ldb: Stride<Index>, strideB: i64,
        beta: Scalar<T>, C: Device<T>[matrix(m, n, ldc).batched(batchCount, strideC)], ldc: Stride<Index>, strideC: i64,
        batchCount: Index,
    );
    /// Computes `C = alpha op(A) op(B) + beta C` for matrices that lie at fixed distances, with three real products in
    /// place of four.
    #[precisions(C)]
    #[also_64]
    fn cublas?gemm3mStridedBatched(
        handle: Scaled, transa: Op, transb: Op, m: Index, n: Index, k: Index, alpha: Scalar<T>,
        A: Device<T>[op(transa, m, k, lda).batched(batchCount, strideA)], lda: Stride<Index>, strideA: i64,
        B: Device<T>[op(transb, k, n, ldb).batched(batchCount, strideB)], ldb: Stride<Index>, strideB: i64,
        beta: Scalar<T>, C: Device<T>[matrix(m, n, ldc).batched(batchCount, strideC)], ldc: Stride<Index>, strideC: i64,
        batchCount: Index,
    );
    /// Computes `C = alpha op(A) op(B) + beta C` for groups of matrices. Each group has sizes, options and factors of
    /// its own.
    #[precisions(S, D)]
    #[also_64]
    fn cublas?gemmGroupedBatched(
        handle: Scaled, transa_array: List<Op>[group_count], transb_array: List<Op>[group_count],
        m_array: List<Index>[group_count], n_array: List<Index>[group_count], k_array: List<Index>[group_count],
        alpha_array: OnHost<List<T>>[group_count], Aarray: Batch<T>, lda_array: List<Index>[group_count],
        Barray: Batch<T>, ldb_array: List<Index>[group_count], beta_array: OnHost<List<T>>[group_count],
        Carray: Batch<T>, ldc_array: List<Index>[group_count], group_count: Index, group_size: List<Index>[group_count],
    );
    /// Solves a triangular system, as `trsm` does, for each entry of the lists.
    #[precisions(S, D, C, Z)]
    #[also_64]
    fn cublas?trsmBatched(
        handle: Scaled, side: Side, uplo: Fill, trans: Op, diag: Diagonal, m: Index, n: Index, alpha: Scalar<T>,
        A: Batch<T>[batchCount], lda: Stride<Index>, B: Batch<T>[batchCount], ldb: Stride<Index>, batchCount: Index,
    );
    /// Replaces each matrix by its LU factors. Without `P`, no rows are exchanged.
    #[precisions(S, D, C, Z)]
    fn cublas?getrfBatched(
        handle: Blas, n: i32, A: Batch<T>[batchSize], lda: Stride<i32>, P: Option<Device<i32>>[matrix(n, batchSize, n)],
        info: Device<i32>[batchSize], batchSize: i32,
    );
    /// Solves `op(A) X = B` for each pair, from the LU factors of `A`. `X` replaces `B`.
    #[precisions(S, D, C, Z)]
    fn cublas?getrsBatched(
        handle: Blas, trans: Op, n: i32, nrhs: i32, Aarray: Batch<T>[batchSize], lda: Stride<i32>,
        devIpiv: Option<Device<i32>>[matrix(n, batchSize, n)], Barray: Batch<T>[batchSize], ldb: Stride<i32>,
        info: HostInOut<i32>, batchSize: i32,
    );
    /// Inverts each matrix, from its LU factors, into `C`.
    #[precisions(S, D, C, Z)]
    fn cublas?getriBatched(
        handle: Blas, n: i32, A: Batch<T>[batchSize], lda: Stride<i32>, P: Option<Device<i32>>[matrix(n, batchSize, n)],
        C: Batch<T>[batchSize], ldc: Stride<i32>, info: Device<i32>[batchSize], batchSize: i32,
    );
    /// Inverts each matrix, whose order is at most 32.
    #[precisions(S, D, C, Z)]
    fn cublas?matinvBatched(
        handle: Blas, n: i32, A: Batch<T>[batchSize], lda: Stride<i32>, Ainv: Batch<T>[batchSize], lda_inv: Stride<i32>,
        info: Device<i32>[batchSize], batchSize: i32,
    );
    /// Replaces each matrix by its QR factors: `R`, and below it the reflections that make up `Q`.
    #[precisions(S, D, C, Z)]
    fn cublas?geqrfBatched(
        handle: Blas, m: i32, n: i32, Aarray: Batch<T>[batchSize], lda: Stride<i32>, TauArray: Batch<T>[batchSize],
        info: HostInOut<i32>, batchSize: i32,
    );
    /// Minimises the norm of `C - A X` for each pair, where `m >= n`. `X` replaces the first rows of `C`.
    #[precisions(S, D, C, Z)]
    fn cublas?gelsBatched(
        handle: Blas, trans: Op, m: i32, n: i32, nrhs: i32, Aarray: Batch<T>[batchSize], lda: Stride<i32>,
        Carray: Batch<T>[batchSize], ldc: Stride<i32>, info: HostInOut<i32>,
        devInfoArray: Option<Device<i32>>[batchSize], batchSize: i32,
    );
}
