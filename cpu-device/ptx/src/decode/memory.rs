//! Loads, stores, atomics and fences.

use super::function::Decoder;
use super::operand::{Located, exactly};
use super::scope::Binding;
use crate::LoadError;
use crate::code::{Access, Op, Source};
use crate::compute::{self, Update};
use crate::error::{Loaded, invalid};
use crate::modifiers::Modifiers;
use crate::read::syntax::{Literal, Operand};
use crate::space::Space;
use crate::types::{Integer, Type};

/// Each is carried out as the strongest order, in the widest scope. Only the check for races tells them apart.
const ORDERS: [&str; 6] = ["volatile", "relaxed", "acquire", "release", "acq_rel", "sc"];
const SCOPES: [&str; 4] = ["cta", "gpu", "gl", "sys"];
/// These bypass the cache, which programs use to see the writes of other blocks.
const UNCACHED: [&str; 2] = ["cg", "cv"];
const CACHE_HINTS: [&str; 7] = ["weak", "ca", "cs", "lu", "nc", "wb", "wt"];

impl<'a> Decoder<'a> {
    pub fn load(&mut self, _: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        let (length, element) = (modifiers.vector_length(), modifiers.data_type()?);
        let form = Form::take(modifiers, element)?;
        let [results, address] = exactly(operands)?;
        let results = self.results(results, length, element)?.into();
        let access = self.access(form, address)?;
        self.emit(Op::Load { access, results })
    }

    pub fn store(&mut self, _: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        let (length, element) = (modifiers.vector_length(), modifiers.data_type()?);
        let form = Form::take(modifiers, element)?;
        let [address, values] = exactly(operands)?;
        let values = self.sources(values, length, element)?.into();
        let access = self.access(form, address)?;
        self.emit(Op::Store { access, values })
    }

    pub fn atomic(&mut self, name: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        let (update, element) = compute::update(modifiers)?;
        let form = Form { synchronizes: true, ..Form::take(modifiers, element)? };
        let (result, address, value, swapped) = match (name, operands, update == Update::CompareAndSwap) {
            ("red", [address, value], false) => (None, address, value, None),
            ("atom", [result, address, value], false) => (Some(result), address, value, None),
            ("atom", [result, address, value, swapped], true) => (Some(result), address, value, Some(swapped)),
            _ => return Err(invalid!("wrong number of operands for `{name}`")),
        };
        let result = result.map(|result| self.register(result, element)).transpose()?;
        let swapped = swapped.map_or(Ok(Source::ZERO), |swapped| self.source(swapped, element))?;
        let (operands, access) = ([self.source(value, element)?, swapped], self.access(form, address)?);
        self.emit(Op::Atomic { access, update, operands, result })
    }

    pub fn fence(&mut self, _: &str, modifiers: &mut Modifiers<'_>, _: &'a [Operand<'a>]) -> Loaded<()> {
        modifiers.one_of(&ORDERS);
        self.emit(Op::Fence { is_block_scoped: modifiers.one_of(&SCOPES) == Some("cta") })
    }

    /// A hint, which never faults.
    pub fn prefetch(&mut self, _: &str, modifiers: &mut Modifiers<'_>, _: &'a [Operand<'a>]) -> Loaded<()> {
        modifiers.one_of(&["L1", "L2"]);
        Form::take(modifiers, Type::U32).map(drop)
    }

    fn access(&mut self, form: Form, address: &Operand<'_>) -> Loaded<Access> {
        let Form { space, element, synchronizes, releases, is_block_scoped } = form;
        let (name, added) = match address {
            Operand::Brackets(inner) => match inner[..] {
                [Operand::Name(name)] => (Some(name), 0),
                [Operand::Sum(name, offset)] => (Some(name), offset),
                [Operand::Literal(Literal::Integer(address))] => (None, address),
                _ => return Err(invalid!("expected an address")),
            },
            _ => return Err(invalid!("expected an address in square brackets")),
        };
        let mut width = Type::U64;
        let located = match name {
            None => Located { space, base: Source::ZERO, offset: 0 },
            Some(name) if matches!(self.find(name)?, Binding::Register(_)) => {
                let register;
                (register, width) = self.any_register(&Operand::Name(name))?;
                let space = if space == Space::Parameter && !self.is_kernel { Space::Local } else { space };
                Located { space, base: Source::Register(register), offset: 0 }
            }
            Some(name) => {
                let located = self.locate(name)?;
                let is_call_parameter = (space, located.space) == (Space::Parameter, Space::Local);
                if space != Space::Generic && space != located.space && !is_call_parameter {
                    return Err(invalid!("`{name}` is not in the state space that the instruction names"));
                }
                located
            }
        };
        let Located { space, base, offset } = located;
        if width.bits() < 64 && matches!(space, Space::Global | Space::Generic) && !self.unit.states_address_size {
            return Err(LoadError::unsupported("32-bit PTX"));
        }
        let width = Integer { bits: width.bits(), signed: false };
        let offset = offset.wrapping_add(added);
        Ok(Access { space, base, offset, width, element, synchronizes, releases, is_block_scoped })
    }
}

/// What the modifiers say about an access.
#[derive(Clone, Copy)]
struct Form {
    space: Space,
    element: Type,
    synchronizes: bool,
    releases: bool,
    is_block_scoped: bool,
}

impl Form {
    /// Takes the last of the modifiers.
    fn take(modifiers: &mut Modifiers<'_>, element: Type) -> Loaded<Self> {
        let space = modifiers.choose(&Space::NAMES).unwrap_or(Space::Generic);
        let order = modifiers.one_of(&ORDERS);
        let synchronizes = order.or(modifiers.one_of(&UNCACHED)).is_some();
        let releases = matches!(order, Some("release" | "acq_rel" | "sc"));
        let is_block_scoped = modifiers.one_of(&SCOPES) == Some("cta");
        let is_eviction_hint =
            |word: &str| word.starts_with("L1::") || word.starts_with("L2::") && word != "L2::cache_hint";
        while modifiers
            .take_with(|word| (CACHE_HINTS.contains(&word) || is_eviction_hint(word)).then_some(()))
            .is_some()
        {}
        modifiers.finish().map(|()| Self { space, element, synchronizes, releases, is_block_scoped })
    }
}
