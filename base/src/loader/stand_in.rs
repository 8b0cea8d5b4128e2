//! What the device that stands in for a GPU gets from the JVM: its options, and `System.out` for the text of kernels.

use std::ffi::{CStr, CString, c_char, c_void};
use std::mem::transmute;
use std::ptr::{NonNull, null};

use super::{Host, Library, Loaded};
use crate::jvm::native_thread;

type Lookup = unsafe extern "C" fn(*mut c_void, name: *const c_char) -> *const c_char;
type Configure = unsafe extern "C" fn(Lookup, *mut c_void) -> *const c_char;
type Sink = unsafe extern "C" fn(text: *const u8, bytes: usize) -> bool;
type SetOutput = unsafe extern "C" fn(Sink, is_wanted: bool);

struct Properties<'a> {
    host: &'a dyn Host,
    latest: Option<CString>,
}

/// Fails if the device does not understand an option. An earlier release of it has neither function.
pub fn connect(device: &Loaded, host: &dyn Host) -> Result<(), String> {
    if let Some(configure) = device.symbol(c"jcudaCpuConfigure") {
        let mut properties = Properties { host, latest: None };
        // SAFETY: the function has this type, calls `look_up` only before it returns, and gives null or a string.
        let refusal = unsafe {
            let configure = transmute::<NonNull<c_void>, Configure>(configure);
            configure(look_up, (&raw mut properties).cast()).as_ref().map(|text| CStr::from_ptr(text))
        };
        refusal.map_or(Ok(()), |refusal| Err(refusal.to_string_lossy().into_owned()))?;
    }
    native_thread::watch_for_exit();
    set_output(device, true);
    Ok(())
}

/// Takes back the function that `connect` has given. The device stays, for other class loaders.
pub fn disconnect(device: &Library) {
    if let Some(device) = device.if_open() {
        set_output(device, false);
    }
}

fn set_output(device: &Loaded, is_wanted: bool) {
    if let Some(set_output) = device.symbol(c"jcudaCpuSetOutput") {
        // SAFETY: the function has this type.
        unsafe { transmute::<NonNull<c_void>, SetOutput>(set_output)(print, is_wanted) };
    }
}

unsafe extern "C" fn look_up(properties: *mut c_void, name: *const c_char) -> *const c_char {
    // SAFETY: the device passes back the pointer that `connect` gave it, and a string.
    let (properties, name) = unsafe { (&mut *properties.cast::<Properties>(), CStr::from_ptr(name)) };
    properties.latest = properties.host.property(&name.to_string_lossy()).and_then(|value| CString::new(value).ok());
    properties.latest.as_deref().map_or(null(), CStr::as_ptr)
}

/// Test runners such as Surefire replace `System.out`, and keep the process's own output for their protocol.
unsafe extern "C" fn print(text: *const u8, bytes: usize) -> bool {
    // SAFETY: the device lends this many bytes.
    let text = unsafe { std::slice::from_raw_parts(text, bytes) };
    let mut is_printed = false;
    native_thread::call_java(|env| env.print(text).map(|()| is_printed = true));
    is_printed
}
