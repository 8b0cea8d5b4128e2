//! Objects that refer to others, as a texture does to its array.
//!
//! CUDA keeps only the address of the other object, and a getter returns that also after the object's end.

use super::stamp::Stamp;
use super::{Arg, At, Datum, Handle, Out, object};
use crate::cuda::lifetime::{self, Key};
use crate::cuda::queries;
use crate::declare::Shape;
use crate::jvm::{Object, Result};

pub struct Holder<H: Datum, const IS_SET: bool>(pub Handle<H>);

/// An object that the call asks what it refers to. A handle among the outputs is a destroyed one if that has ended.
pub type Asked<H> = Holder<H, false>;
/// An object that the call gives others to refer to.
pub type Redirected<H> = Holder<H, true>;

impl<H: Datum<C = usize>, const IS_SET: bool> Arg for Holder<H, IS_SET> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Handle::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        let handle = Handle::<H>::read(at, java)?;
        if !IS_SET {
            at.call.holder.set(Some(handle.key()));
        }
        Ok(Self(handle))
    }

    fn pass(&mut self) -> usize {
        self.0.pass()
    }

    fn write_back(&mut self, _: At, succeeded: bool) -> Result<()> {
        if IS_SET && succeeded {
            lifetime::set_references(self.0.key());
        }
        Ok(())
    }
}

/// An output that receives the thread's context. One that another thread has destroyed stays current here.
pub struct CurrentContext<H: Datum> {
    out: Out<H>,
    is_destroyed: bool,
}

impl<H: Datum<C = usize>> Arg for CurrentContext<H> {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = Out::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        let out = Out::read(at, java)?;
        let may_be = queries::current_context().is_some_and(|context| lifetime::has_ended(Key::context(context)));
        Ok(Self { out, is_destroyed: may_be && queries::context_id(0).is_none() })
    }

    fn pass(&mut self) -> *mut usize {
        self.out.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        let context = self.out.value;
        match lifetime::history(Key::context(context)).filter(|_| succeeded && self.is_destroyed) {
            Some(history) => {
                let stamp = Stamp::new(context, history.generation.wrapping_sub(1));
                object::set_value(at.env(), self.out.java, context, stamp)
            }
            None => self.out.write_back(at, succeeded),
        }
    }
}
