//! The program's side of a transfer.

use std::time::Instant;

use super::memcpy::{self, Stores};
use super::{Way, settings, trials, workers};
use crate::jvm::HeapArray;

/// From this size on, a transfer is worth waking the workers.
const WORTH_WORKERS: usize = 192 << 10;
/// A download of this size would not stay in the cache anyway.
const UNCACHEABLE: usize = 8 << 20;
/// The device reads memory faster than a core's cache, so uploads stream. But from this size on, many threads may be
/// limited by the memory's bandwidth, and trials decide.
const MEMORY_BOUND: usize = 256 << 20;
const MANY_THREADS: usize = 8;

/// How hard to work at moving bytes.
#[derive(Clone, Copy)]
pub struct Effort {
    with_workers: bool,
    stores: Stores,
    /// When the work began, if it is a trial of `stores`.
    trial: Option<Instant>,
}

impl Effort {
    pub const LIGHT: Self = Self { with_workers: false, stores: Stores::Cached, trial: None };

    /// For the pieces of a transfer of `total` bytes, which begins now.
    pub fn suited_to(way: Way, total: usize) -> Self {
        let threads = settings::get().threads;
        let with_workers = total >= WORTH_WORKERS && threads > 1;
        if with_workers {
            workers::start();
        }
        let is_trial = way == Way::Up && total >= MEMORY_BOUND && threads >= MANY_THREADS;
        let stores = match way {
            Way::Up if is_trial => trials::UPLOADS.lock().choice(),
            Way::Down if total < UNCACHEABLE => Stores::Cached,
            _ => Stores::Streaming,
        };
        Self { with_workers, stores, trial: is_trial.then(Instant::now) }
    }

    /// All `total` bytes have moved.
    pub fn conclude(self, total: usize) {
        if let Some(start) = self.trial {
            trials::UPLOADS.lock().note(self.stores, total, start.elapsed());
        }
    }
}

#[derive(Clone, Copy)]
pub enum HostMemory<'a> {
    /// An array, from this byte on.
    Array(&'a HeapArray, usize),
    /// Pageable memory at this address.
    Native(usize),
}

impl HostMemory<'_> {
    /// Moves `bytes` between `staging` and this memory, from `offset` on.
    ///
    /// # Safety
    /// Both have that many bytes.
    pub(super) unsafe fn exchange(self, way: Way, offset: usize, staging: *mut u8, bytes: usize, effort: Effort) {
        let Effort { with_workers, stores, .. } = effort;
        // SAFETY: the caller's promise, and an array's address is used only while it is pinned.
        unsafe {
            let copy = |host: *mut u8| {
                let (from, to) = if way == Way::Up { (host, staging) } else { (staging, host) };
                if with_workers {
                    workers::copy(from, to, bytes, stores)
                } else {
                    memcpy::copy(from, to, bytes, stores)
                }
            };
            match self {
                Self::Native(address) => copy((address + offset) as _),
                Self::Array(array, start) if array.lend(|base| copy(base.add(start + offset))) => {}
                Self::Array(array, start) if way == Way::Up => array.read(start + offset, bytes, staging),
                Self::Array(array, start) => array.write(start + offset, bytes, staging),
            }
        }
    }
}
