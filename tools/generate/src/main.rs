//! Writes what follows from the APIs' declarations.

mod c_types;
mod coverage;
mod echo;
mod header;
mod header_check;
mod java;
mod records;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use header_check::Cuda;
use jcuda_apis as _;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: jcuda-generate java [--check] | coverage [--check] INCLUDE_FOLDER \
                     | header-check 12|13 FOLDER INCLUDE_FOLDER | echo FOLDER INCLUDE_FOLDER";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["java"] => java::write(),
        ["java", "--check"] => java::check(),
        ["coverage", include] => coverage::write(include),
        ["coverage", "--check", include] => coverage::check(include),
        ["header-check", "12", folder, include] => write_all(folder, header_check::sources(Cuda::Twelve, include)),
        ["header-check", "13", folder, include] => write_all(folder, header_check::sources(Cuda::Thirteen, include)),
        ["echo", folder, include] => write_all(folder, echo::files(include)),
        _ => Err(USAGE.into()),
    };
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// A path within the project.
fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Leaves a file that already has the text alone, so that nothing is rebuilt for it.
fn write(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(fs::write(path, text)?)
}

/// Each file is a name and a text.
fn write_all(folder: &str, files: Result<Vec<(String, String)>>) -> Result<()> {
    files?.iter().try_for_each(|(name, text)| write(&Path::new(folder).join(name), text))
}
