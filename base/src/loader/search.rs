//! Opens the candidates for a library in turn, and takes the one that fits best.

use std::ffi::CString;
use std::path::{Path, PathBuf};

use super::fit::{Fit, Surroundings};
use super::installation::Installation;
use super::library::{Library, Role};
use super::os::Loaded;
use super::places::{self, Candidate, Machine};
use super::{Host, extract};

pub struct Search<'a> {
    pub library: &'a Library,
    pub machine: &'a Machine,
    pub host: &'a dyn Host,
    /// It calls the driver and other libraries, so it is not asked when the user has named the file.
    pub surroundings: &'a dyn Fn() -> Surroundings,
}

impl Search<'_> {
    /// Opens the library, or returns the text of the `UnsatisfiedLinkError`.
    pub fn load(&self) -> Result<Loaded, String> {
        let Library { title, files, fix, .. } = self.library;
        if let Some((property, path)) = self.library.chosen_path(self.host) {
            return self.load_from(&path).map_err(|report| {
                format!(
                    "Cannot load {title} from the file that {property} names.\nSearched:\n{report}\
                     Fix: set {property} to the library's file or folder, or unset it to search the usual places."
                )
            });
        }
        self.best_of(self.machine.candidates(self.library, self.host)).map_err(|report| {
            format!("Cannot load {title} ({}).\nSearched:\n{report}Fix: {fix}", self.machine.pick(files).join(" or "))
        })
    }

    fn load_from(&self, path: &str) -> Result<Loaded, String> {
        // Absolute, so that the system does not search for a bare name.
        let path = std::path::absolute(path).map_err(|_| "  nothing: the property is empty\n")?;
        if !path.is_dir() {
            let candidate = Candidate::File(path);
            return self.open(&candidate).map_err(|why| format!("  {candidate}: {why}\n"));
        }
        let candidates = self.machine.candidates_in(self.library, &path);
        if candidates.is_empty() {
            let files = self.machine.pick(&self.library.files).join(" or ");
            return Err(format!("  {}: this is a folder, and it has no {files}\n", path.display()));
        }
        self.best_of(candidates)
    }

    /// On failure, the result has a line for each candidate.
    fn best_of(&self, candidates: Vec<Candidate>) -> Result<Loaded, String> {
        let surroundings = (self.surroundings)();
        let (mut report, mut reserves) = (String::new(), Vec::new());
        for candidate in surroundings.order(self.library, self.machine, candidates) {
            match self.open(&candidate).and_then(|loaded| Ok((self.judge(&loaded, &surroundings)?, loaded))) {
                Ok((Fit::Exact, loaded)) => return Ok(loaded),
                // The program has chosen it, or another of its libraries has.
                Ok((_, loaded))
                    if self.library.role == Role::Compiler && matches!(candidate, Candidate::AlreadyLoaded(_)) =>
                {
                    return Ok(loaded);
                }
                // It is closed meanwhile, or the system would answer every search for its name with it.
                Ok((fit, _)) => reserves.push((fit, candidate)),
                Err(why) => report += &format!("  {candidate}: {why}\n"),
            }
        }
        reserves.sort_by_key(|(fit, _)| *fit);
        reserves.iter().find_map(|(_, candidate)| self.open(candidate).ok()).ok_or(report)
    }

    fn judge(&self, loaded: &Loaded, surroundings: &Surroundings) -> Result<Fit, String> {
        let Some(inspect) = self.library.inspect.filter(|_| self.library.role != Role::Independent) else {
            return Ok(Fit::Exact);
        };
        surroundings.judge(self.library, &inspect(loaded)?, &self.needed_by(loaded.path()))
    }

    fn open(&self, candidate: &Candidate) -> Result<Loaded, String> {
        let loaded = match candidate {
            Candidate::File(file) => self.open_file(file),
            Candidate::Resource(file) => extract::load(file, self.host),
            Candidate::Bundle(key) => {
                let folder = self.host.unpack(key)?.ok_or("not there")?.join("lib");
                let files = places::files_in(&folder, self.machine.pick(&self.library.files));
                return self.open(files.first().ok_or("the jar lacks the library")?);
            }
            Candidate::AlreadyLoaded(file) => Loaded::already_open(file).ok_or_else(|| "not loaded".into()),
            Candidate::BareName(file) => Loaded::open(Path::new(file)),
            Candidate::EmptyFolder(_) => Err("not there".into()),
            Candidate::UnsetVariable(_) => Err("not set".into()),
        };
        let loaded = self.check_marks(loaded?)?;
        let prefix = self.library.companion.as_ref().map(|companion| self.machine.pick(companion));
        let companions = prefix.map(|prefix| Installation::of(loaded.path()).files_starting_with(prefix));
        Ok(loaded.keeping(open_absent(&companions.unwrap_or_default())))
    }

    /// The system would look for what the file needs on the library path first, and in another wheel not at all.
    fn open_file(&self, file: &Path) -> Result<Loaded, String> {
        if !file.is_file() {
            return Err(if file.is_symlink() { "this link leads to no file" } else { "no such file" }.into());
        }
        let needed = open_absent(&self.needed_by(file));
        Ok(Loaded::open(file)?.keeping(needed))
    }

    fn needed_by(&self, file: &Path) -> Vec<PathBuf> {
        let installation = Installation::of(file);
        self.library.needs.iter().flat_map(|stem| installation.files_of(stem, self.machine)).collect()
    }

    fn check_marks(&self, loaded: Loaded) -> Result<Loaded, String> {
        let Library { title, marks, .. } = self.library;
        match marks.iter().filter_map(|mark| CString::new(*mark).ok()).find_map(|mark| loaded.symbol(&mark)) {
            Some(address) => Ok(loaded.located_by(address)),
            None => Err(format!("this is not {title}: it lacks {}", marks[0])),
        }
    }
}

/// Opens those files whose names the process does not have yet. A later search for a bare name then finds them.
///
/// One that is needed and does not load is reported by the library that needs it.
fn open_absent(files: &[PathBuf]) -> Vec<Loaded> {
    let open = |file: &PathBuf| Loaded::already_open(file.file_name()?.to_str()?).or_else(|| Loaded::open(file).ok());
    files.iter().filter_map(open).collect()
}
