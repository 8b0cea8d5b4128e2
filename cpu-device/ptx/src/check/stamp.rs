//! The record of one access, and which pairs of them need an order.

use std::fmt;

use super::{Clock, Subject};
use crate::lanes::WARP_SIZE;
use crate::limits::BLOCK_THREADS;

const WARPS_IN_BLOCK: u32 = BLOCK_THREADS as u32 / WARP_SIZE as u32;

/// How memory is accessed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Read,
    Write,
    /// Also relaxed, acquiring and uncached reads.
    VolatileRead,
    VolatileWrite,
    Atomic,
    CompareAndSwap,
    /// By anything but a kernel, such as a copy.
    BulkRead,
    BulkWrite,
}

impl Manner {
    const ALL: [Self; 8] = {
        use Manner::*;
        [Read, Write, VolatileRead, VolatileWrite, Atomic, CompareAndSwap, BulkRead, BulkWrite]
    };

    pub fn writes(self) -> bool {
        !matches!(self, Self::Read | Self::VolatileRead | Self::BulkRead)
    }

    /// Whether it is meant to meet other threads' accesses.
    pub fn synchronizes(self) -> bool {
        matches!(self, Self::VolatileRead | Self::VolatileWrite | Self::Atomic | Self::CompareAndSwap)
    }
}

impl fmt::Display for Manner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Read | Self::BulkRead => "read",
            Self::Write | Self::BulkWrite => "write",
            Self::VolatileRead => "volatile read",
            Self::VolatileWrite => "volatile write",
            Self::Atomic | Self::CompareAndSwap => "atomic update",
        })
    }
}

/// There is one for each word that a kernel touches, so it is packed into 16 bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub task: u32,
    /// Counted through the grid, as if each block were of the largest size.
    pub warp: u32,
    /// The count of the block's barriers and fences.
    pub time: u32,
    /// From the lowest bit: the manner (3 bits), whether its scope is the block (1), the lane (5) and the site (23).
    details: u32,
}

impl Stamp {
    pub const NONE: Self = Self { task: 0, warp: 0, time: 0, details: 0 };

    /// The start of a task, or in a kernel, of a warp.
    pub fn new(task: u32, block: u64, warp: usize) -> Self {
        Self { task, warp: (block as u32).wrapping_mul(WARPS_IN_BLOCK) + warp as u32, ..Self::NONE }
    }

    pub fn access(self, manner: Manner, is_block_scoped: bool, site: u32) -> Self {
        Self { details: manner as u32 | u32::from(is_block_scoped) << 3 | site << 9, ..self }
    }

    pub fn by_lane(self, lane: usize) -> Self {
        Self { details: self.details | (lane as u32) << 4, ..self }
    }

    pub fn manner(self) -> Manner {
        Manner::ALL[self.details as usize & 7]
    }

    fn is_block_scoped(self) -> bool {
        self.details >> 3 & 1 != 0
    }

    pub fn site(self) -> u32 {
        self.details >> 9
    }

    pub fn block(self) -> u32 {
        self.warp / WARPS_IN_BLOCK
    }

    /// Its index in the block.
    pub fn thread(self) -> u32 {
        self.warp % WARPS_IN_BLOCK * WARP_SIZE as u32 + (self.details >> 4 & 31)
    }

    pub fn shares_block_with(self, other: Self) -> bool {
        self.task == other.task && self.block() == other.block()
    }

    pub fn block_subject(self) -> Subject {
        Subject::Block { task: self.task, block: self.block() }
    }

    pub fn warp_subject(self) -> Subject {
        Subject::Warp { task: self.task, warp: self.warp }
    }

    /// Whether the clock has learnt of this access from inside its kernel.
    pub fn is_published_in(self, clock: &Clock) -> bool {
        self.time < clock.time(self.block_subject()) || self.time < clock.time(self.warp_subject())
    }

    /// Whether two accesses to the same bytes, of which one writes, race if nothing orders them.
    pub fn conflicts_with(self, other: Self) -> bool {
        use Manner::*;
        match (self.manner(), other.manner()) {
            (a, b) if a.synchronizes() && b.synchronizes() => {
                (self.is_block_scoped() || other.is_block_scoped()) && !self.shares_block_with(other)
            }
            // A compare-and-swap loop begins with a plain read, whose value is only a guess.
            (Read, CompareAndSwap) | (CompareAndSwap, Read) => false,
            // The host signals a running kernel, or watches its progress.
            (BulkRead | BulkWrite, VolatileRead | VolatileWrite)
            | (VolatileRead | VolatileWrite, BulkRead | BulkWrite) => false,
            _ => true,
        }
    }
}
