//! Numbers and constants, by value. Unsigned ones keep their bits.

use std::marker::PhantomData;

use super::{Arg, At, Datum, Glance, Plain, Room};
use crate::declare::{Constants, Direction, Form, Shape, Type};
use crate::jvm::{Env, Primitive, Result};

/// C's `size_t`.
pub type Size = usize;

macro_rules! numbers {
    ($($rust:ty: $jni:ty, $java:ident, $c:literal;)+) => {$(
        // SAFETY: any bits are a number.
        unsafe impl Plain for $rust {}

        // SAFETY: the assertion below.
        unsafe impl Datum for $rust {
            type C = Self;
            const TYPE: &'static Type = &Type::Number { java: Primitive::$java, c: $c };
        }
        const _: () = assert!(size_of::<$rust>() == Primitive::$java.size());

        impl Arg for $rust {
            type Java = $jni;
            type C = Self;
            const SHAPE: Shape = Shape::new(Form::Value, Self::TYPE, Direction::In);
            const GLANCE: Glance = Glance::IfUnbounded;

            #[inline(always)]
            fn glance(_: Env, java: $jni, _: &mut Room) -> Option<Self> {
                Some(java as Self)
            }

            #[inline]
            fn read(_: At, java: $jni) -> Result<Self> {
                Ok(java as Self)
            }

            #[inline]
            fn pass(&mut self) -> Self {
                *self
            }
        }
    )+};
}

numbers! {
    i8: i8, Byte, "char";
    u8: i8, Byte, "unsigned char";
    u16: i16, Short, "unsigned short";
    i32: i32, Int, "int";
    u32: i32, Int, "unsigned int";
    i64: i64, Long, "long long";
    u64: i64, Long, "unsigned long long";
    usize: i64, Long, "size_t";
    f32: f32, Float, "float";
    f64: f64, Double, "double";
}

/// An `int` from the class of constants `E`. CUDA checks the value, since a newer driver knows more of them.
pub struct Named<E, const FLAGS: bool>(pub i32, PhantomData<E>);

/// One of the constants of `E`.
pub type Enum<E> = Named<E, false>;
/// Any of the constants of `E`, or-ed together.
pub type Flags<E> = Named<E, true>;

impl<E, const FLAGS: bool> Named<E, FLAGS> {
    pub const fn new(value: i32) -> Self {
        Self(value, PhantomData)
    }
}

impl<E, const FLAGS: bool> Clone for Named<E, FLAGS> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E, const FLAGS: bool> Copy for Named<E, FLAGS> {}

// SAFETY: a constant is an `int`.
unsafe impl<E: Constants, const FLAGS: bool> Datum for Named<E, FLAGS> {
    type C = i32;
    const TYPE: &'static Type = &Type::Constant { class: E::CLASS, flags: FLAGS };
}

impl<E: Constants, const FLAGS: bool> Arg for Named<E, FLAGS> {
    type Java = i32;
    type C = i32;
    const SHAPE: Shape = Shape::new(Form::Value, Self::TYPE, Direction::In);
    const GLANCE: Glance = Glance::IfUnbounded;

    #[inline(always)]
    fn glance(_: Env, java: i32, _: &mut Room) -> Option<i32> {
        Some(java)
    }

    #[inline]
    fn read(_: At, java: i32) -> Result<Self> {
        Ok(Self(java, PhantomData))
    }

    #[inline]
    fn pass(&mut self) -> i32 {
        self.0
    }
}
