//! A module's life: parsed, linked, launched.

use crate::{Device, Fault, FaultKind, LoadError, LoadErrorKind};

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
#[derive(Clone, Debug)]
pub struct Program {
    kernels: Vec<Kernel>,
    variables: Vec<Variable>,
}

impl Program {
    /// Reads one PTX file. The text ends at its first NUL character, if it has one.
    pub fn parse(source: &[u8]) -> Result<Self, LoadError> {
        Self::parse_all(&[source])
    }

    /// Reads several PTX files as one program, resolving the `.extern` names of each in the others.
    pub fn parse_all(_sources: &[&[u8]]) -> Result<Self, LoadError> {
        Err(LoadError { kind: LoadErrorKind::NotSupported, line: 0, message: "PTX cannot be read yet".into() })
    }

    pub fn kernels(&self) -> &[Kernel] {
        &self.kernels
    }

    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    /// Places each variable at the address with the same index.
    ///
    /// # Panics
    ///
    /// If there is not one address for each variable.
    pub fn link(self, addresses: &[u64]) -> Module {
        assert_eq!(addresses.len(), self.variables.len(), "one address for each variable");
        Module { program: self }
    }
}

/// The shape and arguments of one launch.
#[derive(Clone, Copy, Debug)]
pub struct Launch<'a> {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_bytes: usize,
    /// At least [`Kernel::parameter_bytes`] bytes.
    pub parameters: &'a [u8],
}

/// A program that is ready to run, from any number of threads at once.
#[derive(Debug)]
pub struct Module {
    program: Program,
}

impl Module {
    pub fn kernels(&self) -> &[Kernel] {
        self.program.kernels()
    }

    pub fn variables(&self) -> &[Variable] {
        self.program.variables()
    }

    /// What the device must write at the start of the variable with this index. The rest of it is zero.
    pub fn initial_bytes(&self, _variable: usize) -> &[u8] {
        &[]
    }

    /// Runs the kernel with this index across the cores, and returns when it has ended.
    pub fn launch(&self, _kernel: usize, _launch: &Launch<'_>, _device: &dyn Device) -> Result<(), Fault> {
        Err(Fault { kind: FaultKind::InvalidLaunch, message: "kernels cannot run yet".into() })
    }
}
