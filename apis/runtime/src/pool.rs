//! Stream-ordered allocation.

use super::prelude::*;
use super::unified::cudaMemLocation;
use jcuda_driver::pool::attribute_size;

structs! {
    in Runtime;

    /// What a memory pool is to be like.
    #[constructor(allocType, handleTypes, location)]
    struct cudaMemPoolProps {
        /// The kind of memory.
        allocType: Enum<cudaMemAllocationType>,
        /// The handles that the pool can be exported as.
        handleTypes: Flags<cudaMemAllocationHandleType>,
        /// Where its memory lies.
        #[filled]
        location: cudaMemLocation,
        /// Windows' security attributes for an exported handle, or null.
        win32SecurityAttributes: Pointer,
        /// The most bytes that the pool may hold, or 0 for the system's limit.
        maxSize: Size,
        /// Any of `JCuda.cudaMemPoolCreateUsage*`.
        usage: u16,
        _reserved: [u8; 54],
    }

    /// The access that one place has to memory.
    #[constructor(location, flags)]
    struct cudaMemAccessDesc {
        /// Who gets the access.
        #[filled]
        location: cudaMemLocation,
        /// What it may do.
        flags: Enum<cudaMemAccessFlags>,
    }

    /// What another process needs to open an allocation from a pool that it has imported.
    #[supertypes("implements Shareable")]
    struct cudaMemPoolPtrExportData {
        /// Opaque.
        #[modifiers("private")]
        reserved: [u8; 64],
    }
}

type Pool = Handle<cudaMemPool>;

functions! {
    in Runtime, "group__CUDART__MEMORY__POOLS.html";

    /// Queues an allocation from the current pool of the stream's device.
    fn cudaMallocAsync(devPtr: Allocated<Pointer>[size], size: Size, hStream: Stream);
    /// Queues an allocation from a pool.
    fn cudaMallocFromPoolAsync(ptr: Allocated<Pointer>[size], size: Size, memPool: Pool, stream: Stream);
    /// Queues the freeing of device memory. Null or an empty pointer frees nothing.
    fn cudaFreeAsync(devPtr: Option<Freed<Pointer>>, hStream: Stream);
    /// Creates a memory pool.
    fn cudaMemPoolCreate(memPool: New<cudaMemPool>, poolProps: In<cudaMemPoolProps>);
    /// Destroys a memory pool, as soon as nothing is allocated from it.
    fn cudaMemPoolDestroy(memPool: Destroyed<cudaMemPool>);
    /// Gives a pool's unused memory back to the system.
    fn cudaMemPoolTrimTo(memPool: Pool, minBytesToKeep: Size);
    /// Sets an attribute of a pool: an `int` for a reuse policy, and a `long` for a number of bytes.
    fn cudaMemPoolSetAttribute(memPool: Pool, attr: Enum<cudaMemPoolAttr>, value: Stored[attribute_size(attr.0)]);
    /// Gets an attribute of a pool: an `int` for a reuse policy, and a `long` for a number of bytes.
    fn cudaMemPoolGetAttribute(memPool: Pool, attr: Enum<cudaMemPoolAttr>, value: Storage[attribute_size(attr.0)]);
    /// Says who may read and write a pool's memory.
    fn cudaMemPoolSetAccess(memPool: Pool, descList: List<cudaMemAccessDesc>[count], count: Size);
    /// Gets the access that one place has to a pool's memory.
    fn cudaMemPoolGetAccess(flags: Out<Enum<cudaMemAccessFlags>>, memPool: Pool, location: In<cudaMemLocation>);
    /// Exports a pool for another process.
    fn cudaMemPoolExportToShareableHandle(
        shareableHandle: Exported[handleType], memPool: Pool, handleType: Enum<cudaMemAllocationHandleType>, flags: u32,
    );
    /// Opens a pool that was exported. It serves `cudaMemPoolImportPointer`, and allocates nothing.
    fn cudaMemPoolImportFromShareableHandle(
        memPool: New<cudaMemPool>, shareableHandle: Imported[handleType],
        handleType: Enum<cudaMemAllocationHandleType>, flags: u32,
    );
    /// Exports an allocation from a pool that can be exported.
    fn cudaMemPoolExportPointer(exportData: Out<cudaMemPoolPtrExportData>, ptr: DevicePtr);
    /// Maps an exported allocation. Free it here before its owner does.
    fn cudaMemPoolImportPointer(ptr: Out<Pointer>, memPool: Pool, exportData: In<cudaMemPoolPtrExportData>);
}

functions! {
    in Runtime, "group__CUDART__DEVICE.html";

    /// Gets the pool that a device starts with.
    fn cudaDeviceGetDefaultMemPool(memPool: Out<cudaMemPool>, device: i32);
    /// Gets the pool that `cudaMallocAsync` uses on a device.
    fn cudaDeviceGetMemPool(memPool: Out<cudaMemPool>, device: i32);
    /// Sets the pool that `cudaMallocAsync` uses on a device.
    fn cudaDeviceSetMemPool(device: i32, memPool: Pool);
}
