//! Untyped room for values whose type depends on another argument.

use std::marker::PhantomData;

use super::{Arg, At, Bounded, Count, Datum, Memory, Mirror, Pointer, convert, custom};
use crate::declare::{Direction, Form, Shape};
use crate::jvm::{Object, Result};

/// `Pointer.to(array)` or `Pointer.to(handle)`, which C takes as a `P`. The square brackets give the size in bytes.
pub struct Untyped<P, const WRITTEN: bool> {
    memory: Memory,
    mirror: Option<Mirror>,
    class: PhantomData<P>,
}

/// Room for a value, such as an attribute. What CUDA changes is written back, whatever the status.
pub type Storage = Untyped<Pointer, true>;
/// A value that CUDA only reads.
pub type Stored = Untyped<Pointer, false>;
/// As `Storage`, for C's `void**`.
pub type Slots = Untyped<PointerToPointers, true>;

custom! {
    /// A `Pointer` that C takes as `void**`.
    pub PointerToPointers: "jcuda/Pointer", "void**";
}

impl<P, const WRITTEN: bool> Untyped<P, WRITTEN> {
    /// The native form, once the bound is applied.
    pub fn mirror(&self) -> Option<&Mirror> {
        self.mirror.as_ref()
    }
}

impl<P: Datum, const WRITTEN: bool> Arg for Untyped<P, WRITTEN> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Memory, P::TYPE, if WRITTEN { Direction::InOut } else { Direction::In })
        .with_note("Give `Pointer.to(array)` for a number, and `Pointer.to(object)` for a handle or an address.");

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { memory: Memory::of(at.env(), at.non_null(java)?)?, mirror: None, class: PhantomData })
    }

    fn pass(&mut self) -> usize {
        self.mirror.as_ref().map_or(0, Mirror::address)
    }

    fn write_back(&mut self, at: At, _: bool) -> Result<()> {
        self.mirror.as_mut().filter(|_| WRITTEN).map_or(Ok(()), |mirror| mirror.write_back(at.env()))
    }
}

impl<P, N: Count, const WRITTEN: bool> Bounded<N> for Untyped<P, WRITTEN> {
    fn bound(&mut self, at: At, bytes: N) -> Result<()> {
        let bytes = bytes.signed() as usize;
        self.memory.length(at)?;
        let mirror = self.mirror.insert(Mirror::of_memory(at, &self.memory, bytes)?);
        if WRITTEN { mirror.require_room(at, bytes) } else { mirror.require(at, bytes) }
    }
}

/// A `Pointer[]` whose elements are each like a [`Storage`]. The row's body gives their sizes.
pub struct StorageList {
    java: Object,
    mirrors: Vec<Mirror>,
    addresses: Vec<usize>,
}

impl StorageList {
    pub fn reserve(&mut self, at: At, sizes: &[usize]) -> Result<()> {
        convert::check_count(at, self.java, sizes.len() as u64)?;
        for (index, size) in sizes.iter().enumerate() {
            let mirror = Mirror::of(at, *at.env().element(self.java, index), *size)?;
            mirror.require_room(at, *size)?;
            self.addresses.push(mirror.address());
            self.mirrors.push(mirror);
        }
        Ok(())
    }
}

impl Arg for StorageList {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = Shape { form: Form::List, ..Storage::SHAPE };

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { java: at.non_null(java)?, mirrors: Vec::new(), addresses: Vec::with_capacity(1) })
    }

    fn pass(&mut self) -> *mut usize {
        self.addresses.as_mut_ptr()
    }

    fn write_back(&mut self, at: At, _: bool) -> Result<()> {
        self.mirrors.iter_mut().try_for_each(|mirror| mirror.write_back(at.env()))
    }
}
