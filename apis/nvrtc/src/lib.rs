//! NVRTC, `jcuda.nvrtc`: CUDA C++ to PTX or to a cubin, at run time.

mod compile;
pub mod constants;
mod flow;

use std::ffi::c_char;

use constants::*;
use jcuda_base::api;
use jcuda_base::cuda::DRIVER;
use jcuda_base::cuda::queries::text_at;
use jcuda_base::declare::Manual;
use jcuda_base::loader::{Library, Loaded, PerOs, Role, Version, imports};
use jcuda_base::marshal::{Binding, Description, Refusal};

pub static NVRTC: Library = Library {
    title: "NVRTC",
    key: "nvrtc",
    // 12 before 13: its code loads on both drivers, and it still compiles for cards older than Turing.
    files: PerOs {
        linux: &["libnvrtc.so.12", "libnvrtc.so.13", "libnvrtc.so.11.2"],
        windows: &["nvrtc64_120_0.dll", "nvrtc64_130_0.dll", "nvrtc64_112_0.dll"],
    },
    marks: &["nvrtcCreateProgram"],
    role: Role::Compiler,
    driver: Some(&DRIVER),
    inspect: Some(inspect),
    bundled: true,
    companion: Some(PerOs { linux: "libnvrtc-builtins.so.", windows: "nvrtc-builtins64_" }),
    unavailable: NVRTC_ERROR_INTERNAL_ERROR,
    fix: "add jcuda-rs-nvrtc to the class path, or install a CUDA toolkit (11.2 to 13), conda's cuda-nvrtc or pip's \
          nvidia-cuda-nvrtc-cu12; or name the file with -Djcuda.nvrtc.path.",
    ..Library::defaults()
};

api! {
    Nvrtc in Core: jcuda.nvrtc, JNvrtc;
    Binding { library: &NVRTC, status_of, describe, enter_context: || {} },
    Manual {
        title: "NVRTC",
        subject: "NVRTC, which compiles CUDA C++ at run time",
        status: "nvrtcResult",
        reference: "https://docs.nvidia.com/cuda/archive/12.9.1/nvrtc",
        includes: &[],
        headers: &["nvrtc.h"],
    },
}

imports! {
    in NVRTC;
    fn nvrtcGetErrorString(status: i32) -> *const c_char, else std::ptr::null();
}

/// NVRTC opens its builtins only when it compiles, so a copy without them looks sound until then.
fn inspect(nvrtc: &Loaded) -> Result<Version, String> {
    // SAFETY: that is the function's prototype.
    let version = unsafe { Version::of_compiler(nvrtc, c"nvrtcVersion") }?;
    let builtins = match version.cuda {
        (major, minor) if cfg!(windows) => format!("nvrtc-builtins64_{major}{minor}.dll"),
        (major, minor) => format!("libnvrtc-builtins.so.{major}.{minor}"),
    };
    Ok(Version { missing: Some(builtins).filter(|name| !Loaded::is_reachable(name)), ..version })
}

fn status_of(refusal: Refusal) -> i32 {
    if refusal == Refusal::InvalidHandle { NVRTC_ERROR_INVALID_PROGRAM } else { NVRTC_ERROR_INVALID_INPUT }
}

fn describe(status: i32) -> Description {
    // SAFETY: NVRTC returns null or a string of its own.
    Description { name: unsafe { text_at(nvrtcGetErrorString(status)) }, ..Description::default() }
}
