//! Libraries: code that is loaded for all devices at once. Their kernels are the ones that this API can launch.

use std::ffi::{c_char, c_void};

use super::prelude::*;
use jcuda_base::loader::imports;
use jcuda_driver::jit::JitOptions;
use jcuda_driver::library_load::{LibraryOptions, Loading, RawLibrary, after_use};

type Library = Handle<cudaLibrary_t>;
type Options = Option<In<LibraryOptions>>;

imports! {
    in crate::RUNTIME;
    fn cudaLibraryLoadData(
        library: *mut RawLibrary, code: *const c_void, jit_keys: *mut i32, jit_values: *mut *mut c_void, jit_count: u32,
        keys: *mut i32, values: *mut *mut c_void, count: u32,
    );
    fn cudaLibraryLoadFromFile(
        library: *mut RawLibrary, path: *const c_char, jit_keys: *mut i32, jit_values: *mut *mut c_void, jit_count: u32,
        keys: *mut i32, values: *mut *mut c_void, count: u32,
    );
}

fn loading<'a>(
    call: &'a Call,
    library: &'a mut New<cudaLibrary_t>,
    jit: &'a mut JitOptions,
    options: &'a Options,
) -> Loading<'a, cudaLibrary_t> {
    Loading { call, library, jit, options, from_memory: cudaLibraryLoadData, from_file: cudaLibraryLoadFromFile }
}

functions! {
    in Runtime, "group__CUDART__LIBRARY.html";

    /// Loads code for all devices. The constants of `cudaJitOption` are keys of a `JITOptions` too.
    #[composite]
    fn cudaLibraryLoadData = cudaLibraryLoadData(
        library: New<cudaLibrary_t>, code: Image, jitOptions: JitOptions, libraryOptions: Options,
    ) {
        loading(call, &mut library, &mut jitOptions, &libraryOptions).memory(&mut code)?
    }
    /// Loads PTX, a cubin or a fat binary from a file, for all devices.
    #[composite]
    fn cudaLibraryLoadFromFile = cudaLibraryLoadFromFile(
        library: New<cudaLibrary_t>, fileName: Path, jitOptions: JitOptions, libraryOptions: Options,
    ) {
        loading(call, &mut library, &mut jitOptions, &libraryOptions).file(&mut fileName)?
    }
    /// Unloads a library, with its kernels and variables.
    fn cudaLibraryUnload(library: Destroyed<cudaLibrary_t>);
    /// Finds a kernel in a library. A C++ kernel goes by its mangled name, unless it is `extern "C"`.
    fn cudaLibraryGetKernel(pKernel: New<cudaKernel_t>[library], library: Library, name: Text) {
        after_use(call, library, forward!())?
    }
    /// Counts a library's kernels.
    fn cudaLibraryGetKernelCount(count: Out<u32>, lib: Library) {
        after_use(call, lib, forward!())?
    }
    /// Lists a library's kernels.
    fn cudaLibraryEnumerateKernels(kernels: Parts<cudaKernel_t>[(numKernels, lib)], numKernels: u32, lib: Library) {
        after_use(call, lib, forward!())?
    }
    /// Finds the address and the size of a library's global variable on the current device.
    fn cudaLibraryGetGlobal(dptr: Option<Out<Pointer>>, bytes: Option<Out<Size>>, library: Library, name: Text) {
        after_use(call, library, forward!())?
    }
    /// Finds the address and the size of a library's managed variable, which all devices share.
    fn cudaLibraryGetManaged(dptr: Option<Out<Pointer>>, bytes: Option<Out<Size>>, library: Library, name: Text) {
        after_use(call, library, forward!())?
    }
    /// Finds the address of a unified function, which is the same on all devices.
    fn cudaLibraryGetUnifiedFunction(fptr: Out<Pointer>, library: Library, symbol: Text) {
        after_use(call, library, forward!())?
    }
    /// Sets an attribute of a kernel on one device.
    fn cudaKernelSetAttributeForDevice(
        kernel: Handle<cudaKernel_t>, attr: Enum<cudaFuncAttribute>, value: i32, device: i32,
    );
}
