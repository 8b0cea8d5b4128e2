//! Finds and opens CUDA's libraries at run time. [`catalogue`] says where each may be; [`search`] goes through it.

mod catalogue;
mod exports;
mod extract;
pub mod graph_queries;
mod os;
pub mod queries;
mod search;
mod symbol;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, Once, OnceLock, PoisonError};

use catalogue::Entry;
pub use os::Loaded;
pub(crate) use symbol::imports;
pub use symbol::{Symbol, Unavailable, library_of};

/// A library whose functions we call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Library {
    Driver,
    Runtime,
    Nvrtc,
    JitLink,
}

impl Library {
    const ALL: [Self; 4] = [Self::Driver, Self::Runtime, Self::Nvrtc, Self::JitLink];
}

/// What the search needs from the JVM.
pub trait Host {
    /// A system property.
    fn property(&self, name: &str) -> Option<String>;
    /// A class-path resource, named as `ClassLoader.getResource` names it.
    fn resource(&self, path: &str) -> Option<Vec<u8>>;
}

/// Opens `library`, or explains in full why it cannot. Only success is remembered.
pub fn open(library: Library, host: &dyn Host) -> Result<&'static Loaded, String> {
    static CHOSEN: [OnceLock<&'static Loaded>; Library::ALL.len()] = [const { OnceLock::new() }; Library::ALL.len()];
    static CPU_DEVICE: OnceLock<&'static Loaded> = OnceLock::new();
    // Two threads must not each extract a copy: the copies would not share their state.
    static SEARCHING: Mutex<()> = Mutex::new(());
    static SWEEP: Once = Once::new();

    let chosen = &CHOSEN[library as usize];
    if let Some(loaded) = chosen.get() {
        return Ok(loaded);
    }
    let _searching = SEARCHING.lock().unwrap_or_else(PoisonError::into_inner);
    if cfg!(windows) {
        SWEEP.call_once(|| extract::remove_leftovers(host));
    }
    let load_once = |slot: &OnceLock<&'static Loaded>, entry: &Entry| match slot.get() {
        Some(loaded) => Ok(*loaded),
        None => search::load(entry, &search::Machine::this(), host)
            .map(|loaded| *slot.get_or_init(|| Box::leak(Box::new(loaded)))),
    };
    if wants_cpu_device(library, host)? {
        load_once(&CPU_DEVICE, &catalogue::CPU_DEVICE).map(|loaded| *chosen.get_or_init(|| loaded))
    } else {
        load_once(chosen, catalogue::entry(library))
    }
}

/// Whether the CPU device stands in for `library`. A library's own path property outranks `jcuda.device`.
fn wants_cpu_device(library: Library, host: &dyn Host) -> Result<bool, String> {
    if !matches!(library, Library::Driver | Library::Runtime) {
        return Ok(false);
    }
    match host.property("jcuda.device").as_deref() {
        None | Some("gpu") => Ok(false),
        Some("cpu") => Ok(catalogue::entry(library).property.and_then(|name| host.property(name)).is_none()),
        Some(other) => Err(format!("The property jcuda.device is \"{other}\"; it must be \"gpu\" or \"cpu\".")),
    }
}
