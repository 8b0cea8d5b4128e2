//! Finds out which stores suit this host's large uploads.
//!
//! Slabs that stay in the caches spare the memory's bandwidth, but the device reads a cache more slowly than memory.
//! Either can win by a quarter, on hosts that look the same from within.

use std::time::Duration;

use parking_lot::Mutex;

use super::memcpy::Stores;

/// The uploads that each kind gets before the choice is made.
const ROUNDS: usize = 2;

/// The trials for uploads of about this size; nothing for those that are too small to be limited by memory.
pub fn for_upload(bytes: usize) -> Option<&'static Mutex<Trials>> {
    const LEAST_MEBIBYTES: [usize; 2] = [64, 256];
    static TRIALS: [Mutex<Trials>; 2] = [const { Mutex::new(Trials::NONE) }; 2];
    LEAST_MEBIBYTES.iter().rposition(|least| bytes >> 20 >= *least).map(|index| &TRIALS[index])
}

pub struct Trials {
    streaming: Record,
    cached: Record,
}

struct Record {
    uploads: usize,
    /// In bytes per second. The best one counts, since waits for the stream and for other threads spoil some.
    best_rate: f64,
}

impl Trials {
    const NONE: Self =
        Self { streaming: Record { uploads: 0, best_rate: 0.0 }, cached: Record { uploads: 0, best_rate: 0.0 } };

    pub fn choice(&self) -> Stores {
        let Self { streaming, cached } = self;
        let is_cached = if streaming.uploads.min(cached.uploads) < ROUNDS {
            cached.uploads < streaming.uploads
        } else {
            cached.best_rate > streaming.best_rate
        };
        if is_cached { Stores::Cached } else { Stores::Streaming }
    }

    pub fn note(&mut self, stores: Stores, bytes: usize, time: Duration) {
        let record = if stores == Stores::Cached { &mut self.cached } else { &mut self.streaming };
        record.uploads += 1;
        record.best_rate = record.best_rate.max(bytes as f64 / time.as_secs_f64());
    }
}

#[cfg(test)]
mod tests {
    use super::Stores::{Cached, Streaming};
    use super::*;

    #[test]
    fn both_kinds_are_tried_and_the_faster_stays_although_one_of_its_uploads_waited() {
        for (milliseconds, winner) in [([30, 900, 30, 20, 20, 900], Cached), ([900, 30, 20, 30, 900, 20], Streaming)] {
            let mut trials = Trials::NONE;
            let choices = milliseconds.map(|time| {
                let choice = trials.choice();
                trials.note(choice, 1 << 30, Duration::from_millis(time));
                choice
            });
            assert_eq!(choices, [Streaming, Cached, Streaming, Cached, winner, winner]);
            assert_eq!(trials.choice(), winner);
        }
    }
}
