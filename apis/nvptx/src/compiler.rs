//! The API. A handle is a number in a table of ours, so a stale one is harmless.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use jcuda_base::functions;
use parking_lot::Mutex;

use super::constants::*;
use super::jit_link::{self, Outcome};
use super::options;
use jcuda_base::cuda::queries::text_at;
use jcuda_base::jvm::{Failure, Result, large_stack};
use jcuda_base::marshal::*;

handles! {
    in Nvptx;

    /// A PTX text and, once it is compiled, the results.
    nvPTXCompilerHandle: "nvPTXCompilerHandle";
}

type Id = Handle<nvPTXCompilerHandle>;

struct Compiler {
    ptx: CString,
    outcome: Mutex<Outcome>,
}

static COMPILERS: Mutex<BTreeMap<usize, Arc<Compiler>>> = Mutex::new(BTreeMap::new());
static NEXT_ID: AtomicUsize = AtomicUsize::new(1);

fn find(id: Id) -> Result<Arc<Compiler>> {
    COMPILERS.lock().get(&id.0).cloned().ok_or_else(|| Failure::status(NVPTXCOMPILE_ERROR_INVALID_COMPILER_HANDLE))
}

fn cubin(id: Id) -> Result<Vec<u8>> {
    find(id)?
        .outcome
        .lock()
        .cubin
        .clone()
        .ok_or_else(|| Failure::status(NVPTXCOMPILE_ERROR_COMPILER_INVOCATION_INCOMPLETE))
}

fn errors(id: Id) -> Result<Vec<u8>> {
    Ok(find(id)?.outcome.lock().errors.clone())
}

fn info(id: Id) -> Result<Vec<u8>> {
    Ok(find(id)?.outcome.lock().info.clone())
}

fn give_size(size: &mut Out<Size>, bytes: &[u8]) -> i32 {
    size.value = bytes.len();
    NVPTXCOMPILE_SUCCESS
}

/// Fills the start of `array` with `bytes`, and ends them with a NUL if there is room.
fn give(at: At, array: &mut OutList<u8>, bytes: &[u8]) -> Result<i32> {
    array.bound(at, array.length(at).clamp(bytes.len(), bytes.len() + 1))?;
    array.elements().fill(0);
    array.elements()[..bytes.len()].copy_from_slice(bytes);
    Ok(NVPTXCOMPILE_SUCCESS)
}

functions! {
    in Nvptx, "index.html#user-interface";

    /// Gets the CUDA version of the compiler in use.
    #[composite]
    fn nvPTXCompilerGetVersion = nvJitLinkVersion(major: Out<u32>, minor: Out<u32>) {
        (major.value, minor.value) = jit_link::version().ok_or_else(|| Failure::status(NVPTXCOMPILE_ERROR_INTERNAL))?;
        NVPTXCOMPILE_SUCCESS
    }
    /// Creates a compiler for a PTX text, which needs no final NUL.
    #[composite]
    fn nvPTXCompilerCreate(compiler: Out<nvPTXCompilerHandle>, ptxCodeLen: Size, ptxCode: List<u8>[ptxCodeLen]) {
        let converted = encoding::as_plain_utf8(ptxCode.elements());
        let text = converted.as_deref().unwrap_or(ptxCode.elements()).split(|byte| *byte == 0).next().unwrap_or_default();
        // On a last line that is a comment without a line break, nvJitLink 12.9 fails on Windows and hangs on Arm.
        let ptx = CString::new([text, b"\n"].concat()).map_err(|_| Failure::status(NVPTXCOMPILE_ERROR_INVALID_INPUT))?;
        compiler.value = NEXT_ID.fetch_add(1, Relaxed);
        COMPILERS.lock().insert(compiler.value, Arc::new(Compiler { ptx, outcome: Mutex::default() }));
        NVPTXCOMPILE_SUCCESS
    }
    /// Destroys a compiler, and empties its handle.
    #[composite]
    fn nvPTXCompilerDestroy(compiler: InOut<nvPTXCompilerHandle>) {
        let removed = COMPILERS.lock().remove(&std::mem::take(&mut compiler.0.value));
        removed.map_or(NVPTXCOMPILE_ERROR_INVALID_COMPILER_HANDLE, |_| NVPTXCOMPILE_SUCCESS)
    }
    /// Compiles the PTX, with options such as `--gpu-name=sm_90`. The result is always linked, so `--compile-only` has
    /// no effect. If it fails, the exception shows the error log.
    #[composite]
    fn nvPTXCompilerCompile = nvJitLinkCreate(
        compiler: Id, numCompileOptions: i32, compileOptions: List<Text>[numCompileOptions],
    ) {
        let found = find(compiler)?;
        // SAFETY: the list holds a C string for each option.
        let given = compileOptions.elements().iter().filter_map(|text| unsafe { text_at(text.cast()) });
        let given: Vec<_> = given.collect();
        if let Some(warning) = options::warning(&given, found.ptx.as_bytes()) {
            call.log(log::Level::Warn, &warning);
        }
        let options = options::translate(&given, found.ptx.as_bytes());
        let (status, outcome) = large_stack::run(|| jit_link::compile(&found.ptx, &options));
        if status != NVPTXCOMPILE_SUCCESS {
            call.explain(status, String::from_utf8_lossy(&outcome.errors).into_owned());
        }
        *found.outcome.lock() = outcome;
        status
    }
    /// Gets the size of the cubin.
    #[composite]
    fn nvPTXCompilerGetCompiledProgramSize(compiler: Id, binaryImageSize: Out<Size>) {
        give_size(&mut binaryImageSize, &cubin(compiler)?)
    }
    /// Gets the cubin.
    #[composite]
    fn nvPTXCompilerGetCompiledProgram(compiler: Id, binaryImage: OutList<u8>) {
        give(call.at(&"binaryImage"), &mut binaryImage, &cubin(compiler)?)?
    }
    /// Gets the size of the error log, without a final NUL.
    #[composite]
    fn nvPTXCompilerGetErrorLogSize(compiler: Id, errorLogSize: Out<Size>) {
        give_size(&mut errorLogSize, &errors(compiler)?)
    }
    /// Gets the compiler's errors.
    #[composite]
    fn nvPTXCompilerGetErrorLog(compiler: Id, errorLog: OutList<u8>) {
        give(call.at(&"errorLog"), &mut errorLog, &errors(compiler)?)?
    }
    /// Gets the size of the information log, without a final NUL.
    #[composite]
    fn nvPTXCompilerGetInfoLogSize(compiler: Id, infoLogSize: Out<Size>) {
        give_size(&mut infoLogSize, &info(compiler)?)
    }
    /// Gets what the compiler has to say besides errors, as with `--verbose`.
    #[composite]
    fn nvPTXCompilerGetInfoLog(compiler: Id, infoLog: OutList<u8>) {
        give(call.at(&"infoLog"), &mut infoLog, &info(compiler)?)?
    }
}
