//! Arithmetic in every rounding mode, without touching the host's own.
//!
//! A result for a format narrower than a double is computed as a double that is *rounded to odd*: its last bit is set
//! when anything was lost. Rounding that once more, in any mode, gives the correctly rounded result.

use std::cmp::Ordering;

use rustc_apfloat::ieee::Double;
use rustc_apfloat::{Float, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Nearest,
    TowardZero,
    Down,
    Up,
}

impl Rounding {
    pub const OF_FRACTION: [(&str, Self); 4] =
        [("rn", Self::Nearest), ("rz", Self::TowardZero), ("rm", Self::Down), ("rp", Self::Up)];
    pub const TO_INTEGER: [(&str, Self); 4] =
        [("rni", Self::Nearest), ("rzi", Self::TowardZero), ("rmi", Self::Down), ("rpi", Self::Up)];

    pub fn to_integer(self, value: f64) -> f64 {
        match self {
            Self::Nearest => libm::rint(value),
            Self::TowardZero => value.trunc(),
            Self::Down => value.floor(),
            Self::Up => value.ceil(),
        }
    }

    /// Turns the bits of the nearest float, of any format, into those of this mode's result. `exact` compares the
    /// exact result with the nearest.
    pub fn correct(self, nearest: u64, is_negative: bool, exact: Ordering) -> u64 {
        let magnitude = if is_negative { exact.reverse() } else { exact };
        let outward = match self {
            Self::Nearest => return nearest,
            Self::TowardZero => false,
            Self::Down => is_negative,
            Self::Up => !is_negative,
        };
        match (magnitude, outward) {
            (Ordering::Greater, true) => nearest + 1,
            (Ordering::Less, false) => nearest - 1,
            _ => nearest,
        }
    }

    pub fn correct_double(self, nearest: f64, exact: Ordering) -> f64 {
        f64::from_bits(self.correct(nearest.to_bits(), nearest.is_sign_negative(), exact))
    }

    /// The sum of two doubles that stand for narrower values or their product, rounded to odd.
    pub fn narrow_sum(self, a: f64, b: f64) -> f64 {
        let sum = a + b;
        if sum == 0.0 && self == Self::Down {
            // Opposite values cancel to minus zero in this mode alone.
            return -(-a - b);
        }
        let part = sum - a;
        to_odd(sum, compare((a - (sum - part)) + (b - part), 0.0))
    }

    pub fn add(self, a: f64, b: f64) -> f64 {
        hard(soft(a).add_r(soft(b), self.into()).value)
    }

    pub fn multiply(self, a: f64, b: f64) -> f64 {
        hard(soft(a).mul_r(soft(b), self.into()).value)
    }

    pub fn multiply_add(self, a: f64, b: f64, c: f64) -> f64 {
        hard(soft(a).mul_add_r(soft(b), soft(c), self.into()).value)
    }

    pub fn divide(self, a: f64, b: f64) -> f64 {
        hard(soft(a).div_r(soft(b), self.into()).value)
    }

    pub fn square_root(self, value: f64) -> f64 {
        let root = value.sqrt();
        // Scaled, so that the residual of a tiny value does not underflow.
        let scale = if value < 1e-200 { f64::from_bits((1023 + 256) << 52) } else { 1.0 };
        let residual = libm::fma(-root * scale, root * scale, value * scale * scale);
        self.correct_double(root, compare(residual, 0.0))
    }
}

/// Compares two values; a NaN needs no correction, so it counts as equal.
pub fn compare(exact: f64, nearest: f64) -> Ordering {
    exact.partial_cmp(&nearest).unwrap_or(Ordering::Equal)
}

pub fn to_odd(nearest: f64, exact: Ordering) -> f64 {
    f64::from_bits(Rounding::TowardZero.correct_double(nearest, exact).to_bits() | u64::from(exact.is_ne()))
}

pub fn single_to_odd(value: f64) -> f32 {
    let nearest = value as f32;
    let exact = compare(value, nearest.into());
    let truncated = Rounding::TowardZero.correct(nearest.to_bits().into(), value.is_sign_negative(), exact);
    f32::from_bits(truncated as u32 | u32::from(exact.is_ne()))
}

impl From<Rounding> for Round {
    fn from(rounding: Rounding) -> Self {
        match rounding {
            Rounding::Nearest => Self::NearestTiesToEven,
            Rounding::TowardZero => Self::TowardZero,
            Rounding::Down => Self::TowardNegative,
            Rounding::Up => Self::TowardPositive,
        }
    }
}

fn soft(value: f64) -> Double {
    Double::from_bits(value.to_bits().into())
}

fn hard(value: Double) -> f64 {
    f64::from_bits(value.to_bits() as u64)
}
