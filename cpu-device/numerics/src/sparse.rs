//! Sparse matrices, as a list of entries in the order in which they are stored.

use crate::{Band, Matrix, Number, Operation, Triangle};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sparse {
    /// Rows and columns.
    pub size: [usize; 2],
    /// The row of each entry, and the column of each.
    pub indices: [Vec<usize>; 2],
    pub values: Vec<Number>,
}

/// The index of each entry, from offsets that do not decrease.
pub fn expand(offsets: &[usize]) -> Vec<usize> {
    offsets.windows(2).enumerate().flat_map(|(index, ends)| (ends[0]..ends[1]).map(move |_| index)).collect()
}

/// The offsets at which each of `count` indices would start once sorted, and the end.
pub fn compress(indices: &[usize], count: usize) -> Vec<usize> {
    let mut offsets = vec![0; count + 1];
    indices.iter().for_each(|index| offsets[index + 1] += 1);
    (0..count).for_each(|index| offsets[index + 1] += offsets[index]);
    offsets
}

impl Sparse {
    /// The elements that are not zero, column after column.
    pub fn from_dense(dense: &Matrix) -> Self {
        let mut sparse = Self { size: [dense.rows(), dense.columns()], ..Self::default() };
        for (position, &value) in dense.values().iter().enumerate().filter(|(_, value)| **value != Number::ZERO) {
            sparse.push(position % dense.rows(), position / dense.rows(), value);
        }
        sparse
    }

    pub fn to_dense(&self) -> Matrix {
        let mut dense = Matrix::zeros(Band::full(self.size[0], self.size[1]));
        self.entries().for_each(|(row, column, value)| dense[(row, column)] += value);
        dense
    }

    /// The elements of a product at the places of the entries.
    pub fn sample_product(&self, left: Matrix, right: &Matrix) -> Matrix {
        let rows = left.apply(Operation::Transpose);
        let element = |(row, column, _)| crate::vector::dot(Operation::None, rows.column(row), right.column(column));
        Matrix::vector(self.entries().map(element).collect())
    }

    /// Changes the entries that the diagonal has.
    pub fn set_diagonal(&mut self, diagonal: &[Number]) {
        let places = self.indices[0].iter().zip(&self.indices[1]).zip(&mut self.values);
        places.filter(|((row, column), _)| row == column).for_each(|((row, _), value)| *value = diagonal[*row]);
    }

    pub fn apply(mut self, operation: Operation) -> Self {
        if operation != Operation::None {
            self.size.reverse();
            self.indices.reverse();
            self.values.iter_mut().for_each(|value| *value = operation.of(*value));
        }
        self
    }

    /// Sorts by rows (axis 0) or by columns (axis 1), and then by the other. Equal entries keep their order.
    pub fn sorted(&self, axis: usize) -> Self {
        let mut order: Vec<_> = (0..self.values.len()).collect();
        order.sort_by_key(|&entry| (self.indices[axis][entry], self.indices[1 - axis][entry]));
        let indices = self.indices.each_ref().map(|indices| order.iter().map(|&entry| indices[entry]).collect());
        Self { size: self.size, indices, values: order.iter().map(|&entry| self.values[entry]).collect() }
    }

    pub fn times_dense(&self, right: &Matrix) -> Matrix {
        let mut product = Matrix::zeros(Band::full(self.size[0], right.columns()));
        for column in 0..right.columns() {
            let (sums, factors) = (product.column_mut(column), right.column(column));
            self.entries().for_each(|(row, inner, value)| sums[row] += value * factors[inner]);
        }
        product
    }

    /// Sorted by rows. An entry exists wherever there was a term, even if the terms cancel.
    pub fn times(&self, right: &Self) -> Self {
        let (left, right) = (ByRows::new(self), ByRows::new(right));
        let mut product = Self { size: [left.matrix.size[0], right.matrix.size[1]], ..Self::default() };
        let mut terms = Vec::new();
        for row in 0..product.size[0] {
            terms.clear();
            for (inner, factor) in left.row(row) {
                terms.extend(right.row(inner).map(|(column, value)| (column, factor * value)));
            }
            terms.sort_by_key(|(column, _)| *column);
            for group in terms.chunk_by(|a, b| a.0 == b.0) {
                product.push(row, group[0].0, group.iter().map(|(_, term)| *term).sum());
            }
        }
        product
    }

    /// The X for which one triangle of this matrix times X is `right`.
    pub fn solve(&self, triangle: Triangle, has_unit_diagonal: bool, mut right: Matrix) -> Matrix {
        let (rows, size, is_lower) = (ByRows::new(self), self.size[0], triangle == Triangle::Lower);
        for column in 0..right.columns() {
            let solution = right.column_mut(column);
            for row in (0..size).map(|step| if is_lower { step } else { size - 1 - step }) {
                let (mut rest, mut pivot) = (solution[row], Number::ZERO);
                for (inner, value) in rows.row(row) {
                    if inner == row {
                        pivot += value;
                    } else if (inner < row) == is_lower {
                        rest -= value * solution[inner];
                    }
                }
                solution[row] = if has_unit_diagonal { rest } else { rest / pivot };
            }
        }
        right
    }

    fn entries(&self) -> impl Iterator<Item = (usize, usize, Number)> {
        self.values.iter().enumerate().map(|(entry, value)| (self.indices[0][entry], self.indices[1][entry], *value))
    }

    fn push(&mut self, row: usize, column: usize, value: Number) {
        self.indices[0].push(row);
        self.indices[1].push(column);
        self.values.push(value);
    }
}

struct ByRows {
    matrix: Sparse,
    offsets: Vec<usize>,
}

impl ByRows {
    fn new(matrix: &Sparse) -> Self {
        Self { matrix: matrix.sorted(0), offsets: compress(&matrix.indices[0], matrix.size[0]) }
    }

    /// Columns and values.
    fn row(&self, row: usize) -> impl Iterator<Item = (usize, Number)> {
        (self.offsets[row]..self.offsets[row + 1])
            .map(|entry| (self.matrix.indices[1][entry], self.matrix.values[entry]))
    }
}
