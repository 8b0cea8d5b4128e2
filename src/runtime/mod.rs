//! The runtime API: `jcuda.runtime`.

pub mod constants;
