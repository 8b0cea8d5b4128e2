//! Structs in which CUDA says why a call on a graph has failed.

use crate::declare::{Direction, Shape};
use crate::jvm::{Object, Result};
use crate::marshal::{Arg, At, Datum, In, Plain, convert};

/// A struct that is written whatever the status. Its nodes become new objects, or null: programs share the old ones.
pub struct Verdict<T: Datum, const IS_READ: bool> {
    pub value: T::C,
    java: Object,
}

/// A struct that CUDA only writes.
pub type Outcome<T> = Verdict<T, false>;
/// A struct that CUDA reads, and adds the outcome to.
pub type Amended<T> = Verdict<T, true>;

impl<T: Datum, const IS_READ: bool> Arg for Verdict<T, IS_READ> {
    type Java = Object;
    type C = *mut T::C;
    const SHAPE: Shape = Shape { direction: if IS_READ { Direction::InOut } else { Direction::Out }, ..In::<T>::SHAPE };

    fn read(at: At, java: Object) -> Result<Self> {
        at.non_null(java)?;
        if !IS_READ {
            return Ok(Self { value: Plain::zeroed(), java });
        }
        // A node that an earlier call has left here may have ended since.
        let outputs = const { T::TYPE.struct_class() }.members.iter().filter(|member| member.ty.primitive().is_none());
        for name in outputs.map(|member| member.java.name).filter(|name| name.ends_with("_out")) {
            convert::set_member::<T>(at, java, name, Object::NULL)?;
        }
        Ok(Self { value: convert::to_c::<T>(at, java, 0)?, java })
    }

    fn pass(&mut self) -> *mut T::C {
        &raw mut self.value
    }

    fn write_back(&mut self, at: At, _: bool) -> Result<()> {
        if IS_READ {
            convert::to_holder::<T>(at, &self.value, self.java, 0)
        } else {
            convert::copy_fields::<T>(at.env(), *convert::to_new::<T>(at, &self.value)?, self.java)
        }
    }
}
