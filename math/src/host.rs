//! Scalars and arrays that a library touches on the host, during the call. It gets a copy of what lies in a Java array.

use std::marker::PhantomData;
use std::mem::MaybeUninit;

use jcuda_base::cuda::debug;
use jcuda_base::cuda::queries::{self, Residence};
use jcuda_base::declare::{Direction, Form, Shape};
use jcuda_base::hot;
use jcuda_base::jvm::{Class, Env, Field, Local, Object, Primitive, Result, Scratch};
use jcuda_base::marshal::glance::Small;
use jcuda_base::marshal::memory::{READ_ONLY, Store};
use jcuda_base::marshal::{Arg, At, Bounded, Glance, Memory, Room};

use crate::device::{check_extent, device_address, shape};
use crate::element::Element;
use crate::extent::{Extent, elements};
use crate::mode::contradiction;

/// A `Pointer` to one `T`, or to the [`Extent`] in square brackets.
pub struct Elements<T, const BY_MODE: bool, const READ: bool, const WRITTEN: bool>(Operand, PhantomData<T>);

/// Host memory that the library reads.
pub type Host<T> = Elements<T, false, true, false>;
/// Host memory that the library fills completely. After a failure, a Java array is unchanged.
pub type HostOut<T> = Elements<T, false, false, true>;
/// Host memory that the library changes, or fills in part, or writes even when it fails.
pub type HostInOut<T> = Elements<T, false, true, true>;

/// As `Host`, unless the row's `WithMode` says that it is on the device.
pub type Scalar<T> = Elements<T, true, true, false>;
pub type ScalarOut<T> = Elements<T, true, false, true>;
pub type ScalarInOut<T> = Elements<T, true, true, true>;

/// What does not depend on the type. It has no destructor and its methods are out of line, so rows stay small.
struct Operand {
    /// An `UnpackedPointer` or the `Pointer`, as its `Use` says.
    java: Object,
    bytes: usize,
    /// What the library gets, unless that is `small`.
    elsewhere: Option<usize>,
    /// Whether that is the program's own memory, and no copy.
    is_own: bool,
    small: Small,
}

#[derive(Clone, Copy)]
struct Use {
    by_mode: bool,
    is_read: bool,
    is_written: bool,
}

impl Use {
    /// Java unpacks what is likely to be one float or double.
    const fn is_unpacked(self) -> bool {
        self.by_mode || !self.is_written
    }
}

static UNPACKED: Class = Class::new("jcuda/UnpackedPointer");
static SOURCE: Field = Field::new(&UNPACKED, "source");
static BYTES: Field = Field::new(&UNPACKED, "bytes");
static WIDTH: Field = Field::new(&UNPACKED, "width");
static LOW: Field = Field::new(&UNPACKED, "low");
static HIGH: Field = Field::new(&UNPACKED, "high");

/// What Java has unpacked, if that has `bytes`.
#[inline(always)]
fn unpacked(env: Env, java: Object, bytes: usize) -> Option<Small> {
    (1..=env.known_field(java, &BYTES, Primitive::Int)? as usize).contains(&bytes).then_some(())?;
    let low = env.known_field(java, &LOW, Primitive::Long)?;
    Some(Small([low, if bytes > size_of::<u64>() { env.known_field(java, &HIGH, Primitive::Long)? } else { 0 }]))
}

#[hot]
fn unpack_into(env: Env, java: Object, bytes: u8, small: &mut MaybeUninit<Small>) -> bool {
    java.non_null().and_then(|java| unpacked(env, java, bytes.into())).map(|found| small.write(found)).is_some()
}

impl Operand {
    #[hot]
    fn locate(&mut self, at: At, usage: Use) -> Result<()> {
        let on_device = usage.by_mode && at.call.scalars_on_device.get();
        if usage.is_unpacked()
            && !on_device
            && let Some(small) = unpacked(at.env(), self.java, self.bytes)
        {
            self.small = small;
            return Ok(());
        }
        self.locate_unusual(at, usage, on_device)
    }

    /// The memory, and the `Pointer` to it, which Java does not pass for an array that it has unpacked.
    fn memory(&self, env: Env, usage: Use) -> Result<(Memory, Option<Local>)> {
        let (source, width) = match usage.is_unpacked() {
            true => (env.object_field(self.java, SOURCE.get(env, "Ljava/lang/Object;")?), self.width(env)?),
            false => (env.local(self.java), 0),
        };
        if width == 0 {
            return Ok((Memory::of(env, *source)?, Some(source)));
        }
        let element = if width == size_of::<f32>() { Primitive::Float } else { Primitive::Double };
        Ok((Memory { store: Store::Heap(env.heap_array(source, element)), offset: 0 }, None))
    }

    fn width(&self, env: Env) -> Result<usize> {
        Ok(env.field(self.java, WIDTH.get(env, "I")?, Primitive::Int) as usize)
    }

    #[cold]
    #[inline(never)]
    fn locate_unusual(&mut self, at: At, usage: Use, on_device: bool) -> Result<()> {
        // Later calls then know the fields.
        for (field, signature) in [(&LOW, "J"), (&HIGH, "J"), (&BYTES, "I")] {
            field.get(at.env(), signature)?;
        }
        let (memory, pointer) = self.memory(at.env(), usage)?;
        if on_device {
            let Some(pointer) = pointer.filter(|_| memory.address().is_some()) else {
                return Err(contradiction(at, "points to a Java array"));
            };
            let address = device_address(at, *pointer)?;
            (self.elsewhere, self.is_own) = (Some(address), true);
            return if debug::is_on() { check_extent(at, address, &elements(self.bytes), 1) } else { Ok(()) };
        }
        self.check_on_host(at, &memory, usage)?;
        // Where the type is unknown to us, the library still gets what there is of one number.
        let wanted =
            if self.bytes == 0 { size_of::<Small>().min(memory.available(at)?.unwrap_or(0)) } else { self.bytes };
        let is_small = wanted <= size_of::<Small>();
        match (&memory.store, memory.address()) {
            (Store::Heap(array), _) => {
                if !is_small {
                    let copy = if usage.is_read { Scratch::uninitialized(wanted) } else { Scratch::zeroed(wanted) };
                    self.elsewhere = Some(at.call.hold(copy?) as usize);
                }
                if usage.is_read && wanted > 0 {
                    // SAFETY: the place has room for that much.
                    unsafe { array.read(memory.offset as usize, wanted, self.address() as _) };
                }
            }
            (_, Some(address)) if is_small && wanted > 0 && !usage.is_written => {
                // SAFETY: `check_on_host` has seen that much there, or `available` has.
                unsafe { (self.address() as *mut u8).copy_from_nonoverlapping(address as _, wanted) };
            }
            (_, Some(address)) => (self.elsewhere, self.is_own) = (Some(address), true),
            (_, None) => return Err(at.illegal("must point to numbers, but points to an array of pointers")),
        }
        Ok(())
    }

    fn check_on_host(&self, at: At, memory: &Memory, usage: Use) -> Result<()> {
        memory.require(at, self.bytes)?;
        if usage.is_written && memory.is_read_only(at.env())? {
            return Err(at.illegal(READ_ONLY));
        }
        let is_on_device = |address| queries::residence(address) == Residence::Device;
        match memory.require_on_host(at) {
            Err(_) if self.bytes == 0 => Ok(()),
            Err(_) if usage.by_mode && memory.address().is_some_and(is_on_device) => {
                Err(contradiction(at, "is a device address"))
            }
            outcome => outcome,
        }
    }

    #[inline(always)]
    fn address(&mut self) -> usize {
        self.elsewhere.unwrap_or(&raw mut self.small as usize)
    }

    #[inline(never)]
    fn deliver(&mut self, at: At, usage: Use) -> Result<()> {
        if self.is_own || self.bytes == 0 {
            return Ok(());
        }
        let (memory, _) = self.memory(at.env(), usage)?;
        // Another thread may have changed the pointer since it was checked.
        memory.require(at, self.bytes)?;
        if let Store::Heap(array) = &memory.store {
            // SAFETY: the place has that much.
            unsafe { array.write(memory.offset as usize, self.bytes, self.address() as _) };
        }
        Ok(())
    }
}

impl<T, const BY_MODE: bool, const READ: bool, const WRITTEN: bool> Elements<T, BY_MODE, READ, WRITTEN> {
    const USE: Use = Use { by_mode: BY_MODE, is_read: READ, is_written: WRITTEN };
}

impl<T> Host<T> {
    /// The address of a copy, if Java has unpacked a `float[]` of one element.
    #[hot]
    pub fn one_float(env: Env, java: Object, room: &mut MaybeUninit<Small>) -> Option<usize> {
        (env.known_field(java.non_null()?, &BYTES, Primitive::Int)? == size_of::<f32>() as u64).then_some(())?;
        Some(&raw mut *room.write(Small([env.known_field(java, &LOW, Primitive::Long)?, 0])) as usize)
    }

    /// "float" or "double", if it points to an array of those and reading a number of `bytes` there would be a mistake.
    pub fn misread_as(&self, at: At, bytes: usize) -> Result<Option<&'static str>> {
        let (env, java) = (at.env(), self.0.java);
        let width = self.0.width(env)?;
        // Zero has the same bits in both precisions.
        if width == 0 || width == bytes || env.field(java, LOW.get(env, "J")?, Primitive::Long) == 0 {
            return Ok(None);
        }
        Ok(Some(if width == size_of::<f32>() { "float" } else { "double" }))
    }
}

impl<T: Element, const BY_MODE: bool, const READ: bool, const WRITTEN: bool> Arg
    for Elements<T, BY_MODE, READ, WRITTEN>
{
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape {
        carrier: if Self::USE.is_unpacked() { Some("UnpackedPointer") } else { None },
        note: if BY_MODE { "It is on the host or the device, as the pointer mode says." } else { "It is on the host." },
        ..shape::<T>(
            Form::Memory,
            match (READ, WRITTEN) {
                (true, true) => Direction::InOut,
                (true, false) => Direction::In,
                (false, _) => Direction::Out,
            },
        )
    };
    const ELEMENT_SIZE: u8 = T::SIZE as u8;
    const GLANCE: Glance = if !WRITTEN && T::SIZE > 0 { Glance::IfUnbounded } else { Glance::Never };

    #[inline(always)]
    fn glance(env: Env, java: Object, room: &mut Room) -> Option<usize> {
        if unpack_into(env, java, room.element_size, &mut room.small) {
            Some(room.small.as_ptr() as usize)
        } else {
            None
        }
    }

    #[inline(always)]
    fn read(at: At, java: Object) -> Result<Self> {
        let java = at.non_null(java)?;
        let operand = Operand { java, bytes: T::SIZE, elsewhere: None, is_own: false, small: Small([0; 2]) };
        Ok(Self(operand, PhantomData))
    }

    #[inline(always)]
    fn set_element_size(&mut self, bytes: u8) {
        self.0.bytes = bytes.into();
    }

    #[inline(always)]
    fn prepare(&mut self, at: At) -> Result<()> {
        self.0.locate(at, Self::USE)
    }

    #[inline(always)]
    fn pass(&mut self) -> usize {
        self.0.address()
    }

    #[inline(always)]
    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if WRITTEN && (succeeded || READ) { self.0.deliver(at, Self::USE) } else { Ok(()) }
    }
}

impl<T: Element, E: Into<Extent>, const BY_MODE: bool, const READ: bool, const WRITTEN: bool> Bounded<E>
    for Elements<T, BY_MODE, READ, WRITTEN>
{
    #[inline(always)]
    fn bound(&mut self, _: At, extent: E) -> Result<()> {
        // Until now, `bytes` has been the size of one element.
        self.0.bytes = extent.into().bytes(self.0.bytes);
        Ok(())
    }
}
