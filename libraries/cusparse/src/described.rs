//! What a descriptor says about its arrays. Only `jcuda.debug` needs their extents, so only then is cuSPARSE asked.

use std::ffi::c_void;

use jcuda_base::cuda::debug;
use jcuda_base::loader::imports;
use jcuda_math::library_types::*;

use crate::prelude::*;

type RawDescriptor = usize;

imports! {
    in crate::CUSPARSE;
    fn cusparseSpMatGetFormat(matrix: RawDescriptor, format: *mut i32);
    fn cusparseConstDnVecGet(vector: RawDescriptor, size: *mut i64, values: *mut *const c_void, value_type: *mut i32);
    fn cusparseConstSpVecGet(
        vector: RawDescriptor, size: *mut i64, count: *mut i64, indices: *mut *const c_void, values: *mut *const c_void,
        index_type: *mut i32, base: *mut i32, value_type: *mut i32,
    );
    fn cusparseConstDnMatGet(
        matrix: RawDescriptor, rows: *mut i64, columns: *mut i64, stride: *mut i64, values: *mut *const c_void,
        value_type: *mut i32, order: *mut i32,
    );
    fn cusparseConstCsrGet(
        matrix: RawDescriptor, rows: *mut i64, columns: *mut i64, count: *mut i64, offsets: *mut *const c_void,
        indices: *mut *const c_void, values: *mut *const c_void, offset_type: *mut i32, index_type: *mut i32,
        base: *mut i32, value_type: *mut i32,
    );
    fn cusparseConstCscGet(
        matrix: RawDescriptor, rows: *mut i64, columns: *mut i64, count: *mut i64, offsets: *mut *const c_void,
        indices: *mut *const c_void, values: *mut *const c_void, offset_type: *mut i32, index_type: *mut i32,
        base: *mut i32, value_type: *mut i32,
    );
    fn cusparseConstCooGet(
        matrix: RawDescriptor, rows: *mut i64, columns: *mut i64, count: *mut i64, row_indices: *mut *const c_void,
        column_indices: *mut *const c_void, values: *mut *const c_void, index_type: *mut i32, base: *mut i32,
        value_type: *mut i32,
    );
}

/// Room for all that a getter writes. What it leaves alone gives an empty extent.
#[derive(Default)]
struct Fields {
    rows: i64,
    columns: i64,
    /// The number of values, or the leading dimension.
    count: i64,
    offset_type: i32,
    index_type: i32,
    value_type: i32,
    /// The index base, or the order.
    layout: i32,
}

/// The arrays of a sparse matrix, in the order in which the functions take them.
pub struct Arrays {
    pub major: Extent,
    pub minor: Extent,
    pub values: Extent,
}

impl Fields {
    /// `get` fills them from a descriptor that is not empty, about which cuSPARSE would print a complaint.
    fn ask(descriptor: usize, get: impl FnOnce(&mut Self, *mut *const c_void) -> i32) -> Self {
        let (mut fields, mut unwanted) = (Self::default(), std::ptr::null());
        if descriptor != 0 && get(&mut fields, &mut unwanted) == 0 { fields } else { Self::default() }
    }

    fn if_debugging(descriptor: usize, get: impl FnOnce(&mut Self, *mut *const c_void) -> i32) -> Self {
        if debug::is_on() { Self::ask(descriptor, get) } else { Self::default() }
    }

    fn of_dense_vector(vector: usize) -> Self {
        // SAFETY: the descriptor is a live one, and the outputs are locals.
        Self::ask(vector, |it, address| unsafe {
            cusparseConstDnVecGet(vector, &mut it.count, address, &mut it.value_type)
        })
    }

    fn values(&self) -> Extent {
        elements(self.count).of(Enum::new(self.value_type))
    }
}

/// A scalar that goes with a dense vector. Those of 16-bit floats have 32 bits.
pub fn scalar_for(vector: usize) -> Extent {
    one(Enum::new(match Fields::of_dense_vector(vector).value_type {
        CUDA_R_16F | CUDA_R_16BF => CUDA_R_32F,
        CUDA_C_16F | CUDA_C_16BF => CUDA_C_32F,
        same => same,
    }))
}

pub fn dense_vector(vector: usize) -> Extent {
    if debug::is_on() { Fields::of_dense_vector(vector).values() } else { elements(0) }
}

pub fn sparse_vector(vector: usize) -> Extent {
    // SAFETY: the descriptor is a live one, and the outputs are locals.
    let get = |it: &mut Fields, address| unsafe {
        let Fields { rows, count, index_type, layout, value_type, .. } = it;
        cusparseConstSpVecGet(vector, rows, count, address, address, index_type, layout, value_type)
    };
    Fields::if_debugging(vector, get).values()
}

pub fn dense_matrix(descriptor: usize) -> Extent {
    // SAFETY: the descriptor is a live one, and the outputs are locals.
    let it = Fields::if_debugging(descriptor, |it, address| unsafe {
        let Fields { rows, columns, count, value_type, layout, .. } = it;
        cusparseConstDnMatGet(descriptor, rows, columns, count, address, value_type, layout)
    });
    matrix(it.rows, it.columns, it.count).transposed_if(it.layout == CUSPARSE_ORDER_ROW).of(Enum::new(it.value_type))
}

/// Empty for the formats other than CSR, CSC and COO.
pub fn sparse_matrix(matrix: usize) -> Arrays {
    let mut format = 0;
    // SAFETY: the descriptor is a live one, and the outputs are locals.
    let it = Fields::if_debugging(matrix, |it, address| unsafe {
        let Fields { rows, columns, count, offset_type, index_type, layout, value_type } = it;
        let status = cusparseSpMatGetFormat(matrix, &mut format);
        let get = match format {
            CUSPARSE_FORMAT_CSR => cusparseConstCsrGet,
            CUSPARSE_FORMAT_CSC => cusparseConstCscGet,
            CUSPARSE_FORMAT_COO => {
                return cusparseConstCooGet(
                    matrix, rows, columns, count, address, address, address, index_type, layout, value_type,
                );
            }
            _ => return status,
        };
        get(matrix, rows, columns, count, address, address, address, offset_type, index_type, layout, value_type)
    });
    let minor = indices_of(it.count, Enum::new(it.index_type));
    let major = match format {
        CUSPARSE_FORMAT_CSR => indices_of(offsets(it.rows), Enum::new(it.offset_type)),
        CUSPARSE_FORMAT_CSC => indices_of(offsets(it.columns), Enum::new(it.offset_type)),
        _ => minor,
    };
    Arrays { major, minor, values: it.values() }
}
