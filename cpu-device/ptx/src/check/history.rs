//! The latest accesses to each byte of a range of memory.
//!
//! Only a few are kept for each byte. That can hide a race among three or more parties, and never invents one.

use std::iter::repeat_n;
use std::ops::Range;

use super::{Manner, Stamp};

const PAGE_SHIFT: u32 = 12;
const PAGE_BYTES: usize = 1 << PAGE_SHIFT;
/// The most accesses of one class, with no order among them, that a byte remembers.
const LAYERS: usize = 8;

// An access replaces those that it follows only within its class, since the classes conflict with different others.
const PLAIN_WRITES: usize = 0;
const SYNCHRONIZING_WRITES: usize = 1;
const PLAIN_READS: usize = 2;
const SYNCHRONIZING_READS: usize = 3;

fn class_of(manner: Manner) -> usize {
    match (manner.synchronizes(), manner.writes()) {
        (false, true) => PLAIN_WRITES,
        (true, true) => SYNCHRONIZING_WRITES,
        (false, false) => PLAIN_READS,
        (true, false) => SYNCHRONIZING_READS,
    }
}

/// An earlier access that races with a new one.
pub struct Conflict {
    pub offset: usize,
    pub earlier: Stamp,
}

pub struct History(Vec<Option<Box<Page>>>);

/// The layers of each class. The first layer has the latest access.
#[derive(Clone, Default)]
struct Page([Vec<Layer>; 4]);

/// One stamp for each `1 << shift` bytes of a page: as coarse as the accesses so far allow.
#[derive(Clone)]
struct Layer {
    shift: u32,
    stamps: Vec<Stamp>,
}

impl History {
    pub fn new(bytes: usize) -> Self {
        Self(vec![None; bytes.div_ceil(PAGE_BYTES)])
    }

    /// The first access to these bytes that conflicts with `new` and is not excused.
    #[inline]
    pub fn conflict(&self, bytes: Range<usize>, new: Stamp, is_excused: impl Fn(Stamp) -> bool) -> Option<Conflict> {
        let classes = if new.manner().writes() { SYNCHRONIZING_READS } else { SYNCHRONIZING_WRITES };
        for (index, part) in pages(bytes) {
            let Some(page) = &self.0[index] else { continue };
            for layer in page.0[..=classes].iter().flatten() {
                for slot in layer.slots(&part) {
                    let earlier = layer.stamps[slot];
                    if earlier != Stamp::NONE && !is_excused(earlier) && new.conflicts_with(earlier) {
                        let offset = index * PAGE_BYTES + part.start.max(slot << layer.shift);
                        return Some(Conflict { offset, earlier });
                    }
                }
            }
        }
        None
    }

    /// `follows` says whether `new` is ordered after an earlier access.
    #[inline]
    pub fn record(&mut self, bytes: Range<usize>, new: Stamp, follows: impl Fn(Stamp) -> bool) {
        for (index, part) in pages(bytes) {
            let page = self.0[index].get_or_insert_default();
            if part.len() == PAGE_BYTES && new.manner() == Manner::BulkWrite {
                **page = Page::default();
            }
            let layers = &mut page.0[class_of(new.manner())];
            if layers.is_empty() {
                layers.reserve_exact(1);
                layers.push(Layer::new());
            }
            for slot in layers[0].exact_slots(&part) {
                let displaced = std::mem::replace(&mut layers[0].stamps[slot], new);
                if displaced != Stamp::NONE && !follows(displaced) {
                    let shift = layers[0].shift;
                    keep(layers, slot << shift..(slot + 1) << shift, displaced, new, &follows);
                }
            }
        }
    }

    /// Calls `seen` with each write to these bytes. The synchronizing ones are then dropped: whoever has read their
    /// result comes after them, as a last block does when it resets its counter.
    pub fn observe(&mut self, bytes: Range<usize>, mut seen: impl FnMut(Stamp)) {
        for (index, part) in pages(bytes) {
            let Some(page) = &mut self.0[index] else { continue };
            for layer in page.0[..=SYNCHRONIZING_WRITES].iter().flatten() {
                layer.stamps[layer.slots(&part)].iter().copied().filter(|&it| it != Stamp::NONE).for_each(&mut seen);
            }
            page.0[SYNCHRONIZING_WRITES].iter_mut().for_each(|layer| layer.set(&part, Stamp::NONE));
        }
    }
}

/// Finds room for an access that `new` does not follow. One more for each task is enough, if it is the furthest away.
fn keep(layers: &mut Vec<Layer>, part: Range<usize>, displaced: Stamp, new: Stamp, follows: impl Fn(Stamp) -> bool) {
    for layer in &mut layers[1..] {
        let kept = layer.stamps[part.start >> layer.shift];
        let is_nearer = kept.shares_block_with(new) && displaced.task == new.task && !displaced.shares_block_with(new);
        if kept == Stamp::NONE || is_nearer || follows(kept) {
            return layer.set(&part, displaced);
        } else if kept.task == displaced.task {
            return;
        }
    }
    if layers.len() < LAYERS {
        let mut layer = Layer::new();
        layer.set(&part, displaced);
        layers.push(layer);
    }
}

/// The index of each page that the bytes touch, and their part of it.
#[inline]
fn pages(bytes: Range<usize>) -> impl Iterator<Item = (usize, Range<usize>)> {
    (bytes.start / PAGE_BYTES..bytes.end.div_ceil(PAGE_BYTES)).map(move |index| {
        let start = index * PAGE_BYTES;
        (index, bytes.start.saturating_sub(start)..(bytes.end - start).min(PAGE_BYTES))
    })
}

impl Layer {
    fn new() -> Self {
        Self { shift: PAGE_SHIFT, stamps: vec![Stamp::NONE] }
    }

    #[inline]
    fn slots(&self, part: &Range<usize>) -> Range<usize> {
        part.start >> self.shift..((part.end - 1) >> self.shift) + 1
    }

    /// Splits the stamps until none reaches beyond the part.
    #[inline]
    fn exact_slots(&mut self, part: &Range<usize>) -> Range<usize> {
        let shift = (part.start | part.end).trailing_zeros();
        if shift < self.shift {
            self.refine(shift);
        }
        self.slots(part)
    }

    #[cold]
    fn refine(&mut self, shift: u32) {
        let mut stamps = Vec::with_capacity(PAGE_BYTES >> shift);
        self.stamps.iter().for_each(|&stamp| stamps.extend(repeat_n(stamp, 1 << (self.shift - shift))));
        *self = Self { shift, stamps };
    }

    fn set(&mut self, part: &Range<usize>, stamp: Stamp) {
        let slots = self.exact_slots(part);
        self.stamps[slots].fill(stamp);
    }
}
