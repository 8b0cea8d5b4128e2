//! The driver API: `jcuda.driver`.

pub mod constants;
