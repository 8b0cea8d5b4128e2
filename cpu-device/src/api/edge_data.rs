//! The graph functions whose edges carry data. Every edge here is an ordinary one, whose data is zero.

use super::{any_node, capture, graph};
use crate::abi::structs::{CUgraphEdgeData, CUgraphNodeParams};
use crate::abi::{In, Out};
use crate::error::{Result, refuse_if, require};
use crate::handle::Handle;
use crate::state;
use crate::state::graph::{Graph, NodeHandle};
use crate::state::stream::Stream;

fn check_ordinary(data: In<CUgraphEdgeData>, count: usize) -> Result {
    let is_special = |edge: &CUgraphEdgeData| [edge.from_port, edge.to_port, edge.r#type] != [0; 3];
    refuse_if(data.to_vec(count).is_ok_and(|edges| edges.iter().any(is_special)), "edges with ports or types")
}

/// Runs a query of the older kind, and gives each edge that it lists its data.
fn with_data(
    nodes: Out<NodeHandle>,
    data: Out<CUgraphEdgeData>,
    count: Out<usize>,
    query: impl FnOnce() -> Result,
) -> Result {
    require(data.is_null() || !nodes.is_null())?;
    query()?;
    let listed = if data.is_null() { 0 } else { count.input().get()? };
    (0..listed).try_for_each(|index| data.set_at(index, CUgraphEdgeData::default()))
}

export!(
    #[c(cuGraphGetEdges_v2, cudaGraphGetEdges_v2)]
    fn edges(
        graph: Handle<Graph>,
        from: Out<NodeHandle>,
        to: Out<NodeHandle>,
        data: Out<CUgraphEdgeData>,
        count: Out<usize>,
    ) -> Result {
        with_data(from, data, count, || graph::edges(graph, from, to, count))
    }

    #[c(cuGraphNodeGetDependencies_v2, cudaGraphNodeGetDependencies_v2)]
    fn dependencies(node: NodeHandle, out: Out<NodeHandle>, data: Out<CUgraphEdgeData>, count: Out<usize>) -> Result {
        with_data(out, data, count, || graph::dependencies(node, out, count))
    }

    #[c(cuGraphNodeGetDependentNodes_v2, cudaGraphNodeGetDependentNodes_v2)]
    fn dependents(node: NodeHandle, out: Out<NodeHandle>, data: Out<CUgraphEdgeData>, count: Out<usize>) -> Result {
        with_data(out, data, count, || graph::dependents(node, out, count))
    }

    #[c(cuGraphAddDependencies_v2, cudaGraphAddDependencies_v2)]
    fn add(
        graph: Handle<Graph>,
        from: In<NodeHandle>,
        to: In<NodeHandle>,
        data: In<CUgraphEdgeData>,
        count: usize,
    ) -> Result {
        check_ordinary(data, count).and_then(|()| graph::add_edges(graph, from, to, count))
    }

    #[c(cuGraphRemoveDependencies_v2, cudaGraphRemoveDependencies_v2)]
    fn remove(
        graph: Handle<Graph>,
        from: In<NodeHandle>,
        to: In<NodeHandle>,
        data: In<CUgraphEdgeData>,
        count: usize,
    ) -> Result {
        check_ordinary(data, count).and_then(|()| graph::remove_edges(graph, from, to, count))
    }

    #[c(cuGraphAddNode_v2, cudaGraphAddNode_v2)]
    fn add_node(
        out: Out<NodeHandle>,
        graph: Handle<Graph>,
        after: In<NodeHandle>,
        data: In<CUgraphEdgeData>,
        count: usize,
        it: Out<CUgraphNodeParams>,
    ) -> Result {
        check_ordinary(data, count).and_then(|()| any_node::add(out, graph, after, count, it))
    }

    #[c(cuStreamBeginCaptureToGraph, cudaStreamBeginCaptureToGraph)]
    fn capture_into(
        stream: Handle<Stream>,
        graph: Handle<Graph>,
        after: In<NodeHandle>,
        data: In<CUgraphEdgeData>,
        count: usize,
        mode: u32,
    ) -> Result {
        check_ordinary(data, count)?;
        state::capture::begin(&*stream.resolve()?, mode, graph, after.to_vec(count)?)
    }

    #[c(cuStreamUpdateCaptureDependencies_v2, cudaStreamUpdateCaptureDependencies_v2)]
    fn update_capture(
        stream: Handle<Stream>,
        nodes: Out<NodeHandle>,
        data: In<CUgraphEdgeData>,
        count: usize,
        flags: u32,
    ) -> Result {
        check_ordinary(data, count).and_then(|()| capture::update_dependencies(stream, nodes, count, flags))
    }

    #[c(cuStreamGetCaptureInfo_v3, cudaStreamGetCaptureInfo_v3)]
    fn capture_info(
        stream: Handle<Stream>,
        status: Out<u32>,
        id: Out<u64>,
        graph: Out<Handle<Graph>>,
        nodes: Out<u64>,
        data: Out<u64>,
        count: Out<usize>,
    ) -> Result {
        require(data.is_null() || !nodes.is_null())?;
        capture::info(stream, status, id, graph, nodes, count)?;
        let stream = stream.resolve()?;
        state::capture::inspect(&stream, |capture| {
            if let Some(capture) = capture {
                let edges = capture.frontier(&stream).len();
                capture.edge_data.resize(capture.edge_data.len().max(edges), CUgraphEdgeData::default());
                data.set_if_wanted(if edges == 0 { 0 } else { capture.edge_data.as_ptr() as u64 });
            }
            Ok(())
        })
    }
);
