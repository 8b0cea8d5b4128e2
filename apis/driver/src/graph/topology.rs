//! Graphs as a whole: their nodes and their edges.

use super::prelude::*;

structs! {
    in Driver;

    /// What an edge means. All zeros make the later node wait for the whole of the earlier one.
    struct CUgraphEdgeData {
        /// The point in the earlier node that counts: for a kernel, one of `JCudaDriver.CU_GRAPH_KERNEL_NODE_PORT_*`.
        from_port: u8,
        /// Must be 0.
        to_port: u8,
        /// One of `CUgraphDependencyType`.
        r#type: u8,
        _reserved: [u8; 5],
    }
}

type Nodes = Found<CUgraphNode>;
type Edges = Found<CUgraphEdgeData>;
type Ends = List<CUgraphNode>;

functions! {
    in Driver, "group__CUDA__GRAPH.html";

    /// Creates an empty graph.
    fn cuGraphCreate(phGraph: New<CUgraph>, flags: u32);
    /// Creates a copy of a graph, with nodes of its own.
    fn cuGraphClone(phGraphClone: New<CUgraph>, originalGraph: IntactGraph) {
        let status = forward!();
        intact::surveyed(call, phGraphClone.handle().0, status)
    }
    /// Destroys a graph and its nodes. Its executables go on working.
    fn cuGraphDestroy(hGraph: Destroyed<CUgraph>);
    /// Destroys a node and its edges.
    fn cuGraphDestroyNode(hNode: DestroyedNode<CUgraphNode>);
    /// Gets a clone's counterpart of a node.
    fn cuGraphNodeFindInClone(phNode: New<CUgraphNode>[hClonedGraph], hOriginalNode: Node, hClonedGraph: Graph);
    /// Gets a node's kind.
    fn cuGraphNodeGetType(hNode: Node, r#type: Out<Enum<CUgraphNodeType>>);
    /// Writes a graph to a file in Graphviz's DOT language.
    fn cuGraphDebugDotPrint(hGraph: IntactGraph, path: Path, flags: Flags<CUgraphDebugDot_flags>);

    /// Gets a graph's nodes.
    fn cuGraphGetNodes(hGraph: Graph, nodes: Nodes[numNodes.in_graph(hGraph.0)], numNodes: Tally);
    /// Gets the nodes of a graph that follow no other.
    fn cuGraphGetRootNodes(hGraph: Graph, rootNodes: Nodes[numRootNodes.in_graph(hGraph.0)], numRootNodes: Tally);
    /// Gets a graph's edges: `to[i]` follows `from[i]`.
    fn cuGraphGetEdges(
        hGraph: Graph, from: Nodes[numEdges.in_graph(hGraph.0)], to: Nodes[numEdges.in_graph(hGraph.0)],
        numEdges: Tally,
    );
    /// As `cuGraphGetEdges`, with each edge's data.
    fn cuGraphGetEdges_v2(
        hGraph: Graph, from: Nodes[numEdges.in_graph(hGraph.0)], to: Nodes[numEdges.in_graph(hGraph.0)],
        edgeData: Edges[numEdges.edges()], numEdges: Tally,
    );
    /// Gets the nodes that a node follows.
    fn cuGraphNodeGetDependencies(
        hNode: Node, dependencies: Nodes[numDependencies.beside(hNode.0)], numDependencies: Tally,
    );
    /// As `cuGraphNodeGetDependencies`, with each edge's data.
    fn cuGraphNodeGetDependencies_v2(
        hNode: Node, dependencies: Nodes[numDependencies.beside(hNode.0)], edgeData: Edges[numDependencies.edges()],
        numDependencies: Tally,
    );
    /// Gets the nodes that follow a node.
    fn cuGraphNodeGetDependentNodes(
        hNode: Node, dependentNodes: Nodes[numDependentNodes.beside(hNode.0)], numDependentNodes: Tally,
    );
    /// As `cuGraphNodeGetDependentNodes`, with each edge's data.
    fn cuGraphNodeGetDependentNodes_v2(
        hNode: Node, dependentNodes: Nodes[numDependentNodes.beside(hNode.0)],
        edgeData: Edges[numDependentNodes.edges()], numDependentNodes: Tally,
    );

    /// Adds edges: `to[i]` follows `from[i]`.
    fn cuGraphAddDependencies(
        hGraph: Graph, from: Ends[numDependencies], to: Ends[numDependencies], numDependencies: Size,
    );
    /// As `cuGraphAddDependencies`, with each edge's data.
    fn cuGraphAddDependencies_v2(
        hGraph: Graph, from: Ends[numDependencies], to: Ends[numDependencies],
        edgeData: Option<List<CUgraphEdgeData>>[numDependencies], numDependencies: Size,
    );
    /// Removes the edges from `from[i]` to `to[i]`.
    fn cuGraphRemoveDependencies(
        hGraph: Graph, from: Ends[numDependencies], to: Ends[numDependencies], numDependencies: Size,
    );
    /// As `cuGraphRemoveDependencies`, for edges with this data.
    fn cuGraphRemoveDependencies_v2(
        hGraph: Graph, from: Ends[numDependencies], to: Ends[numDependencies],
        edgeData: Option<List<CUgraphEdgeData>>[numDependencies], numDependencies: Size,
    );
}
