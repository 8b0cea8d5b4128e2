//! Fixed sequences of operations that run as one.

use crate::prelude::*;

fn constant(label: Enum<cudnnFusedOpsConstParamLabel>) -> Content {
    let descriptor = match label.0 {
        CUDNN_PARAM_ACTIVATION_DESC => cudnnActivationDescriptor::TYPE,
        CUDNN_PARAM_CONV_DESC => cudnnConvolutionDescriptor::TYPE,
        CUDNN_PARAM_WDESC | CUDNN_PARAM_DWDESC => cudnnFilterDescriptor::TYPE,
        CUDNN_PARAM_XDESC
        | CUDNN_PARAM_YDESC
        | CUDNN_PARAM_ZDESC
        | CUDNN_PARAM_DXDESC
        | CUDNN_PARAM_DYDESC
        | CUDNN_PARAM_DZDESC
        | CUDNN_PARAM_YSTATS_DESC
        | CUDNN_PARAM_BN_EQSCALEBIAS_DESC
        | CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC
        | CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC
        | CUDNN_PARAM_ACTIVATION_BITMASK_DESC => cudnnTensorDescriptor::TYPE,
        _ => return Content::Numbers(size_of::<i32>()),
    };
    Content::Itself(descriptor.handle_class())
}

/// The labels of addresses come first. An address is set as itself, and got through a list of one.
fn variant(label: Enum<cudnnFusedOpsVariantParamLabel>, address: Content) -> Content {
    if label.0 < CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES { address } else { Content::Numbers(size_of::<u64>()) }
}

functions! {
    in Cudnn, "cudnn-cnn-library.html";

    /// Makes a pack of what a fused plan is made from.
    #[deprecated]
    fn cudnnCreateFusedOpsConstParamPack(constPack: New<cudnnFusedOpsConstParamPack>, ops: Enum<cudnnFusedOps>);
    /// Destroys a pack of what a fused plan is made from.
    #[deprecated]
    fn cudnnDestroyFusedOpsConstParamPack(constPack: Option<Destroyed<cudnnFusedOpsConstParamPack>>);
    /// Copies a descriptor or a constant into a pack.
    #[deprecated]
    fn cudnnSetFusedOpsConstParamPackAttribute(
        constPack: ConstPack, paramLabel: Enum<cudnnFusedOpsConstParamLabel>, param: Attribute[constant(paramLabel)],
    );
    /// Copies a descriptor or a constant out of a pack. A descriptor to fill must exist.
    #[deprecated]
    fn cudnnGetFusedOpsConstParamPackAttribute(
        constPack: ConstPack, paramLabel: Enum<cudnnFusedOpsConstParamLabel>, param: AttributeOut[constant(paramLabel)],
        isNULL: Wanted<i32>,
    );
    /// Makes a pack of what one run of a fused plan is given.
    #[deprecated]
    fn cudnnCreateFusedOpsVariantParamPack(varPack: New<cudnnFusedOpsVariantParamPack>, ops: Enum<cudnnFusedOps>);
    /// Destroys a pack of what one run of a fused plan is given.
    #[deprecated]
    fn cudnnDestroyFusedOpsVariantParamPack(varPack: Option<Destroyed<cudnnFusedOpsVariantParamPack>>);
    /// Puts an address or a scalar into a pack. For an address, `ptr` is the device pointer itself.
    #[deprecated]
    fn cudnnSetFusedOpsVariantParamPackAttribute(
        varPack: VariantPack, paramLabel: Enum<cudnnFusedOpsVariantParamLabel>,
        ptr: Attribute[variant(paramLabel, Content::DeviceAddress)],
    );
    /// Gives an address or a scalar of a pack. For an address, `ptr` is `Pointer.to(pointer)`.
    #[deprecated]
    fn cudnnGetFusedOpsVariantParamPackAttribute(
        varPack: VariantPack, paramLabel: Enum<cudnnFusedOpsVariantParamLabel>,
        ptr: AttributeOut[variant(paramLabel, Content::Addresses(1))],
    );
    /// Makes a fused plan.
    #[deprecated]
    fn cudnnCreateFusedOpsPlan(plan: New<cudnnFusedOpsPlan>, ops: Enum<cudnnFusedOps>);
    /// Destroys a fused plan.
    #[deprecated]
    fn cudnnDestroyFusedOpsPlan(plan: Option<Destroyed<cudnnFusedOpsPlan>>);
    /// Chooses a plan's kernels, and gives the workspace that they need.
    #[deprecated]
    fn cudnnMakeFusedOpsPlan(handle: Dnn, plan: FusedPlan, constPack: ConstPack, workspaceSizeInBytes: Wanted<Size>);
    /// Runs a fused plan.
    #[deprecated]
    fn cudnnFusedOpsExecute(handle: Dnn, plan: FusedPlan, varPack: VariantPack);
}
