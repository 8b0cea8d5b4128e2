//! A pseudorandom generator of cuRAND is many lanes of one algorithm, which take turns as a GPU's threads would.

use std::f64::consts::TAU;

use super::distribution::{Distribution, double_of, float_of};
use super::mrg::Mrg;
use super::philox::Philox;
use super::xorwow::Xorwow;
use crate::{Matrix, Number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Xorwow,
    Mrg32k3a,
    /// The same in the legacy ordering, which has fewer lanes.
    NarrowMrg32k3a,
    Philox,
}

impl Algorithm {
    fn lanes(self) -> usize {
        match self {
            Self::Xorwow | Self::NarrowMrg32k3a => 4096,
            Self::Mrg32k3a => 81_920,
            Self::Philox => 65_536,
        }
    }

    /// How many results a lane gives in its turn.
    pub fn turn(self, distribution: Distribution) -> usize {
        if self == Self::Philox { 4 } else { 1 + usize::from(distribution.is_normal()) }
    }
}

#[derive(Clone, Copy)]
enum Lane {
    Xorwow(Xorwow),
    Mrg(Mrg),
    Philox(Philox),
}

impl Lane {
    fn word(&mut self) -> u32 {
        match self {
            Self::Xorwow(lane) => lane.next(),
            Self::Mrg(lane) => lane.next_word(),
            Self::Philox(lane) => lane.next(),
        }
    }

    fn uniform(&mut self, is_double: bool) -> f64 {
        match (&mut *self, is_double) {
            (Self::Mrg(lane), true) => lane.next_fraction(),
            (Self::Mrg(lane), false) => (lane.next_fraction() as f32).into(),
            (_, true) => double_of(u64::from(self.word()) ^ u64::from(self.word()) << 21),
            (_, false) => float_of(self.word()),
        }
    }

    /// Box and Muller's pair.
    fn normals(&mut self, is_double: bool) -> [f64; 2] {
        let radius = (-2.0 * self.uniform(is_double).ln()).sqrt();
        let (sine, cosine) = (TAU * self.uniform(is_double)).sin_cos();
        [radius * sine, radius * cosine]
    }
}

pub struct Pseudo {
    algorithm: Algorithm,
    lanes: Vec<Lane>,
    /// Whose turn it is, and how many of that turn's results have been given.
    current: usize,
    given: usize,
}

impl Pseudo {
    /// The offset counts words.
    pub fn new(algorithm: Algorithm, seed: u64, offset: u64) -> Self {
        let (count, turn) = (algorithm.lanes(), algorithm.turn(Distribution::Bits));
        let (rounds, rest) = (offset / (count * turn) as u64, (offset % (count * turn) as u64) as usize);
        let lanes = match algorithm {
            Algorithm::Xorwow => Xorwow::lanes(seed, rounds).take(count).map(Lane::Xorwow).collect(),
            Algorithm::Philox => Philox::lanes(seed, rounds).take(count).map(Lane::Philox).collect(),
            _ => Mrg::lanes(seed, rounds).take(count).map(Lane::Mrg).collect(),
        };
        let mut generator = Self { algorithm, lanes, current: 0, given: 0 };
        generator.generate(Distribution::Bits, false, rest);
        generator
    }

    pub fn generate(&mut self, distribution: Distribution, is_double: bool, count: usize) -> Matrix {
        let (turn, shape) = (self.algorithm.turn(distribution), distribution.shape());
        let mut results = Vec::with_capacity(count);
        while results.len() < count {
            // A turn that is not finished leaves its lane as it was, and is drawn again by the next call.
            let mut lane = self.lanes[self.current];
            let mut drawn = [0.0; 4];
            match distribution {
                Distribution::Bits => drawn[..turn].fill_with(|| lane.word().into()),
                _ if distribution.is_normal() => drawn[..turn].as_chunks_mut().0.fill_with(|| lane.normals(is_double)),
                _ => drawn[..turn].fill_with(|| lane.uniform(is_double)),
            }
            let end = turn.min(self.given + count - results.len());
            results.extend(drawn[self.given..end].iter().map(|&value| Number::real(shape(value))));
            self.given = end % turn;
            if self.given == 0 {
                self.lanes[self.current] = lane;
                self.current = (self.current + 1) % self.lanes.len();
            }
        }
        Matrix::vector(results)
    }
}
