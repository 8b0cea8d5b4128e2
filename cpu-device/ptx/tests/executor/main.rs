//! The crate through its public interface, on PTX written by hand. What compilers emit is tested from Java.

mod checks;
mod faults;
mod host;
mod images;
mod linking;
mod mutation;
mod reading;
mod refusals;
mod scheduling;

use host::Host;
use jcuda_ptx::{Fault, LoadError, Program};

const FEATURES: &str = include_str!("../ptx/features.ptx");
const VECTOR_ADD: &str = include_str!("../ptx/vector_add.ptx");
const HEADER: &str = ".version 8.0\n.target sm_80\n.address_size 64\n";
/// The line of [`kernel`]'s text on which the body begins.
const BODY_LINE: u32 = 6;

/// A module with one kernel. `t` is the thread's index and `out` its word of the output, to which `r` goes at the end.
fn kernel(declarations: &str, body: &str) -> String {
    format!(
        "{HEADER}{declarations}\n\
         .entry test(.param .u64 output) {{ .reg .pred p, q; .reg .b32 t, r, s; .reg .b64 out, a; mov.u32 t, %tid.x; \
         ld.param.u64 out, [output]; mad.wide.u32 out, t, 4, out; mov.u32 r, 0;\n\
         {body}\n\
         st.global.u32 [out], r; }}"
    )
}

/// Runs one block, and returns the output.
fn run(ptx: &str, threads: u32) -> Result<Vec<u32>, Fault> {
    run_program(Program::parse(ptx.as_bytes()).unwrap(), threads)
}

fn run_program(program: Program, threads: u32) -> Result<Vec<u32>, Fault> {
    let host = Host::new();
    let out = host.allocate(4 * threads as usize);
    host.launch(&host.load(program), 1, threads, &[out]).map(|()| host.download(out))
}

fn refusal(ptx: &str) -> LoadError {
    Program::parse(ptx.as_bytes()).expect_err("the PTX was accepted")
}

#[track_caller]
fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in {text:?}");
}
