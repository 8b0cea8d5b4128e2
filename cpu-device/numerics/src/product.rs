//! Sums, products and triangular solves: all that levels 2 and 3 of BLAS come down to.

use crate::vector::add_multiple;
use crate::{Band, Matrix, Number, Operation, Side};

impl Matrix {
    pub fn scaled(mut self, factor: Number) -> Self {
        self.values.iter_mut().for_each(|value| *value = *value * factor);
        self
    }

    /// Adds a multiple of a matrix that has the same band.
    pub fn plus(mut self, factor: Number, other: &Self) -> Self {
        add_multiple(&mut self.values, factor, &other.values);
        self
    }

    pub fn times(&self, right: &Self) -> Self {
        assert_eq!(self.columns(), right.rows());
        let mut product = Self::zeros(Band::full(self.rows(), right.columns()));
        if self.band().is_full() && right.band().is_full() && right.columns() > 1 && !self.values.is_empty() {
            product.add_full_product(self, right);
            return product;
        }
        for column in 0..right.columns() {
            for (inner, factor) in right.band().rows_of(column).zip(right.column(column)) {
                add_multiple(&mut product.column_mut(column)[self.band().rows_of(inner)], *factor, self.column(inner));
            }
        }
        product
    }

    /// Multiplies the real and the imaginary parts as real matrices, and leaves out those that are zero.
    fn add_full_product(&mut self, left: &Self, right: &Self) {
        let parts = |matrix: &Self| if matrix.values.iter().all(|value| value.is_real()) { 0..1 } else { 0..2 };
        let (rows, inner, columns) = (left.rows(), left.columns(), right.columns());
        let step = |rows: usize| 2 * rows as isize;
        for left_part in parts(left) {
            for right_part in parts(right) {
                let sign = if left_part + right_part == 2 { -1.0 } else { 1.0 };
                // SAFETY: a number is two doubles, and the three matrices are full, not empty, and of these sizes.
                unsafe {
                    let a = left.values.as_ptr().cast::<f64>().add(left_part);
                    let b = right.values.as_ptr().cast::<f64>().add(right_part);
                    let c = self.values.as_mut_ptr().cast::<f64>().add(left_part ^ right_part);
                    let (outer, middle) = (step(rows), step(inner));
                    matrixmultiply::dgemm(rows, inner, columns, sign, a, 2, outer, b, 2, middle, 1.0, c, 2, outer);
                }
            }
        }
    }

    /// For a triangle: the X for which `self` times X is `right`.
    pub fn solve(&self, mut right: Self) -> Self {
        let (size, is_upper) = (self.rows(), self.band().is_upper());
        for column in 0..right.columns() {
            let solution = right.column_mut(column);
            for step in 0..size {
                let pivot = if is_upper { size - 1 - step } else { step };
                let value = solution[pivot] / self[(pivot, pivot)];
                add_multiple(&mut solution[self.band().rows_of(pivot)], -value, self.column(pivot));
                solution[pivot] = value;
            }
        }
        right
    }

    pub fn solve_on(self, side: Side, right: Self) -> Self {
        match side {
            Side::Left => self.solve(right),
            Side::Right => {
                self.apply(Operation::Transpose).solve(right.apply(Operation::Transpose)).apply(Operation::Transpose)
            }
        }
    }
}
