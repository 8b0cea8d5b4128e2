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
mod misuse;
mod order;
mod patience;
mod polling;
mod printf;
mod sampler;
mod service;
mod standstill;
mod step;
mod strand;
mod surface;
mod texture;
mod warp;
mod watch;

pub use grid::{coordinates, launch};

use crate::FaultKind;
use crate::code::Function;

/// A fault, before the block and the place in the code are added to its message.
struct Trap {
    kind: FaultKind,
    lane: usize,
    what: String,
    is_race: bool,
}

/// Boxed, to keep the results on the hot path small.
type Trapped<T> = Result<T, Box<Trap>>;

#[cold]
fn trap(kind: FaultKind, lane: usize, what: impl std::fmt::Display) -> Box<Trap> {
    Box::new(Trap { kind, lane, what: what.to_string(), is_race: false })
}

/// Names a thread, and the instruction at a position in a function, for a message.
pub fn thread_name(
    functions: &[Function],
    kernel: u32,
    block: [u32; 3],
    thread: [u32; 3],
    (function, position): (u32, u32),
) -> String {
    let [block, thread] = [block, thread].map(|[x, y, z]| format!("({x}, {y}, {z})"));
    let [name, function_name] = [kernel, function].map(|index| &functions[index as usize].name);
    let origin = &functions[function as usize].code[position as usize].origin;
    let mut text = format!("kernel {name}, block {block}, thread {thread}, PTX line {}", origin.ptx_line);
    if function != kernel {
        text += &format!(" in {function_name}");
    }
    if let Some((path, line)) = &origin.source {
        text += &format!(" ({path}:{line})");
    }
    text
}
