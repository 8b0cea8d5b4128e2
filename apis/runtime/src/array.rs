//! Arrays: plain, mipmapped and sparse.

use super::memory::cudaExtent;
use super::prelude::*;

structs! {
    in Runtime;

    /// The type of an array's element.
    #[constructor(x, y, z, w, f)]
    #[names_constants]
    struct cudaChannelFormatDesc {
        /// The bits of the first channel.
        x: i32,
        /// The bits of the second channel, or 0.
        y: i32,
        /// The bits of the third channel, or 0.
        z: i32,
        /// The bits of the fourth channel, or 0.
        w: i32,
        /// What the bits mean.
        f: Enum<cudaChannelFormatKind>,
    }

    /// The size of a sparse array's tile, in elements.
    #[no_c_type]
    struct cudaArraySparseProperties_tileExtent {
        /// Along x.
        width: u32,
        /// Along y.
        height: u32,
        /// Along z.
        depth: u32,
    }

    /// How a sparse array is divided for mapping.
    struct cudaArraySparseProperties {
        /// The unit of mapping.
        tileExtent: cudaArraySparseProperties_tileExtent,
        /// The first level that is too small for tiles. It and the rest form the tail.
        miptailFirstLevel: u32,
        /// The size of the tail in bytes.
        miptailSize: u64,
        /// 0, or `JCuda.cudaArraySparsePropertiesSingleMipTail`.
        flags: u32,
        _reserved: [u32; 4],
    }

    /// The memory that an array with deferred mapping needs.
    struct cudaArrayMemoryRequirements {
        /// The size in bytes.
        size: Size,
        /// The alignment in bytes.
        alignment: Size,
        _reserved: [u32; 4],
    }
}

type Format = In<cudaChannelFormatDesc>;

functions! {
    in Runtime, "group__CUDART__MEMORY.html";

    /// Creates an array of one or two dimensions, with `cudaArray*` flags.
    fn cudaMallocArray(
        array: New<cudaArray>, desc: Format,
        /// The elements in a row.
        width: Size,
        /// The rows, or 0 for one dimension.
        height: Size,
        flags: u32,
    );
    /// Creates an array of any shape, with `cudaArray*` flags.
    fn cudaMalloc3DArray(arrayPtr: New<cudaArray>, desc: Format, extent: Value<cudaExtent>, flags: u32);
    /// Destroys an array.
    fn cudaFreeArray(array: Destroyed<cudaArray>);
    /// Describes an array.
    fn cudaArrayGetInfo(
        desc: Option<Out<cudaChannelFormatDesc>>, extent: Option<Out<cudaExtent>>, flags: Option<Out<u32>>,
        array: Handle<cudaArray>,
    );
    /// Gets one plane of an array in a planar video format.
    fn cudaArrayGetPlane(pPlaneArray: New<cudaArray>[hArray], hArray: Handle<cudaArray>, planeIdx: u32);
    /// Gets the tiling of a sparse array.
    fn cudaArrayGetSparseProperties(sparseProperties: Out<cudaArraySparseProperties>, array: Handle<cudaArray>);
    /// Gets the memory that an array with deferred mapping needs.
    fn cudaArrayGetMemoryRequirements(
        memoryRequirements: Out<cudaArrayMemoryRequirements>, array: Handle<cudaArray>, device: i32,
    );
    /// Creates a mipmapped array.
    fn cudaMallocMipmappedArray(
        mipmappedArray: New<cudaMipmappedArray>, desc: Format, extent: Value<cudaExtent>, numLevels: u32, flags: u32,
    );
    /// Gets one level of a mipmapped array, which goes on owning it.
    fn cudaGetMipmappedArrayLevel(
        levelArray: New<cudaArray>[mipmappedArray], mipmappedArray: Handle<cudaMipmappedArray>, level: u32,
    );
    /// Destroys a mipmapped array and its levels.
    fn cudaFreeMipmappedArray(mipmappedArray: Destroyed<cudaMipmappedArray>);
    /// Gets the tiling of a sparse mipmapped array.
    fn cudaMipmappedArrayGetSparseProperties(
        sparseProperties: Out<cudaArraySparseProperties>, mipmap: Handle<cudaMipmappedArray>,
    );
    /// Gets the memory that a mipmapped array with deferred mapping needs.
    fn cudaMipmappedArrayGetMemoryRequirements(
        memoryRequirements: Out<cudaArrayMemoryRequirements>, mipmap: Handle<cudaMipmappedArray>, device: i32,
    );
}

functions! {
    in Runtime, "group__CUDART__TEXTURE__OBJECT.html";

    /// Gets the type of an array's element.
    fn cudaGetChannelDesc(desc: Out<cudaChannelFormatDesc>, array: Handle<cudaArray>);
    /// Describes an element type by the bits of its four channels.
    fn cudaCreateChannelDesc(
        x: i32, y: i32, z: i32, w: i32, cudaChannelFormatKind_f: Enum<cudaChannelFormatKind>,
    ) -> Returned<cudaChannelFormatDesc>;
}
