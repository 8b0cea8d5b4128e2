//! The constants of recurrent networks, attention and the CTC loss.

use jcuda_base::declare::constants;

constants! {
    in Cudnn;

    /// The algorithms of a recurrent network.
    #[c = "cudnnRNNAlgo_t"]
    enum cudnnRNNAlgo {
        /// One that suits all sizes.
        CUDNN_RNN_ALGO_STANDARD = 0,
        /// One that keeps the weights on the chip, for small batches.
        CUDNN_RNN_ALGO_PERSIST_STATIC = 1,
        /// The same, compiled for one batch size by `cudnnBuildRNNDynamic`.
        CUDNN_RNN_ALGO_PERSIST_DYNAMIC = 2,
        /// One that keeps the weights on the chip, for small hidden states.
        CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H = 3,
        /// The number of algorithms.
        CUDNN_RNN_ALGO_COUNT = 4,
    }

    /// Whether gradients will follow a forward pass.
    #[c = "cudnnForwardMode_t"]
    enum cudnnForwardMode {
        /// They will not.
        CUDNN_FWD_MODE_INFERENCE = 0,
        /// They will, so the pass fills the reserve space.
        CUDNN_FWD_MODE_TRAINING = 1,
    }

    /// The cell of a recurrent network.
    #[c = "cudnnRNNMode_t"]
    enum cudnnRNNMode {
        /// One gate, with `max(x, 0)`.
        CUDNN_RNN_RELU = 0,
        /// One gate, with the hyperbolic tangent.
        CUDNN_RNN_TANH = 1,
        /// Long short-term memory, with four gates and a cell state.
        CUDNN_LSTM = 2,
        /// A gated recurrent unit, with three gates.
        CUDNN_GRU = 3,
    }

    /// Which biases a gate has.
    #[c = "cudnnRNNBiasMode_t"]
    enum cudnnRNNBiasMode {
        /// None.
        CUDNN_RNN_NO_BIAS = 0,
        /// One, on the input.
        CUDNN_RNN_SINGLE_INP_BIAS = 1,
        /// One on the input and one on the hidden state.
        CUDNN_RNN_DOUBLE_BIAS = 2,
        /// One, on the hidden state.
        CUDNN_RNN_SINGLE_REC_BIAS = 3,
    }

    /// Which way a recurrent network reads a sequence.
    #[c = "cudnnDirectionMode_t"]
    enum cudnnDirectionMode {
        /// From first to last.
        CUDNN_UNIDIRECTIONAL = 0,
        /// Both ways, with the two outputs joined.
        CUDNN_BIDIRECTIONAL = 1,
    }

    /// What the first layer does with its input.
    #[c = "cudnnRNNInputMode_t"]
    enum cudnnRNNInputMode {
        /// It multiplies it by a matrix.
        CUDNN_LINEAR_INPUT = 0,
        /// It takes it as it is, so it must have the hidden size.
        CUDNN_SKIP_INPUT = 1,
    }

    /// Whether the cell state of an LSTM is limited.
    #[c = "cudnnRNNClipMode_t"]
    enum cudnnRNNClipMode {
        /// It is not.
        CUDNN_RNN_CLIP_NONE = 0,
        /// It is, to a range.
        CUDNN_RNN_CLIP_MINMAX = 1,
    }

    /// How a batch of sequences lies in memory.
    #[c = "cudnnRNNDataLayout_t"]
    enum cudnnRNNDataLayout {
        /// Step by step, with padding.
        CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED = 0,
        /// Step by step, with no padding and the longest sequence first.
        CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED = 1,
        /// Sequence by sequence, with padding.
        CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED = 2,
    }

    /// The dimensions of attention's data.
    #[c = "cudnnSeqDataAxis_t"]
    enum cudnnSeqDataAxis {
        /// The steps of a sequence.
        CUDNN_SEQDATA_TIME_DIM = 0,
        /// The sequences of a batch.
        CUDNN_SEQDATA_BATCH_DIM = 1,
        /// The candidates for a sequence.
        CUDNN_SEQDATA_BEAM_DIM = 2,
        /// The elements of a vector.
        CUDNN_SEQDATA_VECT_DIM = 3,
    }

    /// The parts of attention's weights.
    #[c = "cudnnMultiHeadAttnWeightKind_t"]
    enum cudnnMultiHeadAttnWeightKind {
        /// The projection of the queries.
        CUDNN_MH_ATTN_Q_WEIGHTS = 0,
        /// The projection of the keys.
        CUDNN_MH_ATTN_K_WEIGHTS = 1,
        /// The projection of the values.
        CUDNN_MH_ATTN_V_WEIGHTS = 2,
        /// The projection of the output.
        CUDNN_MH_ATTN_O_WEIGHTS = 3,
        /// The bias of the queries.
        CUDNN_MH_ATTN_Q_BIASES = 4,
        /// The bias of the keys.
        CUDNN_MH_ATTN_K_BIASES = 5,
        /// The bias of the values.
        CUDNN_MH_ATTN_V_BIASES = 6,
        /// The bias of the output.
        CUDNN_MH_ATTN_O_BIASES = 7,
    }

    /// What becomes of the gradients that a buffer already holds.
    #[c = "cudnnWgradMode_t"]
    enum cudnnWgradMode {
        /// The new ones are added.
        CUDNN_WGRAD_MODE_ADD = 0,
        /// They are replaced.
        CUDNN_WGRAD_MODE_SET = 1,
    }

    /// What the CTC loss does for a sequence whose labels cannot fit.
    #[c = "cudnnCTCGradMode_t"]
    enum cudnnCTCGradMode {
        /// It sets the gradients to zero.
        CUDNN_CTC_ZERO_OOB_GRADIENTS = 0,
        /// It leaves the gradients as they are.
        CUDNN_CTC_SKIP_OOB_GRADIENTS = 1,
    }

    /// The algorithms of the CTC loss.
    #[c = "cudnnCTCLossAlgo_t"]
    enum cudnnCTCLossAlgo {
        /// One with the same bits on every run.
        CUDNN_CTC_LOSS_ALGO_DETERMINISTIC = 0,
        /// One whose bits may vary.
        CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC = 1,
    }

    /// What the input of the CTC loss holds.
    #[c = "cudnnLossNormalizationMode_t"]
    enum cudnnLossNormalizationMode {
        /// Probabilities.
        CUDNN_LOSS_NORMALIZATION_NONE = 0,
        /// Scores, to which softmax is applied.
        CUDNN_LOSS_NORMALIZATION_SOFTMAX = 1,
    }
}
