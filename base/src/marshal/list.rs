//! Java arrays that C takes as a pointer and a count.

use std::marker::PhantomData;
use std::ptr::null_mut;

use super::{Arg, At, Bounded, Datum, Scratch, convert};
use crate::declare::{Direction, Form, Shape, Type};
use crate::jvm::{Object, Result};

/// A number of elements, as Java gave it: an unsigned C parameter may hold a negative one.
pub trait Count: Copy {
    /// The number as Java has it.
    fn signed(self) -> i64;
    /// The number as C has it, where an unsigned type makes a negative one huge.
    fn in_c(self) -> i64;
    fn from_length(length: usize) -> Self;
}

macro_rules! counts {
    ($($rust:ty as $signed:ty),+) => {$(
        impl Count for $rust {
            fn signed(self) -> i64 {
                (self as $signed).into()
            }

            #[inline]
            fn in_c(self) -> i64 {
                i128::min(self as i128, i64::MAX.into()) as i64
            }

            fn from_length(length: usize) -> Self {
                length as Self
            }
        }
    )+};
}

counts!(i32 as i32, u32 as i32, i64 as i64, u64 as i64, usize as i64);

/// A bound that the array's length must equal.
pub struct Exactly<N>(pub N);

/// The elements of an array. `NULLABLE` lets it be null when its count is zero.
pub struct Elements<T, const OUT: bool, const NULLABLE: bool> {
    pub java: Object,
    count: usize,
    native: Option<Scratch>,
    element: PhantomData<T>,
}

/// An array that CUDA reads. The square brackets give the count, or `Exactly(count)`.
pub type List<T> = Elements<T, false, false>;
/// As `List`, but it may be null if the count is zero.
pub type MaybeList<T> = Elements<T, false, true>;
/// An array that CUDA fills. The square brackets give the count, or `&mut capacity` to have that cut to the array.
pub type OutList<T> = Elements<T, true, false>;

impl<T: Datum, const OUT: bool, const NULLABLE: bool> Elements<T, OUT, NULLABLE> {
    /// The length of the Java array.
    pub fn length(&self, at: At) -> usize {
        if self.java.is_null() { 0 } else { at.env().length(self.java) }
    }

    /// What CUDA gets, once the bound is applied.
    pub fn elements(&mut self) -> &mut [T::C] {
        match &self.native {
            // SAFETY: `take` made room for `count` elements, and any bits are one.
            Some(native) => unsafe { std::slice::from_raw_parts_mut(native.address().cast(), self.count) },
            None => &mut [],
        }
    }

    /// Writes back no more than `count` elements.
    pub fn truncate(&mut self, count: usize) {
        self.count = self.count.min(count);
    }
}

/// Outputs start as the array's own numbers, so that those which CUDA does not write stay as they were.
fn take(at: At, element: &Type, java: Object, count: i64, is_output: bool) -> Result<(usize, Option<Scratch>)> {
    let count = convert::check_count(at, java, count as u64)?;
    if java.is_null() {
        return Ok((0, None));
    }
    let native = Scratch::zeroed(count * element.size())?;
    if !is_output || element.primitive().is_some() {
        // SAFETY: the array has `count` elements, and `native` is zeroed room for them.
        unsafe { convert::load_elements(at, element, java, native.address(), count)? };
    }
    Ok((count, Some(native)))
}

impl<T: Datum, const OUT: bool, const NULLABLE: bool> Arg for Elements<T, OUT, NULLABLE> {
    type Java = Object;
    type C = *mut T::C;
    const SHAPE: Shape = Shape {
        nullable: NULLABLE,
        ..Shape::new(Form::List, T::TYPE, if OUT { Direction::Out } else { Direction::In })
    };

    fn read(at: At, java: Object) -> Result<Self> {
        let java = if NULLABLE { java } else { at.non_null(java)? };
        Ok(Self { java, count: 0, native: None, element: PhantomData })
    }

    fn pass(&mut self) -> *mut T::C {
        self.native.as_ref().map_or(null_mut(), |native| native.address().cast())
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        match &self.native {
            // SAFETY: `take` has checked the count against the array, and made room for it.
            Some(native) if OUT && succeeded => unsafe {
                convert::store_elements(at, T::TYPE, native.address(), self.java, self.count)
            },
            _ => Ok(()),
        }
    }
}

impl<T: Datum, N: Count, const OUT: bool, const NULLABLE: bool> Bounded<N> for Elements<T, OUT, NULLABLE> {
    fn bound(&mut self, at: At, count: N) -> Result<()> {
        (self.count, self.native) = take(at, T::TYPE, self.java, count.signed(), OUT)?;
        Ok(())
    }
}

impl<T: Datum, N: Count, const OUT: bool, const NULLABLE: bool> Bounded<Exactly<N>> for Elements<T, OUT, NULLABLE> {
    fn bound(&mut self, at: At, Exactly(count): Exactly<N>) -> Result<()> {
        let length = self.length(at);
        if !self.java.is_null() && length as i64 != count.signed() {
            return Err(at.illegal(format_args!("must have length {}, not {length}", count.signed())));
        }
        self.bound(at, count)
    }
}

macro_rules! capacities {
    ($($count:ty),+) => {$(
        impl<T: Datum, const OUT: bool> Bounded<&mut $count> for Elements<T, OUT, false> {
            fn bound(&mut self, at: At, capacity: &mut $count) -> Result<()> {
                if capacity.signed() > self.length(at) as i64 {
                    *capacity = Count::from_length(self.length(at));
                }
                self.bound(at, *capacity)
            }
        }
    )+};
}

capacities!(i32, u32, usize);
