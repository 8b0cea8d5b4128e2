//! What a Java object keeps beside its value, to tell its object from later ones at the same address.

use crate::cuda::lifetime::{self, Generation, History, Key};
use crate::jvm::{Env, Field, FieldId, Object, Primitive, Result};

/// Only our jar has it. Under JCuda's, every object counts as another library's.
static ISSUED: Field = Field::new(&super::object::NATIVE_POINTER_OBJECT, "issued");

/// A hash of the value in the upper half, and the generation in the lower. `NativePointerObject` has the same layout.
///
/// Other libraries write values without stamps. The hash then no longer fits, and the object is not taken for ours.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Stamp(u32);

/// What has become of the object that a Java object stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// As far as anyone here knows.
    Alive,
    Ended,
    /// It has ended, and another object has its address.
    Replaced,
}

impl Stamp {
    /// That of another library's value.
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn new(value: usize, generation: Generation) -> Self {
        let hash = ((value ^ value >> 32) as u32).wrapping_mul(0x9e37_79b9);
        Self((hash >> Generation::BITS | 1) << Generation::BITS | u32::from(generation))
    }

    /// The generation, if this is a stamp of `value`.
    #[inline]
    pub fn generation(self, value: usize) -> Option<Generation> {
        Some(self.0 as Generation).filter(|generation| self == Self::new(value, *generation))
    }

    #[inline]
    fn field(env: Env) -> Result<Option<FieldId>> {
        ISSUED.find(env, || "I")
    }

    /// Nothing under JCuda's jar.
    #[inline]
    pub fn of(env: Env, object: Object) -> Result<Option<Self>> {
        Ok(Self::field(env)?.map(|field| Self(env.field(object, field, Primitive::Int) as u32)))
    }

    #[inline]
    pub fn store(self, env: Env, object: Object) -> Result<()> {
        if let Some(field) = Self::field(env)? {
            super::object::update(env, object, field, Primitive::Int, self.0.into());
        }
        Ok(())
    }

    /// Whether the object is alive, and nothing need be recorded about it.
    #[inline(always)]
    pub fn is_plainly_alive(self, key: Key, value: usize) -> bool {
        lifetime::is_blank(key) || self.is_current(key, value)
    }

    #[inline(never)]
    fn is_current(self, key: Key, value: usize) -> bool {
        lifetime::history(key).is_none_or(|it| !it.has_ended(self.generation(value).unwrap_or(it.generation)))
    }
}

impl Fate {
    /// `object` holds `value`. Its stamp is read only if something has ended at that address.
    #[inline]
    pub fn of(env: Env, object: Object, key: Key, value: usize) -> Result<Self> {
        lifetime::history(key).map_or(Ok(Self::Alive), |history| Self::given(env, object, history, value))
    }

    #[inline]
    pub fn given(env: Env, object: Object, history: History, value: usize) -> Result<Self> {
        Ok(match Stamp::of(env, object)?.and_then(|stamp| stamp.generation(value)) {
            Some(_) if history.is_vacant => Self::Ended,
            Some(generation) if generation != history.generation => Self::Replaced,
            _ => Self::Alive,
        })
    }
}
