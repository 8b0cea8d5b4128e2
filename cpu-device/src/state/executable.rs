//! Executable graphs. A launch puts the nodes into the stream one after another, an order that CUDA allows.

use std::collections::BTreeMap;
use std::sync::Arc;

use jcuda_ptx::Line;
use parking_lot::Mutex;

use super::capture;
use super::condition::{Branch, SharedCondition};
use super::graph::{Content, Graph, NodeHandle};
use super::order::NodeOrder;
use super::queue::Marker;
use super::stream::Stream;
use super::user_object::References;
use super::work::Work;
use crate::abi::Code;
use crate::abi::constants::{instantiate_flag, node_type, update_result};
use crate::error::{Error, Result, require};
use crate::handle::Object;
use crate::options::Options;

pub struct Executable {
    pub flags: u64,
    pub plan: Mutex<Plan>,
    /// Launches of one executable never overlap.
    latest_launch: Mutex<Option<Marker>>,
    _instance: Arc<()>,
}

impl Object for Executable {
    const INVALID: Code = Code::INVALID_VALUE;
}

/// A graph as it was at one moment.
pub struct Plan {
    /// In running order.
    steps: Vec<Step>,
    references: References,
}

pub struct Step {
    pub action: Action,
    pub is_enabled: bool,
    node: NodeHandle,
    /// Positions in the plan.
    dependencies: Vec<usize>,
    line: Line,
}

/// A step as one launch runs it.
struct Node {
    work: Work,
    line: Line,
    /// The positions of the nodes that it depends on.
    after: Vec<usize>,
}

pub enum Action {
    Work(Work),
    Child(Plan),
    Branch(Branch<Plan>),
}

/// What one launch holds until it ends.
#[derive(Default)]
struct Held {
    references: Vec<References>,
    conditions: Vec<SharedCondition>,
}

impl Action {
    fn plans(&mut self) -> &mut [Plan] {
        match self {
            Self::Work(_) => &mut [],
            Self::Child(plan) => std::slice::from_mut(plan),
            Self::Branch(branch) => &mut branch.bodies,
        }
    }
}

/// Why a graph cannot update an executable: a `CUgraphExecUpdateResult`, and the node at fault, if one is.
pub struct Mismatch(pub u32, pub NodeHandle);

impl Executable {
    pub fn new(graph: &Graph, flags: u64) -> Result<Self> {
        Ok(Self {
            flags,
            plan: Mutex::new(Plan::of(graph)?),
            latest_launch: Mutex::default(),
            _instance: graph.instance()?,
        })
    }

    pub fn launch(&self, stream: &Stream) -> Result {
        capture::forbid_in(stream, Code::STREAM_CAPTURE_UNSUPPORTED)?;
        let mut latest_launch = self.latest_launch.lock();
        let mut held = Held::default();
        let nodes = self.plan.lock().flatten(&mut held);
        let Held { references, conditions } = held;
        let leaks = |node: &Node| matches!(&node.work, Work::Allocate(memory) if memory.allocation.is_claimed());
        require(self.flags & instantiate_flag::AUTO_FREE_ON_LAUNCH != 0 || !nodes.iter().any(leaks))?;
        if let Some(earlier) = latest_launch.take() {
            stream.wait_for(earlier)?;
        }
        if !conditions.is_empty() {
            stream.enqueue_even_if_faulted(move |_| conditions.iter().for_each(|it| it.begin_launch()))?;
        }
        let order = Options::get().checks.races.then(|| NodeOrder::new(stream));
        let outcome = nodes.into_iter().try_for_each(|Node { work, line, after }| {
            order.as_ref().map_or(Ok(()), |order| order.begin_node(line, after))?;
            work.enqueue(stream)
        });
        order.map_or(Ok(()), NodeOrder::end_launch)?;
        // User objects outlive the launch, whatever becomes of the executable.
        *latest_launch = Some(stream.enqueue_even_if_faulted(move |_| drop(references))?);
        outcome
    }
}

impl Plan {
    pub fn of(graph: &Graph) -> Result<Self> {
        let body = graph.body.lock();
        let order = body.running_order()?;
        let positions: BTreeMap<_, _> = order.iter().zip(0..).collect();
        let step = |handle: &NodeHandle| {
            let node = &body.nodes[handle];
            let action = match &node.content {
                Content::Work(work) => Action::Work(work.clone()),
                Content::Child(child) => Action::Child(Self::of(child)?),
                Content::Branch(branch, _) => {
                    let bodies = branch.bodies.iter().map(|body| Self::of_body(body));
                    Action::Branch(branch.with_bodies(bodies.collect::<Result<_>>()?))
                }
            };
            let dependencies = node.dependencies.iter().map(|dependency| positions[dependency]).collect();
            Ok(Step { action, is_enabled: true, node: *handle, dependencies, line: Line::unique() })
        };
        Ok(Self { steps: order.iter().map(step).collect::<Result<_>>()?, references: body.references.clone() })
    }

    /// The body of a conditional node holds only what a GPU does without the host.
    fn of_body(graph: &Graph) -> Result<Self> {
        let plan = Self::of(graph)?;
        let is_allowed = |work: &Work| {
            matches!(
                work,
                Work::Empty | Work::Kernel(_) | Work::Routine(_) | Work::Copy(_) | Work::Fill(_) | Work::Branch(_)
            )
        };
        match plan.flatten(&mut Held::default()).iter().map(|node| &node.work).find(|work| !is_allowed(work)) {
            Some(work) => Err(Error::new(Code::NOT_SUPPORTED, format!("a conditional node holds {}", work.label()))),
            None => Ok(plan),
        }
    }

    fn flatten(&self, held: &mut Held) -> Vec<Node> {
        let mut nodes = Vec::new();
        self.append_to(&mut nodes, &[], held);
        nodes
    }

    /// Adds a node for each step. Those that depend on no other come after `entry`.
    fn append_to(&self, nodes: &mut Vec<Node>, entry: &[usize], held: &mut Held) {
        held.references.push(self.references.clone());
        let mut positions = Vec::with_capacity(self.steps.len());
        for step in &self.steps {
            let mut after = match &step.dependencies[..] {
                [] => entry.to_vec(),
                dependencies => dependencies.iter().map(|&dependency| positions[dependency]).collect(),
            };
            let work = match &step.action {
                _ if !step.is_enabled => Work::Empty,
                Action::Work(work) => work.clone(),
                Action::Child(plan) => {
                    let first = nodes.len();
                    plan.append_to(nodes, &after, held);
                    after.extend(first..nodes.len());
                    Work::Empty
                }
                Action::Branch(branch) => {
                    held.conditions.push(branch.condition.clone());
                    let works = |body: &Self| body.flatten(held).into_iter().map(|node| node.work).collect();
                    Work::Branch(branch.with_bodies(branch.bodies.iter().map(works).collect()))
                }
            };
            positions.push(nodes.len());
            nodes.push(Node { work, line: step.line, after });
        }
    }

    /// The step for a node of the instantiated graph, or of one of its children.
    pub fn step(&mut self, node: NodeHandle) -> Result<&mut Step> {
        let found = self.steps.iter_mut().find_map(|step| {
            if step.node == node {
                return Some(step);
            }
            step.action.plans().iter_mut().find_map(|plan| plan.step(node).ok())
        });
        Ok(found.ok_or(Code::INVALID_VALUE)?)
    }

    /// Takes the parameters and user objects of a plan of the same shape, or else changes nothing.
    pub fn update(&mut self, new: Self) -> std::result::Result<(), Mismatch> {
        self.compare(&new)?;
        self.assign(new);
        Ok(())
    }

    fn compare(&self, new: &Self) -> std::result::Result<(), Mismatch> {
        if self.steps.len() != new.steps.len() {
            return Err(Mismatch(update_result::ERROR_TOPOLOGY_CHANGED, NodeHandle::NULL));
        }
        for (old, new) in self.steps.iter().zip(&new.steps) {
            let reason = match (&old.action, &new.action) {
                _ if old.dependencies != new.dependencies => update_result::ERROR_TOPOLOGY_CHANGED,
                _ if old.node_type() != new.node_type() => update_result::ERROR_NODE_TYPE_CHANGED,
                (Action::Child(old), Action::Child(new)) => {
                    old.compare(new)?;
                    continue;
                }
                (Action::Branch(old), Action::Branch(new)) => {
                    if (old.kind, old.bodies.len()) == (new.kind, new.bodies.len()) {
                        old.bodies.iter().zip(&new.bodies).try_for_each(|(old, new)| old.compare(new))?;
                        continue;
                    }
                    update_result::ERROR_PARAMETERS_CHANGED
                }
                (Action::Work(Work::Word(_)), _) => update_result::ERROR_NOT_SUPPORTED,
                (Action::Work(old), Action::Work(new)) if !can_replace(old, new) => {
                    update_result::ERROR_PARAMETERS_CHANGED
                }
                _ => continue,
            };
            return Err(Mismatch(reason, new.node));
        }
        Ok(())
    }

    fn assign(&mut self, new: Self) {
        self.references = new.references;
        for (step, new) in self.steps.iter_mut().zip(new.steps) {
            match (&mut step.action, new.action) {
                (Action::Child(plan), Action::Child(new)) => plan.assign(new),
                (Action::Branch(branch), Action::Branch(new)) => {
                    branch.condition = new.condition;
                    branch.bodies.iter_mut().zip(new.bodies).for_each(|(plan, new)| plan.assign(new));
                }
                (action, new) => *action = new,
            }
        }
    }
}

/// An executable's copies stay one-dimensional or keep their shape, and so do its fills.
fn can_replace(old: &Work, new: &Work) -> bool {
    match (old, new) {
        (Work::Copy(old), Work::Copy(new)) => {
            old.extent == new.extent || (old.extent[1..] == [1, 1] && new.extent[1..] == [1, 1])
        }
        (Work::Fill(old), Work::Fill(new)) => {
            old.0.height == new.0.height && (old.0.height == 1 || old.0.width == new.0.width)
        }
        _ => old.node_type() == new.node_type(),
    }
}

impl Step {
    pub fn node_type(&self) -> u32 {
        match &self.action {
            Action::Work(work) => work.node_type(),
            Action::Child(_) => node_type::GRAPH,
            Action::Branch(_) => node_type::CONDITIONAL,
        }
    }

    pub fn replace(&mut self, new: Work) -> Result {
        require(matches!(&self.action, Action::Work(old) if can_replace(old, &new)))?;
        self.action = Action::Work(new);
        Ok(())
    }
}
