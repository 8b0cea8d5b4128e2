//! `alpha` and `beta`, whose type and place the operation's descriptor says.

use jcuda_base::declare::Shape;
use jcuda_base::jvm::{Object, Result};

use crate::prelude::*;

#[derive(Clone, Copy)]
pub enum Place {
    Host(Extent),
    Device(Extent),
}

/// As `Scalar`, with a [`Place`] in square brackets. The two factors of one call may differ in it.
pub struct Factor {
    scalar: Scalar<Untyped>,
    is_on_device: bool,
}

impl Arg for Factor {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Scalar::<Untyped>::SHAPE.with_note("The descriptor gives its type and its pointer mode.");

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { scalar: Arg::read(at, java)?, is_on_device: false })
    }

    fn prepare(&mut self, at: At) -> Result<()> {
        at.call.scalars_on_device.set(self.is_on_device);
        self.scalar.prepare(at)
    }

    fn pass(&mut self) -> usize {
        self.scalar.pass()
    }
}

impl Bounded<Place> for Factor {
    fn bound(&mut self, at: At, place: Place) -> Result<()> {
        let (Place::Host(extent) | Place::Device(extent)) = place;
        self.is_on_device = matches!(place, Place::Device(_));
        self.scalar.bound(at, extent)
    }
}
