//! Many copies that one call queues.
//!
//! The engine takes each large one that has an end in the Java heap. CUDA still gets the whole list, so that it judges
//! the call and counts the copies as the program does, but with those cut down to one element.

use std::marker::PhantomData;

use super::host::Operand;
use super::{Arg, At, Bounded, Call, Claim, Datum, HostStruct, List, Name, Refusal, Scratch, convert};
use crate::cuda::queries;
use crate::declare::{Direction, Form, Shape};
use crate::jvm::{Failure, Local, Object, Result, Throwable};
use crate::transfer::Transfer;

/// A copy that spans less is not worth calls of its own.
const LARGE: usize = 256 << 10;

/// The source and the target of one copy.
type Pair = [(Operand, Claim); 2];

/// A batch that is ready for CUDA.
#[must_use]
pub struct Batch<'c> {
    call: &'c Call,
    staged: Vec<Operand>,
    for_engine: Vec<Pair>,
}

impl<'c> Batch<'c> {
    fn new(call: &'c Call) -> Self {
        call.touches_later.set(true);
        Self { call, staged: Vec::new(), for_engine: Vec::new() }
    }

    fn transfer<'a>(&self, [(source, from), (target, to)]: &'a Pair) -> Transfer<'a> {
        Transfer { target: target.for_engine(*to), source: source.for_engine(*from), stream: self.call.stream.get() }
    }

    fn held_operands(&self) -> usize {
        self.staged.len() + 2 * self.for_engine.len()
    }

    fn synchronize(&self) -> i32 {
        queries::synchronize(self.call.stream.get().unwrap_or(0))
    }

    /// Gives a checked copy the `addresses` that CUDA gets, and returns whether it must be cut down to one element.
    fn admit(&mut self, pair: Pair, addresses: [&mut usize; 2]) -> Result<bool> {
        const LARGEST_ELEMENT: usize = 16;
        const WORKING_LOCALS: usize = 16;
        /// HotSpot turns down a larger request, yet goes on making references.
        const MOST_LOCALS: usize = 1 << 16;

        let in_heap = pair.each_ref().map(|(operand, _)| operand.memory.address().is_none());
        if in_heap.contains(&true) {
            if self.held_operands() == 0 {
                // CUDA may read a source in stream order. If this fails, so does the batch itself.
                self.call.enter_context();
                self.synchronize();
            }
            self.call.env.reserve_locals((self.held_operands() + WORKING_LOCALS).min(MOST_LOCALS) as i32)?;
            let transfer = self.transfer(&pair);
            if transfer.source.region.end().max(transfer.target.region.end()) >= LARGE && transfer.is_possible() {
                for ((operand, _), address) in pair.iter().zip(addresses) {
                    let spare = || Scratch::zeroed(LARGEST_ELEMENT).map(|spare| self.call.hold(spare) as usize);
                    *address = operand.memory.address().map_or_else(spare, Ok)?;
                }
                self.for_engine.push(pair);
                return Ok(true);
            }
        }
        for ((mut operand, _), address) in pair.into_iter().zip(addresses) {
            let is_staged = operand.stage(self.call)?;
            *address = operand.address();
            self.staged.extend(is_staged.then_some(operand));
        }
        Ok(false)
    }

    /// Calls CUDA through `forward`, and returns the status.
    pub fn call(self, forward: impl FnOnce() -> i32) -> Result<i32> {
        let status = forward();
        if self.held_operands() == 0 {
            return Ok(status);
        }
        let is_whole = status == 0 && self.for_engine.iter().all(|pair| self.transfer(pair).run());
        // Unlike a single copy, a batch may read pageable memory after the call. So the stand-ins wait for the stream.
        match (status, self.synchronize()) {
            (0, 0) if is_whole => self.staged.iter().try_for_each(|operand| operand.deliver(self.call)).map(|()| 0),
            (0, 0) => Err(self.call.at(&"count").refuse(Refusal::InvalidValue, "includes a copy that CUDA refuses.")),
            (0, status) | (status, _) => Ok(status),
        }
    }
}

fn element(at: At, array: Object, index: usize) -> Result<Local> {
    let element = Some(at.env().element(array, index)).filter(|element| !element.is_null());
    element.ok_or_else(|| -> Failure { at.fail(Throwable::NullPointer, &format_args!("has null at index {index}")) })
}

/// One end of each copy, for a row whose body passes it to [`start_batch`].
pub struct Ends<P, const WRITTEN: bool> {
    java: Object,
    name: Name,
    addresses: Vec<usize>,
    class: PhantomData<P>,
}

/// A `Pointer[]` whose memory CUDA reads.
pub type ReadsEach<P> = Ends<P, false>;
/// A `Pointer[]` whose memory CUDA writes.
pub type WritesEach<P> = Ends<P, true>;

impl<P, const WRITTEN: bool> Ends<P, WRITTEN> {
    fn make_room(&mut self, call: &Call, count: usize) -> Result<()> {
        convert::check_count(call.at(self.name), self.java, count as u64).map(|count| self.addresses.resize(count, 0))
    }

    fn end(&self, call: &Call, index: usize, bytes: usize) -> Result<(Operand, Claim)> {
        let at = call.at(self.name);
        Ok((Operand::covering(at, *element(at, self.java, index)?, WRITTEN, bytes.into())?, Claim::Anywhere))
    }
}

/// Checks each copy's ends against its size.
pub fn start_batch<'c, P>(
    call: &'c Call,
    targets: &mut WritesEach<P>,
    sources: &mut ReadsEach<P>,
    sizes: &mut [usize],
) -> Result<Batch<'c>> {
    targets.make_room(call, sizes.len())?;
    sources.make_room(call, sizes.len())?;
    let mut batch = Batch::new(call);
    for (index, size) in sizes.iter_mut().enumerate() {
        let target = targets.end(call, index, *size)?;
        let pair = [sources.end(call, index, *size)?, target];
        if batch.admit(pair, [&mut sources.addresses[index], &mut targets.addresses[index]])? {
            *size = 1;
        }
    }
    Ok(batch)
}

impl<P: Datum, const WRITTEN: bool> Arg for Ends<P, WRITTEN> {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = Shape::new(Form::List, P::TYPE, Direction::In);

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { java: at.non_null(java)?, name: at.name, addresses: Vec::with_capacity(1), class: PhantomData })
    }

    fn pass(&mut self) -> *mut usize {
        self.addresses.as_mut_ptr()
    }
}

/// A copy of a box in a batch.
pub trait BatchedBox: HostStruct {
    /// Cuts it down to one element. In a CUDA array that is the last, so CUDA still checks the box against the array.
    fn cut_down(&mut self);
}

/// An array of copies. The square brackets give the count, and the row's body calls [`StridedCopies::start`].
pub struct StridedCopies<T: BatchedBox> {
    list: List<T>,
    name: Name,
}

impl<T: BatchedBox> StridedCopies<T> {
    /// Checks each copy's ends against its box.
    pub fn start<'c>(&mut self, call: &'c Call) -> Result<Batch<'c>> {
        let (at, array, mut batch) = (call.at(self.name), self.list.java, Batch::new(call));
        for (index, copy) in self.list.elements().iter_mut().enumerate() {
            let java = element(at, array, index)?;
            let [from, to] = copy.sides(at)?;
            let source = (from.operand::<T>(at, *java, false, true)?, from.claim);
            let target = (to.operand::<T>(at, *java, true, true)?, to.claim);
            if batch.admit([source, target], [from.address, to.address])? {
                copy.cut_down();
            }
        }
        Ok(batch)
    }
}

impl<T: BatchedBox> Arg for StridedCopies<T> {
    type Java = Object;
    type C = *mut T;
    const SHAPE: Shape = List::<T>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { list: List::read(at, java)?, name: at.name })
    }

    fn pass(&mut self) -> *mut T {
        self.list.pass()
    }
}

impl<T: BatchedBox> Bounded<usize> for StridedCopies<T> {
    fn bound(&mut self, at: At, count: usize) -> Result<()> {
        self.list.bound(at, count)
    }
}
