//! The constants that are fields of `JCuda` itself.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    entry class {
        /// The CUDA version that these bindings follow: 1000 times major plus 10 times minor.
        CUDART_VERSION = 12090,
        /// The bytes in a handle that is passed between processes.
        CUDA_IPC_HANDLE_SIZE = 64,
        /// An edge from this port fires when the kernel has ended.
        cudaGraphKernelNodePortDefault = 0,
        /// An edge from this port fires when every block has signalled from device code.
        cudaGraphKernelNodePortProgrammatic = 1,
        /// An edge from this port fires when every block has started.
        cudaGraphKernelNodePortLaunchCompletion = 2,
        /// `cudaHostAlloc`: plain pinned memory.
        cudaHostAllocDefault = 0x0,
        /// `cudaHostAlloc`: every context treats the memory as pinned.
        cudaHostAllocPortable = 0x1,
        /// `cudaHostAlloc`: kernels can use the memory directly.
        cudaHostAllocMapped = 0x2,
        /// `cudaHostAlloc`: bypass the CPU's caches, which makes reading on the host very slow.
        cudaHostAllocWriteCombined = 0x4,
        /// `cudaHostRegister`: just pin the memory.
        cudaHostRegisterDefault = 0x0,
        /// `cudaHostRegister`: every context treats the memory as pinned.
        cudaHostRegisterPortable = 0x1,
        /// `cudaHostRegister`: kernels can use the memory directly.
        cudaHostRegisterMapped = 0x2,
        /// `cudaHostRegister`: the range belongs to another PCIe device.
        cudaHostRegisterIoMemory = 0x4,
        /// `cudaHostRegister`: the device will only read the memory.
        cudaHostRegisterReadOnly = 0x8,
        /// Obsolete: zero, the only value that `cudaStreamAddCallback` accepts for its flags.
        cudaStreamCallbackNonblocking = 0x0 [NotInHeader],
        /// Obsolete: a callback always holds up its stream, and CUDA refuses this flag.
        cudaStreamCallbackBlocking = 0x1 [NotInHeader],
        /// `cudaDeviceEnablePeerAccess`: no options.
        cudaPeerAccessDefault = 0x0,
        /// The stream and the legacy default stream wait for each other.
        cudaStreamDefault = 0x0,
        /// The stream runs independently of the legacy default stream.
        cudaStreamNonBlocking = 0x1,
        /// The event keeps time, and waiting for it spins.
        cudaEventDefault = 0x0,
        /// A thread that waits for the event sleeps.
        cudaEventBlockingSync = 0x1,
        /// The event keeps no time, which makes it cheaper.
        cudaEventDisableTiming = 0x2,
        /// Other processes can open the event. Timing must be disabled too.
        cudaEventInterprocess = 0x4,
        /// In a capture, the record only orders the captured work.
        cudaEventRecordDefault = 0x0,
        /// In a capture, the record becomes a node that work outside the graph can wait for.
        cudaEventRecordExternal = 0x1,
        /// In a capture, the wait only orders the captured work.
        cudaEventWaitDefault = 0x0,
        /// In a capture, the wait becomes a node that waits for work outside the graph.
        cudaEventWaitExternal = 0x1,
        /// Let CUDA choose how to wait for the device, from the numbers of contexts and cores.
        cudaDeviceScheduleAuto = 0x0,
        /// Wait for the device by spinning: the lowest latency, at the cost of a core.
        cudaDeviceScheduleSpin = 0x1,
        /// Wait for the device by yielding to other threads between polls.
        cudaDeviceScheduleYield = 0x2,
        /// Wait for the device by sleeping until it signals.
        cudaDeviceScheduleBlockingSync = 0x4,
        /// Another name for `cudaDeviceScheduleBlockingSync`.
        cudaDeviceBlockingSync = 0x4,
        /// The device flags that choose how to wait.
        cudaDeviceScheduleMask = 0x7,
        /// Allow mapped host memory. Current drivers always do.
        cudaDeviceMapHost = 0x8,
        /// Keep local memory at the largest size that any kernel has needed.
        cudaDeviceLmemResizeToMax = 0x10,
        /// Make the synchronous memory calls always wait until they are complete.
        cudaDeviceSyncMemops = 0x80,
        /// All the bits that are device flags.
        cudaDeviceMask = 0xff,
        /// A plain array.
        cudaArrayDefault = 0x0,
        /// The array is a stack of layers, and its depth is their number.
        cudaArrayLayered = 0x1,
        /// The array can back a surface.
        cudaArraySurfaceLoadStore = 0x2,
        /// The array is a cube map: square layers, six to a cube.
        cudaArrayCubemap = 0x4,
        /// The 2D array allows gather reads.
        cudaArrayTextureGather = 0x8,
        /// A graphics API may render into the array.
        cudaArrayColorAttachment = 0x20,
        /// The array gets its memory later, tile by tile.
        cudaArraySparse = 0x40,
        /// The array gets its memory later, all at once.
        cudaArrayDeferredMapping = 0x80,
        /// All layers of the sparse array share one mip tail.
        cudaArraySparsePropertiesSingleMipTail = 0x1,
        /// The imported memory was allocated for one resource alone.
        cudaExternalMemoryDedicated = 0x1,
        /// Signal without making NvSciBuf memory coherent.
        cudaExternalSemaphoreSignalSkipNvSciBufMemSync = 0x1,
        /// Wait without making NvSciBuf memory coherent.
        cudaExternalSemaphoreWaitSkipNvSciBufMemSync = 0x2,
        /// Ask for the NvSciSync attributes that signalling needs.
        cudaNvSciSyncAttrSignal = 0x1,
        /// Ask for the NvSciSync attributes that waiting needs.
        cudaNvSciSyncAttrWait = 0x2,
        /// Hardware decompression will use the pool's memory.
        cudaMemPoolCreateUsageHwDecompress = 0x2,
        /// Each kernel of a multi-device launch waits only for its own stream.
        cudaCooperativeLaunchMultiDeviceNoPreSync = 0x1,
        /// After a multi-device launch, each stream waits only for its own kernel.
        cudaCooperativeLaunchMultiDeviceNoPostSync = 0x2,
        /// `cudaIpcOpenMemHandle`: turn on peer access if the memory is on another device.
        cudaIpcMemLazyEnablePeerAccess = 0x1,
        /// Any stream on any device may use the managed memory.
        cudaMemAttachGlobal = 0x1,
        /// No stream may use the managed memory until it is attached again.
        cudaMemAttachHost = 0x2,
        /// Only the stream that it is attached to may use the managed memory.
        cudaMemAttachSingle = 0x4,
        /// If caching global loads would let no block fit, calculate occupancy as if it were off.
        cudaOccupancyDefault = 0x0,
        /// If caching global loads would let no block fit, report an occupancy of zero.
        cudaOccupancyDisableCachingOverride = 0x1,
        /// The device number that stands for the host.
        cudaCpuDeviceId = -1,
        /// The device number that stands for no device.
        cudaInvalidDeviceId = -2,
        /// `cudaInitDevice`: apply the device flags that are passed.
        cudaInitDeviceFlagsAreValid = 0x1,
        /// The type code of a 1D texture.
        cudaTextureType1D = 0x1,
        /// The type code of a 2D texture.
        cudaTextureType2D = 0x2,
        /// The type code of a 3D texture.
        cudaTextureType3D = 0x3,
        /// The type code of a cube map texture.
        cudaTextureTypeCubemap = 0xc,
        /// The type code of a layered 1D texture.
        cudaTextureType1DLayered = 0xf1,
        /// The type code of a layered 2D texture.
        cudaTextureType2DLayered = 0xf2,
        /// The type code of a layered cube map texture.
        cudaTextureTypeCubemapLayered = 0xfc,
        /// The type code of a 1D surface.
        cudaSurfaceType1D = 0x1,
        /// The type code of a 2D surface.
        cudaSurfaceType2D = 0x2,
        /// The type code of a 3D surface.
        cudaSurfaceType3D = 0x3,
        /// The type code of a cube map surface.
        cudaSurfaceTypeCubemap = 0xc,
        /// The type code of a layered 1D surface.
        cudaSurfaceType1DLayered = 0xf1,
        /// The type code of a layered 2D surface.
        cudaSurfaceType2DLayered = 0xf2,
        /// The type code of a layered cube map surface.
        cudaSurfaceTypeCubemapLayered = 0xfc,
    }
}
