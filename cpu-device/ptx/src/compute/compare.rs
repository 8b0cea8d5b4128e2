//! Comparisons and selections.

use super::format::{FloatFormat, FloatMode, on_both_halves};
use super::{Operation, Rounding, lanewise};
use crate::error::Loaded;
use crate::modifiers::Modifiers;
use crate::types::{Integer, Type};

// A relation is the set of outcomes in which it holds.
const LESS: u64 = 1;
const EQUAL: u64 = 2;
const GREATER: u64 = 4;
const UNORDERED: u64 = 8;

const RELATIONS: [(&str, u64); 6] = [
    ("eq", EQUAL),
    ("ne", LESS | GREATER),
    ("lt", LESS),
    ("le", LESS | EQUAL),
    ("gt", GREATER),
    ("ge", GREATER | EQUAL),
];
const UNSIGNED_RELATIONS: [(&str, u64); 4] =
    [("lo", LESS), ("ls", LESS | EQUAL), ("hi", GREATER), ("hs", GREATER | EQUAL)];

#[derive(Clone, Copy)]
enum Compared {
    Integers(Integer),
    Floats(FloatMode),
}

#[derive(Clone, Copy)]
struct Comparison {
    operands: Type,
    compared: Compared,
    relation: u64,
    /// The truth table that combines the outcome with a further predicate.
    combination: Option<u64>,
}

impl Comparison {
    fn take(modifiers: &mut Modifiers<'_>) -> Loaded<Self> {
        let operands = modifiers.data_type()?;
        let (compared, other_relation) = match operands {
            Type::Integer(int) if int.signed => (Compared::Integers(int), None),
            Type::Integer(int) => (Compared::Integers(int), modifiers.choose(&UNSIGNED_RELATIONS)),
            Type::Float(format) | Type::FloatPair(format) => {
                let relation = modifiers.take_with(relation_with_nan);
                (Compared::Floats(FloatMode::new(format, modifiers.take("ftz"))), relation)
            }
            Type::Predicate => return Err(modifiers.refusal()),
        };
        let relation = other_relation.map_or_else(|| modifiers.require(&RELATIONS), Ok)?;
        let combination = modifiers.choose(&[("and", 0b1000), ("or", 0b1110), ("xor", 0b0110)]);
        Ok(Self { operands, compared, relation, combination })
    }

    #[inline(always)]
    fn holds(self, a: u64, b: u64) -> bool {
        let order = match self.compared {
            Compared::Integers(int) => Some(int.rank(a).cmp(&int.rank(b))),
            Compared::Floats(mode) => mode.read(a).partial_cmp(&mode.read(b)),
        };
        self.relation & order.map_or(UNORDERED, |order| 1 << (order as i32 + 1)) != 0
    }

    /// 1 or 0.
    #[inline]
    fn combine(self, holds: bool, predicate: u64) -> u64 {
        self.combination.map_or(holds.into(), |table| table >> (2 * u64::from(holds) + (predicate & 1)) & 1)
    }

    fn sources(self) -> Vec<Type> {
        [self.operands; 2].into_iter().chain(self.combination.map(|_| Type::Predicate)).collect()
    }
}

fn relation_with_nan(word: &str) -> Option<u64> {
    match word {
        "num" => Some(LESS | EQUAL | GREATER),
        "nan" => Some(UNORDERED),
        _ => RELATIONS.iter().find(|(name, _)| Some(*name) == word.strip_suffix('u')).map(|(_, set)| set | UNORDERED),
    }
}

pub fn set_predicate(modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let test = Comparison::take(modifiers)?;
    let first = lanewise(move |[a, b, c]| test.combine(test.holds(a, b), c));
    let second = match test.operands {
        Type::FloatPair(_) => lanewise(move |[a, b, c]| test.combine(test.holds(a >> 16, b >> 16), c)),
        _ => lanewise(move |[a, b, c]| test.combine(!test.holds(a, b), c)),
    };
    Ok(Operation { second: Some(second), ..Operation::of(Type::Predicate, &test.sources(), first) })
}

pub fn set(modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let result = modifiers.data_type()?;
    let test = Comparison::take(modifiers)?;
    let truth = match result {
        Type::Float(format) | Type::FloatPair(format) => format.round(1.0, Rounding::Nearest),
        _ => u64::MAX,
    };
    let scalar = move |a, b, c| truth * test.combine(test.holds(a, b), c);
    let compute = match test.operands {
        Type::FloatPair(_) => lanewise(move |[a, b, c]| on_both_halves([a, b], |[a, b]| scalar(a, b, c))),
        _ => lanewise(move |[a, b, c]| scalar(a, b, c)),
    };
    Ok(Operation::of(result, &test.sources(), compute))
}

pub fn select(modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let all = modifiers.data_type()?;
    Ok(Operation::new(all, [all, all, Type::Predicate], |[a, b, predicate]| if predicate & 1 != 0 { a } else { b }))
}

pub fn select_by_sign(modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let all = modifiers.data_type()?;
    Ok(match modifiers.data_type()? {
        Type::S32 => Operation::new(all, [all, all, Type::S32], |[a, b, c]| if c as i32 >= 0 { a } else { b }),
        Type::F32 => {
            let mode = FloatMode::new(FloatFormat::Single, modifiers.take("ftz"));
            Operation::new(all, [all, all, Type::F32], move |[a, b, c]| if mode.read(c) >= 0.0 { a } else { b })
        }
        _ => return Err(modifiers.refusal()),
    })
}
