//! Arithmetic on whole tensors.

use crate::prelude::*;

functions! {
    in Cudnn, "cudnn-ops-library.html";

    /// Gives all elements of a tensor one value.
    fn cudnnSetTensor(handle: Dnn, yDesc: Tensor, y: Data[&yDesc], valuePtr: Option<Host<Untyped>>[yDesc.element()]);
    /// Computes `y = alpha y`.
    #[deprecated]
    fn cudnnScaleTensor(handle: Dnn, yDesc: Tensor, y: Data[&yDesc], alpha: Factor[&yDesc]);
    /// Computes `C = alpha A + beta C`. Where `A` has the size 1 it is repeated, as a bias is.
    #[deprecated]
    fn cudnnAddTensor(
        handle: Dnn, alpha: Factor[&cDesc], aDesc: Tensor, A: Data[&aDesc], beta: Factor[&cDesc], cDesc: Tensor,
        C: Data[&cDesc],
    );
    /// Makes the descriptor of an operation on two tensors.
    #[deprecated]
    fn cudnnCreateOpTensorDescriptor(opTensorDesc: New<cudnnOpTensorDescriptor>);
    /// Destroys the descriptor of an operation on two tensors.
    #[deprecated]
    fn cudnnDestroyOpTensorDescriptor(opTensorDesc: Option<Destroyed<cudnnOpTensorDescriptor>>);
    /// Chooses an operation on two tensors, and its precision.
    #[deprecated]
    fn cudnnSetOpTensorDescriptor(
        opTensorDesc: Elementwise, opTensorOp: Enum<cudnnOpTensorOp>, opTensorCompType: ElementType,
        opTensorNanOpt: Enum<cudnnNanPropagation>,
    );
    /// Gives an operation on two tensors, and its precision.
    #[deprecated]
    fn cudnnGetOpTensorDescriptor(
        opTensorDesc: Elementwise, opTensorOp: Wanted<Enum<cudnnOpTensorOp>>, opTensorCompType: Wanted<ElementType>,
        opTensorNanOpt: Wanted<Enum<cudnnNanPropagation>>,
    );
    /// Computes `C = op(alpha1 A, alpha2 B) + beta C`. Where `B` has the size 1 it is repeated.
    #[deprecated]
    fn cudnnOpTensor(
        handle: Dnn, opTensorDesc: Elementwise, alpha1: Factor[&cDesc], aDesc: Tensor, A: Data[&aDesc],
        alpha2: Factor[&cDesc], bDesc: Tensor, B: Data[&bDesc], beta: Factor[&cDesc], cDesc: Tensor, C: Data[&cDesc],
    );
    /// Makes the descriptor of a reduction.
    #[deprecated]
    fn cudnnCreateReduceTensorDescriptor(reduceTensorDesc: New<cudnnReduceTensorDescriptor>);
    /// Destroys the descriptor of a reduction.
    #[deprecated]
    fn cudnnDestroyReduceTensorDescriptor(reduceTensorDesc: Option<Destroyed<cudnnReduceTensorDescriptor>>);
    /// Chooses a reduction, its precision, and whether it gives positions.
    #[deprecated]
    fn cudnnSetReduceTensorDescriptor(
        reduceTensorDesc: Reduction, reduceTensorOp: Enum<cudnnReduceTensorOp>, reduceTensorCompType: ElementType,
        reduceTensorNanOpt: Enum<cudnnNanPropagation>, reduceTensorIndices: Enum<cudnnReduceTensorIndices>,
        reduceTensorIndicesType: Enum<cudnnIndicesType>,
    );
    /// Gives the settings of a reduction.
    #[deprecated]
    fn cudnnGetReduceTensorDescriptor(
        reduceTensorDesc: Reduction, reduceTensorOp: Wanted<Enum<cudnnReduceTensorOp>>,
        reduceTensorCompType: Wanted<ElementType>, reduceTensorNanOpt: Wanted<Enum<cudnnNanPropagation>>,
        reduceTensorIndices: Wanted<Enum<cudnnReduceTensorIndices>>,
        reduceTensorIndicesType: Wanted<Enum<cudnnIndicesType>>,
    );
    /// Gives the memory that a reduction needs for its positions.
    #[deprecated]
    fn cudnnGetReductionIndicesSize(
        handle: Dnn, reduceTensorDesc: Reduction, aDesc: Tensor, cDesc: Tensor, sizeInBytes: Wanted<Size>,
    );
    /// Gives the workspace that a reduction needs.
    #[deprecated]
    fn cudnnGetReductionWorkspaceSize(
        handle: Dnn, reduceTensorDesc: Reduction, aDesc: Tensor, cDesc: Tensor, sizeInBytes: Wanted<Size>,
    );
    /// Computes `C = alpha reduce(A) + beta C`, over the dimensions in which `C` has the size 1.
    #[deprecated]
    fn cudnnReduceTensor(
        handle: Dnn, reduceTensorDesc: Reduction, indices: Data[indicesSizeInBytes], indicesSizeInBytes: Size,
        workspace: Data[workspaceSizeInBytes], workspaceSizeInBytes: Size, alpha: Factor[&cDesc], aDesc: Tensor,
        A: Data[&aDesc], beta: Factor[&cDesc], cDesc: Tensor, C: Data[&cDesc],
    );
}
