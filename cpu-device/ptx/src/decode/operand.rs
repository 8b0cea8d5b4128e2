//! Operands. One that takes work at run time is computed into a temporary register first.

use smallvec::smallvec;

use super::Constant;
use super::function::Decoder;
use super::scope::Binding;
use super::symbols::Symbol;
use crate::LoadError;
use crate::code::{Access, Op, Register, Source, Special};
use crate::compute::{Compute, Rounding, lanewise};
use crate::error::{Loaded, invalid};
use crate::modifiers::feature;
use crate::read::syntax::{Literal, Operand, Storage};
use crate::space::Space;
use crate::types::Type;

const COMPONENTS: [&str; 4] = ["x", "y", "z", "w"];
const COLORS: [&str; 4] = ["r", "g", "b", "a"];

/// The address of a name: a base plus an offset, within a space.
pub struct Located {
    pub space: Space,
    pub base: Source,
    pub offset: u64,
}

pub fn exactly<'a, const N: usize>(operands: &'a [Operand<'a>]) -> Loaded<&'a [Operand<'a>; N]> {
    operands.try_into().map_err(|_| wrong_count(N, operands.len()))
}

pub fn wrong_count(expected: usize, found: usize) -> LoadError {
    invalid!("expected {expected} operands, found {found}")
}

pub fn color(word: &str) -> Option<usize> {
    COLORS.iter().position(|&color| color == word)
}

pub fn literal_bits(literal: Literal, wanted: Type) -> Loaded<u64> {
    Ok(match (literal, wanted) {
        (Literal::Integer(value), Type::Predicate) => (value != 0).into(),
        (Literal::Integer(value), Type::Integer(_)) => value,
        (Literal::Single(value), Type::F32) => value.to_bits().into(),
        (Literal::Single(value), Type::Integer(int)) if int.bits == 32 => value.to_bits().into(),
        (Literal::Double(value), Type::Integer(int)) if int.bits == 64 => value.to_bits(),
        (Literal::Single(value), Type::Float(format)) => format.round(value.into(), Rounding::Nearest),
        (Literal::Double(value), Type::Float(format)) => format.round(value, Rounding::Nearest),
        // Any other integer could mean its value or its bits.
        (Literal::Integer(0), _) => 0,
        _ => return Err(invalid!("a literal does not have the type that is needed here")),
    })
}

impl<'a> Decoder<'a> {
    pub fn find(&self, name: &str) -> Loaded<Binding<'a>> {
        self.scopes.find(name).map_or_else(|| self.unit.symbols.find(name).map(Binding::Symbol), Ok)
    }

    pub fn literal(&mut self, value: u64) -> Loaded<Source> {
        self.tables.constant(Constant::Literal(value))
    }

    pub fn compute_into(&mut self, result: Register, compute: Compute, sources: &[Source]) -> Loaded<()> {
        let sources = std::array::from_fn(|index| sources.get(index).copied().unwrap_or(Source::ZERO));
        self.emit(Op::Compute { compute, result, sources })
    }

    pub fn computed(&mut self, compute: Compute, sources: &[Source]) -> Loaded<Source> {
        let result = self.temporary()?;
        self.compute_into(result, compute, sources).map(|()| Source::Register(result))
    }

    pub fn copy(&mut self, result: Register, source: Source) -> Loaded<()> {
        self.compute_into(result, lanewise(|[value]| value), &[source])
    }

    /// A declared register of any type.
    pub fn any_register(&mut self, operand: &Operand<'_>) -> Loaded<(Register, Type)> {
        let (name, component) = match *operand {
            Operand::Name(name) => (name, None),
            Operand::Component(name, component) => (name, Some(component)),
            _ => return Err(invalid!("expected a register")),
        };
        let Binding::Register(registers) = self.find(name)? else { return Err(invalid!("`{name}` is not a register")) };
        let element = match component {
            None if registers.vector == 1 => Some(0),
            None => None,
            Some(word) => COMPONENTS.iter().position(|&known| known == word).or(color(word)),
        };
        let element = element.map(|index| index as u64).filter(|&index| index < registers.vector);
        let element = element.ok_or_else(|| invalid!("expected one component of `{name}`"))?;
        let register = self.scopes.number(registers, element)?;
        *self.mentions.entry(register).or_default() += 1;
        Ok((register, registers.element))
    }

    /// A register that can hold `wanted`. The name `_` discards a result.
    pub fn register(&mut self, operand: &Operand<'_>, wanted: Type) -> Loaded<Register> {
        if matches!(operand, Operand::Name("_")) {
            return self.temporary();
        }
        let (register, declared) = self.any_register(operand)?;
        if declared.bits() < wanted.bits() || (declared == Type::Predicate) != (wanted == Type::Predicate) {
            return Err(invalid!("expected a {}-bit register, found a {}-bit one", wanted.bits(), declared.bits()));
        }
        Ok(register)
    }

    /// A result, and the predicate of `d|p`.
    pub fn result_pair(&mut self, operand: &Operand<'_>, wanted: Type) -> Loaded<(Register, Option<Register>)> {
        let Operand::Pair(first, second) = operand else { return Ok((self.register(operand, wanted)?, None)) };
        Ok((
            self.register(&Operand::Name(first), wanted)?,
            Some(self.register(&Operand::Name(second), Type::Predicate)?),
        ))
    }

    pub fn source(&mut self, operand: &Operand<'_>, wanted: Type) -> Loaded<Source> {
        match *operand {
            Operand::Literal(literal) => self.literal(literal_bits(literal, wanted)?),
            Operand::Not(name) if wanted == Type::Predicate => {
                let predicate = self.source(&Operand::Name(name), wanted)?;
                self.computed(lanewise(|[value]| !value), &[predicate])
            }
            Operand::Name(name) | Operand::Component(name, _)
                if matches!(self.scopes.find(name), Some(Binding::Register(_))) =>
            {
                self.register(operand, wanted).map(Source::Register)
            }
            Operand::Component(name, component) => self.special_register(name, Some(component)),
            Operand::Name(name) if name.starts_with('%') && self.find(name).is_err() => {
                self.special_register(name, None)
            }
            Operand::Name(name) => self.address_of(name, 0, wanted),
            Operand::Sum(name, offset) => self.address_of(name, offset, wanted),
            _ => Err(invalid!("expected a register or a value")),
        }
    }

    pub fn sources(&mut self, operand: &Operand<'a>, length: usize, wanted: Type) -> Loaded<Vec<Source>> {
        self.elements(operand, length)?.iter().map(|element| self.source(element, wanted)).collect()
    }

    pub fn results(&mut self, operand: &Operand<'a>, length: usize, wanted: Type) -> Loaded<Vec<Register>> {
        self.elements(operand, length)?.iter().map(|element| self.register(element, wanted)).collect()
    }

    /// The elements of braces or of a vector register; anything else is its own only element.
    pub fn split(&self, operand: &Operand<'a>) -> Vec<Operand<'a>> {
        match operand {
            Operand::Vector(elements) => elements.clone(),
            Operand::Name(name) => match self.scopes.find(name) {
                Some(Binding::Register(registers)) if registers.vector > 1 => {
                    COMPONENTS[..registers.vector as usize].iter().map(|word| Operand::Component(name, word)).collect()
                }
                _ => vec![operand.clone()],
            },
            _ => vec![operand.clone()],
        }
    }

    fn elements(&self, operand: &Operand<'a>, length: usize) -> Loaded<Vec<Operand<'a>>> {
        let elements = self.split(operand);
        if elements.len() != length {
            return Err(invalid!("expected a vector of {length} elements, found {}", elements.len()));
        }
        Ok(elements)
    }

    pub fn locate(&mut self, name: &str) -> Loaded<Located> {
        let (space, base, offset) = match self.find(name)? {
            Binding::Frame { offset, .. } => (Space::Local, self.special(Special::Frame)?, offset),
            Binding::KernelParameter { offset } => (Space::Parameter, Source::ZERO, offset),
            Binding::Symbol(Symbol::Shared(index)) => {
                self.uses.shared.insert(index);
                (Space::Shared, self.special(Special::SharedVariable(index))?, 0)
            }
            Binding::Symbol(Symbol::Variable(index)) => {
                (Space::Global, self.tables.constant(Constant::Variable(index))?, 0)
            }
            Binding::Symbol(Symbol::Function(index)) => {
                self.tables.pointed_to.push(index);
                (Space::Global, self.tables.constant(Constant::Function(index))?, 0)
            }
            _ => return Err(invalid!("`{name}` has no address")),
        };
        Ok(Located { space, base, offset })
    }

    fn address_of(&mut self, name: &str, added: u64, wanted: Type) -> Loaded<Source> {
        let Located { space, base, offset } = self.locate(name)?;
        if wanted.bits() < if space == Space::Global { 64 } else { 32 } {
            return Err(LoadError::unsupported(format_args!("the address of `{name}` in {} bits", wanted.bits())));
        }
        if let Binding::Symbol(Symbol::Variable(index)) = self.find(name)?
            && matches!(self.definitions.variables[index as usize].1.storage, Storage::Texture | Storage::Surface)
        {
            return self.bound_handle(base);
        }
        match offset.wrapping_add(added) {
            0 => Ok(base),
            offset => self.computed(lanewise(move |[base]| base.wrapping_add(offset)), &[base]),
        }
    }

    /// The value of a texture or surface reference is the handle that the device keeps in its variable.
    fn bound_handle(&mut self, base: Source) -> Loaded<Source> {
        let (handle, element) = (self.temporary()?, Type::U64);
        let width = element.as_integer();
        let access = Access {
            space: Space::Global,
            base,
            offset: 0,
            width,
            element,
            synchronizes: false,
            releases: false,
            is_block_scoped: false,
        };
        self.emit(Op::Load { access, results: smallvec![handle] }).map(|()| Source::Register(handle))
    }

    fn special(&mut self, special: Special) -> Loaded<Source> {
        let result = self.temporary()?;
        self.emit(Op::Special { special, result }).map(|()| Source::Register(result))
    }

    fn special_register(&mut self, name: &str, component: Option<&str>) -> Loaded<Source> {
        let axis = component.map(|word| COMPONENTS[..3].iter().position(|&known| known == word));
        let special = match (name, axis) {
            ("%tid", Some(Some(axis))) => Special::ThreadIndex(axis),
            ("%ntid", Some(Some(axis))) => Special::BlockSize(axis),
            ("%ctaid", Some(Some(axis))) => Special::BlockIndex(axis),
            ("%nctaid", Some(Some(axis))) => Special::GridSize(axis),
            ("%warpid", None) => Special::Warp,
            ("%nwarpid", None) => Special::OfLane(|_| 32),
            ("%smid", None) => Special::OfLane(|_| 0),
            ("%nsmid", None) => Special::OfLane(|_| 1),
            ("%laneid", None) => Special::OfLane(|lane| lane),
            ("%lanemask_eq", None) => Special::OfLane(|lane| 1 << lane),
            ("%lanemask_lt", None) => Special::OfLane(|lane| !(!0 << lane)),
            ("%lanemask_le", None) => Special::OfLane(|lane| !(!1 << lane)),
            ("%lanemask_ge", None) => Special::OfLane(|lane| !0 << lane),
            ("%lanemask_gt", None) => Special::OfLane(|lane| !1 << lane),
            ("%clock" | "%clock64" | "%globaltimer" | "%globaltimer_lo", None) => Special::Time(0),
            ("%clock_hi" | "%globaltimer_hi", None) => Special::Time(32),
            ("%dynamic_smem_size", None) => Special::DynamicSharedBytes,
            ("%total_smem_size", None) => Special::TotalSharedBytes,
            ("%envreg1", None) => Special::GridWorkspace(32),
            ("%envreg2", None) => Special::GridWorkspace(0),
            ("%reserved_smem_offset_1", None) => {
                let scratch = self.tables.group_scratch();
                self.uses.shared.insert(scratch);
                Special::SharedVariable(scratch)
            }
            _ => {
                let is_special = ["%envreg", "%pm", "%gridid", "%reserved_smem", "%aggr_smem", "%current_graph"];
                let other = is_special.iter().any(|start| name.starts_with(start)).then_some("this special register");
                return Err(match feature(name).or(other) {
                    Some(feature) => LoadError::unsupported(format_args!("{feature}: `{name}`")),
                    None => invalid!("`{name:.200}` is not a declared register"),
                });
            }
        };
        self.special(special)
    }
}
