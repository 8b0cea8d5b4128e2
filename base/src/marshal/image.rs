//! Code to load: PTX, a cubin or a fat binary. CUDA finds its end by itself, so we see to it that there is one.

use super::encoding::{as_plain_utf8, refuse_misread_utf16};
use super::memory::Store;
use super::{Arg, At, Bounded, Datum, Memory, Pointer, Scratch};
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
        if is_cut_short(bytes) {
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

/// Whether the header of a cubin or a fat binary speaks of bytes that are not there.
fn is_cut_short(image: &[u8]) -> bool {
    let number = |offset: usize, size: usize| {
        let bytes = image.get(offset..offset.checked_add(size)?)?;
        Some(bytes.iter().rev().fold(0, |number, byte| number << 8 | usize::from(*byte)))
    };
    let table_end =
        |start, entry_size, count| number(start, 8)?.checked_add(number(entry_size, 2)? * number(count, 2)?);
    let end = match image {
        // The section headers and the program headers come after all that they describe.
        [0x7f, b'E', b'L', b'F', ..] => {
            table_end(0x28, 0x3a, 0x3c).zip(table_end(0x20, 0x36, 0x38)).map(|(a, b)| a.max(b))
        }
        [0x50, 0xed, 0x55, 0xba, ..] => {
            number(6, 2).zip(number(8, 8)).and_then(|(header, body)| body.checked_add(header))
        }
        _ => Some(0),
    };
    end.is_none_or(|end| end > image.len())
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

#[cfg(test)]
mod tests {
    use super::is_cut_short;

    #[test]
    fn text_is_never_cut_short() {
        assert!(!is_cut_short(b""));
        assert!(!is_cut_short(b".version 7.0"));
    }

    #[test]
    fn a_fat_binary_needs_its_header_and_its_body() {
        let mut image = vec![0x50, 0xed, 0x55, 0xba, 1, 0, 16, 0, 8, 0, 0, 0, 0, 0, 0, 0];
        image.resize(24, 0);
        assert_eq!([6, 23, 24].map(|length| is_cut_short(&image[..length])), [true, true, false]);
    }

    #[test]
    fn a_cubin_needs_its_section_headers() {
        let mut image = b"\x7fELF".to_vec();
        image.resize(64 + 2 * 64, 0);
        (image[0x28], image[0x3a], image[0x3c]) = (64, 64, 2);
        assert_eq!([40, 191, 192].map(|length| is_cut_short(&image[..length])), [true, true, false]);
    }
}
