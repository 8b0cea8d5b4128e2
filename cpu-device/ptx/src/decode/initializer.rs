//! The first contents of global and constant variables.

use super::operand::literal_bits;
use super::symbols::{Symbol, Symbols};
use super::{Constant, Tables};
use crate::error::{Loaded, invalid};
use crate::limits;
use crate::read::syntax::{Declaration, Initializer};
use crate::types::Type;

#[derive(Clone, Default)]
pub struct Initial {
    bytes: Vec<u8>,
    addresses: Vec<Address>,
}

/// A place in the bytes that holds an address, or one byte of it.
#[derive(Clone)]
struct Address {
    at: usize,
    bytes: usize,
    target: Constant,
    offset: u64,
    shift: u32,
}

impl Initial {
    pub(super) fn of(declaration: &Declaration<'_>, symbols: &Symbols<'_>, tables: &mut Tables) -> Loaded<Self> {
        let mut writer = Writer { initial: Self::default(), element: declaration.element, symbols, tables };
        if let Some(initializer) = &declaration.initializer {
            let vector = Some(declaration.vector).filter(|&length| length > 1);
            let dimensions: Vec<_> = declaration.dimensions.iter().copied().chain(vector).collect();
            writer.write(initializer, &dimensions, 0, declaration.bytes())?;
        }
        Ok(writer.initial)
    }

    pub fn link(mut self, value: impl Fn(Constant) -> u64) -> Vec<u8> {
        for Address { at, bytes, target, offset, shift } in self.addresses {
            let address = value(target).wrapping_add(offset) >> shift;
            self.bytes[at..at + bytes].copy_from_slice(&address.to_le_bytes()[..bytes]);
        }
        self.bytes
    }
}

struct Writer<'a> {
    initial: Initial,
    element: Type,
    symbols: &'a Symbols<'a>,
    tables: &'a mut Tables,
}

impl Writer<'_> {
    fn write(&mut self, initializer: &Initializer<'_>, dimensions: &[u64], at: u64, bytes: u64) -> Loaded<()> {
        match (initializer, dimensions) {
            (Initializer::List(items), [length, inner @ ..]) if items.len() as u64 <= *length => {
                let stride = bytes.checked_div(*length).unwrap_or(0);
                (0..).zip(items).try_for_each(|(index, item)| self.write(item, inner, at + index * stride, stride))
            }
            (Initializer::Literal(literal), []) => self.store(at, literal_bits(*literal, self.element)?),
            (&Initializer::Address { name, offset, shift }, []) if matches!(bytes, 1 | 8) => {
                let target = match self.symbols.find(name)? {
                    Symbol::Variable(index) => Constant::Variable(index),
                    Symbol::Function(index) => {
                        self.tables.pointed_to.push(index);
                        Constant::Function(index)
                    }
                    _ => return Err(invalid!("the address of `{name}` cannot be an initial value")),
                };
                self.initial.addresses.push(Address { at: at as usize, bytes: bytes as usize, target, offset, shift });
                self.store(at, 0)
            }
            _ => Err(invalid!("the initialiser does not have the shape of its variable")),
        }
    }

    /// Values arrive in ascending order, with gaps where a row was left short.
    fn store(&mut self, at: u64, value: u64) -> Loaded<()> {
        let (bytes, size) = (&mut self.initial.bytes, self.element.bytes());
        self.tables.initialized_bytes += at + u64::from(size) - bytes.len() as u64;
        if self.tables.initialized_bytes > limits::INITIALIZED_BYTES {
            return Err(invalid!("more initialised data than the limit of {} bytes", limits::INITIALIZED_BYTES));
        }
        bytes.resize(at as usize, 0);
        bytes.extend(&value.to_le_bytes()[..size as usize]);
        Ok(())
    }
}
