//! The loss of connectionist temporal classification.

use jcuda_base::jvm::Result;

use crate::prelude::*;

/// The probabilities have a step, a sequence and a label as their dimensions.
fn batch_size(probabilities: &Tensor) -> i64 {
    probabilities.size(1)
}

/// Bounds the `lengths` too, which come later in the row.
fn label_count(at: At, lengths: &mut List<i32>, probabilities: &Tensor) -> Result<i64> {
    lengths.bound(at, batch_size(probabilities))?;
    match lengths.elements().iter().find(|length| **length < 0) {
        Some(length) => Err(at.illegal(format_args!("has the negative length {length}"))),
        None => Ok(lengths.elements().iter().map(|length| i64::from(*length)).sum()),
    }
}

/// A number of the probabilities' type for each sequence.
fn losses(probabilities: &Tensor) -> Extent {
    elements(batch_size(probabilities)).of_size(probabilities.data_type().map_or(0, element_size))
}

functions! {
    in Cudnn, "cudnn-adv-library.html";

    /// Makes the descriptor of a CTC loss.
    fn cudnnCreateCTCLossDescriptor(ctcLossDesc: New<cudnnCTCLossDescriptor>);
    /// Destroys the descriptor of a CTC loss.
    fn cudnnDestroyCTCLossDescriptor(ctcLossDesc: Option<Destroyed<cudnnCTCLossDescriptor>>);
    /// Chooses the precision of a CTC loss.
    #[deprecated]
    fn cudnnSetCTCLossDescriptor(ctcLossDesc: CtcLoss, compType: ElementType);
    /// Chooses the precision of a CTC loss, its kind of input, and its treatment of labels that cannot fit.
    #[deprecated]
    fn cudnnSetCTCLossDescriptorEx(
        ctcLossDesc: CtcLoss, compType: ElementType, normMode: Enum<cudnnLossNormalizationMode>,
        gradMode: Enum<cudnnNanPropagation>,
    );
    /// Works as `cudnnSetCTCLossDescriptorEx`, and limits the labels of a sequence.
    #[deprecated]
    fn cudnnSetCTCLossDescriptor_v8(
        ctcLossDesc: CtcLoss, compType: ElementType, normMode: Enum<cudnnLossNormalizationMode>,
        gradMode: Enum<cudnnNanPropagation>, maxLabelLength: i32,
    );
    /// Works as `cudnnSetCTCLossDescriptor_v8`, with a class of its own for the treatment of labels that cannot fit.
    fn cudnnSetCTCLossDescriptor_v9(
        ctcLossDesc: CtcLoss, compType: ElementType, normMode: Enum<cudnnLossNormalizationMode>,
        ctcGradMode: Enum<cudnnCTCGradMode>, maxLabelLength: i32,
    );
    /// Gives what `cudnnSetCTCLossDescriptor` sets.
    #[deprecated]
    fn cudnnGetCTCLossDescriptor(ctcLossDesc: CtcLoss, compType: Wanted<ElementType>);
    /// Gives what `cudnnSetCTCLossDescriptorEx` sets.
    #[deprecated]
    fn cudnnGetCTCLossDescriptorEx(
        ctcLossDesc: CtcLoss, compType: Wanted<ElementType>, normMode: Wanted<Enum<cudnnLossNormalizationMode>>,
        gradMode: Wanted<Enum<cudnnNanPropagation>>,
    );
    /// Gives what `cudnnSetCTCLossDescriptor_v8` sets.
    #[deprecated]
    fn cudnnGetCTCLossDescriptor_v8(
        ctcLossDesc: CtcLoss, compType: Wanted<ElementType>, normMode: Wanted<Enum<cudnnLossNormalizationMode>>,
        gradMode: Wanted<Enum<cudnnNanPropagation>>, maxLabelLength: Wanted<i32>,
    );
    /// Gives what `cudnnSetCTCLossDescriptor_v9` sets.
    fn cudnnGetCTCLossDescriptor_v9(
        ctcLossDesc: CtcLoss, compType: Wanted<ElementType>, normMode: Wanted<Enum<cudnnLossNormalizationMode>>,
        ctcGradMode: Wanted<Enum<cudnnCTCGradMode>>, maxLabelLength: Wanted<i32>,
    );
    /// Gives the workspace that `cudnnCTCLoss` needs.
    fn cudnnGetCTCLossWorkspaceSize(
        handle: Dnn, probsDesc: Tensor, gradientsDesc: Tensor,
        labels: List<i32>[label_count(call.at(&"labelLengths"), &mut labelLengths, &probsDesc)?],
        labelLengths: List<i32>, inputLengths: List<i32>[batch_size(&probsDesc)], algo: Enum<cudnnCTCLossAlgo>,
        ctcLossDesc: CtcLoss, sizeInBytes: Wanted<Size>,
    );
    /// Computes the loss of each sequence and its gradient, for labels on the host.
    fn cudnnCTCLoss(
        handle: Dnn, probsDesc: Tensor, probs: Data[&probsDesc],
        hostLabels: List<i32>[label_count(call.at(&"hostLabelLengths"), &mut hostLabelLengths, &probsDesc)?],
        hostLabelLengths: List<i32>, hostInputLengths: List<i32>[batch_size(&probsDesc)],
        costs: Data[losses(&probsDesc)], gradientsDesc: Tensor, gradients: Data[&gradientsDesc],
        algo: Enum<cudnnCTCLossAlgo>, ctcLossDesc: CtcLoss, workspace: Data[workSpaceSizeInBytes],
        workSpaceSizeInBytes: Size,
    );
    /// Gives the workspace that `cudnnCTCLoss_v8` needs.
    fn cudnnGetCTCLossWorkspaceSize_v8(
        handle: Dnn, algo: Enum<cudnnCTCLossAlgo>, ctcLossDesc: CtcLoss, probsDesc: Tensor, gradientsDesc: Tensor,
        sizeInBytes: Wanted<Size>,
    );
    /// Computes the loss of each sequence and its gradient, for labels on the device.
    fn cudnnCTCLoss_v8(
        handle: Dnn, algo: Enum<cudnnCTCLossAlgo>, ctcLossDesc: CtcLoss, probsDesc: Tensor, probs: Data[&probsDesc],
        labels: Option<Device<i32>>, labelLengths: Lengths[batch_size(&probsDesc)],
        inputLengths: Lengths[batch_size(&probsDesc)], costs: Data[losses(&probsDesc)], gradientsDesc: Tensor,
        gradients: Data[&gradientsDesc], workSpaceSizeInBytes: Size, workspace: Data[workSpaceSizeInBytes],
    );
}
