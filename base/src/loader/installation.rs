//! The libraries that were installed together: one folder of a toolkit or of conda, or NVIDIA's wheels side by side.

use std::fs;
use std::path::{Path, PathBuf};

use super::places::{Machine, folders_below, matches};

/// The major versions of CUDA that an installation is recognised as.
const MAJORS: [u32; 2] = [12, 13];

pub struct Installation {
    /// Those of one of its files come first.
    folders: Vec<PathBuf>,
    own_folders: usize,
}

impl Installation {
    /// The one that `file` is in. If that is a link, the rest may lie beside the link or beside its target.
    pub fn of(file: &Path) -> Self {
        let target = fs::canonicalize(file).ok().filter(|_| file.is_symlink());
        let mut folders: Vec<PathBuf> =
            [Some(file), target.as_deref()].into_iter().flatten().filter_map(Path::parent).map(Into::into).collect();
        let own_folders = folders.len();
        let wheels = folders.iter().flat_map(|folder| folder.ancestors().take(4)).find(|it| it.ends_with("nvidia"));
        if let Some(wheels) = wheels.map(Path::to_owned) {
            let mut others: Vec<_> =
                ["*/lib", "*/bin", "*/bin/x86_64"].iter().flat_map(|it| folders_below(&wheels, it)).collect();
            // CUDA 12's wheels have a folder each and CUDA 13's share one, and both may be there.
            others.sort_by_key(|folder| is_shared_by_wheels(folder) != is_shared_by_wheels(file));
            folders.extend(others);
        }
        Self { folders, own_folders }
    }

    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    /// The files whose names start so: those in its own folders, or else those of the nearest wheel that has any.
    pub fn files_starting_with(&self, prefix: &str) -> Vec<PathBuf> {
        let mut found = self.folders.iter().map(|folder| matches(folder, &format!("{prefix}*")));
        let own: Vec<_> = found.by_ref().take(self.own_folders).flatten().collect();
        if own.is_empty() { found.find(|files| !files.is_empty()).unwrap_or_default() } else { own }
    }

    /// The files of the library with this stem, such as `cublas`, under the names by which others ask for it.
    pub fn files_of(&self, stem: &str, machine: &Machine) -> Vec<PathBuf> {
        if machine.windows {
            let files = [format!("{stem}64_"), format!("{stem}_1")].map(|prefix| self.files_starting_with(&prefix));
            return files.concat();
        }
        let prefix = format!("lib{stem}.so.");
        let has_one_number = |file: &PathBuf| {
            file.file_name().and_then(|name| name.to_str()?.strip_prefix(&prefix)?.parse::<u32>().ok()).is_some()
        };
        self.files_starting_with(&prefix).into_iter().filter(has_one_number).collect()
    }

    /// CUDA's major version, where the names of the neighbouring files tell it. Nothing is loaded to find out.
    pub fn apparent_cuda(&self) -> Option<u32> {
        let has = |major: &u32| {
            let names = [
                format!("libcudart.so.{major}"),
                format!("libcublas.so.{major}"),
                format!("libnvJitLink.so.{major}"),
                format!("cudart64_{major}.dll"),
                format!("cublas64_{major}.dll"),
            ];
            self.folders[..self.own_folders].iter().any(|folder| names.iter().any(|name| folder.join(name).exists()))
        };
        match MAJORS.into_iter().filter(has).collect::<Vec<_>>()[..] {
            [major] => Some(major),
            _ => None,
        }
    }
}

fn is_shared_by_wheels(path: &Path) -> bool {
    path.ancestors().take(4).any(|folder| folder.ends_with("cu13"))
}
