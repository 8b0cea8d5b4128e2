//! Finds and opens a [`Library`] at run time, and binds its symbols. docs/loading.md has the rules.

pub mod extract;
mod fit;
mod host;
mod installation;
mod library;
mod os;
mod places;
mod search;
pub mod stand_in;
mod symbol;

use std::path::PathBuf;
use std::sync::Once;

pub use fit::{Member, Surroundings, Version};
pub use host::Host;
pub use library::{Library, PerOs, Role};
pub use os::Loaded;
use parking_lot::Mutex;
pub use places::{Candidate, Machine, Place};
pub use search::Search;
pub use symbol::{Symbol, Unavailable};

pub use crate::imports_table as imports;
use crate::jvm::CurrentThread;

/// The open libraries of the role [`Role::Member`], in order. It is locked while another is sought.
static MEMBERS: Mutex<Vec<&'static Library>> = Mutex::new(Vec::new());

impl Library {
    /// Opens the library, or explains in full why it cannot. Only success is remembered.
    #[inline]
    pub fn open(&'static self) -> Result<&'static Loaded, String> {
        self.state.loaded.get().map_or_else(|| self.search(&CurrentThread), |loaded| Ok(*loaded))
    }

    pub fn if_open(&self) -> Option<&'static Loaded> {
        self.state.loaded.get().copied()
    }

    /// Opens the library and asks it, if it can tell.
    pub fn version(&'static self) -> Result<Option<Version>, String> {
        let loaded = self.open()?;
        self.stand_in(&CurrentThread)?.unwrap_or(self).inspect.map(|inspect| inspect(loaded)).transpose()
    }

    /// The version of CUDA of the driver that the library runs on, if there is one.
    pub fn driver_version(&self) -> Option<(u32, u32)> {
        Some(self.driver?.version().ok()??.cuda)
    }

    /// The files on this machine that have the library's name, and the one that its property names. None is loaded.
    pub fn files_found(&self) -> Vec<PathBuf> {
        let machine = Machine::this();
        let chosen = self.chosen_path(&CurrentThread).map(|(_, path)| PathBuf::from(path));
        let in_chosen = chosen.iter().flat_map(|folder| machine.candidates_in(self, folder));
        let files = in_chosen.chain(machine.candidates(self, &CurrentThread)).filter_map(|candidate| match candidate {
            Candidate::File(file) => Some(file),
            _ => None,
        });
        chosen.iter().cloned().chain(files).collect()
    }

    #[cold]
    fn search(&'static self, host: &dyn Host) -> Result<&'static Loaded, String> {
        static SWEEP: Once = Once::new();

        let mut searching = self.state.searching.lock();
        *searching = true;
        if let Some(loaded) = self.state.loaded.get() {
            return Ok(loaded);
        }
        if cfg!(windows) {
            SWEEP.call_once(|| extract::remove_leftovers(host));
        }
        if let Some(stand_in) = self.stand_in(host)? {
            let loaded = stand_in.search(host)?;
            return Ok(self.state.loaded.get_or_init(|| loaded));
        }
        self.open_driver_first(host);
        let mut members = (self.role == Role::Member).then(|| MEMBERS.lock());
        let surroundings = || Surroundings {
            driver: self.driver_version(),
            members: members.iter().flat_map(|it| it.iter()).filter_map(|member| member.as_member()).collect(),
        };
        let loaded = Search { library: self, machine: &Machine::this(), host, surroundings: &surroundings }.load()?;
        self.prepare.map_or(Ok(()), |prepare| prepare(&loaded, host))?;
        members.iter_mut().for_each(|members| members.push(self));
        Ok(self.state.loaded.get_or_init(|| Box::leak(Box::new(loaded))))
    }

    /// NVIDIA's libraries ask the system for the driver by its bare name, and so get ours if it is open by then.
    fn open_driver_first(&self, host: &dyn Host) {
        let Some(driver) = self.driver.filter(|_| self.role != Role::Compiler) else { return };
        // Some functions work with no driver, and the others have a status for its absence. Whoever has searched before
        // has been told why.
        let is_news = !*driver.state.searching.lock() && driver.chosen_path(host).is_some();
        if let (Err(why), true) = (driver.search(host), is_news) {
            log::warn!("{why}");
        }
    }

    fn as_member(&'static self) -> Option<Member> {
        Some(Member { file: self.state.loaded.get()?.path().into(), cuda: self.version().ok()??.cuda.0 })
    }

    /// What takes the library's place, if anything does. Its own path property outranks `jcuda.device`.
    pub fn stand_in(&self, host: &dyn Host) -> Result<Option<&'static Library>, String> {
        let Some(stand_in) = self.on_cpu else { return Ok(None) };
        match host.property("jcuda.device").as_deref() {
            None | Some("gpu") => Ok(None),
            Some("cpu") => Ok(self.chosen_path(host).is_none().then_some(stand_in)),
            Some(other) => Err(format!("The property jcuda.device is \"{other}\"; it must be \"gpu\" or \"cpu\".")),
        }
    }
}
