//! Handles that last until each reference to them is released.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::{Arg, At, Datum, Destroyed, Handle, Out, Value};
use crate::cuda::lifetime::{self, Ending};
use crate::declare::Shape;
use crate::jvm::{Object, Result};

/// The references that our calls have taken to an object.
#[derive(Default)]
struct References(AtomicUsize);

/// An output that receives one more reference to an object that CUDA counts them for.
pub struct Retained<H: Datum>(Out<H>);

impl<H: Datum<C = usize>> Arg for Retained<H> {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = Out::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Out::read(at, java).map(Self)
    }

    fn pass(&mut self) -> *mut usize {
        self.0.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if succeeded {
            lifetime::attachment_or(Value::<H>(self.0.value).key(), References::default).0.fetch_add(1, Relaxed);
        }
        self.0.write_back(at, succeeded)
    }
}

/// A handle whose reference the call gives up. With the last that was [`Retained`], it is [`Destroyed`].
pub struct Released<H: Datum> {
    inner: Destroyed<H>,
    /// Gets the reference back if the call fails.
    counted: Option<Arc<References>>,
}

impl<H: Datum<C = usize>> Arg for Released<H> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Handle::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        let handle = Handle::<H>::read(at, java)?;
        let counted = lifetime::attachment::<References>(handle.key());
        let is_last = counted.as_ref().is_some_and(|references| references.0.fetch_sub(1, Relaxed) == 1);
        let ending = is_last.then(|| Ending::start(handle.key()));
        Ok(Self { inner: Destroyed { handle, java, ending }, counted })
    }

    fn pass(&mut self) -> usize {
        self.inner.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.counted.take_if(|_| succeeded);
        self.inner.write_back(at, succeeded)
    }
}

impl<H: Datum> Drop for Released<H> {
    fn drop(&mut self) {
        if let Some(references) = &self.counted {
            references.0.fetch_add(1, Relaxed);
        }
    }
}
