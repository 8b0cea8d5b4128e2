//! Barriers, and exchanges within a warp.

use super::function::Decoder;
use super::operand::exactly;
use crate::code::{Barrier, Collective, Control, Direction, Exchange, Op, Reduction, Source, Tally};
use crate::compute;
use crate::error::{Loaded, invalid};
use crate::modifiers::Modifiers;
use crate::read::syntax::Operand;
use crate::types::Type;

impl<'a> Decoder<'a> {
    pub fn barrier(&mut self, _: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        if modifiers.take("warp") {
            return self.collective("bar", modifiers, operands);
        }
        modifiers.take("cta");
        modifiers.take("aligned");
        let (operands, reduction) = match operands {
            [result, middle @ .., predicate] if modifiers.take("red") => {
                let tally = modifiers.require(&[("popc", Tally::Count), ("and", Tally::All), ("or", Tally::Any)])?;
                let result = self.register(result, modifiers.data_type()?)?;
                (middle, Some(Reduction { tally, predicate: self.source(predicate, Type::Predicate)?, result }))
            }
            _ => (operands, None),
        };
        let waits = reduction.is_some() || modifiers.require(&[("sync", true), ("arrive", false)])?;
        let (id, threads) = match operands {
            [id] => (id, None),
            [id, threads] => (id, Some(self.source(threads, Type::U32)?)),
            _ => return Err(invalid!("expected a barrier's number, and perhaps a number of threads")),
        };
        let barrier = Barrier { id: self.source(id, Type::U32)?, threads, waits, reduction };
        self.emit(Op::Control(Control::Barrier(Box::new(barrier))))
    }

    pub fn collective(&mut self, name: &str, modifiers: &mut Modifiers<'_>, operands: &'a [Operand<'a>]) -> Loaded<()> {
        let (operands, members) = match operands {
            [rest @ .., members] if modifiers.take("sync") => (rest, Some(self.source(members, Type::U32)?)),
            _ => (operands, None),
        };
        // The types of the result and of the value, where the instruction has them.
        let (exchange, types, operands) = match (name, operands) {
            ("bar", []) => (Exchange::Meet, vec![], operands),
            ("activemask", _) => (Exchange::Meet, vec![modifiers.data_type()?], operands),
            ("shfl", _) => {
                let [_, _, lane, bounds] = exactly(operands)?;
                let direction = modifiers.require(&[
                    ("up", Direction::Up),
                    ("down", Direction::Down),
                    ("bfly", Direction::Butterfly),
                    ("idx", Direction::Index),
                ])?;
                let (lane, bounds) = (self.source(lane, Type::U32)?, self.source(bounds, Type::U32)?);
                (Exchange::Shuffle { direction, lane, bounds }, vec![modifiers.data_type()?; 2], &operands[..2])
            }
            ("vote", _) => {
                let tally = modifiers.choose(&[("all", Tally::All), ("any", Tally::Any), ("uni", Tally::Uniform)]);
                let ballot = || modifiers.require(&[("ballot", Exchange::Ballot)]);
                let exchange = tally.map(Exchange::Vote).map_or_else(ballot, Ok)?;
                (exchange, vec![modifiers.data_type()?, Type::Predicate], operands)
            }
            ("match", _) => {
                let int = modifiers.integer_type()?;
                let exchange =
                    modifiers.require(&[("any", Exchange::MatchAny(int)), ("all", Exchange::MatchAll(int))])?;
                (exchange, vec![Type::U32, Type::Integer(int)], operands)
            }
            ("redux", _) => {
                let (update, all) = compute::update(modifiers)?;
                (Exchange::Reduce(update, all), vec![all; 2], operands)
            }
            _ => return Err(modifiers.refusal()),
        };
        if operands.len() != types.len() {
            return Err(invalid!("wrong number of operands for `{name}`"));
        }
        let pair = operands.first().map(|result| self.result_pair(result, types[0])).transpose()?;
        let value = operands.get(1).map_or(Ok(Source::ZERO), |value| self.source(value, types[1]))?;
        let (result, predicate) = (pair.map(|pair| pair.0), pair.and_then(|pair| pair.1));
        self.emit(Op::Control(Control::Collective(Box::new(Collective {
            exchange,
            members,
            value,
            result,
            predicate,
        }))))
    }
}
