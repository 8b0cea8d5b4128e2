//! A copy of a kernel node's arguments. CUDA's own lasts only until the node changes.

use crate::cuda::signature;
use crate::jvm::{Class, Local, Method, Object, Primitive, Result};
use crate::launch::{BUFFER_POINTER, BUFFER_SIZE, END};
use crate::marshal::{At, Pointer, convert};

static POINTER: Class = Class::new("jcuda/Pointer");
static TO_BYTES: Method = Method::new_static(&POINTER, c"to", c"([B)Ljcuda/Pointer;");
static TO_POINTERS: Method = Method::new_static(&POINTER, c"to", c"([Ljcuda/NativePointerObject;)Ljcuda/Pointer;");

/// `kernelParams` and `extra` as a Java program would have built them. Each is null where CUDA's is.
/// `kernel` has the node's kernel, and the `CUkernel` that it stands for or zero.
///
/// # Safety
/// CUDA has just given the three values as those of one node.
pub unsafe fn snapshot_arguments(at: At, kernel: [usize; 2], values: usize, extra: usize) -> Result<[Local; 2]> {
    // SAFETY: the caller's promise.
    unsafe { Ok([copy_values(at, kernel, values as _)?, copy_extra(at, extra as _)?]) }
}

/// # Safety
/// `values` is null, or has a pointer to a value for each parameter of `kernel`.
unsafe fn copy_values(at: At, kernel: [usize; 2], values: *const *const u8) -> Result<Local> {
    let sizes = (!values.is_null()).then(|| signature::sizes_of(kernel[0], kernel[1])).flatten();
    // A driver that does not tell the sizes leaves only its own list.
    let Some(sizes) = sizes else { return convert::to_new::<Pointer>(at, &(values as usize)) };
    // SAFETY: the caller's promise.
    let value = |index: usize| unsafe { std::slice::from_raw_parts(*values.add(index), sizes[index]) };
    pointer_to_each(at, sizes.len(), |index| pointer_to_copy(at, value(index)))
}

/// # Safety
/// `extra` is null, or a list of keys and values with its end.
unsafe fn copy_extra(at: At, mut extra: *const usize) -> Result<Local> {
    let (mut buffer, mut size) = (None, None);
    // SAFETY: the caller's promise.
    let bytes = unsafe {
        while !extra.is_null() && *extra != END {
            match *extra {
                BUFFER_POINTER => buffer = Some(*extra.add(1) as *const u8).filter(|buffer| !buffer.is_null()),
                BUFFER_SIZE => size = Some(*(*extra.add(1) as *const usize)),
                _ => {}
            }
            extra = extra.add(2);
        }
        let Some((buffer, size)) = buffer.zip(size) else { return Ok(at.env().null()) };
        std::slice::from_raw_parts(buffer, size)
    };
    pointer_to_each(at, 5, |index| match index {
        0 => convert::to_new::<Pointer>(at, &BUFFER_POINTER),
        1 => pointer_to_copy(at, bytes),
        2 => convert::to_new::<Pointer>(at, &BUFFER_SIZE),
        3 => pointer_to_copy(at, &bytes.len().to_ne_bytes()),
        _ => convert::to_new::<Pointer>(at, &END),
    })
}

fn pointer_to_copy(at: At, bytes: &[u8]) -> Result<Local> {
    let array = at.env().new_array(Primitive::Byte, bytes.len())?;
    at.env().set_bytes(*array, bytes);
    at.env().invoke_object(Object::NULL, &TO_BYTES, &[(*array).into()])
}

fn pointer_to_each(at: At, count: usize, element: impl Fn(usize) -> Result<Local>) -> Result<Local> {
    let array = at.env().new_object_array(&POINTER, count)?;
    (0..count).try_for_each(|index| at.env().set_element(*array, index, *element(index)?))?;
    at.env().invoke_object(Object::NULL, &TO_POINTERS, &[(*array).into()])
}
