//! Arrays: plain, mipmapped and sparse.

use super::prelude::*;

structs! {
    in Driver;

    /// The shape and the element type of an array of one or two dimensions.
    struct CUDA_ARRAY_DESCRIPTOR {
        /// The elements in a row.
        Width: Size,
        /// The rows, or 0 for one dimension.
        Height: Size,
        /// The type of a channel.
        Format: Enum<CUarray_format>,
        /// The channels of an element: 1, 2 or 4.
        NumChannels: u32,
    }

    /// The shape and the element type of any array.
    struct CUDA_ARRAY3D_DESCRIPTOR {
        /// The elements in a row.
        Width: Size,
        /// The rows, or 0 for one dimension.
        Height: Size,
        /// The slices or layers, or 0 if there are none.
        Depth: Size,
        /// The type of a channel.
        Format: Enum<CUarray_format>,
        /// The channels of an element: 1, 2 or 4.
        NumChannels: u32,
        /// Any of `JCudaDriver.CUDA_ARRAY3D_*`.
        Flags: u32,
    }

    /// The size of a sparse array's tile, in elements.
    #[no_c_type]
    struct CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent {
        /// Along x.
        width: u32,
        /// Along y.
        height: u32,
        /// Along z.
        depth: u32,
    }

    /// How a sparse array is divided for mapping.
    struct CUDA_ARRAY_SPARSE_PROPERTIES {
        /// The unit of mapping.
        tileExtent: CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent,
        /// The first level that is too small for tiles. It and the rest form the tail.
        miptailFirstLevel: u32,
        /// The size of the tail in bytes.
        miptailSize: u64,
        /// 0, or `JCudaDriver.CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL`.
        flags: u32,
        _reserved: [u32; 4],
    }

    /// The memory that an array with deferred mapping needs.
    struct CUDA_ARRAY_MEMORY_REQUIREMENTS {
        /// The size in bytes.
        size: Size,
        /// The alignment in bytes.
        alignment: Size,
        _reserved: [u32; 4],
    }

    /// One part of a sparse array, and the memory to map there.
    struct CUarrayMapInfo {
        /// Whether `array` or `mipmap` is meant.
        resourceType: Enum<CUresourcetype>,
        union resource[resourceType] {
            /// The mipmapped array.
            CU_RESOURCE_TYPE_MIPMAPPED_ARRAY => mipmap: CUmipmappedArray,
            /// The array.
            CU_RESOURCE_TYPE_ARRAY => array: CUarray,
        },
        /// Whether the `sparseLevel` fields or the `miptail` fields give the part.
        subresourceType: Enum<CUarraySparseSubresourceType>,
        union subresource[subresourceType] {
            CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL => sparseLevel {
                /// The level of detail.
                level: u32,
                /// The layer.
                layer: u32,
                /// The first element along x.
                offsetX: u32,
                /// The first element along y.
                offsetY: u32,
                /// The first element along z.
                offsetZ: u32,
                /// The elements along x.
                extentWidth: u32,
                /// The elements along y.
                extentHeight: u32,
                /// The elements along z.
                extentDepth: u32,
            },
            CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL => miptail {
                /// The layer.
                layer: u32,
                /// The first byte within the tail.
                offset: u64,
                /// The number of bytes.
                size: u64,
            },
        },
        /// Whether to map or to unmap.
        memOperationType: Enum<CUmemOperationType>,
        /// The kind of `memHandle`.
        memHandleType: Enum<CUmemHandleType>,
        /// The memory to map, made as a tile pool.
        #[c("memHandle.memHandle")]
        memHandle: CUmemGenericAllocationHandle,
        /// The first byte within that memory.
        offset: u64,
        /// The one bit of the device.
        deviceBitMask: u32,
        /// Must be 0.
        flags: u32,
        _reserved: [u32; 2],
    }
}

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Creates an array of one or two dimensions.
    fn cuArrayCreate = cuArrayCreate_v2(pHandle: New<CUarray>, pAllocateArray: In<CUDA_ARRAY_DESCRIPTOR>);
    /// Creates an array of any shape.
    fn cuArray3DCreate = cuArray3DCreate_v2(pHandle: New<CUarray>, pAllocateArray: In<CUDA_ARRAY3D_DESCRIPTOR>);
    /// Destroys an array.
    fn cuArrayDestroy(hArray: Destroyed<CUarray>);
    /// Describes an array of one or two dimensions.
    fn cuArrayGetDescriptor = cuArrayGetDescriptor_v2(
        pArrayDescriptor: Out<CUDA_ARRAY_DESCRIPTOR>, hArray: Handle<CUarray>,
    );
    /// Describes an array of any shape.
    fn cuArray3DGetDescriptor = cuArray3DGetDescriptor_v2(
        pArrayDescriptor: Out<CUDA_ARRAY3D_DESCRIPTOR>, hArray: Handle<CUarray>,
    );
    /// Gets one plane of an array in a planar video format.
    fn cuArrayGetPlane(pPlaneArray: New<CUarray>[hArray], hArray: Handle<CUarray>, planeIdx: u32);
    /// Gets the tiling of a sparse array.
    fn cuArrayGetSparseProperties(sparseProperties: Out<CUDA_ARRAY_SPARSE_PROPERTIES>, array: Handle<CUarray>);
    /// Gets the memory that an array with deferred mapping needs.
    fn cuArrayGetMemoryRequirements(
        memoryRequirements: Out<CUDA_ARRAY_MEMORY_REQUIREMENTS>, array: Handle<CUarray>, device: Device,
    );
    /// Creates a mipmapped array.
    fn cuMipmappedArrayCreate(
        pHandle: New<CUmipmappedArray>, pMipmappedArrayDesc: In<CUDA_ARRAY3D_DESCRIPTOR>, numMipmapLevels: u32,
    );
    /// Gets one level of a mipmapped array, which goes on owning it.
    fn cuMipmappedArrayGetLevel(
        pLevelArray: New<CUarray>[hMipmappedArray], hMipmappedArray: Handle<CUmipmappedArray>, level: u32,
    );
    /// Destroys a mipmapped array and its levels.
    fn cuMipmappedArrayDestroy(hMipmappedArray: Destroyed<CUmipmappedArray>);
    /// Gets the tiling of a sparse mipmapped array.
    fn cuMipmappedArrayGetSparseProperties(
        sparseProperties: Out<CUDA_ARRAY_SPARSE_PROPERTIES>, mipmap: Handle<CUmipmappedArray>,
    );
    /// Gets the memory that a mipmapped array with deferred mapping needs.
    fn cuMipmappedArrayGetMemoryRequirements(
        memoryRequirements: Out<CUDA_ARRAY_MEMORY_REQUIREMENTS>, mipmap: Handle<CUmipmappedArray>, device: Device,
    );
}

functions! {
    in Driver, "group__CUDA__VA.html";

    /// Queues the mapping or unmapping of parts of sparse arrays.
    fn cuMemMapArrayAsync(mapInfoList: List<CUarrayMapInfo>[count], count: u32, hStream: Stream);
}
