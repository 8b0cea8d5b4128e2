//! cuSPARSE's named integers.

use jcuda_base::declare::constants;

constants! {
    in Cusparse;

    /// The status that each cuSPARSE call returns.
    #[c = "cusparseStatus_t"]
    enum cusparseStatus as Shipped {
        /// The call succeeded.
        CUSPARSE_STATUS_SUCCESS = 0,
        /// The handle is not a live one, or CUDA could not be started.
        CUSPARSE_STATUS_NOT_INITIALIZED = 1,
        /// cuSPARSE ran out of host or device memory.
        CUSPARSE_STATUS_ALLOC_FAILED = 2,
        /// An argument is outside what the call accepts.
        CUSPARSE_STATUS_INVALID_VALUE = 3,
        /// The device lacks a feature that the call needs.
        CUSPARSE_STATUS_ARCH_MISMATCH = 4,
        /// Device memory could not be reached.
        CUSPARSE_STATUS_MAPPING_ERROR = 5,
        /// A kernel could not be launched, or failed.
        CUSPARSE_STATUS_EXECUTION_FAILED = 6,
        /// cuSPARSE failed in a way that it did not expect, often after an earlier fault on the device.
        CUSPARSE_STATUS_INTERNAL_ERROR = 7,
        /// The function does not take the type that the matrix descriptor names.
        CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
        /// A diagonal element is missing or zero.
        CUSPARSE_STATUS_ZERO_PIVOT = 9,
        /// This combination of types, formats and algorithm is not implemented.
        CUSPARSE_STATUS_NOT_SUPPORTED = 10,
        /// The problem is too large for the algorithm's buffers or index type.
        CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11,
        /// The binding itself failed, and not cuSPARSE.
        JCUSPARSE_STATUS_INTERNAL_ERROR = -1 [NotInHeader],
    }

    /// Where scalars such as `alpha`, and single results, lie.
    #[c = "cusparsePointerMode_t"]
    enum cusparsePointerMode {
        /// On the host. A call with such a result waits for it.
        CUSPARSE_POINTER_MODE_HOST = 0,
        /// On the device.
        CUSPARSE_POINTER_MODE_DEVICE = 1,
    }

    /// What a conversion moves.
    #[c = "cusparseAction_t"]
    enum cusparseAction {
        /// The indices alone.
        CUSPARSE_ACTION_SYMBOLIC = 0,
        /// The indices and the values.
        CUSPARSE_ACTION_NUMERIC = 1,
    }

    /// What a matrix descriptor promises about a matrix.
    #[c = "cusparseMatrixType_t"]
    enum cusparseMatrixType {
        /// Nothing.
        CUSPARSE_MATRIX_TYPE_GENERAL = 0,
        /// It equals its transpose, and one triangle is stored.
        CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
        /// It equals its conjugate transpose, and one triangle is stored.
        CUSPARSE_MATRIX_TYPE_HERMITIAN = 2,
        /// One triangle is zero.
        CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3,
    }

    /// Which triangle of a matrix is used.
    #[c = "cusparseFillMode_t"]
    enum cusparseFillMode {
        /// The one below the diagonal.
        CUSPARSE_FILL_MODE_LOWER = 0,
        /// The one above the diagonal.
        CUSPARSE_FILL_MODE_UPPER = 1,
    }

    /// Whether the diagonal of a triangular matrix is read.
    #[c = "cusparseDiagType_t"]
    enum cusparseDiagType {
        /// It is read.
        CUSPARSE_DIAG_TYPE_NON_UNIT = 0,
        /// It is taken to be all ones.
        CUSPARSE_DIAG_TYPE_UNIT = 1,
    }

    /// The index of the first row and column.
    #[c = "cusparseIndexBase_t"]
    enum cusparseIndexBase {
        /// Zero, as in Java.
        CUSPARSE_INDEX_BASE_ZERO = 0,
        /// One, as in Fortran.
        CUSPARSE_INDEX_BASE_ONE = 1,
    }

    /// What is done to an operand before it is used.
    #[c = "cusparseOperation_t"]
    enum cusparseOperation {
        /// Nothing.
        CUSPARSE_OPERATION_NON_TRANSPOSE = 0,
        /// It is transposed.
        CUSPARSE_OPERATION_TRANSPOSE = 1,
        /// It is transposed and conjugated.
        CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2,
    }

    /// The order of the elements within a block, or the way in which a dense matrix is scanned.
    #[c = "cusparseDirection_t"]
    enum cusparseDirection {
        /// Row by row.
        CUSPARSE_DIRECTION_ROW = 0,
        /// Column by column.
        CUSPARSE_DIRECTION_COLUMN = 1,
    }

    /// Whether a factorization or a solver groups independent rows into levels.
    #[c = "cusparseSolvePolicy_t"]
    enum cusparseSolvePolicy {
        /// It does not.
        CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
        /// It does, which makes the analysis slower and may make the rest faster.
        CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1,
    }

    /// The algorithms that colour a graph. No function takes one any more.
    #[c = "cusparseColorAlg_t"]
    enum cusparseColorAlg {
        /// The first.
        CUSPARSE_COLOR_ALG0 = 0,
        /// The second.
        CUSPARSE_COLOR_ALG1 = 1,
    }

    /// The algorithms that turn CSR into CSC.
    #[c = "cusparseCsr2CscAlg_t"]
    enum cusparseCsr2CscAlg {
        /// The only one.
        CUSPARSE_CSR2CSC_ALG_DEFAULT = 1,
        /// Another name for it.
        CUSPARSE_CSR2CSC_ALG1 = 1 [Alias],
    }

    /// How a sparse matrix is stored.
    #[c = "cusparseFormat_t"]
    enum cusparseFormat {
        /// An offset for each row, and a column for each value.
        CUSPARSE_FORMAT_CSR = 1,
        /// An offset for each column, and a row for each value.
        CUSPARSE_FORMAT_CSC = 2,
        /// A row and a column for each value.
        CUSPARSE_FORMAT_COO = 3,
        /// The same number of square blocks in each row of blocks.
        CUSPARSE_FORMAT_BLOCKED_ELL = 5,
        /// As CSR, with a dense block in place of each value.
        CUSPARSE_FORMAT_BSR = 6,
        /// Slices of rows, each padded to its longest row.
        CUSPARSE_FORMAT_SLICED_ELLPACK = 7,
    }

    /// How a dense matrix or a block lies in memory.
    #[c = "cusparseOrder_t"]
    enum cusparseOrder {
        /// Column by column.
        CUSPARSE_ORDER_COL = 1,
        /// Row by row.
        CUSPARSE_ORDER_ROW = 2,
    }

    /// The type of the indices of a sparse vector or matrix.
    #[c = "cusparseIndexType_t"]
    enum cusparseIndexType {
        /// Unsigned, of 16 bits.
        CUSPARSE_INDEX_16U = 1,
        /// Java's `int`.
        CUSPARSE_INDEX_32I = 2,
        /// Java's `long`.
        CUSPARSE_INDEX_64I = 3,
    }

    /// The attributes of a sparse matrix. Each is one `int`.
    #[c = "cusparseSpMatAttribute_t"]
    enum cusparseSpMatAttribute {
        /// A `cusparseFillMode`.
        CUSPARSE_SPMAT_FILL_MODE = 0,
        /// A `cusparseDiagType`.
        CUSPARSE_SPMAT_DIAG_TYPE = 1,
    }

    /// The algorithms of `cusparseSparseToDense`.
    #[c = "cusparseSparseToDenseAlg_t"]
    enum cusparseSparseToDenseAlg {
        /// The only one.
        CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0,
    }

    /// The algorithms of `cusparseDenseToSparse_convert`.
    #[c = "cusparseDenseToSparseAlg_t"]
    enum cusparseDenseToSparseAlg {
        /// The only one.
        CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0,
    }

    /// The algorithms of `cusparseSpMV`.
    #[c = "cusparseSpMVAlg_t"]
    enum cusparseSpMVAlg {
        /// cuSPARSE chooses by the format.
        CUSPARSE_SPMV_ALG_DEFAULT = 0,
        /// For COO. Rounding may differ between runs.
        CUSPARSE_SPMV_COO_ALG1 = 1,
        /// For CSR and CSC. Rounding may differ between runs.
        CUSPARSE_SPMV_CSR_ALG1 = 2,
        /// For CSR and CSC. It is slower, and repeatable without transposition.
        CUSPARSE_SPMV_CSR_ALG2 = 3,
        /// For COO. It is slower, and repeatable without transposition.
        CUSPARSE_SPMV_COO_ALG2 = 4,
        /// For sliced ELL.
        CUSPARSE_SPMV_SELL_ALG1 = 5,
    }

    /// The algorithms of `cusparseSpSV_solve`.
    #[c = "cusparseSpSVAlg_t"]
    enum cusparseSpSVAlg {
        /// The only one.
        CUSPARSE_SPSV_ALG_DEFAULT = 0,
    }

    /// What `cusparseSpSV_updateMatrix` replaces.
    #[c = "cusparseSpSVUpdate_t"]
    enum cusparseSpSVUpdate {
        /// All values.
        CUSPARSE_SPSV_UPDATE_GENERAL = 0,
        /// The diagonal.
        CUSPARSE_SPSV_UPDATE_DIAGONAL = 1,
    }

    /// The algorithms of `cusparseSpSM_solve`.
    #[c = "cusparseSpSMAlg_t"]
    enum cusparseSpSMAlg {
        /// The only one.
        CUSPARSE_SPSM_ALG_DEFAULT = 0,
    }

    /// What `cusparseSpSM_updateMatrix` replaces.
    #[c = "cusparseSpSMUpdate_t"]
    enum cusparseSpSMUpdate {
        /// All values.
        CUSPARSE_SPSM_UPDATE_GENERAL = 0,
        /// The diagonal.
        CUSPARSE_SPSM_UPDATE_DIAGONAL = 1,
    }

    /// The algorithms of `cusparseSpMM`.
    #[c = "cusparseSpMMAlg_t"]
    enum cusparseSpMMAlg {
        /// cuSPARSE chooses by the format.
        CUSPARSE_SPMM_ALG_DEFAULT = 0,
        /// For COO with few values, and column-major operands.
        CUSPARSE_SPMM_COO_ALG1 = 1,
        /// For COO and column-major operands. It is repeatable.
        CUSPARSE_SPMM_COO_ALG2 = 2,
        /// For COO with many values, and column-major operands.
        CUSPARSE_SPMM_COO_ALG3 = 3,
        /// For CSR and column-major operands.
        CUSPARSE_SPMM_CSR_ALG1 = 4,
        /// For COO and row-major operands.
        CUSPARSE_SPMM_COO_ALG4 = 5,
        /// For CSR and row-major operands.
        CUSPARSE_SPMM_CSR_ALG2 = 6,
        /// For CSR. It is repeatable, and gains from `cusparseSpMM_preprocess`.
        CUSPARSE_SPMM_CSR_ALG3 = 12,
        /// For blocked ELL.
        CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
        /// For BSR.
        CUSPARSE_SPMM_BSR_ALG1 = 14,
    }

    /// The algorithms that multiply two sparse matrices.
    #[c = "cusparseSpGEMMAlg_t"]
    enum cusparseSpGEMMAlg {
        /// cuSPARSE chooses.
        CUSPARSE_SPGEMM_DEFAULT = 0,
        /// For `cusparseSpGEMMreuse_compute`, and repeatable. The spelling is NVIDIA's.
        CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1,
        /// For `cusparseSpGEMMreuse_compute`, and faster. The spelling is NVIDIA's.
        CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2,
        /// The fastest, with the most memory.
        CUSPARSE_SPGEMM_ALG1 = 3,
        /// It needs less memory, and `cusparseSpGEMM_estimateMemory`.
        CUSPARSE_SPGEMM_ALG2 = 4,
        /// It works in chunks, whose size `cusparseSpGEMM_estimateMemory` sets.
        CUSPARSE_SPGEMM_ALG3 = 5,
    }

    /// The algorithms of `cusparseSDDMM`.
    #[c = "cusparseSDDMMAlg_t"]
    enum cusparseSDDMMAlg {
        /// The only one.
        CUSPARSE_SDDMM_ALG_DEFAULT = 0,
    }

    /// The algorithms of `cusparseSpMMOp`.
    #[c = "cusparseSpMMOpAlg_t"]
    enum cusparseSpMMOpAlg {
        /// The only one.
        CUSPARSE_SPMM_OP_ALG_DEFAULT = 0,
    }
}
