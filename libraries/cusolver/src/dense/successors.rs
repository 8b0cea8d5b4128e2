//! What the routines that CUDA 13 has dropped call in their place.

use std::ffi::{c_char, c_void};

use jcuda_base::loader::imports;

use super::handle::RawHandle;

imports! {
    in crate::CUSOLVER;
    pub fn cusolverDnXpotrf(
        handle: RawHandle, params: RawHandle, uplo: i32, n: i64, type_a: i32, a: *mut c_void, lda: i64, compute: i32,
        on_device: *mut c_void, device_bytes: usize, on_host: *mut c_void, host_bytes: usize, info: *mut i32,
    );
    pub fn cusolverDnXpotrf_bufferSize(
        handle: RawHandle, params: RawHandle, uplo: i32, n: i64, type_a: i32, a: *mut c_void, lda: i64, compute: i32,
        device_bytes: *mut usize, host_bytes: *mut usize,
    );
    pub fn cusolverDnXpotrs(
        handle: RawHandle, params: RawHandle, uplo: i32, n: i64, nrhs: i64, type_a: i32, a: *mut c_void, lda: i64,
        type_b: i32, b: *mut c_void, ldb: i64, info: *mut i32,
    );
    pub fn cusolverDnXgetrf(
        handle: RawHandle, params: RawHandle, m: i64, n: i64, type_a: i32, a: *mut c_void, lda: i64, ipiv: *mut i64,
        compute: i32, on_device: *mut c_void, device_bytes: usize, on_host: *mut c_void, host_bytes: usize,
        info: *mut i32,
    );
    pub fn cusolverDnXgetrf_bufferSize(
        handle: RawHandle, params: RawHandle, m: i64, n: i64, type_a: i32, a: *mut c_void, lda: i64, compute: i32,
        device_bytes: *mut usize, host_bytes: *mut usize,
    );
    pub fn cusolverDnXgetrs(
        handle: RawHandle, params: RawHandle, trans: i32, n: i64, nrhs: i64, type_a: i32, a: *mut c_void, lda: i64,
        ipiv: *mut i64, type_b: i32, b: *mut c_void, ldb: i64, info: *mut i32,
    );
    pub fn cusolverDnXgeqrf(
        handle: RawHandle, params: RawHandle, m: i64, n: i64, type_a: i32, a: *mut c_void, lda: i64, type_tau: i32,
        tau: *mut c_void, compute: i32, on_device: *mut c_void, device_bytes: usize, on_host: *mut c_void,
        host_bytes: usize, info: *mut i32,
    );
    pub fn cusolverDnXgeqrf_bufferSize(
        handle: RawHandle, params: RawHandle, m: i64, n: i64, type_a: i32, a: *mut c_void, lda: i64, type_tau: i32,
        tau: *mut c_void, compute: i32, device_bytes: *mut usize, host_bytes: *mut usize,
    );
    pub fn cusolverDnXsyevd(
        handle: RawHandle, params: RawHandle, jobz: i32, uplo: i32, n: i64, type_a: i32, a: *mut c_void, lda: i64,
        type_w: i32, w: *mut c_void, compute: i32, on_device: *mut c_void, device_bytes: usize, on_host: *mut c_void,
        host_bytes: usize, info: *mut i32,
    );
    pub fn cusolverDnXsyevd_bufferSize(
        handle: RawHandle, params: RawHandle, jobz: i32, uplo: i32, n: i64, type_a: i32, a: *mut c_void, lda: i64,
        type_w: i32, w: *mut c_void, compute: i32, device_bytes: *mut usize, host_bytes: *mut usize,
    );
    pub fn cusolverDnXsyevdx(
        handle: RawHandle, params: RawHandle, jobz: i32, range: i32, uplo: i32, n: i64, type_a: i32, a: *mut c_void,
        lda: i64, vl: *mut c_void, vu: *mut c_void, il: i64, iu: i64, meig64: *mut i64, type_w: i32, w: *mut c_void,
        compute: i32, on_device: *mut c_void, device_bytes: usize, on_host: *mut c_void, host_bytes: usize,
        info: *mut i32,
    );
    pub fn cusolverDnXsyevdx_bufferSize(
        handle: RawHandle, params: RawHandle, jobz: i32, range: i32, uplo: i32, n: i64, type_a: i32, a: *mut c_void,
        lda: i64, vl: *mut c_void, vu: *mut c_void, il: i64, iu: i64, h_meig: *mut i64, type_w: i32, w: *mut c_void,
        compute: i32, device_bytes: *mut usize, host_bytes: *mut usize,
    );
    pub fn cusolverDnXgesvd(
        handle: RawHandle, params: RawHandle, jobu: c_char, jobvt: c_char, m: i64, n: i64, type_a: i32, a: *mut c_void,
        lda: i64, type_s: i32, s: *mut c_void, type_u: i32, u: *mut c_void, ldu: i64, type_vt: i32, vt: *mut c_void,
        ldvt: i64, compute: i32, on_device: *mut c_void, device_bytes: usize, on_host: *mut c_void, host_bytes: usize,
        info: *mut i32,
    );
    pub fn cusolverDnXgesvd_bufferSize(
        handle: RawHandle, params: RawHandle, jobu: c_char, jobvt: c_char, m: i64, n: i64, type_a: i32, a: *mut c_void,
        lda: i64, type_s: i32, s: *mut c_void, type_u: i32, u: *mut c_void, ldu: i64, type_vt: i32, vt: *mut c_void,
        ldvt: i64, compute: i32, device_bytes: *mut usize, host_bytes: *mut usize,
    );
}
