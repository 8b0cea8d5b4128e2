//! The operations of the generic API.

use crate::prelude::*;

functions! {
    in Cusparse, "index.html#generic-api-functions";

    /// Computes y = alpha × x + beta × y, for a sparse x.
    fn cusparseAxpby(
        handle: ContextWithMode, alpha: Scalar<Untyped>[described::scalar_for(vecY.0)], vecX: ConstSpVec,
        beta: Scalar<Untyped>[described::scalar_for(vecY.0)], vecY: DnVec,
    );
    /// Gives a sparse vector the values that a dense one has at its indices.
    fn cusparseGather(handle: Context, vecY: ConstDnVec, vecX: SpVec);
    /// Writes the values of a sparse vector into a dense one.
    fn cusparseScatter(handle: Context, vecX: ConstSpVec, vecY: DnVec);
    /// Applies a Givens rotation to a sparse and a dense vector.
    fn cusparseRot(
        handle: ContextWithMode, c_coeff: Scalar<Untyped>[described::scalar_for(vecY.0)],
        s_coeff: Scalar<Untyped>[described::scalar_for(vecY.0)], vecX: SpVec, vecY: DnVec,
    );
    /// Gets the size of the buffer that `cusparseSpVV` needs.
    fn cusparseSpVV_bufferSize(
        handle: ContextWithMode, opX: Operation, vecX: ConstSpVec, vecY: ConstDnVec,
        result: Scalar<Untyped>[one(computeType)], computeType: DataType, bufferSize: Out<Size>,
    );
    /// Computes the dot product of a sparse and a dense vector.
    fn cusparseSpVV(
        handle: ContextWithMode, opX: Operation, vecX: ConstSpVec, vecY: ConstDnVec,
        result: ScalarOut<Untyped>[one(computeType)], computeType: DataType, externalBuffer: Work,
    );
    /// Gets the size of the buffer that `cusparseSparseToDense` needs.
    fn cusparseSparseToDense_bufferSize(
        handle: Context, matA: ConstSpMat, matB: DnMat, alg: Enum<cusparseSparseToDenseAlg>, bufferSize: Out<Size>,
    );
    /// Writes out a sparse matrix as a dense one.
    fn cusparseSparseToDense(
        handle: Context, matA: ConstSpMat, matB: DnMat, alg: Enum<cusparseSparseToDenseAlg>, externalBuffer: Work,
    );
    /// Gets the size of the buffer that `cusparseDenseToSparse_analysis` needs.
    fn cusparseDenseToSparse_bufferSize(
        handle: Context, matA: ConstDnMat, matB: SpMat, alg: Enum<cusparseDenseToSparseAlg>, bufferSize: Out<Size>,
    );
    /// Counts the elements of a dense matrix that are not zero, for `cusparseSpMatGetSize` to tell.
    fn cusparseDenseToSparse_analysis(
        handle: Context, matA: ConstDnMat, matB: SpMat, alg: Enum<cusparseDenseToSparseAlg>, externalBuffer: Work,
    );
    /// Fills a sparse matrix from a dense one, after `cusparseDenseToSparse_analysis`.
    fn cusparseDenseToSparse_convert(
        handle: Context, matA: ConstDnMat, matB: SpMat, alg: Enum<cusparseDenseToSparseAlg>, externalBuffer: Work,
    );
    /// Gets the size of the buffer that `cusparseSpMV` needs.
    fn cusparseSpMV_bufferSize(
        handle: ContextWithMode, opA: Operation, alpha: Scalar<Untyped>[one(computeType)], matA: ConstSpMat,
        vecX: ConstDnVec, beta: Scalar<Untyped>[one(computeType)], vecY: DnVec, computeType: DataType,
        alg: Enum<cusparseSpMVAlg>, bufferSize: Out<Size>,
    );
    /// Studies a matrix, so that repeated calls of `cusparseSpMV` with this buffer are faster.
    fn cusparseSpMV_preprocess(
        handle: ContextWithMode, opA: Operation, alpha: Scalar<Untyped>[one(computeType)], matA: ConstSpMat,
        vecX: ConstDnVec, beta: Scalar<Untyped>[one(computeType)], vecY: DnVec, computeType: DataType,
        alg: Enum<cusparseSpMVAlg>, externalBuffer: Work,
    );
    /// Computes y = alpha × op(A) × x + beta × y, for a sparse A.
    fn cusparseSpMV(
        handle: ContextWithMode, opA: Operation, alpha: Scalar<Untyped>[one(computeType)], matA: ConstSpMat,
        vecX: ConstDnVec, beta: Scalar<Untyped>[one(computeType)], vecY: DnVec, computeType: DataType,
        alg: Enum<cusparseSpMVAlg>, externalBuffer: Work,
    );
    /// Creates the record of a triangular system with one right-hand side.
    fn cusparseSpSV_createDescr(descr: New<cusparseSpSVDescr>);
    /// Destroys the record of a triangular system with one right-hand side.
    fn cusparseSpSV_destroyDescr(descr: Destroyed<cusparseSpSVDescr>);
    /// Gets the size of the buffer that `cusparseSpSV_analysis` needs.
    fn cusparseSpSV_bufferSize(
        handle: ContextWithMode, opA: Operation, alpha: Scalar<Untyped>[one(computeType)], matA: ConstSpMat,
        vecX: ConstDnVec, vecY: DnVec, computeType: DataType, alg: Enum<cusparseSpSVAlg>,
        spsvDescr: Handle<cusparseSpSVDescr>, bufferSize: Out<Size>,
    );
    /// Studies a triangular matrix. The buffer must stay as it is until the last `cusparseSpSV_solve`.
    fn cusparseSpSV_analysis(
        handle: ContextWithMode, opA: Operation, alpha: Scalar<Untyped>[one(computeType)], matA: ConstSpMat,
        vecX: ConstDnVec, vecY: DnVec, computeType: DataType, alg: Enum<cusparseSpSVAlg>,
        spsvDescr: Handle<cusparseSpSVDescr>, externalBuffer: Work,
    );
    /// Solves op(A) × y = alpha × x, for a sparse triangular A.
    fn cusparseSpSV_solve(
        handle: ContextWithMode, opA: Operation, alpha: Scalar<Untyped>[one(computeType)], matA: ConstSpMat,
        vecX: ConstDnVec, vecY: DnVec, computeType: DataType, alg: Enum<cusparseSpSVAlg>,
        spsvDescr: Handle<cusparseSpSVDescr>,
    );
    /// Replaces values of a matrix that `cusparseSpSV_analysis` has studied.
    fn cusparseSpSV_updateMatrix(
        handle: Context, spsvDescr: Handle<cusparseSpSVDescr>, newValues: Device<Untyped>,
        updatePart: Enum<cusparseSpSVUpdate>,
    );
    /// Creates the record of a triangular system with several right-hand sides.
    fn cusparseSpSM_createDescr(descr: New<cusparseSpSMDescr>);
    /// Destroys the record of a triangular system with several right-hand sides.
    fn cusparseSpSM_destroyDescr(descr: Destroyed<cusparseSpSMDescr>);
    /// Gets the size of the buffer that `cusparseSpSM_analysis` needs.
    fn cusparseSpSM_bufferSize(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstSpMat, matB: ConstDnMat, matC: DnMat, computeType: DataType, alg: Enum<cusparseSpSMAlg>,
        spsmDescr: Handle<cusparseSpSMDescr>, bufferSize: Out<Size>,
    );
    /// Studies a triangular matrix. The buffer must stay as it is until the last `cusparseSpSM_solve`.
    fn cusparseSpSM_analysis(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstSpMat, matB: ConstDnMat, matC: DnMat, computeType: DataType, alg: Enum<cusparseSpSMAlg>,
        spsmDescr: Handle<cusparseSpSMDescr>, externalBuffer: Work,
    );
    /// Solves op(A) × C = alpha × op(B), for a sparse triangular A.
    fn cusparseSpSM_solve(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstSpMat, matB: ConstDnMat, matC: DnMat, computeType: DataType, alg: Enum<cusparseSpSMAlg>,
        spsmDescr: Handle<cusparseSpSMDescr>,
    );
    /// Replaces values of a matrix that `cusparseSpSM_analysis` has studied.
    fn cusparseSpSM_updateMatrix(
        handle: Context, spsmDescr: Handle<cusparseSpSMDescr>, newValues: Device<Untyped>,
        updatePart: Enum<cusparseSpSMUpdate>,
    );
    /// Gets the size of the buffer that `cusparseSpMM` needs.
    fn cusparseSpMM_bufferSize(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstSpMat, matB: ConstDnMat, beta: Scalar<Untyped>[one(computeType)], matC: DnMat, computeType: DataType,
        alg: Enum<cusparseSpMMAlg>, bufferSize: Out<Size>,
    );
    /// Studies a matrix, so that repeated calls of `cusparseSpMM` with this buffer are faster.
    fn cusparseSpMM_preprocess(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstSpMat, matB: ConstDnMat, beta: Scalar<Untyped>[one(computeType)], matC: DnMat, computeType: DataType,
        alg: Enum<cusparseSpMMAlg>, externalBuffer: Work,
    );
    /// Computes C = alpha × op(A) × op(B) + beta × C, for a sparse A.
    fn cusparseSpMM(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstSpMat, matB: ConstDnMat, beta: Scalar<Untyped>[one(computeType)], matC: DnMat, computeType: DataType,
        alg: Enum<cusparseSpMMAlg>, externalBuffer: Work,
    );
    /// Gets the size of the buffer that `cusparseSDDMM` needs.
    fn cusparseSDDMM_bufferSize(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstDnMat, matB: ConstDnMat, beta: Scalar<Untyped>[one(computeType)], matC: SpMat, computeType: DataType,
        alg: Enum<cusparseSDDMMAlg>, bufferSize: Out<Size>,
    );
    /// Studies a pattern, so that repeated calls of `cusparseSDDMM` with this buffer are faster.
    fn cusparseSDDMM_preprocess(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstDnMat, matB: ConstDnMat, beta: Scalar<Untyped>[one(computeType)], matC: SpMat, computeType: DataType,
        alg: Enum<cusparseSDDMMAlg>, externalBuffer: Work,
    );
    /// Computes C = alpha × op(A) × op(B) + beta × C, only where the sparse C has values.
    fn cusparseSDDMM(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstDnMat, matB: ConstDnMat, beta: Scalar<Untyped>[one(computeType)], matC: SpMat, computeType: DataType,
        alg: Enum<cusparseSDDMMAlg>, externalBuffer: Work,
    );
    /// Creates the record of a product of two sparse matrices.
    fn cusparseSpGEMM_createDescr(descr: New<cusparseSpGEMMDescr>);
    /// Destroys the record of a product of two sparse matrices.
    fn cusparseSpGEMM_destroyDescr(descr: Destroyed<cusparseSpGEMMDescr>);
    /// The first step of a product of two sparse matrices. Without a buffer, it only gets the size.
    fn cusparseSpGEMM_workEstimation(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstSpMat, matB: ConstSpMat, beta: Scalar<Untyped>[one(computeType)], matC: SpMat, computeType: DataType,
        alg: Enum<cusparseSpGEMMAlg>, spgemmDescr: Handle<cusparseSpGEMMDescr>, bufferSize1: InOut<Size>,
        externalBuffer1: Work[bufferSize1.0.value],
    );
    /// Counts the multiplications that `cusparseSpGEMM_workEstimation` has found.
    fn cusparseSpGEMM_getNumProducts(spgemmDescr: Handle<cusparseSpGEMMDescr>, num_prods: Out<i64>);
    /// Gets the size of the second buffer, for the algorithms that save memory. Without a third buffer, it only gets
    /// the size of that one.
    fn cusparseSpGEMM_estimateMemory(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstSpMat, matB: ConstSpMat, beta: Scalar<Untyped>[one(computeType)], matC: SpMat, computeType: DataType,
        alg: Enum<cusparseSpGEMMAlg>, spgemmDescr: Handle<cusparseSpGEMMDescr>, chunk_fraction: f32,
        bufferSize3: InOut<Size>, externalBuffer3: Work[bufferSize3.0.value], bufferSize2: Option<InOut<Size>>,
    );
    /// Computes a product of two sparse matrices into its buffer. Without a buffer, it only gets the size.
    fn cusparseSpGEMM_compute(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstSpMat, matB: ConstSpMat, beta: Scalar<Untyped>[one(computeType)], matC: SpMat, computeType: DataType,
        alg: Enum<cusparseSpGEMMAlg>, spgemmDescr: Handle<cusparseSpGEMMDescr>, bufferSize2: InOut<Size>,
        externalBuffer2: Work[bufferSize2.0.value],
    );
    /// Copies what `cusparseSpGEMM_compute` has computed into the arrays of C.
    fn cusparseSpGEMM_copy(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstSpMat, matB: ConstSpMat, beta: Scalar<Untyped>[one(computeType)], matC: SpMat, computeType: DataType,
        alg: Enum<cusparseSpGEMMAlg>, spgemmDescr: Handle<cusparseSpGEMMDescr>,
    );
    /// The first step of many products that share their patterns. Without a buffer, it only gets the size.
    fn cusparseSpGEMMreuse_workEstimation(
        handle: Context, opA: Operation, opB: Operation, matA: ConstSpMat, matB: ConstSpMat, matC: SpMat,
        alg: Enum<cusparseSpGEMMAlg>, spgemmDescr: Handle<cusparseSpGEMMDescr>, bufferSize1: InOut<Size>,
        externalBuffer1: Work[bufferSize1.0.value],
    );
    /// The second step, which counts the values of C. Without buffers, it only gets their sizes.
    fn cusparseSpGEMMreuse_nnz(
        handle: Context, opA: Operation, opB: Operation, matA: ConstSpMat, matB: ConstSpMat, matC: SpMat,
        alg: Enum<cusparseSpGEMMAlg>, spgemmDescr: Handle<cusparseSpGEMMDescr>, bufferSize2: InOut<Size>,
        externalBuffer2: Work[bufferSize2.0.value], bufferSize3: InOut<Size>,
        externalBuffer3: Work[bufferSize3.0.value], bufferSize4: InOut<Size>,
        externalBuffer4: Work[bufferSize4.0.value],
    );
    /// The third step, which writes the pattern of C. Without a buffer, it only gets the size.
    fn cusparseSpGEMMreuse_copy(
        handle: Context, opA: Operation, opB: Operation, matA: ConstSpMat, matB: ConstSpMat, matC: SpMat,
        alg: Enum<cusparseSpGEMMAlg>, spgemmDescr: Handle<cusparseSpGEMMDescr>, bufferSize5: InOut<Size>,
        externalBuffer5: Work[bufferSize5.0.value],
    );
    /// Computes C = alpha × A × B + beta × C from the present values, as often as needed.
    fn cusparseSpGEMMreuse_compute(
        handle: ContextWithMode, opA: Operation, opB: Operation, alpha: Scalar<Untyped>[one(computeType)],
        matA: ConstSpMat, matB: ConstSpMat, beta: Scalar<Untyped>[one(computeType)], matC: SpMat, computeType: DataType,
        alg: Enum<cusparseSpGEMMAlg>, spgemmDescr: Handle<cusparseSpGEMMDescr>,
    );
    /// Plans a product of a sparse and a dense matrix in which compiled functions add and multiply.
    fn cusparseSpMMOp_createPlan(
        handle: Context, plan: New<cusparseSpMMOpPlan>, opA: Operation, opB: Operation, matA: ConstSpMat,
        matB: ConstDnMat, matC: DnMat, computeType: DataType, alg: Enum<cusparseSpMMOpAlg>,
        addOperationNvvmBuffer: Host<Untyped>[addOperationBufferSize], addOperationBufferSize: Size,
        mulOperationNvvmBuffer: Host<Untyped>[mulOperationBufferSize], mulOperationBufferSize: Size,
        epilogueNvvmBuffer: Host<Untyped>[epilogueBufferSize], epilogueBufferSize: Size,
        SpMMWorkspaceSize: Out<Size>,
    );
    /// Computes a planned product.
    fn cusparseSpMMOp(plan: Handle<cusparseSpMMOpPlan>, externalBuffer: Work);
    /// Destroys the plan of a product.
    fn cusparseSpMMOp_destroyPlan(plan: Destroyed<cusparseSpMMOpPlan>);
}
