//! NVRTC, `jcuda.nvrtc`: CUDA C++ to PTX or to a cubin, at run time.

mod compile;
pub mod constants;
mod flow;
