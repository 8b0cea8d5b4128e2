//! The constants of the graph API's descriptors and engines.

use jcuda_base::declare::constants;

constants! {
    in Cudnn;

    /// The type of an attribute's elements, and what a `Pointer` to them is made from.
    #[c = "cudnnBackendAttributeType_t"]
    enum cudnnBackendAttributeType {
        /// `cudnnHandle` objects.
        CUDNN_TYPE_HANDLE = 0,
        /// An `int[]` of `cudnnDataType`.
        CUDNN_TYPE_DATA_TYPE = 1,
        /// A `byte[]` of ones and zeros.
        CUDNN_TYPE_BOOLEAN = 2,
        /// A `long[]`.
        CUDNN_TYPE_INT64 = 3,
        /// A `float[]`.
        CUDNN_TYPE_FLOAT = 4,
        /// A `double[]`.
        CUDNN_TYPE_DOUBLE = 5,
        /// `Pointer` objects.
        CUDNN_TYPE_VOID_PTR = 6,
        /// An `int[]` of `cudnnConvolutionMode`.
        CUDNN_TYPE_CONVOLUTION_MODE = 7,
        /// An `int[]` of `cudnnBackendHeurMode`.
        CUDNN_TYPE_HEUR_MODE = 8,
        /// An `int[]` of `cudnnBackendKnobType`.
        CUDNN_TYPE_KNOB_TYPE = 9,
        /// An `int[]` of `cudnnNanPropagation`.
        CUDNN_TYPE_NAN_PROPOGATION = 10,
        /// An `int[]` of `cudnnBackendNumericalNote`.
        CUDNN_TYPE_NUMERICAL_NOTE = 11,
        /// An `int[]` of `cudnnBackendLayoutType`.
        CUDNN_TYPE_LAYOUT_TYPE = 12,
        /// An `int[]` of `cudnnBackendAttributeName`.
        CUDNN_TYPE_ATTRIB_NAME = 13,
        /// An `int[]` of `cudnnPointwiseMode`.
        CUDNN_TYPE_POINTWISE_MODE = 14,
        /// `cudnnBackendDescriptor` objects.
        CUDNN_TYPE_BACKEND_DESCRIPTOR = 15,
        /// An `int[]` of `cudnnGenStatsMode`.
        CUDNN_TYPE_GENSTATS_MODE = 16,
        /// An `int[]` of `cudnnBnFinalizeStatsMode`.
        CUDNN_TYPE_BN_FINALIZE_STATS_MODE = 17,
        /// An `int[]` of `cudnnReduceTensorOp`.
        CUDNN_TYPE_REDUCTION_OPERATOR_TYPE = 18,
        /// An `int[]` of `cudnnBackendBehaviorNote`.
        CUDNN_TYPE_BEHAVIOR_NOTE = 19,
        /// An `int[]` of `cudnnBackendTensorReordering`.
        CUDNN_TYPE_TENSOR_REORDERING_MODE = 20,
        /// An `int[]` of `cudnnResampleMode`.
        CUDNN_TYPE_RESAMPLE_MODE = 21,
        /// An `int[]` of `cudnnPaddingMode`.
        CUDNN_TYPE_PADDING_MODE = 22,
        /// An `int[]`.
        CUDNN_TYPE_INT32 = 23,
        /// A `byte[]` of text.
        CUDNN_TYPE_CHAR = 24,
        /// An `int[]` of `cudnnSignalMode`.
        CUDNN_TYPE_SIGNAL_MODE = 25,
        /// A `long[]` with a numerator and a denominator for each element.
        CUDNN_TYPE_FRACTION = 26,
        /// An `int[]` of `cudnnBackendNormMode`.
        CUDNN_TYPE_NORM_MODE = 27,
        /// An `int[]` of `cudnnBackendNormFwdPhase`.
        CUDNN_TYPE_NORM_FWD_PHASE = 28,
        /// An `int[]` of `cudnnRngDistribution`.
        CUDNN_TYPE_RNG_DISTRIBUTION = 29,
        /// An `int[]` of `cudnnMoeGroupedMatmulMode`.
        CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE = 30 [NewIn13],
    }

    /// What a descriptor of the graph API stands for.
    #[c = "cudnnBackendDescriptorType_t"]
    enum cudnnBackendDescriptorType {
        /// The settings of a pointwise operation.
        CUDNN_BACKEND_POINTWISE_DESCRIPTOR = 0,
        /// The settings of a convolution.
        CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR = 1,
        /// One way to run a graph.
        CUDNN_BACKEND_ENGINE_DESCRIPTOR = 2,
        /// An engine with values for its knobs.
        CUDNN_BACKEND_ENGINECFG_DESCRIPTOR = 3,
        /// A search for configurations that suit a graph.
        CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR = 4,
        /// A configuration that is ready to run.
        CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR = 5,
        /// An intermediate result of a configuration.
        CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR = 6,
        /// A knob with its value.
        CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR = 7,
        /// A knob with its range.
        CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR = 8,
        /// The layout that an engine prefers for a tensor.
        CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR = 9,
        /// A convolution.
        CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR = 10,
        /// The gradient of a convolution's filter.
        CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR = 11,
        /// The gradient of a convolution's input.
        CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR = 12,
        /// An operation on each element.
        CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR = 13,
        /// The gathering of sums for a batch normalization.
        CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR = 14,
        /// A graph of operations.
        CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR = 15,
        /// The addresses for one run of a plan.
        CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR = 16,
        /// A tensor.
        CUDNN_BACKEND_TENSOR_DESCRIPTOR = 17,
        /// The settings of a matrix product.
        CUDNN_BACKEND_MATMUL_DESCRIPTOR = 18,
        /// A matrix product.
        CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR = 19,
        /// The step from sums to a batch normalization's statistics.
        CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR = 20,
        /// The settings of a reduction.
        CUDNN_BACKEND_REDUCTION_DESCRIPTOR = 21,
        /// A reduction.
        CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR = 22,
        /// The gradients of a batch normalization's scale and bias.
        CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR = 23,
        /// The settings of a resampling.
        CUDNN_BACKEND_RESAMPLE_DESCRIPTOR = 24,
        /// A resampling, such as pooling.
        CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR = 25,
        /// The gradient of a resampling.
        CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR = 26,
        /// The joining of tensors along an axis.
        CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR = 27,
        /// The setting or awaiting of a flag.
        CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR = 28,
        /// A normalization.
        CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR = 29,
        /// The gradients of a normalization.
        CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR = 30,
        /// A change of shape.
        CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR = 31,
        /// A distribution of random numbers.
        CUDNN_BACKEND_RNG_DESCRIPTOR = 32,
        /// The drawing of random numbers.
        CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR = 33,
        /// Compiled kernels that several plans share.
        CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR = 34,
        /// A load through a table of pages.
        CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR = 35,
        /// A quantization with a scale for each block.
        CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR = 36,
        /// The reverse of such a quantization.
        CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR = 37,
        /// The properties of a device, which need not be present.
        CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR = 38,
        /// The expansion of a band to a full matrix.
        CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR = 39,
        /// The contraction of a matrix to its band.
        CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR = 40,
        /// Scaled dot-product attention.
        CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR = 41 [NewIn13],
        /// Matrix products for a mixture of experts.
        CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR = 42 [NewIn13],
        /// The gradients of scaled dot-product attention.
        CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR = 43 [NewIn13],
        /// A mask around the diagonal.
        CUDNN_BACKEND_OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR = 44 [NewIn13],
        /// Softmax.
        CUDNN_BACKEND_OPERATION_SOFTMAX_DESCRIPTOR = 45 [NewIn13],
    }

    /// What may affect the accuracy of an engine.
    #[c = "cudnnBackendNumericalNote_t"]
    enum cudnnBackendNumericalNote {
        /// It uses tensor cores.
        CUDNN_NUMERICAL_NOTE_TENSOR_CORE = 0,
        /// It converts its inputs to less precision.
        CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS = 1,
        /// It sums in less precision.
        CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION = 2,
        /// It uses a Fourier transform.
        CUDNN_NUMERICAL_NOTE_FFT = 3,
        /// Its bits may vary between runs.
        CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC = 4,
        /// It uses Winograd's method.
        CUDNN_NUMERICAL_NOTE_WINOGRAD = 5,
        /// It uses Winograd's method on tiles of 4 by 4.
        CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4 = 6,
        /// It uses Winograd's method on tiles of 6 by 6.
        CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6 = 7,
        /// It uses Winograd's method on tiles of 13 by 13.
        CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13 = 8,
        /// It passes every NaN on.
        CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP = 9,
        /// The number of notes.
        CUDNN_NUMERICAL_NOTE_TYPE_COUNT = 10,
    }

    /// What else sets an engine apart.
    #[c = "cudnnBackendBehaviorNote_t"]
    enum cudnnBackendBehaviorNote {
        /// It compiles its kernels when the plan is made.
        CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION = 0,
        /// It needs a reordered filter.
        CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER = 1,
        /// It needs a reordered bias.
        CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER = 2,
        /// It can fill a CUDA graph itself.
        CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API = 3,
        /// It needs cuBLASLt.
        CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY = 4 [NewIn13],
        /// The number of notes.
        CUDNN_BEHAVIOR_NOTE_TYPE_COUNT = 5 [NewIn13],
    }

    /// The settings by which engines are tuned. What a value does depends on the engine.
    #[c = "cudnnBackendKnobType_t"]
    enum cudnnBackendKnobType {
        /// The number of parts that the inner dimension is split into.
        CUDNN_KNOB_TYPE_SPLIT_K = 0,
        /// The order in which tiles are visited.
        CUDNN_KNOB_TYPE_SWIZZLE = 1,
        /// The size of a tile.
        CUDNN_KNOB_TYPE_TILE_SIZE = 2,
        /// Whether textures are used.
        CUDNN_KNOB_TYPE_USE_TEX = 3,
        /// The treatment of edges.
        CUDNN_KNOB_TYPE_EDGE = 4,
        /// The block of the inner dimension.
        CUDNN_KNOB_TYPE_KBLOCK = 5,
        /// How the first operand is loaded.
        CUDNN_KNOB_TYPE_LDGA = 6,
        /// How the second operand is loaded.
        CUDNN_KNOB_TYPE_LDGB = 7,
        /// The chunk of the inner dimension.
        CUDNN_KNOB_TYPE_CHUNK_K = 8,
        /// The number of parts that the rows are split into.
        CUDNN_KNOB_TYPE_SPLIT_H = 9,
        /// The tile of Winograd's method.
        CUDNN_KNOB_TYPE_WINO_TILE = 10,
        /// The way of multiplying.
        CUDNN_KNOB_TYPE_MULTIPLY = 11,
        /// The buffers of a split inner dimension.
        CUDNN_KNOB_TYPE_SPLIT_K_BUF = 12,
        /// The tile's inner dimension.
        CUDNN_KNOB_TYPE_TILEK = 13,
        /// The depth of the pipeline.
        CUDNN_KNOB_TYPE_STAGES = 14,
        /// How partial results are summed.
        CUDNN_KNOB_TYPE_REDUCTION_MODE = 15,
        /// How blocks share the inner dimension.
        CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE = 16,
        /// The slices of a split inner dimension.
        CUDNN_KNOB_TYPE_SPLIT_K_SLC = 17,
        /// How indices are computed.
        CUDNN_KNOB_TYPE_IDX_MODE = 18,
        /// Whether the work is sliced.
        CUDNN_KNOB_TYPE_SLICED = 19,
        /// The split of the filter's rows and columns.
        CUDNN_KNOB_TYPE_SPLIT_RS = 20,
        /// Whether one buffer serves in place of two.
        CUDNN_KNOB_TYPE_SINGLEBUFFER = 21,
        /// How the result is loaded.
        CUDNN_KNOB_TYPE_LDGC = 22,
        /// Whether the kernel is specialised for the filter.
        CUDNN_KNOB_TYPE_SPECFILT = 23,
        /// The variant of the kernel.
        CUDNN_KNOB_TYPE_KERNEL_CFG = 24,
        /// The use of workspace.
        CUDNN_KNOB_TYPE_WORKSPACE = 25,
        /// The shape of a cluster.
        CUDNN_KNOB_TYPE_TILE_CGA = 26,
        /// The rows of a cluster.
        CUDNN_KNOB_TYPE_TILE_CGA_M = 27,
        /// The columns of a cluster.
        CUDNN_KNOB_TYPE_TILE_CGA_N = 28,
        /// The threads of a block.
        CUDNN_KNOB_TYPE_BLOCK_SIZE = 29,
        /// The blocks on a multiprocessor.
        CUDNN_KNOB_TYPE_OCCUPANCY = 30,
        /// The elements for each thread.
        CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD = 31,
        /// The channels for each block.
        CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK = 32,
        /// The number of parts that the columns are split into.
        CUDNN_KNOB_TYPE_SPLIT_COLS = 33,
        /// The rows of a tile.
        CUDNN_KNOB_TYPE_TILE_ROWS = 34,
        /// The columns of a tile.
        CUDNN_KNOB_TYPE_TILE_COLS = 35,
        /// The width of a load.
        CUDNN_KNOB_TYPE_LOAD_SIZE = 36,
        /// The number of blocks.
        CUDNN_KNOB_TYPE_CTA_COUNT = 37,
        /// Whether the inner dimension is spread evenly over the blocks.
        CUDNN_KNOB_TYPE_STREAM_K = 38,
        /// The slices of the output's rows.
        CUDNN_KNOB_TYPE_SPLIT_P_SLC = 39,
        /// The tile's first dimension.
        CUDNN_KNOB_TYPE_TILE_M = 40,
        /// The tile's second dimension.
        CUDNN_KNOB_TYPE_TILE_N = 41,
        /// How warps divide their roles.
        CUDNN_KNOB_TYPE_WARP_SPEC_CFG = 42,
        /// Whether the operands are swapped.
        CUDNN_KNOB_TYPE_SWAP_AB = 43 [NewIn13],
        /// The number of knobs.
        CUDNN_KNOB_TYPE_COUNTS = 44 [NewIn13],
    }

    /// The layouts that an engine may prefer.
    #[c = "cudnnBackendLayoutType_t"]
    enum cudnnBackendLayoutType {
        /// Channels before rows and columns.
        CUDNN_LAYOUT_TYPE_PREFERRED_NCHW = 0,
        /// Channels last.
        CUDNN_LAYOUT_TYPE_PREFERRED_NHWC = 1,
        /// Channels padded to a multiple of 4.
        CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK = 2,
        /// Channels padded to a multiple of 8.
        CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK = 3,
        /// The number of layouts.
        CUDNN_LAYOUT_TYPE_COUNT = 4,
    }

    /// How engines are ranked for a graph.
    #[c = "cudnnBackendHeurMode_t"]
    enum cudnnBackendHeurMode {
        /// Quickly, as mode A.
        CUDNN_HEUR_MODE_INSTANT = 0,
        /// More slowly and more accurately.
        CUDNN_HEUR_MODE_B = 1,
        /// Not for speed. It lists engines that work where others do not.
        CUDNN_HEUR_MODE_FALLBACK = 2,
        /// Quickly.
        CUDNN_HEUR_MODE_A = 3,
        /// The number of modes.
        CUDNN_HEUR_MODES_COUNT = 4,
    }
}
