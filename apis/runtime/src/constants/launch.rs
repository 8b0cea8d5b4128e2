//! Kernels and how they are launched.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// What `cudaFuncSetAttribute` can change about a kernel.
    enum cudaFuncAttribute {
        /// The most dynamic shared memory that a launch may ask for, in bytes.
        cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
        /// The percentage of on-chip memory that it would like as shared memory rather than L1.
        cudaFuncAttributePreferredSharedMemoryCarveout = 9,
        /// Whether it can only be launched in clusters.
        cudaFuncAttributeClusterDimMustBeSet = 10,
        /// The x size that its clusters must have, in blocks.
        cudaFuncAttributeRequiredClusterWidth = 11,
        /// The y size that its clusters must have, in blocks.
        cudaFuncAttributeRequiredClusterHeight = 12,
        /// The z size that its clusters must have, in blocks.
        cudaFuncAttributeRequiredClusterDepth = 13,
        /// Whether its clusters may be larger than every GPU supports.
        cudaFuncAttributeNonPortableClusterSizeAllowed = 14,
        /// How its clusters are placed: a `cudaClusterSchedulingPolicy`.
        cudaFuncAttributeClusterSchedulingPolicyPreference = 15,
        /// Not a choice: one more than the highest value.
        cudaFuncAttributeMax = 16,
    }

    /// How to divide on-chip memory between L1 and shared memory.
    enum cudaFuncCache {
        /// No preference.
        cudaFuncCachePreferNone = 0,
        /// More shared memory.
        cudaFuncCachePreferShared = 1,
        /// More L1.
        cudaFuncCachePreferL1 = 2,
        /// The same amount of each.
        cudaFuncCachePreferEqual = 3,
    }

    /// The width of shared memory's banks. Current GPUs ignore it.
    enum cudaSharedMemConfig {
        /// The device's own width.
        cudaSharedMemBankSizeDefault = 0,
        /// Four bytes.
        cudaSharedMemBankSizeFourByte = 1,
        /// Eight bytes.
        cudaSharedMemBankSizeEightByte = 2,
    }

    /// Named percentages of on-chip memory to use as shared memory.
    enum cudaSharedCarveout {
        /// No preference.
        cudaSharedmemCarveoutDefault = -1,
        /// As much L1 as possible.
        cudaSharedmemCarveoutMaxL1 = 0,
        /// As much shared memory as possible.
        cudaSharedmemCarveoutMaxShared = 100,
    }

    /// The attributes that a launch can have.
    enum cudaLaunchAttributeID {
        /// An empty entry, which is skipped.
        cudaLaunchAttributeIgnore = 0,
        /// A range of memory that L2 treats specially.
        cudaLaunchAttributeAccessPolicyWindow = 1,
        /// Whether all blocks run at once, so that they can synchronize.
        cudaLaunchAttributeCooperative = 2,
        /// How the host waits for a stream: a `cudaSynchronizationPolicy`.
        cudaLaunchAttributeSynchronizationPolicy = 3,
        /// The size of a cluster, in blocks.
        cudaLaunchAttributeClusterDimension = 4,
        /// How clusters are placed: a `cudaClusterSchedulingPolicy`.
        cudaLaunchAttributeClusterSchedulingPolicyPreference = 5,
        /// Whether the kernel may start before the previous one in its stream has ended.
        cudaLaunchAttributeProgrammaticStreamSerialization = 6,
        /// An event that fires once every block has signalled from device code.
        cudaLaunchAttributeProgrammaticEvent = 7,
        /// The scheduling priority; lower numbers run first.
        cudaLaunchAttributePriority = 8,
        /// Which physical domain each memory synchronization domain uses.
        cudaLaunchAttributeMemSyncDomainMap = 9,
        /// The memory synchronization domain: a `cudaLaunchMemSyncDomain`.
        cudaLaunchAttributeMemSyncDomain = 10,
        /// A larger cluster size, to use where the device has room for it.
        cudaLaunchAttributePreferredClusterDimension = 11,
        /// An event that fires once every block has started.
        cudaLaunchAttributeLaunchCompletionEvent = 12,
        /// Whether device code may update the graph node that this launch becomes.
        cudaLaunchAttributeDeviceUpdatableKernelNode = 13,
        /// The percentage of on-chip memory wanted as shared memory rather than L1.
        cudaLaunchAttributePreferredSharedMemoryCarveout = 14,
    }

    /// How the blocks of a cluster are placed on multiprocessors.
    enum cudaClusterSchedulingPolicy {
        /// As CUDA sees fit.
        cudaClusterSchedulingPolicyDefault = 0,
        /// Spread out.
        cudaClusterSchedulingPolicySpread = 1,
        /// Wherever the load is lowest.
        cudaClusterSchedulingPolicyLoadBalancing = 2,
    }

    /// Groups of kernels whose memory fences need not wait for each other's writes.
    enum cudaLaunchMemSyncDomain {
        /// The group for ordinary kernels.
        cudaLaunchMemSyncDomainDefault = 0,
        /// The group for kernels that write to other devices.
        cudaLaunchMemSyncDomainRemote = 1,
    }

    /// How far a cooperative group reaches.
    enum cudaCGScope {
        /// Not chosen.
        cudaCGScopeInvalid = 0,
        /// Over one grid.
        cudaCGScopeGrid = 1,
        /// Over grids on several devices.
        cudaCGScopeMultiGrid = 2,
    }
}
