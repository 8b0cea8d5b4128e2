//! The constants of cuBLAS.

use jcuda_base::declare::constants;

constants! {
    in Cublas;

    /// The statuses of cuBLAS.
    #[c = "cublasStatus_t"]
    enum cublasStatus as Shipped {
        /// The call has succeeded.
        CUBLAS_STATUS_SUCCESS = 0,
        /// There is no live handle, or CUDA could not be started.
        CUBLAS_STATUS_NOT_INITIALIZED = 1,
        /// There was no memory for what cuBLAS needs itself.
        CUBLAS_STATUS_ALLOC_FAILED = 3,
        /// An argument is out of range, such as a leading dimension below the number of rows.
        CUBLAS_STATUS_INVALID_VALUE = 7,
        /// This GPU lacks a feature that the call needs.
        CUBLAS_STATUS_ARCH_MISMATCH = 8,
        /// A copy to or from the device has failed.
        CUBLAS_STATUS_MAPPING_ERROR = 11,
        /// A kernel could not be launched, perhaps after a fault in earlier work.
        CUBLAS_STATUS_EXECUTION_FAILED = 13,
        /// Something has failed within cuBLAS.
        CUBLAS_STATUS_INTERNAL_ERROR = 14,
        /// The function, or this combination of types, is not offered.
        CUBLAS_STATUS_NOT_SUPPORTED = 15,
        /// The function needs a licence that was not found.
        CUBLAS_STATUS_LICENSE_ERROR = 16,
        /// The binding has refused the call.
        JCUBLAS_STATUS_INTERNAL_ERROR = 0x1000_0001 [NotInHeader],
    }

    /// Which triangle of a matrix counts.
    #[c = "cublasFillMode_t"]
    enum cublasFillMode {
        /// The diagonal and what lies below it.
        CUBLAS_FILL_MODE_LOWER = 0,
        /// The diagonal and what lies above it.
        CUBLAS_FILL_MODE_UPPER = 1,
        /// The whole matrix.
        CUBLAS_FILL_MODE_FULL = 2,
    }

    /// What the diagonal of a triangular matrix holds.
    #[c = "cublasDiagType_t"]
    enum cublasDiagType {
        /// The values that are stored.
        CUBLAS_DIAG_NON_UNIT = 0,
        /// Ones, whatever is stored.
        CUBLAS_DIAG_UNIT = 1,
    }

    /// From which side the special matrix of a product acts.
    #[c = "cublasSideMode_t"]
    enum cublasSideMode {
        /// From the left.
        CUBLAS_SIDE_LEFT = 0,
        /// From the right.
        CUBLAS_SIDE_RIGHT = 1,
    }

    /// What is done to a matrix before it is used.
    #[c = "cublasOperation_t"]
    enum cublasOperation {
        /// Nothing.
        CUBLAS_OP_N = 0,
        /// It is transposed.
        CUBLAS_OP_T = 1,
        /// It is transposed and conjugated.
        CUBLAS_OP_C = 2 [Printed("CUBLAS_OP_C/CUBLAS_OP_HERMITAN")],
        /// The same as `CUBLAS_OP_C`.
        CUBLAS_OP_HERMITAN = 2 [Alias],
        /// It is conjugated. The routines do not accept this.
        CUBLAS_OP_CONJG = 3,
    }

    /// Where a handle's calls have their scalars, such as `alpha` and a dot product's result.
    #[c = "cublasPointerMode_t"]
    enum cublasPointerMode {
        /// On the host. A call that gives a result then waits for it.
        CUBLAS_POINTER_MODE_HOST = 0,
        /// On the device, where they are read and written in stream order.
        CUBLAS_POINTER_MODE_DEVICE = 1,
    }

    /// Whether routines may use atomic additions, whose order varies from run to run.
    #[c = "cublasAtomicsMode_t"]
    enum cublasAtomicsMode {
        /// They may not.
        CUBLAS_ATOMICS_NOT_ALLOWED = 0,
        /// They may.
        CUBLAS_ATOMICS_ALLOWED = 1,
    }

    /// What precision a handle's routines may trade for speed.
    #[c = "cublasMath_t"]
    enum cublasMath {
        /// None: they compute at least as exactly as their types ask.
        CUBLAS_DEFAULT_MATH = 0,
        /// Single precision may be rounded to half precision. NVIDIA has deprecated this.
        CUBLAS_TENSOR_OP_MATH = 1,
        /// Every step is done in exactly the precision that was asked for.
        CUBLAS_PEDANTIC_MATH = 2,
        /// Single precision may be rounded to TF32.
        CUBLAS_TF32_TENSOR_OP_MATH = 3,
        /// Single precision may be emulated with bfloat16 products.
        CUBLAS_FP32_EMULATED_BF16X9_MATH = 4,
        /// Double precision may be emulated with integers. It needs CUDA 13.
        CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH = 8 [NewIn13],
        /// A flag to add to another mode: partial sums keep the full precision.
        CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16,
    }

    /// The precision in which a matrix product is computed. It also decides the type of `alpha` and `beta`.
    #[c = "cublasComputeType_t"]
    enum cublasComputeType {
        /// Half precision, or better.
        CUBLAS_COMPUTE_16F = 64,
        /// Exactly half precision.
        CUBLAS_COMPUTE_16F_PEDANTIC = 65,
        /// Single precision, or better.
        CUBLAS_COMPUTE_32F = 68,
        /// Exactly single precision.
        CUBLAS_COMPUTE_32F_PEDANTIC = 69,
        /// Single precision, with inputs that may be rounded to half precision.
        CUBLAS_COMPUTE_32F_FAST_16F = 74,
        /// Single precision, with inputs that may be rounded to bfloat16.
        CUBLAS_COMPUTE_32F_FAST_16BF = 75,
        /// Single precision, with inputs that may be rounded to TF32.
        CUBLAS_COMPUTE_32F_FAST_TF32 = 77,
        /// Single precision, which may be emulated with bfloat16 products.
        CUBLAS_COMPUTE_32F_EMULATED_16BFX9 = 78,
        /// Double precision.
        CUBLAS_COMPUTE_64F = 70,
        /// Exactly double precision.
        CUBLAS_COMPUTE_64F_PEDANTIC = 71,
        /// Double precision, which may be emulated with integers. It needs CUDA 13.
        CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT = 79 [NewIn13],
        /// 32-bit integers, or better.
        CUBLAS_COMPUTE_32I = 72,
        /// Exactly 32-bit integers.
        CUBLAS_COMPUTE_32I_PEDANTIC = 73,
    }

    /// When an emulated precision is used, where it is allowed.
    #[c = "cublasEmulationStrategy_t"]
    enum cublasEmulationStrategy {
        /// As the environment says, and otherwise where it is faster.
        CUBLAS_EMULATION_STRATEGY_DEFAULT = 0,
        /// Where it is faster.
        CUBLAS_EMULATION_STRATEGY_PERFORMANT = 1,
        /// Wherever it is possible.
        CUBLAS_EMULATION_STRATEGY_EAGER = 2,
    }

    /// Element types of old releases, which no function takes. Use `cudaDataType`.
    enum cublasDataType without c_type {
        /// Single precision.
        CUBLAS_DATA_FLOAT = 0 [NotInHeader],
        /// Double precision.
        CUBLAS_DATA_DOUBLE = 1 [NotInHeader],
        /// Half precision.
        CUBLAS_DATA_HALF = 2 [NotInHeader],
        /// 8-bit integers.
        CUBLAS_DATA_INT8 = 3 [NotInHeader],
    }

    /// The algorithm of a matrix product. From Ampere on, cuBLAS ignores the numbered ones.
    #[c = "cublasGemmAlgo_t"]
    enum cublasGemmAlgo {
        /// cuBLAS chooses.
        CUBLAS_GEMM_DEFAULT = -1,
        /// An old name of `CUBLAS_GEMM_DEFAULT`.
        CUBLAS_GEMM_DFALT = -1 [Alias],
        /// cuBLAS chooses, and may round to half precision.
        CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
        /// An old name of `CUBLAS_GEMM_DEFAULT_TENSOR_OP`.
        CUBLAS_GEMM_DFALT_TENSOR_OP = 99 [Alias],
        /// cuBLAS times the candidates, and the handle remembers the best. It needs CUDA 13.
        CUBLAS_GEMM_AUTOTUNE = 999 [NewIn13],
        /// Algorithm 0.
        CUBLAS_GEMM_ALGO0 = 0,
        /// Algorithm 1.
        CUBLAS_GEMM_ALGO1 = 1,
        /// Algorithm 2.
        CUBLAS_GEMM_ALGO2 = 2,
        /// Algorithm 3.
        CUBLAS_GEMM_ALGO3 = 3,
        /// Algorithm 4.
        CUBLAS_GEMM_ALGO4 = 4,
        /// Algorithm 5.
        CUBLAS_GEMM_ALGO5 = 5,
        /// Algorithm 6.
        CUBLAS_GEMM_ALGO6 = 6,
        /// Algorithm 7.
        CUBLAS_GEMM_ALGO7 = 7,
        /// Algorithm 8.
        CUBLAS_GEMM_ALGO8 = 8,
        /// Algorithm 9.
        CUBLAS_GEMM_ALGO9 = 9,
        /// Algorithm 10.
        CUBLAS_GEMM_ALGO10 = 10,
        /// Algorithm 11.
        CUBLAS_GEMM_ALGO11 = 11,
        /// Algorithm 12.
        CUBLAS_GEMM_ALGO12 = 12,
        /// Algorithm 13.
        CUBLAS_GEMM_ALGO13 = 13,
        /// Algorithm 14.
        CUBLAS_GEMM_ALGO14 = 14,
        /// Algorithm 15.
        CUBLAS_GEMM_ALGO15 = 15,
        /// Algorithm 16.
        CUBLAS_GEMM_ALGO16 = 16,
        /// Algorithm 17.
        CUBLAS_GEMM_ALGO17 = 17,
        /// Algorithm 18.
        CUBLAS_GEMM_ALGO18 = 18,
        /// Algorithm 19.
        CUBLAS_GEMM_ALGO19 = 19,
        /// Algorithm 20.
        CUBLAS_GEMM_ALGO20 = 20,
        /// Algorithm 21.
        CUBLAS_GEMM_ALGO21 = 21,
        /// Algorithm 22.
        CUBLAS_GEMM_ALGO22 = 22,
        /// Algorithm 23.
        CUBLAS_GEMM_ALGO23 = 23,
        /// Algorithm 0 on tensor cores.
        CUBLAS_GEMM_ALGO0_TENSOR_OP = 100,
        /// Algorithm 1 on tensor cores.
        CUBLAS_GEMM_ALGO1_TENSOR_OP = 101,
        /// Algorithm 2 on tensor cores.
        CUBLAS_GEMM_ALGO2_TENSOR_OP = 102,
        /// Algorithm 3 on tensor cores.
        CUBLAS_GEMM_ALGO3_TENSOR_OP = 103,
        /// Algorithm 4 on tensor cores.
        CUBLAS_GEMM_ALGO4_TENSOR_OP = 104,
        /// Algorithm 5 on tensor cores.
        CUBLAS_GEMM_ALGO5_TENSOR_OP = 105,
        /// Algorithm 6 on tensor cores.
        CUBLAS_GEMM_ALGO6_TENSOR_OP = 106,
        /// Algorithm 7 on tensor cores.
        CUBLAS_GEMM_ALGO7_TENSOR_OP = 107,
        /// Algorithm 8 on tensor cores.
        CUBLAS_GEMM_ALGO8_TENSOR_OP = 108,
        /// Algorithm 9 on tensor cores.
        CUBLAS_GEMM_ALGO9_TENSOR_OP = 109,
        /// Algorithm 10 on tensor cores.
        CUBLAS_GEMM_ALGO10_TENSOR_OP = 110,
        /// Algorithm 11 on tensor cores.
        CUBLAS_GEMM_ALGO11_TENSOR_OP = 111,
        /// Algorithm 12 on tensor cores.
        CUBLAS_GEMM_ALGO12_TENSOR_OP = 112,
        /// Algorithm 13 on tensor cores.
        CUBLAS_GEMM_ALGO13_TENSOR_OP = 113,
        /// Algorithm 14 on tensor cores.
        CUBLAS_GEMM_ALGO14_TENSOR_OP = 114,
        /// Algorithm 15 on tensor cores.
        CUBLAS_GEMM_ALGO15_TENSOR_OP = 115,
    }
}
