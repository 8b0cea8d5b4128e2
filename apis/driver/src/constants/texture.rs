//! How textures and cube maps are addressed and read.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// The memory behind a texture or surface object.
    enum CUresourcetype {
        /// A CUDA array.
        CU_RESOURCE_TYPE_ARRAY = 0,
        /// A mipmapped array.
        CU_RESOURCE_TYPE_MIPMAPPED_ARRAY = 1,
        /// Linear device memory, as one row.
        CU_RESOURCE_TYPE_LINEAR = 2,
        /// Linear device memory, as rows with a pitch.
        CU_RESOURCE_TYPE_PITCH2D = 3,
    }

    /// What a texture gives for a coordinate beyond its edge.
    enum CUaddress_mode {
        /// The texture, repeated.
        CU_TR_ADDRESS_MODE_WRAP = 0,
        /// The nearest edge element.
        CU_TR_ADDRESS_MODE_CLAMP = 1,
        /// The texture, repeated with every other copy reflected.
        CU_TR_ADDRESS_MODE_MIRROR = 2,
        /// The border colour.
        CU_TR_ADDRESS_MODE_BORDER = 3,
    }

    /// What a texture gives for a coordinate between elements.
    enum CUfilter_mode {
        /// The nearest element.
        CU_TR_FILTER_MODE_POINT = 0,
        /// A linear blend of the neighbours.
        CU_TR_FILTER_MODE_LINEAR = 1,
    }

    /// The six faces of a cube map, by their layer numbers.
    enum CUarray_cubemap_face {
        /// The face towards +x.
        CU_CUBEMAP_FACE_POSITIVE_X = 0,
        /// The face towards -x.
        CU_CUBEMAP_FACE_NEGATIVE_X = 1,
        /// The face towards +y.
        CU_CUBEMAP_FACE_POSITIVE_Y = 2,
        /// The face towards -y.
        CU_CUBEMAP_FACE_NEGATIVE_Y = 3,
        /// The face towards +z.
        CU_CUBEMAP_FACE_POSITIVE_Z = 4,
        /// The face towards -z.
        CU_CUBEMAP_FACE_NEGATIVE_Z = 5,
    }
}
