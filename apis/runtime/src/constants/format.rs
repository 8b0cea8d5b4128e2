//! The element formats of arrays and of views on them.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// What the channels of an array or texture element hold.
    enum cudaChannelFormatKind {
        /// Signed integers.
        cudaChannelFormatKindSigned = 0,
        /// Unsigned integers.
        cudaChannelFormatKindUnsigned = 1,
        /// Floats.
        cudaChannelFormatKindFloat = 2,
        /// Nothing: the format is not set.
        cudaChannelFormatKindNone = 3,
        /// Video in planes: YUV 4:2:0, 8 bits.
        cudaChannelFormatKindNV12 = 4,
        /// One 8-bit channel, read as 0 to 1.
        cudaChannelFormatKindUnsignedNormalized8X1 = 5,
        /// Two 8-bit channels, read as 0 to 1.
        cudaChannelFormatKindUnsignedNormalized8X2 = 6,
        /// Four 8-bit channels, read as 0 to 1.
        cudaChannelFormatKindUnsignedNormalized8X4 = 7,
        /// One 16-bit channel, read as 0 to 1.
        cudaChannelFormatKindUnsignedNormalized16X1 = 8,
        /// Two 16-bit channels, read as 0 to 1.
        cudaChannelFormatKindUnsignedNormalized16X2 = 9,
        /// Four 16-bit channels, read as 0 to 1.
        cudaChannelFormatKindUnsignedNormalized16X4 = 10,
        /// One 8-bit channel, read as -1 to 1.
        cudaChannelFormatKindSignedNormalized8X1 = 11,
        /// Two 8-bit channels, read as -1 to 1.
        cudaChannelFormatKindSignedNormalized8X2 = 12,
        /// Four 8-bit channels, read as -1 to 1.
        cudaChannelFormatKindSignedNormalized8X4 = 13,
        /// One 16-bit channel, read as -1 to 1.
        cudaChannelFormatKindSignedNormalized16X1 = 14,
        /// Two 16-bit channels, read as -1 to 1.
        cudaChannelFormatKindSignedNormalized16X2 = 15,
        /// Four 16-bit channels, read as -1 to 1.
        cudaChannelFormatKindSignedNormalized16X4 = 16,
        /// Blocks compressed as BC1, with unsigned values.
        cudaChannelFormatKindUnsignedBlockCompressed1 = 17,
        /// Blocks compressed as BC1, with unsigned sRGB values.
        cudaChannelFormatKindUnsignedBlockCompressed1SRGB = 18,
        /// Blocks compressed as BC2, with unsigned values.
        cudaChannelFormatKindUnsignedBlockCompressed2 = 19,
        /// Blocks compressed as BC2, with unsigned sRGB values.
        cudaChannelFormatKindUnsignedBlockCompressed2SRGB = 20,
        /// Blocks compressed as BC3, with unsigned values.
        cudaChannelFormatKindUnsignedBlockCompressed3 = 21,
        /// Blocks compressed as BC3, with unsigned sRGB values.
        cudaChannelFormatKindUnsignedBlockCompressed3SRGB = 22,
        /// Blocks compressed as BC4, with unsigned values.
        cudaChannelFormatKindUnsignedBlockCompressed4 = 23,
        /// Blocks compressed as BC4, with signed values.
        cudaChannelFormatKindSignedBlockCompressed4 = 24,
        /// Blocks compressed as BC5, with unsigned values.
        cudaChannelFormatKindUnsignedBlockCompressed5 = 25,
        /// Blocks compressed as BC5, with signed values.
        cudaChannelFormatKindSignedBlockCompressed5 = 26,
        /// Blocks compressed as BC6H, with unsigned half floats.
        cudaChannelFormatKindUnsignedBlockCompressed6H = 27,
        /// Blocks compressed as BC6H, with signed half floats.
        cudaChannelFormatKindSignedBlockCompressed6H = 28,
        /// Blocks compressed as BC7, with unsigned values.
        cudaChannelFormatKindUnsignedBlockCompressed7 = 29,
        /// Blocks compressed as BC7, with unsigned sRGB values.
        cudaChannelFormatKindUnsignedBlockCompressed7SRGB = 30,
        /// Three 10-bit channels and a 2-bit one, read as 0 to 1.
        cudaChannelFormatKindUnsignedNormalized1010102 = 31,
    }

    /// The format in which a texture's view reads an array.
    enum cudaResourceViewFormat {
        /// The array's own format.
        cudaResViewFormatNone = 0,
        /// One unsigned 8-bit integer channel.
        cudaResViewFormatUnsignedChar1 = 1,
        /// Two unsigned 8-bit integer channels.
        cudaResViewFormatUnsignedChar2 = 2,
        /// Four unsigned 8-bit integer channels.
        cudaResViewFormatUnsignedChar4 = 3,
        /// One signed 8-bit integer channel.
        cudaResViewFormatSignedChar1 = 4,
        /// Two signed 8-bit integer channels.
        cudaResViewFormatSignedChar2 = 5,
        /// Four signed 8-bit integer channels.
        cudaResViewFormatSignedChar4 = 6,
        /// One unsigned 16-bit integer channel.
        cudaResViewFormatUnsignedShort1 = 7,
        /// Two unsigned 16-bit integer channels.
        cudaResViewFormatUnsignedShort2 = 8,
        /// Four unsigned 16-bit integer channels.
        cudaResViewFormatUnsignedShort4 = 9,
        /// One signed 16-bit integer channel.
        cudaResViewFormatSignedShort1 = 10,
        /// Two signed 16-bit integer channels.
        cudaResViewFormatSignedShort2 = 11,
        /// Four signed 16-bit integer channels.
        cudaResViewFormatSignedShort4 = 12,
        /// One unsigned 32-bit integer channel.
        cudaResViewFormatUnsignedInt1 = 13,
        /// Two unsigned 32-bit integer channels.
        cudaResViewFormatUnsignedInt2 = 14,
        /// Four unsigned 32-bit integer channels.
        cudaResViewFormatUnsignedInt4 = 15,
        /// One signed 32-bit integer channel.
        cudaResViewFormatSignedInt1 = 16,
        /// Two signed 32-bit integer channels.
        cudaResViewFormatSignedInt2 = 17,
        /// Four signed 32-bit integer channels.
        cudaResViewFormatSignedInt4 = 18,
        /// One 16-bit float channel.
        cudaResViewFormatHalf1 = 19,
        /// Two 16-bit float channels.
        cudaResViewFormatHalf2 = 20,
        /// Four 16-bit float channels.
        cudaResViewFormatHalf4 = 21,
        /// One 32-bit float channel.
        cudaResViewFormatFloat1 = 22,
        /// Two 32-bit float channels.
        cudaResViewFormatFloat2 = 23,
        /// Four 32-bit float channels.
        cudaResViewFormatFloat4 = 24,
        /// Blocks compressed as BC1, with unsigned values.
        cudaResViewFormatUnsignedBlockCompressed1 = 25,
        /// Blocks compressed as BC2, with unsigned values.
        cudaResViewFormatUnsignedBlockCompressed2 = 26,
        /// Blocks compressed as BC3, with unsigned values.
        cudaResViewFormatUnsignedBlockCompressed3 = 27,
        /// Blocks compressed as BC4, with unsigned values.
        cudaResViewFormatUnsignedBlockCompressed4 = 28,
        /// Blocks compressed as BC4, with signed values.
        cudaResViewFormatSignedBlockCompressed4 = 29,
        /// Blocks compressed as BC5, with unsigned values.
        cudaResViewFormatUnsignedBlockCompressed5 = 30,
        /// Blocks compressed as BC5, with signed values.
        cudaResViewFormatSignedBlockCompressed5 = 31,
        /// Blocks compressed as BC6H, with unsigned half floats.
        cudaResViewFormatUnsignedBlockCompressed6H = 32,
        /// Blocks compressed as BC6H, with signed half floats.
        cudaResViewFormatSignedBlockCompressed6H = 33,
        /// Blocks compressed as BC7, with unsigned values.
        cudaResViewFormatUnsignedBlockCompressed7 = 34,
    }
}
