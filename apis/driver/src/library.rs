//! Libraries: code that is loaded for all contexts at once, and its kernels.

use std::ffi::{c_char, c_void};

use super::jit::JitOptions;
use super::library_load::{LibraryOptions, Loading, RawLibrary, after_use};
use super::prelude::*;
use jcuda_base::loader::imports;

type Library = Handle<CUlibrary>;
type Kernel = Handle<CUkernel>;
type Options = Option<In<LibraryOptions>>;

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuLibraryLoadData(
        library: *mut RawLibrary, code: *const c_void, jit_keys: *mut i32, jit_values: *mut *mut c_void, jit_count: u32,
        keys: *mut i32, values: *mut *mut c_void, count: u32,
    );
    fn cuLibraryLoadFromFile(
        library: *mut RawLibrary, path: *const c_char, jit_keys: *mut i32, jit_values: *mut *mut c_void, jit_count: u32,
        keys: *mut i32, values: *mut *mut c_void, count: u32,
    );
}

fn loading<'a>(
    call: &'a Call,
    library: &'a mut New<CUlibrary>,
    jit: &'a mut JitOptions,
    options: &'a Options,
) -> Loading<'a, CUlibrary> {
    Loading { call, library, jit, options, from_memory: cuLibraryLoadData, from_file: cuLibraryLoadFromFile }
}

functions! {
    in Driver, "group__CUDA__LIBRARY.html";

    /// Loads code for all contexts, present and future.
    #[composite]
    fn cuLibraryLoadData = cuLibraryLoadData(
        library: New<CUlibrary>, code: Image, jitOptions: JitOptions, libraryOptions: Options,
    ) {
        loading(call, &mut library, &mut jitOptions, &libraryOptions).memory(&mut code)?
    }
    /// Loads PTX, a cubin or a fat binary from a file, for all contexts.
    #[composite]
    fn cuLibraryLoadFromFile = cuLibraryLoadFromFile(
        library: New<CUlibrary>, fileName: Path, jitOptions: JitOptions, libraryOptions: Options,
    ) {
        loading(call, &mut library, &mut jitOptions, &libraryOptions).file(&mut fileName)?
    }
    /// Unloads a library, with its kernels, its variables and its module in each context.
    fn cuLibraryUnload(library: Destroyed<CUlibrary>);
    /// Finds a kernel in a library. A C++ kernel goes by its mangled name, unless it is `extern "C"`.
    fn cuLibraryGetKernel(pKernel: New<CUkernel>[library], library: Library, name: Text) {
        after_use(call, library, forward!())?
    }
    /// Counts a library's kernels.
    fn cuLibraryGetKernelCount(count: Out<u32>, lib: Library) {
        after_use(call, lib, forward!())?
    }
    /// Lists a library's kernels.
    fn cuLibraryEnumerateKernels(kernels: Parts<CUkernel>[(numKernels, lib)], numKernels: u32, lib: Library) {
        after_use(call, lib, forward!())?
    }
    /// Gets a library's module in the current context. It belongs to the library, so do not unload it.
    fn cuLibraryGetModule(pMod: New<CUmodule>[AndContext(library)], library: Library) {
        after_use(call, library, forward!())?
    }
    /// Finds the address and the size of a library's global variable in the current context.
    fn cuLibraryGetGlobal(dptr: Option<Out<CUdeviceptr>>, bytes: Option<Out<Size>>, library: Library, name: Text) {
        after_use(call, library, forward!())?
    }
    /// Finds the address and the size of a library's managed variable, which all contexts share.
    fn cuLibraryGetManaged(dptr: Option<Out<CUdeviceptr>>, bytes: Option<Out<Size>>, library: Library, name: Text) {
        after_use(call, library, forward!())?
    }
    /// Finds the address of a unified function, which is the same on all devices.
    fn cuLibraryGetUnifiedFunction(fptr: Out<Pointer>, library: Library, symbol: Text) {
        after_use(call, library, forward!())?
    }
    /// Gets a kernel's function in the current context.
    fn cuKernelGetFunction(pFunc: New<CUfunction>[AndContext(kernel)], kernel: Kernel);
    /// Gets the library that a kernel is in.
    fn cuKernelGetLibrary(pLib: Out<CUlibrary>, kernel: Kernel);
    /// Gets a kernel's name, which for C++ is mangled.
    fn cuKernelGetName(name: Out<Text>, hfunc: Kernel);
    /// Gets the place and the size of one of a kernel's parameters.
    fn cuKernelGetParamInfo(kernel: Kernel, paramIndex: Size, paramOffset: Out<Size>, paramSize: Option<Out<Size>>);
    /// Gets one fact about a kernel on a device.
    fn cuKernelGetAttribute(pi: Out<i32>, attrib: Enum<CUfunction_attribute>, kernel: Kernel, dev: Device);
    /// Sets an attribute of a kernel for all contexts of a device.
    fn cuKernelSetAttribute(attrib: Enum<CUfunction_attribute>, val: i32, kernel: Kernel, dev: Device);
    /// Sets a kernel's preferred split between L1 cache and shared memory on a device.
    fn cuKernelSetCacheConfig(kernel: Kernel, config: Enum<CUfunc_cache>, dev: Device);
}
