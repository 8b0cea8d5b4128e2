//! Executable graphs: making, launching and changing them.

use super::params::*;
use super::prelude::*;
use crate::copy_strided::CUDA_MEMCPY3D;
use crate::external::{CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, CUDA_EXT_SEM_WAIT_NODE_PARAMS};
use jcuda_base::declare::Constants;
use jcuda_base::loader::imports;

structs! {
    in Driver;

    /// How to make an executable, and what came of it.
    #[names_constants]
    struct CUDA_GRAPH_INSTANTIATE_PARAMS {
        /// Any of `CUgraphInstantiate_flags`.
        flags: u64,
        /// The stream for the upload, if the flags ask for one. Null means the default stream.
        hUploadStream: CUstream,
        /// Becomes the node that made it fail, or null.
        hErrNode_out: CUgraphNode,
        /// Becomes the outcome.
        result_out: Enum<CUgraphInstantiateResult>,
    }

    /// What came of updating an executable.
    #[names_constants]
    struct CUgraphExecUpdateResultInfo {
        /// The outcome.
        result: Enum<CUgraphExecUpdateResult>,
        /// The node that does not fit, or null.
        errorNode: CUgraphNode,
        /// The start of the edge to it that does not fit, or null.
        errorFromNode: CUgraphNode,
    }
}

type RawHandle = usize;

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuGraphInstantiateWithParams(
        executable: *mut RawHandle, graph: RawHandle, parameters: *mut CUDA_GRAPH_INSTANTIATE_PARAMS,
    );
    fn cuGraphExecUpdate_v2(executable: RawHandle, graph: RawHandle, outcome: *mut CUgraphExecUpdateResultInfo);
}

/// The text that older drivers put into a log buffer: as much as fits before its NUL.
fn write_log(outcome: i32, log: &mut [i8]) {
    let reason = CUgraphInstantiateResult::CLASS.find(outcome).filter(|_| outcome != CUDA_GRAPH_INSTANTIATE_SUCCESS);
    let text = reason.map_or("", |reason| reason.doc.trim()).bytes().take(log.len().saturating_sub(1));
    log.iter_mut().zip(text.chain([0])).for_each(|(room, byte)| *room = byte as i8);
}

functions! {
    in Driver, "group__CUDA__GRAPH.html";

    /// Makes an executable of a graph as it is now.
    fn cuGraphInstantiate = cuGraphInstantiateWithFlags(
        phGraphExec: Made<CUgraphExec>[&hGraph], hGraph: IntactGraph,
        /// Any of `CUgraphInstantiate_flags`.
        flags: u64,
    );
    /// The other name of `cuGraphInstantiate`.
    fn cuGraphInstantiateWithFlags(
        phGraphExec: Made<CUgraphExec>[&hGraph], hGraph: IntactGraph,
        /// Any of `CUgraphInstantiate_flags`.
        flags: u64,
    );
    /// Makes an executable of a graph as it is now, and says why if it cannot.
    fn cuGraphInstantiateWithParams(
        phGraphExec: Made<CUgraphExec>[&hGraph], hGraph: IntactGraph,
        instantiateParams: Amended<CUDA_GRAPH_INSTANTIATE_PARAMS>,
    ) {
        let status = forward!();
        adopt_node(instantiateParams.value.hErrNode_out, hGraph.0);
        status
    }
    /// Makes an executable of a graph as it is now. This is the form of CUDA 10 and 11.
    #[overloads("cuGraphInstantiate")]
    #[composite]
    fn cuGraphInstantiateWithLog = cuGraphInstantiateWithParams(
        phGraphExec: Made<CUgraphExec>[&hGraph], hGraph: IntactGraph,
        /// The node that made it fail, if one did.
        phErrorNode: Option<Report<CUgraphNode>>,
        /// The reason for a failure, as text that ends with a zero byte.
        logBuffer: Option<OutList<i8>>[bufferSize],
        /// The most bytes to write.
        bufferSize: Size,
    ) {
        let mut parameters = CUDA_GRAPH_INSTANTIATE_PARAMS::zeroed();
        // SAFETY: the outputs are an argument's and a local.
        let status = unsafe { cuGraphInstantiateWithParams(phGraphExec.pass(), hGraph.0, &mut parameters) };
        adopt_node(parameters.hErrNode_out, hGraph.0);
        if let Some(node) = &mut phErrorNode {
            node.value = parameters.hErrNode_out;
        }
        if let Some(log) = &mut logBuffer {
            write_log(parameters.result_out, log.elements());
            // A list is not written back after a failure, which is when this one matters.
            log.write_back(call.at(&"logBuffer"), true)?;
        }
        status
    }
    /// Gets the flags that an executable was made with.
    fn cuGraphExecGetFlags(hGraphExec: Executable, flags: Out<u64>);
    /// Destroys an executable. Launches that are queued still run.
    fn cuGraphExecDestroy(hGraphExec: Destroyed<CUgraphExec>);
    /// Queues the setting up that an executable's first launch would otherwise do.
    fn cuGraphUpload(hGraphExec: Intact<CUgraphExec>, hStream: Stream);
    /// Queues a run of an executable. Runs of the same one never overlap.
    #[launches]
    fn cuGraphLaunch(hGraphExec: Launched<CUgraphExec>, hStream: Stream);

    /// Gives an executable the parameters of a graph of the same shape, for its later launches.
    #[overloads("cuGraphExecUpdate")]
    fn cuGraphExecUpdateWithInfo = cuGraphExecUpdate_v2(
        hGraphExec: Executable, hGraph: IntactGraph, resultInfo: Outcome<CUgraphExecUpdateResultInfo>,
    ) {
        let status = forward!();
        ownership::updated(hGraphExec.0, hGraph.0, [resultInfo.value.errorNode, resultInfo.value.errorFromNode], status)
    }
    /// Gives an executable the parameters of a graph of the same shape. This is the form of CUDA 10 and 11.
    #[composite]
    fn cuGraphExecUpdate = cuGraphExecUpdate_v2(
        hGraphExec: Executable, hGraph: IntactGraph,
        /// The node that does not fit, or an empty handle.
        hErrorNode_out: Option<Report<CUgraphNode>>,
        updateResult_out: Option<Out<Enum<CUgraphExecUpdateResult>>>,
    ) {
        let mut outcome = CUgraphExecUpdateResultInfo::zeroed();
        // SAFETY: the output is a local.
        let status = unsafe { cuGraphExecUpdate_v2(hGraphExec.0, hGraph.0, &mut outcome) };
        hErrorNode_out.iter_mut().for_each(|node| node.value = outcome.errorNode);
        updateResult_out.iter_mut().for_each(|result| result.value = outcome.result);
        ownership::updated(hGraphExec.0, hGraph.0, [outcome.errorNode, outcome.errorFromNode], status)
    }

    /// Changes a kernel node, for an executable's later launches.
    fn cuGraphExecKernelNodeSetParams = cuGraphExecKernelNodeSetParams_v2(
        hGraphExec: Executable, hNode: Node,
        nodeParams: Params<CUDA_KERNEL_NODE_PARAMS>[Site::in_executable(hGraphExec, hNode)],
    );
    /// Changes a copy node, for an executable's later launches.
    fn cuGraphExecMemcpyNodeSetParams(
        hGraphExec: Executable, hNode: Changed<CUgraphNode>[hGraphExec], copyParams: Kept<StridedCopy<CUDA_MEMCPY3D>>,
        ctx: Option<Handle<CUcontext>>,
    );
    /// Changes a memset node, for an executable's later launches.
    fn cuGraphExecMemsetNodeSetParams(
        hGraphExec: Executable, hNode: Node, memsetParams: In<CUDA_MEMSET_NODE_PARAMS>, ctx: Handle<CUcontext>,
    );
    /// Changes a host node, for an executable's later launches.
    fn cuGraphExecHostNodeSetParams(
        hGraphExec: Executable, hNode: Node,
        nodeParams: Params<CUDA_HOST_NODE_PARAMS>[Site::in_executable(hGraphExec, hNode)],
    );
    /// Gives a child graph node the parameters of a graph of the same shape, for an executable's later launches.
    fn cuGraphExecChildGraphNodeSetParams(hGraphExec: Executable, hNode: Node, childGraph: IntactGraph) {
        ownership::child_updated(hGraphExec.0, hNode.0, forward!())
    }
    /// Changes the event that a node records, for an executable's later launches.
    fn cuGraphExecEventRecordNodeSetEvent(hGraphExec: Executable, hNode: Node, event: Handle<CUevent>);
    /// Changes the event that a node waits for, for an executable's later launches.
    fn cuGraphExecEventWaitNodeSetEvent(hGraphExec: Executable, hNode: Node, event: Handle<CUevent>) {
        ownership::event_set(hGraphExec.0, hNode.0, event.0, forward!())
    }
    /// Changes the semaphores that a node signals, for an executable's later launches.
    fn cuGraphExecExternalSemaphoresSignalNodeSetParams(
        hGraphExec: Executable, hNode: Node, nodeParams: First<CUDA_EXT_SEM_SIGNAL_NODE_PARAMS>,
    );
    /// Changes the semaphores that a node waits for, for an executable's later launches.
    fn cuGraphExecExternalSemaphoresWaitNodeSetParams(
        hGraphExec: Executable, hNode: Node, nodeParams: First<CUDA_EXT_SEM_WAIT_NODE_PARAMS>,
    );
    /// Chooses whether an executable's later launches run a kernel, copy or memset node.
    fn cuGraphNodeSetEnabled(hGraphExec: Executable, hNode: Node, isEnabled: u32);
    /// Gets whether an executable runs a kernel, copy or memset node.
    fn cuGraphNodeGetEnabled(hGraphExec: Executable, hNode: Node, isEnabled: Out<u32>);
}
