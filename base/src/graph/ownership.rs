//! Who keeps the callback of a host node, and the direct buffers that a node has the addresses of.
//!
//! A graph holds them through a user object, which CUDA passes on to clones, parents and executables. An executable
//! cannot be given one, so what is set on it alone is kept here, and for each launch that will use it.

use std::sync::Arc;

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
use crate::marshal::{Arg, At, Bounded, Call, Datum, Destroyed, Handle, Loan};

/// The user object through which a node's graph keeps its buffers.
#[derive(Default)]
struct Lender(Mutex<Option<usize>>);

/// Gives the call's loans to the graph of `node`, which lets go of them when the node does.
pub fn lend_to_node(call: &Call, node: usize, graph: Option<usize>) -> Result<()> {
    if call.has_loans()
        && let Some(user_object) = call.loans().give_to_graph(call.env, graph)?
    {
        *lifetime::attachment_or(Key::node(node), Lender::default).0.lock() = Some(user_object);
    }
    Ok(())
}

/// What a node holds, before a call replaces or destroys it.
#[derive(Default)]
pub struct Held {
    graph: Option<usize>,
    callback: Option<usize>,
    buffers: Option<Arc<Lender>>,
    child: Option<Ending>,
}

impl Held {
    fn buffers_of(node: usize) -> Self {
        Self { graph: graph_of(node), buffers: lifetime::attachment(Key::node(node)), ..Self::default() }
    }

    fn by(node: usize) -> Self {
        let mut held = Self::buffers_of(node);
        match graph_queries::content_of(node) {
            Content::Host { function, user_data } if function == entry::host_function as *const () as usize => {
                held.callback = table::find(user_data).and_then(|callback| callback.user_object.get().copied());
            }
            Content::Child(child) => held.child = Some(Ending::start(Key::graph(child))),
            _ => {}
        }
        held
    }

    fn release(self) {
        let user_objects = self.callback.into_iter().chain(self.buffers.and_then(|lender| lender.0.lock().take()));
        if let Some(graph) = self.graph {
            user_objects.for_each(|user_object| graph_queries::disown(graph, user_object));
        }
        self.child.into_iter().for_each(Ending::confirm);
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
    pub fn settle(self, call: &Call, hold: Option<Hold>, kernel: Option<usize>) -> Result<()> {
        let graph = match self {
            Self::NewNode { graph } => Some(graph),
            Self::Node { node, held } => {
                let graph = held.graph;
                held.release();
                intact::survey_node(call, node);
                lend_to_node(call, node, graph)?;
                graph
            }
            Self::Executable { executable, node } => {
                if kernel.is_none() && hold.is_none() && matches!(graph_queries::content_of(node), Content::Child(_)) {
                    child_updated(executable, node, CUDA_SUCCESS);
                } else {
                    Needs::replace(executable, node, Key::function, kernel.unwrap_or(0));
                    Overrides::replace(executable, node, Override { hold, loans: call.loans().take() });
                }
                return Ok(());
            }
        };
        hold.into_iter().for_each(|hold| hold.give_to_graph(graph));
        Ok(())
    }
}

/// A node that the call gives a new event or copy. Square brackets may give the executable in which alone it does.
pub struct Changed<N: Datum> {
    node: Handle<N>,
    executable: Option<usize>,
}

impl<N: Datum<C = usize>> Arg for Changed<N> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Handle::<N>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { node: Handle::read(at, java)?, executable: None })
    }

    fn pass(&mut self) -> usize {
        self.node.0
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        let node = self.node.0;
        let site = match self.executable {
            _ if !succeeded => return Ok(()),
            Some(executable) => Site::Executable { executable, node },
            None => Site::Node { node, held: Held::buffers_of(node) },
        };
        site.settle(at.call, None, None)
    }
}

impl<N: Datum, E: Datum<C = usize>> Bounded<Handle<E>> for Changed<N> {
    fn bound(&mut self, _: At, executable: Handle<E>) -> Result<()> {
        self.executable = Some(executable.0);
        Ok(())
    }
}

/// What is set on a node of an executable alone.
struct Override {
    hold: Option<Hold>,
    loans: Vec<Loan>,
}

/// Those of one executable, by node.
#[derive(Default)]
struct Overrides(Mutex<FxHashMap<Key, Override>>);

impl Overrides {
    fn of(executable: usize) -> Option<Arc<Self>> {
        lifetime::attachment(Key::executable(executable))
    }

    fn replace(executable: usize, node: usize, new: Override) {
        if new.hold.is_some() || !new.loans.is_empty() {
            lifetime::attachment_or(Key::executable(executable), Self::default).0.lock().insert(Key::node(node), new);
        } else if let Some(overrides) = Self::of(executable) {
            overrides.0.lock().remove(&Key::node(node));
        }
    }
}

/// Follows a call that gives a node of an executable another event to wait for, and passes its status on.
pub fn event_set(executable: usize, node: usize, event: usize, status: i32) -> i32 {
    if status == CUDA_SUCCESS {
        Needs::replace(executable, node, Key::event, event);
    }
    status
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
        let within = Needs::forget_within(executable, node);
        Overrides::of(executable).inspect(|all| within.iter().for_each(|inner| _ = all.0.lock().remove(inner)));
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
            for Override { hold, loans } in overrides.0.lock().values() {
                self.runs.extend(hold.as_ref().map(Hold::expect_run));
                at.call.loans().add(loans.iter().filter(|loan| loan.is_pageable).cloned());
            }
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
            std::mem::take(&mut self.held).release();
        }
        self.node.write_back(at, succeeded)
    }
}
