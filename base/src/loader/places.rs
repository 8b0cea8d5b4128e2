//! Where libraries are installed, and the candidates that those places give on one machine.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use super::library::{Library, Names, PerOs};
use super::{Host, extract, os};

/// Somewhere to look. In a folder's name, `*` stands for any text, and the highest version comes first.
pub enum Place {
    /// A class-path resource for this platform.
    ClassPath,
    /// A jar with the library and its companions, which `jcuda.internal.Bundle` keeps unpacked.
    Bundle,
    BesideOurLibrary,
    AlreadyLoaded,
    /// Each folder of `LD_LIBRARY_PATH`, or of `PATH` on Windows. The system would stop at the first that has the file.
    LibraryPath,
    /// Wherever the operating system finds the bare file name.
    SystemLoader,
    /// Folders below the one that an environment variable names.
    Below(&'static str, Names),
    /// Folders below the root of the file system.
    Usual(Names),
}

const TOOLKIT_FOLDERS: Names = PerOs { linux: &["lib64", "lib", "targets/*/lib"], windows: &["bin", "bin/x64"] };

const WHEEL_FOLDERS: Names = PerOs {
    linux: &["lib/python*/site-packages/nvidia/*/lib"],
    windows: &["Lib/site-packages/nvidia/*/bin", "Lib/site-packages/nvidia/*/bin/x86_64"],
};

/// What the program has chosen comes first, then what its environment has, then what the machine has.
pub(super) const TOOLKIT_PLACES: &[Place] = &[
    Place::AlreadyLoaded,
    Place::Bundle,
    Place::Below("CONDA_PREFIX", PerOs { linux: &["lib"], windows: &["Library/bin", "Library/bin/x64", "bin"] }),
    Place::LibraryPath,
    Place::SystemLoader,
    Place::Below("CUDA_PATH", TOOLKIT_FOLDERS),
    Place::Below("CUDA_HOME", TOOLKIT_FOLDERS),
    Place::Usual(PerOs { linux: &["usr/local/cuda/lib64", "usr/local/cuda-*/lib64", "opt/cuda/lib64"], windows: &[] }),
    Place::Below(
        "ProgramFiles",
        PerOs {
            linux: &[],
            windows: &[
                "NVIDIA GPU Computing Toolkit/CUDA/v*/bin",
                "NVIDIA GPU Computing Toolkit/CUDA/v*/bin/x64",
                "NVIDIA/CUDNN/v*/bin/*",
                "NVIDIA/CUDNN/v*/bin/*/x64",
            ],
        },
    ),
    Place::Below("VIRTUAL_ENV", WHEEL_FOLDERS),
    Place::Below("CONDA_PREFIX", WHEEL_FOLDERS),
    Place::Below("HOME", PerOs { linux: &[".local/lib/python*/site-packages/nvidia/*/lib"], windows: &[] }),
    Place::Usual(PerOs {
        linux: &[
            "usr/local/lib/python*/dist-packages/nvidia/*/lib",
            "usr/local/lib/python*/site-packages/nvidia/*/lib",
        ],
        windows: &[],
    }),
];

/// All that the search knows of a machine, so that a test can make one up.
pub struct Machine {
    pub windows: bool,
    pub root: PathBuf,
    pub variables: HashMap<OsString, OsString>,
    pub our_folder: Option<PathBuf>,
}

/// One attempt to open a library, or a place that has nothing to attempt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Candidate {
    File(PathBuf),
    Resource(&'static str),
    Bundle(&'static str),
    AlreadyLoaded(&'static str),
    BareName(&'static str),
    EmptyFolder(PathBuf),
    UnsetVariable(&'static str),
}

impl Machine {
    pub fn this() -> Self {
        Self {
            windows: cfg!(windows),
            root: "/".into(),
            variables: env::vars_os()
                .map(|(name, value)| (if cfg!(windows) { name.to_ascii_uppercase() } else { name }, value))
                .collect(),
            our_folder: os::our_file().and_then(|file| Some(file.parent()?.to_owned())),
        }
    }

    /// Everything to try for `library`, in the order of its places.
    pub fn candidates(&self, library: &Library, host: &dyn Host) -> Vec<Candidate> {
        let files = self.pick(&library.files);
        let named = |kind: fn(&'static str) -> Candidate| files.iter().copied().map(kind).collect();
        let below = |base: &Path, folders: &[&str]| -> Vec<Candidate> {
            folders.iter().flat_map(|folder| files_below(base, folder, files)).collect()
        };
        let in_place = |place: &Place| match place {
            Place::ClassPath => named(Candidate::Resource),
            Place::Bundle => library.bundled.then_some(Candidate::Bundle(library.key)).into_iter().collect(),
            Place::AlreadyLoaded => named(Candidate::AlreadyLoaded),
            Place::SystemLoader => named(Candidate::BareName),
            Place::LibraryPath => {
                let list = self.variable(if self.windows { "PATH" } else { "LD_LIBRARY_PATH" }).unwrap_or_default();
                let folders = env::split_paths(list).filter(|folder| folder.is_absolute());
                folders.flat_map(|folder| files_in(&folder, files)).collect()
            }
            Place::BesideOurLibrary => match &self.our_folder {
                Some(folder) if !extract::is_temporary(folder, host) => below(folder, &[""]),
                _ => Vec::new(),
            },
            Place::Usual(folders) => below(&self.root, self.pick(folders)),
            Place::Below(_, folders) if self.pick(folders).is_empty() => Vec::new(),
            Place::Below(variable, folders) => match self.variable(variable) {
                Some(base) => below(Path::new(base), self.pick(folders)),
                None => vec![Candidate::UnsetVariable(variable)],
            },
        };
        without_repeats(library.places.iter().flat_map(in_place))
    }

    /// The library's files in a folder that the user has named, which may also be the root of a toolkit.
    pub(super) fn candidates_in(&self, library: &Library, folder: &Path) -> Vec<Candidate> {
        let patterns = [""].iter().chain(self.pick(&TOOLKIT_FOLDERS));
        let folders = patterns.flat_map(|pattern| folders_below(folder, pattern));
        without_repeats(folders.flat_map(|folder| files_in(&folder, self.pick(&library.files))))
    }

    pub(super) fn pick<T: Copy>(&self, choice: &PerOs<T>) -> T {
        if self.windows { choice.windows } else { choice.linux }
    }

    fn variable(&self, name: &str) -> Option<&OsStr> {
        self.variables.get(OsStr::new(&name.to_ascii_uppercase())).map(OsString::as_os_str).filter(|it| !it.is_empty())
    }
}

/// Installations are full of links, so one folder is often reached in several ways.
pub(super) fn without_repeats(candidates: impl IntoIterator<Item = Candidate>) -> Vec<Candidate> {
    let identity = |candidate: &Candidate| match candidate {
        Candidate::File(file) => Candidate::File(real_folder(file).join(file.file_name().unwrap_or_default())),
        other => other.clone(),
    };
    let mut seen = HashSet::new();
    candidates.into_iter().filter(|candidate| seen.insert(identity(candidate))).collect()
}

fn real_folder(file: &Path) -> PathBuf {
    let folder = file.parent().unwrap_or(file);
    fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned())
}

/// Those of `files` that exist in the folders that `pattern` matches, or a note that there are none.
fn files_below(base: &Path, pattern: &str, files: &[&str]) -> Vec<Candidate> {
    let found: Vec<_> = folders_below(base, pattern).iter().flat_map(|folder| files_in(folder, files)).collect();
    if found.is_empty() { vec![Candidate::EmptyFolder(base.join(pattern))] } else { found }
}

pub(super) fn files_in(folder: &Path, files: &[&str]) -> Vec<Candidate> {
    files.iter().map(|file| folder.join(file)).filter(|path| path.is_file()).map(Candidate::File).collect()
}

pub(super) fn folders_below(base: &Path, pattern: &str) -> Vec<PathBuf> {
    pattern
        .split('/')
        .fold(vec![base.to_owned()], |folders, step| folders.iter().flat_map(|folder| matches(folder, step)).collect())
}

/// The entries of `folder` that `name` matches, highest version first. `name` may end in `*`.
pub(super) fn matches(folder: &Path, name: &str) -> Vec<PathBuf> {
    let Some(prefix) = name.strip_suffix('*') else { return vec![folder.join(name)] };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).filter(|n| n.starts_with(prefix)).collect();
    names.sort_by_cached_key(|name| {
        let numbers: Vec<u32> = name.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect();
        (Reverse(numbers), name.clone())
    });
    names.iter().map(|name| folder.join(name)).collect()
}

impl fmt::Display for Candidate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) | Self::EmptyFolder(path) => write!(out, "{}", path.display()),
            Self::Resource(file) => write!(out, "the class path, for {}", extract::resource_name(file)),
            Self::Bundle(key) => write!(out, "the class path, for jcuda-rs-{key}-{}.jar", extract::platform()),
            Self::AlreadyLoaded(file) => write!(out, "this process, for {file}"),
            Self::BareName(file) => write!(out, "the system's library path, for {file}"),
            Self::UnsetVariable(name) => write!(out, "the variable {name}"),
        }
    }
}
