//! Memory and semaphores that Vulkan, Direct3D or NvSci has exported.

use super::array::CUDA_ARRAY3D_DESCRIPTOR;
use super::prelude::*;

structs! {
    in Driver;

    /// Memory that another API has exported.
    struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC {
        /// The kind of handle, which decides the field that holds it.
        r#type: Enum<CUexternalMemoryHandleType>,
        union handle[r#type] {
            /// The file descriptor. After a successful import it is CUDA's to close.
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD => fd: i32,
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32
            | CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT
            | CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP
            | CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE
            | CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE
            | CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT => win32 {
                /// The Windows handle as an address, or null to go by the name.
                handle: Pointer,
                /// The native address of the object's name in UTF-16, or null.
                name: Pointer,
            },
            /// The native address of the NvSciBuf object.
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF => nvSciBufObject: Pointer,
        },
        /// The size of the whole object in bytes.
        size: u64,
        /// 0, or `JCudaDriver.CUDA_EXTERNAL_MEMORY_DEDICATED`.
        flags: u32,
        _reserved: [u32; 16],
    }

    /// A part of external memory, to be mapped as a buffer.
    #[constructor(offset, size)]
    struct CUDA_EXTERNAL_MEMORY_BUFFER_DESC {
        /// Its first byte.
        offset: u64,
        /// Its size in bytes.
        size: u64,
        /// Must be 0.
        flags: u32,
        _reserved: [u32; 16],
    }

    /// A part of external memory, to be mapped as a mipmapped array.
    struct CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC {
        /// The first byte of level 0.
        offset: u64,
        /// The size and format of level 0.
        #[filled]
        arrayDesc: CUDA_ARRAY3D_DESCRIPTOR,
        /// The number of levels of detail.
        numLevels: u32,
        _reserved: [u32; 16],
    }

    /// A semaphore that another API has exported.
    struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC {
        /// The kind of handle, which decides the field that holds it.
        r#type: Enum<CUexternalSemaphoreHandleType>,
        union handle[r#type] {
            /// The file descriptor. After a successful import it is CUDA's to close.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD
            | CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD => fd: i32,
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32
            | CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT
            | CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE
            | CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE
            | CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX
            | CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT
            | CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32 => win32 {
                /// The Windows handle as an address, or null to go by the name.
                handle: Pointer,
                /// The native address of the object's name in UTF-16, or null.
                name: Pointer,
            },
            /// The native address of the NvSciSync object.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC => nvSciSyncObj: Pointer,
        },
        /// Must be 0.
        flags: u32,
        _reserved: [u32; 16],
    }

    /// How to signal an external semaphore. Its type decides which field counts.
    struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS {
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
        /// 0, or `JCudaDriver.CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC`.
        flags: u32,
        _reserved: [u32; 16],
    }

    /// How to wait for an external semaphore. Its type decides which fields count.
    struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS {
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
        /// 0, or `JCudaDriver.CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC`.
        flags: u32,
        _reserved: [u32; 16],
    }

    /// The semaphores that a graph node signals.
    struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS {
        /// Never read, since it has room for only one semaphore. Use `extSems`.
        #[java_only]
        extSemArray: CUexternalSemaphore,
        /// The semaphores.
        #[added]
        #[c("extSemArray")]
        extSems: ListOf<CUexternalSemaphore>[numExtSems],
        /// One entry for each semaphore.
        paramsArray: ListOf<CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS>[numExtSems],
        /// The number of semaphores.
        numExtSems: u32,
    }

    /// The semaphores that a graph node waits for.
    struct CUDA_EXT_SEM_WAIT_NODE_PARAMS {
        /// Never read, since it has room for only one semaphore. Use `extSems`.
        #[java_only]
        extSemArray: CUexternalSemaphore,
        /// The semaphores.
        #[added]
        #[c("extSemArray")]
        extSems: ListOf<CUexternalSemaphore>[numExtSems],
        /// One entry for each semaphore.
        paramsArray: ListOf<CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS>[numExtSems],
        /// The number of semaphores.
        numExtSems: u32,
    }
}

functions! {
    in Driver, "group__CUDA__EXTRES__INTEROP.html";

    /// Opens memory that another API has exported.
    fn cuImportExternalMemory(extMem_out: New<CUexternalMemory>, memHandleDesc: In<CUDA_EXTERNAL_MEMORY_HANDLE_DESC>);
    /// Maps a part of external memory. Free the mapping with `cuMemFree`.
    fn cuExternalMemoryGetMappedBuffer(
        devPtr: Allocated<CUdeviceptr>[bufferDesc.value.size as usize], extMem: Handle<CUexternalMemory>,
        bufferDesc: In<CUDA_EXTERNAL_MEMORY_BUFFER_DESC>,
    );
    /// Maps a part of external memory as a mipmapped array. End the mapping with `cuMipmappedArrayDestroy`.
    fn cuExternalMemoryGetMappedMipmappedArray(
        mipmap: New<CUmipmappedArray>, extMem: Handle<CUexternalMemory>,
        mipmapDesc: In<CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC>,
    );
    /// Closes external memory. Its mappings must be freed as well.
    fn cuDestroyExternalMemory(extMem: Destroyed<CUexternalMemory>);
    /// Opens a semaphore that another API has exported.
    fn cuImportExternalSemaphore(
        extSem_out: New<CUexternalSemaphore>, semHandleDesc: In<CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC>,
    );
    /// Queues a signal to each of some external semaphores.
    fn cuSignalExternalSemaphoresAsync(
        extSemArray: List<CUexternalSemaphore>[numExtSems],
        paramsArray: List<CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS>[numExtSems], numExtSems: u32, stream: Stream,
    );
    /// Makes a stream's later work wait for some external semaphores.
    fn cuWaitExternalSemaphoresAsync(
        extSemArray: List<CUexternalSemaphore>[numExtSems],
        paramsArray: List<CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS>[numExtSems], numExtSems: u32, stream: Stream,
    );
    /// Closes an external semaphore, whose signals and waits must be done.
    fn cuDestroyExternalSemaphore(extSem: Destroyed<CUexternalSemaphore>);
}
