//! The statuses of cuDNN.

use jcuda_base::declare::constants;

constants! {
    in Cudnn;

    /// The statuses of cuDNN. The thousands give the category, and the rest the cause.
    #[c = "cudnnStatus_t"]
    enum cudnnStatus as Shipped {
        /// The call has succeeded.
        CUDNN_STATUS_SUCCESS = 0,
        /// There is no live handle, or CUDA could not be started.
        CUDNN_STATUS_NOT_INITIALIZED = 1001,
        /// cuDNN's files are of different versions.
        CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH = 1002
            [Printed("(CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH or CUDNN_STATUS_VERSION_MISMATCH)")],
        /// The plan was saved by another version.
        CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH = 1003,
        /// The feature is deprecated, and the call was set to refuse such features.
        CUDNN_STATUS_DEPRECATED = 1004,
        /// A licence was not found.
        CUDNN_STATUS_LICENSE_ERROR = 1005,
        /// Kernels are still running.
        CUDNN_STATUS_RUNTIME_IN_PROGRESS = 1006,
        /// A kernel has met a numerical overflow.
        CUDNN_STATUS_RUNTIME_FP_OVERFLOW = 1007,
        /// One of cuDNN's files could not be loaded.
        CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED = 1008,
        /// An argument is wrong.
        CUDNN_STATUS_BAD_PARAM = 2000,
        /// A pointer or a descriptor is null.
        CUDNN_STATUS_BAD_PARAM_NULL_POINTER = 2002,
        /// An address is not aligned as the tensor says.
        CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER = 2003,
        /// A descriptor has not been finalized.
        CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED = 2004,
        /// A value is out of range.
        CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND = 2005,
        /// A buffer is too small.
        CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT = 2006,
        /// The handle has another stream than the call needs.
        CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH = 2007,
        /// The tensors' shapes do not agree.
        CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH = 2008,
        /// A list has an entry twice.
        CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES = 2009,
        /// The attribute has another type.
        CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE = 2010,
        /// The CUDA graph was not made for this plan.
        CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH = 2011,
        /// The descriptor is of another type.
        CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE = 2012,
        /// cuDNN does not offer this combination of arguments.
        CUDNN_STATUS_NOT_SUPPORTED = 3000,
        /// No engine runs this graph of operations.
        CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN = 3001,
        /// No engine takes these shapes.
        CUDNN_STATUS_NOT_SUPPORTED_SHAPE = 3002,
        /// No engine takes this data type.
        CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE = 3003,
        /// No engine takes this layout.
        CUDNN_STATUS_NOT_SUPPORTED_LAYOUT = 3004,
        /// The driver is too old for this.
        CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER = 3005,
        /// The CUDA runtime does not suit this.
        CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART = 3006,
        /// This GPU lacks a feature that the call needs.
        CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH = 3007
            [Printed("(CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH or CUDNN_STATUS_ARCH_MISMATCH)")],
        /// A library that the call needs, such as NVRTC, was not found.
        CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING = 3008
            [Printed("(CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING or CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING)")],
        /// One of cuDNN's files that the call needs is absent.
        CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE = 3009,
        /// This GPU has too little shared memory for the engine.
        CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT = 3010,
        /// No engine takes this padding.
        CUDNN_STATUS_NOT_SUPPORTED_PADDING = 3011,
        /// The engine's kernel cannot be launched for these sizes.
        CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM = 3012,
        /// The engine cannot fill a CUDA graph itself.
        CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API = 3013,
        /// The plan does not cover the shapes that the call gives.
        CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE = 3014 [NewIn13],
        /// Something has failed within cuDNN.
        CUDNN_STATUS_INTERNAL_ERROR = 4000,
        /// A kernel could not be compiled.
        CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED = 4001,
        /// cuDNN has found its own state inconsistent.
        CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE = 4002,
        /// There was no host memory for what cuDNN needs itself.
        CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED = 4003
            [Printed("(CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED or CUDNN_STATUS_ALLOC_FAILED)")],
        /// There was no device memory for what cuDNN needs itself.
        CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED = 4004,
        /// cuDNN has tried a launch that is not valid.
        CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM = 4005,
        /// A texture could not be made.
        CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED = 4006
            [Printed("(CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED or CUDNN_STATUS_MAPPING_ERROR)")],
        /// A kernel could not be run, perhaps after a fault in earlier work.
        CUDNN_STATUS_EXECUTION_FAILED = 5000,
        /// A call of the driver has failed.
        CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER = 5001,
        /// A call of cuBLAS has failed.
        CUDNN_STATUS_EXECUTION_FAILED_CUBLAS = 5002,
        /// A call of the CUDA runtime has failed.
        CUDNN_STATUS_EXECUTION_FAILED_CUDART = 5003,
        /// A call of cuRAND has failed.
        CUDNN_STATUS_EXECUTION_FAILED_CURAND = 5004,
        /// Another name for `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED`.
        CUDNN_STATUS_ALLOC_FAILED = 4003 [Alias],
        /// A value is wrong.
        CUDNN_STATUS_INVALID_VALUE = 2001,
        /// Another name for `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH`.
        CUDNN_STATUS_ARCH_MISMATCH = 3007 [Alias],
        /// Another name for `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED`.
        CUDNN_STATUS_MAPPING_ERROR = 4006 [Alias],
        /// Another name for `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING`.
        CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING = 3008 [Alias],
        /// Another name for `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH`.
        CUDNN_STATUS_VERSION_MISMATCH = 1002 [Alias],
    }

    /// How `cudnnQueryRuntimeError` treats kernels that still run.
    #[c = "cudnnErrQueryMode_t"]
    enum cudnnErrQueryMode {
        /// It reads the state as it is.
        CUDNN_ERRQUERY_RAWCODE = 0,
        /// It reports them as in progress.
        CUDNN_ERRQUERY_NONBLOCKING = 1,
        /// It waits for them.
        CUDNN_ERRQUERY_BLOCKING = 2,
    }

    /// How grave a message of the log is.
    #[c = "cudnnSeverity_t"]
    enum cudnnSeverity {
        /// The library cannot go on.
        CUDNN_SEV_FATAL = 0,
        /// A call has failed.
        CUDNN_SEV_ERROR = 1,
        /// Something is unsupported or doubtful.
        CUDNN_SEV_WARNING = 2,
        /// A call and its arguments.
        CUDNN_SEV_INFO = 3,
    }
}
