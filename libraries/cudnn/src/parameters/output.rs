//! Outputs that a program may decline.

use jcuda_base::declare::Shape;
use jcuda_base::jvm::{Object, Result};

use crate::prelude::*;

/// An output that is written on success, or null. cuDNN gets room in either case, since some getters do not look.
pub struct Wanted<T: Datum> {
    pub value: T::C,
    java: Object,
}

impl<T: Datum> Arg for Wanted<T> {
    type Java = Object;
    type C = *mut T::C;
    const SHAPE: Shape = Out::<T>::SHAPE.nullable();

    #[inline(never)]
    fn read(at: At, java: Object) -> Result<Self> {
        let java = if java.is_null() { java } else { convert::check_holder(at, T::TYPE, java)? };
        Ok(Self { value: Plain::zeroed(), java })
    }

    #[inline]
    fn pass(&mut self) -> *mut T::C {
        &raw mut self.value
    }

    #[inline(never)]
    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if succeeded && !self.java.is_null() { convert::to_holder::<T>(at, &self.value, self.java, 0) } else { Ok(()) }
    }
}

/// Receives a number for each dimension, or is null. The square brackets give `&mut capacity`.
///
/// cuDNN gets room in either case. For null, the capacity is cut to the most dimensions that there can be.
pub struct PerDimension {
    list: Option<OutList<i32>>,
    discarded: [i32; CUDNN_DIM_MAX as usize],
}

impl Arg for PerDimension {
    type Java = Object;
    type C = *mut i32;
    const SHAPE: Shape = OutList::<i32>::SHAPE.nullable();

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { list: Option::read(at, java)?, discarded: Default::default() })
    }

    fn pass(&mut self) -> *mut i32 {
        self.list.as_mut().map_or(self.discarded.as_mut_ptr(), Arg::pass)
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.list.write_back(at, succeeded)
    }
}

impl Bounded<&mut i32> for PerDimension {
    fn bound(&mut self, at: At, capacity: &mut i32) -> Result<()> {
        if self.list.is_none() {
            *capacity = (*capacity).clamp(0, CUDNN_DIM_MAX);
        }
        self.list.bound(at, *capacity)
    }
}

/// Receives the number that sequences are padded with. Its type is another output of the same call.
pub struct Padding {
    target: Option<HostOut<Untyped>>,
    number: u128,
}

impl Padding {
    /// Follows the call, and passes its status on.
    pub fn deliver(&mut self, at: At, data_type: &Wanted<ElementType>, status: i32) -> Result<i32> {
        let bytes = usize::from(element_size(data_type.value));
        if let Some(target) = self.target.as_mut().filter(|_| status == CUDNN_STATUS_SUCCESS && bytes > 0) {
            target.bound(at, bytes)?;
            target.prepare(at)?;
            // SAFETY: the target has been prepared for that much, and no element is wider than `number`.
            unsafe { (target.pass() as *mut u8).copy_from_nonoverlapping((&raw const self.number).cast(), bytes) };
            target.write_back(at, true)?;
        }
        Ok(status)
    }
}

impl Arg for Padding {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Option::<HostOut<Untyped>>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { target: Option::read(at, java)?, number: 0 })
    }

    fn pass(&mut self) -> usize {
        if self.target.is_some() { &raw mut self.number as usize } else { 0 }
    }
}
