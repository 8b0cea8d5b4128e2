//! Addresses that a call allocates or frees.

use std::marker::PhantomData;

use super::memory::{BUFFER_LIMIT, Store};
use super::{Arg, At, Bounded, Call, Datum, Memory, Out, Pointer, object};
use crate::cuda::debug;
use crate::cuda::lifetime::{self, Ending, Key};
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
        self.out.write_back(at, succeeded)?;
        let (env, address) = (at.env(), self.out.value);
        if !succeeded || address == 0 {
            return Ok(());
        }
        if HOST_VISIBLE {
            lifetime::begin_block(address, self.size);
            object::set_buffer(env, self.out.java, *env.new_direct_buffer(address, self.size.min(BUFFER_LIMIT))?)?;
        }
        record(at.call, address, self.size)
    }
}

/// Under `jcuda.debug` or a leak check, remembers who has allocated memory.
pub fn record(call: &Call, address: usize, size: usize) -> Result<()> {
    if debug::records_allocations() {
        // The first frame is the native method.
        debug::record_allocation(address, size, call.env.stack_trace()?.into_iter().skip(1).collect());
    }
    Ok(())
}

impl<P: Datum, const HOST_VISIBLE: bool> Bounded<usize> for Allocation<P, HOST_VISIBLE> {
    fn bound(&mut self, _: At, size: usize) -> Result<()> {
        self.size = size;
        Ok(())
    }
}

/// Memory that the call frees. The pointer keeps its address, for programs use it as a key.
pub struct Freeing<P, const BY_BUFFER: bool> {
    address: usize,
    /// The pointer, if it has a buffer over the memory.
    holder: Option<Object>,
    endings: [Option<Ending>; 2],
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
        // The address of a freed block may be someone else's by now.
        memory.length(at)?;
        let address = match memory.address() {
            _ if !BY_BUFFER => object::load_address(at.env(), java)?,
            Some(address) => address,
            None => return Err(at.refuse(Refusal::InvalidValue, "points into the Java heap.")),
        };
        let endings = [
            lifetime::block_size(address).map(|_| Ending::start(Key::block(address))),
            debug::records_allocations().then(|| Ending::start(Key::allocation(address))),
        ];
        Ok(Self {
            address,
            holder: matches!(memory.store, Store::Block { .. }).then_some(java),
            endings,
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
        self.endings.iter_mut().filter_map(Option::take).for_each(Ending::confirm);
        // An empty buffer reaches no freed memory, and still shows that the pointer was a block.
        let empty = |pointer| object::set_buffer(at.env(), pointer, *at.env().new_direct_buffer(self.address, 0)?);
        self.holder.map_or(Ok(()), empty)
    }
}
