//! JCuda's native library.

pub mod declare;
