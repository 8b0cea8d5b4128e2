//! How hard to work at moving the bytes of one transfer.

use std::time::Instant;

use super::memcpy::Stores;
use super::{Region, Way, settings, trials, workers};

/// From this weight on, a transfer is worth waking the workers.
const WORTH_WORKERS: usize = 192 << 10;
/// The least weight that a worker takes at a time.
const SHARE: usize = 16 << 10;
/// What a row that lies apart from the last adds to the weight, in bytes: it misses the caches.
const ROW_WEIGHT: usize = 128;
/// About what the cache of each thread's core holds. A larger target would not stay there anyway.
const CACHE: usize = 2 << 20;
/// Fewer threads do not use up the memory's bandwidth.
const MANY_THREADS: usize = 8;

#[derive(Clone, Copy)]
pub struct Effort {
    /// The fewest bytes that a worker takes at a time; nothing if the caller works alone.
    pub least_share: Option<usize>,
    pub stores: Stores,
    /// When the work began, if it is a trial of `stores`.
    trial: Option<Instant>,
}

impl Effort {
    pub const LIGHT: Self = Self { least_share: None, stores: Stores::Cached, trial: None };

    /// For filling or emptying the slabs of a transfer that begins now.
    pub fn on_bus(way: Way, region: &Region) -> Self {
        let effort = Self::within_host(region, region);
        if way == Way::Down {
            return effort;
        }
        match trials::for_upload(region.bytes()).filter(|_| settings::get().threads >= MANY_THREADS) {
            Some(trials) => Self { stores: trials.lock().choice(), trial: Some(Instant::now()), ..effort },
            // The device reads memory faster than a core's cache.
            None => Self { stores: Stores::Streaming, ..effort },
        }
    }

    pub fn within_host(from: &Region, to: &Region) -> Self {
        let (bytes, width) = (from.bytes(), from.extent[0]);
        let weight_of_byte = 1 + if from.has_gaps() || to.has_gaps() { ROW_WEIGHT / width } else { 0 };
        let with_workers = bytes.saturating_mul(weight_of_byte) >= WORTH_WORKERS && settings::get().threads > 1;
        if with_workers {
            workers::start();
        }
        let stores = if bytes < CACHE * settings::get().threads { Stores::Cached } else { Stores::Streaming };
        Self { least_share: with_workers.then(|| (SHARE / weight_of_byte).next_power_of_two()), stores, trial: None }
    }

    /// All `bytes` have moved.
    pub fn conclude(self, bytes: usize) {
        if let Some((start, trials)) = self.trial.zip(trials::for_upload(bytes)) {
            trials.lock().note(self.stores, bytes, start.elapsed());
        }
    }
}
