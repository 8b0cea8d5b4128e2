//! What a `Pointer` points to, and how much of it there is.

use std::fmt::Display;

use super::stamp::Fate;
use super::{At, object};
use crate::cuda::lifetime::{self, Key};
use crate::cuda::queries::{Residence, residence};
use crate::declare::Refusal;
use crate::jvm::{Backing, Env, Failure, HeapArray, Local, Object, Result};

/// The most that a `ByteBuffer` can cover.
pub const BUFFER_LIMIT: usize = i32::MAX as usize;
/// The size of a slot in an array of pointers.
pub const SLOT: usize = size_of::<usize>();

pub const NOT_ON_HOST: &str = "must lead to host memory, but holds null or a device address";
pub const READ_ONLY: &str = "leads to a read-only buffer, which the call would write to";
/// No system maps the addresses below this one.
pub const LOWEST_ADDRESS: usize = 1 << 16;

/// The memory behind a `Pointer`, and the pointer's offset into it.
pub struct Memory {
    pub store: Store,
    pub offset: isize,
}

pub enum Store {
    /// A native address and no more: on the device, or on the host and of unknown length.
    Raw(usize),
    /// Pinned or managed memory that this library allocated. Its buffer had this capacity.
    /// The capacity is 0 once it is freed, and for freed device memory whose address another allocation has.
    Block {
        address: usize,
        capacity: usize,
    },
    Direct {
        address: usize,
        length: usize,
        buffer: Local,
    },
    Heap(HeapArray),
    /// An array of `NativePointerObject`s, which C sees as an array of their values.
    Table {
        elements: Local,
        count: usize,
    },
}

impl Memory {
    /// `pointer` is not null.
    #[inline]
    pub fn of(env: Env, pointer: Object) -> Result<Self> {
        let (offset, base) = (object::byte_offset(env, pointer)?, object::native_pointer(env, pointer)?);
        let buffer = object::buffer(env, pointer)?;
        let store = if base != 0 && Fate::of(env, pointer, Key::memory(base), base)? == Fate::Replaced {
            Store::Block { address: base, capacity: 0 }
        } else if buffer.is_null() {
            match object::pointers(env, pointer)? {
                elements if elements.is_null() => Store::Raw(base),
                elements => Store::Table { count: env.length(*elements), elements },
            }
        } else if let Some(capacity) = env.capacity_if_at(*buffer, base)? {
            Store::Block { address: base, capacity }
        } else {
            match env.backing(*buffer)? {
                Backing::Heap(array) => Store::Heap(array),
                Backing::Direct { address, length } => Store::Direct { address, length, buffer },
            }
        };
        Ok(Self { store, offset })
    }

    /// The address, unless the memory is Java's to move.
    #[inline]
    pub fn address(&self) -> Option<usize> {
        match self.store {
            Store::Raw(address) | Store::Block { address, .. } | Store::Direct { address, .. } => {
                Some(address.wrapping_add_signed(self.offset))
            }
            Store::Heap(_) | Store::Table { .. } => None,
        }
    }

    /// The size of the whole store in bytes; nothing for a raw address. Freed memory is refused.
    #[inline]
    pub fn length(&self, at: At) -> Result<Option<usize>> {
        Ok(match &self.store {
            Store::Raw(_) => None,
            Store::Block { address, capacity } => Some(block_length(*address, *capacity).ok_or_else(|| freed(at))?),
            Store::Direct { length, buffer, .. } => Some(require_open(at, **buffer).map(|()| *length)?),
            Store::Heap(array) => Some(array.size()),
            Store::Table { count, .. } => Some(count * SLOT),
        })
    }

    /// The bytes from the pointer to the end of its store, which are none if it points outside.
    #[inline]
    pub fn available(&self, at: At) -> Result<Option<usize>> {
        let from_offset =
            |length: usize| usize::try_from(self.offset).map_or(0, |offset| length.saturating_sub(offset));
        Ok(self.length(at)?.map(from_offset))
    }

    /// Fails unless `bytes` can be touched from the pointer on.
    #[inline]
    pub fn require(&self, at: At, bytes: usize) -> Result<()> {
        if self.available(at)?.is_none_or(|available| bytes <= available) {
            return Ok(());
        }
        let (length, offset, what) = (self.length(at)?.unwrap_or(0), self.offset, self.describe());
        let needed: &dyn Display =
            if bytes > isize::MAX as usize { &"a negative or impossible number of" } else { &bytes };
        Err(at.illegal(format_args!(
            "points to {what} of {length} bytes, but the call needs {needed} bytes from offset {offset}"
        )))
    }

    /// Whether the processor can read here, as far as anyone can tell.
    pub fn is_on_host(&self) -> bool {
        !matches!(self.store, Store::Raw(_)) || self.address().is_some_and(may_be_on_host)
    }

    /// For memory that CUDA touches without asking where it is.
    pub fn require_on_host(&self, at: At) -> Result<()> {
        self.length(at)?;
        if self.is_on_host() { Ok(()) } else { Err(at.illegal(NOT_ON_HOST)) }
    }

    #[inline]
    pub fn is_read_only(&self, env: Env) -> Result<bool> {
        if let Store::Direct { buffer, .. } = &self.store { env.is_read_only(**buffer) } else { Ok(false) }
    }

    pub fn describe(&self) -> &'static str {
        match self.store {
            Store::Raw(_) => "native memory",
            Store::Block { .. } => "an allocation",
            Store::Direct { .. } => "a direct buffer",
            Store::Heap(_) => "an array",
            Store::Table { .. } => "an array of pointers",
        }
    }
}

#[cold]
pub(super) fn freed(at: At) -> Failure {
    at.refuse(Refusal::InvalidValue, "points to memory that was freed, by itself or with its context.")
}

#[inline(never)]
fn require_open(at: At, buffer: Object) -> Result<()> {
    if at.env().is_closed(buffer)? { Err(at.illegal("points to a buffer whose Arena is closed")) } else { Ok(()) }
}

/// Whether a raw address is neither device memory nor certainly unmapped.
pub fn may_be_on_host(address: usize) -> bool {
    address >= LOWEST_ADDRESS && residence(address) != Residence::Device
}

/// The size of the block behind a buffer of `capacity` at `address`; nothing if it was freed.
///
/// The address may have gone to a new block since the buffer was made, so both have a say.
pub fn block_length(address: usize, capacity: usize) -> Option<usize> {
    if capacity == 0 || lifetime::has_ended(Key::memory(address)) {
        return None;
    }
    let size = lifetime::block_size(address).unwrap_or(capacity);
    (size > 0).then_some(if capacity == BUFFER_LIMIT { size } else { size.min(capacity) })
}

/// What C sees in the slot of an array of pointers.
pub enum Slot {
    /// Zero for null, or a handle's value.
    Value(usize),
    Pointer(Memory),
}

impl Slot {
    #[inline]
    pub fn of(env: Env, element: Object) -> Result<Self> {
        if element.is_null() {
            Ok(Self::Value(0))
        } else if object::is_pointer(env, element)? {
            Memory::of(env, element).map(Self::Pointer)
        } else {
            object::native_pointer(env, element).map(Self::Value)
        }
    }

    /// Nothing for a pointer to Java memory.
    #[inline]
    pub fn value(&self) -> Option<usize> {
        match self {
            Self::Value(value) => Some(*value),
            Self::Pointer(memory) => memory.address(),
        }
    }
}
