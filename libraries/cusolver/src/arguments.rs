//! The parameter types that several of cuSOLVER's APIs need.

use std::marker::PhantomData;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;

use jcuda_base::cuda::lifetime::{self, Key};
use jcuda_base::declare::Shape;
use jcuda_base::jvm::{Object, Result};

use crate::prelude::*;

/// An array on the device that cuSOLVER can do without, as any in a query for a workspace's size. Programs give all
/// sorts of things for it, so Java memory is not refused: it counts as none.
pub struct IfAny<T>(usize, PhantomData<T>);

impl<T: Element> Arg for IfAny<T> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Device::<T>::SHAPE.nullable().with_note("Null will do.");

    #[inline]
    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(address_if_any(at, java)?, PhantomData))
    }

    #[inline]
    fn pass(&mut self) -> usize {
        self.0
    }
}

#[inline(never)]
fn address_if_any(at: At, pointer: Object) -> Result<usize> {
    if pointer.is_null() { Ok(0) } else { object::load_address(at.env(), pointer) }
}

/// An `A` that receives an address, where C has `T**` for its `void**`.
pub struct LeadingTo<T, A>(A, PhantomData<T>);

impl<T: Element, A: Arg> Arg for LeadingTo<T, A> {
    type Java = A::Java;
    type C = A::C;
    const SHAPE: Shape = Shape { pointee: Some((T::C_TYPE.0, 2)), ..A::SHAPE };

    fn read(at: At, java: A::Java) -> Result<Self> {
        Ok(Self(A::read(at, java)?, PhantomData))
    }

    fn pass(&mut self) -> A::C {
        self.0.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.0.write_back(at, succeeded)
    }
}

impl<T, B, A: Bounded<B>> Bounded<B> for LeadingTo<T, A> {
    fn bound(&mut self, at: At, bound: B) -> Result<()> {
        self.0.bound(at, bound)
    }
}

/// Follows a call that gives a handle a count on which the lengths of later lists depend. It passes the status on.
pub fn remember(status: i32, handle: Key, count: i32) -> i32 {
    if status == CUSOLVER_STATUS_SUCCESS {
        lifetime::attachment_or(handle, AtomicI32::default).store(count, Relaxed);
    }
    status
}

pub fn remembered(handle: Key) -> Option<i32> {
    lifetime::attachment::<AtomicI32>(handle).map(|count| count.load(Relaxed))
}
