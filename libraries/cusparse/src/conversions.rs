//! From one format to another, and sorting.

use crate::prelude::*;

functions! {
    in Cusparse, "index.html#cusparse-format-conversion-reference";

    /// Counts the elements of a dense matrix that are not zero, in each row or column and in all.
    #[precisions(S, D, C, Z)]
    fn cusparse?nnz(
        handle: ContextWithMode, dirA: BlockOrder, m: i32, n: i32, descrA: MatDescr, A: Device<T>[matrix(m, n, lda)],
        lda: Stride<i32>, nnzPerRowCol: Indices[if dirA.0 == CUSPARSE_DIRECTION_ROW { m } else { n }],
        nnzTotalDevHostPtr: ScalarOut<i32>,
    );
    /// Counts the values of a matrix in CSR that exceed a tolerance, in each row and in all.
    #[precisions(S, D, C, Z)]
    fn cusparse?nnz_compress(
        handle: ContextWithMode, m: i32, descr: MatDescr, csrSortedValA: Device<T>,
        csrSortedRowPtrA: Indices[offsets(m)], nnzPerRow: Indices[m], nnzC: ScalarOut<i32>, tol: ByValue<T>,
    );
    /// Copies the values of a matrix in CSR that exceed a tolerance, after `nnz_compress`.
    #[precisions(S, D, C, Z)]
    fn cusparse?csr2csr_compress(
        handle: Context, m: i32, n: i32, descrA: MatDescr, csrSortedValA: Device<T>[nnzA],
        csrSortedColIndA: Indices[nnzA], csrSortedRowPtrA: Indices[offsets(m)], nnzA: i32, nnzPerRow: Indices[m],
        csrSortedValC: Device<T>, csrSortedColIndC: Indices, csrSortedRowPtrC: Indices[offsets(m)], tol: ByValue<T>,
    );
    /// Turns sorted row indices into row offsets.
    fn cusparseXcoo2csr(
        handle: Context, cooRowInd: Indices[nnz], nnz: i32, m: i32, csrSortedRowPtr: Indices[offsets(m)],
        idxBase: IndexBase,
    );
    /// Turns row offsets into row indices.
    fn cusparseXcsr2coo(
        handle: Context, csrSortedRowPtr: Indices[offsets(m)], nnz: i32, m: i32, cooRowInd: Indices[nnz],
        idxBase: IndexBase,
    );
    /// Gets the size of the buffer that `cusparseCsr2cscEx2` needs.
    fn cusparseCsr2cscEx2_bufferSize(
        handle: Context, m: i32, n: i32, nnz: i32, csrVal: Values, csrRowPtr: Option<Indices>,
        csrColInd: Option<Indices>, cscVal: Values, cscColPtr: Option<Indices>, cscRowInd: Option<Indices>,
        valType: DataType, copyValues: Enum<cusparseAction>, idxBase: IndexBase, alg: Enum<cusparseCsr2CscAlg>,
        bufferSize: Out<Size>,
    );
    /// Turns CSR into CSC, which is to transpose the matrix.
    fn cusparseCsr2cscEx2(
        handle: Context, m: i32, n: i32, nnz: i32, csrVal: Values[elements(moved(copyValues, nnz)).of(valType)],
        csrRowPtr: Indices[offsets(m)], csrColInd: Indices[nnz],
        cscVal: Values[elements(moved(copyValues, nnz)).of(valType)], cscColPtr: Indices[offsets(n)],
        cscRowInd: Indices[nnz], valType: DataType, copyValues: Enum<cusparseAction>, idxBase: IndexBase,
        alg: Enum<cusparseCsr2CscAlg>, buffer: Work,
    );
    /// Finds the row offsets for `csr2bsr`, and counts the blocks.
    fn cusparseXcsr2bsrNnz(
        handle: ContextWithMode, dirA: BlockOrder, m: i32, n: i32, descrA: MatDescr,
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices, blockDim: i32, descrC: MatDescr,
        bsrSortedRowPtrC: Indices[block_offsets(m, blockDim)], nnzTotalDevHostPtr: ScalarOut<i32>,
    );
    /// Turns CSR into BSR with square blocks.
    #[precisions(S, D, C, Z)]
    fn cusparse?csr2bsr(
        handle: Context, dirA: BlockOrder, m: i32, n: i32, descrA: MatDescr, csrSortedValA: Device<T>,
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices, blockDim: i32, descrC: MatDescr,
        bsrSortedValC: Device<T>, bsrSortedRowPtrC: Indices[block_offsets(m, blockDim)], bsrSortedColIndC: Indices,
    );
    /// Turns BSR with square blocks into CSR.
    #[precisions(S, D, C, Z)]
    fn cusparse?bsr2csr(
        handle: Context, dirA: BlockOrder, mb: i32, nb: i32, descrA: MatDescr, bsrSortedValA: Device<T>,
        bsrSortedRowPtrA: Indices[offsets(mb)], bsrSortedColIndA: Indices, blockDim: i32, descrC: MatDescr,
        csrSortedValC: Device<T>, csrSortedRowPtrC: Indices[offsets(product(mb, blockDim))], csrSortedColIndC: Indices,
    );
    /// Gets the size of the buffer that `gebsr2gebsc` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?gebsr2gebsc_bufferSize(
        handle: Context, mb: i32, nb: i32, nnzb: i32, bsrSortedVal: Option<Device<T>>, bsrSortedRowPtr: Option<Indices>,
        bsrSortedColInd: Option<Indices>, rowBlockDim: i32, colBlockDim: i32, pBufferSizeInBytes: Out<i32>,
    );
    /// As `gebsr2gebsc_bufferSize`, for sizes beyond an `int`.
    #[precisions(S, D, C, Z)]
    fn cusparse?gebsr2gebsc_bufferSizeExt(
        handle: Context, mb: i32, nb: i32, nnzb: i32, bsrSortedVal: Option<Device<T>>, bsrSortedRowPtr: Option<Indices>,
        bsrSortedColInd: Option<Indices>, rowBlockDim: i32, colBlockDim: i32, pBufferSize: Out<Size>,
    );
    /// Reorders the blocks of a matrix in BSR by columns. The blocks themselves are not transposed.
    #[precisions(S, D, C, Z)]
    fn cusparse?gebsr2gebsc(
        handle: Context, mb: i32, nb: i32, nnzb: i32,
        bsrSortedVal: Device<T>[blocks(moved(copyValues, nnzb), rowBlockDim, colBlockDim)],
        bsrSortedRowPtr: Indices[offsets(mb)], bsrSortedColInd: Indices[nnzb], rowBlockDim: i32, colBlockDim: i32,
        bscVal: Device<T>[blocks(moved(copyValues, nnzb), rowBlockDim, colBlockDim)], bscRowInd: Indices[nnzb],
        bscColPtr: Indices[offsets(nb)], copyValues: Enum<cusparseAction>, idxBase: IndexBase, pBuffer: Work,
    );
    /// As `gebsr2csr`, for the indices alone.
    fn cusparseXgebsr2csr(
        handle: Context, dirA: BlockOrder, mb: i32, nb: i32, descrA: MatDescr, bsrSortedRowPtrA: Indices[offsets(mb)],
        bsrSortedColIndA: Indices, rowBlockDim: i32, colBlockDim: i32, descrC: MatDescr,
        csrSortedRowPtrC: Indices[offsets(product(mb, rowBlockDim))], csrSortedColIndC: Indices,
    );
    /// Turns BSR with rectangular blocks into CSR.
    #[precisions(S, D, C, Z)]
    fn cusparse?gebsr2csr(
        handle: Context, dirA: BlockOrder, mb: i32, nb: i32, descrA: MatDescr, bsrSortedValA: Device<T>,
        bsrSortedRowPtrA: Indices[offsets(mb)], bsrSortedColIndA: Indices, rowBlockDim: i32, colBlockDim: i32,
        descrC: MatDescr, csrSortedValC: Device<T>, csrSortedRowPtrC: Indices[offsets(product(mb, rowBlockDim))],
        csrSortedColIndC: Indices,
    );
    /// Gets the size of the buffer that `csr2gebsr` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?csr2gebsr_bufferSize(
        handle: Context, dirA: BlockOrder, m: i32, n: i32, descrA: MatDescr, csrSortedValA: Option<Device<T>>,
        csrSortedRowPtrA: Option<Indices>, csrSortedColIndA: Option<Indices>, rowBlockDim: i32, colBlockDim: i32,
        pBufferSizeInBytes: Out<i32>,
    );
    /// As `csr2gebsr_bufferSize`, for sizes beyond an `int`.
    #[precisions(S, D, C, Z)]
    fn cusparse?csr2gebsr_bufferSizeExt(
        handle: Context, dirA: BlockOrder, m: i32, n: i32, descrA: MatDescr, csrSortedValA: Option<Device<T>>,
        csrSortedRowPtrA: Option<Indices>, csrSortedColIndA: Option<Indices>, rowBlockDim: i32, colBlockDim: i32,
        pBufferSize: Out<Size>,
    );
    /// Finds the row offsets for `csr2gebsr`, and counts the blocks.
    fn cusparseXcsr2gebsrNnz(
        handle: ContextWithMode, dirA: BlockOrder, m: i32, n: i32, descrA: MatDescr,
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices, descrC: MatDescr,
        bsrSortedRowPtrC: Indices[block_offsets(m, rowBlockDim)], rowBlockDim: i32, colBlockDim: i32,
        nnzTotalDevHostPtr: ScalarOut<i32>, pBuffer: Work,
    );
    /// Turns CSR into BSR with rectangular blocks.
    #[precisions(S, D, C, Z)]
    fn cusparse?csr2gebsr(
        handle: Context, dirA: BlockOrder, m: i32, n: i32, descrA: MatDescr, csrSortedValA: Device<T>,
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices, descrC: MatDescr, bsrSortedValC: Device<T>,
        bsrSortedRowPtrC: Indices[block_offsets(m, rowBlockDim)], bsrSortedColIndC: Indices, rowBlockDim: i32,
        colBlockDim: i32, pBuffer: Work,
    );
    /// Gets the size of the buffer that `gebsr2gebsr` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?gebsr2gebsr_bufferSize(
        handle: Context, dirA: BlockOrder, mb: i32, nb: i32, nnzb: i32, descrA: MatDescr,
        bsrSortedValA: Option<Device<T>>, bsrSortedRowPtrA: Option<Indices>, bsrSortedColIndA: Option<Indices>,
        rowBlockDimA: i32, colBlockDimA: i32, rowBlockDimC: i32, colBlockDimC: i32, pBufferSizeInBytes: Out<i32>,
    );
    /// As `gebsr2gebsr_bufferSize`, for sizes beyond an `int`.
    #[precisions(S, D, C, Z)]
    fn cusparse?gebsr2gebsr_bufferSizeExt(
        handle: Context, dirA: BlockOrder, mb: i32, nb: i32, nnzb: i32, descrA: MatDescr,
        bsrSortedValA: Option<Device<T>>, bsrSortedRowPtrA: Option<Indices>, bsrSortedColIndA: Option<Indices>,
        rowBlockDimA: i32, colBlockDimA: i32, rowBlockDimC: i32, colBlockDimC: i32, pBufferSize: Out<Size>,
    );
    /// Finds the row offsets for `gebsr2gebsr`, and counts the blocks.
    fn cusparseXgebsr2gebsrNnz(
        handle: ContextWithMode, dirA: BlockOrder, mb: i32, nb: i32, nnzb: i32, descrA: MatDescr,
        bsrSortedRowPtrA: Indices[offsets(mb)], bsrSortedColIndA: Indices[nnzb], rowBlockDimA: i32, colBlockDimA: i32,
        descrC: MatDescr, bsrSortedRowPtrC: Indices[block_offsets(product(mb, rowBlockDimA), rowBlockDimC)],
        rowBlockDimC: i32, colBlockDimC: i32, nnzTotalDevHostPtr: ScalarOut<i32>, pBuffer: Work,
    );
    /// Gives a matrix in BSR blocks of another shape.
    #[precisions(S, D, C, Z)]
    fn cusparse?gebsr2gebsr(
        handle: Context, dirA: BlockOrder, mb: i32, nb: i32, nnzb: i32, descrA: MatDescr,
        bsrSortedValA: Device<T>[blocks(nnzb, rowBlockDimA, colBlockDimA)], bsrSortedRowPtrA: Indices[offsets(mb)],
        bsrSortedColIndA: Indices[nnzb], rowBlockDimA: i32, colBlockDimA: i32, descrC: MatDescr,
        bsrSortedValC: Device<T>, bsrSortedRowPtrC: Indices[block_offsets(product(mb, rowBlockDimA), rowBlockDimC)],
        bsrSortedColIndC: Indices, rowBlockDimC: i32, colBlockDimC: i32, pBuffer: Work,
    );
    /// Fills an array with 0, 1, 2 and so on, for a sort to permute.
    fn cusparseCreateIdentityPermutation(
        handle: Context,
        /// The number of elements.
        n: i32,
        /// The permutation.
        p: Indices[n],
    );
    /// Gets the size of the buffer that sorting a matrix in COO needs.
    fn cusparseXcoosort_bufferSizeExt(
        handle: Context, m: i32, n: i32, nnz: i32, cooRowsA: Option<Indices>, cooColsA: Option<Indices>,
        pBufferSizeInBytes: Out<Size>,
    );
    /// Sorts the indices of a matrix in COO by row.
    fn cusparseXcoosortByRow(
        handle: Context, m: i32, n: i32, nnz: i32, cooRowsA: Indices[nnz], cooColsA: Indices[nnz], P: Indices[nnz],
        pBuffer: Work,
    );
    /// Sorts the indices of a matrix in COO by column.
    fn cusparseXcoosortByColumn(
        handle: Context, m: i32, n: i32, nnz: i32, cooRowsA: Indices[nnz], cooColsA: Indices[nnz], P: Indices[nnz],
        pBuffer: Work,
    );
    /// Gets the size of the buffer that `cusparseXcsrsort` needs.
    fn cusparseXcsrsort_bufferSizeExt(
        handle: Context, m: i32, n: i32, nnz: i32, csrRowPtrA: Option<Indices>, csrColIndA: Option<Indices>,
        pBufferSizeInBytes: Out<Size>,
    );
    /// Sorts the column indices within each row of a matrix in CSR.
    fn cusparseXcsrsort(
        handle: Context, m: i32, n: i32, nnz: i32, descrA: MatDescr, csrRowPtrA: Indices[offsets(m)],
        csrColIndA: Indices[nnz], P: Indices[nnz], pBuffer: Work,
    );
    /// Gets the size of the buffer that `cusparseXcscsort` needs.
    fn cusparseXcscsort_bufferSizeExt(
        handle: Context, m: i32, n: i32, nnz: i32, cscColPtrA: Option<Indices>, cscRowIndA: Option<Indices>,
        pBufferSizeInBytes: Out<Size>,
    );
    /// Sorts the row indices within each column of a matrix in CSC.
    fn cusparseXcscsort(
        handle: Context, m: i32, n: i32, nnz: i32, descrA: MatDescr, cscColPtrA: Indices[offsets(n)],
        cscRowIndA: Indices[nnz], P: Indices[nnz], pBuffer: Work,
    );
    /// Gets the size of the buffer that `csru2csr` needs.
    #[precisions(S, D, C, Z)]
    fn cusparse?csru2csr_bufferSizeExt(
        handle: Context, m: i32, n: i32, nnz: i32, csrVal: Option<Device<T>>, csrRowPtr: Option<Indices>,
        csrColInd: Option<Indices>, info: Handle<csru2csrInfo>, pBufferSizeInBytes: Out<Size>,
    );
    /// Sorts each row of a matrix in CSR, with its values, and records how.
    #[precisions(S, D, C, Z)]
    fn cusparse?csru2csr(
        handle: Context, m: i32, n: i32, nnz: i32, descrA: MatDescr, csrVal: Device<T>[nnz],
        csrRowPtr: Indices[offsets(m)], csrColInd: Indices[nnz], info: Handle<csru2csrInfo>, pBuffer: Work,
    );
    /// Undoes `csru2csr`.
    #[precisions(S, D, C, Z)]
    fn cusparse?csr2csru(
        handle: Context, m: i32, n: i32, nnz: i32, descrA: MatDescr, csrVal: Device<T>[nnz],
        csrRowPtr: Indices[offsets(m)], csrColInd: Indices[nnz], info: Handle<csru2csrInfo>, pBuffer: Work,
    );
}
