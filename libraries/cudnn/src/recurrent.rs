//! Recurrent networks.

use crate::prelude::*;

fn batch(
    data_type: ElementType,
    layout: Enum<cudnnRNNDataLayout>,
    lengths: &[i32],
    steps: i32,
    width: i32,
) -> Sequences {
    if layout.0 == CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED {
        Sequences::new(data_type, lengths, &[lengths.iter().copied().fold(0, i32::saturating_add), width])
    } else {
        Sequences::new(data_type, lengths, &[steps, lengths.len() as i32, width])
    }
}

functions! {
    in Cudnn, "cudnn-adv-library.html";

    /// Makes the descriptor of a recurrent network.
    fn cudnnCreateRNNDescriptor(rnnDesc: New<cudnnRNNDescriptor>);
    /// Destroys the descriptor of a recurrent network.
    fn cudnnDestroyRNNDescriptor(rnnDesc: Option<Destroyed<cudnnRNNDescriptor>>);
    /// Chooses a recurrent network. The dropout's descriptor must outlive its use.
    fn cudnnSetRNNDescriptor_v8(
        rnnDesc: Option<Redirected<cudnnRNNDescriptor>>, algo: Enum<cudnnRNNAlgo>, cellMode: Enum<cudnnRNNMode>,
        biasMode: Enum<cudnnRNNBiasMode>, dirMode: Enum<cudnnDirectionMode>, inputMode: Enum<cudnnRNNInputMode>,
        dataType: ElementType, mathPrec: ElementType, mathType: Enum<cudnnMathType>, inputSize: i32, hiddenSize: i32,
        projSize: i32, numLayers: i32, dropoutDesc: Dropout, auxFlags: u32,
    );
    /// Gives the settings of a recurrent network. `dropoutDesc` becomes the very descriptor that was set.
    fn cudnnGetRNNDescriptor_v8(
        rnnDesc: Option<Asked<cudnnRNNDescriptor>>, algo: Wanted<Enum<cudnnRNNAlgo>>,
        cellMode: Wanted<Enum<cudnnRNNMode>>, biasMode: Wanted<Enum<cudnnRNNBiasMode>>,
        dirMode: Wanted<Enum<cudnnDirectionMode>>, inputMode: Wanted<Enum<cudnnRNNInputMode>>,
        dataType: Wanted<ElementType>, mathPrec: Wanted<ElementType>, mathType: Wanted<Enum<cudnnMathType>>,
        inputSize: Wanted<i32>, hiddenSize: Wanted<i32>, projSize: Wanted<i32>, numLayers: Wanted<i32>,
        dropoutDesc: Wanted<cudnnDropoutDescriptor>, auxFlags: Wanted<u32>,
    );
    /// Limits the cell state of an LSTM.
    #[deprecated]
    fn cudnnRNNSetClip_v8(
        rnnDesc: Rnn, clipMode: Enum<cudnnRNNClipMode>, clipNanOpt: Enum<cudnnNanPropagation>, lclip: f64, rclip: f64,
    );
    /// Limits the cell state of an LSTM. NaN stays NaN.
    fn cudnnRNNSetClip_v9(rnnDesc: Rnn, clipMode: Enum<cudnnRNNClipMode>, lclip: f64, rclip: f64);
    /// Gives the limits of an LSTM's cell state, and their treatment of NaN.
    #[deprecated]
    fn cudnnRNNGetClip_v8(
        rnnDesc: Rnn, clipMode: Wanted<Enum<cudnnRNNClipMode>>, clipNanOpt: Wanted<Enum<cudnnNanPropagation>>,
        lclip: Wanted<f64>, rclip: Wanted<f64>,
    );
    /// Gives the limits of an LSTM's cell state.
    fn cudnnRNNGetClip_v9(
        rnnDesc: Rnn, clipMode: Wanted<Enum<cudnnRNNClipMode>>, lclip: Wanted<f64>, rclip: Wanted<f64>,
    );
    /// Compiles the kernels of `CUDNN_RNN_ALGO_PERSIST_DYNAMIC` for one batch size.
    fn cudnnBuildRNNDynamic(handle: Dnn, rnnDesc: Rnn, miniBatch: i32);
    /// Gives the workspace that a recurrent network needs, and the memory that it keeps for its backward pass.
    fn cudnnGetRNNTempSpaceSizes(
        handle: Dnn, rnnDesc: Rnn, fwdMode: Enum<cudnnForwardMode>, xDesc: RnnData, workSpaceSize: Wanted<Size>,
        reserveSpaceSize: Wanted<Size>,
    );
    /// Gives the memory that a recurrent network's weights and biases need.
    fn cudnnGetRNNWeightSpaceSize(handle: Dnn, rnnDesc: Rnn, weightSpaceSize: Wanted<Size>);
    /// Finds one matrix and its bias among the weights, and sets their descriptors. An address is null for what the
    /// network lacks.
    fn cudnnGetRNNWeightParams(
        handle: Dnn, rnnDesc: Rnn, pseudoLayer: i32, weightSpaceSize: Size, weightSpace: Data[weightSpaceSize],
        linLayerID: i32, mDesc: Tensor, mAddr: Wanted<Pointer>, bDesc: Tensor, bAddr: Wanted<Pointer>,
    );
    /// Makes the descriptor of a recurrent network's sequences.
    fn cudnnCreateRNNDataDescriptor(rnnDataDesc: New<cudnnRNNDataDescriptor>);
    /// Destroys the descriptor of a recurrent network's sequences.
    fn cudnnDestroyRNNDataDescriptor(rnnDataDesc: Option<Destroyed<cudnnRNNDataDescriptor>>);
    /// Describes a batch of sequences for a recurrent network.
    fn cudnnSetRNNDataDescriptor(
        rnnDataDesc: RnnData, dataType: ElementType, layout: Enum<cudnnRNNDataLayout>, maxSeqLength: i32,
        batchSize: i32, vectorSize: i32, seqLengthArray: List<i32>[batchSize],
        paddingFill: Option<Host<Untyped>>[elements(1).of_size(element_size(dataType.0))],
    ) {
        remember(forward!(), &rnnDataDesc, batch(dataType, layout, seqLengthArray.elements(), maxSeqLength, vectorSize))
    }
    /// Gives the layout of a batch of sequences. `arrayLengthRequested` must be at least the batch size.
    fn cudnnGetRNNDataDescriptor(
        rnnDataDesc: RnnData, dataType: Wanted<ElementType>, layout: Wanted<Enum<cudnnRNNDataLayout>>,
        maxSeqLength: Wanted<i32>, batchSize: Wanted<i32>, vectorSize: Wanted<i32>, arrayLengthRequested: i32,
        seqLengthArray: Option<OutList<i32>>[arrayLengthRequested], paddingFill: Padding,
    ) {
        let status = forward!();
        paddingFill.deliver(call.at(&"paddingFill"), &dataType, status)?
    }
    /// Runs a recurrent network over a batch of sequences. A null initial state is zero.
    fn cudnnRNNForward(
        handle: Dnn, rnnDesc: Rnn, fwdMode: Enum<cudnnForwardMode>, devSeqLengths: Lengths[xDesc.sequences().count],
        xDesc: RnnData, x: Data[&xDesc], yDesc: RnnData, y: Data[&yDesc], hDesc: Tensor, hx: Data[&hDesc],
        hy: Data[&hDesc], cDesc: Tensor, cx: Data[&cDesc], cy: Data[&cDesc], weightSpaceSize: Size,
        weightSpace: Data[weightSpaceSize], workSpaceSize: Size, workSpace: Data[workSpaceSize], reserveSpaceSize: Size,
        reserveSpace: Data[reserveSpaceSize],
    );
    /// Computes the gradients of a recurrent network's input and initial states.
    fn cudnnRNNBackwardData_v8(
        handle: Dnn, rnnDesc: Rnn, devSeqLengths: Lengths[xDesc.sequences().count], yDesc: RnnData, y: Data[&yDesc],
        dy: Data[&yDesc], xDesc: RnnData, dx: Data[&xDesc], hDesc: Tensor, hx: Data[&hDesc], dhy: Data[&hDesc],
        dhx: Data[&hDesc], cDesc: Tensor, cx: Data[&cDesc], dcy: Data[&cDesc], dcx: Data[&cDesc], weightSpaceSize: Size,
        weightSpace: Data[weightSpaceSize], workSpaceSize: Size, workSpace: Data[workSpaceSize], reserveSpaceSize: Size,
        reserveSpace: Data[reserveSpaceSize],
    );
    /// Computes the gradient of a recurrent network's weights, after `cudnnRNNBackwardData_v8`.
    fn cudnnRNNBackwardWeights_v8(
        handle: Dnn, rnnDesc: Rnn, addGrad: Enum<cudnnWgradMode>, devSeqLengths: Lengths[xDesc.sequences().count],
        xDesc: RnnData, x: Data[&xDesc], hDesc: Tensor, hx: Data[&hDesc], yDesc: RnnData, y: Data[&yDesc],
        weightSpaceSize: Size, dweightSpace: Data[weightSpaceSize], workSpaceSize: Size, workSpace: Data[workSpaceSize],
        reserveSpaceSize: Size, reserveSpace: Data[reserveSpaceSize],
    );
}
