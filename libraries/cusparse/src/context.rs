//! Handles, and the descriptors and records of the older routines.

use crate::prelude::*;

functions! {
    in Cusparse, "index.html#cusparse-management-api";

    /// Creates a handle for the current device.
    fn cusparseCreate(handle: New<cusparseHandle>);
    /// Destroys a handle.
    fn cusparseDestroy(handle: Destroyed<cusparseHandle>);
    /// Gets the version of cuSPARSE, as 1000 × major + 100 × minor + patch.
    fn cusparseGetVersion(handle: Context, version: Out<i32>);
    /// Gets one part of the version of cuSPARSE.
    fn cusparseGetProperty(r#type: Enum<libraryPropertyType>, value: Out<i32>);
    /// Gets the name of a status.
    fn cusparseGetErrorName(status: Enum<cusparseStatus>) -> Returned<Text>;
    /// Gets a short description of a status.
    fn cusparseGetErrorString(status: Enum<cusparseStatus>) -> Returned<Text>;
    /// Chooses the stream in which a handle's calls work.
    fn cusparseSetStream(handle: Redirected<cusparseHandle>, streamId: OrderedIn<cudaStream_t>);
    /// Gets the stream in which a handle's calls work.
    fn cusparseGetStream(handle: Asked<cusparseHandle>, streamId: Out<cudaStream_t>);
    /// Gets whether a handle takes scalars from the host or from the device.
    fn cusparseGetPointerMode(handle: Context, mode: Out<Enum<cusparsePointerMode>>);
    /// Chooses whether a handle takes scalars from the host or from the device.
    fn cusparseSetPointerMode(handle: Context, mode: Enum<cusparsePointerMode>);
}

functions! {
    in Cusparse, "index.html#cusparse-helper-function-reference";

    /// Creates the descriptor of a general matrix whose indices start at zero.
    fn cusparseCreateMatDescr(descrA: New<cusparseMatDescr>);
    /// Destroys a matrix descriptor.
    fn cusparseDestroyMatDescr(descrA: Destroyed<cusparseMatDescr>);
    /// Says whether a matrix is general, symmetric, Hermitian or triangular.
    fn cusparseSetMatType(descrA: MatDescr, r#type: Enum<cusparseMatrixType>);
    /// Gets a descriptor's `cusparseMatrixType`.
    fn cusparseGetMatType(descrA: MatDescr) -> Number<i32>;
    /// Says which triangle of a matrix is used.
    fn cusparseSetMatFillMode(descrA: MatDescr, fillMode: Enum<cusparseFillMode>);
    /// Gets a descriptor's `cusparseFillMode`.
    fn cusparseGetMatFillMode(descrA: MatDescr) -> Number<i32>;
    /// Says whether the diagonal of a matrix is taken to be all ones.
    fn cusparseSetMatDiagType(descrA: MatDescr, diagType: Enum<cusparseDiagType>);
    /// Gets a descriptor's `cusparseDiagType`.
    fn cusparseGetMatDiagType(descrA: MatDescr) -> Number<i32>;
    /// Says whether the indices of a matrix start at zero or at one.
    fn cusparseSetMatIndexBase(descrA: MatDescr, base: IndexBase);
    /// Gets a descriptor's `cusparseIndexBase`.
    fn cusparseGetMatIndexBase(descrA: MatDescr) -> Number<i32>;
    /// Creates the record of an incomplete Cholesky factorization in CSR.
    fn cusparseCreateCsric02Info(info: New<csric02Info>);
    /// Destroys the record of an incomplete Cholesky factorization in CSR.
    fn cusparseDestroyCsric02Info(info: Destroyed<csric02Info>);
    /// Creates the record of an incomplete Cholesky factorization in BSR.
    fn cusparseCreateBsric02Info(info: New<bsric02Info>);
    /// Destroys the record of an incomplete Cholesky factorization in BSR.
    fn cusparseDestroyBsric02Info(info: Destroyed<bsric02Info>);
    /// Creates the record of an incomplete LU factorization in CSR.
    fn cusparseCreateCsrilu02Info(info: New<csrilu02Info>);
    /// Destroys the record of an incomplete LU factorization in CSR.
    fn cusparseDestroyCsrilu02Info(info: Destroyed<csrilu02Info>);
    /// Creates the record of an incomplete LU factorization in BSR.
    fn cusparseCreateBsrilu02Info(info: New<bsrilu02Info>);
    /// Destroys the record of an incomplete LU factorization in BSR.
    fn cusparseDestroyBsrilu02Info(info: Destroyed<bsrilu02Info>);
    /// Creates the record of a triangular system in BSR with one right-hand side.
    fn cusparseCreateBsrsv2Info(info: New<bsrsv2Info>);
    /// Destroys the record of a triangular system in BSR with one right-hand side.
    fn cusparseDestroyBsrsv2Info(info: Destroyed<bsrsv2Info>);
    /// Creates the record of a triangular system in BSR with several right-hand sides.
    fn cusparseCreateBsrsm2Info(info: New<bsrsm2Info>);
    /// Destroys the record of a triangular system in BSR with several right-hand sides.
    fn cusparseDestroyBsrsm2Info(info: Destroyed<bsrsm2Info>);
    /// Creates the record of a sort that can be undone.
    fn cusparseCreateCsru2csrInfo(info: New<csru2csrInfo>);
    /// Destroys the record of a sort that can be undone.
    fn cusparseDestroyCsru2csrInfo(info: Destroyed<csru2csrInfo>);
    /// Creates the record of a colouring.
    fn cusparseCreateColorInfo(info: New<cusparseColorInfo>);
    /// Destroys the record of a colouring.
    fn cusparseDestroyColorInfo(info: Destroyed<cusparseColorInfo>);
    /// Creates the record of a pruning by percentage.
    fn cusparseCreatePruneInfo(info: New<pruneInfo>);
    /// Destroys the record of a pruning by percentage.
    fn cusparseDestroyPruneInfo(info: Destroyed<pruneInfo>);
}
