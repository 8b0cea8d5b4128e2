use std::any::Any;
use std::ffi::CStr;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub type Result<T> = std::result::Result<T, Failure>;

/// Ends a call before its time. It is one word, so that results travel in registers, which keeps every row small.
#[derive(Debug)]
pub struct Failure(Box<Cause>);

#[derive(Debug)]
pub(super) enum Cause {
    /// The JVM already has an exception on its way.
    Pending,
    /// Java gets this exception.
    Throw(Throwable, String),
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
        Failure::new(Cause::Throw(self, message.into()))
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
    #[inline(never)]
    fn new(cause: Cause) -> Self {
        Self(Box::new(cause))
    }

    #[cold]
    #[inline(never)]
    pub(super) fn pending() -> Self {
        Self::new(Cause::Pending)
    }

    #[cold]
    pub fn status(status: i32) -> Self {
        Self::new(Cause::Status(status))
    }

    pub(super) fn cause(&self) -> &Cause {
        &self.0
    }

    /// Whether it is an exception of the binding's own.
    pub fn is_thrown(&self) -> bool {
        matches!(*self.0, Cause::Throw(..))
    }

    /// The status that Java gets, or else this failure.
    #[cold]
    pub fn into_status(self) -> Result<i32> {
        if let Cause::Status(status) = *self.0 { Ok(status) } else { Err(self) }
    }

    /// Runs `body`, and turns a panic into a failure.
    #[inline(always)]
    pub fn catching<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
        match catch_unwind(AssertUnwindSafe(body)) {
            Ok(result) => result,
            Err(panic) => Err(Self::from_panic(panic)),
        }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn from_panic(panic: Box<dyn Any + Send>) -> Failure {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Throwable::Error.with(format!("A bug in jcuda-rs: {}", text.unwrap_or("a panic without a message")))
    }
}
