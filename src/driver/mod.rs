//! The driver API, `jcuda.driver`: one file for each chapter of NVIDIA's reference.

mod array;
mod attribute;
mod callback;
mod checkpoint;
pub mod constants;
mod context;
mod context_options;
mod copy;
pub mod copy_batch;
mod copy_strided;
mod core_dump;
mod decompress;
mod device;
mod entry_point;
mod event;
mod external;
pub mod fast;
pub(crate) mod graph;
mod graphics;
mod green_context;
pub mod handles;
mod ipc;
pub mod jit;
mod launch;
mod launch_config;
mod library;
pub mod library_load;
mod linker;
mod memory;
mod memset;
mod module;
mod multicast;
mod occupancy;
pub mod pool;
mod stream;
mod stream_memory;
mod tensor_map;
mod texture_object;
mod texture_reference;
mod unified;
mod virtual_memory;

/// What every table of this API uses.
mod prelude {
    pub(crate) use jcuda_macros::{functions, structs};

    pub use super::constants::*;
    pub use super::handles::*;
    pub use crate::marshal::*;

    pub type Device = Handle<CUdevice>;
    pub type DevicePtr = Value<CUdeviceptr>;
    pub type Stream = OrderedIn<CUstream>;
}
