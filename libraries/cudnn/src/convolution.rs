//! Convolutions and their gradients.

use crate::prelude::*;

functions! {
    in Cudnn, "cudnn-cnn-library.html";

    /// Makes the descriptor of a convolution.
    #[deprecated]
    fn cudnnCreateConvolutionDescriptor(convDesc: New<cudnnConvolutionDescriptor>);
    /// Destroys the descriptor of a convolution.
    #[deprecated]
    fn cudnnDestroyConvolutionDescriptor(convDesc: Option<Destroyed<cudnnConvolutionDescriptor>>);
    /// Chooses a convolution in two dimensions.
    #[deprecated]
    fn cudnnSetConvolution2dDescriptor(
        convDesc: Convolution, pad_h: i32, pad_w: i32, u: i32, v: i32, dilation_h: i32, dilation_w: i32,
        mode: Enum<cudnnConvolutionMode>, computeType: ElementType,
    );
    /// Gives the settings of a convolution in two dimensions.
    #[deprecated]
    fn cudnnGetConvolution2dDescriptor(
        convDesc: Convolution, pad_h: Wanted<i32>, pad_w: Wanted<i32>, u: Wanted<i32>, v: Wanted<i32>,
        dilation_h: Wanted<i32>, dilation_w: Wanted<i32>, mode: Wanted<Enum<cudnnConvolutionMode>>,
        computeType: Wanted<ElementType>,
    );
    /// Chooses a convolution. The lists have an element for each spatial dimension.
    #[deprecated]
    fn cudnnSetConvolutionNdDescriptor(
        convDesc: Convolution, arrayLength: i32, padA: List<i32>[arrayLength], filterStrideA: List<i32>[arrayLength],
        dilationA: List<i32>[arrayLength], mode: Enum<cudnnConvolutionMode>, computeType: ElementType,
    );
    /// Gives the settings of a convolution.
    #[deprecated]
    fn cudnnGetConvolutionNdDescriptor(
        convDesc: Convolution, arrayLengthRequested: i32, arrayLength: Wanted<i32>,
        padA: PerDimension[&mut arrayLengthRequested], strideA: PerDimension[&mut arrayLengthRequested],
        dilationA: PerDimension[&mut arrayLengthRequested], mode: Wanted<Enum<cudnnConvolutionMode>>,
        computeType: Wanted<ElementType>,
    );
    /// Chooses whether a convolution may use tensor cores.
    #[deprecated]
    fn cudnnSetConvolutionMathType(convDesc: Convolution, mathType: Enum<cudnnMathType>);
    /// Tells whether a convolution may use tensor cores.
    #[deprecated]
    fn cudnnGetConvolutionMathType(convDesc: Convolution, mathType: Wanted<Enum<cudnnMathType>>);
    /// Splits a convolution's channels into groups that do not mix.
    #[deprecated]
    fn cudnnSetConvolutionGroupCount(convDesc: Convolution, groupCount: i32);
    /// Gives the number of a convolution's groups.
    #[deprecated]
    fn cudnnGetConvolutionGroupCount(convDesc: Convolution, groupCount: Wanted<i32>);
    /// Chooses whether a convolution reorders its filter itself.
    #[deprecated]
    fn cudnnSetConvolutionReorderType(convDesc: Convolution, reorderType: Enum<cudnnReorderType>);
    /// Tells whether a convolution reorders its filter itself.
    #[deprecated]
    fn cudnnGetConvolutionReorderType(convDesc: Convolution, reorderType: Wanted<Enum<cudnnReorderType>>);
    /// Gives the sizes of the output of a convolution in two dimensions.
    #[deprecated]
    fn cudnnGetConvolution2dForwardOutputDim(
        convDesc: Convolution, inputTensorDesc: Tensor, filterDesc: Filter, n: Wanted<i32>, c: Wanted<i32>,
        h: Wanted<i32>, w: Wanted<i32>,
    );
    /// Gives the sizes of a convolution's output.
    #[deprecated]
    fn cudnnGetConvolutionNdForwardOutputDim(
        convDesc: Convolution, inputTensorDesc: Tensor, filterDesc: Filter, nbDims: i32,
        tensorOuputDimA: OutList<i32>[nbDims],
    );
    /// Gives the workspace that an algorithm of `cudnnConvolutionForward` needs.
    #[deprecated]
    fn cudnnGetConvolutionForwardWorkspaceSize(
        handle: Dnn, xDesc: Tensor, wDesc: Filter, convDesc: Convolution, yDesc: Tensor,
        algo: Enum<cudnnConvolutionFwdAlgo>, sizeInBytes: Wanted<Size>,
    );
    /// Gives the workspace that an algorithm of `cudnnConvolutionBackwardData` needs.
    #[deprecated]
    fn cudnnGetConvolutionBackwardDataWorkspaceSize(
        handle: Dnn, wDesc: Filter, dyDesc: Tensor, convDesc: Convolution, dxDesc: Tensor,
        algo: Enum<cudnnConvolutionBwdDataAlgo>, sizeInBytes: Wanted<Size>,
    );
    /// Gives the workspace that an algorithm of `cudnnConvolutionBackwardFilter` needs.
    #[deprecated]
    fn cudnnGetConvolutionBackwardFilterWorkspaceSize(
        handle: Dnn, xDesc: Tensor, dyDesc: Tensor, convDesc: Convolution, gradDesc: Filter,
        algo: Enum<cudnnConvolutionBwdFilterAlgo>, sizeInBytes: Wanted<Size>,
    );
    /// Computes `y = alpha conv(x, w) + beta y`.
    #[deprecated]
    fn cudnnConvolutionForward(
        handle: Dnn, alpha: Factor[&yDesc], xDesc: Tensor, x: Data[&xDesc], wDesc: Filter, w: Data[&wDesc],
        convDesc: Convolution, algo: Enum<cudnnConvolutionFwdAlgo>, workSpace: Data[workSpaceSizeInBytes],
        workSpaceSizeInBytes: Size, beta: Factor[&yDesc], yDesc: Tensor, y: Data[&yDesc],
    );
    /// Computes `y = activation(alpha1 conv(x, w) + alpha2 z + bias)`.
    #[deprecated]
    fn cudnnConvolutionBiasActivationForward(
        handle: Dnn, alpha1: Factor[&yDesc], xDesc: Tensor, x: Data[&xDesc], wDesc: Filter, w: Data[&wDesc],
        convDesc: Convolution, algo: Enum<cudnnConvolutionFwdAlgo>, workSpace: Data[workSpaceSizeInBytes],
        workSpaceSizeInBytes: Size, alpha2: Factor[&yDesc], zDesc: Tensor, z: Data[&zDesc], biasDesc: Tensor,
        bias: Data[&biasDesc], activationDesc: Activation, yDesc: Tensor, y: Data[&yDesc],
    );
    /// Computes the gradient of a convolution's input.
    #[deprecated]
    fn cudnnConvolutionBackwardData(
        handle: Dnn, alpha: Factor[&dxDesc], wDesc: Filter, w: Data[&wDesc], dyDesc: Tensor, dy: Data[&dyDesc],
        convDesc: Convolution, algo: Enum<cudnnConvolutionBwdDataAlgo>, workSpace: Data[workSpaceSizeInBytes],
        workSpaceSizeInBytes: Size, beta: Factor[&dxDesc], dxDesc: Tensor, dx: Data[&dxDesc],
    );
    /// Computes the gradient of a convolution's filter.
    #[deprecated]
    fn cudnnConvolutionBackwardFilter(
        handle: Dnn, alpha: Factor[&dwDesc], xDesc: Tensor, x: Data[&xDesc], dyDesc: Tensor, dy: Data[&dyDesc],
        convDesc: Convolution, algo: Enum<cudnnConvolutionBwdFilterAlgo>, workSpace: Data[workSpaceSizeInBytes],
        workSpaceSizeInBytes: Size, beta: Factor[&dwDesc], dwDesc: Filter, dw: Data[&dwDesc],
    );
    /// Computes the gradient of a bias, which is the sum of each channel of `dy`.
    #[deprecated]
    fn cudnnConvolutionBackwardBias(
        handle: Dnn, alpha: Factor[&dbDesc], dyDesc: Tensor, dy: Data[&dyDesc], beta: Factor[&dbDesc], dbDesc: Tensor,
        db: Data[&dbDesc],
    );
    /// Unfolds the input into the matrix whose product with the filter is the convolution.
    #[deprecated]
    fn cudnnIm2Col(handle: Dnn, xDesc: Tensor, x: Data[&xDesc], wDesc: Filter, convDesc: Convolution, colBuffer: Data);
    /// Puts a filter of type `INT8x32`, and perhaps its bias, into the order of the tensor cores.
    #[deprecated]
    fn cudnnReorderFilterAndBias(
        handle: Dnn, filterDesc: Filter, reorderType: Enum<cudnnReorderType>, filterData: Data[&filterDesc],
        reorderedFilterData: Data[&filterDesc], reorderBias: i32, biasData: Data, reorderedBiasData: Data,
    );
    /// Sets the descriptors with which the input's gradient of a strided convolution becomes one without strides, on
    /// folded tensors.
    #[deprecated]
    fn cudnnGetFoldedConvBackwardDataDescriptors(
        handle: Dnn, filterDesc: Filter, diffDesc: Tensor, convDesc: Convolution, gradDesc: Tensor,
        transformFormat: Enum<cudnnTensorFormat>, foldedFilterDesc: Filter, paddedDiffDesc: Tensor,
        foldedConvDesc: Convolution, foldedGradDesc: Tensor, filterFoldTransDesc: Transform,
        diffPadTransDesc: Transform, gradFoldTransDesc: Transform, gradUnfoldTransDesc: Transform,
    );
}
