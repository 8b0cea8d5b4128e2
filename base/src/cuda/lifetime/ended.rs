//! The keys of ended objects, in a table that every call reads without a lock.
//!
//! Its size is fixed. When a row is full an old key is forgotten, and CUDA then gets that handle unchecked.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::Key;

const ROW_BITS: u32 = 13;
/// One cache line.
const WAYS: usize = 8;
/// A row fills from the front, so a search ends at the first unused slot.
const UNUSED: u64 = 0;
/// Free again, but later slots may be in use.
const VACATED: u64 = 1;

#[repr(align(64))]
struct Row([AtomicU64; WAYS]);

pub struct EndedKeys([Row; 1 << ROW_BITS]);

impl EndedKeys {
    pub const fn new() -> Self {
        Self([const { Row([const { AtomicU64::new(UNUSED) }; WAYS]) }; _])
    }

    #[inline]
    fn hash(key: Key) -> u64 {
        key.0.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    #[inline]
    fn row(&self, key: Key) -> &[AtomicU64; WAYS] {
        &self.0[(Self::hash(key) >> (u64::BITS - ROW_BITS)) as usize].0
    }

    #[inline]
    fn used(&self, key: Key) -> impl Iterator<Item = (&AtomicU64, u64)> {
        self.row(key).iter().map(|slot| (slot, slot.load(Relaxed))).take_while(|(_, occupant)| *occupant != UNUSED)
    }

    #[inline]
    pub fn holds(&self, key: Key) -> bool {
        self.used(key).any(|(_, occupant)| occupant == key.0)
    }

    /// Returns whether the key is new here. Callers take turns.
    pub fn insert(&self, key: Key) -> bool {
        let is_new = !self.holds(key);
        if is_new {
            let row = self.row(key);
            let free = row.iter().find(|slot| matches!(slot.load(Relaxed), UNUSED | VACATED));
            free.unwrap_or(&row[(Self::hash(key) >> 32) as usize % WAYS]).store(key.0, Relaxed);
        }
        is_new
    }

    #[inline]
    pub fn remove(&self, key: Key) {
        for (slot, _) in self.used(key).filter(|(_, occupant)| *occupant == key.0) {
            // Losing the race means that the slot is another key's by now.
            let _ = slot.compare_exchange(key.0, VACATED, Relaxed, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_keeps_the_newest_key_and_never_holds_a_stranger() {
        static ENDED: EndedKeys = EndedKeys::new();
        for address in (1..500_000).map(|index| index * 64) {
            assert!(ENDED.insert(Key::block(address)));
            assert!(ENDED.holds(Key::block(address)));
            assert!(!ENDED.holds(Key::block(address + 8)));
        }
    }

    #[test]
    fn a_vacated_slot_hides_no_later_one_and_is_used_again() {
        static ENDED: EndedKeys = EndedKeys::new();
        let is_in_the_row = |key: &Key| std::ptr::eq(ENDED.row(*key), ENDED.row(Key::block(0)));
        let keys: Vec<_> = (0..).map(Key::block).filter(is_in_the_row).take(WAYS + 1).collect();
        keys[..WAYS].iter().for_each(|key| assert!(ENDED.insert(*key)));
        ENDED.remove(keys[0]);
        assert!(!ENDED.holds(keys[0]) && ENDED.holds(keys[1]));
        assert!(ENDED.insert(keys[WAYS]));
        assert!(keys[1..].iter().all(|key| ENDED.holds(*key)));
    }

    #[test]
    fn ten_thousand_heap_addresses_are_all_remembered() {
        static ENDED: EndedKeys = EndedKeys::new();
        let keys = || (0..10_000).map(|index| Key::block(0x7f12_3400_0000 + index * 208));
        keys().for_each(|key| assert!(ENDED.insert(key)));
        assert!(keys().all(|key| ENDED.holds(key)));
    }
}
