//! The constants of activations, pooling, normalization and sampling.

use jcuda_base::declare::constants;

constants! {
    in Cudnn;

    /// An activation function.
    #[c = "cudnnActivationMode_t"]
    enum cudnnActivationMode {
        /// `1 / (1 + exp(-x))`.
        CUDNN_ACTIVATION_SIGMOID = 0,
        /// `max(x, 0)`.
        CUDNN_ACTIVATION_RELU = 1,
        /// The hyperbolic tangent.
        CUDNN_ACTIVATION_TANH = 2,
        /// `min(max(x, 0), coef)`.
        CUDNN_ACTIVATION_CLIPPED_RELU = 3,
        /// `x` above zero, and else `coef (exp(x) - 1)`.
        CUDNN_ACTIVATION_ELU = 4,
        /// None. It serves only where an activation is fused with another operation.
        CUDNN_ACTIVATION_IDENTITY = 5,
        /// `x / (1 + exp(-beta x))`.
        CUDNN_ACTIVATION_SWISH = 6,
    }

    /// How softmax is computed.
    #[c = "cudnnSoftmaxAlgorithm_t"]
    enum cudnnSoftmaxAlgorithm {
        /// Directly, which may overflow.
        CUDNN_SOFTMAX_FAST = 0,
        /// After subtracting the maximum.
        CUDNN_SOFTMAX_ACCURATE = 1,
        /// As its logarithm, after subtracting the maximum.
        CUDNN_SOFTMAX_LOG = 2,
    }

    /// What the results of softmax sum to one over.
    #[c = "cudnnSoftmaxMode_t"]
    enum cudnnSoftmaxMode {
        /// Each image.
        CUDNN_SOFTMAX_MODE_INSTANCE = 0,
        /// The channels of each pixel.
        CUDNN_SOFTMAX_MODE_CHANNEL = 1,
    }

    /// What pooling takes from a window.
    #[c = "cudnnPoolingMode_t"]
    enum cudnnPoolingMode {
        /// The maximum.
        CUDNN_POOLING_MAX = 0,
        /// The mean, with padding counted as zeros.
        CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING = 1,
        /// The mean of what is not padding.
        CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING = 2,
        /// The maximum, with a gradient that is the same on every run.
        CUDNN_POOLING_MAX_DETERMINISTIC = 3,
    }

    /// Which neighbours a local response normalization takes.
    #[c = "cudnnLRNMode_t"]
    enum cudnnLRNMode {
        /// Those in adjacent channels.
        CUDNN_LRN_CROSS_CHANNEL_DIM1 = 0,
    }

    /// Where a divisive normalization has its means from.
    #[c = "cudnnDivNormMode_t"]
    enum cudnnDivNormMode {
        /// The caller gives them.
        CUDNN_DIVNORM_PRECOMPUTED_MEANS = 0,
    }

    /// What a batch normalization keeps statistics for.
    #[c = "cudnnBatchNormMode_t"]
    enum cudnnBatchNormMode {
        /// Each element of an image.
        CUDNN_BATCHNORM_PER_ACTIVATION = 0,
        /// Each channel.
        CUDNN_BATCHNORM_SPATIAL = 1,
        /// Each channel, by a faster method that may overflow.
        CUDNN_BATCHNORM_SPATIAL_PERSISTENT = 2,
    }

    /// What is fused with a batch normalization.
    #[c = "cudnnBatchNormOps_t"]
    enum cudnnBatchNormOps {
        /// Nothing.
        CUDNN_BATCHNORM_OPS_BN = 0,
        /// An activation.
        CUDNN_BATCHNORM_OPS_BN_ACTIVATION = 1,
        /// An addition, and then an activation.
        CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION = 2,
    }

    /// What a normalization keeps statistics for.
    #[c = "cudnnNormMode_t"]
    enum cudnnNormMode {
        /// Each element of an image.
        CUDNN_NORM_PER_ACTIVATION = 0,
        /// Each channel.
        CUDNN_NORM_PER_CHANNEL = 1,
    }

    /// How a normalization is computed.
    #[c = "cudnnNormAlgo_t"]
    enum cudnnNormAlgo {
        /// In the usual way.
        CUDNN_NORM_ALGO_STANDARD = 0,
        /// By a faster method that may overflow.
        CUDNN_NORM_ALGO_PERSIST = 1,
    }

    /// What is fused with a normalization.
    #[c = "cudnnNormOps_t"]
    enum cudnnNormOps {
        /// Nothing.
        CUDNN_NORM_OPS_NORM = 0,
        /// An activation.
        CUDNN_NORM_OPS_NORM_ACTIVATION = 1,
        /// An addition, and then an activation.
        CUDNN_NORM_OPS_NORM_ADD_ACTIVATION = 2,
    }

    /// How a spatial transformer reads between pixels.
    #[c = "cudnnSamplerType_t"]
    enum cudnnSamplerType {
        /// It interpolates between the four nearest.
        CUDNN_SAMPLER_BILINEAR = 0,
    }
}
