//! Checks that barriers and masks are used as CUDA demands.

use super::collective::shuffle_source;
use super::grid::Grid;
use super::strand::{State, Strand, Waiter};
use super::warp::Warp;
use super::{Trapped, trap};
use crate::code::{Collective, Exchange};
use crate::{Fault, FaultKind, lanes};

impl Warp {
    pub fn check_masks(&self, grid: &Grid<'_>, strand: &Strand, collective: &Collective) -> Trapped<()> {
        let Some(members) = collective.members else { return Ok(()) };
        for lane in lanes::each(strand.lanes) {
            let operand = |source| self.storage.row(grid.module, strand.frame(), source)[lane] as u32;
            let mask = operand(members);
            let refuse =
                |kind, what: String| Err(trap(kind, lane, format_args!("the mask {mask:#010x} leaves out {what}")));
            if mask >> lane & 1 == 0 {
                // A GPU that notices gives this code.
                return refuse(FaultKind::IllegalInstruction, format!("lane {lane}, which runs the instruction"));
            }
            if let Exchange::Shuffle { direction, lane: offset, bounds } = collective.exchange
                && let Some(source) = shuffle_source(direction, lane, operand(offset), operand(bounds))
                && mask >> source & 1 == 0
            {
                return refuse(FaultKind::LaunchFailed, format!("lane {source}, which the shuffle reads"));
            }
        }
        Ok(())
    }

    /// Checks that this warp, which has arrived at a barrier of the whole block, is at the same one as `first`.
    pub fn check_barrier(&self, grid: &Grid<'_>, block: [u32; 3], first: &Self) -> Result<(), Fault> {
        let expected = &first.strands[0];
        let is_astray = |strand: &&Strand| {
            matches!(strand.state, State::AtBarrier(Waiter { expected: None, .. })) && strand.stack != expected.stack
        };
        let Some(astray) = self.strands.iter().find(is_astray) else { return Ok(()) };
        // In a function that both have called, the calls are what differs.
        let depth = astray.stack.iter().zip(&expected.stack).take_while(|(own, other)| own == other).count();
        let name = |warp: &Self, strand: &Strand| {
            let frame = strand.stack.get(depth).copied().unwrap_or(strand.frame());
            warp.thread_name(grid, block, lanes::first(strand.lanes), frame)
        };
        let (own, other) = (name(self, astray), name(first, expected));
        let message = format!("{own}: only a part of the block reaches this barrier; waiting at another is {other}");
        Err(Fault { kind: FaultKind::LaunchFailed, message })
    }
}
