//! Cholesky decomposition, and inverses of triangles.

use jcuda_numerics::cholesky;

use super::{Options, apply, ask_for_bytes, ask_for_elements, check_types, solve, solve_each};
use crate::libraries::prelude::*;

fn decompose(A: View) -> Result<Option<usize>> {
    let (factor, failure) = cholesky::decompose(A.load()?);
    A.store(&factor).map(|()| failure)
}

/// Replaces a triangle by what `invert` makes of it and the identity, unless it is singular.
fn replace_by_inverse(A: View, invert: fn(Matrix, Matrix) -> Matrix) -> Result<Option<usize>> {
    let (triangle, size) = (A.load()?, A.band.rows);
    let singularity = triangle.singularity();
    if singularity.is_none() {
        A.store(&invert(triangle, Matrix::identity(size, size)))?;
    }
    Ok(singularity)
}

routines!(
    #[c(cusolverDn: [Spotrf_bufferSize, Dpotrf_bufferSize, Cpotrf_bufferSize, Zpotrf_bufferSize])]
    #[c(cusolverDn: [Spotri_bufferSize, Dpotri_bufferSize, Cpotri_bufferSize, Zpotri_bufferSize])]
    fn workspace(_call: Call, uplo: Triangle, n: Size, A: Output<Element>, lda: Lead, length: Out<i32>) -> Result {
        A.triangle(uplo, n, lda).and_then(|_| ask_for_elements(length))
    }

    #[c(cusolverDn: [Spotrf, Dpotrf, Cpotrf, Zpotrf])]
    fn potrf(
        call: Call,
        uplo: Triangle,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        Workspace: Output<Element>,
        Lwork: Length,
        devInfo: Output<i32>,
    ) -> Result {
        let A = A.triangle(uplo, n, lda)?;
        solve(call, (Workspace, Lwork), devInfo, move || decompose(A))
    }

    #[c(cusolverDn: [Spotrs, Dpotrs, Cpotrs, Zpotrs])]
    fn potrs(
        call: Call,
        uplo: Triangle,
        n: Size,
        nrhs: Size,
        A: Input<Element>,
        lda: Lead,
        B: Output<Element>,
        ldb: Lead,
        devInfo: Output<i32>,
    ) -> Result {
        let (A, B) = (A.triangle(uplo, n, lda)?, B.matrix(n, nrhs, ldb)?);
        apply(call, devInfo, move || B.store(&cholesky::solve(A.load()?, B.load()?)))
    }

    #[c(cusolverDn: [Spotri, Dpotri, Cpotri, Zpotri])]
    fn potri(
        call: Call,
        uplo: Triangle,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        work: Output<Element>,
        lwork: Length,
        devInfo: Output<i32>,
    ) -> Result {
        let A = A.triangle(uplo, n, lda)?;
        solve(call, (work, lwork), devInfo, move || {
            replace_by_inverse(A, |factor, identity| cholesky::solve(factor, identity).with_real_diagonal())
        })
    }

    #[c(cusolverDn: [SpotrfBatched, DpotrfBatched, CpotrfBatched, ZpotrfBatched])]
    fn potrf_batched(
        call: Call,
        uplo: Triangle,
        n: Size,
        Aarray: Output<u64>,
        lda: Lead,
        infoArray: Output<i32>,
        batchSize: Size,
    ) -> Result {
        let A = Aarray.typed(call.precision()).listed().triangle(uplo, n, lda)?;
        solve_each(call, (infoArray, 0), infoArray, batchSize, move |member| decompose(A.member(member)?))
    }

    #[c(cusolverDn: [SpotrsBatched, DpotrsBatched, CpotrsBatched, ZpotrsBatched])]
    fn potrs_batched(
        call: Call,
        uplo: Triangle,
        n: Size,
        nrhs: Size,
        A: Output<u64>,
        lda: Lead,
        B: Output<u64>,
        ldb: Lead,
        d_info: Output<i32>,
        batchSize: Size,
    ) -> Result {
        check(nrhs <= 1, "nrhs must be 1")?;
        let [A, B] = [A, B].map(|list| list.typed(call.precision()).listed());
        let (A, B) = (A.triangle(uplo, n, lda)?, B.matrix(n, nrhs, ldb)?);
        apply(call, d_info, move || {
            (0..batchSize).try_for_each(|member| {
                let B = B.member(member)?;
                B.store(&cholesky::solve(A.member(member)?.load()?, B.load()?))
            })
        })
    }

    #[c(cusolverDn_wide: Xpotrf_bufferSize)]
    fn workspace_64(
        _call: Call,
        _params: Handle<Options>,
        uplo: Triangle,
        n: Size,
        dataTypeA: DataType,
        A: Input<Void>,
        lda: Lead,
        computeType: DataType,
        on_device: Out<usize>,
        on_host: Out<usize>,
    ) -> Result {
        check_types(&[dataTypeA, computeType])?;
        A.triangle(uplo, n, lda).and_then(|_| ask_for_bytes(on_device, on_host))
    }

    #[c(cusolverDn_wide: Xpotrf)]
    fn potrf_64(
        call: Call,
        _params: Handle<Options>,
        uplo: Triangle,
        n: Size,
        dataTypeA: DataType,
        A: Output<Void>,
        lda: Lead,
        computeType: DataType,
        bufferOnDevice: Output<Void>,
        bytes: usize,
        _on_host: u64,
        _host_bytes: usize,
        info: Output<i32>,
    ) -> Result {
        check_types(&[dataTypeA, computeType])?;
        potrf(call, uplo, n, A.typed(dataTypeA), lda, bufferOnDevice, bytes, info)
    }

    #[c(cusolverDn_wide: Xpotrs, Potrs)]
    fn potrs_64(
        call: Call,
        _params: Handle<Options>,
        uplo: Triangle,
        n: Size,
        nrhs: Size,
        dataTypeA: DataType,
        A: Input<Void>,
        lda: Lead,
        dataTypeB: DataType,
        B: Output<Void>,
        ldb: Lead,
        info: Output<i32>,
    ) -> Result {
        check_types(&[dataTypeA, dataTypeB])?;
        potrs(call, uplo, n, nrhs, A.typed(dataTypeA), lda, B.typed(dataTypeB), ldb, info)
    }

    #[c(cusolverDn_wide: Xtrtri_bufferSize)]
    fn trtri_workspace(
        _call: Call,
        uplo: Triangle,
        _diag: Diagonal,
        n: Size,
        dataTypeA: DataType,
        A: Output<Void>,
        lda: Lead,
        on_device: Out<usize>,
        on_host: Out<usize>,
    ) -> Result {
        check_types(&[dataTypeA])?;
        A.triangle(uplo, n, lda).and_then(|_| ask_for_bytes(on_device, on_host))
    }

    #[c(cusolverDn_wide: Xtrtri)]
    fn trtri(
        call: Call,
        uplo: Triangle,
        diag: Diagonal,
        n: Size,
        dataTypeA: DataType,
        A: Output<Void>,
        lda: Lead,
        bufferOnDevice: Output<Void>,
        bytes: usize,
        _on_host: u64,
        _host_bytes: usize,
        devInfo: Output<i32>,
    ) -> Result {
        check_types(&[dataTypeA])?;
        let A = A.typed(dataTypeA).triangle(uplo, n, lda)?.with_diagonal(diag);
        solve(call, (bufferOnDevice, bytes), devInfo, move || {
            replace_by_inverse(A, |triangle, identity| triangle.solve(identity))
        })
    }
);
