//! Fourier transforms of any rank, without scaling. Signals lie one after another, with the last axis the fastest.

use rustfft::num_complex::Complex64;
use rustfft::{FftDirection, FftPlannerScalar};

use crate::Number;

/// How many elements of a real signal's spectrum are kept along its last axis. The rest are their conjugates.
pub fn half_length(length: usize) -> usize {
    length / 2 + 1
}

pub fn complex(mut signals: Vec<Number>, sizes: &[usize], is_inverse: bool) -> Vec<Number> {
    transform_axes(&mut signals, sizes, 1, is_inverse);
    signals
}

pub fn real_to_complex(mut signals: Vec<Number>, sizes: &[usize]) -> Vec<Number> {
    let (&length, outer) = sizes.split_last().expect("a transform has an axis");
    transform_axes(&mut signals, &[length], 1, false);
    let mut spectra: Vec<_> = signals.chunks(length).flat_map(|line| &line[..half_length(length)]).copied().collect();
    transform_axes(&mut spectra, outer, half_length(length), false);
    spectra
}

/// The signals are the real parts of the result.
pub fn complex_to_real(mut spectra: Vec<Number>, sizes: &[usize]) -> Vec<Number> {
    let (&length, outer) = sizes.split_last().expect("a transform has an axis");
    transform_axes(&mut spectra, outer, half_length(length), true);
    let element =
        |half: &[Number], index: usize| half.get(index).copied().unwrap_or_else(|| half[length - index].conjugate());
    let lines = spectra.chunks(half_length(length)).flat_map(|half| (0..length).map(move |index| element(half, index)));
    complex(lines.collect(), &[length], true)
}

/// `step` is the distance between neighbours along the last of these axes.
fn transform_axes(values: &mut [Number], sizes: &[usize], mut step: usize, is_inverse: bool) {
    let direction = if is_inverse { FftDirection::Inverse } else { FftDirection::Forward };
    let mut planner = FftPlannerScalar::new();
    for &length in sizes.iter().rev() {
        let plan = planner.plan_fft(length, direction);
        let mut line = vec![Complex64::ZERO; length];
        let mut scratch = vec![Complex64::ZERO; plan.get_inplace_scratch_len()];
        for block in values.chunks_mut(length * step) {
            for start in 0..step {
                for (target, value) in line.iter_mut().zip(block[start..].iter().step_by(step)) {
                    *target = Complex64::new(value.re, value.im);
                }
                plan.process_with_scratch(&mut line, &mut scratch);
                for (target, value) in block[start..].iter_mut().step_by(step).zip(&line) {
                    *target = Number { re: value.re, im: value.im };
                }
            }
        }
        step *= length;
    }
}
