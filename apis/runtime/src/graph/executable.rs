//! Executable graphs: making, launching and changing them.

use super::params::*;
use super::prelude::*;
use crate::copy_strided::cudaMemcpy3DParms;
use crate::external::{cudaExternalSemaphoreSignalNodeParams, cudaExternalSemaphoreWaitNodeParams};

structs! {
    in Runtime;

    /// How to make an executable, and what came of it.
    #[names_constants]
    struct cudaGraphInstantiateParams {
        /// Any of `cudaGraphInstantiateFlags`.
        flags: u64,
        /// The stream for the upload, if the flags ask for one. Null means the default stream.
        uploadStream: cudaStream_t,
        /// Becomes the node that made it fail, or null.
        errNode_out: cudaGraphNode_t,
        /// Becomes the outcome.
        result_out: Enum<cudaGraphInstantiateResult>,
    }

    /// What came of updating an executable.
    #[names_constants]
    struct cudaGraphExecUpdateResultInfo {
        /// The outcome.
        result: Enum<cudaGraphExecUpdateResult>,
        /// The node that does not fit, or null.
        errorNode: cudaGraphNode_t,
        /// The start of the edge to it that does not fit, or null.
        errorFromNode: cudaGraphNode_t,
    }
}

functions! {
    in Runtime, "group__CUDART__GRAPH.html";

    /// Makes an executable of a graph as it is now.
    fn cudaGraphInstantiate(
        pGraphExec: Made<cudaGraphExec_t>[&graph], graph: IntactGraph,
        /// Any of `cudaGraphInstantiateFlags`.
        flags: u64,
    );
    /// The other name of `cudaGraphInstantiate`.
    fn cudaGraphInstantiateWithFlags(
        pGraphExec: Made<cudaGraphExec_t>[&graph], graph: IntactGraph,
        /// Any of `cudaGraphInstantiateFlags`.
        flags: u64,
    );
    /// Makes an executable of a graph as it is now, and says why if it cannot.
    fn cudaGraphInstantiateWithParams(
        pGraphExec: Made<cudaGraphExec_t>[&graph], graph: IntactGraph,
        instantiateParams: Amended<cudaGraphInstantiateParams>,
    ) {
        let status = forward!();
        adopt_node(instantiateParams.value.errNode_out, graph.0);
        status
    }
    /// Gets the flags that an executable was made with.
    fn cudaGraphExecGetFlags(graphExec: Executable, flags: Out<u64>);
    /// Destroys an executable. Launches that are queued still run.
    fn cudaGraphExecDestroy(graphExec: Destroyed<cudaGraphExec_t>);
    /// Queues the setting up that an executable's first launch would otherwise do.
    fn cudaGraphUpload(graphExec: Intact<cudaGraphExec_t>, stream: Stream);
    /// Queues a run of an executable. Runs of the same one never overlap.
    #[launches]
    fn cudaGraphLaunch(graphExec: Launched<cudaGraphExec_t>, stream: Stream);

    /// Gives an executable the parameters of a graph of the same shape, for its later launches.
    fn cudaGraphExecUpdate(
        hGraphExec: Executable, hGraph: IntactGraph, resultInfo: Outcome<cudaGraphExecUpdateResultInfo>,
    ) {
        let status = forward!();
        ownership::updated(hGraphExec.0, hGraph.0, [resultInfo.value.errorNode, resultInfo.value.errorFromNode], status)
    }

    /// Changes a kernel node, for an executable's later launches.
    fn cudaGraphExecKernelNodeSetParams(
        hGraphExec: Executable, node: Node,
        pNodeParams: Params<cudaKernelNodeParams>[Site::in_executable(hGraphExec, node)],
    );
    /// Changes a copy node, for an executable's later launches.
    fn cudaGraphExecMemcpyNodeSetParams(
        hGraphExec: Executable, node: Changed<cudaGraphNode_t>[hGraphExec], pNodeParams: Kept<StridedCopy<cudaMemcpy3DParms>>,
    );
    /// Makes a copy node copy a run of bytes, for an executable's later launches.
    fn cudaGraphExecMemcpyNodeSetParams1D(
        hGraphExec: Executable, node: Changed<cudaGraphNode_t>[hGraphExec], dst: Kept<Writes>[count], src: Kept<Reads>[count], count: Size,
        kind: Enum<cudaMemcpyKind>,
    );
    /// Changes a memset node, for an executable's later launches.
    fn cudaGraphExecMemsetNodeSetParams(
        hGraphExec: Executable, node: Node, pNodeParams: In<cudaMemsetParams>,
    );
    /// Changes a host node, for an executable's later launches.
    fn cudaGraphExecHostNodeSetParams(
        hGraphExec: Executable, node: Node,
        pNodeParams: Params<cudaHostNodeParams>[Site::in_executable(hGraphExec, node)],
    );
    /// Gives a child graph node the parameters of a graph of the same shape, for an executable's later launches.
    fn cudaGraphExecChildGraphNodeSetParams(hGraphExec: Executable, node: Node, childGraph: IntactGraph) {
        ownership::child_updated(hGraphExec.0, node.0, forward!())
    }
    /// Changes the event that a node records, for an executable's later launches.
    fn cudaGraphExecEventRecordNodeSetEvent(hGraphExec: Executable, hNode: Node, event: Handle<cudaEvent_t>);
    /// Changes the event that a node waits for, for an executable's later launches.
    fn cudaGraphExecEventWaitNodeSetEvent(hGraphExec: Executable, hNode: Node, event: Handle<cudaEvent_t>) {
        ownership::event_set(hGraphExec.0, hNode.0, event.0, forward!())
    }
    /// Changes the semaphores that a node signals, for an executable's later launches.
    fn cudaGraphExecExternalSemaphoresSignalNodeSetParams(
        hGraphExec: Executable, hNode: Node, nodeParams: In<cudaExternalSemaphoreSignalNodeParams>,
    );
    /// Changes the semaphores that a node waits for, for an executable's later launches.
    fn cudaGraphExecExternalSemaphoresWaitNodeSetParams(
        hGraphExec: Executable, hNode: Node, nodeParams: In<cudaExternalSemaphoreWaitNodeParams>,
    );
    /// Chooses whether an executable's later launches run a kernel, copy or memset node.
    fn cudaGraphNodeSetEnabled(hGraphExec: Executable, hNode: Node, isEnabled: u32);
    /// Gets whether an executable runs a kernel, copy or memset node.
    fn cudaGraphNodeGetEnabled(hGraphExec: Executable, hNode: Node, isEnabled: Out<u32>);
}
