//! Normalizations by an element's neighbours.

use crate::prelude::*;

functions! {
    in Cudnn, "cudnn-ops-library.html";

    /// Makes the descriptor of a local normalization.
    fn cudnnCreateLRNDescriptor(normDesc: New<cudnnLRNDescriptor>);
    /// Destroys the descriptor of a local normalization.
    fn cudnnDestroyLRNDescriptor(lrnDesc: Option<Destroyed<cudnnLRNDescriptor>>);
    /// Chooses a normalization that divides by `(lrnK + lrnAlpha m)` to the power of `lrnBeta`, where `m` is the mean
    /// square in a window.
    fn cudnnSetLRNDescriptor(normDesc: Lrn, lrnN: u32, lrnAlpha: f64, lrnBeta: f64, lrnK: f64);
    /// Gives the settings of a local normalization.
    fn cudnnGetLRNDescriptor(
        normDesc: Lrn, lrnN: Wanted<u32>, lrnAlpha: Wanted<f64>, lrnBeta: Wanted<f64>, lrnK: Wanted<f64>,
    );
    /// Normalizes each element by those of the adjacent channels.
    fn cudnnLRNCrossChannelForward(
        handle: Dnn, normDesc: Lrn, lrnMode: Enum<cudnnLRNMode>, alpha: Factor[&yDesc], xDesc: Tensor, x: Data[&xDesc],
        beta: Factor[&yDesc], yDesc: Tensor, y: Data[&yDesc],
    );
    /// Computes the gradient of the input of `cudnnLRNCrossChannelForward`.
    fn cudnnLRNCrossChannelBackward(
        handle: Dnn, normDesc: Lrn, lrnMode: Enum<cudnnLRNMode>, alpha: Factor[&dxDesc], yDesc: Tensor, y: Data[&yDesc],
        dyDesc: Tensor, dy: Data[&dyDesc], xDesc: Tensor, x: Data[&xDesc], beta: Factor[&dxDesc], dxDesc: Tensor,
        dx: Data[&dxDesc],
    );
    /// Normalizes each element by the adjacent pixels of its channel.
    fn cudnnDivisiveNormalizationForward(
        handle: Dnn, normDesc: Lrn, mode: Enum<cudnnDivNormMode>, alpha: Factor[&yDesc], xDesc: Tensor, x: Data[&xDesc],
        means: Data[&xDesc], temp: Data[&xDesc], temp2: Data[&xDesc], beta: Factor[&yDesc], yDesc: Tensor,
        y: Data[&yDesc],
    );
    /// Computes the gradients of the input and the means of `cudnnDivisiveNormalizationForward`.
    fn cudnnDivisiveNormalizationBackward(
        handle: Dnn, normDesc: Lrn, mode: Enum<cudnnDivNormMode>, alpha: Factor[&dXdMeansDesc], xDesc: Tensor,
        x: Data[&xDesc], means: Data[&xDesc], dy: Data[&xDesc], temp: Data[&xDesc], temp2: Data[&xDesc],
        beta: Factor[&dXdMeansDesc], dXdMeansDesc: Tensor, dx: Data[&dXdMeansDesc], dMeans: Data[&dXdMeansDesc],
    );
}
