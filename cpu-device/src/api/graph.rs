//! Graphs and their shape.

use crate::abi::{Code, In, Out, Text};
use crate::error::{Error, Result, ensure, require};
use crate::handle::{Handle, Part};
use crate::state::capture;
use crate::state::graph::{Content, Graph, NodeHandle};

/// With no array, gives the count. Otherwise fills the array, with null after the last node, and gives how many fit.
fn list(out: Out<NodeHandle>, count: Out<usize>, nodes: impl Iterator<Item = NodeHandle>) -> Result {
    let nodes: Vec<_> = nodes.collect();
    if out.is_null() {
        return count.set(nodes.len());
    }
    let capacity = count.input().get()?;
    require(capacity > 0)?;
    (0..capacity).try_for_each(|index| out.set_at(index, nodes.get(index).copied().unwrap_or(Handle::NULL)))?;
    count.set(capacity.min(nodes.len()))
}

fn pairs(from: In<NodeHandle>, to: In<NodeHandle>, count: usize) -> Result<Vec<(NodeHandle, NodeHandle)>> {
    (0..count).map(|index| Ok((from.at(index)?, to.at(index)?))).collect()
}

fn dot_cluster(node: NodeHandle, label: &str, graphs: &[Part<Graph>]) -> String {
    let statements: String = graphs.iter().map(|graph| dot_statements(graph)).collect();
    format!("subgraph \"cluster_{node:?}\" {{\n\"{node:?}\" [label=\"{label}\"];\n{statements}}}\n")
}

fn dot_statements(graph: &Graph) -> String {
    let body = graph.body.lock();
    let nodes = body.nodes.iter().map(|(handle, node)| match &node.content {
        Content::Work(work) => format!("\"{handle:?}\" [label=\"{}\"];\n", work.label()),
        Content::Child(child) => dot_cluster(*handle, "GRAPH", std::slice::from_ref(child)),
        Content::Branch(branch, _) => dot_cluster(*handle, "CONDITIONAL", &branch.bodies),
    });
    nodes.chain(body.edges().map(|(from, to)| format!("\"{from:?}\" -> \"{to:?}\";\n"))).collect()
}

export!(
    #[c(cuGraphCreate, cudaGraphCreate)]
    fn create(out: Out<Handle<Graph>>, flags: u32) -> Result {
        require(flags == 0)?;
        out.set_with(|| Ok(Handle::new(None, Graph::default())))
    }

    #[c(cuGraphDestroy, cudaGraphDestroy)]
    fn destroy(graph: Handle<Graph>) -> Result {
        require(!graph.get()?.is_child())?;
        ensure(!capture::is_building(&graph.get()?), Code::ILLEGAL_STATE)?;
        graph.remove().map(drop)
    }

    #[c(cuGraphClone, cudaGraphClone)]
    fn clone(out: Out<Handle<Graph>>, graph: Handle<Graph>) -> Result {
        out.set_with(|| Ok(Handle::new(None, graph.get()?.duplicate()?)))
    }

    #[c(cuGraphNodeFindInClone, cudaGraphNodeFindInClone)]
    fn find_in_clone(out: Out<NodeHandle>, original: NodeHandle, clone: Handle<Graph>) -> Result {
        original.get()?;
        let found =
            clone.get()?.body.lock().nodes.iter().find(|(_, node)| node.original == original).map(|(&node, _)| node);
        out.set(found.ok_or(Code::INVALID_VALUE)?)
    }

    #[c(cuGraphGetNodes, cudaGraphGetNodes)]
    fn nodes(graph: Handle<Graph>, out: Out<NodeHandle>, count: Out<usize>) -> Result {
        list(out, count, graph.get()?.body.lock().nodes.keys().copied())
    }

    #[c(cuGraphGetRootNodes, cudaGraphGetRootNodes)]
    fn roots(graph: Handle<Graph>, out: Out<NodeHandle>, count: Out<usize>) -> Result {
        let graph = graph.get()?;
        let body = graph.body.lock();
        list(out, count, body.nodes.iter().filter(|(_, node)| node.dependencies.is_empty()).map(|(&root, _)| root))
    }

    #[c(cuGraphGetEdges, cudaGraphGetEdges)]
    fn edges(graph: Handle<Graph>, from: Out<NodeHandle>, to: Out<NodeHandle>, count: Out<usize>) -> Result {
        require(from.is_null() == to.is_null())?;
        let (sources, targets): (Vec<_>, Vec<_>) = graph.get()?.body.lock().edges().unzip();
        let capacity = count.input().get()?;
        list(from, count, sources.into_iter())?;
        count.set(capacity)?;
        list(to, count, targets.into_iter())
    }

    #[c(cuGraphNodeGetDependencies, cudaGraphNodeGetDependencies)]
    fn dependencies(node: NodeHandle, out: Out<NodeHandle>, count: Out<usize>) -> Result {
        node.with(|node| list(out, count, node.dependencies.iter().copied()))
    }

    #[c(cuGraphNodeGetDependentNodes, cudaGraphNodeGetDependentNodes)]
    fn dependents(node: NodeHandle, out: Out<NodeHandle>, count: Out<usize>) -> Result {
        list(out, count, node.graph()?.body.lock().edges().filter(|&(from, _)| from == node).map(|(_, to)| to))
    }

    #[c(cuGraphAddDependencies, cudaGraphAddDependencies)]
    fn add_edges(graph: Handle<Graph>, from: In<NodeHandle>, to: In<NodeHandle>, count: usize) -> Result {
        graph.get()?.body.lock().add_edges(&pairs(from, to, count)?)
    }

    #[c(cuGraphRemoveDependencies, cudaGraphRemoveDependencies)]
    fn remove_edges(graph: Handle<Graph>, from: In<NodeHandle>, to: In<NodeHandle>, count: usize) -> Result {
        graph.get()?.body.lock().remove_edges(&pairs(from, to, count)?)
    }

    #[c(cuGraphNodeGetType, cudaGraphNodeGetType)]
    fn node_type(node: NodeHandle, out: Out<u32>) -> Result {
        node.with(|node| out.set(node.content.node_type()))
    }

    #[c(cuGraphDestroyNode, cudaGraphDestroyNode)]
    fn destroy_node(node: NodeHandle) -> Result {
        let graph = node.graph()?;
        ensure(!capture::is_building(&graph), Code::ILLEGAL_STATE)?;
        graph.body.lock().remove_node(node)
    }

    /// Names each node's kind, and a kernel's name. The flags, which ask for more detail, change nothing.
    #[c(cuGraphDebugDotPrint, cudaGraphDebugDotPrint)]
    fn write_dot(graph: Handle<Graph>, path: Text, _flags: u32) -> Result {
        let text = format!("digraph dot {{\n{}}}\n", dot_statements(&*graph.get()?));
        std::fs::write(path.path()?, text).map_err(|cause| Error::new(Code::OPERATING_SYSTEM, cause.to_string()))
    }
);
