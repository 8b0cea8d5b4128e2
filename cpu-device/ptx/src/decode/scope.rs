//! The names inside a function.

use std::collections::HashMap;

use super::symbols::{Symbol, defined_twice};
use crate::code::Register;
use crate::error::{Loaded, invalid};
use crate::limits;
use crate::types::Type;

#[derive(Clone, Copy)]
pub enum Binding<'a> {
    Register(Registers),
    Frame { offset: u64, bytes: u64 },
    KernelParameter { offset: u64 },
    Label(u32),
    BranchTargets(&'a [&'a str]),
    Symbol(Symbol),
}

/// A declared register, or the elements of a vector register.
#[derive(Clone, Copy)]
pub struct Registers {
    declaration: usize,
    /// The 5 of `%r5`, in a family.
    member: u64,
    pub element: Type,
    pub vector: u64,
}

#[derive(Default)]
struct Scope<'a> {
    names: HashMap<&'a str, Binding<'a>>,
    /// By prefix, with the number of members.
    families: HashMap<&'a str, (Registers, u64)>,
}

/// Registers get their numbers on first use, since compilers declare many that they never mention.
#[derive(Default)]
pub struct Scopes<'a> {
    open: Vec<Scope<'a>>,
    declarations: usize,
    numbers: HashMap<(usize, u64, u64), Register>,
    count: usize,
}

impl<'a> Scopes<'a> {
    pub fn enter(&mut self) {
        self.open.push(Scope::default());
    }

    pub fn leave(&mut self) {
        self.open.pop();
    }

    pub fn bind(&mut self, name: &'a str, binding: Binding<'a>) -> Loaded<()> {
        self.innermost().names.insert(name, binding).map_or(Ok(()), |_| Err(defined_twice(name)))
    }

    pub fn declare_registers(&mut self, name: &'a str, element: Type, vector: u64, family: Option<u64>) -> Loaded<()> {
        self.declarations += 1;
        let registers = Registers { declaration: self.declarations, member: 0, element, vector };
        let Some(count) = family else { return self.bind(name, Binding::Register(registers)) };
        self.innermost().families.insert(name, (registers, count)).map_or(Ok(()), |_| Err(defined_twice(name)))
    }

    pub fn find(&self, name: &str) -> Option<Binding<'a>> {
        let (prefix, digits) = name.split_at(name.trim_end_matches(|digit: char| digit.is_ascii_digit()).len());
        let in_family = |scope: &Scope<'a>| {
            let &(registers, count) = scope.families.get(prefix)?;
            let member = digits.parse().ok().filter(|&member| member < count)?;
            Some(Binding::Register(Registers { member, ..registers }))
        };
        self.open.iter().rev().find_map(|scope| scope.names.get(name).copied().or_else(|| in_family(scope)))
    }

    pub fn number(&mut self, registers: Registers, element: u64) -> Loaded<Register> {
        let key = (registers.declaration, registers.member, element);
        if let Some(&number) = self.numbers.get(&key) {
            return Ok(number);
        }
        let number = self.unnamed()?;
        self.numbers.insert(key, number);
        Ok(number)
    }

    /// A register for the decoder's own use.
    pub fn unnamed(&mut self) -> Loaded<Register> {
        if self.count == limits::REGISTERS {
            return Err(invalid!("the function uses more registers than the limit of {}", limits::REGISTERS));
        }
        self.count += 1;
        Ok(self.count as Register - 1)
    }

    pub fn register_count(&self) -> usize {
        self.count
    }

    fn innermost(&mut self) -> &mut Scope<'a> {
        self.open.last_mut().expect("a function's own scope is always open")
    }
}
