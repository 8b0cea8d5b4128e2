//! A module's life: parsed, linked, launched.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::check::{Actor, KernelRun};
use crate::code::Function;
use crate::decode::{self, Constant, Decoded, Entry};
use crate::error::Loaded;
use crate::lanes::{Row, WARP_SIZE};
use crate::{Capability, Checks, Device, Fault, LoadError, Timeline, read, run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub offset: usize,
    pub size: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kernel {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// The size of the parameter block: the end of the last parameter.
    pub parameter_bytes: usize,
    pub static_shared_bytes: usize,
    /// Local memory per thread, without that of the functions it calls.
    pub local_bytes: usize,
    /// From `__launch_bounds__`.
    pub max_threads_per_block: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariableKind {
    Global,
    Managed,
    Constant,
    /// Eight bytes in which the device keeps the handle of the texture that is bound to the reference.
    TextureReference,
    /// The same for a surface.
    SurfaceReference,
}

/// A module-scope variable, for which the device allocates memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    pub kind: VariableKind,
    pub size: usize,
    /// A power of two.
    pub alignment: usize,
}

/// Decoded PTX whose variables have no addresses yet.
#[derive(Clone)]
pub struct Program(Decoded);

impl Program {
    /// Reads one PTX file. The text ends at its first NUL character, if it has one.
    pub fn parse(source: &[u8]) -> Result<Self, LoadError> {
        Self::parse_all(&[source])
    }

    /// Reads several PTX files as one program, resolving the `.extern` names of each in the others.
    pub fn parse_all(sources: &[&[u8]]) -> Result<Self, LoadError> {
        let texts = sources.iter().map(|source| read::decode_text(source)).collect::<Loaded<Vec<_>>>()?;
        let files = texts.iter().map(|text| read::parse(text)).collect::<Loaded<Vec<_>>>()?;
        decode::decode(&files).map(Self)
    }

    pub fn kernels(&self) -> &[Kernel] {
        &self.0.kernels
    }

    pub fn variables(&self) -> &[Variable] {
        &self.0.variables
    }

    /// Refuses the program if a GPU of this capability would.
    pub fn check_target(&self, device: Capability) -> Result<(), LoadError> {
        self.0.targets.iter().try_for_each(|target| target.check(device))
    }

    /// Places each variable at the address with the same index.
    ///
    /// # Panics
    ///
    /// If there is not one address for each variable.
    pub fn link(self, addresses: &[u64]) -> Module {
        // Each module has its own range of function addresses, so that another's pointer faults.
        static MODULES: AtomicU32 = AtomicU32::new(1);
        let Decoded { mut functions, constants, shared_variables, kernels, entries, variables, initials, .. } = self.0;
        assert_eq!(addresses.len(), variables.len(), "one address for each variable");
        let first_function = u64::from(MODULES.fetch_add(1, Ordering::Relaxed)) << 32;
        let value = |constant| match constant {
            Constant::Literal(value) => value,
            Constant::Variable(index) => addresses[index as usize],
            Constant::Function(index) => first_function + u64::from(index) * FUNCTION_STRIDE,
        };
        let constants = constants.into_iter().map(|constant| [value(constant); WARP_SIZE]).collect();
        let initials = initials.into_iter().map(|initial| initial.link(value)).collect();
        functions.iter_mut().fold(0, |site, function| {
            function.first_site = site;
            site + function.code.len() as u32
        });
        let functions = functions.into();
        Module { functions, constants, shared_variables, first_function, kernels, entries, variables, initials }
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Program").field("kernels", &self.kernels()).finish_non_exhaustive()
    }
}

/// Keeps the low bits of a function's address clear, as C++ needs for pointers to members.
const FUNCTION_STRIDE: u64 = 16;

/// What `grid_group::sync` keeps its count in.
pub const GRID_WORKSPACE_BYTES: usize = 8;

/// The shape and arguments of one launch.
#[derive(Clone, Copy, Debug)]
pub struct Launch<'a> {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_bytes: usize,
    /// For a cooperative launch, the address of [`GRID_WORKSPACE_BYTES`] zeroed bytes of the device; else 0.
    pub grid_workspace: u64,
    /// At least [`Kernel::parameter_bytes`] bytes.
    pub parameters: &'a [u8],
}

/// A program that is ready to run, from any number of threads at once.
pub struct Module {
    pub(crate) functions: Arc<[Function]>,
    pub(crate) constants: Vec<Row>,
    pub(crate) shared_variables: usize,
    first_function: u64,
    kernels: Vec<Kernel>,
    entries: Vec<Entry>,
    variables: Vec<Variable>,
    initials: Vec<Vec<u8>>,
}

impl Module {
    pub fn kernels(&self) -> &[Kernel] {
        &self.kernels
    }

    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    /// What the device must write at the start of the variable with this index. The rest of it is zero.
    pub fn initial_bytes(&self, variable: usize) -> &[u8] {
        &self.initials[variable]
    }

    /// Runs the kernel with this index across the cores, and returns when it has ended.
    pub fn launch(&self, kernel: usize, launch: &Launch<'_>, device: &dyn Device) -> Result<(), Fault> {
        run::launch(self, &self.kernels[kernel], &self.entries[kernel], launch, device, Checks::default(), None)
    }

    /// Runs the kernel with checks, as the next task of a timeline. It takes one core, so that the blocks run in the
    /// same order every time, and give the same finding.
    pub fn launch_checked(
        &self,
        kernel: usize,
        launch: &Launch<'_>,
        device: &dyn Device,
        checks: Checks,
        timeline: &mut Timeline,
    ) -> Result<(), Fault> {
        let (kernel, entry) = (&self.kernels[kernel], &self.entries[kernel]);
        let functions = Arc::downgrade(&self.functions);
        let actor =
            Actor::Kernel(KernelRun { functions, function: entry.function, grid: launch.grid, block: launch.block });
        timeline.run_as(actor, |task| run::launch(self, kernel, entry, launch, device, checks, Some(task)))
    }

    /// The index of the function that a pointer points to.
    pub(crate) fn function_at(&self, address: u64) -> Option<u32> {
        let offset = address.checked_sub(self.first_function).filter(|offset| offset % FUNCTION_STRIDE == 0)?;
        u32::try_from(offset / FUNCTION_STRIDE).ok().filter(|&index| (index as usize) < self.functions.len())
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module").field("kernels", &self.kernels).finish_non_exhaustive()
    }
}
