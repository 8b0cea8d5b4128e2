//! The value of a descriptor's attribute, whose size is an argument.

use jcuda_base::declare::Shape;
use jcuda_base::jvm::{Object, Result};
use jcuda_base::marshal::memory::Store;
use jcuda_base::marshal::{Arg, At, Bounded, Memory, Storage, Stored, object};

use crate::device::device_address;

/// As the core's type `A`, but an array must have every byte that the square brackets give.
pub struct Exact<A>(A, Memory);

/// A value to set. An address in it is kept for kernels, so it must be one that they can reach.
pub type Attribute = Exact<Stored>;
/// Room for a value, which the library may fill in part.
pub type AttributeOut = Exact<Storage>;

impl<A: Arg<Java = Object>> Arg for Exact<A> {
    type Java = Object;
    type C = A::C;
    const SHAPE: Shape = A::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(A::read(at, java)?, Memory::of(at.env(), java)?))
    }

    fn pass(&mut self) -> A::C {
        self.0.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.0.write_back(at, succeeded)
    }
}

impl Bounded<usize> for AttributeOut {
    fn bound(&mut self, at: At, bytes: usize) -> Result<()> {
        self.1.require(at, bytes)?;
        self.0.bound(at, bytes)
    }
}

impl Bounded<usize> for Attribute {
    fn bound(&mut self, at: At, bytes: usize) -> Result<()> {
        self.1.require(at, bytes)?;
        if let Store::Table { elements, count } = &self.1.store {
            for element in (0..*count).map(|index| at.env().element(**elements, index)) {
                if !element.is_null() && object::is_pointer(at.env(), *element)? {
                    device_address(at, *element)?;
                }
            }
        }
        self.0.bound(at, bytes)
    }
}
