//! The C boundary: how a function is exported, and the types that cross.

#[macro_use]
mod macros;

mod boundary;
mod code;
pub mod constants;
#[cfg(test)]
pub mod header_check;
mod pointer;
pub mod structs;

pub use boundary::{Api, Returned, admit, as_callback, initialize, last_runtime_error};
pub use code::Code;
pub use pointer::{In, Out, Text};
