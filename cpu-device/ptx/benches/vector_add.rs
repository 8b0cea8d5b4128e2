//! Times a vector add of ten million elements, with and without checks, beside the same loop compiled for the host.

#[path = "../tests/executor/host.rs"]
mod host;

use std::hint::black_box;
use std::time::{Duration, Instant};

use jcuda_ptx::{Checks, Program};

const ELEMENTS: u32 = 10_000_000;
const THREADS: u32 = 256;
const RUNS: usize = 5;

fn main() {
    let ramp = |step: f32| (0..ELEMENTS).map(|index| (index as f32 * step).to_bits()).collect::<Vec<_>>();
    let (a, b, mut expected) = (ramp(0.5), ramp(-0.125), ramp(0.0));
    let native = median(|| {
        for ((sum, &a), &b) in black_box(&mut expected).iter_mut().zip(&a).zip(&b) {
            *sum = (f32::from_bits(a) + f32::from_bits(b)).to_bits();
        }
    });

    for (host, name) in [(host::Host::new(), "no checks"), (host::Host::with_checks(Checks::ALL), "all checks")] {
        let module = host.load(Program::parse(include_bytes!("../tests/ptx/vector_add.ptx")).unwrap());
        let arguments = [ELEMENTS.into(), host.upload(&a), host.upload(&b), host.allocate(size_of_val(&a[..]))];
        let executed = median(|| host.launch(&module, ELEMENTS.div_ceil(THREADS), THREADS, &arguments).unwrap());
        assert!(host.download(arguments[3]) == expected, "the sums are wrong");

        let (milliseconds, ratio) = (executed.as_millis(), executed.div_duration_f64(native));
        println!("{name}, median of {RUNS}: {milliseconds} ms, {ratio:.0} times a native loop ({native:.1?})");
    }
}

fn median(mut work: impl FnMut()) -> Duration {
    let mut times = [(); RUNS].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    times[RUNS / 2]
}
