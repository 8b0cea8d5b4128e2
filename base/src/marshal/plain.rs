//! The usual handle or pointer: one that is alive, and needs no closer look. [`hot`] says why the path is so short.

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

/// The address of a pointer to native memory that is plainly alive.
#[inline(always)]
pub fn address(env: Env, pointer: Object) -> Option<usize> {
    let base = value_of(env, pointer);
    (base != 0 && (lifetime::is_blank(Key::memory(base)) || is_current(env, pointer, base))).then_some(())?;
    Some(base.wrapping_add(env.known_field(pointer, &BYTE_OFFSET, Primitive::Long)? as usize))
}

/// For an address at which other memory may have been.
#[hot]
fn is_current(env: Env, pointer: Object, base: usize) -> bool {
    let Some(history) = lifetime::history(Key::memory(base)) else { return true };
    !history.is_vacant && matches!(Fate::given(env, pointer, history, base), Ok(Fate::Alive))
}
