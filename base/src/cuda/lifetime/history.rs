//! How many objects have ended at each address, in a table that every call reads without a lock.
//!
//! Its size is fixed. When a row is full an old key is forgotten, and CUDA then gets that handle unchecked.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::Key;

const ROW_BITS: u32 = 13;
/// One cache line.
const WAYS: usize = 8;

// A slot holds a tag, which with the row tells the key, then a generation, then whether the address is vacant.
const VACANT: u64 = 1;
const TAG: u64 = !0 << (1 + Generation::BITS);
/// A row fills from the front, so a search ends at the first unused slot.
const UNUSED: u64 = 0;

/// Tells apart the objects that have had one address: it counts those that ended before.
pub type Generation = u16;

/// What is known of an address at which an object has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// That of the object that is there now, or that comes next.
    pub generation: Generation,
    /// Whether no object has been seen there since the latest one ended.
    pub is_vacant: bool,
}

impl History {
    #[inline]
    fn of_slot(bits: u64) -> Self {
        Self { generation: (bits >> 1) as Generation, is_vacant: bits & VACANT != 0 }
    }

    #[inline]
    fn in_slot(self, tag: u64) -> u64 {
        tag | u64::from(self.generation) << 1 | u64::from(self.is_vacant)
    }

    /// Whether the object of this generation has ended.
    #[inline]
    pub fn has_ended(self, generation: Generation) -> bool {
        self.is_vacant || self.generation != generation
    }
}

#[repr(align(64))]
struct Row([AtomicU64; WAYS]);

pub struct Histories([Row; 1 << ROW_BITS]);

impl Histories {
    pub const fn new() -> Self {
        Self([const { Row([const { AtomicU64::new(UNUSED) }; WAYS]) }; _])
    }

    /// The key's row, and its tag, which is never that of an unused slot.
    #[inline(always)]
    fn place(&self, key: Key) -> (&[AtomicU64; WAYS], u64) {
        let hash = key.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (&self.0[(hash >> (u64::BITS - ROW_BITS)) as usize].0, hash << ROW_BITS & TAG | TAG.wrapping_neg())
    }

    #[inline(always)]
    fn find(&self, key: Key) -> Option<(&AtomicU64, u64)> {
        let (row, tag) = self.place(key);
        for slot in row {
            match slot.load(Relaxed) {
                UNUSED => break,
                bits if bits & TAG == tag => return Some((slot, bits)),
                _ => {}
            }
        }
        None
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<History> {
        self.find(key).map(|(_, bits)| History::of_slot(bits))
    }

    /// A test of a few instructions, which is true only if `get` would find nothing.
    #[inline(always)]
    pub fn is_blank(&self, key: Key) -> bool {
        self.place(key).0[0].load(Relaxed) == UNUSED
    }

    /// Callers take turns.
    pub fn set(&self, key: Key, history: History) {
        let (row, tag) = self.place(key);
        let slot = row.iter().find(|slot| [UNUSED, tag].contains(&(slot.load(Relaxed) & TAG)));
        slot.unwrap_or(&row[(tag >> 40) as usize % WAYS]).store(history.in_slot(tag), Relaxed);
    }

    /// Counts the object at the address as ended, and returns the history before that. Callers take turns.
    #[inline]
    pub fn vacate(&self, key: Key) -> History {
        let found = self.find(key);
        let before = found.map(|(_, bits)| History::of_slot(bits)).unwrap_or_default();
        let after = History { generation: before.generation.wrapping_add(1), is_vacant: true };
        match found {
            Some((slot, bits)) => slot.store(after.in_slot(bits & TAG), Relaxed),
            None => self.set(key, after),
        }
        before
    }

    /// As `occupy`, without its atomic exchange, for a caller whose turn it is.
    #[inline]
    pub fn occupy_in_turn(&self, key: Key) -> Generation {
        let Some((slot, bits)) = self.find(key) else { return 0 };
        slot.store(bits & !VACANT, Relaxed);
        History::of_slot(bits).generation
    }

    /// Notes that an object is at the address, and returns its generation.
    #[inline]
    pub fn occupy(&self, key: Key) -> Generation {
        let Some((slot, bits)) = self.find(key) else { return 0 };
        if bits & VACANT != 0 {
            // Losing the race means that another thread has done this, or that the slot is another key's by now.
            let _ = slot.compare_exchange(bits, bits & !VACANT, Relaxed, Relaxed);
        }
        History::of_slot(bits).generation
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENDED_ONCE: History = History { generation: 1, is_vacant: true };

    #[test]
    fn a_flood_keeps_the_newest_key_and_never_holds_a_stranger() {
        static TABLE: Histories = Histories::new();
        for address in (1..500_000).map(|index| index * 64) {
            TABLE.set(Key::memory(address), ENDED_ONCE);
            assert_eq!(TABLE.get(Key::memory(address)), Some(ENDED_ONCE));
            assert_eq!(TABLE.get(Key::memory(address + 8)), None);
        }
    }

    #[test]
    fn ten_thousand_heap_addresses_are_all_remembered() {
        static TABLE: Histories = Histories::new();
        let keys = || (0..10_000).map(|index| Key::memory(0x7f12_3400_0000 + index * 208));
        keys().for_each(|key| TABLE.set(key, ENDED_ONCE));
        assert!(keys().all(|key| TABLE.get(key).is_some()));
    }

    #[test]
    fn a_new_occupant_keeps_the_generation() {
        static TABLE: Histories = Histories::new();
        let key = Key::memory(0x1000);
        assert_eq!(TABLE.occupy(key), 0);
        TABLE.set(key, History { generation: Generation::MAX, is_vacant: true });
        assert_eq!(TABLE.occupy(key), Generation::MAX);
        assert_eq!(TABLE.get(key), Some(History { generation: Generation::MAX, is_vacant: false }));
    }
}
