//! The product of two sparse matrices. Each phase is called twice: without a buffer to learn its size, then with one.

use std::sync::Arc;

use jcuda_numerics::sparse::{Sparse, compress};

use super::descriptor::*;
use super::multiply::check_product;
use super::sparse::{SparseMatrix, Storage};
use super::{BUFFER_BYTES, check_shape};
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

fn keep_product(product: Sparse, target: HandleOf<SparseMatrix>, descriptor: HandleOf<Progress>) -> Result {
    change(target, |matrix| matrix.entries = product.values.len())?;
    change(descriptor, |progress| progress.product = Some(Arc::new(product)))
}

fn accumulate(target: SparseMatrix, alpha: Scalar, values: Vec<Number>, beta: Scalar) -> Result {
    target.values.contiguous(values.len())?.accumulate(Matrix::vector(values).scaled(alpha.get()?), beta.get()?)
}

fn out_of_order(phase: &str) -> Error {
    Error::new(Code::INVALID_VALUE, format!("cusparse{phase} must come first"))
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
        count.set(spgemmDescr.terms.ok_or_else(|| out_of_order("SpGEMM_workEstimation"))?)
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
        keep_product(product, matC.0, spgemmDescr.0)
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
        let product = spgemmDescr.product.ok_or_else(|| out_of_order("SpGEMM_compute"))?;
        let (alpha, beta) = (alpha.typed(computeType).scalar()?, beta.typed(computeType).scalar()?);
        call.submit(move || {
            matC.store_pattern(&product)?;
            accumulate(matC, alpha, product.values.clone(), beta)
        })
    }

    #[c(cusparse: SpGEMMreuse_workEstimation)]
    fn estimate_reusable_work(
        call: Call,
        opA: Operation,
        opB: Operation,
        matA: Described<SparseMatrix>,
        matB: Described<SparseMatrix>,
        matC: Described<SparseMatrix>,
        alg: i32,
        descriptor: HandleOf<Progress>,
        size: Out<usize>,
        externalBuffer1: Output<Void>,
    ) -> Result {
        estimate_work(
            call,
            opA,
            opB,
            0,
            matA,
            matB,
            0,
            matC,
            matC.values.data_type,
            alg,
            descriptor,
            size,
            externalBuffer1,
        )
    }

    /// Finds the product's pattern, and reads no values.
    #[c(cusparse: SpGEMMreuse_nnz)]
    fn find_pattern(
        call: Call,
        opA: Operation,
        opB: Operation,
        matA: Described<SparseMatrix>,
        matB: Described<SparseMatrix>,
        matC: Changeable<SparseMatrix>,
        _alg: i32,
        descriptor: HandleOf<Progress>,
        size2: Out<usize>,
        externalBuffer2: Output<Void>,
        size3: Out<usize>,
        externalBuffer3: Output<Void>,
        size4: Out<usize>,
        externalBuffer4: Output<Void>,
    ) -> Result {
        check_operands([opA, opB], [matA, matB, matC.1], matC.1.values.data_type)?;
        let buffers = [externalBuffer2, externalBuffer3, externalBuffer4];
        if buffers.iter().all(|buffer| buffer.is_null()) {
            return set_all([size2, size3, size4], [BUFFER_BYTES; 3]);
        }
        let pattern = call.fetch(move || {
            buffers.iter().try_for_each(|buffer| buffer.check_workspace(BUFFER_BYTES))?;
            Ok(matA.load_pattern()?.times(&matB.load_pattern()?))
        })?;
        keep_product(pattern, matC.0, descriptor)
    }

    #[c(cusparse: SpGEMMreuse_copy)]
    fn copy_pattern(
        call: Call,
        _opA: Operation,
        _opB: Operation,
        _matA: Described<SparseMatrix>,
        _matB: Described<SparseMatrix>,
        matC: Described<SparseMatrix>,
        _alg: i32,
        spgemmDescr: Described<Progress>,
        size: Out<usize>,
        externalBuffer5: Output<Void>,
    ) -> Result {
        let pattern = spgemmDescr.product.ok_or_else(|| out_of_order("SpGEMMreuse_nnz"))?;
        check_shape("matC", matC.size, pattern.size)?;
        if externalBuffer5.is_null() {
            return size.set(BUFFER_BYTES);
        }
        call.submit(move || externalBuffer5.check_workspace(BUFFER_BYTES).and_then(|()| matC.store_pattern(&pattern)))
    }

    #[c(cusparse: SpGEMMreuse_compute)]
    fn compute_values(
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
        spgemmDescr.product.ok_or_else(|| out_of_order("SpGEMMreuse_nnz"))?;
        let (alpha, beta) = (alpha.typed(computeType).scalar()?, beta.typed(computeType).scalar()?);
        call.submit(move || accumulate(matC, alpha, matA.load()?.times(&matB.load()?).values, beta))
    }
);
