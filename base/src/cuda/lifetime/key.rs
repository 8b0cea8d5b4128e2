//! What the records of objects are filed under.

use crate::cuda::{graph_queries, kinds, queries};
use crate::declare::{HandleMark, Kind};

/// An object's address and kind in one word. The kind lies in the top bits, which user-space addresses hardly use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub(super) u64);

/// Defines `Key::context` and its like, for the kinds that the binding knows by name.
macro_rules! handle_keys {
    ($($name:ident: $kind:ident,)+) => {$(
        #[inline]
        pub fn $name(address: usize) -> Self {
            Self::handle(&kinds::$kind, address)
        }
    )+};
}

impl Key {
    #[inline]
    fn new(kind: usize, address: usize) -> Self {
        Self((address ^ kind.swap_bytes()) as u64)
    }

    /// For a kind whose values are unique in the process.
    #[inline]
    pub fn handle(kind: &Kind, value: usize) -> Self {
        Self::new(std::ptr::from_ref(kind) as usize, value)
    }

    /// For any kind.
    #[inline]
    pub fn of(kind: &Kind, value: usize) -> Self {
        let key = Self::handle(kind, value);
        if kind.is(HandleMark::NumberedByContext) { key.within_current_context() } else { key }
    }

    #[cold]
    fn within_current_context(self) -> Self {
        Self(self.0 ^ Self::current_context().map_or(0, |context| context.0.rotate_left(20)))
    }

    /// The inverse of `handle`.
    pub fn address_as(self, kind: &Kind) -> usize {
        Self::handle(kind, self.0 as usize).0 as usize
    }

    handle_keys! {
        context: CONTEXT, stream: STREAM, event: EVENT, array: ARRAY, function: FUNCTION,
        graph: GRAPH, node: NODE, executable: EXECUTABLE, user_object: USER_OBJECT,
    }

    /// Device, pinned or managed memory.
    #[inline]
    pub fn memory(address: usize) -> Self {
        Self::new(1, address)
    }

    /// Host memory that is registered with CUDA.
    pub fn registration(address: usize) -> Self {
        Self::new(2, address)
    }

    /// A stream capture that is under way.
    pub fn capture(stream: usize) -> Self {
        Self::new(3, stream)
    }

    /// Buffers that a graph or a stream's work may still touch.
    pub fn loan(number: usize) -> Self {
        Self::new(4, number)
    }

    /// Who has allocated the memory, which `jcuda.debug` and leak checks record.
    pub fn allocation(address: usize) -> Self {
        Self::new(5, address)
    }

    pub fn context_of(stream: usize) -> Option<Self> {
        graph_queries::context_of(stream).map(Self::context)
    }

    /// The context that owns what is made now. Under a green context, that is the primary one which owns it in turn.
    pub fn current_context() -> Option<Self> {
        queries::current_context().map(|context| super::outermost_owner(Self::context(context)))
    }
}
