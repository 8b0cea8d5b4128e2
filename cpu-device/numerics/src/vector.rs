//! Level 1 of BLAS.

use crate::{Number, Operation};

pub(crate) fn add_multiple(target: &mut [Number], factor: Number, source: &[Number]) {
    target.iter_mut().zip(source).for_each(|(target, source)| *target += *source * factor);
}

/// The operation says whether `x` is conjugated.
pub fn dot(operation: Operation, x: &[Number], y: &[Number]) -> Number {
    x.iter().zip(y).map(|(x, y)| operation.of(*x) * *y).sum()
}

/// A power of two near the largest element, by which one can divide exactly so that squares stay in range.
pub(crate) fn scale_of(x: &[Number]) -> f64 {
    let largest = x.iter().fold(f64::MIN_POSITIVE, |largest, x| largest.max(x.re.abs()).max(x.im.abs()));
    f64::from_bits(largest.min(f64::MAX).to_bits() & f64::INFINITY.to_bits())
}

pub fn norm(x: &[Number]) -> f64 {
    let scale = scale_of(x);
    scale * x.iter().map(|x| *x / scale).fold(0.0, |sum, x| sum + x.re * x.re + x.im * x.im).sqrt()
}

pub fn taxicab_sum(x: &[Number]) -> f64 {
    x.iter().fold(0.0, |sum, x| sum + x.taxicab())
}

/// The position of the first of the largest elements.
pub fn largest(x: &[Number]) -> usize {
    (0..x.len()).fold(0, |best, next| if x[next].taxicab() > x[best].taxicab() { next } else { best })
}

pub fn smallest(x: &[Number]) -> usize {
    (0..x.len()).fold(0, |best, next| if x[next].taxicab() < x[best].taxicab() { next } else { best })
}

/// Multiplies each pair of an `x` and a `y` by a matrix that is given by rows.
pub fn transform_pairs([[xx, xy], [yx, yy]]: [[Number; 2]; 2], x: &mut [Number], y: &mut [Number]) {
    for (x, y) in x.iter_mut().zip(y) {
        (*x, *y) = (*x * xx + *y * xy, *x * yx + *y * yy);
    }
}
