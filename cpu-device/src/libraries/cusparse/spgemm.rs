//! The product of two sparse matrices. Each phase is called twice: without a buffer to learn its size, then with one.

use std::sync::Arc;

use jcuda_numerics::sparse::{Sparse, compress};

use super::BUFFER_BYTES;
use super::descriptor::*;
use super::multiply::check_product;
use super::sparse::{SparseMatrix, Storage};
use crate::libraries::prelude::*;
use crate::libraries::view::check_size;

/// A `cusparseSpGEMMDescr_t`: what the phases so far have found.
#[derive(Clone, Default)]
pub struct Progress {
    /// The number of multiplications.
    terms: Option<usize>,
    product: Option<Arc<Sparse>>,
}

impl Contents for Progress {}

fn check_operands(operations: [Operation; 2], matrices: [SparseMatrix; 3], compute: DataType) -> Result {
    let [A, B, C] = matrices;
    check_size(A.size[0].max(B.size[0]), "the offsets of matA or matB")?;
    supported_if(operations == [Operation::None; 2], "cuSPARSE cannot transpose here")?;
    supported_if(matrices.iter().all(|matrix| matrix.storage == Storage::Csr), "the matrices must be in CSR")?;
    supported_if(
        matrices.iter().all(|matrix| matrix.values.data_type == compute),
        "the matrices must have computeType",
    )?;
    check_product((Operation::None, A.size), (Operation::None, B.size, "matB"), (C.size, "matC"))
}

fn out_of_order(phase: &str) -> Error {
    Error::new(Code::INVALID_VALUE, format!("cusparseSpGEMM_{phase} must come first"))
}

routines!(
    #[c(cusparse: SpGEMM_createDescr)]
    fn create_progress(descriptor: Out<HandleOf<Progress>>) -> Result {
        create(descriptor, Progress::default())
    }

    #[c(cusparse: SpGEMM_destroyDescr)]
    fn destroy_progress(descriptor: HandleOf<Progress>) -> Result {
        destroy(descriptor)
    }

    #[c(cusparse: SpGEMM_workEstimation)]
    fn estimate_work(
        call: Call,
        opA: Operation,
        opB: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        matB: Described<SparseMatrix>,
        _beta: u64,
        matC: Described<SparseMatrix>,
        computeType: DataType,
        _alg: i32,
        descriptor: HandleOf<Progress>,
        size: Out<usize>,
        externalBuffer1: Output<Void>,
    ) -> Result {
        check_operands([opA, opB], [matA, matB, matC], computeType)?;
        if externalBuffer1.is_null() {
            return size.set(BUFFER_BYTES);
        }
        let terms = call.fetch(move || {
            externalBuffer1.check_workspace(BUFFER_BYTES)?;
            let offsets = compress(&matB.load_major()?, matB.size[0]);
            Ok(matA.load_pattern()?.indices[1].iter().map(|inner| offsets[inner + 1] - offsets[*inner]).sum())
        })?;
        change(descriptor, |progress| *progress = Progress { terms: Some(terms), product: None })
    }

    #[c(cusparse: SpGEMM_getNumProducts)]
    fn terms(spgemmDescr: Described<Progress>, count: Out<usize>) -> Result {
        count.set(spgemmDescr.terms.ok_or_else(|| out_of_order("workEstimation"))?)
    }

    #[c(cusparse: SpGEMM_estimateMemory)]
    fn estimate_memory(
        _call: Call,
        opA: Operation,
        opB: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        matB: Described<SparseMatrix>,
        _beta: u64,
        matC: Described<SparseMatrix>,
        computeType: DataType,
        _alg: i32,
        _spgemmDescr: Described<Progress>,
        _chunk_fraction: f32,
        own_size: Out<usize>,
        buffer: u64,
        compute_size: Out<usize>,
    ) -> Result {
        check_operands([opA, opB], [matA, matB, matC], computeType)?;
        if buffer == 0 { own_size } else { compute_size }.set(BUFFER_BYTES)
    }

    #[c(cusparse: SpGEMM_compute)]
    fn compute(
        call: Call,
        opA: Operation,
        opB: Operation,
        _alpha: u64,
        matA: Described<SparseMatrix>,
        matB: Described<SparseMatrix>,
        _beta: u64,
        matC: Changeable<SparseMatrix>,
        computeType: DataType,
        _alg: i32,
        spgemmDescr: Changeable<Progress>,
        size: Out<usize>,
        externalBuffer2: Output<Void>,
    ) -> Result {
        check_operands([opA, opB], [matA, matB, matC.1], computeType)?;
        if externalBuffer2.is_null() {
            return size.set(BUFFER_BYTES);
        }
        let product = call.fetch(move || {
            externalBuffer2.check_workspace(BUFFER_BYTES)?;
            Ok(matA.load()?.times(&matB.load()?))
        })?;
        change(matC.0, |matrix| matrix.entries = product.values.len())?;
        change(spgemmDescr.0, |progress| progress.product = Some(Arc::new(product)))
    }

    /// With a beta, C has the product's entries already.
    #[c(cusparse: SpGEMM_copy)]
    fn copy(
        call: Call,
        opA: Operation,
        opB: Operation,
        alpha: ModalInput<Void>,
        matA: Described<SparseMatrix>,
        matB: Described<SparseMatrix>,
        beta: ModalInput<Void>,
        matC: Described<SparseMatrix>,
        computeType: DataType,
        _alg: i32,
        spgemmDescr: Described<Progress>,
    ) -> Result {
        check_operands([opA, opB], [matA, matB, matC], computeType)?;
        let product = spgemmDescr.product.ok_or_else(|| out_of_order("compute"))?;
        let (alpha, beta) = (alpha.typed(computeType).scalar()?, beta.typed(computeType).scalar()?);
        let values = matC.values.contiguous(product.values.len())?;
        call.submit(move || {
            matC.store_pattern(&product)?;
            values.accumulate(Matrix::vector(product.values.clone()).scaled(alpha.get()?), beta.get()?)
        })
    }
);
