//! Libraries: programs that belong to no context, and become a module in each that uses them.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::sync::{Arc, Weak};

use jcuda_ptx::Program;
use parking_lot::Mutex;

use super::context::Context;
use super::module::{Function, Module, c_name};
use crate::abi::Code;
use crate::error::Result;
use crate::handle::{Handle, Object, Part};

pub struct Library {
    pub handle: Handle<Library>,
    pub program: Program,
    /// In the order of the program's kernels.
    pub kernels: Vec<Part<Kernel>>,
    /// By the id of the context.
    modules: Mutex<BTreeMap<u64, Handle<Module>>>,
}

pub struct Kernel {
    pub index: usize,
    pub name: CString,
    library: Weak<Library>,
}

impl Object for Library {}

impl Object for Kernel {}

impl Library {
    pub fn load(program: Program) -> Handle<Self> {
        let library = Arc::new_cyclic(|library: &Weak<Self>| {
            let kernel =
                |index| Part::new(Kernel { index, name: c_name(&program.kernels()[index]), library: library.clone() });
            let kernels = (0..program.kernels().len()).map(kernel).collect();
            Self { handle: Handle::reserve(), program, kernels, modules: Mutex::default() }
        });
        library.handle.bind(None, library)
    }

    pub fn module(&self, context: &Arc<Context>) -> Result<Handle<Module>> {
        let mut modules = self.modules.lock();
        Self::forget_ended(&mut modules);
        if let Some(&module) = modules.get(&context.id) {
            return Ok(module);
        }
        let module = Module::load(context, self.program.clone())?;
        modules.insert(context.id, module);
        Ok(module)
    }

    pub fn unload_modules(&self) {
        let mut modules = std::mem::take(&mut *self.modules.lock());
        Self::forget_ended(&mut modules);
        modules.into_values().filter_map(|module| module.remove().ok()).for_each(|module| module.context.drain());
    }

    /// A module ends with its context, and its handle may name another by now.
    fn forget_ended(modules: &mut BTreeMap<u64, Handle<Module>>) {
        modules.retain(|&context, module| module.get().is_ok_and(|module| module.context.id == context));
    }
}

impl Kernel {
    pub fn library(&self) -> Result<Arc<Library>> {
        Ok(self.library.upgrade().ok_or(Code::INVALID_HANDLE)?)
    }

    pub fn function(&self, context: &Arc<Context>) -> Result<Handle<Function>> {
        Ok(self.library()?.module(context)?.get()?.functions[self.index].handle)
    }
}
