//! JCuda's native library.

pub mod common;
pub mod declare;
pub mod driver;
pub mod nvptx;
pub mod nvrtc;
pub mod runtime;
pub mod loader;
