//! The program's side of a transfer.

use super::memcpy::{self, Stores};
use super::{Way, crew, settings};
use crate::jvm::HeapArray;

/// From this size on, a transfer is worth waking the crew.
const CREW_WORTHY: usize = 192 << 10;
/// A download of this size would not stay in the cache anyway.
const UNCACHEABLE: usize = 8 << 20;
/// The device reads memory faster than a core's cache, so uploads stream. But from this size on, a large crew is
/// limited by the memory's bandwidth, which slabs in the cache spare.
const MEMORY_BOUND: usize = 256 << 20;
const LARGE_CREW: usize = 8;

/// Small shares even out the threads that start late or run slowly.
const SMALL_SHARE: usize = 16 << 10;
/// Each share costs a contended counter, and a fence if it streams, so a long transfer has larger ones.
const LARGE_SHARE: usize = 48 << 10;
const LONG_FOR_A_SMALL_CREW: usize = 2 << 20;
const LONG_FOR_A_LARGE_CREW: usize = 256 << 20;

/// How hard to work at moving bytes.
#[derive(Clone, Copy)]
pub struct Effort {
    /// What a thread of the crew takes at a time; nothing to work alone.
    share: Option<usize>,
    stores: Stores,
}

impl Effort {
    pub const LIGHT: Self = Self { share: None, stores: Stores::Cached };

    /// For the pieces of a transfer of `total` bytes.
    pub fn suited_to(way: Way, total: usize) -> Self {
        let threads = settings::get().threads;
        let streams = match way {
            Way::Up => total < MEMORY_BOUND || threads < LARGE_CREW,
            Way::Down => total >= UNCACHEABLE,
        };
        let long = if threads < LARGE_CREW { LONG_FOR_A_SMALL_CREW } else { LONG_FOR_A_LARGE_CREW };
        let share = (total >= CREW_WORTHY && threads > 1).then(|| {
            crew::hire();
            if total >= long { LARGE_SHARE } else { SMALL_SHARE }
        });
        Self { share, stores: if streams { Stores::Streaming } else { Stores::Cached } }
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
        let Effort { share, stores } = effort;
        // SAFETY: the caller's promise, and an array's address is used only while it is pinned.
        unsafe {
            let copy = |host: *mut u8| {
                let (from, to) = if way == Way::Up { (host, staging) } else { (staging, host) };
                match share {
                    Some(share) => crew::copy(from, to, bytes, share, stores),
                    None => memcpy::copy(from, to, bytes, stores),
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
