//! `extra`: all of a kernel's arguments in one buffer, in a list of keys and values.

use crate::declare::{Direction, Form, Shape};
use crate::jvm::{Object, Result};
use crate::marshal::memory::{SLOT, Store};
use crate::marshal::{Arg, At, Datum, Memory, Mirror, PointerToPointers};

pub const END: usize = 0;
pub const BUFFER_POINTER: usize = 1;
pub const BUFFER_SIZE: usize = 2;

/// The list, with its buffer checked against its size. It may be null.
pub struct KernelExtra(Option<Box<Mirror>>);

impl Arg for KernelExtra {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Value, PointerToPointers::TYPE, Direction::In).nullable().with_note(
        "It is `Pointer.to(CU_LAUNCH_PARAM_BUFFER_POINTER, Pointer.to(bytes), CU_LAUNCH_PARAM_BUFFER_SIZE, \
             Pointer.to(new long[] {size}), CU_LAUNCH_PARAM_END)`.",
    );

    #[inline]
    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(if java.is_null() { None } else { load(at, java)? }))
    }

    #[inline]
    fn pass(&mut self) -> usize {
        self.0.as_deref().map_or(0, Mirror::address)
    }
}

/// The mirror's padding ends a list that lacks its `END`.
fn load(at: At, java: Object) -> Result<Option<Box<Mirror>>> {
    let list = Memory::of(at.env(), java)?;
    match list.store {
        _ if list.address() == Some(0) => return Ok(None),
        Store::Table { .. } if list.offset % SLOT as isize == 0 => {}
        Store::Table { .. } | Store::Heap(_) => return Err(at.illegal("must be Pointer.to(...) of keys and values")),
        _ => list.require_on_host(at).and_then(|()| list.require(at, SLOT))?,
    }
    let mirror = Mirror::of_memory(at, &list, 0)?;
    let (mut buffer, mut size) = (None, None);
    for pair in mirror.slots().unwrap_or_default().chunks(2).take_while(|pair| pair[0].address() != END) {
        match (pair[0].address(), pair.get(1).filter(|value| value.is_on_host())) {
            (BUFFER_POINTER, Some(value)) => buffer = Some(value),
            (BUFFER_SIZE, Some(value)) => {
                value.require(at, SLOT)?;
                // SAFETY: the value is host memory with room for a size.
                size = Some(unsafe { (value.address() as *const usize).read_unaligned() });
            }
            _ => return Err(at.illegal("has an unknown key, or a key whose value is not in host memory")),
        }
    }
    match (buffer, size) {
        (Some(buffer), Some(size)) => buffer.require(at, size)?,
        (None, None) => {}
        _ => return Err(at.illegal("needs both CU_LAUNCH_PARAM_BUFFER_POINTER and CU_LAUNCH_PARAM_BUFFER_SIZE")),
    }
    Ok(Some(Box::new(mirror)))
}
