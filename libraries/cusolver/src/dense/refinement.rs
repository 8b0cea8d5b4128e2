//! Solvers that factor in a low precision and refine the solution in a high one.

use super::prelude::*;

handles! {
    in Dn;

    /// The settings of iterative refinement.
    cusolverDnIRSParams: "cusolverDnIRSParams_t";
    /// The report of one run of iterative refinement.
    cusolverDnIRSInfos: "cusolverDnIRSInfos_t";
}

type Settings = Handle<cusolverDnIRSParams>;
type Outcome = Handle<cusolverDnIRSInfos>;
type Accuracy = Enum<cusolverPrecType>;

functions! {
    in Dn, "index.html#dense-linear-solver-reference-legacy";

    /// Solves `A X = B` by LU and refinement. The second capital of the pair is the precision of the factors: H and K
    /// half, B and E bfloat16, X and Y TensorFloat-32.
    #[precisions(
        S = SS, S = SH, S = SB, S = SX, D = DD, D = DS, D = DH, D = DB, D = DX,
        C = CC, C = CK, C = CE, C = CY, Z = ZZ, Z = ZC, Z = ZK, Z = ZE, Z = ZY,
    )]
    #[overloads("cusolverDn?gesv")]
    fn cusolverDn?gesvPointer = cusolverDn?gesv(
        handle: Dense, n: i32, nrhs: i32, dA: Device<T>[square(n, ldda)], ldda: Ld, dipiv: Device<i32>[n],
        dB: Device<T>[matrix(n, nrhs, lddb)], lddb: Ld, dX: Device<T>[matrix(n, nrhs, lddx)], lddx: Ld,
        dWorkspace: Typed[lwork_bytes], lwork_bytes: Size, iter: Out<i32>, d_info: Info[1],
    );
    /// Solves `A X = B` by LU and refinement, and gives the pivots in a Java array.
    #[precisions(
        S = SS, S = SH, S = SB, S = SX, D = DD, D = DS, D = DH, D = DB, D = DX,
        C = CC, C = CK, C = CE, C = CY, Z = ZZ, Z = ZC, Z = ZK, Z = ZE, Z = ZY,
    )]
    #[indirect]
    fn cusolverDn?gesv(
        handle: Dense, n: i32, nrhs: i32, dA: Device<T>[square(n, ldda)], ldda: Ld, dipiv: PivotsOut<i32>[(handle, n)],
        dB: Device<T>[matrix(n, nrhs, lddb)], lddb: Ld, dX: Device<T>[matrix(n, nrhs, lddx)], lddx: Ld,
        dWorkspace: Typed[lwork_bytes], lwork_bytes: Size, iter: Out<i32>, d_info: Info[1],
    );
    // A form with a Pointer for `dipiv` would make the usual null ambiguous.
    /// Tells the workspace that either form of the routine of this name needs, in bytes.
    #[precisions(
        S = SS, S = SH, S = SB, S = SX, D = DD, D = DS, D = DH, D = DB, D = DX,
        C = CC, C = CK, C = CE, C = CY, Z = ZZ, Z = ZC, Z = ZK, Z = ZE, Z = ZY,
    )]
    fn cusolverDn?gesv_bufferSize(
        handle: Dense, n: i32, nrhs: i32, dA: IfAny<T>, ldda: i32, dipiv: Option<List<i32>>[0], dB: IfAny<T>, lddb: i32,
        dX: IfAny<T>, lddx: i32, dWorkspace: Unread, lwork_bytes: Out<Size>,
    );
    /// Finds the `X` that minimises `A X - B`, by QR and refinement. `m` is at least `n`, and the capitals are as for
    /// `gesv`.
    #[precisions(
        S = SS, S = SH, S = SB, S = SX, D = DD, D = DS, D = DH, D = DB, D = DX,
        C = CC, C = CK, C = CE, C = CY, Z = ZZ, Z = ZC, Z = ZK, Z = ZE, Z = ZY,
    )]
    fn cusolverDn?gels(
        handle: Dense, m: i32, n: i32, nrhs: i32, dA: Device<T>[matrix(m, n, ldda)], ldda: Ld,
        dB: Device<T>[matrix(m, nrhs, lddb)], lddb: Ld, dX: Device<T>[matrix(n, nrhs, lddx)], lddx: Ld,
        dWorkspace: Typed[lwork_bytes], lwork_bytes: Size, iter: Out<i32>, d_info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    #[precisions(
        S = SS, S = SH, S = SB, S = SX, D = DD, D = DS, D = DH, D = DB, D = DX,
        C = CC, C = CK, C = CE, C = CY, Z = ZZ, Z = ZC, Z = ZK, Z = ZE, Z = ZY,
    )]
    fn cusolverDn?gels_bufferSize(
        handle: Dense, m: i32, n: i32, nrhs: i32, dA: IfAny<T>, ldda: i32, dB: IfAny<T>, lddb: i32, dX: IfAny<T>,
        lddx: i32, dWorkspace: Unread, lwork_bytes: Out<Size>,
    );
    /// Solves `A X = B` by LU and refinement, in the precisions and by the method that the settings give.
    fn cusolverDnIRSXgesv(
        handle: Dense, gesv_irs_params: Settings, gesv_irs_infos: Outcome, n: i32, nrhs: i32, dA: Typed, ldda: i32,
        dB: Option<Typed>, lddb: i32, dX: Typed, lddx: i32, dWorkspace: Typed[lwork_bytes], lwork_bytes: Size,
        iter: Out<i32>, d_info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnIRSXgesv_bufferSize(handle: Dense, params: Settings, n: i32, nrhs: i32, lwork_bytes: Out<Size>);
    /// Finds the `X` that minimises `A X - B`, in the precisions and by the method that the settings give.
    fn cusolverDnIRSXgels(
        handle: Dense, gels_irs_params: Settings, gels_irs_infos: Outcome, m: i32, n: i32, nrhs: i32, dA: Typed,
        ldda: i32, dB: Typed, lddb: i32, dX: Typed, lddx: i32, dWorkspace: Typed[lwork_bytes], lwork_bytes: Size,
        iter: Out<i32>, d_info: Info[1],
    );
    /// Tells the workspace that the routine of this name needs, in bytes.
    fn cusolverDnIRSXgels_bufferSize(
        handle: Dense, params: Settings, m: i32, n: i32, nrhs: i32, lwork_bytes: Out<Size>,
    );
}

functions! {
    in Dn, "index.html#cusolverdn-helper-function-reference";

    /// Makes settings, in which the method and both precisions are still to be chosen.
    fn cusolverDnIRSParamsCreate(params_ptr: New<cusolverDnIRSParams>);
    /// Destroys settings.
    fn cusolverDnIRSParamsDestroy(params: Destroyed<cusolverDnIRSParams>);
    /// Chooses the method of refinement.
    fn cusolverDnIRSParamsSetRefinementSolver(params: Settings, refinement_solver: Enum<cusolverIRSRefinement>);
    /// Chooses the precision of the arrays.
    fn cusolverDnIRSParamsSetSolverMainPrecision(params: Settings, solver_main_precision: Accuracy);
    /// Chooses the lowest precision that the factorization may use.
    fn cusolverDnIRSParamsSetSolverLowestPrecision(params: Settings, solver_lowest_precision: Accuracy);
    /// Chooses the precision of the arrays, and the lowest that the factorization may use.
    fn cusolverDnIRSParamsSetSolverPrecisions(
        params: Settings, solver_main_precision: Accuracy, solver_lowest_precision: Accuracy,
    );
    /// Chooses the relative residual at which the refinement ends.
    fn cusolverDnIRSParamsSetTol(params: Settings, val: f64);
    /// Chooses the relative residual at which the inner method of two ends.
    fn cusolverDnIRSParamsSetTolInner(params: Settings, val: f64);
    /// Chooses after how many iterations, the inner ones included, the refinement gives up.
    fn cusolverDnIRSParamsSetMaxIters(params: Settings, maxiters: i32);
    /// Chooses after how many iterations the inner method of two gives up.
    fn cusolverDnIRSParamsSetMaxItersInner(params: Settings, maxiters_inner: i32);
    /// Tells after how many iterations the refinement gives up.
    fn cusolverDnIRSParamsGetMaxIters(params: Settings, maxiters: Out<i32>);
    /// Lets a refinement that fails start again in the precision of the arrays, as it does at first.
    fn cusolverDnIRSParamsEnableFallback(params: Settings);
    /// Lets a refinement that fails return what it has.
    fn cusolverDnIRSParamsDisableFallback(params: Settings);
    /// Makes an empty report.
    fn cusolverDnIRSInfosCreate(infos_ptr: New<cusolverDnIRSInfos>);
    /// Destroys a report, with its history of residuals.
    fn cusolverDnIRSInfosDestroy(infos: Destroyed<cusolverDnIRSInfos>);
    /// Tells the iterations of a run, the inner ones included.
    fn cusolverDnIRSInfosGetNiters(infos: Outcome, iter: Out<i32>);
    /// Tells the outer iterations of a run.
    fn cusolverDnIRSInfosGetOuterNiters(infos: Outcome, outer_niters: Out<i32>);
    /// Tells the limit on iterations that a run has had.
    fn cusolverDnIRSInfosGetMaxIters(infos: Outcome, maxiters: Out<i32>);
    /// Asks the next run to keep the residual of each iteration.
    fn cusolverDnIRSInfosRequestResidual(infos: Outcome);
    /// Gives the address of a table on the host, which lasts as long as the report. It has two columns of the limit on
    /// iterations plus one: the iterations so far, and the norm of the residual.
    fn cusolverDnIRSInfosGetResidualHistory(infos: Outcome, residual_history: Out<Pointer>);
}
