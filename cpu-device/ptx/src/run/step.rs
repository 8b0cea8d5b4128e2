//! The inner loop: one strand's instructions, each on all its lanes.

use std::sync::LazyLock;
use std::sync::atomic::{Ordering, fence};
use std::time::Instant;

use super::grid::Grid;
use super::memory::{Allocations, Bytes};
use super::patience::Patience;
use super::strand::Frame;
use super::warp::Warp;
use super::watch::{BlockWatch, GridWatch};
use super::{Trapped, trap};
use crate::code::{Control, Op, Register, Source, Special};
use crate::lanes::{self, Mask, Row, WARP_SIZE};
use crate::{FaultKind, Module};

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

/// A warp's registers and local memory.
#[derive(Default)]
pub struct Storage {
    pub registers: Vec<Row>,
    /// For each lane, once any is needed.
    pub local: Vec<Bytes>,
}

impl Storage {
    pub fn reserve(&mut self, registers: usize, local_bytes: usize, lanes: Mask) {
        if self.registers.len() < registers {
            self.registers.resize(registers, Row::default());
        }
        self.local.resize_with(WARP_SIZE, Bytes::default);
        if local_bytes != 0 {
            lanes::each(lanes).for_each(|lane| self.local[lane].grow(local_bytes));
        }
    }

    #[inline]
    pub fn row<'a>(&'a self, module: &'a Module, frame: Frame, source: Source) -> &'a Row {
        match source {
            Source::Register(register) => &self.registers[frame.first_register + register as usize],
            Source::Constant(index) => &module.constants[index as usize],
        }
    }

    #[inline]
    pub fn register(&mut self, frame: Frame, register: Register) -> &mut Row {
        &mut self.registers[frame.first_register + register as usize]
    }
}

/// What a warp sees outside itself.
pub struct Surroundings<'a> {
    pub grid: &'a Grid<'a>,
    pub block: [u32; 3],
    pub shared: &'a mut Bytes,
    pub allocations: &'a mut Allocations,
    pub grid_watch: &'a mut GridWatch,
    /// `None` unless memory is checked.
    pub block_watch: Option<&'a mut BlockWatch>,
}

/// Why a strand stopped running.
pub enum Event<'a> {
    /// It reached the position of another strand.
    CaughtUp,
    Yielded,
    /// Only these lanes take a branch.
    Diverged {
        lanes: Mask,
        target: u32,
    },
    Control {
        lanes: Mask,
        control: &'a Control,
    },
}

pub struct Step<'s, 'a> {
    pub around: &'s mut Surroundings<'a>,
    pub storage: &'s mut Storage,
    pub patience: &'s mut Patience,
    pub frame: Frame,
    pub warp: usize,
}

impl<'s, 'a> Step<'s, 'a> {
    pub fn new(around: &'s mut Surroundings<'a>, warp: &'s mut Warp, frame: Frame) -> Self {
        Self { around, storage: &mut warp.storage, patience: &mut warp.patience, frame, warp: warp.index }
    }

    #[inline]
    pub fn row(&self, source: Source) -> &Row {
        self.storage.row(self.around.grid.module, self.frame, source)
    }

    #[inline]
    pub fn register(&mut self, register: Register) -> &mut Row {
        self.storage.register(self.frame, register)
    }

    /// Runs at least one instruction, and stops at or past the position `limit`.
    pub fn run(&mut self, strand: Mask, limit: u32) -> Trapped<Event<'a>> {
        let code = &self.around.grid.module.functions[self.frame.function as usize].code;
        let mut scratch = Row::default();
        loop {
            let position = self.frame.position;
            let instruction = &code[position as usize];
            let lanes = instruction.guard.map_or(strand, |guard| {
                let holds = lanes::where_true(self.row(Source::Register(guard.predicate)));
                strand & if guard.negated { !holds } else { holds }
            });
            let mut next = position + 1;
            match &instruction.op {
                _ if lanes == 0 => {}
                Op::Compute { compute, result, sources: [a, b, c, d] } => {
                    compute(&mut scratch, [self.row(*a), self.row(*b), self.row(*c), self.row(*d)], lanes);
                    lanes::fill(self.register(*result), lanes, |lane| scratch[lane]);
                }
                Op::Special { special, result } => self.special(*special, *result, lanes),
                Op::Load { access, results } => self.load(access, results, lanes)?,
                Op::Store { access, values } => self.store(access, values, lanes)?,
                Op::Atomic { access, update, operands, result } => {
                    self.atomic(access, *update, *operands, *result, lanes)?
                }
                Op::Image(image) => self.image(image, lanes)?,
                Op::Service(service, signature) => self.service(*service, signature, lanes)?,
                &Op::Fence { is_block_scoped } => {
                    fence(Ordering::SeqCst);
                    self.watch_fence(is_block_scoped);
                }
                Op::Sleep => self.patience.give_up(),
                Op::Trap => return Err(trap(FaultKind::LaunchFailed, lanes::first(lanes), "the kernel trapped")),
                &Op::Branch(target) if lanes != strand => return Ok(Event::Diverged { lanes, target }),
                &Op::Branch(target) if target <= position && self.patience.runs_out() => {
                    self.frame.position = target;
                    return Ok(Event::Yielded);
                }
                &Op::Branch(target) => next = target,
                Op::Control(control) => return Ok(Event::Control { lanes, control }),
            }
            self.frame.position = next;
            if next >= limit {
                return Ok(Event::CaughtUp);
            }
        }
    }

    fn special(&mut self, special: Special, result: Register, lanes: Mask) {
        let grid = self.around.grid;
        let uniform = match special {
            Special::ThreadIndex(axis) => {
                let threads = &grid.thread_indexes[self.warp * WARP_SIZE..][..WARP_SIZE];
                return lanes::fill(self.register(result), lanes, |lane| threads[lane][axis].into());
            }
            Special::OfLane(value) => {
                return lanes::fill(self.register(result), lanes, |lane| value(lane as u32).into());
            }
            Special::BlockSize(axis) => grid.launch.block[axis].into(),
            Special::BlockIndex(axis) => self.around.block[axis].into(),
            Special::GridSize(axis) => grid.launch.grid[axis].into(),
            Special::Warp => self.warp as u64,
            Special::Time(shift) => EPOCH.elapsed().as_nanos() as u64 >> shift,
            Special::DynamicSharedBytes => grid.launch.dynamic_shared_bytes as u64,
            Special::TotalSharedBytes => (grid.kernel.static_shared_bytes + grid.launch.dynamic_shared_bytes) as u64,
            Special::GridWorkspace(shift) => grid.launch.grid_workspace >> shift,
            Special::Frame => self.frame.local_start as u64,
            Special::SharedVariable(index) => grid.shared_addresses[index as usize],
        };
        lanes::fill(self.register(result), lanes, |_| uniform);
    }
}
