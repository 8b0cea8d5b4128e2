//! The constants that are fields of `JCudaDriver` itself.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    entry class {
        /// The CUDA version that these bindings follow: 1000 times major plus 10 times minor.
        CUDA_VERSION = 12090,
        /// The bytes in a handle that is passed between processes.
        CU_IPC_HANDLE_SIZE = 64,
        /// Added to a `CUjit_target` for features of that one architecture, as in `sm_90a`.
        CU_COMPUTE_ACCELERATED_TARGET_BASE = 0x10000,
        /// Added to a `CUjit_target` for features of that family, as in `sm_100f`.
        CU_COMPUTE_FAMILY_TARGET_BASE = 0x20000,
        /// A conditional handle returns to its default value at each launch of its graph.
        CU_GRAPH_COND_ASSIGN_DEFAULT = 0x1,
        /// An edge from this port fires when the kernel has ended.
        CU_GRAPH_KERNEL_NODE_PORT_DEFAULT = 0,
        /// An edge from this port fires when every block has signalled from device code.
        CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC = 1,
        /// An edge from this port fires when every block has started.
        CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER = 2,
        /// `cuMemHostAlloc`: every context treats the memory as pinned.
        CU_MEMHOSTALLOC_PORTABLE = 0x1,
        /// `cuMemHostAlloc`: kernels can use the memory directly.
        CU_MEMHOSTALLOC_DEVICEMAP = 0x2,
        /// `cuMemHostAlloc`: bypass the CPU's caches, which makes reading on the host very slow.
        CU_MEMHOSTALLOC_WRITECOMBINED = 0x4,
        /// `cuMemHostRegister`: every context treats the memory as pinned.
        CU_MEMHOSTREGISTER_PORTABLE = 0x1,
        /// `cuMemHostRegister`: kernels can use the memory directly.
        CU_MEMHOSTREGISTER_DEVICEMAP = 0x2,
        /// `cuMemHostRegister`: the range belongs to another PCIe device.
        CU_MEMHOSTREGISTER_IOMEMORY = 0x4,
        /// `cuMemHostRegister`: the device will only read the memory.
        CU_MEMHOSTREGISTER_READ_ONLY = 0x8,
        /// Obsolete: a flag for registering a peer's memory, which CUDA no longer does.
        CU_MEMPEERREGISTER_DEVICEMAP = 0x2 [NotInHeader],
        /// Obsolete: zero, the only value that `cuStreamAddCallback` accepts for its flags.
        CU_STREAM_CALLBACK_NONBLOCKING = 0x0 [NotInHeader],
        /// Obsolete: a callback always holds up its stream, and CUDA refuses this flag.
        CU_STREAM_CALLBACK_BLOCKING = 0x1 [NotInHeader],
        /// The array is a stack of layers, and its depth is their number.
        CUDA_ARRAY3D_LAYERED = 0x1,
        /// Another name for `CUDA_ARRAY3D_LAYERED`.
        CUDA_ARRAY3D_2DARRAY = 0x1,
        /// The array can back a surface.
        CUDA_ARRAY3D_SURFACE_LDST = 0x2,
        /// The array is a cube map: square layers, six to a cube.
        CUDA_ARRAY3D_CUBEMAP = 0x4,
        /// The 2D array allows gather reads.
        CUDA_ARRAY3D_TEXTURE_GATHER = 0x8,
        /// The array holds depth values.
        CUDA_ARRAY3D_DEPTH_TEXTURE = 0x10,
        /// A graphics API may render into the array.
        CUDA_ARRAY3D_COLOR_ATTACHMENT = 0x20,
        /// The array gets its memory later, tile by tile.
        CUDA_ARRAY3D_SPARSE = 0x40,
        /// The array gets its memory later, all at once.
        CUDA_ARRAY3D_DEFERRED_MAPPING = 0x80,
        /// The video encoder and decoder can use the array.
        CUDA_ARRAY3D_VIDEO_ENCODE_DECODE = 0x100,
        /// All layers of the sparse array share one mip tail.
        CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL = 0x1,
        /// The size of a tensor map, in 64-bit words.
        CU_TENSOR_MAP_NUM_QWORDS = 16,
        /// The imported memory was allocated for one resource alone.
        CUDA_EXTERNAL_MEMORY_DEDICATED = 0x1,
        /// Signal without making NvSciBuf memory coherent.
        CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC = 0x1,
        /// Wait without making NvSciBuf memory coherent.
        CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC = 0x2,
        /// Ask for the NvSciSync attributes that signalling needs.
        CUDA_NVSCISYNC_ATTR_SIGNAL = 0x1,
        /// Ask for the NvSciSync attributes that waiting needs.
        CUDA_NVSCISYNC_ATTR_WAIT = 0x2,
        /// The allocation will only supply tiles to sparse arrays.
        CU_MEM_CREATE_USAGE_TILE_POOL = 0x1,
        /// Hardware decompression will use the allocation.
        CU_MEM_CREATE_USAGE_HW_DECOMPRESS = 0x2,
        /// Hardware decompression will use the pool's memory.
        CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS = 0x2,
        /// Each kernel of a multi-device launch waits only for its own stream.
        CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC = 0x1,
        /// After a multi-device launch, each stream waits only for its own kernel.
        CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC = 0x2,
        /// `cuTexRefSetArray`: the texture takes the array's format.
        CU_TRSA_OVERRIDE_FORMAT = 0x1,
        /// The texture gives integers as they are, and not scaled to floats.
        CU_TRSF_READ_AS_INTEGER = 1,
        /// The texture's coordinates run from 0 to 1.
        CU_TRSF_NORMALIZED_COORDINATES = 0x2,
        /// The texture turns sRGB values into linear ones.
        CU_TRSF_SRGB = 0x10,
        /// The texture takes no short cuts in trilinear filtering.
        CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION = 0x20,
        /// The texture filters across the edges of a cube map's faces.
        CU_TRSF_SEAMLESS_CUBEMAP = 0x40,
        /// Stands for the block size that the kernel itself demands.
        CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM = 1,
        /// The number behind `CU_LAUNCH_PARAM_END`.
        CU_LAUNCH_PARAM_END_AS_INT = 0,
        /// The number behind `CU_LAUNCH_PARAM_BUFFER_POINTER`.
        CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT = 1,
        /// The number behind `CU_LAUNCH_PARAM_BUFFER_SIZE`.
        CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT = 2,
        /// `cuParamSetTexRef`: use the texture unit that the module chose.
        CU_PARAM_TR_DEFAULT = -1,
    }
}
