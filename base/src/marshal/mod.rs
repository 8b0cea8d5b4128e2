//! One type for each way that an argument crosses between Java and C.
//!
//! A parameter's type decides its Java form, its C form, whether it may be null, and how its length is checked.
//! docs/adding-a-function.md has the list.

pub mod allocation;
mod api;
mod batch;
mod call;
pub mod convert;
mod copy;
mod counted;
mod datum;
pub mod diagnosis;
pub mod encoding;
pub mod fast;
pub mod glance;
mod handle;
mod holder;
mod host;
mod image;
mod list;
mod loan;
pub mod memory;
mod mirror;
mod number;
pub mod object;
mod parts;
pub mod plain;
mod reference;
mod registration;
mod shareable;
mod stamp;
mod stand_in;
mod storage;
mod strided;
mod text;

pub use allocation::{Allocated, Freed, FreedHost, Mapped, Reserved};
pub use api::{Api, Artifact, Binding, Description, Native, Natives};
pub use batch::{BatchedBox, ReadsEach, StridedCopies, WritesEach, start_batch};
pub use call::{At, Call, Name, Nothing, Number, Return, Returned, Row, Status};
pub use copy::{CopySource, CopyTarget, End, Started, start_copy};
pub use counted::{Released, Retained};
pub use datum::{CUdeviceptr, Datum, ListOf, Plain, Pointer, PointerToWord, UnifiedPointer};
pub use glance::{Glance, Room};
pub use handle::{AndContext, Destroyed, Handle, New, OrderedIn, Value};
pub use holder::{Asked, CurrentContext, Redirected};
pub use host::{Kept, Lent, Located, Reads, Writes};
pub use image::{Image, ImageBytes};
pub use list::{Count, Exactly, List, MaybeList, OutList};
pub use loan::Loan;
pub use memory::Memory;
pub use mirror::Mirror;
pub use number::{Enum, Flags, Size};
pub use parts::Parts;
pub use reference::{In, InOut, OnlyOut, Out, Report};
pub use registration::{Registered, Unregistered};
pub use shareable::{Exported, Imported};
pub use storage::{PointerToPointers, Slots, Storage, StorageList, Stored};
pub use strided::{HostStruct, Side, StridedCopy};
pub use text::{OutText, Path, Text};

pub use crate::custom;
pub use crate::declare::Refusal;
pub use crate::handles;
pub use crate::jvm::Scratch;
pub use crate::transfer::{Claim, Region, rows};

use crate::declare::Shape;
use crate::jvm::{Env, Object, Result};

/// The type of a parameter in a row.
pub trait Arg: Sized {
    /// What the JVM passes.
    type Java;
    /// What CUDA gets.
    type C: Plain;
    const SHAPE: Shape;
    /// For an argument that counts elements: the bytes of one.
    const ELEMENT_SIZE: u8 = 0;
    const GLANCE: Glance = Glance::Never;

    /// What `pass` would give for a usual argument, after which the other methods would have nothing to do.
    #[inline(always)]
    fn glance(_env: Env, _java: Self::Java, _room: &mut Room) -> Option<Self::C> {
        None
    }

    /// Reads and checks the argument by itself. All arguments are read, left to right, before anything else happens.
    fn read(at: At, java: Self::Java) -> Result<Self>;

    /// Takes `ELEMENT_SIZE` from the [`Row`] instead. The code of a family's members is then the same, and the compiler
    /// keeps one copy of it, provided that the type's other methods are inlined always.
    #[inline]
    fn set_element_size(&mut self, _bytes: u8) {}

    /// Does what must wait until all arguments are read and bounded.
    fn prepare(&mut self, _at: At) -> Result<()> {
        Ok(())
    }

    /// The argument for CUDA. What it points to stays valid while `self` is neither moved nor dropped.
    fn pass(&mut self) -> Self::C;

    /// Gives Java what CUDA has written.
    fn write_back(&mut self, _at: At, _succeeded: bool) -> Result<()> {
        Ok(())
    }
}

/// An argument that depends on others. `B` is the type of what a row gives in square brackets.
pub trait Bounded<B> {
    /// Runs after all arguments are read, and before CUDA is called.
    fn bound(&mut self, at: At, bound: B) -> Result<()>;
}

/// Java may pass null, and CUDA then gets zero.
impl<A: Arg<Java = Object>> Arg for Option<A> {
    type Java = Object;
    type C = A::C;
    const SHAPE: Shape = A::SHAPE.nullable();
    const ELEMENT_SIZE: u8 = A::ELEMENT_SIZE;
    const GLANCE: Glance = A::GLANCE;

    #[inline(always)]
    fn glance(env: Env, java: Object, room: &mut Room) -> Option<A::C> {
        if java.is_null() { Some(Plain::zeroed()) } else { A::glance(env, java, room) }
    }

    #[inline(always)]
    fn read(at: At, java: Object) -> Result<Self> {
        if java.is_null() { Ok(None) } else { A::read(at, java).map(Some) }
    }

    #[inline(always)]
    fn set_element_size(&mut self, bytes: u8) {
        self.iter_mut().for_each(|present| present.set_element_size(bytes));
    }

    #[inline(always)]
    fn prepare(&mut self, at: At) -> Result<()> {
        if let Some(present) = self { present.prepare(at) } else { Ok(()) }
    }

    #[inline(always)]
    fn pass(&mut self) -> A::C {
        if let Some(present) = self { present.pass() } else { Plain::zeroed() }
    }

    #[inline(always)]
    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if let Some(present) = self { present.write_back(at, succeeded) } else { Ok(()) }
    }
}

impl<B, A: Bounded<B>> Bounded<B> for Option<A> {
    #[inline(always)]
    fn bound(&mut self, at: At, bound: B) -> Result<()> {
        if let Some(present) = self { present.bound(at, bound) } else { Ok(()) }
    }
}
