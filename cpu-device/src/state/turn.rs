//! While memory is checked, the jobs of all streams run in the order of their submission, so that every run has the
//! same finding. A job depends only on earlier ones, unless it waits in a way of its own. Then others go ahead.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use crate::handle::unique_id;

/// A function of the program that takes longer than this may be waiting for another stream.
pub const HOST_FUNCTION_GRACE: Duration = Duration::from_millis(100);

/// Each unfinished job by its number, with the time from which it no longer holds others back.
static UNFINISHED: Mutex<BTreeMap<u64, Option<Instant>>> = Mutex::new(BTreeMap::new());
static CHANGED: Condvar = Condvar::new();

thread_local! {
    static RUNNING: Cell<Option<u64>> = const { Cell::new(None) };
}

/// A job's place in the order, until it is dropped.
pub struct Turn(u64);

impl Turn {
    pub fn take() -> Self {
        let mut unfinished = UNFINISHED.lock();
        let number = unique_id();
        unfinished.insert(number, None);
        Self(number)
    }

    pub fn wait(&self) {
        let mut unfinished = UNFINISHED.lock();
        while let Some((_, &gives_way)) = unfinished.range(..self.0).next() {
            match gives_way {
                None => CHANGED.wait(&mut unfinished),
                Some(time) if time <= Instant::now() => break,
                Some(time) => drop(CHANGED.wait_until(&mut unfinished, time)),
            }
        }
        RUNNING.set(Some(self.0));
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        UNFINISHED.lock().remove(&self.0);
        CHANGED.notify_all();
    }
}

/// Lets other jobs pass the running one, if it has not ended after this time.
pub fn may_wait_after(grace: Duration) {
    if let Some(number) = RUNNING.take() {
        UNFINISHED.lock().entry(number).and_modify(|gives_way| *gives_way = Some(Instant::now() + grace));
        CHANGED.notify_all();
    }
}
