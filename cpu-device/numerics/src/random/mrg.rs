//! L'Ecuyer's MRG32k3a (Good parameters and implementations for combined multiple recursive generators, 1999).

use std::array;

use super::advance;

const MODULI: [u64; 2] = [4_294_967_087, 4_294_944_443];

/// For each of the two recurrences, the weights of its last three values, the oldest first.
const WEIGHTS: [[u64; 3]; 2] = [[MODULI[0] - 810_728, 1_403_580, 0], [MODULI[1] - 1_370_589, 0, 527_612]];

/// Lanes start 2 to this power apart.
const LANE_DISTANCE: usize = 76;

/// A linear map, as the image of each place in the two recurrences.
type Map = [Mrg; 3];

#[derive(Clone, Copy)]
pub struct Mrg([[u64; 3]; 2]);

impl Mrg {
    /// The lanes, each after `skipped` numbers. The constants are those by which cuRAND spreads a seed.
    pub fn lanes(seed: u64, skipped: u64) -> impl Iterator<Item = Self> {
        let (low, high) =
            if seed == 0 { (1, 1) } else { (seed as u32 ^ 0x5555_5555, (seed >> 32) as u32 ^ 0xaaaa_aaaa) };
        let start = Self::from_fn(|part, place| 12_345 * u64::from(if (part + place) % 2 == 0 { low } else { high }));

        let one_step: Map = array::from_fn(|unit| Self::from_fn(|_, place| (place == unit).into()).stepped());
        let to_next_lane = (0..LANE_DISTANCE).fold(one_step, |map, _| square(&map));
        let first = advance(start, one_step, skipped, apply, square);
        std::iter::successors(Some(first), move |lane| Some(apply(&to_next_lane, *lane)))
    }

    /// Above 0 and below 1.
    pub fn next_fraction(&mut self) -> f64 {
        self.next() * (1.0 / MODULI[0] as f64)
    }

    /// Stretched over all 32 bits, by cuRAND's factor.
    pub fn next_word(&mut self) -> u32 {
        (self.next() * 1.000_000_048_662) as u32
    }

    fn next(&mut self) -> f64 {
        *self = self.stepped();
        let [first, second] = self.0.map(|values| values[2]);
        (if first > second { first - second } else { first + MODULI[0] - second }) as f64
    }

    fn from_fn(value: impl Fn(usize, usize) -> u64) -> Self {
        Self(array::from_fn(|part| array::from_fn(|place| value(part, place) % MODULI[part])))
    }

    fn weighted(self, part: usize, weights: [u64; 3]) -> u64 {
        (0..3).map(|place| weights[place] * self.0[part][place] % MODULI[part]).sum()
    }

    fn stepped(self) -> Self {
        Self::from_fn(
            |part, place| if place < 2 { self.0[part][place + 1] } else { self.weighted(part, WEIGHTS[part]) },
        )
    }
}

fn apply(map: &Map, state: Mrg) -> Mrg {
    Mrg::from_fn(|part, place| state.weighted(part, map.map(|image| image.0[part][place])))
}

fn square(map: &Map) -> Map {
    map.map(|image| apply(map, image))
}
