//! Dropout.

use crate::prelude::*;

functions! {
    in Cudnn, "cudnn-ops-library.html";

    /// Makes the descriptor of a dropout.
    fn cudnnCreateDropoutDescriptor(dropoutDesc: New<cudnnDropoutDescriptor>);
    /// Destroys the descriptor of a dropout.
    fn cudnnDestroyDropoutDescriptor(dropoutDesc: Option<Destroyed<cudnnDropoutDescriptor>>);
    /// Gives the memory that a dropout's random generators need.
    fn cudnnDropoutGetStatesSize(handle: Dnn, sizeInBytes: Wanted<Size>);
    /// Gives the memory that a dropout keeps for its backward pass.
    fn cudnnDropoutGetReserveSpaceSize(xdesc: Tensor, sizeInBytes: Wanted<Size>);
    /// Chooses a dropout's probability, and seeds its generators. `states` must stay allocated while the descriptor is
    /// used.
    fn cudnnSetDropoutDescriptor(
        dropoutDesc: Dropout, handle: Dnn, dropout: f32, states: Data[stateSizeInBytes], stateSizeInBytes: Size,
        seed: u64,
    );
    /// Works as `cudnnSetDropoutDescriptor`, but leaves the generators as `states` has them.
    fn cudnnRestoreDropoutDescriptor(
        dropoutDesc: Dropout, handle: Dnn, dropout: f32, states: Data[stateSizeInBytes], stateSizeInBytes: Size,
        seed: u64,
    );
    /// Gives the settings of a dropout.
    fn cudnnGetDropoutDescriptor(
        dropoutDesc: Dropout, handle: Dnn, dropout: Wanted<f32>, states: Wanted<Pointer>, seed: Wanted<u64>,
    );
    /// Sets random elements to zero, and scales the others so that the mean stays.
    fn cudnnDropoutForward(
        handle: Dnn, dropoutDesc: Dropout, xdesc: Tensor, x: Data[&xdesc], ydesc: Tensor, y: Data[&ydesc],
        reserveSpace: Data[reserveSpaceSizeInBytes], reserveSpaceSizeInBytes: Size,
    );
    /// Computes the gradient of a dropout's input, for the elements that the forward pass has chosen.
    fn cudnnDropoutBackward(
        handle: Dnn, dropoutDesc: Dropout, dydesc: Tensor, dy: Data[&dydesc], dxdesc: Tensor, dx: Data[&dxdesc],
        reserveSpace: Data[reserveSpaceSizeInBytes], reserveSpaceSizeInBytes: Size,
    );
}
