//! How most of the libraries tell their version.

use std::ffi::CStr;

use jcuda_base::loader::{Loaded, Version};
use jcuda_runtime::library_types::{MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL};

/// Asks a library through its `...GetProperty`. `cuda_of` gives CUDA's major version for its own major and minor one.
///
/// # Safety
/// The function takes a `libraryPropertyType` and the address of an `int`, and returns a status.
pub unsafe fn version_by_property(
    library: &Loaded,
    function: &CStr,
    cuda_of: fn(u32, u32) -> u32,
) -> Result<Version, String> {
    // SAFETY: the caller's promise.
    let get = unsafe { library.function::<unsafe extern "system" fn(i32, *mut u32) -> i32>(function)? };
    let part = |property| {
        let mut value = 0;
        // SAFETY: the output is a local.
        match unsafe { get(property, &mut value) } {
            0 => Ok(value),
            status => Err(format!("it fails to tell its version, with the status {status}")),
        }
    };
    let (major, minor, patch) = (part(MAJOR_VERSION)?, part(MINOR_VERSION)?, part(PATCH_LEVEL)?);
    Ok(Version::library(format!("{major}.{minor}.{patch}"), cuda_of(major, minor)))
}
