//! Incomplete factorizations, banded solvers and colouring.

use crate::prelude::*;

functions! {
    in Cusparse, "index.html#incomplete-lu-factorization-level-0-deprecated";

    /// Has `csrilu02` replace each pivot that is no larger than a tolerance.
    #[precisions(S, D, C, Z)]
    fn cusparse?csrilu02_numericBoost(
        handle: ContextWithMode, info: Handle<csrilu02Info>, enable_boost: i32, tol: Boost<D, 0>[info.key()],
        boost_val: Boost<T, 1>[info.key()],
    );
    /// Waits for `csrilu02`, and tells whether it has met a pivot that is missing or zero.
    fn cusparseXcsrilu02_zeroPivot(handle: ContextWithMode, info: Handle<csrilu02Info>, position: ScalarInOut<i32>);
    /// Gets the size of the buffer that `csrilu02` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?csrilu02_bufferSize(
        handle: Context, m: i32, nnz: i32, descrA: MatDescr, csrSortedValA: Option<Device<T>>,
        csrSortedRowPtrA: Option<Indices>, csrSortedColIndA: Option<Indices>, info: Handle<csrilu02Info>,
        pBufferSizeInBytes: Out<i32>,
    );
    /// As `csrilu02_bufferSize`, for sizes beyond an `int`.
    #[precisions(S, D, C, Z)]
    fn cusparse?csrilu02_bufferSizeExt(
        handle: Context, m: i32, nnz: i32, descrA: MatDescr, csrSortedVal: Option<Device<T>>,
        csrSortedRowPtr: Option<Indices>, csrSortedColInd: Option<Indices>, info: Handle<csrilu02Info>,
        pBufferSize: Out<Size>,
    );
    /// Studies the pattern of a matrix, for `csrilu02`.
    #[precisions(S, D, C, Z)]
    fn cusparse?csrilu02_analysis(
        handle: Context, m: i32, nnz: i32, descrA: MatDescr, csrSortedValA: Device<T>[nnz],
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices[nnz], info: Handle<csrilu02Info>,
        policy: Policy, pBuffer: Work,
    );
    /// Replaces a matrix in CSR with its incomplete LU factors, which have the same pattern.
    #[precisions(S, D, C, Z)]
    fn cusparse?csrilu02(
        handle: Context, m: i32, nnz: i32, descrA: MatDescr, csrSortedValA_valM: Device<T>[nnz],
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices[nnz], info: Handle<csrilu02Info>,
        policy: Policy, pBuffer: Work,
    );
    /// Has `bsrilu02` replace each pivot that is no larger than a tolerance.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrilu02_numericBoost(
        handle: ContextWithMode, info: Handle<bsrilu02Info>, enable_boost: i32, tol: Boost<D, 0>[info.key()],
        boost_val: Boost<T, 1>[info.key()],
    );
    /// Waits for `bsrilu02`, and tells whether it has met a singular diagonal block.
    fn cusparseXbsrilu02_zeroPivot(handle: ContextWithMode, info: Handle<bsrilu02Info>, position: ScalarInOut<i32>);
    /// Gets the size of the buffer that `bsrilu02` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrilu02_bufferSize(
        handle: Context, dirA: BlockOrder, mb: i32, nnzb: i32, descrA: MatDescr, bsrSortedVal: Option<Device<T>>,
        bsrSortedRowPtr: Option<Indices>, bsrSortedColInd: Option<Indices>, blockDim: i32, info: Handle<bsrilu02Info>,
        pBufferSizeInBytes: Out<i32>,
    );
    /// As `bsrilu02_bufferSize`, for sizes beyond an `int`.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrilu02_bufferSizeExt(
        handle: Context, dirA: BlockOrder, mb: i32, nnzb: i32, descrA: MatDescr, bsrSortedVal: Option<Device<T>>,
        bsrSortedRowPtr: Option<Indices>, bsrSortedColInd: Option<Indices>, blockSize: i32, info: Handle<bsrilu02Info>,
        pBufferSize: Out<Size>,
    );
    /// Studies the pattern of a matrix, for `bsrilu02`.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrilu02_analysis(
        handle: Context, dirA: BlockOrder, mb: i32, nnzb: i32, descrA: MatDescr,
        bsrSortedVal: Device<T>[blocks(nnzb, blockDim, blockDim)], bsrSortedRowPtr: Indices[offsets(mb)],
        bsrSortedColInd: Indices[nnzb], blockDim: i32, info: Handle<bsrilu02Info>, policy: Policy, pBuffer: Work,
    );
    /// Replaces a matrix in BSR with its incomplete LU factors, which have the same pattern.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrilu02(
        handle: Context, dirA: BlockOrder, mb: i32, nnzb: i32, descrA: MatDescr,
        bsrSortedVal: Device<T>[blocks(nnzb, blockDim, blockDim)], bsrSortedRowPtr: Indices[offsets(mb)],
        bsrSortedColInd: Indices[nnzb], blockDim: i32, info: Handle<bsrilu02Info>, policy: Policy, pBuffer: Work,
    );
}

functions! {
    in Cusparse, "index.html#incomplete-cholesky-factorization-level-0-deprecated";

    /// Waits for `csric02`, and tells whether it has met a pivot that is missing or zero.
    fn cusparseXcsric02_zeroPivot(handle: ContextWithMode, info: Handle<csric02Info>, position: ScalarInOut<i32>);
    /// Gets the size of the buffer that `csric02` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?csric02_bufferSize(
        handle: Context, m: i32, nnz: i32, descrA: MatDescr, csrSortedValA: Option<Device<T>>,
        csrSortedRowPtrA: Option<Indices>, csrSortedColIndA: Option<Indices>, info: Handle<csric02Info>,
        pBufferSizeInBytes: Out<i32>,
    );
    /// As `csric02_bufferSize`, for sizes beyond an `int`.
    #[precisions(S, D, C, Z)]
    fn cusparse?csric02_bufferSizeExt(
        handle: Context, m: i32, nnz: i32, descrA: MatDescr, csrSortedVal: Option<Device<T>>,
        csrSortedRowPtr: Option<Indices>, csrSortedColInd: Option<Indices>, info: Handle<csric02Info>,
        pBufferSize: Out<Size>,
    );
    /// Studies the pattern of a matrix, for `csric02`.
    #[precisions(S, D, C, Z)]
    fn cusparse?csric02_analysis(
        handle: Context, m: i32, nnz: i32, descrA: MatDescr, csrSortedValA: Device<T>[nnz],
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices[nnz], info: Handle<csric02Info>,
        policy: Policy, pBuffer: Work,
    );
    /// Replaces the lower triangle of a matrix in CSR with its incomplete Cholesky factor.
    #[precisions(S, D, C, Z)]
    fn cusparse?csric02(
        handle: Context, m: i32, nnz: i32, descrA: MatDescr, csrSortedValA_valM: Device<T>[nnz],
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices[nnz], info: Handle<csric02Info>,
        policy: Policy, pBuffer: Work,
    );
    /// Waits for `bsric02`, and tells whether it has met a diagonal block that is not positive definite.
    fn cusparseXbsric02_zeroPivot(handle: ContextWithMode, info: Handle<bsric02Info>, position: ScalarInOut<i32>);
    /// Gets the size of the buffer that `bsric02` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsric02_bufferSize(
        handle: Context, dirA: BlockOrder, mb: i32, nnzb: i32, descrA: MatDescr, bsrSortedVal: Option<Device<T>>,
        bsrSortedRowPtr: Option<Indices>, bsrSortedColInd: Option<Indices>, blockDim: i32, info: Handle<bsric02Info>,
        pBufferSizeInBytes: Out<i32>,
    );
    /// As `bsric02_bufferSize`, for sizes beyond an `int`.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsric02_bufferSizeExt(
        handle: Context, dirA: BlockOrder, mb: i32, nnzb: i32, descrA: MatDescr, bsrSortedVal: Option<Device<T>>,
        bsrSortedRowPtr: Option<Indices>, bsrSortedColInd: Option<Indices>, blockSize: i32, info: Handle<bsric02Info>,
        pBufferSize: Out<Size>,
    );
    /// Studies the pattern of a matrix, for `bsric02`.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsric02_analysis(
        handle: Context, dirA: BlockOrder, mb: i32, nnzb: i32, descrA: MatDescr,
        bsrSortedVal: Device<T>[blocks(nnzb, blockDim, blockDim)], bsrSortedRowPtr: Indices[offsets(mb)],
        bsrSortedColInd: Indices[nnzb], blockDim: i32, info: Handle<bsric02Info>, policy: Policy, pInputBuffer: Work,
    );
    /// Replaces the lower triangle of a matrix in BSR with its incomplete Cholesky factor.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsric02(
        handle: Context, dirA: BlockOrder, mb: i32, nnzb: i32, descrA: MatDescr,
        bsrSortedVal: Device<T>[blocks(nnzb, blockDim, blockDim)], bsrSortedRowPtr: Indices[offsets(mb)],
        bsrSortedColInd: Indices[nnzb], blockDim: i32, info: Handle<bsric02Info>, policy: Policy, pBuffer: Work,
    );
}

functions! {
    in Cusparse, "index.html#tridiagonal-solve";

    /// Gets the size of the buffer that `gtsv2` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?gtsv2_bufferSizeExt(
        handle: Context, m: i32, n: i32, dl: Option<Device<T>>, d: Option<Device<T>>, du: Option<Device<T>>,
        B: Option<Device<T>>, ldb: i32, bufferSizeInBytes: Out<Size>,
    );
    /// Solves a tridiagonal system with pivoting. The solutions replace the right-hand sides.
    #[precisions(S, D, C, Z)]
    fn cusparse?gtsv2(
        handle: Context, m: i32, n: i32, dl: Device<T>[m], d: Device<T>[m], du: Device<T>[m],
        B: Device<T>[matrix(m, n, ldb)], ldb: Stride<i32>, pBuffer: Work,
    );
    /// Gets the size of the buffer that `gtsv2_nopivot` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?gtsv2_nopivot_bufferSizeExt(
        handle: Context, m: i32, n: i32, dl: Option<Device<T>>, d: Option<Device<T>>, du: Option<Device<T>>,
        B: Option<Device<T>>, ldb: i32, bufferSizeInBytes: Out<Size>,
    );
    /// As `gtsv2`, without pivoting.
    #[precisions(S, D, C, Z)]
    fn cusparse?gtsv2_nopivot(
        handle: Context, m: i32, n: i32, dl: Device<T>[m], d: Device<T>[m], du: Device<T>[m],
        B: Device<T>[matrix(m, n, ldb)], ldb: Stride<i32>, pBuffer: Work,
    );
    /// Gets the size of the buffer that `gtsv2StridedBatch` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?gtsv2StridedBatch_bufferSizeExt(
        handle: Context, m: i32, dl: Option<Device<T>>, d: Option<Device<T>>, du: Option<Device<T>>,
        x: Option<Device<T>>, batchCount: i32, batchStride: i32, bufferSizeInBytes: Out<Size>,
    );
    /// Solves many tridiagonal systems that lie one after another, without pivoting.
    #[precisions(S, D, C, Z)]
    fn cusparse?gtsv2StridedBatch(
        handle: Context, m: i32, dl: Device<T>[elements(m).batched(batchCount, batchStride.into())],
        d: Device<T>[elements(m).batched(batchCount, batchStride.into())],
        du: Device<T>[elements(m).batched(batchCount, batchStride.into())],
        x: Device<T>[elements(m).batched(batchCount, batchStride.into())], batchCount: i32, batchStride: i32,
        pBuffer: Work,
    );
    /// Gets the size of the buffer that `gtsvInterleavedBatch` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?gtsvInterleavedBatch_bufferSizeExt(
        handle: Context, algo: i32, m: i32, dl: Option<Device<T>>, d: Option<Device<T>>, du: Option<Device<T>>,
        x: Option<Device<T>>, batchCount: i32, pBufferSizeInBytes: Out<Size>,
    );
    /// Solves many tridiagonal systems whose elements alternate. It overwrites the diagonals too.
    #[precisions(S, D, C, Z)]
    fn cusparse?gtsvInterleavedBatch(
        handle: Context, algo: i32, m: i32, dl: Device<T>[product(m, batchCount)], d: Device<T>[product(m, batchCount)],
        du: Device<T>[product(m, batchCount)], x: Device<T>[product(m, batchCount)], batchCount: i32, pBuffer: Work,
    );
    /// Gets the size of the buffer that `gpsvInterleavedBatch` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?gpsvInterleavedBatch_bufferSizeExt(
        handle: Context, algo: i32, m: i32, ds: Option<Device<T>>, dl: Option<Device<T>>, d: Option<Device<T>>,
        du: Option<Device<T>>, dw: Option<Device<T>>, x: Option<Device<T>>, batchCount: i32,
        pBufferSizeInBytes: Out<Size>,
    );
    /// Solves many pentadiagonal systems whose elements alternate. It overwrites the diagonals too.
    #[precisions(S, D, C, Z)]
    fn cusparse?gpsvInterleavedBatch(
        handle: Context, algo: i32, m: i32, ds: Device<T>[product(m, batchCount)],
        dl: Device<T>[product(m, batchCount)], d: Device<T>[product(m, batchCount)],
        du: Device<T>[product(m, batchCount)], dw: Device<T>[product(m, batchCount)],
        x: Device<T>[product(m, batchCount)], batchCount: i32, pBuffer: Work,
    );
}

functions! {
    in Cusparse, "index.html#cusparse-reorderings-reference";

    /// Colours the rows of a matrix in CSR so that neighbours differ, and orders them by colour.
    #[precisions(S, D, C, Z)]
    fn cusparse?csrcolor(
        handle: Context, m: i32, nnz: i32, descrA: MatDescr, csrSortedValA: Device<T>[nnz],
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices[nnz], fractionToColor: Host<Real<T>>,
        ncolors: HostOut<i32>, coloring: Indices[m], reordering: Option<Indices>[m], info: Handle<cusparseColorInfo>,
    );
}
