//! The operating system's loader.

use std::error::Error;
use std::ffi::{CStr, c_void};
use std::path::{Path, PathBuf};
use std::ptr::NonNull;

/// An open library.
#[derive(Debug)]
pub struct Loaded {
    library: libloading::Library,
    path: PathBuf,
    /// The libraries that were opened for its sake, and are closed after it.
    helpers: Vec<Loaded>,
}

impl Loaded {
    /// The address of an exported symbol.
    pub fn symbol(&self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the symbol is only read as an address.
        let symbol = unsafe { self.library.get::<*mut c_void>(name) };
        NonNull::new(*symbol.ok()?)
    }

    /// An exported function, for an inspection, which runs before the library's imports can be bound.
    ///
    /// # Safety
    /// `F` is a pointer to a function with the symbol's prototype, and is not called after the library is closed.
    pub unsafe fn function<F: Copy>(&self, name: &CStr) -> Result<F, String> {
        // SAFETY: the caller's promise.
        let symbol = unsafe { self.library.get::<F>(name) };
        symbol.map(|function| *function).map_err(|_| format!("it lacks {}", name.to_string_lossy()))
    }

    /// The file that it was loaded from. An extracted file no longer exists.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Opens a file, or has the system search for a bare name.
    pub(super) fn open(path: &Path) -> Result<Self, String> {
        // SAFETY: this runs the initialisers of a library that we ship, the system provides, or the user named.
        match unsafe { system::open(path) } {
            Ok(library) => Ok(Self { library, path: path.to_owned(), helpers: Vec::new() }),
            Err(error) => {
                let why = error.source().unwrap_or(&error).to_string();
                Err(why.trim_start_matches(&format!("{}: ", path.display())).trim_end().to_owned())
            }
        }
    }

    pub(super) fn already_open(name: &str) -> Option<Self> {
        Some(Self { library: system::already_open(name)?, path: name.into(), helpers: Vec::new() })
    }

    /// Whether the process has a library of this bare name, or the system can find one.
    pub fn is_reachable(name: &str) -> bool {
        Self::open(Path::new(name)).is_ok()
    }

    pub(super) fn keeping(mut self, helpers: Vec<Loaded>) -> Self {
        self.helpers.extend(helpers);
        self
    }

    /// Replaces a bare name by the path of the file that holds `address`.
    pub(super) fn located_by(self, address: NonNull<c_void>) -> Self {
        match system::file_at(address.as_ptr()) {
            Some(path) if self.path.is_relative() => Self { path, ..self },
            _ => self,
        }
    }
}

/// The file that this code was loaded from.
pub fn our_file() -> Option<PathBuf> {
    system::file_at(our_file as *const c_void)
}

#[cfg(unix)]
mod system {
    use std::ffi::{CStr, OsStr, c_void};
    use std::mem::MaybeUninit;
    use std::os::unix::ffi::OsStrExt;
    use std::path::{Path, PathBuf};

    use libloading::os::unix::Library;

    /// # Safety
    /// The library's initialisers are safe to run.
    pub unsafe fn open(path: &Path) -> Result<libloading::Library, libloading::Error> {
        // SAFETY: the caller's promise.
        unsafe { libloading::Library::new(path) }
    }

    pub fn already_open(name: &str) -> Option<libloading::Library> {
        // SAFETY: RTLD_NOLOAD loads nothing, so no initialiser runs.
        unsafe { Library::open(Some(name), libc::RTLD_LAZY | libc::RTLD_NOLOAD) }.ok().map(Into::into)
    }

    pub fn file_at(address: *const c_void) -> Option<PathBuf> {
        let mut info = MaybeUninit::<libc::Dl_info>::uninit();
        // SAFETY: dladdr accepts any address. On success it fills `info`, whose name lives as long as the library.
        let name = unsafe {
            if libc::dladdr(address, info.as_mut_ptr()) == 0 {
                return None;
            }
            CStr::from_ptr(info.assume_init().dli_fname)
        };
        Some(OsStr::from_bytes(name.to_bytes()).into())
    }
}

#[cfg(windows)]
mod system {
    use std::ffi::{OsString, c_void};
    use std::os::windows::ffi::OsStringExt;
    use std::path::{Path, PathBuf};
    use std::ptr;

    use libloading::os::windows::{LOAD_WITH_ALTERED_SEARCH_PATH, Library};
    use windows_sys::Win32::System::LibraryLoader::{
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT, GetModuleFileNameW,
        GetModuleHandleExW,
    };

    const LONGEST_PATH: u32 = 32_768;

    /// # Safety
    /// The library's initialisers are safe to run.
    pub unsafe fn open(path: &Path) -> Result<libloading::Library, libloading::Error> {
        // NVIDIA's libraries need others that lie beside them, where Windows looks only with this flag.
        let flags = if path.is_absolute() { LOAD_WITH_ALTERED_SEARCH_PATH } else { 0 };
        // The flag is undefined for a path with forward slashes.
        let path: PathBuf = path.components().collect();
        // SAFETY: the caller's promise.
        unsafe { Library::load_with_flags(&path, flags) }.map(Into::into)
    }

    pub fn already_open(name: &str) -> Option<libloading::Library> {
        Library::open_already_loaded(name).ok().map(Into::into)
    }

    pub fn file_at(address: *const c_void) -> Option<PathBuf> {
        let flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
        let mut module = ptr::null_mut();
        let mut name = vec![0; LONGEST_PATH as usize];
        // SAFETY: with these flags the address is not read, and `name` has the length that is passed.
        let length = unsafe {
            if GetModuleHandleExW(flags, address.cast(), &mut module) == 0 {
                return None;
            }
            GetModuleFileNameW(module, name.as_mut_ptr(), LONGEST_PATH)
        };
        (length > 0).then(|| OsString::from_wide(&name[..length as usize]).into())
    }
}
