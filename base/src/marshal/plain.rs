//! The usual handle or pointer: one that is alive, and needs no closer look. [`hot`] says why the path is so short.

use std::num::NonZeroUsize;

use super::At;
use super::object::{self, BYTE_OFFSET, NATIVE_POINTER};
use super::stamp::Fate;
use crate::cuda::lifetime::{self, Key};
use crate::declare::HandleClass;
use crate::hot;
use crate::jvm::{Env, Object, Primitive, Result};

/// Zero for null, and before the field is known.
#[inline(always)]
fn value_of(env: Env, object: Object) -> usize {
    if object.is_null() { 0 } else { env.known_field(object, &NATIVE_POINTER, Primitive::Long).unwrap_or(0) as usize }
}

/// The value of a handle that is an argument. Null and a destroyed one are refused.
#[hot]
pub fn handle(at: At, class: &'static HandleClass, object: Object) -> Result<usize> {
    let value = value_of(at.env(), object);
    if value != 0 && class.is_plain && lifetime::is_blank(Key::handle(class.kind, value)) {
        return Ok(value);
    }
    unusual_handle(at, class, object, value)
}

#[cold]
#[inline(never)]
fn unusual_handle(at: At, class: &'static HandleClass, object: Object, value: usize) -> Result<usize> {
    if value == 0 {
        object::load_handle(at, class, at.non_null(object)?)
    } else {
        object::check_handle(at, class, object, value)
    }
}

/// The value of a handle, if it is plainly alive.
#[hot]
pub fn live_handle(env: Env, class: &'static HandleClass, object: Object) -> Option<NonZeroUsize> {
    class.is_plain.then_some(())?;
    live_value(env, object, |value| Key::handle(class.kind, value))
}

/// The address of a pointer to native memory, if that is plainly alive.
#[hot]
pub fn live_address(env: Env, pointer: Object) -> Option<NonZeroUsize> {
    let base = live_value(env, pointer, Key::memory)?.get();
    NonZeroUsize::new(base.wrapping_add(env.known_field(pointer, &BYTE_OFFSET, Primitive::Long)? as usize))
}

#[inline(always)]
fn live_value(env: Env, object: Object, key_of: impl FnOnce(usize) -> Key) -> Option<NonZeroUsize> {
    let value = NonZeroUsize::new(value_of(env, object))?;
    let key = key_of(value.get());
    if lifetime::is_blank(key) { Some(value) } else { if_current(env, object, key, value) }
}

/// For an address at which other objects may have been.
#[hot]
fn if_current(env: Env, object: Object, key: Key, value: NonZeroUsize) -> Option<NonZeroUsize> {
    let Some(history) = lifetime::history(key) else { return Some(value) };
    (!history.is_vacant && matches!(Fate::given(env, object, history, value.get()), Ok(Fate::Alive))).then_some(value)
}
