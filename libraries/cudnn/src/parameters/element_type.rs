//! The type of a tensor's elements, as an argument.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use jcuda_base::declare::{Shape, Type};
use jcuda_base::jvm::Result;

use crate::prelude::*;

static HAS_NAMED_DOUBLE: AtomicBool = AtomicBool::new(false);

/// Whether any descriptor that Java has set can be one of doubles. Asking a descriptor takes 1% of a short operation.
#[inline(always)]
pub fn may_be_double() -> bool {
    HAS_NAMED_DOUBLE.load(Relaxed)
}

#[derive(Clone, Copy)]
pub struct ElementType(pub i32);

// SAFETY: it is passed as the constant is.
unsafe impl Datum for ElementType {
    type C = i32;
    const TYPE: &'static Type = Enum::<cudnnDataType>::TYPE;
}

impl Arg for ElementType {
    type Java = i32;
    type C = i32;
    const SHAPE: Shape = Enum::<cudnnDataType>::SHAPE;

    fn read(_: At, java: i32) -> Result<Self> {
        if java == CUDNN_DATA_DOUBLE {
            HAS_NAMED_DOUBLE.store(true, Relaxed);
        }
        Ok(Self(java))
    }

    fn pass(&mut self) -> i32 {
        self.0
    }
}
