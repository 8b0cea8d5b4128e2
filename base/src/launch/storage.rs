//! Native memory for a kernel's arguments. A thread keeps it from launch to launch, so that a launch allocates nothing.

use std::cell::Cell;
use std::mem::take;

use crate::marshal::memory::SLOT;

/// An old driver gives no sizes, and then whole arrays are copied. A thread keeps no more than this of them.
const MOST_WORDS_KEPT: usize = 8 << 10;

thread_local! {
    static SPARE: Cell<(Vec<Source>, Vec<u64>, Vec<usize>)> = const { Cell::new((Vec::new(), Vec::new(), Vec::new())) };
}

#[derive(Clone, Copy)]
pub enum Source {
    /// The value is in `words`, from this index on.
    Copied(usize),
    /// The value is in host memory.
    At(usize),
}

pub struct ArgumentStorage {
    /// One for each parameter.
    pub sources: Vec<Source>,
    pub words: Vec<u64>,
    table: Vec<usize>,
}

impl ArgumentStorage {
    #[inline]
    pub fn of_this_thread() -> Self {
        let (sources, words, table) = SPARE.try_with(Cell::take).unwrap_or_default();
        Self { sources, words, table }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.sources.clear();
        self.words.clear();
    }

    /// Adds zeroed words for `bytes`, and returns the index of the first.
    #[inline]
    pub fn reserve(&mut self, bytes: usize) -> usize {
        let start = self.words.len();
        self.words.resize(start + bytes.div_ceil(SLOT), 0);
        start
    }

    /// CUDA's `kernelParams`, if there are any. A null entry ends them.
    #[inline]
    pub fn table(&mut self) -> Option<*mut usize> {
        let words = self.words.as_ptr() as usize;
        self.table.clear();
        self.table.extend(self.sources.iter().map(|source| match source {
            Source::Copied(index) => words + index * SLOT,
            Source::At(address) => *address,
        }));
        self.table.push(0);
        (!self.sources.is_empty()).then_some(self.table.as_mut_ptr())
    }
}

impl Drop for ArgumentStorage {
    #[inline]
    fn drop(&mut self) {
        self.clear();
        self.words.shrink_to(MOST_WORDS_KEPT);
        _ = SPARE.try_with(|spare| spare.set((take(&mut self.sources), take(&mut self.words), take(&mut self.table))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_launch_gets_the_same_memory_emptied_and_one_within_it_other_memory() {
        let fill = |storage: &mut ArgumentStorage| {
            let start = storage.reserve(4000);
            storage.sources.push(Source::Copied(start));
            (storage.table(), storage.words.as_ptr())
        };
        let first = fill(&mut ArgumentStorage::of_this_thread());
        let mut next = ArgumentStorage::of_this_thread();
        assert!(next.table().is_none() && next.words.is_empty() && next.words.capacity() >= 500);
        assert_eq!(fill(&mut next), first);
        assert_ne!(fill(&mut ArgumentStorage::of_this_thread()), first);
    }
}
