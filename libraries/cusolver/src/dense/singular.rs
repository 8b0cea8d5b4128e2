//! Singular values and singular vectors.

use super::prelude::*;

handles! {
    in Dn;

    /// The settings of the Jacobi method for singular values, and how its latest run went.
    gesvdjInfo: "gesvdjInfo_t";
}

type Jacobi = Handle<gesvdjInfo>;

/// `count`, unless no vectors are wanted.
#[inline]
pub fn wanted<N: Default>(job: Job, count: N) -> N {
    if job.0 == CUSOLVER_EIG_MODE_VECTOR { count } else { N::default() }
}

/// How many vectors of this length LAPACK's letter asks for, in an array of their own.
#[inline]
pub fn vectors<N: Default + Ord>(job: Letter, length: N, other_length: N) -> N {
    match job.upper_case() {
        b'A' => length,
        b'S' => length.min(other_length),
        _ => N::default(),
    }
}

/// How many vectors of this length a routine with an economy form gives.
#[inline]
fn economic<N: Default + Ord>(job: Job, econ: i32, length: N, other_length: N) -> N {
    wanted(job, if econ == 0 { length } else { length.min(other_length) })
}

/// Matrices that follow each other with no gap.
#[inline]
pub fn back_to_back<N: Count>(rows: N, columns: N, ld: impl Step, count: N) -> Extent {
    matrix(rows, columns, ld).batched(count, ld.named().0.saturating_mul(columns.signed()))
}

functions! {
    in Dn, "index.html#dense-eigenvalue-solver-reference-legacy";

    /// Decomposes `A`, which it overwrites, into `U S VT`. `m` is at least `n`.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?gesvd(
        handle: Dense, jobu: Letter, jobvt: Letter, m: i32, n: i32, A: Device<T>[matrix(m, n, lda)], lda: Ld,
        S: Device<Real<T>>[m.min(n)], U: Option<Device<T>>[matrix(m, vectors(jobu, m, n), ldu)], ldu: Ld,
        VT: Option<Device<T>>[matrix(vectors(jobvt, n, m), n, ldvt)], ldvt: Ld, work: Device<T>[lwork], lwork: i32,
        rwork: IfAny<Real<T>>, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?gesvd_bufferSize(handle: Dense, m: i32, n: i32, lwork: Out<i32>);
    /// Decomposes `A`, which it overwrites, into `U S Vᴴ` by Jacobi's method, which suits small matrices.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?gesvdj(
        handle: Dense, jobz: Job, econ: i32, m: i32, n: i32, A: Device<T>[matrix(m, n, lda)], lda: Ld,
        S: Device<Real<T>>[m.min(n)], U: Option<Device<T>>[matrix(m, economic(jobz, econ, m, n), ldu)], ldu: Ld,
        V: Option<Device<T>>[matrix(n, economic(jobz, econ, n, m), ldv)], ldv: Ld, work: Device<T>[lwork], lwork: i32,
        info: Info[1], params: Option<Jacobi>,
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?gesvdj_bufferSize(
        handle: Dense, jobz: Job, econ: i32, m: i32, n: i32, A: IfAny<T>, lda: i32, S: IfAny<Real<T>>, U: IfAny<T>,
        ldu: i32, V: IfAny<T>, ldv: i32, lwork: Out<i32>, params: Option<Jacobi>,
    );
    /// Applies Jacobi's method to matrices of at most 32 × 32 that follow each other in memory.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?gesvdjBatched(
        handle: Dense, jobz: Job, m: i32, n: i32, A: Device<T>[back_to_back(m, n, lda, batchSize)], lda: Ld,
        S: Device<Real<T>>[matrix(m.min(n), batchSize, m.min(n))],
        U: Option<Device<T>>[back_to_back(m, wanted(jobz, m), ldu, batchSize)], ldu: Ld,
        V: Option<Device<T>>[back_to_back(n, wanted(jobz, n), ldv, batchSize)], ldv: Ld, work: Device<T>[lwork],
        lwork: i32, info: Info[batchSize], params: Option<Jacobi>, batchSize: i32,
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?gesvdjBatched_bufferSize(
        handle: Dense, jobz: Job, m: i32, n: i32, A: IfAny<T>, lda: i32, S: IfAny<Real<T>>, U: IfAny<T>, ldu: i32,
        V: IfAny<T>, ldv: i32, lwork: Out<i32>, params: Option<Jacobi>, batchSize: i32,
    );
    /// Approximates the `rank` largest singular values of each tall matrix, and their vectors.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?gesvdaStridedBatched(
        handle: Dense, jobz: Job, rank: i32, m: i32, n: i32,
        d_A: Device<T>[matrix(m, n, lda).batched(batchSize, strideA)], lda: Ld, strideA: i64,
        d_S: Device<Real<T>>[elements(rank).batched(batchSize, strideS)], strideS: i64,
        d_U: Option<Device<T>>[matrix(m, wanted(jobz, rank), ldu).batched(batchSize, strideU)], ldu: Ld, strideU: i64,
        d_V: Option<Device<T>>[matrix(n, wanted(jobz, rank), ldv).batched(batchSize, strideV)], ldv: Ld, strideV: i64,
        d_work: Device<T>[lwork], lwork: i32, d_info: Info[batchSize], h_R_nrmF: Option<HostInOut<D>>[batchSize],
        batchSize: i32,
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S, D, C, Z)]
    fn cusolverDn?gesvdaStridedBatched_bufferSize(
        handle: Dense, jobz: Job, rank: i32, m: i32, n: i32, d_A: IfAny<T>, lda: i32, strideA: i64, d_S: IfAny<Real<T>>,
        strideS: i64, d_U: IfAny<T>, ldu: i32, strideU: i64, d_V: IfAny<T>, ldv: i32, strideV: i64, lwork: Out<i32>,
        batchSize: i32,
    );
}

functions! {
    in Dn, "index.html#cusolverdn-helper-function-reference";

    /// Makes the default settings of Jacobi's method for singular values.
    fn cusolverDnCreateGesvdjInfo(info: New<gesvdjInfo>);
    /// Destroys the settings of Jacobi's method for singular values.
    fn cusolverDnDestroyGesvdjInfo(info: Destroyed<gesvdjInfo>);
    /// Chooses how accurate the singular values must become.
    fn cusolverDnXgesvdjSetTolerance(info: Jacobi, tolerance: f64);
    /// Chooses after how many sweeps the method gives up. At first that is 100.
    fn cusolverDnXgesvdjSetMaxSweeps(info: Jacobi, max_sweeps: i32);
    /// Chooses whether the singular values of a batch are sorted. At first they are.
    fn cusolverDnXgesvdjSetSortEig(info: Jacobi, sort_svd: i32);
    /// Tells the residual of the latest run, unless that was a batch.
    fn cusolverDnXgesvdjGetResidual(handle: Dense, info: Jacobi, residual: HostOut<D>);
    /// Tells the sweeps of the latest run, unless that was a batch.
    fn cusolverDnXgesvdjGetSweeps(handle: Dense, info: Jacobi, executed_sweeps: HostOut<i32>);
}

functions! {
    in Dn, "index.html#dense-eigenvalue-solver-reference-64-bit-api";

    /// Decomposes `A`, which it overwrites, into `U S VT`. `m` is at least `n`.
    fn cusolverDnXgesvd(
        handle: Dense, params: Params, jobu: Letter, jobvt: Letter, m: i64, n: i64, dataTypeA: DataType,
        A: Typed[matrix(m, n, lda).of(dataTypeA)], lda: Ld64, dataTypeS: DataType,
        S: Typed[elements(m.min(n)).of(dataTypeS)], dataTypeU: DataType,
        U: Option<Typed>[matrix(m, vectors(jobu, m, n), ldu).of(dataTypeU)], ldu: Ld64, dataTypeVT: DataType,
        VT: Option<Typed>[matrix(vectors(jobvt, n, m), n, ldvt).of(dataTypeVT)], ldvt: Ld64, computeType: DataType,
        bufferOnDevice: Typed[workspaceInBytesOnDevice], workspaceInBytesOnDevice: Size,
        bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)], workspaceInBytesOnHost: Size,
        info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXgesvd_bufferSize(
        handle: Dense, params: Params, jobu: Letter, jobvt: Letter, m: i64, n: i64, dataTypeA: DataType, A: Unread,
        lda: i64, dataTypeS: DataType, S: Unread, dataTypeU: DataType, U: Unread, ldu: i64, dataTypeVT: DataType,
        VT: Unread, ldvt: i64, computeType: DataType, workspaceInBytesOnDevice: Out<Size>,
        workspaceInBytesOnHost: Out<Size>,
    );
    /// Decomposes `A`, which it overwrites, into `U S Vᴴ` through its polar form, which suits large matrices.
    fn cusolverDnXgesvdp(
        handle: Dense, params: Params, jobz: Job, econ: i32, m: i64, n: i64, dataTypeA: DataType,
        A: Typed[matrix(m, n, lda).of(dataTypeA)], lda: Ld64, dataTypeS: DataType,
        S: Typed[elements(m.min(n)).of(dataTypeS)], dataTypeU: DataType,
        U: Option<Typed>[matrix(m, economic(jobz, econ, m, n), ldu).of(dataTypeU)], ldu: Ld64, dataTypeV: DataType,
        V: Option<Typed>[matrix(n, economic(jobz, econ, n, m), ldv).of(dataTypeV)], ldv: Ld64, computeType: DataType,
        bufferOnDevice: Typed[workspaceInBytesOnDevice], workspaceInBytesOnDevice: Size,
        bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)], workspaceInBytesOnHost: Size,
        info: Info[1], h_err_sigma: HostOut<D>,
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXgesvdp_bufferSize(
        handle: Dense, params: Params, jobz: Job, econ: i32, m: i64, n: i64, dataTypeA: DataType, A: Unread, lda: i64,
        dataTypeS: DataType, S: Unread, dataTypeU: DataType, U: Unread, ldu: i64, dataTypeV: DataType, V: Unread,
        ldv: i64, computeType: DataType, workspaceInBytesOnDevice: Out<Size>, workspaceInBytesOnHost: Out<Size>,
    );
    /// Approximates the `k` largest singular values of `A`, which it overwrites, and their vectors, by random
    /// projection.
    fn cusolverDnXgesvdr(
        handle: Dense, params: Params, jobu: Letter, jobv: Letter, m: i64, n: i64, k: i64, p: i64, niters: i64,
        dataTypeA: DataType, A: Typed[matrix(m, n, lda).of(dataTypeA)], lda: Ld64, dataTypeSrand: DataType,
        Srand: Typed[elements(k).of(dataTypeSrand)], dataTypeUrand: DataType,
        Urand: Option<Typed>[matrix(m, vectors(jobu, k, k), ldUrand).of(dataTypeUrand)], ldUrand: Ld64,
        dataTypeVrand: DataType, Vrand: Option<Typed>[matrix(n, vectors(jobv, k, k), ldVrand).of(dataTypeVrand)],
        ldVrand: Ld64, computeType: DataType, bufferOnDevice: Typed[workspaceInBytesOnDevice],
        workspaceInBytesOnDevice: Size, bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)],
        workspaceInBytesOnHost: Size, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXgesvdr_bufferSize(
        handle: Dense, params: Params, jobu: Letter, jobv: Letter, m: i64, n: i64, k: i64, p: i64, niters: i64,
        dataTypeA: DataType, A: Unread, lda: i64, dataTypeSrand: DataType, Srand: Unread, dataTypeUrand: DataType,
        Urand: Unread, ldUrand: i64, dataTypeVrand: DataType, Vrand: Unread, ldVrand: i64, computeType: DataType,
        workspaceInBytesOnDevice: Out<Size>, workspaceInBytesOnHost: Out<Size>,
    );
}
