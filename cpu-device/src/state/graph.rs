//! Graphs under construction.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};

use indexmap::IndexMap;
use parking_lot::Mutex;

use super::condition::{Branch, Condition, SharedCondition};
use super::user_object::References;
use super::work::Work;
use crate::abi::Code;
use crate::abi::constants::node_type;
use crate::error::{Result, ensure, refuse_if, require};
use crate::handle::{Handle, Object, Part};

/// Bounds the recursion over child graphs.
const DEEPEST_NESTING: usize = 64;

pub type NodeHandle = Handle<NodeLink>;

#[derive(Default)]
pub struct Graph {
    pub body: Mutex<Body>,
    /// The number of graphs around this one.
    depth: usize,
    /// Shared with each executable that was made from the graph.
    instances: Arc<()>,
}

#[derive(Default)]
pub struct Body {
    /// In the order of their creation.
    pub nodes: IndexMap<NodeHandle, Node>,
    pub references: References,
    pub conditions: Vec<SharedCondition>,
}

pub struct Node {
    pub content: Content,
    pub dependencies: Vec<NodeHandle>,
    /// The node that this one is a clone of.
    pub original: NodeHandle,
    _link: Part<NodeLink>,
}

pub enum Content {
    Work(Work),
    Child(Part<Graph>),
    /// With the list of its bodies' handles, which the program is lent.
    Branch(Branch<Part<Graph>>, #[expect(dead_code, reason = "only the program reads it")] Vec<Handle<Graph>>),
}

/// What a node's handle names.
pub struct NodeLink(Weak<Graph>);

impl Object for Graph {
    const INVALID: Code = Code::INVALID_VALUE;
}

impl Object for NodeLink {
    const INVALID: Code = Code::INVALID_VALUE;
}

impl NodeHandle {
    pub fn graph(self) -> Result<Arc<Graph>> {
        Ok(self.get()?.0.upgrade().ok_or(NodeLink::INVALID)?)
    }

    /// Calls `action` with the node, while its graph is locked.
    pub fn with<T>(self, action: impl FnOnce(&mut Node) -> Result<T>) -> Result<T> {
        action(self.graph()?.body.lock().node(self)?)
    }
}

impl Content {
    pub fn node_type(&self) -> u32 {
        match self {
            Self::Work(work) => work.node_type(),
            Self::Child(_) => node_type::GRAPH,
            Self::Branch(..) => node_type::CONDITIONAL,
        }
    }
}

impl Graph {
    pub fn is_child(&self) -> bool {
        self.depth > 0
    }

    pub fn add(self: &Arc<Self>, dependencies: &[NodeHandle], content: Content) -> Result<NodeHandle> {
        let mut body = self.body.lock();
        body.check_members(dependencies)?;
        require(dependencies.iter().collect::<BTreeSet<_>>().len() == dependencies.len())?;
        Ok(self.insert(&mut body, dependencies.to_vec(), content, Handle::NULL))
    }

    fn insert(
        self: &Arc<Self>,
        body: &mut Body,
        dependencies: Vec<NodeHandle>,
        content: Content,
        original: NodeHandle,
    ) -> NodeHandle {
        let link = Part::new(NodeLink(Arc::downgrade(self)));
        let handle = link.handle;
        body.nodes.insert(handle, Node { content, dependencies, original, _link: link });
        handle
    }

    /// What an executable holds while it exists. A graph that cannot be cloned can have only one.
    pub fn instance(&self) -> Result<Arc<()>> {
        let body = self.body.lock();
        if Arc::strong_count(&self.instances) > 1 {
            body.require_clonable()?;
        }
        Ok(self.instances.clone())
    }

    pub fn duplicate(&self) -> Result<Arc<Self>> {
        self.duplicate_at(0)
    }

    /// A clone of `child`, to be a node of this graph.
    pub fn adopt(&self, child: &Self) -> Result<Content> {
        Ok(Content::Child(Part::new(child.duplicate_at(self.depth + 1)?)))
    }

    /// A conditional node for this graph, and the address of the list of its empty bodies.
    pub fn branch(&self, condition: Handle<Condition>, kind: u32, count: u32) -> Result<(Content, u64)> {
        let depth = check_depth(self.depth + 1)?;
        let branch = Branch::new(condition, kind, count, || Part::new(Self { depth, ..Self::default() }))?;
        let handles: Vec<_> = branch.bodies.iter().map(|body| body.handle).collect();
        let address = handles.as_ptr() as u64;
        Ok((Content::Branch(branch, handles), address))
    }

    fn duplicate_at(&self, depth: usize) -> Result<Arc<Self>> {
        check_depth(depth)?;
        let original = self.body.lock();
        original.require_clonable()?;
        let clone = Arc::new(Self { depth, ..Self::default() });
        let mut body = Body { references: original.references.clone(), ..Body::default() };
        let mut clones = BTreeMap::new();
        for (&handle, node) in &original.nodes {
            let content = match &node.content {
                Content::Work(work) => Content::Work(work.clone()),
                Content::Child(child) => clone.adopt(child)?,
                Content::Branch(..) => unreachable!("the graph is clonable"),
            };
            clones.insert(handle, clone.insert(&mut body, node.dependencies.clone(), content, handle));
        }
        for dependency in body.nodes.values_mut().flat_map(|node| &mut node.dependencies) {
            *dependency = clones[dependency];
        }
        *clone.body.lock() = body;
        Ok(clone)
    }
}

fn check_depth(depth: usize) -> Result<usize> {
    refuse_if(depth > DEEPEST_NESTING, &format!("graphs nested more than {DEEPEST_NESTING} deep")).map(|()| depth)
}

impl Body {
    fn require_clonable(&self) -> Result {
        self.forbid_memory_nodes()?;
        ensure(!self.nodes.values().any(|node| matches!(node.content, Content::Branch(..))), Code::NOT_SUPPORTED)
    }

    pub fn node(&mut self, node: NodeHandle) -> Result<&mut Node> {
        Ok(self.nodes.get_mut(&node).ok_or(NodeLink::INVALID)?)
    }

    pub fn check_members(&self, nodes: &[NodeHandle]) -> Result {
        require(nodes.iter().all(|node| self.nodes.contains_key(node)))
    }

    /// CUDA neither clones nor takes apart a graph that allocates or frees.
    fn forbid_memory_nodes(&self) -> Result {
        let is_memory_node = |node: &Node| matches!(node.content, Content::Work(Work::Allocate(_) | Work::Free(_)));
        ensure(!self.nodes.values().any(is_memory_node), Code::NOT_SUPPORTED)
    }

    /// Each is a dependency and its dependent.
    pub fn edges(&self) -> impl Iterator<Item = (NodeHandle, NodeHandle)> {
        self.nodes.iter().flat_map(|(&to, node)| node.dependencies.iter().map(move |&from| (from, to)))
    }

    /// Adds all of the edges, or none.
    pub fn add_edges(&mut self, edges: &[(NodeHandle, NodeHandle)]) -> Result {
        let mut seen = BTreeSet::new();
        for &(from, to) in edges {
            self.check_members(&[from, to])?;
            require(from != to && !self.nodes[&to].dependencies.contains(&from) && seen.insert((from, to)))?;
        }
        edges.iter().try_for_each(|&(from, to)| self.node(to).map(|node| node.dependencies.push(from)))
    }

    /// Removes all of the edges, or none.
    pub fn remove_edges(&mut self, edges: &[(NodeHandle, NodeHandle)]) -> Result {
        self.forbid_memory_nodes()?;
        edges.iter().try_for_each(|&(from, to)| require(self.node(to)?.dependencies.contains(&from)))?;
        edges.iter().try_for_each(|&(from, to)| self.node(to).map(|node| node.dependencies.retain(|&it| it != from)))
    }

    pub fn remove_node(&mut self, node: NodeHandle) -> Result {
        self.forbid_memory_nodes()?;
        self.nodes.shift_remove(&node).ok_or(NodeLink::INVALID)?;
        self.nodes.values_mut().for_each(|other| other.dependencies.retain(|&dependency| dependency != node));
        Ok(())
    }

    /// The given nodes and all that they depend on.
    pub fn ancestry(&self, nodes: &[NodeHandle]) -> BTreeSet<NodeHandle> {
        let (mut found, mut unvisited) = (BTreeSet::new(), nodes.to_vec());
        while let Some(handle) = unvisited.pop() {
            if found.insert(handle) {
                unvisited.extend(self.nodes.get(&handle).iter().flat_map(|node| &node.dependencies));
            }
        }
        found
    }

    /// Each node after its dependencies, and otherwise the older first. A cycle is an error.
    pub fn running_order(&self) -> Result<Vec<NodeHandle>> {
        let mut dependents = BTreeMap::<_, Vec<usize>>::new();
        for (index, node) in self.nodes.values().enumerate() {
            node.dependencies.iter().for_each(|&from| dependents.entry(from).or_default().push(index));
        }
        let mut unmet: Vec<_> = self.nodes.values().map(|node| node.dependencies.len()).collect();
        let mut ready: BTreeSet<_> = (0..unmet.len()).filter(|&index| unmet[index] == 0).collect();
        let mut order = Vec::new();
        while let Some((&next, _)) = ready.pop_first().and_then(|index| self.nodes.get_index(index)) {
            order.push(next);
            for dependent in dependents.remove(&next).unwrap_or_default() {
                unmet[dependent] -= 1;
                if unmet[dependent] == 0 {
                    ready.insert(dependent);
                }
            }
        }
        require(order.len() == self.nodes.len())?;
        Ok(order)
    }
}
