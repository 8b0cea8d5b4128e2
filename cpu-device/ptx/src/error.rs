//! The two ways to fail: at load, and while a kernel runs.

use std::fmt;

/// Why a module was refused. The value is the `CUresult`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadErrorKind {
    /// A cubin or a fatbin.
    NoBinaryForGpu = 209,
    /// Malformed, or past a limit.
    InvalidPtx = 218,
    UnsupportedVersion = 222,
    /// PTX that needs something the CPU device lacks.
    NotSupported = 801,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadError {
    pub kind: LoadErrorKind,
    /// Counted from 1; 0 when the error concerns the whole input.
    pub line: u32,
    pub message: String,
}

impl LoadError {
    /// The `CUresult`.
    pub fn code(&self) -> i32 {
        self.kind as i32
    }

    pub(crate) fn new(kind: LoadErrorKind, message: impl Into<String>) -> Self {
        Self { kind, line: 0, message: message.into() }
    }

    pub(crate) fn unsupported(what: impl fmt::Display) -> Self {
        Self::new(LoadErrorKind::NotSupported, format!("the CPU device does not support {what}"))
    }

    /// Sets the line, unless an inner step already has.
    pub(crate) fn at(self, line: u32) -> Self {
        if self.line == 0 { Self { line, ..self } } else { self }
    }
}

pub(crate) type Loaded<T> = Result<T, LoadError>;

/// A [`LoadError`] for malformed PTX, from the arguments of `format!`.
macro_rules! invalid {
    ($($message:tt)*) => {
        $crate::LoadError::new($crate::LoadErrorKind::InvalidPtx, format!($($message)*))
    };
}
pub(crate) use invalid;

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.message),
            line => write!(f, "PTX line {line}: {}", self.message),
        }
    }
}

impl std::error::Error for LoadError {}

/// What ended a kernel. The value is the `CUresult`, and the `cudaError_t` too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The launch does not fit the kernel, and nothing ran.
    InvalidLaunch = 1,
    /// Also a race, or a read of memory that was never written.
    IllegalAddress = 700,
    /// The device asked the kernel to stop.
    Cancelled = 702,
    Assert = 710,
    StackOverflow = 714,
    IllegalInstruction = 715,
    MisalignedAddress = 716,
    InvalidAddressSpace = 717,
    InvalidProgramCounter = 718,
    /// A trap, a wait that can never end, or a misused barrier or mask.
    LaunchFailed = 719,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    /// Names the kernel, block, thread and PTX line.
    pub message: String,
}

impl Fault {
    /// The `CUresult`.
    pub fn code(&self) -> i32 {
        self.kind as i32
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}
