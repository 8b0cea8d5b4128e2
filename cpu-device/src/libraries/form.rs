//! The forms in which C sees one routine: in each precision, with sizes of 32 or 64 bits, and in the legacy cuBLAS.

use std::marker::PhantomData;

use jcuda_numerics::{DataType, Format, Number};

use crate::abi::{In, Out};
use crate::handle::Handle;

/// An argument or a result of any C type, so that the code behind the symbols need not be generic.
#[derive(Clone, Copy, Default)]
pub struct Word {
    pub integer: i64,
    pub number: Number,
}

impl Word {
    pub fn integer(integer: i64) -> Self {
        Self { integer, number: Number::real(integer as f64) }
    }

    pub fn number(number: Number) -> Self {
        Self { integer: number.re as i64, number }
    }
}

pub trait CType: Copy {
    fn into_word(self) -> Word;
    fn from_word(word: Word) -> Self;
}

#[repr(C, align(8))]
#[derive(Clone, Copy)]
pub struct Complex32(f32, f32);

#[repr(C, align(16))]
#[derive(Clone, Copy)]
pub struct Complex64(f64, f64);

macro_rules! c_types {
    ($($(<$generic:ident>)? for $($type:ty),+: |$value:pat_param| $into:expr, |$word:pat_param| $from:expr;)*) => {
        $(c_types!(@each [$($generic)?] [$($type),+] ($value, $into, $word, $from));)*
    };
    (@each $generic:tt [$($type:ty),+] $conversions:tt) => { $(c_types!(@one $generic $type, $conversions);)+ };
    (@one [$($generic:ident)?] $type:ty, ($value:pat, $into:expr, $word:pat, $from:expr)) => {
        #[allow(clippy::unnecessary_cast, reason = "the other types of the line need it")]
        impl$(<$generic: Copy>)? CType for $type {
            fn into_word(self) -> Word {
                let $value = self;
                $into
            }

            fn from_word($word: Word) -> Self {
                $from
            }
        }
    };
}

c_types! {
    for i8, u16, i32, u32, i64, u64, usize: |value| Word::integer(value as i64), |word| word.integer as Self;
    for f32, f64: |value| Word::number(Number::real(value as f64)), |word| word.number.re as Self;
    for Complex32, Complex64:
        |Self(re, im)| Word::number(Number { re: re as f64, im: im as f64 }),
        |word| Self(word.number.re as _, word.number.im as _);
    for (): |()| Word::default(), |_| {};
    <T> for In<T>: |pointer| Word::integer(pointer.address() as i64), |word| (word.integer as *const T).into();
    <T> for Out<T>: |pointer| pointer.input().into_word(), |word| (word.integer as *mut T).into();
}

impl<T> CType for Handle<T> {
    fn into_word(self) -> Word {
        self.0.into_word()
    }

    fn from_word(word: Word) -> Self {
        Self::from_raw(word.integer as u64)
    }
}

pub trait Precision {
    const DATA_TYPE: DataType;
    type Element: CType;
    type Real: CType;
}

macro_rules! precisions {
    ($($name:ident: $element:ty, $real:ty, $data_type:expr;)*) => {$(
        pub struct $name;

        impl Precision for $name {
            const DATA_TYPE: DataType = $data_type;
            type Element = $element;
            type Real = $real;
        }
    )*};
}

precisions! {
    S: f32, f32, Format::F32.real();
    D: f64, f64, Format::F64.real();
    C: Complex32, f32, Format::F32.complex();
    Z: Complex64, f64, Format::F64.complex();
    H: u16, u16, Format::F16.real();
    B: u16, u16, Format::Bf16.real();
}

pub trait Form {
    const INT: Format = Format::I32;
    const IS_LEGACY: bool = false;
    type Precision: Precision;
    type Int: CType;
    /// An option such as the triangle.
    type Choice: CType;
    type Scalar<T: CType>: CType;
    type Status: CType;
}

pub struct Narrow<P>(PhantomData<P>);
pub struct Wide<P>(PhantomData<P>);
pub struct Legacy<P>(PhantomData<P>);

impl<P: Precision> Form for Narrow<P> {
    type Precision = P;
    type Int = i32;
    type Choice = i32;
    type Scalar<T: CType> = In<T>;
    type Status = i32;
}

impl<P: Precision> Form for Wide<P> {
    const INT: Format = Format::I64;
    type Precision = P;
    type Int = i64;
    type Choice = i32;
    type Scalar<T: CType> = In<T>;
    type Status = i32;
}

impl<P: Precision> Form for Legacy<P> {
    const IS_LEGACY: bool = true;
    type Precision = P;
    type Int = i32;
    type Choice = i8;
    type Scalar<T: CType> = T;
    type Status = ();
}

/// What an array or a scalar holds, which may depend on the form.
pub trait Kind {
    type C<F: Form>: CType;

    fn data_type(precision: DataType, int: Format) -> DataType;
}

/// A number of the routine's precision.
pub struct Element;
/// Its real part.
pub struct Real;
/// An integer of the form's width.
pub struct Int;
/// Another argument gives the type.
pub struct Void;

macro_rules! kinds {
    ($($kind:ty = $c:ty, |$precision:pat_param, $int:pat_param| $data_type:expr;)*) => {$(
        impl Kind for $kind {
            type C<F: Form> = $c;

            fn data_type($precision: DataType, $int: Format) -> DataType {
                $data_type
            }
        }
    )*};
}

kinds! {
    Element = <F::Precision as Precision>::Element, |precision, _| precision;
    Real = <F::Precision as Precision>::Real, |precision, _| precision.format.real();
    Int = F::Int, |_, int| int.real();
    Void = i8, |_, _| Format::I8.real();
    i32 = i32, |_, _| Format::I32.real();
    u32 = u32, |_, _| Format::U32.real();
    u64 = u64, |_, _| Format::I64.real();
    f32 = f32, |_, _| Format::F32.real();
}
