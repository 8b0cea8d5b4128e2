//! The formats that store blocks or slices: BSR, blocked ELL and sliced ELL. Their patterns are only ever read.

use jcuda_numerics::sparse::Sparse;

use super::descriptor::*;
use super::sparse::{OTHER_FORMAT, SparseMatrix, Storage, set_batch};
use crate::libraries::prelude::*;
use crate::libraries::view::check_size;

/// For each stored value its row and column, or None where it is padding.
type Places = Vec<Option<[usize; 2]>>;

impl SparseMatrix {
    /// None for the other formats.
    pub fn load_places(self) -> Result<Option<Places>> {
        match self.storage {
            Storage::Bsr { block, is_by_rows } => self.places_in_blocks(block, is_by_rows).map(Some),
            Storage::BlockedEll { block, width } => self.places_in_rows(block, width).map(Some),
            Storage::SlicedEll { height, stored } => self.places_in_slices(height, stored).map(Some),
            Storage::Csr | Storage::Csc | Storage::Coo => Ok(None),
        }
    }

    fn places_in_blocks(self, [height, width]: [usize; 2], is_by_rows: bool) -> Result<Places> {
        let size = [self.size[0] / height, self.size[1] / width];
        let [rows, columns] = Self { storage: Storage::Csr, size, ..self }.load_pattern()?.indices;
        let within = |place| if is_by_rows { [place / width, place % width] } else { [place % height, place / height] };
        let block = |(row, column): (usize, usize)| {
            (0..height * width)
                .map(within)
                .map(move |[down, across]| Some([row * height + down, column * width + across]))
        };
        Ok(rows.into_iter().zip(columns).flat_map(block).collect())
    }

    /// Each row has `width` values, and each row of blocks one column index for each of its blocks.
    fn places_in_rows(self, block: usize, width: usize) -> Result<Places> {
        let (rows, across) = (self.size[0], width / block);
        let columns = self.indices[1].padded_indices(rows / block * across, self.base, self.size[1] / block)?;
        let place =
            |row: usize, slot: usize| Some([row, columns[row / block * across + slot / block]? * block + slot % block]);
        Ok((0..rows * width).map(|index| place(index / width, index % width)).collect())
    }

    /// A slice has `height` rows, and lies by columns.
    fn places_in_slices(self, height: usize, stored: usize) -> Result<Places> {
        let size = [self.size[0].div_ceil(height), self.size[1]];
        let slices = Self { storage: Storage::Csr, size, entries: stored, ..self }.load_major()?;
        let columns = self.indices[1].padded_indices(slices.len(), self.base, self.size[1])?;
        let rows = slices
            .chunk_by(|a, b| a == b)
            .flat_map(|slice| (0..slice.len()).map(|place| slice[0] * height + place % height));
        Ok(rows.zip(columns).map(|(row, column)| Some([row, column?]).filter(|_| row < self.size[0])).collect())
    }
}

/// The entries that are no padding. `values` has one for each place.
pub fn without_padding(size: [usize; 2], places: &Places, values: &[Number]) -> Sparse {
    let entries = || places.iter().zip(values).filter_map(|(place, value)| Some(((*place)?, *value)));
    let indices = [0, 1].map(|axis| entries().map(|(place, _)| place[axis]).collect());
    Sparse { size, indices, values: entries().map(|(_, value)| value).collect() }
}

routines!(
    #[c(cusparse: CreateBsr, CreateConstBsr)]
    fn create_bsr(
        descriptor: Out<HandleOf<SparseMatrix>>,
        brows: Size,
        bcols: Size,
        bnnz: Size,
        rowBlockSize: Lead,
        colBlockSize: Lead,
        bsrRowOffsets: Output<Void>,
        bsrColInd: Output<Void>,
        bsrValues: Output<Void>,
        bsrRowOffsetsType: IndexType,
        bsrColIndType: IndexType,
        idxBase: Base,
        valueType: DataType,
        order: Choice,
    ) -> Result {
        let block = [rowBlockSize.at_least(1)?, colBlockSize.at_least(1)?];
        check_size(bnnz.saturating_mul(block[0]).saturating_mul(block[1]), bsrValues.name)?;
        let storage = Storage::Bsr { block, is_by_rows: order.choose_from(1, &[false, true])? };
        let size = [brows.saturating_mul(block[0]), bcols.saturating_mul(block[1])];
        let indices = [bsrRowOffsets.typed(bsrRowOffsetsType), bsrColInd.typed(bsrColIndType)];
        SparseMatrix::new(storage, size, bnnz, indices, bsrValues.typed(valueType), idxBase).describe(descriptor)
    }

    #[c(cusparse: BsrSetStridedBatch)]
    fn set_bsr_batch(
        spMatDescr: Changeable<SparseMatrix>,
        batchCount: Choice,
        offsetsBatchStride: Size,
        columnsBatchStride: Size,
        ValuesBatchStride: Size,
    ) -> Result {
        let is_bsr = matches!(spMatDescr.1.storage, Storage::Bsr { .. });
        check(is_bsr, OTHER_FORMAT)?;
        set_batch(
            spMatDescr,
            spMatDescr.1.storage,
            batchCount,
            [offsetsBatchStride, columnsBatchStride, ValuesBatchStride],
        )
    }

    #[c(cusparse: CreateBlockedEll, CreateConstBlockedEll)]
    fn create_blocked_ell(
        descriptor: Out<HandleOf<SparseMatrix>>,
        rows: Size,
        cols: Size,
        ellBlockSize: Lead,
        ellCols: Size,
        ellColInd: Output<Void>,
        ellValue: Output<Void>,
        ellIdxType: IndexType,
        idxBase: Base,
        valueType: DataType,
    ) -> Result {
        let (block, entries) = (ellBlockSize.at_least(1)?, rows.saturating_mul(ellCols));
        check(
            [rows, cols, ellCols].iter().all(|size| size.is_multiple_of(block)),
            "the sizes must be multiples of ellBlockSize",
        )?;
        check_size(entries, ellValue.name)?;
        let (storage, indices) = (Storage::BlockedEll { block, width: ellCols }, [ellColInd.typed(ellIdxType); 2]);
        SparseMatrix::new(storage, [rows, cols], entries, indices, ellValue.typed(valueType), idxBase)
            .describe(descriptor)
    }

    #[c(cusparse: BlockedEllGet, ConstBlockedEllGet)]
    fn blocked_ell(
        spMatDescr: Described<SparseMatrix>,
        rows: Out<usize>,
        cols: Out<usize>,
        block_size: Out<usize>,
        ell_columns: Out<usize>,
        indices: Out<u64>,
        values: Out<u64>,
        index_type: Out<i32>,
        base: Out<i32>,
        value_type: Out<i32>,
    ) -> Result {
        let Storage::BlockedEll { block, width } = spMatDescr.storage else {
            return Err(Error::new(Code::INVALID_VALUE, OTHER_FORMAT));
        };
        spMatDescr.get(
            [rows, cols, block_size],
            [indices, indices, values],
            [index_type, index_type, base, value_type],
        )?;
        set_all([block_size, ell_columns], [block, width])
    }

    #[c(cusparse: CreateSlicedEll, CreateConstSlicedEll)]
    fn create_sliced_ell(
        descriptor: Out<HandleOf<SparseMatrix>>,
        rows: Size,
        cols: Size,
        nnz: Size,
        sellValuesSize: Size,
        sliceSize: Lead,
        sellSliceOffsets: Output<Void>,
        sellColInd: Output<Void>,
        sellValues: Output<Void>,
        sellSliceOffsetsType: IndexType,
        sellColIndType: IndexType,
        idxBase: Base,
        valueType: DataType,
    ) -> Result {
        let storage = Storage::SlicedEll { height: sliceSize.at_least(1)?, stored: sellValuesSize };
        let indices = [sellSliceOffsets.typed(sellSliceOffsetsType), sellColInd.typed(sellColIndType)];
        SparseMatrix::new(storage, [rows, cols], nnz, indices, sellValues.typed(valueType), idxBase)
            .describe(descriptor)
    }
);
