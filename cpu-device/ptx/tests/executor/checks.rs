//! The checks, on the patterns that decide them. Whole kernels with mistakes are tested from Java.

use jcuda_ptx::{Checks, Fault, Program};

use crate::{Host, assert_contains, kernel};

const VARIABLES: &str =
    ".shared .align 8 .u32 x[64]; .shared .u32 near; .global .align 8 .u32 g[64]; .global .u32 far;";
/// `p` holds in the first warp of the grid, and `q` in the first block.
const ROLES: &str = "mov.u32 s, %ctaid.x; setp.eq.u32 q, s, 0; setp.lt.and.u32 p, t, 32, q;";
const RACES: Checks = Checks { races: true, unwritten: false, sync: false };

/// Runs a body whose threads all leave before they would write their output.
fn finding(checks: Checks, blocks: u32, threads: u32, body: &str) -> Option<Fault> {
    let host = Host::with_checks(checks);
    let module = host.load(Program::parse(kernel(VARIABLES, &format!("{ROLES}\n{body}\nexit;")).as_bytes()).unwrap());
    host.launch(&module, blocks, threads, &[host.allocate(4 * threads as usize)]).err()
}

#[track_caller]
fn assert_race(blocks: u32, threads: u32, body: &str, is_race: bool) {
    let found = finding(RACES, blocks, threads, body);
    assert_eq!(found.as_ref().map(|it| it.message.contains("data race")), is_race.then_some(true), "{body}: {found:?}");
}

#[test]
fn a_race_names_both_accesses() {
    let fault = finding(RACES, 1, 64, "setp.eq.u32 p, t, 3; @p st.shared.u32 [x+8], t;\n ld.shared.u32 r, [x+8];");
    assert_eq!(
        fault.unwrap().message,
        "kernel test, block (0, 0, 0), thread (32, 0, 0), PTX line 8: data race: no barrier, fence or atomic orders \
         this read of 4 bytes at byte 8 of 256 bytes of shared memory and the write by kernel test, block (0, 0, 0), \
         thread (3, 0, 0), PTX line 7"
    );
}

#[test]
fn which_pairs_of_accesses_race() {
    let (read, write, swap) = ("ld.u32 r, [g];", "st.u32 [g], t;", "atom.cas.b32 r, [g], 0, 1;");
    let (watch, raise, add) = ("ld.volatile.u32 r, [g];", "st.volatile.u32 [g], t;", "red.add.u32 [g], 1;");
    for (one, other, is_race) in [
        (read, read, false),
        (read, write, true),
        (write, write, true),
        (write, watch, true),
        (read, raise, true),
        (read, add, true),
        (write, add, true),
        (write, swap, true),
        (read, swap, false),
        (add, add, false),
        (watch, raise, false),
        (watch, add, false),
        ("st.u32 [g], 7;", "st.u32 [g], 7;", false),
        ("st.u8 [g+1], t;", "st.u8 [g+2], t;", false),
        ("st.u8 [g+7], t;", "ld.v2.u32 {r, s}, [g];", true),
        ("st.u16 [g+8], t;", "ld.v2.u32 {r, s}, [g];", false),
    ] {
        for (first, second) in [(one, other), (other, one)] {
            assert_race(1, 64, &format!("@p {first} @!p {second}"), is_race);
            assert_race(1, 64, &format!("@p {first} bar.sync 0; @!p {second}"), false);
            assert_race(1, 32, &format!("{first} {second}"), false);
        }
    }
}

#[test]
fn a_later_access_does_not_hide_an_earlier_one() {
    assert_race(1, 64, "@p st.shared.u32 [near], 0; red.shared.add.u32 [near], 1;", true);
    assert_race(1, 64, "ld.u32 r, [g]; @!p st.u32 [g], t;", true);
    assert_race(2, 96, "ld.u32 r, [g]; bar.sync 0; setp.eq.and.u32 p, t, 0, !q; @p st.u32 [g], 1;", true);
    assert_race(1, 64, "atom.add.u32 _, [g], 1; @!p ld.u32 s, [g];", true);
}

#[test]
fn a_barrier_orders_its_own_block_and_its_own_warps() {
    assert_race(2, 32, "@p st.u32 [g], t; bar.sync 0; ld.u32 r, [g];", true);
    assert_race(1, 64, "@p st.u32 [g], t; @p exit; bar.sync 0; ld.u32 r, [g];", false);
    let named =
        "@p st.u32 [g], t; @p bar.arrive 1, 64; @p exit; setp.lt.u32 p, t, 64; @p bar.sync 1, 64; ld.u32 r, [g];";
    assert_race(1, 64, named, false);
    assert_race(1, 96, named, true);
    assert_race(1, 64, "@p bar.arrive 1, 64; @p st.u32 [g], t; @!p bar.sync 1, 64; ld.u32 r, [g];", true);
}

#[test]
fn a_flag_orders_what_a_fence_of_enough_scope_came_after() {
    let (data, flag) = ("st.u32 [g], t;", "st.volatile.u32 [far], 1;");
    for (producer, races_in_block, races_in_grid) in [
        (format!("{data} membar.gl; {flag}"), false, false),
        (format!("{data} fence.acq_rel.sys; red.add.u32 [far], 1;"), false, false),
        (format!("{data} st.release.gpu.u32 [far], 1;"), false, false),
        (format!("{data} membar.cta; {flag}"), false, true),
        (format!("{data} {flag}"), true, true),
        (format!("membar.gl; {data} {flag}"), true, true),
        (format!("{data} {flag} membar.gl;"), true, true),
    ] {
        let body = format!(
            "@p bra MAKE; WAIT: ld.volatile.u32 r, [far]; setp.eq.u32 q, r, 0; @q bra WAIT; ld.u32 r, [g]; exit; \
             MAKE: {producer}"
        );
        assert_race(1, 64, &body, races_in_block);
        assert_race(2, 32, &body, races_in_grid);
    }
}

#[test]
fn an_atomic_of_block_scope_does_not_reach_other_blocks() {
    assert_race(1, 64, "red.cta.add.u32 [g], 1;", false);
    assert_race(2, 32, "red.cta.add.u32 [g], 1;", true);
}

/// With clocks that were copied, this many blocks would take minutes.
#[test]
fn the_last_of_many_blocks_reads_what_the_first_wrote_and_resets_the_counter() {
    for (before, after) in [("membar.gl;", ""), ("", "membar.gl;"), ("", "")] {
        let body = format!(
            "setp.eq.and.u32 p, t, 32, q; @p st.u32 [g], t; {before} bar.sync 0; setp.ne.u32 p, t, 0; @p exit; {after} \
             atom.add.u32 r, [far], 1; setp.eq.u32 p, r, 19999; @p ld.u32 r, [g]; @p st.u32 [far], 0;"
        );
        assert_race(20_000, 33, &body, before == after);
    }
}

#[test]
fn reads_of_memory_that_was_never_written() {
    for (body, place) in [
        ("ld.shared.u32 r, [x+4];", Some("at byte 4 of 256 bytes of shared memory")),
        ("red.shared.add.u32 [near], 1;", Some("at byte 0 of 4 bytes of shared memory")),
        ("setp.ne.u32 p, t, 5; @p st.u32 [out], t; ld.u32 r, [out];", Some("at byte 20 of an allocation of 128 bytes")),
        ("@q st.shared.u32 [near], t; ld.shared.u32 r, [near];", Some("block (1, 0, 0)")),
        ("WAIT: ld.volatile.shared.u32 r, [near]; setp.eq.u32 p, r, 0; @p bra WAIT;", Some("volatile read")),
        ("st.shared.u8 [near], t; ld.shared.u32 r, [near];", None),
        ("atom.shared.exch.b32 _, [near], 1; ld.shared.u32 s, [near];", None),
    ] {
        let found = finding(Checks { unwritten: true, ..Checks::default() }, 2, 32, body);
        assert_eq!(found.is_some(), place.is_some(), "{body}: {found:?}");
        if let Some((found, place)) = found.zip(place) {
            assert_contains(&found.message, "never written");
            assert_contains(&found.message, place);
        }
    }
}

#[test]
fn a_read_that_only_comes_too_early_is_reported_as_the_race_that_it_is() {
    let body = "@p ld.shared.u32 r, [near]; @!p st.shared.u32 [near], t;";
    assert_contains(&finding(Checks::ALL, 1, 64, body).unwrap().message, "data race");
}

#[test]
fn barriers_and_masks() {
    let (parted, itself) = (Some("only a part of the block"), Some("lane 16, which runs the instruction"));
    for (body, message) in [
        ("@p bar.sync 0; @!p bar.sync 0;", parted),
        ("setp.lt.u32 p, t, 7; @p bar.sync 0; bar.sync 0;", parted),
        ("@p bar.sync 1, 64; @!p bar.sync 1, 64;", None),
        ("setp.gt.u32 p, t, 40; @p exit; bar.sync 0;", None),
        ("vote.sync.ballot.b32 r, p, 0xffff;", itself),
        ("bar.warp.sync 0xffff;", itself),
        ("setp.lt.u32 p, t, 16; @p shfl.sync.down.b32 r, t, 8, 31, 0xffff;", Some("lane 16, which the shuffle reads")),
        ("setp.lt.u32 p, t, 16; @p shfl.sync.down.b32 r, t, 8, 0x101f, 0xffff;", None),
    ] {
        let found = finding(Checks { sync: true, ..Checks::default() }, 1, 64, body);
        assert_eq!(found.is_some(), message.is_some(), "{body}: {found:?}");
        found.zip(message).inspect(|(found, message)| assert_contains(&found.message, message));
        assert_eq!(finding(Checks { sync: false, ..Checks::ALL }, 1, 64, body), None);
    }
}
