//! Positive definite and triangular matrices.

use super::prelude::*;

functions! {
    in Dn, "index.html#dense-linear-solver-reference-legacy";

    /// Replaces one triangle of a positive definite matrix by its Cholesky factor.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?potrf(
        handle: Dense, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld, work: Device<T>[lwork], lwork: i32,
        info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?potrf_bufferSize(handle: Dense, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, lwork: Out<i32>);
    /// Solves `A X = B` in place of `B`, with the Cholesky factor in `A`.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?potrs(
        handle: Dense, uplo: Fill, n: i32, nrhs: i32, A: Device<T>[square(n, lda)], lda: Ld,
        B: Device<T>[matrix(n, nrhs, ldb)], ldb: Ld, info: Info[1],
    );
    /// Replaces a Cholesky factor by that triangle of the matrix's inverse.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?potri(
        handle: Dense, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld, work: Device<T>[lwork], lwork: i32,
        info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?potri_bufferSize(handle: Dense, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, lwork: Out<i32>);
    /// Replaces an upper triangle `U` by that of `U Uᴴ`, or a lower triangle `L` by that of `Lᴴ L`.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?lauum(
        handle: Dense, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld, work: Device<T>[lwork], lwork: i32,
        info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?lauum_bufferSize(handle: Dense, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, lwork: Out<i32>);
    /// Replaces one triangle of each positive definite matrix by its Cholesky factor.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?potrfBatched(
        handle: Dense, uplo: Fill, n: i32, Aarray: Device<PointerTo<T>>[batchSize], lda: i32,
        infoArray: Info[batchSize], batchSize: i32,
    );
    /// Solves `A x = b` in place of `b` for each Cholesky factor. `nrhs` must be 1.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?potrsBatched(
        handle: Dense, uplo: Fill, n: i32, nrhs: i32, Aarray: Device<PointerTo<T>>[batchSize], lda: i32,
        Barray: Device<PointerTo<T>>[batchSize], ldb: i32, info: Info[1], batchSize: i32,
    );
}

functions! {
    in Dn, "index.html#dense-linear-solver-reference-64-bit-api";

    /// Replaces one triangle of a positive definite matrix by its Cholesky factor.
    fn cusolverDnXpotrf(
        handle: Dense, params: Params, uplo: Fill, n: i64, dataTypeA: DataType, A: Typed[square(n, lda).of(dataTypeA)],
        lda: Ld64, computeType: DataType, bufferOnDevice: Typed[workspaceInBytesOnDevice],
        workspaceInBytesOnDevice: Size, bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)],
        workspaceInBytesOnHost: Size, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXpotrf_bufferSize(
        handle: Dense, params: Params, uplo: Fill, n: i64, dataTypeA: DataType, A: Unread, lda: i64,
        computeType: DataType, workspaceInBytesOnDevice: Out<Size>, workspaceInBytesOnHost: Out<Size>,
    );
    /// Solves `A X = B` in place of `B`, with the Cholesky factor in `A`.
    fn cusolverDnXpotrs(
        handle: Dense, params: Params, uplo: Fill, n: i64, nrhs: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, dataTypeB: DataType,
        B: Typed[matrix(n, nrhs, ldb).of(dataTypeB)], ldb: Ld64, info: Info[1],
    );
    /// Replaces a triangular matrix by its inverse.
    fn cusolverDnXtrtri(
        handle: Dense, uplo: Fill, diag: Enum<cublasDiagType>, n: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, bufferOnDevice: Typed[workspaceInBytesOnDevice],
        workspaceInBytesOnDevice: Size, bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)],
        workspaceInBytesOnHost: Size, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXtrtri_bufferSize(
        handle: Dense, uplo: Fill, diag: Enum<cublasDiagType>, n: i64, dataTypeA: DataType, A: Unread, lda: i64,
        workspaceInBytesOnDevice: Out<Size>, workspaceInBytesOnHost: Out<Size>,
    );
}
