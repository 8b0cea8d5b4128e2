//! The older products, sums and triangular solvers, which take a matrix as separate arrays.

use crate::prelude::*;

functions! {
    in Cusparse, "index.html#cusparse-level-2-function-reference";

    /// Computes y = alpha × op(A) × x + beta × y, for a dense A and a sparse x.
    #[precisions(S, D, C, Z)]
    fn cusparse?gemvi(
        handle: ContextWithMode, transA: Operation, m: i32, n: i32, alpha: Scalar<T>, A: Device<T>[matrix(m, n, lda)],
        lda: Stride<i32>, nnz: i32, xVal: Device<T>[nnz], xInd: Indices[nnz], beta: Scalar<T>,
        y: Device<T>[if transposes(transA) { n } else { m }], idxBase: IndexBase, pBuffer: Work,
    );
    /// Gets the size of the buffer that `gemvi` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?gemvi_bufferSize(handle: Context, transA: Operation, m: i32, n: i32, nnz: i32, pBufferSize: Out<i32>);
    /// Computes y = alpha × A × x + beta × y, for A in BSR.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrmv(
        handle: ContextWithMode, dirA: BlockOrder, transA: Operation, mb: i32, nb: i32, nnzb: i32, alpha: Scalar<T>,
        descrA: MatDescr, bsrSortedValA: Device<T>[blocks(nnzb, blockDim, blockDim)],
        bsrSortedRowPtrA: Indices[offsets(mb)], bsrSortedColIndA: Indices[nnzb], blockDim: i32,
        x: Device<T>[product(nb, blockDim)], beta: Scalar<T>, y: Device<T>[product(mb, blockDim)],
    );
    /// As `bsrmv`, for the rows of blocks that a mask lists. Each row has a start and an end of its own.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrxmv(
        handle: ContextWithMode, dirA: BlockOrder, transA: Operation, sizeOfMask: i32, mb: i32, nb: i32, nnzb: i32,
        alpha: Scalar<T>, descrA: MatDescr, bsrSortedValA: Device<T>[blocks(nnzb, blockDim, blockDim)],
        bsrSortedMaskPtrA: Indices[sizeOfMask], bsrSortedRowPtrA: Indices[mb], bsrSortedEndPtrA: Indices[mb],
        bsrSortedColIndA: Indices[nnzb], blockDim: i32, x: Device<T>[product(nb, blockDim)], beta: Scalar<T>,
        y: Device<T>[product(mb, blockDim)],
    );
    /// Waits for `bsrsv2`, and tells whether it has met a singular diagonal block.
    fn cusparseXbsrsv2_zeroPivot(handle: ContextWithMode, info: Handle<bsrsv2Info>, position: ScalarInOut<i32>);
    /// Gets the size of the buffer that `bsrsv2_analysis` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrsv2_bufferSize(
        handle: Context, dirA: BlockOrder, transA: Operation, mb: i32, nnzb: i32, descrA: MatDescr,
        bsrSortedValA: Option<Device<T>>, bsrSortedRowPtrA: Option<Indices>, bsrSortedColIndA: Option<Indices>,
        blockDim: i32, info: Handle<bsrsv2Info>, pBufferSizeInBytes: Out<i32>,
    );
    /// As `bsrsv2_bufferSize`, for sizes beyond an `int`.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrsv2_bufferSizeExt(
        handle: Context, dirA: BlockOrder, transA: Operation, mb: i32, nnzb: i32, descrA: MatDescr,
        bsrSortedValA: Option<Device<T>>, bsrSortedRowPtrA: Option<Indices>, bsrSortedColIndA: Option<Indices>,
        blockSize: i32, info: Handle<bsrsv2Info>, pBufferSize: Out<Size>,
    );
    /// Studies the pattern of a triangular matrix in BSR, for `bsrsv2_solve`.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrsv2_analysis(
        handle: Context, dirA: BlockOrder, transA: Operation, mb: i32, nnzb: i32, descrA: MatDescr,
        bsrSortedValA: Device<T>[blocks(nnzb, blockDim, blockDim)], bsrSortedRowPtrA: Indices[offsets(mb)],
        bsrSortedColIndA: Indices[nnzb], blockDim: i32, info: Handle<bsrsv2Info>, policy: Policy, pBuffer: Work,
    );
    /// Solves op(A) × x = alpha × f, for a triangular A in BSR.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrsv2_solve(
        handle: ContextWithMode, dirA: BlockOrder, transA: Operation, mb: i32, nnzb: i32, alpha: Scalar<T>,
        descrA: MatDescr, bsrSortedValA: Device<T>[blocks(nnzb, blockDim, blockDim)],
        bsrSortedRowPtrA: Indices[offsets(mb)], bsrSortedColIndA: Indices[nnzb], blockDim: i32,
        info: Handle<bsrsv2Info>, f: Device<T>[product(mb, blockDim)], x: Device<T>[product(mb, blockDim)],
        policy: Policy, pBuffer: Work,
    );
}

functions! {
    in Cusparse, "index.html#cusparse-level-3-function-reference";

    /// Computes C = alpha × A × op(B) + beta × C, for A in BSR.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrmm(
        handle: ContextWithMode, dirA: BlockOrder, transA: Operation, transB: Operation, mb: i32, n: i32, kb: i32,
        nnzb: i32, alpha: Scalar<T>, descrA: MatDescr, bsrSortedValA: Device<T>[blocks(nnzb, blockSize, blockSize)],
        bsrSortedRowPtrA: Indices[offsets(mb)], bsrSortedColIndA: Indices[nnzb], blockSize: i32,
        B: Device<T>[matrix(product(kb, blockSize), n, ldb).transposed_if(transposes(transB))], ldb: Stride<i32>,
        beta: Scalar<T>, C: Device<T>[matrix(product(mb, blockSize), n, ldc)], ldc: Stride<i32>,
    );
    /// Waits for `bsrsm2`, and tells whether it has met a singular diagonal block.
    fn cusparseXbsrsm2_zeroPivot(handle: ContextWithMode, info: Handle<bsrsm2Info>, position: ScalarInOut<i32>);
    /// Gets the size of the buffer that `bsrsm2_analysis` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrsm2_bufferSize(
        handle: Context, dirA: BlockOrder, transA: Operation, transXY: Operation, mb: i32, n: i32, nnzb: i32,
        descrA: MatDescr, bsrSortedVal: Option<Device<T>>, bsrSortedRowPtr: Option<Indices>,
        bsrSortedColInd: Option<Indices>, blockSize: i32, info: Handle<bsrsm2Info>, pBufferSizeInBytes: Out<i32>,
    );
    /// As `bsrsm2_bufferSize`, for sizes beyond an `int`.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrsm2_bufferSizeExt(
        handle: Context, dirA: BlockOrder, transA: Operation, transB: Operation, mb: i32, n: i32, nnzb: i32,
        descrA: MatDescr, bsrSortedVal: Option<Device<T>>, bsrSortedRowPtr: Option<Indices>,
        bsrSortedColInd: Option<Indices>, blockSize: i32, info: Handle<bsrsm2Info>, pBufferSize: Out<Size>,
    );
    /// Studies the pattern of a triangular matrix in BSR, for `bsrsm2_solve`.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrsm2_analysis(
        handle: Context, dirA: BlockOrder, transA: Operation, transXY: Operation, mb: i32, n: i32, nnzb: i32,
        descrA: MatDescr, bsrSortedVal: Device<T>[blocks(nnzb, blockSize, blockSize)],
        bsrSortedRowPtr: Indices[offsets(mb)], bsrSortedColInd: Indices[nnzb], blockSize: i32, info: Handle<bsrsm2Info>,
        policy: Policy, pBuffer: Work,
    );
    /// Solves op(A) × op(X) = alpha × op(B), for a triangular A in BSR.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsrsm2_solve(
        handle: ContextWithMode, dirA: BlockOrder, transA: Operation, transXY: Operation, mb: i32, n: i32, nnzb: i32,
        alpha: Scalar<T>, descrA: MatDescr, bsrSortedVal: Device<T>[blocks(nnzb, blockSize, blockSize)],
        bsrSortedRowPtr: Indices[offsets(mb)], bsrSortedColInd: Indices[nnzb], blockSize: i32, info: Handle<bsrsm2Info>,
        B: Device<T>[matrix(product(mb, blockSize), n, ldb).transposed_if(transposes(transXY))], ldb: Stride<i32>,
        X: Device<T>[matrix(product(mb, blockSize), n, ldx).transposed_if(transposes(transXY))], ldx: Stride<i32>,
        policy: Policy, pBuffer: Work,
    );
}

functions! {
    in Cusparse, "index.html#cusparse-extra-function-reference";

    /// Gets the size of the buffer that `csrgeam2` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?csrgeam2_bufferSizeExt(
        handle: ContextWithMode, m: i32, n: i32, alpha: Scalar<T>, descrA: MatDescr, nnzA: i32,
        csrSortedValA: Option<Device<T>>, csrSortedRowPtrA: Option<Indices>, csrSortedColIndA: Option<Indices>,
        beta: Scalar<T>, descrB: MatDescr, nnzB: i32, csrSortedValB: Option<Device<T>>,
        csrSortedRowPtrB: Option<Indices>, csrSortedColIndB: Option<Indices>, descrC: MatDescr,
        csrSortedValC: Option<Device<T>>, csrSortedRowPtrC: Option<Indices>, csrSortedColIndC: Option<Indices>,
        pBufferSizeInBytes: Out<Size>,
    );
    /// Finds the row offsets of the sum of two matrices in CSR, and counts its values.
    fn cusparseXcsrgeam2Nnz(
        handle: ContextWithMode, m: i32, n: i32, descrA: MatDescr, nnzA: i32, csrSortedRowPtrA: Indices[offsets(m)],
        csrSortedColIndA: Indices[nnzA], descrB: MatDescr, nnzB: i32, csrSortedRowPtrB: Indices[offsets(m)],
        csrSortedColIndB: Indices[nnzB], descrC: MatDescr, csrSortedRowPtrC: Indices[offsets(m)],
        nnzTotalDevHostPtr: ScalarOut<i32>, workspace: Work,
    );
    /// Computes C = alpha × A + beta × B in CSR, after `cusparseXcsrgeam2Nnz`.
    #[precisions(S, D, C, Z)]
    fn cusparse?csrgeam2(
        handle: ContextWithMode, m: i32, n: i32, alpha: Scalar<T>, descrA: MatDescr, nnzA: i32,
        csrSortedValA: Device<T>[nnzA], csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices[nnzA],
        beta: Scalar<T>, descrB: MatDescr, nnzB: i32, csrSortedValB: Device<T>[nnzB],
        csrSortedRowPtrB: Indices[offsets(m)], csrSortedColIndB: Indices[nnzB], descrC: MatDescr,
        csrSortedValC: Device<T>, csrSortedRowPtrC: Indices[offsets(m)], csrSortedColIndC: Indices, pBuffer: Work,
    );
}
