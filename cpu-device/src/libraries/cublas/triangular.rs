//! Levels 2 and 3 for triangular matrices.

use super::{Update, order_on};
use crate::libraries::prelude::*;

fn multiply_vector(call: Call, A: View, trans: Operation, diag: Diagonal, x: Array, incx: i64) -> Result {
    let x = x.vector(A.band.rows, incx)?;
    Update::new(Scalar::ONE, A.with_diagonal(diag).applying(trans), x, Scalar::ZERO, x).submit(call)
}

fn solve_vector(call: Call, A: View, trans: Operation, diag: Diagonal, x: Array, incx: i64) -> Result {
    let (A, x) = (A.with_diagonal(diag).applying(trans), x.vector(A.band.rows, incx)?);
    call.submit_unless(x.is_empty(), move || x.store(&A.load()?.solve(x.load()?)))
}

fn copy(call: Call, source: View, target: View) -> Result {
    call.submit_unless(target.is_empty(), move || target.store(&source.load()?))
}

routines!(
    #[c(blas: [Strmv, Dtrmv, Ctrmv, Ztrmv])]
    fn trmv(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        diag: Diagonal,
        n: Size,
        A: Input<Element>,
        lda: Lead,
        x: Output<Element>,
        incx: Step,
    ) -> Result {
        multiply_vector(call, A.triangle(uplo, n, lda)?, trans, diag, x, incx)
    }

    #[c(blas: [Stbmv, Dtbmv, Ctbmv, Ztbmv])]
    fn tbmv(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        diag: Diagonal,
        n: Size,
        k: Size,
        A: Input<Element>,
        lda: Lead,
        x: Output<Element>,
        incx: Step,
    ) -> Result {
        multiply_vector(call, A.banded_triangle(uplo, n, k, lda)?, trans, diag, x, incx)
    }

    #[c(blas: [Stpmv, Dtpmv, Ctpmv, Ztpmv])]
    fn tpmv(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        diag: Diagonal,
        n: Size,
        AP: Input<Element>,
        x: Output<Element>,
        incx: Step,
    ) -> Result {
        multiply_vector(call, AP.packed(uplo, n)?, trans, diag, x, incx)
    }

    #[c(blas: [Strsv, Dtrsv, Ctrsv, Ztrsv])]
    fn trsv(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        diag: Diagonal,
        n: Size,
        A: Input<Element>,
        lda: Lead,
        x: Output<Element>,
        incx: Step,
    ) -> Result {
        solve_vector(call, A.triangle(uplo, n, lda)?, trans, diag, x, incx)
    }

    #[c(blas: [Stbsv, Dtbsv, Ctbsv, Ztbsv])]
    fn tbsv(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        diag: Diagonal,
        n: Size,
        k: Size,
        A: Input<Element>,
        lda: Lead,
        x: Output<Element>,
        incx: Step,
    ) -> Result {
        solve_vector(call, A.banded_triangle(uplo, n, k, lda)?, trans, diag, x, incx)
    }

    #[c(blas: [Stpsv, Dtpsv, Ctpsv, Ztpsv])]
    fn tpsv(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        diag: Diagonal,
        n: Size,
        AP: Input<Element>,
        x: Output<Element>,
        incx: Step,
    ) -> Result {
        solve_vector(call, AP.packed(uplo, n)?, trans, diag, x, incx)
    }

    #[c(blas_v2: [Strmm, Dtrmm, Ctrmm, Ztrmm])]
    fn trmm(
        call: Call,
        side: Side,
        uplo: Triangle,
        trans: Operation,
        diag: Diagonal,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        B: Input<Element>,
        ldb: Lead,
        C: Output<Element>,
        ldc: Lead,
    ) -> Result {
        let A = A.triangle(uplo, order_on(side, m, n), lda)?.with_diagonal(diag).applying(trans);
        Update::on(side, alpha, A, B.matrix(m, n, ldb)?, Scalar::ZERO, C.matrix(m, n, ldc)?).submit(call)
    }

    #[c(blas_legacy: [Strmm, Dtrmm, Ctrmm, Ztrmm])]
    fn trmm_in_place(
        call: Call,
        side: Side,
        uplo: Triangle,
        transa: Operation,
        diag: Diagonal,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        B: Output<Element>,
        ldb: Lead,
    ) -> Result {
        trmm(call, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, B, ldb)
    }

    #[c(blas: [Strsm, Dtrsm, Ctrsm, Ztrsm])]
    fn trsm(
        call: Call,
        side: Side,
        uplo: Triangle,
        trans: Operation,
        diag: Diagonal,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        B: Output<Element>,
        ldb: Lead,
    ) -> Result {
        trsm_batched(call, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, 1)
    }

    #[c(blas_extension: [StrsmBatched, DtrsmBatched, CtrsmBatched, ZtrsmBatched])]
    fn trsm_batched(
        call: Call,
        side: Side,
        uplo: Triangle,
        trans: Operation,
        diag: Diagonal,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        A: List<Element>,
        lda: Lead,
        B: List<Element>,
        ldb: Lead,
        batchCount: Size,
    ) -> Result {
        let A = A.triangle(uplo, order_on(side, m, n), lda)?.with_diagonal(diag).applying(trans);
        let B = B.matrix(m, n, ldb)?;
        call.submit_each(if B.is_empty() { 0 } else { batchCount }, move |member| {
            let B = B.member(member)?;
            B.store(&match alpha.get()? {
                Number::ZERO => B.zeros(),
                alpha => A.member(member)?.load()?.solve_on(side, B.load()?.scaled(alpha)),
            })
        })
    }

    #[c(cublas: [Stpttr, Dtpttr, Ctpttr, Ztpttr])]
    fn unpack(call: Call, uplo: Triangle, n: Size, AP: Input<Element>, A: Output<Element>, lda: Lead) -> Result {
        copy(call, AP.packed(uplo, n)?, A.triangle(uplo, n, lda)?)
    }

    #[c(cublas: [Strttp, Dtrttp, Ctrttp, Ztrttp])]
    fn pack(call: Call, uplo: Triangle, n: Size, A: Input<Element>, lda: Lead, AP: Output<Element>) -> Result {
        copy(call, A.triangle(uplo, n, lda)?, AP.packed(uplo, n)?)
    }
);
