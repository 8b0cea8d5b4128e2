//! The types of the elements that a `Pointer` leads to.

use std::marker::PhantomData;

use jcuda_base::marshal::{Arg, Datum, Enum, Value};
use jcuda_runtime::complex::{cuComplex, cuDoubleComplex};
use jcuda_runtime::library_types::*;

pub trait Element {
    /// How C spells it: a name, and the number of stars after that.
    const C_TYPE: (&'static str, usize);
    const SIZE: usize;
}

pub type S = f32;
pub type D = f64;
pub type C = cuComplex;
pub type Z = cuDoubleComplex;
/// Half precision.
pub enum H {}
pub enum Bfloat {}
/// C's `void`. An extent counts bytes, unless [`Extent::of`](crate::extent::Extent::of) gives it a type.
pub enum Untyped {}
/// An element that is itself an address, as in the lists of a batched call.
pub struct PointerTo<T>(PhantomData<T>);

macro_rules! elements {
    ($($rust:ty: $c:literal, $size:expr;)+) => {$(
        impl Element for $rust {
            const C_TYPE: (&'static str, usize) = ($c, 0);
            const SIZE: usize = $size;
        }
    )+};
}

elements! {
    S: "float", 4;
    D: "double", 8;
    C: "cuComplex", 8;
    Z: "cuDoubleComplex", 16;
    H: "__half", 2;
    Bfloat: "__nv_bfloat16", 2;
    Untyped: "void", 1;
    u8: "unsigned char", 1;
    i32: "int", 4;
    u32: "unsigned int", 4;
    i64: "long long", 8;
    u64: "unsigned long long", 8;
    usize: "size_t", 8;
}

impl<T: Element> Element for PointerTo<T> {
    const C_TYPE: (&'static str, usize) = (T::C_TYPE.0, T::C_TYPE.1 + 1);
    const SIZE: usize = size_of::<usize>();
}

/// One of S, D, C and Z.
pub trait Precision: Element + Datum {
    type Real: Precision + Arg;
    type ByValue: Arg;
}

/// The real type of the same width.
pub type Real<T> = <T as Precision>::Real;
/// A number that C takes by value: a primitive, or an object of a complex class.
pub type ByValue<T> = <T as Precision>::ByValue;

macro_rules! precisions {
    ($($rust:ty: $real:ty, $by_value:ty;)+) => {$(
        impl Precision for $rust {
            type Real = $real;
            type ByValue = $by_value;
        }
    )+};
}

precisions! {
    S: S, S;
    D: D, D;
    C: S, Value<C>;
    Z: D, Value<Z>;
}

pub type DataType = Enum<cudaDataType>;

/// The bytes of one element of a `cudaDataType`. It is 0 for a type that has less than one, or that we do not know.
pub fn size_of_type(data_type: i32) -> usize {
    match data_type {
        CUDA_R_8I | CUDA_R_8U | CUDA_C_4I | CUDA_C_4U | CUDA_R_8F_E4M3 | CUDA_R_8F_E5M2 | CUDA_R_8F_UE8M0 => 1,
        CUDA_R_16F | CUDA_R_16BF | CUDA_R_16I | CUDA_R_16U | CUDA_C_8I | CUDA_C_8U => 2,
        CUDA_R_32F | CUDA_R_32I | CUDA_R_32U | CUDA_C_16F | CUDA_C_16BF | CUDA_C_16I | CUDA_C_16U => 4,
        CUDA_R_64F | CUDA_R_64I | CUDA_R_64U | CUDA_C_32F | CUDA_C_32I | CUDA_C_32U => 8,
        CUDA_C_64F | CUDA_C_64I | CUDA_C_64U => 16,
        _ => 0,
    }
}
