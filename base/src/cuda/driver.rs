//! Where the driver is found, and the CPU device that can take its place.

use super::constants::CUDA_ERROR_NOT_SUPPORTED;
use crate::loader::{Library, Loaded, PerOs, Place, Role, Version, stand_in};

pub static DRIVER: Library = Library {
    title: "the NVIDIA driver",
    key: "driver",
    // Never libcuda.so: under that name a toolkit has a stub for the linker.
    files: PerOs { linux: &["libcuda.so.1"], windows: &["nvcuda.dll"] },
    marks: &["cuInit"],
    inspect: Some(version),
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
    inspect: Some(version),
    places: &[Place::ClassPath, Place::BesideOurLibrary],
    prepare: Some(stand_in::connect),
    fix: "add jcuda-rs-cpu to the class path (which `java -jar` ignores), or drop -Djcuda.device=cpu to use a GPU.",
    ..Library::defaults()
};

impl Library {
    /// The defaults for one of NVIDIA's libraries that run on the GPU. The CPU device takes the place of each, since
    /// NVIDIA's code cannot use its memory, and a function that it lacks fails by name.
    pub const fn on_driver() -> Self {
        let mut library = Self::defaults();
        library.role = Role::Member;
        library.driver = Some(&DRIVER);
        library.on_cpu = Some(&CPU_DEVICE);
        library
    }
}

fn version(driver: &Loaded) -> Result<Version, String> {
    let mut number = 0;
    // SAFETY: this is the function's prototype, and the output is a local.
    match unsafe { driver.function::<unsafe extern "system" fn(*mut u32) -> i32>(c"cuDriverGetVersion")?(&mut number) }
    {
        0 => Ok(Version::of_cuda(number / 1000, number % 1000 / 10)),
        status => Err(format!("it fails to tell its version, with the status {status}")),
    }
}
