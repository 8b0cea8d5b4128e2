//! Compiling, linking and loading device code.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// The options of the driver's PTX compiler and linker: the keys of a `JITOptions`.
    enum CUjit_option as Shipped {
        /// The most registers that a thread may use.
        CU_JIT_MAX_REGISTERS = 0,
        /// The block size to compile for; on return, the size that was reached.
        CU_JIT_THREADS_PER_BLOCK = 1,
        /// On return, the milliseconds spent compiling and linking, as a float.
        CU_JIT_WALL_TIME = 2,
        /// The buffer that receives notes and warnings.
        CU_JIT_INFO_LOG_BUFFER = 3,
        /// The capacity of the buffer for notes; on return, the bytes used.
        CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES = 4,
        /// The buffer that receives error messages.
        CU_JIT_ERROR_LOG_BUFFER = 5,
        /// The capacity of the buffer for errors; on return, the bytes used.
        CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES = 6,
        /// How hard to optimize, from 0 to the default of 4.
        CU_JIT_OPTIMIZATION_LEVEL = 7,
        /// Compile for the current context's device, as is the default. It takes no value.
        CU_JIT_TARGET_FROM_CUCONTEXT = 8,
        /// The architecture to compile for: a `CUjit_target`.
        CU_JIT_TARGET = 9,
        /// What to use when no cubin matches exactly: a `CUjit_fallback`.
        CU_JIT_FALLBACK_STRATEGY = 10,
        /// Whether to include debug information.
        CU_JIT_GENERATE_DEBUG_INFO = 11,
        /// Whether to write detailed logs.
        CU_JIT_LOG_VERBOSE = 12,
        /// Whether to include source line numbers.
        CU_JIT_GENERATE_LINE_INFO = 13,
        /// How loads from global memory are cached: a `CUjit_cacheMode`.
        CU_JIT_CACHE_MODE = 14,
        /// Obsolete: a switch for Kepler GPUs.
        CU_JIT_NEW_SM3X_OPT = 15,
        /// Reserved for NVIDIA's own use.
        CU_JIT_FAST_COMPILE = 16,
        /// The names of device symbols to bind to host addresses.
        CU_JIT_GLOBAL_SYMBOL_NAMES = 17,
        /// The host addresses for those symbols.
        CU_JIT_GLOBAL_SYMBOL_ADDRESSES = 18,
        /// How many symbols are bound to host addresses.
        CU_JIT_GLOBAL_SYMBOL_COUNT = 19,
        /// Obsolete since CUDA 12: whether to optimize at link time.
        CU_JIT_LTO = 20,
        /// Obsolete since CUDA 12: whether link-time optimization flushes subnormal floats to zero.
        CU_JIT_FTZ = 21,
        /// Obsolete since CUDA 12: whether link-time optimization keeps division exact.
        CU_JIT_PREC_DIV = 22,
        /// Obsolete since CUDA 12: whether link-time optimization keeps square roots exact.
        CU_JIT_PREC_SQRT = 23,
        /// Obsolete since CUDA 12: whether link-time optimization fuses multiplications with additions.
        CU_JIT_FMA = 24,
        /// Obsolete since CUDA 12: the kernels that link-time optimization must keep.
        CU_JIT_REFERENCED_KERNEL_NAMES = 25,
        /// Obsolete since CUDA 12: how many kernels must be kept.
        CU_JIT_REFERENCED_KERNEL_COUNT = 26,
        /// Obsolete since CUDA 12: the variables that link-time optimization must keep.
        CU_JIT_REFERENCED_VARIABLE_NAMES = 27,
        /// Obsolete since CUDA 12: how many variables must be kept.
        CU_JIT_REFERENCED_VARIABLE_COUNT = 28,
        /// Obsolete since CUDA 12: whether link-time optimization drops unused variables.
        CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES = 29,
        /// Whether the code must work at any address.
        CU_JIT_POSITION_INDEPENDENT_CODE = 30,
        /// How many blocks should fit on one multiprocessor. It needs the largest block size to be given too.
        CU_JIT_MIN_CTA_PER_SM = 31,
        /// The largest block size with which the kernels will be launched.
        CU_JIT_MAX_THREADS_PER_BLOCK = 32,
        /// Whether these options win over the register and block directives in the PTX.
        CU_JIT_OVERRIDE_DIRECTIVE_VALUES = 33,
        /// Not a choice: one more than the highest value.
        CU_JIT_NUM_OPTIONS = 34,
    }

    /// The GPU architectures that PTX can be compiled for.
    enum CUjit_target {
        /// Compute capability 1.0, which CUDA no longer compiles for.
        CU_TARGET_COMPUTE_10 = 10 [NotInHeader],
        /// Compute capability 1.1, which CUDA no longer compiles for.
        CU_TARGET_COMPUTE_11 = 11 [NotInHeader],
        /// Compute capability 1.2, which CUDA no longer compiles for.
        CU_TARGET_COMPUTE_12 = 12 [NotInHeader],
        /// Compute capability 1.3, which CUDA no longer compiles for.
        CU_TARGET_COMPUTE_13 = 13 [NotInHeader],
        /// Compute capability 2.0, which CUDA no longer compiles for.
        CU_TARGET_COMPUTE_20 = 20 [NotInHeader],
        /// Compute capability 2.1, which CUDA no longer compiles for.
        CU_TARGET_COMPUTE_21 = 21 [NotInHeader],
        /// Compute capability 3.0.
        CU_TARGET_COMPUTE_30 = 30,
        /// Compute capability 3.2.
        CU_TARGET_COMPUTE_32 = 32,
        /// Compute capability 3.5.
        CU_TARGET_COMPUTE_35 = 35,
        /// Compute capability 3.7.
        CU_TARGET_COMPUTE_37 = 37,
        /// Compute capability 5.0.
        CU_TARGET_COMPUTE_50 = 50,
        /// Compute capability 5.2.
        CU_TARGET_COMPUTE_52 = 52,
        /// Compute capability 5.3.
        CU_TARGET_COMPUTE_53 = 53,
        /// Compute capability 6.0.
        CU_TARGET_COMPUTE_60 = 60,
        /// Compute capability 6.1.
        CU_TARGET_COMPUTE_61 = 61,
        /// Compute capability 6.2.
        CU_TARGET_COMPUTE_62 = 62,
        /// Compute capability 7.0.
        CU_TARGET_COMPUTE_70 = 70,
        /// Compute capability 7.2.
        CU_TARGET_COMPUTE_72 = 72,
        /// Compute capability 7.3, which CUDA no longer compiles for.
        CU_TARGET_COMPUTE_73 = 73 [NotInHeader],
        /// Compute capability 7.5.
        CU_TARGET_COMPUTE_75 = 75,
        /// Compute capability 8.0.
        CU_TARGET_COMPUTE_80 = 80,
        /// Compute capability 8.6.
        CU_TARGET_COMPUTE_86 = 86,
        /// Compute capability 8.7.
        CU_TARGET_COMPUTE_87 = 87,
        /// Compute capability 8.9.
        CU_TARGET_COMPUTE_89 = 89,
        /// Compute capability 9.0.
        CU_TARGET_COMPUTE_90 = 90,
        /// Compute capability 10.0.
        CU_TARGET_COMPUTE_100 = 100,
        /// Compute capability 10.1.
        CU_TARGET_COMPUTE_101 = 101,
        /// Compute capability 10.3.
        CU_TARGET_COMPUTE_103 = 103,
        /// Compute capability 12.0.
        CU_TARGET_COMPUTE_120 = 120,
        /// Compute capability 12.1.
        CU_TARGET_COMPUTE_121 = 121,
        /// Compute capability 9.0, with the features that only it has.
        CU_TARGET_COMPUTE_90A = 0x1005a,
        /// Compute capability 10.0, with the features that only it has.
        CU_TARGET_COMPUTE_100A = 0x10064,
        /// Compute capability 10.1, with the features that only it has.
        CU_TARGET_COMPUTE_101A = 0x10065,
        /// Compute capability 10.3, with the features that only it has.
        CU_TARGET_COMPUTE_103A = 0x10067,
        /// Compute capability 12.0, with the features that only it has.
        CU_TARGET_COMPUTE_120A = 0x10078,
        /// Compute capability 12.1, with the features that only it has.
        CU_TARGET_COMPUTE_121A = 0x10079,
        /// Compute capability 10.0, with the features that its family shares.
        CU_TARGET_COMPUTE_100F = 0x20064,
        /// Compute capability 10.1, with the features that its family shares.
        CU_TARGET_COMPUTE_101F = 0x20065,
        /// Compute capability 10.3, with the features that its family shares.
        CU_TARGET_COMPUTE_103F = 0x20067,
        /// Compute capability 12.0, with the features that its family shares.
        CU_TARGET_COMPUTE_120F = 0x20078,
        /// Compute capability 12.1, with the features that its family shares.
        CU_TARGET_COMPUTE_121F = 0x20079,
    }

    /// What to load when a module has no cubin for exactly this GPU.
    enum CUjit_fallback {
        /// Its PTX, compiled now.
        CU_PREFER_PTX = 0,
        /// A compatible cubin.
        CU_PREFER_BINARY = 1,
    }

    /// How compiled code caches loads from global memory.
    enum CUjit_cacheMode {
        /// As the compiler sees fit.
        CU_JIT_CACHE_OPTION_NONE = 0,
        /// In L2 only.
        CU_JIT_CACHE_OPTION_CG = 1,
        /// In L1 and L2.
        CU_JIT_CACHE_OPTION_CA = 2,
    }

    /// What an input to the linker is.
    enum CUjitInputType {
        /// Machine code for one architecture.
        CU_JIT_INPUT_CUBIN = 0,
        /// PTX text.
        CU_JIT_INPUT_PTX = 1,
        /// A bundle of cubins and PTX.
        CU_JIT_INPUT_FATBINARY = 2,
        /// A host object file that contains device code.
        CU_JIT_INPUT_OBJECT = 3,
        /// An archive of such object files.
        CU_JIT_INPUT_LIBRARY = 4,
        /// Obsolete since CUDA 12: intermediate code for link-time optimization.
        CU_JIT_INPUT_NVVM = 5,
        /// Not a choice: one more than the highest value.
        CU_JIT_NUM_INPUT_TYPES = 6,
    }

    /// The options for loading a library of device code.
    enum CUlibraryOption {
        /// A table of host functions and data for the library to use.
        CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE = 0,
        /// A promise that the image outlives the library, so that CUDA need not copy it.
        CU_LIBRARY_BINARY_IS_PRESERVED = 1,
        /// Not a choice: one more than the highest value.
        CU_LIBRARY_NUM_OPTIONS = 2,
    }

    /// When the driver puts a module's kernels on the device.
    enum CUmoduleLoadingMode {
        /// When the module is loaded.
        CU_MODULE_EAGER_LOADING = 1,
        /// When each is first needed.
        CU_MODULE_LAZY_LOADING = 2,
    }

    /// Whether a kernel's code is on the device yet.
    enum CUfunctionLoadingState {
        /// It is not.
        CU_FUNCTION_LOADING_STATE_UNLOADED = 0,
        /// It is.
        CU_FUNCTION_LOADING_STATE_LOADED = 1,
        /// Not a choice: one more than the highest value.
        CU_FUNCTION_LOADING_STATE_MAX = 2,
    }
}
