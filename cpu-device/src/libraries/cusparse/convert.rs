//! Conversions between dense matrices, CSR, CSC and COO.

use jcuda_numerics::sparse::Sparse;

use super::dense::DenseMatrix;
use super::descriptor::*;
use super::sparse::{SparseMatrix, Storage};
use super::{BUFFER_BYTES, check_shape};
use crate::libraries::boundary::unsupported;
use crate::libraries::prelude::*;

fn view_beside(dense: DenseMatrix, sparse: SparseMatrix) -> Result<View> {
    if !sparse.storage.is_plain() {
        return unsupported("conversions of blocked or sliced formats");
    }
    check_shape(dense.values.name, dense.size, sparse.size)?;
    supported_if(dense.values.data_type == sparse.values.data_type, "matA and matB have different types")?;
    dense.view()
}

fn compressed(dense: View, like: SparseMatrix) -> Result<Sparse> {
    Ok(Sparse::from_dense(&dense.load()?).sorted(like.major()))
}

/// Converts between the offsets of rows and the row of each entry.
fn convert_rows(
    call: Call,
    from: (Storage, Array),
    to: (Storage, Array),
    entries: usize,
    rows: usize,
    base: usize,
) -> Result {
    let [from, to] =
        [from, to].map(|(storage, array)| SparseMatrix::new(storage, [rows, 0], entries, [array; 2], array, base));
    call.submit_unless(rows == 0, move || to.store_major(&from.load_major()?))
}

routines!(
    #[c(cusparse: SparseToDense_bufferSize)]
    fn to_dense_buffer(
        _call: Call,
        matA: Described<SparseMatrix>,
        matB: Described<DenseMatrix>,
        _alg: i32,
        size: Out<usize>,
    ) -> Result {
        view_beside(matB, matA).and_then(|_| size.set(BUFFER_BYTES))
    }

    #[c(cusparse: SparseToDense)]
    fn to_dense(
        call: Call,
        matA: Described<SparseMatrix>,
        matB: Described<DenseMatrix>,
        _alg: i32,
        externalBuffer: Output<Void>,
    ) -> Result {
        let dense = view_beside(matB, matA)?;
        call.submit(move || {
            externalBuffer.check_workspace(BUFFER_BYTES)?;
            dense.store(&matA.load()?.to_dense())
        })
    }

    #[c(cusparse: DenseToSparse_bufferSize)]
    fn to_sparse_buffer(
        call: Call,
        matA: Described<DenseMatrix>,
        matB: Described<SparseMatrix>,
        alg: i32,
        size: Out<usize>,
    ) -> Result {
        to_dense_buffer(call, matB, matA, alg, size)
    }

    /// Counts the entries, and writes the offsets.
    #[c(cusparse: DenseToSparse_analysis)]
    fn count_entries(
        call: Call,
        matA: Described<DenseMatrix>,
        matB: Changeable<SparseMatrix>,
        _alg: i32,
        externalBuffer: Output<Void>,
    ) -> Result {
        let ((descriptor, sparse), dense) = (matB, view_beside(matA, matB.1)?);
        let entries = call.fetch(move || {
            externalBuffer.check_workspace(BUFFER_BYTES)?;
            let found = compressed(dense, sparse)?;
            if sparse.storage != Storage::Coo && !sparse.indices[0].is_null() {
                sparse.store_major(&found.indices[sparse.major()])?;
            }
            Ok(found.values.len())
        })?;
        change(descriptor, |matrix| matrix.entries = entries)
    }

    #[c(cusparse: DenseToSparse_convert)]
    fn to_sparse(
        call: Call,
        matA: Described<DenseMatrix>,
        matB: Described<SparseMatrix>,
        _alg: i32,
        externalBuffer: Output<Void>,
    ) -> Result {
        let dense = view_beside(matA, matB)?;
        call.submit(move || {
            externalBuffer.check_workspace(BUFFER_BYTES)?;
            matB.store(compressed(dense, matB)?)
        })
    }

    #[c(cusparse_narrow: Csr2cscEx2_bufferSize)]
    fn to_csc_buffer(
        _call: Call,
        _m: Size,
        _n: Size,
        _nnz: Size,
        _csrVal: u64,
        _csrRowPtr: u64,
        _csrColInd: u64,
        _cscVal: u64,
        _cscColPtr: u64,
        _cscRowInd: u64,
        _valType: DataType,
        _copyValues: i32,
        _idxBase: Base,
        _alg: i32,
        size: Out<usize>,
    ) -> Result {
        size.set(BUFFER_BYTES)
    }

    #[c(cusparse_narrow: Csr2cscEx2)]
    fn to_csc(
        call: Call,
        m: Size,
        n: Size,
        nnz: Size,
        csrVal: Input<Void>,
        csrRowPtr: Input<i32>,
        csrColInd: Input<i32>,
        cscVal: Output<Void>,
        cscColPtr: Output<i32>,
        cscRowInd: Output<i32>,
        valType: DataType,
        copyValues: Choice,
        idxBase: Base,
        _alg: i32,
        buffer: Output<Void>,
    ) -> Result {
        let csr = SparseMatrix::new(
            Storage::Csr,
            [m, n],
            nnz,
            [csrRowPtr, csrColInd],
            csrVal.typed(valType.verbatim()),
            idxBase,
        );
        let csc = SparseMatrix::new(
            Storage::Csc,
            [m, n],
            nnz,
            [cscColPtr, cscRowInd],
            cscVal.typed(valType.verbatim()),
            idxBase,
        );
        let has_values = copyValues.choose(&[false, true])?;
        call.submit_unless(n == 0, move || {
            buffer.check_workspace(BUFFER_BYTES)?;
            if has_values {
                csc.store(csr.load()?.sorted(1))
            } else {
                csc.store_pattern(&csr.load_pattern()?.sorted(1))
            }
        })
    }

    #[c(cusparse_narrow: Xcoo2csr)]
    fn to_offsets(
        call: Call,
        cooRowInd: Input<i32>,
        nnz: Size,
        m: Size,
        csrSortedRowPtr: Output<i32>,
        idxBase: Base,
    ) -> Result {
        convert_rows(call, (Storage::Coo, cooRowInd), (Storage::Csr, csrSortedRowPtr), nnz, m, idxBase)
    }

    #[c(cusparse_narrow: Xcsr2coo)]
    fn to_rows(
        call: Call,
        csrSortedRowPtr: Input<i32>,
        nnz: Size,
        m: Size,
        cooRowInd: Output<i32>,
        idxBase: Base,
    ) -> Result {
        convert_rows(call, (Storage::Csr, csrSortedRowPtr), (Storage::Coo, cooRowInd), nnz, m, idxBase)
    }
);
