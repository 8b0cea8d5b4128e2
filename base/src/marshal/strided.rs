//! Structs that describe a 2D or 3D copy.

use smallvec::SmallVec;

use super::host::Operand;
use super::{Arg, At, Datum, In, Region, convert};
use crate::declare::Shape;
use crate::jvm::{Object, Result};

/// A struct that describes a copy, either end of which may be on the host.
pub trait HostStruct: Datum<C = Self> {
    /// The source and the destination, each if a `Pointer` field gives it.
    fn sides(&mut self, at: At) -> Result<[Option<Side<'_>>; 2]>;
}

/// One end of a [`HostStruct`].
pub struct Side<'s> {
    /// The Java field that holds the `Pointer`, after any fields that lead to it.
    pub path: &'static [&'static str],
    /// The C field.
    pub address: &'s mut usize,
    pub region: Region,
}

/// A [`HostStruct`] as an argument.
pub struct StridedCopy<T: HostStruct> {
    pub parameters: In<T>,
    operands: SmallVec<[Operand; 2]>,
}

impl<T: HostStruct> Arg for StridedCopy<T> {
    type Java = Object;
    type C = <In<T> as Arg>::C;
    const SHAPE: Shape = In::<T>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { parameters: In::read(at, java)?, operands: SmallVec::new() })
    }

    fn prepare(&mut self, at: At) -> Result<()> {
        let java = self.parameters.java;
        for (side, written) in self.parameters.value.sides(at)?.into_iter().zip([false, true]) {
            let Some(Side { path, address, region }) = side else { continue };
            let (at, pointer) = (at.call.at(path[0]), convert::member::<T>(at, java, path)?);
            if !pointer.is_null() {
                let mut operand = Operand::of(at, *pointer, written)?;
                operand.prepare(at, region)?;
                *address = operand.address();
                self.operands.push(operand);
            }
        }
        Ok(())
    }

    fn pass(&mut self) -> Self::C {
        self.parameters.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.operands.iter_mut().try_for_each(|operand| operand.finish(at, succeeded))
    }
}
