//! Products of a sparse matrix with dense ones.

use super::dense::{DenseMatrix, DenseVector};
use super::descriptor::Described;
use super::sparse::{SparseMatrix, Storage};
use super::{BUFFER_BYTES, check_shape, check_types, shape_after};
use crate::libraries::prelude::*;

/// Checks that `left` times `right`, each after its operation, has the size of `target`.
pub fn check_product(
    left: (Operation, [usize; 2]),
    right: (Operation, [usize; 2], &str),
    target: ([usize; 2], &str),
) -> Result {
    let ([rows, inner], right_size) = (shape_after(left.0, left.1), shape_after(right.0, right.1));
    check_shape(right.2, right_size, [inner, right_size[1]])?;
    check_shape(target.1, target.0, [rows, right_size[1]])
}

fn check_dense_product(
    opA: Operation,
    opB: Operation,
    A: SparseMatrix,
    B: DenseMatrix,
    C: DenseMatrix,
    compute: DataType,
) -> Result {
    check_product((opA, A.size), (opB, B.size, B.values.name), (C.size, C.values.name))?;
    check_batches([A.batch, B.batch], C.batch)?;
    check_types([A.values.data_type, B.values.data_type], C.values.data_type, compute)
}

fn check_sampled_product(
    opA: Operation,
    opB: Operation,
    A: DenseMatrix,
    B: DenseMatrix,
    C: SparseMatrix,
    compute: DataType,
) -> Result {
    supported_if(matches!(C.storage, Storage::Csr | Storage::Bsr { .. }), "matC must be in CSR or BSR")?;
    check_product((opA, A.size), (opB, B.size, B.values.name), (C.size, C.values.name))?;
    check_batches([A.batch, B.batch], C.batch)?;
    check_types([A.values.data_type, B.values.data_type], C.values.data_type, compute)
}

/// One input may serve the whole batch.
fn check_batches(inputs: [usize; 2], output: usize) -> Result {
    check(inputs.iter().all(|count| [1, output].contains(count)), "the batches have different counts")
}

routines!(
    #[c(cusparse: SpMV_bufferSize)]
    fn spmv_buffer(
        call: Call,
        opA: Operation,
        alpha: u64,
        matA: Described<SparseMatrix>,
        vecX: Described<DenseVector>,
        beta: u64,
        vecY: Described<DenseVector>,
        computeType: DataType,
        alg: i32,
        size: Out<usize>,
    ) -> Result {
        spmv_preprocess(call, opA, alpha, matA, vecX, beta, vecY, computeType, alg, 0)
            .and_then(|()| size.set(BUFFER_BYTES))
    }

    #[c(cusparse: SpMV_preprocess)]
    fn spmv_preprocess(
        _call: Call,
        opA: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        vecX: Described<DenseVector>,
        _beta: u64,
        vecY: Described<DenseVector>,
        computeType: DataType,
        _alg: i32,
        _buffer: u64,
    ) -> Result {
        supported_if(!matches!(matA.storage, Storage::BlockedEll { .. }), "matA must not be in blocked ELL")?;
        check_dense_product(opA, Operation::None, matA, vecX.0, vecY.0, computeType)
    }

    #[c(cusparse: SpMV)]
    fn spmv(
        call: Call,
        opA: Operation,
        alpha: ModalInput<Void>,
        matA: Described<SparseMatrix>,
        vecX: Described<DenseVector>,
        beta: ModalInput<Void>,
        vecY: Described<DenseVector>,
        computeType: DataType,
        alg: i32,
        externalBuffer: Output<Void>,
    ) -> Result {
        spmm(call, opA, Operation::None, alpha, matA, vecX.0, beta, vecY.0, computeType, alg, externalBuffer)
    }

    #[c(cusparse: SpMM_bufferSize)]
    fn spmm_buffer(
        _call: Call,
        opA: Operation,
        opB: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        matB: Described<DenseMatrix>,
        _beta: u64,
        matC: Described<DenseMatrix>,
        computeType: DataType,
        _alg: i32,
        size: Out<usize>,
    ) -> Result {
        supported_if(!matches!(matA.storage, Storage::SlicedEll { .. }), "matA must not be in sliced ELL")?;
        check_dense_product(opA, opB, matA, matB, matC, computeType).and_then(|()| size.set(BUFFER_BYTES))
    }

    #[c(cusparse: SpMM_preprocess)]
    fn spmm_preprocess(
        _call: Call,
        opA: Operation,
        opB: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        matB: Described<DenseMatrix>,
        _beta: u64,
        matC: Described<DenseMatrix>,
        computeType: DataType,
        _alg: i32,
        _buffer: u64,
    ) -> Result {
        check_dense_product(opA, opB, matA, matB, matC, computeType)
    }

    #[c(cusparse: SpMM)]
    fn spmm(
        call: Call,
        opA: Operation,
        opB: Operation,
        alpha: ModalInput<Void>,
        matA: Described<SparseMatrix>,
        matB: Described<DenseMatrix>,
        beta: ModalInput<Void>,
        matC: Described<DenseMatrix>,
        computeType: DataType,
        _alg: i32,
        externalBuffer: Output<Void>,
    ) -> Result {
        check_dense_product(opA, opB, matA, matB, matC, computeType)?;
        let (alpha, beta) = (alpha.typed(computeType).scalar()?, beta.typed(computeType).scalar()?);
        let (B, C) = (matB.view()?, matC.view()?);
        call.submit_each(matC.batch, move |member| {
            externalBuffer.check_workspace(BUFFER_BYTES)?;
            let product = matA.member(member)?.load()?.apply(opA).times_dense(&B.member(member)?.load()?.apply(opB));
            C.member(member)?.accumulate(product.scaled(alpha.get()?), beta.get()?)
        })
    }

    #[c(cusparse: SDDMM_bufferSize)]
    fn sddmm_buffer(
        _call: Call,
        opA: Operation,
        opB: Operation,
        _alpha: u64,
        matA: Described<DenseMatrix>,
        matB: Described<DenseMatrix>,
        _beta: u64,
        matC: Described<SparseMatrix>,
        computeType: DataType,
        _alg: i32,
        size: Out<usize>,
    ) -> Result {
        check_sampled_product(opA, opB, matA, matB, matC, computeType).and_then(|()| size.set(BUFFER_BYTES))
    }

    #[c(cusparse: SDDMM_preprocess)]
    fn sddmm_preprocess(
        _call: Call,
        opA: Operation,
        opB: Operation,
        _alpha: u64,
        matA: Described<DenseMatrix>,
        matB: Described<DenseMatrix>,
        _beta: u64,
        matC: Described<SparseMatrix>,
        computeType: DataType,
        _alg: i32,
        _buffer: u64,
    ) -> Result {
        check_sampled_product(opA, opB, matA, matB, matC, computeType)
    }

    #[c(cusparse: SDDMM)]
    fn sddmm(
        call: Call,
        opA: Operation,
        opB: Operation,
        alpha: ModalInput<Void>,
        matA: Described<DenseMatrix>,
        matB: Described<DenseMatrix>,
        beta: ModalInput<Void>,
        matC: Described<SparseMatrix>,
        computeType: DataType,
        _alg: i32,
        externalBuffer: Output<Void>,
    ) -> Result {
        check_sampled_product(opA, opB, matA, matB, matC, computeType)?;
        let (alpha, beta) = (alpha.typed(computeType).scalar()?, beta.typed(computeType).scalar()?);
        let (A, B) = (matA.view()?, matB.view()?);
        call.submit_each(matC.batch, move |member| {
            externalBuffer.check_workspace(BUFFER_BYTES)?;
            let (A, B, C) =
                (A.member(member)?.load()?.apply(opA), B.member(member)?.load()?.apply(opB), matC.member(member)?);
            let samples = C.load_pattern()?.sample_product(A, &B).scaled(alpha.get()?);
            C.values.contiguous(samples.rows())?.accumulate(samples, beta.get()?)
        })
    }
);
