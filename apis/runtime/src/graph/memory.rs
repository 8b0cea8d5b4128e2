//! Nodes that allocate and free memory.

use std::ffi::c_void;

use super::prelude::*;
use crate::pool::{cudaMemAccessDesc, cudaMemPoolProps};
use jcuda_base::jvm::Result;
use jcuda_base::loader::imports;

structs! {
    in Runtime;

    /// An allocation in a graph.
    struct cudaMemAllocNodeParams {
        /// The kind of memory, and where it lies.
        #[filled]
        poolProps: cudaMemPoolProps,
        /// The access of other devices, or null.
        accessDescs: ListOf<cudaMemAccessDesc>[accessDescCount],
        /// The number of those.
        accessDescCount: Size,
        /// The size in bytes.
        bytesize: Size,
        /// Becomes a new object with the address, which is the same at every launch.
        dptr: Pointer,
    }
}

impl NodeParams for cudaMemAllocNodeParams {
    fn report(&self, fields: Fields<Self>, _: lifetime::Key) -> Result<()> {
        fields.set_new::<Pointer>("dptr", &self.dptr)
    }
}

type Attribute = Enum<cudaGraphMemAttributeType>;
type RawNode = usize;

imports! {
    in crate::RUNTIME;
    fn cudaGraphMemFreeNodeGetParams(node: RawNode, address: *mut c_void);
}

functions! {
    in Runtime, "group__CUDART__GRAPH.html";

    /// Adds a node that allocates memory, and stores its address in `nodeParams.dptr`.
    fn cudaGraphAddMemAllocNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        nodeParams: Params<cudaMemAllocNodeParams>,
    ) {
        let status = forward!();
        nodeParams.made(status, &pGraphNode)
    }
    /// Gets an allocation node's parameters.
    fn cudaGraphMemAllocNodeGetParams(node: Node, params_out: Described<cudaMemAllocNodeParams>);
    /// Adds a node that frees the memory of an allocation node.
    fn cudaGraphAddMemFreeNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        dptr: DevicePtr,
    );
    /// Gets the address that a node frees.
    #[composite]
    fn cudaGraphMemFreeNodeGetParams = cudaGraphMemFreeNodeGetParams(node: Node, dptr_out: Out<Pointer>) {
        // SAFETY: the output is an argument's. The header has it as `void*`, but CUDA writes an address there.
        unsafe { cudaGraphMemFreeNodeGetParams(node.0, dptr_out.pass().cast()) }
    }

    /// Gives the memory that a device keeps for graphs, and that none is using, back to the system.
    fn cudaDeviceGraphMemTrim(device: i32);
    /// Gets a count of the bytes that graphs have on a device, as a `long`.
    fn cudaDeviceGetGraphMemAttribute(device: i32, attr: Attribute, value: Storage[size_of::<u64>()]);
    /// Resets a high-water mark of the bytes that graphs have on a device. The value is a `long` of 0.
    fn cudaDeviceSetGraphMemAttribute(device: i32, attr: Attribute, value: Stored[size_of::<u64>()]);
}
