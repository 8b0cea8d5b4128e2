use std::any::Any;
use std::ffi::CStr;

pub type Result<T> = std::result::Result<T, Failure>;

/// Why a call ends before its time. Every row passes failures on, and two whole words take the least code to copy.
#[derive(Debug)]
#[repr(usize)]
pub enum Failure {
    /// The JVM already has an exception on its way.
    Pending,
    /// Java gets this exception.
    Throw(Box<(Throwable, String)>),
    /// Java gets this status, as if CUDA had returned it.
    Status(i32),
}

/// The exceptions that the binding throws itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throwable {
    NullPointer,
    IllegalArgument,
    IllegalState,
    IndexOutOfBounds,
    Unsupported,
    UnsatisfiedLink,
    OutOfMemory,
    Error,
}

impl Throwable {
    #[cold]
    pub fn with(self, message: impl Into<String>) -> Failure {
        Failure::Throw(Box::new((self, message.into())))
    }

    pub(super) fn class_name(self) -> &'static CStr {
        match self {
            Self::NullPointer => c"java/lang/NullPointerException",
            Self::IllegalArgument => c"java/lang/IllegalArgumentException",
            Self::IllegalState => c"java/lang/IllegalStateException",
            Self::IndexOutOfBounds => c"java/lang/ArrayIndexOutOfBoundsException",
            Self::Unsupported => c"java/lang/UnsupportedOperationException",
            Self::UnsatisfiedLink => c"java/lang/UnsatisfiedLinkError",
            Self::OutOfMemory => c"java/lang/OutOfMemoryError",
            Self::Error => c"java/lang/Error",
        }
    }
}

impl Failure {
    #[cold]
    pub(super) fn from_panic(panic: Box<dyn Any + Send>) -> Failure {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Throwable::Error.with(format!("A bug in jcuda-rs: {}", text.unwrap_or("a panic without a message")))
    }
}
