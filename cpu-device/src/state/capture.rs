//! Stream capture: which streams feed which graph, and what is forbidden meanwhile.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::thread::{self, ThreadId};

use parking_lot::Mutex;

use super::graph::{Content, Graph, NodeHandle};
use super::stream::{Role, Stream};
use super::work::Work;
use crate::abi::Code;
use crate::abi::constants::capture_mode::{GLOBAL, RELAXED, THREAD_LOCAL};
use crate::abi::structs::CUgraphEdgeData;
use crate::error::{Error, Result, ensure, require};
use crate::handle::{Handle, unique_id};

static CAPTURES: Mutex<Captures> = Mutex::new(Captures(Vec::new()));

thread_local! {
    /// Which captures restrict this thread.
    pub static THREAD_MODE: Cell<u32> = const { Cell::new(GLOBAL) };
}

struct Captures(Vec<Capture>);

pub struct Capture {
    pub id: u64,
    pub handle: Handle<Graph>,
    pub is_invalidated: bool,
    /// Lent to a program that asks for the data of a frontier's edges.
    pub edge_data: Vec<CUgraphEdgeData>,
    graph: Arc<Graph>,
    mode: u32,
    thread: ThreadId,
    context: u64,
    origin: u64,
    /// By the id of each stream that takes part, the nodes that its next work will depend on.
    frontiers: BTreeMap<u64, Vec<NodeHandle>>,
    has_blocking_stream: bool,
}

/// What an event holds when it was recorded during a capture.
#[derive(Clone)]
pub struct Frontier {
    capture: u64,
    nodes: Vec<NodeHandle>,
}

impl Capture {
    pub fn frontier(&mut self, stream: &Stream) -> &mut Vec<NodeHandle> {
        self.has_blocking_stream |= stream.role == Role::Blocking;
        self.frontiers.entry(stream.id).or_default()
    }

    fn invalidate(&mut self, code: Code) -> Error {
        let was_invalidated = std::mem::replace(&mut self.is_invalidated, true);
        if was_invalidated { Code::STREAM_CAPTURE_INVALIDATED.into() } else { code.into() }
    }

    fn check(&self) -> Result {
        ensure(!self.is_invalidated, Code::STREAM_CAPTURE_INVALIDATED)
    }

    /// Whether using the stream would synchronise implicitly with this capture.
    fn blocks(&self, stream: &Stream) -> bool {
        stream.role == Role::Legacy && self.has_blocking_stream && self.context == stream.context.id
    }

    fn is_joined(&self) -> bool {
        let reached = self.graph.body.lock().ancestry(&self.frontiers[&self.origin]);
        self.frontiers.values().flatten().all(|node| reached.contains(node))
    }

    fn extend_frontier(&mut self, stream: &Stream, nodes: &[NodeHandle]) {
        let frontier = self.frontier(stream);
        for node in nodes {
            if !frontier.contains(node) {
                frontier.push(*node);
            }
        }
    }
}

impl Captures {
    fn of(&mut self, stream: &Stream) -> Option<&mut Capture> {
        self.0.iter_mut().find(|capture| capture.frontiers.contains_key(&stream.id))
    }

    fn with_id(&mut self, id: u64) -> Option<&mut Capture> {
        self.0.iter_mut().find(|capture| capture.id == id)
    }

    /// Invalidates the captures that a call conflicts with, and fails if there are any.
    fn forbid(&mut self, code: Code, conflicts: impl Fn(&Capture) -> bool) -> Result {
        let conflicting = self.0.iter_mut().filter(|capture| conflicts(capture));
        ensure(conflicting.map(|capture| capture.invalidate(code)).count() == 0, code)
    }

    /// The capture that work in this stream goes to.
    fn receiving(&mut self, stream: &Stream) -> Result<Option<&mut Capture>> {
        self.forbid(Code::STREAM_CAPTURE_IMPLICIT, |capture| capture.blocks(stream))?;
        self.of(stream).map(|capture| capture.check().map(|()| capture)).transpose()
    }
}

/// The first captured work depends on the nodes in `after`.
pub fn begin(stream: &Stream, mode: u32, handle: Handle<Graph>, after: Vec<NodeHandle>) -> Result {
    require(mode <= RELAXED)?;
    ensure(stream.role != Role::Legacy, Code::STREAM_CAPTURE_UNSUPPORTED)?;
    let mut captures = CAPTURES.lock();
    ensure(captures.of(stream).is_none(), Code::ILLEGAL_STATE)?;
    let graph = handle.get()?;
    graph.body.lock().check_members(&after)?;
    let mut capture = Capture {
        id: unique_id(),
        handle,
        edge_data: Vec::new(),
        is_invalidated: false,
        graph,
        mode,
        thread: thread::current().id(),
        context: stream.context.id,
        origin: stream.id,
        frontiers: BTreeMap::new(),
        has_blocking_stream: false,
    };
    capture.extend_frontier(stream, &after);
    captures.0.push(capture);
    Ok(())
}

pub fn end(stream: &Stream) -> Result<Handle<Graph>> {
    let mut captures = CAPTURES.lock();
    let capture = captures.of(stream).ok_or(Code::ILLEGAL_STATE)?;
    if capture.origin != stream.id {
        return Err(capture.invalidate(Code::STREAM_CAPTURE_UNMATCHED));
    }
    let is_right_thread = capture.mode == RELAXED || capture.thread == thread::current().id();
    let outcome = ensure(is_right_thread, Code::STREAM_CAPTURE_WRONG_THREAD)
        .and_then(|()| capture.check())
        .and_then(|()| ensure(capture.is_joined(), Code::STREAM_CAPTURE_UNJOINED));
    let graph = capture.handle;
    captures.0.retain(|capture| capture.origin != stream.id);
    if outcome.is_err() {
        discard(graph);
    }
    outcome.map(|()| graph)
}

/// The graph of a failed capture is destroyed, even one that the program supplied. A child belongs to its parent.
fn discard(graph: Handle<Graph>) {
    if graph.get().is_ok_and(|graph| !graph.is_child()) {
        let _removed = graph.remove();
    }
}

fn abandon(chosen: impl Fn(&Capture) -> bool) {
    for capture in CAPTURES.lock().0.extract_if(.., |capture| chosen(capture)) {
        discard(capture.handle);
    }
}

/// Drops the captures of a context that is being destroyed.
pub fn abandon_in(context: u64) {
    abandon(|capture| capture.context == context);
}

/// Drops the capture that began in a stream that is being destroyed.
pub fn abandon_from(stream: &Stream) {
    abandon(|capture| capture.origin == stream.id);
}

pub fn is_building(graph: &Arc<Graph>) -> bool {
    CAPTURES.lock().0.iter().any(|capture| Arc::ptr_eq(&capture.graph, graph))
}

/// Looks at the stream's capture without disturbing it.
pub fn inspect<T>(stream: &Stream, look: impl FnOnce(Option<&mut Capture>) -> Result<T>) -> Result<T> {
    let mut captures = CAPTURES.lock();
    ensure(!captures.0.iter().any(|capture| capture.blocks(stream)), Code::STREAM_CAPTURE_IMPLICIT)?;
    look(captures.of(stream))
}

/// Adds the work as a node if the stream is capturing, and says whether it is.
pub fn add(stream: &Stream, work: &Work) -> Result<bool> {
    let mut captures = CAPTURES.lock();
    let Some(capture) = captures.receiving(stream)? else { return Ok(false) };
    let node = capture.graph.add(&capture.frontiers[&stream.id], Content::Work(work.clone()))?;
    *capture.frontier(stream) = vec![node];
    Ok(true)
}

/// Where the stream's capture has got to, if it has one.
pub fn frontier(stream: &Stream) -> Result<Option<Frontier>> {
    let mut captures = CAPTURES.lock();
    Ok(captures
        .receiving(stream)?
        .map(|capture| Frontier { capture: capture.id, nodes: capture.frontier(stream).clone() }))
}

/// Makes the stream wait for a captured event, which brings it into that capture.
pub fn join(stream: &Stream, frontier: &Frontier) -> Result {
    let mut captures = CAPTURES.lock();
    let own = captures.receiving(stream)?.map(|capture| capture.id);
    require(captures.with_id(frontier.capture).is_some())?;
    if let Some(own) = own.filter(|&own| own != frontier.capture) {
        return captures.forbid(Code::STREAM_CAPTURE_MERGE, |capture| [own, frontier.capture].contains(&capture.id));
    }
    let capture = captures.with_id(frontier.capture).ok_or(Code::INVALID_VALUE)?;
    if stream.role == Role::Legacy {
        return Err(capture.invalidate(Code::STREAM_CAPTURE_IMPLICIT));
    }
    capture.check()?;
    capture.extend_frontier(stream, &frontier.nodes);
    Ok(())
}

pub fn update_frontier(stream: &Stream, nodes: &[NodeHandle], replace: bool) -> Result {
    let mut captures = CAPTURES.lock();
    let capture = captures.receiving(stream)?.ok_or(Code::ILLEGAL_STATE)?;
    capture.graph.body.lock().check_members(nodes)?;
    if replace {
        capture.frontier(stream).clear();
    }
    capture.extend_frontier(stream, nodes);
    Ok(())
}

/// The error for a host that asks after a captured event.
pub fn reject_inspection(frontier: &Frontier) -> Error {
    match CAPTURES.lock().with_id(frontier.capture) {
        Some(capture) => capture.invalidate(Code::CAPTURED_EVENT),
        None => Code::INVALID_VALUE.into(),
    }
}

/// For what cannot be captured: fails with `code` if the stream is capturing.
pub fn forbid_in(stream: &Stream, code: Code) -> Result {
    CAPTURES.lock().receiving(stream)?.map_or(Ok(()), |capture| Err(capture.invalidate(code)))
}

/// For waiting on a whole context, which no capture in it allows.
pub fn forbid_in_context(context: u64) -> Result {
    CAPTURES.lock().forbid(Code::STREAM_CAPTURE_UNSUPPORTED, |capture| capture.context == context)
}

/// For calls that a replay would miss, such as an allocation. The modes decide which captures object.
pub fn forbid_unsafe_call() -> Result {
    let objects = |capture: &Capture| {
        let is_own = capture.mode != RELAXED && capture.thread == thread::current().id();
        match THREAD_MODE.get() {
            GLOBAL => is_own || capture.mode == GLOBAL,
            THREAD_LOCAL => is_own,
            _ => false,
        }
    };
    CAPTURES.lock().forbid(Code::STREAM_CAPTURE_UNSUPPORTED, objects)
}
