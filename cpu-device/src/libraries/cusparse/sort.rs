//! Sorting the entries of a matrix, and the older kind of descriptor, which those functions take.

use jcuda_numerics::sparse::Sparse;

use super::BUFFER_BYTES;
use super::descriptor::*;
use super::sparse::{SparseMatrix, Storage};
use crate::libraries::prelude::*;

/// A `cusparseMatDescr_t`: the values of four enums.
#[derive(Clone, Copy, Default)]
pub struct Properties([i32; 4]);

impl Contents for Properties {}

const TYPE: usize = 0;
const FILL_MODE: usize = 1;
const DIAGONAL: usize = 2;
const BASE: usize = 3;

fn set_property(descriptor: HandleOf<Properties>, which: usize, value: Named) -> Result {
    let value = value.choose(if which == TYPE { &[0, 1, 2, 3] } else { &[0, 1] })?;
    change(descriptor, |properties| properties.0[which] = value)
}

/// The permutation takes the place of the values, and so is sorted with the entries.
fn sort(call: Call, storage: Storage, size: [usize; 2], entries: usize, arrays: [Array; 4], base: usize) -> Result {
    let [major, minor, permutation, buffer] = arrays;
    let matrix = SparseMatrix::new(storage, size, entries, [major, minor], permutation, base);
    call.submit_unless(entries == 0, move || {
        buffer.check_workspace(BUFFER_BYTES)?;
        let sorted = |found: Sparse| found.sorted(matrix.major());
        if permutation.is_null() {
            matrix.store_pattern(&sorted(matrix.load_pattern()?))
        } else {
            matrix.store(sorted(matrix.load()?))
        }
    })
}

routines!(
    #[c(cusparse: CreateMatDescr)]
    fn create_properties(descriptor: Out<HandleOf<Properties>>) -> Result {
        create(descriptor, Properties::default())
    }

    #[c(cusparse: DestroyMatDescr)]
    fn destroy_properties(descriptor: HandleOf<Properties>) -> Result {
        destroy(descriptor)
    }

    #[c(cusparse: SetMatType)]
    fn set_type(descriptor: HandleOf<Properties>, matrix_type: Choice) -> Result {
        set_property(descriptor, TYPE, matrix_type)
    }

    #[c(cusparse: SetMatFillMode)]
    fn set_fill_mode(descriptor: HandleOf<Properties>, fillMode: Choice) -> Result {
        set_property(descriptor, FILL_MODE, fillMode)
    }

    #[c(cusparse: SetMatDiagType)]
    fn set_diagonal(descriptor: HandleOf<Properties>, diagType: Choice) -> Result {
        set_property(descriptor, DIAGONAL, diagType)
    }

    #[c(cusparse: SetMatIndexBase)]
    fn set_base(descriptor: HandleOf<Properties>, base: Choice) -> Result {
        set_property(descriptor, BASE, base)
    }

    #[c(cusparse: GetMatType)]
    fn matrix_type(descrA: Described<Properties>) -> Result<Answer<i32>> {
        Ok(descrA.0[TYPE].into())
    }

    #[c(cusparse: GetMatFillMode)]
    fn fill_mode(descrA: Described<Properties>) -> Result<Answer<i32>> {
        Ok(descrA.0[FILL_MODE].into())
    }

    #[c(cusparse: GetMatDiagType)]
    fn diagonal(descrA: Described<Properties>) -> Result<Answer<i32>> {
        Ok(descrA.0[DIAGONAL].into())
    }

    #[c(cusparse: GetMatIndexBase)]
    fn base(descrA: Described<Properties>) -> Result<Answer<i32>> {
        Ok(descrA.0[BASE].into())
    }

    #[c(cusparse_narrow: CreateIdentityPermutation)]
    fn identity(call: Call, n: Size, p: Output<i32>) -> Result {
        let p = p.contiguous(n)?;
        call.submit(move || p.store(&Matrix::from_indices(&Vec::from_iter(0..n), 0)))
    }

    #[c(cusparse_narrow: Xcoosort_bufferSizeExt, Xcsrsort_bufferSizeExt, Xcscsort_bufferSizeExt)]
    fn buffer(_call: Call, _m: Size, _n: Size, _nnz: Size, _major: u64, _minor: u64, size: Out<usize>) -> Result {
        size.set(BUFFER_BYTES)
    }

    /// These two are not told the base, so an index may reach the size.
    #[c(cusparse_narrow: XcoosortByRow)]
    fn coo_by_rows(
        call: Call,
        m: Size,
        n: Size,
        nnz: Size,
        cooRowsA: Output<i32>,
        cooColsA: Output<i32>,
        P: Output<i32>,
        pBuffer: Output<Void>,
    ) -> Result {
        sort(call, Storage::Coo, [m + 1, n + 1], nnz, [cooRowsA, cooColsA, P, pBuffer], 0)
    }

    #[c(cusparse_narrow: XcoosortByColumn)]
    fn coo_by_columns(
        call: Call,
        m: Size,
        n: Size,
        nnz: Size,
        cooRowsA: Output<i32>,
        cooColsA: Output<i32>,
        P: Output<i32>,
        pBuffer: Output<Void>,
    ) -> Result {
        coo_by_rows(call, n, m, nnz, cooColsA, cooRowsA, P, pBuffer)
    }

    #[c(cusparse_narrow: Xcsrsort)]
    fn csr(
        call: Call,
        m: Size,
        n: Size,
        nnz: Size,
        descrA: Described<Properties>,
        csrRowPtrA: Input<i32>,
        csrColIndA: Output<i32>,
        P: Output<i32>,
        pBuffer: Output<Void>,
    ) -> Result {
        sort(call, Storage::Csr, [m, n], nnz, [csrRowPtrA, csrColIndA, P, pBuffer], descrA.0[BASE] as usize)
    }

    #[c(cusparse_narrow: Xcscsort)]
    fn csc(
        call: Call,
        m: Size,
        n: Size,
        nnz: Size,
        descrA: Described<Properties>,
        cscColPtrA: Input<i32>,
        cscRowIndA: Output<i32>,
        P: Output<i32>,
        pBuffer: Output<Void>,
    ) -> Result {
        csr(call, n, m, nnz, descrA, cscColPtrA, cscRowIndA, P, pBuffer)
    }
);
