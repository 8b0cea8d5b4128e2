//! Triangular solves. The analysis only notes that it was made: a solve reads the matrix as it is by then.

use super::dense::{DenseMatrix, DenseVector};
use super::descriptor::*;
use super::multiply::check_product;
use super::sparse::{SparseMatrix, Storage};
use super::{BUFFER_BYTES, check_shape};
use crate::libraries::prelude::*;
use crate::libraries::session::NOT_INITIALIZED;

/// A `cusparseSpSVDescr_t` or a `cusparseSpSMDescr_t`: the buffer of the analysis, which must last until the solve.
#[derive(Clone, Copy)]
pub struct Analysis(Option<Array>);

impl Contents for Analysis {
    fn arrays(&mut self) -> Vec<&mut Array> {
        self.0.iter_mut().collect()
    }
}

fn check_matrix(A: SparseMatrix, compute: DataType) -> Result {
    check_shape("matA", A.size, [A.size[0]; 2])?;
    supported_if(A.storage != Storage::Csc, "cuSPARSE cannot solve with a matrix in CSC")?;
    let is_classic = matches!(compute.format, Format::F32 | Format::F64);
    supported_if(is_classic && A.values.data_type == compute, "cuSPARSE does not have this combination of data types")
}

fn analyse(A: SparseMatrix, compute: DataType, descriptor: HandleOf<Analysis>, buffer: Array) -> Result {
    check_matrix(A, compute)?;
    change(descriptor, |analysis| analysis.0 = Some(buffer.part(buffer.name)))
}

routines!(
    #[c(cusparse: SpSV_createDescr, SpSM_createDescr)]
    fn create_analysis(descriptor: Out<HandleOf<Analysis>>) -> Result {
        create(descriptor, Analysis(None))
    }

    #[c(cusparse: SpSV_destroyDescr, SpSM_destroyDescr)]
    fn destroy_analysis(descriptor: HandleOf<Analysis>) -> Result {
        destroy(descriptor)
    }

    /// The vectors may be null until the solve.
    #[c(cusparse: SpSV_bufferSize)]
    fn spsv_buffer(
        _call: Call,
        _opA: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        _x: u64,
        _y: u64,
        computeType: DataType,
        _alg: i32,
        _spsvDescr: Described<Analysis>,
        size: Out<usize>,
    ) -> Result {
        check_matrix(matA, computeType).and_then(|()| size.set(BUFFER_BYTES))
    }

    #[c(cusparse: SpSV_analysis)]
    fn spsv_analysis(
        _call: Call,
        _opA: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        _x: u64,
        _y: u64,
        computeType: DataType,
        _alg: i32,
        descriptor: HandleOf<Analysis>,
        externalBuffer: Output<Void>,
    ) -> Result {
        analyse(matA, computeType, descriptor, externalBuffer)
    }

    #[c(cusparse: SpSV_solve)]
    fn spsv(
        call: Call,
        opA: Operation,
        alpha: ModalInput<Void>,
        matA: Described<SparseMatrix>,
        vecX: Described<DenseVector>,
        vecY: Described<DenseVector>,
        computeType: DataType,
        alg: i32,
        spsvDescr: Described<Analysis>,
    ) -> Result {
        spsm(call, opA, Operation::None, alpha, matA, vecX.0, vecY.0, computeType, alg, spsvDescr)
    }

    #[c(cusparse: SpSM_bufferSize)]
    fn spsm_buffer(
        _call: Call,
        _opA: Operation,
        _opB: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        _B: u64,
        _C: u64,
        computeType: DataType,
        _alg: i32,
        _spsmDescr: Described<Analysis>,
        size: Out<usize>,
    ) -> Result {
        check_matrix(matA, computeType).and_then(|()| size.set(BUFFER_BYTES))
    }

    #[c(cusparse: SpSM_analysis)]
    fn spsm_analysis(
        _call: Call,
        _opA: Operation,
        _opB: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        _B: u64,
        _C: u64,
        computeType: DataType,
        _alg: i32,
        descriptor: HandleOf<Analysis>,
        externalBuffer: Output<Void>,
    ) -> Result {
        analyse(matA, computeType, descriptor, externalBuffer)
    }

    #[c(cusparse: SpSM_solve)]
    fn spsm(
        call: Call,
        opA: Operation,
        opB: Operation,
        alpha: ModalInput<Void>,
        matA: Described<SparseMatrix>,
        matB: Described<DenseMatrix>,
        matC: Described<DenseMatrix>,
        computeType: DataType,
        _alg: i32,
        spsmDescr: Described<Analysis>,
    ) -> Result {
        let buffer = spsmDescr.0.ok_or_else(|| Error::new(NOT_INITIALIZED, "the analysis has not been made"))?;
        check_matrix(matA, computeType)?;
        check_product((opA, matA.size), (opB, matB.size, matB.values.name), (matC.size, matC.values.name))?;
        supported_if(
            [matB, matC].iter().all(|dense| dense.values.data_type == computeType),
            "the operands have different types",
        )?;
        let (alpha, B, C) = (alpha.typed(computeType).scalar()?, matB.view()?, matC.view()?);
        let is_lower = (matA.triangle == Triangle::Lower) == (opA == Operation::None);
        let triangle = if is_lower { Triangle::Lower } else { Triangle::Upper };
        call.submit(move || {
            buffer.check_workspace(BUFFER_BYTES)?;
            let right = B.load()?.apply(opB).scaled(alpha.get()?);
            C.store(&matA.load()?.apply(opA).solve(triangle, matA.diagonal == Diagonal::Unit, right))
        })
    }
);
