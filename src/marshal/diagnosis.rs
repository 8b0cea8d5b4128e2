//! The lines that a printed `CudaException` adds to JCuda's message. None of this runs when a call succeeds.

use std::cell::Cell;
use std::ffi::c_char;
use std::ptr::null;

use crate::declare::{Api, Constants, Function};
use crate::driver::constants::*;
use crate::loader::imports;
use crate::loader::queries::text_at;
use crate::nvptx::constants::{NVPTXCOMPILE_ERROR_INTERNAL, nvPTXCompileResult};
use crate::nvrtc::constants::NVRTC_ERROR_INTERNAL_ERROR;
use crate::runtime::constants::cudaErrorInsufficientDriver;

imports! {
    in Driver;
    fn cuGetErrorName(status: i32, name: *mut *const c_char);
    fn cuGetErrorString(status: i32, description: *mut *const c_char);
}

imports! {
    in Runtime;
    fn cudaGetErrorName(status: i32) -> *const c_char, else null();
    fn cudaGetErrorString(status: i32) -> *const c_char, else null();
}

imports! {
    in Nvrtc;
    fn nvrtcGetErrorString(status: i32) -> *const c_char, else null();
}

/// What the binding knows about the thread's latest failure.
struct Note {
    function: &'static str,
    status: i32,
    detail: String,
    origin: Origin,
}

/// Who has made a status.
#[derive(PartialEq)]
pub(super) enum Origin {
    Library,
    Binding,
}

thread_local!(static NOTE: Cell<Option<Note>> = const { Cell::new(None) });

pub(super) fn note(function: &Function, status: i32, detail: String, origin: Origin) {
    NOTE.set(Some(Note { function: function.java_name(), status, detail, origin }));
}

/// The status for a function that the library lacks.
pub(super) fn not_supported(api: Api) -> i32 {
    match api {
        Api::Nvrtc => NVRTC_ERROR_INTERNAL_ERROR,
        Api::Nvptx => NVPTXCOMPILE_ERROR_INTERNAL,
        Api::Common | Api::Driver | Api::Runtime => CUDA_ERROR_NOT_SUPPORTED,
    }
}

/// Explains the `status` that `function` has just returned on this thread.
pub fn explain(api: Api, function: &str, status: i32) -> String {
    let note = NOTE.take().filter(|note| note.function == function && note.status == status);
    let (name, mut description) = official_words(api, status);
    if note.as_ref().is_some_and(|note| note.origin == Origin::Binding) {
        // After a colon, the CPU device tells of its own latest failure, which this is not.
        description = description.and_then(|text| text.split(": ").next().map(str::to_owned));
    }
    let name = name.map_or(String::new(), |name| format!(" ({name})"));
    let description = description.map_or(String::new(), |description| format!(": {description}"));
    let detail = note.map(|note| note.detail);
    let hint = matches!(api, Api::Driver | Api::Runtime).then(|| hint(status)).flatten();
    let headline = format!("{function} returned {status}{name}{description}");
    let advice = detail.as_deref().or(hint).into_iter().flat_map(str::lines);
    std::iter::once(headline.as_str()).chain(advice).collect::<Vec<_>>().join("\n")
}

/// The library's own name and description, which it has for codes that are newer than we are.
fn official_words(api: Api, status: i32) -> (Option<String>, Option<String>) {
    let (mut name, mut description) = (null(), null());
    // SAFETY: the outputs are locals, and each library returns null or a string of its own.
    unsafe {
        match api {
            Api::Common | Api::Driver => {
                _ = (cuGetErrorName(status, &mut name), cuGetErrorString(status, &mut description))
            }
            Api::Runtime => (name, description) = (cudaGetErrorName(status), cudaGetErrorString(status)),
            Api::Nvrtc => name = nvrtcGetErrorString(status),
            Api::Nvptx => {
                let constant = nvPTXCompileResult::CLASS.find(status);
                return constant.map(|constant| (constant.name.to_owned(), constant.doc.trim().to_owned())).unzip();
            }
        }
        (text_at(name), text_at(description))
    }
}

/// The driver and the runtime give these conditions the same numbers.
#[allow(non_upper_case_globals)]
fn hint(status: i32) -> Option<&'static str> {
    Some(match status {
        CUDA_ERROR_NOT_INITIALIZED => "Call cuInit(0) before any other function of the driver API.",
        CUDA_ERROR_INVALID_CONTEXT => {
            "There may be no context on this thread. Each thread has its own current context: \
             call cuCtxSetCurrent on this one."
        }
        CUDA_ERROR_CONTEXT_IS_DESTROYED => "This thread's context was destroyed or reset. Make a live one current.",
        CUDA_ERROR_ILLEGAL_ADDRESS
        | CUDA_ERROR_LAUNCH_TIMEOUT
        | CUDA_ERROR_ASSERT
        | CUDA_ERROR_HARDWARE_STACK_ERROR..=CUDA_ERROR_LAUNCH_FAILED => {
            "This is a fault in earlier asynchronous work, not in this call, and the context cannot be used again. \
             Run with -Djcuda.debug=true to have it reported at its kernel."
        }
        CUDA_ERROR_NO_BINARY_FOR_GPU => {
            "The code was built for another architecture. Compile it for this device's compute capability, \
             or include PTX."
        }
        CUDA_ERROR_UNSUPPORTED_PTX_VERSION => {
            "The driver does not know this version of PTX. If the compiler is the newer one, update the driver."
        }
        CUDA_ERROR_INVALID_PTX => "The PTX does not compile, or was built for a newer architecture than this device's.",
        CUDA_ERROR_NOT_FOUND => "C++ mangles the name of a kernel, unless that is declared extern \"C\".",
        CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES => {
            "The block needs more registers or shared memory than the device has. Try fewer threads per block."
        }
        CUDA_ERROR_NO_DEVICE | cudaErrorInsufficientDriver => {
            "No GPU with a CUDA 12 driver or a newer one is in reach. Run `java -jar jcuda-rs.jar` to see why."
        }
        _ => return None,
    })
}
