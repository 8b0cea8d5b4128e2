//! Everything about a device in one struct.

use super::prelude::*;

structs! {
    in Runtime;

    /// A device's unique identifier.
    #[c("cudaUUID_t")]
    struct cudaUUID {
        /// The 16 bytes.
        bytes: [i8; 16],
    }

    /// A device's limits and features.
    #[title("Device properties:")]
    struct cudaDeviceProp {
        /// The name, ended by a NUL. `getName` gives it as a string.
        name: [i8; 256],
        /// The unique identifier.
        #[filled]
        uuid: cudaUUID,
        /// The identifier by which Windows knows the device.
        luid: [i8; 8],
        /// The node mask that goes with `luid`.
        luidDeviceNodeMask: u32,
        /// The bytes of device memory.
        totalGlobalMem: Size,
        /// The bytes of shared memory that a block gets without asking for more.
        sharedMemPerBlock: Size,
        /// The registers that a block may use.
        regsPerBlock: i32,
        /// The threads in a warp.
        warpSize: i32,
        /// The largest pitch of a copy, in bytes.
        memPitch: Size,
        /// The most threads in a block.
        maxThreadsPerBlock: i32,
        /// The largest block, in x, y and z.
        maxThreadsDim: [i32; 3],
        /// The largest grid, in x, y and z.
        maxGridSize: [i32; 3],
        /// The core clock in kHz.
        clockRate: i32,
        /// The bytes of constant memory.
        totalConstMem: Size,
        /// The first number of the compute capability.
        major: i32,
        /// The second number of the compute capability.
        minor: i32,
        /// The alignment of a texture's base address, in bytes.
        textureAlignment: Size,
        /// The alignment of a texture's pitch, in bytes.
        texturePitchAlignment: Size,
        /// 1 if a copy can run while a kernel does.
        deviceOverlap: i32,
        /// The number of multiprocessors.
        multiProcessorCount: i32,
        /// 1 if a watchdog ends long kernels.
        kernelExecTimeoutEnabled: i32,
        /// 1 if the device shares the host's memory.
        integrated: i32,
        /// 1 if kernels can reach pinned host memory.
        canMapHostMemory: i32,
        /// Who may use the device.
        computeMode: Enum<cudaComputeMode>,
        /// The widest 1D texture.
        maxTexture1D: i32,
        /// The widest mipmapped 1D texture.
        maxTexture1DMipmap: i32,
        /// The widest texture over linear memory.
        maxTexture1DLinear: i32,
        /// The largest 2D texture.
        maxTexture2D: [i32; 2],
        /// The largest mipmapped 2D texture.
        maxTexture2DMipmap: [i32; 2],
        /// The largest width, height and pitch of a texture over rows of linear memory.
        maxTexture2DLinear: [i32; 3],
        /// The largest 2D texture that can be gathered from.
        maxTexture2DGather: [i32; 2],
        /// The largest 3D texture.
        maxTexture3D: [i32; 3],
        /// The largest 3D texture of the other permitted shape.
        maxTexture3DAlt: [i32; 3],
        /// The widest cube map texture.
        maxTextureCubemap: i32,
        /// The largest width and layer count of a 1D texture.
        maxTexture1DLayered: [i32; 2],
        /// The largest width, height and layer count of a 2D texture.
        maxTexture2DLayered: [i32; 3],
        /// The largest width and layer count of a cube map texture.
        maxTextureCubemapLayered: [i32; 2],
        /// The widest 1D surface.
        maxSurface1D: i32,
        /// The largest 2D surface.
        maxSurface2D: [i32; 2],
        /// The largest 3D surface.
        maxSurface3D: [i32; 3],
        /// The largest width and layer count of a 1D surface.
        maxSurface1DLayered: [i32; 2],
        /// The largest width, height and layer count of a 2D surface.
        maxSurface2DLayered: [i32; 3],
        /// The widest cube map surface.
        maxSurfaceCubemap: i32,
        /// The largest width and layer count of a cube map surface.
        maxSurfaceCubemapLayered: [i32; 2],
        /// The alignment of a surface, in bytes.
        surfaceAlignment: Size,
        /// 1 if several kernels can run at once.
        concurrentKernels: i32,
        /// 1 if memory errors are corrected.
        ECCEnabled: i32,
        /// The PCI bus number.
        pciBusID: i32,
        /// The PCI device number.
        pciDeviceID: i32,
        /// The PCI domain number.
        pciDomainID: i32,
        /// 1 if Windows drives the device for computing only.
        tccDriver: i32,
        /// The number of copy engines.
        asyncEngineCount: i32,
        /// 1 if host and device share one address space.
        unifiedAddressing: i32,
        /// The memory clock in kHz.
        memoryClockRate: i32,
        /// The width of the memory bus in bits.
        memoryBusWidth: i32,
        /// The bytes of L2 cache.
        l2CacheSize: i32,
        /// The most bytes of L2 cache that can be set aside for persisting lines.
        persistingL2CacheMaxSize: i32,
        /// The most threads that one multiprocessor holds.
        maxThreadsPerMultiProcessor: i32,
        /// 1 if streams can have priorities.
        streamPrioritiesSupported: i32,
        /// 1 if the L1 cache can hold global memory.
        globalL1CacheSupported: i32,
        /// 1 if the L1 cache can hold local memory.
        localL1CacheSupported: i32,
        /// The bytes of shared memory in one multiprocessor.
        sharedMemPerMultiprocessor: Size,
        /// The registers in one multiprocessor.
        regsPerMultiprocessor: i32,
        /// 1 if there is managed memory.
        managedMemory: i32,
        /// 1 if the board has several devices.
        isMultiGpuBoard: i32,
        /// A number that the devices of one board share.
        multiGpuBoardGroupID: i32,
        /// 1 if the link to the host carries atomic operations.
        hostNativeAtomicSupported: i32,
        /// How many times faster `float` is than `double`.
        singleToDoublePrecisionPerfRatio: i32,
        /// 1 if kernels can reach host memory that is not pinned.
        pageableMemoryAccess: i32,
        /// 1 if host and device can touch managed memory at the same time.
        concurrentManagedAccess: i32,
        /// 1 if a running kernel can be interrupted.
        computePreemptionSupported: i32,
        /// 1 if registered memory has the same address on the device.
        canUseHostPointerForRegisteredMem: i32,
        /// 1 if there are cooperative launches.
        cooperativeLaunch: i32,
        /// 1 if a cooperative launch can span devices.
        cooperativeMultiDeviceLaunch: i32,
        /// The most bytes of shared memory that a block can ask for.
        sharedMemPerBlockOptin: Size,
        /// 1 if the device reaches pageable memory through the host's page tables.
        pageableMemoryAccessUsesHostPageTables: i32,
        /// 1 if the host can touch managed memory while it stays on the device.
        directManagedMemAccessFromHost: i32,
        /// The most blocks that one multiprocessor holds.
        maxBlocksPerMultiProcessor: i32,
        /// The largest access policy window, in bytes.
        accessPolicyMaxWindowSize: i32,
        /// The bytes of each block's shared memory that the driver takes.
        reservedSharedMemPerBlock: Size,
        /// 1 if host memory can be registered.
        hostRegisterSupported: i32,
        /// 1 if there are sparse arrays.
        sparseCudaArraySupported: i32,
        /// 1 if host memory can be registered for reading only.
        hostRegisterReadOnlySupported: i32,
        /// 1 if timeline semaphores can be imported.
        timelineSemaphoreInteropSupported: i32,
        /// 1 if there is stream-ordered allocation.
        memoryPoolsSupported: i32,
        /// 1 if other devices on the bus can reach device memory.
        gpuDirectRDMASupported: i32,
        /// The ways in which such devices' writes can be flushed.
        gpuDirectRDMAFlushWritesOptions: u32,
        /// The scope within which their writes need no flush.
        gpuDirectRDMAWritesOrdering: i32,
        /// The handles that a pool can be exported as.
        memoryPoolSupportedHandleTypes: u32,
        /// 1 if an array can get its memory later.
        deferredMappingCudaArraySupported: i32,
        /// 1 if events can be shared with other processes.
        ipcEventSupported: i32,
        /// 1 if blocks can be launched in clusters.
        clusterLaunch: i32,
        /// 1 if a function has the same address on all devices.
        unifiedFunctionPointers: i32,
        _reserved: [i32; 63],
    }
}

functions! {
    in Runtime, "group__CUDART__DEVICE.html";

    /// Describes a device. `cudaDeviceGetAttribute` is much faster for a single fact.
    fn cudaGetDeviceProperties = cudaGetDeviceProperties_v2(prop: Out<cudaDeviceProp>, device: i32);
    /// Finds the device that comes closest to the fields that are not zero.
    fn cudaChooseDevice(device: Out<i32>, prop: In<cudaDeviceProp>);
}
