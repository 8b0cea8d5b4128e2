//! Graphs as a whole: their nodes and their edges.

use super::prelude::*;

structs! {
    in Runtime;

    /// What an edge means. All zeros make the later node wait for the whole of the earlier one.
    struct cudaGraphEdgeData {
        /// The point in the earlier node that counts: for a kernel, one of `JCuda.cudaGraphKernelNodePort*`.
        from_port: u8,
        /// Must be 0.
        to_port: u8,
        /// One of `cudaGraphDependencyType`.
        r#type: u8,
        _reserved: [u8; 5],
    }
}

type Nodes = Found<cudaGraphNode_t>;
type Edges = Found<cudaGraphEdgeData>;
type Ends = List<cudaGraphNode_t>;

functions! {
    in Runtime, "group__CUDART__GRAPH.html";

    /// Creates an empty graph.
    fn cudaGraphCreate(pGraph: New<cudaGraph_t>, flags: u32);
    /// Creates a copy of a graph, with nodes of its own.
    fn cudaGraphClone(pGraphClone: New<cudaGraph_t>, originalGraph: IntactGraph) {
        let status = forward!();
        intact::surveyed(call, pGraphClone.handle().0, status)
    }
    /// Destroys a graph and its nodes. Its executables go on working.
    fn cudaGraphDestroy(graph: Destroyed<cudaGraph_t>);
    /// Destroys a node and its edges.
    fn cudaGraphDestroyNode(node: DestroyedNode<cudaGraphNode_t>);
    /// Gets a clone's counterpart of a node.
    fn cudaGraphNodeFindInClone(pNode: New<cudaGraphNode_t>[clonedGraph], originalNode: Node, clonedGraph: Graph);
    /// Gets a node's kind.
    fn cudaGraphNodeGetType(node: Node, pType: Out<Enum<cudaGraphNodeType>>);
    /// Writes a graph to a file in Graphviz's DOT language.
    fn cudaGraphDebugDotPrint(graph: IntactGraph, path: Path, flags: Flags<cudaGraphDebugDotFlags>);

    /// Gets a graph's nodes.
    fn cudaGraphGetNodes(graph: Graph, nodes: Nodes[numNodes.in_graph(graph.0)], numNodes: Tally);
    /// Gets the nodes of a graph that follow no other.
    fn cudaGraphGetRootNodes(graph: Graph, pRootNodes: Nodes[pNumRootNodes.in_graph(graph.0)], pNumRootNodes: Tally);
    /// Gets a graph's edges: `to[i]` follows `from[i]`.
    fn cudaGraphGetEdges(
        graph: Graph, from: Nodes[numEdges.in_graph(graph.0)], to: Nodes[numEdges.in_graph(graph.0)],
        numEdges: Tally,
    );
    /// As `cudaGraphGetEdges`, with each edge's data.
    fn cudaGraphGetEdges_v2(
        graph: Graph, from: Nodes[numEdges.in_graph(graph.0)], to: Nodes[numEdges.in_graph(graph.0)],
        edgeData: Edges[numEdges.edges()], numEdges: Tally,
    );
    /// Gets the nodes that a node follows.
    fn cudaGraphNodeGetDependencies(
        node: Node, pDependencies: Nodes[pNumDependencies.beside(node.0)], pNumDependencies: Tally,
    );
    /// As `cudaGraphNodeGetDependencies`, with each edge's data.
    fn cudaGraphNodeGetDependencies_v2(
        node: Node, pDependencies: Nodes[pNumDependencies.beside(node.0)], edgeData: Edges[pNumDependencies.edges()],
        pNumDependencies: Tally,
    );
    /// Gets the nodes that follow a node.
    fn cudaGraphNodeGetDependentNodes(
        node: Node, pDependentNodes: Nodes[pNumDependentNodes.beside(node.0)], pNumDependentNodes: Tally,
    );
    /// As `cudaGraphNodeGetDependentNodes`, with each edge's data.
    fn cudaGraphNodeGetDependentNodes_v2(
        node: Node, pDependentNodes: Nodes[pNumDependentNodes.beside(node.0)],
        edgeData: Edges[pNumDependentNodes.edges()], pNumDependentNodes: Tally,
    );

    /// Adds edges: `to[i]` follows `from[i]`.
    fn cudaGraphAddDependencies(
        graph: Graph, from: Ends[numDependencies], to: Ends[numDependencies], numDependencies: Size,
    );
    /// As `cudaGraphAddDependencies`, with each edge's data.
    fn cudaGraphAddDependencies_v2(
        graph: Graph, from: Ends[numDependencies], to: Ends[numDependencies],
        edgeData: Option<List<cudaGraphEdgeData>>[numDependencies], numDependencies: Size,
    );
    /// Removes the edges from `from[i]` to `to[i]`.
    fn cudaGraphRemoveDependencies(
        graph: Graph, from: Ends[numDependencies], to: Ends[numDependencies], numDependencies: Size,
    );
    /// As `cudaGraphRemoveDependencies`, for edges with this data.
    fn cudaGraphRemoveDependencies_v2(
        graph: Graph, from: Ends[numDependencies], to: Ends[numDependencies],
        edgeData: Option<List<cudaGraphEdgeData>>[numDependencies], numDependencies: Size,
    );
}
