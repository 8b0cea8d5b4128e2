//! The values of attributes, which C passes as `void*`: numbers, descriptors or addresses, as another argument says.

use jcuda_base::declare::{Direction, Form, HandleClass, Shape};
use jcuda_base::jvm::{Object, Result};
use jcuda_base::marshal::memory::{SLOT, Slot, Store};

use crate::prelude::*;

/// What an attribute holds.
#[derive(Clone, Copy)]
pub enum Content {
    /// This many bytes.
    Numbers(usize),
    /// A list of this many objects.
    Objects(&'static HandleClass, usize),
    /// A list of this many addresses, which cuDNN keeps.
    Addresses(usize),
    /// One descriptor, which C passes in place of a list.
    Itself(&'static HandleClass),
    /// One address on the device, which C passes in place of a list.
    DeviceAddress,
}

/// A `Pointer`, or null. The square brackets give the [`Content`].
pub struct Values<const WRITTEN: bool> {
    java: Object,
    address: usize,
    mirror: Option<Mirror>,
}

pub type Attribute = Values<false>;
pub type AttributeOut = Values<true>;

impl<const WRITTEN: bool> Arg for Values<WRITTEN> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape =
        Shape::new(Form::Memory, Pointer::TYPE, if WRITTEN { Direction::InOut } else { Direction::In })
            .with_note("Give `Pointer.to(array)` for numbers, and `Pointer.to(objects)` for descriptors.")
            .nullable();

    fn read(_: At, java: Object) -> Result<Self> {
        Ok(Self { java, address: 0, mirror: None })
    }

    fn pass(&mut self) -> usize {
        self.address
    }

    fn write_back(&mut self, at: At, _: bool) -> Result<()> {
        self.mirror.as_mut().filter(|_| WRITTEN).map_or(Ok(()), |mirror| mirror.write_back(at.env()))
    }
}

impl<const WRITTEN: bool> Bounded<Content> for Values<WRITTEN> {
    fn bound(&mut self, at: At, content: Content) -> Result<()> {
        if !self.java.is_null() {
            (self.address, self.mirror) = locate(at, self.java, content, WRITTEN)?;
        }
        Ok(())
    }
}

fn locate(at: At, pointer: Object, content: Content, is_written: bool) -> Result<(usize, Option<Mirror>)> {
    let memory = Memory::of(at.env(), pointer)?;
    let bytes = match content {
        Content::Numbers(bytes) => bytes,
        Content::Objects(_, count) | Content::Addresses(count) => count.saturating_mul(SLOT),
        Content::Itself(class) => return Ok((descriptor_in(at, &memory, class)?, None)),
        Content::DeviceAddress => return Ok((device_address(at, pointer)?, None)),
    };
    memory.require(at, bytes)?;
    match content {
        Content::Objects(class, count) => each_element(at, &memory, count, |it| object_value(at, class, it))?,
        Content::Addresses(count) if !is_written => each_element(at, &memory, count, |it| lasting_address(at, it))?,
        _ => {}
    }
    let mirror = Mirror::of_memory(at, &memory, bytes)?;
    if is_written {
        mirror.require_room(at, bytes)?;
    } else {
        mirror.require(at, bytes)?;
    }
    Ok((mirror.address(), Some(mirror)))
}

/// Visits what `Pointer.to(objects)` holds, which has been seen to be that many. Other memory has only numbers.
fn each_element(at: At, memory: &Memory, count: usize, mut visit: impl FnMut(Object) -> Result<usize>) -> Result<()> {
    let Store::Table { elements, .. } = &memory.store else { return Ok(()) };
    let first = memory.offset as usize / SLOT;
    (first..first + count).try_for_each(|index| visit(*at.env().element(**elements, index)).map(drop))
}

/// cuDNN would take any other object for one of this class.
fn object_value(at: At, class: &'static HandleClass, element: Object) -> Result<usize> {
    if element.is_null() || !at.env().is_instance(element, class.java)? {
        return Err(at.illegal(format_args!("must point to objects of the class {}", class.java.simple_name())));
    }
    object::load_handle(at, class, element)
}

fn lasting_address(at: At, element: Object) -> Result<usize> {
    let slot = Slot::of(at.env(), element)?;
    if let Slot::Pointer(memory) = &slot {
        memory.length(at)?;
    }
    slot.value().ok_or_else(|| {
        at.illegal(
            "leads to a Java array, but cuDNN keeps the address. Use device memory, or a direct buffer for a tensor \
             that is passed by value",
        )
    })
}

fn descriptor_in(at: At, memory: &Memory, class: &'static HandleClass) -> Result<usize> {
    match &memory.store {
        Store::Raw(0) => Ok(0),
        Store::Table { elements, count: 1 } => object_value(at, class, *at.env().element(**elements, 0)),
        _ => Err(at.illegal(format_args!("must point to one {}", class.java.simple_name()))),
    }
}
