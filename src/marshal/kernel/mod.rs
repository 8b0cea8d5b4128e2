//! A kernel's arguments, checked against what the kernel takes.

mod config;
mod extra;
mod packed;
pub mod packer;
mod params;
mod recent;
mod room;
mod signature;

pub use config::{LaunchConfig, Launching};
pub use extra::{BUFFER_POINTER, BUFFER_SIZE, END, KernelExtra};
pub use packed::{Arguments as PackedArguments, Packed};
pub use params::KernelParams;
pub use signature::forget_signatures;
