//! Status codes and their names. The two APIs agree on the number of every code that both have.

use super::Api;

/// A `CUresult` or a `cudaError_t`.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub i32);

/// The runtime's name is the driver's in camel case, unless `as` gives another.
macro_rules! codes {
    (
        both { $($both:ident = $both_value:literal $(as $alias:ident)?,)* }
        driver { $($driver:ident = $driver_value:literal,)* }
        runtime { $($runtime:ident = $runtime_value:literal,)* }
    ) => {
        impl Code {
            pub const SUCCESS: Self = Self(0);
            $(pub const $both: Self = Self($both_value);)*
            $(pub const $driver: Self = Self($driver_value);)*
            $(pub const $runtime: Self = Self($runtime_value);)*

            fn words(self, api: Api) -> Option<&'static str> {
                match (self, api) {
                    $((Self::$both, _) => Some(stringify!($both)),)*
                    $((Self::$driver, Api::Driver) => Some(stringify!($driver)),)*
                    $((Self::$runtime, Api::Runtime) => Some(stringify!($runtime)),)*
                    _ => None,
                }
            }

            fn runtime_alias(self) -> Option<&'static str> {
                match self {
                    $($(Self::$both => Some(stringify!($alias)),)?)*
                    _ => None,
                }
            }
        }
    };
}

impl Code {
    /// The name of the constant, if `api` has one for this code.
    pub fn name(self, api: Api) -> Option<String> {
        Some(match (self, api) {
            (Self::SUCCESS, Api::Driver) => "CUDA_SUCCESS".into(),
            (Self::SUCCESS, Api::Runtime) => "cudaSuccess".into(),
            (_, Api::Driver) => format!("CUDA_ERROR_{}", self.words(api)?),
            (_, Api::Runtime) => {
                let camel_case =
                    self.words(api)?.split('_').map(|word| word[..1].to_owned() + &word[1..].to_lowercase());
                format!("cudaError{}", self.runtime_alias().map_or_else(|| camel_case.collect(), str::to_owned))
            }
        })
    }

    pub fn description(self, api: Api) -> Option<String> {
        Some(match self {
            Self::SUCCESS => "no error".into(),
            Self::INVALID_VALUE => "invalid argument".into(),
            _ => self.words(api)?.replace('_', " ").to_lowercase(),
        })
    }
}

codes! {
    both {
        INVALID_VALUE = 1, OUT_OF_MEMORY = 2 as MemoryAllocation, NOT_INITIALIZED = 3 as InitializationError,
        DEINITIALIZED = 4 as CudartUnloading, PROFILER_DISABLED = 5, PROFILER_NOT_INITIALIZED = 6,
        PROFILER_ALREADY_STARTED = 7, PROFILER_ALREADY_STOPPED = 8, STUB_LIBRARY = 34,
        DEVICE_UNAVAILABLE = 46 as DevicesUnavailable, NO_DEVICE = 100, INVALID_DEVICE = 101, DEVICE_NOT_LICENSED = 102,
        INVALID_IMAGE = 200 as InvalidKernelImage, INVALID_CONTEXT = 201 as DeviceUninitialized,
        MAP_FAILED = 205 as MapBufferObjectFailed, UNMAP_FAILED = 206 as UnmapBufferObjectFailed, ARRAY_IS_MAPPED = 207,
        ALREADY_MAPPED = 208, NO_BINARY_FOR_GPU = 209 as NoKernelImageForDevice, ALREADY_ACQUIRED = 210,
        NOT_MAPPED = 211, NOT_MAPPED_AS_ARRAY = 212, NOT_MAPPED_AS_POINTER = 213,
        ECC_UNCORRECTABLE = 214 as ECCUncorrectable, UNSUPPORTED_LIMIT = 215,
        CONTEXT_ALREADY_IN_USE = 216 as DeviceAlreadyInUse, PEER_ACCESS_UNSUPPORTED = 217, INVALID_PTX = 218,
        INVALID_GRAPHICS_CONTEXT = 219, NVLINK_UNCORRECTABLE = 220, JIT_COMPILER_NOT_FOUND = 221,
        UNSUPPORTED_PTX_VERSION = 222, JIT_COMPILATION_DISABLED = 223, UNSUPPORTED_EXEC_AFFINITY = 224,
        UNSUPPORTED_DEVSIDE_SYNC = 225 as UnsupportedDevSideSync, CONTAINED = 226, INVALID_SOURCE = 300,
        FILE_NOT_FOUND = 301, SHARED_OBJECT_SYMBOL_NOT_FOUND = 302, SHARED_OBJECT_INIT_FAILED = 303,
        OPERATING_SYSTEM = 304, INVALID_HANDLE = 400 as InvalidResourceHandle, ILLEGAL_STATE = 401, LOSSY_QUERY = 402,
        NOT_FOUND = 500 as SymbolNotFound, NOT_READY = 600, ILLEGAL_ADDRESS = 700, LAUNCH_OUT_OF_RESOURCES = 701,
        LAUNCH_TIMEOUT = 702, LAUNCH_INCOMPATIBLE_TEXTURING = 703, PEER_ACCESS_ALREADY_ENABLED = 704,
        PEER_ACCESS_NOT_ENABLED = 705, PRIMARY_CONTEXT_ACTIVE = 708 as SetOnActiveProcess, CONTEXT_IS_DESTROYED = 709,
        ASSERT = 710, TOO_MANY_PEERS = 711, HOST_MEMORY_ALREADY_REGISTERED = 712, HOST_MEMORY_NOT_REGISTERED = 713,
        HARDWARE_STACK_ERROR = 714, ILLEGAL_INSTRUCTION = 715, MISALIGNED_ADDRESS = 716, INVALID_ADDRESS_SPACE = 717,
        INVALID_PC = 718, LAUNCH_FAILED = 719 as LaunchFailure, COOPERATIVE_LAUNCH_TOO_LARGE = 720,
        TENSOR_MEMORY_LEAK = 721, NOT_PERMITTED = 800, NOT_SUPPORTED = 801, SYSTEM_NOT_READY = 802,
        SYSTEM_DRIVER_MISMATCH = 803, COMPAT_NOT_SUPPORTED_ON_DEVICE = 804, MPS_CONNECTION_FAILED = 805,
        MPS_RPC_FAILURE = 806, MPS_SERVER_NOT_READY = 807, MPS_MAX_CLIENTS_REACHED = 808,
        MPS_MAX_CONNECTIONS_REACHED = 809, MPS_CLIENT_TERMINATED = 810, CDP_NOT_SUPPORTED = 811,
        CDP_VERSION_MISMATCH = 812, STREAM_CAPTURE_UNSUPPORTED = 900, STREAM_CAPTURE_INVALIDATED = 901,
        STREAM_CAPTURE_MERGE = 902, STREAM_CAPTURE_UNMATCHED = 903, STREAM_CAPTURE_UNJOINED = 904,
        STREAM_CAPTURE_ISOLATION = 905, STREAM_CAPTURE_IMPLICIT = 906, CAPTURED_EVENT = 907,
        STREAM_CAPTURE_WRONG_THREAD = 908, TIMEOUT = 909, GRAPH_EXEC_UPDATE_FAILURE = 910, EXTERNAL_DEVICE = 911,
        INVALID_CLUSTER_SIZE = 912, FUNCTION_NOT_LOADED = 913, INVALID_RESOURCE_TYPE = 914,
        INVALID_RESOURCE_CONFIGURATION = 915, UNKNOWN = 999,
    }
    driver {
        CONTEXT_ALREADY_CURRENT = 202, KEY_ROTATION = 916,
    }
    runtime {
        INVALID_CONFIGURATION = 9, INVALID_PITCH_VALUE = 12, INVALID_SYMBOL = 13, INVALID_HOST_POINTER = 16,
        INVALID_DEVICE_POINTER = 17, INVALID_TEXTURE = 18, INVALID_TEXTURE_BINDING = 19,
        INVALID_CHANNEL_DESCRIPTOR = 20, INVALID_MEMCPY_DIRECTION = 21, ADDRESS_OF_CONSTANT = 22,
        TEXTURE_FETCH_FAILED = 23, TEXTURE_NOT_BOUND = 24, SYNCHRONIZATION_ERROR = 25, INVALID_FILTER_SETTING = 26,
        INVALID_NORM_SETTING = 27, MIXED_DEVICE_EXECUTION = 28, NOT_YET_IMPLEMENTED = 31, MEMORY_VALUE_TOO_LARGE = 32,
        INSUFFICIENT_DRIVER = 35, CALL_REQUIRES_NEWER_DRIVER = 36, INVALID_SURFACE = 37, DUPLICATE_VARIABLE_NAME = 43,
        DUPLICATE_TEXTURE_NAME = 44, DUPLICATE_SURFACE_NAME = 45, INCOMPATIBLE_DRIVER_CONTEXT = 49,
        MISSING_CONFIGURATION = 52, PRIOR_LAUNCH_FAILURE = 53, LAUNCH_MAX_DEPTH_EXCEEDED = 65,
        LAUNCH_FILE_SCOPED_TEX = 66, LAUNCH_FILE_SCOPED_SURF = 67, SYNC_DEPTH_EXCEEDED = 68,
        LAUNCH_PENDING_COUNT_EXCEEDED = 69, INVALID_DEVICE_FUNCTION = 98, SOFTWARE_VALIDITY_NOT_ESTABLISHED = 103,
        STARTUP_FAILURE = 127, API_FAILURE_BASE = 10000,
    }
}
