//! Batch normalization.

use crate::prelude::*;

functions! {
    in Cudnn, "cudnn-ops-library.html";

    /// Sets `derivedBnDesc` to the tensor that the scale, the bias and the statistics for an input have.
    #[deprecated]
    fn cudnnDeriveBNTensorDescriptor(derivedBnDesc: Tensor, xDesc: Tensor, mode: Enum<cudnnBatchNormMode>);
    /// Normalizes by given statistics, and then applies a scale and a bias.
    #[deprecated]
    fn cudnnBatchNormalizationForwardInference(
        handle: Dnn, mode: Enum<cudnnBatchNormMode>, alpha: Factor[&yDesc], beta: Factor[&yDesc], xDesc: Tensor,
        x: Data[&xDesc], yDesc: Tensor, y: Data[&yDesc], bnScaleBiasMeanVarDesc: Tensor,
        bnScale: Data[&bnScaleBiasMeanVarDesc], bnBias: Data[&bnScaleBiasMeanVarDesc],
        estimatedMean: Data[&bnScaleBiasMeanVarDesc], estimatedVariance: Data[&bnScaleBiasMeanVarDesc], epsilon: f64,
    );
    /// Normalizes by the batch's own statistics, applies a scale and a bias, and updates the running statistics.
    #[deprecated]
    fn cudnnBatchNormalizationForwardTraining(
        handle: Dnn, mode: Enum<cudnnBatchNormMode>, alpha: Factor[&yDesc], beta: Factor[&yDesc], xDesc: Tensor,
        x: Data[&xDesc], yDesc: Tensor, y: Data[&yDesc], bnScaleBiasMeanVarDesc: Tensor,
        bnScale: Data[&bnScaleBiasMeanVarDesc], bnBias: Data[&bnScaleBiasMeanVarDesc], exponentialAverageFactor: f64,
        resultRunningMean: Data[&bnScaleBiasMeanVarDesc], resultRunningVariance: Data[&bnScaleBiasMeanVarDesc],
        epsilon: f64, resultSaveMean: Data[&bnScaleBiasMeanVarDesc],
        resultSaveInvVariance: Data[&bnScaleBiasMeanVarDesc],
    );
    /// Computes the gradients of a batch normalization's input, scale and bias.
    #[deprecated]
    fn cudnnBatchNormalizationBackward(
        handle: Dnn, mode: Enum<cudnnBatchNormMode>, alphaDataDiff: Factor[&dxDesc], betaDataDiff: Factor[&dxDesc],
        alphaParamDiff: Factor[&dxDesc], betaParamDiff: Factor[&dxDesc], xDesc: Tensor, x: Data[&xDesc], dyDesc: Tensor,
        dy: Data[&dyDesc], dxDesc: Tensor, dx: Data[&dxDesc], dBnScaleBiasDesc: Tensor,
        bnScale: Data[&dBnScaleBiasDesc], dBnScaleResult: Data[&dBnScaleBiasDesc],
        dBnBiasResult: Data[&dBnScaleBiasDesc], epsilon: f64, savedMean: Data[&dBnScaleBiasDesc],
        savedInvVariance: Data[&dBnScaleBiasDesc],
    );
    /// Gives the workspace that `cudnnBatchNormalizationForwardTrainingEx` needs.
    #[deprecated]
    fn cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
        handle: Dnn, mode: Enum<cudnnBatchNormMode>, bnOps: Enum<cudnnBatchNormOps>, xDesc: Tensor, zDesc: Tensor,
        yDesc: Tensor, bnScaleBiasMeanVarDesc: Tensor, activationDesc: Activation, sizeInBytes: Wanted<Size>,
    );
    /// Gives the workspace that `cudnnBatchNormalizationBackwardEx` needs.
    #[deprecated]
    fn cudnnGetBatchNormalizationBackwardExWorkspaceSize(
        handle: Dnn, mode: Enum<cudnnBatchNormMode>, bnOps: Enum<cudnnBatchNormOps>, xDesc: Tensor, yDesc: Tensor,
        dyDesc: Tensor, dzDesc: Tensor, dxDesc: Tensor, dBnScaleBiasDesc: Tensor, activationDesc: Activation,
        sizeInBytes: Wanted<Size>,
    );
    /// Gives the memory that a fused batch normalization keeps for its backward pass.
    #[deprecated]
    fn cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
        handle: Dnn, mode: Enum<cudnnBatchNormMode>, bnOps: Enum<cudnnBatchNormOps>, activationDesc: Activation,
        xDesc: Tensor, sizeInBytes: Wanted<Size>,
    );
    /// Works as `cudnnBatchNormalizationForwardTraining`, and can then add `z` and apply an activation.
    #[deprecated]
    fn cudnnBatchNormalizationForwardTrainingEx(
        handle: Dnn, mode: Enum<cudnnBatchNormMode>, bnOps: Enum<cudnnBatchNormOps>, alpha: Factor[&yDesc],
        beta: Factor[&yDesc], xDesc: Tensor, xData: Data[&xDesc], zDesc: Tensor, zData: Data[&zDesc], yDesc: Tensor,
        yData: Data[&yDesc], bnScaleBiasMeanVarDesc: Tensor, bnScale: Data[&bnScaleBiasMeanVarDesc],
        bnBias: Data[&bnScaleBiasMeanVarDesc], exponentialAverageFactor: f64,
        resultRunningMean: Data[&bnScaleBiasMeanVarDesc], resultRunningVariance: Data[&bnScaleBiasMeanVarDesc],
        epsilon: f64, resultSaveMean: Data[&bnScaleBiasMeanVarDesc],
        resultSaveInvVariance: Data[&bnScaleBiasMeanVarDesc], activationDesc: Activation,
        workspace: Data[workSpaceSizeInBytes], workSpaceSizeInBytes: Size, reserveSpace: Data[reserveSpaceSizeInBytes],
        reserveSpaceSizeInBytes: Size,
    );
    /// Computes the gradients for `cudnnBatchNormalizationForwardTrainingEx`.
    #[deprecated]
    fn cudnnBatchNormalizationBackwardEx(
        handle: Dnn, mode: Enum<cudnnBatchNormMode>, bnOps: Enum<cudnnBatchNormOps>, alphaDataDiff: Factor[&dxDesc],
        betaDataDiff: Factor[&dxDesc], alphaParamDiff: Factor[&dxDesc], betaParamDiff: Factor[&dxDesc], xDesc: Tensor,
        xData: Data[&xDesc], yDesc: Tensor, yData: Data[&yDesc], dyDesc: Tensor, dyData: Data[&dyDesc], dzDesc: Tensor,
        dzData: Data[&dzDesc], dxDesc: Tensor, dxData: Data[&dxDesc], dBnScaleBiasDesc: Tensor,
        bnScaleData: Data[&dBnScaleBiasDesc], bnBiasData: Data[&dBnScaleBiasDesc],
        dBnScaleData: Data[&dBnScaleBiasDesc], dBnBiasData: Data[&dBnScaleBiasDesc], epsilon: f64,
        savedMean: Data[&dBnScaleBiasDesc], savedInvVariance: Data[&dBnScaleBiasDesc], activationDesc: Activation,
        workSpace: Data[workSpaceSizeInBytes], workSpaceSizeInBytes: Size, reserveSpace: Data[reserveSpaceSizeInBytes],
        reserveSpaceSizeInBytes: Size,
    );
}
