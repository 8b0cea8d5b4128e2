//! Exchanges between the lanes of a warp: shuffles, votes, matches and reductions.

use std::mem::discriminant;

use super::grid::Grid;
use super::strand::{Frame, State, Strand};
use super::warp::Warp;
use crate::Module;
use crate::code::{Collective, Control, Direction, Exchange, Op};
use crate::lanes::{self, Mask, Row, WARP_SIZE};
use crate::types::Integer;

impl Warp {
    /// Carries the exchange out if everyone is here. Otherwise the lanes wait, in one strand for each set of members.
    pub fn meet(&mut self, grid: &Grid<'_>, strand: &mut Strand, collective: &Collective) {
        let row = |source| self.storage.row(grid.module, strand.frame(), source);
        let members =
            collective.members.map_or([strand.lanes; WARP_SIZE], |members| row(members).map(|raw| raw as Mask));
        let awaited = lanes::each(strand.lanes).fold(0, |all, lane| all | members[lane]) & self.live;
        if awaited & !strand.lanes == 0 {
            let (values, present) = (*row(collective.value), strand.lanes);
            self.exchange(grid.module, strand.frame(), present, &values, |lane| members[lane] & present);
            return strand.proceed();
        }
        while strand.lanes != 0 {
            let wanted = members[lanes::first(strand.lanes)];
            let alike = strand.split_off(lanes::select(strand.lanes, |lane| members[lane] == wanted));
            self.strands.push(Strand { state: State::Meeting(wanted), ..alike });
        }
    }

    /// Releases each group whose members have all arrived or ended. They may be at different instructions of one kind.
    pub fn complete_meetings(&mut self, grid: &Grid<'_>) {
        let module = grid.module;
        let meeting = |strand: &Strand| match strand.state {
            State::Meeting(members) => Some((members, discriminant(&collective_at(module, strand.frame()).exchange))),
            _ => None,
        };
        for index in 0..self.strands.len() {
            let Some(key @ (members, _)) = meeting(&self.strands[index]) else { continue };
            let group: Vec<_> =
                (0..self.strands.len()).filter(|&other| meeting(&self.strands[other]) == Some(key)).collect();
            let present = group.iter().fold(0, |all, &other| all | self.strands[other].lanes);
            if members & self.live & !present != 0 {
                continue;
            }
            let mut values = Row::default();
            for strand in group.iter().map(|&other| &self.strands[other]) {
                let own = self.storage.row(module, strand.frame(), collective_at(module, strand.frame()).value);
                lanes::fill(&mut values, strand.lanes, |lane| own[lane]);
            }
            for other in group {
                let (frame, lanes) = (self.strands[other].frame(), self.strands[other].lanes);
                self.exchange(module, frame, lanes, &values, |_| members & present);
                self.strands[other].proceed();
            }
        }
    }

    fn exchange(&mut self, module: &Module, frame: Frame, lanes: Mask, values: &Row, group: impl Fn(usize) -> Mask) {
        let collective = collective_at(module, frame);
        let Some(result) = collective.result else { return };
        let operand = |source, lane: usize| self.storage.row(module, frame, source)[lane] as u32;
        let agreeing = lanes::where_true(values);
        let (mut results, mut predicates) = (Row::default(), Row::default());
        for lane in lanes::each(lanes) {
            let group = group(lane);
            let equal = |int: Integer| lanes::select(group, |other| int.truncate(values[other] ^ values[lane]) == 0);
            let (result, predicate) = match collective.exchange {
                Exchange::Meet => (group.into(), false),
                Exchange::Ballot => ((group & agreeing).into(), false),
                Exchange::Vote(tally) => (tally.of((group & agreeing).count_ones(), group.count_ones()), false),
                Exchange::MatchAny(int) => (equal(int).into(), false),
                Exchange::MatchAll(int) if equal(int) == group => (group.into(), true),
                Exchange::MatchAll(_) => (0, false),
                Exchange::Reduce(update, all) => {
                    let operands = lanes::each(group).map(|other| values[other]);
                    (operands.reduce(|total, value| update.apply(all, total, [value, 0], false)).unwrap_or(0), false)
                }
                Exchange::Shuffle { direction, lane: offset, bounds } => {
                    match shuffle_source(direction, lane, operand(offset, lane), operand(bounds, lane)) {
                        // PTX leaves the value of a lane that takes no part open.
                        Some(source) => (if (group | lanes) >> source & 1 != 0 { values[source] } else { 0 }, true),
                        None => (values[lane], false),
                    }
                }
            };
            (results[lane], predicates[lane]) = (result, predicate.into());
        }
        lanes::fill(self.storage.register(frame, result), lanes, |lane| results[lane]);
        if let Some(predicate) = collective.predicate {
            lanes::fill(self.storage.register(frame, predicate), lanes, |lane| predicates[lane]);
        }
    }
}

fn collective_at(module: &Module, frame: Frame) -> &Collective {
    match &frame.instruction(module).op {
        Op::Control(Control::Collective(collective)) => collective,
        _ => unreachable!("a strand meets others only at an exchange"),
    }
}

/// The lane to read from, if it lies within the segment. `bounds` holds a mask of segments above a limit.
pub fn shuffle_source(direction: Direction, lane: usize, offset: u32, bounds: u32) -> Option<usize> {
    let [offset, limit, segments] = [offset, bounds, bounds >> 8].map(|field| field as usize % WARP_SIZE);
    let (start, limit) = (lane & segments, lane & segments | limit & !segments);
    let source = match direction {
        Direction::Up => return lane.checked_sub(offset).filter(|&source| source >= limit),
        Direction::Down => lane + offset,
        Direction::Butterfly => lane ^ offset,
        Direction::Index => start | offset & !segments,
    };
    (source <= limit).then_some(source)
}
