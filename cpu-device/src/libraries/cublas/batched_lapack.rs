//! LU, inverses, QR and least squares for batches of matrices.

use jcuda_numerics::lu::Lu;
use jcuda_numerics::qr::Qr;

use crate::libraries::factors::{load_lu, store_lu, store_qr};
use crate::libraries::prelude::*;

fn store_inverse(lu: &Lu, inverse: View, info: Array) -> Result {
    inverse.store(&lu.inverse())?;
    info.set_info(lu.factors.singularity())
}

routines!(
    #[c(cublas: [SgetrfBatched, DgetrfBatched, CgetrfBatched, ZgetrfBatched])]
    fn getrf(
        call: Call,
        n: Size,
        A: List<Element>,
        lda: Lead,
        P: Output<i32>,
        info: Output<i32>,
        batchSize: Size,
    ) -> Result {
        let A = A.matrix(n, n, lda)?;
        call.submit_each(if n == 0 { 0 } else { batchSize }, move |member| {
            let singularity = store_lu(A.member(member)?, P.optional_at(member * n))?;
            info.optional_at(member).map_or(Ok(()), |info| info.set_info(singularity))
        })
    }

    #[c(cublas: [SgetrsBatched, DgetrsBatched, CgetrsBatched, ZgetrsBatched])]
    fn getrs(
        call: Call,
        trans: Operation,
        n: Size,
        nrhs: Size,
        Aarray: List<Element>,
        lda: Lead,
        devIpiv: Input<i32>,
        Barray: List<Element>,
        ldb: Lead,
        info: Out<i32>,
        batchSize: Size,
    ) -> Result {
        let (A, B) = (Aarray.matrix(n, n, lda)?, Barray.matrix(n, nrhs, ldb)?);
        info.set(0)?;
        call.submit_each(if B.is_empty() { 0 } else { batchSize }, move |member| {
            let B = B.member(member)?;
            B.store(&load_lu(A.member(member)?, devIpiv.optional_at(member * n))?.solve(trans, B.load()?))
        })
    }

    #[c(cublas: [SgetriBatched, DgetriBatched, CgetriBatched, ZgetriBatched])]
    fn getri(
        call: Call,
        n: Size,
        A: List<Element>,
        lda: Lead,
        P: Input<i32>,
        C: List<Element>,
        ldc: Lead,
        info: Output<i32>,
        batchSize: Size,
    ) -> Result {
        let (A, C) = (A.matrix(n, n, lda)?, C.matrix(n, n, ldc)?);
        call.submit_each(if n == 0 { 0 } else { batchSize }, move |member| {
            let lu = load_lu(A.member(member)?, P.optional_at(member * n))?;
            store_inverse(&lu, C.member(member)?, info.at(member as i64))
        })
    }

    #[c(cublas: [SmatinvBatched, DmatinvBatched, CmatinvBatched, ZmatinvBatched])]
    fn matinv(
        call: Call,
        n: Size,
        A: List<Element>,
        lda: Lead,
        Ainv: List<Element>,
        lda_inv: Lead,
        info: Output<i32>,
        batchSize: Size,
    ) -> Result {
        check(n <= 32, "n must be at most 32")?;
        let (A, Ainv) = (A.matrix(n, n, lda)?, Ainv.matrix(n, n, lda_inv)?);
        call.submit_each(if n == 0 { 0 } else { batchSize }, move |member| {
            store_inverse(&Lu::new(A.member(member)?.load()?, true), Ainv.member(member)?, info.at(member as i64))
        })
    }

    #[c(cublas: [SgeqrfBatched, DgeqrfBatched, CgeqrfBatched, ZgeqrfBatched])]
    fn geqrf(
        call: Call,
        m: Size,
        n: Size,
        Aarray: List<Element>,
        lda: Lead,
        TauArray: List<Element>,
        info: Out<i32>,
        batchSize: Size,
    ) -> Result {
        let A = Aarray.matrix(m, n, lda)?;
        info.set(0)?;
        let count = if A.is_empty() { 0 } else { batchSize };
        call.submit_each(count, move |member| store_qr(A.member(member)?, TauArray.member(member)?))
    }

    #[c(cublas: [SgelsBatched, DgelsBatched, CgelsBatched, ZgelsBatched])]
    fn gels(
        call: Call,
        trans: Operation,
        m: Size,
        n: Size,
        nrhs: Size,
        Aarray: List<Element>,
        lda: Lead,
        Carray: List<Element>,
        ldc: Lead,
        info: Out<i32>,
        devInfoArray: Output<i32>,
        batchSize: Size,
    ) -> Result {
        let (A, C) = (Aarray.matrix(m, n, lda)?, Carray.matrix(m, nrhs, ldc)?);
        info.set(0)?;
        supported_if(trans == Operation::None && m >= n, "cuBLAS needs A as it is, and at least as tall as wide")?;
        call.submit_each(if A.is_empty() || C.is_empty() { 0 } else { batchSize }, move |member| {
            let (A, C) = (A.member(member)?, C.member(member)?);
            let qr = Qr::new(A.load()?);
            A.store(&qr.factors)?;
            C.store(&qr.least_squares(C.load()?))?;
            devInfoArray.optional_at(member).map_or(Ok(()), |info| info.set_info(qr.factors.singularity()))
        })
    }
);
