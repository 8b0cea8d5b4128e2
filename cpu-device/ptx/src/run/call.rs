//! Calls and returns.

use smallvec::SmallVec;

use super::grid::Grid;
use super::step::Storage;
use super::strand::{Frame, State, Strand};
use super::warp::Warp;
use super::{Trapped, trap};
use crate::code::{Callee, Control, Op, Place, Signature, Source};
use crate::lanes::{self, Mask};
use crate::{FaultKind, Module, limits};

impl Warp {
    pub fn call(&mut self, grid: &Grid<'_>, strand: &mut Strand, callee: Callee, signature: &Signature) -> Trapped<()> {
        let (module, caller) = (grid.module, strand.frame());
        let function = match callee {
            Callee::Function(function) => function,
            Callee::Pointer(pointer) => self.follow(module, strand, pointer, signature)?,
        };
        let callee = &module.functions[function as usize];
        let first_register = caller.first_register + module.functions[caller.function as usize].registers;
        let local_start = caller.local_end.next_multiple_of(callee.frame.alignment as usize);
        let (registers, local_end) = (first_register + callee.registers, local_start + callee.frame.bytes as usize);
        let depth = strand.stack.len();
        if depth == limits::CALL_DEPTH || registers > limits::STACK_REGISTERS || local_end as u64 > limits::LOCAL_BYTES
        {
            let what = format_args!("the stack overflowed, {depth} calls deep");
            return Err(trap(FaultKind::StackOverflow, lanes::first(strand.lanes), what));
        }
        let frame = Frame { function, position: 0, first_register, local_start, local_end };
        self.storage.reserve(registers, local_end, strand.lanes);
        self.storage.pass(module, (caller, &signature.arguments), (frame, &callee.parameters), strand.lanes);
        strand.stack.push(frame);
        if self.patience.runs_out() {
            strand.state = State::Yielded;
        }
        Ok(())
    }

    /// The function that the first lane points to. Lanes that point elsewhere stay at the call.
    fn follow(&mut self, module: &Module, strand: &mut Strand, pointer: Source, signature: &Signature) -> Trapped<u32> {
        let (pointers, lane) = (self.storage.row(module, strand.frame(), pointer), lanes::first(strand.lanes));
        let address = pointers[lane];
        let others = lanes::select(strand.lanes, |other| pointers[other] != address);
        if others != 0 {
            self.strands.push(strand.split_off(others));
        }
        let fits = |&index: &u32| {
            let function = &module.functions[index as usize];
            function.parameters.len() == signature.arguments.len() && function.results.len() >= signature.results.len()
        };
        module.function_at(address).filter(fits).ok_or_else(|| {
            let what =
                format_args!("a call to {address:#x}, which is not a function of this module with these parameters");
            trap(FaultKind::InvalidProgramCounter, lane, what)
        })
    }

    pub fn return_to_caller(&mut self, grid: &Grid<'_>, strand: &mut Strand) {
        let (module, callee) = (grid.module, strand.frame());
        strand.stack.pop();
        let caller = strand.frame();
        if let Op::Control(Control::Call(_, signature)) = &caller.instruction(module).op {
            let results = &module.functions[callee.function as usize].results;
            self.storage.pass(module, (callee, results), (caller, &signature.results), strand.lanes);
        }
        strand.proceed();
    }
}

impl Storage {
    fn pass(&mut self, module: &Module, from: (Frame, &[Place]), to: (Frame, &[Place]), lanes: Mask) {
        for (&source, &target) in from.1.iter().zip(to.1) {
            for lane in lanes::each(lanes) {
                let bytes = self.take(module, from.0, source, lane);
                self.put(to.0, target, lane, &bytes);
            }
        }
    }

    pub fn take(&mut self, module: &Module, frame: Frame, place: Place, lane: usize) -> SmallVec<[u8; 64]> {
        match place {
            Place::Value(source) => self.row(module, frame, source)[lane].to_le_bytes()[..].into(),
            Place::Frame { offset, bytes } => {
                self.local[lane].as_mut_slice()[frame.local_start + offset..][..bytes].into()
            }
        }
    }

    pub fn put(&mut self, frame: Frame, place: Place, lane: usize, value: &[u8]) {
        match place {
            Place::Value(Source::Register(register)) => self.register(frame, register)[lane] = word(value),
            Place::Value(Source::Constant(_)) => unreachable!("the decoder never receives into a constant"),
            Place::Frame { offset, bytes } => {
                let value = &value[..bytes.min(value.len())];
                self.local[lane].as_mut_slice()[frame.local_start + offset..][..value.len()].copy_from_slice(value);
            }
        }
    }
}

/// The first eight bytes, or as many as there are, as a number.
pub fn word(bytes: &[u8]) -> u64 {
    bytes.iter().take(size_of::<u64>()).rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}
