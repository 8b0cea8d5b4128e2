//! What descriptors say about the memory that they describe.

use std::any::Any;

use jcuda_base::cuda::lifetime;
use jcuda_base::loader::imports;
use parking_lot::Mutex;

use crate::prelude::*;

type RawDescriptor = usize;

imports! {
    in crate::CUDNN;
    fn cudnnGetTensorNdDescriptor(
        tensor: RawDescriptor, capacity: i32, data_type: *mut i32, rank: *mut i32, sizes: *mut i32, strides: *mut i32,
    );
    fn cudnnGetFilterNdDescriptor(
        filter: RawDescriptor, capacity: i32, data_type: *mut i32, format: *mut i32, rank: *mut i32, sizes: *mut i32,
    );
}

/// The bytes of one element. It is 0 for a type that has less than one, that packs several channels, or that is new.
pub fn element_size(data_type: i32) -> u8 {
    match data_type {
        CUDNN_DATA_INT8 | CUDNN_DATA_UINT8 | CUDNN_DATA_FP8_E4M3 | CUDNN_DATA_FP8_E5M2 | CUDNN_DATA_FP8_E8M0 => 1,
        CUDNN_DATA_HALF | CUDNN_DATA_BFLOAT16 => 2,
        CUDNN_DATA_FLOAT | CUDNN_DATA_INT32 | CUDNN_DATA_UINT32 => 4,
        CUDNN_DATA_DOUBLE | CUDNN_DATA_INT64 | CUDNN_DATA_COMPLEX_FP32 => 8,
        CUDNN_DATA_COMPLEX_FP64 => 16,
        _ => 0,
    }
}

#[derive(Default)]
pub struct Layout {
    data_type: i32,
    rank: i32,
    sizes: [i32; CUDNN_DIM_MAX as usize],
    /// A filter has none, since it has no gaps.
    strides: Option<[i32; CUDNN_DIM_MAX as usize]>,
}

impl Layout {
    fn sizes(&self) -> impl Iterator<Item = i64> {
        self.sizes.iter().take(self.rank as usize).map(|size| i64::from(*size))
    }

    fn extent(&self) -> Extent {
        let span = |(size, stride): (i64, i32)| (size - 1) * i64::from(stride);
        let count = match self.strides {
            Some(strides) => self.sizes().zip(strides).map(span).fold(1, i64::saturating_add),
            None => self.sizes().fold(1, i64::saturating_mul),
        };
        elements(count).of_size(element_size(self.data_type))
    }
}

/// A descriptor whose layout cuDNN tells. It is asked, since other code may have set it, and several calls fill one.
pub trait HasLayout: Datum<C = usize> {
    /// # Safety
    /// `descriptor` is a live one.
    unsafe fn ask(descriptor: usize, into: &mut Layout) -> i32;
}

impl HasLayout for cudnnTensorDescriptor {
    unsafe fn ask(descriptor: usize, Layout { data_type, rank, sizes, strides }: &mut Layout) -> i32 {
        let (sizes, strides) = (sizes.as_mut_ptr(), strides.get_or_insert_default().as_mut_ptr());
        // SAFETY: the caller's promise, and both lists have that capacity.
        unsafe { cudnnGetTensorNdDescriptor(descriptor, CUDNN_DIM_MAX, data_type, rank, sizes, strides) }
    }
}

impl HasLayout for cudnnFilterDescriptor {
    unsafe fn ask(descriptor: usize, Layout { data_type, rank, sizes, .. }: &mut Layout) -> i32 {
        // SAFETY: the caller's promise, and the list has that capacity.
        unsafe { cudnnGetFilterNdDescriptor(descriptor, CUDNN_DIM_MAX, data_type, &mut 0, rank, sizes.as_mut_ptr()) }
    }
}

impl<H: HasLayout> Descriptor<H> {
    /// Nothing for one that is null or has not been set, which cuDNN refuses or ignores.
    #[inline(never)]
    fn layout(&self) -> Option<Layout> {
        let mut layout = Layout::default();
        // SAFETY: the call has checked the descriptor.
        let is_told = self.handle.0 != 0 && unsafe { H::ask(self.handle.0, &mut layout) } == CUDNN_STATUS_SUCCESS;
        (is_told && layout.rank > 0).then_some(layout)
    }

    pub fn data_type(&self) -> Option<i32> {
        *self.data_type.get_or_init(|| self.layout().map(|layout| layout.data_type))
    }

    pub fn size(&self, dimension: usize) -> i64 {
        self.layout().and_then(|layout| layout.sizes().nth(dimension)).unwrap_or(0)
    }

    /// One element.
    pub fn element(&self) -> Extent {
        elements(1).of_size(self.data_type().map_or(0, element_size))
    }
}

impl<H: HasLayout> From<&Descriptor<H>> for Extent {
    #[cold]
    fn from(descriptor: &Descriptor<H>) -> Self {
        descriptor.layout().map_or(elements(0), |layout| layout.extent())
    }
}

/// Follows a call that has set a descriptor whose content cuDNN does not tell, or not cheaply. It passes the status on.
pub fn remember<H, T>(status: i32, descriptor: &Descriptor<H>, content: T) -> i32
where
    H: Datum<C = usize>,
    T: Any + Send + Default,
{
    if status == CUDNN_STATUS_SUCCESS {
        *lifetime::attachment_or(descriptor.handle.key(), Mutex::<T>::default).lock() = content;
    }
    status
}

impl<H: Datum<C = usize>> Descriptor<H> {
    /// All sizes are 0 for a descriptor that other code has set.
    #[inline(never)]
    fn recall<T: Any + Send + Default + Copy>(&self) -> T {
        lifetime::attachment::<Mutex<T>>(self.handle.key()).map_or_else(T::default, |content| *content.lock())
    }
}

/// A batch of sequences of vectors.
#[derive(Clone, Copy, Default)]
pub struct Sequences {
    pub count: usize,
    pub longest: i32,
    elements: i64,
    data_type: i32,
}

impl Sequences {
    /// The product of the `sizes` is the number of elements, with any padding.
    pub fn new(data_type: ElementType, lengths: &[i32], sizes: &[i32]) -> Self {
        let elements = sizes.iter().map(|size| i64::from(*size)).fold(1, i64::saturating_mul);
        let longest = lengths.iter().copied().max().unwrap_or(0);
        Self { count: lengths.len(), longest, elements, data_type: data_type.0 }
    }
}

macro_rules! described_sequences {
    ($($descriptor:ty),+) => {$(
        impl $descriptor {
            pub fn sequences(&self) -> Sequences {
                self.recall()
            }
        }

        impl From<&$descriptor> for Extent {
            #[cold]
            fn from(descriptor: &$descriptor) -> Self {
                let sequences = descriptor.sequences();
                elements(sequences.elements).of_size(element_size(sequences.data_type))
            }
        }
    )+};
}

described_sequences!(RnnData, SeqData);

/// The output of a spatial transformer.
#[derive(Clone, Copy, Default)]
pub struct Grid {
    images: i64,
    pixels: i64,
    data_type: i32,
}

impl Grid {
    pub fn new(data_type: ElementType, sizes: &[i32]) -> Self {
        let [images, _, height, width] = *sizes else { return Self::default() };
        Self { images: images.into(), pixels: i64::from(height) * i64::from(width), data_type: data_type.0 }
    }
}

impl Transformer {
    /// A matrix of 2 by 3 for each image.
    pub fn matrices(&self) -> Extent {
        let grid: Grid = self.recall();
        elements(6 * grid.images).of_size(element_size(grid.data_type))
    }

    /// Two coordinates for each pixel.
    pub fn coordinates(&self) -> Extent {
        let grid: Grid = self.recall();
        elements(grid.pixels.saturating_mul(2 * grid.images)).of_size(element_size(grid.data_type))
    }
}
