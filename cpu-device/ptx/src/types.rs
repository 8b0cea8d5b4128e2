//! PTX's fundamental types.

use crate::compute::FloatFormat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Predicate,
    /// A `.b` type is an unsigned integer here.
    Integer(Integer),
    Float(FloatFormat),
    /// Two 16-bit floats in one register.
    FloatPair(FloatFormat),
}

impl Type {
    pub const U32: Self = Self::unsigned(32);
    pub const S32: Self = Self::Integer(Integer { bits: 32, signed: true });
    pub const U64: Self = Self::unsigned(64);
    pub const F32: Self = Self::Float(FloatFormat::Single);

    pub const fn unsigned(bits: u32) -> Self {
        Self::Integer(Integer { bits, signed: false })
    }

    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "pred" => Self::Predicate,
            "f16" => Self::Float(FloatFormat::Half),
            "bf16" => Self::Float(FloatFormat::Brain),
            "f32" => Self::F32,
            "f64" => Self::Float(FloatFormat::Double),
            "f16x2" => Self::FloatPair(FloatFormat::Half),
            "bf16x2" => Self::FloatPair(FloatFormat::Brain),
            _ => match name.split_at_checked(1)? {
                (class @ ("b" | "u" | "s"), bits @ ("8" | "16" | "32" | "64")) => {
                    Self::Integer(Integer { bits: bits.parse().ok()?, signed: class == "s" })
                }
                _ => return None,
            },
        })
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Predicate => 1,
            Self::Integer(integer) => integer.bits,
            Self::Float(format) => format.bits(),
            Self::FloatPair(_) => 32,
        }
    }

    pub fn bytes(self) -> u32 {
        self.bits().div_ceil(8)
    }

    /// How a value of this type widens to a larger register.
    pub fn as_integer(self) -> Integer {
        match self {
            Self::Integer(integer) => integer,
            other => Integer { bits: other.bits(), signed: false },
        }
    }
}

/// An integer type. A register holds it in its low bits, and the bits above may be anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Integer {
    pub bits: u32,
    pub signed: bool,
}

impl Integer {
    /// The value, extended to 64 bits.
    #[inline]
    pub fn extend(self, raw: u64) -> u64 {
        let sign = u64::from(self.signed) << (self.bits - 1);
        (self.truncate(raw) ^ sign).wrapping_sub(sign)
    }

    #[inline]
    pub fn truncate(self, raw: u64) -> u64 {
        raw & (u64::MAX >> (64 - self.bits))
    }

    #[inline]
    pub fn value(self, raw: u64) -> i128 {
        if self.signed { i128::from(self.extend(raw) as i64) } else { i128::from(self.truncate(raw)) }
    }

    /// An unsigned number that sorts as the value does.
    #[inline]
    pub fn rank(self, raw: u64) -> u64 {
        (raw << (64 - self.bits)) ^ (u64::from(self.signed) << 63)
    }

    pub fn min(self, a: u64, b: u64) -> u64 {
        if self.rank(a) <= self.rank(b) { a } else { b }
    }

    pub fn max(self, a: u64, b: u64) -> u64 {
        if self.rank(a) >= self.rank(b) { a } else { b }
    }

    /// The nearest value that the type holds, extended to 64 bits.
    pub fn saturate(self, value: i128) -> u64 {
        let end = 1i128 << (self.bits - u32::from(self.signed));
        value.clamp(if self.signed { -end } else { 0 }, end - 1) as u64
    }
}
