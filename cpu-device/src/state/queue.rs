//! Jobs that run one after another, on a thread that exists only while there are some.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use jcuda_ptx::{Clock, Timeline};
use parking_lot::{Condvar, Mutex, MutexGuard};

use super::order;
use crate::abi::Code;
use crate::error::{Error, Result};

const IDLE_TIME: Duration = Duration::from_secs(2);
const STACK_BYTES: usize = 8 << 20;
/// A program that is this many jobs ahead waits, as it would for a GPU, so that memory stays bounded.
const CAPACITY: usize = 16 << 10;

type Job = Box<dyn FnOnce() + Send>;
/// What the queue knows after one job. It is set when that ends.
type Outcome = Arc<OnceLock<Clock>>;

pub struct Queue {
    state: Mutex<State>,
    job_added: Condvar,
    job_finished: Condvar,
}

struct State {
    jobs: VecDeque<(Job, Outcome)>,
    /// That of the job that was added last.
    latest: Outcome,
    timeline: Timeline,
    has_thread: bool,
}

/// A point in a queue: reached when all jobs before it have finished.
#[derive(Clone)]
pub struct Marker(Outcome);

impl Queue {
    /// The name appears in the checks' findings.
    pub fn new(name: &str) -> Arc<Self> {
        let (latest, timeline) = (Arc::new(Clock::EMPTY.into()), Timeline::new(name));
        let state = Mutex::new(State { jobs: VecDeque::new(), latest, timeline, has_thread: false });
        Arc::new(Self { state, job_added: Condvar::new(), job_finished: Condvar::new() })
    }

    /// Returns the point after the job.
    pub fn add(self: &Arc<Self>, job: impl FnOnce() + Send + 'static) -> Result<Marker> {
        let mut state = self.state.lock();
        if !state.has_thread {
            let queue = self.clone();
            let builder = thread::Builder::new().name("jcuda-cpu-queue".into()).stack_size(STACK_BYTES);
            builder.spawn(move || queue.serve()).map_err(|cause| {
                Error::new(Code::OPERATING_SYSTEM, format!("cannot start a thread for a stream: {cause}"))
            })?;
            state.has_thread = true;
        }
        let outcome = Outcome::default();
        state.jobs.push_back((Box::new(job), outcome.clone()));
        state.latest = outcome.clone();
        self.job_added.notify_one();
        Ok(Marker(outcome))
    }

    pub fn wait_for_room(&self) {
        self.job_finished.wait_while(&mut self.state.lock(), |state| state.jobs.len() >= CAPACITY);
    }

    /// The point after the last job.
    pub fn end(&self) -> Marker {
        Marker(self.state.lock().latest.clone())
    }

    /// The same, unless it has been reached.
    pub fn pending(&self) -> Option<Marker> {
        Some(self.end()).filter(|end| end.0.get().is_none())
    }

    fn serve(&self) {
        let mut state = self.state.lock();
        loop {
            self.job_added.wait_while_for(&mut state, |state| state.jobs.is_empty(), IDLE_TIME);
            let Some((job, outcome)) = state.jobs.pop_front() else { break };
            let timeline = state.timeline.clone();
            state.timeline = MutexGuard::unlocked(&mut state, || order::run_on(timeline, job));
            outcome.get_or_init(|| state.timeline.clock.clone());
            self.job_finished.notify_all();
        }
        state.has_thread = false;
    }
}

/// A caller that finds the point reached, or waits for it, is ordered after the jobs before it.
impl Marker {
    pub fn is_reached(&self) -> bool {
        self.0.get().inspect(|clock| order::learn(clock)).is_some()
    }

    pub fn wait(&self) {
        order::learn(self.0.wait());
    }
}
