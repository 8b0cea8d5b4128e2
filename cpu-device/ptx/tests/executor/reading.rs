//! Files as people save them, and the limits.

use jcuda_ptx::{LoadErrorKind, Parameter, Program, VariableKind, limits};

use crate::{BODY_LINE, FEATURES, HEADER, Host, VECTOR_ADD, assert_contains, kernel, refusal, run};

fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        text.into(),
        text.replace('\n', "\r").into(),
        text.replace("    ", "\u{a0}\t").into(),
        text.replace(";\n", "; /* ; */ // \"é /*\n").into(),
        format!("{text}\0 what follows a C string").into(),
        format!("{text}\u{1a}").into(),
        text.chars().map(|latin1| latin1 as u8).collect(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        marked.into(),
    ]
}

#[test]
fn every_saved_form_runs_the_same() {
    for (index, form) in saved_forms(FEATURES).iter().enumerate() {
        let host = Host::new();
        let out = host.allocate(4);
        host.launch(&host.load(Program::parse(form).unwrap()), 1, 64, &[out]).unwrap();
        assert_eq!((host.download(out), &host.output.lock().unwrap()[..]), (vec![36], &b"36\n"[..]), "form {index}");
    }
}

#[test]
fn every_saved_form_counts_lines_the_same() {
    for form in saved_forms(&kernel("", "/* two\nlines */ add.u32 r, r, missing;\n")) {
        let error = Program::parse(&form).unwrap_err();
        assert_eq!(error.to_string(), format!("PTX line {}: `missing` is not defined", BODY_LINE + 1));
    }
}

#[test]
fn describes_kernels_and_variables() {
    let add = Program::parse(VECTOR_ADD.as_bytes()).unwrap().kernels()[0].clone();
    assert_eq!(add.parameters, [(0, 4), (8, 8), (16, 8), (24, 8)].map(|(offset, size)| Parameter { offset, size }));
    assert_eq!((&add.name[..], add.parameter_bytes), ("add", 32));

    let program = Program::parse(FEATURES.as_bytes()).unwrap();
    let features = &program.kernels()[0];
    assert_eq!((features.static_shared_bytes, features.local_bytes, features.max_threads_per_block), (4, 8, Some(64)));
    let variables: Vec<_> = program.variables().iter().map(|it| (it.kind, it.size, it.alignment)).collect();
    use VariableKind::{Constant, Global, Managed, TextureReference};
    assert_eq!(
        variables,
        [
            (Global, 4, 1),
            (Constant, 16, 4),
            (Global, 16, 16),
            (Global, 2, 1),
            (Managed, 4, 4),
            (TextureReference, 8, 8)
        ]
    );

    let module = program.link(&[0x1234, 0x5000, 0, 0, 0, 0]);
    assert_eq!(module.initial_bytes(1), [1, 0, 0, 0, 2, 0, 0, 0, 8, 0, 0, 0]);
    assert_eq!(module.initial_bytes(2)[8..], 0x5008u64.to_le_bytes());
    assert_eq!(module.initial_bytes(3), [0x34, 0x12]);
    assert_eq!(module.initial_bytes(4), 1.5f32.to_le_bytes());
}

#[test]
fn reads_every_kind_of_literal() {
    let literals =
        [("u32", "010", 8), ("u32", "0b101U", 5), ("s32", "-0X10", -16i32 as u32), ("u32", "~0 & 1 + 2 * 3 | 8", 15)];
    let floats = [("f32", "25e-1", 2.5f32), ("f32", "-0f3F800000", -1.0), ("b32", "0F40000000", 2.0)];
    for (kind, text, value) in literals.into_iter().chain(floats.map(|(kind, text, it)| (kind, text, it.to_bits()))) {
        assert_eq!(run(&kernel("", &format!("mov.{kind} r, {text};")), 1).unwrap(), [value], "{text}");
    }
}

#[test]
fn inner_names_hide_outer_ones() {
    let body =
        "mov.u32 s, 1; { .reg .b32 s; bra L; L: mov.u32 s, 20; mov.u32 r, s; } { bra L; trap; L: } add.u32 r, r, s;";
    assert_eq!(run(&kernel("", body), 1).unwrap(), [21]);
}

#[test]
fn malformed_statements_name_their_line() {
    for (body, message) in [
        ("add.u32 r, r;", "expected 3 operands, found 2"),
        ("add.u64 a, a, r;", "expected a 64-bit register, found a 32-bit one"),
        ("@r bra L;", "expected a 1-bit register"),
        ("bra NOWHERE;", "`NOWHERE` is not defined"),
        ("L: L:", "`L` is defined twice"),
        (".reg .b32 %r<2>; mov.u32 r, %r2;", "`%r2` is not a declared register"),
        ("mov.u32 r, 1.5;", "a literal does not have the type"),
        ("mov.u64 a, 18446744073709551616;", "fits 64 bits"),
        ("mov.u32 r, 1 / 0;", "divides out of range"),
        ("ld.shared.u32 r, [output];", "not in the state space"),
        ("ld.v2.u32 r, [a];", "expected a vector of 2 elements, found 1"),
        ("mov.u32 r, “1”;", "unexpected character U+201C"),
        ("/* never closed", "a comment is not closed"),
    ] {
        let error = refusal(&kernel("", body));
        assert_eq!((error.code(), error.line), (218, BODY_LINE), "{body}");
        assert_contains(&error.message, message);
    }
}

#[test]
fn a_file_that_was_cut_short_is_refused() {
    let end = VECTOR_ADD.rfind('}').unwrap();
    for length in (0..20).chain(VECTOR_ADD.find(".visible").unwrap() + 1..=end) {
        assert!(Program::parse(&VECTOR_ADD.as_bytes()[..length]).is_err(), "{length}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let many = |count: usize, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let deep = |open: &str| open.repeat(100_000);
    let table = format!("T: .branchtargets {}L; L:", "L, ".repeat(2000));
    for (ptx, limit) in [
        (HEADER.to_owned() + &" ".repeat(limits::SOURCE_BYTES), limits::SOURCE_BYTES),
        (kernel("", &deep("{")), limits::NESTING),
        (kernel("", &format!("mov.u32 r, {}", deep("("))), limits::NESTING),
        (kernel("", &format!("mov.u32 r, {}", deep("-"))), limits::NESTING),
        (kernel("", &format!("mov.u32 r, {}", deep("[{"))), limits::NESTING),
        (kernel(&format!(".global .u8 x[1] = {}", deep("{")), ""), limits::NESTING),
        (kernel(&format!(".global .u8 x{};", deep("[1]")), ""), limits::NESTING),
        (kernel(".global .u64 x[0x100000000][0x100000000];", ""), limits::VARIABLE_BYTES as usize),
        (kernel(".global .u8 x[2][0x10000000] = {{1}, {2}};", ""), limits::INITIALIZED_BYTES as usize),
        (kernel("", ".local .u8 x[600000];"), limits::LOCAL_BYTES as usize),
        (kernel(".shared .u8 x[50000];", "mov.u32 r, x;"), limits::STATIC_SHARED_BYTES as usize),
        (kernel(".entry big(.param .b8 x[40000]) {}", ""), limits::PARAMETER_BYTES as usize),
        (kernel(&many(limits::KERNELS, |n| format!(".entry k{n}() {{}}")), ""), limits::KERNELS),
        (kernel("", &many(limits::REGISTERS, |_| "{ .reg .b32 x; mov.b32 x, 0; }".into())), limits::REGISTERS),
        (kernel("", &many(limits::CONSTANTS + 1, |n| format!("mov.b32 r, {n};"))), limits::CONSTANTS),
        (kernel("", &(table + &"brx.idx r, T;".repeat(600))), limits::INSTRUCTIONS),
    ] {
        let error = refusal(&ptx);
        assert_eq!(error.kind, LoadErrorKind::InvalidPtx);
        assert_contains(&error.message, "limit");
        assert_contains(&error.message, &limit.to_string());
    }
}
