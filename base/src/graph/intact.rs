//! The kernels that graphs and executables need. CUDA crashes if it meets one whose module or context has gone.
//!
//! Addresses are reused, so a need is a weak reference to a token that ends with the kernel. Other libraries' kernels
//! never end here, and are never refused.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::cuda::constants::CUDA_SUCCESS;
use crate::cuda::graph_queries::{self, Content};
use crate::cuda::lifetime::{self, Key};
use crate::declare::Refusal;
use crate::declare::Shape;
use crate::jvm::{Failure, Object, Result};
use crate::marshal::{Arg, At, Bounded, Datum, Handle, New};

/// Counts the tokens that have ended, so that a launch need not look at each.
static UNLOADS: AtomicU64 = AtomicU64::new(0);

struct Token;

impl Drop for Token {
    fn drop(&mut self) {
        UNLOADS.fetch_add(1, SeqCst);
    }
}

/// What one node needs: a function, a library's kernel, or both.
#[derive(Clone, Default)]
struct Need(Vec<Weak<Token>>);

impl Need {
    fn of(kernels: &[usize]) -> Self {
        let token = |kernel: &usize| Arc::downgrade(&lifetime::attachment_or(Key::function(*kernel), || Token));
        Self(kernels.iter().filter(|kernel| **kernel != 0).map(token).collect())
    }

    fn is_met(&self) -> bool {
        self.0.iter().all(|token| token.strong_count() > 0)
    }
}

/// The needs of the nodes within a graph or a node.
fn needs_within(whole: Key) -> FxHashMap<Key, Need> {
    lifetime::attachments_within::<Mutex<Need>>(whole)
        .into_iter()
        .map(|(node, need)| (node, need.lock().clone()))
        .collect()
}

fn unloaded(at: At) -> Failure {
    at.refuse(Refusal::InvalidValue, "needs a kernel that was destroyed with its module, library or context.")
}

/// Fails unless all kernels within a graph or a node are still loaded.
pub fn require(at: At, whole: Key) -> Result<()> {
    if needs_within(whole).values().all(Need::is_met) { Ok(()) } else { Err(unloaded(at)) }
}

/// Records what a new or changed node needs.
pub fn survey_node(node: usize) {
    let key = Key::node(node);
    match graph_queries::content_of(node) {
        Content::Kernel(kernels) => *lifetime::attachment_or(key, Mutex::<Need>::default).lock() = Need::of(&kernels),
        Content::Child(child) => {
            lifetime::begin(Key::graph(child), Some(key));
            surveyed(child, CUDA_SUCCESS);
        }
        _ => {}
    }
}

/// Follows a call that fills a graph, and passes its status on.
pub fn surveyed(graph: usize, status: i32) -> i32 {
    for node in if status == CUDA_SUCCESS { graph_queries::nodes_of(graph) } else { Vec::new() } {
        lifetime::begin(Key::node(node), Some(Key::graph(graph)));
        survey_node(node);
    }
    status
}

/// What an executable needs.
#[derive(Default)]
pub struct Needs {
    by_node: FxHashMap<Key, Need>,
    /// The value of `UNLOADS` at which all were last met.
    met_at: Option<u64>,
}

impl Needs {
    fn of(executable: usize) -> Arc<Mutex<Self>> {
        lifetime::attachment_or(Key::executable(executable), Mutex::default)
    }

    /// The executable has taken all its parameters from `graph`.
    pub fn copy(executable: usize, graph: usize) {
        *Self::of(executable).lock() = Self { by_node: needs_within(Key::graph(graph)), met_at: None };
    }

    /// A node of the executable now runs `kernel` or, without one, another child graph.
    pub fn replace(executable: usize, node: usize, kernel: Option<usize>) {
        let (needs, node) = (Self::of(executable), Key::node(node));
        let mut needs = needs.lock();
        // CUDA alone knows which of the recorded nodes this one stands for. Forgetting all never refuses wrongly.
        if !needs.by_node.contains_key(&node) {
            needs.by_node.clear();
        }
        needs.by_node.insert(node, Need::of(kernel.as_slice()));
    }

    pub fn require(at: At, executable: usize) -> Result<()> {
        let Some(needs) = lifetime::attachment::<Mutex<Self>>(Key::executable(executable)) else {
            return Ok(());
        };
        let (mut needs, now) = (needs.lock(), Some(UNLOADS.load(SeqCst)));
        if needs.met_at != now && !needs.by_node.values().all(Need::is_met) {
            drop(needs);
            return Err(unloaded(at));
        }
        needs.met_at = now;
        Ok(())
    }
}

/// A graph, node or executable whose kernels CUDA is about to look at.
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
    /// For an executable.
    source: Option<usize>,
}

impl<H: Datum<C = usize>> Arg for Made<H> {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = New::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { new: New::read(at, java)?, source: None })
    }

    fn pass(&mut self) -> *mut usize {
        self.new.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.new.write_back(at, succeeded)?;
        match self.source {
            _ if !succeeded => {}
            Some(graph) => Needs::copy(self.new.out.value, graph),
            None => survey_node(self.new.out.value),
        }
        Ok(())
    }
}

impl<H: Datum, G: Datum<C = usize>> Bounded<Handle<G>> for Made<H> {
    fn bound(&mut self, at: At, graph: Handle<G>) -> Result<()> {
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
