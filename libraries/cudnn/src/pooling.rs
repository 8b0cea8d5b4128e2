//! Pooling.

use crate::prelude::*;

functions! {
    in Cudnn, "cudnn-ops-library.html";

    /// Makes the descriptor of a pooling.
    #[deprecated]
    fn cudnnCreatePoolingDescriptor(poolingDesc: New<cudnnPoolingDescriptor>);
    /// Destroys the descriptor of a pooling.
    #[deprecated]
    fn cudnnDestroyPoolingDescriptor(poolingDesc: Option<Destroyed<cudnnPoolingDescriptor>>);
    /// Chooses a pooling in two dimensions.
    #[deprecated]
    fn cudnnSetPooling2dDescriptor(
        poolingDesc: Pooling, mode: Enum<cudnnPoolingMode>, maxpoolingNanOpt: Enum<cudnnNanPropagation>,
        windowHeight: i32, windowWidth: i32, verticalPadding: i32, horizontalPadding: i32, verticalStride: i32,
        horizontalStride: i32,
    );
    /// Gives the settings of a pooling in two dimensions.
    #[deprecated]
    fn cudnnGetPooling2dDescriptor(
        poolingDesc: Pooling, mode: Wanted<Enum<cudnnPoolingMode>>, maxpoolingNanOpt: Wanted<Enum<cudnnNanPropagation>>,
        windowHeight: Wanted<i32>, windowWidth: Wanted<i32>, verticalPadding: Wanted<i32>,
        horizontalPadding: Wanted<i32>, verticalStride: Wanted<i32>, horizontalStride: Wanted<i32>,
    );
    /// Chooses a pooling. The lists have an element for each spatial dimension.
    #[deprecated]
    fn cudnnSetPoolingNdDescriptor(
        poolingDesc: Pooling, mode: Enum<cudnnPoolingMode>, maxpoolingNanOpt: Enum<cudnnNanPropagation>, nbDims: i32,
        windowDimA: List<i32>[nbDims], paddingA: List<i32>[nbDims], strideA: List<i32>[nbDims],
    );
    /// Gives the settings of a pooling.
    #[deprecated]
    fn cudnnGetPoolingNdDescriptor(
        poolingDesc: Pooling, nbDimsRequested: i32, mode: Wanted<Enum<cudnnPoolingMode>>,
        maxpoolingNanOpt: Wanted<Enum<cudnnNanPropagation>>, nbDims: Wanted<i32>,
        windowDimA: PerDimension[&mut nbDimsRequested], paddingA: PerDimension[&mut nbDimsRequested],
        strideA: PerDimension[&mut nbDimsRequested],
    );
    /// Gives the sizes of the output of a pooling in two dimensions.
    #[deprecated]
    fn cudnnGetPooling2dForwardOutputDim(
        poolingDesc: Pooling, inputTensorDesc: Tensor, n: Wanted<i32>, c: Wanted<i32>, h: Wanted<i32>, w: Wanted<i32>,
    );
    /// Gives the sizes of a pooling's output.
    #[deprecated]
    fn cudnnGetPoolingNdForwardOutputDim(
        poolingDesc: Pooling, inputTensorDesc: Tensor, nbDims: i32, outputTensorDimA: OutList<i32>[nbDims],
    );
    /// Takes the maximum or the mean of each window.
    #[deprecated]
    fn cudnnPoolingForward(
        handle: Dnn, poolingDesc: Pooling, alpha: Factor[&yDesc], xDesc: Tensor, x: Data[&xDesc], beta: Factor[&yDesc],
        yDesc: Tensor, y: Data[&yDesc],
    );
    /// Computes the gradient of a pooling's input.
    #[deprecated]
    fn cudnnPoolingBackward(
        handle: Dnn, poolingDesc: Pooling, alpha: Factor[&dxDesc], yDesc: Tensor, y: Data[&yDesc], dyDesc: Tensor,
        dy: Data[&dyDesc], xDesc: Tensor, x: Data[&xDesc], beta: Factor[&dxDesc], dxDesc: Tensor, dx: Data[&dxDesc],
    );
}
