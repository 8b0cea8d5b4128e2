//! Memory pools and virtual memory management.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// The kinds of operating-system handle by which memory can be shared.
    enum CUmemAllocationHandleType {
        /// It cannot be shared.
        CU_MEM_HANDLE_TYPE_NONE = 0x0,
        /// A POSIX file descriptor.
        CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR = 0x1,
        /// A Windows NT handle.
        CU_MEM_HANDLE_TYPE_WIN32 = 0x2,
        /// A global Windows KMT handle.
        CU_MEM_HANDLE_TYPE_WIN32_KMT = 0x4,
        /// A fabric handle, which also works between machines.
        CU_MEM_HANDLE_TYPE_FABRIC = 0x8,
        /// Not a choice: it only makes the C type 32 bits wide.
        CU_MEM_HANDLE_TYPE_MAX = 0x7fff_ffff,
    }

    /// What a location may do with mapped or pooled memory.
    enum CUmemAccess_flags {
        /// Nothing.
        CU_MEM_ACCESS_FLAGS_PROT_NONE = 0,
        /// Read it.
        CU_MEM_ACCESS_FLAGS_PROT_READ = 1,
        /// Read and write it.
        CU_MEM_ACCESS_FLAGS_PROT_READWRITE = 3,
        /// Not a choice: it only makes the C type 32 bits wide.
        CU_MEM_ACCESS_FLAGS_PROT_MAX = 0x7fff_ffff,
    }

    /// The kind of place that a memory location names, which gives its id a meaning.
    enum CUmemLocationType {
        /// Not chosen.
        CU_MEM_LOCATION_TYPE_INVALID = 0,
        /// A device; the id is its number.
        CU_MEM_LOCATION_TYPE_DEVICE = 1,
        /// The host; the id is ignored.
        CU_MEM_LOCATION_TYPE_HOST = 2,
        /// A NUMA node of the host; the id is its number.
        CU_MEM_LOCATION_TYPE_HOST_NUMA = 3,
        /// The host's NUMA node nearest to the calling thread; the id is ignored.
        CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT = 4,
        /// Not a choice: it only makes the C type 32 bits wide.
        CU_MEM_LOCATION_TYPE_MAX = 0x7fff_ffff,
    }

    /// The kind of memory to allocate.
    enum CUmemAllocationType {
        /// Not chosen.
        CU_MEM_ALLOCATION_TYPE_INVALID = 0,
        /// Memory that stays where it was allocated.
        CU_MEM_ALLOCATION_TYPE_PINNED = 1,
        /// Not a choice: it only makes the C type 32 bits wide.
        CU_MEM_ALLOCATION_TYPE_MAX = 0x7fff_ffff,
    }

    /// Which size step `cuMemGetAllocationGranularity` reports.
    enum CUmemAllocationGranularity_flags {
        /// The smallest that works.
        CU_MEM_ALLOC_GRANULARITY_MINIMUM = 0,
        /// The one that performs best.
        CU_MEM_ALLOC_GRANULARITY_RECOMMENDED = 1,
    }

    /// Which size step `cuMulticastGetGranularity` reports.
    enum CUmulticastGranularity_flags {
        /// The smallest that works.
        CU_MULTICAST_GRANULARITY_MINIMUM = 0,
        /// The one that performs best.
        CU_MULTICAST_GRANULARITY_RECOMMENDED = 1,
    }

    /// Whether the hardware may compress an allocation.
    enum CUmemAllocationCompType {
        /// It may not.
        CU_MEM_ALLOCATION_COMP_NONE = 0,
        /// It may, unseen by kernels.
        CU_MEM_ALLOCATION_COMP_GENERIC = 1,
    }

    /// The kinds of handle that `cuMemGetHandleForAddressRange` can make.
    enum CUmemRangeHandleType {
        /// The file descriptor of a Linux dma-buf.
        CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD = 1,
        /// Not a choice: it only makes the C type 32 bits wide.
        CU_MEM_RANGE_HANDLE_TYPE_MAX = 0x7fff_ffff,
    }

    /// Flags for `cuMemGetHandleForAddressRange`.
    enum CUmemRangeFlags as Flags {
        /// Expose the dma-buf through the device's PCIe window.
        CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE = 0x1,
    }

    /// What `cuMemMapArrayAsync` does to a part of an array.
    enum CUmemOperationType {
        /// Puts memory behind it.
        CU_MEM_OPERATION_TYPE_MAP = 1,
        /// Takes its memory away.
        CU_MEM_OPERATION_TYPE_UNMAP = 2,
    }

    /// The kind of handle that supplies memory to `cuMemMapArrayAsync`.
    enum CUmemHandleType {
        /// One from `cuMemCreate`.
        CU_MEM_HANDLE_TYPE_GENERIC = 0,
    }

    /// The part of a sparse array that a mapping covers.
    enum CUarraySparseSubresourceType {
        /// A region of one mipmap level.
        CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL = 0,
        /// The levels that are too small to fill a tile.
        CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL = 1,
    }

    /// The settings and counters of a memory pool. Switches are 32-bit, and byte counts 64-bit.
    enum CUmemPool_attribute {
        /// Whether a stream may reuse memory freed in another stream that it waits for through an event.
        CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES = 1,
        /// Whether memory may be reused as soon as its free happens to be complete.
        CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC = 2,
        /// Whether CUDA may make one stream wait for another in order to reuse memory.
        CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES = 3,
        /// The bytes that the pool keeps at a synchronization instead of returning them.
        CU_MEMPOOL_ATTR_RELEASE_THRESHOLD = 4,
        /// The bytes that the pool holds now.
        CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT = 5,
        /// The most bytes that the pool has held. Setting it to 0 resets it.
        CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH = 6,
        /// The bytes that are allocated from the pool now.
        CU_MEMPOOL_ATTR_USED_MEM_CURRENT = 7,
        /// The most bytes that were allocated from the pool at once. Setting it to 0 resets it.
        CU_MEMPOOL_ATTR_USED_MEM_HIGH = 8,
    }
}
