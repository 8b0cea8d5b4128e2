//! What a call into the driver can return.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// The status that each driver call returns.
    enum CUresult {
        /// The call succeeded; for a query, the work in question is done.
        CUDA_SUCCESS = 0,
        /// An argument is outside what the call accepts.
        CUDA_ERROR_INVALID_VALUE = 1,
        /// There is not enough memory, or some other resource, for the request.
        CUDA_ERROR_OUT_OF_MEMORY = 2,
        /// `cuInit` has not been called, or it failed.
        CUDA_ERROR_NOT_INITIALIZED = 3,
        /// CUDA is shutting down with the process.
        CUDA_ERROR_DEINITIALIZED = 4,
        /// Profiling is off for this run, typically because an outside profiler is attached.
        CUDA_ERROR_PROFILER_DISABLED = 5,
        /// No longer returned. The profiler was used before it was set up.
        CUDA_ERROR_PROFILER_NOT_INITIALIZED = 6,
        /// No longer returned. The profiler was started twice.
        CUDA_ERROR_PROFILER_ALREADY_STARTED = 7,
        /// No longer returned. The profiler was stopped twice.
        CUDA_ERROR_PROFILER_ALREADY_STOPPED = 8,
        /// The library that was loaded is the toolkit's link-time stub and not a real driver.
        CUDA_ERROR_STUB_LIBRARY = 34,
        /// The device is taken or barred, often by its compute mode.
        CUDA_ERROR_DEVICE_UNAVAILABLE = 46,
        /// The driver found no GPU that can run CUDA.
        CUDA_ERROR_NO_DEVICE = 100,
        /// There is no device with this number, or it cannot do what was asked.
        CUDA_ERROR_INVALID_DEVICE = 101,
        /// This virtual GPU lacks a licence.
        CUDA_ERROR_DEVICE_NOT_LICENSED = 102,
        /// The data is not a usable cubin, fat binary or PTX module.
        CUDA_ERROR_INVALID_IMAGE = 200,
        /// No context is current on this thread, or the given one is not valid.
        CUDA_ERROR_INVALID_CONTEXT = 201,
        /// No longer returned. The context was current already.
        CUDA_ERROR_CONTEXT_ALREADY_CURRENT = 202,
        /// A resource could not be mapped or registered.
        CUDA_ERROR_MAP_FAILED = 205,
        /// A resource could not be unmapped or unregistered.
        CUDA_ERROR_UNMAP_FAILED = 206,
        /// The array must be unmapped before it is destroyed.
        CUDA_ERROR_ARRAY_IS_MAPPED = 207,
        /// The resource was mapped twice.
        CUDA_ERROR_ALREADY_MAPPED = 208,
        /// The module holds neither machine code for this GPU nor PTX that suits it.
        CUDA_ERROR_NO_BINARY_FOR_GPU = 209,
        /// The resource was acquired twice.
        CUDA_ERROR_ALREADY_ACQUIRED = 210,
        /// The resource must be mapped first.
        CUDA_ERROR_NOT_MAPPED = 211,
        /// The mapped resource is a buffer, so it has no array.
        CUDA_ERROR_NOT_MAPPED_AS_ARRAY = 212,
        /// The mapped resource is an image, so it has no address.
        CUDA_ERROR_NOT_MAPPED_AS_POINTER = 213,
        /// Device memory has a fault that ECC could not repair.
        CUDA_ERROR_ECC_UNCORRECTABLE = 214,
        /// This device has no such limit.
        CUDA_ERROR_UNSUPPORTED_LIMIT = 215,
        /// Another thread holds the context, which allows one at a time.
        CUDA_ERROR_CONTEXT_ALREADY_IN_USE = 216,
        /// These two devices cannot reach each other's memory.
        CUDA_ERROR_PEER_ACCESS_UNSUPPORTED = 217,
        /// The driver could not compile the PTX; the JIT error log says why.
        CUDA_ERROR_INVALID_PTX = 218,
        /// The OpenGL or Direct3D context is missing or unusable.
        CUDA_ERROR_INVALID_GRAPHICS_CONTEXT = 219,
        /// An NVLink connection had a fault that it could not repair.
        CUDA_ERROR_NVLINK_UNCORRECTABLE = 220,
        /// The driver's PTX compiler library is not installed.
        CUDA_ERROR_JIT_COMPILER_NOT_FOUND = 221,
        /// The PTX comes from a toolkit that is newer than the driver.
        CUDA_ERROR_UNSUPPORTED_PTX_VERSION = 222,
        /// The module needs its PTX compiled, and that has been switched off.
        CUDA_ERROR_JIT_COMPILATION_DISABLED = 223,
        /// The device cannot restrict a context in the requested way.
        CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY = 224,
        /// The PTX synchronizes the device from inside a kernel, which this GPU does not allow.
        CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC = 225,
        /// The GPU isolated a hardware or peer-access fault. CUDA is unusable until the process restarts.
        CUDA_ERROR_CONTAINED = 226,
        /// The kernel's source was rejected.
        CUDA_ERROR_INVALID_SOURCE = 300,
        /// The file does not exist.
        CUDA_ERROR_FILE_NOT_FOUND = 301,
        /// A shared object refers to a symbol that is missing.
        CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND = 302,
        /// A shared object could not start.
        CUDA_ERROR_SHARED_OBJECT_INIT_FAILED = 303,
        /// The operating system refused a request that CUDA made.
        CUDA_ERROR_OPERATING_SYSTEM = 304,
        /// A stream, event or other handle is not a live one.
        CUDA_ERROR_INVALID_HANDLE = 400,
        /// The object's present state does not allow this call.
        CUDA_ERROR_ILLEGAL_STATE = 401,
        /// The answer would leave out part of the object, such as a graph's edge data.
        CUDA_ERROR_LOSSY_QUERY = 402,
        /// No kernel, variable or other symbol has this name.
        CUDA_ERROR_NOT_FOUND = 500,
        /// The work is still running. This is an answer, not a failure.
        CUDA_ERROR_NOT_READY = 600,
        /// A kernel touched memory that it does not own. Later CUDA calls fail too.
        CUDA_ERROR_ILLEGAL_ADDRESS = 700,
        /// The launch needs too many registers or threads, or its parameters do not fit the kernel.
        CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES = 701,
        /// A kernel ran until the watchdog stopped it. Later CUDA calls fail too.
        CUDA_ERROR_LAUNCH_TIMEOUT = 702,
        /// The kernel's texturing mode does not suit this launch.
        CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING = 703,
        /// Access to this peer was enabled twice.
        CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED = 704,
        /// Access to this peer was never enabled.
        CUDA_ERROR_PEER_ACCESS_NOT_ENABLED = 705,
        /// No longer returned. Peer memory was registered twice.
        CUDA_ERROR_PEER_MEMORY_ALREADY_REGISTERED = 706 [NotInHeader],
        /// No longer returned. Peer memory had not been registered.
        CUDA_ERROR_PEER_MEMORY_NOT_REGISTERED = 707 [NotInHeader],
        /// The setting cannot change once the primary context is in use.
        CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE = 708,
        /// The current context has been destroyed, or is a primary context that is not active.
        CUDA_ERROR_CONTEXT_IS_DESTROYED = 709,
        /// An `assert` failed in a kernel. Later CUDA calls fail too.
        CUDA_ERROR_ASSERT = 710,
        /// The hardware has no room for another peer connection.
        CUDA_ERROR_TOO_MANY_PEERS = 711,
        /// Part of this host range is registered already.
        CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED = 712,
        /// This host address was never registered.
        CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED = 713,
        /// A kernel overflowed or corrupted its call stack. Later CUDA calls fail too.
        CUDA_ERROR_HARDWARE_STACK_ERROR = 714,
        /// A kernel reached an instruction that the GPU cannot run. Later CUDA calls fail too.
        CUDA_ERROR_ILLEGAL_INSTRUCTION = 715,
        /// A kernel used an address that is not a multiple of the access size. Later CUDA calls fail too.
        CUDA_ERROR_MISALIGNED_ADDRESS = 716,
        /// A kernel gave an instruction an address from the wrong memory space. Later CUDA calls fail too.
        CUDA_ERROR_INVALID_ADDRESS_SPACE = 717,
        /// A kernel jumped outside its code. Later CUDA calls fail too.
        CUDA_ERROR_INVALID_PC = 718,
        /// A kernel faulted, often through a bad pointer. Later CUDA calls fail too.
        CUDA_ERROR_LAUNCH_FAILED = 719,
        /// The cooperative grid has more blocks than can be resident together.
        CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE = 720,
        /// A kernel ended without freeing its tensor memory. Later CUDA calls fail too.
        CUDA_ERROR_TENSOR_MEMORY_LEAK = 721,
        /// The call is forbidden here, for instance inside a callback.
        CUDA_ERROR_NOT_PERMITTED = 800,
        /// This system, driver or device lacks the feature.
        CUDA_ERROR_NOT_SUPPORTED = 801,
        /// The system is not set up for CUDA yet; a service such as the fabric manager may be down.
        CUDA_ERROR_SYSTEM_NOT_READY = 802,
        /// The driver's user library and its kernel module are of different versions.
        CUDA_ERROR_SYSTEM_DRIVER_MISMATCH = 803,
        /// The forward-compatibility package does not cover this GPU.
        CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE = 804,
        /// The MPS daemon or server could not be reached.
        CUDA_ERROR_MPS_CONNECTION_FAILED = 805,
        /// A request to the MPS server failed.
        CUDA_ERROR_MPS_RPC_FAILURE = 806,
        /// The MPS server is not taking clients at present.
        CUDA_ERROR_MPS_SERVER_NOT_READY = 807,
        /// The MPS server has no room for another client.
        CUDA_ERROR_MPS_MAX_CLIENTS_REACHED = 808,
        /// The MPS server has no device connections left.
        CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED = 809,
        /// The MPS server ended this client. Later CUDA calls fail too.
        CUDA_ERROR_MPS_CLIENT_TERMINATED = 810,
        /// The module launches kernels from kernels, which this setup does not allow.
        CUDA_ERROR_CDP_NOT_SUPPORTED = 811,
        /// The module mixes the two generations of dynamic parallelism.
        CUDA_ERROR_CDP_VERSION_MISMATCH = 812,
        /// This call cannot be made while a stream is being captured.
        CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED = 900,
        /// An earlier error spoiled the capture.
        CUDA_ERROR_STREAM_CAPTURE_INVALIDATED = 901,
        /// The call would join two separate captures.
        CUDA_ERROR_STREAM_CAPTURE_MERGE = 902,
        /// The capture began in another stream.
        CUDA_ERROR_STREAM_CAPTURE_UNMATCHED = 903,
        /// A stream that branched off the capture never joined it again.
        CUDA_ERROR_STREAM_CAPTURE_UNJOINED = 904,
        /// The call would tie captured work to work outside the capture.
        CUDA_ERROR_STREAM_CAPTURE_ISOLATION = 905,
        /// The call would make the legacy default stream depend on a capture.
        CUDA_ERROR_STREAM_CAPTURE_IMPLICIT = 906,
        /// The event was last recorded in a capture, so it cannot be queried or waited for.
        CUDA_ERROR_CAPTURED_EVENT = 907,
        /// Only the thread that began this capture may end it.
        CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD = 908,
        /// The wait ran out of time.
        CUDA_ERROR_TIMEOUT = 909,
        /// The new graph differs too much to update the executable in place.
        CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE = 910,
        /// A device outside CUDA that shares memory with it reported a fault. Later CUDA calls fail too.
        CUDA_ERROR_EXTERNAL_DEVICE = 911,
        /// The cluster's dimensions do not suit the kernel, the grid or the device.
        CUDA_ERROR_INVALID_CLUSTER_SIZE = 912,
        /// The kernel must be loaded first.
        CUDA_ERROR_FUNCTION_NOT_LOADED = 913,
        /// A device resource is of the wrong kind for this call.
        CUDA_ERROR_INVALID_RESOURCE_TYPE = 914,
        /// The device resources are too few, or cannot be used this way.
        CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION = 915,
        /// Renewing the encryption keys failed.
        CUDA_ERROR_KEY_ROTATION = 916,
        /// CUDA failed and gave no reason.
        CUDA_ERROR_UNKNOWN = 999,
        /// The binding itself failed, and not CUDA.
        JCUDA_INTERNAL_ERROR = -0x7fff_ffff [NotInHeader],
    }
}
