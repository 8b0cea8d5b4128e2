//! The device's attributes, gathered into structs.

use crate::abi::structs::CUuuid;
use crate::abi::{In, Out};
use crate::error::Result;
use crate::state::attributes::*;

c_structs! {
    CUdevprop {
        maxThreadsPerBlock: i32 = MAX_THREADS_PER_BLOCK,
        maxThreadsDim: [i32; 3] = LARGEST_BLOCK,
        maxGridSize: [i32; 3] = LARGEST_GRID,
        sharedMemPerBlock: i32 = MAX_SHARED_MEMORY_PER_BLOCK,
        totalConstantMemory: i32 = TOTAL_CONSTANT_MEMORY,
        SIMDWidth: i32 = WARP_SIZE,
        memPitch: i32 = MAX_PITCH,
        regsPerBlock: i32 = MAX_REGISTERS_PER_BLOCK,
        clockRate: i32 = CLOCK_RATE,
        textureAlign: i32 = TEXTURE_ALIGNMENT,
    }

    cudaDeviceProp {
        name: [u8; 256] = std::array::from_fn(|index| NAME.as_bytes().get(index).copied().unwrap_or(0)),
        uuid: CUuuid,
        luid: [u8; 8],
        luidDeviceNodeMask: u32,
        totalGlobalMem: usize = TOTAL_MEMORY,
        sharedMemPerBlock: usize = MAX_SHARED_MEMORY_PER_BLOCK as usize,
        regsPerBlock: i32 = MAX_REGISTERS_PER_BLOCK,
        warpSize: i32 = WARP_SIZE,
        memPitch: usize = MAX_PITCH as usize,
        maxThreadsPerBlock: i32 = MAX_THREADS_PER_BLOCK,
        maxThreadsDim: [i32; 3] = LARGEST_BLOCK,
        maxGridSize: [i32; 3] = LARGEST_GRID,
        clockRate: i32 = CLOCK_RATE,
        totalConstMem: usize = TOTAL_CONSTANT_MEMORY as usize,
        major: i32 = capability().major as i32,
        minor: i32 = capability().minor as i32,
        textureAlignment: usize = TEXTURE_ALIGNMENT as usize,
        texturePitchAlignment: usize = TEXTURE_PITCH_ALIGNMENT as usize,
        deviceOverlap: i32 = GPU_OVERLAP,
        multiProcessorCount: i32 = MULTIPROCESSOR_COUNT,
        kernelExecTimeoutEnabled: i32,
        integrated: i32,
        canMapHostMemory: i32 = CAN_MAP_HOST_MEMORY,
        computeMode: i32,
        maxTexture1D: i32 = MAXIMUM_TEXTURE1D_WIDTH,
        maxTexture1DMipmap: i32 = MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH,
        maxTexture1DLinear: i32 = MAXIMUM_TEXTURE1D_LINEAR_WIDTH,
        maxTexture2D: [i32; 2] = [MAXIMUM_TEXTURE2D_WIDTH, MAXIMUM_TEXTURE2D_HEIGHT],
        maxTexture2DMipmap: [i32; 2] = [MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH, MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT],
        maxTexture2DLinear: [i32; 3] =
            [MAXIMUM_TEXTURE2D_LINEAR_WIDTH, MAXIMUM_TEXTURE2D_LINEAR_HEIGHT, MAXIMUM_TEXTURE2D_LINEAR_PITCH],
        maxTexture2DGather: [i32; 2] = [MAXIMUM_TEXTURE2D_GATHER_WIDTH, MAXIMUM_TEXTURE2D_GATHER_HEIGHT],
        maxTexture3D: [i32; 3] = [MAXIMUM_TEXTURE3D_WIDTH, MAXIMUM_TEXTURE3D_HEIGHT, MAXIMUM_TEXTURE3D_DEPTH],
        maxTexture3DAlt: [i32; 3],
        maxTextureCubemap: i32 = MAXIMUM_TEXTURECUBEMAP_WIDTH,
        maxTexture1DLayered: [i32; 2] = [MAXIMUM_TEXTURE1D_LAYERED_WIDTH, MAXIMUM_TEXTURE1D_LAYERED_LAYERS],
        maxTexture2DLayered: [i32; 3] =
            [MAXIMUM_TEXTURE2D_LAYERED_WIDTH, MAXIMUM_TEXTURE2D_LAYERED_HEIGHT, MAXIMUM_TEXTURE2D_LAYERED_LAYERS],
        maxTextureCubemapLayered: [i32; 2] =
            [MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH, MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS],
        maxSurface1D: i32 = MAXIMUM_SURFACE1D_WIDTH,
        maxSurface2D: [i32; 2] = [MAXIMUM_SURFACE2D_WIDTH, MAXIMUM_SURFACE2D_HEIGHT],
        maxSurface3D: [i32; 3] = [MAXIMUM_SURFACE3D_WIDTH, MAXIMUM_SURFACE3D_HEIGHT, MAXIMUM_SURFACE3D_DEPTH],
        maxSurface1DLayered: [i32; 2] = [MAXIMUM_SURFACE1D_LAYERED_WIDTH, MAXIMUM_SURFACE1D_LAYERED_LAYERS],
        maxSurface2DLayered: [i32; 3] =
            [MAXIMUM_SURFACE2D_LAYERED_WIDTH, MAXIMUM_SURFACE2D_LAYERED_HEIGHT, MAXIMUM_SURFACE2D_LAYERED_LAYERS],
        maxSurfaceCubemap: i32,
        maxSurfaceCubemapLayered: [i32; 2],
        surfaceAlignment: usize = SURFACE_ALIGNMENT as usize,
        concurrentKernels: i32 = CONCURRENT_KERNELS,
        ECCEnabled: i32,
        pciBusID: i32,
        pciDeviceID: i32 = PCI_DEVICE_ID,
        pciDomainID: i32 = PCI_DOMAIN_ID,
        tccDriver: i32,
        asyncEngineCount: i32 = ASYNC_ENGINE_COUNT,
        unifiedAddressing: i32 = UNIFIED_ADDRESSING,
        memoryClockRate: i32 = MEMORY_CLOCK_RATE,
        memoryBusWidth: i32 = GLOBAL_MEMORY_BUS_WIDTH,
        l2CacheSize: i32 = L2_CACHE_SIZE,
        persistingL2CacheMaxSize: i32 = MAX_PERSISTING_L2_CACHE_SIZE,
        maxThreadsPerMultiProcessor: i32 = MAX_THREADS_PER_MULTIPROCESSOR,
        streamPrioritiesSupported: i32 = STREAM_PRIORITIES_SUPPORTED,
        globalL1CacheSupported: i32,
        localL1CacheSupported: i32,
        sharedMemPerMultiprocessor: usize = MAX_SHARED_MEMORY_PER_MULTIPROCESSOR as usize,
        regsPerMultiprocessor: i32 = MAX_REGISTERS_PER_MULTIPROCESSOR,
        managedMemory: i32 = MANAGED_MEMORY,
        isMultiGpuBoard: i32,
        multiGpuBoardGroupID: i32,
        hostNativeAtomicSupported: i32,
        singleToDoublePrecisionPerfRatio: i32 = SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO,
        pageableMemoryAccess: i32,
        concurrentManagedAccess: i32 = CONCURRENT_MANAGED_ACCESS,
        computePreemptionSupported: i32,
        canUseHostPointerForRegisteredMem: i32 = CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM,
        cooperativeLaunch: i32 = COOPERATIVE_LAUNCH,
        cooperativeMultiDeviceLaunch: i32 = COOPERATIVE_MULTI_DEVICE_LAUNCH,
        sharedMemPerBlockOptin: usize = MAX_SHARED_MEMORY_PER_BLOCK_OPTIN as usize,
        pageableMemoryAccessUsesHostPageTables: i32,
        directManagedMemAccessFromHost: i32,
        maxBlocksPerMultiProcessor: i32 = MAX_BLOCKS_PER_MULTIPROCESSOR,
        accessPolicyMaxWindowSize: i32 = MAX_ACCESS_POLICY_WINDOW_SIZE,
        reservedSharedMemPerBlock: usize,
        hostRegisterSupported: i32 = HOST_REGISTER_SUPPORTED,
        sparseCudaArraySupported: i32,
        hostRegisterReadOnlySupported: i32 = READ_ONLY_HOST_REGISTER_SUPPORTED,
        timelineSemaphoreInteropSupported: i32,
        memoryPoolsSupported: i32 = MEMORY_POOLS_SUPPORTED,
        gpuDirectRDMASupported: i32,
        gpuDirectRDMAFlushWritesOptions: u32,
        gpuDirectRDMAWritesOrdering: i32,
        memoryPoolSupportedHandleTypes: u32,
        deferredMappingCudaArraySupported: i32,
        ipcEventSupported: i32,
        clusterLaunch: i32,
        unifiedFunctionPointers: i32,
        reserved: [i32; 63],
    }
}

export!(
    #[c(cuDeviceGetProperties)]
    fn driver_properties(out: Out<CUdevprop>, device: i32) -> Result {
        check_ordinal(device)?;
        out.set(CUdevprop::default())
    }

    #[c(cudaGetDeviceProperties_v2)]
    fn runtime_properties(out: Out<cudaDeviceProp>, device: i32) -> Result {
        check_ordinal(device)?;
        out.set(cudaDeviceProp { uuid: uuid(device), pciBusID: device, ..Default::default() })
    }

    #[c(cudaChooseDevice)]
    fn closest_device(out: Out<i32>, wanted: In<cudaDeviceProp>) -> Result {
        wanted.get()?;
        out.set(0)
    }
);
