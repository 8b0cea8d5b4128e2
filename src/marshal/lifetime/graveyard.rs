//! The keys of ended objects, in a table that every call reads without a lock.
//!
//! Its size is fixed. When a row is full an old key is forgotten, and CUDA then gets that handle unchecked.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::Key;

const ROW_BITS: u32 = 13;
/// One cache line.
const WAYS: usize = 8;
/// A row fills from the front, so a search ends at the first unused grave.
const UNUSED: u64 = 0;
/// Free again, but later graves may be in use.
const VACATED: u64 = 1;

#[repr(align(64))]
struct Row([AtomicU64; WAYS]);

pub struct Graveyard([Row; 1 << ROW_BITS]);

impl Graveyard {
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
        self.row(key).iter().map(|grave| (grave, grave.load(Relaxed))).take_while(|(_, occupant)| *occupant != UNUSED)
    }

    #[inline]
    pub fn holds(&self, key: Key) -> bool {
        self.used(key).any(|(_, occupant)| occupant == key.0)
    }

    /// Returns whether the key is new here. Callers take turns.
    pub fn bury(&self, key: Key) -> bool {
        let is_new = !self.holds(key);
        if is_new {
            let row = self.row(key);
            let free = row.iter().find(|grave| matches!(grave.load(Relaxed), UNUSED | VACATED));
            free.unwrap_or(&row[(Self::hash(key) >> 32) as usize % WAYS]).store(key.0, Relaxed);
        }
        is_new
    }

    #[inline]
    pub fn remove(&self, key: Key) {
        for (grave, _) in self.used(key).filter(|(_, occupant)| *occupant == key.0) {
            // Losing the race means that the grave is another key's by now.
            let _ = grave.compare_exchange(key.0, VACATED, Relaxed, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_keeps_the_newest_key_and_never_holds_a_stranger() {
        static GRAVEYARD: Graveyard = Graveyard::new();
        for address in (1..500_000).map(|index| index * 64) {
            assert!(GRAVEYARD.bury(Key::block(address)));
            assert!(GRAVEYARD.holds(Key::block(address)));
            assert!(!GRAVEYARD.holds(Key::block(address + 8)));
        }
    }

    #[test]
    fn a_vacated_grave_hides_no_later_one_and_is_used_again() {
        static GRAVEYARD: Graveyard = Graveyard::new();
        let is_in_the_row = |key: &Key| std::ptr::eq(GRAVEYARD.row(*key), GRAVEYARD.row(Key::block(0)));
        let keys: Vec<_> = (0..).map(Key::block).filter(is_in_the_row).take(WAYS + 1).collect();
        keys[..WAYS].iter().for_each(|key| assert!(GRAVEYARD.bury(*key)));
        GRAVEYARD.remove(keys[0]);
        assert!(!GRAVEYARD.holds(keys[0]) && GRAVEYARD.holds(keys[1]));
        assert!(GRAVEYARD.bury(keys[WAYS]));
        assert!(keys[1..].iter().all(|key| GRAVEYARD.holds(*key)));
    }

    #[test]
    fn ten_thousand_heap_addresses_are_all_remembered() {
        static GRAVEYARD: Graveyard = Graveyard::new();
        let keys = || (0..10_000).map(|index| Key::block(0x7f12_3400_0000 + index * 208));
        keys().for_each(|key| assert!(GRAVEYARD.bury(key)));
        assert!(keys().all(|key| GRAVEYARD.holds(key)));
    }
}
