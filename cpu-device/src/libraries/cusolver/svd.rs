//! Singular value decomposition.

use jcuda_numerics::spectral::{Convergence, Svd};

use super::jacobi::{Jacobi, failure};
use super::{Options, Vectors, ask_for_bytes, ask_for_elements, check_types, solve, solve_each, spoil};
use crate::libraries::prelude::*;

/// Which of the singular vectors on one side are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Job {
    All,
    /// One for each value.
    Some,
    /// The same, over A.
    Overwrite,
    None,
}

parameters! {
    for Job: i8 => Self, |arguments, name| {
        Named::take(arguments, name).choose_by_letter("ASON", &[Self::All, Self::Some, Self::Overwrite, Self::None])
    };
}

impl Job {
    /// Where vectors of this length go, as columns once the operation is undone.
    fn target(
        self,
        A: (View, Named),
        length: usize,
        operation: Operation,
        own: (Array, Named),
    ) -> Result<Option<View>> {
        let count = if self == Self::All { length } else { A.0.band.rows.min(A.0.band.columns) };
        let (array, lead) = if self == Self::Overwrite { (A.0.array, A.1) } else { own };
        let array = array.strided(lead.value.saturating_mul(count as i64));
        (self != Self::None).then(|| array.operand(operation, length, count, lead)).transpose()
    }
}

#[derive(Clone, Copy)]
struct Problem {
    matrix: View,
    values: View,
    u: Option<View>,
    v: Option<View>,
}

impl Problem {
    /// The members of a batch follow each other without gaps. V is stored after `v_operation`.
    fn new(
        jobs: [Job; 2],
        [m, n]: [usize; 2],
        A: (Array, Named),
        S: Array,
        U: (Array, Named),
        V: (Array, Named),
        v_operation: Operation,
    ) -> Result<Self> {
        let matrix = A.0.strided(A.1.value.saturating_mul(n as i64)).matrix(m, n, A.1)?;
        Ok(Self {
            matrix,
            values: S.strided(m.min(n) as i64).contiguous(m.min(n))?,
            u: jobs[0].target((matrix, A.1), m, Operation::None, U)?,
            v: jobs[1].target((matrix, A.1), n, v_operation, V)?,
        })
    }

    fn run(self, member: usize) -> Result<Convergence> {
        let targets = [self.u, self.v];
        let is_full =
            targets.iter().flatten().any(|target| target.band.rows.min(target.band.columns) > self.values.band.rows);
        let matrix = self.matrix.member(member)?;
        let svd = Svd::new(matrix.load()?, is_full);
        spoil(matrix)?;
        self.values.member(member)?.store(&Matrix::from_reals(&svd.values))?;
        for (target, vectors) in targets.into_iter().zip([&svd.u, &svd.v]) {
            target.map_or(Ok(()), |target| target.member(member)?.store(vectors))?;
        }
        Ok(svd.convergence)
    }

    fn submit_jacobi(
        self,
        call: Call,
        work: (Array, usize),
        info: Array,
        params: Handle<Jacobi>,
        count: usize,
    ) -> Result {
        let params = params.get()?;
        solve_each(call, work, info, count, move |member| {
            let convergence = self.run(member)?;
            *params.0.lock() = convergence;
            Ok(failure(convergence, self.values.band.rows))
        })
    }
}

fn jacobi_jobs(jobz: bool, econ: i32) -> [Job; 2] {
    [[Job::None, Job::All, Job::Some][usize::from(jobz) << usize::from(econ != 0)]; 2]
}

routines!(
    #[c(cusolverDn: [Sgesvd_bufferSize, Dgesvd_bufferSize, Cgesvd_bufferSize, Zgesvd_bufferSize])]
    fn workspace(_call: Call, _m: Size, _n: Size, length: Out<i32>) -> Result {
        ask_for_elements(length)
    }

    #[c(cusolverDn: [Sgesvd, Dgesvd, Cgesvd, Zgesvd])]
    fn gesvd(
        call: Call,
        jobu: Job,
        jobvt: Job,
        m: Size,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        S: Output<Real>,
        U: Output<Element>,
        ldu: Lead,
        VT: Output<Element>,
        ldvt: Lead,
        work: Output<Element>,
        lwork: Length,
        _rwork: Output<Real>,
        info: Output<i32>,
    ) -> Result {
        check(m >= n, "m must be at least n")?;
        check([jobu, jobvt] != [Job::Overwrite; 2], "jobu and jobvt cannot both overwrite A")?;
        let problem = Problem::new([jobu, jobvt], [m, n], (A, lda), S, (U, ldu), (VT, ldvt), Operation::Adjoint)?;
        solve(call, (work, lwork), info, move || Ok(failure(problem.run(0)?, 0)))
    }

    #[c(cusolverDn: [Sgesvdj_bufferSize, Dgesvdj_bufferSize, Cgesvdj_bufferSize, Zgesvdj_bufferSize])]
    fn gesvdj_workspace(
        _call: Call,
        _jobz: Vectors,
        _econ: i32,
        m: Size,
        n: Size,
        A: Input<Element>,
        lda: Lead,
        _S: Input<Real>,
        _U: Input<Element>,
        _ldu: Lead,
        _V: Input<Element>,
        _ldv: Lead,
        length: Out<i32>,
        _params: Handle<Jacobi>,
    ) -> Result {
        A.matrix(m, n, lda).and_then(|_| ask_for_elements(length))
    }

    #[c(cusolverDn: [Sgesvdj, Dgesvdj, Cgesvdj, Zgesvdj])]
    fn gesvdj(
        call: Call,
        jobz: Vectors,
        econ: i32,
        m: Size,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        S: Output<Real>,
        U: Output<Element>,
        ldu: Lead,
        V: Output<Element>,
        ldv: Lead,
        work: Output<Element>,
        lwork: Length,
        info: Output<i32>,
        params: Handle<Jacobi>,
    ) -> Result {
        let problem = Problem::new(jacobi_jobs(jobz, econ), [m, n], (A, lda), S, (U, ldu), (V, ldv), Operation::None)?;
        problem.submit_jacobi(call, (work, lwork), info, params, 1)
    }

    #[c(cusolverDn: [SgesvdjBatched_bufferSize, DgesvdjBatched_bufferSize, CgesvdjBatched_bufferSize, _])]
    #[c(cusolverDn: [_, _, _, ZgesvdjBatched_bufferSize])]
    fn gesvdj_batched_workspace(
        call: Call,
        jobz: Vectors,
        m: Size,
        n: Size,
        A: Input<Element>,
        lda: Lead,
        S: Input<Real>,
        U: Input<Element>,
        ldu: Lead,
        V: Input<Element>,
        ldv: Lead,
        length: Out<i32>,
        params: Handle<Jacobi>,
        _batchSize: Size,
    ) -> Result {
        gesvdj_workspace(call, jobz, 0, m, n, A, lda, S, U, ldu, V, ldv, length, params)
    }

    #[c(cusolverDn: [SgesvdjBatched, DgesvdjBatched, CgesvdjBatched, ZgesvdjBatched])]
    fn gesvdj_batched(
        call: Call,
        jobz: Vectors,
        m: Size,
        n: Size,
        A: Output<Element>,
        lda: Lead,
        S: Output<Real>,
        U: Output<Element>,
        ldu: Lead,
        V: Output<Element>,
        ldv: Lead,
        work: Output<Element>,
        lwork: Length,
        info: Output<i32>,
        params: Handle<Jacobi>,
        batchSize: Size,
    ) -> Result {
        check(m.max(n) <= 32, "m and n must be at most 32")?;
        let problem = Problem::new(jacobi_jobs(jobz, 0), [m, n], (A, lda), S, (U, ldu), (V, ldv), Operation::None)?;
        problem.submit_jacobi(call, (work, lwork), info, params, batchSize)
    }

    #[c(cusolverDn_wide: Xgesvd_bufferSize)]
    fn workspace_64(
        _call: Call,
        _params: Handle<Options>,
        _jobu: Job,
        _jobvt: Job,
        m: Size,
        n: Size,
        dataTypeA: DataType,
        A: Input<Void>,
        lda: Lead,
        dataTypeS: DataType,
        _S: u64,
        dataTypeU: DataType,
        _U: u64,
        _ldu: Lead,
        dataTypeVT: DataType,
        _VT: u64,
        _ldvt: Lead,
        computeType: DataType,
        on_device: Out<usize>,
        on_host: Out<usize>,
    ) -> Result {
        check_types(&[dataTypeA, dataTypeS, dataTypeU, dataTypeVT, computeType])?;
        A.matrix(m, n, lda).and_then(|_| ask_for_bytes(on_device, on_host))
    }

    #[c(cusolverDn_wide: Xgesvd)]
    fn gesvd_64(
        call: Call,
        _params: Handle<Options>,
        jobu: Job,
        jobvt: Job,
        m: Size,
        n: Size,
        dataTypeA: DataType,
        A: Output<Void>,
        lda: Lead,
        dataTypeS: DataType,
        S: Output<Void>,
        dataTypeU: DataType,
        U: Output<Void>,
        ldu: Lead,
        dataTypeVT: DataType,
        VT: Output<Void>,
        ldvt: Lead,
        computeType: DataType,
        bufferOnDevice: Output<Void>,
        bytes: usize,
        _on_host: u64,
        _host_bytes: usize,
        info: Output<i32>,
    ) -> Result {
        check_types(&[dataTypeA, dataTypeS, dataTypeU, dataTypeVT, computeType])?;
        let (A, S, U, VT) = (A.typed(dataTypeA), S.typed(dataTypeS), U.typed(dataTypeU), VT.typed(dataTypeVT));
        gesvd(call, jobu, jobvt, m, n, A, lda, S, U, ldu, VT, ldvt, bufferOnDevice, bytes, S, info)
    }
);
