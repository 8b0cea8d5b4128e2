//! Devices, contexts, their limits and their peers.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// Who may use a device, as its administrator has set it.
    enum CUcomputemode {
        /// Any number of processes.
        CU_COMPUTEMODE_DEFAULT = 0,
        /// One thread of one process. Current drivers lack this mode.
        CU_COMPUTEMODE_EXCLUSIVE = 1 [NotInHeader],
        /// Nobody.
        CU_COMPUTEMODE_PROHIBITED = 2,
        /// One process, with any number of threads.
        CU_COMPUTEMODE_EXCLUSIVE_PROCESS = 3,
    }

    /// What `cuDeviceGetP2PAttribute` can report about the link between two devices.
    enum CUdevice_P2PAttribute {
        /// The link's speed relative to other links.
        CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK = 1,
        /// Whether the first device can reach the second one's memory.
        CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED = 2,
        /// Whether the link carries atomic operations.
        CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED = 3,
        /// Whether arrays can be used across the link.
        CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED = 4,
        /// Another name for `CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED`.
        CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED = 4 [Alias],
        /// Another name for `CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED`.
        CU_DEVICE_P2P_ATTRIBUTE_ARRAY_ACCESS_ACCESS_SUPPORTED = 4 [Alias, NotInHeader],
    }

    /// Whether a device's memory is a NUMA node.
    enum CUdeviceNumaConfig {
        /// It is not.
        CU_DEVICE_NUMA_CONFIG_NONE = 0,
        /// It is, and the device's NUMA id names it.
        CU_DEVICE_NUMA_CONFIG_NUMA_NODE = 1,
    }

    /// The per-context sizes that `cuCtxGetLimit` reads and `cuCtxSetLimit` changes.
    enum CUlimit {
        /// The bytes of stack for each GPU thread.
        CU_LIMIT_STACK_SIZE = 0,
        /// The bytes that buffer the output of `printf` in kernels.
        CU_LIMIT_PRINTF_FIFO_SIZE = 1,
        /// The bytes of heap behind `malloc` in kernels.
        CU_LIMIT_MALLOC_HEAP_SIZE = 2,
        /// The deepest nesting level at which device code may synchronize.
        CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH = 3,
        /// How many launches from device code may be waiting.
        CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT = 4,
        /// A hint, from 0 to 128, of how many bytes L2 should fetch at a time.
        CU_LIMIT_MAX_L2_FETCH_GRANULARITY = 5,
        /// The bytes of L2 set aside for persisting data.
        CU_LIMIT_PERSISTING_L2_CACHE_SIZE = 6,
        /// The bytes of shared memory that kernels get in a CUDA in Graphics context. Read-only.
        CU_LIMIT_SHMEM_SIZE = 7,
        /// Whether this is a CUDA in Graphics context. Read-only.
        CU_LIMIT_CIG_ENABLED = 8,
        /// Whether such a context runs, by a slower path, kernels that need more shared memory than it has.
        CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED = 9,
        /// Not a choice: one more than the highest value.
        CU_LIMIT_MAX = 10,
    }

    /// Options of a context: one way of waiting for the GPU, and any of the other flags.
    enum CUctx_flags {
        /// Let CUDA choose how to wait, from the numbers of contexts and cores.
        CU_CTX_SCHED_AUTO = 0x0,
        /// Wait by spinning: the lowest latency, at the cost of a core.
        CU_CTX_SCHED_SPIN = 0x1,
        /// Wait by yielding to other threads between polls.
        CU_CTX_SCHED_YIELD = 0x2,
        /// An older name for `CU_CTX_SCHED_BLOCKING_SYNC`.
        CU_CTX_BLOCKING_SYNC = 0x4,
        /// Wait by sleeping until the GPU signals.
        CU_CTX_SCHED_BLOCKING_SYNC = 0x4 [Alias],
        /// The bits that choose how to wait.
        CU_CTX_SCHED_MASK = 0x7 [Mask],
        /// Allow mapped host memory. Current drivers always do.
        CU_CTX_MAP_HOST = 0x8,
        /// Keep local memory at the largest size that any kernel has needed.
        CU_CTX_LMEM_RESIZE_TO_MAX = 0x10,
        /// Write a GPU core dump when a kernel faults.
        CU_CTX_COREDUMP_ENABLE = 0x20,
        /// Let a write to the core dump pipe trigger a GPU core dump.
        CU_CTX_USER_COREDUMP_ENABLE = 0x40,
        /// Make the synchronous memory calls always wait until they are complete.
        CU_CTX_SYNC_MEMOPS = 0x80,
        /// All the bits that are context flags.
        CU_CTX_FLAGS_MASK = 0xff [Mask],
    }

    /// How a context can be confined to part of a device.
    enum CUexecAffinityType {
        /// To a number of multiprocessors.
        CU_EXEC_AFFINITY_TYPE_SM_COUNT = 0,
        /// Not a choice: one more than the highest value.
        CU_EXEC_AFFINITY_TYPE_MAX = 1,
    }

    /// What a CUDA in Graphics context shares with the graphics API.
    enum CUcigDataType {
        /// A Direct3D 12 command queue.
        CIG_DATA_TYPE_D3D12_COMMAND_QUEUE = 1,
        /// Opaque data from another NVIDIA driver, such as Vulkan's.
        CIG_DATA_TYPE_NV_BLOB = 2,
    }

    /// Flags for `cuGreenCtxCreate`.
    enum CUgreenCtxCreate_flags as Flags {
        /// Give the green context a default stream. This flag is required.
        CU_GREEN_CTX_DEFAULT_STREAM = 0x1,
    }

    /// Flags for `cuDevSmResourceSplitByCount`.
    enum CUdevSmResourceSplit_flags as Flags {
        /// Split more finely, giving up features such as large clusters.
        CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING = 0x1,
        /// Form groups that allow the largest clusters.
        CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE = 0x2,
    }

    /// The kinds of resource that a device can be divided by.
    enum CUdevResourceType {
        /// No resource.
        CU_DEV_RESOURCE_TYPE_INVALID = 0,
        /// Streaming multiprocessors.
        CU_DEV_RESOURCE_TYPE_SM = 1,
    }

    /// The ways in which a device can flush GPUDirect RDMA writes.
    enum CUflushGPUDirectRDMAWritesOptions as Flags {
        /// By a call from the host.
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST = 0x1,
        /// By a memory operation in a stream.
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS = 0x2,
    }

    /// Who sees GPUDirect RDMA writes in order without a flush.
    enum CUGPUDirectRDMAWritesOrdering {
        /// Nobody.
        CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE = 0,
        /// The device that owns the memory.
        CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER = 100,
        /// Every device.
        CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES = 200,
    }

    /// Who must see GPUDirect RDMA writes once a flush returns.
    enum CUflushGPUDirectRDMAWritesScope {
        /// The device that owns the memory.
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER = 100,
        /// Every device.
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES = 200,
    }

    /// Whose GPUDirect RDMA writes a flush covers.
    enum CUflushGPUDirectRDMAWritesTarget {
        /// Those to the current context's device.
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX = 0,
    }
}
