//! Reads PTX and executes it on the CPU. The crate keeps no CUDA state: memory, textures and output belong to a
//! [`Device`].
//!
//! 1. [`Program::parse`] reads and decodes the text.
//! 2. The device allocates each of [`Program::variables`], and [`Program::link`] fixes their addresses.
//! 3. [`Module::launch`] runs a kernel to its end. [`Module::launch_checked`] also looks for races and other mistakes.

mod check;
mod code;
mod compute;
mod decode;
mod device;
mod error;
mod image;
mod lanes;
pub mod limits;
mod modifiers;
mod module;
mod read;
mod run;
mod space;
mod target;
mod types;

pub use check::{Checks, Clock, Line, Shadow, Task, Timeline};
pub use device::{Allocation, Device};
pub use error::{Fault, FaultKind, LoadError, LoadErrorKind};
pub use image::{AddressMode, ChannelKind, Filter, Format, Image, Texture};
pub use module::{GRID_WORKSPACE_BYTES, Kernel, Launch, Module, Parameter, Program, Variable, VariableKind};
pub use target::Capability;
