//! Descriptors of sparse matrices, and reading and writing the matrices themselves.

use jcuda_numerics::sparse::{Sparse, compress, expand};

use super::blocked::without_padding;
use super::descriptor::*;
use crate::libraries::prelude::*;
use crate::libraries::view::check_size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Csr,
    Csc,
    Coo,
    Bsr { block: [usize; 2], is_by_rows: bool },
    BlockedEll { block: usize, width: usize },
    SlicedEll { height: usize, stored: usize },
}

impl Storage {
    /// Whether it stores single entries, and so can be written.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Csr | Self::Csc | Self::Coo)
    }

    /// The `cusparseFormat_t`.
    fn code(self) -> i32 {
        match self {
            Self::Csr => 1,
            Self::Csc => 2,
            Self::Coo => 3,
            Self::BlockedEll { .. } => 5,
            Self::Bsr { .. } => 6,
            Self::SlicedEll { .. } => 7,
        }
    }
}

pub const OTHER_FORMAT: &str = "the matrix has another format";

#[derive(Clone, Copy)]
pub struct SparseMatrix {
    pub storage: Storage,
    pub size: [usize; 2],
    /// For BSR, it counts blocks.
    pub entries: usize,
    /// The offsets, or for COO the rows; then the other indices.
    pub indices: [Array; 2],
    pub values: Array,
    pub base: usize,
    pub batch: usize,
    pub triangle: Triangle,
    pub diagonal: Diagonal,
}

impl Contents for SparseMatrix {
    fn arrays(&mut self) -> Vec<&mut Array> {
        self.indices.iter_mut().chain([&mut self.values]).collect()
    }
}

impl SparseMatrix {
    pub fn new(
        storage: Storage,
        size: [usize; 2],
        entries: usize,
        indices: [Array; 2],
        values: Array,
        base: usize,
    ) -> Self {
        Self {
            storage,
            size,
            entries,
            indices,
            values,
            base,
            batch: 1,
            triangle: Triangle::Lower,
            diagonal: Diagonal::Stored,
        }
    }

    /// Names the arrays, since they will all be passed as one parameter.
    pub fn describe(mut self, descriptor: Out<HandleOf<Self>>) -> Result {
        check(self.entries <= self.size[0].saturating_mul(self.size[1]), "nnz is more than rows times cols")?;
        supported_if(self.indices[0].data_type == self.indices[1].data_type, "the two index types differ")?;
        self.arrays().into_iter().for_each(|array| *array = array.part(array.name));
        create(descriptor, self)
    }

    /// The axis by which the entries are sorted: 0 for rows.
    pub fn major(self) -> usize {
        usize::from(self.storage == Storage::Csc)
    }

    pub fn member(self, index: usize) -> Result<Self> {
        let [major, minor] = self.indices.map(|indices| indices.member(index));
        Ok(if self.batch > 1 {
            Self { indices: [major?, minor?], values: self.values.member(index)?, ..self }
        } else {
            self
        })
    }

    /// The index of each entry along the major axis.
    pub fn load_major(self) -> Result<Vec<usize>> {
        let (array, count) = (self.indices[0], self.size[self.major()]);
        if self.storage == Storage::Coo || self.entries == 0 {
            return array.indices(self.entries, self.base, count);
        }
        let offsets = array.indices(count + 1, self.base, self.entries + 1)?;
        if offsets[0] != 0 || !offsets.is_sorted() {
            return Err(
                array.fault(Code::ILLEGAL_ADDRESS, &format!("offsets must start at {}, and never decrease", self.base))
            );
        }
        Ok(expand(&offsets))
    }

    /// The entries, with values of zero. Offsets may leave the last of the described entries unused.
    pub fn load_pattern(self) -> Result<Sparse> {
        if let Some(places) = self.load_places()? {
            return Ok(without_padding(self.size, &places, &vec![Number::ZERO; places.len()]));
        }
        let major = self.load_major()?;
        let count = major.len();
        let mut indices = [major, self.indices[1].indices(count, self.base, self.size[1 - self.major()])?];
        indices.rotate_left(self.major());
        Ok(Sparse { size: self.size, indices, values: vec![Number::ZERO; count] })
    }

    pub fn load(self) -> Result<Sparse> {
        if let Some(places) = self.load_places()? {
            return Ok(without_padding(self.size, &places, self.values.contiguous(places.len())?.load()?.values()));
        }
        let pattern = self.load_pattern()?;
        Ok(Sparse { values: self.values.contiguous(pattern.values.len())?.load()?.values().to_vec(), ..pattern })
    }

    /// Takes the index of each entry along the major axis, in ascending order.
    pub fn store_major(self, indices: &[usize]) -> Result {
        if self.storage == Storage::Coo {
            return self.indices[0].set_indices(indices, self.base);
        }
        check_size(self.size[self.major()], self.indices[0].name)?;
        self.indices[0].set_indices(&compress(indices, self.size[self.major()]), self.base)
    }

    /// The entries are sorted along the major axis.
    pub fn store_pattern(self, matrix: &Sparse) -> Result {
        self.store_major(&matrix.indices[self.major()])?;
        self.indices[1].set_indices(&matrix.indices[1 - self.major()], self.base)
    }

    pub fn store(self, matrix: Sparse) -> Result {
        self.store_pattern(&matrix)?;
        self.values.contiguous(matrix.values.len())?.store(&Matrix::vector(matrix.values))
    }

    fn expect(self, storage: Storage) -> Result<Self> {
        check(self.storage == storage, OTHER_FORMAT).map(|()| self)
    }

    pub fn get(self, sizes: [Out<usize>; 3], arrays: [Out<u64>; 3], codes: [Out<i32>; 4]) -> Result {
        let [major, minor] = self.indices;
        set_all(sizes, [self.size[0], self.size[1], self.entries])?;
        set_all(arrays, [major, minor, self.values].map(|array| array.address))?;
        set_all(codes, [index_code(major), index_code(minor), self.base as i32, value_code(self.values)])
    }
}

fn set_pointers(
    (handle, matrix): (HandleOf<SparseMatrix>, SparseMatrix),
    storage: Storage,
    addresses: [u64; 3],
) -> Result {
    matrix.expect(storage)?;
    change(handle, |matrix| {
        matrix.arrays().into_iter().zip(addresses).for_each(|(array, address)| array.address = address)
    })
}

pub fn set_batch(
    (handle, matrix): (HandleOf<SparseMatrix>, SparseMatrix),
    storage: Storage,
    count: Named,
    strides: [usize; 3],
) -> Result {
    let count = matrix.expect(storage).and(count.at_least(1))?;
    change(handle, |matrix| {
        matrix.batch = count;
        matrix.arrays().into_iter().zip(strides).for_each(|(array, stride)| *array = array.strided(stride as i64));
    })
}

/// The value of an attribute, which is an enum on the host.
fn attribute_in(data: Array, bytes: usize) -> Result<Array> {
    check(bytes == size_of::<i32>(), "dataSize must be 4")?;
    data.typed(Format::I32.real()).on_host_if(true).required(Access::Read)
}

routines!(
    #[c(cusparse: CreateCsr, CreateConstCsr)]
    fn create_csr(
        descriptor: Out<HandleOf<SparseMatrix>>,
        rows: Size,
        cols: Size,
        nnz: Size,
        csrRowOffsets: Output<Void>,
        csrColInd: Output<Void>,
        csrValues: Output<Void>,
        csrRowOffsetsType: IndexType,
        csrColIndType: IndexType,
        idxBase: Base,
        valueType: DataType,
    ) -> Result {
        let indices = [csrRowOffsets.typed(csrRowOffsetsType), csrColInd.typed(csrColIndType)];
        SparseMatrix::new(Storage::Csr, [rows, cols], nnz, indices, csrValues.typed(valueType), idxBase)
            .describe(descriptor)
    }

    #[c(cusparse: CreateCsc, CreateConstCsc)]
    fn create_csc(
        descriptor: Out<HandleOf<SparseMatrix>>,
        rows: Size,
        cols: Size,
        nnz: Size,
        cscColOffsets: Output<Void>,
        cscRowInd: Output<Void>,
        cscValues: Output<Void>,
        cscColOffsetsType: IndexType,
        cscRowIndType: IndexType,
        idxBase: Base,
        valueType: DataType,
    ) -> Result {
        let indices = [cscColOffsets.typed(cscColOffsetsType), cscRowInd.typed(cscRowIndType)];
        SparseMatrix::new(Storage::Csc, [rows, cols], nnz, indices, cscValues.typed(valueType), idxBase)
            .describe(descriptor)
    }

    #[c(cusparse: CreateCoo, CreateConstCoo)]
    fn create_coo(
        descriptor: Out<HandleOf<SparseMatrix>>,
        rows: Size,
        cols: Size,
        nnz: Size,
        cooRowInd: Output<Void>,
        cooColInd: Output<Void>,
        cooValues: Output<Void>,
        cooIdxType: IndexType,
        idxBase: Base,
        valueType: DataType,
    ) -> Result {
        let indices = [cooRowInd.typed(cooIdxType), cooColInd.typed(cooIdxType)];
        SparseMatrix::new(Storage::Coo, [rows, cols], nnz, indices, cooValues.typed(valueType), idxBase)
            .describe(descriptor)
    }

    #[c(cusparse: DestroySpMat)]
    fn destroy_matrix(descriptor: HandleOf<SparseMatrix>) -> Result {
        destroy(descriptor)
    }

    #[c(cusparse: CsrGet, ConstCsrGet)]
    fn csr(
        spMatDescr: Described<SparseMatrix>,
        rows: Out<usize>,
        cols: Out<usize>,
        nnz: Out<usize>,
        offsets: Out<u64>,
        indices: Out<u64>,
        values: Out<u64>,
        offset_type: Out<i32>,
        index_type: Out<i32>,
        base: Out<i32>,
        value_type: Out<i32>,
    ) -> Result {
        spMatDescr.expect(Storage::Csr)?.get(
            [rows, cols, nnz],
            [offsets, indices, values],
            [offset_type, index_type, base, value_type],
        )
    }

    #[c(cusparse: CscGet, ConstCscGet)]
    fn csc(
        spMatDescr: Described<SparseMatrix>,
        rows: Out<usize>,
        cols: Out<usize>,
        nnz: Out<usize>,
        offsets: Out<u64>,
        indices: Out<u64>,
        values: Out<u64>,
        offset_type: Out<i32>,
        index_type: Out<i32>,
        base: Out<i32>,
        value_type: Out<i32>,
    ) -> Result {
        spMatDescr.expect(Storage::Csc)?.get(
            [rows, cols, nnz],
            [offsets, indices, values],
            [offset_type, index_type, base, value_type],
        )
    }

    #[c(cusparse: CooGet, ConstCooGet)]
    fn coo(
        spMatDescr: Described<SparseMatrix>,
        rows: Out<usize>,
        cols: Out<usize>,
        nnz: Out<usize>,
        row_indices: Out<u64>,
        column_indices: Out<u64>,
        values: Out<u64>,
        index_type: Out<i32>,
        base: Out<i32>,
        value_type: Out<i32>,
    ) -> Result {
        spMatDescr.expect(Storage::Coo)?.get(
            [rows, cols, nnz],
            [row_indices, column_indices, values],
            [index_type, index_type, base, value_type],
        )
    }

    #[c(cusparse: CsrSetPointers)]
    fn set_csr_pointers(spMatDescr: Changeable<SparseMatrix>, offsets: u64, indices: u64, values: u64) -> Result {
        set_pointers(spMatDescr, Storage::Csr, [offsets, indices, values])
    }

    #[c(cusparse: CscSetPointers)]
    fn set_csc_pointers(spMatDescr: Changeable<SparseMatrix>, offsets: u64, indices: u64, values: u64) -> Result {
        set_pointers(spMatDescr, Storage::Csc, [offsets, indices, values])
    }

    #[c(cusparse: CooSetPointers)]
    fn set_coo_pointers(spMatDescr: Changeable<SparseMatrix>, rows: u64, columns: u64, values: u64) -> Result {
        set_pointers(spMatDescr, Storage::Coo, [rows, columns, values])
    }

    #[c(cusparse: CsrSetStridedBatch)]
    fn set_csr_batch(
        spMatDescr: Changeable<SparseMatrix>,
        batchCount: Choice,
        offsetsBatchStride: Size,
        columnsValuesBatchStride: Size,
    ) -> Result {
        set_batch(
            spMatDescr,
            Storage::Csr,
            batchCount,
            [offsetsBatchStride, columnsValuesBatchStride, columnsValuesBatchStride],
        )
    }

    #[c(cusparse: CooSetStridedBatch)]
    fn set_coo_batch(spMatDescr: Changeable<SparseMatrix>, batchCount: Choice, batchStride: Size) -> Result {
        set_batch(spMatDescr, Storage::Coo, batchCount, [batchStride; 3])
    }

    #[c(cusparse: SpMatGetStridedBatch)]
    fn batch(spMatDescr: Described<SparseMatrix>, count: Out<i32>) -> Result {
        count.set(spMatDescr.batch as i32)
    }

    #[c(cusparse: SpMatGetFormat)]
    fn format(spMatDescr: Described<SparseMatrix>, format: Out<i32>) -> Result {
        format.set(spMatDescr.storage.code())
    }

    #[c(cusparse: SpMatGetIndexBase)]
    fn base(spMatDescr: Described<SparseMatrix>, base: Out<i32>) -> Result {
        base.set(spMatDescr.base as i32)
    }

    #[c(cusparse: SpMatGetSize)]
    fn size(spMatDescr: Described<SparseMatrix>, rows: Out<usize>, cols: Out<usize>, nnz: Out<usize>) -> Result {
        let each = if let Storage::Bsr { block, .. } = spMatDescr.storage { block[0] * block[1] } else { 1 };
        set_all([rows, cols, nnz], [spMatDescr.size[0], spMatDescr.size[1], spMatDescr.entries * each])
    }

    #[c(cusparse: SpMatGetValues, ConstSpMatGetValues)]
    fn values(spMatDescr: Described<SparseMatrix>, values: Out<u64>) -> Result {
        values.set(spMatDescr.values.address)
    }

    #[c(cusparse: SpMatSetValues)]
    fn set_values(descriptor: HandleOf<SparseMatrix>, values: u64) -> Result {
        change(descriptor, |matrix| matrix.values.address = values)
    }

    #[c(cusparse: SpMatGetAttribute)]
    fn attribute(
        spMatDescr: Described<SparseMatrix>,
        attribute: Choice,
        data: Output<Void>,
        dataSize: usize,
    ) -> Result {
        let value =
            attribute.choose(&[spMatDescr.triangle == Triangle::Upper, spMatDescr.diagonal == Diagonal::Unit])?;
        attribute_in(data, dataSize)?.set_real(value.into())
    }

    #[c(cusparse: SpMatSetAttribute)]
    fn set_attribute(
        descriptor: HandleOf<SparseMatrix>,
        attribute: Choice,
        data: Output<Void>,
        dataSize: usize,
    ) -> Result {
        let value = Named { name: data.name, value: attribute_in(data, dataSize)?.get()?.re as i64 };
        let (triangle, diagonal) =
            value.choose(&[(Triangle::Lower, Diagonal::Stored), (Triangle::Upper, Diagonal::Unit)])?;
        let is_fill_mode = attribute.choose(&[true, false])?;
        change(descriptor, |matrix| if is_fill_mode { matrix.triangle = triangle } else { matrix.diagonal = diagonal })
    }
);
