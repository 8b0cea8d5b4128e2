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
pub mod graph;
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
pub mod status;
mod stream;
mod stream_memory;
mod tensor_map;
mod texture_object;
mod texture_reference;
mod unified;
mod virtual_memory;

use jcuda_base::api;
use jcuda_base::declare::Manual;
use jcuda_base::marshal::Binding;

api! {
    Driver in Core: jcuda.driver, JCudaDriver;
    Binding {
        library: &jcuda_base::cuda::DRIVER,
        status_of: status::of,
        describe: status::describe,
        enter_context: || {},
    },
    Manual {
        title: "Driver API",
        subject: "CUDA's driver API",
        status: "CUresult",
        reference: "https://docs.nvidia.com/cuda/archive/12.9.1/cuda-driver-api",
        includes: &[],
        headers: &["cuda.h", "cudaGL.h", "cudaProfiler.h"],
    },
}

/// What every table of this API uses.
mod prelude {
    pub(crate) use jcuda_base::{functions, structs};

    pub use super::constants::*;
    pub use super::handles::*;
    pub use jcuda_base::cuda::lifetime;
    pub use jcuda_base::jvm::large_stack;
    pub use jcuda_base::launch::{KernelExtra, KernelParams};
    pub use jcuda_base::marshal::*;

    pub type Device = Handle<CUdevice>;
    pub type DevicePtr = Value<CUdeviceptr>;
    pub type Stream = OrderedIn<CUstream>;
}
