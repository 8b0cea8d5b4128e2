//! How matrices and vectors lie in arrays: in full, strided, banded or packed.

use std::borrow::Cow;
use std::ops::Range;

use jcuda_numerics::{Band, Matrix, Number, Operation, Triangle};

use super::access::{Array, Held};
use super::boundary::unsupported;
use super::parameter::{Diagonal, Named};
use crate::error::Result;
use crate::state::memory::Access;

/// An operand is widened to 16 bytes an element while it is worked on.
const MOST_ELEMENTS: usize = 1 << 28;

pub fn check_size(elements: usize, name: &str) -> Result {
    match elements {
        ..=MOST_ELEMENTS => Ok(()),
        _ => unsupported(&format!("operands of more than {MOST_ELEMENTS} elements, such as {name}")),
    }
}

impl Array {
    pub fn contiguous(self, length: usize) -> Result<View> {
        self.vector(length, 1)
    }

    /// With a negative step, the vector starts at its far end.
    pub fn vector(self, length: usize, step: i64) -> Result<View> {
        let origin = step.min(0).saturating_mul(1 - length as i64);
        self.view(Band::full(length, 1), Layout::Strided { origin, row_step: step, column_step: 0 })
    }

    pub fn grid(self, rows: usize, columns: usize, row_step: i64, column_step: i64) -> Result<View> {
        self.view(Band::full(rows, columns), Layout::Strided { origin: 0, row_step, column_step })
    }

    pub fn matrix(self, rows: usize, columns: usize, lead: Named) -> Result<View> {
        self.grid(rows, columns, 1, lead.at_least(rows.max(1))? as i64)
    }

    /// The stored matrix that has this size after the operation.
    pub fn operand(self, operation: Operation, rows: usize, columns: usize, lead: Named) -> Result<View> {
        let (rows, columns) = operation.shape(rows, columns);
        Ok(self.matrix(rows, columns, lead)?.applying(operation))
    }

    pub fn triangle(self, triangle: Triangle, size: usize, lead: Named) -> Result<View> {
        let view = self.matrix(size, size, lead)?;
        Ok(View { band: view.band.triangle(triangle), ..view })
    }

    /// Each diagonal is a row of the array.
    pub fn banded(self, rows: usize, columns: usize, below: usize, above: usize, lead: Named) -> Result<View> {
        let column_step = lead.at_least(below + above + 1)? as i64 - 1;
        self.view(
            Band::new(rows, columns, below, above),
            Layout::Strided { origin: above as i64, row_step: 1, column_step },
        )
    }

    pub fn banded_triangle(self, triangle: Triangle, size: usize, width: usize, lead: Named) -> Result<View> {
        let (below, above) = if triangle == Triangle::Lower { (width, 0) } else { (0, width) };
        self.banded(size, size, below, above, lead)
    }

    /// The columns of a triangle, without gaps.
    pub fn packed(self, triangle: Triangle, size: usize) -> Result<View> {
        self.view(Band::full(size, size).triangle(triangle), Layout::Packed(triangle))
    }

    fn view(self, band: Band, layout: Layout) -> Result<View> {
        check_size(band.capacity(), self.name)?;
        Ok(View { array: self, band, layout, structure: Structure::Plain, operation: Operation::None })
    }
}

/// Where the elements of a matrix lie in an array, and which matrix they stand for.
#[derive(Clone, Copy)]
pub struct View {
    pub array: Array,
    pub band: Band,
    pub structure: Structure,
    layout: Layout,
    operation: Operation,
}

#[derive(Clone, Copy)]
enum Layout {
    Strided { origin: i64, row_step: i64, column_step: i64 },
    Packed(Triangle),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Structure {
    Plain,
    /// A triangle stands for the matrix that this operation leaves as it is.
    Mirrored(Operation),
    UnitDiagonal,
}

impl View {
    pub fn applying(self, operation: Operation) -> Self {
        Self { operation, ..self }
    }

    pub fn mirrored(self, operation: Operation) -> Self {
        Self { structure: Structure::Mirrored(operation), ..self }
    }

    pub fn with_diagonal(self, diagonal: Diagonal) -> Self {
        match diagonal {
            Diagonal::Stored => self,
            Diagonal::Unit => Self { band: self.band.without_diagonal(), structure: Structure::UnitDiagonal, ..self },
        }
    }

    pub fn below_diagonal(self) -> Self {
        Self { band: self.band.triangle(Triangle::Lower).without_diagonal(), ..self }
    }

    pub fn member(self, index: usize) -> Result<Self> {
        Ok(Self { array: self.array.member(index)?, ..self })
    }

    pub fn is_empty(self) -> bool {
        self.band.rows == 0 || self.band.columns == 0
    }

    /// A full matrix of the size that `load` gives.
    pub fn zeros(self) -> Matrix {
        let (rows, columns) = self.operation.shape(self.band.rows, self.band.columns);
        Matrix::zeros(Band::full(rows, columns))
    }

    pub fn load(self) -> Result<Matrix> {
        let held = self.hold(Access::Read)?;
        let mut stored = Matrix::zeros(self.band);
        if let Some(held) = held {
            self.runs().for_each(|(first, column, part)| held.read(first, &mut stored.column_mut(column)[part]));
        }
        let whole = match self.structure {
            Structure::Plain => stored,
            Structure::Mirrored(operation) => stored.mirrored(operation),
            Structure::UnitDiagonal => stored.with_unit_diagonal(),
        };
        Ok(whole.apply(self.operation))
    }

    /// Writes those elements of the matrix that the view has.
    pub fn store(self, matrix: &Matrix) -> Result {
        let Some(held) = self.hold(Access::Write)? else { return Ok(()) };
        let mut stored = Cow::Borrowed(matrix);
        if self.operation != Operation::None {
            stored = Cow::Owned(matrix.clone().apply(self.operation));
        }
        if stored.band() != self.band {
            stored = Cow::Owned(stored.within(self.band));
        }
        self.runs().for_each(|(first, column, part)| held.write(first, &stored.column(column)[part]));
        Ok(())
    }

    /// Adds `beta` times what is there, which is not read if that is zero, and stores the sum.
    pub fn accumulate(self, mut sum: Matrix, beta: Number) -> Result {
        if beta != Number::ZERO {
            sum = sum.plus(beta, &self.load()?);
        }
        let is_hermitian = self.structure == Structure::Mirrored(Operation::Adjoint);
        self.store(&if is_hermitian { sum.with_real_diagonal() } else { sum })
    }

    /// Checks all of the view's elements. None if it has none.
    fn hold(self, access: Access) -> Result<Option<Held>> {
        let ends =
            |(column, rows): (usize, Range<usize>)| [rows.start, rows.end - 1].map(|row| self.position(row, column));
        let extents = self.columns().flat_map(ends).map(|end| end..end.saturating_add(1));
        let Some(extent) = extents.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)) else { return Ok(None) };
        let held = self.array.hold(extent, access)?;
        held.note(|| self.runs().map(|(first, _, part)| (first, part.len())))?;
        Ok(Some(held))
    }

    /// The columns that have elements, each with its rows.
    fn columns(self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let count = if self.is_empty() { 0 } else { self.band.columns };
        (0..count).map(move |column| (column, self.band.rows_of(column))).filter(|(_, rows)| !rows.is_empty())
    }

    /// Each run of neighbours: its first element, its column, and its part of that column.
    fn runs(self) -> impl Iterator<Item = (i64, usize, Range<usize>)> {
        let has_gaps = matches!(self.layout, Layout::Strided { row_step, .. } if row_step != 1);
        self.columns().flat_map(move |(column, Range { start: top, end })| {
            let length = if has_gaps { 1 } else { end - top };
            (0..end - top)
                .step_by(length)
                .map(move |start| (self.position(top + start, column), column, start..start + length))
        })
    }

    fn position(self, row: usize, column: usize) -> i64 {
        let (row, column, size) = (row as i64, column as i64, self.band.rows as i64);
        match self.layout {
            Layout::Strided { origin, row_step, column_step } => {
                origin.saturating_add(row.saturating_mul(row_step)).saturating_add(column.saturating_mul(column_step))
            }
            Layout::Packed(Triangle::Upper) => row + column * (column + 1) / 2,
            Layout::Packed(Triangle::Lower) => row + column * (2 * size - column - 1) / 2,
        }
    }
}
