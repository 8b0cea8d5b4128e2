//! Modules.

use super::jit::{JitOptions, check_logs, cuModuleLoadDataEx, with_compiler_log};
use super::prelude::*;
use jcuda_base::cuda::code;

/// Follows a call that loads a module, and passes its status on.
///
/// # Safety
/// `image` is what CUDA has just been given.
unsafe fn noted(module: &New<CUmodule>, image: usize, status: i32) -> i32 {
    if status == CUDA_SUCCESS {
        // SAFETY: the caller's promise.
        unsafe { code::note_at(module.handle().key(), image) };
    }
    status
}

functions! {
    in Driver, "group__CUDA__MODULE.html";

    /// Loads PTX, a cubin or a fat binary from a file into the current context.
    fn cuModuleLoad(module: New<CUmodule>, fname: Path) {
        let (status, bytes) = match fname.code_unless_cuda_can_read_it() {
            None => {
                let status = large_stack::run(|| forward!());
                let is_of_use = matches!(status, CUDA_SUCCESS | CUDA_ERROR_INVALID_PTX);
                (status, is_of_use.then(|| fname.read_if_small()).flatten())
            }
            Some(Err(_)) => (CUDA_ERROR_FILE_NOT_FOUND, None),
            Some(Ok(bytes)) => {
                let (image, none) = (Scratch::copy_of(&bytes)?, std::ptr::null_mut());
                // SAFETY: the image ends with zeros, and the output is the row's.
                let load = || unsafe {
                    cuModuleLoadDataEx(module.pass().cast(), image.address().cast(), 0, none, none.cast())
                };
                (large_stack::run(load), Some(bytes))
            }
        };
        match bytes {
            Some(bytes) if status == CUDA_SUCCESS => {
                code::note(module.handle().key(), &bytes);
                status
            }
            // SAFETY: the copy ends with zeros, and has what CUDA has just read.
            Some(bytes) => unsafe { with_compiler_log(call, Scratch::copy_of(&bytes)?.address() as usize, status)? },
            None => status,
        }
    }
    /// Loads code into the current context.
    fn cuModuleLoadData(module: New<CUmodule>, image: ImageBytes) {
        let status = large_stack::run(|| forward!());
        // SAFETY: CUDA has just been given the image.
        unsafe { with_compiler_log(call, image.pass(), noted(&module, image.pass(), status))? }
    }
    /// Loads code into the current context, with compiler options in the form that C has.
    fn cuModuleLoadDataEx(
        phMod: New<CUmodule>, p: Image, numOptions: u32, options: MaybeList<Enum<CUjit_option>>[numOptions],
        optionValues: Option<Slots>[numOptions as usize * memory::SLOT],
    ) {
        if numOptions > 0 {
            let at = call.at(&"optionValues");
            let values = optionValues.as_ref().and_then(Slots::mirror);
            check_logs(at, options.elements(), values.ok_or_else(|| at.null())?)?;
        }
        let status = large_stack::run(|| forward!());
        // SAFETY: CUDA has just been given the image.
        unsafe { with_compiler_log(call, p.pass(), noted(&phMod, p.pass(), status))? }
    }
    /// Loads code into the current context, with compiler options. It never throws for a status, so that the logs can
    /// be read.
    #[composite]
    #[never_throws]
    fn cuModuleLoadDataJIT(module: New<CUmodule>, pointer: Image, jitOptions: JitOptions) {
        let (count, keys, values) = jitOptions.arguments();
        // SAFETY: each argument is as its type has checked it.
        unsafe {
            let load = || cuModuleLoadDataEx(module.pass().cast(), pointer.pass() as _, count, keys, values);
            let status = large_stack::run(load);
            noted(&module, pointer.pass(), status)
        }
    }
    /// Loads a fat binary into the current context.
    fn cuModuleLoadFatBinary(module: New<CUmodule>, fatCubin: ImageBytes) {
        let status = large_stack::run(|| forward!());
        // SAFETY: CUDA has just been given the image.
        unsafe { noted(&module, fatCubin.pass(), status) }
    }
    /// Unloads a module, with its functions and variables.
    fn cuModuleUnload(hmod: Destroyed<CUmodule>);
    /// Tells whether kernels are loaded with their module or on first use.
    fn cuModuleGetLoadingMode(mode: Out<Enum<CUmoduleLoadingMode>>);
    /// Finds a kernel in a module. A C++ kernel goes by its mangled name, unless it is `extern "C"`.
    fn cuModuleGetFunction(hfunc: New<CUfunction>[hmod], hmod: Handle<CUmodule>, name: Text);
    /// Counts a module's kernels.
    fn cuModuleGetFunctionCount(count: Out<u32>, r#mod: Handle<CUmodule>);
    /// Lists a module's kernels. Under lazy loading they may not be on the device yet: see `cuFuncLoad`.
    fn cuModuleEnumerateFunctions(
        functions: Parts<CUfunction>[(numFunctions, r#mod)], numFunctions: u32, r#mod: Handle<CUmodule>,
    );
    /// Finds the address and the size of a module's global variable.
    fn cuModuleGetGlobal = cuModuleGetGlobal_v2(
        dptr: Option<Out<CUdeviceptr>>, bytes: Option<Out<Size>>, hmod: Handle<CUmodule>, name: Text,
    );
}

functions! {
    in Driver, "group__CUDA__MODULE__DEPRECATED.html";

    /// Finds a texture reference in a module.
    #[deprecated]
    fn cuModuleGetTexRef(pTexRef: New<CUtexref>[hmod], hmod: Handle<CUmodule>, name: Text);
    /// Finds a surface reference in a module.
    #[deprecated]
    fn cuModuleGetSurfRef(pSurfRef: New<CUsurfref>[hmod], hmod: Handle<CUmodule>, name: Text);
}
