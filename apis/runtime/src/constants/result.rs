//! What a call into the runtime can return.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// The status that each runtime call returns.
    enum cudaError {
        /// The call succeeded; for a query, the work in question is done.
        cudaSuccess = 0,
        /// An argument is outside what the call accepts.
        cudaErrorInvalidValue = 1,
        /// There is not enough memory, or some other resource, for the request.
        cudaErrorMemoryAllocation = 2,
        /// CUDA could not start in this process.
        cudaErrorInitializationError = 3,
        /// CUDA is shutting down with the process.
        cudaErrorCudartUnloading = 4,
        /// Profiling is off for this run, typically because an outside profiler is attached.
        cudaErrorProfilerDisabled = 5,
        /// No longer returned. The profiler was used before it was set up.
        cudaErrorProfilerNotInitialized = 6,
        /// No longer returned. The profiler was started twice.
        cudaErrorProfilerAlreadyStarted = 7,
        /// No longer returned. The profiler was stopped twice.
        cudaErrorProfilerAlreadyStopped = 8,
        /// The launch asks for more threads, blocks or shared memory than the device could ever give.
        cudaErrorInvalidConfiguration = 9,
        /// A pitch is too small for the row, or too large for the device.
        cudaErrorInvalidPitchValue = 12,
        /// The symbol is not a known device variable.
        cudaErrorInvalidSymbol = 13,
        /// No longer returned. An address was not host memory.
        cudaErrorInvalidHostPointer = 16,
        /// No longer returned. An address was not device memory.
        cudaErrorInvalidDevicePointer = 17,
        /// The runtime does not know this texture.
        cudaErrorInvalidTexture = 18,
        /// The texture is not bound to memory.
        cudaErrorInvalidTextureBinding = 19,
        /// The channel format has an unknown kind or impossible sizes.
        cudaErrorInvalidChannelDescriptor = 20,
        /// The copy's direction is not a `cudaMemcpyKind`, or does not fit the call.
        cudaErrorInvalidMemcpyDirection = 21,
        /// No longer returned. Emulated code took the address of a constant.
        cudaErrorAddressOfConstant = 22,
        /// No longer returned. An emulated texture read failed.
        cudaErrorTextureFetchFailed = 23,
        /// No longer returned. Emulated code read an unbound texture.
        cudaErrorTextureNotBound = 24,
        /// No longer returned. Emulated threads failed to synchronize.
        cudaErrorSynchronizationError = 25,
        /// Linear filtering needs a texture that is read as floats.
        cudaErrorInvalidFilterSetting = 26,
        /// This texture's format cannot be read as normalized floats.
        cudaErrorInvalidNormSetting = 27,
        /// No longer returned. Emulated and real kernels were mixed.
        cudaErrorMixedDeviceExecution = 28,
        /// No longer returned. The function did not exist yet.
        cudaErrorNotYetImplemented = 31,
        /// No longer returned. An emulated address did not fit in 32 bits.
        cudaErrorMemoryValueTooLarge = 32,
        /// The library that was loaded is the toolkit's link-time stub and not a real driver.
        cudaErrorStubLibrary = 34,
        /// No NVIDIA driver is installed, or it is too old for this runtime.
        cudaErrorInsufficientDriver = 35,
        /// This one function needs a newer driver than the installed one.
        cudaErrorCallRequiresNewerDriver = 36,
        /// The runtime does not know this surface.
        cudaErrorInvalidSurface = 37,
        /// Two device variables were registered under one name.
        cudaErrorDuplicateVariableName = 43,
        /// Two textures were registered under one name.
        cudaErrorDuplicateTextureName = 44,
        /// Two surfaces were registered under one name.
        cudaErrorDuplicateSurfaceName = 45,
        /// Every device is taken or barred, often by its compute mode.
        cudaErrorDevicesUnavailable = 46,
        /// The runtime cannot work in the driver context that is current.
        cudaErrorIncompatibleDriverContext = 49,
        /// A kernel was launched without its grid and block having been set.
        cudaErrorMissingConfiguration = 52,
        /// No longer returned. An earlier kernel had failed.
        cudaErrorPriorLaunchFailure = 53,
        /// Kernels that launch kernels nested too deeply.
        cudaErrorLaunchMaxDepthExceeded = 65,
        /// A kernel launched from the device uses a texture declared at file scope.
        cudaErrorLaunchFileScopedTex = 66,
        /// A kernel launched from the device uses a surface declared at file scope.
        cudaErrorLaunchFileScopedSurf = 67,
        /// Device code synchronized at a nesting level beyond `cudaLimitDevRuntimeSyncDepth`.
        cudaErrorSyncDepthExceeded = 68,
        /// Device code queued more launches than `cudaLimitDevRuntimePendingLaunchCount` allows.
        cudaErrorLaunchPendingCountExceeded = 69,
        /// The kernel is unknown, or has no code for this GPU.
        cudaErrorInvalidDeviceFunction = 98,
        /// The driver found no GPU that can run CUDA.
        cudaErrorNoDevice = 100,
        /// There is no device with this number, or it cannot do what was asked.
        cudaErrorInvalidDevice = 101,
        /// This virtual GPU lacks a licence.
        cudaErrorDeviceNotLicensed = 102,
        /// CUDA's start-up self-test failed.
        cudaErrorSoftwareValidityNotEstablished = 103,
        /// The runtime failed while starting.
        cudaErrorStartupFailure = 127,
        /// The data is not a usable cubin, fat binary or PTX module.
        cudaErrorInvalidKernelImage = 200,
        /// No context is current on this thread, or the given one is not valid.
        cudaErrorDeviceUninitialized = 201,
        /// Another name for `cudaErrorDeviceUninitialized`.
        cudaErrorDeviceUninitilialized = 201 [Alias, NotInHeader],
        /// A resource could not be mapped or registered.
        cudaErrorMapBufferObjectFailed = 205,
        /// A resource could not be unmapped or unregistered.
        cudaErrorUnmapBufferObjectFailed = 206,
        /// The array must be unmapped before it is destroyed.
        cudaErrorArrayIsMapped = 207,
        /// The resource was mapped twice.
        cudaErrorAlreadyMapped = 208,
        /// The module holds neither machine code for this GPU nor PTX that suits it.
        cudaErrorNoKernelImageForDevice = 209,
        /// The resource was acquired twice.
        cudaErrorAlreadyAcquired = 210,
        /// The resource must be mapped first.
        cudaErrorNotMapped = 211,
        /// The mapped resource is a buffer, so it has no array.
        cudaErrorNotMappedAsArray = 212,
        /// The mapped resource is an image, so it has no address.
        cudaErrorNotMappedAsPointer = 213,
        /// Device memory has a fault that ECC could not repair.
        cudaErrorECCUncorrectable = 214,
        /// This device has no such limit.
        cudaErrorUnsupportedLimit = 215,
        /// Another thread holds the device, which allows one at a time.
        cudaErrorDeviceAlreadyInUse = 216,
        /// These two devices cannot reach each other's memory.
        cudaErrorPeerAccessUnsupported = 217,
        /// The driver could not compile the PTX; the JIT error log says why.
        cudaErrorInvalidPtx = 218,
        /// The OpenGL or Direct3D context is missing or unusable.
        cudaErrorInvalidGraphicsContext = 219,
        /// An NVLink connection had a fault that it could not repair.
        cudaErrorNvlinkUncorrectable = 220,
        /// The driver's PTX compiler library is not installed.
        cudaErrorJitCompilerNotFound = 221,
        /// The PTX comes from a toolkit that is newer than the driver.
        cudaErrorUnsupportedPtxVersion = 222,
        /// The module needs its PTX compiled, and that has been switched off.
        cudaErrorJitCompilationDisabled = 223,
        /// The device cannot restrict a context in the requested way.
        cudaErrorUnsupportedExecAffinity = 224,
        /// The PTX synchronizes the device from inside a kernel, which this GPU does not allow.
        cudaErrorUnsupportedDevSideSync = 225,
        /// The GPU isolated a hardware or peer-access fault. CUDA is unusable until the process restarts.
        cudaErrorContained = 226,
        /// The kernel's source was rejected.
        cudaErrorInvalidSource = 300,
        /// The file does not exist.
        cudaErrorFileNotFound = 301,
        /// A shared object refers to a symbol that is missing.
        cudaErrorSharedObjectSymbolNotFound = 302,
        /// A shared object could not start.
        cudaErrorSharedObjectInitFailed = 303,
        /// The operating system refused a request that CUDA made.
        cudaErrorOperatingSystem = 304,
        /// A stream, event or other handle is not a live one.
        cudaErrorInvalidResourceHandle = 400,
        /// The object's present state does not allow this call.
        cudaErrorIllegalState = 401,
        /// The answer would leave out part of the object, such as a graph's edge data.
        cudaErrorLossyQuery = 402,
        /// No kernel, variable or other symbol has this name.
        cudaErrorSymbolNotFound = 500,
        /// The work is still running. This is an answer, not a failure.
        cudaErrorNotReady = 600,
        /// A kernel touched memory that it does not own. Later CUDA calls fail too.
        cudaErrorIllegalAddress = 700,
        /// The launch needs too many registers or threads, or its parameters do not fit the kernel.
        cudaErrorLaunchOutOfResources = 701,
        /// A kernel ran until the watchdog stopped it. Later CUDA calls fail too.
        cudaErrorLaunchTimeout = 702,
        /// The kernel's texturing mode does not suit this launch.
        cudaErrorLaunchIncompatibleTexturing = 703,
        /// Access to this peer was enabled twice.
        cudaErrorPeerAccessAlreadyEnabled = 704,
        /// Access to this peer was never enabled.
        cudaErrorPeerAccessNotEnabled = 705,
        /// The setting cannot change once the device is in use.
        cudaErrorSetOnActiveProcess = 708,
        /// The current context has been destroyed, or is a primary context that is not active.
        cudaErrorContextIsDestroyed = 709,
        /// An `assert` failed in a kernel. Later CUDA calls fail too.
        cudaErrorAssert = 710,
        /// The hardware has no room for another peer connection.
        cudaErrorTooManyPeers = 711,
        /// Part of this host range is registered already.
        cudaErrorHostMemoryAlreadyRegistered = 712,
        /// This host address was never registered.
        cudaErrorHostMemoryNotRegistered = 713,
        /// A kernel overflowed or corrupted its call stack. Later CUDA calls fail too.
        cudaErrorHardwareStackError = 714,
        /// A kernel reached an instruction that the GPU cannot run. Later CUDA calls fail too.
        cudaErrorIllegalInstruction = 715,
        /// A kernel used an address that is not a multiple of the access size. Later CUDA calls fail too.
        cudaErrorMisalignedAddress = 716,
        /// A kernel gave an instruction an address from the wrong memory space. Later CUDA calls fail too.
        cudaErrorInvalidAddressSpace = 717,
        /// A kernel jumped outside its code. Later CUDA calls fail too.
        cudaErrorInvalidPc = 718,
        /// A kernel faulted, often through a bad pointer. Later CUDA calls fail too.
        cudaErrorLaunchFailure = 719,
        /// The cooperative grid has more blocks than can be resident together.
        cudaErrorCooperativeLaunchTooLarge = 720,
        /// A kernel ended without freeing its tensor memory. Later CUDA calls fail too.
        cudaErrorTensorMemoryLeak = 721,
        /// The call is forbidden here, for instance inside a callback.
        cudaErrorNotPermitted = 800,
        /// This system, driver or device lacks the feature.
        cudaErrorNotSupported = 801,
        /// The system is not set up for CUDA yet; a service such as the fabric manager may be down.
        cudaErrorSystemNotReady = 802,
        /// The driver's user library and its kernel module are of different versions.
        cudaErrorSystemDriverMismatch = 803,
        /// The forward-compatibility package does not cover this GPU.
        cudaErrorCompatNotSupportedOnDevice = 804,
        /// The MPS daemon or server could not be reached.
        cudaErrorMpsConnectionFailed = 805,
        /// A request to the MPS server failed.
        cudaErrorMpsRpcFailure = 806,
        /// The MPS server is not taking clients at present.
        cudaErrorMpsServerNotReady = 807,
        /// The MPS server has no room for another client.
        cudaErrorMpsMaxClientsReached = 808,
        /// The MPS server has no device connections left.
        cudaErrorMpsMaxConnectionsReached = 809,
        /// The MPS server ended this client. Later CUDA calls fail too.
        cudaErrorMpsClientTerminated = 810,
        /// The module launches kernels from kernels, which this setup does not allow.
        cudaErrorCdpNotSupported = 811,
        /// The module mixes the two generations of dynamic parallelism.
        cudaErrorCdpVersionMismatch = 812,
        /// This call cannot be made while a stream is being captured.
        cudaErrorStreamCaptureUnsupported = 900,
        /// An earlier error spoiled the capture.
        cudaErrorStreamCaptureInvalidated = 901,
        /// The call would join two separate captures.
        cudaErrorStreamCaptureMerge = 902,
        /// The capture began in another stream.
        cudaErrorStreamCaptureUnmatched = 903,
        /// A stream that branched off the capture never joined it again.
        cudaErrorStreamCaptureUnjoined = 904,
        /// The call would tie captured work to work outside the capture.
        cudaErrorStreamCaptureIsolation = 905,
        /// The call would make the legacy default stream depend on a capture.
        cudaErrorStreamCaptureImplicit = 906,
        /// The event was last recorded in a capture, so it cannot be queried or waited for.
        cudaErrorCapturedEvent = 907,
        /// Only the thread that began this capture may end it.
        cudaErrorStreamCaptureWrongThread = 908,
        /// The wait ran out of time.
        cudaErrorTimeout = 909,
        /// The new graph differs too much to update the executable in place.
        cudaErrorGraphExecUpdateFailure = 910,
        /// A device outside CUDA that shares memory with it reported a fault. Later CUDA calls fail too.
        cudaErrorExternalDevice = 911,
        /// The cluster's dimensions do not suit the kernel, the grid or the device.
        cudaErrorInvalidClusterSize = 912,
        /// The kernel must be loaded first.
        cudaErrorFunctionNotLoaded = 913,
        /// A device resource is of the wrong kind for this call.
        cudaErrorInvalidResourceType = 914,
        /// The device resources are too few, or cannot be used this way.
        cudaErrorInvalidResourceConfiguration = 915,
        /// CUDA failed and gave no reason.
        cudaErrorUnknown = 999,
        /// No longer returned. Driver errors were once added to this number.
        cudaErrorApiFailureBase = 10000,
        /// The binding itself failed, and not CUDA.
        jcudaInternalError = -0x7fff_ffff [NotInHeader],
    }
}
