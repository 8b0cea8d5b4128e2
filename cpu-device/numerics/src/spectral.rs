//! Eigenvalues of Hermitian matrices and singular values, by Jacobi's method.
//!
//! It is slower than reducing the matrix first, but it is short, and accurate for a matrix of any rank.

use crate::qr::Qr;
use crate::vector::{dot, norm, scale_of, transform_pairs};
use crate::{Band, Matrix, Number, Operation, Side};

/// Convergence is quadratic, and takes about ten sweeps.
const MOST_SWEEPS: usize = 100;

/// How the iteration ended.
#[derive(Clone, Copy, Debug, Default)]
pub struct Convergence {
    pub sweeps: usize,
    /// The norm of what is left off the diagonal.
    pub residual: f64,
    /// False only if the matrix is not finite.
    pub is_reached: bool,
}

pub struct Eigen {
    /// The smallest first.
    pub values: Vec<f64>,
    pub vectors: Matrix,
    pub convergence: Convergence,
}

impl Eigen {
    pub fn new(hermitian: Matrix) -> Self {
        let (size, scale) = (hermitian.rows(), scale_of(hermitian.values()));
        let mut matrix = hermitian.scaled(Number::real(1.0 / scale));
        let mut vectors = Matrix::identity(size, size);
        let convergence = sweep(size, scale, |p, q| {
            let (first, second, coupling) = (matrix[(p, p)].re, matrix[(q, q)].re, matrix[(p, q)]);
            let Some(rotation) = Rotation::new(first, second, coupling, f64::EPSILON) else {
                return Step::Left(coupling.abs() + 0.0 * (first + second));
            };
            rotation.turn(&mut matrix, p, q);
            rotation.turn(&mut vectors, p, q);
            (matrix[(p, p)], matrix[(q, p)]) = (Number::real(first - rotation.shift), Number::ZERO);
            (matrix[(p, q)], matrix[(q, q)]) = (Number::ZERO, Number::real(second + rotation.shift));
            for column in 0..size {
                for row in [p, q] {
                    matrix.values[column * size + row] = matrix.values[row * size + column].conjugate();
                }
            }
            Step::Rotated
        });
        let (values, order) = sorted((0..size).map(|index| matrix[(index, index)].re * scale).collect(), 1.0);
        Self { values, vectors: vectors.select_columns(&order), convergence }
    }
}

/// The matrix is U Σ Vᴴ.
pub struct Svd {
    /// The largest first.
    pub values: Vec<f64>,
    pub u: Matrix,
    pub v: Matrix,
    pub convergence: Convergence,
}

impl Svd {
    /// U and V are square if `is_full`, and else have a column for each value.
    pub fn new(matrix: Matrix, is_full: bool) -> Self {
        let (rows, size) = (matrix.rows(), matrix.columns());
        if rows < size {
            let adjoint = Self::new(matrix.apply(Operation::Adjoint), is_full);
            return Self { u: adjoint.v, v: adjoint.u, ..adjoint };
        }
        let reduction = Qr::new(matrix);
        let square = Self::of_square(reduction.r().within(Band::full(size, size)));
        let padded = Matrix::from_fn(Band::full(rows, if is_full { rows } else { size }), |row, column| {
            if column < size { square.u.get(row, column) } else { Number::real((row == column).into()) }
        });
        Self { u: reduction.multiply(Side::Left, false, padded), ..square }
    }

    /// Rotates the columns until they are orthogonal.
    fn of_square(matrix: Matrix) -> Self {
        let (size, scale) = (matrix.rows(), scale_of(matrix.values()));
        let mut matrix = matrix.scaled(Number::real(1.0 / scale));
        let mut v = Matrix::identity(size, size);
        let tolerance = f64::EPSILON * (size as f64).sqrt().max(2.0);
        let convergence = sweep(size, scale, |p, q| {
            let inner = |p, q| dot(Operation::Adjoint, matrix.column(p), matrix.column(q));
            let (first, second, coupling) = (inner(p, p).re, inner(q, q).re, inner(p, q));
            let Some(rotation) = Rotation::new(first, second, coupling, tolerance) else {
                return Step::Left(coupling.abs() / first.max(second).max(f64::MIN_POSITIVE).sqrt());
            };
            rotation.turn(&mut matrix, p, q);
            rotation.turn(&mut v, p, q);
            Step::Rotated
        });
        let (values, order) = sorted((0..size).map(|column| norm(matrix.column(column)) * scale).collect(), -1.0);
        // Dividing each column by its length would leave no U for the values that are zero.
        let basis = Qr::new(matrix.select_columns(&order));
        let phases = Matrix::vector((0..size).map(|index| basis.factors[(index, index)].phase()).collect());
        Self { values, u: basis.q(size).times(&Matrix::diagonal(phases)), v: v.select_columns(&order), convergence }
    }
}

enum Step {
    Rotated,
    /// With the size of what remains.
    Left(f64),
}

/// Visits all pairs of columns, until a sweep rotates none.
fn sweep(size: usize, scale: f64, mut visit: impl FnMut(usize, usize) -> Step) -> Convergence {
    for sweeps in 0..MOST_SWEEPS {
        let (mut has_rotated, mut residual) = (false, 0.0_f64);
        for (p, q) in (0..size).flat_map(|p| (p + 1..size).map(move |q| (p, q))) {
            match visit(p, q) {
                Step::Rotated => has_rotated = true,
                Step::Left(rest) => residual += rest * rest,
            }
        }
        if !has_rotated {
            return Convergence { sweeps, residual: residual.sqrt() * scale, is_reached: residual.is_finite() };
        }
    }
    Convergence { sweeps: MOST_SWEEPS, residual: f64::NAN, is_reached: false }
}

/// The values, ascending once multiplied by `sign`, and where each of them was.
fn sorted(values: Vec<f64>, sign: f64) -> (Vec<f64>, Vec<usize>) {
    let mut order: Vec<_> = (0..values.len()).collect();
    order.sort_by(|&a, &b| (sign * values[a]).total_cmp(&(sign * values[b])));
    (order.iter().map(|&index| values[index]).collect(), order)
}

/// The rotation that makes a Hermitian matrix of two rows diagonal.
struct Rotation {
    elements: [[Number; 2]; 2],
    /// What moves from the first diagonal element to the second.
    shift: f64,
}

impl Rotation {
    /// None if the matrix, which is part of one whose largest element is about 1, is as good as diagonal.
    fn new(first: f64, second: f64, coupling: Number, tolerance: f64) -> Option<Self> {
        let strength = coupling.abs();
        let negligible = (tolerance * (first * second).abs().sqrt()).max(f64::EPSILON.powi(4));
        (strength > negligible).then(|| {
            let cotangent = (second - first) / (2.0 * strength);
            let tangent = 1.0_f64.copysign(cotangent) / (cotangent.abs() + cotangent.hypot(1.0));
            let cosine = Number::real(1.0 / tangent.hypot(1.0));
            let sine = coupling.phase() * cosine * tangent;
            Self { elements: [[cosine, -sine.conjugate()], [sine, cosine]], shift: tangent * strength }
        })
    }

    fn turn(&self, matrix: &mut Matrix, p: usize, q: usize) {
        let (first, second) = matrix.column_pair(p, q);
        transform_pairs(self.elements, first, second);
    }
}
