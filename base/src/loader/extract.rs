//! Loads a library from the class path through a fresh private folder. `jcuda.internal.Extractor` does the same for
//! our own library; the two share the folder's prefix, the marker and the list of parent folders.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use super::Host;
use super::os::Loaded;
use super::places::matches;

const FOLDER_PREFIX: &str = "jcuda-rs-tmp-";

/// Windows cannot delete a loaded library. This file tells a later process that the folder's owner is done with it.
const MARKER: &str = "loaded";

pub fn platform() -> String {
    format!("{OS}-{ARCH}")
}

pub fn resource_name(file: &str) -> String {
    format!("META-INF/jcuda-rs/{}/{file}", platform())
}

/// Loads the resource for `file`, unless another class loader has loaded the same bytes.
///
/// These libraries are never closed, since they have threads and contexts of their own. Sharing them keeps a server
/// that deploys an application again and again at one copy.
pub fn load(file: &str, host: &dyn Host) -> Result<Loaded, String> {
    let bytes = host.resource(&resource_name(file)).ok_or("not there")?;
    let mut hasher = DefaultHasher::new();
    hasher.write(&bytes);
    // Each class loader has its own copy of this code, so the note is a system property.
    let note = format!("jcuda.rs.extracted.{file}.{:x}", hasher.finish());
    if let Some(shared) = host.property(&note).and_then(|path| Loaded::already_open(&path)) {
        return Ok(shared);
    }
    let loaded = extract(file, &bytes, host)?;
    host.set_property(&note, &loaded.path().to_string_lossy());
    Ok(loaded)
}

/// Uses the first folder that can be written and executed from.
fn extract(file: &str, bytes: &[u8], host: &dyn Host) -> Result<Loaded, String> {
    let mut report = String::from("found, but no folder could hold it (name one with -Djcuda.tmpdir)");
    for parent in parents(host) {
        match load_below(&parent, file, bytes) {
            Ok(loaded) => return Ok(loaded),
            Err(why) => report += &format!("\n    {}: {why}", parent.display()),
        }
    }
    Err(report)
}

fn load_below(parent: &Path, file: &str, bytes: &[u8]) -> Result<Loaded, String> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let folder = builder.prefix(FOLDER_PREFIX).rand_bytes(16).tempdir_in(parent).map_err(|e| e.kind().to_string())?;
    let copy = folder.path().join(file);
    fs::write(&copy, bytes).map_err(|error| error.to_string())?;
    let loaded = Loaded::open(&copy)?;
    if fs::remove_file(&copy).is_err() {
        // Without the marker the folder only stays for longer.
        let _ = fs::write(folder.keep().join(MARKER), "");
    }
    Ok(loaded)
}

fn parents(host: &dyn Host) -> Vec<PathBuf> {
    match host.property("jcuda.tmpdir") {
        Some(chosen) => vec![chosen.into()],
        None => ["java.io.tmpdir", "user.home", "user.dir"]
            .iter()
            .filter_map(|name| host.property(name).map(PathBuf::from))
            .chain(cfg!(unix).then(|| "/tmp".into()))
            .collect(),
    }
}

/// Whether a library in `folder` was only extracted there, so that its neighbours may be anyone's.
pub fn is_temporary(folder: &Path, host: &dyn Host) -> bool {
    let shared = host.property("java.io.tmpdir").and_then(|shared| fs::canonicalize(shared).ok());
    folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(FOLDER_PREFIX))
        || fs::canonicalize(folder).ok() == shared
}

/// Removes the marked folders of processes that have ended. A library that is still in use refuses to be deleted.
pub fn remove_leftovers(host: &dyn Host) {
    let pattern = format!("{FOLDER_PREFIX}*");
    for folder in parents(host).iter().flat_map(|parent| matches(parent, &pattern)) {
        let marker = folder.join(MARKER);
        if folder.is_symlink() || !marker.is_file() {
            continue;
        }
        if matches(&folder, "*").iter().all(|file| *file == marker || fs::remove_file(file).is_ok()) {
            // Another process may be sweeping too.
            let _ = fs::remove_dir_all(&folder);
        }
    }
}
