//! A kernel's arguments, checked against what the kernel takes.

mod config;
mod extra;
mod packed;
mod params;
mod plain;
mod signature;

pub use config::{LaunchConfig, Launching};
pub use extra::{BUFFER_POINTER, BUFFER_SIZE, END, KernelExtra};
pub use packed::with_packed;
pub use params::KernelParams;
pub use signature::forget_signatures;
