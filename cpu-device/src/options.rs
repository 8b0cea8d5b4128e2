//! What the user chooses about the device. Each option is a property of the JVM, or else an environment variable.

use std::ffi::{CStr, CString, c_char, c_void};
use std::sync::LazyLock;

use jcuda_ptx::{Capability, Checks};
use parking_lot::RwLock;

use crate::abi::Code;
use crate::error::{Error, Result};

pub const MOST_DEVICES: usize = 16;

static CHOSEN: LazyLock<RwLock<Result<Options>>> = LazyLock::new(|| RwLock::new(Options::read(|_| None)));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Whether the handle or address that was freed last is handed out next, as NVIDIA's driver does.
    pub reuses: bool,
    pub checks: Checks,
    /// The check for uses after a free.
    pub holds_freed: bool,
    pub devices: usize,
    /// Without one, PTX for any target loads.
    pub capability: Option<Capability>,
}

impl Default for Options {
    fn default() -> Self {
        Self { reuses: false, checks: Checks::default(), holds_freed: false, devices: 1, capability: None }
    }
}

impl Options {
    pub fn read(property: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let mut options = Self::default();
        if let Some(given) = Given::find("jcuda.cpu.reuse", &property) {
            options.reuses = given.parse("\"true\" or \"false\"", |value| value.parse().ok())?;
        }
        if let Some(given) = Given::find("jcuda.cpu.checks", &property) {
            let allowed = "\"all\", \"none\", or some of \"races\", \"unwritten\", \"sync\" and \"freed\" with commas";
            options =
                given.parse(allowed, |list| list.split(',').map(str::trim).try_fold(options, Self::with_check))?;
        }
        if let Some(given) = Given::find("jcuda.cpu.devices", &property) {
            let count = |value: &str| value.parse().ok().filter(|count| (1..=MOST_DEVICES).contains(count));
            options.devices = given.parse(&format!("a number from 1 to {MOST_DEVICES}"), count)?;
        }
        if let Some(given) = Given::find("jcuda.cpu.capability", &property) {
            options.capability = Some(given.parse("a compute capability from 3.0 to 12.9, such as 8.6", capability)?);
        }
        Ok(options)
    }

    fn with_check(mut self, name: &str) -> Option<Self> {
        match name {
            "all" => (self.checks, self.holds_freed) = (Checks::ALL, true),
            "races" => self.checks.races = true,
            "unwritten" => self.checks.unwritten = true,
            "sync" => self.checks.sync = true,
            "freed" => self.holds_freed = true,
            "none" | "" => {}
            _ => return None,
        }
        Some(self)
    }

    /// Until the device is initialised, these may be other options than those that it will have.
    pub fn get() -> Self {
        Self::checked().unwrap_or_default()
    }

    pub fn checked() -> Result<Self> {
        CHOSEN.read().clone()
    }

    pub fn choose(options: Result<Self>) {
        *CHOSEN.write() = options;
    }
}

/// Reads "8.6", or "86" as compilers spell it.
fn capability(text: &str) -> Option<Capability> {
    let capability = match text.split_once('.') {
        Some((major, minor)) => Capability { major: major.parse().ok()?, minor: minor.parse().ok()? },
        None => Capability::from_number(text.parse().ok()?),
    };
    ((3..=12).contains(&capability.major) && capability.minor <= 9).then_some(capability)
}

/// A value, and where the user set it.
struct Given {
    place: String,
    value: String,
}

impl Given {
    fn find(name: &str, property: impl Fn(&str) -> Option<String>) -> Option<Self> {
        property(name).map(|value| Self { place: format!("The property {name}"), value }).or_else(|| {
            let variable = name.replace('.', "_").to_uppercase();
            let value = std::env::var_os(&variable)?.to_string_lossy().into_owned();
            (!value.is_empty()).then(|| Self { place: format!("The variable {variable}"), value })
        })
    }

    fn parse<T>(&self, allowed: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        let Self { place, value } = self;
        let refusal = || Error::new(Code::INVALID_VALUE, format!("{place} is \"{value}\"; it must be {allowed}."));
        parse(value.trim()).ok_or_else(refusal)
    }
}

/// Gives the value of a property, or null. The text lasts until the next call.
type Lookup = unsafe extern "C" fn(host: *mut c_void, name: *const c_char) -> *const c_char;

/// The binding calls this once, before any other function. Returns null, or why the options are refused.
///
/// # Safety
///
/// `lookup` can be called with `host`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jcudaCpuConfigure(lookup: Lookup, host: *mut c_void) -> *const c_char {
    let property = |name: &str| {
        let name = CString::new(name).ok()?;
        // SAFETY: the caller vouches for the function, and so for the string that it returns.
        unsafe { lookup(host, name.as_ptr()).as_ref().map(|value| CStr::from_ptr(value).to_string_lossy().into()) }
    };
    Options::choose(Options::read(property));
    let refusal = Options::checked().err().and_then(|error| error.detail);
    refusal.map_or(std::ptr::null(), |detail| crate::api::error::keep(detail.to_string()))
}
