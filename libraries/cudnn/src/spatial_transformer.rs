//! Affine warps of images.

use crate::prelude::*;

functions! {
    in Cudnn, "cudnn-ops-library.html";

    /// Makes the descriptor of a spatial transformer.
    fn cudnnCreateSpatialTransformerDescriptor(stDesc: New<cudnnSpatialTransformerDescriptor>);
    /// Destroys the descriptor of a spatial transformer.
    fn cudnnDestroySpatialTransformerDescriptor(stDesc: Option<Destroyed<cudnnSpatialTransformerDescriptor>>);
    /// Chooses the type and the sizes of a spatial transformer's output.
    fn cudnnSetSpatialTransformerNdDescriptor(
        stDesc: Transformer, samplerType: Enum<cudnnSamplerType>, dataType: ElementType, nbDims: i32,
        dimA: List<i32>[nbDims],
    ) {
        remember(forward!(), &stDesc, Grid::new(dataType, dimA.elements()))
    }
    /// Computes, from an affine map for each image, the place that each output pixel comes from.
    fn cudnnSpatialTfGridGeneratorForward(
        handle: Dnn, stDesc: Transformer, theta: Data[stDesc.matrices()], grid: Data[stDesc.coordinates()],
    );
    /// Computes the gradient of the affine maps from that of the places.
    fn cudnnSpatialTfGridGeneratorBackward(
        handle: Dnn, stDesc: Transformer, dgrid: Data[stDesc.coordinates()], dtheta: Data[stDesc.matrices()],
    );
    /// Reads images at the places of a grid.
    fn cudnnSpatialTfSamplerForward(
        handle: Dnn, stDesc: Transformer, alpha: Factor[&yDesc], xDesc: Tensor, x: Data[&xDesc],
        grid: Data[stDesc.coordinates()], beta: Factor[&yDesc], yDesc: Tensor, y: Data[&yDesc],
    );
    /// Computes the gradients of the images and of the grid.
    fn cudnnSpatialTfSamplerBackward(
        handle: Dnn, stDesc: Transformer, alpha: Factor[&dxDesc], xDesc: Tensor, x: Data[&xDesc], beta: Factor[&dxDesc],
        dxDesc: Tensor, dx: Data[&dxDesc], alphaDgrid: Factor[&dxDesc], dyDesc: Tensor, dy: Data[&dyDesc],
        grid: Data[stDesc.coordinates()], betaDgrid: Factor[&dxDesc], dgrid: Data[stDesc.coordinates()],
    );
}
