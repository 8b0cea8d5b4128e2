//! The operating system's handles for memory, which C passes as `void*` whatever their type.

use super::memory::Store;
use super::{Arg, At, Bounded, Datum, Enum, Memory, Mirror, Pointer, object};
use crate::cuda::constants::{CU_MEM_HANDLE_TYPE_FABRIC, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR};
use crate::declare::{Direction, Form, Shape};
use crate::jvm::{Object, Result};

const FABRIC_SIZE: usize = 64;

/// The square brackets give the handle's type, whose constants are the same in both APIs.
pub struct Shareable<const EXPORTED: bool> {
    java: Object,
    /// A descriptor or a Windows handle.
    value: usize,
    bytes: Option<Mirror>,
}

/// A handle that CUDA makes.
pub type Exported = Shareable<true>;
/// A handle that CUDA opens.
pub type Imported = Shareable<false>;

impl<const EXPORTED: bool> Arg for Shareable<EXPORTED> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Value, Pointer::TYPE, if EXPORTED { Direction::Out } else { Direction::In })
        .with_note(
            "A descriptor or a Windows handle is the pointer's address. For a fabric handle, point to 64 bytes.",
        );

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { java: at.non_null(java)?, value: 0, bytes: None })
    }

    fn pass(&mut self) -> usize {
        let own = if EXPORTED { &raw mut self.value as usize } else { self.value };
        self.bytes.as_ref().map_or(own, Mirror::address)
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        match &mut self.bytes {
            _ if !(EXPORTED && succeeded) => Ok(()),
            Some(bytes) => bytes.write_back(at.env()),
            None => object::store_address(at.env(), self.java, self.value),
        }
    }
}

impl<E, const EXPORTED: bool> Bounded<Enum<E>> for Shareable<EXPORTED> {
    fn bound(&mut self, at: At, kind: Enum<E>) -> Result<()> {
        let memory = Memory::of(at.env(), self.java)?;
        let size = match kind.0 {
            CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR => size_of::<i32>(),
            CU_MEM_HANDLE_TYPE_FABRIC => FABRIC_SIZE,
            _ => size_of::<usize>(),
        };
        if size == FABRIC_SIZE || EXPORTED && !matches!(memory.store, Store::Raw(_)) {
            let bytes = self.bytes.insert(Mirror::of_memory(at, &memory, size)?);
            return if EXPORTED { bytes.require_room(at, size) } else { bytes.require(at, size) };
        }
        if !EXPORTED {
            self.value = object::load_address(at.env(), self.java)?;
        }
        Ok(())
    }
}
