//! Floating-point arithmetic.

use super::format::{FloatFormat, FloatMode, on_both_halves};
use super::{Operation, Rounding};
use crate::error::Loaded;
use crate::modifiers::Modifiers;
use crate::types::Type;

pub fn operation(name: &str, modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let all = modifiers.data_type()?;
    let (Type::Float(format) | Type::FloatPair(format)) = all else { return Err(modifiers.refusal()) };
    let mut builder = Builder { all, mode: FloatMode::new(format, modifiers.take("ftz")) };
    let operation = match name {
        "abs" => Some(builder.each(|_, [a]| a.abs())),
        "neg" => Some(builder.each(|_, [a]| -a)),
        "min" | "max" => Some(builder.extreme(name == "max", modifiers.take("NaN"))),
        "copysign" if all == Type::Float(format) => {
            let sign = format.sign_bit();
            Some(Operation::uniform(all, move |[a, b]| a & sign | b & !sign))
        }
        "testp" if all == Type::Float(format) => Some(classify(format, modifiers)?),
        _ if modifiers.take("approx") => builder.approximate(name),
        _ => {
            if name != "div" || !modifiers.take("full") {
                builder.mode.rounding = modifiers.choose(&Rounding::OF_FRACTION).unwrap_or(Rounding::Nearest);
                builder.mode.clamp = modifiers.choose(&FloatMode::CLAMPS);
            }
            builder.native(name).or_else(|| builder.rounded(name))
        }
    };
    operation.ok_or_else(|| modifiers.refusal())
}

#[derive(Clone, Copy)]
struct Builder {
    all: Type,
    mode: FloatMode,
}

impl Builder {
    /// The general way: through doubles.
    fn each<const N: usize>(self, function: fn(Rounding, [f64; N]) -> f64) -> Operation {
        let Self { all, mode } = self;
        let scalar = move |sources: [u64; N]| mode.write(function(mode.rounding, sources.map(|raw| mode.read(raw))));
        match all {
            Type::FloatPair(_) => Operation::uniform(all, move |sources| on_both_halves(sources, scalar)),
            _ => Operation::uniform(all, scalar),
        }
    }

    /// The common forms, which the host computes as they are.
    fn native(self, name: &str) -> Option<Operation> {
        macro_rules! arithmetic {
            ($lift:ident, $multiply_add:path) => {
                match name {
                    "add" => Some($lift(|[a, b]| a + b)),
                    "sub" => Some($lift(|[a, b]| a - b)),
                    "mul" => Some($lift(|[a, b]| a * b)),
                    "div" => Some($lift(|[a, b]| a / b)),
                    "fma" | "mad" => Some($lift(|[a, b, c]| $multiply_add(a, b, c))),
                    _ => None,
                }
            };
        }
        let FloatMode { format, rounding: Rounding::Nearest, flushes: false, clamp: None } = self.mode else {
            return None;
        };
        match format {
            FloatFormat::Single => arithmetic!(singles, libm::fmaf),
            FloatFormat::Double => arithmetic!(doubles, libm::fma),
            _ => None,
        }
    }

    fn rounded(self, name: &str) -> Option<Operation> {
        Some(match (name, self.mode.format) {
            ("add", FloatFormat::Double) => self.each(|rounding, [a, b]| rounding.add(a, b)),
            ("sub", FloatFormat::Double) => self.each(|rounding, [a, b]| rounding.add(a, -b)),
            ("mul", FloatFormat::Double) => self.each(|rounding, [a, b]| rounding.multiply(a, b)),
            ("fma" | "mad", FloatFormat::Double) => self.each(|rounding, [a, b, c]| rounding.multiply_add(a, b, c)),
            ("div", FloatFormat::Double) => self.each(|rounding, [a, b]| rounding.divide(a, b)),
            ("rcp", FloatFormat::Double) if self.mode.rounding != Rounding::Nearest => {
                self.each(|rounding, [a]| rounding.divide(1.0, a))
            }
            ("sqrt", FloatFormat::Double) => self.each(|rounding, [a]| rounding.square_root(a)),
            ("add", _) => self.each(|rounding, [a, b]| rounding.narrow_sum(a, b)),
            ("sub", _) => self.each(|rounding, [a, b]| rounding.narrow_sum(a, -b)),
            ("fma" | "mad", _) => self.each(|rounding, [a, b, c]| rounding.narrow_sum(a * b, c)),
            // A double holds the product exactly, and has over twice the digits that a quotient or root needs.
            ("mul", _) => self.each(|_, [a, b]| a * b),
            ("div", _) => self.each(|_, [a, b]| a / b),
            ("rcp", _) => self.each(|_, [a]| 1.0 / a),
            ("sqrt", _) => self.each(|_, [a]| a.sqrt()),
            _ => return None,
        })
    }

    /// A GPU's approximations are its own; these are the rounded true values, which lie within their bounds.
    fn approximate(self, name: &str) -> Option<Operation> {
        let is_coarse = self.mode.format == FloatFormat::Double && self.mode.flushes;
        Some(match name {
            "rcp" if is_coarse => self.each(|_, [a]| upper_word(1.0 / upper_word(a))),
            "rsqrt" if is_coarse => self.each(|_, [a]| upper_word(1.0 / upper_word(a).sqrt())),
            "rcp" => self.each(|_, [a]| 1.0 / a),
            "rsqrt" => self.each(|_, [a]| 1.0 / a.sqrt()),
            "sqrt" => self.each(|_, [a]| a.sqrt()),
            "sin" => self.each(|_, [a]| libm::sin(a)),
            "cos" => self.each(|_, [a]| libm::cos(a)),
            "tanh" => self.each(|_, [a]| libm::tanh(a)),
            "ex2" => self.each(|_, [a]| libm::exp2(a)),
            "lg2" => self.each(|_, [a]| libm::log2(a)),
            // It multiplies by the reciprocal, which is flushed when the divisor is huge.
            "div" => self.each(
                |_, [a, b]| {
                    if b.abs() * f64::from(f32::MIN_POSITIVE) > 1.0 { a * 0f64.copysign(b) } else { a / b }
                },
            ),
            _ => return None,
        })
    }

    fn extreme(self, is_maximum: bool, keeps_nan: bool) -> Operation {
        match (is_maximum, keeps_nan) {
            (false, false) => self.each(|_, [a, b]| minimum(a, b)),
            (true, false) => self.each(|_, [a, b]| -minimum(-a, -b)),
            (false, true) => self.each(|_, [a, b]| if a.is_nan() || b.is_nan() { f64::NAN } else { minimum(a, b) }),
            (true, true) => self.each(|_, [a, b]| if a.is_nan() || b.is_nan() { f64::NAN } else { -minimum(-a, -b) }),
        }
    }
}

/// Passes over a NaN, and puts minus zero below zero.
fn minimum(a: f64, b: f64) -> f64 {
    if b.is_nan() || !a.is_nan() && a.total_cmp(&b).is_le() { a } else { b }
}

fn upper_word(value: f64) -> f64 {
    if value.is_nan() { value } else { f64::from_bits(value.to_bits() >> 32 << 32) }
}

fn singles<const N: usize>(function: impl Fn([f32; N]) -> f32 + Send + Sync + 'static) -> Operation {
    Operation::uniform(Type::F32, move |sources| {
        let result = function(sources.map(|raw| f32::from_bits(raw as u32)));
        if result.is_nan() { FloatFormat::Single.sign_bit() - 1 } else { result.to_bits().into() }
    })
}

fn doubles<const N: usize>(function: impl Fn([f64; N]) -> f64 + Send + Sync + 'static) -> Operation {
    Operation::uniform(Type::Float(FloatFormat::Double), move |sources| function(sources.map(f64::from_bits)).to_bits())
}

fn classify(format: FloatFormat, modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let infinity = format.infinity();
    let smallest_normal = format.smallest_normal();
    // A class is a range of magnitudes, but PTX also counts zero as normal.
    let (low, high) = modifiers.require(&[
        ("finite", (0, infinity - 1)),
        ("infinite", (infinity, infinity)),
        ("number", (0, infinity)),
        ("notanumber", (infinity + 1, u64::MAX)),
        ("subnormal", (1, smallest_normal - 1)),
        ("normal", (smallest_normal, infinity - 1)),
    ])?;
    Ok(Operation::new(Type::Predicate, [Type::Float(format)], move |[a]| {
        let magnitude = a & (format.sign_bit() - 1);
        ((low..=high).contains(&magnitude) || magnitude == 0 && low == smallest_normal).into()
    }))
}
