//! The instructions that turn registers into a register. Each is decoded into a closure over a whole warp.

mod atomic;
mod bits;
mod compare;
mod convert;
mod float;
mod format;
mod integer;
mod rounding;

use std::sync::Arc;

pub use atomic::{Update, update};
pub use format::FloatFormat;
pub use rounding::Rounding;

use crate::error::Loaded;
use crate::lanes::{self, Mask, Row};
use crate::modifiers::Modifiers;
use crate::types::Type;

pub const MAX_SOURCES: usize = 4;

/// Fills the given lanes of a row from the same lanes of its sources.
pub type Compute = Arc<dyn Fn(&mut Row, [&Row; MAX_SOURCES], Mask) + Send + Sync>;

/// Spreads a function of one lane's registers over a warp.
pub fn lanewise<const N: usize>(function: impl Fn([u64; N]) -> u64 + Send + Sync + 'static) -> Compute {
    Arc::new(move |result, sources, mask| {
        lanes::fill(result, mask, |lane| function(std::array::from_fn(|index| sources[index][lane])));
    })
}

pub struct Operation {
    pub result: Type,
    pub sources: Vec<Type>,
    pub compute: Compute,
    /// The carry flag follows the other sources.
    pub reads_carry: bool,
    pub carry: Option<Compute>,
    /// The `q` of a result `p|q`.
    pub second: Option<Compute>,
}

impl Operation {
    fn new<const N: usize>(
        result: Type,
        sources: [Type; N],
        function: impl Fn([u64; N]) -> u64 + Send + Sync + 'static,
    ) -> Self {
        Self::of(result, &sources, lanewise(function))
    }

    /// An operation whose sources have the type of its result.
    fn uniform<const N: usize>(all: Type, function: impl Fn([u64; N]) -> u64 + Send + Sync + 'static) -> Self {
        Self::new(all, [all; N], function)
    }

    fn of(result: Type, sources: &[Type], compute: Compute) -> Self {
        Self { result, sources: sources.to_vec(), compute, reads_carry: false, carry: None, second: None }
    }
}

pub fn operation(name: &str, modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    match name {
        "cvt" => convert::convert(modifiers),
        "set" => compare::set(modifiers),
        "setp" => compare::set_predicate(modifiers),
        "selp" => compare::select(modifiers),
        "slct" => compare::select_by_sign(modifiers),
        "and" | "or" | "xor" | "not" => bits::logic(name, modifiers),
        "shl" | "shr" | "shf" | "cnot" | "popc" | "clz" | "brev" | "bfind" | "bfe" | "bfi" | "bmsk" | "szext"
        | "fns" | "prmt" | "lop3" => bits::operation(name, modifiers),
        _ if modifiers.has_float_type() => float::operation(name, modifiers),
        _ => integer::operation(name, modifiers),
    }
}
