//! The modes and the attributes of cuBLASLt.

use jcuda_base::declare::constants;

constants! {
    in CublasLt;

    /// Where `alpha` and `beta` lie.
    #[c = "cublasLtPointerMode_t"]
    enum cublasLtPointerMode {
        /// Each is one number on the host.
        CUBLASLT_POINTER_MODE_HOST = 0,
        /// Each is one number on the device.
        CUBLASLT_POINTER_MODE_DEVICE = 1,
        /// Each is a vector on the device, with a number for each row of the result.
        CUBLASLT_POINTER_MODE_DEVICE_VECTOR = 2,
        /// `alpha` is such a vector, and `beta` is taken to be zero.
        CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO = 3,
        /// `alpha` is such a vector, and `beta` one number on the host.
        CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST = 4,
    }

    /// A set of pointer modes.
    #[c = "cublasLtPointerModeMask_t"]
    enum cublasLtPointerModeMask as Flags {
        /// Numbers on the host.
        CUBLASLT_POINTER_MODE_MASK_HOST = 1,
        /// Numbers on the device.
        CUBLASLT_POINTER_MODE_MASK_DEVICE = 2,
        /// Vectors on the device.
        CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR = 4,
        /// A vector for `alpha`, and no `beta`.
        CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO = 8,
        /// A vector for `alpha`, and a `beta` on the host.
        CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST = 16,
    }

    /// How the elements of a matrix follow each other.
    #[c = "cublasLtOrder_t"]
    enum cublasLtOrder {
        /// Column by column.
        CUBLASLT_ORDER_COL = 0,
        /// Row by row.
        CUBLASLT_ORDER_ROW = 1,
        /// In groups of 32 columns, each row by row.
        CUBLASLT_ORDER_COL32 = 2,
        /// In the tiles of 32 columns and 8 rows that Turing's integer kernels take.
        CUBLASLT_ORDER_COL4_4R2_8C = 3,
        /// In the tiles of 32 columns and 32 rows that Ampere's integer kernels take.
        CUBLASLT_ORDER_COL32_2R_4R4 = 4,
    }

    /// How the matrices of a batch are found.
    #[c = "cublasLtBatchMode_t"]
    enum cublasLtBatchMode {
        /// They lie at equal distances.
        CUBLASLT_BATCH_MODE_STRIDED = 0,
        /// The operand is a list of their addresses, on the device.
        CUBLASLT_BATCH_MODE_POINTER_ARRAY = 1,
    }

    /// What the scale of a narrow matrix consists of.
    #[c = "cublasLtMatmulMatrixScale_t"]
    enum cublasLtMatmulMatrixScale {
        /// One `float` for the whole matrix.
        CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F = 0,
        /// An 8-bit float for each 16 elements of the inner dimension.
        CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3 = 1,
        /// A power of two for each 32 elements of the inner dimension.
        CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0 = 2,
        /// A `float` for each row of op(A), or for each column of op(B).
        CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F = 3,
        /// A `float` for each 128 elements of the inner dimension.
        CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F = 4,
        /// A `float` for each block of 128 by 128 elements.
        CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F = 5,
    }

    /// What the kernel of a product does besides, before it stores the result.
    #[c = "cublasLtEpilogue_t"]
    enum cublasLtEpilogue {
        /// Nothing.
        CUBLASLT_EPILOGUE_DEFAULT = 1,
        /// It replaces negative elements with zero.
        CUBLASLT_EPILOGUE_RELU = 2,
        /// As `RELU`, and it writes a bit for each element to the auxiliary matrix.
        CUBLASLT_EPILOGUE_RELU_AUX = 130,
        /// It adds the bias vector to each column.
        CUBLASLT_EPILOGUE_BIAS = 4,
        /// The bias, then `RELU`.
        CUBLASLT_EPILOGUE_RELU_BIAS = 6,
        /// The bias, then `RELU_AUX`.
        CUBLASLT_EPILOGUE_RELU_AUX_BIAS = 134,
        /// It applies the gradient of `RELU`, from the auxiliary bits.
        CUBLASLT_EPILOGUE_DRELU = 136,
        /// As `DRELU`, and it writes the gradient of the bias to the bias vector.
        CUBLASLT_EPILOGUE_DRELU_BGRAD = 152,
        /// It applies the Gaussian error linear unit.
        CUBLASLT_EPILOGUE_GELU = 32,
        /// As `GELU`, and it writes the unit's input to the auxiliary matrix.
        CUBLASLT_EPILOGUE_GELU_AUX = 160,
        /// The bias, then `GELU`.
        CUBLASLT_EPILOGUE_GELU_BIAS = 36,
        /// The bias, then `GELU_AUX`.
        CUBLASLT_EPILOGUE_GELU_AUX_BIAS = 164,
        /// It applies the gradient of `GELU`, from the auxiliary matrix.
        CUBLASLT_EPILOGUE_DGELU = 192,
        /// As `DGELU`, and it writes the gradient of the bias to the bias vector.
        CUBLASLT_EPILOGUE_DGELU_BGRAD = 208,
        /// It writes the sums of op(A) along the inner dimension to the bias vector.
        CUBLASLT_EPILOGUE_BGRADA = 256,
        /// It writes the sums of op(B) along the inner dimension to the bias vector.
        CUBLASLT_EPILOGUE_BGRADB = 512,
    }

    /// How the parts of a product that is split along its inner dimension are added up.
    #[c = "cublasLtReductionScheme_t"]
    enum cublasLtReductionScheme {
        /// It is not split.
        CUBLASLT_REDUCTION_SCHEME_NONE = 0,
        /// In the result itself, one part after another.
        CUBLASLT_REDUCTION_SCHEME_INPLACE = 1,
        /// In the workspace, in the compute type.
        CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE = 2,
        /// In the workspace, in the result's type.
        CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE = 4,
        /// All of them, as a set.
        CUBLASLT_REDUCTION_SCHEME_MASK = 7,
    }

    /// Where the heuristic looks.
    #[c = "cublasLtMatmulSearch_t"]
    enum cublasLtMatmulSearch {
        /// Among all algorithms.
        CUBLASLT_SEARCH_BEST_FIT = 0,
        /// Among the settings of the algorithms that it is given.
        CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID = 1,
        /// Not in use.
        CUBLASLT_SEARCH_RESERVED_02 = 2,
        /// Not in use.
        CUBLASLT_SEARCH_RESERVED_03 = 3,
        /// Not in use.
        CUBLASLT_SEARCH_RESERVED_04 = 4,
        /// Not in use.
        CUBLASLT_SEARCH_RESERVED_05 = 5,
        /// Not in use.
        CUBLASLT_SEARCH_RESERVED_06 = 6,
        /// Not in use.
        CUBLASLT_SEARCH_RESERVED_07 = 7,
        /// Not in use.
        CUBLASLT_SEARCH_RESERVED_08 = 8,
        /// Not in use.
        CUBLASLT_SEARCH_RESERVED_09 = 9,
    }

    /// The attributes of a layout.
    #[c = "cublasLtMatrixLayoutAttribute_t"]
    enum cublasLtMatrixLayoutAttribute {
        /// An `int`: the `cudaDataType` of the elements.
        CUBLASLT_MATRIX_LAYOUT_TYPE = 0,
        /// An `int`: a `cublasLtOrder`.
        CUBLASLT_MATRIX_LAYOUT_ORDER = 1,
        /// A `long`: the number of rows.
        CUBLASLT_MATRIX_LAYOUT_ROWS = 2,
        /// A `long`: the number of columns.
        CUBLASLT_MATRIX_LAYOUT_COLS = 3,
        /// A `long`: the leading dimension, in elements.
        CUBLASLT_MATRIX_LAYOUT_LD = 4,
        /// An `int`: the number of matrices.
        CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 5,
        /// A `long`: the elements from one matrix to the next.
        CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 6,
        /// A `long`: the bytes from the real parts to the imaginary ones, or 0 if they alternate.
        CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET = 7,
        /// An `int`: a `cublasLtBatchMode`.
        CUBLASLT_MATRIX_LAYOUT_BATCH_MODE = 8,
    }

    /// The attributes of a product. An address is one on the device, given as `Pointer.to(pointer)`.
    #[c = "cublasLtMatmulDescAttributes_t"]
    enum cublasLtMatmulDescAttributes {
        /// An `int`: the `cublasComputeType`.
        CUBLASLT_MATMUL_DESC_COMPUTE_TYPE = 0,
        /// An `int`: the `cudaDataType` of `alpha` and `beta`.
        CUBLASLT_MATMUL_DESC_SCALE_TYPE = 1,
        /// An `int`: a `cublasLtPointerMode`.
        CUBLASLT_MATMUL_DESC_POINTER_MODE = 2,
        /// An `int`: the `cublasOperation` on A.
        CUBLASLT_MATMUL_DESC_TRANSA = 3,
        /// An `int`: the `cublasOperation` on B.
        CUBLASLT_MATMUL_DESC_TRANSB = 4,
        /// An `int`: the `cublasOperation` on C, which must be none.
        CUBLASLT_MATMUL_DESC_TRANSC = 5,
        /// An `int`: the `cublasFillMode` of the result.
        CUBLASLT_MATMUL_DESC_FILL_MODE = 6,
        /// An `int`: a `cublasLtEpilogue`.
        CUBLASLT_MATMUL_DESC_EPILOGUE = 7,
        /// An address: the bias vector, or its gradient.
        CUBLASLT_MATMUL_DESC_BIAS_POINTER = 8,
        /// A `long`: the elements from one bias vector of a batch to the next.
        CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE = 10,
        /// An address: the epilogue's auxiliary matrix.
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 11,
        /// A `long`: the auxiliary matrix's leading dimension. It is a multiple of 128 for bits, and else of 8.
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 12,
        /// A `long`: the elements from one auxiliary matrix of a batch to the next.
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 13,
        /// A `long`: the elements from one `alpha` vector of a batch to the next.
        CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE = 14,
        /// An `int`: the number of multiprocessors to tune for, or 0 for all.
        CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET = 15,
        /// An address: what A is multiplied by.
        CUBLASLT_MATMUL_DESC_A_SCALE_POINTER = 17,
        /// An address: what B is multiplied by.
        CUBLASLT_MATMUL_DESC_B_SCALE_POINTER = 18,
        /// An address: what C is multiplied by.
        CUBLASLT_MATMUL_DESC_C_SCALE_POINTER = 19,
        /// An address: what the result is multiplied by before it is stored.
        CUBLASLT_MATMUL_DESC_D_SCALE_POINTER = 20,
        /// An address: where the largest magnitude in the result is written.
        CUBLASLT_MATMUL_DESC_AMAX_D_POINTER = 21,
        /// An `int`: the `cudaDataType` of the auxiliary matrix, or -1 for the usual one.
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE = 22,
        /// An address: what the auxiliary matrix is multiplied by before it is stored.
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER = 23,
        /// An address: where the largest magnitude in the auxiliary matrix is written.
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER = 24,
        /// A `byte`: 1 to sum products of 8-bit floats faster and less exactly.
        CUBLASLT_MATMUL_DESC_FAST_ACCUM = 25,
        /// An `int`: the `cudaDataType` of the bias, or -1 for the usual one.
        CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 26,
        /// An `int`: the chunks along the rows of D that are signalled one by one. CUDA 13 has dropped it.
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS = 27 [ChangedIn13],
        /// An `int`: the same along the columns. CUDA 13 has dropped it.
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS = 28 [ChangedIn13],
        /// An address: the counters that the product waits on. CUDA 13 has dropped it.
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER = 29 [ChangedIn13],
        /// An address: the counters that the product signals. CUDA 13 has dropped it.
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER = 30 [ChangedIn13],
        /// An `int`: the `cublasLtMatmulMatrixScale` of A.
        CUBLASLT_MATMUL_DESC_A_SCALE_MODE = 31,
        /// An `int`: the `cublasLtMatmulMatrixScale` of B.
        CUBLASLT_MATMUL_DESC_B_SCALE_MODE = 32,
        /// An `int`: the `cublasLtMatmulMatrixScale` of C.
        CUBLASLT_MATMUL_DESC_C_SCALE_MODE = 33,
        /// An `int`: the `cublasLtMatmulMatrixScale` of D.
        CUBLASLT_MATMUL_DESC_D_SCALE_MODE = 34,
        /// An `int`: the `cublasLtMatmulMatrixScale` of the auxiliary matrix.
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE = 35,
        /// An address: where the scales that the product chooses for D are written.
        CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER = 36,
        /// An `int`: the `cublasLtMatmulMatrixScale` of those scales.
        CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE = 37,
    }

    /// The attributes of a transformation. Each is an `int`.
    #[c = "cublasLtMatrixTransformDescAttributes_t"]
    enum cublasLtMatrixTransformDescAttributes {
        /// The `cudaDataType` of `alpha` and `beta`, and of the arithmetic.
        CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE = 0,
        /// A `cublasLtPointerMode`.
        CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE = 1,
        /// The `cublasOperation` on A.
        CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA = 2,
        /// The `cublasOperation` on B.
        CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB = 3,
    }

    /// The attributes of a preference.
    #[c = "cublasLtMatmulPreferenceAttributes_t"]
    enum cublasLtMatmulPreferenceAttributes {
        /// An `int`: a `cublasLtMatmulSearch`.
        CUBLASLT_MATMUL_PREF_SEARCH_MODE = 0,
        /// A `long`: the largest workspace that an algorithm may need.
        CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1,
        /// An `int`: the allowed set of `cublasLtReductionScheme`.
        CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK = 3,
        /// An `int`: the alignment that A will have, at first 256.
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES = 5,
        /// An `int`: the alignment that B will have, at first 256.
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES = 6,
        /// An `int`: the alignment that C will have, at first 256.
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES = 7,
        /// An `int`: the alignment that D will have, at first 256.
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES = 8,
        /// A `float`: the most times that a kernel may fill the device, or 0 for no limit.
        CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT = 9,
        /// A `long`: the allowed set of `cublasLtNumericalImplFlags`.
        CUBLASLT_MATMUL_PREF_IMPL_MASK = 12,
    }

    /// The capabilities of an algorithm. Each is an `int`, unless it says otherwise.
    #[c = "cublasLtMatmulAlgoCapAttributes_t"]
    enum cublasLtMatmulAlgoCapAttributes {
        /// Whether it can split the inner dimension.
        CUBLASLT_ALGO_CAP_SPLITK_SUPPORT = 0,
        /// Its set of `cublasLtReductionScheme`.
        CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK = 1,
        /// Whether it can run its blocks in another order.
        CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT = 2,
        /// Whether it takes batches at equal distances.
        CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT = 3,
        /// Whether D may differ from C.
        CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT = 4,
        /// Whether it can compute one triangle.
        CUBLASLT_ALGO_CAP_UPLO_SUPPORT = 5,
        /// An array: its `cublasLtMatmulTile` shapes.
        CUBLASLT_ALGO_CAP_TILE_IDS = 6,
        /// The largest value of its own option.
        CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX = 7,
        /// Whether it needs a tiled order.
        CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER = 10,
        /// Its `cublasLtPointerModeMask`.
        CUBLASLT_ALGO_CAP_POINTER_MODE_MASK = 11,
        /// Its set of `cublasLtEpilogue`.
        CUBLASLT_ALGO_CAP_EPILOGUE_MASK = 12,
        /// An array: its `cublasLtMatmulStages`.
        CUBLASLT_ALGO_CAP_STAGES_IDS = 13,
        /// Whether it takes negative leading dimensions.
        CUBLASLT_ALGO_CAP_LD_NEGATIVE = 14,
        /// A `long`: its `cublasLtNumericalImplFlags`.
        CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS = 15,
        /// The alignment that it needs of A.
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES = 16,
        /// The alignment that it needs of B.
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES = 17,
        /// The alignment that it needs of C.
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES = 18,
        /// The alignment that it needs of D.
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES = 19,
        /// Whether it can signal chunks through counters. CUDA 13 has dropped it.
        CUBLASLT_ALGO_CAP_ATOMIC_SYNC = 20 [ChangedIn13],
        /// Whether it takes batches as lists of addresses.
        CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT = 21,
        /// Whether it can emulate a precision.
        CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT = 22,
    }

    /// The settings of an algorithm. Each is an `int`, unless it says otherwise.
    #[c = "cublasLtMatmulAlgoConfigAttributes_t"]
    enum cublasLtMatmulAlgoConfigAttributes {
        /// Its number, which cannot be set.
        CUBLASLT_ALGO_CONFIG_ID = 0,
        /// A `cublasLtMatmulTile`.
        CUBLASLT_ALGO_CONFIG_TILE_ID = 1,
        /// The number of parts into which it splits the inner dimension.
        CUBLASLT_ALGO_CONFIG_SPLITK_NUM = 2,
        /// A `cublasLtReductionScheme`.
        CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME = 3,
        /// 1 to run its blocks in the other order.
        CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING = 4,
        /// An option of its own.
        CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION = 5,
        /// A `cublasLtMatmulStages`.
        CUBLASLT_ALGO_CONFIG_STAGES_ID = 6,
        /// A `short`: a `cublasLtMatmulInnerShape`.
        CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID = 7,
        /// A `short`: a `cublasLtClusterShape`.
        CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID = 8,
    }

    /// How an algorithm computes. They are the low bits of a `long`, whose bit 32 stands for Gauss's complex product.
    enum cublasLtNumericalImplFlags as Flags without c_type {
        /// With ordinary fused multiply-adds.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA = 0x1,
        /// On tensor cores, with narrow floats.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA = 0x2,
        /// On tensor cores, with integers.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA = 0x4,
        /// On tensor cores, with doubles.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA = 0x8,
        /// On tensor cores in any way.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK = 0xfe [Mask],
        /// With any instruction.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK = 0xff [Mask],
        /// It sums in halves.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F = 0x100,
        /// It sums in floats.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F = 0x200,
        /// It sums in doubles.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F = 0x400,
        /// It sums in integers.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I = 0x800,
        /// It sums in any type.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK = 0xff00 [Mask],
        /// It multiplies halves.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F = 0x10000,
        /// It multiplies bfloat16 numbers.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF = 0x20000,
        /// It multiplies TF32 numbers.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32 = 0x40000,
        /// It multiplies floats.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F = 0x80000,
        /// It multiplies doubles.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F = 0x100000,
        /// It multiplies bytes.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I = 0x200000,
        /// It multiplies 8-bit floats with 4 bits of exponent.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3 = 0x400000,
        /// It multiplies 8-bit floats with 5 bits of exponent.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2 = 0x800000,
        /// It multiplies any type.
        CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK = 0xff0000 [Mask],
    }
}
