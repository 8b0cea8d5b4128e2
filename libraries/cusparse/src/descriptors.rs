//! The vectors and matrices of the generic API. Each descriptor keeps the addresses of its arrays.

use crate::prelude::*;

functions! {
    in Cusparse, "index.html#sparse-vector-apis";

    /// Describes a sparse vector.
    fn cusparseCreateSpVec(
        spVecDescr: New<cusparseSpVecDescr>, size: i64, nnz: i64, indices: Values[indices_of(nnz, idxType)],
        values: Values[elements(nnz).of(valueType)], idxType: IndexType, idxBase: IndexBase, valueType: DataType,
    );
    /// As `cusparseCreateSpVec`, for an operand that is only read.
    fn cusparseCreateConstSpVec(
        spVecDescr: New<cusparseConstSpVecDescr>, size: i64, nnz: i64, indices: Values[indices_of(nnz, idxType)],
        values: Values[elements(nnz).of(valueType)], idxType: IndexType, idxBase: IndexBase, valueType: DataType,
    );
    /// Destroys the descriptor of a sparse vector, and leaves its arrays alone.
    fn cusparseDestroySpVec(spVecDescr: Destroyed<cusparseConstSpVecDescr>);
    /// Gets all that describes a sparse vector.
    fn cusparseSpVecGet(
        spVecDescr: SpVec, size: Out<i64>, nnz: Out<i64>, indices: Out<Pointer>, values: Out<Pointer>,
        idxType: Out<IndexType>, idxBase: Out<IndexBase>, valueType: Out<DataType>,
    );
    /// As `cusparseSpVecGet`, for an operand that is only read.
    fn cusparseConstSpVecGet(
        spVecDescr: ConstSpVec, size: Out<i64>, nnz: Out<i64>, indices: Out<Pointer>, values: Out<Pointer>,
        idxType: Out<IndexType>, idxBase: Out<IndexBase>, valueType: Out<DataType>,
    );
    /// Gets whether the indices of a sparse vector start at zero or at one.
    fn cusparseSpVecGetIndexBase(spVecDescr: ConstSpVec, idxBase: Out<IndexBase>);
    /// Gets the address of a sparse vector's values.
    fn cusparseSpVecGetValues(spVecDescr: SpVec, values: Out<Pointer>);
    /// As `cusparseSpVecGetValues`, for an operand that is only read.
    fn cusparseConstSpVecGetValues(spVecDescr: ConstSpVec, values: Out<Pointer>);
    /// Gives a sparse vector other values.
    fn cusparseSpVecSetValues(spVecDescr: SpVec, values: Values[described::sparse_vector(spVecDescr.0)]);
}

functions! {
    in Cusparse, "index.html#dense-vector-apis";

    /// Describes a dense vector.
    fn cusparseCreateDnVec(
        dnVecDescr: New<cusparseDnVecDescr>, size: i64, values: Values[elements(size).of(valueType)],
        valueType: DataType,
    );
    /// As `cusparseCreateDnVec`, for an operand that is only read.
    fn cusparseCreateConstDnVec(
        dnVecDescr: New<cusparseConstDnVecDescr>, size: i64, values: Values[elements(size).of(valueType)],
        valueType: DataType,
    );
    /// Destroys the descriptor of a dense vector, and leaves its values alone.
    fn cusparseDestroyDnVec(dnVecDescr: Destroyed<cusparseConstDnVecDescr>);
    /// Gets all that describes a dense vector.
    fn cusparseDnVecGet(dnVecDescr: DnVec, size: Out<i64>, values: Out<Pointer>, valueType: Out<DataType>);
    /// As `cusparseDnVecGet`, for an operand that is only read.
    fn cusparseConstDnVecGet(dnVecDescr: ConstDnVec, size: Out<i64>, values: Out<Pointer>, valueType: Out<DataType>);
    /// Gets the address of a dense vector's values.
    fn cusparseDnVecGetValues(dnVecDescr: DnVec, values: Out<Pointer>);
    /// As `cusparseDnVecGetValues`, for an operand that is only read.
    fn cusparseConstDnVecGetValues(dnVecDescr: ConstDnVec, values: Out<Pointer>);
    /// Gives a dense vector other values.
    fn cusparseDnVecSetValues(dnVecDescr: DnVec, values: Values[described::dense_vector(dnVecDescr.0)]);
}

functions! {
    in Cusparse, "index.html#dense-matrix-apis";

    /// Describes a dense matrix.
    fn cusparseCreateDnMat(
        dnMatDescr: New<cusparseDnMatDescr>, rows: i64, cols: i64, ld: Stride<i64>,
        values: Values[matrix(rows, cols, ld).transposed_if(order.0 == CUSPARSE_ORDER_ROW).of(valueType)],
        valueType: DataType, order: Enum<cusparseOrder>,
    );
    /// As `cusparseCreateDnMat`, for an operand that is only read.
    fn cusparseCreateConstDnMat(
        dnMatDescr: New<cusparseConstDnMatDescr>, rows: i64, cols: i64, ld: Stride<i64>,
        values: Values[matrix(rows, cols, ld).transposed_if(order.0 == CUSPARSE_ORDER_ROW).of(valueType)],
        valueType: DataType, order: Enum<cusparseOrder>,
    );
    /// Destroys the descriptor of a dense matrix, and leaves its values alone.
    fn cusparseDestroyDnMat(dnMatDescr: Destroyed<cusparseConstDnMatDescr>);
    /// Gets all that describes a dense matrix.
    fn cusparseDnMatGet(
        dnMatDescr: DnMat, rows: Out<i64>, cols: Out<i64>, ld: Out<i64>, values: Out<Pointer>, r#type: Out<DataType>,
        order: Out<Enum<cusparseOrder>>,
    );
    /// As `cusparseDnMatGet`, for an operand that is only read.
    fn cusparseConstDnMatGet(
        dnMatDescr: ConstDnMat, rows: Out<i64>, cols: Out<i64>, ld: Out<i64>, values: Out<Pointer>,
        r#type: Out<DataType>, order: Out<Enum<cusparseOrder>>,
    );
    /// Gets the address of a dense matrix's values.
    fn cusparseDnMatGetValues(dnMatDescr: DnMat, values: Out<Pointer>);
    /// As `cusparseDnMatGetValues`, for an operand that is only read.
    fn cusparseConstDnMatGetValues(dnMatDescr: ConstDnMat, values: Out<Pointer>);
    /// Gives a dense matrix other values.
    fn cusparseDnMatSetValues(dnMatDescr: DnMat, values: Values[described::dense_matrix(dnMatDescr.0)]);
    /// Makes a dense matrix the first of a batch.
    fn cusparseDnMatSetStridedBatch(dnMatDescr: DnMat, batchCount: i32, batchStride: i64);
    /// Gets the size and the stride of a batch of dense matrices.
    fn cusparseDnMatGetStridedBatch(dnMatDescr: ConstDnMat, batchCount: Out<i32>, batchStride: Out<i64>);
}

functions! {
    in Cusparse, "index.html#sparse-matrix-apis";

    /// Describes a matrix in CSR.
    fn cusparseCreateCsr(
        spMatDescr: New<cusparseSpMatDescr>, rows: i64, cols: i64, nnz: i64,
        csrRowOffsets: Values[indices_of(offsets(rows), csrRowOffsetsType)],
        csrColInd: Values[indices_of(nnz, csrColIndType)], csrValues: Values[elements(nnz).of(valueType)],
        csrRowOffsetsType: IndexType, csrColIndType: IndexType, idxBase: IndexBase, valueType: DataType,
    );
    /// As `cusparseCreateCsr`, for an operand that is only read.
    fn cusparseCreateConstCsr(
        spMatDescr: New<cusparseConstSpMatDescr>, rows: i64, cols: i64, nnz: i64,
        csrRowOffsets: Values[indices_of(offsets(rows), csrRowOffsetsType)],
        csrColInd: Values[indices_of(nnz, csrColIndType)], csrValues: Values[elements(nnz).of(valueType)],
        csrRowOffsetsType: IndexType, csrColIndType: IndexType, idxBase: IndexBase, valueType: DataType,
    );
    /// Describes a matrix in CSC.
    fn cusparseCreateCsc(
        spMatDescr: New<cusparseSpMatDescr>, rows: i64, cols: i64, nnz: i64,
        cscColOffsets: Values[indices_of(offsets(cols), cscColOffsetsType)],
        cscRowInd: Values[indices_of(nnz, cscRowIndType)], cscValues: Values[elements(nnz).of(valueType)],
        cscColOffsetsType: IndexType, cscRowIndType: IndexType, idxBase: IndexBase, valueType: DataType,
    );
    /// As `cusparseCreateCsc`, for an operand that is only read.
    fn cusparseCreateConstCsc(
        spMatDescr: New<cusparseConstSpMatDescr>, rows: i64, cols: i64, nnz: i64,
        cscColOffsets: Values[indices_of(offsets(cols), cscColOffsetsType)],
        cscRowInd: Values[indices_of(nnz, cscRowIndType)], cscValues: Values[elements(nnz).of(valueType)],
        cscColOffsetsType: IndexType, cscRowIndType: IndexType, idxBase: IndexBase, valueType: DataType,
    );
    /// Describes a matrix in COO, sorted by row.
    fn cusparseCreateCoo(
        spMatDescr: New<cusparseSpMatDescr>, rows: i64, cols: i64, nnz: i64,
        cooRowInd: Values[indices_of(nnz, cooIdxType)], cooColInd: Values[indices_of(nnz, cooIdxType)],
        cooValues: Values[elements(nnz).of(valueType)], cooIdxType: IndexType, idxBase: IndexBase, valueType: DataType,
    );
    /// As `cusparseCreateCoo`, for an operand that is only read.
    fn cusparseCreateConstCoo(
        spMatDescr: New<cusparseConstSpMatDescr>, rows: i64, cols: i64, nnz: i64,
        cooRowInd: Values[indices_of(nnz, cooIdxType)], cooColInd: Values[indices_of(nnz, cooIdxType)],
        cooValues: Values[elements(nnz).of(valueType)], cooIdxType: IndexType, idxBase: IndexBase, valueType: DataType,
    );
    /// Describes a matrix in BSR.
    fn cusparseCreateBsr(
        spMatDescr: New<cusparseSpMatDescr>, brows: i64, bcols: i64, bnnz: i64, rowBlockSize: i64, colBlockSize: i64,
        bsrRowOffsets: Values[indices_of(offsets(brows), bsrRowOffsetsType)],
        bsrColInd: Values[indices_of(bnnz, bsrColIndType)],
        bsrValues: Values[blocks(bnnz, rowBlockSize, colBlockSize).of(valueType)], bsrRowOffsetsType: IndexType,
        bsrColIndType: IndexType, idxBase: IndexBase, valueType: DataType, order: Enum<cusparseOrder>,
    );
    /// As `cusparseCreateBsr`, for an operand that is only read.
    fn cusparseCreateConstBsr(
        spMatDescr: New<cusparseConstSpMatDescr>, brows: i64, bcols: i64, bnnz: i64, rowBlockDim: i64, colBlockDim: i64,
        bsrRowOffsets: Values[indices_of(offsets(brows), bsrRowOffsetsType)],
        bsrColInd: Values[indices_of(bnnz, bsrColIndType)],
        bsrValues: Values[blocks(bnnz, rowBlockDim, colBlockDim).of(valueType)], bsrRowOffsetsType: IndexType,
        bsrColIndType: IndexType, idxBase: IndexBase, valueType: DataType, order: Enum<cusparseOrder>,
    );
    /// Describes a matrix in blocked ELL.
    fn cusparseCreateBlockedEll(
        spMatDescr: New<cusparseSpMatDescr>, rows: i64, cols: i64, ellBlockSize: i64, ellCols: i64,
        ellColInd: Values[indices_of(ell_blocks(rows, ellCols, ellBlockSize), ellIdxType)],
        ellValue: Values[elements(product(rows, ellCols)).of(valueType)], ellIdxType: IndexType, idxBase: IndexBase,
        valueType: DataType,
    );
    /// As `cusparseCreateBlockedEll`, for an operand that is only read.
    fn cusparseCreateConstBlockedEll(
        spMatDescr: New<cusparseConstSpMatDescr>, rows: i64, cols: i64, ellBlockSize: i64, ellCols: i64,
        ellColInd: Values[indices_of(ell_blocks(rows, ellCols, ellBlockSize), ellIdxType)],
        ellValue: Values[elements(product(rows, ellCols)).of(valueType)], ellIdxType: IndexType, idxBase: IndexBase,
        valueType: DataType,
    );
    /// Describes a matrix in sliced ELL.
    fn cusparseCreateSlicedEll(
        spMatDescr: New<cusparseSpMatDescr>, rows: i64, cols: i64, nnz: i64, sellValuesSize: i64, sliceSize: i64,
        sellSliceOffsets: Values[indices_of(block_offsets(rows, sliceSize), sellSliceOffsetsType)],
        sellColInd: Values[indices_of(sellValuesSize, sellColIndType)],
        sellValues: Values[elements(sellValuesSize).of(valueType)], sellSliceOffsetsType: IndexType,
        sellColIndType: IndexType, idxBase: IndexBase, valueType: DataType,
    );
    /// As `cusparseCreateSlicedEll`, for an operand that is only read.
    fn cusparseCreateConstSlicedEll(
        spMatDescr: New<cusparseConstSpMatDescr>, rows: i64, cols: i64, nnz: i64, sellValuesSize: i64, sliceSize: i64,
        sellSliceOffsets: Values[indices_of(block_offsets(rows, sliceSize), sellSliceOffsetsType)],
        sellColInd: Values[indices_of(sellValuesSize, sellColIndType)],
        sellValues: Values[elements(sellValuesSize).of(valueType)], sellSliceOffsetsType: IndexType,
        sellColIndType: IndexType, idxBase: IndexBase, valueType: DataType,
    );
    /// Destroys the descriptor of a sparse matrix, and leaves its arrays alone.
    fn cusparseDestroySpMat(spMatDescr: Destroyed<cusparseConstSpMatDescr>);
    /// Gets all that describes a matrix in CSR.
    fn cusparseCsrGet(
        spMatDescr: SpMat, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, csrRowOffsets: Out<Pointer>,
        csrColInd: Out<Pointer>, csrValues: Out<Pointer>, csrRowOffsetsType: Out<IndexType>,
        csrColIndType: Out<IndexType>, idxBase: Out<IndexBase>, valueType: Out<DataType>,
    );
    /// As `cusparseCsrGet`, for an operand that is only read.
    fn cusparseConstCsrGet(
        spMatDescr: ConstSpMat, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, csrRowOffsets: Out<Pointer>,
        csrColInd: Out<Pointer>, csrValues: Out<Pointer>, csrRowOffsetsType: Out<IndexType>,
        csrColIndType: Out<IndexType>, idxBase: Out<IndexBase>, valueType: Out<DataType>,
    );
    /// Gets all that describes a matrix in CSC.
    fn cusparseCscGet(
        spMatDescr: SpMat, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, cscColOffsets: Out<Pointer>,
        cscRowInd: Out<Pointer>, cscValues: Out<Pointer>, cscColOffsetsType: Out<IndexType>,
        cscRowIndType: Out<IndexType>, idxBase: Out<IndexBase>, valueType: Out<DataType>,
    );
    /// As `cusparseCscGet`, for an operand that is only read.
    fn cusparseConstCscGet(
        spMatDescr: ConstSpMat, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, cscColOffsets: Out<Pointer>,
        cscRowInd: Out<Pointer>, cscValues: Out<Pointer>, cscColOffsetsType: Out<IndexType>,
        cscRowIndType: Out<IndexType>, idxBase: Out<IndexBase>, valueType: Out<DataType>,
    );
    /// Gets all that describes a matrix in COO.
    fn cusparseCooGet(
        spMatDescr: SpMat, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, cooRowInd: Out<Pointer>,
        cooColInd: Out<Pointer>, cooValues: Out<Pointer>, idxType: Out<IndexType>, idxBase: Out<IndexBase>,
        valueType: Out<DataType>,
    );
    /// As `cusparseCooGet`, for an operand that is only read.
    fn cusparseConstCooGet(
        spMatDescr: ConstSpMat, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>, cooRowInd: Out<Pointer>,
        cooColInd: Out<Pointer>, cooValues: Out<Pointer>, idxType: Out<IndexType>, idxBase: Out<IndexBase>,
        valueType: Out<DataType>,
    );
    /// Gets all that describes a matrix in blocked ELL.
    fn cusparseBlockedEllGet(
        spMatDescr: SpMat, rows: Out<i64>, cols: Out<i64>, ellBlockSize: Out<i64>, ellCols: Out<i64>,
        ellColInd: Out<Pointer>, ellValue: Out<Pointer>, ellIdxType: Out<IndexType>, idxBase: Out<IndexBase>,
        valueType: Out<DataType>,
    );
    /// As `cusparseBlockedEllGet`, for an operand that is only read.
    fn cusparseConstBlockedEllGet(
        spMatDescr: ConstSpMat, rows: Out<i64>, cols: Out<i64>, ellBlockSize: Out<i64>, ellCols: Out<i64>,
        ellColInd: Out<Pointer>, ellValue: Out<Pointer>, ellIdxType: Out<IndexType>, idxBase: Out<IndexBase>,
        valueType: Out<DataType>,
    );
    /// Gives a matrix in CSR other arrays.
    fn cusparseCsrSetPointers(
        spMatDescr: SpMat, csrRowOffsets: Values[described::sparse_matrix(spMatDescr.0).major],
        csrColInd: Values[described::sparse_matrix(spMatDescr.0).minor],
        csrValues: Values[described::sparse_matrix(spMatDescr.0).values],
    );
    /// Gives a matrix in CSC other arrays.
    fn cusparseCscSetPointers(
        spMatDescr: SpMat, cscColOffsets: Values[described::sparse_matrix(spMatDescr.0).major],
        cscRowInd: Values[described::sparse_matrix(spMatDescr.0).minor],
        cscValues: Values[described::sparse_matrix(spMatDescr.0).values],
    );
    /// Gives a matrix in COO other arrays.
    fn cusparseCooSetPointers(
        spMatDescr: SpMat, cooRows: Values[described::sparse_matrix(spMatDescr.0).major],
        cooColumns: Values[described::sparse_matrix(spMatDescr.0).minor],
        cooValues: Values[described::sparse_matrix(spMatDescr.0).values],
    );
    /// Gets the format of a sparse matrix.
    fn cusparseSpMatGetFormat(spMatDescr: ConstSpMat, format: Out<Enum<cusparseFormat>>);
    /// Gets whether the indices of a sparse matrix start at zero or at one.
    fn cusparseSpMatGetIndexBase(spMatDescr: ConstSpMat, idxBase: Out<IndexBase>);
    /// Gets the shape of a sparse matrix, and counts its values.
    fn cusparseSpMatGetSize(spMatDescr: ConstSpMat, rows: Out<i64>, cols: Out<i64>, nnz: Out<i64>);
    /// Gets the address of a sparse matrix's values.
    fn cusparseSpMatGetValues(spMatDescr: SpMat, values: Out<Pointer>);
    /// As `cusparseSpMatGetValues`, for an operand that is only read.
    fn cusparseConstSpMatGetValues(spMatDescr: ConstSpMat, values: Out<Pointer>);
    /// Gives a sparse matrix other values.
    fn cusparseSpMatSetValues(spMatDescr: SpMat, values: Values[described::sparse_matrix(spMatDescr.0).values]);
    /// Gets the size of a batch of sparse matrices.
    fn cusparseSpMatGetStridedBatch(spMatDescr: ConstSpMat, batchCount: Out<i32>);
    /// Makes a matrix in COO the first of a batch.
    fn cusparseCooSetStridedBatch(spMatDescr: SpMat, batchCount: i32, batchStride: i64);
    /// Makes a matrix in CSR the first of a batch.
    fn cusparseCsrSetStridedBatch(
        spMatDescr: SpMat, batchCount: i32, offsetsBatchStride: i64, columnsValuesBatchStride: i64,
    );
    /// Makes a matrix in BSR the first of a batch.
    fn cusparseBsrSetStridedBatch(
        spMatDescr: SpMat, batchCount: i32, offsetsBatchStride: i64, columnsBatchStride: i64, ValuesBatchStride: i64,
    );
    /// Gets an attribute of a sparse matrix.
    fn cusparseSpMatGetAttribute(
        spMatDescr: ConstSpMat, attribute: Enum<cusparseSpMatAttribute>, data: AttributeOut[dataSize], dataSize: Size,
    );
    /// Sets an attribute of a sparse matrix.
    fn cusparseSpMatSetAttribute(
        spMatDescr: SpMat, attribute: Enum<cusparseSpMatAttribute>, data: Attribute[dataSize], dataSize: Size,
    );
}
