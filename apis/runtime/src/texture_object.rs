//! Texture and surface objects.

use super::array::cudaChannelFormatDesc;
use super::prelude::*;

structs! {
    in Runtime;

    /// The memory behind a texture or a surface. The fields that `resType` names count.
    #[title("CUDA resource descriptor:")]
    struct cudaResourceDesc {
        /// The kind of memory.
        resType: Enum<cudaResourceType>,
        union res[resType] {
            cudaResourceTypeArray => array {
                /// The array.
                #[filled]
                array: cudaArray,
            },
            cudaResourceTypeMipmappedArray => mipmap {
                /// The mipmapped array.
                #[filled]
                mipmap: cudaMipmappedArray,
            },
            cudaResourceTypeLinear => linear {
                /// The first element.
                #[filled]
                devPtr: Pointer,
                /// The type of an element.
                #[filled]
                desc: cudaChannelFormatDesc,
                /// The size in bytes.
                sizeInBytes: Size,
            },
            cudaResourceTypePitch2D => pitch2D {
                /// The first element.
                #[filled]
                devPtr: Pointer,
                /// The type of an element.
                #[filled]
                desc: cudaChannelFormatDesc,
                /// The elements in a row.
                width: Size,
                /// The rows.
                height: Size,
                /// The bytes from one row to the next.
                pitchInBytes: Size,
            },
        },
    }

    /// How a texture is sampled.
    #[title("CUDA texture descriptor:")]
    #[names_constants]
    struct cudaTextureDesc {
        /// What a coordinate outside the texture gives, for x, y and z.
        addressMode: [Enum<cudaTextureAddressMode>; 3],
        /// Whether neighbouring elements are blended.
        filterMode: Enum<cudaTextureFilterMode>,
        /// Whether integers are scaled to floats.
        readMode: Enum<cudaTextureReadMode>,
        /// 1 to convert from sRGB to linear light.
        sRGB: i32,
        /// The red, green, blue and alpha of the border.
        borderColor: [f32; 4],
        /// 1 if coordinates run from 0 to 1.
        normalizedCoords: i32,
        /// The limit of anisotropic filtering, from 1 to 16.
        maxAnisotropy: u32,
        /// Whether neighbouring levels of detail are blended.
        mipmapFilterMode: Enum<cudaTextureFilterMode>,
        /// What is added to the level of detail.
        mipmapLevelBias: f32,
        /// The lowest level of detail that is used.
        minMipmapLevelClamp: f32,
        /// The highest level of detail that is used.
        maxMipmapLevelClamp: f32,
        /// 1 to forbid shortcuts in blending levels.
        disableTrilinearOptimization: i32,
        /// 1 to blend across the edges of a cube map.
        seamlessCubemap: i32,
    }

    /// A part of an array, or another reading of its elements.
    #[title("CUDA resource view descriptor:")]
    struct cudaResourceViewDesc {
        /// How the elements are read.
        format: Enum<cudaResourceViewFormat>,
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
    }
}

type Texture = Handle<cudaTextureObject>;

functions! {
    in Runtime, "group__CUDART__TEXTURE__OBJECT.html";

    /// Creates a texture object.
    fn cudaCreateTextureObject(
        pTexObject: New<cudaTextureObject>, pResDesc: In<cudaResourceDesc>, pTexDesc: In<cudaTextureDesc>,
        pResViewDesc: Option<In<cudaResourceViewDesc>>,
    );
    /// Destroys a texture object.
    fn cudaDestroyTextureObject(texObject: Destroyed<cudaTextureObject>);
    /// Describes the memory behind a texture object.
    fn cudaGetTextureObjectResourceDesc(pResDesc: Out<cudaResourceDesc>, texObject: Asked<cudaTextureObject>);
    /// Describes how a texture object is sampled.
    fn cudaGetTextureObjectTextureDesc(pTexDesc: Out<cudaTextureDesc>, texObject: Texture);
    /// Describes the view that a texture object was made with.
    fn cudaGetTextureObjectResourceViewDesc(pResViewDesc: Out<cudaResourceViewDesc>, texObject: Texture);
}

functions! {
    in Runtime, "group__CUDART__SURFACE__OBJECT.html";

    /// Creates a surface object over an array that was made with `cudaArraySurfaceLoadStore`.
    fn cudaCreateSurfaceObject(pSurfObject: New<cudaSurfaceObject>, pResDesc: In<cudaResourceDesc>);
    /// Destroys a surface object.
    fn cudaDestroySurfaceObject(surfObject: Destroyed<cudaSurfaceObject>);
    /// Describes the array behind a surface object.
    fn cudaGetSurfaceObjectResourceDesc(pResDesc: Out<cudaResourceDesc>, surfObject: Asked<cudaSurfaceObject>);
}
