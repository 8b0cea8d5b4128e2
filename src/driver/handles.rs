//! The driver API's handle classes.

use super::constants::{CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE};
use crate::marshal::handles;

handles! {
    in Driver, "jcuda/driver/";

    /// A GPU.
    CUdevice: "CUdevice" as i32;
    /// A context: the home of memory, modules and streams on one device.
    CUcontext: "CUcontext" [HoldsKernels, Dead(CUDA_ERROR_INVALID_CONTEXT)];
    /// A part of a primary context that has multiprocessors of its own.
    CUgreenCtx: "CUgreenCtx" [Dead(CUDA_ERROR_INVALID_CONTEXT)];
    /// The hardware that a green context is to have.
    CUdevResourceDesc: "CUdevResourceDesc";
    /// Code that is loaded into a context.
    CUmodule: "CUmodule" [InContext, HoldsKernels];
    /// A kernel in a module.
    CUfunction: "CUfunction";
    /// Code that is loaded for all contexts at once.
    CUlibrary: "CUlibrary" [HoldsKernels];
    /// A kernel in a library. `new CUfunction(kernel)` can be launched in any context.
    CUkernel: "CUkernel" like CUfunction;
    /// A linker at work.
    CUlinkState: "CUlinkState";
    /// A queue of work that runs in order.
    CUstream: "CUstream" [InContext];
    /// A point in a stream that can be waited for and timed.
    CUevent: "CUevent" [InContext];
    /// Device memory in a layout of the hardware's own, for textures and surfaces.
    CUarray: "CUarray" [InContext];
    /// An array with several levels of detail.
    CUmipmappedArray: "CUmipmappedArray" [InContext];
    /// A texture that a kernel takes as a parameter.
    CUtexObject: "CUtexObject";
    /// A surface that a kernel takes as a parameter.
    CUsurfObject: "CUsurfObject";
    /// A texture that is a global variable of a module.
    CUtexref: "CUtexref";
    /// A surface that is a global variable of a module.
    CUsurfref: "CUsurfref";
    /// A pool for stream-ordered allocation.
    CUmemoryPool: "CUmemoryPool" [Dead(CUDA_ERROR_INVALID_VALUE)];
    /// Physical memory that can be mapped into an address range.
    CUmemGenericAllocationHandle: "CUmemGenericAllocationHandle";
    /// An object of a graphics API that is registered with CUDA.
    CUgraphicsResource: "CUgraphicsResource" [InContext];
    /// Pieces of work and the order among them.
    CUgraph: "CUgraph" [Dead(CUDA_ERROR_INVALID_VALUE)];
    /// A piece of work in a graph.
    CUgraphNode: "CUgraphNode" [Dead(CUDA_ERROR_INVALID_VALUE)];
    /// A kernel node that device code can update.
    CUgraphDeviceNode: "CUgraphDeviceNode";
    /// A graph that is ready to be launched.
    CUgraphExec: "CUgraphExec" [InContext, Dead(CUDA_ERROR_INVALID_VALUE)];
    /// Decides whether, and how often, the body of a conditional node runs. A kernel takes it as a parameter.
    CUgraphConditionalHandle: "CUgraphConditionalHandle";
    /// A Java object that graphs can keep alive, with code that runs when the last reference to it has gone.
    CUuserObject: "CUuserObject" [Dead(CUDA_ERROR_INVALID_VALUE)];
    /// The registration of a `CUasyncCallback`.
    CUasyncCallbackHandle: "CUasyncCallbackHandle" [Dead(CUDA_ERROR_INVALID_VALUE)];
    /// The registration of a `CUlogsCallback`.
    CUlogsCallbackHandle: "CUlogsCallbackHandle" [Dead(CUDA_ERROR_INVALID_VALUE)];
    /// Memory that another API has exported.
    CUexternalMemory: "CUexternalMemory" [InContext];
    /// A semaphore that another API has exported.
    CUexternalSemaphore: "CUexternalSemaphore" [InContext, NeverEmptyInList];
    /// An old name that no function takes. Use `CUexternalMemory`.
    CUextMemory: "CUexternalMemory";
    /// An old name that no function takes. Use `CUexternalSemaphore`.
    CUextSemaphore: "CUexternalSemaphore";
}
