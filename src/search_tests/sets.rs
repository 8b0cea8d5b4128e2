//! The choice of one set of libraries, among small real ones that are laid out as NVIDIA's are.
//!
//! `sparse` has one file name in CUDA 12 and 13, as cuSPARSE has, and `solver` links it. The process remembers file
//! names, so each test has its own.

use std::path::Path;
use std::process::Command;

use jcuda_base::loader::{Library, Loaded, Member, PerOs, Search, Surroundings, Version};

use super::{Tree, with};

const WHEELS: &str = "venv/lib/python3.12/site-packages/nvidia";

struct Installs {
    tree: Tree,
    sparse: Library,
    solver: Library,
    surroundings: Surroundings,
    open: Vec<Loaded>,
}

fn number(library: &Loaded, function: &std::ffi::CStr) -> u32 {
    // SAFETY: each function of the libraries below has this prototype.
    unsafe { library.function::<extern "C" fn() -> u32>(function) }.unwrap()()
}

fn describe(stem: &str, needs: &[&'static str]) -> Library {
    let file: &str = format!("lib{stem}.so.12").leak();
    Library {
        files: PerOs { linux: vec![file].leak(), windows: &[] },
        marks: &["cuda"],
        inspect: Some(|library| Ok(Version::library("1.0", number(library, c"cuda") / 10))),
        needs: needs.to_vec().leak(),
        ..Library::on_driver()
    }
}

impl Installs {
    fn new(test: &str, driver: (u32, u32)) -> Self {
        let sparse: &str = format!("{test}sparse").leak();
        Self {
            tree: Tree::of(&[]),
            sparse: describe(sparse, &[]),
            solver: describe(&format!("{test}solver"), &[sparse]),
            surroundings: Surroundings { driver: Some(driver), members: Vec::new() },
            open: Vec::new(),
        }
    }

    fn compile(&self, library: &Library, folder: &str, code: &str, links: &[String]) -> String {
        let (name, source) = (library.files.linux[0], self.tree.at("source.c"));
        let file = self.tree.at(&format!("{folder}/{name}"));
        std::fs::create_dir_all(self.tree.at(folder)).unwrap();
        std::fs::write(&source, code).unwrap();
        let options = ["-shared", "-fPIC", "-nostdlib", &format!("-Wl,-soname,{name}"), "-o", &file, &source];
        assert!(Command::new("cc").args(options).args(links).status().unwrap().success());
        file
    }

    /// `cuda` is a version such as 129. The library can never be unloaded, as some of NVIDIA's cannot.
    fn add_sparse(&self, folder: &str, cuda: u32) -> String {
        let code = format!("int cuda() {{ return {cuda}; }} int sparse() {{ return {cuda}; }}");
        self.compile(&self.sparse, folder, &code, &["-Wl,-z,nodelete".into()])
    }

    fn add_solver(&self, folder: &str, cuda: u32, sparse: String) {
        let code = format!("int sparse(); int cuda() {{ return {cuda}; }} int linked() {{ return sparse(); }}");
        self.compile(&self.solver, folder, &code, &[sparse]);
    }

    /// Both libraries, beside the runtime by which a toolkit is recognised.
    fn add_toolkit(&self, folder: &str, cuda: u32) {
        self.add_solver(folder, cuda, self.add_sparse(folder, cuda));
        std::fs::write(self.tree.at(&format!("{folder}/libcudart.so.{}", cuda / 10)), "").unwrap();
    }

    fn open(&mut self, pick: fn(&Self) -> &Library) -> Result<&Loaded, String> {
        let machine = self.tree.linux(&[("CONDA_PREFIX", "conda"), ("CUDA_HOME", "home"), ("VIRTUAL_ENV", "venv")]);
        let surroundings = || self.surroundings.clone();
        let search = Search { library: pick(self), machine: &machine, host: &with(&[]), surroundings: &surroundings };
        let loaded = search.load()?;
        self.surroundings.members.push(Member { file: loaded.path().into(), cuda: number(&loaded, c"cuda") / 10 });
        self.open.push(loaded);
        Ok(self.open.last().unwrap())
    }

    /// The versions of the solver that is chosen, and of the library that it has got from the system.
    fn solver_and_its_sparse(&mut self) -> (u32, u32) {
        let solver = self.open(|it| &it.solver).unwrap();
        (number(solver, c"cuda"), number(solver, c"linked"))
    }

    fn already_has(&mut self, file: &str, cuda: u32) {
        self.surroundings.members.push(Member { file: Path::new(&self.tree.at(file)).into(), cuda });
    }
}

#[test]
fn a_set_that_is_too_new_for_the_driver_is_not_even_opened() {
    let mut installs = Installs::new("a", (12, 4));
    installs.add_toolkit("conda/lib", 130);
    installs.add_toolkit("home/lib64", 129);
    assert_eq!(installs.solver_and_its_sparse(), (129, 129));
}

#[test]
fn with_nothing_that_the_driver_can_run_the_error_gives_both_versions() {
    let mut installs = Installs::new("b", (12, 4));
    installs.add_toolkit("home/lib64", 130);
    let error = installs.open(|it| &it.solver).unwrap_err();
    assert!(error.contains("libbsolver.so.12: it is for CUDA 13, and the driver is for CUDA 12.4"), "{error}");
}

#[test]
fn later_libraries_come_from_the_installation_of_the_first() {
    let mut installs = Installs::new("c", (13, 0));
    installs.add_toolkit("conda/lib", 121);
    installs.add_toolkit("elsewhere", 129);
    installs.already_has("elsewhere/libfirst.so", 12);
    assert_eq!(installs.solver_and_its_sparse(), (129, 129));
}

#[test]
fn failing_that_they_come_from_the_same_version_of_cuda() {
    let mut installs = Installs::new("d", (13, 0));
    installs.add_toolkit("conda/lib", 129);
    installs.add_toolkit("home/lib64", 130);
    installs.already_has("elsewhere/libfirst.so", 13);
    assert_eq!(installs.solver_and_its_sparse(), (130, 130));
}

#[test]
fn another_version_serves_where_nothing_clashes() {
    let mut installs = Installs::new("e", (13, 0));
    installs.add_toolkit("conda/lib", 129);
    installs.already_has("elsewhere/libfirst.so", 13);
    assert_eq!(installs.solver_and_its_sparse(), (129, 129));
}

#[test]
fn a_library_that_would_get_a_part_of_another_version_is_refused() {
    let mut installs = Installs::new("f", (13, 0));
    installs.add_sparse("conda/lib", 129);
    installs.add_toolkit("home/lib64", 130);
    installs.open(|it| &it.sparse).unwrap();
    let error = installs.open(|it| &it.solver).unwrap_err();
    assert!(error.contains("conda/lib/libfsparse.so.12, which is already open and is for CUDA 12"), "{error}");
}

#[test]
fn a_wheel_gets_what_it_needs_from_the_wheels_of_its_own_version() {
    let mut installs = Installs::new("g", (12, 9));
    installs.add_toolkit(&format!("{WHEELS}/cu13/lib"), 130);
    let sparse = installs.add_sparse(&format!("{WHEELS}/cusparse/lib"), 129);
    installs.add_solver(&format!("{WHEELS}/cusolver/lib"), 129, sparse);
    assert_eq!(installs.solver_and_its_sparse(), (129, 129));
    assert_eq!(number(installs.open(|it| &it.sparse).unwrap(), c"cuda"), 129);
}
