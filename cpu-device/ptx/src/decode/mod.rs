//! From syntax trees to a program that can run.

mod control;
mod data;
mod function;
mod image;
mod initializer;
mod kernel;
mod layout;
mod memory;
mod operand;
mod scope;
mod symbols;
mod sync;

use std::collections::HashMap;
use std::sync::Arc;

pub use initializer::Initial;
pub use kernel::Entry;

use crate::code::{Extent, Function, Source};
use crate::error::{Loaded, invalid};
use crate::read::syntax::{Declaration, File, Storage};
use crate::target::Target;
use crate::{Kernel, Variable, VariableKind, limits};
use symbols::{Definitions, Symbols};

/// A value that may be known only once the program is linked.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Constant {
    Literal(u64),
    Variable(u32),
    Function(u32),
}

#[derive(Clone)]
pub struct Decoded {
    pub functions: Vec<Function>,
    pub constants: Vec<Constant>,
    pub shared_variables: usize,
    pub kernels: Vec<Kernel>,
    /// One for each kernel.
    pub entries: Vec<Entry>,
    pub variables: Vec<Variable>,
    /// One for each variable.
    pub initials: Vec<Initial>,
    pub targets: Vec<Target>,
}

/// What the functions and initialisers of a program add to as they are decoded.
#[derive(Default)]
struct Tables {
    constants: HashMap<Constant, u32>,
    /// An extent of no bytes stands for dynamic shared memory.
    shared: Vec<Extent>,
    /// Its place in `shared`, once a function has asked for it.
    group_scratch: Option<u32>,
    /// The functions that an indirect call can reach.
    pointed_to: Vec<u32>,
    instructions: usize,
    initialized_bytes: u64,
}

impl Tables {
    /// The shared memory that a GPU of compute capability 8 reserves for tiles of more than a warp.
    fn group_scratch(&mut self) -> u32 {
        *self.group_scratch.get_or_insert_with(|| {
            self.shared.push(Extent { bytes: 1024, alignment: 16 });
            self.shared.len() as u32 - 1
        })
    }

    fn constant(&mut self, constant: Constant) -> Loaded<Source> {
        let next = self.constants.len() as u32;
        let index = *self.constants.entry(constant).or_insert(next);
        if self.constants.len() > limits::CONSTANTS {
            return Err(invalid!("more different constants than the limit of {}", limits::CONSTANTS));
        }
        Ok(Source::Constant(index))
    }
}

/// What a function or initialiser can see of the file that it stands in.
struct Unit<'a> {
    symbols: Symbols<'a>,
    sources: HashMap<u64, Arc<str>>,
    states_address_size: bool,
}

pub fn decode(files: &[File<'_>]) -> Loaded<Decoded> {
    let (definitions, symbols) = Definitions::collect(files)?;
    let sources = |file: &File<'_>| file.sources.iter().map(|(&index, &path)| (index, path.into())).collect();
    let units: Vec<_> = files
        .iter()
        .zip(symbols)
        .map(|(file, symbols)| Unit { symbols, sources: sources(file), states_address_size: file.states_address_size })
        .collect();
    let shared = definitions.shared.iter().map(|declaration| extent(declaration)).collect();
    let mut tables = Tables { shared, ..Tables::default() };
    assert_eq!(tables.constant(Constant::Literal(0))?, Source::ZERO);

    let mut initials = Vec::new();
    for &(unit, declaration) in &definitions.variables {
        let initial = Initial::of(declaration, &units[unit].symbols, &mut tables);
        initials.push(initial.map_err(|error| error.at(declaration.line))?);
    }
    let mut bodies = Vec::new();
    for &(unit, syntax) in &definitions.functions {
        let body = function::decode(syntax, &units[unit], &definitions, &mut tables);
        bodies.push(body.map_err(|error| error.at(syntax.line))?);
    }
    let (kernels, entries) = kernel::describe_all(&definitions, &bodies, &tables)?;

    let mut constants: Vec<_> = tables.constants.into_iter().collect();
    constants.sort_unstable_by_key(|&(_, index)| index);
    Ok(Decoded {
        functions: bodies.into_iter().map(|body| body.function).collect(),
        constants: constants.into_iter().map(|(constant, _)| constant).collect(),
        shared_variables: tables.shared.len(),
        kernels,
        entries,
        variables: definitions.variables.iter().map(|(_, declaration)| variable(declaration)).collect(),
        initials,
        targets: files.iter().flat_map(|file| file.targets.iter().copied()).collect(),
    })
}

fn extent(declaration: &Declaration<'_>) -> Extent {
    Extent { bytes: declaration.bytes(), alignment: declaration.alignment }
}

fn variable(declaration: &Declaration<'_>) -> Variable {
    let kind = match declaration.storage {
        Storage::Managed => VariableKind::Managed,
        Storage::Constant => VariableKind::Constant,
        Storage::Texture => VariableKind::TextureReference,
        Storage::Surface => VariableKind::SurfaceReference,
        _ => VariableKind::Global,
    };
    let (size, alignment) = (declaration.bytes() as usize, declaration.alignment as usize);
    Variable { name: declaration.name.into(), kind, size, alignment }
}
