//! The operands of many copies that one call queues.

use std::marker::PhantomData;

use super::host::Operand;
use super::{Arg, At, Bounded, Datum, HostStruct, List, Region, Side, convert};
use crate::cuda::queries;
use crate::declare::{Direction, Form, Shape};
use crate::jvm::{Failure, Object, Result, Throwable};

/// The operands that lie in the Java heap, each with its native copy.
#[derive(Default)]
struct StandIns(Vec<Operand>);

impl StandIns {
    /// Checks an operand, and returns the address that CUDA gets for it.
    fn admit(&mut self, at: At, pointer: Object, written: bool, region: Region) -> Result<usize> {
        const WORKING_LOCALS: usize = 16;
        /// HotSpot turns down a larger request, yet goes on making references.
        const MOST_LOCALS: usize = 1 << 16;

        let mut operand = Operand::of(at, pointer, written)?;
        operand.prepare(at, region)?;
        let address = operand.address();
        if operand.memory.address().is_none() {
            self.0.push(operand);
            at.env().reserve_locals((self.0.len() + WORKING_LOCALS).min(MOST_LOCALS) as i32)?;
        }
        Ok(address)
    }

    /// Unlike a single copy, a batch may read pageable memory after the call. So the native copies wait for the stream.
    fn finish(&mut self, at: At, succeeded: bool) -> Result<()> {
        let stream = at.call.stream.get().filter(|_| !self.0.is_empty());
        if let Some(status) = stream.map(queries::synchronize).filter(|status| succeeded && *status != 0) {
            return Err(Failure::Status(status));
        }
        self.0.iter_mut().try_for_each(|operand| operand.finish(at, succeeded))
    }
}

fn null_element(at: At, index: usize) -> Failure {
    at.fail(Throwable::NullPointer, &format_args!("has null at index {index}"))
}

/// One end of each copy. The row's body gives their sizes.
pub struct Ends<P, const WRITTEN: bool> {
    java: Object,
    addresses: Vec<usize>,
    stand_ins: StandIns,
    class: PhantomData<P>,
}

/// A `Pointer[]` whose memory CUDA reads.
pub type ReadsEach<P> = Ends<P, false>;
/// A `Pointer[]` whose memory CUDA writes.
pub type WritesEach<P> = Ends<P, true>;

impl<P, const WRITTEN: bool> Ends<P, WRITTEN> {
    /// Checks each element against its size. The row's body must call this before CUDA.
    pub fn cover(&mut self, at: At, sizes: &[usize]) -> Result<()> {
        convert::check_count(at, self.java, sizes.len() as u64)?;
        for (index, size) in sizes.iter().enumerate() {
            let pointer = at.env().element(self.java, index);
            if pointer.is_null() {
                return Err(null_element(at, index));
            }
            self.addresses.push(self.stand_ins.admit(at, *pointer, WRITTEN, Region::from(*size))?);
        }
        Ok(())
    }
}

impl<P: Datum, const WRITTEN: bool> Arg for Ends<P, WRITTEN> {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = Shape::new(Form::List, P::TYPE, Direction::In);

    fn read(at: At, java: Object) -> Result<Self> {
        let addresses = Vec::with_capacity(1);
        Ok(Self { java: at.non_null(java)?, addresses, stand_ins: StandIns::default(), class: PhantomData })
    }

    fn pass(&mut self) -> *mut usize {
        self.addresses.as_mut_ptr()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.stand_ins.finish(at, succeeded)
    }
}

/// An array of [`HostStruct`]s. The square brackets give the count.
pub struct StridedCopies<T: HostStruct> {
    list: List<T>,
    stand_ins: StandIns,
}

impl<T: HostStruct> Arg for StridedCopies<T> {
    type Java = Object;
    type C = *mut T;
    const SHAPE: Shape = List::<T>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { list: List::read(at, java)?, stand_ins: StandIns::default() })
    }

    fn prepare(&mut self, at: At) -> Result<()> {
        let array = self.list.java;
        for (index, copy) in self.list.elements().iter_mut().enumerate() {
            let java = at.env().element(array, index);
            if java.is_null() {
                return Err(null_element(at, index));
            }
            for (side, written) in copy.sides(at)?.into_iter().zip([false, true]) {
                let Some(Side { path, address, region }) = side else { continue };
                let (at, pointer) = (at.call.at(path[0]), convert::member::<T>(at, *java, path)?);
                *address = self.stand_ins.admit(at, at.non_null(*pointer)?, written, region)?;
            }
        }
        Ok(())
    }

    fn pass(&mut self) -> *mut T {
        self.list.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.stand_ins.finish(at, succeeded)
    }
}

impl<T: HostStruct> Bounded<usize> for StridedCopies<T> {
    fn bound(&mut self, at: At, count: usize) -> Result<()> {
        self.list.bound(at, count)
    }
}
