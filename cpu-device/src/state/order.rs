//! What the host and each stream know to have finished, which the check for races decides by.
//!
//! Java's own synchronisation cannot be seen from here, so all threads of the program count as one host.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock};

use jcuda_ptx::{Clock, Line, Timeline};
use parking_lot::Mutex;

use super::stream::Stream;
use super::turn;
use crate::error::Result;

static HOST: LazyLock<Mutex<Timeline>> = LazyLock::new(|| Mutex::new(Timeline::new("a thread of the host")));

thread_local! {
    /// The timeline of the stream whose job this thread is running.
    static RUNNING: RefCell<Option<Timeline>> = const { RefCell::new(None) };
}

/// Runs a stream's job, and returns the timeline as the job leaves it.
pub fn run_on(timeline: Timeline, job: impl FnOnce()) -> Timeline {
    RUNNING.set(Some(timeline));
    // A panic has been printed by now, and must not leave others waiting.
    drop(catch_unwind(AssertUnwindSafe(job)));
    RUNNING.take().expect("only this function takes the timeline")
}

/// The running job's timeline, or outside a job, the host's.
pub fn with_timeline<T>(action: impl FnOnce(&mut Timeline) -> T) -> T {
    RUNNING.with_borrow_mut(|running| match running {
        Some(timeline) => action(timeline),
        None => action(&mut HOST.lock()),
    })
}

/// What the caller comes after.
pub fn known() -> Clock {
    with_timeline(|timeline| timeline.clock.clone())
}

/// Orders all that the caller does from now on after a clock.
pub fn learn(clock: &Clock) {
    with_timeline(|timeline| timeline.clock.join(clock));
}

/// The running job lets the host see how far its stream has come.
pub fn tell_host() {
    let clock = known();
    HOST.lock().clock.join(&clock);
}

/// The running job may have waited for the host.
pub fn hear_host() {
    let clock = HOST.lock().clock.clone();
    learn(&clock);
}

/// Runs a function of the program as a stream's job. It may signal the program's threads, or wait for them.
pub fn call_host(function: impl FnOnce()) {
    tell_host();
    turn::may_wait_after(turn::HOST_FUNCTION_GRACE);
    function();
    hear_host();
}

/// Gives each node of a graph launch only the order that its edges establish, though they all run in one stream.
pub struct NodeOrder<'a> {
    stream: &'a Stream,
    progress: Arc<Mutex<Progress>>,
}

#[derive(Default)]
struct Progress {
    /// The stream's own timeline, while nodes run.
    outer: Option<Timeline>,
    /// The clock after each node.
    ends: Vec<Clock>,
}

impl<'a> NodeOrder<'a> {
    pub fn new(stream: &'a Stream) -> Self {
        Self { stream, progress: Arc::default() }
    }

    /// The jobs that follow are the next node's. `after` has the positions of the nodes that it depends on.
    pub fn begin_node(&self, line: Line, after: Vec<usize>) -> Result {
        self.switch(move |outer, ends| {
            let name = format!("node {} of a graph in {}", ends.len(), outer.name).into();
            let mut clock = outer.clock.clone();
            after.iter().for_each(|&node| clock.join(&ends[node]));
            Timeline { line, name, clock }
        })
    }

    pub fn end_launch(self) -> Result {
        self.switch(|outer, ends| {
            let mut timeline = outer.clone();
            ends.iter().for_each(|end| timeline.clock.join(end));
            timeline
        })
    }

    fn switch(&self, next: impl FnOnce(&Timeline, &[Clock]) -> Timeline + Send + 'static) -> Result {
        let progress = self.progress.clone();
        let switch = move |timeline: &mut Timeline| {
            let Progress { outer, ends } = &mut *progress.lock();
            ends.extend(outer.is_some().then(|| timeline.clock.clone()));
            *timeline = next(outer.get_or_insert_with(|| timeline.clone()), ends);
        };
        self.stream.enqueue_even_if_faulted(move |_| with_timeline(switch)).map(drop)
    }
}
