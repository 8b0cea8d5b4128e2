//! A handle's pointer mode, which says whether scalars lie on the host or on the device.

use jcuda_base::declare::Shape;
use jcuda_base::hot;
use jcuda_base::jvm::{Env, Failure, Object, Result};
use jcuda_base::marshal::{Arg, At, Bounded, Datum, Glance, Handle, Room};

pub trait HasPointerMode: Datum<C = usize> {
    /// Asks the library, since other code may share the handle. That is one which the call has checked.
    fn has_scalars_on_device(handle: usize) -> bool;
}

/// As [`Handle`], for a row that has scalars. It comes before them.
pub struct WithMode<H: Datum>(pub Handle<H>);

impl<H: HasPointerMode> Arg for WithMode<H> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Handle::<H>::SHAPE;
    const GLANCE: Glance = Handle::<H>::GLANCE;

    #[inline(always)]
    fn glance(env: Env, java: Object, room: &mut Room) -> Option<usize> {
        let handle = Handle::<H>::glance(env, java, room)?;
        if H::has_scalars_on_device(handle) { None } else { Some(handle) }
    }

    #[hot]
    fn read(at: At, java: Object) -> Result<Self> {
        let handle = Handle::<H>::read(at, java)?;
        at.call.scalars_on_device.set(H::has_scalars_on_device(handle.0));
        Ok(Self(handle))
    }

    #[inline]
    fn pass(&mut self) -> usize {
        self.0.0
    }
}

/// A scalar whose Java form can only be on the host, such as an `int[]` for a result.
pub struct OnHost<A>(pub A);

impl<A: Arg> Arg for OnHost<A> {
    type Java = A::Java;
    type C = A::C;
    const SHAPE: Shape = A::SHAPE.with_note("The handle's pointer mode must be that of the host.");

    fn read(at: At, java: A::Java) -> Result<Self> {
        if at.call.scalars_on_device.get() {
            Err(contradiction(at, "can only be on the host"))
        } else {
            A::read(at, java).map(Self)
        }
    }

    fn prepare(&mut self, at: At) -> Result<()> {
        self.0.prepare(at)
    }

    fn pass(&mut self) -> A::C {
        self.0.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.0.write_back(at, succeeded)
    }
}

impl<B, A: Bounded<B>> Bounded<B> for OnHost<A> {
    fn bound(&mut self, at: At, bound: B) -> Result<()> {
        self.0.bound(at, bound)
    }
}

#[cold]
pub(crate) fn contradiction(at: At, what_it_is: &str) -> Failure {
    let mode = if at.call.scalars_on_device.get() { "device" } else { "host" };
    at.illegal(format_args!("{what_it_is}, but the handle's pointer mode says that it is on the {mode}"))
}
