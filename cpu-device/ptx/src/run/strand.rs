//! Lanes that are at the same place, with the same calls in progress.

use smallvec::SmallVec;

use crate::Module;
use crate::code::{Instruction, Reduction};
use crate::lanes::Mask;

/// One call in progress. Strands share the warp's registers and local memory, since each touches only its own lanes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Frame {
    pub function: u32,
    /// The next instruction; in a caller, the call.
    pub position: u32,
    pub first_register: usize,
    pub local_start: usize,
    pub local_end: usize,
}

impl Frame {
    pub fn instruction(self, module: &Module) -> &Instruction {
        &module.functions[self.function as usize].code[self.position as usize]
    }

    pub fn site(self, module: &Module) -> u32 {
        module.functions[self.function as usize].first_site + self.position
    }
}

#[derive(Clone, Copy)]
pub enum State {
    Ready,
    /// It has spun for a while, and runs again when every other strand and warp has had a turn.
    Yielded,
    /// At an exchange with these lanes.
    Meeting(Mask),
    AtBarrier(Waiter),
}

#[derive(Clone, Copy)]
pub struct Waiter {
    pub id: usize,
    pub expected: Option<u32>,
    pub waits: bool,
    pub reduction: Option<Reduction>,
    pub agreeing: u32,
}

#[derive(Clone)]
pub struct Strand {
    pub lanes: Mask,
    pub state: State,
    /// Outermost first and never empty. Of two strands, the one with the lesser stack is behind.
    pub stack: SmallVec<[Frame; 2]>,
}

impl Strand {
    pub fn frame(&self) -> Frame {
        self.stack[self.stack.len() - 1]
    }

    pub fn go_to(&mut self, position: u32) {
        let top = self.stack.len() - 1;
        self.stack[top].position = position;
    }

    /// Goes on with the next instruction.
    pub fn proceed(&mut self) {
        self.state = State::Ready;
        self.go_to(self.frame().position + 1);
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.state, State::Ready)
    }

    /// Moves some of the lanes into a strand of their own.
    pub fn split_off(&mut self, lanes: Mask) -> Self {
        self.lanes &= !lanes;
        Self { lanes, ..self.clone() }
    }

    /// The position in the running function at which this strand has caught up with one that is ahead.
    pub fn meets(&self, ahead: &Self) -> Option<u32> {
        let (own, callers) = self.stack.split_last()?;
        let other = ahead.stack.strip_prefix(callers)?.first()?;
        (other.function == own.function).then_some(other.position)
    }
}
