//! The private fields of `NativePointerObject` and `Pointer`.
//!
//! Other libraries' native code writes them by name, so they are read afresh in every call.

use super::At;
use super::memory::BUFFER_LIMIT;
use crate::cuda::lifetime::{self, Key};
use crate::declare::Refusal;
use crate::declare::{HandleClass, HandleMark};
use crate::jvm::{Class, Env, Failure, Field, FieldId, Local, Object, Primitive, Result};

static NATIVE_POINTER_OBJECT: Class = Class::new("jcuda/NativePointerObject");
static POINTER: Class = Class::new("jcuda/Pointer");

static NATIVE_POINTER: Field = Field::new(&NATIVE_POINTER_OBJECT, "nativePointer");
/// Only our jar has it: a stamp of the value that this library last stored. It tells our handles from other libraries'.
static ISSUED: Field = Field::new(&NATIVE_POINTER_OBJECT, "issued");
static BYTE_OFFSET: Field = Field::new(&POINTER, "byteOffset");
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
pub fn set_native_pointer(env: Env, object: Object, value: usize) -> Result<()> {
    update(env, object, NATIVE_POINTER.get(env, "J")?, Primitive::Long, value as u64);
    mark_issued(env, object, value)
}

/// Stores a value whose origin is unknown, so that it is never taken for a destroyed handle of ours.
pub fn set_foreign_value(env: Env, object: Object, value: usize) -> Result<()> {
    set_native_pointer(env, object, value)?;
    set_stamp(env, object, 0)
}

#[inline]
pub fn mark_issued(env: Env, object: Object, value: usize) -> Result<()> {
    set_stamp(env, object, stamp_of(value))
}

#[inline]
fn set_stamp(env: Env, object: Object, stamp: u64) -> Result<()> {
    if let Some(issued) = ISSUED.find(env, || "I")? {
        update(env, object, issued, Primitive::Int, stamp);
    }
    Ok(())
}

/// `NativePointerObject.stampOf`.
#[inline]
fn stamp_of(value: usize) -> u64 {
    (((value ^ value >> 32) as u32) << 1 | 1).into()
}

/// A handle's value. A destroyed one is refused with the status that CUDA has for it.
#[inline]
pub fn load_handle(at: At, class: &'static HandleClass, object: Object) -> Result<usize> {
    let value = native_pointer(at.env(), object)?;
    if lifetime::has_ended(Key::handle(class.kind, value)) {
        refuse_if_ours(at, class, object, value)?;
    }
    Ok(value)
}

/// Whether a handle with this object's value has ended. The object may be null.
pub fn holds_ended(env: Env, class: &'static HandleClass, object: Object) -> Result<bool> {
    Ok(!object.is_null() && lifetime::has_ended(Key::handle(class.kind, native_pointer(env, object)?)))
}

/// Another library may have made a new object at the address of an ended one, so only our own are refused.
#[cold]
pub fn refuse_if_ours(at: At, class: &'static HandleClass, object: Object, value: usize) -> Result<()> {
    let issued = ISSUED.find(at.env(), || "I")?.map(|issued| at.env().field(object, issued, Primitive::Int));
    if issued == Some(stamp_of(value)) { Err(ended(at, class)) } else { Ok(()) }
}

fn ended(at: At, class: &HandleClass) -> Failure {
    let dead = |mark: &HandleMark| if let HandleMark::Dead(refusal) = mark { Some(*refusal) } else { None };
    let refusal = class.kind.0.iter().find_map(dead).unwrap_or(Refusal::InvalidHandle);
    let name = class.java.simple_name();
    at.refuse(refusal, format_args!("holds a {name} that was destroyed, by itself or with what it belonged to."))
}

#[inline]
pub fn store_handle(env: Env, class: &'static HandleClass, object: Object, value: usize) -> Result<()> {
    lifetime::revive(Key::handle(class.kind, value));
    set_native_pointer(env, object, value)
}

/// A pointer's native address plus its offset. One to Java memory has no such address, and counts as null.
#[inline]
pub fn load_address(env: Env, pointer: Object) -> Result<usize> {
    let (base, offset) = (native_pointer(env, pointer)?, byte_offset(env, pointer)?);
    if base == 0 && offset != 0 && !(buffer(env, pointer)?.is_null() && pointers(env, pointer)?.is_null()) {
        return Ok(0);
    }
    Ok(base.wrapping_add_signed(offset))
}

/// Makes `pointer` hold `address` and nothing else. It keeps its buffer only if that is the block at `address`.
pub fn store_address(env: Env, pointer: Object, address: usize) -> Result<()> {
    if native_pointer(env, pointer)? != address || !covers_block(env, *buffer(env, pointer)?, address)? {
        set_buffer(env, pointer, Object::NULL)?;
    }
    env.set_field(pointer, BYTE_OFFSET.get(env, "J")?, Primitive::Long, 0);
    env.set_object_field(pointer, POINTERS.get(env, POINTERS_TYPE)?, Object::NULL);
    set_native_pointer(env, pointer, address)
}

/// Whether `buffer` is over the whole of the live block at `address`, and not over an earlier one there.
fn covers_block(env: Env, buffer: Object, address: usize) -> Result<bool> {
    let Some(size) = lifetime::block_size(address).filter(|_| !buffer.is_null()) else { return Ok(false) };
    Ok(env.capacity_if_at(buffer, address)? == Some(size.min(BUFFER_LIMIT)))
}
