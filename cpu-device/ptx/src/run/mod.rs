//! The executor.
//!
//! A launch deals its blocks out to worker threads. A block takes its warps in turn, a warp chooses among its
//! *strands* (the lanes that are at the same place in the code), and a [`step::Step`] runs a strand's instructions on
//! all its lanes at once.

mod access;
mod block;
mod call;
mod collective;
mod grid;
mod memory;
mod patience;
mod printf;
mod sampler;
mod service;
mod step;
mod strand;
mod surface;
mod texture;
mod warp;

pub use grid::launch;

use crate::FaultKind;

/// A fault, before the block and the place in the code are added to its message.
struct Trap {
    kind: FaultKind,
    lane: usize,
    what: String,
}

/// Boxed, to keep the results on the hot path small.
type Trapped<T> = Result<T, Box<Trap>>;

#[cold]
fn trap(kind: FaultKind, lane: usize, what: impl std::fmt::Display) -> Box<Trap> {
    Box::new(Trap { kind, lane, what: what.to_string() })
}
