//! Descriptors of dense vectors and matrices.

use super::descriptor::*;
use crate::libraries::prelude::*;

#[derive(Clone, Copy)]
pub struct DenseMatrix {
    pub size: [usize; 2],
    pub values: Array,
    pub batch: usize,
    lead: Named,
    stride: i64,
    is_by_rows: bool,
}

/// It is held as a matrix of one column, so that a routine for matrices serves vectors too.
#[derive(Clone, Copy)]
pub struct DenseVector(pub DenseMatrix);

impl Contents for DenseMatrix {
    fn arrays(&mut self) -> Vec<&mut Array> {
        vec![&mut self.values]
    }
}

impl Contents for DenseVector {
    fn arrays(&mut self) -> Vec<&mut Array> {
        self.0.arrays()
    }
}

impl DenseMatrix {
    fn new(size: [usize; 2], lead: Named, values: Array, is_by_rows: bool) -> Result<Self> {
        lead.at_least(size[usize::from(is_by_rows)])?;
        Ok(Self { size, values, batch: 1, lead, stride: 0, is_by_rows })
    }

    pub fn view(self) -> Result<View> {
        let operation = if self.is_by_rows { Operation::Transpose } else { Operation::None };
        let (rows, columns) = operation.shape(self.size[0], self.size[1]);
        let values = self.values.strided(if self.batch > 1 { self.stride } else { 0 });
        Ok(values.grid(rows, columns, 1, self.lead.value)?.applying(operation))
    }
}

routines!(
    #[c(cusparse: CreateDnVec, CreateConstDnVec)]
    fn create_vector(
        descriptor: Out<HandleOf<DenseVector>>,
        size: Lead,
        values: Output<Void>,
        valueType: DataType,
    ) -> Result {
        create(descriptor, DenseVector(DenseMatrix::new([size.at_least(0)?, 1], size, values.typed(valueType), false)?))
    }

    #[c(cusparse: DestroyDnVec)]
    fn destroy_vector(descriptor: HandleOf<DenseVector>) -> Result {
        destroy(descriptor)
    }

    #[c(cusparse: DnVecGet, ConstDnVecGet)]
    fn vector(dnVecDescr: Described<DenseVector>, size: Out<usize>, values: Out<u64>, value_type: Out<i32>) -> Result {
        size.set(dnVecDescr.0.size[0])?;
        value_type.set(value_code(dnVecDescr.0.values))?;
        vector_values(dnVecDescr, values)
    }

    #[c(cusparse: DnVecGetValues, ConstDnVecGetValues)]
    fn vector_values(dnVecDescr: Described<DenseVector>, values: Out<u64>) -> Result {
        matrix_values(dnVecDescr.0, values)
    }

    #[c(cusparse: DnVecSetValues)]
    fn set_vector_values(descriptor: HandleOf<DenseVector>, values: u64) -> Result {
        change(descriptor, |vector| vector.0.values.address = values)
    }

    #[c(cusparse: CreateDnMat, CreateConstDnMat)]
    fn create_matrix(
        descriptor: Out<HandleOf<DenseMatrix>>,
        rows: Size,
        cols: Size,
        ld: Lead,
        values: Output<Void>,
        valueType: DataType,
        order: Choice,
    ) -> Result {
        create(
            descriptor,
            DenseMatrix::new([rows, cols], ld, values.typed(valueType), order.choose_from(1, &[false, true])?)?,
        )
    }

    #[c(cusparse: DestroyDnMat)]
    fn destroy_matrix(descriptor: HandleOf<DenseMatrix>) -> Result {
        destroy(descriptor)
    }

    #[c(cusparse: DnMatGet, ConstDnMatGet)]
    fn matrix(
        dnMatDescr: Described<DenseMatrix>,
        rows: Out<usize>,
        cols: Out<usize>,
        ld: Out<i64>,
        values: Out<u64>,
        value_type: Out<i32>,
        order: Out<i32>,
    ) -> Result {
        set_all([rows, cols], dnMatDescr.size)?;
        set_all([value_type, order], [value_code(dnMatDescr.values), 1 + i32::from(dnMatDescr.is_by_rows)])?;
        ld.set(dnMatDescr.lead.value)?;
        matrix_values(dnMatDescr, values)
    }

    #[c(cusparse: DnMatGetValues, ConstDnMatGetValues)]
    fn matrix_values(dnMatDescr: Described<DenseMatrix>, values: Out<u64>) -> Result {
        values.set(dnMatDescr.values.address)
    }

    #[c(cusparse: DnMatSetValues)]
    fn set_matrix_values(descriptor: HandleOf<DenseMatrix>, values: u64) -> Result {
        change(descriptor, |matrix| matrix.values.address = values)
    }

    #[c(cusparse: DnMatSetStridedBatch)]
    fn set_batch(descriptor: HandleOf<DenseMatrix>, batchCount: Choice, batchStride: Size) -> Result {
        let count = batchCount.at_least(1)?;
        change(descriptor, |matrix| (matrix.batch, matrix.stride) = (count, batchStride as i64))
    }

    #[c(cusparse: DnMatGetStridedBatch)]
    fn batch(dnMatDescr: Described<DenseMatrix>, count: Out<i32>, stride: Out<i64>) -> Result {
        count.set(dnMatDescr.batch as i32).and(stride.set(dnMatDescr.stride))
    }
);
