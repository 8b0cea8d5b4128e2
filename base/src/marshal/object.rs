//! The private fields of `NativePointerObject` and `Pointer`.
//!
//! Other libraries' native code writes them by name, so they are read afresh in every call.

use super::At;
use super::memory::{self, BUFFER_LIMIT};
use super::stamp::{Fate, Stamp};
use crate::cuda::lifetime::{self, Key};
use crate::cuda::{kinds, signature};
use crate::declare::Refusal;
use crate::declare::{HandleClass, HandleMark};
use crate::jvm::{Class, Env, Failure, Field, FieldId, Local, Object, Primitive, Result};

pub(super) static NATIVE_POINTER_OBJECT: Class = Class::new("jcuda/NativePointerObject");
static POINTER: Class = Class::new("jcuda/Pointer");

pub(super) static NATIVE_POINTER: Field = Field::new(&NATIVE_POINTER_OBJECT, "nativePointer");
pub(super) static BYTE_OFFSET: Field = Field::new(&POINTER, "byteOffset");
static BUFFER: Field = Field::new(&POINTER, "buffer");
static POINTERS: Field = Field::new(&POINTER, "pointers");

const BUFFER_TYPE: &str = "Ljava/nio/Buffer;";
const POINTERS_TYPE: &str = "[Ljcuda/NativePointerObject;";

#[inline]
pub fn native_pointer(env: Env, object: Object) -> Result<usize> {
    Ok(env.field(object, NATIVE_POINTER.get(env, "J")?, Primitive::Long) as usize)
}

#[inline]
pub fn byte_offset(env: Env, pointer: Object) -> Result<isize> {
    Ok(env.field(pointer, BYTE_OFFSET.get(env, "J")?, Primitive::Long) as isize)
}

#[inline]
pub fn buffer(env: Env, pointer: Object) -> Result<Local> {
    Ok(env.object_field(pointer, BUFFER.get(env, BUFFER_TYPE)?))
}

pub fn set_buffer(env: Env, pointer: Object, buffer: Object) -> Result<()> {
    env.set_object_field(pointer, BUFFER.get(env, BUFFER_TYPE)?, buffer);
    Ok(())
}

#[inline]
pub fn pointers(env: Env, pointer: Object) -> Result<Local> {
    Ok(env.object_field(pointer, POINTERS.get(env, POINTERS_TYPE)?))
}

#[inline]
pub fn is_pointer(env: Env, object: Object) -> Result<bool> {
    env.is_instance(object, &POINTER)
}

/// Reading a number costs the JVM a tenth of writing one, and getters mostly store what is there.
#[inline]
pub(super) fn update(env: Env, object: Object, field: FieldId, kind: Primitive, bits: u64) {
    if env.field(object, field, kind) != bits {
        env.set_field(object, field, kind, bits);
    }
}

#[inline]
pub(super) fn set_value(env: Env, object: Object, value: usize, stamp: Stamp) -> Result<()> {
    update(env, object, NATIVE_POINTER.get(env, "J")?, Primitive::Long, value as u64);
    stamp.store(env, object)
}

/// Stores a value whose origin is unknown, so that it is never taken for a destroyed handle of ours.
pub fn set_foreign_value(env: Env, object: Object, value: usize) -> Result<()> {
    set_value(env, object, value, Stamp::NONE)
}

/// A handle's value. A destroyed one is refused with the status that CUDA has for it.
#[inline(never)]
pub fn load_handle(at: At, class: &'static HandleClass, object: Object) -> Result<usize> {
    check_handle(at, class, object, native_pointer(at.env(), object)?)
}

/// As `load_handle`, for an object that holds `value`.
#[inline(never)]
pub(super) fn check_handle(at: At, class: &'static HandleClass, object: Object, value: usize) -> Result<usize> {
    let (env, key) = (at.env(), key_in_call(at, class, value));
    if let Some(history) = lifetime::history(key) {
        if Fate::given(env, object, history, value)? != Fate::Alive {
            return Err(ended(at, class));
        } else if history.is_vacant {
            // Another library has made an object at the address of an ended one.
            lifetime::revive(key);
        }
    }
    if std::ptr::eq(class.kind, &kinds::CONTEXT) && value != 0 {
        at.call.note_context(key);
    } else if std::ptr::eq(class.kind, &kinds::FUNCTION)
        && Stamp::of(env, object)?.is_some_and(|stamp| stamp.generation(value).is_none())
    {
        signature::forget_signature(value);
    }
    Ok(value)
}

#[inline]
fn key_in_call(at: At, class: &HandleClass, value: usize) -> Key {
    if class.kind.is(HandleMark::NumberedByContext) {
        at.call.enter_context();
    }
    Key::of(class.kind, value)
}

/// Whether this object's handle has ended or, without a stamp, may have. The object may be null.
pub fn holds_ended(env: Env, class: &'static HandleClass, object: Object) -> Result<bool> {
    if object.is_null() {
        return Ok(false);
    }
    let value = native_pointer(env, object)?;
    let key = Key::of(class.kind, value);
    Ok(lifetime::has_ended(key) || Fate::of(env, object, key, value)? != Fate::Alive)
}

#[cold]
pub(super) fn ended(at: At, class: &HandleClass) -> Failure {
    let dead = |mark: &HandleMark| if let HandleMark::Dead(refusal) = mark { Some(*refusal) } else { None };
    let refusal = class.kind.0.iter().find_map(dead).unwrap_or(Refusal::InvalidHandle);
    let name = class.java.simple_name();
    at.refuse(refusal, format_args!("holds a {name} that was destroyed, by itself or with what it belonged to."))
}

/// Stores a handle that CUDA has handed out. It is alive, unless the call only recalls what an object refers to.
#[inline(never)]
pub fn store_handle(at: At, class: &'static HandleClass, object: Object, value: usize) -> Result<()> {
    let key = Key::of(class.kind, value);
    let generation = at.call.holder.get().map_or_else(|| lifetime::revive(key), |holder| lifetime::recall(holder, key));
    set_value(at.env(), object, value, Stamp::new(value, generation))
}

/// A pointer's native address plus its offset. One to Java memory has no such address, and counts as null.
#[inline]
pub fn load_address(env: Env, pointer: Object) -> Result<usize> {
    address_from(env, pointer, native_pointer(env, pointer)?)
}

#[inline]
fn address_from(env: Env, pointer: Object, base: usize) -> Result<usize> {
    let offset = byte_offset(env, pointer)?;
    if base == 0 && offset != 0 && !(buffer(env, pointer)?.is_null() && pointers(env, pointer)?.is_null()) {
        return Ok(0);
    }
    Ok(base.wrapping_add_signed(offset))
}

/// As `load_address`, refusing freed memory whose address is another allocation's. CUDA notices the rest itself.
#[inline(never)]
pub fn load_live_address(at: At, pointer: Object) -> Result<usize> {
    let (env, base) = (at.env(), native_pointer(at.env(), pointer)?);
    if Fate::of(env, pointer, Key::memory(base), base)? == Fate::Replaced {
        return Err(memory::freed(at));
    }
    address_from(env, pointer, base)
}

/// Makes `pointer` hold `address` and nothing else. If it holds the live allocation there already, it stays that one's.
pub fn store_address(env: Env, pointer: Object, address: usize) -> Result<()> {
    let is_same = native_pointer(env, pointer)? == address
        && Fate::of(env, pointer, Key::memory(address), address)? == Fate::Alive;
    let buffer = buffer(env, pointer)?;
    if !(buffer.is_null() || is_same && covers_block(env, *buffer, address)?) {
        set_buffer(env, pointer, Object::NULL)?;
    }
    clear_offset_and_elements(env, pointer)?;
    if is_same { Ok(()) } else { set_foreign_value(env, pointer, address) }
}

/// Makes `pointer` hold a new allocation, and the buffer over it or null.
pub fn store_allocation(env: Env, pointer: Object, address: usize, stamp: Stamp, buffer: Object) -> Result<()> {
    set_buffer(env, pointer, buffer)?;
    clear_offset_and_elements(env, pointer)?;
    set_value(env, pointer, address, stamp)
}

fn clear_offset_and_elements(env: Env, pointer: Object) -> Result<()> {
    update(env, pointer, BYTE_OFFSET.get(env, "J")?, Primitive::Long, 0);
    env.set_object_field(pointer, POINTERS.get(env, POINTERS_TYPE)?, Object::NULL);
    Ok(())
}

/// Whether `buffer` is over the whole of the live block at `address`, and not over an earlier one there.
fn covers_block(env: Env, buffer: Object, address: usize) -> Result<bool> {
    let Some(size) = (!buffer.is_null()).then(|| lifetime::block_size(address)).flatten() else { return Ok(false) };
    Ok(size > 0 && env.capacity_if_at(buffer, address)? == Some(size.min(BUFFER_LIMIT)))
}
