//! The runtime API's handle classes. Most are the driver's objects under another name.

use crate::driver::handles::{CUarray, CUevent, CUgraphicsResource, CUmemoryPool, CUmipmappedArray, CUstream};
use crate::marshal::handles;

handles! {
    in Runtime, "jcuda/runtime/";

    /// A queue of work that runs in order.
    cudaStream_t: "cudaStream_t" like CUstream [Decimal];
    /// A point in a stream that can be waited for and timed.
    cudaEvent_t: "cudaEvent_t" like CUevent [Decimal];
    /// Device memory in a layout of the hardware's own, for textures and surfaces.
    cudaArray: "cudaArray_t" like CUarray;
    /// An array with several levels of detail.
    cudaMipmappedArray: "cudaMipmappedArray_t" like CUmipmappedArray;
    /// A texture that a kernel takes as a parameter.
    cudaTextureObject: "cudaTextureObject_t";
    /// A surface that a kernel takes as a parameter.
    cudaSurfaceObject: "cudaSurfaceObject_t";
    /// A pool for stream-ordered allocation.
    cudaMemPool: "cudaMemPool_t" like CUmemoryPool [Decimal];
    /// An object of a graphics API that is registered with CUDA.
    cudaGraphicsResource: "cudaGraphicsResource_t" like CUgraphicsResource;
}
