//! How far a call reaches from a pointer, as its other arguments say.

use std::marker::PhantomData;

use jcuda_base::declare::Shape;
use jcuda_base::jvm::{Env, Result};
use jcuda_base::marshal::{Arg, At, Count, Glance, Name, Plain, Room};

use crate::element::{DataType, size_of_type};

/// A leading dimension or an increment. It knows its parameter, so that a message can name the likely mistake.
#[derive(Clone, Copy)]
pub struct Stride<N> {
    value: i64,
    name: Name,
    width: PhantomData<N>,
}

impl<N: Arg<Java = N, C = N> + Count + Plain> Arg for Stride<N> {
    type Java = N;
    type C = N;
    const SHAPE: Shape = N::SHAPE;
    const GLANCE: Glance = Glance::IfUnbounded;

    #[inline(always)]
    fn glance(_: Env, java: N, _: &mut Room) -> Option<N> {
        Some(java)
    }

    #[inline]
    fn read(at: At, java: N) -> Result<Self> {
        Ok(Self { value: java.signed(), name: at.name, width: PhantomData })
    }

    #[inline]
    fn pass(&mut self) -> N {
        N::from_length(self.value as usize)
    }
}

/// A [`Stride`], or a plain number in its place.
pub trait Step: Copy {
    /// The value, and the name of its parameter if it has one.
    fn named(self) -> (i64, Name);
}

impl<N: Copy> Step for Stride<N> {
    #[inline]
    fn named(self) -> (i64, Name) {
        (self.value, self.name)
    }
}

macro_rules! plain_steps {
    ($($number:ty),+) => {$(
        impl Step for $number {
            #[inline]
            fn named(self) -> (i64, Name) {
                (self.signed(), &"")
            }
        }
    )+};
}

plain_steps!(i32, i64, usize);

/// `batch` times `columns` runs of `rows` elements. Making one computes nothing, since most are never looked at.
#[derive(Clone, Copy)]
pub struct Extent {
    rows: i64,
    columns: i64,
    stride: (i64, Name),
    batch: i64,
    batch_stride: i64,
    element: ElementSize,
}

#[derive(Clone, Copy)]
enum ElementSize {
    OfParameter,
    OfType(i32),
    Bytes(u8),
}

/// A matrix in column-major order.
#[inline]
pub fn matrix(rows: impl Count, columns: impl Count, leading_dimension: impl Step) -> Extent {
    let (rows, columns, stride) = (rows.in_c(), columns.in_c(), leading_dimension.named());
    Extent { rows, columns, stride, batch: 1, batch_stride: 0, element: ElementSize::OfParameter }
}

/// A negative increment runs through the same elements from the other end.
#[inline]
pub fn vector(length: impl Count, increment: impl Step) -> Extent {
    matrix(1, length, increment)
}

#[inline]
pub fn elements(count: impl Count) -> Extent {
    matrix(count, 1, 0)
}

/// One element of a type that an argument names.
#[inline]
pub fn one(data_type: DataType) -> Extent {
    elements(1).of(data_type)
}

/// One triangle of a square matrix, with no gaps.
#[inline]
pub fn packed(order: impl Count) -> Extent {
    let order = order.in_c().max(0);
    elements(order.saturating_mul(order.saturating_add(1)) / 2)
}

impl<N: Count> From<N> for Extent {
    #[inline]
    fn from(count: N) -> Self {
        elements(count)
    }
}

impl Extent {
    #[inline]
    pub fn transposed_if(self, condition: bool) -> Self {
        if condition { Self { rows: self.columns, columns: self.rows, ..self } } else { self }
    }

    /// `count` of these, `stride` elements apart.
    #[inline]
    pub fn batched(self, count: impl Count, stride: i64) -> Self {
        Self { batch: count.in_c(), batch_stride: stride, ..self }
    }

    #[inline]
    pub fn of(self, data_type: DataType) -> Self {
        Self { element: ElementSize::OfType(data_type.0), ..self }
    }

    /// For elements whose size the library tells in a way of its own.
    #[inline]
    pub fn of_size(self, bytes: u8) -> Self {
        Self { element: ElementSize::Bytes(bytes), ..self }
    }

    /// It is 0 for sizes that the library refuses, and `usize::MAX` on overflow.
    #[inline(always)]
    pub fn bytes(&self, parameter_element: usize) -> usize {
        // A row's compiler mostly knows whether this holds.
        if self.columns == 1 && self.batch == 1 {
            (self.rows.max(0) as usize).saturating_mul(self.element_size(parameter_element))
        } else {
            self.bytes_of_several_columns(parameter_element)
        }
    }

    #[inline(always)]
    fn element_size(&self, parameter_element: usize) -> usize {
        match self.element {
            ElementSize::OfParameter => parameter_element,
            ElementSize::OfType(data_type) => size_of_type(data_type),
            ElementSize::Bytes(bytes) => bytes.into(),
        }
    }

    #[inline(never)]
    fn bytes_of_several_columns(&self, parameter_element: usize) -> usize {
        let counts = [self.rows, self.columns, self.batch].map(|count| count.max(0) as usize);
        if counts.contains(&0) {
            return 0;
        }
        let [rows, columns, batch] = counts;
        // A negative stride between the matrices of a batch leads away from what can be checked.
        let last_matrix = (batch - 1).saturating_mul(self.batch_stride.max(0) as usize);
        let last_column = (columns - 1).saturating_mul(self.stride.0.unsigned_abs() as usize);
        let elements = last_matrix.saturating_add(last_column).saturating_add(rows);
        elements.saturating_mul(self.element_size(parameter_element))
    }

    /// Such as "a 4 x 5 matrix with lda = 8".
    pub(crate) fn describe(&self) -> String {
        let Self { rows, columns, stride: (stride, name), batch, batch_stride, .. } = self;
        let step = if name.is_empty() { String::new() } else { format!(" with {name} = {stride}") };
        let one = match (rows, columns) {
            (_, 1) => format!("{rows} elements"),
            (1, _) => format!("{columns} elements{step}"),
            _ => format!("a {rows} x {columns} matrix{step}"),
        };
        if *batch == 1 { one } else { format!("{one}, {batch} times and {batch_stride} elements apart") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_column_and_the_last_matrix_need_no_padding() {
        assert_eq!(matrix(3, 2, 10).bytes(4), 13 * 4);
        assert_eq!(matrix(3, 2, 10).transposed_if(true).bytes(4), 22 * 4);
        assert_eq!(matrix(3, 2, 10).batched(3, 100).bytes(8), 213 * 8);
    }

    #[test]
    fn an_increment_reaches_as_far_in_either_direction() {
        assert_eq!([2, -2, 0].map(|increment| vector(5, increment).bytes(1)), [9, 9, 1]);
    }

    #[test]
    fn sizes_that_the_library_refuses_reach_nothing_and_overflow_reaches_everything() {
        assert_eq!([matrix(-1, 5, 5), matrix(5, 0, 5), packed(-3)].map(|extent| extent.bytes(4)), [0; 3]);
        assert_eq!(matrix(i64::MAX, i64::MAX, i64::MAX).bytes(4), usize::MAX);
        assert_eq!(
            [elements(-1_i32 as u32), elements(usize::MAX)].map(|all| all.bytes(4)),
            [(1 << 34) - 4, usize::MAX]
        );
        assert_eq!(packed(4).of_size(2).bytes(1), 20);
    }
}
