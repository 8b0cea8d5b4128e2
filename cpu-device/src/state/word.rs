//! Writing a word of memory, or waiting for one, in a stream.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use super::context::Context;
use super::memory::{self, Access, Time};
use super::{order, turn};
use crate::abi::constants::wait_value;
use crate::error::{Result, require};

/// Anything may write the word, the host too, so a wait has to poll.
const POLLING_INTERVAL: Duration = Duration::from_micros(100);

#[derive(Clone, Copy)]
pub struct WordOperation {
    pub address: u64,
    pub value: u64,
    /// 4 or 8.
    pub bytes: usize,
    /// The comparison to wait for; `None` writes.
    pub condition: Option<u32>,
}

impl WordOperation {
    pub fn check(&self) -> Result {
        require(self.address.is_multiple_of(self.bytes as u64) && self.condition <= Some(wait_value::NOR))?;
        memory::holding(self.address, self.bytes, self.access(), Time::Submission).map(drop)
    }

    fn access(&self) -> Access {
        if self.condition.is_some() { Access::Read } else { Access::Write }
    }

    pub fn run(&self, context: &Context) -> Result {
        let allocation = memory::holding(self.address, self.bytes, self.access(), Time::Execution)?;
        let (word, is_seen_by_host) =
            (allocation.offsets(self.address, self.bytes), allocation.kind.is_host_accessible());
        let Some(condition) = self.condition else {
            allocation.watch("the write of a value", |shadow, task| shadow.raise_flag(task, word))?;
            if is_seen_by_host {
                order::tell_host();
            }
            // SAFETY: the word is aligned, and lies in the allocation that is held.
            unsafe {
                match self.bytes {
                    4 => AtomicU32::from_ptr(self.address as _).store(self.value as u32, SeqCst),
                    _ => AtomicU64::from_ptr(self.address as _).store(self.value, SeqCst),
                }
            }
            return Ok(());
        };
        // SAFETY: as above.
        let load = || unsafe {
            match self.bytes {
                4 => AtomicU32::from_ptr(self.address as _).load(SeqCst).into(),
                _ => AtomicU64::from_ptr(self.address as _).load(SeqCst),
            }
        };
        while !self.is_met(condition, load()) && !context.has_failed() {
            turn::may_wait_after(Duration::ZERO);
            thread::sleep(POLLING_INTERVAL);
        }
        if is_seen_by_host {
            order::hear_host();
        }
        allocation.watch("the wait for a value", |shadow, task| {
            shadow.see_flag(task, word);
            Ok(())
        })
    }

    fn is_met(&self, condition: u32, word: u64) -> bool {
        let unused_bits = 64 - 8 * self.bytes;
        match condition {
            // A counter may wrap around, so the sign of the difference decides.
            wait_value::GEQ => (word.wrapping_sub(self.value) << unused_bits) as i64 >= 0,
            wait_value::EQ => word == self.value,
            wait_value::AND => word & self.value != 0,
            _ => !(word | self.value) << unused_bits != 0,
        }
    }
}
