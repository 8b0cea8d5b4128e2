//! QR decomposition.

use jcuda_numerics::qr::Qr;

use super::{Options, ask_for_bytes, ask_for_elements, check_types, solve};
use crate::libraries::cublas::order_on;
use crate::libraries::factors::store_qr;
use crate::libraries::prelude::*;

/// Reflections as `geqrf` left them.
#[derive(Clone, Copy)]
struct Reflections {
    vectors: View,
    taus: View,
}

impl Reflections {
    fn new(A: Array, order: usize, count: usize, lda: Named, tau: Array) -> Result<Self> {
        check(count <= order, "k is more than the order of Q")?;
        let vectors = A.matrix(order, count, lda)?.below_diagonal();
        Ok(Self { vectors, taus: tau.contiguous(count)? })
    }

    fn load(self) -> Result<Qr> {
        let factors = self.vectors.load()?.within(Band::full(self.vectors.band.rows, self.vectors.band.columns));
        Ok(Qr { factors, taus: self.taus.load()?.values().to_vec() })
    }
}

routines!(
    #[c(cusolverDn: [Sgeqrf, Dgeqrf, Cgeqrf, Zgeqrf])]
    fn geqrf(
        call: Call,
        m: Size,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        TAU: Output<Element>,
        Workspace: Output<Element>,
        Lwork: Length,
        devInfo: Output<i32>,
    ) -> Result {
        let A = A.matrix(m, n, lda)?;
        solve(call, (Workspace, Lwork), devInfo, move || store_qr(A, TAU).map(|()| None))
    }

    #[c(cusolverDn: [Sorgqr_bufferSize, Dorgqr_bufferSize, Cungqr_bufferSize, Zungqr_bufferSize])]
    fn orgqr_workspace(
        _call: Call,
        m: Size,
        _n: Size,
        k: Size,
        A: Input<Element>,
        lda: Lead,
        tau: Input<Element>,
        length: Out<i32>,
    ) -> Result {
        Reflections::new(A, m, k, lda, tau).and_then(|_| ask_for_elements(length))
    }

    #[c(cusolverDn: [Sorgqr, Dorgqr, Cungqr, Zungqr])]
    fn orgqr(
        call: Call,
        m: Size,
        n: Size,
        k: Size,
        A: Output<Element>,
        lda: Lead,
        tau: Input<Element>,
        work: Output<Element>,
        lwork: Length,
        info: Output<i32>,
    ) -> Result {
        check((k..=m).contains(&n), "n must be from k to m")?;
        let (reflections, Q) = (Reflections::new(A, m, k, lda, tau)?, A.matrix(m, n, lda)?);
        solve(call, (work, lwork), info, move || Q.store(&reflections.load()?.q(n)).map(|()| None))
    }

    #[c(cusolverDn: [Sormqr_bufferSize, Dormqr_bufferSize, Cunmqr_bufferSize, Zunmqr_bufferSize])]
    fn ormqr_workspace(
        _call: Call,
        side: Side,
        _trans: Operation,
        m: Size,
        n: Size,
        k: Size,
        A: Input<Element>,
        lda: Lead,
        tau: Input<Element>,
        _C: Input<Element>,
        _ldc: Lead,
        length: Out<i32>,
    ) -> Result {
        Reflections::new(A, order_on(side, m, n), k, lda, tau).and_then(|_| ask_for_elements(length))
    }

    #[c(cusolverDn: [Sormqr, Dormqr, Cunmqr, Zunmqr])]
    fn ormqr(
        call: Call,
        side: Side,
        trans: Operation,
        m: Size,
        n: Size,
        k: Size,
        A: Input<Element>,
        lda: Lead,
        tau: Input<Element>,
        C: Output<Element>,
        ldc: Lead,
        work: Output<Element>,
        lwork: Length,
        devInfo: Output<i32>,
    ) -> Result {
        let inverse = if A.data_type.is_complex { Operation::Adjoint } else { Operation::Transpose };
        check(
            [Operation::None, inverse].contains(&trans),
            "trans must be N, or else T for a real Q and C for a complex one",
        )?;
        let (reflections, C) = (Reflections::new(A, order_on(side, m, n), k, lda, tau)?, C.matrix(m, n, ldc)?);
        solve(call, (work, lwork), devInfo, move || {
            C.store(&reflections.load()?.multiply(side, trans != Operation::None, C.load()?)).map(|()| None)
        })
    }

    #[c(cusolverDn_wide: Xgeqrf_bufferSize)]
    fn workspace_64(
        _call: Call,
        _params: Handle<Options>,
        m: Size,
        n: Size,
        dataTypeA: DataType,
        A: Input<Void>,
        lda: Lead,
        dataTypeTau: DataType,
        _tau: u64,
        computeType: DataType,
        on_device: Out<usize>,
        on_host: Out<usize>,
    ) -> Result {
        check_types(&[dataTypeA, dataTypeTau, computeType])?;
        A.matrix(m, n, lda).and_then(|_| ask_for_bytes(on_device, on_host))
    }

    #[c(cusolverDn_wide: Xgeqrf)]
    fn geqrf_64(
        call: Call,
        _params: Handle<Options>,
        m: Size,
        n: Size,
        dataTypeA: DataType,
        A: Output<Void>,
        lda: Lead,
        dataTypeTau: DataType,
        tau: Output<Void>,
        computeType: DataType,
        bufferOnDevice: Output<Void>,
        bytes: usize,
        _on_host: u64,
        _host_bytes: usize,
        info: Output<i32>,
    ) -> Result {
        check_types(&[dataTypeA, dataTypeTau, computeType])?;
        geqrf(call, m, n, A.typed(dataTypeA), lda, tau.typed(dataTypeTau), bufferOnDevice, bytes, info)
    }
);
