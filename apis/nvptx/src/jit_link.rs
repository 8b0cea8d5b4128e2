//! One run of nvJitLink.

use std::ffi::{CString, c_char, c_void};
use std::ptr::null_mut;

use super::constants::*;
use jcuda_base::loader::imports;

type RawLinker = *mut c_void;

const INPUT_PTX: i32 = 2;
/// Unrecognised option, missing architecture.
const OPTION_ERRORS: [i32; 2] = [1, 2];

imports! {
    in crate::JIT_LINK;
    fn nvJitLinkVersion(major: *mut u32, minor: *mut u32);
    fn nvJitLinkCreate(linker: *mut RawLinker, count: u32, options: *mut *const c_char);
    fn nvJitLinkDestroy(linker: *mut RawLinker);
    fn nvJitLinkAddData(linker: RawLinker, kind: i32, data: *const c_void, size: usize, name: *const c_char);
    fn nvJitLinkComplete(linker: RawLinker);
    fn nvJitLinkGetLinkedCubinSize(linker: RawLinker, size: *mut usize);
    fn nvJitLinkGetLinkedCubin(linker: RawLinker, cubin: *mut c_void);
    fn nvJitLinkGetErrorLogSize(linker: RawLinker, size: *mut usize);
    fn nvJitLinkGetErrorLog(linker: RawLinker, log: *mut c_char);
    fn nvJitLinkGetInfoLogSize(linker: RawLinker, size: *mut usize);
    fn nvJitLinkGetInfoLog(linker: RawLinker, log: *mut c_char);
}

#[derive(Default)]
pub struct Outcome {
    pub cubin: Option<Vec<u8>>,
    /// Without a final NUL, as is `info`.
    pub errors: Vec<u8>,
    pub info: Vec<u8>,
}

pub fn version() -> Option<(u32, u32)> {
    let (mut major, mut minor) = (0, 0);
    // SAFETY: the outputs are locals.
    (unsafe { nvJitLinkVersion(&mut major, &mut minor) } == 0).then_some((major, minor))
}

/// Returns the PTX compiler's status, and what came of the run.
pub fn compile(ptx: &CString, options: &[String]) -> (i32, Outcome) {
    // A result from the driver's cache comes without its logs. An old nvJitLink does not know the option.
    match run(ptx, &[options, &["-no-cache".to_owned()]].concat()) {
        (NVPTXCOMPILE_ERROR_INVALID_INPUT, _) => run(ptx, options),
        result => result,
    }
}

fn run(ptx: &CString, options: &[String]) -> (i32, Outcome) {
    let options: Vec<CString> = options.iter().filter_map(|option| CString::new(option.as_str()).ok()).collect();
    let mut pointers: Vec<*const c_char> = options.iter().map(|option| option.as_ptr()).collect();
    let (mut linker, ptx) = (null_mut(), ptx.as_bytes_with_nul());
    // SAFETY: every pointer is to a local that outlives the linker, which is destroyed before this returns.
    let (status, outcome) = unsafe {
        let mut status = nvJitLinkCreate(&mut linker, pointers.len() as u32, pointers.as_mut_ptr());
        if status == 0 {
            status = nvJitLinkAddData(linker, INPUT_PTX, ptx.as_ptr().cast(), ptx.len(), c"ptx".as_ptr());
        }
        if status == 0 {
            status = nvJitLinkComplete(linker);
        }
        let outcome = Outcome {
            cubin: (status == 0).then(|| fetch(linker, nvJitLinkGetLinkedCubinSize, nvJitLinkGetLinkedCubin)).flatten(),
            errors: text(fetch(linker, nvJitLinkGetErrorLogSize, nvJitLinkGetErrorLog)),
            info: text(fetch(linker, nvJitLinkGetInfoLogSize, nvJitLinkGetInfoLog)),
        };
        if !linker.is_null() {
            nvJitLinkDestroy(&mut linker);
        }
        (status, outcome)
    };
    let status = match () {
        () if outcome.cubin.is_some() => NVPTXCOMPILE_SUCCESS,
        () if OPTION_ERRORS.contains(&status) => NVPTXCOMPILE_ERROR_INVALID_INPUT,
        () if String::from_utf8_lossy(&outcome.errors).contains("Unsupported .version") => {
            NVPTXCOMPILE_ERROR_UNSUPPORTED_PTX_VERSION
        }
        () => NVPTXCOMPILE_ERROR_COMPILATION_FAILURE,
    };
    (status, outcome)
}

/// # Safety
/// `linker` is null or alive, and `size` tells how much `get` writes, give or take a NUL.
unsafe fn fetch<T>(
    linker: RawLinker,
    size: unsafe fn(RawLinker, *mut usize) -> i32,
    get: unsafe fn(RawLinker, *mut T) -> i32,
) -> Option<Vec<u8>> {
    let mut length = 0;
    // SAFETY: the caller's promise.
    unsafe {
        (!linker.is_null() && size(linker, &mut length) == 0 && length > 0).then_some(())?;
        let mut bytes = vec![0_u8; length + 1];
        (get(linker, bytes.as_mut_ptr().cast()) == 0).then_some(())?;
        bytes.truncate(length);
        Some(bytes)
    }
}

fn text(bytes: Option<Vec<u8>>) -> Vec<u8> {
    bytes.unwrap_or_default().into_iter().take_while(|byte| *byte != 0).collect()
}
