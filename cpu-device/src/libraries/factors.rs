//! LAPACK's decompositions in memory, as both cuBLAS and cuSOLVER store them.

use jcuda_numerics::lu::Lu;
use jcuda_numerics::qr::Qr;

use super::prelude::*;

/// Decomposes the matrix in place, without pivoting if there is no place for pivots. Returns the first zero of U.
pub fn store_lu(matrix: View, pivots: Option<Array>) -> Result<Option<usize>> {
    let lu = Lu::new(matrix.load()?, pivots.is_some());
    matrix.store(&lu.factors)?;
    pivots.map_or(Ok(()), |pivots| pivots.set_indices(&lu.pivots, 1))?;
    Ok(lu.factors.singularity())
}

pub fn load_lu(factors: View, pivots: Option<Array>) -> Result<Lu> {
    let size = factors.band.rows;
    let pivots = pivots.map_or(Ok(Vec::new()), |pivots| pivots.indices(size, 1, size))?;
    Ok(Lu { factors: factors.load()?, pivots })
}

/// Decomposes the matrix in place.
pub fn store_qr(matrix: View, taus: Array) -> Result {
    let qr = Qr::new(matrix.load()?);
    matrix.store(&qr.factors)?;
    taus.contiguous(qr.taus.len())?.store(&Matrix::vector(qr.taus))
}
