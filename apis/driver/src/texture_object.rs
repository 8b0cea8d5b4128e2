//! Texture and surface objects.

use super::prelude::*;

structs! {
    in Driver;

    /// The memory behind a texture or a surface. The fields that `resType` names count.
    #[title("CUDA resource descriptor:")]
    struct CUDA_RESOURCE_DESC {
        /// The kind of memory.
        resType: Enum<CUresourcetype>,
        union res[resType] {
            CU_RESOURCE_TYPE_ARRAY => array {
                /// The array.
                #[filled]
                hArray: CUarray,
            },
            CU_RESOURCE_TYPE_MIPMAPPED_ARRAY => mipmap {
                /// The mipmapped array.
                hMipmappedArray: CUmipmappedArray,
            },
            CU_RESOURCE_TYPE_LINEAR => linear {
                /// The first element.
                #[filled]
                devPtr: CUdeviceptr,
                /// The type of a channel.
                format: Enum<CUarray_format>,
                /// The channels of an element.
                numChannels: u32,
                /// The size in bytes.
                sizeInBytes: Size,
            },
            CU_RESOURCE_TYPE_PITCH2D => pitch2D {
                /// The first element.
                #[filled]
                devPtr: CUdeviceptr,
                /// The type of a channel.
                format: Enum<CUarray_format>,
                /// The channels of an element.
                numChannels: u32,
                /// The elements in a row.
                width: Size,
                /// The rows.
                height: Size,
                /// The bytes from one row to the next.
                pitchInBytes: Size,
            },
            _reserved: [i32; 32],
        },
        /// Ignored: CUDA allows only 0.
        #[java_only]
        flags: u32,
        _flags: u32,
    }

    /// How a texture is sampled.
    #[title("CUDA texture descriptor:")]
    struct CUDA_TEXTURE_DESC {
        /// What a coordinate outside the texture gives, for x, y and z.
        addressMode: [Enum<CUaddress_mode>; 3],
        /// Whether neighbouring elements are blended.
        filterMode: Enum<CUfilter_mode>,
        /// Any of `JCudaDriver.CU_TRSF_*`.
        flags: u32,
        /// The limit of anisotropic filtering, from 1 to 16.
        maxAnisotropy: u32,
        /// Whether neighbouring levels of detail are blended.
        mipmapFilterMode: Enum<CUfilter_mode>,
        /// What is added to the level of detail.
        mipmapLevelBias: f32,
        /// The lowest level of detail that is used.
        minMipmapLevelClamp: f32,
        /// The highest level of detail that is used.
        maxMipmapLevelClamp: f32,
        /// The red, green, blue and alpha of the border.
        borderColor: [f32; 4],
        _reserved: [i32; 12],
    }

    /// A part of an array, or another reading of its elements.
    #[title("CUDA resource view descriptor:")]
    struct CUDA_RESOURCE_VIEW_DESC {
        /// How the elements are read.
        format: Enum<CUresourceViewFormat>,
        /// The elements along x.
        width: Size,
        /// The elements along y.
        height: Size,
        /// The elements along z.
        depth: Size,
        /// The first level of detail.
        firstMipmapLevel: u32,
        /// The last level of detail.
        lastMipmapLevel: u32,
        /// The first layer.
        firstLayer: u32,
        /// The last layer.
        lastLayer: u32,
        _reserved: [u32; 16],
    }
}

// These handles are small numbers that each context counts for itself, and CUDA checks them. So they are not tracked.

functions! {
    in Driver, "group__CUDA__TEXOBJECT.html";

    /// Creates a texture object.
    fn cuTexObjectCreate(
        pTexObject: New<CUtexObject>, pResDesc: In<CUDA_RESOURCE_DESC>, pTexDesc: In<CUDA_TEXTURE_DESC>,
        pResViewDesc: Option<In<CUDA_RESOURCE_VIEW_DESC>>,
    );
    /// Destroys a texture object.
    fn cuTexObjectDestroy(texObject: Destroyed<CUtexObject>);
    /// Describes the memory behind a texture object.
    fn cuTexObjectGetResourceDesc(pResDesc: Out<CUDA_RESOURCE_DESC>, texObject: Asked<CUtexObject>);
    /// Describes how a texture object is sampled.
    fn cuTexObjectGetTextureDesc(pTexDesc: Out<CUDA_TEXTURE_DESC>, texObject: Handle<CUtexObject>);
    /// Describes the view that a texture object was made with.
    fn cuTexObjectGetResourceViewDesc(pResViewDesc: Out<CUDA_RESOURCE_VIEW_DESC>, texObject: Handle<CUtexObject>);
}

functions! {
    in Driver, "group__CUDA__SURFOBJECT.html";

    /// Creates a surface object over an array that was made with `CUDA_ARRAY3D_SURFACE_LDST`.
    fn cuSurfObjectCreate(pSurfObject: New<CUsurfObject>, pResDesc: In<CUDA_RESOURCE_DESC>);
    /// Destroys a surface object.
    fn cuSurfObjectDestroy(surfObject: Destroyed<CUsurfObject>);
    /// Describes the array behind a surface object.
    fn cuSurfObjectGetResourceDesc(pResDesc: Out<CUDA_RESOURCE_DESC>, surfObject: Asked<CUsurfObject>);
}
