//! The four floating-point formats, and the modifiers that shape a result.

use std::cmp::Ordering;

use half::{bf16, f16};

use super::rounding::{Rounding, compare, single_to_odd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloatFormat {
    Half,
    /// `bf16`
    Brain,
    Single,
    Double,
}

impl FloatFormat {
    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::Brain => 16,
            Self::Single => 32,
            Self::Double => 64,
        }
    }

    pub fn sign_bit(self) -> u64 {
        1 << (self.bits() - 1)
    }

    /// Also the mask of the exponent.
    pub fn infinity(self) -> u64 {
        match self {
            Self::Half => f16::INFINITY.to_bits().into(),
            Self::Brain => bf16::INFINITY.to_bits().into(),
            Self::Single => f32::INFINITY.to_bits().into(),
            Self::Double => f64::INFINITY.to_bits(),
        }
    }

    pub fn smallest_normal(self) -> u64 {
        1 << self.infinity().trailing_zeros()
    }

    #[inline]
    pub fn read(self, raw: u64) -> f64 {
        match self {
            Self::Half => f16::from_bits(raw as u16).to_f64(),
            Self::Brain => bf16::from_bits(raw as u16).to_f64(),
            Self::Single => f32::from_bits(raw as u32).into(),
            Self::Double => f64::from_bits(raw),
        }
    }

    /// The bits of `value` in this format. The narrow formats have the one NaN that a GPU produces.
    #[inline]
    pub fn round(self, value: f64, rounding: Rounding) -> u64 {
        let nearest = match self {
            Self::Double => return value.to_bits(),
            _ if value.is_nan() => return self.sign_bit() - 1,
            Self::Single => (value as f32).to_bits().into(),
            Self::Half => f16::from_f32(single_to_odd(value)).to_bits().into(),
            Self::Brain => bf16::from_f32(single_to_odd(value)).to_bits().into(),
        };
        if rounding == Rounding::Nearest {
            return nearest;
        }
        rounding.correct(nearest, value.is_sign_negative(), compare(value, self.read(nearest)))
    }

    /// A subnormal becomes the zero of its sign.
    #[inline]
    pub fn flush(self, raw: u64) -> u64 {
        if raw & self.infinity() == 0 { raw & self.sign_bit() } else { raw }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clamp {
    /// `.sat`: to [0, 1], and NaN to 0.
    Unit,
    /// `.relu`
    NonNegative,
}

/// How an instruction reads and writes floats.
#[derive(Clone, Copy)]
pub struct FloatMode {
    pub format: FloatFormat,
    pub rounding: Rounding,
    pub flushes: bool,
    pub clamp: Option<Clamp>,
}

impl FloatMode {
    pub const CLAMPS: [(&str, Clamp); 2] = [("sat", Clamp::Unit), ("relu", Clamp::NonNegative)];

    pub fn new(format: FloatFormat, flushes: bool) -> Self {
        Self { format, rounding: Rounding::Nearest, flushes, clamp: None }
    }

    #[inline]
    pub fn read(self, raw: u64) -> f64 {
        self.format.read(if self.flushes { self.format.flush(raw) } else { raw })
    }

    pub fn write(self, value: f64) -> u64 {
        let clamped = match self.clamp {
            Some(Clamp::Unit) if value > 0.0 => value.min(1.0),
            Some(Clamp::Unit) => 0.0,
            Some(Clamp::NonNegative) if value <= 0.0 => 0.0,
            _ => value,
        };
        let raw = self.format.round(clamped, self.rounding);
        if self.flushes && self.is_tiny(raw, clamped) { raw & self.format.sign_bit() } else { raw }
    }

    /// Whether a result is subnormal, or has only become normal by losing the digit that subnormals lack.
    fn is_tiny(self, raw: u64, value: f64) -> bool {
        let (magnitude, smallest) = (self.format.sign_bit() - 1, self.format.smallest_normal());
        match (raw & magnitude).cmp(&smallest) {
            Ordering::Equal => self.format.round(2.0 * value, self.rounding) & magnitude < 2 * smallest,
            order => order.is_lt(),
        }
    }
}

/// Applies a function to each half of registers that hold two 16-bit values.
#[inline]
pub fn on_both_halves<const N: usize>(sources: [u64; N], function: impl Fn([u64; N]) -> u64) -> u64 {
    function(sources) & 0xffff | function(sources.map(|raw| raw >> 16)) << 16
}
