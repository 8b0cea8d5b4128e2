//! The configuration of a launch with attributes, in either API.

use crate::declare::Shape;
use crate::jvm::{Object, Result};
use crate::marshal::{Arg, At, Datum, In, convert};

/// The C form of a configuration. Its attributes are in a field named `attrs`.
pub trait LaunchConfig: Datum<C = Self> {
    type Attribute: Datum<C = Self::Attribute>;

    fn stream(&self) -> usize;
    fn grid_and_block(&self) -> [[u32; 3]; 2];
    /// The first attribute, and how many there are.
    fn attributes(&self) -> (*mut Self::Attribute, u32);
    /// Whether a launch writes to this attribute, though C declares it constant.
    fn is_output(attribute: &Self::Attribute) -> bool;
}

/// A configuration that a kernel is launched with.
pub struct Launching<T: LaunchConfig>(In<T>);

impl<T: LaunchConfig> Arg for Launching<T> {
    type Java = Object;
    type C = *mut T;
    const SHAPE: Shape = In::<T>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        let config = In::<T>::read(at, java)?;
        at.call.stream.set(Some(config.value.stream()));
        Ok(Self(config))
    }

    fn pass(&mut self) -> *mut T {
        self.0.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        let [grid, block] = self.0.value.grid_and_block();
        super::with_dimensions(at.call, grid, block, (!succeeded).into());
        let (first, count) = self.0.value.attributes();
        for index in (0..count as usize).filter(|_| succeeded) {
            // SAFETY: the call holds the list, which was made with this count.
            let attribute = unsafe { &*first.add(index) };
            if T::is_output(attribute) {
                // Another thread may have changed the array since it was read.
                let list = self.0.member(at, &["attrs"])?;
                convert::check_count(at, *list, count.into())?;
                let element = at.env().element(*list, index);
                convert::to_holder::<T::Attribute>(at, attribute, at.non_null(*element)?, 0)?;
            }
        }
        Ok(())
    }
}
