//! Addresses that a call allocates or frees.

use std::marker::PhantomData;

use super::memory::{BUFFER_LIMIT, Store};
use super::stamp::{Fate, Stamp};
use super::{Arg, At, Bounded, Call, Datum, Memory, Out, Pointer, object};
use crate::cuda::constants::CUDA_ERROR_OUT_OF_MEMORY;
use crate::cuda::lifetime::{self, Ending, Key};
use crate::cuda::{debug, queries};
use crate::declare::Refusal;
use crate::declare::{Direction, Form, Shape};
use crate::jvm::{Object, Result};

/// An output that receives new memory. The square brackets give its size.
pub struct Allocation<P: Datum, const HOST_VISIBLE: bool> {
    out: Out<P>,
    size: usize,
}

/// Device memory.
pub type Allocated<P> = Allocation<P, false>;
/// Pinned or managed memory. The pointer gets a buffer over it, or over as much as a buffer can cover.
pub type Mapped<P> = Allocation<P, true>;

impl<P: Datum<C = usize>, const HOST_VISIBLE: bool> Arg for Allocation<P, HOST_VISIBLE> {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = Out::<P>::SHAPE.with_note(if HOST_VISIBLE {
        "Its `getByteBuffer` methods then give views of the memory."
    } else {
        ""
    });

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { out: Out::read(at, java)?, size: 0 })
    }

    fn pass(&mut self) -> *mut usize {
        self.out.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        let (pointer, address, size) = (self.out.java, self.out.value, self.size);
        if !succeeded {
            explain_failure(at.call, size, !HOST_VISIBLE);
            Ok(())
        } else if address == 0 || at.call.stream.get().is_some_and(queries::is_capturing) {
            // A graph's memory comes back at the same address with each launch, so its pointer never goes stale.
            object::store_allocation(at.env(), pointer, address, Stamp::NONE, Object::NULL)
        } else if HOST_VISIBLE {
            let stamp = Stamp::new(address, lifetime::create_block(address, size));
            let buffer = at.env().new_direct_buffer(address, size.min(BUFFER_LIMIT))?;
            object::store_allocation(at.env(), pointer, address, stamp, *buffer)?;
            note_allocator(at.call, address, size)
        } else {
            record(at.call, pointer, address, size)
        }
    }
}

/// Gives `pointer` new device memory. That from a pool belongs to no context.
pub fn record(call: &Call, pointer: Object, address: usize, size: usize) -> Result<()> {
    store_new(call, pointer, address, call.stream.get().is_none())?;
    note_allocator(call, address, size)
}

fn store_new(call: &Call, pointer: Object, address: usize, in_context: bool) -> Result<()> {
    let stamp = Stamp::new(address, lifetime::create(Key::memory(address), in_context));
    object::store_allocation(call.env, pointer, address, stamp, Object::NULL)
}

/// Under `jcuda.debug` or a leak check, remembers who has allocated memory.
fn note_allocator(call: &Call, address: usize, size: usize) -> Result<()> {
    if debug::records_allocations() {
        // The first frame is the native method.
        debug::record_allocation(address, size, call.env.stack_trace()?.into_iter().skip(1).collect());
    }
    Ok(())
}

/// Says why `size` bytes could not be had, if that is for their number.
#[cold]
pub fn explain_failure(call: &Call, size: usize, is_on_device: bool) {
    match size.cast_signed() {
        0 => call.explain_any("The size is 0 bytes, and must be more.".into()),
        negative @ ..0 => call.explain_any(format!(
            "The size is {negative} bytes. If it is a product of ints, that has overflowed: multiply longs."
        )),
        _ => {
            let room = is_on_device.then(queries::free_and_total_memory).flatten();
            let room = room.map_or(String::new(), |(free, all)| format!(", and {free} of the device's {all} are free"));
            call.explain(CUDA_ERROR_OUT_OF_MEMORY, format!("The call asked for {size} bytes{room}."));
        }
    }
}

impl<P: Datum, const HOST_VISIBLE: bool> Bounded<usize> for Allocation<P, HOST_VISIBLE> {
    fn bound(&mut self, _: At, size: usize) -> Result<()> {
        self.size = size;
        Ok(())
    }
}

/// An output that receives a range of addresses, which has no memory yet and belongs to no context.
pub struct Reserved<P: Datum>(Out<P>);

impl<P: Datum<C = usize>> Arg for Reserved<P> {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = Out::<P>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Out::read(at, java).map(Self)
    }

    fn pass(&mut self) -> *mut usize {
        self.0.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if succeeded { store_new(at.call, self.0.java, self.0.value, false) } else { Ok(()) }
    }
}

/// Memory that the call frees. The pointer keeps its address, for programs use it as a key.
pub struct Freeing<P, const BY_BUFFER: bool> {
    address: usize,
    /// The pointer, if it has a buffer over the memory.
    holder: Option<Object>,
    ending: Option<Ending>,
    class: PhantomData<P>,
}

/// Memory that is named by its native address.
pub type Freed<P> = Freeing<P, false>;
/// Pinned memory, which a pointer to its buffer names just as well.
pub type FreedHost = Freeing<Pointer, true>;

impl<P: Datum, const BY_BUFFER: bool> Arg for Freeing<P, BY_BUFFER> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Value, P::TYPE, Direction::In);

    fn read(at: At, java: Object) -> Result<Self> {
        let memory = Memory::of(at.env(), at.non_null(java)?)?;
        // The address of freed memory may be someone else's by now.
        let is_freed = match memory.store {
            Store::Raw(base) => Fate::of(at.env(), java, Key::memory(base), base)? != Fate::Alive,
            Store::Block { address, capacity } => super::memory::block_length(address, capacity).is_none(),
            _ => false,
        };
        if is_freed {
            let problem = "points to memory that was freed before, by itself or with its context.";
            return Err(at.refuse(Refusal::InvalidValue, problem));
        }
        let address = match (&memory.store, memory.address()) {
            (Store::Raw(_) | Store::Block { .. }, Some(address)) => address,
            _ if !BY_BUFFER => object::load_address(at.env(), java)?,
            (_, Some(address)) => address,
            (_, None) => return Err(at.refuse(Refusal::InvalidValue, "points into the Java heap.")),
        };
        Ok(Self {
            address,
            holder: matches!(memory.store, Store::Block { .. }).then_some(java),
            ending: Ending::start_if_live(Key::memory(address)),
            class: PhantomData,
        })
    }

    fn pass(&mut self) -> usize {
        self.address
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if !succeeded {
            return Ok(());
        }
        self.ending.take().into_iter().for_each(Ending::confirm);
        // An empty buffer reaches no freed memory, and still shows that the pointer was a block.
        let empty = |pointer| object::set_buffer(at.env(), pointer, *at.env().new_direct_buffer(self.address, 0)?);
        self.holder.map_or(Ok(()), empty)
    }
}
