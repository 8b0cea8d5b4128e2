//! The PTX compiler: `jcuda.nvptxcompiler`.

pub mod constants;
