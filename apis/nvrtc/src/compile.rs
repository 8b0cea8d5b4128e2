use std::ffi::{c_char, c_void};

use jcuda_base::functions;

use super::constants::*;
use super::flow;
use jcuda_base::cuda::lifetime;
use jcuda_base::cuda::queries::text_at;
use jcuda_base::jvm::{Failure, Result, Throwable};
use jcuda_base::loader::imports;
use jcuda_base::marshal::*;

handles! {
    in Nvrtc;

    /// A source text with its headers and, once it is compiled, the results.
    nvrtcProgram: "nvrtcProgram" [Decimal];
}

pub type Program = Handle<nvrtcProgram>;
pub type RawProgram = *mut c_void;

imports! {
    in crate::NVRTC;
    fn nvrtcGetNumSupportedArchs(count: *mut i32);
    fn nvrtcGetPTXSize(program: RawProgram, size: *mut usize);
    fn nvrtcGetCUBINSize(program: RawProgram, size: *mut usize);
    fn nvrtcGetLTOIRSize(program: RawProgram, size: *mut usize);
    fn nvrtcGetOptiXIRSize(program: RawProgram, size: *mut usize);
    fn nvrtcGetProgramLogSize(program: RawProgram, size: *mut usize);
    fn nvrtcGetProgramLog(program: RawProgram, log: *mut c_char);
}

/// As `Exactly`, with the name of the count for JCuda's own message.
struct Matching(&'static str, i32);

impl Bounded<Matching> for MaybeList<Text> {
    fn bound(&mut self, at: At, Matching(name, count): Matching) -> Result<()> {
        if !self.java.is_null() && self.length(at) as i64 != count.into() {
            return Err(Throwable::IllegalArgument.with(format!("The {} array length must be {name}", at.name)));
        }
        self.bound(at, count)
    }
}

fn checked<T>(status: i32, value: T) -> Result<T> {
    if status == NVRTC_SUCCESS { Ok(value) } else { Err(Failure::status(status)) }
}

/// The bytes that NVRTC will write for one of a program's results. It takes no capacity, so we ask first.
fn size(query: unsafe fn(RawProgram, *mut usize) -> i32, program: Program) -> Result<usize> {
    let mut size = 0;
    // SAFETY: the output is a local, and NVRTC is about to get the same program anyway.
    checked(unsafe { query(program.0 as _, &mut size) }, size)
}

fn architecture_count() -> Result<i32> {
    let mut count = 0;
    // SAFETY: the output is a local.
    checked(unsafe { nvrtcGetNumSupportedArchs(&mut count) }, count)
}

fn log_of(program: Program) -> Option<String> {
    let log = Scratch::zeroed(size(nvrtcGetProgramLogSize, program).ok()?).ok()?;
    // SAFETY: the buffer has the size that NVRTC asked for, and zeros after that.
    unsafe {
        checked(nvrtcGetProgramLog(program.0 as _, log.address().cast()), ()).ok()?;
        text_at(log.address().cast())
    }
}

functions! {
    in Nvrtc, "index.html#user-interface";

    /// Gets the name of a status.
    fn nvrtcGetErrorString(result: Enum<nvrtcResult>) -> Returned<Text>;
    /// Gets the version of the NVRTC in use.
    fn nvrtcVersion(major: Out<i32>, minor: Out<i32>);
    /// Counts the architectures that NVRTC can compile for.
    fn nvrtcGetNumSupportedArchs(numArchs: Out<i32>);
    /// Lists the architectures that NVRTC can compile for, each as 10 × major + minor.
    fn nvrtcGetSupportedArchs(supportedArchs: OutList<i32>[architecture_count()?]);
    /// Creates a program from source text, and the headers that it may include.
    fn nvrtcCreateProgram(
        prog: New<nvrtcProgram>,
        /// The source text.
        src: Text,
        /// The program's name in messages.
        name: Option<Text>,
        numHeaders: i32, headers: MaybeList<Text>[Matching("numHeaders", numHeaders)],
        includeNames: MaybeList<Text>[Matching("numHeaders", numHeaders)],
    );
    /// Destroys a program, and empties its handle.
    fn nvrtcDestroyProgram(prog: InOut<nvrtcProgram>) {
        let program: Program = Value(prog.0.value);
        let ending = (program.0 != 0).then(|| lifetime::Ending::start(program.key()));
        let status = forward!();
        if let Some(ending) = ending.filter(|_| status == NVRTC_SUCCESS) {
            ending.confirm();
        }
        status
    }
    /// Compiles a program. If that fails, the exception shows the log.
    fn nvrtcCompileProgram(
        prog: Program, numOptions: i32, options: MaybeList<Text>[Matching("numOptions", numOptions)],
    ) {
        let status = flow::watch(call, prog, || forward!())?;
        if let Some(log) = (status != NVRTC_SUCCESS).then(|| log_of(prog)).flatten() {
            call.explain(status, log);
        }
        status
    }
    /// Gets the size of a compiled program's PTX, with its final NUL.
    fn nvrtcGetPTXSize(prog: Program, ptxSizeRet: Out<Size>);
    /// Gets a compiled program's PTX.
    fn nvrtcGetPTX(prog: Program, ptx: OutText[size(nvrtcGetPTXSize, prog)?]);
    /// Gets the size of a compiled program's cubin, which is 0 for a virtual architecture.
    fn nvrtcGetCUBINSize(prog: Program, cubinSizeRet: Out<Size>);
    /// Gets a compiled program's cubin.
    fn nvrtcGetCUBIN(prog: Program, cubin: OutList<i8>[size(nvrtcGetCUBINSize, prog)?]);
    /// The old name of `nvrtcGetLTOIRSize`.
    #[deprecated]
    fn nvrtcGetNVVMSize = nvrtcGetLTOIRSize(prog: Program, nvvmSizeRet: Out<Size>);
    /// The old name of `nvrtcGetLTOIR`.
    #[deprecated]
    fn nvrtcGetNVVM = nvrtcGetLTOIR(prog: Program, nvvm: OutList<i8>[size(nvrtcGetLTOIRSize, prog)?]);
    /// Gets the size of the code for link-time optimisation, from a compile with `-dlto`.
    fn nvrtcGetLTOIRSize(prog: Program, LTOIRSizeRet: Out<Size>);
    /// Gets the code for link-time optimisation, from a compile with `-dlto`.
    fn nvrtcGetLTOIR(prog: Program, LTOIR: OutList<i8>[size(nvrtcGetLTOIRSize, prog)?]);
    /// Gets the size of the code for OptiX, from a compile with `-optix-ir`.
    fn nvrtcGetOptiXIRSize(prog: Program, optixirSizeRet: Out<Size>);
    /// Gets the code for OptiX, from a compile with `-optix-ir`.
    fn nvrtcGetOptiXIR(prog: Program, optixir: OutList<i8>[size(nvrtcGetOptiXIRSize, prog)?]);
    /// Gets the size of the compiler's log, with its final NUL.
    fn nvrtcGetProgramLogSize(prog: Program, logSizeRet: Out<Size>);
    /// Gets the compiler's warnings and errors.
    fn nvrtcGetProgramLog(prog: Program, log: OutText[size(nvrtcGetProgramLogSize, prog)?]);
    /// Asks, before the compile, for the mangled name of a kernel or a variable. A template is instantiated by it.
    fn nvrtcAddNameExpression(prog: Program, name_expression: Text);
    /// Gets a mangled name that `nvrtcAddNameExpression` has asked for.
    fn nvrtcGetLoweredName(prog: Program, name_expression: Text, lowered_name: Out<Text>);
}

functions! {
    in Nvrtc, "index.html#precompiled-header-pch-cuda-12-8";

    /// Gets the size of the heap in which precompiled headers are made and used.
    fn nvrtcGetPCHHeapSize(
        /// The size in bytes.
        ret: Out<Size>,
    );
    /// Sets the size of the heap for precompiled headers, for the whole process.
    fn nvrtcSetPCHHeapSize(size: Size);
    /// Returns success if a program's compile has made a precompiled header, and otherwise why not.
    fn nvrtcGetPCHCreateStatus(prog: Program);
    /// Gets the size of the heap that a compiled program's precompiled header needs.
    fn nvrtcGetPCHHeapSizeRequired(prog: Program, size: Out<Size>);
}
