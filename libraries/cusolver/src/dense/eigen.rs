//! Eigenvalues and eigenvectors.

use super::prelude::*;
use super::singular::{back_to_back, wanted};

handles! {
    in Dn;

    /// The settings of the Jacobi method for eigenvalues, and how its latest run went.
    syevjInfo: "syevjInfo_t";
}

type Jacobi = Handle<syevjInfo>;
type Problem = Enum<cusolverEigType>;
pub type Range = Enum<cusolverEigRange>;
/// One end of the interval in which eigenvalues are wanted.
pub type Limit = Option<Host<Untyped>>;

functions! {
    in Dn, "index.html#dense-eigenvalue-solver-reference-legacy";

    /// Finds the eigenvalues of a symmetric or Hermitian matrix by divide and conquer. Its eigenvectors replace it.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?evd(
        handle: Dense, jobz: Job, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld, W: Device<Real<T>>[n],
        work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?evd_bufferSize(
        handle: Dense, jobz: Job, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, W: IfAny<Real<T>>, lwork: Out<i32>,
    );
    /// Finds a range of the eigenvalues of a symmetric or Hermitian matrix. Their eigenvectors replace it.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?evdx(
        handle: Dense, jobz: Job, range: Range, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld, vl: Real<T>,
        vu: Real<T>, il: i32, iu: i32, meig: HostOut<i32>, W: Device<Real<T>>[n], work: Device<T>[lwork], lwork: i32,
        info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?evdx_bufferSize(
        handle: Dense, jobz: Job, range: Range, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, vl: Real<T>, vu: Real<T>,
        il: i32, iu: i32, meig: Option<HostInOut<i32>>, W: IfAny<Real<T>>, lwork: Out<i32>,
    );
    /// Solves a generalized eigenproblem with a positive definite `B`. The eigenvectors replace `A`, and the Cholesky
    /// factor `B`.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?gvd(
        handle: Dense, itype: Problem, jobz: Job, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld,
        B: Device<T>[square(n, ldb)], ldb: Ld, W: Device<Real<T>>[n], work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?gvd_bufferSize(
        handle: Dense, itype: Problem, jobz: Job, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, B: IfAny<T>, ldb: i32,
        W: IfAny<Real<T>>, lwork: Out<i32>,
    );
    /// Solves a generalized eigenproblem with a positive definite `B`, for a range of its eigenvalues.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?gvdx(
        handle: Dense, itype: Problem, jobz: Job, range: Range, uplo: Fill, n: i32, A: Device<T>[square(n, lda)],
        lda: Ld, B: Device<T>[square(n, ldb)], ldb: Ld, vl: Real<T>, vu: Real<T>, il: i32, iu: i32, meig: HostOut<i32>,
        W: Device<Real<T>>[n], work: Device<T>[lwork], lwork: i32, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?gvdx_bufferSize(
        handle: Dense, itype: Problem, jobz: Job, range: Range, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, B: IfAny<T>,
        ldb: i32, vl: Real<T>, vu: Real<T>, il: i32, iu: i32, meig: Option<HostInOut<i32>>, W: IfAny<Real<T>>,
        lwork: Out<i32>,
    );
    /// Finds the eigenvalues of a symmetric or Hermitian matrix by Jacobi's method, which suits small ones. Its
    /// eigenvectors replace it.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?evj(
        handle: Dense, jobz: Job, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld, W: Device<Real<T>>[n],
        work: Device<T>[lwork], lwork: i32, info: Info[1], params: Option<Jacobi>,
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?evj_bufferSize(
        handle: Dense, jobz: Job, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, W: IfAny<Real<T>>, lwork: Out<i32>,
        params: Option<Jacobi>,
    );
    /// Applies Jacobi's method to symmetric or Hermitian matrices that follow each other in memory.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?evjBatched(
        handle: Dense, jobz: Job, uplo: Fill, n: i32, A: Device<T>[back_to_back(n, n, lda, batchSize)], lda: Ld,
        W: Device<Real<T>>[matrix(n, batchSize, n)], work: Device<T>[lwork], lwork: i32, info: Info[batchSize],
        params: Option<Jacobi>, batchSize: i32,
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?evjBatched_bufferSize(
        handle: Dense, jobz: Job, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, W: IfAny<Real<T>>, lwork: Out<i32>,
        params: Option<Jacobi>, batchSize: i32,
    );
    /// Solves a generalized eigenproblem with a positive definite `B`, by Jacobi's method.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?gvj(
        handle: Dense, itype: Problem, jobz: Job, uplo: Fill, n: i32, A: Device<T>[square(n, lda)], lda: Ld,
        B: Device<T>[square(n, ldb)], ldb: Ld, W: Device<Real<T>>[n], work: Device<T>[lwork], lwork: i32, info: Info[1],
        params: Option<Jacobi>,
    );
    /// Tells the workspace that the routine of this name needs, in elements.
    #[precisions(S = Ssy, D = Dsy, C = Che, Z = Zhe)]
    fn cusolverDn?gvj_bufferSize(
        handle: Dense, itype: Problem, jobz: Job, uplo: Fill, n: i32, A: IfAny<T>, lda: i32, B: IfAny<T>, ldb: i32,
        W: IfAny<Real<T>>, lwork: Out<i32>, params: Option<Jacobi>,
    );
}

functions! {
    in Dn, "index.html#cusolverdn-helper-function-reference";

    /// Makes the default settings of Jacobi's method for eigenvalues.
    fn cusolverDnCreateSyevjInfo(info: New<syevjInfo>);
    /// Destroys the settings of Jacobi's method for eigenvalues.
    fn cusolverDnDestroySyevjInfo(info: Destroyed<syevjInfo>);
    /// Chooses how small the rest of the matrix must become beside its diagonal.
    fn cusolverDnXsyevjSetTolerance(info: Jacobi, tolerance: f64);
    /// Chooses after how many sweeps the method gives up. At first that is 100.
    fn cusolverDnXsyevjSetMaxSweeps(info: Jacobi, max_sweeps: i32);
    /// Chooses whether the eigenvalues of a batch are sorted. At first they are.
    fn cusolverDnXsyevjSetSortEig(info: Jacobi, sort_eig: i32);
    /// Tells the residual of the latest run, unless that was a batch.
    fn cusolverDnXsyevjGetResidual(handle: Dense, info: Jacobi, residual: HostOut<D>);
    /// Tells the sweeps of the latest run, unless that was a batch.
    fn cusolverDnXsyevjGetSweeps(handle: Dense, info: Jacobi, executed_sweeps: HostOut<i32>);
}

functions! {
    in Dn, "index.html#dense-eigenvalue-solver-reference-64-bit-api";

    /// Finds the eigenvalues of a symmetric or Hermitian matrix by divide and conquer. Its eigenvectors replace it.
    fn cusolverDnXsyevd(
        handle: Dense, params: Params, jobz: Job, uplo: Fill, n: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, dataTypeW: DataType, W: Typed[elements(n).of(dataTypeW)],
        computeType: DataType, bufferOnDevice: Typed[workspaceInBytesOnDevice], workspaceInBytesOnDevice: Size,
        bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)], workspaceInBytesOnHost: Size,
        info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXsyevd_bufferSize(
        handle: Dense, params: Params, jobz: Job, uplo: Fill, n: i64, dataTypeA: DataType, A: Unread, lda: i64,
        dataTypeW: DataType, W: Unread, computeType: DataType, workspaceInBytesOnDevice: Out<Size>,
        workspaceInBytesOnHost: Out<Size>,
    );
    /// Finds a range of the eigenvalues of a symmetric or Hermitian matrix. Their eigenvectors replace it.
    fn cusolverDnXsyevdx(
        handle: Dense, params: Params, jobz: Job, range: Range, uplo: Fill, n: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, vl: Limit[one(dataTypeW)],
        vu: Limit[one(dataTypeW)], il: i64, iu: i64, meig64: Out<i64>, dataTypeW: DataType,
        W: Typed[elements(n).of(dataTypeW)], computeType: DataType, bufferOnDevice: Typed[workspaceInBytesOnDevice],
        workspaceInBytesOnDevice: Size, bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)],
        workspaceInBytesOnHost: Size, info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXsyevdx_bufferSize(
        handle: Dense, params: Params, jobz: Job, range: Range, uplo: Fill, n: i64, dataTypeA: DataType, A: Unread,
        lda: i64, vl: Limit[one(dataTypeW)], vu: Limit[one(dataTypeW)], il: i64, iu: i64,
        h_meig: Out<i64>, dataTypeW: DataType, W: Unread, computeType: DataType, workspaceInBytesOnDevice: Out<Size>,
        workspaceInBytesOnHost: Out<Size>,
    );
    /// Finds the eigenvalues of symmetric or Hermitian matrices that follow each other in memory. It needs CUDA 12.6.2.
    fn cusolverDnXsyevBatched(
        handle: Dense, params: Params, jobz: Job, uplo: Fill, n: i64, dataTypeA: DataType,
        A: Typed[back_to_back(n, n, lda, batchSize).of(dataTypeA)], lda: Ld64, dataTypeW: DataType,
        W: Typed[matrix(n, batchSize, n).of(dataTypeW)], computeType: DataType,
        bufferOnDevice: Typed[workspaceInBytesOnDevice], workspaceInBytesOnDevice: Size,
        bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)], workspaceInBytesOnHost: Size,
        info: Info[batchSize], batchSize: i64,
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXsyevBatched_bufferSize(
        handle: Dense, params: Params, jobz: Job, uplo: Fill, n: i64, dataTypeA: DataType, A: Unread, lda: i64,
        dataTypeW: DataType, W: Unread, computeType: DataType, workspaceInBytesOnDevice: Out<Size>,
        workspaceInBytesOnHost: Out<Size>, batchSize: i64,
    );
    /// Finds the eigenvalues of any square matrix, which it overwrites, and its right eigenvectors. A real `W` gets all
    /// real parts and then all imaginary ones.
    fn cusolverDnXgeev(
        handle: Dense, params: Params, jobvl: Job, jobvr: Job, n: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, dataTypeW: DataType, W: Typed[elements(n).of(dataTypeW)],
        dataTypeVL: DataType, VL: Option<Typed>[square(wanted(jobvl, n), ldvl).of(dataTypeVL)], ldvl: Ld64,
        dataTypeVR: DataType, VR: Option<Typed>[square(wanted(jobvr, n), ldvr).of(dataTypeVR)], ldvr: Ld64,
        computeType: DataType, bufferOnDevice: Typed[workspaceInBytesOnDevice], workspaceInBytesOnDevice: Size,
        bufferOnHost: Option<HostWorkspace>[(handle, workspaceInBytesOnHost)], workspaceInBytesOnHost: Size,
        info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnXgeev_bufferSize(
        handle: Dense, params: Params, jobvl: Job, jobvr: Job, n: i64, dataTypeA: DataType, A: Unread, lda: i64,
        dataTypeW: DataType, W: Unread, dataTypeVL: DataType, VL: Unread, ldvl: i64, dataTypeVR: DataType, VR: Unread,
        ldvr: i64, computeType: DataType, workspaceInBytesOnDevice: Out<Size>, workspaceInBytesOnHost: Out<Size>,
    );
}
