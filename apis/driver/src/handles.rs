//! The driver API's handle classes.

use jcuda_base::marshal::handles;

handles! {
    in Driver;

    /// A GPU.
    CUdevice: "CUdevice" as i32;
    /// A context: the home of memory, modules and streams on one device.
    CUcontext: "CUcontext" is CONTEXT;
    /// A part of a primary context that has multiprocessors of its own.
    CUgreenCtx: "CUgreenCtx" [Dead(InvalidContext)];
    /// The hardware that a green context is to have.
    CUdevResourceDesc: "CUdevResourceDesc";
    /// Code that is loaded into a context.
    CUmodule: "CUmodule" [InContext, HoldsKernels];
    /// A kernel in a module.
    CUfunction: "CUfunction" is FUNCTION;
    /// Code that is loaded for all contexts at once.
    CUlibrary: "CUlibrary" [HoldsKernels];
    /// A kernel in a library. `new CUfunction(kernel)` can be launched in any context.
    CUkernel: "CUkernel" like CUfunction;
    /// A linker at work.
    CUlinkState: "CUlinkState" [InContext];
    /// A queue of work that runs in order.
    CUstream: "CUstream" is STREAM;
    /// A point in a stream that can be waited for and timed.
    CUevent: "CUevent" is EVENT;
    /// Device memory in a layout of the hardware's own, for textures and surfaces.
    CUarray: "CUarray" is ARRAY;
    /// An array with several levels of detail.
    CUmipmappedArray: "CUmipmappedArray" [InContext];
    /// A texture that a kernel takes as a parameter.
    CUtexObject: "CUtexObject" [InContext, NumberedByContext, Dead(InvalidValue)];
    /// A surface that a kernel takes as a parameter.
    CUsurfObject: "CUsurfObject" [InContext, NumberedByContext, Dead(InvalidValue)];
    /// A texture that is a global variable of a module.
    CUtexref: "CUtexref" [InContext];
    /// A surface that is a global variable of a module.
    CUsurfref: "CUsurfref";
    /// A pool for stream-ordered allocation.
    CUmemoryPool: "CUmemoryPool" [Dead(InvalidValue)];
    /// Physical memory that can be mapped into an address range.
    CUmemGenericAllocationHandle: "CUmemGenericAllocationHandle" [Dead(InvalidValue)];
    /// An object of a graphics API that is registered with CUDA.
    CUgraphicsResource: "CUgraphicsResource" [InContext];
    /// Pieces of work and the order among them.
    CUgraph: "CUgraph" is GRAPH;
    /// A piece of work in a graph.
    CUgraphNode: "CUgraphNode" is NODE;
    /// A kernel node that device code can update.
    CUgraphDeviceNode: "CUgraphDeviceNode";
    /// A graph that is ready to be launched.
    CUgraphExec: "CUgraphExec" is EXECUTABLE;
    /// Decides whether, and how often, the body of a conditional node runs. A kernel takes it as a parameter.
    CUgraphConditionalHandle: "CUgraphConditionalHandle";
    /// A Java object that graphs can keep alive, with code that runs when the last reference to it has gone.
    CUuserObject: "CUuserObject" is USER_OBJECT;
    /// The registration of a `CUasyncCallback`.
    CUasyncCallbackHandle: "CUasyncCallbackHandle" [Dead(InvalidValue)];
    /// The registration of a `CUlogsCallback`.
    CUlogsCallbackHandle: "CUlogsCallbackHandle" [Dead(InvalidValue)];
    /// Memory that another API has exported.
    CUexternalMemory: "CUexternalMemory" [InContext];
    /// A semaphore that another API has exported.
    CUexternalSemaphore: "CUexternalSemaphore" [InContext, NeverEmptyInList];
    /// An old name that no function takes. Use `CUexternalMemory`.
    CUextMemory: "CUexternalMemory";
    /// An old name that no function takes. Use `CUexternalSemaphore`.
    CUextSemaphore: "CUexternalSemaphore";
}
