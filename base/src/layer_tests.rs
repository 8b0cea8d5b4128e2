//! Imports run one way. Cargo sees to that between crates, and this test does between the modules of this one.

use std::fs;
use std::path::{Path, PathBuf};

/// The object model must stay usable on threads that the JVM does not know.
const FORBIDDEN: [(&str, &str); 1] = [("cuda", "jvm")];

/// In the order of lib.rs, lowest first.
fn layers() -> Vec<&'static str> {
    include_str!("lib.rs").lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';')).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Adds `crate::a` and `crate::b` for each `crate::{a, b}`.
fn without_groups(code: &str) -> String {
    let groups = code.split("crate::{").skip(1).filter_map(|rest| rest.split(';').next());
    groups.flat_map(|group| group.split(',')).fold(code.to_owned(), |code, path| code + " crate::" + path.trim())
}

/// What the code of a file in `layer`, `depth` modules below the root, names and may not.
fn faults(layer: &str, depth: usize, code: &str) -> Vec<String> {
    let layers = layers();
    let above = &layers[layers.iter().position(|other| *other == layer).unwrap() + 1..];
    let barred = above.iter().chain(FORBIDDEN.iter().filter(|(user, _)| *user == layer).map(|(_, used)| used));
    // A glob would hide the layer's name.
    let names: Vec<&str> = barred.copied().chain(["*"]).collect();
    let paths =
        ["crate::".to_owned(), "super::".repeat(depth)].map(|root| names.iter().map(move |name| root.clone() + name));
    // A test module is one level further down, so there `super` is the file itself.
    let code = without_groups(code.split("#[cfg(test)]\nmod tests").next().unwrap());
    paths.into_iter().flatten().filter(|path| code.contains(path)).collect()
}

#[test]
fn a_layer_uses_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for layer in layers() {
        for file in sources(&root.join(layer)) {
            let depth = file.strip_prefix(&root).unwrap().iter().filter(|step| *step != "mod.rs").count();
            let faults = faults(layer, depth, &fs::read_to_string(&file).unwrap());
            assert!(faults.is_empty(), "{} uses {faults:?}", file.display());
        }
    }
}

#[test]
fn each_way_to_name_a_higher_layer_is_noticed() {
    assert_eq!(faults("loader", 2, "use crate::jvm::Env; use crate::marshal::Call;"), ["crate::marshal"]);
    assert_eq!(faults("loader", 1, "super::cuda::DRIVER"), ["super::cuda"]);
    assert_eq!(faults("loader", 2, "use crate::{cuda, jvm};"), ["crate::cuda"]);
    assert_eq!(faults("cuda", 2, "$crate::jvm::Env"), ["crate::jvm"]);
}
