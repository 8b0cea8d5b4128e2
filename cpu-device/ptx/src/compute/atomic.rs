//! What the atomic instructions do to the value in memory.

use super::Rounding;
use super::format::{FloatFormat, FloatMode, on_both_halves};
use crate::error::Loaded;
use crate::modifiers::Modifiers;
use crate::types::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Update {
    Add,
    Increment,
    Decrement,
    Minimum,
    Maximum,
    And,
    Or,
    Xor,
    Exchange,
    CompareAndSwap,
}

/// Takes the operation and type of `atom`, `red` or `redux`.
pub fn update(modifiers: &mut Modifiers<'_>) -> Loaded<(Update, Type)> {
    let update = modifiers.require(&[
        ("add", Update::Add),
        ("inc", Update::Increment),
        ("dec", Update::Decrement),
        ("min", Update::Minimum),
        ("max", Update::Maximum),
        ("and", Update::And),
        ("or", Update::Or),
        ("xor", Update::Xor),
        ("exch", Update::Exchange),
        ("cas", Update::CompareAndSwap),
    ])?;
    match modifiers.data_type()? {
        all @ Type::Integer(_) => Ok((update, all)),
        all @ (Type::Float(format) | Type::FloatPair(format)) if update == Update::Add => {
            if format.bits() == 16 {
                modifiers.take("noftz");
            }
            Ok((update, all))
        }
        _ => Err(modifiers.refusal()),
    }
}

impl Update {
    /// The new value. A GPU flushes subnormals in a single-precision sum in global memory, and nowhere else.
    pub fn apply(self, all: Type, old: u64, [b, c]: [u64; 2], is_global: bool) -> u64 {
        let int = all.as_integer();
        let (old, b) = (int.truncate(old), int.truncate(b));
        let sum = |format, [a, b]: [u64; 2]| {
            let mode = FloatMode::new(format, is_global && format == FloatFormat::Single);
            let (a, b) = (mode.read(a), mode.read(b));
            mode.write(if format == FloatFormat::Double { a + b } else { Rounding::Nearest.narrow_sum(a, b) })
        };
        match self {
            Self::Add => match all {
                Type::Float(format) => sum(format, [old, b]),
                Type::FloatPair(format) => on_both_halves([old, b], |halves| sum(format, halves)),
                _ => old.wrapping_add(b),
            },
            Self::Increment if old >= b => 0,
            Self::Increment => old + 1,
            Self::Decrement if old == 0 || old > b => b,
            Self::Decrement => old - 1,
            Self::Minimum => int.min(old, b),
            Self::Maximum => int.max(old, b),
            Self::And => old & b,
            Self::Or => old | b,
            Self::Xor => old ^ b,
            Self::Exchange => b,
            Self::CompareAndSwap if old == b => c,
            Self::CompareAndSwap => old,
        }
    }
}
