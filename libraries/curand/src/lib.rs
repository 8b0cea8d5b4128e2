//! cuRAND, `jcuda.jcurand`: random numbers, on the device or on the host.

pub mod constants;
mod generator;
mod numbers;
mod tables;

use constants::*;
use jcuda_base::api;
use jcuda_base::declare::Manual;
use jcuda_base::loader::{Library, PerOs};
use jcuda_base::marshal::{Binding, Description, Refusal};
use jcuda_math::version_by_property;

pub static CURAND: Library = Library {
    title: "cuRAND",
    key: "curand",
    files: PerOs { linux: &["libcurand.so.10"], windows: &["curand64_10.dll"] },
    marks: &["curandCreateGenerator"],
    // SAFETY: the header check covers this function, which has a row.
    inspect: Some(|library| unsafe { version_by_property(library, c"curandGetProperty", cuda_of) }),
    unavailable: CURAND_STATUS_INTERNAL_ERROR,
    fix: "install a CUDA toolkit (12 or 13), conda's libcurand, or pip's nvidia-curand-cu12 in an active virtual \
          environment; or name the file with -Djcuda.curand.path.",
    ..Library::on_driver()
};

api! {
    Curand in Libraries: jcuda.jcurand, JCurand;
    Binding {
        library: &CURAND,
        status_of,
        describe: Description::from_table::<curandStatus>,
        enter_context: jcuda_math::enter_context,
    },
    Manual {
        title: "cuRAND",
        subject: "cuRAND, NVIDIA's pseudorandom and quasirandom numbers",
        status: "curandStatus",
        reference: "https://docs.nvidia.com/cuda/archive/12.9.1/curand",
        includes: &[],
        headers: &["curand.h"],
    },
}

/// CUDA 12 has cuRAND 10.3, and CUDA 13 starts with 10.4.
fn cuda_of(major: u32, minor: u32) -> u32 {
    if (major, minor) < (10, 4) { 12 } else { 13 }
}

fn status_of(refusal: Refusal) -> i32 {
    if refusal == Refusal::InvalidHandle { CURAND_STATUS_NOT_INITIALIZED } else { CURAND_STATUS_OUT_OF_RANGE }
}
