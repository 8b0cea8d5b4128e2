//! The handles that an object lists as its parts.

use super::{Arg, At, Bounded, Datum, Handle, OutList, Value};
use crate::cuda::lifetime;
use crate::declare::Shape;
use crate::jvm::{Object, Result};

/// An array that receives handles. The square brackets give its capacity, and the object that they end with.
pub struct Parts<H> {
    list: OutList<H>,
    owner: Option<lifetime::Key>,
}

impl<H: Datum<C = usize>> Arg for Parts<H> {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = OutList::<H>::SHAPE.with_note("Null elements are replaced; surplus ones stay as they are.");

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { list: OutList::read(at, java)?, owner: None })
    }

    fn pass(&mut self) -> *mut usize {
        self.list.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        let found = self.list.elements().iter().take_while(|handle| succeeded && **handle != 0).count();
        self.list.truncate(found);
        for handle in self.list.elements() {
            lifetime::begin(Value::<H>(*handle).key(), self.owner);
        }
        self.list.write_back(at, succeeded)
    }
}

impl<H: Datum<C = usize>, Owner: Datum<C = usize>> Bounded<(u32, Handle<Owner>)> for Parts<H> {
    fn bound(&mut self, at: At, (capacity, owner): (u32, Handle<Owner>)) -> Result<()> {
        self.owner = Some(owner.key());
        self.list.bound(at, capacity)
    }
}
