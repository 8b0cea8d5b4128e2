//! Adding each kind of node, and getting and setting its parameters.

use super::params::*;
use super::prelude::*;
use crate::copy_strided::cudaMemcpy3DParms;
use crate::external::{cudaExternalSemaphoreSignalNodeParams, cudaExternalSemaphoreWaitNodeParams};
use jcuda_base::cuda::graph_queries;
use jcuda_base::jvm::Failure;

functions! {
    in Runtime, "group__CUDART__GRAPH.html";

    /// Adds a node that does nothing but order others.
    fn cudaGraphAddEmptyNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
    );

    /// Adds a node that launches a kernel.
    fn cudaGraphAddKernelNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        pNodeParams: Params<cudaKernelNodeParams>,
    );
    /// Gets a kernel node's parameters, with a copy of its arguments.
    #[composite]
    fn cudaGraphKernelNodeGetParams(node: Intact<cudaGraphNode_t>, pNodeParams: Described<cudaKernelNodeParams>) {
        // The runtime's own getter knows only kernels that are compiled into the host program.
        pNodeParams.0.value = graph_queries::launch_of(node.0).map_err(Failure::status)?.into();
        cudaSuccess
    }
    /// Sets a kernel node's parameters.
    fn cudaGraphKernelNodeSetParams(
        node: Node, pNodeParams: Params<cudaKernelNodeParams>[Site::on_node(node)],
    );

    /// Adds a node that copies memory. A direct buffer must stay reachable while the copy can run.
    fn cudaGraphAddMemcpyNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        pCopyParams: Kept<StridedCopy<cudaMemcpy3DParms>>,
    );
    /// Gets a copy node's parameters.
    fn cudaGraphMemcpyNodeGetParams(node: Asked<cudaGraphNode_t>, pNodeParams: Described<cudaMemcpy3DParms>);
    /// Sets a copy node's parameters.
    fn cudaGraphMemcpyNodeSetParams(node: Changed<cudaGraphNode_t>, pNodeParams: Kept<StridedCopy<cudaMemcpy3DParms>>);
    /// Adds a node that copies a run of bytes.
    fn cudaGraphAddMemcpyNode1D(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        dst: Kept<Writes>[count], src: Kept<Reads>[count], count: Size, kind: Enum<cudaMemcpyKind>,
    );
    /// Makes a copy node copy a run of bytes.
    fn cudaGraphMemcpyNodeSetParams1D(
        node: Changed<cudaGraphNode_t>, dst: Kept<Writes>[count], src: Kept<Reads>[count], count: Size, kind: Enum<cudaMemcpyKind>,
    );

    /// Adds a node that fills memory.
    fn cudaGraphAddMemsetNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        pMemsetParams: In<cudaMemsetParams>,
    );
    /// Gets a memset node's parameters.
    fn cudaGraphMemsetNodeGetParams(node: Node, pNodeParams: Described<cudaMemsetParams>);
    /// Sets a memset node's parameters.
    fn cudaGraphMemsetNodeSetParams(node: Node, pNodeParams: In<cudaMemsetParams>);

    /// Adds a node that runs Java code. The code is kept while any graph, clone or executable can run it.
    fn cudaGraphAddHostNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        pNodeParams: Params<cudaHostNodeParams>[Site::in_graph(graph)],
    );
    /// Gets the objects that a host node was given. Both are null if it runs C code.
    fn cudaGraphHostNodeGetParams(node: Node, pNodeParams: Described<cudaHostNodeParams>);
    /// Sets a host node's code.
    fn cudaGraphHostNodeSetParams(node: Node, pNodeParams: Params<cudaHostNodeParams>[Site::on_node(node)]);

    /// Adds a node that runs a clone of another graph.
    fn cudaGraphAddChildGraphNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        childGraph: IntactGraph,
    );
    /// Gets the graph in a child graph node. It belongs to the node, and ends with it.
    fn cudaGraphChildGraphNodeGetGraph(node: Node, pGraph: New<cudaGraph_t>[node]);

    /// Adds a node that records an event.
    fn cudaGraphAddEventRecordNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        event: Handle<cudaEvent_t>,
    );
    /// Gets the event that a node records.
    fn cudaGraphEventRecordNodeGetEvent(node: Asked<cudaGraphNode_t>, event_out: Out<cudaEvent_t>);
    /// Sets the event that a node records.
    fn cudaGraphEventRecordNodeSetEvent(node: Changed<cudaGraphNode_t>, event: Handle<cudaEvent_t>);

    /// Adds a node that waits for an event.
    fn cudaGraphAddEventWaitNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        event: Handle<cudaEvent_t>,
    );
    /// Gets the event that a node waits for.
    fn cudaGraphEventWaitNodeGetEvent(node: Asked<cudaGraphNode_t>, event_out: Out<cudaEvent_t>);
    /// Sets the event that a node waits for.
    fn cudaGraphEventWaitNodeSetEvent(node: Changed<cudaGraphNode_t>, event: Handle<cudaEvent_t>);

    /// Adds a node that signals external semaphores.
    fn cudaGraphAddExternalSemaphoresSignalNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        nodeParams: In<cudaExternalSemaphoreSignalNodeParams>,
    );
    /// Gets the semaphores that a node signals.
    fn cudaGraphExternalSemaphoresSignalNodeGetParams(
        hNode: Asked<cudaGraphNode_t>, params_out: Described<cudaExternalSemaphoreSignalNodeParams>,
    );
    /// Sets the semaphores that a node signals.
    fn cudaGraphExternalSemaphoresSignalNodeSetParams(
        hNode: Redirected<cudaGraphNode_t>, nodeParams: In<cudaExternalSemaphoreSignalNodeParams>,
    );

    /// Adds a node that waits for external semaphores.
    fn cudaGraphAddExternalSemaphoresWaitNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        nodeParams: In<cudaExternalSemaphoreWaitNodeParams>,
    );
    /// Gets the semaphores that a node waits for.
    fn cudaGraphExternalSemaphoresWaitNodeGetParams(
        hNode: Asked<cudaGraphNode_t>, params_out: Described<cudaExternalSemaphoreWaitNodeParams>,
    );
    /// Sets the semaphores that a node waits for.
    fn cudaGraphExternalSemaphoresWaitNodeSetParams(
        hNode: Redirected<cudaGraphNode_t>, nodeParams: In<cudaExternalSemaphoreWaitNodeParams>,
    );
}
