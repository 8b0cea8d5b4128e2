//! JCuda's native library. docs/architecture.md is the map.

pub mod common;
pub mod declare;
pub mod driver;
mod interop;
mod jvm;
mod loader;
mod marshal;
mod natives;
pub mod nvptx;
pub mod nvrtc;
pub mod runtime;
mod transfer;
