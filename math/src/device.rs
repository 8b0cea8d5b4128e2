//! Arrays that lie on the device.

use std::marker::PhantomData;

use jcuda_base::cuda::debug;
use jcuda_base::cuda::queries::{self, Residence};
use jcuda_base::declare::{Direction, Form, Shape};
use jcuda_base::hot;
use jcuda_base::jvm::{Env, Object, Result};
use jcuda_base::marshal::memory::Store;
use jcuda_base::marshal::{Arg, At, Bounded, Datum, Glance, Memory, Pointer, Room, plain};

use crate::element::Element;
use crate::extent::Extent;

/// A `Pointer` to elements that kernels touch. The square brackets may give an [`Extent`], which `jcuda.debug` checks.
pub struct Device<T>(pub usize, ElementSize, PhantomData<T>);

type ElementSize = u8;

impl<T: Element> Arg for Device<T> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = shape::<T>(Form::Value, Direction::In).with_note("It is on the device.");
    const ELEMENT_SIZE: u8 = T::SIZE as u8;
    const GLANCE: Glance = Glance::Always;

    #[inline(always)]
    fn glance(env: Env, java: Object, _: &mut Room) -> Option<usize> {
        Some(plain::live_address(env, java)?.get())
    }

    #[inline(always)]
    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(device_address(at, java)?, Self::ELEMENT_SIZE, PhantomData))
    }

    #[inline(always)]
    fn set_element_size(&mut self, bytes: u8) {
        self.1 = bytes;
    }

    #[inline(always)]
    fn pass(&mut self) -> usize {
        self.0
    }
}

impl<T: Element, E: Into<Extent>> Bounded<E> for Device<T> {
    #[inline(always)]
    fn bound(&mut self, at: At, extent: E) -> Result<()> {
        if debug::is_on() { check_extent(at, self.0, &extent.into(), self.1.into()) } else { Ok(()) }
    }
}

pub(crate) const fn shape<T: Element>(form: Form, direction: Direction) -> Shape {
    Shape { pointee: Some((T::C_TYPE.0, T::C_TYPE.1 + 1)), ..Shape::new(form, Pointer::TYPE, direction) }
}

/// The address that a kernel gets for a `Pointer`. Java memory that the device cannot reach is refused.
#[hot]
pub fn device_address(at: At, pointer: Object) -> Result<usize> {
    plain::live_address(at.env(), pointer).map_or_else(|| unusual_address(at, pointer), |address| Ok(address.get()))
}

#[cold]
#[inline(never)]
fn unusual_address(at: At, pointer: Object) -> Result<usize> {
    let memory = Memory::of(at.env(), at.non_null(pointer)?)?;
    memory.length(at)?;
    let advice = match (&memory.store, memory.address()) {
        (Store::Direct { .. }, Some(address)) if queries::residence(address) == Residence::Unknown => {
            "Copy it to the device first, or register it with cudaHostRegister"
        }
        (_, Some(address)) => return Ok(address),
        _ => "Copy it to memory from cudaMalloc first",
    };
    Err(at.illegal(format_args!("must be on the device, but points to {} of Java's. {advice}", memory.describe())))
}

/// An address that CUDA does not know passes: some systems let kernels reach all host memory.
#[cold]
pub(crate) fn check_extent(at: At, address: usize, extent: &Extent, element_size: usize) -> Result<()> {
    let (needed, allocation) = (extent.bytes(element_size), queries::allocation_around(address));
    if !allocation.contains(&address) || needed <= allocation.end - address {
        return Ok(());
    }
    let (size, what) = (allocation.len(), extent.describe());
    let offset = match address - allocation.start {
        0 => String::new(),
        offset => format!(", and it points {offset} bytes into that"),
    };
    Err(at.illegal(format_args!("needs {needed} bytes for {what}, but its allocation has {size} bytes{offset}")))
}
