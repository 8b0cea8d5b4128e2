//! Sharing buffers and images with OpenGL.

use super::prelude::*;

type Resource = Handle<CUgraphicsResource>;

functions! {
    in Driver, "group__CUDA__GRAPHICS.html";

    /// Ends CUDA's use of a resource.
    fn cuGraphicsUnregisterResource(resource: Destroyed<CUgraphicsResource>);
    /// Says how CUDA will use a resource once it is mapped.
    fn cuGraphicsResourceSetMapFlags = cuGraphicsResourceSetMapFlags_v2(
        resource: Resource, flags: Enum<CUgraphicsMapResourceFlags>,
    );
    /// Hands resources from the graphics API to CUDA.
    fn cuGraphicsMapResources(count: u32, resources: List<CUgraphicsResource>[count], hStream: Stream);
    /// Hands resources back to the graphics API.
    fn cuGraphicsUnmapResources(count: u32, resources: List<CUgraphicsResource>[count], hStream: Stream);
    /// Gets the address and the size of a mapped buffer.
    fn cuGraphicsResourceGetMappedPointer = cuGraphicsResourceGetMappedPointer_v2(
        pDevPtr: Out<CUdeviceptr>, pSize: Out<Size>, resource: Resource,
    );
    /// Gets one face or layer, at one level of detail, of a mapped image.
    fn cuGraphicsSubResourceGetMappedArray(
        pArray: New<CUarray>[resource], resource: Resource, arrayIndex: u32, mipLevel: u32,
    );
    /// Gets all levels of a mapped image.
    fn cuGraphicsResourceGetMappedMipmappedArray(pMipmappedArray: New<CUmipmappedArray>[resource], resource: Resource);
}

functions! {
    in Driver, "group__CUDA__GL.html";

    /// Registers a buffer of the current OpenGL context.
    fn cuGraphicsGLRegisterBuffer(
        pCudaResource: New<CUgraphicsResource>, buffer: u32, Flags: Flags<CUgraphicsRegisterFlags>,
    );
    /// Registers a texture or a renderbuffer of the current OpenGL context.
    fn cuGraphicsGLRegisterImage(
        pCudaResource: New<CUgraphicsResource>, image: u32, target: u32, Flags: Flags<CUgraphicsRegisterFlags>,
    );
    /// Gets the devices behind the current OpenGL context.
    fn cuGLGetDevices = cuGLGetDevices_v2(
        pCudaDeviceCount: Out<u32>, pCudaDevices: OutList<CUdevice>[&mut cudaDeviceCount], cudaDeviceCount: u32,
        CUGLDeviceList_deviceList: Enum<CUGLDeviceList>,
    ) {
        let status = forward!();
        pCudaDevices.truncate(pCudaDeviceCount.value as usize);
        status
    }
}

functions! {
    in Driver, "group__CUDA__GL__DEPRECATED.html";

    /// Creates a context. `cuCtxCreate` serves for OpenGL just as well.
    #[deprecated]
    fn cuGLCtxCreate = cuGLCtxCreate_v2(pCtx: New<CUcontext>, Flags: Flags<CUctx_flags>, device: Device);
    /// Prepares for OpenGL, which is no longer needed.
    #[deprecated]
    fn cuGLInit();
    /// Registers an OpenGL buffer for `cuGLMapBufferObject`.
    #[deprecated]
    fn cuGLRegisterBufferObject(bufferobj: u32);
    /// Undoes `cuGLRegisterBufferObject`.
    #[deprecated]
    fn cuGLUnregisterBufferObject(bufferobj: u32);
    /// Says how CUDA will use an OpenGL buffer once it is mapped.
    #[deprecated]
    fn cuGLSetBufferObjectMapFlags(buffer: u32, Flags: Enum<CUGLmap_flags>);
    /// Hands an OpenGL buffer to CUDA.
    #[deprecated]
    fn cuGLMapBufferObject = cuGLMapBufferObject_v2(dptr: Out<CUdeviceptr>, size: Out<Size>, bufferobj: u32);
    /// Hands an OpenGL buffer to CUDA, in a stream's order.
    #[deprecated]
    fn cuGLMapBufferObjectAsync = cuGLMapBufferObjectAsync_v2(
        dptr: Out<CUdeviceptr>, size: Out<Size>, buffer: u32, hStream: Stream,
    );
    /// Hands a buffer back to OpenGL.
    #[deprecated]
    fn cuGLUnmapBufferObject(bufferobj: u32);
    /// Hands a buffer back to OpenGL, in a stream's order.
    #[deprecated]
    fn cuGLUnmapBufferObjectAsync(buffer: u32, hStream: Stream);
}
