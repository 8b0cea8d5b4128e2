//! The constants that describe tensors, and arithmetic on them.

use jcuda_base::declare::constants;

constants! {
    in Cudnn;

    /// The type of a tensor's elements.
    #[c = "cudnnDataType_t"]
    enum cudnnDataType {
        /// Single precision.
        CUDNN_DATA_FLOAT = 0,
        /// Double precision.
        CUDNN_DATA_DOUBLE = 1,
        /// Half precision.
        CUDNN_DATA_HALF = 2,
        /// A signed byte.
        CUDNN_DATA_INT8 = 3,
        /// A signed 32-bit integer.
        CUDNN_DATA_INT32 = 4,
        /// Four signed bytes, of adjacent channels.
        CUDNN_DATA_INT8x4 = 5,
        /// An unsigned byte.
        CUDNN_DATA_UINT8 = 6,
        /// Four unsigned bytes, of adjacent channels.
        CUDNN_DATA_UINT8x4 = 7,
        /// 32 signed bytes, of adjacent channels.
        CUDNN_DATA_INT8x32 = 8,
        /// The upper half of a single-precision number.
        CUDNN_DATA_BFLOAT16 = 9,
        /// A signed 64-bit integer.
        CUDNN_DATA_INT64 = 10,
        /// A truth value.
        CUDNN_DATA_BOOLEAN = 11,
        /// 8 bits, of which 4 are the exponent.
        CUDNN_DATA_FP8_E4M3 = 12,
        /// 8 bits, of which 5 are the exponent.
        CUDNN_DATA_FP8_E5M2 = 13,
        /// For computing on 8-bit numbers, faster and less exactly than single precision.
        CUDNN_DATA_FAST_FLOAT_FOR_FP8 = 14,
        /// 8 bits of exponent alone, for the scale of a block.
        CUDNN_DATA_FP8_E8M0 = 15,
        /// 4 bits, of which 2 are the exponent.
        CUDNN_DATA_FP4_E2M1 = 16,
        /// A signed 4-bit integer.
        CUDNN_DATA_INT4 = 17 [NewIn13],
        /// An unsigned 4-bit integer.
        CUDNN_DATA_UINT4 = 18 [NewIn13],
        /// An unsigned 32-bit integer.
        CUDNN_DATA_UINT32 = 19 [NewIn13],
        /// Two single-precision numbers.
        CUDNN_DATA_COMPLEX_FP32 = 20 [NewIn13],
        /// Two double-precision numbers.
        CUDNN_DATA_COMPLEX_FP64 = 21 [NewIn13],
    }

    /// Whether tensor cores may be used.
    #[c = "cudnnMathType_t"]
    enum cudnnMathType {
        /// Only with TF32, for single precision.
        CUDNN_DEFAULT_MATH = 0,
        /// Yes, where the data need no conversion.
        CUDNN_TENSOR_OP_MATH = 1,
        /// Yes, even if the data must be converted to less precision.
        CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION = 2,
        /// No.
        CUDNN_FMA_MATH = 3,
    }

    /// What a comparison does with NaN.
    #[c = "cudnnNanPropagation_t"]
    enum cudnnNanPropagation {
        /// It prefers the number.
        CUDNN_NOT_PROPAGATE_NAN = 0,
        /// It gives NaN.
        CUDNN_PROPAGATE_NAN = 1,
    }

    /// The order of a tensor's dimensions in memory.
    #[c = "cudnnTensorFormat_t"]
    enum cudnnTensorFormat {
        /// Image, channel, row, column.
        CUDNN_TENSOR_NCHW = 0,
        /// Image, row, column, channel.
        CUDNN_TENSOR_NHWC = 1,
        /// As NCHW, with several channels in each element.
        CUDNN_TENSOR_NCHW_VECT_C = 2,
    }

    /// What a reduction computes.
    #[c = "cudnnReduceTensorOp_t"]
    enum cudnnReduceTensorOp {
        /// The sum.
        CUDNN_REDUCE_TENSOR_ADD = 0,
        /// The product.
        CUDNN_REDUCE_TENSOR_MUL = 1,
        /// The minimum.
        CUDNN_REDUCE_TENSOR_MIN = 2,
        /// The maximum.
        CUDNN_REDUCE_TENSOR_MAX = 3,
        /// The largest magnitude.
        CUDNN_REDUCE_TENSOR_AMAX = 4,
        /// The mean.
        CUDNN_REDUCE_TENSOR_AVG = 5,
        /// The sum of the magnitudes.
        CUDNN_REDUCE_TENSOR_NORM1 = 6,
        /// The root of the sum of the squares.
        CUDNN_REDUCE_TENSOR_NORM2 = 7,
        /// The product of what is not zero.
        CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS = 8,
    }

    /// Whether an algorithm gives the same bits on every run.
    #[c = "cudnnDeterminism_t"]
    enum cudnnDeterminism {
        /// It may not.
        CUDNN_NON_DETERMINISTIC = 0,
        /// It does.
        CUDNN_DETERMINISTIC = 1,
    }

    /// Which way a transform moves elements.
    #[c = "cudnnFoldingDirection_t"]
    enum cudnnFoldingDirection {
        /// From rows and columns into channels.
        CUDNN_TRANSFORM_FOLD = 0,
        /// From channels back into rows and columns.
        CUDNN_TRANSFORM_UNFOLD = 1,
    }

    /// What `cudnnOpTensor` computes for each element.
    #[c = "cudnnOpTensorOp_t"]
    enum cudnnOpTensorOp {
        /// The sum.
        CUDNN_OP_TENSOR_ADD = 0,
        /// The product.
        CUDNN_OP_TENSOR_MUL = 1,
        /// The smaller one.
        CUDNN_OP_TENSOR_MIN = 2,
        /// The larger one.
        CUDNN_OP_TENSOR_MAX = 3,
        /// The square root of the first.
        CUDNN_OP_TENSOR_SQRT = 4,
        /// One minus the first.
        CUDNN_OP_TENSOR_NOT = 5,
    }

    /// Whether a minimum or a maximum comes with its position.
    #[c = "cudnnReduceTensorIndices_t"]
    enum cudnnReduceTensorIndices {
        /// It does not.
        CUDNN_REDUCE_TENSOR_NO_INDICES = 0,
        /// It does, as one number over all reduced dimensions.
        CUDNN_REDUCE_TENSOR_FLATTENED_INDICES = 1,
    }

    /// The width of the positions that a reduction gives.
    #[c = "cudnnIndicesType_t"]
    enum cudnnIndicesType {
        /// 32 bits, which alone is offered.
        CUDNN_32BIT_INDICES = 0,
        /// 64 bits.
        CUDNN_64BIT_INDICES = 1,
        /// 16 bits.
        CUDNN_16BIT_INDICES = 2,
        /// 8 bits.
        CUDNN_8BIT_INDICES = 3,
    }
}
