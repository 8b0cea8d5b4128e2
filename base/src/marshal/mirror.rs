//! A native copy of a tree of pointers and arrays, whose changes can be written back.

use super::memory::{NOT_ON_HOST, READ_ONLY, SLOT, Slot, Store, may_be_on_host};
use super::{At, Memory, Scratch, object};
use crate::jvm::{Env, Failure, Global, Object, Primitive, Result, Throwable};

/// Deeper than any real tree; an array that contains itself gets here at once.
const MAX_DEPTH: i32 = 16;
/// Each level holds two references, and the innermost needs some to work with.
const LOCALS: i32 = 2 * MAX_DEPTH + 8;

pub struct Mirror {
    address: usize,
    /// The bytes from the address on, where that is known.
    pub available: Option<usize>,
    read_only: bool,
    copy: Option<NativeCopy>,
}

struct NativeCopy {
    current: Scratch,
    /// Tells which bytes CUDA has changed. Only those go back, so that other threads' writes survive.
    original: Vec<u8>,
    java: Global,
    content: Content,
}

enum Content {
    /// Part of an array, from this byte on.
    Array(Primitive, usize),
    Table(Vec<Mirror>),
}

impl Mirror {
    /// Mirrors what `pointer` leads to, or null. Of an array that it points to directly, `limit` bytes are enough.
    pub fn of(at: At, pointer: Object, limit: usize) -> Result<Self> {
        Self::of_slot(at, &Slot::of(at.env(), pointer)?, limit, 0)
    }

    pub fn of_memory(at: At, memory: &Memory, limit: usize) -> Result<Self> {
        Self::build(at, memory, limit, 0)
    }

    fn of_slot(at: At, slot: &Slot, limit: usize, depth: i32) -> Result<Self> {
        match slot {
            Slot::Value(value) => Ok(Self { address: *value, available: None, read_only: false, copy: None }),
            Slot::Pointer(memory) => Self::build(at, memory, limit, depth),
        }
    }

    fn build(at: At, memory: &Memory, limit: usize, depth: i32) -> Result<Self> {
        let env = at.env();
        // The address of freed memory is a value like any other, but nothing can be stored there.
        let available = memory.available(at).unwrap_or(Some(0));
        let offset = usize::try_from(memory.offset).unwrap_or(usize::MAX);
        let (original, java, content, start) = match &memory.store {
            Store::Heap(array) => {
                let offset = offset.min(array.size());
                let mut bytes = vec![0; limit.min(array.size() - offset)];
                // SAFETY: `bytes` has room for itself.
                unsafe { array.read(offset, bytes.len(), bytes.as_mut_ptr()) };
                (bytes, *array.array, Content::Array(array.element, offset), 0)
            }
            Store::Table { elements, count } => {
                if depth == MAX_DEPTH {
                    return Err(
                        at.illegal("points to an array of pointers that contains itself, or is nested too deeply")
                    );
                }
                if depth == 1 {
                    env.reserve_locals(LOCALS)?;
                }
                let mirror =
                    |index| Self::of_slot(at, &Slot::of(env, *env.element(**elements, index))?, usize::MAX, depth + 1);
                let slots = (0..*count).map(mirror).collect::<Result<Vec<_>>>()?;
                let bytes = slots.iter().flat_map(|slot| slot.address.to_ne_bytes()).collect();
                (bytes, **elements, Content::Table(slots), offset.min(count * SLOT))
            }
            _ => {
                let (address, read_only) = (memory.address().unwrap_or(0), memory.is_read_only(env)?);
                return Ok(Self { address, available, read_only, copy: None });
            }
        };
        let current = Scratch::copy_of(&original)?;
        let address = current.address() as usize + start;
        Ok(Self {
            address,
            available,
            read_only: false,
            copy: Some(NativeCopy { current, original, java: env.global(java)?, content }),
        })
    }

    pub fn address(&self) -> usize {
        self.address
    }

    /// Whether the processor can read here, as far as anyone can tell.
    pub fn is_on_host(&self) -> bool {
        self.available.is_some() || may_be_on_host(self.address)
    }

    /// What the slots of an array of pointers lead to, from the pointer's offset on.
    pub fn slots(&self) -> Option<&[Mirror]> {
        let NativeCopy { current, content: Content::Table(slots), .. } = self.copy.as_ref()? else { return None };
        slots.get((self.address - current.address() as usize) / SLOT..)
    }

    /// Fails unless CUDA can read `bytes` here, on the host. An array counts as padded to 8 bytes, as it is in HotSpot.
    pub fn require(&self, at: At, bytes: usize) -> Result<()> {
        let room = |available: usize| if self.copy.is_some() { available.next_multiple_of(8) } else { available };
        match self.available {
            Some(available) if room(available) < bytes => {
                Err(at.illegal(format_args!("leads to {available} bytes where the call needs {}", bytes as isize)))
            }
            _ if bytes > 0 && !self.is_on_host() => Err(at.illegal(NOT_ON_HOST)),
            _ => Ok(()),
        }
    }

    /// As `require`, for bytes that CUDA writes.
    pub fn require_room(&self, at: At, bytes: usize) -> Result<()> {
        if self.read_only { Err(at.illegal(READ_ONLY)) } else { self.require(at, bytes) }
    }

    /// Gives Java what has changed. The address stays valid, and later changes can be written back in turn.
    pub fn write_back(&mut self, env: Env) -> Result<()> {
        let Some(NativeCopy { current, original, java, content }) = &mut self.copy else { return Ok(()) };
        // SAFETY: `current` began as a copy of `original`.
        let current = unsafe { std::slice::from_raw_parts(current.address(), original.len()) };
        match content {
            Content::Array(element, offset) => {
                let differs = |index: &usize| current[*index] != original[*index];
                if let (Some(first), Some(last)) = ((0..current.len()).find(differs), (0..current.len()).rfind(differs))
                {
                    let array = env.heap_array(env.local(**java), *element);
                    // SAFETY: the range lies within `current`.
                    unsafe { array.write(*offset + first, last + 1 - first, current[first..].as_ptr()) };
                }
            }
            Content::Table(slots) => {
                let (now, before) = (current.as_chunks::<SLOT>().0, original.as_chunks::<SLOT>().0);
                for (index, slot) in slots.iter_mut().enumerate() {
                    slot.write_back(env)?;
                    if now[index] != before[index] {
                        overwrite(env, *env.element(**java, index), usize::from_ne_bytes(now[index]))?;
                    }
                }
            }
        }
        original.copy_from_slice(current);
        Ok(())
    }
}

/// Stores a changed slot in its element. The messages are JCuda's.
pub(super) fn overwrite(env: Env, element: Object, value: usize) -> Result<()> {
    let refuse = |what: &str| -> Failure {
        Throwable::IllegalArgument.with(format!("Pointer to {what} may not be overwritten"))
    };
    match Slot::of(env, element)? {
        _ if element.is_null() => {
            Err(Throwable::NullPointer.with("Pointer points to an array containing a 'null' entry"))
        }
        Slot::Value(_) => object::set_foreign_value(env, element, value),
        Slot::Pointer(Memory { store: Store::Raw(_) | Store::Block { .. }, .. }) => {
            object::store_address(env, element, value)
        }
        Slot::Pointer(memory) => Err(refuse(memory.describe())),
    }
}
