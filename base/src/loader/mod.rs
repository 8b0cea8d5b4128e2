//! Finds and opens a [`Library`] at run time, and binds its symbols.

pub mod extract;
mod library;
mod os;
pub mod search;
mod symbol;

use std::sync::Once;

pub use library::{Library, PerOs, Place};
pub use os::Loaded;
pub use symbol::{Symbol, Unavailable};

pub use crate::imports_table as imports;
use crate::jvm::CurrentThread;

/// What the search needs from the JVM.
pub trait Host {
    /// A system property.
    fn property(&self, name: &str) -> Option<String>;
    /// A class-path resource, named as `ClassLoader.getResource` names it.
    fn resource(&self, path: &str) -> Option<Vec<u8>>;
}

impl Host for CurrentThread {
    fn property(&self, name: &str) -> Option<String> {
        Self::ask(|env| env.property(name))
    }

    fn resource(&self, path: &str) -> Option<Vec<u8>> {
        Self::ask(|env| env.resource(path))
    }
}

impl Library {
    /// Opens the library, or explains in full why it cannot. Only success is remembered.
    #[inline]
    pub fn open(&self) -> Result<&'static Loaded, String> {
        self.state.loaded.get().map_or_else(|| self.search(&CurrentThread), |loaded| Ok(*loaded))
    }

    #[cold]
    fn search(&self, host: &dyn Host) -> Result<&'static Loaded, String> {
        static SWEEP: Once = Once::new();

        let _searching = self.state.searching.lock();
        if let Some(loaded) = self.state.loaded.get() {
            return Ok(loaded);
        }
        if cfg!(windows) {
            SWEEP.call_once(|| extract::remove_leftovers(host));
        }
        let loaded = match self.stand_in(host)? {
            Some(stand_in) => stand_in.search(host)?,
            None => Box::leak(Box::new(search::load(self, &search::Machine::this(), host)?)),
        };
        self.prepare.map_or(Ok(()), |prepare| prepare(loaded, host))?;
        Ok(self.state.loaded.get_or_init(|| loaded))
    }

    /// What takes the library's place, if anything does. Its own path property outranks `jcuda.device`.
    pub fn stand_in(&self, host: &dyn Host) -> Result<Option<&'static Library>, String> {
        let Some(stand_in) = self.on_cpu else { return Ok(None) };
        match host.property("jcuda.device").as_deref() {
            None | Some("gpu") => Ok(None),
            Some("cpu") => Ok(self.property().and_then(|name| host.property(&name)).is_none().then_some(stand_in)),
            Some(other) => Err(format!("The property jcuda.device is \"{other}\"; it must be \"gpu\" or \"cpu\".")),
        }
    }
}
