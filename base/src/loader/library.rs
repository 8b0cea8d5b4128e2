//! A library, and the places where it is looked for, as data.

use std::mem::ManuallyDrop;
use std::sync::OnceLock;

use parking_lot::Mutex;

use super::{Host, Loaded};

/// A value for each operating system.
pub struct PerOs<T> {
    pub linux: T,
    pub windows: T,
}

type Names = PerOs<&'static [&'static str]>;

/// Tells a candidate's version, or why it cannot be used here.
pub type Inspection = fn(&Loaded) -> Result<String, String>;

/// Sets up the file that was chosen, or tells why the library cannot be used.
pub type Preparation = fn(&Loaded, &dyn Host) -> Result<(), String>;

/// One library. A description ends with `..Library::defaults()`.
pub struct Library {
    pub title: &'static str,
    /// The property `jcuda.<key>.path` names its file. When that is set, nothing else is tried.
    pub key: &'static str,
    /// Its file names, the preferred one first.
    pub files: Names,
    /// A file that exports none of these is some other library, or a version that we cannot call.
    pub marks: &'static [&'static str],
    /// The search passes over a candidate that fails this.
    pub inspect: Option<Inspection>,
    pub prepare: Option<Preparation>,
    /// The start of the name of a file beside it, which it opens later by bare name.
    pub companion: Option<PerOs<&'static str>>,
    pub places: &'static [Place],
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
    /// Two threads must not each extract a copy: the copies would not share their state.
    pub(super) searching: Mutex<()>,
}

impl Library {
    pub const fn defaults() -> Self {
        Self {
            title: "",
            key: "",
            files: PerOs { linux: &[], windows: &[] },
            marks: &[],
            inspect: None,
            prepare: None,
            companion: None,
            places: TOOLKIT_PLACES,
            on_cpu: None,
            unavailable: -1,
            fix: "",
            state: State { loaded: ManuallyDrop::new(OnceLock::new()), searching: Mutex::new(()) },
        }
    }

    /// The property that names its file, if it has a key.
    pub fn property(&self) -> Option<String> {
        (!self.key.is_empty()).then(|| format!("jcuda.{}.path", self.key))
    }
}

/// Somewhere to look. In a folder's name, `*` stands for any text, and the highest version comes first.
pub enum Place {
    /// A class-path resource for this platform.
    ClassPath,
    BesideOurLibrary,
    AlreadyLoaded,
    /// Wherever the operating system finds the bare file name.
    SystemLoader,
    /// Folders below the one that an environment variable names.
    Below(&'static str, Names),
    /// Folders below the root of the file system.
    Usual(Names),
}

const TOOLKIT_FOLDERS: Names = PerOs { linux: &["lib64", "lib", "targets/*/lib"], windows: &["bin", "bin/x64"] };

const TOOLKIT_PLACES: &[Place] = &[
    Place::AlreadyLoaded,
    Place::Below("CONDA_PREFIX", PerOs { linux: &["lib"], windows: &["Library/bin", "Library/bin/x64", "bin"] }),
    Place::SystemLoader,
    Place::Below("CUDA_PATH", TOOLKIT_FOLDERS),
    Place::Below("CUDA_HOME", TOOLKIT_FOLDERS),
    Place::Usual(PerOs { linux: &["usr/local/cuda/lib64", "usr/local/cuda-*/lib64", "opt/cuda/lib64"], windows: &[] }),
    Place::Below(
        "ProgramFiles",
        PerOs {
            linux: &[],
            windows: &["NVIDIA GPU Computing Toolkit/CUDA/v*/bin", "NVIDIA GPU Computing Toolkit/CUDA/v*/bin/x64"],
        },
    ),
    Place::Below(
        "VIRTUAL_ENV",
        PerOs {
            linux: &["lib/python*/site-packages/nvidia/*/lib"],
            windows: &["Lib/site-packages/nvidia/*/bin", "Lib/site-packages/nvidia/*/bin/x86_64"],
        },
    ),
];
