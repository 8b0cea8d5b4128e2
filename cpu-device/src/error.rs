//! Errors, and the details that `cuGetErrorString` adds to their descriptions.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::abi::Code;

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Past this many different refusals, no more are printed.
const MOST_ANNOUNCEMENTS: usize = 100;

thread_local! {
    static LATEST: RefCell<Option<Error>> = const { RefCell::new(None) };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: Code,
    pub detail: Option<Arc<str>>,
}

impl Error {
    pub fn new(code: Code, detail: impl Into<Arc<str>>) -> Self {
        Self { code, detail: Some(detail.into()) }
    }

    /// A feature that a GPU has.
    pub fn unsupported(feature: &str) -> Self {
        Self::new(Code::NOT_SUPPORTED, format!("the CPU device does not support {feature}")).announced()
    }

    /// Prints the detail, since many programs never look at a status.
    pub fn print(&self) {
        if let Some(detail) = &self.detail {
            let _closed = writeln!(std::io::stderr(), "jcuda-rs CPU device: {detail}");
        }
    }

    /// Prints the detail unless that has happened before.
    pub fn announced(self) -> Self {
        static ANNOUNCED: Mutex<BTreeSet<Option<Arc<str>>>> = Mutex::new(BTreeSet::new());
        let mut announced = ANNOUNCED.lock();
        if announced.len() < MOST_ANNOUNCEMENTS && announced.insert(self.detail.clone()) {
            self.print();
        }
        self
    }

    /// Makes this the thread's latest error.
    pub fn remember(self) -> Code {
        let code = self.code;
        LATEST.set(Some(self));
        code
    }

    /// The detail of the thread's latest error, if that had this code.
    pub fn latest_detail(code: Code) -> Option<Arc<str>> {
        LATEST.with_borrow(|latest| latest.as_ref().filter(|error| error.code == code)?.detail.clone())
    }
}

impl From<Code> for Error {
    fn from(code: Code) -> Self {
        Self { code, detail: None }
    }
}

impl From<jcuda_ptx::Fault> for Error {
    fn from(fault: jcuda_ptx::Fault) -> Self {
        Self::new(Code(fault.code()), fault.message)
    }
}

pub fn ensure(condition: bool, code: Code) -> Result {
    if condition { Ok(()) } else { Err(code.into()) }
}

/// A condition on the arguments.
pub fn require(condition: bool) -> Result {
    ensure(condition, Code::INVALID_VALUE)
}

pub fn invalid<T>() -> Result<T> {
    Err(Code::INVALID_VALUE.into())
}

pub fn refuse_if(condition: bool, feature: &str) -> Result {
    if condition { Err(Error::unsupported(feature)) } else { Ok(()) }
}
