//! Branches, calls and returns.

use super::function::Decoder;
use super::operand::exactly;
use super::scope::Binding;
use super::symbols::Symbol;
use crate::LoadError;
use crate::code::{Callee, Control, Guard, Op, Place, Service, Signature, Source};
use crate::compute::lanewise;
use crate::error::{Loaded, invalid};
use crate::modifiers::Modifiers;
use crate::read::syntax::{Literal, Operand};
use crate::types::Type;

impl<'a> Decoder<'a> {
    pub fn label(&self, name: &str) -> Loaded<u32> {
        match self.find(name)? {
            Binding::Label(label) => Ok(label),
            _ => Err(invalid!("`{name}` is not a label")),
        }
    }

    pub fn branch(&mut self, _: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        modifiers.take("uni");
        let [Operand::Name(name)] = exactly(operands)? else { return Err(invalid!("expected a label")) };
        self.emit(Op::Branch(self.label(name)?))
    }

    /// Becomes a test and a branch for each target, and a trap for an index past the last.
    pub fn branch_by_index(
        &mut self,
        _: &str,
        modifiers: &mut Modifiers<'_>,
        operands: &'a [Operand<'a>],
    ) -> Loaded<()> {
        modifiers.require(&[("idx", ())])?;
        modifiers.take("uni");
        let [index, Operand::Name(table)] = exactly(operands)? else { return Err(invalid!("expected a label")) };
        let Binding::BranchTargets(labels) = self.find(table)? else {
            return Err(invalid!("`{table}` is not a list of branch targets"));
        };
        let (index, chosen, guard) = (self.source(index, Type::U32)?, self.temporary()?, self.guard.take());
        self.copy(chosen, Source::ZERO)?;
        for (position, name) in (0..).zip(labels) {
            self.guard = guard;
            self.compute_into(chosen, lanewise(move |[index]| (index as u32 == position).into()), &[index])?;
            self.guard = Some(Guard { predicate: chosen, negated: false });
            self.emit(Op::Branch(self.label(name)?))?;
        }
        self.guard = guard;
        self.emit(Op::Trap)
    }

    pub fn leave(&mut self, name: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        modifiers.take("uni");
        let [] = exactly(operands)?;
        self.emit(match name {
            "ret" => Op::Control(Control::Return),
            "exit" => Op::Control(Control::Exit),
            _ => Op::Trap,
        })
    }

    pub fn sleep(&mut self, _: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        modifiers.require(&[("u32", ())])?;
        let [_nanoseconds] = exactly(operands)?;
        self.emit(Op::Sleep)
    }

    pub fn call(&mut self, _: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        modifiers.take("uni");
        let list = |operands: &'a [Operand<'a>]| match operands {
            [Operand::List(list), rest @ ..] => (&list[..], rest),
            _ => (&[][..], operands),
        };
        let (results, [callee @ Operand::Name(name), rest @ ..]) = list(operands) else {
            return Err(invalid!("expected the function to call"));
        };
        let binding = self.find(name)?;
        let signature = Box::new(Signature {
            arguments: list(rest).0.iter().map(|argument| self.argument_place(argument)).collect::<Loaded<_>>()?,
            results: results.iter().map(|result| self.result_place(result)).collect::<Loaded<_>>()?,
        });
        let given = (signature.results.len(), signature.arguments.len());
        let (op, expected) = match binding {
            Binding::Symbol(Symbol::Function(index)) => {
                self.uses.functions.insert(index);
                let (_, function) = self.definitions.functions[index as usize];
                let expected = (function.results.len(), function.parameters.len());
                (Op::Control(Control::Call(Callee::Function(index), signature)), expected)
            }
            Binding::Symbol(Symbol::Service(service)) => {
                let expected = match service {
                    Service::Print => (1, 2),
                    Service::AssertFail => (0, 5),
                    Service::Allocate => (1, 1),
                    Service::Free => (0, 1),
                    Service::SetCondition => (0, 2),
                };
                (Op::Service(service, signature), expected)
            }
            _ => {
                self.uses.pointers = true;
                let pointer = Source::Register(self.register(callee, Type::U64)?);
                (Op::Control(Control::Call(Callee::Pointer(pointer), signature)), given)
            }
        };
        if given != expected {
            return Err(invalid!("`{name}` takes {} arguments and gives {} results", expected.1, expected.0));
        }
        self.emit(op)
    }

    pub fn result_place(&mut self, operand: &Operand<'_>) -> Loaded<Place> {
        if let Operand::Name(name) = operand
            && let Binding::Frame { offset, bytes } = self.find(name)?
        {
            return Ok(Place::Frame { offset: offset as usize, bytes: bytes as usize });
        }
        Ok(Place::Value(Source::Register(self.any_register(operand)?.0)))
    }

    fn argument_place(&mut self, operand: &Operand<'_>) -> Loaded<Place> {
        match *operand {
            Operand::Literal(Literal::Integer(value)) => self.literal(value).map(Place::Value),
            // A float's bits would depend on the type of the parameter that receives it.
            Operand::Literal(_) => Err(LoadError::unsupported("a floating-point literal as an argument")),
            _ => self.result_place(operand),
        }
    }
}
