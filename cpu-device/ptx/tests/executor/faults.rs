//! Each fault has CUDA's code, and a message that leads to its cause.

use jcuda_ptx::{Launch, Program};

use crate::{BODY_LINE, Host, assert_contains, kernel, run};

#[test]
fn faults_name_the_thread_and_the_line() {
    let declarations = ".shared .u32 cells[2];";
    for (statement, code, message) in [
        ("ld.u32 r, [out+116];", 700, "0 bytes after the nearest allocation, of 128 bytes at 0x"),
        ("st.u32 [out-20], r;", 700, "8 bytes before the nearest allocation"),
        ("st.u16 [out+1], r;", 716, "misaligned write of 2 bytes"),
        ("ld.v2.u32 {r, s}, [out];", 716, "misaligned read of 8 bytes"),
        ("atom.add.u32 r, [0], 1;", 700, "invalid write of 4 bytes at 0x0,"),
        ("ld.shared.u32 r, [cells+8];", 700, "0 bytes after the 8 bytes of shared memory that are nearest"),
        ("ld.u32 r, [cells-4];", 700, "4 bytes before the 8 bytes of shared memory that are nearest"),
        ("ld.v4.u32 {r, r, r, r}, [cells];", 700, "running 8 bytes past the end of"),
        ("st.local.u32 [0], r;", 700, "of the thread's local memory"),
        ("st.param.u32 [output], r;", 700, "read-only memory"),
        ("ld.param.u32 r, [output+8];", 700, "after the 8 bytes of the kernel's parameters"),
        ("call out;", 718, "not a function of this module"),
        ("call free, (out);", 700, "not a live result of malloc"),
        ("tex.1d.v4.f32.s32 {r, r, r, r}, [out, {t}];", 700, "is not a texture"),
        ("bar.sync 16;", 715, "there is no barrier 16"),
        ("bar.sync 1, 40;", 715, "40 threads"),
        ("bar.sync 1, 64;", 719, "barrier 1 at PTX line 6 has 1 of its 2 warps"),
        ("trap;", 719, "the kernel trapped"),
    ] {
        let body = format!("setp.eq.u32 p, t, 3; @p {statement}");
        let fault = run(&kernel(declarations, &body), 32).expect_err(statement);
        assert_eq!(fault.code(), code, "{fault}");
        assert_contains(
            &fault.message,
            &format!("kernel test, block (0, 0, 0), thread (3, 0, 0), PTX line {BODY_LINE}: "),
        );
        assert_contains(&fault.message, message);
    }
}

#[test]
fn a_shared_variable_does_not_run_into_the_next() {
    let ptx = kernel(".shared .u32 first[16]; .shared .u32 next[4];", "st.shared.u32 [next], r; st.u32 [first+64], r;");
    assert_contains(&run(&ptx, 1).unwrap_err().message, "0 bytes after the 64 bytes of shared memory that are nearest");
}

#[test]
fn barriers_that_wait_for_each_other_are_reported() {
    let fault = run(&kernel("", "shr.u32 s, t, 5; bar.sync s;"), 64).unwrap_err();
    assert_contains(&fault.message, "barrier 0 at PTX line 6 has 1 of its 2 warps, and barrier 1 at");
    let body = "setp.eq.u32 p, t, 0; @p vote.sync.any.pred q, p, 3; @!p bar.warp.sync 3;";
    assert_contains(&run(&kernel("", body), 2).unwrap_err().message, "a barrier can never complete: in warp 0");
}

#[test]
fn endless_recursion_overflows_the_stack() {
    for frame in ["", ".local .u8 big[100000];"] {
        let fault = run(&kernel(&format!(".func again() {{ {frame} call again; }}"), "call again;"), 1).unwrap_err();
        assert_eq!(fault.code(), 714);
        assert_contains(&fault.message, "PTX line 4 in again: the stack overflowed");
    }
}

#[test]
fn memory_is_gone_after_free() {
    let body = "call (a), malloc, (16); st.u32 [a], 1; call free, (a);\nld.u32 r, [a];";
    assert_contains(&run(&kernel("", body), 1).unwrap_err().message, "PTX line 7: invalid read");
}

#[test]
fn a_launch_that_does_not_fit_is_refused() {
    let host = Host::new();
    let ptx = kernel(".entry fixed() .reqntid 4, 2 {}", "");
    let module = host.load(Program::parse(ptx.as_bytes()).unwrap());
    let good = Launch { grid: [1; 3], block: [1; 3], dynamic_shared_bytes: 0, grid_workspace: 0, parameters: &[0; 8] };
    for (kernel, launch, message) in [
        (1, Launch { grid: [1, 0, 1], ..good }, "the grid [1, 0, 1]"),
        (1, Launch { block: [u32::MAX; 3], ..good }, "from 1 to 1024 threads"),
        (1, Launch { dynamic_shared_bytes: usize::MAX, ..good }, "bytes of shared memory"),
        (1, Launch { parameters: &[0; 7], ..good }, "takes 8 bytes of parameters, and was given 7"),
        (0, Launch { block: [8, 1, 1], ..good }, "must be [4, 2, 1]"),
    ] {
        let fault = module.launch(kernel, &launch, &host).unwrap_err();
        assert_eq!(fault.code(), 1);
        assert_contains(&fault.message, message);
    }
}
