//! The types in which routines declare their parameters and results.

use std::marker::PhantomData;

use jcuda_numerics::{DataType, Format, Number, Operation, Side, Triangle};

use super::access::{Array, Scalar};
use super::boundary::{Arguments, unsupported};
use super::form::{CType, Form, Int, Kind, Real, Word};
use crate::abi::{Code, In, Out, Text};
use crate::api::error::keep;
use crate::error::{Error, Result};

pub trait Parameter {
    type C<F: Form>: CType;
    type Value;

    /// Takes the next argument, and checks what can be checked of it alone.
    fn accept(arguments: &mut Arguments, name: &'static str) -> Result<Self::Value>;
}

impl<T: CType> Parameter for T {
    type C<F: Form> = T;
    type Value = T;

    fn accept(arguments: &mut Arguments, _: &'static str) -> Result<T> {
        Ok(T::from_word(arguments.take()))
    }
}

/// An integer whose check depends on other arguments.
#[derive(Clone, Copy)]
pub struct Named {
    pub name: &'static str,
    pub value: i64,
}

impl Named {
    pub fn take(arguments: &mut Arguments, name: &'static str) -> Self {
        Self { name, value: arguments.take().integer }
    }

    pub fn refusal(self, allowed: &str) -> Error {
        Error::new(Code::INVALID_VALUE, format!("{} is {}; it must be {allowed}", self.name, self.value))
    }

    pub fn at_least(self, least: usize) -> Result<usize> {
        let value = usize::try_from(self.value).ok().filter(|&value| value >= least);
        value.ok_or_else(|| self.refusal(&format!("at least {least}")))
    }

    /// For a C enum that counts from 0.
    pub fn choose<T: Copy>(self, choices: &[T]) -> Result<T> {
        self.choose_from(0, choices)
    }

    pub fn choose_from<T: Copy>(self, first: usize, choices: &[T]) -> Result<T> {
        let choice = usize::try_from(self.value).ok().and_then(|value| choices.get(value.checked_sub(first)?));
        choice.copied().ok_or_else(|| self.refusal(&format!("from {first} to {}", first + choices.len() - 1)))
    }

    /// For a `char`, in either case.
    pub fn choose_by_letter<T: Copy>(self, letters: &str, choices: &[T]) -> Result<T> {
        let index = letters.find((self.value as u8 as char).to_ascii_uppercase());
        index.map(|index| choices[index]).ok_or_else(|| self.refusal(&format!("one of the letters {letters}")))
    }
}

/// Not negative.
pub struct Size;
/// The length of a workspace, or of a vector in level 1 of BLAS. A negative one means none.
pub struct Length;
/// A leading dimension, or another integer that is checked later.
pub struct Lead;
/// The distance between a vector's elements, which must not be zero.
pub struct Step;
/// A C enum that the routine reads itself.
pub struct Choice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Diagonal {
    Stored,
    Unit,
}

/// A `const T *` on the device.
pub struct Input<K>(PhantomData<K>);
/// A `T *` on the device.
pub struct Output<K>(PhantomData<K>);
/// The same two, on the host or the device by the handle's pointer mode.
pub struct ModalInput<K>(PhantomData<K>);
pub struct ModalOutput<K>(PhantomData<K>);
/// A `T *const[]` on the device, with an array for each member of a batch.
pub struct List<K>(PhantomData<K>);
/// A scalar such as alpha: behind a pointer by the pointer mode, or by value in the legacy cuBLAS.
pub struct Factor<K>(PhantomData<K>);

macro_rules! parameters {
    ($($(<$kind:ident>)? for $type:ty: $c:ty => $value:ty, |$arguments:ident, $name:pat_param| $accept:expr;)*) => {$(
        impl$(<$kind: $crate::libraries::form::Kind>)? Parameter for $type {
            type C<F: $crate::libraries::form::Form> = $c;
            type Value = $value;

            fn accept($arguments: &mut $crate::libraries::boundary::Arguments, $name: &'static str) -> Result<$value> {
                $accept
            }
        }
    )*};
}

pub(super) use parameters;

parameters! {
    for Int: F::Int => i64, |arguments, _| Ok(arguments.take().integer);
    for Real: <Real as Kind>::C<F> => f64, |arguments, _| Ok(arguments.take().number.re);
    for Size: F::Int => usize, |arguments, name| Named::take(arguments, name).at_least(0);
    for Length: F::Int => usize, |arguments, _| Ok(arguments.take().integer.max(0) as usize);
    for Lead: F::Int => Named, |arguments, name| Ok(Named::take(arguments, name));
    for Choice: i32 => Named, |arguments, name| Ok(Named::take(arguments, name));
    for Step: F::Int => i64, |arguments, name| {
        let step = Named::take(arguments, name);
        if step.value == 0 { Err(step.refusal("positive or negative")) } else { Ok(step.value) }
    };

    for Operation: F::Choice => Self, |arguments, name| {
        choice(arguments, name, "NTC", &[Self::None, Self::Transpose, Self::Adjoint])
    };
    for Triangle: F::Choice => Self, |arguments, name| choice(arguments, name, "LU", &[Self::Lower, Self::Upper]);
    for Side: F::Choice => Self, |arguments, name| choice(arguments, name, "LR", &[Self::Left, Self::Right]);
    for Diagonal: F::Choice => Self, |arguments, name| choice(arguments, name, "NU", &[Self::Stored, Self::Unit]);
    for DataType: i32 => Self, |arguments, name| data_type(Named::take(arguments, name));

    <K> for Input<K>: In<K::C<F>> => Array, |arguments, name| Ok(array::<K>(arguments, name));
    <K> for Output<K>: Out<K::C<F>> => Array, |arguments, name| Ok(array::<K>(arguments, name));
    <K> for List<K>: In<u64> => Array, |arguments, name| Ok(array::<K>(arguments, name).listed());
    <K> for ModalInput<K>: In<K::C<F>> => Array, |arguments, name| ModalOutput::<K>::accept(arguments, name);
    <K> for ModalOutput<K>: Out<K::C<F>> => Array, |arguments, name| {
        Ok(array::<K>(arguments, name).on_host_if(arguments.has_scalars_on_host))
    };
    <K> for Factor<K>: F::Scalar<K::C<F>> => Scalar, |arguments, name| match arguments.symbol.is_legacy {
        true => Ok(Scalar::Known(arguments.take().number)),
        false => ModalInput::<K>::accept(arguments, name)?.scalar(),
    };
}

fn choice<T: Copy>(arguments: &mut Arguments, name: &'static str, letters: &str, choices: &[T]) -> Result<T> {
    let given = Named::take(arguments, name);
    if arguments.symbol.is_legacy { given.choose_by_letter(letters, choices) } else { given.choose(choices) }
}

fn array<K: Kind>(arguments: &mut Arguments, name: &'static str) -> Array {
    let symbol = arguments.symbol;
    Array::new(symbol.name, name, arguments.take().integer as u64, K::data_type(symbol.precision, symbol.int))
}

/// The values of `cudaDataType`.
pub const DATA_TYPES: [(i32, DataType); 11] = [
    (0, Format::F32.real()),
    (1, Format::F64.real()),
    (2, Format::F16.real()),
    (3, Format::I8.real()),
    (4, Format::F32.complex()),
    (5, Format::F64.complex()),
    (6, Format::F16.complex()),
    (7, Format::I8.complex()),
    (10, Format::I32.real()),
    (14, Format::Bf16.real()),
    (15, Format::Bf16.complex()),
];

fn data_type(given: Named) -> Result<DataType> {
    match DATA_TYPES.iter().find(|(code, _)| i64::from(*code) == given.value) {
        Some((_, data_type)) => Ok(*data_type),
        None => unsupported(&format!("the data type {} for {}", given.value, given.name)),
    }
}

/// What a routine returns.
pub trait Outcome {
    type C<F: Form>: CType;

    fn into_word(self) -> Result<Word>;
}

impl Outcome for Result {
    type C<F: Form> = F::Status;

    fn into_word(self) -> Result<Word> {
        self.map(CType::into_word)
    }
}

impl Outcome for String {
    type C<F: Form> = Text;

    fn into_word(self) -> Result<Word> {
        Ok(Text::from(keep(self)).into_word())
    }
}

/// A number that a function returns in place of a status.
pub struct Answer<K>(Number, PhantomData<K>);

impl<K> From<Number> for Answer<K> {
    fn from(number: Number) -> Self {
        Self(number, PhantomData)
    }
}

impl<K> From<i32> for Answer<K> {
    fn from(integer: i32) -> Self {
        Number::real(integer.into()).into()
    }
}

impl<K: Kind> Outcome for Result<Answer<K>> {
    type C<F: Form> = K::C<F>;

    fn into_word(self) -> Result<Word> {
        self.map(|answer| Word::number(answer.0))
    }
}
