//! Sharing buffers and images with OpenGL.

use super::prelude::*;

type Resource = Handle<cudaGraphicsResource>;

functions! {
    in Runtime, "group__CUDART__INTEROP.html";

    /// Ends CUDA's use of a resource.
    fn cudaGraphicsUnregisterResource(resource: Destroyed<cudaGraphicsResource>);
    /// Says how CUDA will use a resource once it is mapped.
    fn cudaGraphicsResourceSetMapFlags(resource: Resource, flags: Enum<cudaGraphicsMapFlags>);
    /// Hands resources from the graphics API to CUDA.
    fn cudaGraphicsMapResources(count: i32, resources: List<cudaGraphicsResource>[count], stream: Stream);
    /// Hands resources back to the graphics API.
    fn cudaGraphicsUnmapResources(count: i32, resources: List<cudaGraphicsResource>[count], stream: Stream);
    /// Gets the address and the size of a mapped buffer.
    fn cudaGraphicsResourceGetMappedPointer(devPtr: Out<Pointer>, size: Option<Out<Size>>, resource: Resource);
    /// Gets one face or layer, at one level of detail, of a mapped image.
    fn cudaGraphicsSubResourceGetMappedArray(
        arrayPtr: New<cudaArray>[resource], resource: Resource, arrayIndex: u32, mipLevel: u32,
    );
    /// Gets all levels of a mapped image.
    fn cudaGraphicsResourceGetMappedMipmappedArray(
        mipmappedArray: New<cudaMipmappedArray>[resource], resource: Resource,
    );
}

functions! {
    in Runtime, "group__CUDART__OPENGL.html";

    /// Registers a buffer of the current OpenGL context.
    fn cudaGraphicsGLRegisterBuffer(
        resource: New<cudaGraphicsResource>, buffer: u32, Flags: Flags<cudaGraphicsRegisterFlags>,
    );
    /// Registers a texture or a renderbuffer of the current OpenGL context.
    fn cudaGraphicsGLRegisterImage(
        resource: New<cudaGraphicsResource>, image: u32, target: u32, Flags: Flags<cudaGraphicsRegisterFlags>,
    );
    /// Gets the devices behind the current OpenGL context.
    fn cudaGLGetDevices(
        pCudaDeviceCount: Out<u32>, pCudaDevices: OutList<i32>[&mut cudaDeviceCount], cudaDeviceCount: u32,
        cudaGLDeviceList_deviceList: Enum<cudaGLDeviceList>,
    );
}

functions! {
    in Runtime, "group__CUDART__OPENGL__DEPRECATED.html";

    /// Chooses the current device. `cudaSetDevice` serves for OpenGL just as well.
    #[deprecated]
    fn cudaGLSetGLDevice(device: i32);
    /// Registers an OpenGL buffer for `cudaGLMapBufferObject`.
    #[deprecated]
    fn cudaGLRegisterBufferObject(bufObj: u32);
    /// Undoes `cudaGLRegisterBufferObject`.
    #[deprecated]
    fn cudaGLUnregisterBufferObject(bufObj: u32);
    /// Says how CUDA will use an OpenGL buffer once it is mapped.
    #[deprecated]
    fn cudaGLSetBufferObjectMapFlags(bufObj: u32, flags: Enum<cudaGLMapFlags>);
    /// Hands an OpenGL buffer to CUDA.
    #[deprecated]
    fn cudaGLMapBufferObject(devPtr: Out<Pointer>, bufObj: u32);
    /// Hands an OpenGL buffer to CUDA, in a stream's order.
    #[deprecated]
    fn cudaGLMapBufferObjectAsync(devPtr: Out<Pointer>, bufObj: u32, stream: Stream);
    /// Hands a buffer back to OpenGL.
    #[deprecated]
    fn cudaGLUnmapBufferObject(bufObj: u32);
    /// Hands a buffer back to OpenGL, in a stream's order.
    #[deprecated]
    fn cudaGLUnmapBufferObjectAsync(bufObj: u32, stream: Stream);
}
