//! A kernel's arguments, checked against what the kernel takes.

mod config;
mod debug;
mod dimensions;
mod extra;
mod packed;
pub mod packer;
mod params;
mod recent;
mod storage;

pub use config::{LaunchConfig, Launching};
pub use debug::after_launch;
pub use dimensions::with_dimensions;
pub use extra::{BUFFER_POINTER, BUFFER_SIZE, END, KernelExtra};
pub use packed::{Arguments as PackedArguments, Packed};
pub use params::KernelParams;
