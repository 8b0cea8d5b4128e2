//! Streams: queues with CUDA's rules of order between them.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parking_lot::Mutex;

use super::capture;
use super::context::Context;
use super::hints::Hints;
use super::order;
use super::queue::{Marker, Queue};
use super::turn::Turn;
use super::work::Work;
use crate::abi::Code;
use crate::error::{Error, Result};
use crate::handle::{Handle, Object, unique_id};
use crate::options::Options;

/// The handles of the default streams. The null handle is the legacy stream too.
const LEGACY: u64 = 1;
pub const PER_THREAD: u64 = 2;

thread_local! {
    /// One for each context in which the thread has used its own default stream.
    static PER_THREAD_STREAMS: RefCell<Vec<Arc<Stream>>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Legacy,
    Blocking,
    NonBlocking,
}

impl Role {
    /// Whether new work waits for earlier work in a stream of the other role.
    fn follows(self, other: Self) -> bool {
        matches!((self, other), (Self::Legacy, Self::Blocking) | (Self::Blocking, Self::Legacy))
    }
}

pub struct Stream {
    pub context: Arc<Context>,
    pub id: u64,
    pub role: Role,
    pub hints: Mutex<Hints>,
    queue: Arc<Queue>,
}

impl Object for Stream {}

impl Handle<Stream> {
    /// Understands the default streams, and fails if the stream's context has faulted.
    pub fn resolve(self) -> Result<Arc<Stream>> {
        let stream = match self.0 {
            0 | LEGACY => Context::current()?.legacy_stream.get()?,
            PER_THREAD => Stream::of_this_thread(&Context::current()?),
            _ => self.get()?,
        };
        stream.context.check()?;
        Ok(stream)
    }
}

impl Stream {
    pub fn new(context: &Arc<Context>, role: Role, priority: i32) -> Arc<Self> {
        let id = unique_id();
        let name = if role == Role::Legacy { "the default stream".into() } else { format!("stream {id}") };
        let of_device = if context.device == 0 { String::new() } else { format!(" of device {}", context.device) };
        let queue = Queue::new(&(name + &of_device));
        context.add_queue(role, &queue);
        let hints = Mutex::new(Hints::with_priority(priority));
        Arc::new(Self { context: context.clone(), id, role, hints, queue })
    }

    fn of_this_thread(context: &Arc<Context>) -> Arc<Self> {
        PER_THREAD_STREAMS.with_borrow_mut(|streams| {
            streams.retain(|stream| !stream.context.has_failed());
            streams.iter().find(|stream| stream.context.id == context.id).cloned().unwrap_or_else(|| {
                let stream = Self::new(context, Role::Blocking, 0);
                streams.push(stream.clone());
                stream
            })
        })
    }

    /// Adds the work to the graph under capture, or else to the stream.
    pub fn submit(&self, work: Work) -> Result {
        match capture::add(self, &work)? {
            true => Ok(()),
            false => work.enqueue(self),
        }
    }

    /// Runs the job in its turn, unless the context has faulted by then. An error from the job is such a fault.
    pub fn enqueue(&self, job: impl FnOnce(&Context) -> Result + Send + 'static) -> Result<Marker> {
        self.enqueue_even_if_faulted(|context| {
            if !context.has_failed() {
                let outcome = catch_unwind(AssertUnwindSafe(|| job(context)));
                let defect = |_| Err(Error::new(Code::UNKNOWN, "the CPU device itself failed; please report this"));
                outcome.unwrap_or_else(defect).unwrap_or_else(|error| context.fail(error));
            }
        })
    }

    pub fn enqueue_even_if_faulted(&self, job: impl FnOnce(&Context) + Send + 'static) -> Result<Marker> {
        self.queue.wait_for_room();
        let (context, role, known_to_host) = (self.context.clone(), self.role, order::known());
        let add = |earlier: Vec<Marker>| {
            let turn = Options::get().checks.watch_memory().then(Turn::take);
            self.queue.add(move || {
                earlier.iter().for_each(Marker::wait);
                turn.iter().for_each(Turn::wait);
                order::learn(&known_to_host);
                context.follow_finished(|other| role.follows(other));
                job(&context);
                context.note_finished(role);
            })
        };
        self.context.with_pending(|other| self.role.follows(other), add)
    }

    /// Makes later work in this stream wait for a point in another.
    pub fn wait_for(&self, marker: Marker) -> Result {
        self.enqueue_even_if_faulted(move |_| marker.wait()).map(drop)
    }

    /// Waits as a program does that waits for this stream.
    pub fn wait(&self) {
        self.ends().iter().for_each(Marker::wait);
        self.context.follow_finished(|other| self.implies(other));
    }

    /// Whether [`Stream::wait`] would return at once. If so, it has the same effect.
    pub fn is_idle(&self) -> bool {
        let is_idle = self.context.with_pending(|other| self.implies(other), |pending| pending.is_empty())
            && self.queue.end().is_reached();
        if is_idle {
            self.context.follow_finished(|other| self.implies(other));
        }
        is_idle
    }

    fn ends(&self) -> Vec<Marker> {
        let mut ends = self.context.with_pending(|other| self.implies(other), |pending| pending);
        ends.push(self.queue.end());
        ends
    }

    /// Whether waiting for this stream is also waiting for those of the other role.
    fn implies(&self, other: Role) -> bool {
        self.role == Role::Legacy && other == Role::Blocking
    }
}
