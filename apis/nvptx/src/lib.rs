//! The PTX compiler, `jcuda.nvptxcompiler`: PTX to a cubin, with no GPU.
//!
//! NVIDIA ships that compiler only as a large static library. nvJitLink holds the same one, so it stands in.

mod compiler;
pub mod constants;
mod jit_link;
mod options;

use constants::*;
use jcuda_base::api;
use jcuda_base::cuda::DRIVER;
use jcuda_base::declare::Manual;
use jcuda_base::loader::{Library, PerOs, Role, Version};
use jcuda_base::marshal::{Binding, Description, Refusal};

pub static JIT_LINK: Library = Library {
    title: "nvJitLink 12.3 or later",
    key: "nvjitlink",
    files: PerOs {
        linux: &["libnvJitLink.so.12", "libnvJitLink.so.13"],
        windows: &["nvJitLink_120_0.dll", "nvJitLink_130_0.dll"],
    },
    // Earlier versions have their functions only under names with a version.
    marks: &["nvJitLinkCreate"],
    role: Role::Compiler,
    driver: Some(&DRIVER),
    // SAFETY: that is the function's prototype.
    inspect: Some(|linker| unsafe { Version::of_compiler(linker, c"nvJitLinkVersion") }),
    unavailable: NVPTXCOMPILE_ERROR_INTERNAL,
    fix: "install a CUDA toolkit (12.3 to 13), conda's libnvjitlink, or pip's nvidia-nvjitlink-cu12 in an active \
          virtual environment; or name the file with -Djcuda.nvjitlink.path.",
    ..Library::defaults()
};

api! {
    Nvptx in Core: jcuda.nvptxcompiler, JNvPTXCompiler;
    Binding {
        library: &JIT_LINK,
        status_of,
        describe: Description::from_table::<nvPTXCompileResult>,
        enter_context: || {},
    },
    Manual {
        title: "PTX compiler",
        subject: "The compiler from PTX to a cubin",
        status: "nvPTXCompileResult",
        reference: "https://docs.nvidia.com/cuda/archive/12.9.1/ptx-compiler-api",
        includes: &["nvJitLink.h", "nvPTXCompiler.h"],
        headers: &[],
    },
}

fn status_of(refusal: Refusal) -> i32 {
    match refusal {
        Refusal::InvalidHandle => NVPTXCOMPILE_ERROR_INVALID_COMPILER_HANDLE,
        _ => NVPTXCOMPILE_ERROR_INVALID_INPUT,
    }
}
