//! Host memory that stands for the device's, and the account of how much is left.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use memmap2::{MmapOptions, MmapRaw};

use super::attributes::TOTAL_MEMORY;
use crate::abi::Code;
use crate::error::{Result, ensure};

/// Every block starts at a multiple of this.
pub const ALIGNMENT: usize = 4096;
/// Untouched addresses follow each block, about as many as it has, so that a wrong stride does not land in the next.
const SMALLEST_RED_ZONE: usize = 64 << 10;
/// Windows counts even untouched memory against its limit.
const LARGEST_RED_ZONE: usize = 64 << 20;

static FREE: AtomicUsize = AtomicUsize::new(TOTAL_MEMORY);

pub fn free_bytes() -> usize {
    FREE.load(Relaxed)
}

/// A share of the device's capacity.
#[derive(Default)]
pub struct Reservation(usize);

impl Reservation {
    pub fn new(bytes: usize) -> Result<Self> {
        let mut reservation = Self::default();
        reservation.grow_to(bytes)?;
        Ok(reservation)
    }

    pub fn bytes(&self) -> usize {
        self.0
    }

    pub fn grow_to(&mut self, bytes: usize) -> Result {
        let more = bytes.saturating_sub(self.0);
        FREE.fetch_update(Relaxed, Relaxed, |free| free.checked_sub(more)).map_err(|_| Code::OUT_OF_MEMORY)?;
        self.0 += more;
        Ok(())
    }

    pub fn shrink_to(&mut self, bytes: usize) {
        let less = self.0.saturating_sub(bytes);
        FREE.fetch_add(less, Relaxed);
        self.0 -= less;
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}

/// Zeroed memory that the system commits only as it is touched.
pub struct Pages(MmapRaw);

impl Pages {
    pub fn new(bytes: usize) -> Result<Self> {
        ensure(bytes <= TOTAL_MEMORY, Code::OUT_OF_MEMORY)?;
        let mapping = MmapOptions::new()
            .len(bytes + bytes.clamp(SMALLEST_RED_ZONE, LARGEST_RED_ZONE))
            .no_reserve_swap()
            .map_anon();
        Ok(Self(mapping.map_err(|_| Code::OUT_OF_MEMORY)?.into()))
    }

    pub fn address(&self) -> u64 {
        self.0.as_mut_ptr() as u64
    }
}
