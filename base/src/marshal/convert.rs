//! Converts any [`Type`] between its Java form and its C form, by the tables alone.
//!
//! A `key` is a list's length or a union's selector; other types ignore it.

use std::ffi::{CStr, c_char};
use std::ptr::null_mut;

use super::{At, Datum, Plain, Scratch, Text, object, plain};
use crate::declare::Refusal;
use crate::declare::{HandleMark, Member, StructClass, Type};
use crate::jvm::{Env, FieldId, Local, Object, Result, Throwable};

/// The C form of an argument, which must not be null.
#[inline(always)]
pub fn argument_to_c<T: Datum>(at: At, java: Object) -> Result<T::C> {
    let Type::Handle(class) = T::TYPE else { return other_argument_to_c::<T>(at, java) };
    let bits = plain::handle(at, class, java)?;
    // SAFETY: a handle is the low bytes of its word.
    Ok(unsafe { (&raw const bits).cast::<T::C>().read_unaligned() })
}

#[inline]
fn other_argument_to_c<T: Datum>(at: At, java: Object) -> Result<T::C> {
    to_c::<T>(at, at.non_null(java)?, 0)
}

/// The C form of an object that is not null.
#[inline]
pub fn to_c<T: Datum>(at: At, java: Object, key: u64) -> Result<T::C> {
    let mut value = T::C::zeroed();
    let to = (&raw mut value).cast();
    // SAFETY: `value` has the layout of `T::TYPE`.
    unsafe {
        match T::TYPE {
            // Spelled out so that the commonest arguments compile to a few instructions.
            Type::Handle(class) => write_bits(to, class.size, object::load_handle(at, class, java)? as u64),
            Type::Pointer(_) => to.cast::<usize>().write(object::load_live_address(at, java)?),
            ty => load(at, ty, java, to, key)?,
        }
    }
    Ok(value)
}

/// Gives `value` to Java: into `holder` itself or, for a number or a string, into its element 0.
#[inline]
pub fn to_holder<T: Datum>(at: At, value: &T::C, holder: Object, key: u64) -> Result<()> {
    let from = (&raw const *value).cast();
    // SAFETY: `value` has the layout of `T::TYPE`, and `check_holder` has seen the array's element.
    unsafe {
        match (T::TYPE, T::TYPE.primitive()) {
            (_, Some(kind)) => at.env().set_region(holder, kind, 0, 1, from),
            (Type::Text, _) => at.env().set_first_string(holder, new_text(at.env(), *from.cast())?),
            (Type::Handle(class), _) => object::store_handle(at, class, holder, read_handle(from, class.size))?,
            (ty, _) => drop(store(at, ty, from, holder, key)?),
        }
    }
    Ok(())
}

/// A new object for `value`.
pub fn to_new<T: Datum>(at: At, value: &T::C) -> Result<Local> {
    // SAFETY: `value` has the layout of `T::TYPE`.
    let made = unsafe { store(at, T::TYPE, (&raw const *value).cast(), Object::NULL, 0)? };
    Ok(made.unwrap_or_else(|| at.env().null()))
}

/// Fails unless `holder` can take a `ty`, so that no result of CUDA's is lost.
#[inline]
pub fn check_holder(at: At, ty: &Type, holder: Object) -> Result<Object> {
    at.non_null(holder)?;
    match ty {
        Type::Number { .. } | Type::Constant { .. } if at.env().length(holder) == 0 => {
            Err(at.fail(Throwable::IndexOutOfBounds, &"is an empty array"))
        }
        Type::Text if at.env().length(holder) == 0 => {
            Err(Throwable::IllegalArgument.with("String array must at least have length 1"))
        }
        Type::Struct(class) => check_arrays(at, class, holder).map(|()| holder),
        _ => Ok(holder),
    }
}

fn check_arrays(at: At, class: &StructClass, java: Object) -> Result<()> {
    for member in class.members {
        if let Type::Array(_, length) = member.ty
            && let Some(field) = field_of(at.env(), member)?
        {
            let at = at.call.at(&member.java.name);
            check_length(at, *at.env().object_field(java, field), *length)?;
        }
    }
    Ok(())
}

fn check_length(at: At, array: Object, expected: usize) -> Result<()> {
    match at.env().length(at.non_null(array)?) {
        length if length == expected => Ok(()),
        length => Err(at.illegal(format_args!("must have length {expected}, not {length}"))),
    }
}

/// Fails unless `count` elements can be taken from `array`.
pub fn check_count(at: At, array: Object, count: u64) -> Result<usize> {
    let length = if array.is_null() { 0 } else { at.env().length(array) };
    match usize::try_from(count) {
        Ok(count) if count <= length => Ok(count),
        _ if array.is_null() => Err(at.illegal(format_args!("is null, but its count is {}", count as i64))),
        _ => Err(at.illegal(format_args!("has {length} elements, but its count is {}", count as i64))),
    }
}

/// Fails unless `selector` chooses a member of the union.
pub fn check_selector(class: &StructClass, selector: u64) -> Result<()> {
    match class.selector {
        Some(selectors) if !class.members.iter().any(|member| member.cases.contains(&(selector as i32))) => {
            Err(Throwable::IllegalArgument.with(format!("Invalid {}", selectors.name)))
        }
        _ => Ok(()),
    }
}

/// The value of the field at `path`, which leads through nested structs; null if any of them is.
pub fn member<T: Datum>(at: At, java: Object, path: &[&str]) -> Result<Local> {
    follow(at, const { T::TYPE.struct_class() }, java, path)
}

fn follow(at: At, class: &StructClass, java: Object, path: &[&str]) -> Result<Local> {
    let member = named(class, path[0]);
    let field = field_of(at.env(), member)?;
    let value = field.map_or_else(|| at.env().null(), |field| at.env().object_field(java, field));
    match member.ty {
        Type::Struct(nested) if path.len() > 1 && !value.is_null() => follow(at, nested, *value, &path[1..]),
        _ => Ok(value),
    }
}

/// Sets an object field that no table converts.
pub fn set_member<T: Datum>(at: At, java: Object, name: &str, value: Object) -> Result<()> {
    if let Some(field) = field_of(at.env(), named(const { T::TYPE.struct_class() }, name))? {
        at.env().set_object_field(java, field, value);
    }
    Ok(())
}

/// Finds the class of a flat struct, so that a thread of CUDA's can make objects of it later.
pub fn look_up<T: Datum>(env: Env) -> Result<()> {
    const { T::TYPE.struct_class() }.constructor.prepare(env)
}

/// Gives the fields of one object of `T` the values of another's.
pub fn copy_fields<T: Datum>(env: Env, from: Object, to: Object) -> Result<()> {
    for member in const { T::TYPE.struct_class() }.members {
        match (field_of(env, member)?, member.ty.primitive()) {
            (Some(field), Some(kind)) => env.set_field(to, field, kind, env.field(from, field, kind)),
            (Some(field), None) => env.set_object_field(to, field, *env.object_field(from, field)),
            (None, _) => {}
        }
    }
    Ok(())
}

fn named<'c>(class: &'c StructClass, name: &str) -> &'c Member {
    class.members.iter().find(|member| member.java.name == name).expect("the struct declares the field")
}

#[inline]
fn field_of(env: Env, member: &Member) -> Result<Option<FieldId>> {
    member.java.find(env, || member.ty.signature())
}

/// The members that are converted, with their offsets and keys. Those that depend on another come last.
///
/// # Safety
/// `base` holds a C form of `class`, in which the independent members are set by the time the others are yielded.
#[inline(always)]
unsafe fn active(
    class: &StructClass,
    base: *const u8,
    selector: u64,
) -> impl Iterator<Item = (&'static Member, usize, u64)> {
    // SAFETY: the caller's promise.
    let value_of = move |index: usize| unsafe { number_in(base, &class.members[index]) };
    // Most structs have only independent members, and take one round.
    let (mut members, mut round, mut last_round) = (class.members.iter(), 0, 0);
    std::iter::from_fn(move || {
        loop {
            let Some(member) = members.next() else {
                (round < last_round).then_some(())?;
                (members, round) = (class.members.iter(), round + 1);
                continue;
            };
            let rank = u8::from(member.selector.is_some()) + 2 * u8::from(member.key.is_some());
            last_round = last_round.max(rank);
            let is_chosen = || member.cases.contains(&(member.selector.map_or(selector, value_of) as i32));
            if rank == round
                && (member.cases.is_empty() || is_chosen())
                && let Some((_, offset)) = member.c
                && !matches!(member.ty, Type::Custom { .. })
            {
                return Some((member, offset, member.key.map_or(0, value_of)));
            }
        }
    })
}

/// # Safety
/// `base` holds a C form of the member's struct.
unsafe fn number_in(base: *const u8, member: &Member) -> u64 {
    // SAFETY: the member lies within the struct.
    member.c.map_or(0, |(_, offset)| unsafe { read_bits(base.add(offset), member.ty.size()) })
}

/// Converts an object to C. Null leaves zeros.
///
/// # Safety
/// `to` is zeroed room for a `ty`.
unsafe fn load(at: At, ty: &Type, java: Object, to: *mut u8, key: u64) -> Result<()> {
    let env = at.env();
    // SAFETY: each arm writes the C form of its own type.
    unsafe {
        match ty {
            Type::Array(element, length) => {
                check_length(at, java, *length)?;
                load_elements(at, element, java, to, *length)?;
            }
            Type::List(element) => {
                let count = check_count(at, java, key)?;
                let list = if count == 0 { null_mut() } else { at.call.hold(Scratch::zeroed(count * element.size())?) };
                load_elements(at, element, java, list, count)?;
                to.cast::<*mut u8>().write(list);
            }
            _ if java.is_null() => {}
            Type::Handle(class) => write_bits(to, class.size, object::load_handle(at, class, java)? as u64),
            Type::Pointer(_) => to.cast::<usize>().write(object::load_address(env, java)?),
            Type::Text => to.cast::<*mut u8>().write(at.call.hold(Text::encode(at, java)?)),
            Type::Struct(class) => load_struct(at, class, java, to, key)?,
            Type::Void | Type::Number { .. } | Type::Constant { .. } | Type::Custom { .. } => {}
        }
    }
    Ok(())
}

/// # Safety
/// As for `load`.
unsafe fn load_struct(at: At, class: &StructClass, java: Object, to: *mut u8, selector: u64) -> Result<()> {
    check_selector(class, selector)?;
    let env = at.env();
    // SAFETY: every member lies within the struct, and those that others depend on are loaded first.
    unsafe {
        for (member, offset, key) in active(class, to, selector) {
            let Some(field) = field_of(env, member)? else { continue };
            if let Some(kind) = member.ty.primitive() {
                write_bits(to.add(offset), kind.size(), env.field(java, field, kind));
                continue;
            }
            let (at, value) = (at.call.at(&member.java.name), env.object_field(java, field));
            if matches!(member.ty, Type::Struct(_)) && member.initial.is_some() {
                at.non_null(*value)?;
            }
            // Programs reuse one struct, and leave in it what an earlier call needed.
            let is_ignored =
                member.used_if.is_some_and(|(index, case)| number_in(to, &class.members[index]) != case as u64);
            if !(is_ignored && object::holds_ended(env, member.ty.handle_class(), *value)?) {
                load(at, member.ty, *value, to.add(offset), key)?;
            }
        }
    }
    Ok(())
}

/// Converts the first `count` elements of an array to C.
///
/// # Safety
/// The array has that many, and `to` is zeroed room for them.
pub unsafe fn load_elements(at: At, element: &Type, array: Object, to: *mut u8, count: usize) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe {
        if let Some(kind) = element.primitive().filter(|_| count > 0) {
            at.env().get_region(array, kind, 0, count, to);
            return Ok(());
        }
        for index in 0..count {
            let value = at.env().element(array, index);
            // CUDA checks most handles for null, but reads a string without looking.
            if value.is_null() && matches!(element, Type::Struct(_) | Type::Text) {
                return Err(at.fail(Throwable::NullPointer, &format_args!("has null at index {index}")));
            }
            let slot = to.add(index * element.size());
            load(at, element, *value, slot, 0)?;
            if matches!(element, Type::Handle(class) if class.kind.is(HandleMark::NeverEmptyInList))
                && read_bits(slot, element.size()) == 0
            {
                return Err(at.refuse(Refusal::InvalidHandle, format_args!("has an empty handle at index {index}.")));
            }
        }
    }
    Ok(())
}

/// Converts to Java, into `existing` where that can be done. Otherwise it returns what should take its place.
///
/// # Safety
/// `from` holds a `ty`, and what that points to is valid.
unsafe fn store(at: At, ty: &Type, from: *const u8, existing: Object, key: u64) -> Result<Option<Local>> {
    let env = at.env();
    // SAFETY: each arm reads the C form of its own type.
    unsafe {
        let made = match ty {
            Type::Text => return new_text(env, *from.cast()).map(Some),
            Type::List(_) if read_bits(from, ty.size()) == 0 => return Ok(Some(env.null())),
            Type::List(element) => Some(new_array(env, element, key as usize)?),
            _ if !existing.is_null() => None,
            Type::Handle(_) | Type::Pointer(_) if read_bits(from, ty.size()) == 0 && ty.size() == 8 => return Ok(None),
            Type::Handle(class) | Type::Pointer(class) => Some(env.construct(&class.constructor, &[])?),
            Type::Struct(class) => Some(env.construct(&class.constructor, &[])?),
            Type::Array(element, length) => Some(new_array(env, element, *length)?),
            Type::Void | Type::Number { .. } | Type::Constant { .. } | Type::Custom { .. } => return Ok(None),
        };
        let java = made.as_deref().copied().unwrap_or(existing);
        match ty {
            Type::Handle(class) => object::store_handle(at, class, java, read_handle(from, class.size))?,
            Type::Pointer(_) => object::store_address(env, java, *from.cast())?,
            Type::Struct(class) => store_struct(at, class, from, java, key)?,
            Type::Array(element, length) => store_elements(at, element, from, java, env.length(java).min(*length))?,
            Type::List(element) => store_elements(at, element, *from.cast(), java, key as usize)?,
            _ => {}
        }
        Ok(made)
    }
}

/// # Safety
/// As for `store`.
unsafe fn store_struct(at: At, class: &StructClass, from: *const u8, java: Object, selector: u64) -> Result<()> {
    let env = at.env();
    // SAFETY: every member lies within the struct.
    unsafe {
        for (member, offset, key) in active(class, from, selector) {
            let Some(field) = field_of(env, member)? else { continue };
            if let Some(kind) = member.ty.primitive() {
                object::update(env, java, field, kind, read_bits(from.add(offset), kind.size()));
            } else if let Some(made) = store(at, member.ty, from.add(offset), *env.object_field(java, field), key)? {
                env.set_object_field(java, field, *made);
            }
        }
    }
    Ok(())
}

/// Converts `count` elements to Java, into the start of an array.
///
/// # Safety
/// The array has that many, and `from` holds that many.
pub unsafe fn store_elements(at: At, element: &Type, from: *const u8, array: Object, count: usize) -> Result<()> {
    let env = at.env();
    // SAFETY: the caller's promise.
    unsafe {
        if let Some(kind) = element.primitive().filter(|_| count > 0) {
            env.set_region(array, kind, 0, count, from);
            return Ok(());
        }
        for index in 0..count {
            if let Some(made) = store(at, element, from.add(index * element.size()), *env.element(array, index), 0)? {
                env.set_element(array, index, *made)?;
            }
        }
    }
    Ok(())
}

/// # Safety
/// `text` is null or ends with a NUL.
#[inline]
unsafe fn new_text(env: Env, text: *const c_char) -> Result<Local> {
    // SAFETY: the caller's promise.
    if text.is_null() { Ok(env.null()) } else { env.new_string_from_c(unsafe { CStr::from_ptr(text) }) }
}

pub fn new_array(env: Env, element: &Type, length: usize) -> Result<Local> {
    match (element, element.primitive()) {
        (_, Some(kind)) => env.new_array(kind, length),
        (Type::Struct(class), _) => env.new_object_array(class.java, length),
        (other, _) => env.new_object_array(other.handle_class().java, length),
    }
}

// The three below count on little-endian targets, as all of CUDA's are.

/// # Safety
/// `from` holds `size` bytes, at most 8.
#[inline]
unsafe fn read_bits(from: *const u8, size: usize) -> u64 {
    let mut bits = 0_u64;
    // SAFETY: the caller's promise. The usual sizes are spelled out, since any other takes a call.
    unsafe {
        match size {
            4 => bits = from.cast::<u32>().read_unaligned().into(),
            8 => bits = from.cast::<u64>().read_unaligned(),
            _ => (&raw mut bits).cast::<u8>().copy_from_nonoverlapping(from, size),
        }
    }
    bits
}

/// As `read_bits`, keeping the sign of a `CUdevice`.
#[inline]
unsafe fn read_handle(from: *const u8, size: usize) -> usize {
    // SAFETY: the caller's promise.
    let bits = unsafe { read_bits(from, size) };
    if size == size_of::<i32>() { bits as i32 as usize } else { bits as usize }
}

/// # Safety
/// `to` has room for `size` bytes, at most 8.
#[inline]
unsafe fn write_bits(to: *mut u8, size: usize, bits: u64) {
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            4 => to.cast::<u32>().write_unaligned(bits as u32),
            8 => to.cast::<u64>().write_unaligned(bits),
            _ => to.copy_from_nonoverlapping((&raw const bits).cast(), size),
        }
    }
}
