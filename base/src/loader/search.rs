//! Turns the description of a library into candidates on one machine, and opens the first that works.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ffi::{CString, OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use super::library::{Library, PerOs, Place};
use super::os::{self, Loaded};
use super::{Host, extract};

/// All that the search knows of a machine, so that a test can make one up.
pub struct Machine {
    pub windows: bool,
    pub root: PathBuf,
    pub variables: HashMap<OsString, OsString>,
    pub our_folder: Option<PathBuf>,
}

/// One attempt to open a library, or a place that has nothing to attempt.
#[derive(Debug, PartialEq)]
pub enum Candidate {
    File(PathBuf),
    Resource(&'static str),
    AlreadyLoaded(&'static str),
    BareName(&'static str),
    EmptyFolder(PathBuf),
    UnsetVariable(&'static str),
}

/// Opens the library, or returns the text of the `UnsatisfiedLinkError`.
pub fn load(library: &Library, machine: &Machine, host: &dyn Host) -> Result<Loaded, String> {
    let title = library.title;
    let attempt = |candidate: &Candidate| {
        let loaded = candidate.open(host).and_then(|loaded| check_marks(library, loaded))?;
        library.inspect.map(|inspect| inspect(&loaded)).transpose()?;
        if let Some(companion) = &library.companion {
            load_companions(loaded.path(), machine.pick(companion));
        }
        Ok::<_, String>(loaded)
    };
    if let Some((property, file)) = library.property().and_then(|name| Some((name.clone(), host.property(&name)?))) {
        // Absolute, so that the system does not search for a bare name.
        let file = std::path::absolute(&file).unwrap_or_else(|_| file.into());
        let candidate = Candidate::File(file);
        return attempt(&candidate).map_err(|why| {
            format!(
                "Cannot load {title} from the file that {property} names.\nSearched:\n  {candidate}: {why}\n\
                 Fix: set {property} to the library's file, or unset it to search the usual places."
            )
        });
    }
    let mut report = format!("Cannot load {title} ({}).\nSearched:\n", machine.pick(&library.files).join(" or "));
    for candidate in machine.candidates(library, host) {
        match attempt(&candidate) {
            Ok(loaded) => return Ok(loaded),
            Err(why) => report += &format!("  {candidate}: {why}\n"),
        }
    }
    Err(format!("{report}Fix: {}", library.fix))
}

fn check_marks(library: &Library, loaded: Loaded) -> Result<Loaded, String> {
    let mut marks = library.marks.iter().filter_map(|mark| CString::new(*mark).ok());
    match marks.find_map(|mark| loaded.symbol(&mark)) {
        Some(address) => Ok(loaded.located_by(address)),
        None => Err(format!("this is not {}: it lacks {}", library.title, library.marks[0])),
    }
}

/// Loads the companions by path, for good: a later search for their bare names then finds them in the process.
fn load_companions(library: &Path, prefix: &str) {
    for file in matches(library.parent().unwrap_or(library), &format!("{prefix}*")) {
        // A companion that is needed and missing is reported by the library itself.
        std::mem::forget(Loaded::open(&file));
    }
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

    /// Everything to try for `library`, in order.
    pub fn candidates(&self, library: &Library, host: &dyn Host) -> Vec<Candidate> {
        let files = self.pick(&library.files);
        let named = |kind: fn(&'static str) -> Candidate| files.iter().copied().map(kind).collect();
        let below = |base: &Path, folders: &[&str]| -> Vec<Candidate> {
            folders.iter().flat_map(|folder| files_below(base, folder, files)).collect()
        };
        let in_place = |place: &Place| match place {
            Place::ClassPath => named(Candidate::Resource),
            Place::AlreadyLoaded => named(Candidate::AlreadyLoaded),
            Place::SystemLoader => named(Candidate::BareName),
            Place::BesideOurLibrary => match &self.our_folder {
                Some(folder) if !extract::is_temporary(folder, host) => below(folder, &[""]),
                _ => Vec::new(),
            },
            Place::Usual(folders) => below(&self.root, self.pick(folders)),
            Place::Below(_, folders) if self.pick(folders).is_empty() => Vec::new(),
            Place::Below(variable, folders) => match self.variables.get(OsStr::new(&variable.to_ascii_uppercase())) {
                Some(base) if !base.is_empty() => below(Path::new(base), self.pick(folders)),
                _ => vec![Candidate::UnsetVariable(variable)],
            },
        };
        library.places.iter().flat_map(in_place).collect()
    }

    fn pick<T: Copy>(&self, choice: &PerOs<T>) -> T {
        if self.windows { choice.windows } else { choice.linux }
    }
}

/// Those of `files` that exist in the folders that `pattern` matches, or a note that there are none.
fn files_below(base: &Path, pattern: &str, files: &[&str]) -> Vec<Candidate> {
    let folders = pattern
        .split('/')
        .fold(vec![base.to_owned()], |folders, step| folders.iter().flat_map(|folder| matches(folder, step)).collect());
    let paths = folders.iter().flat_map(|folder| files.iter().map(|file| folder.join(file)));
    let found: Vec<_> = paths.filter(|path| path.is_file()).map(Candidate::File).collect();
    if found.is_empty() { vec![Candidate::EmptyFolder(base.join(pattern))] } else { found }
}

/// The entries of `folder` that `name` matches, highest version first. `name` may end in `*`.
pub fn matches(folder: &Path, name: &str) -> Vec<PathBuf> {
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

impl Candidate {
    fn open(&self, host: &dyn Host) -> Result<Loaded, String> {
        match self {
            Self::File(file) if file.is_file() => Loaded::open(file),
            Self::File(_) => Err("no such file".into()),
            Self::Resource(file) => extract::load(file, host),
            Self::AlreadyLoaded(file) => Loaded::already_open(file).ok_or_else(|| "not loaded".into()),
            Self::BareName(file) => Loaded::open(Path::new(file)),
            Self::EmptyFolder(_) => Err("not there".into()),
            Self::UnsetVariable(_) => Err("not set".into()),
        }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) | Self::EmptyFolder(path) => write!(out, "{}", path.display()),
            Self::Resource(file) => write!(out, "the class path, for {}", extract::resource_name(file)),
            Self::AlreadyLoaded(file) => write!(out, "this process, for {file}"),
            Self::BareName(file) => write!(out, "the system's library path, for {file}"),
            Self::UnsetVariable(name) => write!(out, "the variable {name}"),
        }
    }
}
