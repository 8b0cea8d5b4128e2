//! Sharing resources with graphics and other APIs.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// How CUDA will use a graphics resource that is being registered.
    enum CUgraphicsRegisterFlags as Flags {
        /// It may read and write it.
        CU_GRAPHICS_REGISTER_FLAGS_NONE = 0x0,
        /// It will only read it.
        CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY = 0x1,
        /// It will overwrite all of it, so the old contents may be dropped.
        CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD = 0x2,
        /// It will bind it to a surface.
        CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST = 0x4,
        /// It will gather from it as a texture.
        CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER = 0x8,
    }

    /// How CUDA will use a graphics resource while it is mapped.
    enum CUgraphicsMapResourceFlags as Flags {
        /// It may read and write it.
        CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE = 0x0,
        /// It will only read it.
        CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY = 0x1,
        /// It will overwrite all of it, so the old contents may be dropped.
        CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 0x2,
    }

    /// How CUDA will use an OpenGL buffer that the obsolete buffer object calls map.
    enum CUGLmap_flags as Flags {
        /// It may read and write the buffer.
        CU_GL_MAP_RESOURCE_FLAGS_NONE = 0x0,
        /// It will only read the buffer.
        CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY = 0x1,
        /// It will overwrite the whole buffer.
        CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 0x2,
    }

    /// Which of an OpenGL context's GPUs `cuGLGetDevices` lists.
    enum CUGLDeviceList {
        /// All of them.
        CU_GL_DEVICE_LIST_ALL = 1,
        /// Those that draw this frame.
        CU_GL_DEVICE_LIST_CURRENT_FRAME = 2,
        /// Those that will draw the next frame.
        CU_GL_DEVICE_LIST_NEXT_FRAME = 3,
    }

    /// What memory from another API is imported from.
    enum CUexternalMemoryHandleType {
        /// A POSIX file descriptor.
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD = 1,
        /// A Windows NT handle.
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32 = 2,
        /// A global Windows KMT handle.
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT = 3,
        /// A Direct3D 12 heap.
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP = 4,
        /// A committed Direct3D 12 resource.
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE = 5,
        /// A Direct3D 11 resource, by NT handle.
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE = 6,
        /// A Direct3D 11 resource, by KMT handle.
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT = 7,
        /// An NvSciBuf object.
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF = 8,
    }

    /// What a semaphore from another API is imported from.
    enum CUexternalSemaphoreHandleType {
        /// A POSIX file descriptor.
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD = 1,
        /// A Windows NT handle.
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32 = 2,
        /// A global Windows KMT handle.
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT = 3,
        /// A Direct3D 12 fence.
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE = 4,
        /// A Direct3D 11 fence.
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE = 5,
        /// An NvSciSync object.
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC = 6,
        /// A Direct3D 11 keyed mutex, by NT handle.
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX = 7,
        /// A Direct3D 11 keyed mutex, by KMT handle.
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT = 8,
        /// A timeline semaphore, by file descriptor.
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD = 9,
        /// A timeline semaphore, by NT handle.
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32 = 10,
    }

    /// How a host thread waits for an event of NVIDIA's OpenCL.
    enum cl_event_flags {
        /// As the driver sees fit.
        NVCL_EVENT_SCHED_AUTO = 0,
        /// By spinning.
        NVCL_EVENT_SCHED_SPIN = 1,
        /// By yielding to other threads between polls.
        NVCL_EVENT_SCHED_YIELD = 2,
        /// By sleeping until the GPU signals.
        NVCL_EVENT_SCHED_BLOCKING_SYNC = 4,
    }

    /// How host threads wait in a context of NVIDIA's OpenCL.
    enum cl_context_flags {
        /// As the driver sees fit.
        NVCL_CTX_SCHED_AUTO = 0,
        /// By spinning.
        NVCL_CTX_SCHED_SPIN = 1,
        /// By yielding to other threads between polls.
        NVCL_CTX_SCHED_YIELD = 2,
        /// By sleeping until the GPU signals.
        NVCL_CTX_SCHED_BLOCKING_SYNC = 4,
    }
}
