//! Memory pools, and where their memory lies.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// The kinds of operating-system handle by which memory can be shared.
    enum cudaMemAllocationHandleType {
        /// It cannot be shared.
        cudaMemHandleTypeNone = 0x0,
        /// A POSIX file descriptor.
        cudaMemHandleTypePosixFileDescriptor = 0x1,
        /// A Windows NT handle.
        cudaMemHandleTypeWin32 = 0x2,
        /// A global Windows KMT handle.
        cudaMemHandleTypeWin32Kmt = 0x4,
        /// A fabric handle, which also works between machines.
        cudaMemHandleTypeFabric = 0x8,
    }

    /// What a location may do with mapped or pooled memory.
    enum cudaMemAccessFlags {
        /// Nothing.
        cudaMemAccessFlagsProtNone = 0,
        /// Read it.
        cudaMemAccessFlagsProtRead = 1,
        /// Read and write it.
        cudaMemAccessFlagsProtReadWrite = 3,
    }

    /// The kind of place that a memory location names, which gives its id a meaning.
    enum cudaMemLocationType {
        /// Not chosen.
        cudaMemLocationTypeInvalid = 0,
        /// A device; the id is its number.
        cudaMemLocationTypeDevice = 1,
        /// The host; the id is ignored.
        cudaMemLocationTypeHost = 2,
        /// A NUMA node of the host; the id is its number.
        cudaMemLocationTypeHostNuma = 3,
        /// The host's NUMA node nearest to the calling thread; the id is ignored.
        cudaMemLocationTypeHostNumaCurrent = 4,
    }

    /// The kind of memory to allocate.
    enum cudaMemAllocationType {
        /// Not chosen.
        cudaMemAllocationTypeInvalid = 0,
        /// Memory that stays where it was allocated.
        cudaMemAllocationTypePinned = 1,
        /// Not a choice: it only makes the C type 32 bits wide.
        cudaMemAllocationTypeMax = 0x7fff_ffff,
    }

    /// The settings and counters of a memory pool. Switches are 32-bit, and byte counts 64-bit.
    enum cudaMemPoolAttr {
        /// Whether a stream may reuse memory freed in another stream that it waits for through an event.
        cudaMemPoolReuseFollowEventDependencies = 1,
        /// Whether memory may be reused as soon as its free happens to be complete.
        cudaMemPoolReuseAllowOpportunistic = 2,
        /// Whether CUDA may make one stream wait for another in order to reuse memory.
        cudaMemPoolReuseAllowInternalDependencies = 3,
        /// The bytes that the pool keeps at a synchronization instead of returning them.
        cudaMemPoolAttrReleaseThreshold = 4,
        /// The bytes that the pool holds now.
        cudaMemPoolAttrReservedMemCurrent = 5,
        /// The most bytes that the pool has held. Setting it to 0 resets it.
        cudaMemPoolAttrReservedMemHigh = 6,
        /// The bytes that are allocated from the pool now.
        cudaMemPoolAttrUsedMemCurrent = 7,
        /// The most bytes that were allocated from the pool at once. Setting it to 0 resets it.
        cudaMemPoolAttrUsedMemHigh = 8,
    }
}
