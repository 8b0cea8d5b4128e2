//! Kernels and how they are launched.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// What `cuFuncGetAttribute` can report about a kernel. Some can be set too.
    enum CUfunction_attribute {
        /// The largest block with which it can be launched.
        CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 0,
        /// Its bytes of static shared memory per block.
        CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES = 1,
        /// Its bytes of constant memory.
        CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES = 2,
        /// Its bytes of local memory per thread.
        CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES = 3,
        /// Its registers per thread.
        CU_FUNC_ATTRIBUTE_NUM_REGS = 4,
        /// The PTX architecture that it was compiled for: 90 for `compute_90`.
        CU_FUNC_ATTRIBUTE_PTX_VERSION = 5,
        /// The architecture of its machine code: 90 for `sm_90`.
        CU_FUNC_ATTRIBUTE_BINARY_VERSION = 6,
        /// Whether it was compiled to cache global loads in L1.
        CU_FUNC_ATTRIBUTE_CACHE_MODE_CA = 7,
        /// The most dynamic shared memory that a launch may ask for, in bytes.
        CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
        /// The percentage of on-chip memory that it would like as shared memory rather than L1.
        CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 9,
        /// Whether it can only be launched in clusters.
        CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET = 10,
        /// The x size that its clusters must have, in blocks.
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH = 11,
        /// The y size that its clusters must have, in blocks.
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT = 12,
        /// The z size that its clusters must have, in blocks.
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH = 13,
        /// Whether its clusters may be larger than every GPU supports.
        CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED = 14,
        /// How its clusters are placed: a `CUclusterSchedulingPolicy`.
        CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 15,
        /// Not a choice: one more than the highest value.
        CU_FUNC_ATTRIBUTE_MAX = 16,
    }

    /// How to divide on-chip memory between L1 and shared memory.
    enum CUfunc_cache {
        /// No preference.
        CU_FUNC_CACHE_PREFER_NONE = 0,
        /// More shared memory.
        CU_FUNC_CACHE_PREFER_SHARED = 1,
        /// More L1.
        CU_FUNC_CACHE_PREFER_L1 = 2,
        /// The same amount of each.
        CU_FUNC_CACHE_PREFER_EQUAL = 3,
    }

    /// The width of shared memory's banks. Current GPUs ignore it.
    enum CUsharedconfig {
        /// The device's own width.
        CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE = 0,
        /// Four bytes.
        CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE = 1,
        /// Eight bytes.
        CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE = 2,
    }

    /// Named percentages of on-chip memory to use as shared memory.
    enum CUshared_carveout {
        /// No preference.
        CU_SHAREDMEM_CARVEOUT_DEFAULT = -1,
        /// As much L1 as possible.
        CU_SHAREDMEM_CARVEOUT_MAX_L1 = 0,
        /// As much shared memory as possible.
        CU_SHAREDMEM_CARVEOUT_MAX_SHARED = 100,
    }

    /// Flags for the occupancy calculations.
    enum CUoccupancy_flags as FlagsAfterDefault {
        /// If caching global loads would let no block fit, calculate as if it were off.
        CU_OCCUPANCY_DEFAULT = 0x0,
        /// If caching global loads would let no block fit, report zero.
        CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE = 0x1,
    }

    /// The attributes that a launch can have.
    enum CUlaunchAttributeID {
        /// An empty entry, which is skipped.
        CU_LAUNCH_ATTRIBUTE_IGNORE = 0,
        /// A range of memory that L2 treats specially.
        CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW = 1,
        /// Whether all blocks run at once, so that they can synchronize.
        CU_LAUNCH_ATTRIBUTE_COOPERATIVE = 2,
        /// How the host waits for a stream: a `CUsynchronizationPolicy`.
        CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY = 3,
        /// The size of a cluster, in blocks.
        CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION = 4,
        /// How clusters are placed: a `CUclusterSchedulingPolicy`.
        CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 5,
        /// Whether the kernel may start before the previous one in its stream has ended.
        CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION = 6,
        /// An event that fires once every block has signalled from device code.
        CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT = 7,
        /// The scheduling priority; lower numbers run first.
        CU_LAUNCH_ATTRIBUTE_PRIORITY = 8,
        /// Which physical domain each memory synchronization domain uses.
        CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP = 9,
        /// The memory synchronization domain: a `CUlaunchMemSyncDomain`.
        CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN = 10,
        /// A larger cluster size, to use where the device has room for it.
        CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION = 11,
        /// An event that fires once every block has started.
        CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT = 12,
        /// Whether device code may update the graph node that this launch becomes.
        CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE = 13,
        /// The percentage of on-chip memory wanted as shared memory rather than L1.
        CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 14,
    }

    /// How the blocks of a cluster are placed on multiprocessors.
    enum CUclusterSchedulingPolicy {
        /// As CUDA sees fit.
        CU_CLUSTER_SCHEDULING_POLICY_DEFAULT = 0,
        /// Spread out.
        CU_CLUSTER_SCHEDULING_POLICY_SPREAD = 1,
        /// Wherever the load is lowest.
        CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING = 2,
    }

    /// Groups of kernels whose memory fences need not wait for each other's writes.
    enum CUlaunchMemSyncDomain {
        /// The group for ordinary kernels.
        CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT = 0,
        /// The group for kernels that write to other devices.
        CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE = 1,
    }
}
