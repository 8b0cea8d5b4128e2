//! What can be asked about a device.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// What `cuDeviceGetAttribute` can report. A yes-or-no answer is 1 or 0.
    enum CUdevice_attribute {
        /// The most threads that one block can have.
        CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 1,
        /// The largest x size of a block.
        CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X = 2,
        /// The largest y size of a block.
        CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y = 3,
        /// The largest z size of a block.
        CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z = 4,
        /// The largest x size of a grid.
        CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X = 5,
        /// The largest y size of a grid.
        CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y = 6,
        /// The largest z size of a grid.
        CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z = 7,
        /// The bytes of shared memory that a block can use without opting in to more.
        CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK = 8,
        /// Another name for `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK`.
        CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK = 8 [Alias],
        /// The bytes of constant memory.
        CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY = 9,
        /// The number of threads in a warp.
        CU_DEVICE_ATTRIBUTE_WARP_SIZE = 10,
        /// The largest pitch that a copy accepts, in bytes.
        CU_DEVICE_ATTRIBUTE_MAX_PITCH = 11,
        /// The most 32-bit registers that one block can use.
        CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK = 12,
        /// Another name for `CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK`.
        CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK = 12 [Alias],
        /// The cores' nominal clock rate, in kHz.
        CU_DEVICE_ATTRIBUTE_CLOCK_RATE = 13,
        /// The alignment that a texture's address needs, in bytes.
        CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT = 14,
        /// Whether a copy can overlap a kernel. The count of copy engines says more.
        CU_DEVICE_ATTRIBUTE_GPU_OVERLAP = 15,
        /// How many streaming multiprocessors the device has.
        CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT = 16,
        /// Whether a watchdog stops long kernels.
        CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT = 17,
        /// Whether the GPU shares its memory with the CPU.
        CU_DEVICE_ATTRIBUTE_INTEGRATED = 18,
        /// Whether kernels can use mapped host memory.
        CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY = 19,
        /// Who may use the device: a `CUcomputemode`.
        CU_DEVICE_ATTRIBUTE_COMPUTE_MODE = 20,
        /// The largest width of a 1D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH = 21,
        /// The largest width of a 2D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH = 22,
        /// The largest height of a 2D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT = 23,
        /// The largest width of a 3D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH = 24,
        /// The largest height of a 3D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT = 25,
        /// The largest depth of a 3D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH = 26,
        /// The largest width of a layered 2D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH = 27,
        /// Another name for `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH`.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH = 27 [Alias],
        /// The largest height of a layered 2D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT = 28,
        /// Another name for `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT`.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT = 28 [Alias],
        /// The most layers in a layered 2D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS = 29,
        /// Another name for `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS`.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES = 29 [Alias],
        /// The alignment that a surface's address needs, in bytes.
        CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT = 30,
        /// Whether kernels of one context can run side by side.
        CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS = 31,
        /// Whether error correction is on for device memory.
        CU_DEVICE_ATTRIBUTE_ECC_ENABLED = 32,
        /// The bus part of the PCI address.
        CU_DEVICE_ATTRIBUTE_PCI_BUS_ID = 33,
        /// The device part of the PCI address.
        CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID = 34,
        /// Whether Windows drives the device in compute-only (TCC) mode.
        CU_DEVICE_ATTRIBUTE_TCC_DRIVER = 35,
        /// The memory's highest clock rate, in kHz.
        CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE = 36,
        /// The width of the memory bus, in bits.
        CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH = 37,
        /// The bytes of L2 cache.
        CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE = 38,
        /// The most threads that one multiprocessor can hold at once.
        CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR = 39,
        /// How many copy engines can work alongside kernels.
        CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT = 40,
        /// Whether host and device addresses come from one space.
        CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING = 41,
        /// The largest width of a layered 1D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH = 42,
        /// The most layers in a layered 1D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS = 43,
        /// Whether 2D textures allow gather reads. Obsolete.
        CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER = 44,
        /// The largest width of a 2D texture that allows gather reads.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH = 45,
        /// The largest height of a 2D texture that allows gather reads.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT = 46,
        /// The largest width of a 3D texture, under the alternative set of limits.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE = 47,
        /// The largest height of a 3D texture, under the alternative set of limits.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE = 48,
        /// The largest depth of a 3D texture, under the alternative set of limits.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE = 49,
        /// The domain part of the PCI address.
        CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID = 50,
        /// The alignment that a pitched texture's rows need, in bytes.
        CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT = 51,
        /// The largest width of a cube map texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH = 52,
        /// The largest width of a layered cube map texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH = 53,
        /// The most layers in a layered cube map texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS = 54,
        /// The largest width of a 1D surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH = 55,
        /// The largest width of a 2D surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH = 56,
        /// The largest height of a 2D surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT = 57,
        /// The largest width of a 3D surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH = 58,
        /// The largest height of a 3D surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT = 59,
        /// The largest depth of a 3D surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH = 60,
        /// The largest width of a layered 1D surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH = 61,
        /// The most layers in a layered 1D surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS = 62,
        /// The largest width of a layered 2D surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH = 63,
        /// The largest height of a layered 2D surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT = 64,
        /// The most layers in a layered 2D surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS = 65,
        /// The largest width of a cube map surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH = 66,
        /// The largest width of a layered cube map surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH = 67,
        /// The most layers in a layered cube map surface.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS = 68,
        /// The largest width of a 1D texture over linear memory.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH = 69,
        /// The largest width of a 2D texture over linear memory.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH = 70,
        /// The largest height of a 2D texture over linear memory.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT = 71,
        /// The largest pitch of a 2D texture over linear memory, in bytes.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH = 72,
        /// The largest width of a mipmapped 2D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH = 73,
        /// The largest height of a mipmapped 2D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT = 74,
        /// The compute capability's first number: 9 in 9.0.
        CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = 75,
        /// The compute capability's second number: 0 in 9.0.
        CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = 76,
        /// The largest width of a mipmapped 1D texture.
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH = 77,
        /// Whether streams can have priorities.
        CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED = 78,
        /// Whether L1 can cache global memory.
        CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED = 79,
        /// Whether L1 can cache local memory.
        CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED = 80,
        /// The bytes of shared memory in one multiprocessor.
        CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR = 81,
        /// The number of 32-bit registers in one multiprocessor.
        CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR = 82,
        /// Whether managed memory can be allocated.
        CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY = 83,
        /// Whether the device shares its board with other GPUs.
        CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD = 84,
        /// A number that the GPUs on one board have in common.
        CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID = 85,
        /// Whether the link to the host carries atomic operations.
        CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED = 86,
        /// How many times faster `float` arithmetic is than `double`.
        CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO = 87,
        /// Whether kernels can use ordinary host memory that was never registered.
        CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS = 88,
        /// Whether the CPU may touch managed memory while kernels run.
        CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS = 89,
        /// Whether a running kernel can be preempted.
        CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED = 90,
        /// Whether registered host memory has the same address on the device.
        CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM = 91,
        /// Whether the first generation of stream memory operations works. Obsolete.
        CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1 = 92,
        /// Another name for `CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1`.
        CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS = 92 [Alias, NotInHeader],
        /// Whether the first generation of stream memory operations has 64-bit forms. Obsolete.
        CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1 = 93,
        /// Whether the first generation of stream memory operations can wait on NOR. Obsolete.
        CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1 = 94,
        /// Whether cooperative kernels can be launched.
        CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH = 95,
        /// Whether one cooperative launch can span devices. Obsolete.
        CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH = 96,
        /// The bytes of shared memory that a block can use once its kernel opts in.
        CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN = 97,
        /// Whether a stream can flush writes that came from other devices.
        CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES = 98,
        /// Whether host memory can be registered.
        CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED = 99,
        /// Whether the device reaches pageable memory through the CPU's page tables.
        CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES = 100,
        /// Whether the CPU can use managed memory on the device without moving it.
        CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST = 101,
        /// Whether addresses can be reserved and mapped, as by `cuMemMap`.
        CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 102,
        /// Another name for `CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED`.
        CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED = 102 [Alias],
        /// Whether memory can be exported as a file descriptor.
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED = 103,
        /// Whether memory can be exported as a Windows NT handle.
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED = 104,
        /// Whether memory can be exported as a Windows KMT handle.
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED = 105,
        /// The most blocks that one multiprocessor can hold at once.
        CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR = 106,
        /// Whether `cuMemCreate` can allocate compressible memory.
        CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED = 107,
        /// The most bytes of L2 that can be set aside for persisting data.
        CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE = 108,
        /// The most bytes that an access policy window can cover.
        CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE = 109,
        /// Whether GPUDirect RDMA works on memory from `cuMemCreate`.
        CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED = 110,
        /// The bytes of shared memory that the driver takes from each block.
        CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK = 111,
        /// Whether arrays can be sparse.
        CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED = 112,
        /// Whether host memory can be registered as read-only.
        CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED = 113,
        /// Whether timeline semaphores can be imported.
        CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED = 114,
        /// Whether memory pools and stream-ordered allocation work.
        CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED = 115,
        /// Whether GPUDirect RDMA works.
        CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED = 116,
        /// How RDMA writes can be flushed: `CUflushGPUDirectRDMAWritesOptions` bits.
        CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS = 117,
        /// Who sees RDMA writes in order without a flush: a `CUGPUDirectRDMAWritesOrdering`.
        CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING = 118,
        /// How pools can be shared: `CUmemAllocationHandleType` bits.
        CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES = 119,
        /// Whether blocks can be launched in clusters.
        CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH = 120,
        /// Whether an array can get its memory after it is created.
        CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED = 121,
        /// Whether streams can wait on and write 64-bit values.
        CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS = 122,
        /// Another name for `CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS`.
        CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2 = 122 [Alias, NotInHeader],
        /// Whether streams can wait with `CU_STREAM_WAIT_VALUE_NOR`.
        CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR = 123,
        /// Another name for `CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR`.
        CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2 = 123 [Alias, NotInHeader],
        /// Whether memory can be shared as a Linux dma-buf.
        CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED = 124,
        /// Whether events can be shared between processes.
        CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED = 125,
        /// How many memory synchronization domains there are.
        CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT = 126,
        /// Whether kernels can copy through tensor maps.
        CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED = 127,
        /// Whether memory can be exported as a fabric handle.
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED = 128,
        /// Whether a device function's address is the same in every context.
        CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS = 129,
        /// Whether the device is a NUMA node: a `CUdeviceNumaConfig`.
        CU_DEVICE_ATTRIBUTE_NUMA_CONFIG = 130,
        /// The NUMA node that the device's memory forms.
        CU_DEVICE_ATTRIBUTE_NUMA_ID = 131,
        /// Whether multicast objects work.
        CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED = 132,
        /// Whether contexts on this device go through MPS.
        CU_DEVICE_ATTRIBUTE_MPS_ENABLED = 133,
        /// The host's NUMA node that is nearest to the device, or -1 without NUMA.
        CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID = 134,
        /// Whether a context can share a Direct3D 12 queue (CUDA in Graphics).
        CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED = 135,
        /// What the hardware can decompress: `CUmemDecompressAlgorithm` bits.
        CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK = 136,
        /// The most bytes that one hardware decompression can handle.
        CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH = 137,
        /// Whether a context can share a Vulkan queue (CUDA in Graphics).
        CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED = 138,
        /// The PCI device and vendor ids, 16 bits each.
        CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID = 139,
        /// The PCI subsystem and subsystem vendor ids, 16 bits each.
        CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID = 140,
        /// Whether `cuMemCreate` can place memory on a host NUMA node.
        CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 141,
        /// Whether a pool can lie on a host NUMA node.
        CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED = 142,
        /// Whether host NUMA memory can be shared between machines.
        CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED = 143,
        /// Not a choice: one more than the highest value.
        CU_DEVICE_ATTRIBUTE_MAX = 144,
    }
}
