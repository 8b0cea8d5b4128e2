//! One struct for every kind of node, and conditional nodes, which have no functions of their own.

use super::memory::cudaMemAllocNodeParams;
use super::params::*;
use super::prelude::*;
use super::topology::cudaGraphEdgeData;
use crate::copy_strided::cudaMemcpy3DParms;
use crate::external::{cudaExternalSemaphoreSignalNodeParams, cudaExternalSemaphoreWaitNodeParams};

structs! {
    in Runtime;

    /// A branch or a loop in a graph. Kernels steer it with `cudaGraphSetConditional`.
    #[names_constants]
    struct cudaConditionalNodeParams {
        /// The condition, from `cudaGraphConditionalHandleCreate`.
        handle: cudaGraphConditionalHandle,
        /// What the condition decides.
        r#type: Enum<cudaGraphConditionalNodeType>,
        /// The number of bodies: 1 for a loop, 1 or 2 for an if, and any for a switch.
        size: u32,
        /// Becomes the bodies: empty graphs to fill, which end with the node.
        #[java_only]
        phGraph_out: ListOf<cudaGraph_t>,
        _bodies: usize,
    }

    /// A node of any kind. The fields that `type` names count.
    #[names_constants]
    struct cudaGraphNodeParams {
        /// The kind.
        r#type: Enum<cudaGraphNodeType>,
        _reserved0: [i32; 3],
        union [r#type] {
            /// A kernel launch.
            cudaGraphNodeTypeKernel => kernel: cudaKernelNodeParams,
            cudaGraphNodeTypeMemcpy => memcpy {
                _reserved: [i32; 4],
                /// The copy. Neither end may be a Java array.
                copyParams: cudaMemcpy3DParms,
            },
            /// A fill.
            cudaGraphNodeTypeMemset => memset: cudaMemsetParams,
            /// Java code.
            cudaGraphNodeTypeHost => host: cudaHostNodeParams,
            cudaGraphNodeTypeGraph => graph {
                /// The child graph.
                graph: cudaGraph_t,
                /// Whether the node takes a clone of it, or the graph itself.
                ownership: Enum<cudaGraphChildGraphNodeOwnership>,
            },
            cudaGraphNodeTypeWaitEvent => eventWait {
                /// The event to wait for.
                event: cudaEvent_t,
            },
            cudaGraphNodeTypeEventRecord => eventRecord {
                /// The event to record.
                event: cudaEvent_t,
            },
            /// The semaphores to signal.
            cudaGraphNodeTypeExtSemaphoreSignal => extSemSignal: cudaExternalSemaphoreSignalNodeParams,
            /// The semaphores to wait for.
            cudaGraphNodeTypeExtSemaphoreWait => extSemWait: cudaExternalSemaphoreWaitNodeParams,
            /// An allocation.
            cudaGraphNodeTypeMemAlloc => alloc: cudaMemAllocNodeParams,
            cudaGraphNodeTypeMemFree => free {
                /// The address to free.
                dptr: Pointer,
            },
            /// A branch or a loop.
            cudaGraphNodeTypeConditional => conditional: cudaConditionalNodeParams,
            _reserved1: [i64; 29],
        },
        _reserved2: i64,
    }
}

any_node!(cudaGraphNodeParams, cudaConditionalNodeParams, cudaGraph_t);

functions! {
    in Runtime, "group__CUDART__GRAPH.html";

    /// Adds a node of any kind. An allocation's address, or a conditional node's bodies, come back in `nodeParams`.
    fn cudaGraphAddNode(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies], numDependencies: Size,
        nodeParams: Params<cudaGraphNodeParams>[Site::in_graph(graph)],
    ) {
        let status = forward!();
        nodeParams.made(status, &pGraphNode)
    }
    /// As `cudaGraphAddNode`, with each edge's data.
    fn cudaGraphAddNode_v2(
        pGraphNode: NewNode[graph], graph: Graph, pDependencies: After[numDependencies],
        dependencyData: Option<List<cudaGraphEdgeData>>[numDependencies], numDependencies: Size,
        nodeParams: Params<cudaGraphNodeParams>[Site::in_graph(graph)],
    ) {
        let status = forward!();
        nodeParams.made(status, &pGraphNode)
    }
    /// Sets the parameters of a node, whose kind stays the same.
    fn cudaGraphNodeSetParams(node: Node, nodeParams: Params<cudaGraphNodeParams>[Site::on_node(node)]);
    /// Changes a node of any kind, for an executable's later launches.
    fn cudaGraphExecNodeSetParams(
        graphExec: Executable, node: Node,
        nodeParams: Params<cudaGraphNodeParams>[Site::in_executable(graphExec, node)],
    );
    /// Creates the condition for one conditional node of a graph. It ends with that graph.
    fn cudaGraphConditionalHandleCreate(
        pHandle_out: Out<cudaGraphConditionalHandle>, graph: Graph,
        defaultLaunchValue: u32,
        flags: Flags<cudaGraphConditionalHandleFlags>,
    );
}
