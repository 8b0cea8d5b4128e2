//! Adding each kind of node, and getting and setting its parameters.

use super::params::*;
use super::prelude::*;
use crate::copy_strided::CUDA_MEMCPY3D;
use crate::external::{CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, CUDA_EXT_SEM_WAIT_NODE_PARAMS};

functions! {
    in Driver, "group__CUDA__GRAPH.html";

    /// Adds a node that does nothing but order others.
    fn cuGraphAddEmptyNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
    );

    /// Adds a node that launches a kernel.
    fn cuGraphAddKernelNode = cuGraphAddKernelNode_v2(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        nodeParams: Params<CUDA_KERNEL_NODE_PARAMS>,
    );
    /// Gets a kernel node's parameters, with a copy of its arguments.
    fn cuGraphKernelNodeGetParams = cuGraphKernelNodeGetParams_v2(
        hNode: Intact<CUgraphNode>, nodeParams: Described<CUDA_KERNEL_NODE_PARAMS>,
    );
    /// Sets a kernel node's parameters.
    fn cuGraphKernelNodeSetParams = cuGraphKernelNodeSetParams_v2(
        hNode: Node, nodeParams: Params<CUDA_KERNEL_NODE_PARAMS>[Site::on_node(hNode)],
    );

    /// Adds a node that copies memory. A direct buffer must stay reachable while the copy can run.
    fn cuGraphAddMemcpyNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        copyParams: Kept<StridedCopy<CUDA_MEMCPY3D>>, ctx: Handle<CUcontext>,
    );
    /// Gets a copy node's parameters.
    fn cuGraphMemcpyNodeGetParams(hNode: Asked<CUgraphNode>, nodeParams: Described<CUDA_MEMCPY3D>);
    /// Sets a copy node's parameters.
    fn cuGraphMemcpyNodeSetParams(hNode: Changed<CUgraphNode>, nodeParams: Kept<StridedCopy<CUDA_MEMCPY3D>>);

    /// Adds a node that fills memory.
    fn cuGraphAddMemsetNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        memsetParams: In<CUDA_MEMSET_NODE_PARAMS>, ctx: Handle<CUcontext>,
    );
    /// Gets a memset node's parameters.
    fn cuGraphMemsetNodeGetParams(hNode: Node, nodeParams: Described<CUDA_MEMSET_NODE_PARAMS>);
    /// Sets a memset node's parameters.
    fn cuGraphMemsetNodeSetParams(hNode: Node, nodeParams: In<CUDA_MEMSET_NODE_PARAMS>);

    /// Adds a node that runs Java code. The code is kept while any graph, clone or executable can run it.
    fn cuGraphAddHostNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        nodeParams: Params<CUDA_HOST_NODE_PARAMS>[Site::in_graph(hGraph)],
    );
    /// Gets the objects that a host node was given. Both are null if it runs C code.
    fn cuGraphHostNodeGetParams(hNode: Node, nodeParams: Described<CUDA_HOST_NODE_PARAMS>);
    /// Sets a host node's code.
    fn cuGraphHostNodeSetParams(hNode: Node, nodeParams: Params<CUDA_HOST_NODE_PARAMS>[Site::on_node(hNode)]);

    /// Adds a node that runs a clone of another graph.
    fn cuGraphAddChildGraphNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        childGraph: IntactGraph,
    );
    /// Gets the graph in a child graph node. It belongs to the node, and ends with it.
    fn cuGraphChildGraphNodeGetGraph(hNode: Node, phGraph: New<CUgraph>[hNode]);

    /// Adds a node that records an event.
    fn cuGraphAddEventRecordNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        event: Handle<CUevent>,
    );
    /// Gets the event that a node records.
    fn cuGraphEventRecordNodeGetEvent(hNode: Asked<CUgraphNode>, event_out: Out<CUevent>);
    /// Sets the event that a node records.
    fn cuGraphEventRecordNodeSetEvent(hNode: Changed<CUgraphNode>, event: Handle<CUevent>);

    /// Adds a node that waits for an event.
    fn cuGraphAddEventWaitNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        event: Handle<CUevent>,
    );
    /// Gets the event that a node waits for.
    fn cuGraphEventWaitNodeGetEvent(hNode: Asked<CUgraphNode>, event_out: Out<CUevent>);
    /// Sets the event that a node waits for.
    fn cuGraphEventWaitNodeSetEvent(hNode: Changed<CUgraphNode>, event: Handle<CUevent>);

    /// Adds a node that signals external semaphores.
    fn cuGraphAddExternalSemaphoresSignalNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        nodeParams: In<CUDA_EXT_SEM_SIGNAL_NODE_PARAMS>,
    );
    /// Gets the semaphores that a node signals.
    fn cuGraphExternalSemaphoresSignalNodeGetParams(
        hNode: Asked<CUgraphNode>, params_out: Described<CUDA_EXT_SEM_SIGNAL_NODE_PARAMS>,
    );
    /// Sets the semaphores that a node signals.
    fn cuGraphExternalSemaphoresSignalNodeSetParams(hNode: Redirected<CUgraphNode>, nodeParams: In<CUDA_EXT_SEM_SIGNAL_NODE_PARAMS>);

    /// Adds a node that waits for external semaphores.
    fn cuGraphAddExternalSemaphoresWaitNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        nodeParams: In<CUDA_EXT_SEM_WAIT_NODE_PARAMS>,
    );
    /// Gets the semaphores that a node waits for.
    fn cuGraphExternalSemaphoresWaitNodeGetParams(hNode: Asked<CUgraphNode>, params_out: Described<CUDA_EXT_SEM_WAIT_NODE_PARAMS>);
    /// Sets the semaphores that a node waits for.
    fn cuGraphExternalSemaphoresWaitNodeSetParams(hNode: Redirected<CUgraphNode>, nodeParams: In<CUDA_EXT_SEM_WAIT_NODE_PARAMS>);
}
