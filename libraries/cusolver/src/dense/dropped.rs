//! The first 64-bit routines, which CUDA 13 has dropped. On every version, each calls its successor with an `X`.
//!
//! A successor also wants a workspace on the host, which the binding provides.

use jcuda_base::jvm::Result;

use super::eigen::{Limit, Range};
use super::java_memory::finish;
use super::prelude::*;
use super::singular::vectors;
use super::successors::*;

/// Calls an import with a row's arguments, and then with further values.
macro_rules! pass {
    ($function:ident($($argument:ident),+ $(; $($more:expr),+)?)) => {
        // SAFETY: each argument's type keeps what it passes valid for as much as cuSOLVER will touch.
        unsafe { $function($($argument.pass() as _),+ $($(, $more as _)+)?) }
    };
}

/// Asks a successor for its workspace, and gives Java the size on the device.
macro_rules! device_size {
    ($query:ident($($argument:ident),+), $size:ident) => {{
        let mut on_host = 0_usize;
        pass!($query($($argument),+, $size; &raw mut on_host))
    }};
}

/// Asks a successor for its workspace, and runs it with one on the host.
macro_rules! run {
    ($query:ident($handle:ident, $($asked:ident),+), $routine:ident($($given:ident),+), $info:ident) => {{
        let [mut on_device, mut on_host] = [0_usize; 2];
        match pass!($query($handle, $($asked),+; &raw mut on_device, &raw mut on_host)) {
            CUSOLVER_STATUS_SUCCESS => {
                let (workspace, info) = (OwnWorkspace::new($handle, on_host)?, $info.pass());
                pass!($routine($handle, $($given),+; workspace.address(), on_host, info))
            }
            failure => failure,
        }
    }};
    ($query:ident, $routine:ident($handle:ident, $($argument:ident),+; $($workspace:ident),+), $info:ident) => {
        run!($query($handle, $($argument),+), $routine($($argument),+, $($workspace),+), $info)
    };
}

/// Memory on the host that lasts until the handle's stream has finished with it.
struct OwnWorkspace(Option<Scratch>, Dense);

impl OwnWorkspace {
    fn new(handle: Dense, bytes: usize) -> Result<Self> {
        Ok(Self((bytes > 0).then(|| Scratch::uninitialized(bytes)).transpose()?, handle))
    }

    fn address(&self) -> *mut u8 {
        self.0.as_ref().map_or(std::ptr::null_mut(), Scratch::address)
    }
}

impl Drop for OwnWorkspace {
    fn drop(&mut self) {
        if self.0.is_some() {
            finish(self.1);
        }
    }
}

functions! {
    in Dn, "index.html#dense-linear-solver-reference-64-bit-api";

    /// As `cusolverDnXpotrf`, with a workspace on the device alone.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnPotrf = cusolverDnXpotrf(
        handle: Dense, params: Params, uplo: Fill, n: i64, dataTypeA: DataType, A: Typed[square(n, lda).of(dataTypeA)],
        lda: Ld64, computeType: DataType, pBuffer: Typed[workspaceInBytes], workspaceInBytes: Size, info: Info[1],
    ) {
        run!(
            cusolverDnXpotrf_bufferSize, cusolverDnXpotrf(handle, params, uplo, n, dataTypeA, A, lda, computeType;
            pBuffer, workspaceInBytes), info
        )
    }
    /// Tells the workspace that the routine of this name needs, in bytes.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnPotrf_bufferSize = cusolverDnXpotrf_bufferSize(
        handle: Dense, params: Params, uplo: Fill, n: i64, dataTypeA: DataType, A: Unread, lda: i64,
        computeType: DataType, workspaceInBytes: Out<Size>,
    ) {
        device_size!(
            cusolverDnXpotrf_bufferSize(handle, params, uplo, n, dataTypeA, A, lda, computeType), workspaceInBytes
        )
    }
    /// As `cusolverDnXpotrs`.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnPotrs = cusolverDnXpotrs(
        handle: Dense, params: Params, uplo: Fill, n: i64, nrhs: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, dataTypeB: DataType,
        B: Typed[matrix(n, nrhs, ldb).of(dataTypeB)], ldb: Ld64, info: Info[1],
    ) {
        pass!(cusolverDnXpotrs(handle, params, uplo, n, nrhs, dataTypeA, A, lda, dataTypeB, B, ldb, info))
    }
    /// As `cusolverDnXgetrf`, with the pivots in a Java array.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnGetrf = cusolverDnXgetrf(
        handle: Dense, params: Params, m: i64, n: i64, dataTypeA: DataType, A: Typed[matrix(m, n, lda).of(dataTypeA)],
        lda: Ld64, ipiv: Option<PivotsOut<i64>>[(handle, m.min(n))], computeType: DataType,
        pBuffer: Typed[workspaceInBytes], workspaceInBytes: Size, info: Info[1],
    ) {
        run!(
            cusolverDnXgetrf_bufferSize(handle, params, m, n, dataTypeA, A, lda, computeType), cusolverDnXgetrf(params,
            m, n, dataTypeA, A, lda, ipiv, computeType, pBuffer, workspaceInBytes), info
        )
    }
    /// As `cusolverDnXgetrf`, with a workspace on the device alone.
    #[overloads("cusolverDnGetrf")]
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnGetrfPointer = cusolverDnXgetrf(
        handle: Dense, params: Params, m: i64, n: i64, dataTypeA: DataType, A: Typed[matrix(m, n, lda).of(dataTypeA)],
        lda: Ld64, ipiv: Option<Device<i64>>[m.min(n)], computeType: DataType, pBuffer: Typed[workspaceInBytes],
        workspaceInBytes: Size, info: Info[1],
    ) {
        run!(
            cusolverDnXgetrf_bufferSize(handle, params, m, n, dataTypeA, A, lda, computeType), cusolverDnXgetrf(params,
            m, n, dataTypeA, A, lda, ipiv, computeType, pBuffer, workspaceInBytes), info
        )
    }
    /// Tells the workspace that the routine of this name needs, in bytes.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnGetrf_bufferSize = cusolverDnXgetrf_bufferSize(
        handle: Dense, params: Params, m: i64, n: i64, dataTypeA: DataType, A: Unread, lda: i64, computeType: DataType,
        workspaceInBytes: Out<Size>,
    ) {
        device_size!(
            cusolverDnXgetrf_bufferSize(handle, params, m, n, dataTypeA, A, lda, computeType), workspaceInBytes
        )
    }
    /// As `cusolverDnXgetrs`, with the pivots in a Java array.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnGetrs = cusolverDnXgetrs(
        handle: Dense, params: Params, trans: Op, n: i64, nrhs: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, ipiv: Option<Pivots<i64>>[(handle, n)], dataTypeB: DataType,
        B: Typed[matrix(n, nrhs, ldb).of(dataTypeB)], ldb: Ld64, info: Info[1],
    ) {
        pass!(cusolverDnXgetrs(handle, params, trans, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb, info))
    }
    /// As `cusolverDnXgetrs`.
    #[overloads("cusolverDnGetrs")]
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnGetrsPointer = cusolverDnXgetrs(
        handle: Dense, params: Params, trans: Op, n: i64, nrhs: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, ipiv: Option<Device<i64>>[n], dataTypeB: DataType,
        B: Typed[matrix(n, nrhs, ldb).of(dataTypeB)], ldb: Ld64, info: Info[1],
    ) {
        pass!(cusolverDnXgetrs(handle, params, trans, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb, info))
    }
    /// As `cusolverDnXgeqrf`, with a workspace on the device alone.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnGeqrf = cusolverDnXgeqrf(
        handle: Dense, params: Params, m: i64, n: i64, dataTypeA: DataType, A: Typed[matrix(m, n, lda).of(dataTypeA)],
        lda: Ld64, dataTypeTau: DataType, tau: Typed[elements(m.min(n)).of(dataTypeTau)], computeType: DataType,
        pBuffer: Typed[workspaceInBytes], workspaceInBytes: Size, info: Info[1],
    ) {
        run!(
            cusolverDnXgeqrf_bufferSize, cusolverDnXgeqrf(handle, params, m, n, dataTypeA, A, lda, dataTypeTau, tau,
            computeType; pBuffer, workspaceInBytes), info
        )
    }
    /// Tells the workspace that the routine of this name needs, in bytes.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnGeqrf_bufferSize = cusolverDnXgeqrf_bufferSize(
        handle: Dense, params: Params, m: i64, n: i64, dataTypeA: DataType, A: Unread, lda: i64, dataTypeTau: DataType,
        tau: Unread, computeType: DataType, workspaceInBytes: Out<Size>,
    ) {
        device_size!(
            cusolverDnXgeqrf_bufferSize(handle, params, m, n, dataTypeA, A, lda, dataTypeTau, tau, computeType),
            workspaceInBytes
        )
    }
    /// As `cusolverDnXsyevd`, with a workspace on the device alone.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnSyevd = cusolverDnXsyevd(
        handle: Dense, params: Params, jobz: Job, uplo: Fill, n: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, dataTypeW: DataType, W: Typed[elements(n).of(dataTypeW)],
        computeType: DataType, pBuffer: Typed[workspaceInBytes], workspaceInBytes: Size, info: Info[1],
    ) {
        run!(
            cusolverDnXsyevd_bufferSize, cusolverDnXsyevd(handle, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW,
            W, computeType; pBuffer, workspaceInBytes), info
        )
    }
    /// Tells the workspace that the routine of this name needs, in bytes.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnSyevd_bufferSize = cusolverDnXsyevd_bufferSize(
        handle: Dense, params: Params, jobz: Job, uplo: Fill, n: i64, dataTypeA: DataType, A: Unread, lda: i64,
        dataTypeW: DataType, W: Unread, computeType: DataType, workspaceInBytes: Out<Size>,
    ) {
        device_size!(
            cusolverDnXsyevd_bufferSize(handle, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW, W, computeType),
            workspaceInBytes
        )
    }
    /// As `cusolverDnXsyevdx`, with a workspace on the device alone.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnSyevdx = cusolverDnXsyevdx(
        handle: Dense, params: Params, jobz: Job, range: Range, uplo: Fill, n: i64, dataTypeA: DataType,
        A: Typed[square(n, lda).of(dataTypeA)], lda: Ld64, vl: Limit[one(dataTypeW)],
        vu: Limit[one(dataTypeW)], il: i64, iu: i64, meig64: Out<i64>, dataTypeW: DataType,
        W: Typed[elements(n).of(dataTypeW)], computeType: DataType, pBuffer: Typed[workspaceInBytes],
        workspaceInBytes: Size, info: Info[1],
    ) {
        run!(
            cusolverDnXsyevdx_bufferSize, cusolverDnXsyevdx(handle, params, jobz, range, uplo, n, dataTypeA, A, lda, vl,
            vu, il, iu, meig64, dataTypeW, W, computeType; pBuffer, workspaceInBytes), info
        )
    }
    /// Tells the workspace that the routine of this name needs, in bytes.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnSyevdx_bufferSize = cusolverDnXsyevdx_bufferSize(
        handle: Dense, params: Params, jobz: Job, range: Range, uplo: Fill, n: i64, dataTypeA: DataType, A: Unread,
        lda: i64, vl: Limit[one(dataTypeW)], vu: Limit[one(dataTypeW)], il: i64, iu: i64,
        h_meig: Out<i64>, dataTypeW: DataType, W: Unread, computeType: DataType, workspaceInBytes: Out<Size>,
    ) {
        device_size!(
            cusolverDnXsyevdx_bufferSize(handle, params, jobz, range, uplo, n, dataTypeA, A, lda, vl, vu, il, iu,
            h_meig, dataTypeW, W, computeType), workspaceInBytes
        )
    }
    /// As `cusolverDnXgesvd`, with a workspace on the device alone.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnGesvd = cusolverDnXgesvd(
        handle: Dense, params: Params, jobu: Letter, jobvt: Letter, m: i64, n: i64, dataTypeA: DataType,
        A: Typed[matrix(m, n, lda).of(dataTypeA)], lda: Ld64, dataTypeS: DataType,
        S: Typed[elements(m.min(n)).of(dataTypeS)], dataTypeU: DataType,
        U: Option<Typed>[matrix(m, vectors(jobu, m, n), ldu).of(dataTypeU)], ldu: Ld64, dataTypeVT: DataType,
        VT: Option<Typed>[matrix(vectors(jobvt, n, m), n, ldvt).of(dataTypeVT)], ldvt: Ld64, computeType: DataType,
        pBuffer: Typed[workspaceInBytes], workspaceInBytes: Size, info: Info[1],
    ) {
        run!(
            cusolverDnXgesvd_bufferSize, cusolverDnXgesvd(handle, params, jobu, jobvt, m, n, dataTypeA, A, lda,
            dataTypeS, S, dataTypeU, U, ldu, dataTypeVT, VT, ldvt, computeType; pBuffer, workspaceInBytes), info
        )
    }
    /// Tells the workspace that the routine of this name needs, in bytes.
    #[composite]
    #[indirect]
    #[deprecated]
    fn cusolverDnGesvd_bufferSize = cusolverDnXgesvd_bufferSize(
        handle: Dense, params: Params, jobu: Letter, jobvt: Letter, m: i64, n: i64, dataTypeA: DataType, A: Unread,
        lda: i64, dataTypeS: DataType, S: Unread, dataTypeU: DataType, U: Unread, ldu: i64, dataTypeVT: DataType,
        VT: Unread, ldvt: i64, computeType: DataType, workspaceInBytes: Out<Size>,
    ) {
        device_size!(
            cusolverDnXgesvd_bufferSize(handle, params, jobu, jobvt, m, n, dataTypeA, A, lda, dataTypeS, S, dataTypeU,
            U, ldu, dataTypeVT, VT, ldvt, computeType), workspaceInBytes
        )
    }
}
