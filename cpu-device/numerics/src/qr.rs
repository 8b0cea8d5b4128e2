//! QR decomposition by Householder reflections, stored as LAPACK stores it.

use crate::vector::{add_multiple, dot, norm};
use crate::{Band, Matrix, Number, Operation, Side, Triangle};

pub struct Qr {
    /// R, and below it the vector v of each reflection, without its leading one.
    pub factors: Matrix,
    /// Q is the product of the reflections I - τ v vᴴ.
    pub taus: Vec<Number>,
}

impl Qr {
    pub fn new(mut factors: Matrix) -> Self {
        let mut taus = Vec::new();
        for step in 0..factors.rows().min(factors.columns()) {
            let tau = make_reflection(&mut factors.column_mut(step)[step..]);
            for later in step + 1..factors.columns() {
                let (vector, column) = factors.column_pair(step, later);
                reflect(&vector[step..], tau.conjugate(), &mut column[step..]);
            }
            taus.push(tau);
        }
        Self { factors, taus }
    }

    /// The square R of a matrix that is at least as tall as wide.
    pub fn r(&self) -> Matrix {
        let size = self.factors.columns();
        self.factors.within(Band::full(size, size).triangle(Triangle::Upper))
    }

    /// The first columns of Q.
    pub fn q(&self, columns: usize) -> Matrix {
        self.multiply(Side::Left, false, Matrix::identity(self.factors.rows(), columns))
    }

    /// Multiplies by Q or by its adjoint.
    pub fn multiply(&self, side: Side, is_adjoint: bool, mut other: Matrix) -> Matrix {
        if side == Side::Right {
            return self.multiply(Side::Left, !is_adjoint, other.apply(Operation::Adjoint)).apply(Operation::Adjoint);
        }
        for turn in 0..self.taus.len() {
            let step = if is_adjoint { turn } else { self.taus.len() - 1 - turn };
            let tau = if is_adjoint { self.taus[step].conjugate() } else { self.taus[step] };
            for column in 0..other.columns() {
                reflect(&self.factors.column(step)[step..], tau, &mut other.column_mut(column)[step..]);
            }
        }
        other
    }

    /// The solution of least squares, and below it the residual in the basis of Q.
    pub fn least_squares(&self, right: Matrix) -> Matrix {
        let mut rotated = self.multiply(Side::Left, true, right);
        let size = self.factors.columns();
        let solution = self.r().solve(rotated.within(Band::full(size, rotated.columns())));
        for column in 0..rotated.columns() {
            rotated.column_mut(column)[..size].copy_from_slice(solution.column(column));
        }
        rotated
    }
}

/// Replaces a column by its image, which is one real number, and the rest of v. Returns τ.
fn make_reflection(column: &mut [Number]) -> Number {
    let (head, rest) = (column[0], norm(&column[1..]));
    if rest == 0.0 && head.is_real() {
        return Number::ZERO;
    }
    let image = Number::real(-head.abs().hypot(rest).copysign(head.re));
    column[1..].iter_mut().for_each(|value| *value = *value / (head - image));
    column[0] = image;
    (image - head) / image
}

fn reflect(vector: &[Number], tau: Number, column: &mut [Number]) {
    let factor = -tau * (column[0] + dot(Operation::Adjoint, &vector[1..], &column[1..]));
    column[0] += factor;
    add_multiple(&mut column[1..], factor, &vector[1..]);
}
