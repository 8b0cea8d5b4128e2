//! Devices, their limits and their peers.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// Who may use a device, as its administrator has set it.
    enum cudaComputeMode {
        /// Any number of processes.
        cudaComputeModeDefault = 0,
        /// One thread of one process. Current drivers lack this mode.
        cudaComputeModeExclusive = 1,
        /// Nobody.
        cudaComputeModeProhibited = 2,
        /// One process, with any number of threads.
        cudaComputeModeExclusiveProcess = 3,
    }

    /// What `cudaDeviceGetP2PAttribute` can report about the link between two devices.
    enum cudaDeviceP2PAttr {
        /// The link's speed relative to other links.
        cudaDevP2PAttrPerformanceRank = 1,
        /// Whether the first device can reach the second one's memory.
        cudaDevP2PAttrAccessSupported = 2,
        /// Whether the link carries atomic operations.
        cudaDevP2PAttrNativeAtomicSupported = 3,
        /// Whether arrays can be used across the link.
        cudaDevP2PAttrCudaArrayAccessSupported = 4,
    }

    /// Whether a device's memory is a NUMA node.
    enum cudaDeviceNumaConfig {
        /// It is not.
        cudaDeviceNumaConfigNone = 0,
        /// It is, and the device's NUMA id names it.
        cudaDeviceNumaConfigNumaNode = 1,
    }

    /// The per-context sizes that `cudaDeviceGetLimit` reads and `cudaDeviceSetLimit` changes.
    enum cudaLimit {
        /// The bytes of stack for each GPU thread.
        cudaLimitStackSize = 0,
        /// The bytes that buffer the output of `printf` in kernels.
        cudaLimitPrintfFifoSize = 1,
        /// The bytes of heap behind `malloc` in kernels.
        cudaLimitMallocHeapSize = 2,
        /// The deepest nesting level at which device code may synchronize.
        cudaLimitDevRuntimeSyncDepth = 3,
        /// How many launches from device code may be waiting.
        cudaLimitDevRuntimePendingLaunchCount = 4,
        /// A hint, from 0 to 128, of how many bytes L2 should fetch at a time.
        cudaLimitMaxL2FetchGranularity = 5,
        /// The bytes of L2 set aside for persisting data.
        cudaLimitPersistingL2CacheSize = 6,
    }

    /// The ways in which a device can flush GPUDirect RDMA writes.
    enum cudaFlushGPUDirectRDMAWritesOptions as Flags {
        /// By a call from the host.
        cudaFlushGPUDirectRDMAWritesOptionHost = 0x1,
        /// By a memory operation in a stream.
        cudaFlushGPUDirectRDMAWritesOptionMemOps = 0x2,
    }

    /// Who sees GPUDirect RDMA writes in order without a flush.
    enum cudaGPUDirectRDMAWritesOrdering {
        /// Nobody.
        cudaGPUDirectRDMAWritesOrderingNone = 0,
        /// The device that owns the memory.
        cudaGPUDirectRDMAWritesOrderingOwner = 100,
        /// Every device.
        cudaGPUDirectRDMAWritesOrderingAllDevices = 200,
    }

    /// Who must see GPUDirect RDMA writes once a flush returns.
    enum cudaFlushGPUDirectRDMAWritesScope {
        /// The device that owns the memory.
        cudaFlushGPUDirectRDMAWritesToOwner = 100,
        /// Every device.
        cudaFlushGPUDirectRDMAWritesToAllDevices = 200,
    }

    /// Whose GPUDirect RDMA writes a flush covers.
    enum cudaFlushGPUDirectRDMAWritesTarget {
        /// Those to the current device.
        cudaFlushGPUDirectRDMAWritesTargetCurrentDevice = 0,
    }
}
