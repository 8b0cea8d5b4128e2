//! One struct for every kind of node, and conditional nodes, which have no functions of their own.

use super::memory::{CUDA_BATCH_MEM_OP_NODE_PARAMS, CUDA_MEM_ALLOC_NODE_PARAMS};
use super::params::{CUDA_HOST_NODE_PARAMS, CUDA_KERNEL_NODE_PARAMS};
use super::prelude::*;
use super::topology::CUgraphEdgeData;
use crate::copy_strided::CUDA_MEMCPY3D;
use crate::external::{CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, CUDA_EXT_SEM_WAIT_NODE_PARAMS};

structs! {
    in Driver;

    /// A branch or a loop in a graph. Kernels steer it with `cudaGraphSetConditional`.
    #[names_constants]
    struct CUDA_CONDITIONAL_NODE_PARAMS {
        /// The condition, from `cuGraphConditionalHandleCreate`.
        handle: CUgraphConditionalHandle,
        /// What the condition decides.
        r#type: Enum<CUgraphConditionalNodeType>,
        /// The number of bodies: 1 for a loop, 1 or 2 for an if, and any for a switch.
        size: u32,
        /// Becomes the bodies: empty graphs to fill, which end with the node.
        #[java_only]
        phGraph_out: ListOf<CUgraph>,
        _bodies: usize,
        /// The context of the condition and of the bodies.
        ctx: CUcontext,
    }

    /// A node of any kind. The fields that `type` names count.
    #[names_constants]
    struct CUgraphNodeParams {
        /// The kind.
        r#type: Enum<CUgraphNodeType>,
        _reserved0: [i32; 3],
        union [r#type] {
            /// A kernel launch.
            CU_GRAPH_NODE_TYPE_KERNEL => kernel: CUDA_KERNEL_NODE_PARAMS,
            CU_GRAPH_NODE_TYPE_MEMCPY => memcpy {
                _reserved: [i32; 2],
                /// The context that the copy runs in.
                copyCtx: CUcontext,
                /// The copy. Neither end may be a Java array.
                copyParams: CUDA_MEMCPY3D,
            },
            CU_GRAPH_NODE_TYPE_MEMSET => memset {
                /// The first row to fill.
                dst: CUdeviceptr,
                /// The bytes from one row to the next.
                pitch: Size,
                /// What each element becomes.
                value: u32,
                /// The bytes in an element: 1, 2 or 4.
                elementSize: u32,
                /// The elements in a row.
                width: Size,
                /// The number of rows.
                height: Size,
                /// The context that the fill runs in.
                ctx: CUcontext,
            },
            /// Java code.
            CU_GRAPH_NODE_TYPE_HOST => host: CUDA_HOST_NODE_PARAMS,
            CU_GRAPH_NODE_TYPE_GRAPH => graph {
                /// The child graph.
                graph: CUgraph,
                /// Whether the node takes a clone of it, or the graph itself.
                ownership: Enum<CUgraphChildGraphNodeOwnership>,
            },
            CU_GRAPH_NODE_TYPE_WAIT_EVENT => eventWait {
                /// The event to wait for.
                event: CUevent,
            },
            CU_GRAPH_NODE_TYPE_EVENT_RECORD => eventRecord {
                /// The event to record.
                event: CUevent,
            },
            /// The semaphores to signal.
            CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL => extSemSignal: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
            /// The semaphores to wait for.
            CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT => extSemWait: CUDA_EXT_SEM_WAIT_NODE_PARAMS,
            /// An allocation.
            CU_GRAPH_NODE_TYPE_MEM_ALLOC => alloc: CUDA_MEM_ALLOC_NODE_PARAMS,
            CU_GRAPH_NODE_TYPE_MEM_FREE => free {
                /// The address to free.
                dptr: CUdeviceptr,
            },
            /// Waits for, and writes of, words in memory.
            CU_GRAPH_NODE_TYPE_BATCH_MEM_OP => memOp: CUDA_BATCH_MEM_OP_NODE_PARAMS,
            /// A branch or a loop.
            CU_GRAPH_NODE_TYPE_CONDITIONAL => conditional: CUDA_CONDITIONAL_NODE_PARAMS,
            _reserved1: [i64; 29],
        },
        _reserved2: i64,
    }
}

any_node!(CUgraphNodeParams, CUDA_CONDITIONAL_NODE_PARAMS, CUgraph);

functions! {
    in Driver, "group__CUDA__GRAPH.html";

    /// Adds a node of any kind. An allocation's address, or a conditional node's bodies, come back in `nodeParams`.
    fn cuGraphAddNode(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies], numDependencies: Size,
        nodeParams: Params<CUgraphNodeParams>[Site::in_graph(hGraph)],
    ) {
        let status = forward!();
        nodeParams.made(status, &phGraphNode)
    }
    /// As `cuGraphAddNode`, with each edge's data.
    fn cuGraphAddNode_v2(
        phGraphNode: NewNode[hGraph], hGraph: Graph, dependencies: After[numDependencies],
        dependencyData: Option<List<CUgraphEdgeData>>[numDependencies], numDependencies: Size,
        nodeParams: Params<CUgraphNodeParams>[Site::in_graph(hGraph)],
    ) {
        let status = forward!();
        nodeParams.made(status, &phGraphNode)
    }
    /// Sets the parameters of a node, whose kind stays the same.
    fn cuGraphNodeSetParams(hNode: Node, nodeParams: Params<CUgraphNodeParams>[Site::on_node(hNode)]);
    /// Changes a node of any kind, for an executable's later launches.
    fn cuGraphExecNodeSetParams(
        hGraphExec: Executable, hNode: Node,
        nodeParams: Params<CUgraphNodeParams>[Site::in_executable(hGraphExec, hNode)],
    );
    /// Creates the condition for one conditional node of a graph. It ends with that graph.
    fn cuGraphConditionalHandleCreate(
        pHandle_out: Out<CUgraphConditionalHandle>, hGraph: Graph, ctx: Handle<CUcontext>,
        defaultLaunchValue: u32,
        /// 0, or `CU_GRAPH_COND_ASSIGN_DEFAULT`.
        flags: u32,
    );
}
