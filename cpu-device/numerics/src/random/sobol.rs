//! Sobol' sequences, in Gray code order.
//!
//! The polynomials are the usual ones. The first direction numbers of each are hashed, where cuRAND takes them from Joe
//! and Kuo's table, so only the first two dimensions have cuRAND's values.

use super::distribution::{Distribution, double_of, float_of, normal_quantile};
use super::philox::Philox;
use crate::{Matrix, Number};

pub struct Sobol {
    dimensions: Vec<Dimension>,
    position: u64,
    is_wide: bool,
}

struct Dimension {
    directions: [u64; 64],
    /// Every point is combined with this by exclusive or.
    shift: u64,
}

impl Sobol {
    /// A wide sequence has 64 bits, and gives each integer as two words.
    pub fn new(dimensions: usize, offset: u64, is_wide: bool, is_scrambled: bool) -> Self {
        let polynomials = (1..).step_by(2).filter(|&polynomial| polynomial == 1 || is_primitive(polynomial));
        let dimension = |(polynomial, mut random): (u32, Philox)| {
            let shift = if is_scrambled { u64::from(random.next()) << 32 | u64::from(random.next()) } else { 0 };
            Dimension { directions: directions(polynomial, random), shift }
        };
        let dimensions = polynomials.zip(Philox::lanes(0, 0)).take(dimensions).map(dimension).collect();
        Self { dimensions, position: offset, is_wide }
    }

    /// All the points' first coordinates, then all their second ones, and so on.
    pub fn generate(&mut self, distribution: Distribution, is_double: bool, count: usize) -> Matrix {
        let (shape, points) = (distribution.shape(), (count / self.dimensions.len()) as u64);
        let mut results = Vec::with_capacity(count);
        for dimension in &self.dimensions {
            for point in 0..points {
                let index = self.position.wrapping_add(point);
                let bits = dimension.coordinate(if self.is_wide { index } else { index & u64::from(u32::MAX) });
                let word = (bits >> 32) as u32;
                let precise =
                    if self.is_wide && is_double { double_of(bits >> 11) } else { (f64::from(word) + 0.5) / WORDS };
                if distribution == Distribution::Bits && self.is_wide {
                    results.push(Number::real((bits as u32).into()));
                }
                results.push(Number::real(shape(match distribution {
                    Distribution::Bits => word.into(),
                    Distribution::Uniform if !is_double => float_of(word),
                    Distribution::Uniform if !self.is_wide => (f64::from(word) + 1.0) / WORDS,
                    _ if distribution.is_normal() => normal_quantile(precise),
                    _ => precise,
                })));
            }
        }
        self.position = self.position.wrapping_add(points);
        Matrix::vector(results)
    }
}

const WORDS: f64 = (1_u64 << 32) as f64;

impl Dimension {
    fn coordinate(&self, index: u64) -> u64 {
        let gray = index ^ (index >> 1);
        let bits = (0..(u64::BITS - gray.leading_zeros()) as usize).filter(|bit| gray >> bit & 1 == 1);
        bits.fold(self.shift, |sum, bit| sum ^ self.directions[bit])
    }
}

/// A polynomial's coefficients are its bits. The constant 1 stands for the first dimension, which only reverses bits.
fn directions(polynomial: u32, mut random: Philox) -> [u64; 64] {
    let degree = polynomial.ilog2() as usize;
    let mut directions = [0; 64];
    for bit in 0..64 {
        directions[bit] = match bit.checked_sub(degree) {
            _ if degree == 0 => 1 << (63 - bit),
            None => u64::from(random.next() | 1) << (63 - bit),
            Some(oldest) => (oldest..bit)
                .filter(|earlier| polynomial >> (earlier - oldest) & 1 == 1)
                .fold(directions[oldest] >> degree, |sum, earlier| sum ^ directions[earlier]),
        };
    }
    directions
}

/// Whether the powers of x run through all remainders but zero.
fn is_primitive(polynomial: u32) -> bool {
    let degree = polynomial.ilog2();
    let times_x = |value: u32| (value << 1).min((value << 1) ^ polynomial);
    let multiply = |a: u32, b: u32| (0..degree).rev().fold(0, |sum, bit| times_x(sum) ^ (a * (b >> bit & 1)));
    let is_one_at = |power: u32| {
        let step =
            |value, bit| if power >> bit & 1 == 1 { times_x(multiply(value, value)) } else { multiply(value, value) };
        (0..degree).rev().fold(1, step) == 1
    };
    let order: u32 = (1 << degree) - 1;
    let mut divisors = (2..=order.isqrt()).filter(|&divisor| order.is_multiple_of(divisor));
    is_one_at(order) && !divisors.any(|divisor| is_one_at(divisor) || is_one_at(order / divisor))
}
