//! Notices when the running blocks wait for blocks that there is no room to start.

use std::collections::HashSet;
use std::hash::Hasher;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rustc_hash::FxHasher;

use super::block::Block;
use crate::Module;

/// How long all workers must stand still, since the host or another stream may yet end the wait.
pub const GRACE: Duration = Duration::from_secs(3);
/// The longest cycle of turns that is recognised.
const LONGEST_CYCLE: usize = 64;

/// One worker's view. It stands still when its blocks come back to a state that they have been in, so a loop that
/// computes anything never does.
pub struct Standstill<'a> {
    /// The number of the launch's workers that do not stand still.
    moving_workers: &'a AtomicU64,
    is_moving: bool,
    seen: HashSet<u64>,
    all_still_since: Option<Instant>,
}

impl<'a> Standstill<'a> {
    pub fn new(moving_workers: &'a AtomicU64) -> Self {
        moving_workers.fetch_add(1, Relaxed);
        Self { moving_workers, is_moving: true, seen: HashSet::new(), all_still_since: None }
    }

    pub fn note_progress(&mut self) {
        self.seen.clear();
        self.set_moving(true);
    }

    /// Takes the blocks after a turn in which none has ended, and says whether to give up.
    pub fn is_hopeless(&mut self, module: &Module, blocks: &[Block]) -> bool {
        let mut hasher = FxHasher::default();
        blocks.iter().for_each(|block| block.hash_state(module, &mut hasher));
        let is_new = self.seen.insert(hasher.finish());
        self.set_moving(is_new);
        if self.seen.len() > LONGEST_CYCLE {
            self.seen.clear();
        }
        let are_all_still = self.moving_workers.load(Relaxed) == 0;
        self.all_still_since = are_all_still.then(|| self.all_still_since.unwrap_or_else(Instant::now));
        self.all_still_since.is_some_and(|since| since.elapsed() > GRACE)
    }

    fn set_moving(&mut self, is_moving: bool) {
        match (std::mem::replace(&mut self.is_moving, is_moving), is_moving) {
            (false, true) => {
                self.moving_workers.fetch_add(1, Relaxed);
                self.all_still_since = None;
            }
            (true, false) => drop(self.moving_workers.fetch_sub(1, Relaxed)),
            _ => {}
        }
    }
}
