//! Cholesky decomposition. A triangle's band says whether it is the L of L Lᴴ or the U of Uᴴ U.

use crate::vector::add_multiple;
use crate::{Band, Matrix, Number, Operation, Triangle};

/// Takes a triangle of a Hermitian matrix. Stops at a row where that is not positive definite, and returns it.
pub fn decompose(triangle: Matrix) -> (Matrix, Option<usize>) {
    let (band, size) = (triangle.band(), triangle.rows());
    let to_lower = to_lower(&triangle);
    let mut lower = triangle.apply(to_lower).within(Band::full(size, size));
    let failure = (0..size).find(|&step| {
        for earlier in 0..step {
            let (done, column) = lower.column_pair(earlier, step);
            add_multiple(&mut column[step..], -done[step].conjugate(), &done[step..]);
        }
        let square = lower[(step, step)].re;
        let is_positive = square > 0.0;
        if is_positive {
            lower.column_mut(step)[step..].iter_mut().for_each(|value| *value = *value / square.sqrt());
            lower[(step, step)] = Number::real(square.sqrt());
        }
        !is_positive
    });
    (lower.triangle(Triangle::Lower).apply(to_lower).within(band), failure)
}

pub fn solve(factor: Matrix, right: Matrix) -> Matrix {
    let to_lower = to_lower(&factor);
    let lower = factor.apply(to_lower);
    let halfway = lower.solve(right);
    lower.apply(Operation::Adjoint).solve(halfway)
}

fn to_lower(triangle: &Matrix) -> Operation {
    if triangle.band().is_upper() { Operation::Adjoint } else { Operation::None }
}
