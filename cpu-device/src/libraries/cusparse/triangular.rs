//! Triangular solves. As on a GPU, the analysis takes a copy of the matrix, which only an update changes.

use std::sync::Arc;

use jcuda_numerics::sparse::Sparse;
use parking_lot::Mutex;

use super::dense::{DenseMatrix, DenseVector};
use super::descriptor::*;
use super::multiply::check_product;
use super::sparse::{SparseMatrix, Storage};
use super::{BUFFER_BYTES, check_shape};
use crate::libraries::prelude::*;
use crate::libraries::session::NOT_INITIALIZED;

/// A `cusparseSpSVDescr_t` or a `cusparseSpSMDescr_t`.
#[derive(Clone)]
pub struct Solver(Option<Analysis>);

#[derive(Clone)]
struct Analysis {
    described: SparseMatrix,
    /// Filled in the stream's turn.
    copy: Arc<Mutex<Sparse>>,
    /// It must last until the solve.
    buffer: Array,
}

impl Contents for Solver {
    fn arrays(&mut self) -> Vec<&mut Array> {
        self.0.iter_mut().map(|analysis| &mut analysis.buffer).collect()
    }
}

impl Solver {
    fn analysis(self) -> Result<Analysis> {
        self.0.ok_or_else(|| Error::new(NOT_INITIALIZED, "the analysis has not been made"))
    }
}

fn check_matrix(A: SparseMatrix, compute: DataType) -> Result {
    check_shape("matA", A.size, [A.size[0]; 2])?;
    let is_allowed = matches!(A.storage, Storage::Csr | Storage::Coo | Storage::SlicedEll { .. });
    supported_if(is_allowed, "matA must be in CSR, COO or sliced ELL")?;
    let is_classic = matches!(compute.format, Format::F32 | Format::F64);
    supported_if(is_classic && A.values.data_type == compute, "cuSPARSE does not have this combination of data types")
}

fn analyse(call: Call, A: SparseMatrix, compute: DataType, descriptor: HandleOf<Solver>, buffer: Array) -> Result {
    check_matrix(A, compute)?;
    let copy = Arc::new(Mutex::new(Sparse { size: A.size, ..Sparse::default() }));
    let analysis = Analysis { described: A, copy: copy.clone(), buffer: buffer.part(buffer.name) };
    change(descriptor, |solver| solver.0 = Some(analysis))?;
    call.submit(move || A.load().map(|matrix| *copy.lock() = matrix))
}

routines!(
    #[c(cusparse: SpSV_createDescr, SpSM_createDescr)]
    fn create_analysis(descriptor: Out<HandleOf<Solver>>) -> Result {
        create(descriptor, Solver(None))
    }

    #[c(cusparse: SpSV_destroyDescr, SpSM_destroyDescr)]
    fn destroy_analysis(descriptor: HandleOf<Solver>) -> Result {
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
        _spsvDescr: Described<Solver>,
        size: Out<usize>,
    ) -> Result {
        check_matrix(matA, computeType).and_then(|()| size.set(BUFFER_BYTES))
    }

    #[c(cusparse: SpSV_analysis)]
    fn spsv_analysis(
        call: Call,
        _opA: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        _x: u64,
        _y: u64,
        computeType: DataType,
        _alg: i32,
        descriptor: HandleOf<Solver>,
        externalBuffer: Output<Void>,
    ) -> Result {
        analyse(call, matA, computeType, descriptor, externalBuffer)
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
        spsvDescr: Described<Solver>,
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
        _spsmDescr: Described<Solver>,
        size: Out<usize>,
    ) -> Result {
        check_matrix(matA, computeType).and_then(|()| size.set(BUFFER_BYTES))
    }

    #[c(cusparse: SpSM_analysis)]
    fn spsm_analysis(
        call: Call,
        _opA: Operation,
        _opB: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        _B: u64,
        _C: u64,
        computeType: DataType,
        _alg: i32,
        descriptor: HandleOf<Solver>,
        externalBuffer: Output<Void>,
    ) -> Result {
        analyse(call, matA, computeType, descriptor, externalBuffer)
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
        spsmDescr: Described<Solver>,
    ) -> Result {
        let Analysis { copy, buffer, .. } = spsmDescr.analysis()?;
        check_shape("matA", matA.size, copy.lock().size)?;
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
            C.store(&copy.lock().clone().apply(opA).solve(triangle, matA.diagonal == Diagonal::Unit, right))
        })
    }

    #[c(cusparse: SpSV_updateMatrix, SpSM_updateMatrix)]
    fn update(call: Call, descriptor: Described<Solver>, newValues: Output<Void>, updatePart: Choice) -> Result {
        let Analysis { described, copy, .. } = descriptor.analysis()?;
        let (values, is_diagonal) = (newValues.typed(described.values.data_type), updatePart.choose(&[false, true])?);
        let [major, minor] = described.indices.map(|indices| indices.passed_as(call.function(), "descriptor"));
        call.submit(move || {
            match is_diagonal {
                true => copy.lock().set_diagonal(values.contiguous(described.size[0])?.load()?.values()),
                false => *copy.lock() = SparseMatrix { indices: [major, minor], values, ..described }.load()?,
            }
            Ok(())
        })
    }
);
