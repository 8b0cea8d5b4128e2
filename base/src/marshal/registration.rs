//! Host memory that the program registers with CUDA. A direct buffer stays reachable while it is registered.

use std::sync::Arc;

use super::{Arg, At, Bounded, Lent, Located};
use crate::cuda::lifetime::{self, Ending, Key};
use crate::declare::Shape;
use crate::jvm::{Object, Result};

/// Memory that the call registers. The square brackets give the byte count.
pub struct Registered(Lent);

impl Arg for Registered {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Lent::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        at.call.keeps_addresses.set(true);
        let lent = Lent::read(at, java)?;
        lent.0.lend(at).map(|()| Self(lent))
    }

    fn pass(&mut self) -> usize {
        self.0.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if succeeded && at.call.has_loans() {
            lifetime::keep(Key::registration(self.pass()), Key::current_context(), Arc::new(at.call.loans().take()));
        }
        Ok(())
    }
}

impl Bounded<usize> for Registered {
    fn bound(&mut self, at: At, bytes: usize) -> Result<()> {
        self.0.bound(at, bytes)
    }
}

/// Memory that the call unregisters.
pub struct Unregistered {
    address: usize,
    ending: Option<Ending>,
}

impl Arg for Unregistered {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Located::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        let address = Located::read(at, java)?.pass();
        Ok(Self { address, ending: Some(Ending::start(Key::registration(address))) })
    }

    fn pass(&mut self) -> usize {
        self.address
    }

    fn write_back(&mut self, _: At, succeeded: bool) -> Result<()> {
        self.ending.take_if(|_| succeeded).into_iter().for_each(Ending::confirm);
        Ok(())
    }
}
