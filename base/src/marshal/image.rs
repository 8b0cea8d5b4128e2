//! Code to load: PTX, a cubin or a fat binary. CUDA finds its end by itself, so we see to it that there is one.

use super::encoding::{as_plain_utf8, refuse_misread_utf16};
use super::memory::Store;
use super::{Arg, At, Bounded, Datum, Memory, Pointer, Scratch};
use crate::cuda::code;
use crate::declare::Refusal;
use crate::declare::{Direction, Form, Shape, Type};
use crate::jvm::{Object, Primitive, Result};

/// An image behind a `Pointer`. Square brackets may give a size that it must have.
pub struct Image {
    memory: Memory,
    /// Followed by zeros, which end a text.
    copy: Option<Scratch>,
    /// The program's bytes, if the copy is in another encoding.
    original: Option<Vec<u8>>,
}

impl Image {
    fn of(at: At, memory: Memory) -> Result<Self> {
        if memory.address() != Some(0) {
            memory.require_on_host(at)?;
        }
        let Some(length) = memory.available(at)? else { return Ok(Self { memory, copy: None, original: None }) };
        let copy = Scratch::zeroed(length)?;
        // SAFETY: `length` bytes are available behind the pointer, and the copy has room for them.
        let bytes = unsafe {
            match (&memory.store, memory.address()) {
                _ if length == 0 => {}
                (Store::Heap(array), _) => array.read(memory.offset as usize, length, copy.address()),
                (_, Some(address)) => copy.address().copy_from_nonoverlapping(address as _, length),
                (_, None) => return Err(at.illegal("points to an array of pointers, not to code")),
            }
            std::slice::from_raw_parts(copy.address(), length)
        };
        if code::stated_length(bytes).is_some_and(|stated| stated > length) {
            return Err(
                at.refuse(Refusal::InvalidImage, format_args!("holds a binary that is cut short, at {length} bytes."))
            );
        }
        refuse_misread_utf16(at, bytes)?;
        Ok(match as_plain_utf8(bytes) {
            Some(text) => Self { memory, copy: Some(Scratch::copy_of(&text)?), original: Some(bytes.into()) },
            None => Self { memory, copy: Some(copy), original: None },
        })
    }

    /// The size to give CUDA where the program has given this one.
    pub fn size_for(&self, given: usize) -> usize {
        self.original.as_ref().map_or(given, |original| {
            as_plain_utf8(&original[..given.min(original.len())]).map_or(0, |text| text.len())
        })
    }

    /// What `pass` has given the address of, unless that is the program's own memory.
    pub fn take_copy(&mut self) -> Option<Scratch> {
        self.copy.take()
    }
}

const NOTE: &str = "It holds PTX, a cubin or a fat binary. PTX needs no final NUL.";

impl Arg for Image {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Memory, Pointer::TYPE, Direction::In).with_note(NOTE);

    fn read(at: At, java: Object) -> Result<Self> {
        Self::of(at, Memory::of(at.env(), at.non_null(java)?)?)
    }

    fn pass(&mut self) -> usize {
        self.copy.as_ref().map(|copy| copy.address() as usize).or(self.memory.address()).unwrap_or(0)
    }
}

impl Bounded<usize> for Image {
    /// The size may count a NUL that the array lacks.
    fn bound(&mut self, at: At, size: usize) -> Result<()> {
        self.memory.require(at, size.saturating_sub(1))
    }
}

/// An image in a `byte[]`.
pub struct ImageBytes(Image);

impl Arg for ImageBytes {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape =
        Shape::new(Form::List, &Type::Number { java: Primitive::Byte, c: "void" }, Direction::In).with_note(NOTE);

    fn read(at: At, java: Object) -> Result<Self> {
        let array = at.env().heap_array(at.env().local(at.non_null(java)?), Primitive::Byte);
        Image::of(at, Memory { store: Store::Heap(array), offset: 0 }).map(Self)
    }

    fn pass(&mut self) -> usize {
        self.0.pass()
    }
}
