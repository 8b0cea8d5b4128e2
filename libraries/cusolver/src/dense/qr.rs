//! Householder reflectors: the QR factorization, and the reductions to bidiagonal and tridiagonal form.

use super::prelude::*;

/// The elements next to a diagonal of this length.
fn beside(diagonal: i32) -> i32 {
    diagonal.saturating_sub(1)
}

functions! {
    in Dn, "index.html#dense-linear-solver-reference-legacy";

    /// Replaces `A` by `R` and, below it, the reflectors whose product is `Q`, where `A = Q R`.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?geqrf(
        handle: Dense, m: i32, n: i32, A: Device<T>[matrix(m, n, lda)], lda: Ld, tau: Device<T>[m.min(n)],
        work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?geqrf_bufferSize(handle: Dense, m: i32, n: i32, A: IfAny<T>, lda: i32, lwork: Out<i32>);
    /// Replaces the `k` reflectors of a QR factorization by the first `n` columns of `Q`.
    #[precisions(S = Sor, D = Dor, C = Cun, Z = Zun)]
    fn cusolverDn?gqr(
        handle: Dense, m: i32, n: i32, k: i32, A: Device<T>[matrix(m, n, lda)], lda: Ld, tau: Device<T>[k],
        work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Sor, D = Dor, C = Cun, Z = Zun)]
    fn cusolverDn?gqr_bufferSize(
        handle: Dense, m: i32, n: i32, k: i32, A: IfAny<T>, lda: i32, tau: IfAny<T>, lwork: Out<i32>,
    );
    /// Multiplies `C` by `op(Q)`, which is given by the `k` reflectors of a QR factorization.
    #[precisions(S = Sor, D = Dor, C = Cun, Z = Zun)]
    fn cusolverDn?mqr(
        handle: Dense, side: Side, trans: Op, m: i32, n: i32, k: i32, A: Device<T>[matrix(pick(side, m, n), k, lda)],
        lda: Ld, tau: Device<T>[k], C: Device<T>[matrix(m, n, ldc)], ldc: Ld, work: Device<T>[lwork], lwork: i32,
        info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Sor, D = Dor, C = Cun, Z = Zun)]
    fn cusolverDn?mqr_bufferSize(
        handle: Dense, side: Side, trans: Op, m: i32, n: i32, k: i32, A: IfAny<T>, lda: i32, tau: IfAny<T>, C: IfAny<T>,
        ldc: i32, lwork: Out<i32>,
    );
}

functions! {
    in Dn, "index.html#dense-eigenvalue-solver-reference-legacy";

    /// Reduces `A` to the bidiagonal `Qᴴ A P`, and leaves the reflectors of `Q` and `P` in it. `m` is at least `n`.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?gebrd(
        handle: Dense, m: i32, n: i32, A: Device<T>[matrix(m, n, lda)], lda: Ld, D: Device<Real<T>>[m.min(n)],
        E: Device<Real<T>>[beside(m.min(n))], tauq: Device<T>[m.min(n)], taup: Device<T>[m.min(n)],
        work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?gebrd_bufferSize(handle: Dense, m: i32, n: i32, lwork: Out<i32>);
    /// Replaces the reflectors of a bidiagonal reduction by `Q`, for the left side, or by `Pᴴ`.
    #[precisions(S = Sor, D = Dor, C = Cun, Z = Zun)]
    fn cusolverDn?gbr(
        handle: Dense, side: Side, m: i32, n: i32, k: i32, A: Device<T>[matrix(m, n, lda)], lda: Ld,
        tau: Device<T>[pick(side, m, n).min(k)], work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Sor, D = Dor, C = Cun, Z = Zun)]
    fn cusolverDn?gbr_bufferSize(
        handle: Dense, side: Side, m: i32, n: i32, k: i32, A: IfAny<T>, lda: i32, tau: IfAny<T>, lwork: Out<i32>,
    );
    /// Reduces a symmetric or Hermitian matrix to the tridiagonal `Qᴴ A Q`, and leaves the reflectors of `Q` in it.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?trd(
        handle: Dense, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld, d: Device<Real<T>>[n],
        e: Device<Real<T>>[beside(n)], tau: Device<T>[beside(n)], work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?trd_bufferSize(
        handle: Dense, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, d: IfAny<Real<T>>, e: IfAny<Real<T>>, tau: IfAny<T>,
        lwork: Out<i32>,
    );
    /// Replaces the reflectors of a tridiagonal reduction by `Q`.
    #[precisions(S = Sor, D = Dor, C = Cun, Z = Zun)]
    fn cusolverDn?gtr(
        handle: Dense, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld, tau: Device<T>[beside(n)],
        work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Sor, D = Dor, C = Cun, Z = Zun)]
    fn cusolverDn?gtr_bufferSize(
        handle: Dense, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, tau: IfAny<T>, lwork: Out<i32>,
    );
    /// Multiplies `C` by `op(Q)`, which is given by the reflectors of a tridiagonal reduction.
    #[precisions(S = Sor, D = Dor, C = Cun, Z = Zun)]
    fn cusolverDn?mtr(
        handle: Dense, side: Side, uplo: Fill, trans: Op, m: i32, n: i32, A: Device<T>[square(pick(side, m, n), lda)],
        lda: Ld, tau: Device<T>[beside(pick(side, m, n))], C: Device<T>[matrix(m, n, ldc)], ldc: Ld,
        work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Sor, D = Dor, C = Cun, Z = Zun)]
    fn cusolverDn?mtr_bufferSize(
        handle: Dense, side: Side, uplo: Fill, trans: Op, m: i32, n: i32, A: IfAny<T>, lda: i32, tau: IfAny<T>,
        C: IfAny<T>, ldc: i32, lwork: Out<i32>,
    );
}

functions! {
    in Dn, "index.html#dense-linear-solver-reference-64-bit-api";

    /// Replaces `A` by `R` and, below it, the reflectors whose product is `Q`, where `A = Q R`.
    fn cusolverDnXgeqrf(
        handle: Dense, params: Params, m: i64, n: i64, dataTypeA: DataType, A: Typed[matrix(m, n, lda).of(dataTypeA)],
        lda: Ld64, dataTypeTau: DataType, tau: Typed[elements(m.min(n)).of(dataTypeTau)], computeType: DataType,
        bufferOnDevice: Typed[workspaceInBytesOnDevice], workspaceInBytesOnDevice: Size,
        bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)], workspaceInBytesOnHost: Size,
        info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXgeqrf_bufferSize(
        handle: Dense, params: Params, m: i64, n: i64, dataTypeA: DataType, A: Unread, lda: i64, dataTypeTau: DataType,
        tau: Unread, computeType: DataType, workspaceInBytesOnDevice: Out<Size>, workspaceInBytesOnHost: Out<Size>,
    );
    /// Forms the triangle `T` with which `I - V T Vᴴ` is the product of `k` reflectors.
    fn cusolverDnXlarft(
        handle: Dense, params: Params, direct: Enum<cusolverDirectMode>, storev: Enum<cusolverStorevMode>, n: i64,
        k: i64, dataTypeV: DataType,
        V: Typed[matrix(n, k, ldv).transposed_if(storev.0 == CUBLAS_STOREV_ROWWISE).of(dataTypeV)], ldv: Ld64,
        dataTypeTau: DataType, tau: Typed[elements(k).of(dataTypeTau)], dataTypeT: DataType,
        T: Typed[square(k, ldt).of(dataTypeT)], ldt: Ld64, computeType: DataType,
        bufferOnDevice: Typed[workspaceInBytesOnDevice], workspaceInBytesOnDevice: Size,
        bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)], workspaceInBytesOnHost: Size,
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXlarft_bufferSize(
        handle: Dense, params: Params, direct: Enum<cusolverDirectMode>, storev: Enum<cusolverStorevMode>, n: i64,
        k: i64, dataTypeV: DataType, V: Unread, ldv: i64, dataTypeTau: DataType, tau: Unread, dataTypeT: DataType,
        T: Unread, ldt: i64, computeType: DataType, workspaceInBytesOnDevice: Out<Size>,
        workspaceInBytesOnHost: Out<Size>,
    );
}
