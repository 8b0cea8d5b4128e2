//! Structs that describe a 2D or 3D copy.

use super::host::Operand;
use super::{Arg, At, Call, Claim, Datum, End, In, Name, Region, Started, convert, start_copy};
use crate::declare::Shape;
use crate::jvm::{Object, Result};

/// A struct that describes a copy, either end of which may be on the host.
pub trait HostStruct: Datum<C = Self> {
    /// The source and the destination.
    fn sides(&mut self, at: At) -> Result<[Side<'_>; 2]>;
}

/// One end of a [`HostStruct`].
pub struct Side<'s> {
    /// The Java field that holds the `Pointer`, after any fields that lead to it. It is empty for a CUDA array.
    pub path: &'static [&'static str],
    /// The C field with the address or the array.
    pub address: &'s mut usize,
    pub region: Region,
    pub claim: Claim,
}

impl Side<'_> {
    /// Checks the memory at this end of the copy `java`. A null pointer is left to CUDA, unless one is `required`.
    pub(super) fn operand<T: Datum>(&self, at: At, java: Object, written: bool, required: bool) -> Result<Operand> {
        if let Some(name) = self.path.first() {
            let (at, pointer) = (at.call.at(name), convert::member::<T>(at, java, self.path)?);
            if required || !pointer.is_null() {
                return Operand::covering(at, at.non_null(*pointer)?, written, self.region);
            }
        }
        Ok(Operand::fixed(*self.address, self.region))
    }
}

/// A [`HostStruct`] as an argument. The row's body calls [`StridedCopy::start`], unless the argument is `Kept`.
pub struct StridedCopy<T: HostStruct> {
    pub parameters: In<T>,
    name: Name,
}

impl<T: HostStruct> StridedCopy<T> {
    /// As [`start_copy`].
    pub fn start<'c>(&mut self, call: &'c Call) -> Result<Started<'c>> {
        let (at, java) = (call.at(self.name), self.parameters.java);
        let [from, to] = self.parameters.value.sides(at)?;
        let mut source = from.operand::<T>(at, java, false, false)?;
        let mut target = to.operand::<T>(at, java, true, false)?;
        let started = start_copy(call, End::Memory(&mut target, to.claim), End::Memory(&mut source, from.claim))?;
        (*from.address, *to.address) = (source.address(), target.address());
        Ok(started)
    }
}

impl<T: HostStruct> Arg for StridedCopy<T> {
    type Java = Object;
    type C = <In<T> as Arg>::C;
    const SHAPE: Shape = In::<T>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { parameters: In::read(at, java)?, name: at.name })
    }

    fn prepare(&mut self, at: At) -> Result<()> {
        if at.call.keeps_addresses.get() { self.start(at.call).map(drop) } else { Ok(()) }
    }

    fn pass(&mut self) -> Self::C {
        self.parameters.pass()
    }
}
