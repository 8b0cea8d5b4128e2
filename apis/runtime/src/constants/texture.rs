//! How textures and surfaces are addressed and read.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// The memory behind a texture or surface object.
    enum cudaResourceType {
        /// A CUDA array.
        cudaResourceTypeArray = 0,
        /// A mipmapped array.
        cudaResourceTypeMipmappedArray = 1,
        /// Linear device memory, as one row.
        cudaResourceTypeLinear = 2,
        /// Linear device memory, as rows with a pitch.
        cudaResourceTypePitch2D = 3,
    }

    /// What a texture gives for a coordinate beyond its edge.
    enum cudaTextureAddressMode {
        /// The texture, repeated.
        cudaAddressModeWrap = 0,
        /// The nearest edge element.
        cudaAddressModeClamp = 1,
        /// The texture, repeated with every other copy reflected.
        cudaAddressModeMirror = 2,
        /// The border colour.
        cudaAddressModeBorder = 3,
    }

    /// What a texture gives for a coordinate between elements.
    enum cudaTextureFilterMode {
        /// The nearest element.
        cudaFilterModePoint = 0,
        /// A linear blend of the neighbours.
        cudaFilterModeLinear = 1,
    }

    /// The type in which a texture gives integer elements.
    enum cudaTextureReadMode {
        /// As they are stored.
        cudaReadModeElementType = 0,
        /// As floats from 0 to 1, or from -1 to 1 if they are signed.
        cudaReadModeNormalizedFloat = 1,
    }

    /// What happens when a kernel reaches beyond a surface's edge.
    enum cudaSurfaceBoundaryMode {
        /// Reads give zero, and writes are dropped.
        cudaBoundaryModeZero = 0,
        /// The nearest edge element is used.
        cudaBoundaryModeClamp = 1,
        /// The kernel fails.
        cudaBoundaryModeTrap = 2,
    }

    /// Where a surface's format comes from.
    enum cudaSurfaceFormatMode {
        /// It is imposed.
        cudaFormatModeForced = 0,
        /// It follows from the array.
        cudaFormatModeAuto = 1,
    }

    /// The six faces of a cube map, by their layer numbers.
    enum cudaGraphicsCubeFace {
        /// The face towards +x.
        cudaGraphicsCubeFacePositiveX = 0,
        /// The face towards -x.
        cudaGraphicsCubeFaceNegativeX = 1,
        /// The face towards +y.
        cudaGraphicsCubeFacePositiveY = 2,
        /// The face towards -y.
        cudaGraphicsCubeFaceNegativeY = 3,
        /// The face towards +z.
        cudaGraphicsCubeFacePositiveZ = 4,
        /// The face towards -z.
        cudaGraphicsCubeFaceNegativeZ = 5,
    }
}
