//! Compiles the two Java classes that the library gives to JCuda's own jar; see `src/launch/packer.rs`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const SOURCES: [&str; 2] = ["../java/src/jcuda/PointerFields.java", "../java/src/jcuda/KernelArguments.java"];

fn main() {
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    let javac = env::var_os("JAVA_HOME").map_or(PathBuf::from("javac"), |home| Path::new(&home).join("bin/javac"));
    let status = Command::new(&javac)
        .args(["@../config/javac.options", "-implicit:none", "-sourcepath"])
        .arg(env::join_paths(["../java/src", "../java/generated"]).expect("the paths are plain"))
        .arg("-d")
        .arg(env::var_os("OUT_DIR").expect("Cargo sets it"))
        .args(SOURCES)
        .status();
    match status {
        Ok(status) if status.success() => {}
        Ok(_) => println!("cargo::error={} failed", javac.display()),
        Err(error) => println!("cargo::error=The build needs a JDK, and cannot run {}: {error}", javac.display()),
    }
}
