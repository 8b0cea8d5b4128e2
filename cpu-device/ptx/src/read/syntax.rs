//! The syntax tree of a PTX file. Names are not resolved yet.

use std::collections::HashMap;

use crate::target::Target;
use crate::types::Type;

#[derive(Default)]
pub struct File<'a> {
    /// Major and minor.
    pub version: (u32, u32),
    /// Without the directive, the width of the registers that hold addresses decides.
    pub states_address_size: bool,
    pub targets: Vec<Target>,
    pub variables: Vec<Declaration<'a>>,
    /// Definitions only.
    pub functions: Vec<Function<'a>>,
    /// Pairs of a new name and the function that it stands for.
    pub aliases: Vec<(&'a str, &'a str)>,
    /// The source files that `.loc` refers to.
    pub sources: HashMap<u64, &'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    Private,
    External,
    Weak,
    Visible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Register,
    Parameter,
    Local,
    Shared,
    Global,
    Managed,
    Constant,
    Texture,
    Surface,
}

#[derive(Clone)]
pub struct Declaration<'a> {
    pub line: u32,
    pub linkage: Linkage,
    pub storage: Storage,
    pub name: &'a str,
    pub element: Type,
    /// 1, or the N of `.vN`.
    pub vector: u64,
    pub alignment: u64,
    /// Outermost first. Only the first can be 0, for an array of unknown size.
    pub dimensions: Vec<u64>,
    /// The N of `%r<N>`, which declares `%r0` to `%rN-1`.
    pub family: Option<u64>,
    pub initializer: Option<Initializer<'a>>,
}

impl Declaration<'_> {
    /// Saturates, so that a limit catches an overflow.
    pub fn bytes(&self) -> u64 {
        let element = u64::from(self.element.bytes()) * self.vector;
        self.dimensions.iter().fold(element, |size, &length| size.saturating_mul(length))
    }
}

#[derive(Clone)]
pub enum Initializer<'a> {
    Literal(Literal),
    /// The address of a name plus an offset, shifted right by whole bytes.
    Address {
        name: &'a str,
        offset: u64,
        shift: u32,
    },
    List(Vec<Initializer<'a>>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Literal {
    Integer(u64),
    Single(f32),
    Double(f64),
}

pub struct Function<'a> {
    pub line: u32,
    pub linkage: Linkage,
    pub is_kernel: bool,
    pub name: &'a str,
    pub results: Vec<Declaration<'a>>,
    pub parameters: Vec<Declaration<'a>>,
    pub max_threads: Option<u32>,
    pub required_block: Option<[u32; 3]>,
    pub body: Vec<Statement<'a>>,
}

pub enum Statement<'a> {
    Declaration(Declaration<'a>),
    Label {
        name: &'a str,
        line: u32,
    },
    BranchTargets {
        name: &'a str,
        labels: Vec<&'a str>,
    },
    /// Where the instructions that follow come from.
    Location {
        place: SourcePlace,
        inlined_at: Option<SourcePlace>,
    },
    Instruction(Instruction<'a>),
    Block(Vec<Statement<'a>>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SourcePlace {
    pub file: u64,
    pub line: u32,
    pub column: u32,
}

pub struct Instruction<'a> {
    pub line: u32,
    /// A predicate, and whether it is negated.
    pub guard: Option<(&'a str, bool)>,
    pub name: &'a str,
    pub modifiers: Vec<&'a str>,
    pub operands: Vec<Operand<'a>>,
}

#[derive(Clone, Debug)]
pub enum Operand<'a> {
    Name(&'a str),
    /// `%tid.x`
    Component(&'a str, &'a str),
    /// `name + 4`
    Sum(&'a str, u64),
    /// `!p`
    Not(&'a str),
    /// `d|p`
    Pair(&'a str, &'a str),
    Literal(Literal),
    /// `[base + 4]` or `[handle, {x, y}]`
    Brackets(Vec<Operand<'a>>),
    /// `{a, b}`
    Vector(Vec<Operand<'a>>),
    /// `(a, b)`, in a call.
    List(Vec<Operand<'a>>),
}
