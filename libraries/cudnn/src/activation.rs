//! Activation functions and softmax.

use crate::prelude::*;

functions! {
    in Cudnn, "cudnn-ops-library.html";

    /// Makes the descriptor of an activation.
    #[deprecated]
    fn cudnnCreateActivationDescriptor(activationDesc: New<cudnnActivationDescriptor>);
    /// Destroys the descriptor of an activation.
    #[deprecated]
    fn cudnnDestroyActivationDescriptor(activationDesc: Option<Destroyed<cudnnActivationDescriptor>>);
    /// Chooses an activation function.
    #[deprecated]
    fn cudnnSetActivationDescriptor(
        activationDesc: Activation, mode: Enum<cudnnActivationMode>, reluNanOpt: Enum<cudnnNanPropagation>, coef: f64,
    );
    /// Gives the settings of an activation.
    #[deprecated]
    fn cudnnGetActivationDescriptor(
        activationDesc: Activation, mode: Wanted<Enum<cudnnActivationMode>>,
        reluNanOpt: Wanted<Enum<cudnnNanPropagation>>, coef: Wanted<f64>,
    );
    /// Chooses the steepness of swish.
    #[deprecated]
    fn cudnnSetActivationDescriptorSwishBeta(activationDesc: Activation, swish_beta: f64);
    /// Gives the steepness of swish.
    #[deprecated]
    fn cudnnGetActivationDescriptorSwishBeta(activationDesc: Activation, swish_beta: Wanted<f64>);
    /// Applies an activation function to each element. `y` may be `x`.
    #[deprecated]
    fn cudnnActivationForward(
        handle: Dnn, activationDesc: Activation, alpha: Factor[&yDesc], xDesc: Tensor, x: Data[&xDesc],
        beta: Factor[&yDesc], yDesc: Tensor, y: Data[&yDesc],
    );
    /// Computes the gradient of an activation's input.
    #[deprecated]
    fn cudnnActivationBackward(
        handle: Dnn, activationDesc: Activation, alpha: Factor[&dxDesc], yDesc: Tensor, y: Data[&yDesc], dyDesc: Tensor,
        dy: Data[&dyDesc], xDesc: Tensor, x: Data[&xDesc], beta: Factor[&dxDesc], dxDesc: Tensor, dx: Data[&dxDesc],
    );
    /// Turns scores into probabilities, or into their logarithms.
    fn cudnnSoftmaxForward(
        handle: Dnn, algo: Enum<cudnnSoftmaxAlgorithm>, mode: Enum<cudnnSoftmaxMode>, alpha: Factor[&yDesc],
        xDesc: Tensor, x: Data[&xDesc], beta: Factor[&yDesc], yDesc: Tensor, y: Data[&yDesc],
    );
    /// Computes the gradient of softmax's input.
    fn cudnnSoftmaxBackward(
        handle: Dnn, algo: Enum<cudnnSoftmaxAlgorithm>, mode: Enum<cudnnSoftmaxMode>, alpha: Factor[&dxDesc],
        yDesc: Tensor, y: Data[&yDesc], dyDesc: Tensor, dy: Data[&dyDesc], beta: Factor[&dxDesc], dxDesc: Tensor,
        dx: Data[&dxDesc],
    );
}
