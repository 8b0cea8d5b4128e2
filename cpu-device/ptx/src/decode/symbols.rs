//! Module-scope names, within a file and between files.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::LoadError;
use crate::code::Service;
use crate::error::{Loaded, invalid};
use crate::read::syntax::{Declaration, File, Function, Linkage, Storage};

/// The index is into the list of [`Definitions`] for that kind.
#[derive(Clone, Copy)]
pub enum Symbol {
    Variable(u32),
    Shared(u32),
    Function(u32),
    Kernel,
    Service(Service),
}

type Table<'a> = HashMap<&'a str, Symbol>;

/// The names that one file sees.
pub struct Symbols<'a> {
    private: Table<'a>,
    exported: Rc<Table<'a>>,
}

impl Symbols<'_> {
    pub fn find(&self, name: &str) -> Loaded<Symbol> {
        match (self.private.get(name).or_else(|| self.exported.get(name)), name) {
            (Some(Symbol::Kernel), _) => Err(dynamic_parallelism(name)),
            (Some(&symbol), _) => Ok(symbol),
            (_, "vprintf") => Ok(Symbol::Service(Service::Print)),
            (_, "__assertfail") => Ok(Symbol::Service(Service::AssertFail)),
            (_, "malloc") => Ok(Symbol::Service(Service::Allocate)),
            (_, "free") => Ok(Symbol::Service(Service::Free)),
            (_, "cudaGraphSetConditional") => Ok(Symbol::Service(Service::SetCondition)),
            _ if name.starts_with("cuda") || name.starts_with("__cudaCDP") => Err(dynamic_parallelism(name)),
            _ => Err(invalid!("`{name:.200}` is not defined")),
        }
    }
}

fn dynamic_parallelism(name: &str) -> LoadError {
    LoadError::unsupported(format_args!("dynamic parallelism: device code refers to `{name:.200}`"))
}

/// Everything that a program defines, with the index of its file.
#[derive(Default)]
pub struct Definitions<'a> {
    pub variables: Vec<(usize, &'a Declaration<'a>)>,
    pub shared: Vec<&'a Declaration<'a>>,
    pub functions: Vec<(usize, &'a Function<'a>)>,
}

#[derive(Clone, Copy)]
enum Item<'a> {
    Variable(&'a Declaration<'a>),
    Function(&'a Function<'a>),
}

impl<'a> Item<'a> {
    fn all(file: &'a File<'a>) -> impl Iterator<Item = Self> {
        file.variables.iter().map(Self::Variable).chain(file.functions.iter().map(Self::Function))
    }

    fn heading(self) -> (&'a str, Linkage, u32) {
        match self {
            // Dynamic shared memory is written as external, though no other file defines it.
            Self::Variable(it) if it.storage == Storage::Shared && it.bytes() == 0 => {
                (it.name, Linkage::Private, it.line)
            }
            Self::Variable(it) => (it.name, it.linkage, it.line),
            Self::Function(it) => (it.name, it.linkage, it.line),
        }
    }
}

impl<'a> Definitions<'a> {
    pub fn collect(files: &'a [File<'a>]) -> Loaded<(Self, Vec<Symbols<'a>>)> {
        let mut definitions = Self::default();
        let mut exported = Table::new();
        let mut private = vec![Table::new(); files.len()];
        let items = || files.iter().enumerate().flat_map(|(unit, file)| Item::all(file).map(move |item| (unit, item)));
        let strong = items().filter(|(_, item)| item.heading().1 == Linkage::Visible);
        let strong: HashSet<_> = strong.map(|(_, item)| item.heading().0).collect();
        for (unit, item) in items() {
            let (name, linkage, line) = item.heading();
            let table = match linkage {
                Linkage::External => continue,
                Linkage::Weak if strong.contains(name) || exported.contains_key(name) => continue,
                Linkage::Weak | Linkage::Visible => &mut exported,
                Linkage::Private => &mut private[unit],
            };
            let Entry::Vacant(slot) = table.entry(name) else { return Err(defined_twice(name).at(line)) };
            slot.insert(definitions.add(unit, item).map_err(|error| error.at(line))?);
        }
        let exported = Rc::new(exported);
        let mut tables = Vec::new();
        for (file, private) in files.iter().zip(private) {
            let mut symbols = Symbols { private, exported: Rc::clone(&exported) };
            for &(alias, function) in &file.aliases {
                symbols.private.insert(alias, symbols.find(function)?);
            }
            tables.push(symbols);
        }
        Ok((definitions, tables))
    }

    fn add(&mut self, unit: usize, item: Item<'a>) -> Loaded<Symbol> {
        fn push<T>(list: &mut Vec<T>, item: T) -> u32 {
            list.push(item);
            list.len() as u32 - 1
        }
        Ok(match item {
            Item::Function(function) => {
                let index = push(&mut self.functions, (unit, function));
                if function.is_kernel { Symbol::Kernel } else { Symbol::Function(index) }
            }
            Item::Variable(variable) => match variable.storage {
                Storage::Register | Storage::Parameter | Storage::Local => {
                    return Err(invalid!("`{}` must be declared inside a function", variable.name));
                }
                Storage::Shared => Symbol::Shared(push(&mut self.shared, variable)),
                _ => Symbol::Variable(push(&mut self.variables, (unit, variable))),
            },
        })
    }
}

pub fn defined_twice(name: &str) -> LoadError {
    invalid!("`{name:.200}` is defined twice")
}
