//! Compiling and loading device code.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// The options of the driver's PTX compiler and linker.
    enum cudaJitOption {
        /// The most registers that a thread may use.
        cudaJitMaxRegisters = 0,
        /// The block size to compile for; on return, the size that was reached.
        cudaJitThreadsPerBlock = 1,
        /// On return, the milliseconds spent compiling and linking, as a float.
        cudaJitWallTime = 2,
        /// The buffer that receives notes and warnings.
        cudaJitInfoLogBuffer = 3,
        /// The capacity of the buffer for notes; on return, the bytes used.
        cudaJitInfoLogBufferSizeBytes = 4,
        /// The buffer that receives error messages.
        cudaJitErrorLogBuffer = 5,
        /// The capacity of the buffer for errors; on return, the bytes used.
        cudaJitErrorLogBufferSizeBytes = 6,
        /// How hard to optimize, from 0 to the default of 4.
        cudaJitOptimizationLevel = 7,
        /// What to use when no cubin matches exactly: a `cudaJit_Fallback`.
        cudaJitFallbackStrategy = 10,
        /// Whether to include debug information.
        cudaJitGenerateDebugInfo = 11,
        /// Whether to write detailed logs.
        cudaJitLogVerbose = 12,
        /// Whether to include source line numbers.
        cudaJitGenerateLineInfo = 13,
        /// How loads from global memory are cached: a `cudaJit_CacheMode`.
        cudaJitCacheMode = 14,
        /// Whether the code must work at any address.
        cudaJitPositionIndependentCode = 30,
        /// How many blocks should fit on one multiprocessor. It needs the largest block size to be given too.
        cudaJitMinCtaPerSm = 31,
        /// The largest block size with which the kernels will be launched.
        cudaJitMaxThreadsPerBlock = 32,
        /// Whether these options win over the register and block directives in the PTX.
        cudaJitOverrideDirectiveValues = 33,
    }

    /// What to load when a module has no cubin for exactly this GPU.
    enum cudaJit_Fallback {
        /// Its PTX, compiled now.
        cudaPreferPtx = 0,
        /// A compatible cubin.
        cudaPreferBinary = 1,
    }

    /// How compiled code caches loads from global memory.
    enum cudaJit_CacheMode {
        /// As the compiler sees fit.
        cudaJitCacheOptionNone = 0,
        /// In L2 only.
        cudaJitCacheOptionCG = 1,
        /// In L1 and L2.
        cudaJitCacheOptionCA = 2,
    }

    /// The options for loading a library of device code.
    enum cudaLibraryOption {
        /// A table of host functions and data for the library to use.
        cudaLibraryHostUniversalFunctionAndDataTable = 0,
        /// A promise that the image outlives the library, so that CUDA need not copy it.
        cudaLibraryBinaryIsPreserved = 1,
    }
}
