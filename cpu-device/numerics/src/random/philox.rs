//! Philox4x32-10 (Salmon and others, Parallel random numbers: as easy as 1, 2, 3, 2011): a keyed hash of a counter.

const MULTIPLIERS: [u64; 2] = [0xd251_1f53, 0xcd9e_8d57];
const KEY_STEPS: [u32; 2] = [0x9e37_79b9, 0xbb67_ae85];

#[derive(Clone, Copy)]
pub struct Philox {
    seed: u64,
    lane: u32,
    /// Counts words, of which a hash gives four.
    position: u64,
    block: [u32; 4],
}

impl Philox {
    /// The lanes, each after `skipped` blocks of four numbers.
    pub fn lanes(seed: u64, skipped: u64) -> impl Iterator<Item = Self> {
        (0..).map(move |lane| Self { seed, lane, position: 4 * skipped, block: [0; 4] })
    }

    pub fn next(&mut self) -> u32 {
        let (counter, place) = (self.position / 4, self.position as usize % 4);
        if place == 0 {
            self.block = hash([counter as u32, (counter >> 32) as u32, self.lane, 0], self.seed);
        }
        self.position += 1;
        self.block[place]
    }
}

fn hash(counter: [u32; 4], seed: u64) -> [u32; 4] {
    (0..10).fold(counter, |[a, b, c, d], round: u32| {
        let key = |half: usize| ((seed >> (32 * half)) as u32).wrapping_add(round.wrapping_mul(KEY_STEPS[half]));
        let (first, second) = (MULTIPLIERS[0] * u64::from(a), MULTIPLIERS[1] * u64::from(c));
        [(second >> 32) as u32 ^ b ^ key(0), second as u32, (first >> 32) as u32 ^ d ^ key(1), first as u32]
    })
}
