//! Several files as one program.

use jcuda_ptx::Program;

use crate::{HEADER, assert_contains, kernel, refusal, run_program};

fn returning(linkage: &str, name: &str, value: u32) -> String {
    format!("{linkage} .func (.reg .u32 x) {name}() {{ mov.u32 x, {value}; }}\n")
}

fn link(files: &[String]) -> Result<Program, jcuda_ptx::LoadError> {
    Program::parse_all(&files.iter().map(String::as_bytes).collect::<Vec<_>>())
}

#[test]
fn visible_names_are_shared_and_private_ones_are_not() {
    let declarations = returning("", "own", 1) + &returning(".weak", "chosen", 900) + ".extern .global .u32 far;";
    let body = "call (r), own; call (s), chosen; add.u32 r, r, s; ld.global.u32 s, [far]; add.u32 r, r, s;";
    let library = returning("", "own", 800) + &returning(".visible", "chosen", 20) + ".visible .global .u32 far = 300;";
    let program = link(&[kernel(&declarations, body), format!("{HEADER}{library}")]).unwrap();
    assert_eq!(run_program(program, 1).unwrap(), [321]);
}

#[test]
fn a_name_needs_exactly_one_definition() {
    let library = format!("{HEADER}{}", returning(".visible", "twice", 1));
    assert_contains(&link(&[library.clone(), library]).unwrap_err().message, "`twice` is defined twice");
    assert_contains(&refusal(&kernel(".extern .func absent();", "call absent;")).message, "`absent` is not defined");
}

#[test]
fn a_kernel_has_only_the_shared_memory_that_it_can_reach() {
    let declarations = ".shared .u32 near[2], unused[100], behind[8];\n\
                        .func touch() { st.shared.u32 [behind], 1; }\n\
                        .entry other() { st.shared.u32 [unused], 1; }";
    let program = link(&[kernel(declarations, "st.shared.u32 [near], 1; mov.u64 a, touch; call a;")]).unwrap();
    assert_eq!(program.kernels().iter().map(|it| it.static_shared_bytes).collect::<Vec<_>>(), [400, 40]);
}
