//! The layouts that a tensor map can describe.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// The element type of a tensor.
    enum CUtensorMapDataType {
        /// Unsigned 8-bit integers.
        CU_TENSOR_MAP_DATA_TYPE_UINT8 = 0,
        /// Unsigned 16-bit integers.
        CU_TENSOR_MAP_DATA_TYPE_UINT16 = 1,
        /// Unsigned 32-bit integers.
        CU_TENSOR_MAP_DATA_TYPE_UINT32 = 2,
        /// Signed 32-bit integers.
        CU_TENSOR_MAP_DATA_TYPE_INT32 = 3,
        /// Unsigned 64-bit integers.
        CU_TENSOR_MAP_DATA_TYPE_UINT64 = 4,
        /// Signed 64-bit integers.
        CU_TENSOR_MAP_DATA_TYPE_INT64 = 5,
        /// Half-precision floats.
        CU_TENSOR_MAP_DATA_TYPE_FLOAT16 = 6,
        /// Single-precision floats.
        CU_TENSOR_MAP_DATA_TYPE_FLOAT32 = 7,
        /// Double-precision floats.
        CU_TENSOR_MAP_DATA_TYPE_FLOAT64 = 8,
        /// 16-bit floats in the bfloat16 format.
        CU_TENSOR_MAP_DATA_TYPE_BFLOAT16 = 9,
        /// Single-precision floats, with subnormals flushed to zero.
        CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ = 10,
        /// TensorFloat-32 values.
        CU_TENSOR_MAP_DATA_TYPE_TFLOAT32 = 11,
        /// TensorFloat-32 values, with subnormals flushed to zero.
        CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ = 12,
        /// Groups of sixteen 4-bit values, which take 8 bytes in shared memory.
        CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B = 13,
        /// Groups of sixteen 4-bit values, padded to 16 bytes in shared memory.
        CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B = 14,
        /// Groups of sixteen 6-bit values, padded to 16 bytes in shared memory.
        CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B = 15,
    }

    /// How a tensor's channels are interleaved in global memory.
    enum CUtensorMapInterleave {
        /// Not at all.
        CU_TENSOR_MAP_INTERLEAVE_NONE = 0,
        /// In groups of 16 bytes.
        CU_TENSOR_MAP_INTERLEAVE_16B = 1,
        /// In groups of 32 bytes.
        CU_TENSOR_MAP_INTERLEAVE_32B = 2,
    }

    /// How a tile is shuffled in shared memory to avoid bank conflicts.
    enum CUtensorMapSwizzle {
        /// Not at all.
        CU_TENSOR_MAP_SWIZZLE_NONE = 0,
        /// In 16-byte pieces within 32 bytes.
        CU_TENSOR_MAP_SWIZZLE_32B = 1,
        /// In 16-byte pieces within 64 bytes.
        CU_TENSOR_MAP_SWIZZLE_64B = 2,
        /// In 16-byte pieces within 128 bytes.
        CU_TENSOR_MAP_SWIZZLE_128B = 3,
        /// In 32-byte pieces within 128 bytes.
        CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B = 4,
        /// In 32-byte pieces within 128 bytes, with 8-byte halves swapped in every other row.
        CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B = 5,
        /// In 64-byte pieces within 128 bytes.
        CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B = 6,
    }

    /// How much L2 fetches at a time for a tensor copy.
    enum CUtensorMapL2promotion {
        /// No more than is asked for.
        CU_TENSOR_MAP_L2_PROMOTION_NONE = 0,
        /// 64 bytes.
        CU_TENSOR_MAP_L2_PROMOTION_L2_64B = 1,
        /// 128 bytes.
        CU_TENSOR_MAP_L2_PROMOTION_L2_128B = 2,
        /// 256 bytes.
        CU_TENSOR_MAP_L2_PROMOTION_L2_256B = 3,
    }

    /// What a tile holds where it reaches beyond a tensor of floats.
    enum CUtensorMapFloatOOBfill {
        /// Zeros.
        CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE = 0,
        /// A special NaN that multiply-add treats as zero.
        CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA = 1,
    }

    /// How many pixels a wide im2col copy loads along a row.
    enum CUtensorMapIm2ColWideMode {
        /// As many as the map's pixels per column.
        CU_TENSOR_MAP_IM2COL_WIDE_MODE_W = 0,
        /// Always 128.
        CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128 = 1,
    }
}
