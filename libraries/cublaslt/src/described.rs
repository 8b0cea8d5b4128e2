//! What descriptors say about the pointers of an operation.

use std::ffi::c_void;

use jcuda_base::cuda::debug;
use jcuda_base::loader::imports;

use crate::factor::Place;
use crate::prelude::*;

type RawDescriptor = usize;
type Getter = unsafe fn(RawDescriptor, i32, *mut c_void, usize, *mut usize) -> i32;

imports! {
    in crate::CUBLASLT;
    fn cublasLtMatrixLayoutGetAttribute(of: RawDescriptor, key: i32, value: *mut c_void, size: usize, used: *mut usize);
    fn cublasLtMatmulDescGetAttribute(of: RawDescriptor, key: i32, value: *mut c_void, size: usize, used: *mut usize);
    fn cublasLtMatrixTransformDescGetAttribute(
        of: RawDescriptor, key: i32, value: *mut c_void, size: usize, used: *mut usize,
    );
}

/// Zero for an empty descriptor, or for an attribute that this version lacks.
fn attribute<N: Plain>(get: Getter, descriptor: usize, key: i32) -> N {
    let (mut value, mut used) = (N::zeroed(), 0);
    if descriptor != 0 {
        // SAFETY: the descriptor is a live one, and the outputs are locals of the sizes given.
        unsafe { get(descriptor, key, (&raw mut value).cast(), size_of::<N>(), &mut used) };
    }
    value
}

fn of_layout<N: Plain>(layout: Layout, key: i32) -> N {
    attribute(cublasLtMatrixLayoutGetAttribute, layout.0, key)
}

/// The type and the pointer mode of an operation's factors.
pub struct Factors {
    scale_type: DataType,
    mode: i32,
}

impl Factors {
    pub fn of_product(product: Product) -> Self {
        let ask = |key| attribute(cublasLtMatmulDescGetAttribute, product.0, key);
        Self {
            scale_type: Enum::new(ask(CUBLASLT_MATMUL_DESC_SCALE_TYPE)),
            mode: ask(CUBLASLT_MATMUL_DESC_POINTER_MODE),
        }
    }

    pub fn of_transform(transform: Transform) -> Self {
        let ask = |key| attribute(cublasLtMatrixTransformDescGetAttribute, transform.0, key);
        let mode = ask(CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE);
        Self { scale_type: Enum::new(ask(CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE)), mode }
    }

    pub fn alpha(&self, result: Layout) -> Place {
        match self.mode {
            CUBLASLT_POINTER_MODE_HOST => Place::Host(one(self.scale_type)),
            CUBLASLT_POINTER_MODE_DEVICE => Place::Device(one(self.scale_type)),
            _ => Place::Device(elements(of_layout::<u64>(result, CUBLASLT_MATRIX_LAYOUT_ROWS)).of(self.scale_type)),
        }
    }

    pub fn beta(&self, result: Layout) -> Place {
        match self.mode {
            CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST => Place::Host(one(self.scale_type)),
            CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO => Place::Host(elements(0)),
            _ => self.alpha(result),
        }
    }
}

/// How far a matrix reaches. Only `jcuda.debug` needs that, so only then is the library asked.
#[inline]
pub fn operand(layout: impl Into<Option<Layout>>) -> Extent {
    layout.into().filter(|_| debug::is_on()).and_then(extent_of).unwrap_or(elements(0))
}

/// Nothing for tiled or planar matrices, and for those that run backwards.
#[cold]
fn extent_of(layout: Layout) -> Option<Extent> {
    let (int, long) = (|key| of_layout::<i32>(layout, key), |key| of_layout::<i64>(layout, key));
    let count = int(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT);
    if int(CUBLASLT_MATRIX_LAYOUT_BATCH_MODE) == CUBLASLT_BATCH_MODE_POINTER_ARRAY {
        return Some(elements(count).of_size(size_of::<usize>() as u8));
    }
    let (order, ld) = (int(CUBLASLT_MATRIX_LAYOUT_ORDER), long(CUBLASLT_MATRIX_LAYOUT_LD));
    let is_plain = matches!(order, CUBLASLT_ORDER_COL | CUBLASLT_ORDER_ROW) && ld >= 0;
    (is_plain && long(CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET) == 0).then(|| {
        matrix(long(CUBLASLT_MATRIX_LAYOUT_ROWS), long(CUBLASLT_MATRIX_LAYOUT_COLS), ld)
            .transposed_if(order == CUBLASLT_ORDER_ROW)
            .batched(count, long(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET))
            .of(Enum::new(int(CUBLASLT_MATRIX_LAYOUT_TYPE)))
    })
}
