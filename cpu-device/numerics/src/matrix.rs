//! Matrices by columns. General, triangular and banded ones are one type, and a vector is a matrix with one column.

use std::ops::{Index, IndexMut, Range};

use crate::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    None,
    Transpose,
    /// The conjugate transpose.
    Adjoint,
}

impl Operation {
    /// The rows and columns after the operation, or before it.
    pub fn shape(self, rows: usize, columns: usize) -> (usize, usize) {
        if self == Self::None { (rows, columns) } else { (columns, rows) }
    }

    /// What the operation does to each element.
    pub fn of(self, number: Number) -> Number {
        if self == Self::Adjoint { number.conjugate() } else { number }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Triangle {
    Lower,
    Upper,
}

/// On which side of its operand a matrix stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// The size of a matrix, and which of its elements exist. The others are zero, and are never touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub rows: usize,
    pub columns: usize,
    /// The number of diagonals on each side of the main one. With -1 the main one is missing too.
    below: i64,
    above: i64,
}

impl Band {
    pub fn full(rows: usize, columns: usize) -> Self {
        Self::new(rows, columns, rows, columns)
    }

    pub fn new(rows: usize, columns: usize, below: usize, above: usize) -> Self {
        Self { rows, columns, below: below.min(rows) as i64, above: above.min(columns) as i64 }
    }

    pub fn triangle(self, triangle: Triangle) -> Self {
        match triangle {
            Triangle::Lower => Self { above: 0, ..self },
            Triangle::Upper => Self { below: 0, ..self },
        }
    }

    /// For a triangle.
    pub fn without_diagonal(self) -> Self {
        if self.is_upper() { Self { below: -1, ..self } } else { Self { above: -1, ..self } }
    }

    pub fn is_upper(self) -> bool {
        self.below <= 0
    }

    pub fn is_full(self) -> bool {
        self.below + 1 >= self.rows as i64 && self.above + 1 >= self.columns as i64
    }

    pub fn rows_of(self, column: usize) -> Range<usize> {
        let row = |offset: i64| (column as i64 + offset).clamp(0, self.rows as i64) as usize;
        row(-self.above)..row(self.below + 1)
    }

    /// How many numbers a matrix of this band holds.
    pub fn capacity(self) -> usize {
        self.stride().saturating_mul(self.columns)
    }

    fn stride(self) -> usize {
        self.rows.min(self.below.saturating_add(self.above).saturating_add(1) as usize)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    band: Band,
    pub(crate) values: Vec<Number>,
}

impl Matrix {
    pub fn zeros(band: Band) -> Self {
        Self { band, values: vec![Number::ZERO; band.capacity()] }
    }

    pub fn identity(rows: usize, columns: usize) -> Self {
        Self::from_fn(Band::full(rows, columns), |row, column| Number::real((row == column).into()))
    }

    pub fn from_columns(rows: usize, columns: usize, values: Vec<Number>) -> Self {
        assert_eq!(values.len(), rows * columns);
        Self { band: Band::full(rows, columns), values }
    }

    pub fn vector(values: Vec<Number>) -> Self {
        Self::from_columns(values.len(), 1, values)
    }

    pub fn from_reals(values: &[f64]) -> Self {
        Self::vector(values.iter().copied().map(Number::real).collect())
    }

    pub fn from_indices(indices: &[usize], base: usize) -> Self {
        Self::vector(indices.iter().map(|index| Number::real((index + base) as f64)).collect())
    }

    /// The square matrix that has a vector on its diagonal.
    pub fn diagonal(vector: Self) -> Self {
        Self { band: Band::new(vector.rows(), vector.rows(), 0, 0), ..vector }
    }

    pub(crate) fn from_fn(band: Band, mut element: impl FnMut(usize, usize) -> Number) -> Self {
        let mut matrix = Self::zeros(band);
        for column in 0..band.columns {
            for (row, value) in band.rows_of(column).zip(matrix.column_mut(column)) {
                *value = element(row, column);
            }
        }
        matrix
    }

    pub fn band(&self) -> Band {
        self.band
    }

    pub fn rows(&self) -> usize {
        self.band.rows
    }

    pub fn columns(&self) -> usize {
        self.band.columns
    }

    /// The elements of a full matrix, column after column.
    pub fn values(&self) -> &[Number] {
        &self.values
    }

    /// The elements less `base`, or else the position of the first that is then not below `limit`.
    pub fn to_indices(&self, base: usize, limit: usize) -> Result<Vec<usize>, usize> {
        let index = |value: &Number| usize::try_from(value.re as i64).ok()?.checked_sub(base).filter(|&i| i < limit);
        self.values.iter().enumerate().map(|(position, value)| index(value).ok_or(position)).collect()
    }

    /// The elements that the band has in this column.
    pub fn column(&self, column: usize) -> &[Number] {
        &self.values[column * self.band.stride()..][..self.band.rows_of(column).len()]
    }

    pub fn column_mut(&mut self, column: usize) -> &mut [Number] {
        &mut self.values[column * self.band.stride()..][..self.band.rows_of(column).len()]
    }

    /// Two columns of a full matrix, the earlier one first.
    pub(crate) fn column_pair(&mut self, first: usize, second: usize) -> (&mut [Number], &mut [Number]) {
        let rows = self.rows();
        let (before, after) = self.values.split_at_mut(second * rows);
        (&mut before[first * rows..][..rows], &mut after[..rows])
    }

    /// Zero outside the band, and outside the matrix.
    pub fn get(&self, row: usize, column: usize) -> Number {
        let exists = column < self.columns() && self.band.rows_of(column).contains(&row);
        if exists { self[(row, column)] } else { Number::ZERO }
    }

    /// The same elements in another band, which may have another size.
    pub fn within(&self, band: Band) -> Self {
        Self::from_fn(band, |row, column| self.get(row, column))
    }

    pub fn triangle(&self, triangle: Triangle) -> Self {
        self.within(self.band.triangle(triangle))
    }

    pub fn select_columns(&self, columns: &[usize]) -> Self {
        Self::from_fn(Band::full(self.rows(), columns.len()), |row, column| self.get(row, columns[column]))
    }

    pub fn apply(self, operation: Operation) -> Self {
        if operation == Operation::None {
            return self;
        }
        let Band { rows, columns, below, above } = self.band;
        let band = Band { rows: columns, columns: rows, below: above, above: below };
        Self::from_fn(band, |row, column| operation.of(self[(column, row)]))
    }

    /// Completes a triangle to the matrix that the operation leaves as it is.
    pub fn mirrored(&self, operation: Operation) -> Self {
        let width = self.band.below.max(self.band.above);
        Self::from_fn(Band { below: width, above: width, ..self.band }, |row, column| {
            if row == column && operation == Operation::Adjoint {
                Number::real(self[(row, column)].re)
            } else if self.band.rows_of(column).contains(&row) {
                self[(row, column)]
            } else {
                operation.of(self[(column, row)])
            }
        })
    }

    pub fn with_unit_diagonal(&self) -> Self {
        let band = Band { below: self.band.below.max(0), above: self.band.above.max(0), ..self.band };
        Self::from_fn(band, |row, column| if row == column { Number::ONE } else { self[(row, column)] })
    }

    pub fn with_real_diagonal(mut self) -> Self {
        (0..self.rows()).for_each(|index| self[(index, index)].im = 0.0);
        self
    }

    /// The position of the first zero on the diagonal.
    pub fn singularity(&self) -> Option<usize> {
        (0..self.rows().min(self.columns())).find(|&index| self[(index, index)] == Number::ZERO)
    }

    fn position(&self, row: usize, column: usize) -> usize {
        column * self.band.stride() + row - self.band.rows_of(column).start
    }
}

impl Index<(usize, usize)> for Matrix {
    type Output = Number;

    fn index(&self, (row, column): (usize, usize)) -> &Number {
        &self.values[self.position(row, column)]
    }
}

impl IndexMut<(usize, usize)> for Matrix {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut Number {
        let position = self.position(row, column);
        &mut self.values[position]
    }
}
