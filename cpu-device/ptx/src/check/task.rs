//! Pieces of work, and the order between them.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use super::{Clock, Line, Stamp, Subject};
use crate::code::{self, Function};
use crate::run::{coordinates, thread_name};

/// A task that this many others have followed counts as ordered before all new work.
const REMEMBERED_TASKS: usize = 1 << 16;

/// In the order of their numbers, which have no gaps.
static RECENT: Mutex<VecDeque<Arc<Record>>> = Mutex::new(VecDeque::new());

/// The tasks of one stream, and all that its next task will follow.
#[derive(Clone)]
pub struct Timeline {
    pub line: Line,
    /// Such as "stream 7".
    pub name: Arc<str>,
    pub clock: Clock,
}

/// Who makes a task's accesses.
pub enum Actor {
    Kernel(KernelRun),
    /// Such as "a copy".
    Other(String),
}

pub struct KernelRun {
    /// Unloading a module waits for its kernels, so no later access races with them.
    pub functions: Weak<[Function]>,
    pub function: u32,
    pub grid: [u32; 3],
    pub block: [u32; 3],
}

struct Record {
    number: u32,
    /// As it was before the task.
    timeline: Timeline,
    actor: Actor,
}

/// A kernel, copy or other piece of work, while it runs.
pub struct Task {
    record: Arc<Record>,
    /// Numbers of tasks that this one follows, each at its remainder.
    followed: [AtomicU32; 16],
    /// What it has learnt from other streams, by reading their flags.
    learnt: Mutex<Clock>,
}

impl Timeline {
    pub fn new(name: &str) -> Self {
        Self { line: Line::unique(), name: name.into(), clock: Clock::EMPTY }
    }

    /// Runs work that is no kernel. `actor` names it in findings.
    pub fn run<T>(&mut self, actor: String, work: impl FnOnce(&Task) -> T) -> T {
        self.run_as(Actor::Other(actor), work)
    }

    pub(crate) fn run_as<T>(&mut self, actor: Actor, work: impl FnOnce(&Task) -> T) -> T {
        let mut recent = RECENT.lock();
        let number = recent.back().map_or(1, |latest| latest.number + 1);
        let record = Arc::new(Record { number, timeline: self.clone(), actor });
        if recent.len() == REMEMBERED_TASKS {
            recent.pop_front();
        }
        recent.push_back(record.clone());
        drop(recent);
        let task = Task { record, followed: Default::default(), learnt: Mutex::default() };
        let outcome = work(&task);
        self.clock.advance(Subject::Line(self.line), number);
        self.clock.join(&task.learnt.into_inner());
        outcome
    }
}

fn find(task: u32) -> Option<Arc<Record>> {
    let recent = RECENT.lock();
    recent.get(task.checked_sub(recent.front()?.number)? as usize).cloned()
}

fn has_ended_in(task: u32, clock: &Clock) -> bool {
    find(task).is_none_or(|record| clock.time(Subject::Line(record.timeline.line)) >= task)
}

impl Task {
    pub(crate) fn number(&self) -> u32 {
        self.record.number
    }

    /// What it knew when it began.
    pub(crate) fn clock(&self) -> &Clock {
        &self.record.timeline.clock
    }

    /// What another task knew when it began.
    pub(crate) fn clock_of(task: u32) -> Clock {
        find(task).map_or(Clock::EMPTY, |record| record.timeline.clock.clone())
    }

    /// Whether the other task had to end before this one began.
    #[inline]
    pub(crate) fn follows(&self, other: u32) -> bool {
        let slot = &self.followed[other as usize % self.followed.len()];
        if slot.load(Relaxed) != other && other != self.number() && has_ended_in(other, self.clock()) {
            slot.store(other, Relaxed);
        }
        slot.load(Relaxed) == other
    }

    /// Whether a part of this task, which knows `known`, comes after an access.
    #[inline]
    pub(crate) fn is_after(&self, earlier: Stamp, known: &Clock) -> bool {
        if earlier.task == self.number() {
            return earlier.is_published_in(known);
        }
        self.follows(earlier.task) || earlier.is_published_in(known) || has_ended_in(earlier.task, known)
    }

    pub(crate) fn learn(&self, clock: &Clock) {
        self.learnt.lock().join(clock);
    }

    /// The finding for an access of this task, which `access` describes, that races with an earlier one.
    pub(crate) fn describe_race(&self, access: &str, earlier: Stamp) -> String {
        let (manner, here) = (earlier.manner(), &self.record.timeline.name);
        let Some(other) = find(earlier.task) else { return format!("data race: {access}, and a {manner} long ago") };
        let (actor, there) = (other.actor.name(earlier), &other.timeline.name);
        if earlier.task == self.number() {
            format!("data race: no barrier, fence or atomic orders {access} and the {manner} by {actor}")
        } else {
            format!("data race: nothing orders {access}, in {here}, and the {manner} by {actor}, in {there}")
        }
    }

    pub(crate) fn name(&self, access: Stamp) -> String {
        self.record.actor.name(access)
    }
}

impl Actor {
    fn name(&self, access: Stamp) -> String {
        let run = match self {
            Self::Kernel(run) => run,
            Self::Other(name) => return name.clone(),
        };
        let Some(functions) = run.functions.upgrade() else { return "a kernel that has been unloaded".into() };
        let block = coordinates(access.block().into(), run.grid);
        let thread = coordinates(access.thread().into(), run.block);
        thread_name(&functions, run.function, block, thread, code::at_site(&functions, access.site()))
    }
}
