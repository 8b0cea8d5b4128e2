//! Sharing resources with graphics and other APIs.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// How CUDA will use a graphics resource that is being registered.
    enum cudaGraphicsRegisterFlags {
        /// It may read and write it.
        cudaGraphicsRegisterFlagsNone = 0x0,
        /// It will only read it.
        cudaGraphicsRegisterFlagsReadOnly = 0x1,
        /// It will overwrite all of it, so the old contents may be dropped.
        cudaGraphicsRegisterFlagsWriteDiscard = 0x2,
        /// It will bind it to a surface.
        cudaGraphicsRegisterFlagsSurfaceLoadStore = 0x4,
        /// It will gather from it as a texture.
        cudaGraphicsRegisterFlagsTextureGather = 0x8,
    }

    /// How CUDA will use a graphics resource while it is mapped.
    enum cudaGraphicsMapFlags {
        /// It may read and write it.
        cudaGraphicsMapFlagsNone = 0,
        /// It will only read it.
        cudaGraphicsMapFlagsReadOnly = 1,
        /// It will overwrite all of it, so the old contents may be dropped.
        cudaGraphicsMapFlagsWriteDiscard = 2,
    }

    /// How CUDA will use an OpenGL buffer that the obsolete buffer object calls map.
    enum cudaGLMapFlags {
        /// It may read and write the buffer.
        cudaGLMapFlagsNone = 0,
        /// It will only read the buffer.
        cudaGLMapFlagsReadOnly = 1,
        /// It will overwrite the whole buffer.
        cudaGLMapFlagsWriteDiscard = 2,
    }

    /// Which of an OpenGL context's GPUs `cudaGLGetDevices` lists.
    enum cudaGLDeviceList {
        /// All of them.
        cudaGLDeviceListAll = 1,
        /// Those that draw this frame.
        cudaGLDeviceListCurrentFrame = 2,
        /// Those that will draw the next frame.
        cudaGLDeviceListNextFrame = 3,
    }

    /// What memory from another API is imported from.
    enum cudaExternalMemoryHandleType {
        /// A POSIX file descriptor.
        cudaExternalMemoryHandleTypeOpaqueFd = 1,
        /// A Windows NT handle.
        cudaExternalMemoryHandleTypeOpaqueWin32 = 2,
        /// A global Windows KMT handle.
        cudaExternalMemoryHandleTypeOpaqueWin32Kmt = 3,
        /// A Direct3D 12 heap.
        cudaExternalMemoryHandleTypeD3D12Heap = 4,
        /// A committed Direct3D 12 resource.
        cudaExternalMemoryHandleTypeD3D12Resource = 5,
        /// A Direct3D 11 resource, by NT handle.
        cudaExternalMemoryHandleTypeD3D11Resource = 6,
        /// A Direct3D 11 resource, by KMT handle.
        cudaExternalMemoryHandleTypeD3D11ResourceKmt = 7,
        /// An NvSciBuf object.
        cudaExternalMemoryHandleTypeNvSciBuf = 8,
    }

    /// What a semaphore from another API is imported from.
    enum cudaExternalSemaphoreHandleType {
        /// A POSIX file descriptor.
        cudaExternalSemaphoreHandleTypeOpaqueFd = 1,
        /// A Windows NT handle.
        cudaExternalSemaphoreHandleTypeOpaqueWin32 = 2,
        /// A global Windows KMT handle.
        cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt = 3,
        /// A Direct3D 12 fence.
        cudaExternalSemaphoreHandleTypeD3D12Fence = 4,
        /// A Direct3D 11 fence.
        cudaExternalSemaphoreHandleTypeD3D11Fence = 5,
        /// An NvSciSync object.
        cudaExternalSemaphoreHandleTypeNvSciSync = 6,
        /// A Direct3D 11 keyed mutex, by NT handle.
        cudaExternalSemaphoreHandleTypeKeyedMutex = 7,
        /// A Direct3D 11 keyed mutex, by KMT handle.
        cudaExternalSemaphoreHandleTypeKeyedMutexKmt = 8,
        /// A timeline semaphore, by file descriptor.
        cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd = 9,
        /// A timeline semaphore, by NT handle.
        cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32 = 10,
    }
}
