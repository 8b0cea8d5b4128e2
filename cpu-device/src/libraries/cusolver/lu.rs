//! LU decomposition.

use jcuda_numerics::lu::swap_rows;

use super::{Options, apply, ask_for_bytes, ask_for_elements, check_types, solve};
use crate::libraries::factors::{load_lu, store_lu};
use crate::libraries::prelude::*;

routines!(
    #[c(cusolverDn: [Sgetrf_bufferSize, Dgetrf_bufferSize, Cgetrf_bufferSize, Zgetrf_bufferSize])]
    #[c(cusolverDn: [Sgeqrf_bufferSize, Dgeqrf_bufferSize, Cgeqrf_bufferSize, Zgeqrf_bufferSize])]
    fn workspace(_call: Call, m: Size, n: Size, A: Output<Element>, lda: Lead, length: Out<i32>) -> Result {
        A.matrix(m, n, lda).and_then(|_| ask_for_elements(length))
    }

    #[c(cusolverDn: [Sgetrf, Dgetrf, Cgetrf, Zgetrf])]
    fn getrf(
        call: Call,
        m: Size,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        Workspace: Output<Element>,
        devIpiv: Output<Int>,
        devInfo: Output<i32>,
    ) -> Result {
        let A = A.matrix(m, n, lda)?;
        solve(call, (Workspace, super::WORKSPACE), devInfo, move || store_lu(A, devIpiv.optional_at(0)))
    }

    #[c(cusolverDn: [Sgetrs, Dgetrs, Cgetrs, Zgetrs])]
    fn getrs(
        call: Call,
        trans: Operation,
        n: Size,
        nrhs: Size,
        A: Input<Element>,
        lda: Lead,
        devIpiv: Input<Int>,
        B: Output<Element>,
        ldb: Lead,
        devInfo: Output<i32>,
    ) -> Result {
        let (A, B) = (A.matrix(n, n, lda)?, B.matrix(n, nrhs, ldb)?);
        apply(call, devInfo, move || B.store(&load_lu(A, devIpiv.optional_at(0))?.solve(trans, B.load()?)))
    }

    #[c(cusolverDn: [Slaswp, Dlaswp, Claswp, Zlaswp])]
    fn laswp(
        call: Call,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        k1: Lead,
        k2: Size,
        devIpiv: Input<i32>,
        incx: Int,
    ) -> Result {
        let (first, limit) = (k1.at_least(1)? - 1, lda.at_least(1)?);
        call.submit_unless(n == 0 || incx == 0, move || {
            let pivot = |row: usize| devIpiv.at((row as i64).saturating_mul(incx.abs())).indices(1, 1, limit);
            let mut swaps = (first..k2).map(|row| Ok((row, pivot(row)?[0]))).collect::<Result<Vec<_>>>()?;
            if incx < 0 {
                swaps.reverse();
            }
            let A = A.matrix(swaps.iter().map(|&(row, pivot)| row.max(pivot) + 1).max().unwrap_or(0), n, lda)?;
            let mut matrix = A.load()?;
            swaps.into_iter().for_each(|(row, pivot)| swap_rows(&mut matrix, row, pivot));
            A.store(&matrix)
        })
    }

    #[c(cusolverDn_wide: Xgetrf_bufferSize)]
    fn workspace_64(
        _call: Call,
        _params: Handle<Options>,
        m: Size,
        n: Size,
        dataTypeA: DataType,
        A: Input<Void>,
        lda: Lead,
        computeType: DataType,
        on_device: Out<usize>,
        on_host: Out<usize>,
    ) -> Result {
        check_types(&[dataTypeA, computeType])?;
        A.matrix(m, n, lda).and_then(|_| ask_for_bytes(on_device, on_host))
    }

    #[c(cusolverDn_wide: Xgetrf)]
    fn getrf_64(
        call: Call,
        _params: Handle<Options>,
        m: Size,
        n: Size,
        dataTypeA: DataType,
        A: Output<Void>,
        lda: Lead,
        ipiv: Output<Int>,
        computeType: DataType,
        bufferOnDevice: Output<Void>,
        bytes: usize,
        _on_host: u64,
        _host_bytes: usize,
        info: Output<i32>,
    ) -> Result {
        check_types(&[dataTypeA, computeType])?;
        let A = A.typed(dataTypeA).matrix(m, n, lda)?;
        solve(call, (bufferOnDevice, bytes), info, move || store_lu(A, ipiv.optional_at(0)))
    }

    #[c(cusolverDn_wide: Xgetrs, Getrs)]
    fn getrs_64(
        call: Call,
        _params: Handle<Options>,
        trans: Operation,
        n: Size,
        nrhs: Size,
        dataTypeA: DataType,
        A: Input<Void>,
        lda: Lead,
        ipiv: Input<Int>,
        dataTypeB: DataType,
        B: Output<Void>,
        ldb: Lead,
        info: Output<i32>,
    ) -> Result {
        check_types(&[dataTypeA, dataTypeB])?;
        getrs(call, trans, n, nrhs, A.typed(dataTypeA), lda, ipiv, B.typed(dataTypeB), ldb, info)
    }
);
