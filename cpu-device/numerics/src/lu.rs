//! LU decomposition, stored as LAPACK stores it.

use crate::vector::{add_multiple, largest};
use crate::{Matrix, Number, Operation, Triangle};

pub struct Lu {
    /// U, and below it L without its diagonal of ones.
    pub factors: Matrix,
    /// For each step, the row that was swapped with the step's own.
    pub pivots: Vec<usize>,
}

impl Lu {
    /// A singular matrix is decomposed too, and has a zero on U's diagonal.
    pub fn new(mut factors: Matrix, is_pivoting: bool) -> Self {
        let mut pivots = Vec::new();
        for step in 0..factors.rows().min(factors.columns()) {
            let pivot = step + if is_pivoting { largest(&factors.column(step)[step..]) } else { 0 };
            pivots.push(pivot);
            swap_rows(&mut factors, step, pivot);
            let divisor = factors[(step, step)];
            if divisor != Number::ZERO {
                factors.column_mut(step)[step + 1..].iter_mut().for_each(|value| *value = *value / divisor);
            }
            for later in step + 1..factors.columns() {
                let (multipliers, column) = factors.column_pair(step, later);
                let factor = -column[step];
                add_multiple(&mut column[step + 1..], factor, &multipliers[step + 1..]);
            }
        }
        Self { factors, pivots }
    }

    /// Solves with the square matrix, after the operation.
    pub fn solve(&self, operation: Operation, mut right: Matrix) -> Matrix {
        let lower = self.factors.triangle(Triangle::Lower).with_unit_diagonal().apply(operation);
        let upper = self.factors.triangle(Triangle::Upper).apply(operation);
        let swaps = self.pivots.iter().copied().enumerate();
        if operation == Operation::None {
            swaps.for_each(|(row, pivot)| swap_rows(&mut right, row, pivot));
            return upper.solve(lower.solve(right));
        }
        let mut solution = lower.solve(upper.solve(right));
        swaps.rev().for_each(|(row, pivot)| swap_rows(&mut solution, row, pivot));
        solution
    }

    pub fn inverse(&self) -> Matrix {
        self.solve(Operation::None, Matrix::identity(self.factors.rows(), self.factors.rows()))
    }
}

pub fn swap_rows(matrix: &mut Matrix, first: usize, second: usize) {
    (0..matrix.columns()).for_each(|column| matrix.column_mut(column).swap(first, second));
}
