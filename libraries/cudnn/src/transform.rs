//! Copies between layouts.

use crate::prelude::*;

/// The batch and the channels are not folded.
fn spatial(dimensions: u32) -> u32 {
    dimensions.saturating_sub(2)
}

functions! {
    in Cudnn, "cudnn-ops-library.html";

    /// Makes the descriptor of a transform.
    #[deprecated]
    fn cudnnCreateTensorTransformDescriptor(transformDesc: New<cudnnTensorTransformDescriptor>);
    /// Destroys the descriptor of a transform.
    #[deprecated]
    fn cudnnDestroyTensorTransformDescriptor(transformDesc: Option<Destroyed<cudnnTensorTransformDescriptor>>);
    /// Chooses the format, the padding and the folding of a transform.
    #[deprecated]
    fn cudnnSetTensorTransformDescriptor(
        transformDesc: Transform, nbDims: u32, destFormat: Enum<cudnnTensorFormat>,
        padBeforeA: Option<List<i32>>[nbDims], padAfterA: Option<List<i32>>[nbDims],
        foldA: Option<List<u32>>[spatial(nbDims)], direction: Enum<cudnnFoldingDirection>,
    );
    /// Gives the format, the padding and the folding of a transform.
    #[deprecated]
    fn cudnnGetTensorTransformDescriptor(
        transformDesc: Transform, nbDimsRequested: u32, destFormat: Wanted<Enum<cudnnTensorFormat>>,
        padBeforeA: Option<OutList<i32>>[nbDimsRequested], padAfterA: Option<OutList<i32>>[nbDimsRequested],
        foldA: Option<OutList<u32>>[spatial(nbDimsRequested)], direction: Wanted<Enum<cudnnFoldingDirection>>,
    );
    /// Sets `destDesc` to the tensor that a transform makes of another.
    #[deprecated]
    fn cudnnInitTransformDest(
        transformDesc: Transform, srcDesc: Tensor, destDesc: Tensor, destSizeInBytes: Wanted<Size>,
    );
    /// Computes `y = alpha x + beta y` for tensors of the same sizes and any strides.
    #[deprecated]
    fn cudnnTransformTensor(
        handle: Dnn, alpha: Factor[&xDesc], xDesc: Tensor, x: Data[&xDesc], beta: Factor[&xDesc], yDesc: Tensor,
        y: Data[&yDesc],
    );
    /// Copies a tensor, padding or folding it on the way.
    #[deprecated]
    fn cudnnTransformTensorEx(
        handle: Dnn, transDesc: Transform, alpha: Factor[&srcDesc], srcDesc: Tensor, srcData: Data[&srcDesc],
        beta: Factor[&srcDesc], destDesc: Tensor, destData: Data[&destDesc],
    );
    /// Copies a filter, padding or folding it on the way.
    #[deprecated]
    fn cudnnTransformFilter(
        handle: Dnn, transDesc: Transform, alpha: Factor[&srcDesc], srcDesc: Filter, srcData: Data[&srcDesc],
        beta: Factor[&srcDesc], destDesc: Filter, destData: Data[&destDesc],
    );
}
