//! The search, on made-up machines whose install trees lie in a temporary folder.

#[cfg(target_os = "linux")]
mod sets;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use jcuda_apis::jcuda_nvptx::JIT_LINK;
use jcuda_apis::jcuda_nvrtc::NVRTC;
use jcuda_apis::jcuda_runtime::RUNTIME;
use jcuda_base::cuda::{CPU_DEVICE, DRIVER};
use jcuda_base::loader::{Candidate, Host, Library, Loaded, Machine, Search, Surroundings, extract};

#[derive(Default)]
struct FakeHost<'a> {
    properties: &'a [(&'a str, &'a str)],
    any_resource: Option<&'a [u8]>,
}

impl Host for FakeHost<'_> {
    fn property(&self, name: &str) -> Option<String> {
        self.properties.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string())
    }

    fn resource(&self, _: &str) -> Option<Vec<u8>> {
        self.any_resource.map(Vec::from)
    }

    fn set_property(&self, _: &str, _: &str) {}

    fn unpack(&self, _: &str) -> Result<Option<PathBuf>, String> {
        Ok(None)
    }
}

fn with<'a>(properties: &'a [(&'a str, &'a str)]) -> FakeHost<'a> {
    FakeHost { properties, any_resource: None }
}

fn load(library: &Library, machine: &Machine, host: &dyn Host) -> Result<Loaded, String> {
    Search { library, machine, host, surroundings: &Surroundings::default }.load()
}

struct Tree(TempDir);

impl Tree {
    fn of(files: &[&str]) -> Self {
        let root = tempfile::Builder::new().prefix("träd [1] ").tempdir().unwrap();
        for file in files.iter().map(|file| root.path().join(file)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        Self(root)
    }

    fn at(&self, path: &str) -> String {
        self.0.path().join(path).display().to_string()
    }

    /// A Linux machine whose variables name folders of this tree.
    fn linux(&self, variables: &[(&str, &str)]) -> Machine {
        let variables = variables.iter().map(|(name, folder)| (name.into(), self.at(folder).into())).collect();
        Machine { windows: false, root: self.0.path().into(), variables, our_folder: None }
    }

    /// The files that would be tried, relative to the tree.
    fn found(&self, machine: &Machine, library: &Library, host: &dyn Host) -> Vec<String> {
        let relative = |file: &Path| file.strip_prefix(self.0.path()).unwrap().display().to_string().replace('\\', "/");
        let candidates = machine.candidates(library, host);
        candidates
            .iter()
            .filter_map(|c| if let Candidate::File(file) = c { Some(relative(file)) } else { None })
            .collect()
    }

    fn is_empty(&self) -> bool {
        fs::read_dir(self.0.path()).unwrap().next().is_none()
    }
}

#[test]
fn linux_installs_are_tried_in_the_documented_order() {
    let files = [
        "conda/lib/libnvrtc.so.13",
        "ld/libnvrtc.so.12",
        "path/lib64/libnvrtc.so.12",
        "path/lib64/libnvrtc.so.13",
        "home/targets/sbsa-linux/lib/libnvrtc.so.11.2",
        "usr/local/cuda/lib64/libnvrtc.so.13",
        "usr/local/cuda-12.10/lib64/libnvrtc.so.12",
        "usr/local/cuda-12.9/lib64/libnvrtc.so.12",
        "opt/cuda/lib64/libnvrtc.so.12",
        "venv/lib/python3.12/site-packages/nvidia/cu13/lib/libnvrtc.so.13",
        "conda/lib/python3.11/site-packages/nvidia/cuda_nvrtc/lib/libnvrtc.so.12",
        "user/.local/lib/python3.10/site-packages/nvidia/cuda_nvrtc/lib/libnvrtc.so.12",
        "usr/local/lib/python3.12/dist-packages/nvidia/cuda_nvrtc/lib/libnvrtc.so.12",
    ];
    let tree = Tree::of(&files);
    let machine = tree.linux(&[
        ("CONDA_PREFIX", "conda"),
        ("CUDA_PATH", "path"),
        ("CUDA_HOME", "home"),
        ("VIRTUAL_ENV", "venv"),
        ("HOME", "user"),
        ("LD_LIBRARY_PATH", "ld"),
    ]);
    assert_eq!(tree.found(&machine, &NVRTC, &with(&[])), files);
}

#[test]
fn windows_installs_are_tried_in_the_documented_order() {
    let files = [
        "conda/Library/bin/nvJitLink_120_0.dll",
        "path/bin/x64/nvJitLink_130_0.dll",
        "programs/NVIDIA GPU Computing Toolkit/CUDA/v12.6/bin/nvJitLink_120_0.dll",
        "programs/NVIDIA GPU Computing Toolkit/CUDA/v13.0/bin/x64/nvJitLink_130_0.dll",
    ];
    let tree = Tree::of(&files);
    let variables = [("CONDA_PREFIX", "conda"), ("CUDA_PATH", "path"), ("PROGRAMFILES", "programs")];
    let machine = Machine { windows: true, ..tree.linux(&variables) };
    assert_eq!(tree.found(&machine, &JIT_LINK, &with(&[])), files);
}

#[test]
fn the_process_comes_first_then_the_jar_then_conda_then_the_system() {
    let tree = Tree::of(&["conda/lib/libnvrtc.so.13"]);
    let candidates = tree.linux(&[("CONDA_PREFIX", "conda")]).candidates(&NVRTC, &with(&[]));
    assert_eq!(candidates[0], Candidate::AlreadyLoaded("libnvrtc.so.12"));
    assert_eq!(candidates[3], Candidate::Bundle("nvrtc"));
    assert_eq!(candidates[4], Candidate::File(tree.at("conda/lib/libnvrtc.so.13").into()));
    assert_eq!(candidates[5], Candidate::BareName("libnvrtc.so.12"));
}

#[test]
fn the_stub_driver_and_runtime_13_are_never_candidates() {
    let tree = Tree::of(&["usr/local/nvidia/lib64/libcuda.so", "usr/lib/wsl/lib/libcuda.so.1", "ours/libcudart.so.13"]);
    let machine = Machine { our_folder: Some(tree.at("ours").into()), ..tree.linux(&[]) };
    assert_eq!(tree.found(&machine, &DRIVER, &with(&[])), ["usr/lib/wsl/lib/libcuda.so.1"]);
    assert!(tree.found(&machine, &RUNTIME, &with(&[])).is_empty());
}

#[test]
fn neighbours_of_our_library_count_unless_it_was_extracted() {
    let tree = Tree::of(&["natives/libcudart.so.12", "tmp/libcudart.so.12", "tmp/jcuda-rs-tmp-1/libcudart.so.12"]);
    let beside = |folder| {
        let machine = Machine { our_folder: Some(tree.at(folder).into()), ..tree.linux(&[]) };
        tree.found(&machine, &RUNTIME, &with(&[("java.io.tmpdir", &tree.at("natives/../tmp"))]))
    };
    assert_eq!(beside("natives"), ["natives/libcudart.so.12"]);
    assert!(beside("tmp").is_empty());
    assert!(beside("tmp/jcuda-rs-tmp-1").is_empty());
}

#[test]
fn a_failure_names_the_library_then_the_places_then_the_fix() {
    let tree = Tree::of(&["ours/other"]);
    let machine = Machine { our_folder: Some(tree.at("ours").into()), ..tree.linux(&[]) };
    let expected = format!(
        "Cannot load the CPU device (libjcuda_cpu.so).\nSearched:\n  the class path, for {}: not there\n  \
         {}: not there\nFix: {}",
        extract::resource_name("libjcuda_cpu.so"),
        tree.at("ours/"),
        CPU_DEVICE.fix
    );
    assert_eq!(load(&CPU_DEVICE, &machine, &with(&[])).unwrap_err(), expected);
}

#[test]
fn a_path_property_is_final() {
    let tree = Tree::of(&["usr/local/cuda/lib64/libnvrtc.so.12"]);
    let missing = tree.at("missing.so");
    let host = [("jcuda.nvrtc.path", missing.as_str())];
    let error = load(&NVRTC, &tree.linux(&[]), &with(&host)).unwrap_err();
    assert!(error.starts_with("Cannot load NVRTC from the file that jcuda.nvrtc.path names.\n"), "{error}");
    assert!(error.contains(&format!("{missing}: no such file")) && !error.contains("lib64"), "{error}");
}

#[test]
fn a_path_property_that_names_no_library_says_what_it_names() {
    let tree = Tree::of(&["empty/other"]);
    let error = |path: &str| load(&NVRTC, &tree.linux(&[]), &with(&[("jcuda.nvrtc.path", path)])).unwrap_err();
    assert!(error(&tree.at("empty")).contains("this is a folder, and it has no libnvrtc.so.12 or "));
    assert!(error("").contains("the property is empty"));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(tree.at("gone"), tree.at("link")).unwrap();
        assert!(error(&tree.at("link")).contains("this link leads to no file"));
    }
}

#[test]
fn the_cpu_device_is_chosen_only_on_request() {
    let wants = |library: &Library, properties| library.stand_in(&with(properties)).map(|it| it.is_some());
    assert_eq!(wants(&DRIVER, &[]), Ok(false));
    assert_eq!(wants(&DRIVER, &[("jcuda.device", "gpu")]), Ok(false));
    assert_eq!(wants(&RUNTIME, &[("jcuda.device", "cpu")]), Ok(true));
    assert_eq!(wants(&NVRTC, &[("jcuda.device", "cpu")]), Ok(false));
    assert_eq!(wants(&DRIVER, &[("jcuda.device", "cpu"), ("jcuda.driver.path", "x")]), Ok(false));
    assert!(wants(&DRIVER, &[("jcuda.device", "CPU")]).unwrap_err().contains("is \"CPU\"; it must be"));
}

#[test]
fn a_failed_extraction_names_each_folder_and_leaves_nothing() {
    let tree = Tree::of(&[]);
    let (missing, home) = (tree.at("missing"), tree.at(""));
    let properties = [("java.io.tmpdir", missing.as_str()), ("user.home", home.as_str())];
    let error = extract::load("x", &FakeHost { properties: &properties, any_resource: Some(b"text") }).unwrap_err();
    assert!(error.contains(&format!("{missing}: ")) && error.contains(&format!("{home}: ")), "{error}");
    assert!(tree.is_empty());
}

#[test]
fn only_marked_folders_of_ours_are_swept() {
    let kept = ["jcuda-rs-tmp-starting/jcuda_rs.dll", "other/loaded"];
    let tree = Tree::of(&["jcuda-rs-tmp-done/jcuda_rs.dll", "jcuda-rs-tmp-done/loaded", kept[0], kept[1]]);
    #[cfg(unix)]
    std::os::unix::fs::symlink(tree.at("other"), tree.at("jcuda-rs-tmp-link")).unwrap();
    extract::remove_leftovers(&with(&[("jcuda.tmpdir", &tree.at(""))]));
    assert!(!Path::new(&tree.at("jcuda-rs-tmp-done")).exists());
    assert!(kept.iter().all(|file| Path::new(&tree.at(file)).exists()));
}
