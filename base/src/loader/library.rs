//! A library as data.

use std::mem::ManuallyDrop;
use std::sync::OnceLock;

use parking_lot::Mutex;

use super::places::{Place, TOOLKIT_PLACES};
use super::{Host, Loaded, Version};

/// A value for each operating system.
pub struct PerOs<T> {
    pub linux: T,
    pub windows: T,
}

pub(super) type Names = PerOs<&'static [&'static str]>;

/// Tells a candidate's version, or why it cannot be used at all.
pub type Inspection = fn(&Loaded) -> Result<Version, String>;

/// Sets up the file that was chosen, or tells why the library cannot be used.
pub type Preparation = fn(&Loaded, &dyn Host) -> Result<(), String>;

/// What a library's version has to suit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Nothing: the first candidate that loads is taken.
    Independent,
    /// It works without a driver, so one that is newer than the driver is a last resort.
    Compiler,
    /// It belongs to a set of libraries that load each other. The driver must be able to run it, and it is taken from
    /// the same installation as the others, or else from the same version of CUDA, wherever that is possible.
    Member,
}

/// One library. A description ends with `..Library::on_driver()` for a [`Role::Member`], else `..Library::defaults()`.
pub struct Library {
    pub title: &'static str,
    /// The property `jcuda.<key>.path` names its file or folder. When that is set, nothing else is tried.
    pub key: &'static str,
    /// Its file names, the preferred one first.
    pub files: Names,
    /// A file that exports none of these is some other library, or a version that we cannot call.
    pub marks: &'static [&'static str],
    pub role: Role,
    /// The driver that it runs on, or that it compiles for.
    pub driver: Option<&'static Library>,
    pub inspect: Option<Inspection>,
    pub prepare: Option<Preparation>,
    /// The libraries that it links or opens, such as `cublas`, each after those that it needs itself. Where its own
    /// installation has them, they are opened first.
    pub needs: &'static [&'static str],
    /// The start of the name of a file beside it, which it opens later by bare name.
    pub companion: Option<PerOs<&'static str>>,
    pub places: &'static [Place],
    /// Whether the artifact `jcuda-rs-<key>` has it.
    pub bundled: bool,
    /// What takes its place under `jcuda.device=cpu`.
    pub on_cpu: Option<&'static Library>,
    /// The status of a function that it lacks.
    pub unavailable: i32,
    pub fix: &'static str,
    pub state: State,
}

/// What the search has found.
pub struct State {
    /// Without a destructor, a static can be made from `Library::defaults`.
    pub(super) loaded: ManuallyDrop<OnceLock<&'static Loaded>>,
    /// Two threads must not each extract a copy: the copies would not share their state. It tells whether
    /// there has been a search.
    pub(super) searching: Mutex<bool>,
}

impl Library {
    pub const fn defaults() -> Self {
        Self {
            title: "",
            key: "",
            files: PerOs { linux: &[], windows: &[] },
            marks: &[],
            role: Role::Independent,
            driver: None,
            inspect: None,
            prepare: None,
            needs: &[],
            companion: None,
            places: TOOLKIT_PLACES,
            bundled: false,
            on_cpu: None,
            unavailable: -1,
            fix: "",
            state: State { loaded: ManuallyDrop::new(OnceLock::new()), searching: Mutex::new(false) },
        }
    }

    /// The property that names its file, if it has a key.
    pub fn property(&self) -> Option<String> {
        (!self.key.is_empty()).then(|| format!("jcuda.{}.path", self.key))
    }

    /// That property and its value, if it is set.
    pub(super) fn chosen_path(&self, host: &dyn Host) -> Option<(String, String)> {
        let property = self.property()?;
        host.property(&property).map(|path| (property, path))
    }
}
