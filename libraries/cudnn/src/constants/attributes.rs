//! The attributes of the graph API's descriptors.

use jcuda_base::declare::constants;

constants! {
    in Cudnn;

    /// The attributes of the graph API's descriptors. Each name starts with that of its descriptor's type.
    #[c = "cudnnBackendAttributeName_t"]
    enum cudnnBackendAttributeName {
        /// The mode of a pointwise function.
        CUDNN_ATTR_POINTWISE_MODE = 0,
        /// The precision of a pointwise function.
        CUDNN_ATTR_POINTWISE_MATH_PREC = 1,
        /// The treatment of NaN of a pointwise function.
        CUDNN_ATTR_POINTWISE_NAN_PROPAGATION = 2,
        /// The lower limit for ReLU of a pointwise function.
        CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP = 3,
        /// The upper limit for ReLU of a pointwise function.
        CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP = 4,
        /// The slope below ReLU's lower limit of a pointwise function.
        CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE = 5,
        /// The factor for ELU of a pointwise function.
        CUDNN_ATTR_POINTWISE_ELU_ALPHA = 6,
        /// The steepness for softplus of a pointwise function.
        CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA = 7,
        /// The steepness for swish of a pointwise function.
        CUDNN_ATTR_POINTWISE_SWISH_BETA = 8,
        /// The axis of a pointwise function.
        CUDNN_ATTR_POINTWISE_AXIS = 9,
        /// The precision of a convolution.
        CUDNN_ATTR_CONVOLUTION_COMP_TYPE = 100,
        /// The mode of a convolution.
        CUDNN_ATTR_CONVOLUTION_CONV_MODE = 101,
        /// The distances between the filter's taps of a convolution.
        CUDNN_ATTR_CONVOLUTION_DILATIONS = 102,
        /// The steps of a convolution.
        CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES = 103,
        /// The padding at the end of each dimension of a convolution.
        CUDNN_ATTR_CONVOLUTION_POST_PADDINGS = 104,
        /// The padding at the start of each dimension of a convolution.
        CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS = 105,
        /// The number of spatial dimensions of a convolution.
        CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS = 106,
        /// The mode of a search.
        CUDNN_ATTR_ENGINEHEUR_MODE = 200,
        /// The graph of a search.
        CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH = 201,
        /// The ranked configurations of a search.
        CUDNN_ATTR_ENGINEHEUR_RESULTS = 202,
        /// The number of multiprocessors of a search.
        CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET = 203,
        /// The target device of a search.
        CUDNN_ATTR_ENGINEHEUR_DEVICEPROP = 204,
        /// The engine of a configuration.
        CUDNN_ATTR_ENGINECFG_ENGINE = 300,
        /// The intermediate results of a configuration.
        CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO = 301,
        /// The chosen knobs of a configuration.
        CUDNN_ATTR_ENGINECFG_KNOB_CHOICES = 302,
        /// The bytes of workspace of a configuration.
        CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE = 303,
        /// The bytes of shared memory of a configuration.
        CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED = 304,
        /// The handle of a plan.
        CUDNN_ATTR_EXECUTION_PLAN_HANDLE = 400,
        /// The configuration of a plan.
        CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG = 401,
        /// The bytes of workspace of a plan.
        CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE = 402,
        /// The ids of the computed intermediates of a plan.
        CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS = 403,
        /// The ids of the temporary intermediates of a plan.
        CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS = 404,
        /// The JSON form of a plan.
        CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION = 405,
        /// The cache of kernels of a plan.
        CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE = 406,
        /// The target device of a plan.
        CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP = 407,
        /// The id of an intermediate result.
        CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID = 500,
        /// The bytes of an intermediate result.
        CUDNN_ATTR_INTERMEDIATE_INFO_SIZE = 501,
        /// The ids of the source tensors of an intermediate result.
        CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS = 502,
        /// The source attributes of an intermediate result.
        CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES = 503,
        /// The type of a chosen knob.
        CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE = 600,
        /// The value of a chosen knob.
        CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE = 601,
        /// The factor for the result of a convolution.
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA = 700,
        /// The factor for the earlier output of a convolution.
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA = 701,
        /// The settings of a convolution.
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC = 702,
        /// The filter of a convolution.
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W = 703,
        /// The input of a convolution.
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X = 704,
        /// The output of a convolution.
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y = 705,
        /// The factor for the result of the pass for a convolution's input.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA = 706,
        /// The factor for the earlier output of the pass for a convolution's input.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA = 707,
        /// The settings of the pass for a convolution's input.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC = 708,
        /// The filter of the pass for a convolution's input.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W = 709,
        /// The input gradient of the pass for a convolution's input.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX = 710,
        /// The output gradient of the pass for a convolution's input.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY = 711,
        /// The factor for the result of the pass for a convolution's filter.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA = 712,
        /// The factor for the earlier output of the pass for a convolution's filter.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA = 713,
        /// The settings of the pass for a convolution's filter.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC = 714,
        /// The filter gradient of the pass for a convolution's filter.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW = 715,
        /// The input of the pass for a convolution's filter.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X = 716,
        /// The output gradient of the pass for a convolution's filter.
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY = 717,
        /// The function of a pointwise operation.
        CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR = 750,
        /// The input of a pointwise operation.
        CUDNN_ATTR_OPERATION_POINTWISE_XDESC = 751,
        /// The second operand of a pointwise operation.
        CUDNN_ATTR_OPERATION_POINTWISE_BDESC = 752,
        /// The output of a pointwise operation.
        CUDNN_ATTR_OPERATION_POINTWISE_YDESC = 753,
        /// The factor for the first operand of a pointwise operation.
        CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1 = 754,
        /// The factor for the second operand of a pointwise operation.
        CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2 = 755,
        /// The input gradient of a pointwise operation.
        CUDNN_ATTR_OPERATION_POINTWISE_DXDESC = 756,
        /// The output gradient of a pointwise operation.
        CUDNN_ATTR_OPERATION_POINTWISE_DYDESC = 757,
        /// The condition of a pointwise operation.
        CUDNN_ATTR_OPERATION_POINTWISE_TDESC = 758,
        /// The mode of a gathering of sums.
        CUDNN_ATTR_OPERATION_GENSTATS_MODE = 770,
        /// The precision of a gathering of sums.
        CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC = 771,
        /// The input of a gathering of sums.
        CUDNN_ATTR_OPERATION_GENSTATS_XDESC = 772,
        /// The sums of a gathering of sums.
        CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC = 773,
        /// The sums of squares of a gathering of sums.
        CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC = 774,
        /// The mode of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE = 780,
        /// The precision of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC = 781,
        /// The sums of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC = 782,
        /// The sums of squares of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC = 783,
        /// The scale of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC = 784,
        /// The bias of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC = 785,
        /// The earlier running mean of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC = 786,
        /// The earlier running variance of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC = 787,
        /// The new running mean of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC = 788,
        /// The new running variance of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC = 789,
        /// The batch mean of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC = 790,
        /// The inverse deviation of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC = 791,
        /// The combined scale of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC = 792,
        /// The combined bias of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC = 793,
        /// The number of summed elements of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC = 794,
        /// The epsilon of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC = 795,
        /// The weight for the new statistics of a batch normalization.
        CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC = 796,
        /// The handle of a graph.
        CUDNN_ATTR_OPERATIONGRAPH_HANDLE = 800,
        /// The operations of a graph.
        CUDNN_ATTR_OPERATIONGRAPH_OPS = 801,
        /// The number of engines of a graph.
        CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT = 802,
        /// Whether the shapes of a graph may vary.
        CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED = 803,
        /// Whether a graph has the structure of another.
        CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY = 804,
        /// The alignment in bytes of a tensor.
        CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT = 900,
        /// The element type of a tensor.
        CUDNN_ATTR_TENSOR_DATA_TYPE = 901,
        /// The sizes of a tensor.
        CUDNN_ATTR_TENSOR_DIMENSIONS = 902,
        /// The strides of a tensor.
        CUDNN_ATTR_TENSOR_STRIDES = 903,
        /// The numbers in each element of a tensor.
        CUDNN_ATTR_TENSOR_VECTOR_COUNT = 904,
        /// The vectorized dimension of a tensor.
        CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION = 905,
        /// The id of a tensor.
        CUDNN_ATTR_TENSOR_UNIQUE_ID = 906,
        /// Whether a tensor only links two operations, and needs no memory.
        CUDNN_ATTR_TENSOR_IS_VIRTUAL = 907,
        /// Whether a tensor is one number on the host.
        CUDNN_ATTR_TENSOR_IS_BY_VALUE = 908,
        /// The special order of a tensor.
        CUDNN_ATTR_TENSOR_REORDERING_MODE = 909,
        /// The offsets for the ragged rows of a tensor.
        CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC = 913,
        /// The tensor ids of a run.
        CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS = 1000,
        /// The tensor addresses of a run.
        CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS = 1001,
        /// The intermediate results of a run.
        CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES = 1002,
        /// The workspace of a run.
        CUDNN_ATTR_VARIANT_PACK_WORKSPACE = 1003,
        /// The ids of the reshaped tensors of a run.
        CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS = 1010 [NewIn13],
        /// The sizes for the reshaped tensors of a run.
        CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES = 1011 [NewIn13],
        /// The strides for the reshaped tensors of a run.
        CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES = 1012 [NewIn13],
        /// The tensor id of a preference.
        CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID = 1100,
        /// The layouts of a preference.
        CUDNN_ATTR_LAYOUT_INFO_TYPES = 1101,
        /// The type of a knob.
        CUDNN_ATTR_KNOB_INFO_TYPE = 1200,
        /// The largest value of a knob.
        CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE = 1201,
        /// The smallest value of a knob.
        CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE = 1202,
        /// The step between the values of a knob.
        CUDNN_ATTR_KNOB_INFO_STRIDE = 1203,
        /// The graph of an engine.
        CUDNN_ATTR_ENGINE_OPERATION_GRAPH = 1300,
        /// The number of an engine.
        CUDNN_ATTR_ENGINE_GLOBAL_INDEX = 1301,
        /// The knobs of an engine.
        CUDNN_ATTR_ENGINE_KNOB_INFO = 1302,
        /// The notes on the accuracy of an engine.
        CUDNN_ATTR_ENGINE_NUMERICAL_NOTE = 1303,
        /// The preferred layouts of an engine.
        CUDNN_ATTR_ENGINE_LAYOUT_INFO = 1304,
        /// The notes on the behaviour of an engine.
        CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE = 1305,
        /// The number of multiprocessors of an engine.
        CUDNN_ATTR_ENGINE_SM_COUNT_TARGET = 1306,
        /// The target device of an engine.
        CUDNN_ATTR_ENGINE_DEVICEPROP = 1307,
        /// Whether an engine must do without cooperating clusters.
        CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE = 1308 [NewIn13],
        /// The precision of a matrix product.
        CUDNN_ATTR_MATMUL_COMP_TYPE = 1500,
        /// The value for the padding of a matrix product.
        CUDNN_ATTR_MATMUL_PADDING_VALUE = 1503,
        /// The first operand of a matrix product.
        CUDNN_ATTR_OPERATION_MATMUL_ADESC = 1520,
        /// The second operand of a matrix product.
        CUDNN_ATTR_OPERATION_MATMUL_BDESC = 1521,
        /// The result of a matrix product.
        CUDNN_ATTR_OPERATION_MATMUL_CDESC = 1522,
        /// The settings of a matrix product.
        CUDNN_ATTR_OPERATION_MATMUL_DESC = 1523,
        /// The size of an irregular batch of a matrix product.
        CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT = 1524,
        /// The rows for each member of a matrix product.
        CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC = 1525,
        /// The columns for each member of a matrix product.
        CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC = 1526,
        /// The inner size for each member of a matrix product.
        CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC = 1527,
        /// The operator of a reduction.
        CUDNN_ATTR_REDUCTION_OPERATOR = 1600,
        /// The precision of a reduction.
        CUDNN_ATTR_REDUCTION_COMP_TYPE = 1601,
        /// Whether a reduction must give the same bits on every run.
        CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC = 1602 [NewIn13],
        /// The input of a reduction.
        CUDNN_ATTR_OPERATION_REDUCTION_XDESC = 1610,
        /// The output of a reduction.
        CUDNN_ATTR_OPERATION_REDUCTION_YDESC = 1611,
        /// The settings of a reduction.
        CUDNN_ATTR_OPERATION_REDUCTION_DESC = 1612,
        /// The precision of a batch normalization's backward pass.
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC = 1620,
        /// The mean of a batch normalization's backward pass.
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC = 1621,
        /// The inverse deviation of a batch normalization's backward pass.
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC = 1622,
        /// The scale of a batch normalization's backward pass.
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC = 1623,
        /// The input of a batch normalization's backward pass.
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC = 1624,
        /// The output gradient of a batch normalization's backward pass.
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC = 1625,
        /// The scale gradient of a batch normalization's backward pass.
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC = 1626,
        /// The bias gradient of a batch normalization's backward pass.
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC = 1627,
        /// The combined factor for the output gradient of a batch normalization's backward pass.
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC = 1628,
        /// The combined factor for the input of a batch normalization's backward pass.
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC = 1629,
        /// The combined bias of a batch normalization's backward pass.
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS = 1630,
        /// The mode of a resampling.
        CUDNN_ATTR_RESAMPLE_MODE = 1700,
        /// The precision of a resampling.
        CUDNN_ATTR_RESAMPLE_COMP_TYPE = 1701,
        /// The number of spatial dimensions of a resampling.
        CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS = 1702,
        /// The padding at the end of each dimension of a resampling.
        CUDNN_ATTR_RESAMPLE_POST_PADDINGS = 1703,
        /// The padding at the start of each dimension of a resampling.
        CUDNN_ATTR_RESAMPLE_PRE_PADDINGS = 1704,
        /// The strides of a resampling.
        CUDNN_ATTR_RESAMPLE_STRIDES = 1705,
        /// The window of a resampling.
        CUDNN_ATTR_RESAMPLE_WINDOW_DIMS = 1706,
        /// The treatment of NaN of a resampling.
        CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION = 1707,
        /// The kind of padding of a resampling.
        CUDNN_ATTR_RESAMPLE_PADDING_MODE = 1708,
        /// The input of a resampling.
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC = 1710,
        /// The output of a resampling.
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC = 1711,
        /// The positions of the maxima of a resampling.
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC = 1712,
        /// The factor for the result of a resampling.
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA = 1713,
        /// The factor for the earlier output of a resampling.
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA = 1714,
        /// The settings of a resampling.
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC = 1716,
        /// The input gradient of a resampling's backward pass.
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC = 1720,
        /// The output gradient of a resampling's backward pass.
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC = 1721,
        /// The positions of the maxima of a resampling's backward pass.
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC = 1722,
        /// The factor for the result of a resampling's backward pass.
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA = 1723,
        /// The factor for the earlier output of a resampling's backward pass.
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA = 1724,
        /// The settings of a resampling's backward pass.
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC = 1725,
        /// The input of a resampling's backward pass.
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC = 1726,
        /// The output of a resampling's backward pass.
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC = 1727,
        /// The axis of a joining.
        CUDNN_ATTR_OPERATION_CONCAT_AXIS = 1800,
        /// The inputs of a joining.
        CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS = 1801,
        /// The input that lies within the output of a joining.
        CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX = 1802,
        /// The output of a joining.
        CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC = 1803,
        /// The mode of a signal.
        CUDNN_ATTR_OPERATION_SIGNAL_MODE = 1900,
        /// The flag of a signal.
        CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC = 1901,
        /// The value of a signal.
        CUDNN_ATTR_OPERATION_SIGNAL_VALUE = 1902,
        /// The input of a signal.
        CUDNN_ATTR_OPERATION_SIGNAL_XDESC = 1903,
        /// The output of a signal.
        CUDNN_ATTR_OPERATION_SIGNAL_YDESC = 1904,
        /// The pages of a paged load.
        CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC = 1950,
        /// The output of a paged load.
        CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC = 1951,
        /// The sequence lengths of a paged load.
        CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC = 1952,
        /// The page table of a paged load.
        CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC = 1953,
        /// The mode of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_MODE = 2000,
        /// The phase of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_PHASE = 2001,
        /// The input of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_XDESC = 2002,
        /// The mean of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC = 2003,
        /// The inverse deviation of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC = 2004,
        /// The scale of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC = 2005,
        /// The bias of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC = 2006,
        /// The epsilon of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC = 2007,
        /// The weight for the new statistics of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC = 2008,
        /// The earlier running mean of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC = 2009,
        /// The earlier running variance of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC = 2010,
        /// The new running mean of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC = 2011,
        /// The new running variance of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC = 2012,
        /// The output of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_YDESC = 2013,
        /// The other devices' statistics of a normalization.
        CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS = 2014,
        /// The mode of a normalization's backward pass.
        CUDNN_ATTR_OPERATION_NORM_BWD_MODE = 2100,
        /// The input of a normalization's backward pass.
        CUDNN_ATTR_OPERATION_NORM_BWD_XDESC = 2101,
        /// The mean of a normalization's backward pass.
        CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC = 2102,
        /// The inverse deviation of a normalization's backward pass.
        CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC = 2103,
        /// The output gradient of a normalization's backward pass.
        CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC = 2104,
        /// The scale of a normalization's backward pass.
        CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC = 2105,
        /// The epsilon of a normalization's backward pass.
        CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC = 2106,
        /// The scale gradient of a normalization's backward pass.
        CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC = 2107,
        /// The bias gradient of a normalization's backward pass.
        CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC = 2108,
        /// The input gradient of a normalization's backward pass.
        CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC = 2109,
        /// The other devices' statistics of a normalization's backward pass.
        CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS = 2110,
        /// The input of a change of shape.
        CUDNN_ATTR_OPERATION_RESHAPE_XDESC = 2200,
        /// The output of a change of shape.
        CUDNN_ATTR_OPERATION_RESHAPE_YDESC = 2201,
        /// The input of a band's expansion.
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC = 2250,
        /// The output of a band's expansion.
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC = 2251,
        /// The width below the diagonal of a band's expansion.
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH = 2252,
        /// The width above the diagonal of a band's expansion.
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH = 2253,
        /// The axis of a band's expansion.
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS = 2254,
        /// The value for the padding of a band's expansion.
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE = 2255,
        /// The token offsets of a band's expansion.
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC = 2256,
        /// The speculative mask of a band's expansion.
        CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC = 2257 [NewIn13],
        /// The input of a contraction to a band.
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC = 2270,
        /// The output of a contraction to a band.
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC = 2271,
        /// The width below the diagonal of a contraction to a band.
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH = 2272,
        /// The width above the diagonal of a contraction to a band.
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH = 2273,
        /// The axis of a contraction to a band.
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS = 2274,
        /// The value for the padding of a contraction to a band.
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE = 2275,
        /// The largest token of a contraction to a band.
        CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE = 2276,
        /// The distribution of a random source.
        CUDNN_ATTR_RNG_DISTRIBUTION = 2300,
        /// The mean of a random source.
        CUDNN_ATTR_RNG_NORMAL_DIST_MEAN = 2301,
        /// The standard deviation of a random source.
        CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION = 2302,
        /// The upper limit of a random source.
        CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM = 2303,
        /// The lower limit of a random source.
        CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM = 2304,
        /// The probability of a random source.
        CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY = 2305,
        /// The output of a random draw.
        CUDNN_ATTR_OPERATION_RNG_YDESC = 2310,
        /// The seed of a random draw.
        CUDNN_ATTR_OPERATION_RNG_SEED = 2311,
        /// The settings of a random draw.
        CUDNN_ATTR_OPERATION_RNG_DESC = 2312,
        /// The position in the sequence of a random draw.
        CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC = 2313,
        /// The graph of a cache of kernels.
        CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH = 2400,
        /// Whether a cache has the kernel of a configuration.
        CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED = 2401,
        /// The JSON form of a cache of kernels.
        CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION = 2402,
        /// The input of a quantization.
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC = 2500,
        /// The output of a quantization.
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC = 2501,
        /// The scale of a quantization.
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC = 2502,
        /// The precision of a quantization.
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC = 2503,
        /// The block size of a quantization.
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE = 2504,
        /// The input of a dequantization.
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC = 2600,
        /// The scale of a dequantization.
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC = 2601,
        /// The output of a dequantization.
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC = 2602,
        /// The precision of a dequantization.
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC = 2603,
        /// The block size of a dequantization.
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE = 2604,
        /// Whether the scales of a dequantization may be negative.
        CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE = 2605 [NewIn13],
        /// The device number of a device's properties.
        CUDNN_ATTR_DEVICEPROP_DEVICE_ID = 2700,
        /// The handle of a device's properties.
        CUDNN_ATTR_DEVICEPROP_HANDLE = 2701,
        /// The JSON form of a device's properties.
        CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION = 2702,
        /// The queries of attention.
        CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC = 2800 [NewIn13],
        /// The keys of attention.
        CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC = 2801 [NewIn13],
        /// The values of attention.
        CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC = 2802 [NewIn13],
        /// The output of attention.
        CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC = 2803 [NewIn13],
        /// The softmax statistics of attention.
        CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC = 2804 [NewIn13],
        /// The scale of attention.
        CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC = 2805 [NewIn13],
        /// The mask of blocks of attention.
        CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC = 2806 [NewIn13],
        /// The page table for the keys of attention.
        CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC = 2807 [NewIn13],
        /// The page table for the values of attention.
        CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC = 2808 [NewIn13],
        /// The query lengths of attention.
        CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC = 2809 [NewIn13],
        /// The key lengths of attention.
        CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC = 2810 [NewIn13],
        /// The queries of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC = 2851 [NewIn13],
        /// The keys of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC = 2852 [NewIn13],
        /// The values of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC = 2853 [NewIn13],
        /// The output of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC = 2854 [NewIn13],
        /// The softmax statistics of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC = 2855 [NewIn13],
        /// The scale of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC = 2856 [NewIn13],
        /// The query lengths of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC = 2857 [NewIn13],
        /// The key lengths of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC = 2858 [NewIn13],
        /// The query gradient of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC = 2859 [NewIn13],
        /// The key gradient of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC = 2860 [NewIn13],
        /// The value gradient of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC = 2861 [NewIn13],
        /// The output gradient of attention's backward pass.
        CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC = 2862 [NewIn13],
        /// The mode of a product for experts.
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE = 2900 [NewIn13],
        /// The precision of a product for experts.
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC = 2901 [NewIn13],
        /// The tokens of a product for experts.
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC = 2902 [NewIn13],
        /// The weights of a product for experts.
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC = 2903 [NewIn13],
        /// The first token for each expert of a product for experts.
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC = 2904 [NewIn13],
        /// The output of a product for experts.
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC = 2905 [NewIn13],
        /// The token indices of a product for experts.
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC = 2906 [NewIn13],
        /// The expert ranks of a product for experts.
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC = 2907 [NewIn13],
        /// The number of experts for each token of a product for experts.
        CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K = 2908 [NewIn13],
        /// The input of a diagonal mask.
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_XDESC = 3000 [NewIn13],
        /// The key lengths of a diagonal mask.
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC = 3001 [NewIn13],
        /// The query lengths of a diagonal mask.
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC = 3002 [NewIn13],
        /// The left bound of a diagonal mask.
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC = 3003 [NewIn13],
        /// The shift for the right bound of a diagonal mask.
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC = 3004 [NewIn13],
        /// The second operand of a diagonal mask.
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_BDESC = 3005 [NewIn13],
        /// The output of a diagonal mask.
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_YDESC = 3006 [NewIn13],
        /// The comparison of a diagonal mask.
        CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE = 3007 [NewIn13],
        /// The input of softmax.
        CUDNN_ATTR_OPERATION_SOFTMAX_XDESC = 3100 [NewIn13],
        /// The output of softmax.
        CUDNN_ATTR_OPERATION_SOFTMAX_YDESC = 3101 [NewIn13],
        /// The statistics of softmax.
        CUDNN_ATTR_OPERATION_SOFTMAX_STATS_DESC = 3102 [NewIn13],
        /// The maxima of softmax.
        CUDNN_ATTR_OPERATION_SOFTMAX_MAX_DESC = 3103 [NewIn13],
        /// The sums of the exponentials of softmax.
        CUDNN_ATTR_OPERATION_SOFTMAX_SUM_EXP_DESC = 3104 [NewIn13],
        /// The sink of softmax.
        CUDNN_ATTR_OPERATION_SOFTMAX_SINK_DESC = 3105 [NewIn13],
    }
}
