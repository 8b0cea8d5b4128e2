//! Jobs that run one after another, on a thread that exists only while there are some.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::abi::Code;
use crate::error::{Error, Result};

const IDLE_TIME: Duration = Duration::from_secs(2);
const STACK_BYTES: usize = 8 << 20;
/// A program that is this many jobs ahead waits, as it would for a GPU, so that memory stays bounded.
const CAPACITY: usize = 16 << 10;

type Job = Box<dyn FnOnce() + Send>;

#[derive(Default)]
pub struct Queue {
    state: Mutex<State>,
    job_added: Condvar,
    job_finished: Condvar,
}

#[derive(Default)]
struct State {
    jobs: VecDeque<Job>,
    added: u64,
    finished: u64,
    has_thread: bool,
}

/// A point in a queue: reached when all jobs before it have finished.
#[derive(Clone)]
pub struct Marker {
    queue: Arc<Queue>,
    position: u64,
}

impl Queue {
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
        state.jobs.push_back(Box::new(job));
        state.added += 1;
        self.job_added.notify_one();
        Ok(Marker { queue: self.clone(), position: state.added })
    }

    pub fn wait_for_room(&self) {
        self.job_finished.wait_while(&mut self.state.lock(), |state| state.jobs.len() >= CAPACITY);
    }

    /// The point after the last job, unless that has been reached.
    pub fn pending(self: &Arc<Self>) -> Option<Marker> {
        let state = self.state.lock();
        (state.finished < state.added).then(|| Marker { queue: self.clone(), position: state.added })
    }

    fn serve(&self) {
        let mut state = self.state.lock();
        loop {
            self.job_added.wait_while_for(&mut state, |state| state.jobs.is_empty(), IDLE_TIME);
            let Some(job) = state.jobs.pop_front() else { break };
            // A panic has been printed by now, and must not leave others waiting.
            MutexGuard::unlocked(&mut state, || drop(catch_unwind(AssertUnwindSafe(job))));
            state.finished += 1;
            self.job_finished.notify_all();
        }
        state.has_thread = false;
    }
}

impl Marker {
    pub fn is_reached(&self) -> bool {
        self.queue.state.lock().finished >= self.position
    }

    pub fn wait(&self) {
        self.queue.job_finished.wait_while(&mut self.queue.state.lock(), |state| state.finished < self.position);
    }
}
