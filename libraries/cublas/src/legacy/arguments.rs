//! The parameter types that only the legacy API has.

use jcuda_base::declare::{Direction, Form, Shape};
use jcuda_base::jvm::{Object, Result};

pub use super::last_error::Polled;
use crate::prelude::*;

impl Choice for Letter {
    #[inline]
    fn is_plain(self) -> bool {
        matches!(self.upper_case(), b'N' | b'L')
    }
}

/// A number that Java gives by value, and C takes by address.
pub struct ByAddress<T>(T);

impl<T: Element + Arg<Java = T>> Arg for ByAddress<T> {
    type Java = T;
    type C = *mut T;
    const SHAPE: Shape = Shape { pointee: Some((T::C_TYPE.0, 1)), ..T::SHAPE };

    fn read(_: At, java: T) -> Result<Self> {
        Ok(Self(java))
    }

    fn pass(&mut self) -> *mut T {
        &raw mut self.0
    }
}

/// An array of exactly the length in square brackets. As in JCuda, any other is left for `cublasGetError`.
pub struct Whole<T, const WRITTEN: bool>(OutList<T>);

impl<T: Datum, const WRITTEN: bool> Arg for Whole<T, WRITTEN> {
    type Java = Object;
    type C = *mut T::C;
    const SHAPE: Shape = Shape::new(Form::List, T::TYPE, if WRITTEN { Direction::InOut } else { Direction::In });

    fn read(at: At, java: Object) -> Result<Self> {
        OutList::read(at, java).map(Self)
    }

    fn pass(&mut self) -> *mut T::C {
        self.0.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.0.write_back(at, succeeded && WRITTEN)
    }
}

impl<T: Datum, const WRITTEN: bool> Bounded<usize> for Whole<T, WRITTEN> {
    fn bound(&mut self, at: At, expected: usize) -> Result<()> {
        match self.0.length(at) {
            length if length == expected => self.0.bound(at, expected),
            length => {
                let reason = format!("Parameter '{}' must have length {expected}, not {length}.", at.name);
                Err(at.call.refuse(JCUBLAS_STATUS_INTERNAL_ERROR, reason))
            }
        }
    }
}
