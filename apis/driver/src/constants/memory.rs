//! Allocating, copying and describing memory.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// Where an address, or one side of a copy, lies.
    enum CUmemorytype {
        /// In host memory.
        CU_MEMORYTYPE_HOST = 1,
        /// In linear device memory.
        CU_MEMORYTYPE_DEVICE = 2,
        /// In a CUDA array.
        CU_MEMORYTYPE_ARRAY = 3,
        /// Wherever the unified address says.
        CU_MEMORYTYPE_UNIFIED = 4,
    }

    /// Hints for the copies in a batch.
    enum CUmemcpyFlags as Flags {
        /// No hint.
        CU_MEMCPY_FLAG_DEFAULT = 0x0,
        /// Favour a way of copying that leaves room for kernels.
        CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE = 0x1,
    }

    /// When a copy in a batch may read its source.
    enum CUmemcpySrcAccessOrder {
        /// Not chosen, which is an error.
        CU_MEMCPY_SRC_ACCESS_ORDER_INVALID = 0,
        /// In stream order.
        CU_MEMCPY_SRC_ACCESS_ORDER_STREAM = 1,
        /// At any time until the call returns, after which the source is free to change.
        CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL = 2,
        /// At any time, even after the call has returned.
        CU_MEMCPY_SRC_ACCESS_ORDER_ANY = 3,
        /// Not a choice: it only makes the C type 32 bits wide.
        CU_MEMCPY_SRC_ACCESS_ORDER_MAX = 0x7fff_ffff,
    }

    /// What one side of a batched 3D copy is.
    enum CUmemcpy3DOperandType {
        /// Linear memory.
        CU_MEMCPY_OPERAND_TYPE_POINTER = 1,
        /// A CUDA array.
        CU_MEMCPY_OPERAND_TYPE_ARRAY = 2,
        /// Not a choice: it only makes the C type 32 bits wide.
        CU_MEMCPY_OPERAND_TYPE_MAX = 0x7fff_ffff,
    }

    /// Which streams may use a managed allocation.
    enum CUmemAttach_flags as Flags {
        /// All of them, on any device.
        CU_MEM_ATTACH_GLOBAL = 0x1,
        /// None, until it is attached again.
        CU_MEM_ATTACH_HOST = 0x2,
        /// The one that it is attached to.
        CU_MEM_ATTACH_SINGLE = 0x4,
    }

    /// Flags for `cuIpcOpenMemHandle`.
    enum CUipcMem_flags as LoneFlag {
        /// Turn on peer access if the memory is on another device.
        CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS = 0x1,
    }

    /// Hints about how a range of managed memory will be used.
    enum CUmem_advise {
        /// It is seldom written, so each reader may keep a copy.
        CU_MEM_ADVISE_SET_READ_MOSTLY = 1,
        /// Withdraws the hint that it is seldom written.
        CU_MEM_ADVISE_UNSET_READ_MOSTLY = 2,
        /// It should stay at the given location when possible.
        CU_MEM_ADVISE_SET_PREFERRED_LOCATION = 3,
        /// Withdraws the preferred location.
        CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION = 4,
        /// The given device uses it, so it should stay mapped there.
        CU_MEM_ADVISE_SET_ACCESSED_BY = 5,
        /// Withdraws the hint that the given device uses it.
        CU_MEM_ADVISE_UNSET_ACCESSED_BY = 6,
    }

    /// What `cuMemRangeGetAttribute` can report about managed memory.
    enum CUmem_range_attribute {
        /// Whether the whole range is marked as seldom written.
        CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY = 1,
        /// The device on which the whole range prefers to stay.
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION = 2,
        /// The devices that are marked as using the whole range.
        CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY = 3,
        /// The device to which the whole range was last prefetched.
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION = 4,
        /// The preferred location's `CUmemLocationType`.
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE = 5,
        /// The preferred location's device or NUMA node.
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID = 6,
        /// The last prefetch target's `CUmemLocationType`.
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE = 7,
        /// The last prefetch target's device or NUMA node.
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID = 8,
    }

    /// What `cuPointerGetAttribute` can report about an address.
    enum CUpointer_attribute {
        /// The context that allocated or registered it.
        CU_POINTER_ATTRIBUTE_CONTEXT = 1,
        /// Where it lies: a `CUmemorytype`.
        CU_POINTER_ATTRIBUTE_MEMORY_TYPE = 2,
        /// The address by which kernels reach it.
        CU_POINTER_ATTRIBUTE_DEVICE_POINTER = 3,
        /// The address by which the host reaches it.
        CU_POINTER_ATTRIBUTE_HOST_POINTER = 4,
        /// Tokens for the Linux kernel's peer-to-peer interface.
        CU_POINTER_ATTRIBUTE_P2P_TOKENS = 5,
        /// Whether synchronous memory calls on it always wait until they are complete. It can be set.
        CU_POINTER_ATTRIBUTE_SYNC_MEMOPS = 6,
        /// A 64-bit id that no other allocation in this process ever gets.
        CU_POINTER_ATTRIBUTE_BUFFER_ID = 7,
        /// Whether it is managed memory.
        CU_POINTER_ATTRIBUTE_IS_MANAGED = 8,
        /// The number of the device that it belongs to.
        CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9,
        /// Whether `cuIpcGetMemHandle` can share it.
        CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE = 10,
        /// The start of the address range that holds it.
        CU_POINTER_ATTRIBUTE_RANGE_START_ADDR = 11,
        /// The bytes in the address range that holds it.
        CU_POINTER_ATTRIBUTE_RANGE_SIZE = 12,
        /// Whether memory is mapped behind it.
        CU_POINTER_ATTRIBUTE_MAPPED = 13,
        /// How it can be exported: `CUmemAllocationHandleType` bits.
        CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES = 14,
        /// Whether GPUDirect RDMA can use it.
        CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE = 15,
        /// What the current device may do with it: a `CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS`.
        CU_POINTER_ATTRIBUTE_ACCESS_FLAGS = 16,
        /// The pool that it came from, if any.
        CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE = 17,
        /// The bytes in the mapping that holds it.
        CU_POINTER_ATTRIBUTE_MAPPING_SIZE = 18,
        /// The start of the mapping that holds it.
        CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR = 19,
        /// An id of the physical block behind it, unique in this process.
        CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID = 20,
        /// Whether hardware decompression can use it.
        CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE = 21,
    }

    /// What the current device may do with the memory at an address.
    enum CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS {
        /// Nothing.
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE = 0,
        /// Read it.
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ = 1,
        /// Read and write it.
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE = 3,
    }

    /// How long L2 keeps the data of an access policy window.
    enum CUaccessProperty {
        /// As long as any other data.
        CU_ACCESS_PROPERTY_NORMAL = 0,
        /// Briefly: it is evicted first.
        CU_ACCESS_PROPERTY_STREAMING = 1,
        /// As long as possible, in the part of L2 that is set aside.
        CU_ACCESS_PROPERTY_PERSISTING = 2,
    }

    /// The formats that a GPU may be able to decompress in hardware.
    enum CUmemDecompressAlgorithm as Flags {
        /// None.
        CU_MEM_DECOMPRESS_UNSUPPORTED = 0x0,
        /// Deflate.
        CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE = 0x1,
        /// Snappy.
        CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY = 0x2,
        /// LZ4.
        CU_MEM_DECOMPRESS_ALGORITHM_LZ4 = 0x4,
    }
}
