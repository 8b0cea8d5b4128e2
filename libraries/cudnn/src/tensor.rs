//! The descriptors of tensors and filters.

use crate::prelude::*;

functions! {
    in Cudnn, "cudnn-ops-library.html";

    /// Makes the descriptor of a tensor.
    fn cudnnCreateTensorDescriptor(tensorDesc: New<cudnnTensorDescriptor>);
    /// Destroys the descriptor of a tensor.
    fn cudnnDestroyTensorDescriptor(tensorDesc: Option<Destroyed<cudnnTensorDescriptor>>);
    /// Describes a batch of images that has no gaps.
    fn cudnnSetTensor4dDescriptor(
        tensorDesc: Tensor, format: Enum<cudnnTensorFormat>, dataType: ElementType, n: i32, c: i32, h: i32, w: i32,
    );
    /// Describes a batch of images by its strides.
    fn cudnnSetTensor4dDescriptorEx(
        tensorDesc: Tensor, dataType: ElementType, n: i32, c: i32, h: i32, w: i32, nStride: i32, cStride: i32,
        hStride: i32, wStride: i32,
    );
    /// Gives the type, the sizes and the strides of a batch of images.
    fn cudnnGetTensor4dDescriptor(
        tensorDesc: Tensor, dataType: Wanted<ElementType>, n: Wanted<i32>, c: Wanted<i32>, h: Wanted<i32>,
        w: Wanted<i32>, nStride: Wanted<i32>, cStride: Wanted<i32>, hStride: Wanted<i32>, wStride: Wanted<i32>,
    );
    /// Describes a tensor by its sizes and strides. Most operations need at least four dimensions.
    fn cudnnSetTensorNdDescriptor(
        tensorDesc: Tensor, dataType: ElementType, nbDims: i32, dimA: List<i32>[nbDims], strideA: List<i32>[nbDims],
    );
    /// Describes a tensor that has no gaps.
    fn cudnnSetTensorNdDescriptorEx(
        tensorDesc: Tensor, format: Enum<cudnnTensorFormat>, dataType: ElementType, nbDims: i32,
        dimA: List<i32>[nbDims],
    );
    /// Gives the type, the sizes and the strides of a tensor.
    fn cudnnGetTensorNdDescriptor(
        tensorDesc: Tensor, nbDimsRequested: i32, dataType: Wanted<ElementType>, nbDims: Wanted<i32>,
        dimA: PerDimension[&mut nbDimsRequested], strideA: PerDimension[&mut nbDimsRequested],
    );
    /// Gives the memory that a tensor needs.
    fn cudnnGetTensorSizeInBytes(tensorDesc: Tensor, size: Wanted<Size>);
    /// Makes the descriptor of a filter.
    #[deprecated]
    fn cudnnCreateFilterDescriptor(filterDesc: New<cudnnFilterDescriptor>);
    /// Destroys the descriptor of a filter.
    #[deprecated]
    fn cudnnDestroyFilterDescriptor(filterDesc: Option<Destroyed<cudnnFilterDescriptor>>);
    /// Describes the weights of a convolution in two dimensions.
    #[deprecated]
    fn cudnnSetFilter4dDescriptor(
        filterDesc: Filter, dataType: ElementType, format: Enum<cudnnTensorFormat>, k: i32, c: i32, h: i32, w: i32,
    );
    /// Gives the type, the format and the sizes of a filter in two dimensions.
    #[deprecated]
    fn cudnnGetFilter4dDescriptor(
        filterDesc: Filter, dataType: Wanted<ElementType>, format: Wanted<Enum<cudnnTensorFormat>>, k: Wanted<i32>,
        c: Wanted<i32>, h: Wanted<i32>, w: Wanted<i32>,
    );
    /// Describes the weights of a convolution.
    #[deprecated]
    fn cudnnSetFilterNdDescriptor(
        filterDesc: Filter, dataType: ElementType, format: Enum<cudnnTensorFormat>, nbDims: i32,
        filterDimA: List<i32>[nbDims],
    );
    /// Gives the type, the format and the sizes of a filter.
    #[deprecated]
    fn cudnnGetFilterNdDescriptor(
        filterDesc: Filter, nbDimsRequested: i32, dataType: Wanted<ElementType>,
        format: Wanted<Enum<cudnnTensorFormat>>, nbDims: Wanted<i32>, filterDimA: PerDimension[&mut nbDimsRequested],
    );
    /// Gives the memory that a filter needs.
    #[deprecated]
    fn cudnnGetFilterSizeInBytes(filterDesc: Filter, size: Wanted<Size>);
}
