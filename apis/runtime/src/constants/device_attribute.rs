//! What can be asked about a device.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// What `cudaDeviceGetAttribute` can report. A yes-or-no answer is 1 or 0.
    enum cudaDeviceAttr {
        /// The most threads that one block can have.
        cudaDevAttrMaxThreadsPerBlock = 1,
        /// The largest x size of a block.
        cudaDevAttrMaxBlockDimX = 2,
        /// The largest y size of a block.
        cudaDevAttrMaxBlockDimY = 3,
        /// The largest z size of a block.
        cudaDevAttrMaxBlockDimZ = 4,
        /// The largest x size of a grid.
        cudaDevAttrMaxGridDimX = 5,
        /// The largest y size of a grid.
        cudaDevAttrMaxGridDimY = 6,
        /// The largest z size of a grid.
        cudaDevAttrMaxGridDimZ = 7,
        /// The bytes of shared memory that a block can use without opting in to more.
        cudaDevAttrMaxSharedMemoryPerBlock = 8,
        /// The bytes of constant memory.
        cudaDevAttrTotalConstantMemory = 9,
        /// The number of threads in a warp.
        cudaDevAttrWarpSize = 10,
        /// The largest pitch that a copy accepts, in bytes.
        cudaDevAttrMaxPitch = 11,
        /// The most 32-bit registers that one block can use.
        cudaDevAttrMaxRegistersPerBlock = 12,
        /// The cores' nominal clock rate, in kHz.
        cudaDevAttrClockRate = 13,
        /// The alignment that a texture's address needs, in bytes.
        cudaDevAttrTextureAlignment = 14,
        /// Whether a copy can overlap a kernel. The count of copy engines says more.
        cudaDevAttrGpuOverlap = 15,
        /// How many streaming multiprocessors the device has.
        cudaDevAttrMultiProcessorCount = 16,
        /// Whether a watchdog stops long kernels.
        cudaDevAttrKernelExecTimeout = 17,
        /// Whether the GPU shares its memory with the CPU.
        cudaDevAttrIntegrated = 18,
        /// Whether kernels can use mapped host memory.
        cudaDevAttrCanMapHostMemory = 19,
        /// Who may use the device: a `cudaComputeMode`.
        cudaDevAttrComputeMode = 20,
        /// The largest width of a 1D texture.
        cudaDevAttrMaxTexture1DWidth = 21,
        /// The largest width of a 2D texture.
        cudaDevAttrMaxTexture2DWidth = 22,
        /// The largest height of a 2D texture.
        cudaDevAttrMaxTexture2DHeight = 23,
        /// The largest width of a 3D texture.
        cudaDevAttrMaxTexture3DWidth = 24,
        /// The largest height of a 3D texture.
        cudaDevAttrMaxTexture3DHeight = 25,
        /// The largest depth of a 3D texture.
        cudaDevAttrMaxTexture3DDepth = 26,
        /// The largest width of a layered 2D texture.
        cudaDevAttrMaxTexture2DLayeredWidth = 27,
        /// The largest height of a layered 2D texture.
        cudaDevAttrMaxTexture2DLayeredHeight = 28,
        /// The most layers in a layered 2D texture.
        cudaDevAttrMaxTexture2DLayeredLayers = 29,
        /// The alignment that a surface's address needs, in bytes.
        cudaDevAttrSurfaceAlignment = 30,
        /// Whether kernels of one context can run side by side.
        cudaDevAttrConcurrentKernels = 31,
        /// Whether error correction is on for device memory.
        cudaDevAttrEccEnabled = 32,
        /// The bus part of the PCI address.
        cudaDevAttrPciBusId = 33,
        /// The device part of the PCI address.
        cudaDevAttrPciDeviceId = 34,
        /// Whether Windows drives the device in compute-only (TCC) mode.
        cudaDevAttrTccDriver = 35,
        /// The memory's highest clock rate, in kHz.
        cudaDevAttrMemoryClockRate = 36,
        /// The width of the memory bus, in bits.
        cudaDevAttrGlobalMemoryBusWidth = 37,
        /// The bytes of L2 cache.
        cudaDevAttrL2CacheSize = 38,
        /// The most threads that one multiprocessor can hold at once.
        cudaDevAttrMaxThreadsPerMultiProcessor = 39,
        /// How many copy engines can work alongside kernels.
        cudaDevAttrAsyncEngineCount = 40,
        /// Whether host and device addresses come from one space.
        cudaDevAttrUnifiedAddressing = 41,
        /// The largest width of a layered 1D texture.
        cudaDevAttrMaxTexture1DLayeredWidth = 42,
        /// The most layers in a layered 1D texture.
        cudaDevAttrMaxTexture1DLayeredLayers = 43,
        /// The largest width of a 2D texture that allows gather reads.
        cudaDevAttrMaxTexture2DGatherWidth = 45,
        /// The largest height of a 2D texture that allows gather reads.
        cudaDevAttrMaxTexture2DGatherHeight = 46,
        /// The largest width of a 3D texture, under the alternative set of limits.
        cudaDevAttrMaxTexture3DWidthAlt = 47,
        /// The largest height of a 3D texture, under the alternative set of limits.
        cudaDevAttrMaxTexture3DHeightAlt = 48,
        /// The largest depth of a 3D texture, under the alternative set of limits.
        cudaDevAttrMaxTexture3DDepthAlt = 49,
        /// The domain part of the PCI address.
        cudaDevAttrPciDomainId = 50,
        /// The alignment that a pitched texture's rows need, in bytes.
        cudaDevAttrTexturePitchAlignment = 51,
        /// The largest width of a cube map texture.
        cudaDevAttrMaxTextureCubemapWidth = 52,
        /// The largest width of a layered cube map texture.
        cudaDevAttrMaxTextureCubemapLayeredWidth = 53,
        /// The most layers in a layered cube map texture.
        cudaDevAttrMaxTextureCubemapLayeredLayers = 54,
        /// The largest width of a 1D surface.
        cudaDevAttrMaxSurface1DWidth = 55,
        /// The largest width of a 2D surface.
        cudaDevAttrMaxSurface2DWidth = 56,
        /// The largest height of a 2D surface.
        cudaDevAttrMaxSurface2DHeight = 57,
        /// The largest width of a 3D surface.
        cudaDevAttrMaxSurface3DWidth = 58,
        /// The largest height of a 3D surface.
        cudaDevAttrMaxSurface3DHeight = 59,
        /// The largest depth of a 3D surface.
        cudaDevAttrMaxSurface3DDepth = 60,
        /// The largest width of a layered 1D surface.
        cudaDevAttrMaxSurface1DLayeredWidth = 61,
        /// The most layers in a layered 1D surface.
        cudaDevAttrMaxSurface1DLayeredLayers = 62,
        /// The largest width of a layered 2D surface.
        cudaDevAttrMaxSurface2DLayeredWidth = 63,
        /// The largest height of a layered 2D surface.
        cudaDevAttrMaxSurface2DLayeredHeight = 64,
        /// The most layers in a layered 2D surface.
        cudaDevAttrMaxSurface2DLayeredLayers = 65,
        /// The largest width of a cube map surface.
        cudaDevAttrMaxSurfaceCubemapWidth = 66,
        /// The largest width of a layered cube map surface.
        cudaDevAttrMaxSurfaceCubemapLayeredWidth = 67,
        /// The most layers in a layered cube map surface.
        cudaDevAttrMaxSurfaceCubemapLayeredLayers = 68,
        /// The largest width of a 1D texture over linear memory.
        cudaDevAttrMaxTexture1DLinearWidth = 69,
        /// The largest width of a 2D texture over linear memory.
        cudaDevAttrMaxTexture2DLinearWidth = 70,
        /// The largest height of a 2D texture over linear memory.
        cudaDevAttrMaxTexture2DLinearHeight = 71,
        /// The largest pitch of a 2D texture over linear memory, in bytes.
        cudaDevAttrMaxTexture2DLinearPitch = 72,
        /// The largest width of a mipmapped 2D texture.
        cudaDevAttrMaxTexture2DMipmappedWidth = 73,
        /// The largest height of a mipmapped 2D texture.
        cudaDevAttrMaxTexture2DMipmappedHeight = 74,
        /// The compute capability's first number: 9 in 9.0.
        cudaDevAttrComputeCapabilityMajor = 75,
        /// The compute capability's second number: 0 in 9.0.
        cudaDevAttrComputeCapabilityMinor = 76,
        /// The largest width of a mipmapped 1D texture.
        cudaDevAttrMaxTexture1DMipmappedWidth = 77,
        /// Whether streams can have priorities.
        cudaDevAttrStreamPrioritiesSupported = 78,
        /// Whether L1 can cache global memory.
        cudaDevAttrGlobalL1CacheSupported = 79,
        /// Whether L1 can cache local memory.
        cudaDevAttrLocalL1CacheSupported = 80,
        /// The bytes of shared memory in one multiprocessor.
        cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81,
        /// The number of 32-bit registers in one multiprocessor.
        cudaDevAttrMaxRegistersPerMultiprocessor = 82,
        /// Whether managed memory can be allocated.
        cudaDevAttrManagedMemory = 83,
        /// Whether the device shares its board with other GPUs.
        cudaDevAttrIsMultiGpuBoard = 84,
        /// A number that the GPUs on one board have in common.
        cudaDevAttrMultiGpuBoardGroupID = 85,
        /// Whether the link to the host carries atomic operations.
        cudaDevAttrHostNativeAtomicSupported = 86,
        /// How many times faster `float` arithmetic is than `double`.
        cudaDevAttrSingleToDoublePrecisionPerfRatio = 87,
        /// Whether kernels can use ordinary host memory that was never registered.
        cudaDevAttrPageableMemoryAccess = 88,
        /// Whether the CPU may touch managed memory while kernels run.
        cudaDevAttrConcurrentManagedAccess = 89,
        /// Whether a running kernel can be preempted.
        cudaDevAttrComputePreemptionSupported = 90,
        /// Whether registered host memory has the same address on the device.
        cudaDevAttrCanUseHostPointerForRegisteredMem = 91,
        /// Reserved: only the driver API names this attribute.
        cudaDevAttrReserved92 = 92,
        /// Reserved: only the driver API names this attribute.
        cudaDevAttrReserved93 = 93,
        /// Reserved: only the driver API names this attribute.
        cudaDevAttrReserved94 = 94,
        /// Whether cooperative kernels can be launched.
        cudaDevAttrCooperativeLaunch = 95,
        /// Whether one cooperative launch can span devices. Obsolete.
        cudaDevAttrCooperativeMultiDeviceLaunch = 96,
        /// The bytes of shared memory that a block can use once its kernel opts in.
        cudaDevAttrMaxSharedMemoryPerBlockOptin = 97,
        /// Whether a stream can flush writes that came from other devices.
        cudaDevAttrCanFlushRemoteWrites = 98,
        /// Whether host memory can be registered.
        cudaDevAttrHostRegisterSupported = 99,
        /// Whether the device reaches pageable memory through the CPU's page tables.
        cudaDevAttrPageableMemoryAccessUsesHostPageTables = 100,
        /// Whether the CPU can use managed memory on the device without moving it.
        cudaDevAttrDirectManagedMemAccessFromHost = 101,
        /// The most blocks that one multiprocessor can hold at once.
        cudaDevAttrMaxBlocksPerMultiprocessor = 106,
        /// The most bytes of L2 that can be set aside for persisting data.
        cudaDevAttrMaxPersistingL2CacheSize = 108,
        /// The most bytes that an access policy window can cover.
        cudaDevAttrMaxAccessPolicyWindowSize = 109,
        /// The bytes of shared memory that the driver takes from each block.
        cudaDevAttrReservedSharedMemoryPerBlock = 111,
        /// Whether arrays can be sparse.
        cudaDevAttrSparseCudaArraySupported = 112,
        /// Whether host memory can be registered as read-only.
        cudaDevAttrHostRegisterReadOnlySupported = 113,
        /// Whether timeline semaphores can be imported.
        cudaDevAttrTimelineSemaphoreInteropSupported = 114,
        /// Another name for `cudaDevAttrTimelineSemaphoreInteropSupported`.
        cudaDevAttrMaxTimelineSemaphoreInteropSupported = 114 [Alias],
        /// Whether memory pools and stream-ordered allocation work.
        cudaDevAttrMemoryPoolsSupported = 115,
        /// Whether GPUDirect RDMA works.
        cudaDevAttrGPUDirectRDMASupported = 116,
        /// How RDMA writes can be flushed: `cudaFlushGPUDirectRDMAWritesOptions` bits.
        cudaDevAttrGPUDirectRDMAFlushWritesOptions = 117,
        /// Who sees RDMA writes in order without a flush: a `cudaGPUDirectRDMAWritesOrdering`.
        cudaDevAttrGPUDirectRDMAWritesOrdering = 118,
        /// How pools can be shared: `cudaMemAllocationHandleType` bits.
        cudaDevAttrMemoryPoolSupportedHandleTypes = 119,
        /// Whether blocks can be launched in clusters.
        cudaDevAttrClusterLaunch = 120,
        /// Whether an array can get its memory after it is created.
        cudaDevAttrDeferredMappingCudaArraySupported = 121,
        /// Reserved: only the driver API names this attribute.
        cudaDevAttrReserved122 = 122,
        /// Reserved: only the driver API names this attribute.
        cudaDevAttrReserved123 = 123,
        /// Reserved: only the driver API names this attribute.
        cudaDevAttrReserved124 = 124,
        /// Whether events can be shared between processes.
        cudaDevAttrIpcEventSupport = 125,
        /// How many memory synchronization domains there are.
        cudaDevAttrMemSyncDomainCount = 126,
        /// Reserved: only the driver API names this attribute.
        cudaDevAttrReserved127 = 127,
        /// Reserved: only the driver API names this attribute.
        cudaDevAttrReserved128 = 128,
        /// Reserved: only the driver API names this attribute.
        cudaDevAttrReserved129 = 129,
        /// Whether the device is a NUMA node: a `cudaDeviceNumaConfig`.
        cudaDevAttrNumaConfig = 130,
        /// The NUMA node that the device's memory forms.
        cudaDevAttrNumaId = 131,
        /// Reserved: only the driver API names this attribute.
        cudaDevAttrReserved132 = 132,
        /// Whether contexts on this device go through MPS.
        cudaDevAttrMpsEnabled = 133,
        /// The host's NUMA node that is nearest to the device, or -1 without NUMA.
        cudaDevAttrHostNumaId = 134,
        /// Whether a context can share a Direct3D 12 queue (CUDA in Graphics).
        cudaDevAttrD3D12CigSupported = 135,
        /// Whether a context can share a Vulkan queue (CUDA in Graphics).
        cudaDevAttrVulkanCigSupported = 138,
        /// The PCI device and vendor ids, 16 bits each.
        cudaDevAttrGpuPciDeviceId = 139,
        /// The PCI subsystem and subsystem vendor ids, 16 bits each.
        cudaDevAttrGpuPciSubsystemId = 140,
        /// Reserved: only the driver API names this attribute.
        cudaDevAttrReserved141 = 141,
        /// Whether a pool can lie on a host NUMA node.
        cudaDevAttrHostNumaMemoryPoolsSupported = 142,
        /// Whether host NUMA memory can be shared between machines.
        cudaDevAttrHostNumaMultinodeIpcSupported = 143,
        /// Not a choice: one more than the highest value.
        cudaDevAttrMax = 144,
    }
}
