//! Writes what follows from the declarations in the library's source.

mod c_types;
mod coverage;
mod echo;
mod header_check;
mod java;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use jcuda_rs::declare::{Chapter, Function};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: jcuda-generate java [--check] | coverage [--check] INCLUDE_FOLDER | header-check FOLDER \
                     | echo FOLDER INCLUDE_FOLDER";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["java"] => java::write(),
        ["java", "--check"] => java::check(),
        ["coverage", include] => coverage::write(include),
        ["coverage", "--check", include] => coverage::check(include),
        ["header-check", folder] => write(&Path::new(folder).join("check.cpp"), &header_check::source()),
        ["echo", folder, include] => {
            echo::source(Path::new(include)).and_then(|source| write(&Path::new(folder).join("echo.cpp"), &source))
        }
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

/// Every function with its chapter's page, by API and name.
fn functions() -> Vec<(&'static Function, &'static str)> {
    let rows = |chapter: &'static Chapter| chapter.functions.iter().map(|function| (*function, chapter.page));
    let mut functions: Vec<_> = inventory::iter::<Chapter>().flat_map(rows).collect();
    functions.sort_by_key(|(function, _)| (function.api, function.java_name(), function.name));
    functions
}

/// Every class of one kind, by its name.
fn sorted<T>(name: fn(&T) -> &'static str) -> Vec<&'static T>
where
    &'static T: inventory::Collect,
{
    let mut classes: Vec<&T> = inventory::iter::<&'static T>().copied().collect();
    classes.sort_by_key(|class| name(class));
    classes
}
