//! The handle, the descriptors and the records of cuSPARSE.

use jcuda_base::loader::imports;
use jcuda_math::prelude::*;

use crate::constants::*;

handles! {
    in Cusparse;

    /// cuSPARSE on one device, with a stream and a pointer mode. One thread at a time should use it.
    cusparseHandle: "cusparseHandle_t" [InContext];
    /// The type, the triangle and the index base of a matrix, for the routines that take it as separate arrays.
    cusparseMatDescr: "cusparseMatDescr_t";

    /// A sparse vector: its shape, its types and its addresses on the device.
    cusparseSpVecDescr: "cusparseSpVecDescr_t";
    /// A sparse vector that is only read.
    cusparseConstSpVecDescr: "cusparseConstSpVecDescr_t" like cusparseSpVecDescr [ReadOnly];
    /// A dense vector: its shape, its types and its addresses on the device.
    cusparseDnVecDescr: "cusparseDnVecDescr_t";
    /// A dense vector that is only read.
    cusparseConstDnVecDescr: "cusparseConstDnVecDescr_t" like cusparseDnVecDescr [ReadOnly];
    /// A sparse matrix: its shape, its types and its addresses on the device.
    cusparseSpMatDescr: "cusparseSpMatDescr_t";
    /// A sparse matrix that is only read.
    cusparseConstSpMatDescr: "cusparseConstSpMatDescr_t" like cusparseSpMatDescr [ReadOnly];
    /// A dense matrix: its shape, its types and its addresses on the device.
    cusparseDnMatDescr: "cusparseDnMatDescr_t";
    /// A dense matrix that is only read.
    cusparseConstDnMatDescr: "cusparseConstDnMatDescr_t" like cusparseDnMatDescr [ReadOnly];

    /// What `cusparseSpSV_analysis` has found.
    cusparseSpSVDescr: "cusparseSpSVDescr_t";
    /// What `cusparseSpSM_analysis` has found.
    cusparseSpSMDescr: "cusparseSpSMDescr_t";
    /// The state of a product of two sparse matrices.
    cusparseSpGEMMDescr: "cusparseSpGEMMDescr_t";
    /// A product whose operations have been compiled in.
    cusparseSpMMOpPlan: "cusparseSpMMOpPlan_t";
    /// What `bsrsv2_analysis` has found.
    bsrsv2Info: "bsrsv2Info_t";
    /// What `bsrsm2_analysis` has found.
    bsrsm2Info: "bsrsm2Info_t";
    /// The state of an incomplete LU factorization in CSR.
    csrilu02Info: "csrilu02Info_t";
    /// The state of an incomplete LU factorization in BSR.
    bsrilu02Info: "bsrilu02Info_t";
    /// The state of an incomplete Cholesky factorization in CSR.
    csric02Info: "csric02Info_t";
    /// The state of an incomplete Cholesky factorization in BSR.
    bsric02Info: "bsric02Info_t";
    /// The permutation by which `csru2csr` has sorted.
    csru2csrInfo: "csru2csrInfo_t";
    /// The state of a colouring.
    cusparseColorInfo: "cusparseColorInfo_t";
    /// The state of a pruning by percentage.
    pruneInfo: "pruneInfo_t";
}

type RawHandle = usize;

imports! {
    in crate::CUSPARSE;
    fn cusparseGetPointerMode(handle: RawHandle, mode: *mut i32);
}

impl HasPointerMode for cusparseHandle {
    fn has_scalars_on_device(handle: usize) -> bool {
        let mut mode = CUSPARSE_POINTER_MODE_HOST;
        // SAFETY: the handle is a live one, and the output is a local.
        handle != 0 && unsafe { cusparseGetPointerMode(handle, &mut mode) } == 0 && mode == CUSPARSE_POINTER_MODE_DEVICE
    }
}
