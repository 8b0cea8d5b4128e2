//! What all descriptors have in common: a handle, and contents that a call copies.

use std::marker::PhantomData;

use parking_lot::Mutex;

use crate::libraries::boundary::Arguments;
use crate::libraries::form::Form;
use crate::libraries::prelude::*;

pub struct Descriptor<T>(Mutex<T>);

pub type HandleOf<T> = Handle<Descriptor<T>>;

impl<T: Send + 'static> Object for Descriptor<T> {
    const INVALID: Code = Code::INVALID_VALUE;
}

pub fn create<T: Send + 'static>(handle: Out<HandleOf<T>>, contents: T) -> Result {
    handle.set_with(|| Ok(Handle::new(None, Descriptor(Mutex::new(contents)))))
}

pub fn change<T: Send + 'static>(handle: HandleOf<T>, change: impl FnOnce(&mut T)) -> Result {
    change(&mut handle.get()?.0.lock());
    Ok(())
}

/// Like `free`, this accepts null.
pub fn destroy<T: Send + 'static>(handle: HandleOf<T>) -> Result {
    if handle.is_null() { Ok(()) } else { handle.remove().map(drop) }
}

pub trait Contents: Clone + Send + 'static {
    /// The arrays in it, which take the name of the parameter that the descriptor is passed as.
    fn arrays(&mut self) -> Vec<&mut Array> {
        Vec::new()
    }
}

/// A descriptor as a parameter. The body gets a copy, so that a later change does not reach a job that is queued.
pub struct Described<T>(PhantomData<T>);

/// The same, together with the handle.
pub struct Changeable<T>(PhantomData<T>);

impl<T: Contents> Parameter for Changeable<T> {
    type C<F: Form> = HandleOf<T>;
    type Value = (HandleOf<T>, T);

    fn accept(arguments: &mut Arguments, name: &'static str) -> Result<Self::Value> {
        let handle = HandleOf::<T>::accept(arguments, name)?;
        let descriptor =
            handle.get().map_err(|error| Error::new(error.code, format!("{name} is no such descriptor")))?;
        let mut contents = descriptor.0.lock().clone();
        contents.arrays().into_iter().for_each(|array| *array = array.passed_as(arguments.symbol.name, name));
        Ok((handle, contents))
    }
}

impl<T: Contents> Parameter for Described<T> {
    type C<F: Form> = HandleOf<T>;
    type Value = T;

    fn accept(arguments: &mut Arguments, name: &'static str) -> Result<T> {
        Changeable::<T>::accept(arguments, name).map(|(_, contents)| contents)
    }
}

/// A `cusparseIndexType_t`.
pub struct IndexType;
/// A `cusparseIndexBase_t`.
pub struct Base;

const INDEX_FORMATS: [Format; 3] = [Format::U16, Format::I32, Format::I64];

parameters! {
    for IndexType: i32 => DataType, |arguments, name| {
        Named::take(arguments, name).choose_from(1, &INDEX_FORMATS).map(Format::real)
    };
    for Base: i32 => usize, |arguments, name| Named::take(arguments, name).choose(&[0, 1]);
}

pub fn index_code(indices: Array) -> i32 {
    INDEX_FORMATS.iter().position(|format| *format == indices.data_type.format).map_or(0, |index| index as i32 + 1)
}

pub fn value_code(values: Array) -> i32 {
    DATA_TYPES.iter().find(|(_, data_type)| *data_type == values.data_type).map_or(-1, |(code, _)| *code)
}

/// Fills several outputs of one type.
pub fn set_all<T: Copy, const N: usize>(outputs: [Out<T>; N], values: [T; N]) -> Result {
    outputs.into_iter().zip(values).try_for_each(|(output, value)| output.set(value))
}
