//! The callbacks that CUDA knows. It gets an id for each, never an address, so a late call just finds nothing.
//!
//! A record lasts while something holds it or a run of it is due.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use parking_lot::Mutex;

use super::Callback;
use crate::cuda::graph_queries;
use crate::cuda::lifetime::{self, Key};

pub type Id = usize;

/// A tree, since a hash table would keep the size of its busiest moment.
static TABLE: Mutex<BTreeMap<Id, Record>> = Mutex::new(BTreeMap::new());

struct Record {
    callback: Arc<Callback>,
    is_held: bool,
    runs_due: u64,
    /// The [`Sweeper`] of the context in which the runs are due.
    sweeper: Option<Id>,
}

impl Record {
    fn is_spent(&self) -> bool {
        !self.is_held && self.runs_due == 0
    }
}

fn new_id() -> Id {
    static NEXT: AtomicUsize = AtomicUsize::new(1);
    NEXT.fetch_add(1, Relaxed)
}

/// Changes a record, and removes it if that leaves it spent. Its Java references go with the result, outside the lock.
fn update(id: Id, change: impl FnOnce(&mut Record)) -> Option<Arc<Callback>> {
    let mut table = TABLE.lock();
    let record = table.get_mut(&id)?;
    change(record);
    if record.is_spent() { table.remove(&id).map(|record| record.callback) } else { Some(record.callback.clone()) }
}

pub fn find(id: Id) -> Option<Arc<Callback>> {
    update(id, |_| ())
}

/// The callback, for a run that is then no longer due.
pub fn start_run(id: Id) -> Option<Arc<Callback>> {
    update(id, |record| record.runs_due = record.runs_due.saturating_sub(1))
}

/// Keeps a record for any number of runs.
pub struct Hold(Id);

impl Hold {
    pub fn new(callback: Callback) -> Self {
        let id = new_id();
        TABLE.lock().insert(id, Record { callback: Arc::new(callback), is_held: true, runs_due: 0, sweeper: None });
        Self(id)
    }

    pub fn id(&self) -> Id {
        self.0
    }

    /// Hands the hold to CUDA, which gives it back to `from_id`.
    pub fn into_id(self) -> Id {
        std::mem::ManuallyDrop::new(self).0
    }

    pub fn from_id(id: Id) -> Self {
        Self(id)
    }

    /// Keeps the record until `owner` ends, or for good if there is none.
    pub fn last_as_long_as(self, owner: Option<Key>) {
        match owner {
            Some(owner) => lifetime::attach(owner, Arc::new(self)),
            None => std::mem::forget(self),
        }
    }

    /// Makes `graph` hold the callback. If that cannot be done, it lasts as long as the context.
    pub fn give_to_graph(self, graph: Option<usize>) {
        match graph.and_then(|graph| graph_queries::own(graph, self.id(), super::entry::release)) {
            Some(object) => drop(find(self.into_id()).map(|callback| callback.user_object.set(object))),
            None => self.last_as_long_as(Key::current_context()),
        }
    }

    /// Keeps the record for one run that a call is about to queue.
    pub fn expect_run(&self) -> Due {
        update(self.0, |record| record.runs_due += 1);
        Due(self.0)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        update(self.0, |record| record.is_held = false);
    }
}

/// A run that is expected. Unless it is confirmed, dropping this calls it off.
pub struct Due(Id);

impl Due {
    /// The run is queued in `context`.
    pub fn confirm(self, context: Option<Key>) {
        let sweeper = context.map(Sweeper::of);
        update(std::mem::ManuallyDrop::new(self).0, |record| record.sweeper = sweeper);
    }
}

impl Drop for Due {
    fn drop(&mut self) {
        start_run(self.0);
    }
}

/// Calls off the runs that are due when its context ends. After a fault, CUDA skips host functions without a word.
struct Sweeper(Id);

impl Sweeper {
    fn of(context: Key) -> Id {
        lifetime::attachment_or(context, || Self(new_id())).0
    }
}

impl Drop for Sweeper {
    fn drop(&mut self) {
        let mut swept = Vec::new();
        TABLE.lock().retain(|_, record| {
            if record.sweeper == Some(self.0) {
                record.runs_due = 0;
                swept.push(record.callback.clone());
            }
            !record.is_spent()
        });
    }
}
