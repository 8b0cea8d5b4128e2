//! The kernels, events, arrays and contexts that graphs and executables need. CUDA crashes if it meets one that has gone.
//!
//! Addresses are reused, so a need is a weak reference to a token that ends with the object. Other libraries' objects
//! never end here, and are never refused.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::ownership::lend_to_node;
use crate::cuda::constants::CUDA_SUCCESS;
use crate::cuda::graph_queries::{self, Content};
use crate::cuda::lifetime::{self, Key};
use crate::declare::Refusal;
use crate::declare::Shape;
use crate::jvm::{Failure, Object, Result};
use crate::marshal::{Arg, At, Bounded, Call, Datum, Handle, New};

/// Counts the tokens that have ended, so that a launch need not look at each.
static ENDS: AtomicU64 = AtomicU64::new(0);

struct Token;

impl Drop for Token {
    fn drop(&mut self) {
        ENDS.fetch_add(1, SeqCst);
    }
}

/// What one node needs.
#[derive(Default)]
struct Need {
    tokens: SmallVec<[Weak<Token>; 3]>,
    /// An executable with this node ends with each of these, and with the context that makes it if `runs_anywhere`.
    contexts: SmallVec<[Key; 1]>,
    runs_anywhere: bool,
    /// Whether an executable keeps the object alive by itself.
    is_retained: bool,
}

impl Need {
    /// A handle of zero is none.
    fn new(key_of: fn(usize) -> Key, handles: &[usize], contexts: impl IntoIterator<Item = Key>) -> Self {
        let contexts: SmallVec<_> = contexts.into_iter().map(lifetime::host_context).collect();
        let keys = handles.iter().filter(|handle| **handle != 0).map(|handle| key_of(*handle));
        let token = |key| Arc::downgrade(&lifetime::attachment_or(key, || Token));
        Self { tokens: keys.chain(contexts.iter().copied()).map(token).collect(), contexts, ..Self::default() }
    }

    fn is_met(&self) -> bool {
        self.tokens.iter().all(|token| token.strong_count() > 0)
    }
}

/// The needs of the nodes within a graph or a node.
fn needs_within(whole: Key) -> Vec<(Key, Arc<Need>)> {
    lifetime::attachments_within(whole)
}

/// The contexts that any of them has, each once. There is seldom more than one.
fn contexts_of<'n>(needs: impl Iterator<Item = &'n Arc<Need>>) -> SmallVec<[Key; 1]> {
    let mut contexts = SmallVec::new();
    for context in needs.flat_map(|need| &need.contexts) {
        if !contexts.contains(context) {
            contexts.push(*context);
        }
    }
    contexts
}

fn unmet(at: At) -> Failure {
    let problem = "needs a kernel, an event or an array that was destroyed, by itself or with its module, library or \
                   context.";
    at.refuse(Refusal::InvalidValue, problem)
}

/// Fails unless all that a graph or a node needs is still there. A copy that the call makes will have its contexts.
pub fn require(at: At, whole: Key) -> Result<()> {
    let needs = needs_within(whole);
    contexts_of(needs.iter().map(|(_, need)| need)).into_iter().for_each(|context| at.call.note_context(context));
    if needs.iter().all(|(_, need)| need.is_met()) { Ok(()) } else { Err(unmet(at)) }
}

/// Records what a new or changed node needs. Where CUDA does not tell its context, that is the one that the call names,
/// or else the one that it had, or else the current one.
pub fn survey_node(call: &Call, node: usize) {
    let key = Key::node(node);
    let need = match graph_queries::content_of(node) {
        Content::Kernel(kernels, context) => {
            Need::new(Key::function, &kernels, (context != 0).then(|| Key::context(context)))
        }
        Content::Event { event, is_recorded } => {
            Need { is_retained: is_recorded, ..Need::new(Key::event, &[event], lifetime::owner(Key::event(event))) }
        }
        Content::InContext { arrays } => {
            let known = [call.contexts(), contexts_of(lifetime::attachment(key).iter())];
            let known = known.into_iter().find(|contexts| !contexts.is_empty());
            Need::new(Key::array, &arrays, known.unwrap_or_else(|| Key::current_context().into_iter().collect()))
        }
        Content::Child(child) => {
            lifetime::begin(Key::graph(child), Some(key));
            surveyed(call, child, CUDA_SUCCESS);
            Need::default()
        }
        Content::Nothing => return,
        Content::Host { .. } | Content::Other => Need { runs_anywhere: true, ..Need::default() },
    };
    lifetime::set_references_with(key, Arc::new(need));
}

/// Follows a call that fills a graph, and passes its status on.
pub fn surveyed(call: &Call, graph: usize, status: i32) -> i32 {
    for node in if status == CUDA_SUCCESS { graph_queries::nodes_of(graph) } else { Vec::new() } {
        lifetime::begin(Key::node(node), Some(Key::graph(graph)));
        // A capture may have added to a graph whose other nodes are known.
        if !lifetime::has_attachment::<Need>(Key::node(node)) {
            survey_node(call, node);
        }
    }
    status
}

/// What an executable needs.
#[derive(Default)]
pub struct Needs {
    by_node: FxHashMap<Key, Arc<Need>>,
    /// The value of `ENDS` at which all were last met.
    met_at: Option<u64>,
}

impl Needs {
    fn of(executable: usize) -> Arc<Mutex<Self>> {
        lifetime::attachment_or(Key::executable(executable), Mutex::default)
    }

    fn from_graph(graph: usize) -> Self {
        Self { by_node: needs_within(Key::graph(graph)).into_iter().collect(), met_at: None }
    }

    /// The executable has taken all its parameters from `graph`.
    pub fn copy(executable: usize, graph: usize) {
        *Self::of(executable).lock() = Self::from_graph(graph);
    }

    /// An executable has been made from `graph`. CUDA cannot even destroy it once one of its contexts has gone.
    fn start(executable: usize, graph: usize) {
        let (key, needs) = (Key::executable(executable), Self::from_graph(graph));
        let maker = needs.by_node.values().any(|need| need.runs_anywhere).then(Key::current_context).flatten();
        for context in contexts_of(needs.by_node.values()).into_iter().chain(maker) {
            lifetime::add_context(key, context);
        }
        lifetime::set_references_with(key, Arc::new(Mutex::new(needs)));
    }

    /// A node of the executable now refers to `handle` alone, if that is not zero.
    pub fn replace(executable: usize, node: usize, key_of: fn(usize) -> Key, handle: usize) {
        let (needs, node, need) = (Self::of(executable), Key::node(node), Need::new(key_of, &[handle], None));
        let mut needs = needs.lock();
        // CUDA alone knows which of the recorded nodes this one stands for. Forgetting all never refuses wrongly.
        if !needs.by_node.contains_key(&node) {
            needs.by_node.clear();
        }
        needs.by_node.insert(node, Arc::new(need));
    }

    /// The executable has new parameters for `node` and all nodes within it, which this returns.
    pub fn forget_within(executable: usize, node: usize) -> Vec<Key> {
        let within: Vec<Key> = needs_within(Key::node(node)).into_iter().map(|(inner, _)| inner).collect();
        let needs = Self::of(executable);
        let mut needs = needs.lock();
        // As in `replace`.
        if !needs.by_node.contains_key(&Key::node(node)) {
            needs.by_node.clear();
        }
        within.iter().for_each(|inner| _ = needs.by_node.insert(*inner, Arc::default()));
        within
    }

    pub fn require(at: At, executable: usize) -> Result<()> {
        let Some(needs) = lifetime::attachment::<Mutex<Self>>(Key::executable(executable)) else {
            return Ok(());
        };
        let (mut needs, now) = (needs.lock(), Some(ENDS.load(SeqCst)));
        if needs.met_at != now && !needs.by_node.values().all(|need| need.is_retained || need.is_met()) {
            drop(needs);
            return Err(unmet(at));
        }
        needs.met_at = now;
        Ok(())
    }
}

/// A graph, node or executable whose needs CUDA is about to look at.
pub struct Intact<H>(pub usize, PhantomData<H>);

impl<H: Datum<C = usize>> Arg for Intact<H> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Handle::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        let handle = Handle::<H>::read(at, java)?;
        if handle.key() == Key::executable(handle.0) {
            Needs::require(at, handle.0)
        } else {
            require(at, handle.key())
        }?;
        Ok(Self(handle.0, PhantomData))
    }

    fn pass(&mut self) -> usize {
        self.0
    }
}

/// As [`New`], for a node or an executable, whose needs are recorded. The square brackets give its graph.
pub struct Made<H: Datum> {
    new: New<H>,
    /// For a node.
    graph: Option<usize>,
    /// For an executable.
    source: Option<usize>,
}

impl<H: Datum<C = usize>> Arg for Made<H> {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = New::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { new: New::read(at, java)?, graph: None, source: None })
    }

    fn pass(&mut self) -> *mut usize {
        self.new.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        let made = self.new.out.value;
        if succeeded && self.source.is_none() {
            lend_to_node(at.call, made, self.graph)?;
        }
        self.new.write_back(at, succeeded)?;
        match self.source {
            _ if !succeeded => {}
            Some(graph) => Needs::start(made, graph),
            None => survey_node(at.call, made),
        }
        Ok(())
    }
}

impl<H: Datum, G: Datum<C = usize>> Bounded<Handle<G>> for Made<H> {
    fn bound(&mut self, at: At, graph: Handle<G>) -> Result<()> {
        self.graph = Some(graph.0);
        self.new.bound(at, graph)
    }
}

impl<H: Datum, G> Bounded<&Intact<G>> for Made<H> {
    fn bound(&mut self, _: At, graph: &Intact<G>) -> Result<()> {
        self.source = Some(graph.0);
        Ok(())
    }
}

impl<H: Datum> Deref for Made<H> {
    type Target = New<H>;

    fn deref(&self) -> &New<H> {
        &self.new
    }
}
