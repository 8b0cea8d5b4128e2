//! Eigenvalues and eigenvectors of symmetric and Hermitian matrices.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use jcuda_numerics::spectral::{Convergence, Eigen};

use super::jacobi::{Jacobi, failure};
use super::{Options, Vectors, ask_for_bytes, ask_for_elements, check_types, solve, solve_each, spoil};
use crate::libraries::prelude::*;

/// Which of the ascending eigenvalues are wanted.
#[derive(Clone, Copy)]
enum Selection {
    All,
    /// Counted from 0, without the second.
    Positions(usize, usize),
    /// Without the first.
    Values(f64, f64),
}

impl Selection {
    fn new(range: i32, n: usize, values: impl FnOnce() -> Result<(f64, f64)>, il: i64, iu: i64) -> Result<Self> {
        match range {
            1001 => Ok(Self::All),
            1002 if il >= 1 && (il.min(n as i64)..=n as i64).contains(&iu) => {
                Ok(Self::Positions(il as usize - 1, iu as usize))
            }
            1002 => Err(Error::new(Code::INVALID_VALUE, "il and iu must be in order, and from 1 to n")),
            1003 => {
                values().and_then(|(vl, vu)| check(vl < vu, "vl must be less than vu").map(|()| Self::Values(vl, vu)))
            }
            _ => Err(Error::new(Code::INVALID_VALUE, format!("range is {range}, which is no cusolverEigRange_t"))),
        }
    }

    fn contains(self, position: usize, value: f64) -> bool {
        match self {
            Self::All => true,
            Self::Positions(first, end) => (first..end).contains(&position),
            Self::Values(low, high) => low < value && value <= high,
        }
    }
}

#[derive(Clone, Copy)]
struct Problem {
    matrix: View,
    /// Over the matrix, if they are wanted.
    vectors: Option<View>,
    values: Array,
}

impl Problem {
    /// The members of a batch follow each other without gaps.
    fn new(jobz: bool, uplo: Triangle, n: usize, A: Array, lda: Named, W: Array) -> Result<Self> {
        let A = A.strided(lda.value.saturating_mul(n as i64));
        let (matrix, vectors) = (A.triangle(uplo, n, lda)?.mirrored(Operation::Adjoint), A.matrix(n, n, lda)?);
        Ok(Self { matrix, vectors: jobz.then_some(vectors), values: W.strided(n as i64) })
    }

    /// Also returns how many values were selected.
    fn run(self, member: usize, selection: Selection) -> Result<(Convergence, usize)> {
        let eigen = Eigen::new(self.matrix.member(member)?.load()?);
        let selected =
            eigen.values.iter().enumerate().filter(|(position, value)| selection.contains(*position, **value));
        let (positions, values): (Vec<usize>, Vec<f64>) = selected.unzip();
        self.values.member(member)?.contiguous(values.len())?.store(&Matrix::from_reals(&values))?;
        match self.vectors {
            Some(vectors) => vectors.member(member)?.store(&eigen.vectors.select_columns(&positions))?,
            None => spoil(self.matrix.member(member)?)?,
        }
        Ok((eigen.convergence, values.len()))
    }

    /// Waits only if the number of values depends on the matrix.
    fn select(self, call: Call, selection: Selection, work: (Array, usize), info: Array) -> Result<usize> {
        let found = Arc::new(AtomicUsize::new(0));
        let shared = found.clone();
        solve(call, work, info, move || {
            let (convergence, count) = self.run(0, selection)?;
            shared.store(count, SeqCst);
            Ok(failure(convergence, 0))
        })?;
        match selection {
            Selection::All => Ok(self.matrix.band.rows),
            Selection::Positions(first, end) => Ok(end.saturating_sub(first)),
            Selection::Values(..) => call.fetch(|| Ok(())).map(|()| found.load(SeqCst)),
        }
    }
}

routines!(
    #[c(cusolverDn: [Ssyevd_bufferSize, Dsyevd_bufferSize, Cheevd_bufferSize, Zheevd_bufferSize])]
    fn workspace(
        _call: Call,
        jobz: Vectors,
        uplo: Triangle,
        n: Size,
        A: Input<Element>,
        lda: Lead,
        W: Input<Real>,
        length: Out<i32>,
    ) -> Result {
        Problem::new(jobz, uplo, n, A, lda, W).and_then(|_| ask_for_elements(length))
    }

    #[c(cusolverDn: [Ssyevd, Dsyevd, Cheevd, Zheevd])]
    fn syevd(
        call: Call,
        jobz: Vectors,
        uplo: Triangle,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        W: Output<Real>,
        work: Output<Element>,
        lwork: Length,
        info: Output<i32>,
    ) -> Result {
        Problem::new(jobz, uplo, n, A, lda, W)?.select(call, Selection::All, (work, lwork), info).map(drop)
    }

    #[c(cusolverDn: [Ssyevdx_bufferSize, Dsyevdx_bufferSize, Cheevdx_bufferSize, Zheevdx_bufferSize])]
    fn syevdx_workspace(
        call: Call,
        jobz: Vectors,
        _range: i32,
        uplo: Triangle,
        n: Size,
        A: Input<Element>,
        lda: Lead,
        _vl: Real,
        _vu: Real,
        _il: Int,
        _iu: Int,
        _meig: Out<i32>,
        W: Input<Real>,
        length: Out<i32>,
    ) -> Result {
        workspace(call, jobz, uplo, n, A, lda, W, length)
    }

    #[c(cusolverDn: [Ssyevdx, Dsyevdx, Cheevdx, Zheevdx])]
    fn syevdx(
        call: Call,
        jobz: Vectors,
        range: i32,
        uplo: Triangle,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        vl: Real,
        vu: Real,
        il: Int,
        iu: Int,
        meig: Out<i32>,
        W: Output<Real>,
        work: Output<Element>,
        lwork: Length,
        info: Output<i32>,
    ) -> Result {
        let selection = Selection::new(range, n, || Ok((vl, vu)), il, iu)?;
        meig.set_with(|| {
            Ok(Problem::new(jobz, uplo, n, A, lda, W)?.select(call, selection, (work, lwork), info)? as i32)
        })
    }

    #[c(cusolverDn: [Ssyevj_bufferSize, Dsyevj_bufferSize, Cheevj_bufferSize, Zheevj_bufferSize])]
    fn syevj_workspace(
        call: Call,
        jobz: Vectors,
        uplo: Triangle,
        n: Size,
        A: Input<Element>,
        lda: Lead,
        W: Input<Real>,
        length: Out<i32>,
        _params: Handle<Jacobi>,
    ) -> Result {
        workspace(call, jobz, uplo, n, A, lda, W, length)
    }

    #[c(cusolverDn: [Ssyevj, Dsyevj, Cheevj, Zheevj])]
    fn syevj(
        call: Call,
        jobz: Vectors,
        uplo: Triangle,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        W: Output<Real>,
        work: Output<Element>,
        lwork: Length,
        info: Output<i32>,
        params: Handle<Jacobi>,
    ) -> Result {
        syevj_batched(call, jobz, uplo, n, A, lda, W, work, lwork, info, params, 1)
    }

    #[c(cusolverDn: [SsyevjBatched_bufferSize, DsyevjBatched_bufferSize, CheevjBatched_bufferSize, _])]
    #[c(cusolverDn: [_, _, _, ZheevjBatched_bufferSize])]
    fn syevj_batched_workspace(
        call: Call,
        jobz: Vectors,
        uplo: Triangle,
        n: Size,
        A: Input<Element>,
        lda: Lead,
        W: Input<Real>,
        length: Out<i32>,
        _params: Handle<Jacobi>,
        _batchSize: Size,
    ) -> Result {
        workspace(call, jobz, uplo, n, A, lda, W, length)
    }

    #[c(cusolverDn: [SsyevjBatched, DsyevjBatched, CheevjBatched, ZheevjBatched])]
    fn syevj_batched(
        call: Call,
        jobz: Vectors,
        uplo: Triangle,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        W: Output<Real>,
        work: Output<Element>,
        lwork: Length,
        info: Output<i32>,
        params: Handle<Jacobi>,
        batchSize: Size,
    ) -> Result {
        let (problem, params) = (Problem::new(jobz, uplo, n, A, lda, W)?, params.get()?);
        solve_each(call, (work, lwork), info, batchSize, move |member| {
            let (convergence, _) = problem.run(member, Selection::All)?;
            *params.0.lock() = convergence;
            Ok(failure(convergence, n))
        })
    }

    #[c(cusolverDn_wide: Xsyevd_bufferSize)]
    fn workspace_64(
        _call: Call,
        _params: Handle<Options>,
        jobz: Vectors,
        uplo: Triangle,
        n: Size,
        dataTypeA: DataType,
        A: Input<Void>,
        lda: Lead,
        dataTypeW: DataType,
        W: Input<Void>,
        computeType: DataType,
        on_device: Out<usize>,
        on_host: Out<usize>,
    ) -> Result {
        check_types(&[dataTypeA, dataTypeW, computeType])?;
        Problem::new(jobz, uplo, n, A, lda, W).and_then(|_| ask_for_bytes(on_device, on_host))
    }

    #[c(cusolverDn_wide: Xsyevd)]
    fn syevd_64(
        call: Call,
        _params: Handle<Options>,
        jobz: Vectors,
        uplo: Triangle,
        n: Size,
        dataTypeA: DataType,
        A: Output<Void>,
        lda: Lead,
        dataTypeW: DataType,
        W: Output<Void>,
        computeType: DataType,
        bufferOnDevice: Output<Void>,
        bytes: usize,
        _on_host: u64,
        _host_bytes: usize,
        info: Output<i32>,
    ) -> Result {
        check_types(&[dataTypeA, dataTypeW, computeType])?;
        syevd(call, jobz, uplo, n, A.typed(dataTypeA), lda, W.typed(dataTypeW), bufferOnDevice, bytes, info)
    }

    #[c(cusolverDn_wide: Xsyevdx_bufferSize)]
    fn syevdx_workspace_64(
        call: Call,
        params: Handle<Options>,
        jobz: Vectors,
        _range: i32,
        uplo: Triangle,
        n: Size,
        dataTypeA: DataType,
        A: Input<Void>,
        lda: Lead,
        _vl: u64,
        _vu: u64,
        _il: Int,
        _iu: Int,
        _meig: Out<i64>,
        dataTypeW: DataType,
        W: Input<Void>,
        computeType: DataType,
        on_device: Out<usize>,
        on_host: Out<usize>,
    ) -> Result {
        workspace_64(call, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW, W, computeType, on_device, on_host)
    }

    #[c(cusolverDn_wide: Xsyevdx)]
    fn syevdx_64(
        call: Call,
        _params: Handle<Options>,
        jobz: Vectors,
        range: i32,
        uplo: Triangle,
        n: Size,
        dataTypeA: DataType,
        A: Output<Void>,
        lda: Lead,
        vl: Output<Void>,
        vu: Output<Void>,
        il: Int,
        iu: Int,
        meig: Out<i64>,
        dataTypeW: DataType,
        W: Output<Void>,
        computeType: DataType,
        bufferOnDevice: Output<Void>,
        bytes: usize,
        _on_host: u64,
        _host_bytes: usize,
        info: Output<i32>,
    ) -> Result {
        check_types(&[dataTypeA, dataTypeW, computeType])?;
        let bound = |value: Array| value.typed(dataTypeW).on_host_if(true).get().map(|value| value.re);
        let selection = Selection::new(range, n, || Ok((bound(vl)?, bound(vu)?)), il, iu)?;
        let problem = Problem::new(jobz, uplo, n, A.typed(dataTypeA), lda, W.typed(dataTypeW))?;
        meig.set_with(|| Ok(problem.select(call, selection, (bufferOnDevice, bytes), info)? as i64))
    }
);
