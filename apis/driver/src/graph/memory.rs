//! Nodes that allocate and free memory, or wait for and write words in it.

use super::prelude::*;
use crate::pool::CUmemPoolProps;
use crate::stream_memory::CUstreamBatchMemOpParams;
use crate::virtual_memory::CUmemAccessDesc;
use jcuda_base::jvm::Result;

structs! {
    in Driver;

    /// An allocation in a graph.
    struct CUDA_MEM_ALLOC_NODE_PARAMS {
        /// The kind of memory, and where it lies.
        #[filled]
        poolProps: CUmemPoolProps,
        /// The access of other devices, or null.
        accessDescs: ListOf<CUmemAccessDesc>[accessDescCount],
        /// The number of those.
        accessDescCount: Size,
        /// The size in bytes.
        bytesize: Size,
        /// Becomes a new object with the address, which is the same at every launch.
        dptr: CUdeviceptr,
    }

    /// Waits for, and writes of, words in memory, in a graph.
    struct CUDA_BATCH_MEM_OP_NODE_PARAMS {
        /// The context that they run in.
        ctx: CUcontext,
        /// The number of operations.
        count: u32,
        /// The operations.
        paramArray: ListOf<CUstreamBatchMemOpParams>[count],
        /// Must be 0.
        flags: u32,
    }
}

impl NodeParams for CUDA_MEM_ALLOC_NODE_PARAMS {
    fn report(&self, fields: Fields<Self>, _: lifetime::Key) -> Result<()> {
        fields.set_new::<CUdeviceptr>("dptr", &self.dptr)
    }
}

impl NodeParams for CUDA_BATCH_MEM_OP_NODE_PARAMS {}

type Attribute = Enum<CUgraphMem_attribute>;

functions! {
    in Driver, "group__CUDA__GRAPH.html";

    /// Adds a node that allocates memory, and stores its address in `nodeParams.dptr`.
    fn cuGraphAddMemAllocNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        nodeParams: Params<CUDA_MEM_ALLOC_NODE_PARAMS>,
    ) {
        let status = forward!();
        nodeParams.made(status, &phGraphNode)
    }
    /// Gets an allocation node's parameters.
    fn cuGraphMemAllocNodeGetParams(hNode: Node, params_out: Described<CUDA_MEM_ALLOC_NODE_PARAMS>);
    /// Adds a node that frees the memory of an allocation node.
    fn cuGraphAddMemFreeNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        dptr: DevicePtr,
    );
    /// Gets the address that a node frees.
    fn cuGraphMemFreeNodeGetParams(hNode: Node, dptr_out: Out<CUdeviceptr>);

    /// Gives the memory that a device keeps for graphs, and that none is using, back to the system.
    fn cuDeviceGraphMemTrim(device: Device);
    /// Gets a count of the bytes that graphs have on a device, as a `long`.
    fn cuDeviceGetGraphMemAttribute(device: Device, attr: Attribute, value: Storage[size_of::<u64>()]);
    /// Resets a high-water mark of the bytes that graphs have on a device. The value is a `long` of 0.
    fn cuDeviceSetGraphMemAttribute(device: Device, attr: Attribute, value: Stored[size_of::<u64>()]);

    /// Adds a batch node, which waits for and writes words in memory.
    fn cuGraphAddBatchMemOpNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        nodeParams: In<CUDA_BATCH_MEM_OP_NODE_PARAMS>,
    );
    /// Gets the operations of a batch node.
    fn cuGraphBatchMemOpNodeGetParams(hNode: Node, nodeParams_out: Described<CUDA_BATCH_MEM_OP_NODE_PARAMS>);
    /// Sets the operations of a batch node.
    fn cuGraphBatchMemOpNodeSetParams(hNode: Node, nodeParams: In<CUDA_BATCH_MEM_OP_NODE_PARAMS>);
    /// Changes the addresses and values of a batch node, for an executable's later launches.
    fn cuGraphExecBatchMemOpNodeSetParams(
        hGraphExec: Executable, hNode: Node, nodeParams: In<CUDA_BATCH_MEM_OP_NODE_PARAMS>,
    );
}
