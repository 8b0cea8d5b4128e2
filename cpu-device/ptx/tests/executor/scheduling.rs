//! Lanes meet again where a GPU's do, and none starves.

use std::sync::atomic::Ordering;

use jcuda_ptx::{FaultKind, Program};

use crate::{Host, VECTOR_ADD, assert_contains, kernel, run};

#[test]
fn a_partly_filled_grid_adds_vectors() {
    let host = Host::new();
    let values = |step: f32| (0..1000).map(|index| (index as f32 * step).to_bits()).collect::<Vec<_>>();
    let arguments = [1000, host.upload(&values(1.0)), host.upload(&values(0.5)), host.allocate(4000)];
    host.launch(&host.load(Program::parse(VECTOR_ADD.as_bytes()).unwrap()), 15, 70, &arguments).unwrap();
    assert_eq!(host.download(arguments[3]), values(1.5));
}

#[test]
fn lanes_meet_again_wherever_the_compiler_put_the_blocks() {
    for body in [
        // The rare path lies after the join.
        "setp.lt.u32 p, t, 5; @p bra RARE; JOIN: activemask.b32 r; bra END; RARE: add.u32 s, t, 1; bra JOIN; END:",
        // The loop lies after its exit.
        "mov.u32 s, t; bra LOOP; DONE: activemask.b32 r; bra END; \
         LOOP: setp.eq.u32 p, s, 0; @p bra DONE; sub.u32 s, s, 1; bra LOOP; END:",
        // Some lanes take an early way back, and the last iteration records who is there.
        "mov.u32 s, 4; LOOP: activemask.b32 r; sub.u32 s, s, 1; setp.eq.u32 p, s, 0; @p bra END; \
         setp.lt.u32 p, t, 9; @p bra LOOP; mov.u64 a, 0; bra LOOP; END:",
        // Only some lanes call.
        "setp.lt.u32 p, t, 5; @p call idle; activemask.b32 r;",
        // Many atomics are not a wait.
        "mul.lo.u32 s, t, 20; LOOP: atom.add.u32 r, [out], 1; setp.lt.u32 p, r, s; @p bra LOOP; activemask.b32 r;",
    ] {
        assert_eq!(run(&kernel(".func idle() { ret; }", body), 32).unwrap(), [u32::MAX; 32], "{body}");
    }
}

#[test]
fn a_loop_with_two_entries_computes_the_same() {
    let body = "and.b32 s, t, 1; setp.eq.u32 p, s, 1; @p bra B; A: add.u32 r, r, 10; \
                B: add.u32 r, r, 1; setp.lt.u32 p, r, 30; @p bra A;";
    assert_eq!(run(&kernel("", body), 4).unwrap(), [33, 34, 33, 34]);
}

#[test]
fn instructions_of_ptx_4_work_on_the_lanes_that_are_there() {
    let body = "setp.lt.u32 p, t, 3; @!p bra END; setp.ne.u32 q, t, 1; vote.ballot.b32 r, q; \
                shfl.idx.b32 s, t, 2, 31; mad.lo.u32 r, s, 10, r; END:";
    assert_eq!(run(&kernel("", body), 4).unwrap(), [25, 25, 25, 0]);
}

#[test]
fn a_spinning_lane_lets_the_last_thread_run() {
    for (load, threads) in [("ld.volatile", 32), ("ld.volatile", 96), ("ld", 2)] {
        let body = format!(
            "setp.eq.u32 p, t, {}; @p bra SET; SPIN: {load}.shared.u32 r, [flag]; setp.eq.u32 q, r, 0; @q bra SPIN; \
             SET: mov.u32 r, 7; st.volatile.shared.u32 [flag], r;",
            threads - 1
        );
        assert_eq!(run(&kernel(".shared .u32 flag;", &body), threads).unwrap(), vec![7; threads as usize]);
    }
}

#[test]
fn a_guard_holds_for_both_results_of_its_instruction() {
    let body = "setp.eq.u32 p, t, 0; setp.ne.u32 q, t, t; @p setp.ne.u32 p|q, t, t; selp.u32 r, 1, 0, q;";
    assert_eq!(run(&kernel("", body), 2).unwrap(), [1, 0]);
}

#[test]
fn the_device_can_stop_an_endless_kernel() {
    let host = Host::new();
    host.turns.store(3, Ordering::Relaxed);
    for body in ["L: bra L;", "L: bar.sync 0; bra L;"] {
        let module = host.load(Program::parse(kernel("", body).as_bytes()).unwrap());
        assert_eq!(host.launch(&module, 4, 33, &[0]).unwrap_err().kind, FaultKind::Cancelled);
    }
}

#[test]
fn a_grid_that_waits_for_more_blocks_than_fit_is_stopped_though_it_counts_its_turns() {
    let host = Host::new();
    host.turns.store(u64::MAX, Ordering::Relaxed);
    let body = "red.add.u32 [count], 1; mov.u32 s, %nctaid.x; WAIT: add.u32 t, t, 1; ld.volatile.u32 r, [count]; \
                setp.lt.u32 p, r, s; @p bra WAIT; exit;";
    let launch = |blocks| {
        let module = host.load(Program::parse(kernel(".global .u32 count;", body).as_bytes()).unwrap());
        host.launch(&module, blocks, 1, &[0])
    };
    launch(1000).unwrap();
    assert_contains(&launch(10_000_000).unwrap_err().message, "of the 10000000 blocks have started");
}
