//! Stream-ordered allocation.

use super::prelude::*;
use super::virtual_memory::{CUmemAccessDesc, CUmemLocation};

structs! {
    in Driver;

    /// What a memory pool is to be like.
    #[constructor(allocType, handleTypes, location, win32SecurityAttributes)]
    struct CUmemPoolProps {
        /// The kind of memory.
        allocType: Enum<CUmemAllocationType>,
        /// The handles that the pool can be exported as.
        handleTypes: Flags<CUmemAllocationHandleType>,
        /// Where its memory lies.
        location: CUmemLocation,
        /// Windows' security attributes for an exported handle, or null.
        win32SecurityAttributes: Pointer,
        /// The most bytes that the pool may hold, or 0 for the system's limit.
        #[added]
        maxSize: Size,
        /// Any of `JCudaDriver.CU_MEM_POOL_CREATE_USAGE_*`.
        #[added]
        usage: u16,
        _reserved: [u8; 54],
    }

    /// What another process needs to open an allocation from a pool that it has imported.
    #[supertypes("extends NativePointerObject implements Shareable")]
    struct CUmemPoolPtrExportData {
        /// Opaque.
        #[modifiers("private")]
        reserved: [u8; 64],
    }
}

type Pool = Handle<CUmemoryPool>;

/// The bytes of a pool attribute's value. The attributes have the same numbers in both APIs.
pub fn attribute_size(attribute: i32) -> usize {
    match attribute {
        CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES
        | CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC
        | CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES => size_of::<i32>(),
        _ => size_of::<u64>(),
    }
}

functions! {
    in Driver, "group__CUDA__MALLOC__ASYNC.html";

    /// Queues an allocation from the current pool of the stream's device.
    fn cuMemAllocAsync(dptr: Allocated<CUdeviceptr>[bytesize], bytesize: Size, hStream: Stream);
    /// Queues an allocation from a pool.
    fn cuMemAllocFromPoolAsync(dptr: Allocated<CUdeviceptr>[bytesize], bytesize: Size, pool: Pool, hStream: Stream);
    /// Queues the freeing of device memory.
    fn cuMemFreeAsync(dptr: Freed<CUdeviceptr>, hStream: Stream);
    /// Creates a memory pool.
    fn cuMemPoolCreate(pool: New<CUmemoryPool>, poolProps: In<CUmemPoolProps>);
    /// Destroys a memory pool, as soon as nothing is allocated from it.
    fn cuMemPoolDestroy(pool: Option<Destroyed<CUmemoryPool>>);
    /// Gives a pool's unused memory back to the system.
    fn cuMemPoolTrimTo(pool: Pool, minBytesToKeep: Size);
    /// Sets an attribute of a pool: an `int` for a reuse policy, and a `long` for a number of bytes.
    fn cuMemPoolSetAttribute(pool: Pool, attr: Enum<CUmemPool_attribute>, value: Stored[attribute_size(attr.0)]);
    /// Gets an attribute of a pool: an `int` for a reuse policy, and a `long` for a number of bytes.
    fn cuMemPoolGetAttribute(pool: Pool, attr: Enum<CUmemPool_attribute>, value: Storage[attribute_size(attr.0)]);
    /// Says who may read and write a pool's memory.
    fn cuMemPoolSetAccess(pool: Pool, map: List<CUmemAccessDesc>[count], count: Size);
    /// Gets the access that one place has to a pool's memory.
    fn cuMemPoolGetAccess(flags: Out<Enum<CUmemAccess_flags>>, memPool: Pool, location: In<CUmemLocation>);
    /// Exports a pool for another process.
    fn cuMemPoolExportToShareableHandle(
        handle_out: Exported[handleType], pool: Pool, handleType: Enum<CUmemAllocationHandleType>, flags: u64,
    );
    /// Opens a pool that was exported. It serves `cuMemPoolImportPointer`, and allocates nothing.
    fn cuMemPoolImportFromShareableHandle(
        pool_out: New<CUmemoryPool>, handle: Imported[handleType], handleType: Enum<CUmemAllocationHandleType>,
        flags: u64,
    );
    /// Exports an allocation from a pool that can be exported.
    fn cuMemPoolExportPointer(shareData_out: Out<CUmemPoolPtrExportData>, ptr: DevicePtr);
    /// Maps an exported allocation. Free it here before its owner does.
    fn cuMemPoolImportPointer(ptr_out: Out<CUdeviceptr>, pool: Pool, shareData: In<CUmemPoolPtrExportData>);
}

functions! {
    in Driver, "group__CUDA__DEVICE.html";

    /// Gets the pool that a device starts with.
    fn cuDeviceGetDefaultMemPool(pool_out: Out<CUmemoryPool>, dev: Device);
    /// Gets the pool that `cuMemAllocAsync` uses on a device.
    fn cuDeviceGetMemPool(pool: Out<CUmemoryPool>, dev: Device);
    /// Sets the pool that `cuMemAllocAsync` uses on a device.
    fn cuDeviceSetMemPool(dev: Device, pool: Pool);
}
