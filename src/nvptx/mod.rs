//! The PTX compiler, `jcuda.nvptxcompiler`: PTX to a cubin, with no GPU.
//!
//! NVIDIA ships that compiler only as a large static library. nvJitLink holds the same one, so it stands in.

mod compiler;
pub mod constants;
mod jit_link;
mod options;
