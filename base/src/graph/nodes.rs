//! Lists of nodes. A node ends with its graph, so each one that Java learns of is recorded with that graph.

use std::cell::Cell;
use std::marker::PhantomData;
use std::ptr::null_mut;
use std::rc::Rc;

use crate::cuda::kinds;
use crate::cuda::lifetime::{self, Key};
use crate::declare::{Direction, Form, Shape, Type};
use crate::jvm::{Object, Result, Throwable};
use crate::marshal::{Arg, At, Bounded, Datum, MaybeList, Out, Scratch, Size, convert};

/// The graph of a node, unless the node came from another library.
pub fn graph_of(node: usize) -> Option<usize> {
    lifetime::owner(Key::node(node)).map(|graph| graph.address_as(&kinds::GRAPH))
}

/// Records a node of `graph`.
fn record(node: usize, graph: Option<usize>) {
    if let Some(graph) = graph.filter(|_| node != 0) {
        lifetime::begin(Key::node(node), Some(Key::graph(graph)));
    }
}

/// Records a node that lies in `graph` or in a graph within it, unless that is known more exactly.
pub fn adopt_node(node: usize, graph: usize) {
    record(node, graph_of(node).or(Some(graph)));
}

/// The nodes that a new node follows. The square brackets give their number. The messages are JCuda's.
pub struct Dependencies<H>(MaybeList<H>);

impl<H: Datum> Arg for Dependencies<H> {
    type Java = Object;
    type C = *mut H::C;
    const SHAPE: Shape = MaybeList::<H>::SHAPE.with_note("Its length must equal `numDependencies`.");

    fn read(at: At, java: Object) -> Result<Self> {
        MaybeList::read(at, java).map(Self)
    }

    fn pass(&mut self) -> *mut H::C {
        self.0.pass()
    }
}

impl<H: Datum> Bounded<Size> for Dependencies<H> {
    fn bound(&mut self, at: At, count: Size) -> Result<()> {
        let (array, length) = (self.0.java, self.0.length(at));
        if !array.is_null() && length != count {
            return Err(Throwable::IllegalArgument.with("Array length and number of dependencies do not match"));
        }
        if (0..length).any(|index| at.env().element(array, index).is_null()) {
            return Err(Throwable::NullPointer.with("One of the dependencies is null"));
        }
        self.0.bound(at, count)
    }
}

/// The count of one or more [`Found`] arrays. JCuda never reads it, so the shortest array is the capacity.
pub struct Tally {
    out: Out<Size>,
    /// The capacity before the call, and CUDA's count after it.
    count: Rc<Cell<usize>>,
}

/// The bound of a [`Found`].
pub struct Search {
    count: Rc<Cell<usize>>,
    graph: Option<usize>,
}

impl Tally {
    /// For the nodes of a graph.
    pub fn in_graph(&self, graph: usize) -> Search {
        Search { graph: Some(graph), ..self.edges() }
    }

    /// For the neighbours of a node.
    pub fn beside(&self, node: usize) -> Search {
        Search { graph: graph_of(node), ..self.edges() }
    }

    /// For edge data.
    pub fn edges(&self) -> Search {
        Search { count: self.count.clone(), graph: None }
    }
}

impl Arg for Tally {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = Out::<Size>::SHAPE.with_note("Without an array to fill, it counts all that there are.");

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { out: Out::read(at, java)?, count: Rc::new(Cell::new(usize::MAX)) })
    }

    fn pass(&mut self) -> *mut usize {
        if self.count.get() == usize::MAX {
            self.count.set(0);
        }
        self.count.as_ptr()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.out.value = if succeeded { self.count.get() } else { 0 };
        self.out.write_back(at, succeeded)
    }
}

/// An array that receives new objects, and null after the last. The square brackets give a [`Search`].
pub struct Found<T> {
    java: Object,
    room: Option<(Scratch, Search)>,
    /// What CUDA is told that it may fill.
    capacity: usize,
    element: PhantomData<T>,
}

impl<T: Datum> Arg for Found<T> {
    type Java = Object;
    type C = *mut T::C;
    const SHAPE: Shape = Shape::new(Form::List, T::TYPE, Direction::Out)
        .nullable()
        .with_note("They are new objects, as many as fit, and the rest of the array becomes null.");

    fn read(_: At, java: Object) -> Result<Self> {
        Ok(Self { java, room: None, capacity: 0, element: PhantomData })
    }

    /// CUDA refuses an array without room, which Java programs make from a count of zero.
    fn pass(&mut self) -> *mut T::C {
        let Some((native, search)) = &self.room else { return null_mut() };
        self.capacity = search.count.get();
        if self.capacity == 0 { null_mut() } else { native.address().cast() }
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        let Some((native, search)) = self.room.as_ref().filter(|_| succeeded) else { return Ok(()) };
        for index in 0..at.env().length(self.java) {
            at.env().set_element(self.java, index, Object::NULL)?;
        }
        let count = search.count.get().min(self.capacity);
        // SAFETY: the capacity is within both the array and its native room.
        unsafe { deliver::<T>(at, native.address().cast(), count, self.java, search.graph) }
    }
}

impl<T: Datum> Bounded<Search> for Found<T> {
    fn bound(&mut self, at: At, search: Search) -> Result<()> {
        if !self.java.is_null() {
            let length = at.env().length(self.java);
            search.count.set(search.count.get().min(length));
            self.room = Some((Scratch::zeroed(length * size_of::<T::C>())?, search));
        }
        Ok(())
    }
}

/// Fills the start of an array of nulls. Handles are nodes of `graph`.
///
/// # Safety
/// `from` holds `count` elements, and `array` has room for them.
pub(super) unsafe fn deliver<T: Datum>(
    at: At,
    from: *const T::C,
    count: usize,
    array: Object,
    graph: Option<usize>,
) -> Result<()> {
    // SAFETY: the caller's promise. A node is the size of `usize`.
    unsafe {
        if matches!(T::TYPE, Type::Handle(_)) {
            (0..count).for_each(|index| record(from.cast::<usize>().add(index).read(), graph));
        }
        convert::store_elements(at, T::TYPE, from.cast(), array, count)
    }
}
