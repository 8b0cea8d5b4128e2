//! What happens around every function of a library.

use std::cell::Cell;

use jcuda_numerics::{DataType, Format};

use super::form::{Form, Precision, Word};
use super::{cublas, cufft, curand, cusolver, cusparse};
use crate::abi::{Api, Code, Returned};
use crate::error::{Error, Result};

/// Codes from here on stand for a library's own status.
const OWN_STATUSES: i32 = 1 << 20;

thread_local! {
    /// The legacy cuBLAS returns no status, and keeps the latest for `cublasGetError`.
    pub static LEGACY_STATUS: Cell<i32> = const { Cell::new(0) };
}

/// The statuses by which a library reports the device's errors.
pub struct Library {
    pub prefix: &'static str,
    pub bad_handle: i32,
    pub out_of_memory: i32,
    pub invalid_value: i32,
    pub not_supported: i32,
    pub execution_failed: i32,
}

const LIBRARIES: [&Library; 5] =
    [&cublas::LIBRARY, &cufft::LIBRARY, &curand::LIBRARY, &cusolver::LIBRARY, &cusparse::LIBRARY];

impl Library {
    fn status(&self, code: Code) -> i32 {
        match code {
            Code::SUCCESS => 0,
            Code::INVALID_HANDLE => self.bad_handle,
            Code::OUT_OF_MEMORY => self.out_of_memory,
            Code::INVALID_VALUE => self.invalid_value,
            Code::NOT_SUPPORTED => self.not_supported,
            Code(OWN_STATUSES..) => code.0 - OWN_STATUSES,
            _ => self.execution_failed,
        }
    }

    /// `statuses` has the end of each constant's name.
    pub fn status_name(&self, statuses: &[(i32, &str)], status: i32) -> String {
        let words = statuses.iter().find(|(known, _)| *known == status).map_or("UNKNOWN", |(_, words)| words);
        format!("{}_STATUS_{words}", self.prefix.to_uppercase())
    }

    pub fn status_description(&self, statuses: &[(i32, &str)], status: i32) -> String {
        self.status_name(statuses, status)[self.prefix.len() + "_STATUS_".len()..].replace('_', " ").to_lowercase()
    }
}

/// The code for a status that only one library has.
pub const fn own_status(status: i32) -> Code {
    Code(OWN_STATUSES + status)
}

/// A condition on the arguments, and what is wrong if it does not hold.
pub fn check(condition: bool, complaint: &str) -> Result {
    if condition { Ok(()) } else { Err(Error::new(Code::INVALID_VALUE, complaint)) }
}

/// One exported form of a routine.
pub struct Symbol {
    pub name: &'static str,
    pub precision: DataType,
    pub int: Format,
    pub is_legacy: bool,
    enter: fn(&mut Arguments) -> Result<Word>,
}

/// The arguments of a call that have not been accepted yet.
pub struct Arguments<'a> {
    pub symbol: &'static Symbol,
    /// The pointer mode of the handle, which comes first.
    pub has_scalars_on_host: bool,
    words: std::slice::Iter<'a, Word>,
}

impl Arguments<'_> {
    pub fn take(&mut self) -> Word {
        *self.words.next().expect("a symbol passes all of its routine's arguments")
    }
}

impl Symbol {
    pub const fn new<F: Form>(name: &'static str, enter: fn(&mut Arguments) -> Result<Word>) -> Self {
        Self { name, precision: F::Precision::DATA_TYPE, int: F::INT, is_legacy: F::IS_LEGACY, enter }
    }

    pub fn library(&self) -> &'static Library {
        LIBRARIES.iter().find(|library| self.name.starts_with(library.prefix)).expect("a symbol has a known prefix")
    }

    /// NVIDIA's libraries each hold a runtime of their own: they fall back on the primary context as the runtime does,
    /// and leave the program's last error alone.
    pub fn call(&'static self, words: &[Word]) -> Word {
        let mut result = Word::default();
        let code = Code::call(Api::Runtime, || {
            let mut arguments = Arguments { symbol: self, has_scalars_on_host: true, words: words.iter() };
            (self.enter)(&mut arguments)
                .map(|word| result = word)
                .map_or_else(|error| self.report(error), |()| Code::SUCCESS)
        });
        let status = self.library().status(code);
        if self.is_legacy {
            LEGACY_STATUS.set(status);
        } else if status != 0 {
            result = Word::integer(status.into());
        }
        result
    }

    /// A status cannot say which argument was wrong, so that is printed. A context's fault has been printed already.
    fn report(&self, error: Error) -> Code {
        let is_about_this_call = matches!(error.code, Code::INVALID_VALUE | Code::NOT_SUPPORTED | Code(OWN_STATUSES..));
        if let Some(detail) = error.detail.filter(|_| is_about_this_call) {
            Error::new(error.code, format!("{}: {detail}", self.name)).announced();
        }
        error.code
    }
}

/// Something that a GPU has. The boundary prints it, with the function's name.
pub fn unsupported<T>(feature: &str) -> Result<T> {
    Err(Error::new(Code::NOT_SUPPORTED, format!("the CPU device does not support {feature}")))
}

/// Something that NVIDIA's library refuses too, with "not supported".
pub fn supported_if(condition: bool, complaint: &str) -> Result {
    if condition { Ok(()) } else { Err(Error::new(Code::NOT_SUPPORTED, complaint)) }
}
