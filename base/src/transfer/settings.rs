//! The `jcuda.copy.*` properties.

use std::sync::OnceLock;

use super::slabs::SLAB;
use crate::jvm::{Env, Result};

/// More threads than this cannot outrun a PCIe 5 bus any further.
const MOST_THREADS: usize = 12;
const DEFAULT_MEBIBYTES: usize = 64;

pub struct Settings {
    /// The threads that move bytes, the caller included.
    pub threads: usize,
    /// The most slabs that one context has.
    pub slabs: usize,
}

static SETTINGS: OnceLock<Settings> = OnceLock::new();

pub fn configure(env: Env) -> Result<()> {
    let number = |name: &str| -> Result<Option<usize>> {
        let parse = |text: String| {
            text.trim().parse().inspect_err(|_| log::warn!("{name} is ignored: \"{text}\" is not a count.")).ok()
        };
        Ok(env.property(name)?.and_then(parse))
    };
    // This heeds the affinity mask and the container's limit.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = number("jcuda.copy.threads")?.unwrap_or((cores - cores / 4).min(MOST_THREADS)).clamp(1, cores);
    let slabs = number("jcuda.copy.memory")?.unwrap_or(DEFAULT_MEBIBYTES) / (SLAB >> 20);
    SETTINGS.get_or_init(|| Settings { threads, slabs });
    Ok(())
}

pub fn get() -> &'static Settings {
    SETTINGS.get().unwrap_or(&Settings { threads: 1, slabs: 0 })
}
