//! The runtime API, `jcuda.runtime`: one file for each chapter of NVIDIA's reference.

mod array;
mod attribute;
mod callback;
pub mod complex;
pub mod constants;
mod copy;
mod copy_batch;
mod copy_strided;
pub mod device;
mod device_properties;
mod entry_point;
mod event;
mod external;
mod fast;
mod graph;
mod graphics;
pub mod handles;
mod ipc;
mod last_error;
mod launch;
mod library;
pub mod library_types;
mod memory;
mod occupancy;
mod pool;
mod status;
mod stream;
mod symbol;
mod texture_object;
mod unified;

use jcuda_base::api;
use jcuda_base::declare::Manual;
use jcuda_base::loader::{Library, PerOs, Place};
use jcuda_base::marshal::Binding;

pub static RUNTIME: Library = Library {
    title: "the CUDA 12 runtime",
    key: "runtime",
    files: PerOs { linux: &["libcudart.so.12"], windows: &["cudart64_12.dll"] },
    // Only version 12 has this symbol. Version 13 changed the signatures of functions and kept their names.
    marks: &["cudaGetDeviceProperties_v2"],
    driver: Some(&jcuda_base::cuda::DRIVER),
    places: &[Place::ClassPath, Place::BesideOurLibrary, Place::SystemLoader],
    on_cpu: Some(&jcuda_base::cuda::CPU_DEVICE),
    unavailable: constants::cudaErrorNotSupported,
    fix: "use the runtime that comes with jcuda-rs: keep META-INF/jcuda-rs when you repackage the jar, \
          and copy a natives folder whole.",
    ..Library::defaults()
};

api! {
    Runtime in Core: jcuda.runtime, JCuda;
    Binding {
        library: &RUNTIME,
        status_of: jcuda_driver::status::of,
        describe: status::describe,
        enter_context: device::enter_context,
    },
    Manual {
        title: "Runtime API",
        subject: "CUDA's runtime API",
        status: "cudaError",
        reference: "https://docs.nvidia.com/cuda/archive/12.9.1/cuda-runtime-api",
        includes: &["cuda.h", "cuComplex.h", "library_types.h"],
        headers: &["cuda_runtime_api.h", "cuda_gl_interop.h", "cuda_profiler_api.h"],
    },
    after_failure: last_error::observe as _,
}

/// What every table of this API uses.
mod prelude {
    pub(crate) use jcuda_base::{functions, structs};

    pub use super::constants::*;
    pub use super::handles::*;
    pub use jcuda_base::cuda::lifetime;
    pub use jcuda_base::launch::KernelParams;
    pub use jcuda_base::marshal::*;

    pub type DevicePtr = Value<Pointer>;
    pub type Stream = OrderedIn<cudaStream_t>;
}
