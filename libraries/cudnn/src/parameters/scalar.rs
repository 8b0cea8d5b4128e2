//! The factors by which nearly every operation blends its result with what the output holds.

use jcuda_base::declare::Shape;
use jcuda_base::jvm::{Env, Object, Result};

use super::element_type::may_be_double;
use super::layout::HasLayout;
use crate::prelude::*;

/// A scalar on the host. The square brackets give the descriptor of the tensor whose type decides its own.
pub struct Factor(Option<Host<Untyped>>);

impl Arg for Factor {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Option::<Host<Untyped>>::SHAPE
        .with_note("It is a `double` on the host for tensors of that type, and a `float` for all others.");
    const GLANCE: Glance = Glance::Always;

    #[inline(always)]
    fn glance(env: Env, java: Object, room: &mut Room) -> Option<usize> {
        if may_be_double() { None } else { Host::<Untyped>::one_float(env, java, &mut room.small) }
    }

    #[inline(always)]
    fn read(at: At, java: Object) -> Result<Self> {
        Option::read(at, java).map(Self)
    }

    #[inline(always)]
    fn pass(&mut self) -> usize {
        self.0.pass()
    }
}

impl<H: HasLayout> Bounded<&Descriptor<H>> for Factor {
    #[inline(never)]
    fn bound(&mut self, at: At, tensor: &Descriptor<H>) -> Result<()> {
        let Some(scalar) = &mut self.0 else { return Ok(()) };
        let tensor_type = tensor.data_type();
        let bytes = if tensor_type == Some(CUDNN_DATA_DOUBLE) { size_of::<f64>() } else { size_of::<f32>() };
        if let Some(given) = tensor_type.and(scalar.misread_as(at, bytes)?) {
            let (needed, tensor) = if bytes == size_of::<f64>() { ("double", "is") } else { ("float", "is not") };
            return Err(at.illegal(format_args!(
                "points to a {given}[], but must point to a {needed}, since the tensor {tensor} of CUDNN_DATA_DOUBLE"
            )));
        }
        scalar.bound(at, bytes)?;
        scalar.prepare(at)
    }
}
