//! The options that BLAS and LAPACK spell as letters.

use jcuda_base::declare::{Direction, Form, Primitive, Shape, Type};
use jcuda_base::jvm::Result;
use jcuda_base::marshal::{Arg, At};

/// An option, such as `'n'` or `'T'`.
#[derive(Clone, Copy)]
pub struct Letter(u8);

impl Letter {
    #[inline]
    pub fn upper_case(self) -> u8 {
        self.0.to_ascii_uppercase()
    }
}

impl Arg for Letter {
    type Java = u16;
    type C = u8;
    const SHAPE: Shape = Shape::new(Form::Value, &Type::Number { java: Primitive::Char, c: "char" }, Direction::In);

    /// A letter that C cannot spell must not become another option.
    #[inline]
    fn read(_: At, java: u16) -> Result<Self> {
        Ok(Self(java.try_into().unwrap_or(0)))
    }

    #[inline]
    fn pass(&mut self) -> u8 {
        self.0
    }
}
