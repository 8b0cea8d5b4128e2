//! `cvt`

use super::Operation;
use super::format::{FloatFormat, FloatMode};
use super::rounding::{Rounding, to_odd};
use crate::error::Loaded;
use crate::modifiers::Modifiers;
use crate::types::{Integer, Type};

pub fn convert(modifiers: &mut Modifiers<'_>) -> Loaded<Operation> {
    let (to, from) = (modifiers.data_type()?, modifiers.data_type()?);
    // `.ftz` concerns single precision alone, on whichever side it is.
    let flushes = modifiers.take("ftz");
    let mode = |format| FloatMode::new(format, flushes && format == FloatFormat::Single);
    let mut result_mode = |format| FloatMode {
        rounding: modifiers.choose(&Rounding::OF_FRACTION).unwrap_or(Rounding::Nearest),
        clamp: modifiers.choose(&FloatMode::CLAMPS),
        ..mode(format)
    };
    Ok(match (to, from) {
        (Type::Float(result), Type::Integer(source)) => {
            let result = result_mode(result);
            Operation::new(to, [from], move |[a]| integer_to_float(source.value(a), result))
        }
        (Type::Float(result), Type::Float(source)) => {
            let (result, source) = (result_mode(result), mode(source));
            let integral = modifiers.choose(&Rounding::TO_INTEGER);
            Operation::new(to, [from], move |[a]| {
                let value = source.read(a);
                result.write(integral.map_or(value, |rounding| rounding.to_integer(value)))
            })
        }
        (Type::FloatPair(result), Type::F32) => {
            let (result, source) = (result_mode(result), mode(FloatFormat::Single));
            let narrow = move |raw| result.write(source.read(raw));
            Operation::new(to, [from; 2], move |[high, low]| narrow(high) << 16 | narrow(low))
        }
        (Type::Integer(result), Type::Integer(source)) if modifiers.take("sat") => {
            Operation::new(to, [from], move |[a]| result.saturate(source.value(a)))
        }
        (Type::Integer(result), Type::Integer(source)) => {
            Operation::new(to, [from], move |[a]| result.extend(source.extend(a)))
        }
        (Type::Integer(result), Type::Float(source)) => {
            // It saturates whether asked to or not.
            modifiers.take("sat");
            float_to_integer(result, mode(source), modifiers.require(&Rounding::TO_INTEGER)?)
        }
        _ => return Err(modifiers.refusal()),
    })
}

fn integer_to_float(value: i128, mode: FloatMode) -> u64 {
    if let Ok(exact) = i32::try_from(value) {
        return mode.write(exact.into());
    }
    let nearest = value as f64;
    let exact = value.cmp(&(nearest as i128));
    mode.write(match mode.format {
        FloatFormat::Double => mode.rounding.correct_double(nearest, exact),
        _ => to_odd(nearest, exact),
    })
}

fn float_to_integer(result: Integer, source: FloatMode, rounding: Rounding) -> Operation {
    let is_wide = source.format == FloatFormat::Double || result.bits == 64;
    let from_nan = if is_wide { result.extend(1 << (result.bits - 1)) } else { 0 };
    Operation::new(Type::Integer(result), [Type::Float(source.format)], move |[a]| {
        let value = source.read(a);
        if value.is_nan() { from_nan } else { result.saturate(rounding.to_integer(value) as i128) }
    })
}
