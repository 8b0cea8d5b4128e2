//! Modules and their functions.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::sync::Arc;

use jcuda_ptx::{LoadErrorKind, Program, VariableKind};
use parking_lot::Mutex;

use super::attributes::*;
use super::context::Context;
use super::library::Kernel;
use super::memory::{Allocation, Kind};
use super::pages;
use super::reference::Reference;
use crate::abi::Code;
use crate::abi::constants::function_attribute as attribute;
use crate::error::{Error, Result, invalid, refuse_if, require};
use crate::handle::{Handle, Object, Part};
use crate::options::Options;

/// The linker's output is the text of its inputs, with this between them.
pub const INPUT_SEPARATOR: u8 = 0x1e;

/// Reads PTX, or the linker's output. A cubin is refused by name.
pub fn parse(image: &[u8]) -> Result<Program> {
    let inputs: Vec<_> = image.split(|&byte| byte == INPUT_SEPARATOR).collect();
    let check_target = |program: Program| match Options::get().capability {
        Some(capability) => program.check_target(capability).map(|()| program),
        None => Ok(program),
    };
    Program::parse_all(&inputs).and_then(check_target).map_err(|error| {
        let is_no_ptx = error.kind == LoadErrorKind::InvalidPtx && !mentions(image, ".version");
        Error::new(if is_no_ptx { Code::INVALID_IMAGE } else { Code(error.code()) }, error.to_string()).announced()
    })
}

/// Refuses an input by its size alone, before it is read.
pub fn check_size(bytes: u64) -> Result {
    jcuda_ptx::limits::check_source_bytes(bytes)
        .map_err(|error| Error::new(Code(error.code()), error.to_string()).announced())
}

pub fn mentions(text: &[u8], directive: &str) -> bool {
    text.windows(directive.len()).any(|window| window == directive.as_bytes())
}

pub struct Module {
    pub context: Arc<Context>,
    /// In the order of the program's kernels.
    pub functions: Vec<Part<Function>>,
    code: Arc<jcuda_ptx::Module>,
    variables: Variables,
    /// By the index of the variable.
    references: BTreeMap<usize, Part<Reference>>,
}

/// The memory of a program's variables, in their order.
struct Variables(Vec<Arc<Allocation>>);

impl Drop for Variables {
    fn drop(&mut self) {
        self.0.iter().for_each(|variable| variable.retire());
    }
}

impl Object for Module {}

impl Module {
    pub fn load(context: &Arc<Context>, program: Program) -> Result<Handle<Self>> {
        let mut variables = Variables(Vec::new());
        for variable in program.variables() {
            refuse_if(variable.alignment > pages::ALIGNMENT, "variables that are aligned to more than a page")?;
            let kind = Kind::Variable { is_managed: variable.kind == VariableKind::Managed };
            variables.0.push(Allocation::create(context, variable.size, kind)?);
        }
        let addresses: Vec<_> = variables.0.iter().map(|variable| variable.address).collect();
        let code = Arc::new(program.link(&addresses));
        let mut references = BTreeMap::new();
        for (index, variable) in variables.0.iter().enumerate() {
            // SAFETY: the allocation is new, and nobody else has been given its address.
            let bytes = unsafe { std::slice::from_raw_parts_mut(variable.address as *mut u8, variable.size) };
            let initial = code.initial_bytes(index);
            bytes[..initial.len()].copy_from_slice(initial);
            if matches!(code.variables()[index].kind, VariableKind::TextureReference | VariableKind::SurfaceReference) {
                let reference = Part::new(Reference::default());
                bytes.copy_from_slice(&reference.handle.0.to_ne_bytes());
                references.insert(index, reference);
            }
        }
        let module = Handle::reserve();
        let function = |index| {
            let name = c_name(&code.kernels()[index]);
            Part::new(Function {
                module,
                name,
                context: context.id,
                code: code.clone(),
                index,
                references: references.values().map(|reference| reference.handle).collect(),
                preset: Mutex::default(),
                tuning: Mutex::default(),
            })
        };
        let functions = (0..code.kernels().len()).map(function).collect();
        Ok(module
            .bind(context.owner(), Arc::new(Self { context: context.clone(), functions, code, variables, references })))
    }

    pub fn function(&self, name: &str) -> Result<Handle<Function>> {
        let function = self.functions.iter().find(|function| function.kernel().name == name);
        function.map(|function| function.handle).ok_or_else(|| not_found("kernel", name))
    }

    pub fn variable(&self, name: &str, kinds: &[VariableKind]) -> Result<&Arc<Allocation>> {
        Ok(&self.variables.0[self.index_of(name, kinds)?])
    }

    pub fn reference(&self, name: &str, kind: VariableKind) -> Result<Handle<Reference>> {
        Ok(self.references[&self.index_of(name, &[kind])?].handle)
    }

    fn index_of(&self, name: &str, kinds: &[VariableKind]) -> Result<usize> {
        let index = self.code.variables().iter().position(|found| found.name == name && kinds.contains(&found.kind));
        index.ok_or_else(|| not_found("variable", name))
    }
}

pub fn c_name(kernel: &jcuda_ptx::Kernel) -> CString {
    CString::new(kernel.name.as_str()).unwrap_or_default()
}

pub fn not_found(what: &str, name: &str) -> Error {
    Error::new(Code::NOT_FOUND, format!("the module has no {what} named {name}"))
}

pub struct Function {
    pub module: Handle<Module>,
    /// The id of the module's context.
    pub context: u64,
    pub code: Arc<jcuda_ptx::Module>,
    pub index: usize,
    pub name: CString,
    /// Those of its module.
    pub references: Vec<Handle<Reference>>,
    pub preset: Mutex<Preset>,
    tuning: Mutex<Tuning>,
}

/// What the launches without arguments use.
#[derive(Clone, Default)]
pub struct Preset {
    pub block: [u32; 3],
    pub shared_bytes: usize,
    pub arguments: Vec<u8>,
}

#[derive(Default)]
struct Tuning {
    max_dynamic_shared_bytes: Option<i32>,
    carveout: Option<i32>,
}

impl Object for Function {}

impl Handle<Function> {
    /// Also takes a library's kernel, for which it gives the function in the context.
    pub fn resolve(self, context: &Arc<Context>) -> Result<Arc<Function>> {
        self.get().or_else(|_| Handle::<Kernel>::from_raw(self.0).get()?.function(context)?.get())
    }
}

impl Function {
    pub fn kernel(&self) -> &jcuda_ptx::Kernel {
        &self.code.kernels()[self.index]
    }

    pub fn static_shared_bytes(&self) -> i32 {
        self.kernel().static_shared_bytes.try_into().unwrap_or(i32::MAX)
    }

    pub fn max_dynamic_shared_bytes(&self) -> i32 {
        let default = (MAX_SHARED_MEMORY_PER_BLOCK - self.static_shared_bytes()).max(0);
        self.tuning.lock().max_dynamic_shared_bytes.unwrap_or(default)
    }

    pub fn max_threads_per_block(&self) -> i32 {
        self.kernel().max_threads_per_block.unwrap_or(u32::MAX).min(MAX_THREADS_PER_BLOCK as u32) as i32
    }

    /// How many blocks one multiprocessor holds at a time. `block_size` is positive.
    pub fn resident_blocks(&self, block_size: i32, dynamic_shared_bytes: usize) -> i32 {
        if block_size > self.max_threads_per_block() || dynamic_shared_bytes > self.max_dynamic_shared_bytes() as usize
        {
            return 0;
        }
        let by_threads = MAX_THREADS_PER_MULTIPROCESSOR / (warps(block_size) * WARP_SIZE);
        let shared_bytes = self.static_shared_bytes() + dynamic_shared_bytes as i32;
        by_threads.min(MAX_SHARED_MEMORY_PER_MULTIPROCESSOR / shared_bytes.max(1)).min(MAX_BLOCKS_PER_MULTIPROCESSOR)
    }

    pub fn attribute(&self, which: u32) -> Result<i32> {
        let constants = self.code.variables().iter().filter(|variable| variable.kind == VariableKind::Constant);
        Ok(match which {
            attribute::MAX_THREADS_PER_BLOCK => self.max_threads_per_block(),
            attribute::SHARED_SIZE_BYTES => self.static_shared_bytes(),
            attribute::CONST_SIZE_BYTES => constants.map(|constant| constant.size).sum::<usize>() as i32,
            attribute::LOCAL_SIZE_BYTES => self.kernel().local_bytes as i32,
            attribute::NUM_REGS => REGISTERS_PER_THREAD,
            attribute::PTX_VERSION | attribute::BINARY_VERSION => capability().number() as i32,
            attribute::MAX_DYNAMIC_SHARED_SIZE_BYTES => self.max_dynamic_shared_bytes(),
            attribute::PREFERRED_SHARED_MEMORY_CARVEOUT => self.tuning.lock().carveout.unwrap_or(-1),
            attribute::CACHE_MODE_CA
            | attribute::CLUSTER_SIZE_MUST_BE_SET..=attribute::CLUSTER_SCHEDULING_POLICY_PREFERENCE => 0,
            _ => return invalid(),
        })
    }

    pub fn set_attribute(&self, which: u32, value: i32) -> Result {
        match which {
            attribute::MAX_DYNAMIC_SHARED_SIZE_BYTES => {
                require((0..=MAX_SHARED_MEMORY_PER_BLOCK_OPTIN - self.static_shared_bytes()).contains(&value))?;
                self.tuning.lock().max_dynamic_shared_bytes = Some(value);
            }
            attribute::PREFERRED_SHARED_MEMORY_CARVEOUT => {
                require((-1..=100).contains(&value))?;
                self.tuning.lock().carveout = Some(value);
            }
            attribute::CLUSTER_SIZE_MUST_BE_SET..=attribute::CLUSTER_SCHEDULING_POLICY_PREFERENCE => {
                return Err(Error::unsupported("thread block clusters"));
            }
            _ => return invalid(),
        }
        Ok(())
    }
}
