//! The decompositions on matrices that are hard for them, and the transforms against their definition.

use std::f64::consts::TAU;

use fastrand::Rng;

use crate::lu::Lu;
use crate::qr::Qr;
use crate::random::{Algorithm, Distribution, Pseudo, Sobol};
use crate::spectral::{Eigen, Svd};
use crate::{Band, Matrix, Number, Operation, Triangle, cholesky, fourier, vector};

/// Real and complex; of full rank, of rank one, nearly diagonal, graded, huge, tiny and zero.
fn hard_matrices() -> impl Iterator<Item = Matrix> {
    let mut rng = Rng::with_seed(1);
    (0..2000).map(move |case| {
        let band = Band::full(rng.usize(1..10), rng.usize(1..10));
        let line: Vec<_> = (0..20).map(|_| rng.f64()).collect();
        Matrix::from_fn(band, |row, column| {
            let any = Number { re: rng.f64() - 0.5, im: rng.f64() * f64::from(case % 2) };
            match case / 2 % 8 {
                0 => any,
                1 => Number::real(rng.i8(-1..2).into()),
                2 => Number::real(line[row] * line[10 + column]),
                3 => any * 1e-9 + Number::real(if row == column { row as f64 } else { 0.0 }),
                4 => any * 100_f64.powi(-((row + column) as i32)),
                5 => any * 1e200,
                6 => any * 1e-200,
                _ => Number::ZERO,
            }
        })
    })
}

fn adjoint(matrix: &Matrix) -> Matrix {
    matrix.clone().apply(Operation::Adjoint)
}

#[track_caller]
fn assert_close(found: &Matrix, expected: &Matrix) {
    let error = vector::norm(found.clone().plus(-Number::ONE, expected).values());
    assert!(error <= 2e-14 * vector::norm(expected.values()), "off by {error:e} from {expected:?}");
}

#[track_caller]
fn assert_orthonormal(columns: &Matrix) {
    assert_close(&adjoint(columns).times(columns), &Matrix::identity(columns.columns(), columns.columns()));
}

fn sandwich(left: &Matrix, values: &[f64], right: &Matrix) -> Matrix {
    let middle = Matrix::diagonal(Matrix::from_reals(values)).within(Band::full(left.columns(), right.columns()));
    left.times(&middle).times(&adjoint(right))
}

#[test]
fn singular_values_and_vectors_give_the_matrix_back() {
    for (case, matrix) in hard_matrices().enumerate() {
        let svd = Svd::new(matrix.clone(), case % 3 == 0);
        assert!(svd.convergence.is_reached && svd.values.iter().rev().is_sorted());
        assert_orthonormal(&svd.u);
        assert_orthonormal(&svd.v);
        assert_close(&sandwich(&svd.u, &svd.values, &svd.v), &matrix);
    }
}

#[test]
fn eigenvalues_and_vectors_give_the_matrix_back() {
    for matrix in hard_matrices() {
        let square = Band::full(matrix.rows(), matrix.rows()).triangle(Triangle::Lower);
        let hermitian = matrix.within(square).mirrored(Operation::Adjoint);
        let eigen = Eigen::new(hermitian.clone());
        assert!(eigen.convergence.is_reached && eigen.values.is_sorted());
        assert_orthonormal(&eigen.vectors);
        assert_close(&sandwich(&eigen.vectors, &eigen.values, &eigen.vectors), &hermitian);
    }
}

#[test]
fn a_matrix_that_is_not_finite_does_not_converge() {
    for bad in [f64::NAN, f64::INFINITY] {
        let matrix = Matrix::from_columns(2, 2, [1.0, bad, bad, 2.0].map(Number::real).to_vec());
        assert!(!Eigen::new(matrix.clone()).convergence.is_reached);
        assert!(!Svd::new(matrix, true).convergence.is_reached);
    }
}

#[test]
fn lu_and_qr_give_the_matrix_back() {
    for matrix in hard_matrices() {
        let (rows, steps) = (matrix.rows(), matrix.rows().min(matrix.columns()));
        let qr = Qr::new(matrix.clone());
        assert_orthonormal(&qr.q(rows));
        assert_close(&qr.q(rows).times(&qr.factors.triangle(Triangle::Upper)), &matrix);

        let lu = Lu::new(matrix.clone(), true);
        let lower = lu.factors.within(Band::full(rows, steps).triangle(Triangle::Lower)).with_unit_diagonal();
        let mut product =
            lower.times(&lu.factors.within(Band::full(steps, matrix.columns()).triangle(Triangle::Upper)));
        lu.pivots.iter().enumerate().rev().for_each(|(row, &pivot)| crate::lu::swap_rows(&mut product, row, pivot));
        assert_close(&product, &matrix);
    }
}

#[test]
fn cholesky_solves_from_either_triangle_and_finds_a_bad_row() {
    let root = hard_matrices().nth(1).unwrap();
    let identity = Matrix::identity(root.rows(), root.rows());
    let matrix = root.times(&adjoint(&root)).plus(Number::ONE, &identity);
    for triangle in [Triangle::Lower, Triangle::Upper] {
        let (factor, failure) = cholesky::decompose(matrix.triangle(triangle));
        assert_eq!(failure, None);
        assert_close(&cholesky::solve(factor, matrix.clone()), &identity);
        let indefinite = Matrix::from_columns(2, 2, [1.0, 2.0, 2.0, 1.0].map(Number::real).to_vec());
        assert_eq!(cholesky::decompose(indefinite.triangle(triangle)).1, Some(1));
    }
}

#[test]
fn real_numbers_stay_real_at_infinity() {
    let infinite = Number::real(f64::INFINITY);
    assert_eq!([infinite * Number::real(2.0) * Number::real(3.0), Number::ONE / Number::ZERO], [infinite; 2]);
}

#[test]
fn real_transforms_match_the_definition() {
    let mut rng = Rng::with_seed(2);
    for [rows, columns] in [[3, 5], [4, 6], [1, 1], [7, 2]] {
        let signal: Vec<_> = (0..rows * columns).map(|_| Number::real(rng.f64())).collect();
        let expected = Matrix::from_fn(Band::full(fourier::half_length(columns), rows), |v, u| {
            let turns = |index: usize| {
                (index / columns * u) as f64 / rows as f64 + (index % columns * v) as f64 / columns as f64
            };
            let wave = |index| Number { re: (TAU * turns(index)).cos(), im: -(TAU * turns(index)).sin() };
            signal.iter().enumerate().map(|(index, value)| *value * wave(index)).sum()
        });
        let spectrum = fourier::real_to_complex(signal.clone(), &[rows, columns]);
        assert_close(&Matrix::vector(spectrum.clone()), &Matrix::vector(expected.values().to_vec()));
        let back = Matrix::vector(fourier::complex_to_real(spectrum, &[rows, columns]));
        assert_close(&back, &Matrix::vector(signal).scaled(Number::real((rows * columns) as f64)));
    }
}

/// The words are those of the host generators of cuRAND 10.3.10.
#[test]
fn generators_give_the_words_of_curand() {
    const FAR: u64 = (1 << 40) + 262_143;
    let recorded: [(Algorithm, u64, [u32; 3]); 8] = [
        (Algorithm::Xorwow, 0, [0xd4be_75e7, 0xe7b0_900f, 0x8106_f7b3]),
        (Algorithm::Xorwow, FAR, [0xb4e1_a8cf, 0xf497_e9a6, 0xe4bd_042f]),
        (Algorithm::Philox, 0, [0x455e_9f1c, 0xfa82_079e, 0x1b3f_368b]),
        (Algorithm::Philox, FAR, [0x73c1_9e85, 0x84db_7908, 0x2586_ef1e]),
        (Algorithm::Mrg32k3a, 0, [0xf834_951b, 0x3312_56a8, 0x2317_fc6e]),
        (Algorithm::Mrg32k3a, FAR, [0x7274_6060, 0xf2b2_d46b, 0x9841_a874]),
        (Algorithm::NarrowMrg32k3a, 0, [0xf834_951b, 0x3312_56a8, 0x2317_fc6e]),
        (Algorithm::NarrowMrg32k3a, FAR, [0x44c7_6262, 0x33bc_c9f5, 0xb57e_e773]),
    ];
    for (algorithm, offset, words) in recorded {
        let drawn = Pseudo::new(algorithm, 0x1234_5678_9abc, offset).generate(Distribution::Bits, false, 3);
        assert_eq!(drawn, Matrix::from_reals(&words.map(f64::from)), "{algorithm:?} at {offset}");
    }
}

#[test]
fn every_dimension_of_a_sobol_sequence_has_one_point_in_each_interval() {
    let points = Sobol::new(300, 0, false, true).generate(Distribution::Bits, false, 300 * 256);
    for dimension in points.values().chunks(256) {
        let mut intervals: Vec<_> = dimension.iter().map(|word| word.re as u32 >> 24).collect();
        intervals.sort();
        assert_eq!(intervals, Vec::from_iter(0..256));
    }
}
