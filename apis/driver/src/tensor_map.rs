//! Tensor maps: descriptions of arrays that the GPU's copy unit moves tiles of.

use super::prelude::*;

structs! {
    in Driver;

    /// Describes an array in device memory, and the tiles that a kernel copies from it or to it. A kernel takes it as a
    /// `const __grid_constant__` parameter, or from device memory.
    #[align(64)]
    struct CUtensorMap {
        /// The bytes that CUDA has encoded.
        #[modifiers("public final")]
        opaque: [u64; 16],
    }
}

type Address = Value<Pointer>;

functions! {
    in Driver, "group__CUDA__TENSOR__MEMORY.html";

    /// Describes an array that is copied in box-shaped tiles.
    fn cuTensorMapEncodeTiled(
        tensorMap: Out<CUtensorMap>, tensorDataType: Enum<CUtensorMapDataType>, tensorRank: u32, globalAddress: Address,
        globalDim: List<u64>[tensorRank], globalStrides: List<u64>[tensorRank.saturating_sub(1)],
        boxDim: List<u32>[tensorRank], elementStrides: List<u32>[tensorRank], interleave: Enum<CUtensorMapInterleave>,
        swizzle: Enum<CUtensorMapSwizzle>, l2Promotion: Enum<CUtensorMapL2promotion>,
        oobFill: Enum<CUtensorMapFloatOOBfill>,
    );
    /// Describes a batch of images whose pixels are gathered into columns, for a convolution.
    fn cuTensorMapEncodeIm2col(
        tensorMap: Out<CUtensorMap>, tensorDataType: Enum<CUtensorMapDataType>, tensorRank: u32, globalAddress: Address,
        globalDim: List<u64>[tensorRank], globalStrides: List<u64>[tensorRank.saturating_sub(1)],
        pixelBoxLowerCorner: List<i32>[tensorRank.saturating_sub(2)],
        pixelBoxUpperCorner: List<i32>[tensorRank.saturating_sub(2)], channelsPerPixel: u32, pixelsPerColumn: u32,
        elementStrides: List<u32>[tensorRank], interleave: Enum<CUtensorMapInterleave>,
        swizzle: Enum<CUtensorMapSwizzle>, l2Promotion: Enum<CUtensorMapL2promotion>,
        oobFill: Enum<CUtensorMapFloatOOBfill>,
    );
    /// As `cuTensorMapEncodeIm2col`, gathering along the width alone. Loading through it needs compute capability 10.0.
    fn cuTensorMapEncodeIm2colWide(
        tensorMap: Out<CUtensorMap>, tensorDataType: Enum<CUtensorMapDataType>, tensorRank: u32, globalAddress: Address,
        globalDim: List<u64>[tensorRank], globalStrides: List<u64>[tensorRank.saturating_sub(1)],
        pixelBoxLowerCornerWidth: i32, pixelBoxUpperCornerWidth: i32, channelsPerPixel: u32, pixelsPerColumn: u32,
        elementStrides: List<u32>[tensorRank], interleave: Enum<CUtensorMapInterleave>,
        mode: Enum<CUtensorMapIm2ColWideMode>, swizzle: Enum<CUtensorMapSwizzle>,
        l2Promotion: Enum<CUtensorMapL2promotion>, oobFill: Enum<CUtensorMapFloatOOBfill>,
    );
    /// Points a tensor map at another array of the same shape.
    fn cuTensorMapReplaceAddress(tensorMap: InOut<CUtensorMap>, globalAddress: Address);
}
