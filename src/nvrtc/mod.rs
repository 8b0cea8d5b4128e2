//! NVRTC, which compiles CUDA C++: `jcuda.nvrtc`.

pub mod constants;
