//! Damaged PTX is refused or runs; it never panics, hangs or touches memory that is not its own.

use std::sync::atomic::Ordering;

use fastrand::Rng;
use jcuda_ptx::{Launch, Program};

use crate::{FEATURES, Host, VECTOR_ADD};

const ROUNDS: u64 = 20_000;
const ODD_PIECES: [&str; 14] =
    ["0", "-1", "64", "4294967296", "0x7fffffffffffffff", "_", "{", "}", "{}", "[]", ".v4", ".b8", ".pred", "é"];

/// Words, with the dot or percent sign before them, and single other characters.
fn pieces(text: &str) -> Vec<&str> {
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    let (mut pieces, mut start, mut previous) = (Vec::new(), 0, ' ');
    for (index, character) in text.char_indices().skip(1) {
        if !(is_word(character) && (is_word(previous) || ".%".contains(previous))) && character != ' ' {
            pieces.push(&text[std::mem::replace(&mut start, index)..index]);
        }
        previous = character;
    }
    pieces.push(&text[start..]);
    pieces
}

fn mutate(sample: &[&str], random: &mut Rng) -> Vec<u8> {
    let mut pieces = sample.to_vec();
    for _ in 0..random.usize(1..=2) {
        let (at, other) = (random.usize(..pieces.len()), random.usize(..pieces.len()));
        let alike = sample.iter().filter(|piece| piece.get(..1) == pieces[at].get(..1)).collect::<Vec<_>>();
        match random.u8(..6) {
            0 => drop(pieces.remove(at)),
            1 => pieces.insert(at, pieces[other]),
            2 => pieces.swap(at, other),
            3 => pieces[at] = ODD_PIECES[other % ODD_PIECES.len()],
            _ => pieces[at] = random.choice(alike).map_or("", |piece| piece),
        }
    }
    let mut bytes = pieces.concat().into_bytes();
    if random.u8(..8) == 0 {
        let at = random.usize(..bytes.len());
        bytes[at] = random.u8(..);
    }
    bytes
}

/// Whether the text loaded.
fn exercise(text: &[u8]) -> bool {
    let Ok(program) = Program::parse(text) else { return false };
    if program.variables().iter().all(|variable| variable.size < 1 << 20) {
        let host = Host::new();
        host.turns.store(2, Ordering::Relaxed);
        let (module, arguments) = (host.load(program), [host.allocate(256); 8]);
        let parameters = bytemuck::cast_slice(&arguments);
        for kernel in 0..module.kernels().len() {
            let launch =
                Launch { grid: [1; 3], block: [40, 1, 1], dynamic_shared_bytes: 16, grid_workspace: 0, parameters };
            if let Err(fault) = module.launch(kernel, &launch, &host) {
                assert!(fault.message.starts_with("kernel "));
            }
        }
    }
    true
}

#[test]
fn mutated_samples_never_panic() {
    let samples = [pieces(FEATURES), pieces(FEATURES), pieces(VECTOR_ADD)];
    let loads = |&seed: &u64| {
        let text = mutate(&samples[seed as usize % samples.len()], &mut Rng::with_seed(seed));
        let outcome = std::panic::catch_unwind(|| exercise(&text));
        outcome.unwrap_or_else(|_| panic!("seed {seed} gave:\n{}", String::from_utf8_lossy(&text)))
    };
    let loaded = (0..ROUNDS).filter(loads).count() as u64;
    assert!((ROUNDS / 10..ROUNDS * 9 / 10).contains(&loaded), "{loaded} loaded: the mutations miss one side");
}
