//! Decoded functions: what the decoder writes and the executor runs.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::compute::{Compute, MAX_SOURCES, Update};
use crate::space::Space;
use crate::types::{Integer, Type};

/// An index into the registers of the running function.
pub type Register = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Register(Register),
    /// An index into the module's constants.
    Constant(u32),
}

impl Source {
    pub const ZERO: Self = Self::Constant(0);
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub code: Vec<Instruction>,
    pub registers: usize,
    pub frame: Extent,
    pub parameters: Vec<Place>,
    pub results: Vec<Place>,
    /// A *site* is the number of an instruction within its whole module.
    pub first_site: u32,
}

/// The function and the position in it that a site stands for.
pub fn at_site(functions: &[Function], site: u32) -> (u32, u32) {
    let function = functions.partition_point(|function| function.first_site <= site) - 1;
    (function as u32, site - functions[function].first_site)
}

/// The size and alignment of memory that is being laid out.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub bytes: u64,
    pub alignment: u64,
}

impl Extent {
    pub const EMPTY: Self = Self { bytes: 0, alignment: 1 };

    /// Adds a member at the end, and returns its offset.
    pub fn append(&mut self, member: Self) -> u64 {
        let offset = self.bytes.next_multiple_of(member.alignment);
        *self = Self { bytes: offset + member.bytes, alignment: self.alignment.max(member.alignment) };
        offset
    }
}

#[derive(Clone)]
pub struct Instruction {
    pub op: Op,
    pub guard: Option<Guard>,
    pub origin: Origin,
}

#[derive(Clone, Copy)]
pub struct Guard {
    pub predicate: Register,
    pub negated: bool,
}

#[derive(Clone, Default)]
pub struct Origin {
    pub ptx_line: u32,
    /// The file and line that the PTX was compiled from, if it says.
    pub source: Option<(Arc<str>, u32)>,
}

#[derive(Clone)]
pub enum Op {
    Compute {
        compute: Compute,
        result: Register,
        sources: [Source; MAX_SOURCES],
    },
    Special {
        special: Special,
        result: Register,
    },
    Load {
        access: Access,
        results: SmallVec<[Register; 4]>,
    },
    Store {
        access: Access,
        values: SmallVec<[Source; 2]>,
    },
    Atomic {
        access: Access,
        update: Update,
        operands: [Source; 2],
        result: Option<Register>,
    },
    Image(Box<ImageAccess>),
    Service(Service, Box<Signature>),
    Fence {
        is_block_scoped: bool,
    },
    /// Lets other threads run.
    Sleep,
    Trap,
    /// To a label while a function is decoded, and to an index into its code afterwards.
    Branch(u32),
    Control(Control),
}

/// What the scheduler of a warp has to carry out.
#[derive(Clone)]
pub enum Control {
    Call(Callee, Box<Signature>),
    Return,
    Exit,
    Barrier(Box<Barrier>),
    Collective(Box<Collective>),
}

/// A value that depends on the thread or the launch.
#[derive(Clone, Copy)]
pub enum Special {
    ThreadIndex(usize),
    BlockSize(usize),
    BlockIndex(usize),
    GridSize(usize),
    Warp,
    OfLane(fn(u32) -> u32),
    /// Nanoseconds, shifted right. The clock registers count at 1 GHz.
    Time(u32),
    DynamicSharedBytes,
    TotalSharedBytes,
    /// The address of the launch's workspace, shifted right.
    GridWorkspace(u32),
    /// The local address of the running function's frame.
    Frame,
    /// The address of a shared variable, which depends on what else the kernel uses.
    SharedVariable(u32),
}

#[derive(Clone, Copy)]
pub struct Access {
    pub space: Space,
    pub base: Source,
    pub offset: u64,
    /// A 32-bit address wraps around.
    pub width: Integer,
    pub element: Type,
    /// Volatile, atomic or otherwise meant to be seen by other threads.
    pub synchronizes: bool,
    /// It includes a fence before it.
    pub releases: bool,
    /// It synchronizes with the threads of its own block alone.
    pub is_block_scoped: bool,
}

#[derive(Clone, Copy)]
pub enum Callee {
    Function(u32),
    Pointer(Source),
}

/// The functions that the driver supplies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Service {
    Print,
    AssertFail,
    Allocate,
    Free,
    SetCondition,
}

/// The caller's side of a call.
#[derive(Clone)]
pub struct Signature {
    pub arguments: Vec<Place>,
    pub results: Vec<Place>,
}

/// Where an argument or result is kept.
#[derive(Clone, Copy)]
pub enum Place {
    Value(Source),
    Frame { offset: usize, bytes: usize },
}

#[derive(Clone)]
pub struct Barrier {
    pub id: Source,
    /// `None` for all the threads of the block.
    pub threads: Option<Source>,
    pub waits: bool,
    pub reduction: Option<Reduction>,
}

#[derive(Clone, Copy)]
pub struct Reduction {
    pub tally: Tally,
    pub predicate: Source,
    pub result: Register,
}

/// What is asked about the predicates of a group of threads.
#[derive(Clone, Copy)]
pub enum Tally {
    Count,
    All,
    Any,
    Uniform,
}

impl Tally {
    pub fn of(self, agreeing: u32, voters: u32) -> u64 {
        match self {
            Self::Count => agreeing.into(),
            Self::All => (agreeing == voters).into(),
            Self::Any => (agreeing != 0).into(),
            Self::Uniform => (agreeing == 0 || agreeing == voters).into(),
        }
    }
}

/// An exchange between the lanes of a warp.
#[derive(Clone)]
pub struct Collective {
    pub exchange: Exchange,
    /// The lanes to wait for. Without it, those that happen to be together take part.
    pub members: Option<Source>,
    pub value: Source,
    pub result: Option<Register>,
    pub predicate: Option<Register>,
}

#[derive(Clone, Copy)]
pub enum Exchange {
    /// Waits, and gives the lanes that took part.
    Meet,
    Shuffle {
        direction: Direction,
        lane: Source,
        bounds: Source,
    },
    Vote(Tally),
    Ballot,
    MatchAny(Integer),
    MatchAll(Integer),
    Reduce(Update, Type),
}

#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Butterfly,
    Index,
}

#[derive(Clone)]
pub struct ImageAccess {
    pub handle: Source,
    pub layer: Option<Source>,
    pub coordinates: Vec<Source>,
    pub action: ImageAction,
}

#[derive(Clone)]
pub enum ImageAction {
    Fetch { fetch: Fetch, level: Source, results: Vec<Register> },
    Read { surface: SurfaceAccess, results: Vec<Register> },
    Write { surface: SurfaceAccess, values: Vec<Source> },
}

#[derive(Clone, Copy)]
pub enum Fetch {
    /// Integer coordinates.
    Texel,
    Sample,
    /// One channel of the four texels that a bilinear sample would mix.
    Gather(usize),
}

#[derive(Clone, Copy)]
pub struct SurfaceAccess {
    pub element_bytes: u32,
    pub outside: Outside,
}

/// What an access outside a surface does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outside {
    Trap,
    Clamp,
    Zero,
}
