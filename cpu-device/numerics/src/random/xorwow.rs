//! Marsaglia's xorwow (Xorshift RNGs, 2003): five words of shifts and exclusive ors, plus a counter.

use std::array;

use super::advance;

type Words = [u32; 5];

/// A linear map over bits, as the image of each bit.
type Map = [Words; 160];

const COUNTER_STEP: u32 = 362_437;

/// Lanes start 2 to this power apart.
const LANE_DISTANCE: usize = 67;

#[derive(Clone, Copy)]
pub struct Xorwow {
    words: Words,
    counter: u32,
}

impl Xorwow {
    /// The lanes, each after `skipped` numbers. The constants are those by which cuRAND spreads a seed.
    pub fn lanes(seed: u64, skipped: u64) -> impl Iterator<Item = Self> {
        let low = (seed as u32 ^ 0xaad2_6b49).wrapping_mul(1_099_087_573);
        let high = ((seed >> 32) as u32 ^ 0xf7dc_efdd).wrapping_mul(2_591_861_531);
        let words = [
            low.wrapping_add(123_456_789),
            low ^ 362_436_069,
            high.wrapping_add(521_288_629),
            high ^ 88_675_123,
            low.wrapping_add(5_783_321),
        ];
        let counter = [6_615_241, low, high, (skipped as u32).wrapping_mul(COUNTER_STEP)];
        let counter = counter.into_iter().fold(0, u32::wrapping_add);

        let one_step: Map =
            array::from_fn(|bit| step(array::from_fn(|word| u32::from(word == bit / 32) << (bit % 32))));
        let to_next_lane = (0..LANE_DISTANCE).fold(one_step, |map, _| square(&map));
        let first = advance(words, one_step, skipped, apply, square);
        std::iter::successors(Some(first), move |words| Some(apply(&to_next_lane, *words)))
            .map(move |words| Self { words, counter })
    }

    pub fn next(&mut self) -> u32 {
        self.words = step(self.words);
        self.counter = self.counter.wrapping_add(COUNTER_STEP);
        self.words[4].wrapping_add(self.counter)
    }
}

fn step([a, b, c, d, e]: Words) -> Words {
    let mixed = a ^ (a >> 2);
    [b, c, d, e, e ^ (e << 4) ^ mixed ^ (mixed << 1)]
}

fn apply(map: &Map, words: Words) -> Words {
    let images = map.iter().enumerate().filter(|(bit, _)| words[bit / 32] >> (bit % 32) & 1 == 1);
    images.fold([0; 5], |sum, (_, image)| array::from_fn(|word| sum[word] ^ image[word]))
}

fn square(map: &Map) -> Map {
    map.map(|image| apply(map, image))
}
