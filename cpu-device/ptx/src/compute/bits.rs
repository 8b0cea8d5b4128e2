//! Logic, shifts and bit fields.

use super::Operation;
use crate::error::Loaded;
use crate::modifiers::Modifiers;
use crate::types::{Integer, Type};

const NOT_FOUND: u64 = u32::MAX as u64;

/// On integers and on predicates, of which only the lowest bit counts.
pub fn logic(name: &str, modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let all = modifiers.data_type()?;
    Ok(match name {
        "and" => Operation::uniform(all, |[a, b]| a & b),
        "or" => Operation::uniform(all, |[a, b]| a | b),
        "xor" => Operation::uniform(all, |[a, b]| a ^ b),
        _ => Operation::uniform(all, |[a]| !a),
    })
}

pub fn operation(name: &str, modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let int = modifiers.integer_type()?;
    let (all, word, unused) = (Type::Integer(int), Type::U32, 64 - int.bits);
    Ok(match name {
        "shl" => Operation::new(all, [all, word], |[a, b]| a.unbounded_shl(b as u32)),
        "shr" if int.signed => {
            Operation::new(all, [all, word], move |[a, b]| (int.extend(a) as i64).unbounded_shr(b as u32) as u64)
        }
        "shr" => Operation::new(all, [all, word], move |[a, b]| int.truncate(a).unbounded_shr(b as u32)),
        "cnot" => Operation::uniform(all, move |[a]| (int.truncate(a) == 0).into()),
        "popc" => Operation::new(word, [all], move |[a]| int.truncate(a).count_ones().into()),
        "clz" => Operation::new(word, [all], move |[a]| (int.truncate(a).leading_zeros() - unused).into()),
        "brev" => Operation::uniform(all, move |[a]| a.reverse_bits() >> unused),
        "bfind" => {
            let gives_shift = modifiers.take("shiftamt");
            Operation::new(word, [all], move |[a]| {
                let value = int.value(a);
                let top = if value < 0 { !value } else { value }.checked_ilog2();
                top.map_or(NOT_FOUND, |top| if gives_shift { int.bits - 1 - top } else { top }.into())
            })
        }
        "bfe" => Operation::new(all, [all, word, word], move |[a, start, length]| match length as u8 {
            0 => 0,
            length => {
                let field = Integer { bits: u32::from(length).min(64), ..int };
                field.extend(int.value(a).unbounded_shr(u32::from(start as u8)) as u64)
            }
        }),
        "bfi" => Operation::new(all, [all, all, word, word], |[a, b, start, length]| {
            let start = u32::from(start as u8);
            let field = ones(u32::from(length as u8)).unbounded_shl(start);
            b & !field | a.unbounded_shl(start) & field
        }),
        _ if int.bits != 32 => return Err(modifiers.refusal()),
        "shf" => {
            let (is_left, amount) = (modifiers.require(&[("l", true), ("r", false)])?, Amount::take(modifiers)?);
            Operation::uniform(all, move |[low, high, shift]| {
                if is_left { join(low, high) << amount.of(shift) >> 32 } else { join(low, high) >> amount.of(shift) }
            })
        }
        "bmsk" => {
            let amount = Amount::take(modifiers)?;
            Operation::uniform(all, move |[start, length]| ones(amount.of(length)) << amount.of(start))
        }
        "szext" => {
            let amount = Amount::take(modifiers)?;
            Operation::uniform(all, move |[a, bits]| match amount.of(bits) {
                0 => 0,
                bits => Integer { bits, ..int }.extend(a),
            })
        }
        "fns" => Operation::uniform(all, |[mask, base, offset]| nth_set_bit(mask as u32, base as u32, offset as i32)),
        "prmt" => permute(modifiers),
        "lop3" => Operation::uniform(all, |[a, b, c, table]| {
            let input = |value: u64, is_set: u32| if is_set != 0 { value } else { !value };
            let term = |row: u32| input(a, row & 4) & input(b, row & 2) & input(c, row & 1);
            (0..8).filter(|row| table >> row & 1 != 0).fold(0, |result, row| result | term(row))
        }),
        _ => return Err(modifiers.refusal()),
    })
}

/// How a count of bits past 31 is read.
#[derive(Clone, Copy)]
enum Amount {
    Clamp,
    Wrap,
}

impl Amount {
    fn take(modifiers: &mut Modifiers<'_>) -> Loaded<Self> {
        modifiers.require(&[("clamp", Self::Clamp), ("wrap", Self::Wrap)])
    }

    fn of(self, raw: u64) -> u32 {
        match self {
            Self::Clamp => (raw as u32).min(32),
            Self::Wrap => raw as u32 % 32,
        }
    }
}

fn ones(count: u32) -> u64 {
    !u64::MAX.unbounded_shl(count)
}

fn join(low: u64, high: u64) -> u64 {
    high << 32 | low & ones(32)
}

fn nth_set_bit(mask: u32, base: u32, offset: i32) -> u64 {
    let is_set = |bit: &u32| mask.unbounded_shr(*bit) & 1 != 0;
    let skipped = offset.unsigned_abs().saturating_sub(1) as usize;
    let found = match offset {
        0 => Some(base).filter(is_set),
        1.. => (base..32).filter(is_set).nth(skipped),
        _ => (0..=base.min(31)).rev().filter(is_set).nth(skipped),
    };
    found.map_or(NOT_FOUND, u64::from)
}

fn permute(modifiers: &mut Modifiers<'_>) -> Operation {
    // Each named mode is four fixed selectors.
    let selectors = modifiers.choose(&[
        ("f4e", [0x3210, 0x4321, 0x5432, 0x6543]),
        ("b4e", [0x5670, 0x6701, 0x7012, 0x0123]),
        ("rc8", [0x0000, 0x1111, 0x2222, 0x3333]),
        ("ecl", [0x3210, 0x3211, 0x3222, 0x3333]),
        ("ecr", [0x0000, 0x1110, 0x2210, 0x3210]),
        ("rc16", [0x1010, 0x3232, 0x1010, 0x3232]),
    ]);
    Operation::uniform(Type::U32, move |[a, b, control]| {
        let selector = selectors.map_or(control, |selectors| selectors[control as usize % 4]);
        let bytes = join(a, b).to_le_bytes();
        let pick = |position: usize| {
            let nibble = (selector >> (4 * position)) as usize;
            if nibble & 8 == 0 { bytes[nibble % 8] } else { (bytes[nibble % 8] as i8 >> 7) as u8 }
        };
        u32::from_le_bytes(std::array::from_fn(pick)).into()
    })
}
