//! Lets work that is no kernel take part in the checks of memory. All of it does nothing while they are off.

use std::fmt::Display;
use std::ops::Range;

use jcuda_ptx::{Fault, Shadow, Task};

use super::memory::{Access, Allocation};
use super::order;
use crate::abi::Code;
use crate::error::{Error, Result};

impl Allocation {
    /// Checks an access for races, and records it. `runs` are the address and the size of each of its parts, which lie
    /// in this allocation, and `actor` names it in a finding.
    pub fn note(&self, runs: impl IntoIterator<Item = (u64, usize)>, access: Access, actor: impl Display) -> Result {
        let one = if access == Access::Read { Shadow::read } else { Shadow::write };
        self.watch(actor, |shadow, task| self.offsets_of(runs).try_for_each(|bytes| one(shadow, task, bytes)))
    }

    /// Refuses a read of which nothing has written a single byte.
    pub fn check_written(&self, runs: impl IntoIterator<Item = (u64, usize)>, actor: impl Display) -> Result {
        let Some(shadow) = &self.shadow else { return Ok(()) };
        let mut runs = self.offsets_of(runs).peekable();
        let Some(start) = runs.peek().map(|first| first.start) else { return Ok(()) };
        if !runs.all(|bytes| shadow.is_unwritten(bytes)) {
            return Ok(());
        }
        let finding = format!("{actor}: read of bytes that were never written, {}", shadow.place(start));
        Err(Error::new(Code::ILLEGAL_ADDRESS, finding))
    }

    /// Runs a check as the next task of the running stream.
    pub fn watch(
        &self,
        actor: impl Display,
        check: impl FnOnce(&Shadow, &Task) -> std::result::Result<(), Fault>,
    ) -> Result {
        let Some(shadow) = &self.shadow else { return Ok(()) };
        Ok(order::with_timeline(|timeline| timeline.run(actor.to_string(), |task| check(shadow, task)))?)
    }

    pub fn offsets(&self, address: u64, bytes: usize) -> Range<usize> {
        let start = (address - self.address) as usize;
        start..start + bytes
    }

    fn offsets_of(&self, runs: impl IntoIterator<Item = (u64, usize)>) -> impl Iterator<Item = Range<usize>> {
        runs.into_iter().filter(|&(_, bytes)| bytes > 0).map(|(address, bytes)| self.offsets(address, bytes))
    }

    /// After a copy into this allocation: what was unwritten in the source is unwritten here.
    pub fn inherit_gaps(&self, to: u64, gaps: &[Range<usize>]) {
        let Some(shadow) = &self.shadow else { return };
        gaps.iter().for_each(|gap| shadow.set_written(self.offsets(to + gap.start as u64, gap.len()), false));
    }

    /// The unwritten runs of a range, counted from its start.
    pub fn gaps(&self, from: u64, bytes: usize) -> Vec<Range<usize>> {
        let range = self.offsets(from, bytes);
        let gaps = self.shadow.iter().flat_map(|shadow| shadow.gaps(range.clone()));
        gaps.map(|gap| gap.start - range.start..gap.end - range.start).collect()
    }
}
