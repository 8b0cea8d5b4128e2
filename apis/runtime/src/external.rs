//! Memory and semaphores that Vulkan, Direct3D or NvSci has exported.

use super::array::cudaChannelFormatDesc;
use super::memory::cudaExtent;
use super::prelude::*;

structs! {
    in Runtime;

    /// Memory that another API has exported.
    struct cudaExternalMemoryHandleDesc {
        /// The kind of handle, which decides the field that holds it.
        r#type: Enum<cudaExternalMemoryHandleType>,
        union handle[r#type] {
            /// The file descriptor. After a successful import it is CUDA's to close.
            cudaExternalMemoryHandleTypeOpaqueFd => fd: i32,
            cudaExternalMemoryHandleTypeOpaqueWin32
            | cudaExternalMemoryHandleTypeOpaqueWin32Kmt
            | cudaExternalMemoryHandleTypeD3D12Heap
            | cudaExternalMemoryHandleTypeD3D12Resource
            | cudaExternalMemoryHandleTypeD3D11Resource
            | cudaExternalMemoryHandleTypeD3D11ResourceKmt => win32 {
                /// The Windows handle as an address, or null to go by the name.
                handle: Pointer,
                /// The native address of the object's name in UTF-16, or null.
                name: Pointer,
            },
            /// The native address of the NvSciBuf object.
            cudaExternalMemoryHandleTypeNvSciBuf => nvSciBufObject: Pointer,
        },
        /// The size of the whole object in bytes.
        size: u64,
        /// 0, or `JCuda.cudaExternalMemoryDedicated`.
        flags: u32,
    }

    /// A part of external memory, to be mapped as a buffer.
    #[constructor(offset, size)]
    struct cudaExternalMemoryBufferDesc {
        /// Its first byte.
        offset: u64,
        /// Its size in bytes.
        size: u64,
        /// Must be 0.
        flags: u32,
    }

    /// A part of external memory, to be mapped as a mipmapped array.
    struct cudaExternalMemoryMipmappedArrayDesc {
        /// The first byte of level 0.
        offset: u64,
        /// The format of an element.
        #[filled]
        formatDesc: cudaChannelFormatDesc,
        /// The size of level 0, in elements.
        #[filled]
        extent: cudaExtent,
        /// Any of `JCuda.cudaArray*`.
        flags: u32,
        /// The number of levels of detail.
        numLevels: u32,
    }

    /// A semaphore that another API has exported.
    struct cudaExternalSemaphoreHandleDesc {
        /// The kind of handle, which decides the field that holds it.
        r#type: Enum<cudaExternalSemaphoreHandleType>,
        union handle[r#type] {
            /// The file descriptor. After a successful import it is CUDA's to close.
            cudaExternalSemaphoreHandleTypeOpaqueFd
            | cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd => fd: i32,
            cudaExternalSemaphoreHandleTypeOpaqueWin32
            | cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt
            | cudaExternalSemaphoreHandleTypeD3D12Fence
            | cudaExternalSemaphoreHandleTypeD3D11Fence
            | cudaExternalSemaphoreHandleTypeKeyedMutex
            | cudaExternalSemaphoreHandleTypeKeyedMutexKmt
            | cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32 => win32 {
                /// The Windows handle as an address, or null to go by the name.
                handle: Pointer,
                /// The native address of the object's name in UTF-16, or null.
                name: Pointer,
            },
            /// The native address of the NvSciSync object.
            cudaExternalSemaphoreHandleTypeNvSciSync => nvSciSyncObj: Pointer,
        },
        /// Must be 0.
        flags: u32,
    }

    /// How to signal an external semaphore. Its type decides which field counts.
    struct cudaExternalSemaphoreSignalParams {
        /// The value to give a fence or a timeline semaphore.
        #[c("params.fence.value")]
        fence_value: u64,
        /// The native address of the NvSciSync fence to fill.
        #[c("params.nvSciSync.fence")]
        nvSciSync_fence: Pointer,
        /// The key to release a keyed mutex with.
        #[c("params.keyedMutex.key")]
        keyedMutex_key: u64,
        _params: [u32; 12],
        /// 0, or `JCuda.cudaExternalSemaphoreSignalSkipNvSciBufMemSync`.
        flags: u32,
        _reserved: [u32; 16],
    }

    /// How to wait for an external semaphore. Its type decides which fields count.
    struct cudaExternalSemaphoreWaitParams {
        /// The value that a fence or a timeline semaphore must reach.
        #[c("params.fence.value")]
        fence_value: u64,
        /// The native address of the NvSciSync fence to wait for.
        #[c("params.nvSciSync.fence")]
        nvSciSync_fence: Pointer,
        /// The key to acquire a keyed mutex with.
        #[c("params.keyedMutex.key")]
        keyedMutex_key: u64,
        /// How long to wait for a keyed mutex, in milliseconds.
        #[c("params.keyedMutex.timeoutMs")]
        keyedMutex_timeoutMs: u32,
        _params: [u32; 11],
        /// 0, or `JCuda.cudaExternalSemaphoreWaitSkipNvSciBufMemSync`.
        flags: u32,
        _reserved: [u32; 16],
    }

    /// The semaphores that a graph node signals.
    #[constructor(extSemArray, paramsArray, numExtSems)]
    struct cudaExternalSemaphoreSignalNodeParams {
        /// The semaphores.
        extSemArray: ListOf<cudaExternalSemaphore_t>[numExtSems],
        /// One entry for each semaphore.
        paramsArray: ListOf<cudaExternalSemaphoreSignalParams>[numExtSems],
        /// The number of semaphores.
        numExtSems: u32,
    }

    /// The semaphores that a graph node waits for.
    #[constructor(extSemArray, paramsArray, numExtSems)]
    struct cudaExternalSemaphoreWaitNodeParams {
        /// The semaphores.
        extSemArray: ListOf<cudaExternalSemaphore_t>[numExtSems],
        /// One entry for each semaphore.
        paramsArray: ListOf<cudaExternalSemaphoreWaitParams>[numExtSems],
        /// The number of semaphores.
        numExtSems: u32,
    }
}

functions! {
    in Runtime, "group__CUDART__EXTRES__INTEROP.html";

    /// Opens memory that another API has exported.
    fn cudaImportExternalMemory(extMem_out: New<cudaExternalMemory_t>, memHandleDesc: In<cudaExternalMemoryHandleDesc>);
    /// Maps a part of external memory. Free the mapping with `cudaFree`.
    fn cudaExternalMemoryGetMappedBuffer(
        devPtr: Allocated<Pointer>[bufferDesc.value.size as usize], extMem: Handle<cudaExternalMemory_t>,
        bufferDesc: In<cudaExternalMemoryBufferDesc>,
    );
    /// Maps a part of external memory as a mipmapped array. End the mapping with `cudaFreeMipmappedArray`.
    fn cudaExternalMemoryGetMappedMipmappedArray(
        mipmap: New<cudaMipmappedArray>, extMem: Handle<cudaExternalMemory_t>,
        mipmapDesc: In<cudaExternalMemoryMipmappedArrayDesc>,
    );
    /// Closes external memory. Its mappings must be freed as well.
    fn cudaDestroyExternalMemory(extMem: Destroyed<cudaExternalMemory_t>);
    /// Opens a semaphore that another API has exported.
    fn cudaImportExternalSemaphore(
        extSem_out: New<cudaExternalSemaphore_t>, semHandleDesc: In<cudaExternalSemaphoreHandleDesc>,
    );
    /// Queues a signal to each of some external semaphores.
    fn cudaSignalExternalSemaphoresAsync = cudaSignalExternalSemaphoresAsync_v2(
        extSemArray: List<cudaExternalSemaphore_t>[numExtSems],
        paramsArray: List<cudaExternalSemaphoreSignalParams>[numExtSems], numExtSems: u32, stream: Stream,
    );
    /// Makes a stream's later work wait for some external semaphores.
    fn cudaWaitExternalSemaphoresAsync = cudaWaitExternalSemaphoresAsync_v2(
        extSemArray: List<cudaExternalSemaphore_t>[numExtSems],
        paramsArray: List<cudaExternalSemaphoreWaitParams>[numExtSems], numExtSems: u32, stream: Stream,
    );
    /// Closes an external semaphore, whose signals and waits must be done.
    fn cudaDestroyExternalSemaphore(extSem: Destroyed<cudaExternalSemaphore_t>);
}
