//! Library management.

use std::ffi::c_char;
use std::sync::Arc;

use jcuda_ptx::VariableKind;

use super::jit::Options;
use super::{context, function, module};
use crate::abi::{Out, Text};
use crate::error::Result;
use crate::handle::Handle;
use crate::state::attributes::check_ordinal;
use crate::state::context::Context;
use crate::state::library::{Kernel, Library};
use crate::state::module::{Function, Module, not_found, parse};
use crate::state::primary;

/// The function that holds a kernel's attributes for a device.
fn on_device(kernel: Handle<Kernel>, device: i32) -> Result<Arc<Function>> {
    check_ordinal(device)?;
    let current = Context::current().ok().filter(|context| context.device == device);
    kernel.get()?.function(&current.map_or_else(|| primary::handle(device).get(), Ok)?)?.get()
}

export!(
    /// The library's own options concern host symbols and the keeping of the image, which is always copied.
    #[c(cuLibraryLoadData, cudaLibraryLoadData)]
    fn load_data(
        out: Out<Handle<Library>>,
        image: Text,
        keys: Out<u32>,
        values: Out<u64>,
        count: u32,
        _library_keys: Out<u32>,
        _library_values: Out<u64>,
        _library_count: u32,
    ) -> Result {
        Options::read(count, keys, values)?
            .report(|| out.set_with(|| Ok(Library::load(parse(&module::read_text(image)?)?))))
    }

    #[c(cuLibraryLoadFromFile, cudaLibraryLoadFromFile)]
    fn load_file(
        out: Out<Handle<Library>>,
        path: Text,
        keys: Out<u32>,
        values: Out<u64>,
        count: u32,
        _library_keys: Out<u32>,
        _library_values: Out<u64>,
        _library_count: u32,
    ) -> Result {
        let image = module::read_file(path)?;
        Options::read(count, keys, values)?.report(|| out.set_with(|| Ok(Library::load(parse(&image)?))))
    }

    #[c(cuLibraryUnload, cudaLibraryUnload)]
    fn unload(library: Handle<Library>) -> Result {
        library.remove()?.unload_modules();
        Ok(())
    }

    #[c(cuLibraryGetKernel, cudaLibraryGetKernel)]
    fn kernel(out: Out<Handle<Kernel>>, library: Handle<Library>, name: Text) -> Result {
        let (library, name) = (library.get()?, name.string()?);
        let index = library.program.kernels().iter().position(|kernel| kernel.name == name);
        out.set(library.kernels[index.ok_or_else(|| not_found("kernel", &name))?].handle)
    }

    #[c(cuLibraryGetKernelCount, cudaLibraryGetKernelCount)]
    fn kernel_count(out: Out<u32>, library: Handle<Library>) -> Result {
        out.set(library.get()?.kernels.len() as u32)
    }

    #[c(cuLibraryEnumerateKernels, cudaLibraryEnumerateKernels)]
    fn kernels(out: Out<Handle<Kernel>>, capacity: u32, library: Handle<Library>) -> Result {
        module::enumerate(out, capacity, &library.get()?.kernels)
    }

    #[c(cuLibraryGetModule)]
    fn module_in_context(out: Out<Handle<Module>>, library: Handle<Library>) -> Result {
        out.set(library.get()?.module(&Context::current()?)?)
    }

    #[c(cuLibraryGetGlobal, cudaLibraryGetGlobal)]
    fn global(address: Out<u64>, size: Out<usize>, library: Handle<Library>, name: Text) -> Result {
        module::global(address, size, library.get()?.module(&Context::current()?)?, name)
    }

    #[c(cuLibraryGetManaged, cudaLibraryGetManaged)]
    fn managed(address: Out<u64>, size: Out<usize>, library: Handle<Library>, name: Text) -> Result {
        module::locate(address, size, library.get()?.module(&Context::current()?)?, name, &[VariableKind::Managed])
    }

    #[c(cuKernelGetFunction)]
    fn function_in_context(out: Out<Handle<Function>>, kernel: Handle<Kernel>) -> Result {
        out.set(kernel.get()?.function(&Context::current()?)?)
    }

    #[c(cuKernelGetLibrary)]
    fn library_of(out: Out<Handle<Library>>, kernel: Handle<Kernel>) -> Result {
        out.set(kernel.get()?.library()?.handle)
    }

    #[c(cuKernelGetName)]
    fn name(out: Out<*const c_char>, kernel: Handle<Kernel>) -> Result {
        out.set(kernel.get()?.name.as_ptr())
    }

    #[c(cuKernelGetParamInfo)]
    fn parameter(kernel: Handle<Kernel>, index: usize, offset: Out<usize>, size: Out<usize>) -> Result {
        let kernel = kernel.get()?;
        function::describe_parameter(&kernel.library()?.program.kernels()[kernel.index], index, offset, size)
    }

    #[c(cuKernelGetAttribute)]
    fn attribute(out: Out<i32>, which: u32, kernel: Handle<Kernel>, device: i32) -> Result {
        out.set(on_device(kernel, device)?.attribute(which)?)
    }

    #[c(cuKernelSetAttribute)]
    fn set_attribute(which: u32, value: i32, kernel: Handle<Kernel>, device: i32) -> Result {
        on_device(kernel, device)?.set_attribute(which, value)
    }

    #[c(cudaKernelSetAttributeForDevice)]
    fn runtime_set_attribute(kernel: Handle<Kernel>, which: u32, value: i32, device: i32) -> Result {
        set_attribute(which, value, kernel, device)
    }

    #[c(cuKernelSetCacheConfig)]
    fn set_cache_config(kernel: Handle<Kernel>, config: u32, device: i32) -> Result {
        check_ordinal(device)?;
        kernel.get()?;
        context::check_cache_config(config)
    }
);
