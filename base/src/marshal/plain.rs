//! The usual handle or pointer: one that is alive, and needs no closer look. [`hot`] says why the path is so short.

use super::At;
use super::object::{self, BYTE_OFFSET, NATIVE_POINTER};
use super::stamp::Fate;
use crate::cuda::lifetime::{self, Key};
use crate::declare::HandleClass;
use crate::hot;
use crate::jvm::{Env, Object, Primitive, Result};

/// Nothing for null, for zero, and for what may have ended.
#[inline(always)]
fn live_value(env: Env, object: Object, key_of: impl FnOnce(usize) -> Key) -> Option<usize> {
    let value = env.known_field(object.non_null()?, &NATIVE_POINTER, Primitive::Long)? as usize;
    let key = key_of(value);
    (value != 0 && (lifetime::is_blank(key) || is_current(env, object, key, value))).then_some(value)
}

/// For an address at which other objects may have been.
#[hot]
fn is_current(env: Env, object: Object, key: Key, value: usize) -> bool {
    let Some(history) = lifetime::history(key) else { return true };
    !history.is_vacant && matches!(Fate::given(env, object, history, value), Ok(Fate::Alive))
}

/// The value of a handle that is an argument. Null and a destroyed one are refused.
#[hot]
pub fn handle(at: At, class: &'static HandleClass, object: Object) -> Result<usize> {
    if class.is_plain
        && let Some(value) = live_value(at.env(), object, |value| Key::handle(class.kind, value))
    {
        return Ok(value);
    }
    unusual_handle(at, class, object)
}

#[cold]
#[inline(never)]
fn unusual_handle(at: At, class: &'static HandleClass, object: Object) -> Result<usize> {
    object::load_handle(at, class, at.non_null(object)?)
}

/// The address of a pointer to native memory that is plainly alive.
#[inline(always)]
pub fn address(env: Env, pointer: Object) -> Option<usize> {
    let base = live_value(env, pointer, Key::memory)?;
    Some(base.wrapping_add(env.known_field(pointer, &BYTE_OFFSET, Primitive::Long)? as usize))
}
