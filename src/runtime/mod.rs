//! The runtime API, `jcuda.runtime`: one file for each chapter of NVIDIA's reference.

mod array;
mod attribute;
mod callback;
pub mod constants;
mod copy;
mod copy_batch;
mod copy_strided;
mod device;
mod device_properties;
mod entry_point;
mod event;
mod external;
mod fast;
mod graph;
mod graphics;
pub mod handles;
mod ipc;
mod launch;
mod library;
mod memory;
mod occupancy;
mod pool;
mod stream;
mod symbol;
mod texture_object;
mod unified;

/// What every table of this API uses.
mod prelude {
    pub(crate) use jcuda_macros::{functions, structs};

    pub use super::constants::*;
    pub use super::handles::*;
    pub use crate::marshal::*;

    pub type DevicePtr = Value<Pointer>;
    pub type Stream = OrderedIn<cudaStream_t>;
}
