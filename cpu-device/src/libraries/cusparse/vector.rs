//! Sparse vectors.

use jcuda_numerics::sparse::Sparse;
use jcuda_numerics::vector;

use super::dense::DenseVector;
use super::descriptor::*;
use super::{BUFFER_BYTES, check_shape, check_types};
use crate::libraries::prelude::*;

#[derive(Clone, Copy)]
pub struct SparseVector {
    size: usize,
    entries: usize,
    indices: Array,
    values: Array,
    base: usize,
}

impl Contents for SparseVector {
    fn arrays(&mut self) -> Vec<&mut Array> {
        vec![&mut self.indices, &mut self.values]
    }
}

/// A sparse vector, and a dense one of which a routine may touch only the elements at its indices.
#[derive(Clone, Copy)]
struct Pair {
    x: SparseVector,
    x_values: View,
    y: DenseVector,
}

impl Pair {
    fn new(x: SparseVector, y: DenseVector) -> Result<Self> {
        check_shape("vecY", y.0.size, [x.size, 1])?;
        supported_if(x.values.data_type == y.0.values.data_type, "vecX and vecY have different types")?;
        Ok(Self { x, x_values: x.values.contiguous(x.entries)?, y })
    }

    fn indices(self) -> Result<Vec<usize>> {
        self.x.indices.indices(self.x.entries, self.x.base, self.x.size)
    }

    fn gather(self) -> Result<Matrix> {
        let elements = self.indices()?.into_iter().map(|index| self.y.0.values.at(index as i64).get());
        elements.collect::<Result<_>>().map(Matrix::vector)
    }

    fn scatter(self, values: &Matrix) -> Result {
        self.indices()?
            .into_iter()
            .zip(values.values())
            .try_for_each(|(index, value)| self.y.0.values.at(index as i64).set(*value))
    }

    /// A scalar for vectors of 16 bits is a float.
    fn scalar(self, pointer: Array) -> Result<Scalar> {
        let data_type = self.x.values.data_type;
        let format = if data_type.format == Format::F64 { Format::F64 } else { Format::F32 };
        pointer.typed(DataType { format, ..data_type }).scalar()
    }
}

routines!(
    #[c(cusparse: CreateSpVec, CreateConstSpVec)]
    fn create_vector(
        descriptor: Out<HandleOf<SparseVector>>,
        size: Size,
        nnz: Size,
        indices: Output<Void>,
        values: Output<Void>,
        idxType: IndexType,
        idxBase: Base,
        valueType: DataType,
    ) -> Result {
        check(nnz <= size, "nnz is more than size")?;
        let (indices, values) = (indices.typed(idxType).part(indices.name), values.typed(valueType).part(values.name));
        create(descriptor, SparseVector { size, entries: nnz, indices, values, base: idxBase })
    }

    #[c(cusparse: DestroySpVec)]
    fn destroy_vector(descriptor: HandleOf<SparseVector>) -> Result {
        destroy(descriptor)
    }

    #[c(cusparse: SpVecGet, ConstSpVecGet)]
    fn get(
        spVecDescr: Described<SparseVector>,
        size: Out<usize>,
        nnz: Out<usize>,
        indices: Out<u64>,
        values: Out<u64>,
        index_type: Out<i32>,
        base: Out<i32>,
        value_type: Out<i32>,
    ) -> Result {
        let vector = spVecDescr;
        set_all([size, nnz], [vector.size, vector.entries])?;
        set_all([indices, values], [vector.indices.address, vector.values.address])?;
        set_all(
            [index_type, base, value_type],
            [index_code(vector.indices), vector.base as i32, value_code(vector.values)],
        )
    }

    #[c(cusparse: SpVecGetIndexBase)]
    fn base(spVecDescr: Described<SparseVector>, base: Out<i32>) -> Result {
        base.set(spVecDescr.base as i32)
    }

    #[c(cusparse: SpVecGetValues, ConstSpVecGetValues)]
    fn values(spVecDescr: Described<SparseVector>, values: Out<u64>) -> Result {
        values.set(spVecDescr.values.address)
    }

    #[c(cusparse: SpVecSetValues)]
    fn set_values(descriptor: HandleOf<SparseVector>, values: u64) -> Result {
        change(descriptor, |vector| vector.values.address = values)
    }

    #[c(cusparse: Gather)]
    fn gather(call: Call, vecY: Described<DenseVector>, vecX: Described<SparseVector>) -> Result {
        let pair = Pair::new(vecX, vecY)?;
        call.submit(move || pair.x_values.store(&pair.gather()?))
    }

    #[c(cusparse: Scatter)]
    fn scatter(call: Call, vecX: Described<SparseVector>, vecY: Described<DenseVector>) -> Result {
        let pair = Pair::new(vecX, vecY)?;
        call.submit(move || pair.scatter(&pair.x_values.load()?))
    }

    #[c(cusparse: Axpby)]
    fn axpby(
        call: Call,
        alpha: ModalInput<Void>,
        vecX: Described<SparseVector>,
        beta: ModalInput<Void>,
        vecY: Described<DenseVector>,
    ) -> Result {
        let (pair, y) = (Pair::new(vecX, vecY)?, vecY.0.view()?);
        let (alpha, beta) = (pair.scalar(alpha)?, pair.scalar(beta)?);
        call.submit(move || {
            let values = pair.x_values.load()?.scaled(alpha.get()?).values().to_vec();
            let x = Sparse { size: [vecX.size, 1], indices: [pair.indices()?, vec![0; vecX.entries]], values };
            y.accumulate(x.to_dense(), beta.get()?)
        })
    }

    #[c(cusparse: Rot)]
    fn rotate(
        call: Call,
        c_coeff: ModalInput<Void>,
        s_coeff: ModalInput<Void>,
        vecX: Described<SparseVector>,
        vecY: Described<DenseVector>,
    ) -> Result {
        let pair = Pair::new(vecX, vecY)?;
        let (cosine, sine) = (pair.scalar(c_coeff)?, pair.scalar(s_coeff)?);
        call.submit(move || {
            let (cosine, sine) = (cosine.get()?, sine.get()?);
            let (mut x, mut y) = (pair.x_values.load()?, pair.gather()?);
            vector::transform_pairs([[cosine, sine], [-sine, cosine]], x.column_mut(0), y.column_mut(0));
            pair.x_values.store(&x).and_then(|()| pair.scatter(&y))
        })
    }

    #[c(cusparse: SpVV_bufferSize)]
    fn dot_buffer(
        _call: Call,
        _opX: Operation,
        vecX: Described<SparseVector>,
        vecY: Described<DenseVector>,
        _result: u64,
        _computeType: DataType,
        size: Out<usize>,
    ) -> Result {
        Pair::new(vecX, vecY).and_then(|_| size.set(BUFFER_BYTES))
    }

    #[c(cusparse: SpVV)]
    fn dot(
        call: Call,
        opX: Operation,
        vecX: Described<SparseVector>,
        vecY: Described<DenseVector>,
        result: ModalOutput<Void>,
        computeType: DataType,
        externalBuffer: Output<Void>,
    ) -> Result {
        let (pair, result) = (Pair::new(vecX, vecY)?, result.typed(computeType));
        check_types([vecX.values.data_type; 2], computeType, computeType)?;
        call.submit_for(result, move || {
            externalBuffer.check_workspace(BUFFER_BYTES)?;
            result.set(vector::dot(opX, pair.x_values.load()?.values(), pair.gather()?.values()))
        })
    }
);
