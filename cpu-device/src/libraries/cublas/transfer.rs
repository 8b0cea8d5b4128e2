//! Copying vectors and matrices between the host and the device.

use crate::abi::admit;
use crate::libraries::prelude::*;
use crate::state::copy::{Place, Side, Transfer};

const MAPPING_ERROR: Code = own_status(11);

/// Each side comes with the number of elements from one column to the next. A vector is a matrix with one row.
fn copy(
    shape: [usize; 2],
    size: Named,
    from: (Place, Named),
    to: (Place, Named),
    stream: Option<Handle<Stream>>,
) -> Result {
    let ([rows, columns], size) = (shape, size.at_least(1)?);
    let (width, is_contiguous) =
        (rows.saturating_mul(size), columns == 1 || [from.1.value, to.1.value] == [rows as i64; 2]);
    let side = |(place, lead): (Place, Named)| -> Result<Side> {
        let pitch = lead.at_least(if columns > 1 { rows.max(1) } else { 1 })?.saturating_mul(size);
        Ok(Side { pitch: if is_contiguous { 0 } else { pitch }, ..place.into() })
    };
    let extent = if is_contiguous { [width.saturating_mul(columns), 1, 1] } else { [width, columns, 1] };
    let transfer = Transfer { source: side(from)?, target: side(to)?, extent };
    admit()?;
    let outcome = stream.map_or_else(|| transfer.synchronously(), |stream| transfer.asynchronously(stream));
    outcome.map_err(|error| Error { code: MAPPING_ERROR, ..error })
}

routines!(
    #[c(blas_extension: SetVector)]
    fn set_vector(n: Size, elemSize: Lead, x: u64, incx: Lead, y: u64, incy: Lead) -> Result {
        set_matrix(1, n, elemSize, x, incx, y, incy)
    }

    #[c(blas_extension: GetVector)]
    fn get_vector(n: Size, elemSize: Lead, x: u64, incx: Lead, y: u64, incy: Lead) -> Result {
        get_matrix(1, n, elemSize, x, incx, y, incy)
    }

    #[c(blas_extension: SetMatrix)]
    fn set_matrix(rows: Size, cols: Size, elemSize: Lead, A: u64, lda: Lead, B: u64, ldb: Lead) -> Result {
        copy([rows, cols], elemSize, (Place::Host(A), lda), (Place::Device(B), ldb), None)
    }

    #[c(blas_extension: GetMatrix)]
    fn get_matrix(rows: Size, cols: Size, elemSize: Lead, A: u64, lda: Lead, B: u64, ldb: Lead) -> Result {
        copy([rows, cols], elemSize, (Place::Device(A), lda), (Place::Host(B), ldb), None)
    }

    #[c(blas_extension: SetVectorAsync)]
    fn set_vector_async(
        n: Size,
        elemSize: Lead,
        x: u64,
        incx: Lead,
        y: u64,
        incy: Lead,
        stream: Handle<Stream>,
    ) -> Result {
        set_matrix_async(1, n, elemSize, x, incx, y, incy, stream)
    }

    #[c(blas_extension: GetVectorAsync)]
    fn get_vector_async(
        n: Size,
        elemSize: Lead,
        x: u64,
        incx: Lead,
        y: u64,
        incy: Lead,
        stream: Handle<Stream>,
    ) -> Result {
        get_matrix_async(1, n, elemSize, x, incx, y, incy, stream)
    }

    #[c(blas_extension: SetMatrixAsync)]
    fn set_matrix_async(
        rows: Size,
        cols: Size,
        elemSize: Lead,
        A: u64,
        lda: Lead,
        B: u64,
        ldb: Lead,
        stream: Handle<Stream>,
    ) -> Result {
        copy([rows, cols], elemSize, (Place::Host(A), lda), (Place::Device(B), ldb), Some(stream))
    }

    #[c(blas_extension: GetMatrixAsync)]
    fn get_matrix_async(
        rows: Size,
        cols: Size,
        elemSize: Lead,
        A: u64,
        lda: Lead,
        B: u64,
        ldb: Lead,
        stream: Handle<Stream>,
    ) -> Result {
        copy([rows, cols], elemSize, (Place::Device(A), lda), (Place::Host(B), ldb), Some(stream))
    }
);
