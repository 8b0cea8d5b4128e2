//! Module management.

use std::fs::File;
use std::io::Read;

use jcuda_ptx::VariableKind;
use jcuda_ptx::limits::SOURCE_BYTES;

use super::jit::Options;
use crate::abi::constants::module_loading::EAGER_LOADING;
use crate::abi::{Code, Out, Text};
use crate::error::{Error, Result, require};
use crate::handle::{Handle, Object, Part};
use crate::state::context::Context;
use crate::state::module::{self, Function, Module};

pub fn read_file(path: Text) -> Result<Vec<u8>> {
    let path = path.path()?;
    let unreadable = |cause| Error::new(Code::FILE_NOT_FOUND, format!("{}: {cause}", path.display()));
    let file = File::open(&path).map_err(unreadable)?;
    module::check_size(file.metadata().map_err(unreadable)?.len())?;
    // A pipe has no size beforehand.
    let mut image = Vec::new();
    file.take(SOURCE_BYTES as u64 + 1).read_to_end(&mut image).map_err(unreadable)?;
    module::check_size(image.len() as u64).map(|()| image)
}

pub fn read_text(image: Text) -> Result<Vec<u8>> {
    module::check_size(image.length()? as u64)?;
    image.bytes()
}

fn load(out: Out<Handle<Module>>, image: impl FnOnce() -> Result<Vec<u8>>) -> Result {
    let context = Context::current()?;
    out.set_with(|| Module::load(&context, module::parse(&image()?)?))
}

pub fn locate(
    address: Out<u64>,
    size: Out<usize>,
    module: Handle<Module>,
    name: Text,
    kinds: &[VariableKind],
) -> Result {
    require(!address.is_null() || !size.is_null())?;
    let module = module.get()?;
    let variable = module.variable(&name.string()?, kinds)?;
    address.set_if_wanted(variable.address);
    size.set_if_wanted(variable.size);
    Ok(())
}

pub fn enumerate<T: Object>(out: Out<Handle<T>>, capacity: u32, parts: &[Part<T>]) -> Result {
    parts.iter().take(capacity as usize).enumerate().try_for_each(|(index, part)| out.set_at(index, part.handle))
}

export!(
    #[c(cuModuleLoad)]
    fn load_file(out: Out<Handle<Module>>, path: Text) -> Result {
        load(out, || read_file(path))
    }

    /// A binary image is read as far as its first zero, which is enough to refuse it by name.
    #[c(cuModuleLoadData, cuModuleLoadFatBinary)]
    fn load_data(out: Out<Handle<Module>>, image: Text) -> Result {
        load(out, || read_text(image))
    }

    #[c(cuModuleLoadDataEx)]
    fn load_with_options(
        out: Out<Handle<Module>>,
        image: Text,
        count: u32,
        keys: Out<u32>,
        values: Out<u64>,
    ) -> Result {
        Options::read(count, keys, values)?.report(|| load_data(out, image))
    }

    #[c(cuModuleUnload)]
    fn unload(module: Handle<Module>) -> Result {
        let module = module.remove()?;
        module.context.drain();
        module.context.check()
    }

    #[c(cuModuleGetLoadingMode)]
    fn loading_mode(out: Out<u32>) -> Result {
        out.set(EAGER_LOADING)
    }

    #[c(cuModuleGetFunction)]
    fn function(out: Out<Handle<Function>>, module: Handle<Module>, name: Text) -> Result {
        let module = module.get()?;
        module.context.check()?;
        out.set(module.function(&name.string()?)?)
    }

    #[c(cuModuleGetFunctionCount)]
    fn function_count(out: Out<u32>, module: Handle<Module>) -> Result {
        out.set(module.get()?.functions.len() as u32)
    }

    #[c(cuModuleEnumerateFunctions)]
    fn functions(out: Out<Handle<Function>>, capacity: u32, module: Handle<Module>) -> Result {
        enumerate(out, capacity, &module.get()?.functions)
    }

    #[c(cuModuleGetGlobal_v2)]
    fn global(address: Out<u64>, size: Out<usize>, module: Handle<Module>, name: Text) -> Result {
        locate(address, size, module, name, &[VariableKind::Global, VariableKind::Managed, VariableKind::Constant])
    }
);
