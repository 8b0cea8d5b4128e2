//! The constants that choose what an operation of a graph computes.

use jcuda_base::declare::constants;

constants! {
    in Cudnn;

    /// What an operation computes for each element, from `x` and perhaps `b`.
    #[c = "cudnnPointwiseMode_t"]
    enum cudnnPointwiseMode {
        /// `x + b`.
        CUDNN_POINTWISE_ADD = 0,
        /// `x + b * b`.
        CUDNN_POINTWISE_ADD_SQUARE = 5,
        /// `x / b`.
        CUDNN_POINTWISE_DIV = 6,
        /// The larger of `x` and `b`.
        CUDNN_POINTWISE_MAX = 3,
        /// The smaller of `x` and `b`.
        CUDNN_POINTWISE_MIN = 2,
        /// The remainder of `x / b`.
        CUDNN_POINTWISE_MOD = 7,
        /// `x * b`.
        CUDNN_POINTWISE_MUL = 1,
        /// `x` to the power of `b`.
        CUDNN_POINTWISE_POW = 8,
        /// `x - b`.
        CUDNN_POINTWISE_SUB = 9,
        /// The magnitude.
        CUDNN_POINTWISE_ABS = 10,
        /// The next integer upwards.
        CUDNN_POINTWISE_CEIL = 11,
        /// The cosine.
        CUDNN_POINTWISE_COS = 12,
        /// The exponential function.
        CUDNN_POINTWISE_EXP = 13,
        /// The next integer downwards.
        CUDNN_POINTWISE_FLOOR = 14,
        /// The natural logarithm.
        CUDNN_POINTWISE_LOG = 15,
        /// `-x`.
        CUDNN_POINTWISE_NEG = 16,
        /// One over the square root.
        CUDNN_POINTWISE_RSQRT = 17,
        /// The sine.
        CUDNN_POINTWISE_SIN = 18,
        /// The square root.
        CUDNN_POINTWISE_SQRT = 4,
        /// The tangent.
        CUDNN_POINTWISE_TAN = 19,
        /// The error function.
        CUDNN_POINTWISE_ERF = 20,
        /// `x` itself, perhaps in another type.
        CUDNN_POINTWISE_IDENTITY = 21,
        /// `1 / x`.
        CUDNN_POINTWISE_RECIPROCAL = 22,
        /// The angle of a point.
        CUDNN_POINTWISE_ATAN2 = 23,
        /// ReLU.
        CUDNN_POINTWISE_RELU_FWD = 100,
        /// The hyperbolic tangent.
        CUDNN_POINTWISE_TANH_FWD = 101,
        /// The logistic function.
        CUDNN_POINTWISE_SIGMOID_FWD = 102,
        /// ELU.
        CUDNN_POINTWISE_ELU_FWD = 103,
        /// GELU.
        CUDNN_POINTWISE_GELU_FWD = 104,
        /// Softplus.
        CUDNN_POINTWISE_SOFTPLUS_FWD = 105,
        /// Swish.
        CUDNN_POINTWISE_SWISH_FWD = 106,
        /// GELU, approximated with the hyperbolic tangent.
        CUDNN_POINTWISE_GELU_APPROX_TANH_FWD = 107,
        /// The gradient of ReLU.
        CUDNN_POINTWISE_RELU_BWD = 200,
        /// The gradient of the hyperbolic tangent.
        CUDNN_POINTWISE_TANH_BWD = 201,
        /// The gradient of the logistic function.
        CUDNN_POINTWISE_SIGMOID_BWD = 202,
        /// The gradient of ELU.
        CUDNN_POINTWISE_ELU_BWD = 203,
        /// The gradient of GELU.
        CUDNN_POINTWISE_GELU_BWD = 204,
        /// The gradient of softplus.
        CUDNN_POINTWISE_SOFTPLUS_BWD = 205,
        /// The gradient of swish.
        CUDNN_POINTWISE_SWISH_BWD = 206,
        /// The gradient of the approximated GELU.
        CUDNN_POINTWISE_GELU_APPROX_TANH_BWD = 207,
        /// `x == b`.
        CUDNN_POINTWISE_CMP_EQ = 300,
        /// `x != b`.
        CUDNN_POINTWISE_CMP_NEQ = 301,
        /// `x` is greater than `b`.
        CUDNN_POINTWISE_CMP_GT = 302,
        /// `x` is at least `b`.
        CUDNN_POINTWISE_CMP_GE = 303,
        /// `x` is less than `b`.
        CUDNN_POINTWISE_CMP_LT = 304,
        /// `x` is at most `b`.
        CUDNN_POINTWISE_CMP_LE = 305,
        /// Both are true.
        CUDNN_POINTWISE_LOGICAL_AND = 400,
        /// Either is true.
        CUDNN_POINTWISE_LOGICAL_OR = 401,
        /// `x` is false.
        CUDNN_POINTWISE_LOGICAL_NOT = 402,
        /// The element's index along an axis.
        CUDNN_POINTWISE_GEN_INDEX = 501,
        /// `x` or `b`, as a third tensor says.
        CUDNN_POINTWISE_BINARY_SELECT = 601,
    }

    /// How a tensor is brought to another size.
    #[c = "cudnnResampleMode_t"]
    enum cudnnResampleMode {
        /// By the nearest element.
        CUDNN_RESAMPLE_NEAREST = 0,
        /// By linear interpolation.
        CUDNN_RESAMPLE_BILINEAR = 1,
        /// By the mean of a window, with padding counted.
        CUDNN_RESAMPLE_AVGPOOL = 2,
        /// Another name for `CUDNN_RESAMPLE_AVGPOOL`.
        CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING = 2 [Alias],
        /// By the mean of a window, without its padding.
        CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING = 4,
        /// By the maximum of a window.
        CUDNN_RESAMPLE_MAXPOOL = 3,
    }

    /// What an operation does with a flag in memory.
    #[c = "cudnnSignalMode_t"]
    enum cudnnSignalMode {
        /// It sets the flag.
        CUDNN_SIGNAL_SET = 0,
        /// It waits for the flag.
        CUDNN_SIGNAL_WAIT = 1,
    }

    /// Which statistics an operation gathers.
    #[c = "cudnnGenStatsMode_t"]
    enum cudnnGenStatsMode {
        /// Each channel's sum, and its sum of squares.
        CUDNN_GENSTATS_SUM_SQSUM = 0,
    }

    /// What a batch normalization's scale and bias come from.
    #[c = "cudnnBnFinalizeStatsMode_t"]
    enum cudnnBnFinalizeStatsMode {
        /// The batch's sums.
        CUDNN_BN_FINALIZE_STATISTICS_TRAINING = 0,
        /// The running statistics.
        CUDNN_BN_FINALIZE_STATISTICS_INFERENCE = 1,
    }

    /// The distribution of random numbers.
    #[c = "cudnnRngDistribution_t"]
    enum cudnnRngDistribution {
        /// One with some probability, and else zero.
        CUDNN_RNG_DISTRIBUTION_BERNOULLI = 0,
        /// Uniform within a range.
        CUDNN_RNG_DISTRIBUTION_UNIFORM = 1,
        /// Normal.
        CUDNN_RNG_DISTRIBUTION_NORMAL = 2,
    }

    /// How a product for a mixture of experts moves its tokens.
    enum cudnnMoeGroupedMatmulMode without c_type {
        /// Not at all.
        CUDNN_MOE_GROUPED_MATMUL_MODE_NONE = 0 [NewIn13],
        /// It gathers its input.
        CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER = 1 [NewIn13],
        /// It scatters its output.
        CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER = 2 [NewIn13],
    }

    /// What resampling finds outside a tensor.
    #[c = "cudnnPaddingMode_t"]
    enum cudnnPaddingMode {
        /// Zero.
        CUDNN_ZERO_PAD = 0,
        /// Negative infinity.
        CUDNN_NEG_INF_PAD = 1,
        /// The nearest element.
        CUDNN_EDGE_VAL_PAD = 2,
    }

    /// What a normalization in a graph takes its statistics over.
    #[c = "cudnnBackendNormMode_t"]
    enum cudnnBackendNormMode {
        /// The features of one sample.
        CUDNN_LAYER_NORM = 0,
        /// One channel of one sample.
        CUDNN_INSTANCE_NORM = 1,
        /// One channel of the batch.
        CUDNN_BATCH_NORM = 2,
        /// A group of channels of one sample.
        CUDNN_GROUP_NORM = 3,
        /// The features of one sample, with no mean subtracted.
        CUDNN_RMS_NORM = 4,
        /// The features of one sample, with a scale and a bias for each sample.
        CUDNN_ADA_LAYER_NORM = 5,
    }

    /// Whether gradients will follow a normalization in a graph.
    #[c = "cudnnBackendNormFwdPhase_t"]
    enum cudnnBackendNormFwdPhase {
        /// They will not.
        CUDNN_NORM_FWD_INFERENCE = 0,
        /// They will, so it gives its statistics.
        CUDNN_NORM_FWD_TRAINING = 1,
    }

    /// The special order that a tensor's elements are in.
    #[c = "cudnnBackendTensorReordering_t"]
    enum cudnnBackendTensorReordering {
        /// None.
        CUDNN_TENSOR_REORDERING_NONE = 0,
        /// That of filters of type `INT8x32`.
        CUDNN_TENSOR_REORDERING_INT8x32 = 1,
        /// Tiles of 16 by 16 numbers of 16 bits.
        CUDNN_TENSOR_REORDERING_F16x16 = 2,
        /// Tiles of 128 by 4 numbers of 8 bits.
        CUDNN_TENSOR_REORDERING_F8_128x4 = 3,
    }
}
