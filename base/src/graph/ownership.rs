//! Who keeps the callback of a host node.
//!
//! A graph holds it through a user object, which CUDA passes on to clones, parents and executables. An executable
//! cannot be given one, so a callback that is set on it alone is kept here, and for each launch that will run it.

use std::iter::successors;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::intact::{self, Intact, Needs};
use super::nodes::{adopt_node, graph_of};
use crate::callback::entry;
use crate::callback::table::{self, Due, Hold};
use crate::cuda::constants::CUDA_SUCCESS;
use crate::cuda::graph_queries::{self, Content};
use crate::cuda::lifetime::{self, Ending, Key};
use crate::declare::Shape;
use crate::jvm::{Object, Result};
use crate::marshal::{Arg, At, Datum, Destroyed, Handle};

/// What a node holds, before a call replaces or destroys it.
pub enum Held {
    Nothing,
    Callback { graph: usize, user_object: usize },
    Child(Ending),
}

impl Held {
    fn by(node: usize) -> Self {
        match graph_queries::content_of(node) {
            Content::Host { function, user_data } if function == entry::host_function as *const () as usize => {
                let user_object = table::find(user_data).and_then(|callback| callback.user_object.get().copied());
                let both = graph_of(node).zip(user_object);
                both.map_or(Self::Nothing, |(graph, user_object)| Self::Callback { graph, user_object })
            }
            Content::Child(child) => Self::Child(Ending::start(Key::graph(child))),
            _ => Self::Nothing,
        }
    }

    fn release(self) {
        match self {
            Self::Nothing => {}
            Self::Callback { graph, user_object } => graph_queries::disown(graph, user_object),
            Self::Child(ending) => ending.confirm(),
        }
    }
}

/// Where a call puts a node's parameters.
pub enum Site {
    NewNode { graph: usize },
    Node { node: usize, held: Held },
    Executable { executable: usize, node: usize },
}

impl Site {
    pub fn in_graph<G: Datum<C = usize>>(graph: Handle<G>) -> Self {
        Self::NewNode { graph: graph.0 }
    }

    pub fn on_node<N: Datum<C = usize>>(node: Handle<N>) -> Self {
        Self::Node { node: node.0, held: Held::by(node.0) }
    }

    pub fn in_executable<E: Datum<C = usize>, N: Datum<C = usize>>(executable: Handle<E>, node: Handle<N>) -> Self {
        Self::Executable { executable: executable.0, node: node.0 }
    }

    /// CUDA has taken the parameters, with this callback or this kernel, if they have one.
    pub fn settle(self, hold: Option<Hold>, kernel: Option<usize>) {
        let graph = match self {
            Self::NewNode { graph } => Some(graph),
            Self::Node { node, held } => {
                held.release();
                intact::survey_node(node);
                graph_of(node)
            }
            Self::Executable { executable, node } => {
                if kernel.is_some() || matches!(graph_queries::content_of(node), Content::Child(_)) {
                    Needs::replace(executable, node, kernel);
                }
                return Overrides::replace(executable, node, hold);
            }
        };
        if let Some(hold) = hold {
            hold.give_to_graph(graph);
        }
    }
}

/// The callbacks that are set on an executable alone, by node.
#[derive(Default)]
struct Overrides(Mutex<FxHashMap<Key, Hold>>);

impl Overrides {
    fn of(executable: usize) -> Option<std::sync::Arc<Self>> {
        lifetime::attachment(Key::executable(executable))
    }

    /// New parameters replace those of the node and, if it has a child graph, of all nodes within that.
    fn replace(executable: usize, node: usize, hold: Option<Hold>) {
        let node = Key::node(node);
        if let Some(overrides) = Self::of(executable) {
            let is_within = |inner: Key| successors(Some(inner), |key| lifetime::owner(*key)).any(|key| key == node);
            overrides.0.lock().retain(|inner, _| !is_within(*inner));
        }
        if let Some(hold) = hold {
            lifetime::attachment_or(Key::executable(executable), Self::default).0.lock().insert(node, hold);
        }
    }
}

/// Follows a call that gives an executable all parameters of `graph`, or names its `misfits`. It passes the status on.
pub fn updated(executable: usize, graph: usize, misfits: [usize; 2], status: i32) -> i32 {
    misfits.into_iter().for_each(|node| adopt_node(node, graph));
    if status == CUDA_SUCCESS {
        Needs::copy(executable, graph);
        Overrides::of(executable).inspect(|overrides| overrides.0.lock().clear());
    }
    status
}

/// Follows a call that gives a child graph in an executable new parameters, and passes the status on.
pub fn child_updated(executable: usize, node: usize, status: i32) -> i32 {
    if status == CUDA_SUCCESS {
        Site::Executable { executable, node }.settle(None, None);
    }
    status
}

/// An executable that the call launches.
pub struct Launched<H: Datum> {
    handle: Intact<H>,
    /// A launch runs each host node once: none can be disabled, or lie in a conditional node.
    runs: Vec<Due>,
    context: Option<Key>,
}

impl<H: Datum<C = usize>> Arg for Launched<H> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Handle::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { handle: Intact::read(at, java)?, runs: Vec::new(), context: None })
    }

    fn prepare(&mut self, at: At) -> Result<()> {
        if let Some(overrides) = Overrides::of(self.handle.0) {
            self.runs.extend(overrides.0.lock().values().map(Hold::expect_run));
            self.context = at.call.stream.get().and_then(Key::context_of);
        }
        Ok(())
    }

    fn pass(&mut self) -> usize {
        self.handle.0
    }

    fn write_back(&mut self, _: At, succeeded: bool) -> Result<()> {
        self.runs.drain(..).filter(|_| succeeded).for_each(|due| due.confirm(self.context));
        Ok(())
    }
}

/// As [`Destroyed`], for a node. Its graph lets go of what the node holds.
pub struct DestroyedNode<H: Datum> {
    node: Destroyed<H>,
    held: Held,
}

impl<H: Datum<C = usize>> Arg for DestroyedNode<H> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Handle::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        let held = Held::by(Handle::<H>::read(at, java)?.0);
        Ok(Self { node: Destroyed::read(at, java)?, held })
    }

    fn pass(&mut self) -> usize {
        self.node.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if succeeded {
            std::mem::replace(&mut self.held, Held::Nothing).release();
        }
        self.node.write_back(at, succeeded)
    }
}
