//! Where the driver is found, and the CPU device that can take its place.

use super::constants::CUDA_ERROR_NOT_SUPPORTED;
use super::{cpu_device, queries};
use crate::loader::{Library, PerOs, Place};

pub static DRIVER: Library = Library {
    title: "the NVIDIA driver",
    key: "driver",
    // Never libcuda.so: under that name a toolkit has a stub for the linker.
    files: PerOs { linux: &["libcuda.so.1"], windows: &["nvcuda.dll"] },
    marks: &["cuInit"],
    places: &[
        Place::SystemLoader,
        Place::Usual(PerOs {
            linux: &["usr/lib/wsl/lib", "usr/local/nvidia/lib64", "run/opengl-driver/lib"],
            windows: &[],
        }),
    ],
    on_cpu: Some(&CPU_DEVICE),
    unavailable: CUDA_ERROR_NOT_SUPPORTED,
    fix: "install NVIDIA's GPU driver, or start the container with access to the GPU. \
          Without a GPU, add jcuda-rs-cpu to the class path and pass -Djcuda.device=cpu.",
    ..Library::defaults()
};

pub static CPU_DEVICE: Library = Library {
    title: "the CPU device",
    files: PerOs { linux: &["libjcuda_cpu.so"], windows: &["jcuda_cpu.dll"] },
    marks: &["cuInit"],
    places: &[Place::ClassPath, Place::BesideOurLibrary],
    prepare: Some(cpu_device::connect),
    fix: "add jcuda-rs-cpu to the class path (which `java -jar` ignores), or drop -Djcuda.device=cpu to use a GPU.",
    ..Library::defaults()
};

/// Fails if the driver is too old for a library of this major version of CUDA. With no driver, any version will do.
pub fn require_driver_for(cuda: i32) -> Result<(), String> {
    match queries::driver_version() {
        Some((major, minor)) if major < cuda => {
            Err(format!("it is for CUDA {cuda}, and the driver is for CUDA {major}.{minor}"))
        }
        _ => Ok(()),
    }
}
