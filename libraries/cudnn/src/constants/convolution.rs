//! The constants of convolutions, and of the operations that are fused with them.

use jcuda_base::declare::constants;

constants! {
    in Cudnn;

    /// Whether the filter is mirrored.
    #[c = "cudnnConvolutionMode_t"]
    enum cudnnConvolutionMode {
        /// It is, as in mathematics.
        CUDNN_CONVOLUTION = 0,
        /// It is not, as in most networks.
        CUDNN_CROSS_CORRELATION = 1,
    }

    /// Who puts a filter of type `INT8x32` into the order of the tensor cores.
    #[c = "cudnnReorderType_t"]
    enum cudnnReorderType {
        /// Each convolution does.
        CUDNN_DEFAULT_REORDER = 0,
        /// The program has done so, with `cudnnReorderFilterAndBias`.
        CUDNN_NO_REORDER = 1,
    }

    /// The algorithms of a convolution.
    #[c = "cudnnConvolutionFwdAlgo_t"]
    enum cudnnConvolutionFwdAlgo {
        /// A matrix product that needs no workspace.
        CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM = 0,
        /// A matrix product with a table of indices.
        CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM = 1,
        /// A matrix product on an unfolded copy of the input.
        CUDNN_CONVOLUTION_FWD_ALGO_GEMM = 2,
        /// Plain sums, which cuDNN does not offer.
        CUDNN_CONVOLUTION_FWD_ALGO_DIRECT = 3,
        /// A Fourier transform.
        CUDNN_CONVOLUTION_FWD_ALGO_FFT = 4,
        /// Fourier transforms of tiles.
        CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING = 5,
        /// Winograd's method.
        CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD = 6,
        /// Winograd's method in separate steps.
        CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED = 7,
        /// The number of algorithms.
        CUDNN_CONVOLUTION_FWD_ALGO_COUNT = 8,
    }

    /// The algorithms for the gradient of a convolution's filter.
    #[c = "cudnnConvolutionBwdFilterAlgo_t"]
    enum cudnnConvolutionBwdFilterAlgo {
        /// A matrix product with atomic sums, whose bits may vary.
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0 = 0,
        /// A matrix product with the same bits on every run.
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1 = 1,
        /// A Fourier transform.
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT = 2,
        /// As algorithm 0, with a table of indices.
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3 = 3,
        /// Winograd's method, which cuDNN does not offer.
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD = 4,
        /// Winograd's method in separate steps.
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED = 5,
        /// Fourier transforms of tiles.
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING = 6,
        /// The number of algorithms.
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT = 7,
    }

    /// The algorithms for the gradient of a convolution's input.
    #[c = "cudnnConvolutionBwdDataAlgo_t"]
    enum cudnnConvolutionBwdDataAlgo {
        /// A matrix product with atomic sums, whose bits may vary.
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_0 = 0,
        /// A matrix product with the same bits on every run.
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_1 = 1,
        /// A Fourier transform.
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT = 2,
        /// Fourier transforms of tiles.
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING = 3,
        /// Winograd's method.
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD = 4,
        /// Winograd's method in separate steps.
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED = 5,
        /// The number of algorithms.
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT = 6,
    }

    /// The sequences of operations that a fused plan can run.
    #[c = "cudnnFusedOps_t"]
    enum cudnnFusedOps {
        /// Scale, bias, activation, convolution, and the sums for a batch normalization.
        CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS = 0,
        /// Scale, bias, activation, and the gradient of a filter.
        CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD = 1,
        /// From sums to the statistics, scale and bias of a batch normalization.
        CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING = 2,
        /// From running statistics to a scale and a bias.
        CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE = 3,
        /// Convolution, scale, bias, addition and activation.
        CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION = 4,
        /// Scale, bias, addition and activation, which also gives a mask.
        CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK = 5,
        /// The gradients of an activation and of a batch normalization.
        CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM = 6,
    }

    /// What a fused plan is made from.
    #[c = "cudnnFusedOpsConstParamLabel_t"]
    enum cudnnFusedOpsConstParamLabel {
        /// The descriptor of the input.
        CUDNN_PARAM_XDESC = 0,
        /// The alignment of the input.
        CUDNN_PARAM_XDATA_PLACEHOLDER = 1,
        /// One of `cudnnBatchNormMode`.
        CUDNN_PARAM_BN_MODE = 2,
        /// The descriptor of the input's scale and bias.
        CUDNN_PARAM_BN_EQSCALEBIAS_DESC = 3,
        /// The alignment of the input's scale.
        CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER = 4,
        /// The alignment of the input's bias.
        CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER = 5,
        /// The descriptor of the activation.
        CUDNN_PARAM_ACTIVATION_DESC = 6,
        /// The descriptor of the convolution.
        CUDNN_PARAM_CONV_DESC = 7,
        /// The descriptor of the filter.
        CUDNN_PARAM_WDESC = 8,
        /// The alignment of the filter.
        CUDNN_PARAM_WDATA_PLACEHOLDER = 9,
        /// The descriptor of the filter's gradient.
        CUDNN_PARAM_DWDESC = 10,
        /// The alignment of the filter's gradient.
        CUDNN_PARAM_DWDATA_PLACEHOLDER = 11,
        /// The descriptor of the output.
        CUDNN_PARAM_YDESC = 12,
        /// The alignment of the output.
        CUDNN_PARAM_YDATA_PLACEHOLDER = 13,
        /// The descriptor of the output's gradient.
        CUDNN_PARAM_DYDESC = 14,
        /// The alignment of the output's gradient.
        CUDNN_PARAM_DYDATA_PLACEHOLDER = 15,
        /// The descriptor of the output's sums.
        CUDNN_PARAM_YSTATS_DESC = 16,
        /// The alignment of the output's sums.
        CUDNN_PARAM_YSUM_PLACEHOLDER = 17,
        /// The alignment of the output's sums of squares.
        CUDNN_PARAM_YSQSUM_PLACEHOLDER = 18,
        /// The descriptor of the normalization's parameters and statistics.
        CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC = 19,
        /// The alignment of the normalization's scale.
        CUDNN_PARAM_BN_SCALE_PLACEHOLDER = 20,
        /// The alignment of the normalization's bias.
        CUDNN_PARAM_BN_BIAS_PLACEHOLDER = 21,
        /// The alignment of the batch's mean.
        CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER = 22,
        /// The alignment of the batch's inverse deviation.
        CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER = 23,
        /// The alignment of the running mean.
        CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER = 24,
        /// The alignment of the running variance.
        CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER = 25,
        /// The descriptor of the added tensor.
        CUDNN_PARAM_ZDESC = 26,
        /// The alignment of the added tensor.
        CUDNN_PARAM_ZDATA_PLACEHOLDER = 27,
        /// The descriptor of the added tensor's scale and bias.
        CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC = 28,
        /// The alignment of the added tensor's scale.
        CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER = 29,
        /// The alignment of the added tensor's bias.
        CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER = 30,
        /// The descriptor of the activation's mask.
        CUDNN_PARAM_ACTIVATION_BITMASK_DESC = 31,
        /// The alignment of the activation's mask.
        CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER = 32,
        /// The descriptor of the input's gradient.
        CUDNN_PARAM_DXDESC = 33,
        /// The alignment of the input's gradient.
        CUDNN_PARAM_DXDATA_PLACEHOLDER = 34,
        /// The descriptor of the added tensor's gradient.
        CUDNN_PARAM_DZDESC = 35,
        /// The alignment of the added tensor's gradient.
        CUDNN_PARAM_DZDATA_PLACEHOLDER = 36,
        /// The alignment of the scale's gradient.
        CUDNN_PARAM_BN_DSCALE_PLACEHOLDER = 37,
        /// The alignment of the bias's gradient.
        CUDNN_PARAM_BN_DBIAS_PLACEHOLDER = 38,
    }

    /// What a fused plan may assume of an address that comes later.
    #[c = "cudnnFusedOpsPointerPlaceHolder_t"]
    enum cudnnFusedOpsPointerPlaceHolder {
        /// There will be none.
        CUDNN_PTR_NULL = 0,
        /// It is aligned to an element.
        CUDNN_PTR_ELEM_ALIGNED = 1,
        /// It is aligned to 16 bytes.
        CUDNN_PTR_16B_ALIGNED = 2,
    }

    /// What one run of a fused plan is given.
    #[c = "cudnnFusedOpsVariantParamLabel_t"]
    enum cudnnFusedOpsVariantParamLabel {
        /// The address of the input.
        CUDNN_PTR_XDATA = 0,
        /// The address of the input's scale.
        CUDNN_PTR_BN_EQSCALE = 1,
        /// The address of the input's bias.
        CUDNN_PTR_BN_EQBIAS = 2,
        /// The address of the filter.
        CUDNN_PTR_WDATA = 3,
        /// The address of the filter's gradient.
        CUDNN_PTR_DWDATA = 4,
        /// The address of the output.
        CUDNN_PTR_YDATA = 5,
        /// The address of the output's gradient.
        CUDNN_PTR_DYDATA = 6,
        /// The address of the output's sums.
        CUDNN_PTR_YSUM = 7,
        /// The address of the output's sums of squares.
        CUDNN_PTR_YSQSUM = 8,
        /// The address of the workspace.
        CUDNN_PTR_WORKSPACE = 9,
        /// The address of the normalization's scale.
        CUDNN_PTR_BN_SCALE = 10,
        /// The address of the normalization's bias.
        CUDNN_PTR_BN_BIAS = 11,
        /// The address of the batch's mean.
        CUDNN_PTR_BN_SAVED_MEAN = 12,
        /// The address of the batch's inverse deviation.
        CUDNN_PTR_BN_SAVED_INVSTD = 13,
        /// The address of the running mean.
        CUDNN_PTR_BN_RUNNING_MEAN = 14,
        /// The address of the running variance.
        CUDNN_PTR_BN_RUNNING_VAR = 15,
        /// The address of the added tensor.
        CUDNN_PTR_ZDATA = 16,
        /// The address of the added tensor's scale.
        CUDNN_PTR_BN_Z_EQSCALE = 17,
        /// The address of the added tensor's bias.
        CUDNN_PTR_BN_Z_EQBIAS = 18,
        /// The address of the activation's mask.
        CUDNN_PTR_ACTIVATION_BITMASK = 19,
        /// The address of the input's gradient.
        CUDNN_PTR_DXDATA = 20,
        /// The address of the added tensor's gradient.
        CUDNN_PTR_DZDATA = 21,
        /// The address of the scale's gradient.
        CUDNN_PTR_BN_DSCALE = 22,
        /// The address of the bias's gradient.
        CUDNN_PTR_BN_DBIAS = 23,
        /// The bytes of the workspace, as a `long`.
        CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES = 100,
        /// The number of elements in each sum, as a `long`.
        CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT = 101,
        /// The weight of the batch in the running statistics, as a `double`.
        CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR = 102,
        /// What is added to the variance, as a `double`.
        CUDNN_SCALAR_DOUBLE_BN_EPSILON = 103,
    }
}
