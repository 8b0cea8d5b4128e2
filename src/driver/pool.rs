//! Stream-ordered allocation.

use super::prelude::*;
use super::virtual_memory::CUmemLocation;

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
}

functions! {
    in Driver, "group__CUDA__MALLOC__ASYNC.html";

    /// Queues an allocation from the current pool of the stream's device.
    fn cuMemAllocAsync(dptr: Allocated<CUdeviceptr>[bytesize], bytesize: Size, hStream: Stream);
    /// Queues an allocation from a pool.
    fn cuMemAllocFromPoolAsync(
        dptr: Allocated<CUdeviceptr>[bytesize], bytesize: Size, pool: Handle<CUmemoryPool>, hStream: Stream,
    );
    /// Queues the freeing of device memory.
    fn cuMemFreeAsync(dptr: Freed<CUdeviceptr>, hStream: Stream);
    /// Creates a memory pool.
    fn cuMemPoolCreate(pool: New<CUmemoryPool>, poolProps: In<CUmemPoolProps>);
    /// Destroys a memory pool, as soon as nothing is allocated from it.
    fn cuMemPoolDestroy(pool: Option<Destroyed<CUmemoryPool>>);
    /// Gives a pool's unused memory back to the system.
    fn cuMemPoolTrimTo(pool: Handle<CUmemoryPool>, minBytesToKeep: Size);
}
