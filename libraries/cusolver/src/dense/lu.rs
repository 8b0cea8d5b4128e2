//! The factorizations with pivots: LU of any matrix, and LDLᵀ of a symmetric one.

use super::prelude::*;

functions! {
    in Dn, "index.html#dense-linear-solver-reference-legacy";

    /// Replaces `A` by `L` and `U`, where `P A = L U`. Without `ipiv`, no rows are swapped.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?getrf(
        handle: Dense, m: i32, n: i32, A: Device<T>[matrix(m, n, lda)], lda: Ld, work: Device<T>,
        ipiv: Option<Device<i32>>[m.min(n)], info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?getrf_bufferSize(handle: Dense, m: i32, n: i32, A: IfAny<T>, lda: i32, lwork: Out<i32>);
    /// Solves `op(A) X = B` in place of `B`, with the LU factors in `A`.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?getrs(
        handle: Dense, trans: Op, n: i32, nrhs: i32, A: Device<T>[square(n, lda)], lda: Ld,
        ipiv: Option<Device<i32>>[n], B: Device<T>[matrix(n, nrhs, ldb)], ldb: Ld, info: Info[1],
    );
    /// Swaps each of the rows `k1` to `k2` with the one that its pivot names.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?laswp(
        handle: Dense, n: i32, A: Device<T>[matrix(k2, n, lda)], lda: Ld, k1: i32, k2: i32, ipiv: Device<i32>,
        incx: i32,
    );
    /// Replaces one triangle of a symmetric matrix, which may be indefinite, by its Bunch-Kaufman factors.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?sytrf(
        handle: Dense, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld, ipiv: Option<Device<i32>>[n],
        work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?sytrf_bufferSize(handle: Dense, n: i32, A: IfAny<T>, lda: i32, lwork: Out<i32>);
    /// Replaces Bunch-Kaufman factors by that triangle of the matrix's inverse.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?sytri(
        handle: Dense, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld, ipiv: Device<i32>[n],
        work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?sytri_bufferSize(
        handle: Dense, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, ipiv: IfAny<i32>, lwork: Out<i32>,
    );
}

functions! {
    in Dn, "index.html#dense-linear-solver-reference-64-bit-api";

    /// Replaces `A` by `L` and `U`, where `P A = L U`. Without `ipiv`, no rows are swapped.
    fn cusolverDnXgetrf(
        handle: Dense, params: Params, m: i64, n: i64, dataTypeA: DataType, A: Typed[matrix(m, n, lda).of(dataTypeA)],
        lda: Ld64, ipiv: Option<Device<i64>>[m.min(n)], computeType: DataType,
        bufferOnDevice: Typed[workspaceInBytesOnDevice], workspaceInBytesOnDevice: Size,
        bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)], workspaceInBytesOnHost: Size,
        info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXgetrf_bufferSize(
        handle: Dense, params: Params, m: i64, n: i64, dataTypeA: DataType, A: Unread, lda: i64, computeType: DataType,
        workspaceInBytesOnDevice: Out<Size>, workspaceInBytesOnHost: Out<Size>,
    );
    /// Replaces `A` by `L` and `U`, and gives the pivots in a Java array.
    #[overloads("cusolverDnXgetrf")]
    #[indirect]
    fn cusolverDnXgetrfArray = cusolverDnXgetrf(
        handle: Dense, params: Params, m: i64, n: i64, dataTypeA: DataType, A: Typed[matrix(m, n, lda).of(dataTypeA)],
        lda: Ld64, ipiv: Option<PivotsOut<i64>>[(handle, m.min(n))], computeType: DataType,
        bufferOnDevice: Typed[workspaceInBytesOnDevice], workspaceInBytesOnDevice: Size,
        bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)], workspaceInBytesOnHost: Size,
        info: Info[1],
    );
    /// Solves `op(A) X = B` in place of `B`, with the LU factors in `A`.
    fn cusolverDnXgetrs(
        handle: Dense, params: Params, trans: Op, n: i64, nrhs: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, ipiv: Option<Device<i64>>[n], dataTypeB: DataType,
        B: Typed[matrix(n, nrhs, ldb).of(dataTypeB)], ldb: Ld64, info: Info[1],
    );
    /// Solves `op(A) X = B` in place of `B`, with the pivots in a Java array.
    #[overloads("cusolverDnXgetrs")]
    #[indirect]
    fn cusolverDnXgetrsArray = cusolverDnXgetrs(
        handle: Dense, params: Params, trans: Op, n: i64, nrhs: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, ipiv: Option<Pivots<i64>>[(handle, n)], dataTypeB: DataType,
        B: Typed[matrix(n, nrhs, ldb).of(dataTypeB)], ldb: Ld64, info: Info[1],
    );
    /// Solves `A X = B` in place of `B`, with the Bunch-Kaufman factors in `A` and their pivots widened to 64 bits.
    fn cusolverDnXsytrs(
        handle: Dense, uplo: Fill, n: i64, nrhs: i64, dataTypeA: DataType, A: Typed[square(n, lda).of(dataTypeA)],
        lda: Ld64, ipiv: Option<Device<i64>>[n], dataTypeB: DataType, B: Typed[matrix(n, nrhs, ldb).of(dataTypeB)],
        ldb: Ld64, bufferOnDevice: Typed[workspaceInBytesOnDevice], workspaceInBytesOnDevice: Size,
        bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)], workspaceInBytesOnHost: Size,
        info: Info[1],
    );
    /// Solves `A X = B` in place of `B`, with the Bunch-Kaufman pivots in a Java array.
    #[overloads("cusolverDnXsytrs")]
    #[indirect]
    fn cusolverDnXsytrsArray = cusolverDnXsytrs(
        handle: Dense, uplo: Fill, n: i64, nrhs: i64, dataTypeA: DataType, A: Typed[square(n, lda).of(dataTypeA)],
        lda: Ld64, ipiv: Option<Pivots<i64>>[(handle, n)], dataTypeB: DataType,
        B: Typed[matrix(n, nrhs, ldb).of(dataTypeB)], ldb: Ld64, bufferOnDevice: Typed[workspaceInBytesOnDevice],
        workspaceInBytesOnDevice: Size, bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)],
        workspaceInBytesOnHost: Size, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXsytrs_bufferSize(
        handle: Dense, uplo: Fill, n: i64, nrhs: i64, dataTypeA: DataType, A: Unread, lda: i64, ipiv: IfAny<i64>,
        dataTypeB: DataType, B: Unread, ldb: i64, workspaceInBytesOnDevice: Out<Size>,
        workspaceInBytesOnHost: Out<Size>,
    );
    /// Tells the workspace of the form whose pivots are in a Java array.
    #[overloads("cusolverDnXsytrs_bufferSize")]
    #[indirect]
    fn cusolverDnXsytrsArray_bufferSize = cusolverDnXsytrs_bufferSize(
        handle: Dense, uplo: Fill, n: i64, nrhs: i64, dataTypeA: DataType, A: Unread, lda: i64,
        ipiv: Option<List<i64>>[0], dataTypeB: DataType, B: Unread, ldb: i64, workspaceInBytesOnDevice: Out<Size>,
        workspaceInBytesOnHost: Out<Size>,
    );
}
