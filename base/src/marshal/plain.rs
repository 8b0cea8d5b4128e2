//! The usual handle or pointer: one that is alive, and needs no closer look.
//!
//! NVIDIA's code pushes ours out of the processor's caches in every call that queues work, so each instruction here
//! costs several times what it would in a loop. Whatever is unusual is left to a function that is not inlined.

use super::At;
use super::object::{self, BYTE_OFFSET, NATIVE_POINTER};
use super::stamp::Fate;
use crate::cuda::lifetime::{self, History, Key};
use crate::declare::HandleClass;
use crate::jvm::{Env, Object, Primitive, Result};

/// Nothing for null, for zero, and for what may have ended.
#[inline(always)]
fn live_value(env: Env, object: Object, key_of: impl FnOnce(usize) -> Key) -> Option<usize> {
    let value = env.field(object.non_null()?, NATIVE_POINTER.known()?, Primitive::Long) as usize;
    let is_alive = match lifetime::history(key_of(value)) {
        None => value != 0,
        Some(history) => !history.is_vacant && is_current(env, object, history, value),
    };
    is_alive.then_some(value)
}

#[inline(never)]
fn is_current(env: Env, object: Object, history: History, value: usize) -> bool {
    matches!(Fate::given(env, object, history, value), Ok(Fate::Alive))
}

/// The value of a handle that is an argument. Null and a destroyed one are refused.
#[inline(never)]
pub fn handle(at: At, class: &'static HandleClass, object: Object) -> Result<usize> {
    if class.is_plain
        && let Some(value) = live_value(at.env(), object, |value| Key::handle(class.kind, value))
    {
        return Ok(value);
    }
    unusual_handle(at, class, object)
}

#[inline(never)]
fn unusual_handle(at: At, class: &'static HandleClass, object: Object) -> Result<usize> {
    object::load_handle(at, class, at.non_null(object)?)
}

/// The address of a pointer to native memory that is plainly alive.
#[inline(always)]
pub fn address(env: Env, pointer: Object) -> Option<usize> {
    let base = live_value(env, pointer, Key::memory)?;
    Some(base.wrapping_add(env.field(pointer, BYTE_OFFSET.known()?, Primitive::Long) as usize))
}
