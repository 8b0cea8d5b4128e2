//! Instructions that work on registers alone.

use super::function::Decoder;
use super::operand::{exactly, wrong_count};
use crate::code::{Guard, Source};
use crate::compute::{self, lanewise};
use crate::error::{Loaded, invalid};
use crate::modifiers::Modifiers;
use crate::read::syntax::Operand;
use crate::space::Space;
use crate::types::Type;

impl<'a> Decoder<'a> {
    pub fn operation(&mut self, name: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        let operation = compute::operation(name, modifiers)?;
        modifiers.finish()?;
        if operands.len() != operation.sources.len() + 1 {
            return Err(wrong_count(operation.sources.len() + 1, operands.len()));
        }
        let sources = operands[1..].iter().zip(operation.sources).map(|(operand, wanted)| self.source(operand, wanted));
        let mut sources = sources.collect::<Loaded<Vec<_>>>()?;
        if operation.reads_carry {
            sources.push(Source::Register(self.carry_flag()?));
        }
        let (result, paired) = self.result_pair(&operands[0], operation.result)?;
        let extra = match (paired, operation.second, operation.carry) {
            (Some(paired), Some(second), _) => Some((paired, second)),
            (Some(_), None, _) => return Err(invalid!("`{name}` has only one result")),
            (None, _, Some(carry)) => Some((self.carry_flag()?, carry)),
            (None, _, None) => None,
        };
        let Some((extra_result, extra)) = extra else { return self.compute_into(result, operation.compute, &sources) };
        // The first result may overwrite a source or the guard, which the second still needs.
        if let Some(guard) = self.guard.take() {
            let predicate = self.temporary()?;
            self.copy(predicate, Source::Register(guard.predicate))?;
            self.guard = Some(Guard { predicate, ..guard });
        }
        let extra = self.computed(extra, &sources)?;
        self.compute_into(result, operation.compute, &sources)?;
        self.copy(extra_result, extra)
    }

    pub fn move_data(&mut self, _: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        let (length, element) = (modifiers.vector_length(), modifiers.data_type()?);
        let [to, from] = exactly(operands)?;
        let part = |parts: usize| match element.bits() / parts.max(1) as u32 {
            bits @ 8.. if matches!(parts, 2 | 4) && length == 1 => Ok(bits),
            _ => Err(invalid!("cannot move {} bits as {parts} parts", element.bits())),
        };
        match (self.split(to).len(), self.split(from).len()) {
            (1, 1) if length == 1 => {
                let (result, source) = (self.results(to, 1, element)?[0], self.sources(from, 1, element)?[0]);
                self.copy(result, source)
            }
            (1, parts) => {
                let bits = part(parts)?;
                let sources = self.sources(from, parts, Type::unsigned(bits))?;
                let low = Type::unsigned(bits).as_integer();
                let join =
                    move |parts: [u64; 4]| parts.iter().rev().fold(0, |all, &part| all << bits | low.truncate(part));
                let result = self.register(to, element)?;
                self.compute_into(result, lanewise(join), &sources)
            }
            (parts, 1) => {
                let (bits, whole) = (part(parts)?, self.source(from, element)?);
                let results = self.results(to, parts, Type::unsigned(bits))?;
                (0..).zip(results).try_for_each(|(index, result)| {
                    self.compute_into(result, lanewise(move |[whole]| whole >> (index * bits)), &[whole])
                })
            }
            _ => {
                // Through temporaries, since the move may permute a vector's own elements.
                let sources = self.sources(from, length, element)?.into_iter();
                let held = sources.map(|source| self.computed(lanewise(|[value]| value), &[source]));
                let held = held.collect::<Loaded<Vec<_>>>()?;
                self.results(to, length, element)?.into_iter().zip(held).try_for_each(|(to, from)| self.copy(to, from))
            }
        }
    }

    pub fn convert_address(
        &mut self,
        _: &str,
        modifiers: &mut Modifiers<'_>,
        operands: &'a [Operand<'a>],
    ) -> Loaded<()> {
        // Outside a kernel, a `.param` address could be the kernel's or the function's own.
        let space = modifiers.choose(&Space::NAMES).filter(|&space| self.is_kernel || space != Space::Parameter);
        let window = space.ok_or_else(|| modifiers.refusal())?.window();
        let shift = if modifiers.take("to") { window.wrapping_neg() } else { window };
        modifiers.require(&[("u64", ())])?;
        let [result, address] = exactly(operands)?;
        let (result, address) = (self.register(result, Type::U64)?, self.source(address, Type::U64)?);
        self.compute_into(result, lanewise(move |[address]| address.wrapping_add(shift)), &[address])
    }

    pub fn test_space(&mut self, _: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        // A constant's address cannot be told from a global one.
        let space = if modifiers.take("const") { Err(modifiers.refusal()) } else { modifiers.require(&Space::NAMES) }?;
        let [result, address] = exactly(operands)?;
        let (result, address) = (self.register(result, Type::Predicate)?, self.source(address, Type::U64)?);
        self.compute_into(result, lanewise(move |[address]| (Space::of_generic(address) == space).into()), &[address])
    }
}
