//! The constants of cuSOLVER.

use jcuda_base::declare::constants;

constants! {
    in Solver;

    /// The statuses of cuSOLVER. A matrix that cannot be factored is no failure of the call: its `info` tells.
    #[c = "cusolverStatus_t"]
    enum cusolverStatus as Shipped {
        /// The call has succeeded.
        CUSOLVER_STATUS_SUCCESS = 0,
        /// There is no live handle, or CUDA could not be started.
        CUSOLVER_STATUS_NOT_INITIALIZED = 1,
        /// There is not enough memory.
        CUSOLVER_STATUS_ALLOC_FAILED = 2,
        /// An argument is out of range.
        CUSOLVER_STATUS_INVALID_VALUE = 3,
        /// The device lacks a feature that the call needs.
        CUSOLVER_STATUS_ARCH_MISMATCH = 4,
        /// Memory on the device could not be reached.
        CUSOLVER_STATUS_MAPPING_ERROR = 5,
        /// A kernel or a copy could not be started.
        CUSOLVER_STATUS_EXECUTION_FAILED = 6,
        /// An operation within cuSOLVER has failed, often because earlier work in the context has.
        CUSOLVER_STATUS_INTERNAL_ERROR = 7,
        /// The function does not take the descriptor's type of matrix.
        CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
        /// cuSOLVER lacks the function, or this combination of arguments.
        CUSOLVER_STATUS_NOT_SUPPORTED = 9,
        /// A refactorization has met a pivot of zero.
        CUSOLVER_STATUS_ZERO_PIVOT = 10,
        /// A licence is missing.
        CUSOLVER_STATUS_INVALID_LICENSE = 11,
        /// The settings of the refinement were never created.
        CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED = 12,
        /// The settings of the refinement contradict each other.
        CUSOLVER_STATUS_IRS_PARAMS_INVALID = 13,
        /// The refinement's precisions are not set, or do not go together.
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC = 14,
        /// The method of refinement is not set.
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE = 15,
        /// The limit on iterations is out of range.
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER = 16,
        /// An operation within the refinement has failed.
        CUSOLVER_STATUS_IRS_INTERNAL_ERROR = 20,
        /// The refinement does not take this problem.
        CUSOLVER_STATUS_IRS_NOT_SUPPORTED = 21,
        /// A number does not fit the lower precision.
        CUSOLVER_STATUS_IRS_OUT_OF_RANGE = 22,
        /// Refinement by GMRES takes only one right-hand side.
        CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES = 23,
        /// The report of the refinement was never created.
        CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED = 25,
        /// The report of the refinement still holds an earlier result.
        CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED = 26,
        /// The matrix is singular.
        CUSOLVER_STATUS_IRS_MATRIX_SINGULAR = 30,
        /// The workspace is too small.
        CUSOLVER_STATUS_INVALID_WORKSPACE = 31,
    }

    /// The forms of a generalized eigenproblem.
    #[c = "cusolverEigType_t"]
    enum cusolverEigType {
        /// `A x = λ B x`.
        CUSOLVER_EIG_TYPE_1 = 1,
        /// `A B x = λ x`.
        CUSOLVER_EIG_TYPE_2 = 2,
        /// `B A x = λ x`.
        CUSOLVER_EIG_TYPE_3 = 3,
    }

    /// Whether eigenvectors or singular vectors are wanted.
    #[c = "cusolverEigMode_t"]
    enum cusolverEigMode {
        /// Only the values.
        CUSOLVER_EIG_MODE_NOVECTOR = 0,
        /// The values and the vectors.
        CUSOLVER_EIG_MODE_VECTOR = 1,
    }

    /// Which eigenvalues are wanted.
    #[c = "cusolverEigRange_t"]
    enum cusolverEigRange {
        /// All of them.
        CUSOLVER_EIG_RANGE_ALL = 1001,
        /// Those from the `il`-th smallest to the `iu`-th, counted from 1.
        CUSOLVER_EIG_RANGE_I = 1002,
        /// Those above `vl` and up to `vu`.
        CUSOLVER_EIG_RANGE_V = 1003,
    }

    /// The norms of a matrix.
    #[c = "cusolverNorm_t"]
    enum cusolverNorm {
        /// The largest sum of a row's magnitudes.
        CUSOLVER_INF_NORM = 104,
        /// The largest magnitude.
        CUSOLVER_MAX_NORM = 105,
        /// The largest sum of a column's magnitudes.
        CUSOLVER_ONE_NORM = 106,
        /// The root of the sum of all squared magnitudes.
        CUSOLVER_FRO_NORM = 107,
    }

    /// How a solution from a lower precision is refined.
    #[c = "cusolverIRSRefinement_t"]
    enum cusolverIRSRefinement {
        /// Nothing has been chosen yet.
        CUSOLVER_IRS_REFINE_NOT_SET = 1100,
        /// It is not refined.
        CUSOLVER_IRS_REFINE_NONE = 1101,
        /// Each step solves for the residual with the factors.
        CUSOLVER_IRS_REFINE_CLASSICAL = 1102,
        /// Each step solves for the residual by GMRES.
        CUSOLVER_IRS_REFINE_CLASSICAL_GMRES = 1103,
        /// By GMRES, with the factors as its preconditioner.
        CUSOLVER_IRS_REFINE_GMRES = 1104,
        /// By GMRES, with another GMRES as its preconditioner.
        CUSOLVER_IRS_REFINE_GMRES_GMRES = 1105,
        /// By GMRES alone.
        CUSOLVER_IRS_REFINE_GMRES_NOPCOND = 1106,
        /// Double precision throughout. No setting takes this.
        CUSOLVER_PREC_DD = 1150,
        /// Single precision throughout. No setting takes this.
        CUSOLVER_PREC_SS = 1151,
        /// Single precision with half-precision tensor cores. No setting takes this.
        CUSOLVER_PREC_SHT = 1152,
    }

    /// The precisions of iterative refinement.
    #[c = "cusolverPrecType_t"]
    enum cusolverPrecType {
        /// Real, as a signed byte.
        CUSOLVER_R_8I = 1201,
        /// Real, as an unsigned byte.
        CUSOLVER_R_8U = 1202,
        /// Real, double.
        CUSOLVER_R_64F = 1203,
        /// Real, single.
        CUSOLVER_R_32F = 1204,
        /// Real, half.
        CUSOLVER_R_16F = 1205,
        /// Real, bfloat16.
        CUSOLVER_R_16BF = 1206,
        /// Real, TensorFloat-32.
        CUSOLVER_R_TF32 = 1207,
        /// Real, in a precision that cuSOLVER chooses.
        CUSOLVER_R_AP = 1208,
        /// Complex, as signed bytes.
        CUSOLVER_C_8I = 1211,
        /// Complex, as unsigned bytes.
        CUSOLVER_C_8U = 1212,
        /// Complex, double.
        CUSOLVER_C_64F = 1213,
        /// Complex, single.
        CUSOLVER_C_32F = 1214,
        /// Complex, half.
        CUSOLVER_C_16F = 1215,
        /// Complex, bfloat16.
        CUSOLVER_C_16BF = 1216,
        /// Complex, TensorFloat-32.
        CUSOLVER_C_TF32 = 1217,
        /// Complex, in a precision that cuSOLVER chooses.
        CUSOLVER_C_AP = 1218,
    }

    /// The algorithms of a `cusolverDnFunction`.
    #[c = "cusolverAlgMode_t"]
    enum cusolverAlgMode {
        /// The default.
        CUSOLVER_ALG_0 = 0,
        /// The first alternative. For LU it is the older algorithm, which needs less workspace.
        CUSOLVER_ALG_1 = 1,
        /// The second alternative.
        CUSOLVER_ALG_2 = 2,
    }

    /// How the vectors of reflectors are stored.
    #[c = "cusolverStorevMode_t"]
    enum cusolverStorevMode {
        /// Each in a column.
        CUBLAS_STOREV_COLUMNWISE = 0,
        /// Each in a row.
        CUBLAS_STOREV_ROWWISE = 1,
    }

    /// The order in which reflectors are multiplied.
    #[c = "cusolverDirectMode_t"]
    enum cusolverDirectMode {
        /// From the first to the last.
        CUBLAS_DIRECT_FORWARD = 0,
        /// From the last to the first.
        CUBLAS_DIRECT_BACKWARD = 1,
    }
}

constants! {
    in Dn;

    /// The functions whose algorithm can be chosen.
    #[c = "cusolverDnFunction_t"]
    enum cusolverDnFunction {
        /// The LU factorization.
        CUSOLVERDN_GETRF = 0,
        /// The Cholesky factorization.
        CUSOLVERDN_POTRF = 1,
        /// The eigenvalues of a batch, in newer versions of CUDA 13.
        CUSOLVERDN_SYEVBATCHED = 2 [NewIn13],
    }

    /// Whether repeated calls must agree to the last bit.
    #[c = "cusolverDeterministicMode_t"]
    enum cusolverDeterministicMode {
        /// They must, which is the default.
        CUSOLVER_DETERMINISTIC_RESULTS = 1,
        /// They need not, which makes some routines faster.
        CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS = 2,
    }
}

constants! {
    in Rf;

    /// Whether new values are taken over faster, at the cost of memory.
    #[c = "cusolverRfResetValuesFastMode_t"]
    enum cusolverRfResetValuesFastMode {
        /// They are not, which is the default.
        CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF = 0,
        /// They are.
        CUSOLVERRF_RESET_VALUES_FAST_MODE_ON = 1,
    }

    /// How the matrix and its factors are compressed.
    #[c = "cusolverRfMatrixFormat_t"]
    enum cusolverRfMatrixFormat {
        /// By rows, which is the default.
        CUSOLVERRF_MATRIX_FORMAT_CSR = 0,
        /// By columns.
        CUSOLVERRF_MATRIX_FORMAT_CSC = 1,
    }

    /// Which factor has ones on its diagonal, and whether those are stored.
    #[c = "cusolverRfUnitDiagonal_t"]
    enum cusolverRfUnitDiagonal {
        /// L has them and stores them, which is the default.
        CUSOLVERRF_UNIT_DIAGONAL_STORED_L = 0,
        /// U has them and stores them.
        CUSOLVERRF_UNIT_DIAGONAL_STORED_U = 1,
        /// L has them and leaves them out.
        CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L = 2,
        /// U has them and leaves them out.
        CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U = 3,
    }

    /// The algorithms of a refactorization.
    #[c = "cusolverRfFactorization_t"]
    enum cusolverRfFactorization {
        /// The default.
        CUSOLVERRF_FACTORIZATION_ALG0 = 0,
        /// The first alternative.
        CUSOLVERRF_FACTORIZATION_ALG1 = 1,
        /// The second alternative, which decomposes the domain.
        CUSOLVERRF_FACTORIZATION_ALG2 = 2,
    }

    /// The algorithms that solve with the factors.
    #[c = "cusolverRfTriangularSolve_t"]
    enum cusolverRfTriangularSolve {
        /// One that cuSOLVER no longer has.
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG0 = 0 [NotInHeader],
        /// The default.
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1,
        /// One for a decomposed domain.
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG2 = 2,
        /// Another for a decomposed domain.
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG3 = 3,
    }

    /// Whether a refactorization has replaced a tiny pivot.
    #[c = "cusolverRfNumericBoostReport_t"]
    enum cusolverRfNumericBoostReport {
        /// It has not.
        CUSOLVERRF_NUMERIC_BOOST_NOT_USED = 0,
        /// It has.
        CUSOLVERRF_NUMERIC_BOOST_USED = 1,
    }
}

constants! {
    in Mg;

    /// The order in which devices fill a grid.
    #[c = "cusolverMgGridMapping_t"]
    enum cusolverMgGridMapping {
        /// Column by column.
        CUDALIBMG_GRID_MAPPING_COL_MAJOR = 0,
        /// Row by row.
        CUDALIBMG_GRID_MAPPING_ROW_MAJOR = 1,
    }
}
