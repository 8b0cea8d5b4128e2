//! The two commonest kernel arguments, read in half the JNI calls that the general way takes.
//!
//! That matters under JCuda's own jar, where nothing is packed in Java.

use crate::jvm::{Env, Object, Result};
use crate::marshal::memory::SLOT;
use crate::marshal::object;

/// The local references that reading one argument may leave to the JVM, since deleting each costs a call.
pub const LOCALS: usize = 4;

/// The value of `Pointer.to(new int[] {n})` and the like, or of `Pointer.to(address)`, for a parameter of `size` bytes.
#[inline]
pub fn value(env: Env, argument: Object, size: usize) -> Result<Option<u64>> {
    if argument.is_null() || !object::is_pointer(env, argument)? || object::byte_offset(env, argument)? != 0 {
        return Ok(None);
    }
    if size == SLOT {
        let elements = object::pointers(env, argument)?.into_result();
        if !elements.is_null() {
            return first_address(env, elements);
        }
    }
    let buffer = object::buffer(env, argument)?.into_result();
    if buffer.is_null() { Ok(None) } else { env.first_element(buffer, size) }
}

#[inline]
fn first_address(env: Env, elements: Object) -> Result<Option<u64>> {
    let first = env.element(elements, 0).into_result();
    if first.is_null() {
        // The array may be empty, which the general way reports better than the JVM just did.
        env.clear_exception();
        return Ok(None);
    }
    // A pointer to Java memory has no native address.
    let base = object::native_pointer(env, first)?;
    let offset = if object::is_pointer(env, first)? { object::byte_offset(env, first)? } else { 0 };
    Ok((base != 0).then_some(base.wrapping_add_signed(offset) as u64))
}
