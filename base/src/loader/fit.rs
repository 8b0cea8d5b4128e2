//! How well a candidate suits the driver, and the libraries that are open already.

use std::ffi::CStr;
use std::path::{Path, PathBuf};

use super::installation::Installation;
use super::library::{Library, Role};
use super::os::Loaded;
use super::places::{self, Candidate, Machine};

/// What a library says about itself.
#[derive(Clone, Debug)]
pub struct Version {
    pub number: String,
    /// The version of CUDA that a driver must have for it. A driver gives its own.
    pub cuda: (u32, u32),
    /// A part that is absent, without which it does little.
    pub missing: Option<String>,
}

impl Version {
    /// A library that runs on every driver of a major version of CUDA.
    pub fn library(number: impl Into<String>, cuda: u32) -> Self {
        Self { number: number.into(), cuda: (cuda, 0), missing: None }
    }

    /// The driver, or a compiler, whose PTX loads only on a driver that is as new as itself.
    pub fn of_cuda(major: u32, minor: u32) -> Self {
        Self { number: format!("{major}.{minor}"), cuda: (major, minor), missing: None }
    }

    /// Asks a compiler through its `function`.
    ///
    /// # Safety
    /// The function takes the addresses of a major and a minor version, and returns a status.
    pub unsafe fn of_compiler(compiler: &Loaded, function: &CStr) -> Result<Self, String> {
        type Query = unsafe extern "system" fn(*mut u32, *mut u32) -> i32;
        let (mut major, mut minor) = (0, 0);
        // SAFETY: the caller's promise.
        match unsafe { compiler.function::<Query>(function)?(&mut major, &mut minor) } {
            0 => Ok(Self::of_cuda(major, minor)),
            status => Err(format!("it fails to tell its version, with the status {status}")),
        }
    }

    /// Says why a driver for this version of CUDA cannot run the library, if it cannot.
    pub fn too_new_for(&self, (major, minor): (u32, u32)) -> Option<String> {
        let cuda = self.cuda.0;
        (cuda > major).then(|| format!("it is for CUDA {cuda}, and the driver is for CUDA {major}.{minor}"))
    }
}

/// The best comes first. The search ends at an exact fit, and otherwise takes the best that it has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Exact,
    /// It is of another major version than the open libraries, and works beside them.
    OtherSet,
    /// A compiler whose cubins the driver loads, though not its PTX.
    NewerMinor,
    /// A compiler whose code is for other machines.
    NewerMajor,
    Incomplete,
}

/// An open library of the role [`Role::Member`].
#[derive(Clone)]
pub struct Member {
    pub file: PathBuf,
    pub cuda: u32,
}

/// What a library has to work with.
#[derive(Clone, Default)]
pub struct Surroundings {
    /// The driver's version of CUDA. With no driver, any library will do.
    pub driver: Option<(u32, u32)>,
    /// The first of them has chosen the set.
    pub members: Vec<Member>,
}

impl Surroundings {
    /// Puts the likeliest candidates first.
    ///
    /// A library that was opened and then passed over may stay in the process. Others that need its file name would
    /// then get it, and some names are the same in CUDA 12 and 13. So this is more than a saving of time.
    pub(super) fn order(&self, library: &Library, machine: &Machine, mut candidates: Vec<Candidate>) -> Vec<Candidate> {
        if library.role != Role::Member {
            return candidates;
        }
        let first = self.members.first();
        let mut beside_first = Vec::new();
        for folder in first.map(|first| Installation::of(&first.file)).iter().flat_map(Installation::folders) {
            beside_first.extend(places::files_in(folder, machine.pick(&library.files)));
        }
        let loaded = candidates.iter().take_while(|it| matches!(it, Candidate::AlreadyLoaded(_))).count();
        candidates.splice(loaded..loaded, beside_first);
        candidates.sort_by_cached_key(|candidate| {
            let Candidate::File(file) = candidate else { return 0 };
            match Installation::of(file).apparent_cuda() {
                Some(cuda) if self.driver.is_some_and(|driver| cuda > driver.0) => 2,
                Some(cuda) if first.is_some_and(|first| cuda != first.cuda) => 1,
                _ => 0,
            }
        });
        places::without_repeats(candidates)
    }

    /// Judges a candidate that needs these files of its own installation, or says why it cannot be used at all.
    pub(super) fn judge(&self, library: &Library, version: &Version, needed: &[PathBuf]) -> Result<Fit, String> {
        let too_new = self.driver.and_then(|driver| version.too_new_for(driver));
        if library.role == Role::Member {
            if let Some(why) = too_new.or_else(|| self.clash(version.cuda.0, needed)) {
                return Err(why);
            }
            if self.members.first().is_some_and(|first| first.cuda != version.cuda.0) {
                return Ok(Fit::OtherSet);
            }
        }
        Ok(match self.driver {
            _ if version.missing.is_some() => Fit::Incomplete,
            Some(driver) if version.cuda.0 > driver.0 => Fit::NewerMajor,
            Some(driver) if version.cuda > driver => Fit::NewerMinor,
            _ => Fit::Exact,
        })
    }

    /// The system would give the candidate an open library of another CUDA, because the two have one file name.
    fn clash(&self, cuda: u32, needed: &[PathBuf]) -> Option<String> {
        let same_name = |a: &Path, b: &Path| a.file_name() == b.file_name();
        let mut others = self.members.iter().filter(|member| member.cuda != cuda);
        let other = others.find(|member| needed.iter().any(|file| same_name(file, &member.file)))?;
        let file = other.file.display();
        Some(format!(
            "it is for CUDA {cuda}, and would use {file}, which is already open and is for CUDA {}",
            other.cuda
        ))
    }
}
