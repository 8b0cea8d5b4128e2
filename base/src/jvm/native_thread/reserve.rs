//! A thread that joins the JVM early, and runs the callbacks of those of CUDA's threads that cannot join it.

use std::ptr::null_mut;
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use parking_lot::Mutex;

use super::{attach, detach};
use crate::jvm::Env;

type Job<'a> = Box<dyn FnOnce(Env) + Send + 'a>;

struct Reserve {
    /// The thread drops a job's sender when the job is done.
    jobs: Sender<(Job<'static>, Sender<()>)>,
    thread: JoinHandle<()>,
}

static RESERVE: Mutex<Option<Reserve>> = Mutex::new(None);

/// Starts the thread unless it runs, and waits until it has joined the JVM. A failure is tried again next time.
pub fn start() {
    let mut reserve = RESERVE.lock();
    if reserve.is_some() {
        return;
    }
    let ((jobs, queue), (report, outcome)) = (channel::<(Job, _)>(), channel());
    let thread = std::thread::Builder::new().spawn(move || {
        let env = attach(c"CUDA reserve");
        _ = report.send(env.is_some());
        if let Some(env) = env {
            queue.into_iter().for_each(|(job, _done)| job(env));
            detach(null_mut());
        }
    });
    match thread {
        Ok(thread) if outcome.recv() == Ok(true) => *reserve = Some(Reserve { jobs, thread }),
        failed => _ = failed.map(JoinHandle::join),
    }
}

/// Has the thread run `job`, and waits for that.
#[cold]
pub fn run(job: impl FnOnce(Env) + Send) {
    let (done, end) = channel();
    // SAFETY: the job is run or dropped before `done` is, which this function waits for.
    let job = unsafe { std::mem::transmute::<Job<'_>, Job<'static>>(Box::new(job)) };
    let jobs = RESERVE.lock().as_ref().map(|reserve| reserve.jobs.clone());
    if jobs.is_some_and(|jobs| jobs.send((job, done)).is_ok()) {
        _ = end.recv();
    } else {
        log::error!("A callback is skipped, since the JVM cannot attach CUDA's thread.");
    }
}

/// Ends the thread, before the library is unloaded.
pub fn dismiss_reserve() {
    let Some(Reserve { jobs, thread }) = RESERVE.lock().take() else { return };
    drop(jobs);
    _ = thread.join();
}
