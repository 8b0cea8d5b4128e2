//! The functions that NVIDIA's headers declare, as a compiler sees them.

mod scan;

use std::process::Command;

use crate::Result;
use crate::records::{Api, manual, optional_file};

/// The declarations of one API's headers, and of all that those include from NVIDIA, in their order.
pub struct Header(Vec<Declared>);

#[derive(Debug, PartialEq)]
pub struct Declared {
    /// The header's name, without its folder.
    pub file: String,
    /// The title of its part of NVIDIA's reference, if the header tells.
    pub chapter: String,
    /// What a C program calls it.
    pub name: String,
    /// What a macro turns that name into.
    pub symbol: String,
    /// The text between the parentheses, without default values.
    pub parameters: String,
    /// The names of the parameters.
    pub names: Vec<String>,
    /// Whether the header defines it, so that no library exports it.
    pub is_inline: bool,
}

/// What is defined before the headers are read. A crate's macros.txt may add to it, with a name on each line.
fn macros(api: &Api) -> Vec<String> {
    let own = optional_file(api, "macros.txt");
    own.lines().filter(|line| !line.starts_with('#')).chain(["CUDA_ENABLE_DEPRECATED"]).map(Into::into).collect()
}

fn files(api: &Api) -> impl Iterator<Item = &'static str> {
    ["stddef.h", "stdint.h"].iter().chain(manual(api).includes).chain(manual(api).headers).copied()
}

/// The start of a C++ file that uses the API.
pub fn includes(api: &Api) -> String {
    let definitions = macros(api).into_iter().map(|name| format!("#define {name}\n"));
    definitions.chain(files(api).map(|file| format!("#include <{file}>\n"))).collect()
}

impl Header {
    pub fn read(api: &Api, include: &str) -> Result<Self> {
        let mut preprocessor = Command::new("g++");
        // Comments name the chapters, and macros give the functions their public names.
        preprocessor.args(["-E", "-C", "-dD", "-I", include, "-x", "c++", "/dev/null"]);
        preprocessor.args(macros(api).iter().flat_map(|name| ["-D", name]));
        let output = preprocessor.args(files(api).flat_map(|file| ["-include", file])).output()?;
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        Ok(Self(scan::declarations(&String::from_utf8_lossy(&output.stdout), include)))
    }

    pub fn find(&self, symbol: &str) -> Option<&Declared> {
        self.0.iter().find(|function| function.symbol == symbol)
    }

    pub fn get(&self, symbol: &str) -> Result<&Declared> {
        Ok(self.find(symbol).ok_or_else(|| format!("NVIDIA's headers do not declare {symbol}."))?)
    }

    /// The functions that the API's library exports, from the API's own headers.
    pub fn own(self, api: &Api) -> Vec<Declared> {
        let names: Vec<_> = manual(api).headers.iter().filter_map(|path| path.rsplit('/').next()).collect();
        let is_own = |function: &Declared| !function.is_inline && names.contains(&&*function.file);
        self.0.into_iter().filter(is_own).collect()
    }
}
