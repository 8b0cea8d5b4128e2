//! The element formats of arrays and of views on them.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// The element format of a CUDA array.
    enum CUarray_format {
        /// Unsigned 8-bit integer channels.
        CU_AD_FORMAT_UNSIGNED_INT8 = 0x1,
        /// Unsigned 16-bit integer channels.
        CU_AD_FORMAT_UNSIGNED_INT16 = 0x2,
        /// Unsigned 32-bit integer channels.
        CU_AD_FORMAT_UNSIGNED_INT32 = 0x3,
        /// Signed 8-bit integer channels.
        CU_AD_FORMAT_SIGNED_INT8 = 0x8,
        /// Signed 16-bit integer channels.
        CU_AD_FORMAT_SIGNED_INT16 = 0x9,
        /// Signed 32-bit integer channels.
        CU_AD_FORMAT_SIGNED_INT32 = 0xa,
        /// Half-precision float channels.
        CU_AD_FORMAT_HALF = 0x10,
        /// Single-precision float channels.
        CU_AD_FORMAT_FLOAT = 0x20,
        /// Video in planes: YUV 4:2:0, 8 bits.
        CU_AD_FORMAT_NV12 = 0xb0,
        /// One 8-bit channel, read as 0 to 1.
        CU_AD_FORMAT_UNORM_INT8X1 = 0xc0,
        /// Two 8-bit channels, read as 0 to 1.
        CU_AD_FORMAT_UNORM_INT8X2 = 0xc1,
        /// Four 8-bit channels, read as 0 to 1.
        CU_AD_FORMAT_UNORM_INT8X4 = 0xc2,
        /// One 16-bit channel, read as 0 to 1.
        CU_AD_FORMAT_UNORM_INT16X1 = 0xc3,
        /// Two 16-bit channels, read as 0 to 1.
        CU_AD_FORMAT_UNORM_INT16X2 = 0xc4,
        /// Four 16-bit channels, read as 0 to 1.
        CU_AD_FORMAT_UNORM_INT16X4 = 0xc5,
        /// One 8-bit channel, read as -1 to 1.
        CU_AD_FORMAT_SNORM_INT8X1 = 0xc6,
        /// Two 8-bit channels, read as -1 to 1.
        CU_AD_FORMAT_SNORM_INT8X2 = 0xc7,
        /// Four 8-bit channels, read as -1 to 1.
        CU_AD_FORMAT_SNORM_INT8X4 = 0xc8,
        /// One 16-bit channel, read as -1 to 1.
        CU_AD_FORMAT_SNORM_INT16X1 = 0xc9,
        /// Two 16-bit channels, read as -1 to 1.
        CU_AD_FORMAT_SNORM_INT16X2 = 0xca,
        /// Four 16-bit channels, read as -1 to 1.
        CU_AD_FORMAT_SNORM_INT16X4 = 0xcb,
        /// Blocks compressed as BC1, with unsigned values.
        CU_AD_FORMAT_BC1_UNORM = 0x91,
        /// Blocks compressed as BC1, with unsigned sRGB values.
        CU_AD_FORMAT_BC1_UNORM_SRGB = 0x92,
        /// Blocks compressed as BC2, with unsigned values.
        CU_AD_FORMAT_BC2_UNORM = 0x93,
        /// Blocks compressed as BC2, with unsigned sRGB values.
        CU_AD_FORMAT_BC2_UNORM_SRGB = 0x94,
        /// Blocks compressed as BC3, with unsigned values.
        CU_AD_FORMAT_BC3_UNORM = 0x95,
        /// Blocks compressed as BC3, with unsigned sRGB values.
        CU_AD_FORMAT_BC3_UNORM_SRGB = 0x96,
        /// Blocks compressed as BC4, with unsigned values.
        CU_AD_FORMAT_BC4_UNORM = 0x97,
        /// Blocks compressed as BC4, with signed values.
        CU_AD_FORMAT_BC4_SNORM = 0x98,
        /// Blocks compressed as BC5, with unsigned values.
        CU_AD_FORMAT_BC5_UNORM = 0x99,
        /// Blocks compressed as BC5, with signed values.
        CU_AD_FORMAT_BC5_SNORM = 0x9a,
        /// Blocks compressed as BC6H, with unsigned half floats.
        CU_AD_FORMAT_BC6H_UF16 = 0x9b,
        /// Blocks compressed as BC6H, with signed half floats.
        CU_AD_FORMAT_BC6H_SF16 = 0x9c,
        /// Blocks compressed as BC7, with unsigned values.
        CU_AD_FORMAT_BC7_UNORM = 0x9d,
        /// Blocks compressed as BC7, with unsigned sRGB values.
        CU_AD_FORMAT_BC7_UNORM_SRGB = 0x9e,
        /// Video in planes: YUV 4:2:0, 10 bits.
        CU_AD_FORMAT_P010 = 0x9f,
        /// Video in planes: YUV 4:2:0, 16 bits.
        CU_AD_FORMAT_P016 = 0xa1,
        /// Video in planes: YUV 4:2:2, 8 bits.
        CU_AD_FORMAT_NV16 = 0xa2,
        /// Video in planes: YUV 4:2:2, 10 bits.
        CU_AD_FORMAT_P210 = 0xa3,
        /// Video in planes: YUV 4:2:2, 16 bits.
        CU_AD_FORMAT_P216 = 0xa4,
        /// Packed video: YUV 4:2:2, 8 bits.
        CU_AD_FORMAT_YUY2 = 0xa5,
        /// Packed video: YUV 4:2:2, 10 bits.
        CU_AD_FORMAT_Y210 = 0xa6,
        /// Packed video: YUV 4:2:2, 16 bits.
        CU_AD_FORMAT_Y216 = 0xa7,
        /// Packed video with alpha: YUV 4:4:4, 8 bits.
        CU_AD_FORMAT_AYUV = 0xa8,
        /// Packed video: YUV 4:4:4, 10 bits.
        CU_AD_FORMAT_Y410 = 0xa9,
        /// Packed video: YUV 4:4:4, in four 16-bit words.
        CU_AD_FORMAT_Y416 = 0xb1,
        /// Video in three planes: YUV 4:4:4, 8 bits.
        CU_AD_FORMAT_Y444_PLANAR8 = 0xb2,
        /// Video in three planes: YUV 4:4:4, 10 bits.
        CU_AD_FORMAT_Y444_PLANAR10 = 0xb3,
        /// Video in two planes: YUV 4:4:4, 8 bits.
        CU_AD_FORMAT_YUV444_8bit_SemiPlanar = 0xb4,
        /// Video in two planes: YUV 4:4:4, 16 bits.
        CU_AD_FORMAT_YUV444_16bit_SemiPlanar = 0xb5,
        /// Three 10-bit channels and a 2-bit one, read as 0 to 1.
        CU_AD_FORMAT_UNORM_INT_101010_2 = 0x50,
        /// Not a choice: it only makes the C type 32 bits wide.
        CU_AD_FORMAT_MAX = 0x7fff_ffff,
    }

    /// The format in which a texture's view reads an array.
    enum CUresourceViewFormat {
        /// The array's own format.
        CU_RES_VIEW_FORMAT_NONE = 0,
        /// One unsigned 8-bit integer channel.
        CU_RES_VIEW_FORMAT_UINT_1X8 = 1,
        /// Two unsigned 8-bit integer channels.
        CU_RES_VIEW_FORMAT_UINT_2X8 = 2,
        /// Four unsigned 8-bit integer channels.
        CU_RES_VIEW_FORMAT_UINT_4X8 = 3,
        /// One signed 8-bit integer channel.
        CU_RES_VIEW_FORMAT_SINT_1X8 = 4,
        /// Two signed 8-bit integer channels.
        CU_RES_VIEW_FORMAT_SINT_2X8 = 5,
        /// Four signed 8-bit integer channels.
        CU_RES_VIEW_FORMAT_SINT_4X8 = 6,
        /// One unsigned 16-bit integer channel.
        CU_RES_VIEW_FORMAT_UINT_1X16 = 7,
        /// Two unsigned 16-bit integer channels.
        CU_RES_VIEW_FORMAT_UINT_2X16 = 8,
        /// Four unsigned 16-bit integer channels.
        CU_RES_VIEW_FORMAT_UINT_4X16 = 9,
        /// One signed 16-bit integer channel.
        CU_RES_VIEW_FORMAT_SINT_1X16 = 10,
        /// Two signed 16-bit integer channels.
        CU_RES_VIEW_FORMAT_SINT_2X16 = 11,
        /// Four signed 16-bit integer channels.
        CU_RES_VIEW_FORMAT_SINT_4X16 = 12,
        /// One unsigned 32-bit integer channel.
        CU_RES_VIEW_FORMAT_UINT_1X32 = 13,
        /// Two unsigned 32-bit integer channels.
        CU_RES_VIEW_FORMAT_UINT_2X32 = 14,
        /// Four unsigned 32-bit integer channels.
        CU_RES_VIEW_FORMAT_UINT_4X32 = 15,
        /// One signed 32-bit integer channel.
        CU_RES_VIEW_FORMAT_SINT_1X32 = 16,
        /// Two signed 32-bit integer channels.
        CU_RES_VIEW_FORMAT_SINT_2X32 = 17,
        /// Four signed 32-bit integer channels.
        CU_RES_VIEW_FORMAT_SINT_4X32 = 18,
        /// One 16-bit float channel.
        CU_RES_VIEW_FORMAT_FLOAT_1X16 = 19,
        /// Two 16-bit float channels.
        CU_RES_VIEW_FORMAT_FLOAT_2X16 = 20,
        /// Four 16-bit float channels.
        CU_RES_VIEW_FORMAT_FLOAT_4X16 = 21,
        /// One 32-bit float channel.
        CU_RES_VIEW_FORMAT_FLOAT_1X32 = 22,
        /// Two 32-bit float channels.
        CU_RES_VIEW_FORMAT_FLOAT_2X32 = 23,
        /// Four 32-bit float channels.
        CU_RES_VIEW_FORMAT_FLOAT_4X32 = 24,
        /// Blocks compressed as BC1, with unsigned values.
        CU_RES_VIEW_FORMAT_UNSIGNED_BC1 = 25,
        /// Blocks compressed as BC2, with unsigned values.
        CU_RES_VIEW_FORMAT_UNSIGNED_BC2 = 26,
        /// Blocks compressed as BC3, with unsigned values.
        CU_RES_VIEW_FORMAT_UNSIGNED_BC3 = 27,
        /// Blocks compressed as BC4, with unsigned values.
        CU_RES_VIEW_FORMAT_UNSIGNED_BC4 = 28,
        /// Blocks compressed as BC4, with signed values.
        CU_RES_VIEW_FORMAT_SIGNED_BC4 = 29,
        /// Blocks compressed as BC5, with unsigned values.
        CU_RES_VIEW_FORMAT_UNSIGNED_BC5 = 30,
        /// Blocks compressed as BC5, with signed values.
        CU_RES_VIEW_FORMAT_SIGNED_BC5 = 31,
        /// Blocks compressed as BC6H, with unsigned half floats.
        CU_RES_VIEW_FORMAT_UNSIGNED_BC6H = 32,
        /// Blocks compressed as BC6H, with signed half floats.
        CU_RES_VIEW_FORMAT_SIGNED_BC6H = 33,
        /// Blocks compressed as BC7, with unsigned values.
        CU_RES_VIEW_FORMAT_UNSIGNED_BC7 = 34,
    }
}
