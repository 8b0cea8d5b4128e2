//! Vector clocks that share their parts.
//!
//! When every block of a grid adds itself to one counter, the last block's clock names them all. Copying such clocks
//! would take quadratic time. So a clock is an immutable Patricia tree, and a join skips what both sides share.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A sequence of tasks, each of which ends before the next begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(u32);

impl Line {
    pub fn unique() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self(NEXT.fetch_add(1, Relaxed))
    }
}

/// What a clock has a time for. The time of a line is the number of its latest finished task. That of a block or a warp
/// is its block's own count, before which all its accesses are known.
#[derive(Clone, Copy)]
pub enum Subject {
    Line(Line),
    Block { task: u32, block: u32 },
    Warp { task: u32, warp: u32 },
}

impl Subject {
    /// No task has the number zero.
    fn key(self) -> u64 {
        const IS_WARP: u32 = 1 << 31;
        let (high, low) = match self {
            Self::Line(Line(line)) => (0, line),
            Self::Block { task, block } => (task, block),
            Self::Warp { task, warp } => (task, warp | IS_WARP),
        };
        u64::from(high) << u32::BITS | u64::from(low)
    }
}

/// All that is known to have happened before some point.
#[derive(Clone, Default)]
pub struct Clock(Option<Arc<Node>>);

/// The keys that equal `key` but for their lowest `free_bits`.
struct Node {
    key: u64,
    free_bits: u32,
    content: Content,
}

enum Content {
    Time(u32),
    Halves([Arc<Node>; 2]),
}

impl Clock {
    pub const EMPTY: Self = Self(None);

    pub fn join(&mut self, other: &Self) {
        match (&self.0, &other.0) {
            (Some(own), Some(other)) if !Arc::ptr_eq(own, other) => self.0 = Some(join(other, own)),
            (None, _) => self.0.clone_from(&other.0),
            _ => {}
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn advance(&mut self, subject: Subject, time: u32) {
        self.join(&Self(Some(Arc::new(Node { key: subject.key(), free_bits: 0, content: Content::Time(time) }))));
    }

    /// Zero for a subject of which nothing is known.
    pub(crate) fn time(&self, subject: Subject) -> u32 {
        let (key, mut next) = (subject.key(), self.0.as_ref());
        while let Some(node) = next.filter(|node| differing_bits(node.key, key) <= node.free_bits) {
            match &node.content {
                Content::Time(time) => return *time,
                Content::Halves(halves) => next = Some(&halves[node.half_of(key)]),
            }
        }
        0
    }
}

impl Node {
    fn half_of(&self, key: u64) -> usize {
        (key >> (self.free_bits - 1) & 1) as usize
    }
}

fn differing_bits(a: u64, b: u64) -> u32 {
    u64::BITS - (a ^ b).leading_zeros()
}

/// Returns one of the arguments itself wherever that has all that the other has.
fn join(a: &Arc<Node>, b: &Arc<Node>) -> Arc<Node> {
    if Arc::ptr_eq(a, b) {
        return a.clone();
    }
    let (wide, narrow) = if a.free_bits >= b.free_bits { (a, b) } else { (b, a) };
    let free_bits = differing_bits(wide.key, narrow.key).max(wide.free_bits);
    let halves = match (&wide.content, &narrow.content) {
        _ if free_bits > wide.free_bits => if a.key < b.key { [a, b] } else { [b, a] }.map(Arc::clone),
        (Content::Time(own), Content::Time(other)) => return if own >= other { wide } else { narrow }.clone(),
        (Content::Halves(own), Content::Halves(other)) if narrow.free_bits == free_bits => {
            [0, 1].map(|half| join(&own[half], &other[half]))
        }
        (Content::Halves(own), _) => {
            let (mut halves, half) = (own.clone(), wide.half_of(narrow.key));
            halves[half] = join(&own[half], narrow);
            halves
        }
        (Content::Time(_), Content::Halves(_)) => unreachable!("a leaf is the narrowest node"),
    };
    let is_unchanged = |node: &&Arc<Node>| match &node.content {
        Content::Halves(own) => Arc::ptr_eq(&own[0], &halves[0]) && Arc::ptr_eq(&own[1], &halves[1]),
        Content::Time(_) => false,
    };
    let unchanged = [a, b].into_iter().find(is_unchanged).cloned();
    unchanged.unwrap_or_else(|| Arc::new(Node { key: wide.key, free_bits, content: Content::Halves(halves) }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_agree_with_plain_vectors() {
        const SUBJECTS: usize = 60;
        let subject = |index: usize| match (index % 3, index as u32 / 3) {
            (0, line) => Subject::Line(Line(line)),
            (1, block) => Subject::Block { task: 1 + block % 2, block },
            (_, warp) => Subject::Warp { task: u32::MAX - warp % 3, warp: warp << 20 },
        };
        let mut random = fastrand::Rng::with_seed(1);
        let mut clocks = vec![(Clock::EMPTY, [0; SUBJECTS]); 8];
        for _ in 0..5000 {
            let (other, other_times) = clocks[random.usize(..8)].clone();
            let (clock, times) = &mut clocks[random.usize(..8)];
            match (random.u32(..8), random.usize(..SUBJECTS), random.u32(1..100)) {
                (0, ..) => (*clock, *times) = (Clock::EMPTY, [0; SUBJECTS]),
                (1 | 2, ..) => {
                    clock.join(&other);
                    *times = std::array::from_fn(|index| times[index].max(other_times[index]));
                }
                (_, index, time) => {
                    clock.advance(subject(index), time);
                    times[index] = times[index].max(time);
                }
            }
            assert_eq!(std::array::from_fn(|index| clock.time(subject(index))), *times);
        }
    }
}
