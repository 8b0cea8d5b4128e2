//! Integer arithmetic. The low bits of a sum or product do not depend on the width, so those ignore it.

use super::format::on_both_halves;
use super::{Operation, lanewise};
use crate::error::Loaded;
use crate::modifiers::Modifiers;
use crate::types::{Integer, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Low,
    High,
    Wide,
}

const PARTS: [(&str, Part); 3] = [("lo", Part::Low), ("hi", Part::High), ("wide", Part::Wide)];

pub fn operation(name: &str, modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    if let Some(signed) = modifiers.choose(&[("u16x2", false), ("s16x2", true)]) {
        return on_pairs(name, Integer { bits: 16, signed }, modifiers);
    }
    let int = modifiers.integer_type()?;
    let all = Type::Integer(int);
    let sets_carry = matches!(name, "add" | "sub" | "mad" | "addc" | "subc" | "madc") && modifiers.take("cc");
    if sets_carry || matches!(name, "addc" | "subc" | "madc") {
        return extended(name, int, sets_carry, modifiers);
    }
    Ok(match name {
        "add" if modifiers.take("sat") => {
            Operation::uniform(all, move |[a, b]| int.saturate(int.value(a) + int.value(b)))
        }
        "sub" if modifiers.take("sat") => {
            Operation::uniform(all, move |[a, b]| int.saturate(int.value(a) - int.value(b)))
        }
        "add" => Operation::uniform(all, |[a, b]| a.wrapping_add(b)),
        "sub" => Operation::uniform(all, |[a, b]| a.wrapping_sub(b)),
        "neg" => Operation::uniform(all, |[a]| a.wrapping_neg()),
        "abs" => Operation::uniform(all, move |[a]| int.value(a).unsigned_abs() as u64),
        "min" if modifiers.take("relu") => Operation::uniform(all, move |[a, b]| int.max(int.min(a, b), 0)),
        "max" if modifiers.take("relu") => Operation::uniform(all, move |[a, b]| int.max(int.max(a, b), 0)),
        "min" => Operation::uniform(all, move |[a, b]| int.min(a, b)),
        "max" => Operation::uniform(all, move |[a, b]| int.max(a, b)),
        "sad" => Operation::uniform(all, move |[a, b, c]| c.wrapping_add(int.value(a).abs_diff(int.value(b)) as u64)),
        "div" => Operation::uniform(all, move |[a, b]| divide(int, a, b).0),
        "rem" => Operation::uniform(all, move |[a, b]| divide(int, a, b).1),
        "mul" | "mad" => multiply(int, name == "mad", modifiers)?,
        "mul24" | "mad24" => multiply_24_bits(int, name == "mad24", modifiers)?,
        "vabsdiff4" => byte_differences(modifiers)?,
        "dp4a" => dot_product(Integer { bits: 8, ..int }, 0, modifiers)?,
        "dp2a" => dot_product(Integer { bits: 16, ..int }, modifiers.require(&[("lo", 0), ("hi", 16)])?, modifiers)?,
        _ => return Err(modifiers.refusal()),
    })
}

fn on_pairs(name: &str, int: Integer, modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let function: fn(Integer, u64, u64) -> u64 = match name {
        "add" => |_, a, b| a.wrapping_add(b),
        "min" => Integer::min,
        "max" => Integer::max,
        _ => return Err(modifiers.refusal()),
    };
    let least = int.saturate(if modifiers.take("relu") { 0 } else { i128::MIN });
    Ok(Operation::uniform(Type::U32, move |pairs| on_both_halves(pairs, |[a, b]| int.max(function(int, a, b), least))))
}

/// The one video instruction that compilers still emit: the four distances between bytes, or their sum plus `c`.
fn byte_differences(modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let [left, right] = [modifiers.integer_type()?, modifiers.integer_type()?].map(|int| Integer { bits: 8, ..int });
    let sums = modifiers.take("add");
    Ok(Operation::uniform(Type::U32, move |[a, b, c]| {
        let distances = [0, 8, 16, 24].map(|at| (left.value(a >> at).abs_diff(right.value(b >> at)) as u64, at));
        let gather =
            |all: u64, (distance, at)| if sums { all.wrapping_add(distance) } else { all | (distance & 0xff) << at };
        distances.into_iter().fold(if sums { c } else { 0 }, gather)
    }))
}

/// The quotient and remainder. PTX leaves division by zero open, and a GPU gives all ones.
fn divide(int: Integer, a: u64, b: u64) -> (u64, u64) {
    match (int.extend(a), int.extend(b)) {
        (_, 0) => (u64::MAX, u64::MAX),
        (a, b) if int.signed => ((a as i64).wrapping_div(b as i64) as u64, (a as i64).wrapping_rem(b as i64) as u64),
        (a, b) => (a / b, a % b),
    }
}

fn high_product(int: Integer, a: u64, b: u64) -> u64 {
    (int.value(a).wrapping_mul(int.value(b)) >> int.bits) as u64
}

fn multiply(int: Integer, adds: bool, modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let all = Type::Integer(int);
    let wide = Type::Integer(Integer { bits: 2 * int.bits, ..int });
    let wide_product = move |a, b| int.extend(a).wrapping_mul(int.extend(b));
    Ok(match (modifiers.require(&PARTS)?, adds) {
        (Part::Low, false) => Operation::uniform(all, |[a, b]| a.wrapping_mul(b)),
        (Part::Low, true) => Operation::uniform(all, |[a, b, c]| a.wrapping_mul(b).wrapping_add(c)),
        (Part::High, false) => Operation::uniform(all, move |[a, b]| high_product(int, a, b)),
        (Part::High, true) if modifiers.take("sat") => {
            Operation::uniform(all, move |[a, b, c]| int.saturate(int.value(high_product(int, a, b)) + int.value(c)))
        }
        (Part::High, true) => Operation::uniform(all, move |[a, b, c]| high_product(int, a, b).wrapping_add(c)),
        (Part::Wide, _) if int.bits == 64 => return Err(modifiers.refusal()),
        (Part::Wide, false) => Operation::new(wide, [all; 2], move |[a, b]| wide_product(a, b)),
        (Part::Wide, true) => {
            Operation::new(wide, [all, all, wide], move |[a, b, c]| wide_product(a, b).wrapping_add(c))
        }
    })
}

fn multiply_24_bits(int: Integer, adds: bool, modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let (all, factor) = (Type::Integer(int), Integer { bits: 24, ..int });
    let shift = modifiers.require(&[("lo", 0), ("hi", 16)])?;
    let product = move |a, b| factor.extend(a).wrapping_mul(factor.extend(b)) >> shift;
    Ok(if !adds {
        Operation::uniform(all, move |[a, b]| product(a, b))
    } else if modifiers.take("sat") {
        Operation::uniform(all, move |[a, b, c]| int.saturate(int.value(product(a, b)) + int.value(c)))
    } else {
        Operation::uniform(all, move |[a, b, c]| product(a, b).wrapping_add(c))
    })
}

/// Multiplies the parts of `a` by the bytes of `b` from bit `start` on, and adds them all to `c`.
fn dot_product(part: Integer, start: u32, modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let byte = Integer { bits: 8, ..modifiers.integer_type()? };
    Ok(Operation::uniform(Type::U32, move |[a, b, c]| {
        let term = |index| part.extend(a >> (index * part.bits)).wrapping_mul(byte.extend(b >> (start + index * 8)));
        (0..32 / part.bits).map(term).fold(c, u64::wrapping_add)
    }))
}

/// The two numbers to add, from the sources.
type Terms = fn(Integer, [u64; 4]) -> [u64; 2];

/// Arithmetic through the carry flag. As on a GPU, a subtraction adds the complement, so its flag means "no borrow".
fn extended(name: &str, int: Integer, sets_carry: bool, modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let reads_carry = name.ends_with('c');
    let (count, terms): (usize, Terms) = match name {
        "add" | "addc" => (2, |_, [a, b, ..]| [a, b]),
        "sub" | "subc" => (2, |_, [a, b, ..]| [a, !b]),
        _ if modifiers.require(&PARTS[..2])? == Part::Low => (3, |_, [a, b, c, _]| [a.wrapping_mul(b), c]),
        _ => (3, |int, [a, b, c, _]| [high_product(int, a, b), c]),
    };
    let first_carry = u64::from(name == "sub");
    let sum = move |sources: [u64; 4]| {
        let [a, b] = terms(int, sources).map(|term| u128::from(int.truncate(term)));
        a + b + u128::from(if reads_carry { sources[count] & 1 } else { first_carry })
    };
    let all = Type::Integer(int);
    Ok(Operation {
        reads_carry,
        carry: sets_carry.then(|| lanewise(move |sources| (sum(sources) >> int.bits) as u64)),
        ..Operation::of(all, &[all; 3][..count], lanewise(move |sources| sum(sources) as u64))
    })
}
