//! Rust links only the crates that the code names, so this names each dependency in Cargo.toml.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let manifest = fs::read_to_string("Cargo.toml")?;
    let crates =
        manifest.lines().filter(|line| line.starts_with("jcuda-")).flat_map(|line| line.split([' ', '.']).next());
    let code: String = crates.map(|name| format!("pub use {};\n", name.replace('-', "_"))).collect();
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("apis.rs"), code)
}
