//! Dropping the small values of a matrix.

use crate::prelude::*;

functions! {
    in Cusparse, "index.html#cusparse-format-conversion-reference";

    /// Gets the size of the buffer that `pruneDense2csr` needs.
    #[precisions(H, S, D)]
    fn cusparse?pruneDense2csr_bufferSizeExt(
        handle: ContextWithMode, m: i32, n: i32, A: Option<Device<T>>, lda: i32, threshold: Scalar<T>, descrC: MatDescr,
        csrSortedValC: Option<Device<T>>, csrSortedRowPtrC: Option<Indices>, csrSortedColIndC: Option<Indices>,
        pBufferSizeInBytes: Out<Size>,
    );
    /// Finds the row offsets for `pruneDense2csr`, and counts the values.
    #[precisions(H, S, D)]
    fn cusparse?pruneDense2csrNnz(
        handle: ContextWithMode, m: i32, n: i32, A: Device<T>[matrix(m, n, lda)], lda: Stride<i32>,
        threshold: Scalar<T>, descrC: MatDescr, csrRowPtrC: Indices[offsets(m)], nnzTotalDevHostPtr: ScalarOut<i32>,
        pBuffer: Work,
    );
    /// Copies the elements of a dense matrix whose magnitude exceeds a threshold into CSR.
    #[precisions(H, S, D)]
    fn cusparse?pruneDense2csr(
        handle: ContextWithMode, m: i32, n: i32, A: Device<T>[matrix(m, n, lda)], lda: Stride<i32>,
        threshold: Scalar<T>, descrC: MatDescr, csrSortedValC: Device<T>, csrSortedRowPtrC: Indices[offsets(m)],
        csrSortedColIndC: Indices, pBuffer: Work,
    );
    /// Gets the size of the buffer that `pruneCsr2csr` needs.
    #[precisions(H, S, D)]
    fn cusparse?pruneCsr2csr_bufferSizeExt(
        handle: ContextWithMode, m: i32, n: i32, nnzA: i32, descrA: MatDescr, csrSortedValA: Option<Device<T>>,
        csrSortedRowPtrA: Option<Indices>, csrSortedColIndA: Option<Indices>, threshold: Scalar<T>, descrC: MatDescr,
        csrSortedValC: Option<Device<T>>, csrSortedRowPtrC: Option<Indices>, csrSortedColIndC: Option<Indices>,
        pBufferSizeInBytes: Out<Size>,
    );
    /// Finds the row offsets for `pruneCsr2csr`, and counts the values.
    #[precisions(H, S, D)]
    fn cusparse?pruneCsr2csrNnz(
        handle: ContextWithMode, m: i32, n: i32, nnzA: i32, descrA: MatDescr, csrSortedValA: Device<T>[nnzA],
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices[nnzA], threshold: Scalar<T>, descrC: MatDescr,
        csrSortedRowPtrC: Indices[offsets(m)], nnzTotalDevHostPtr: ScalarOut<i32>, pBuffer: Work,
    );
    /// Copies the values of a matrix in CSR whose magnitude exceeds a threshold.
    #[precisions(H, S, D)]
    fn cusparse?pruneCsr2csr(
        handle: ContextWithMode, m: i32, n: i32, nnzA: i32, descrA: MatDescr, csrSortedValA: Device<T>[nnzA],
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices[nnzA], threshold: Scalar<T>, descrC: MatDescr,
        csrSortedValC: Device<T>, csrSortedRowPtrC: Indices[offsets(m)], csrSortedColIndC: Indices, pBuffer: Work,
    );
    /// Gets the size of the buffer that `pruneDense2csrByPercentage` needs.
    #[precisions(H, S, D)]
    fn cusparse?pruneDense2csrByPercentage_bufferSizeExt(
        handle: Context, m: i32, n: i32, A: Option<Device<T>>, lda: i32, percentage: f32, descrC: MatDescr,
        csrSortedValC: Option<Device<T>>, csrSortedRowPtrC: Option<Indices>, csrSortedColIndC: Option<Indices>,
        info: Handle<pruneInfo>, pBufferSizeInBytes: Out<Size>,
    );
    /// Finds the row offsets for `pruneDense2csrByPercentage`, and counts the values.
    #[precisions(H, S, D)]
    fn cusparse?pruneDense2csrNnzByPercentage(
        handle: ContextWithMode, m: i32, n: i32, A: Device<T>[matrix(m, n, lda)], lda: Stride<i32>, percentage: f32,
        descrC: MatDescr, csrRowPtrC: Indices[offsets(m)], nnzTotalDevHostPtr: ScalarOut<i32>, info: Handle<pruneInfo>,
        pBuffer: Work,
    );
    /// Copies a dense matrix into CSR, without a given share of its smallest elements.
    #[precisions(H, S, D)]
    fn cusparse?pruneDense2csrByPercentage(
        handle: Context, m: i32, n: i32, A: Device<T>[matrix(m, n, lda)], lda: Stride<i32>, percentage: f32,
        descrC: MatDescr, csrSortedValC: Device<T>, csrSortedRowPtrC: Indices[offsets(m)], csrSortedColIndC: Indices,
        info: Handle<pruneInfo>, pBuffer: Work,
    );
    /// Gets the size of the buffer that `pruneCsr2csrByPercentage` needs.
    #[precisions(H, S, D)]
    fn cusparse?pruneCsr2csrByPercentage_bufferSizeExt(
        handle: Context, m: i32, n: i32, nnzA: i32, descrA: MatDescr, csrSortedValA: Option<Device<T>>,
        csrSortedRowPtrA: Option<Indices>, csrSortedColIndA: Option<Indices>, percentage: f32, descrC: MatDescr,
        csrSortedValC: Option<Device<T>>, csrSortedRowPtrC: Option<Indices>, csrSortedColIndC: Option<Indices>,
        info: Handle<pruneInfo>, pBufferSizeInBytes: Out<Size>,
    );
    /// Finds the row offsets for `pruneCsr2csrByPercentage`, and counts the values.
    #[precisions(H, S, D)]
    fn cusparse?pruneCsr2csrNnzByPercentage(
        handle: ContextWithMode, m: i32, n: i32, nnzA: i32, descrA: MatDescr, csrSortedValA: Device<T>[nnzA],
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices[nnzA], percentage: f32, descrC: MatDescr,
        csrSortedRowPtrC: Indices[offsets(m)], nnzTotalDevHostPtr: ScalarOut<i32>, info: Handle<pruneInfo>,
        pBuffer: Work,
    );
    /// Copies a matrix in CSR, without a given share of its smallest values.
    #[precisions(H, S, D)]
    fn cusparse?pruneCsr2csrByPercentage(
        handle: Context, m: i32, n: i32, nnzA: i32, descrA: MatDescr, csrSortedValA: Device<T>[nnzA],
        csrSortedRowPtrA: Indices[offsets(m)], csrSortedColIndA: Indices[nnzA], percentage: f32, descrC: MatDescr,
        csrSortedValC: Device<T>, csrSortedRowPtrC: Indices[offsets(m)], csrSortedColIndC: Indices,
        info: Handle<pruneInfo>, pBuffer: Work,
    );
}
