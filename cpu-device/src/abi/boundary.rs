//! What happens around every exported function.

use std::cell::Cell;
use std::ffi::c_char;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};

use super::Code;
use super::structs::cudaChannelFormatDesc;
use crate::error::{Error, Result, ensure};
use crate::options::Options;

static INITIALIZED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static API: Cell<Api> = const { Cell::new(Api::Driver) };
    static IN_CALLBACK: Cell<bool> = const { Cell::new(false) };
    static LAST_RUNTIME_ERROR: Cell<Code> = const { Cell::new(Code::SUCCESS) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    Driver,
    Runtime,
}

impl Api {
    pub const fn of(symbol: &str) -> Self {
        match symbol.as_bytes() {
            [b'c', b'u', b'd', b'a', ..] => Self::Runtime,
            _ => Self::Driver,
        }
    }

    /// The API through which this thread is calling.
    pub fn current() -> Self {
        API.get()
    }

    /// Chooses where the two APIs differ.
    pub fn pick<T>(driver: T, runtime: T) -> T {
        match Self::current() {
            Self::Driver => driver,
            Self::Runtime => runtime,
        }
    }

    fn enter<T>(self, body: impl FnOnce() -> T) -> Option<T> {
        let outer = API.replace(self);
        let outcome = catch_unwind(AssertUnwindSafe(body));
        API.set(outer);
        outcome.ok()
    }
}

pub fn initialize() -> Result {
    if !INITIALIZED.load(Ordering::Relaxed) {
        Options::checked().map_err(Error::announced)?;
        INITIALIZED.store(true, Ordering::Relaxed);
    }
    Ok(())
}

/// Whether this thread may use the device now. The runtime initialises it on the way.
pub fn admit() -> Result {
    if Api::current() == Api::Runtime {
        initialize()?;
    }
    ensure(INITIALIZED.load(Ordering::Relaxed), Code::NOT_INITIALIZED)?;
    ensure(!IN_CALLBACK.get(), Code::NOT_PERMITTED)
}

/// Runs the program's own code on a thread of the device. CUDA calls fail there, where they might wait for themselves.
pub fn as_callback(callback: impl FnOnce()) {
    IN_CALLBACK.set(true);
    callback();
    IN_CALLBACK.set(false);
}

pub fn last_runtime_error(clear: bool) -> Code {
    if clear { LAST_RUNTIME_ERROR.replace(Code::SUCCESS) } else { LAST_RUNTIME_ERROR.get() }
}

/// The return type of an exported function.
pub trait Returned: Sized {
    type C;

    /// Runs the function. No panic gets out.
    fn call(api: Api, body: impl FnOnce() -> Self) -> Self::C;
}

impl Returned for Result {
    type C = Code;

    fn call(api: Api, body: impl FnOnce() -> Self) -> Code {
        let admitted = || admit().and_then(|()| body());
        let code = Code::call(api, || admitted().map_or_else(|error| error.remember(), |()| Code::SUCCESS));
        if api == Api::Runtime && !matches!(code, Code::SUCCESS | Code::NOT_READY) {
            LAST_RUNTIME_ERROR.set(code);
        }
        code
    }
}

/// Functions that return these work at any time: before `cuInit`, and in a callback.
macro_rules! returned_as_it_is {
    ($($type:ty = $after_panic:expr;)*) => {$(
        impl Returned for $type {
            type C = Self;

            fn call(api: Api, body: impl FnOnce() -> Self) -> Self {
                api.enter(body).unwrap_or($after_panic)
            }
        }
    )*};
}

returned_as_it_is! {
    Code = Code::UNKNOWN;
    *const c_char = c"".as_ptr();
    cudaChannelFormatDesc = cudaChannelFormatDesc::default();
}
