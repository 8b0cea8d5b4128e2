//! The runtime API's handle classes. Most are the driver's objects under another name.

use jcuda_base::marshal::handles;
use jcuda_driver::handles::*;

handles! {
    in Runtime;

    /// Code that is loaded for all devices at once.
    cudaLibrary_t: "cudaLibrary_t" like CUlibrary;
    /// A kernel in a library.
    cudaKernel_t: "cudaKernel_t" like CUfunction;
    /// A kernel as it is loaded on one device.
    cudaFunction_t: "cudaFunction_t" like CUfunction;
    /// Pieces of work and the order among them.
    cudaGraph_t: "cudaGraph_t" like CUgraph;
    /// A piece of work in a graph.
    cudaGraphNode_t: "cudaGraphNode_t" like CUgraphNode;
    /// A graph that is ready to be launched.
    cudaGraphExec_t: "cudaGraphExec_t" like CUgraphExec;
    /// Decides whether, and how often, the body of a conditional node runs. A kernel takes it as a parameter.
    cudaGraphConditionalHandle: "cudaGraphConditionalHandle" like CUgraphConditionalHandle;
    /// A Java object that graphs can keep alive, with code that runs when the last reference to it has gone.
    cudaUserObject_t: "cudaUserObject_t" like CUuserObject;
    /// The registration of a `cudaAsyncCallback`.
    cudaAsyncCallbackHandle_t: "cudaAsyncCallbackHandle_t" [Dead(InvalidValue)];
    /// A kernel node that device code can update.
    cudaGraphDeviceNode_t: "cudaGraphDeviceNode_t" like CUgraphDeviceNode;
    /// A queue of work that runs in order.
    cudaStream_t: "cudaStream_t" like CUstream [Decimal];
    /// A point in a stream that can be waited for and timed.
    cudaEvent_t: "cudaEvent_t" like CUevent [Decimal];
    /// Device memory in a layout of the hardware's own, for textures and surfaces.
    cudaArray: "cudaArray_t" like CUarray;
    /// An array with several levels of detail.
    cudaMipmappedArray: "cudaMipmappedArray_t" like CUmipmappedArray;
    /// A texture that a kernel takes as a parameter.
    cudaTextureObject: "cudaTextureObject_t" like CUtexObject;
    /// A surface that a kernel takes as a parameter.
    cudaSurfaceObject: "cudaSurfaceObject_t" like CUsurfObject;
    /// A pool for stream-ordered allocation.
    cudaMemPool: "cudaMemPool_t" like CUmemoryPool [Decimal];
    /// An object of a graphics API that is registered with CUDA.
    cudaGraphicsResource: "cudaGraphicsResource_t" like CUgraphicsResource;
    /// Memory that another API has exported.
    cudaExternalMemory_t: "cudaExternalMemory_t" like CUexternalMemory;
    /// A semaphore that another API has exported.
    cudaExternalSemaphore_t: "cudaExternalSemaphore_t" like CUexternalSemaphore;
}
