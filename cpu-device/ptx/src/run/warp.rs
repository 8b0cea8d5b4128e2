//! One warp: which of its strands runs next, and where they wait.

use std::hash::{Hash, Hasher};

use smallvec::smallvec;

use super::block::BARRIERS;
use super::grid::Grid;
use super::patience::Patience;
use super::step::{Event, Step, Storage, Surroundings};
use super::strand::{Frame, State, Strand, Waiter};
use super::{Trap, Trapped, polling, thread_name, trap};
use crate::code::{Barrier, Control};
use crate::lanes::{self, Mask, WARP_SIZE};
use crate::{Fault, FaultKind, Module};

pub enum Stop {
    Ended,
    Yielded,
    Arrived(Arrival),
}

/// Every lane of a warp that has not ended is at the same barrier.
pub struct Arrival {
    pub id: usize,
    pub expected: Option<u32>,
    pub waits: bool,
    pub agreeing: u32,
    pub voters: u32,
}

pub struct Warp {
    pub index: usize,
    /// The lanes that have not ended.
    pub live: Mask,
    pub strands: Vec<Strand>,
    pub storage: Storage,
    pub patience: Patience,
}

impl Warp {
    pub fn new(grid: &Grid<'_>, index: usize) -> Self {
        let live = lanes::lowest(grid.threads - index * WARP_SIZE);
        Self { index, live, strands: Vec::new(), storage: Storage::default(), patience: Patience::new() }
    }

    /// Runs until no strand can go on.
    pub fn run(&mut self, around: &mut Surroundings<'_>, spare: &mut Vec<Storage>) -> Result<Stop, Fault> {
        if self.strands.is_empty() {
            self.begin(around.grid, spare.pop().unwrap_or_default());
        }
        for strand in self.strands.iter_mut().filter(|strand| matches!(strand.state, State::Yielded)) {
            strand.state = State::Ready;
        }
        while let Some((mut strand, limit)) = self.take_hindmost() {
            if let Err(trap) = self.advance(around, &mut strand, limit) {
                return Err(self.fault(around.grid, around.block, strand.frame(), &trap));
            }
            if strand.lanes != 0 {
                self.strands.push(strand);
            }
            self.complete_meetings(around.grid);
        }
        if self.live == 0 {
            spare.push(std::mem::take(&mut self.storage));
            Ok(Stop::Ended)
        } else if self.strands.iter().any(|strand| matches!(strand.state, State::Yielded)) {
            Ok(Stop::Yielded)
        } else {
            self.arrival().map(Stop::Arrived).ok_or_else(|| self.deadlock(around))
        }
    }

    fn begin(&mut self, grid: &Grid<'_>, storage: Storage) {
        let function = grid.entry.function;
        let kernel = &grid.module.functions[function as usize];
        let frame =
            Frame { function, position: 0, first_register: 0, local_start: 0, local_end: kernel.frame.bytes as usize };
        self.storage = storage;
        self.storage.reserve(kernel.registers, frame.local_end, self.live);
        self.strands.push(Strand { lanes: self.live, state: State::Ready, stack: smallvec![frame] });
    }

    /// The ready strand that is furthest behind, joined by any at the same place, and where it meets the next.
    fn take_hindmost(&mut self) -> Option<(Strand, u32)> {
        let ready = self.strands.iter().enumerate().filter(|(_, strand)| strand.is_ready());
        let (index, _) = ready.min_by_key(|(_, strand)| &strand.stack)?;
        let mut hindmost = self.strands.swap_remove(index);
        let mut limit = u32::MAX;
        self.strands.retain(|other| {
            let joins = other.is_ready() && other.stack == hindmost.stack;
            if joins {
                hindmost.lanes |= other.lanes;
            } else if other.is_ready() {
                limit = limit.min(hindmost.meets(other).unwrap_or(u32::MAX));
            }
            !joins
        });
        Some((hindmost, limit))
    }

    fn advance(&mut self, around: &mut Surroundings<'_>, strand: &mut Strand, limit: u32) -> Trapped<()> {
        let grid = around.grid;
        let mut step = Step::new(around, self, strand.frame());
        let event = step.run(strand.lanes, limit);
        strand.go_to(step.frame.position);
        match event? {
            Event::CaughtUp => {}
            Event::Yielded => strand.state = State::Yielded,
            Event::Diverged { lanes, target } => {
                self.leave_behind(strand, lanes);
                strand.go_to(target);
            }
            Event::Control { lanes, control } => {
                self.leave_behind(strand, lanes);
                match control {
                    Control::Call(callee, signature) => self.call(grid, strand, *callee, signature)?,
                    Control::Return if strand.stack.len() > 1 => self.return_to_caller(grid, strand),
                    Control::Return | Control::Exit => self.live &= !std::mem::take(&mut strand.lanes),
                    Control::Barrier(barrier) => strand.state = State::AtBarrier(self.waiter(grid, strand, barrier)?),
                    Control::Collective(collective) => {
                        if grid.checks.sync {
                            self.check_masks(grid, strand, collective)?;
                        }
                        self.meet(grid, strand, collective);
                    }
                }
            }
        }
        Ok(())
    }

    /// Keeps `lanes` in the strand. The others skip the instruction.
    fn leave_behind(&mut self, strand: &mut Strand, lanes: Mask) {
        if lanes != strand.lanes {
            let mut others = strand.split_off(strand.lanes & !lanes);
            others.proceed();
            self.strands.push(others);
        }
    }

    fn waiter(&self, grid: &Grid<'_>, strand: &Strand, barrier: &Barrier) -> Trapped<Waiter> {
        let lane = lanes::first(strand.lanes);
        let row = |source| self.storage.row(grid.module, strand.frame(), source);
        let (id, expected) = (row(barrier.id)[lane] as u32, barrier.threads.map(|threads| row(threads)[lane] as u32));
        if id as usize >= BARRIERS {
            return Err(trap(FaultKind::IllegalInstruction, lane, format_args!("there is no barrier {id}")));
        }
        if let Some(threads) = expected.filter(|&threads| threads == 0 || threads % WARP_SIZE as u32 != 0) {
            let what = format_args!("a barrier for {threads} threads, which is not a number of whole warps");
            return Err(trap(FaultKind::IllegalInstruction, lane, what));
        }
        let Barrier { waits, reduction, .. } = *barrier;
        let votes = reduction.map_or(0, |reduction| lanes::where_true(row(reduction.predicate)) & strand.lanes);
        Ok(Waiter { id: id as usize, expected, waits, reduction, agreeing: votes.count_ones() })
    }

    fn arrival(&self) -> Option<Arrival> {
        let State::AtBarrier(Waiter { id, expected, .. }) = self.strands[0].state else { return None };
        let mut arrival = Arrival { id, expected, waits: false, agreeing: 0, voters: self.live.count_ones() };
        for strand in &self.strands {
            match strand.state {
                State::AtBarrier(waiter) if waiter.id == id => {
                    arrival.waits |= waiter.waits;
                    arrival.agreeing += waiter.agreeing;
                }
                _ => return None,
            }
        }
        Some(arrival)
    }

    pub fn pass_barrier(&mut self, agreeing: u32, voters: u32) {
        for strand in &mut self.strands {
            if let State::AtBarrier(Waiter { reduction: Some(reduction), .. }) = strand.state {
                let result = self.storage.register(strand.frame(), reduction.result);
                lanes::fill(result, strand.lanes, |_| reduction.tally.of(agreeing, voters));
            }
            strand.proceed();
        }
    }

    fn deadlock(&self, around: &Surroundings<'_>) -> Fault {
        let describe = |strand: &Strand| {
            let line = strand.frame().instruction(around.grid.module).origin.ptx_line;
            let awaited = match strand.state {
                State::AtBarrier(waiter) => format!("barrier {}", waiter.id),
                State::Meeting(members) => format!("lanes {members:#010x}"),
                State::Ready | State::Yielded => "nothing".into(),
            };
            format!("lanes {:#010x} wait at PTX line {line} for {awaited}", strand.lanes)
        };
        let state = self.strands.iter().map(describe).collect::<Vec<_>>().join(", and ");
        let what = format!("a barrier can never complete: in warp {}, {state}", self.index);
        self.waiting_fault(around.grid, around.block, &what)
    }

    pub fn waiting_line(&self, grid: &Grid<'_>) -> u32 {
        self.strands[0].frame().instruction(grid.module).origin.ptx_line
    }

    pub fn waiting_fault(&self, grid: &Grid<'_>, block: [u32; 3], what: &str) -> Fault {
        let strand = &self.strands[0];
        self.fault(grid, block, strand.frame(), &trap(FaultKind::LaunchFailed, lanes::first(strand.lanes), what))
    }

    fn fault(&self, grid: &Grid<'_>, block: [u32; 3], frame: Frame, trap: &Trap) -> Fault {
        Fault {
            kind: trap.kind,
            message: format!("{}: {}", self.thread_name(grid, block, trap.lane, frame), trap.what),
        }
    }

    pub fn thread_name(&self, grid: &Grid<'_>, block: [u32; 3], lane: usize, frame: Frame) -> String {
        let thread = grid.thread_indexes[self.index * WARP_SIZE + lane];
        thread_name(&grid.module.functions, grid.entry.function, block, thread, (frame.function, frame.position))
    }

    /// Hashes all that decides what the warp does next, apart from the memory that it shares.
    pub fn hash_state(&self, module: &Module, state: &mut impl Hasher) {
        for strand in &self.strands {
            let Frame { function, position, first_register, .. } = strand.frame();
            let bystanders = polling::bystanders(&module.functions[function as usize].code, position);
            let is_bystander =
                |index: usize| index.checked_sub(first_register).is_some_and(|own| bystanders.contains(&(own as _)));
            (strand.lanes, &strand.stack).hash(state);
            for (_, row) in self.storage.registers.iter().enumerate().filter(|(index, _)| !is_bystander(*index)) {
                lanes::each(strand.lanes).for_each(|lane| row[lane].hash(state));
            }
        }
        self.storage.local.hash(state);
    }
}
