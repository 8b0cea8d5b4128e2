//! Host memory that stands for the device's, and the account of how much is left.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use memmap2::{MmapOptions, MmapRaw};
use parking_lot::Mutex;

use super::attributes::TOTAL_MEMORY;
use crate::abi::Code;
use crate::error::{Result, ensure};
use crate::options::{MOST_DEVICES, Options};

/// Every block starts at a multiple of this.
pub const ALIGNMENT: usize = 4096;
/// Untouched addresses follow each block, about as many as it has, so that a wrong stride does not land in the next.
const SMALLEST_RED_ZONE: usize = 64 << 10;
/// Windows counts even untouched memory against its limit.
const LARGEST_RED_ZONE: usize = 64 << 20;
/// Past this, the blocks that were freed first go back to the system.
const MOST_REUSABLE_BYTES: usize = 256 << 20;

/// Freed blocks, the latest last.
static REUSABLE: Mutex<VecDeque<(Allocator, MmapRaw)>> = Mutex::new(VecDeque::new());
static FREE: [AtomicUsize; MOST_DEVICES] = [const { AtomicUsize::new(TOTAL_MEMORY) }; MOST_DEVICES];

pub fn free_bytes(device: i32) -> usize {
    FREE[device as usize].load(Relaxed)
}

/// A share of a device's capacity.
pub struct Reservation {
    bytes: usize,
    free: &'static AtomicUsize,
}

impl Reservation {
    pub fn empty(device: i32) -> Self {
        Self { bytes: 0, free: &FREE[device as usize] }
    }

    pub fn new(device: i32, bytes: usize) -> Result<Self> {
        let mut reservation = Self::empty(device);
        reservation.grow_to(bytes)?;
        Ok(reservation)
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn grow_to(&mut self, bytes: usize) -> Result {
        let more = bytes.saturating_sub(self.bytes);
        self.free.fetch_update(Relaxed, Relaxed, |free| free.checked_sub(more)).map_err(|_| Code::OUT_OF_MEMORY)?;
        self.bytes += more;
        Ok(())
    }

    pub fn shrink_to(&mut self, bytes: usize) {
        let less = self.bytes.saturating_sub(bytes);
        self.free.fetch_add(less, Relaxed);
        self.bytes -= less;
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}

/// Who allocates a block. With reuse, each of the program's allocators hands out only what it has taken back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Allocator {
    Device,
    Pool,
    Managed,
    Pinned,
    /// The device's own blocks, which are always new.
    Internal,
}

/// Memory that the system commits only as it is touched. It is zero, unless it is reused.
pub struct Pages {
    /// `None` only while the pages are dropped.
    mapping: Option<MmapRaw>,
    allocator: Allocator,
}

impl Pages {
    pub fn new(bytes: usize, allocator: Allocator) -> Result<Self> {
        ensure(bytes <= TOTAL_MEMORY, Code::OUT_OF_MEMORY)?;
        let length = (bytes + bytes.clamp(SMALLEST_RED_ZONE, LARGEST_RED_ZONE)).next_multiple_of(SMALLEST_RED_ZONE);
        let mapping = match take_reusable(length, allocator) {
            Some(mapping) => mapping,
            None => MmapOptions::new().len(length).no_reserve_swap().map_anon().or(Err(Code::OUT_OF_MEMORY))?.into(),
        };
        Ok(Self { mapping: Some(mapping), allocator })
    }

    pub fn address(&self) -> u64 {
        self.mapping.as_ref().map_or(0, |mapping| mapping.as_mut_ptr() as u64)
    }

    /// Gives the memory back to the system, where that can be done without giving up the addresses.
    pub fn discard(&self) {
        #[cfg(unix)]
        if let Some(mapping) = &self.mapping {
            // SAFETY: the pages are only ever reached through raw pointers, and stay mapped.
            let _kept = unsafe { mapping.unchecked_advise(memmap2::UncheckedAdvice::DontNeed) };
        }
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        if self.allocator != Allocator::Internal && Options::get().reuses {
            let mut reusable = REUSABLE.lock();
            reusable.extend(self.mapping.take().map(|mapping| (self.allocator, mapping)));
            let mut bytes: usize = reusable.iter().map(|(_, mapping)| mapping.len()).sum();
            while bytes > MOST_REUSABLE_BYTES && reusable.len() > 1 {
                bytes -= reusable.pop_front().map_or(0, |(_, oldest)| oldest.len());
            }
        }
    }
}

fn take_reusable(length: usize, allocator: Allocator) -> Option<MmapRaw> {
    let mut reusable = REUSABLE.lock();
    let latest = reusable.iter().rposition(|(owner, mapping)| *owner == allocator && mapping.len() >= length)?;
    reusable.remove(latest).map(|(_, mapping)| mapping)
}
