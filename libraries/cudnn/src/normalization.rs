//! The form of batch normalization in which the statistics have a descriptor of their own.

use crate::prelude::*;

functions! {
    in Cudnn, "cudnn-ops-library.html";

    /// Sets two descriptors for an input: that of the scale and the bias, and that of the statistics.
    #[deprecated]
    fn cudnnDeriveNormTensorDescriptor(
        derivedNormScaleBiasDesc: Tensor, derivedNormMeanVarDesc: Tensor, xDesc: Tensor, mode: Enum<cudnnNormMode>,
        groupCnt: i32,
    );
    /// Normalizes by given statistics, and then applies a scale, a bias and what `normOps` adds.
    #[deprecated]
    fn cudnnNormalizationForwardInference(
        handle: Dnn, mode: Enum<cudnnNormMode>, normOps: Enum<cudnnNormOps>, algo: Enum<cudnnNormAlgo>,
        alpha: Factor[&yDesc], beta: Factor[&yDesc], xDesc: Tensor, x: Data[&xDesc], normScaleBiasDesc: Tensor,
        normScale: Data[&normScaleBiasDesc], normBias: Data[&normScaleBiasDesc], normMeanVarDesc: Tensor,
        estimatedMean: Data[&normMeanVarDesc], estimatedVariance: Data[&normMeanVarDesc], zDesc: Tensor,
        z: Data[&zDesc], activationDesc: Activation, yDesc: Tensor, y: Data[&yDesc], epsilon: f64, groupCnt: i32,
    );
    /// Gives the workspace that `cudnnNormalizationForwardTraining` needs.
    #[deprecated]
    fn cudnnGetNormalizationForwardTrainingWorkspaceSize(
        handle: Dnn, mode: Enum<cudnnNormMode>, normOps: Enum<cudnnNormOps>, algo: Enum<cudnnNormAlgo>, xDesc: Tensor,
        zDesc: Tensor, yDesc: Tensor, normScaleBiasDesc: Tensor, activationDesc: Activation, normMeanVarDesc: Tensor,
        sizeInBytes: Wanted<Size>, groupCnt: i32,
    );
    /// Gives the workspace that `cudnnNormalizationBackward` needs.
    #[deprecated]
    fn cudnnGetNormalizationBackwardWorkspaceSize(
        handle: Dnn, mode: Enum<cudnnNormMode>, normOps: Enum<cudnnNormOps>, algo: Enum<cudnnNormAlgo>, xDesc: Tensor,
        yDesc: Tensor, dyDesc: Tensor, dzDesc: Tensor, dxDesc: Tensor, dNormScaleBiasDesc: Tensor,
        activationDesc: Activation, normMeanVarDesc: Tensor, sizeInBytes: Wanted<Size>, groupCnt: i32,
    );
    /// Gives the memory that a normalization keeps for its backward pass.
    #[deprecated]
    fn cudnnGetNormalizationTrainingReserveSpaceSize(
        handle: Dnn, mode: Enum<cudnnNormMode>, normOps: Enum<cudnnNormOps>, algo: Enum<cudnnNormAlgo>,
        activationDesc: Activation, xDesc: Tensor, sizeInBytes: Wanted<Size>, groupCnt: i32,
    );
    /// Normalizes by the batch's own statistics, applies a scale, a bias and what `normOps` adds, and updates the
    /// running statistics.
    #[deprecated]
    fn cudnnNormalizationForwardTraining(
        handle: Dnn, mode: Enum<cudnnNormMode>, normOps: Enum<cudnnNormOps>, algo: Enum<cudnnNormAlgo>,
        alpha: Factor[&yDesc], beta: Factor[&yDesc], xDesc: Tensor, xData: Data[&xDesc], normScaleBiasDesc: Tensor,
        normScale: Data[&normScaleBiasDesc], normBias: Data[&normScaleBiasDesc], exponentialAverageFactor: f64,
        normMeanVarDesc: Tensor, resultRunningMean: Data[&normMeanVarDesc],
        resultRunningVariance: Data[&normMeanVarDesc], epsilon: f64, resultSaveMean: Data[&normMeanVarDesc],
        resultSaveInvVariance: Data[&normMeanVarDesc], activationDesc: Activation, zDesc: Tensor, zData: Data[&zDesc],
        yDesc: Tensor, yData: Data[&yDesc], workspace: Data[workSpaceSizeInBytes], workSpaceSizeInBytes: Size,
        reserveSpace: Data[reserveSpaceSizeInBytes], reserveSpaceSizeInBytes: Size, groupCnt: i32,
    );
    /// Computes the gradients for `cudnnNormalizationForwardTraining`.
    #[deprecated]
    fn cudnnNormalizationBackward(
        handle: Dnn, mode: Enum<cudnnNormMode>, normOps: Enum<cudnnNormOps>, algo: Enum<cudnnNormAlgo>,
        alphaDataDiff: Factor[&dxDesc], betaDataDiff: Factor[&dxDesc], alphaParamDiff: Factor[&dxDesc],
        betaParamDiff: Factor[&dxDesc], xDesc: Tensor, xData: Data[&xDesc], yDesc: Tensor, yData: Data[&yDesc],
        dyDesc: Tensor, dyData: Data[&dyDesc], dzDesc: Tensor, dzData: Data[&dzDesc], dxDesc: Tensor,
        dxData: Data[&dxDesc], dNormScaleBiasDesc: Tensor, normScaleData: Data[&dNormScaleBiasDesc],
        normBiasData: Data[&dNormScaleBiasDesc], dNormScaleData: Data[&dNormScaleBiasDesc],
        dNormBiasData: Data[&dNormScaleBiasDesc], epsilon: f64, normMeanVarDesc: Tensor,
        savedMean: Data[&normMeanVarDesc], savedInvVariance: Data[&normMeanVarDesc], activationDesc: Activation,
        workSpace: Data[workSpaceSizeInBytes], workSpaceSizeInBytes: Size, reserveSpace: Data[reserveSpaceSizeInBytes],
        reserveSpaceSizeInBytes: Size, groupCnt: i32,
    );
}
