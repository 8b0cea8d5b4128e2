//! A graph that is being captured. Java can get at it and its nodes early, and they end if the capture fails.

use std::cell::Cell;
use std::ptr::null_mut;
use std::rc::Rc;

use super::intact;
use super::nodes::deliver;
use crate::cuda::constants::CUDA_SUCCESS;
use crate::cuda::lifetime::{self, Ending, Key};
use crate::cuda::{graph_queries, queries};
use crate::declare::{Direction, Form, Shape};
use crate::jvm::{Object, Result, Throwable};
use crate::marshal::{Arg, At, Bounded, Call, Datum, ListOf, Out, Size, convert};

const PER_THREAD_STREAM: usize = 2;

/// Stands for the capture that began on `stream`, and owns its graph meanwhile.
fn capture_on(stream: usize) -> Key {
    thread_local!(static THREAD: u8 = const { 0 });
    Key::capture(if stream == PER_THREAD_STREAM { THREAD.with(|own| std::ptr::from_ref(own) as usize) } else { stream })
}

/// Follows a call that begins a capture, and passes its status on. A graph that lies in a node stays that node's.
pub fn begun(stream: usize, status: i32) -> i32 {
    let graph = (status == CUDA_SUCCESS).then(|| graph_queries::captured_by(stream)).flatten();
    if let Some(graph) = graph.map(Key::graph).filter(|graph| lifetime::owner(*graph).is_none()) {
        let capture = capture_on(stream);
        lifetime::begin(capture, Some(Key::stream(stream)));
        lifetime::begin(graph, Some(capture));
    }
    status
}

/// Follows a call that ends a capture, and passes its status on.
pub fn ended(call: &Call, stream: usize, graph: usize, status: i32) -> i32 {
    if let Some(context) = (status == CUDA_SUCCESS).then(|| Key::context_of(stream)).flatten() {
        call.note_context(context);
    }
    intact::surveyed(call, graph, status);
    let (capture, graph) = (capture_on(stream), Key::graph(graph));
    if status == CUDA_SUCCESS && lifetime::owner(graph) == Some(capture) {
        lifetime::begin(graph, None);
    } else if status != CUDA_SUCCESS && !queries::is_capturing(stream) {
        Ending::start(capture).confirm();
    }
    status
}

/// The length of one or more [`OutArray`]s. It may be null, and CUDA is asked all the same.
pub struct ArrayLength {
    out: Option<Out<Size>>,
    length: Rc<Cell<usize>>,
}

/// The bound of an [`OutArray`].
#[derive(Default)]
pub struct Frontier {
    length: Rc<Cell<usize>>,
    graph: Option<usize>,
}

impl ArrayLength {
    pub fn of_capture(&self, stream: usize) -> Frontier {
        Frontier { length: self.length.clone(), graph: graph_queries::captured_by(stream) }
    }
}

impl Arg for ArrayLength {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = Option::<Out<Size>>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { out: Option::read(at, java)?, length: Rc::default() })
    }

    fn pass(&mut self) -> *mut usize {
        self.length.as_ptr()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.out.iter_mut().for_each(|out| out.value = self.length.get());
        self.out.write_back(at, succeeded)
    }
}

/// A `T[][]` whose element 0 receives a copy of an array that a capture owns. The square brackets give a [`Frontier`].
pub struct OutArray<T: Datum> {
    java: Object,
    address: *mut T::C,
    frontier: Frontier,
}

impl<T: Datum> Arg for OutArray<T> {
    type Java = Object;
    type C = *mut *mut T::C;
    const SHAPE: Shape = Shape::new(Form::List, ListOf::<T>::TYPE, Direction::Out).nullable();

    fn read(at: At, java: Object) -> Result<Self> {
        if !java.is_null() && at.env().length(java) == 0 {
            return Err(at.fail(Throwable::IndexOutOfBounds, &"is an empty array"));
        }
        Ok(Self { java, address: null_mut(), frontier: Frontier::default() })
    }

    fn pass(&mut self) -> *mut *mut T::C {
        if self.java.is_null() { null_mut() } else { &raw mut self.address }
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if !succeeded || self.java.is_null() {
            return Ok(());
        }
        let length = if self.address.is_null() { 0 } else { self.frontier.length.get() };
        let array = convert::new_array(at.env(), T::TYPE, length)?;
        // SAFETY: CUDA has just given the array and its length, and nothing has been captured since.
        unsafe { deliver::<T>(at, self.address, length, *array, self.frontier.graph)? };
        at.env().set_element(self.java, 0, *array)
    }
}

impl<T: Datum> Bounded<Frontier> for OutArray<T> {
    fn bound(&mut self, _: At, frontier: Frontier) -> Result<()> {
        self.frontier = frontier;
        Ok(())
    }
}
