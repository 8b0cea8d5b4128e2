//! The two scalars of `numericBoost`. cuSPARSE may keep their addresses and read them in a later factorization.

use jcuda_base::cuda::lifetime::{self, Key};
use jcuda_base::declare::Shape;
use jcuda_base::jvm::{Object, Result};
use parking_lot::Mutex;

use crate::prelude::*;

/// Room for each of the two, which lasts as long as the record that they are for.
#[derive(Default)]
struct Copies(Mutex<[u128; 2]>);

/// As `Scalar`. The square brackets give the record.
pub struct Boost<T, const SLOT: usize> {
    scalar: Option<Scalar<T>>,
    record: Option<Key>,
    address: usize,
}

impl<T: Element, const SLOT: usize> Arg for Boost<T, SLOT> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Option::<Scalar<T>>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { scalar: Arg::read(at, java)?, record: None, address: 0 })
    }

    fn prepare(&mut self, at: At) -> Result<()> {
        self.scalar.prepare(at)?;
        self.address = self.scalar.pass();
        if let Some(record) = self.record.filter(|_| self.address != 0 && !at.call.scalars_on_device.get()) {
            let copies = lifetime::attachment_or(record, Copies::default);
            let copy = (&raw mut copies.0.lock()[SLOT]).cast::<u8>();
            // SAFETY: the scalar has been found on the host, and no element is larger than a slot.
            unsafe { copy.copy_from_nonoverlapping(self.address as _, T::SIZE) };
            self.address = copy as usize;
        }
        Ok(())
    }

    fn pass(&mut self) -> usize {
        self.address
    }
}

impl<T, const SLOT: usize> Bounded<Key> for Boost<T, SLOT> {
    fn bound(&mut self, _: At, record: Key) -> Result<()> {
        self.record = Some(record);
        Ok(())
    }
}
