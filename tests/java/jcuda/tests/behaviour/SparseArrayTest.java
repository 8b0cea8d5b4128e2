package jcuda.tests.behaviour;

import static jcuda.driver.CUarraySparseSubresourceType.CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL;
import static jcuda.driver.CUmemAllocationGranularity_flags.CU_MEM_ALLOC_GRANULARITY_MINIMUM;
import static jcuda.driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED;
import static jcuda.driver.CUmemHandleType.CU_MEM_HANDLE_TYPE_GENERIC;
import static jcuda.driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE;
import static jcuda.driver.CUmemOperationType.CU_MEM_OPERATION_TYPE_MAP;
import static jcuda.driver.CUresourcetype.CU_RESOURCE_TYPE_ARRAY;
import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_DEFERRED_MAPPING;
import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_SPARSE;
import static jcuda.driver.JCudaDriver.CU_MEM_CREATE_USAGE_TILE_POOL;
import static jcuda.driver.JCudaDriver.cuArrayGetMemoryRequirements;
import static jcuda.driver.JCudaDriver.cuArrayGetSparseProperties;
import static jcuda.driver.JCudaDriver.cuMemCreate;
import static jcuda.driver.JCudaDriver.cuMemGetAllocationGranularity;
import static jcuda.driver.JCudaDriver.cuMemMapArrayAsync;
import static jcuda.driver.JCudaDriver.cuMemRelease;
import static jcuda.driver.JCudaDriver.cuMipmappedArrayGetMemoryRequirements;
import static jcuda.driver.JCudaDriver.cuMipmappedArrayGetSparseProperties;
import static jcuda.runtime.JCuda.cudaArrayGetMemoryRequirements;
import static jcuda.runtime.JCuda.cudaArrayGetSparseProperties;
import static jcuda.runtime.JCuda.cudaMemcpy2DToArray;
import static jcuda.runtime.JCuda.cudaMipmappedArrayGetMemoryRequirements;
import static jcuda.runtime.JCuda.cudaMipmappedArrayGetSparseProperties;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_ARRAY3D_DESCRIPTOR;
import jcuda.driver.CUDA_ARRAY_MEMORY_REQUIREMENTS;
import jcuda.driver.CUDA_ARRAY_SPARSE_PROPERTIES;
import jcuda.driver.CUarray;
import jcuda.driver.CUarrayMapInfo;
import jcuda.driver.CUmemAllocationProp;
import jcuda.driver.CUmemGenericAllocationHandle;
import jcuda.driver.CUmemLocation;
import jcuda.driver.CUmipmappedArray;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaArrayMemoryRequirements;
import jcuda.runtime.cudaArraySparseProperties;
import jcuda.runtime.cudaMipmappedArray;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/** Arrays whose memory is mapped later, whole or tile by tile. */
@NeedsGpu
class SparseArrayTest {
    private static final int SIDE = 512;
    /** A tile of 64 KiB, in floats. */
    private static final int[] TILE = {128, 128, 1};

    @Test
    void sparseArrayReportsItsTile() {
        CUarray array = Images.create(Images.descriptor(SIDE, SIDE, 0, CUDA_ARRAY3D_SPARSE));
        CUDA_ARRAY_SPARSE_PROPERTIES driver = new CUDA_ARRAY_SPARSE_PROPERTIES();
        cudaArraySparseProperties runtime = new cudaArraySparseProperties();
        cuArrayGetSparseProperties(driver, array);
        cudaArrayGetSparseProperties(runtime, new cudaArray(array));
        assertTiles(driver, runtime);
    }

    @Test
    void sparseMipmapReportsItsTileAndItsTail() {
        CUmipmappedArray levels = Images.createMipmapped(Images.descriptor(SIDE, SIDE, 0, CUDA_ARRAY3D_SPARSE), 6);
        CUDA_ARRAY_SPARSE_PROPERTIES driver = new CUDA_ARRAY_SPARSE_PROPERTIES();
        cudaArraySparseProperties runtime = new cudaArraySparseProperties();
        cuMipmappedArrayGetSparseProperties(driver, levels);
        cudaMipmappedArrayGetSparseProperties(runtime, as(levels));
        assertTiles(driver, runtime);
        assertEquals(3, driver.miptailFirstLevel);
        assertTrue(driver.miptailSize > 0);
        assertEquals(driver.miptailSize, runtime.miptailSize);
    }

    @Test
    void deferredArraysSayHowMuchMemoryTheyNeed() {
        CUDA_ARRAY3D_DESCRIPTOR shape = Images.descriptor(SIDE, SIDE, 0, CUDA_ARRAY3D_DEFERRED_MAPPING);
        CUarray array = Images.create(shape);
        CUDA_ARRAY_MEMORY_REQUIREMENTS driver = new CUDA_ARRAY_MEMORY_REQUIREMENTS();
        cudaArrayMemoryRequirements runtime = new cudaArrayMemoryRequirements();
        cuArrayGetMemoryRequirements(driver, array, Device.handle());
        cudaArrayGetMemoryRequirements(runtime, new cudaArray(array), 0);
        assertEquals(SIDE * SIDE * Sizeof.FLOAT, driver.size);
        assertEquals(1, Long.bitCount(driver.alignment));
        assertArrayEquals(new long[] {driver.size, driver.alignment}, new long[] {runtime.size, runtime.alignment});

        CUmipmappedArray levels = Images.createMipmapped(shape, 3);
        cuMipmappedArrayGetMemoryRequirements(driver, levels, Device.handle());
        assertTrue(driver.size > runtime.size);
        cudaMipmappedArrayGetMemoryRequirements(runtime, as(levels), 0);
        assertEquals(driver.size, runtime.size);
    }

    @Test
    @NeedsOurJar
    void tileThatIsMappedTwiceShowsTheSameData() {
        int width = 2 * TILE[0];
        CUarray array = Images.create(Images.descriptor(width, TILE[1], 0, CUDA_ARRAY3D_SPARSE));
        CUmemGenericAllocationHandle tiles = tilePool();
        CUarrayMapInfo[] mappings = {firstTile(tiles, array, 0), firstTile(tiles, array, TILE[0])};
        cuMemMapArrayAsync(mappings, mappings.length, null);
        cudaMemcpy2DToArray(new cudaArray(array), 0, 0, Pointer.to(new float[] {42}), 4, 4, 1, cudaMemcpyHostToDevice);
        assertEquals(42f, Images.read(array)[TILE[0]]);
    }

    private static CUmemGenericAllocationHandle tilePool() {
        CUmemAllocationProp properties = new CUmemAllocationProp();
        properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
        properties.location = new CUmemLocation(CU_MEM_LOCATION_TYPE_DEVICE, 0);
        properties.allocFlags.usage = CU_MEM_CREATE_USAGE_TILE_POOL;
        long size = longOf(page -> cuMemGetAllocationGranularity(page, properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
        CUmemGenericAllocationHandle pool = new CUmemGenericAllocationHandle();
        cuMemCreate(pool, size, properties, 0);
        defer(() -> cuMemRelease(pool));
        return pool;
    }

    /** Puts the pool's first tile at this column of the array. */
    private static CUarrayMapInfo firstTile(CUmemGenericAllocationHandle pool, CUarray array, int column) {
        CUarrayMapInfo mapping = new CUarrayMapInfo();
        mapping.resourceType = CU_RESOURCE_TYPE_ARRAY;
        mapping.array = array;
        mapping.subresourceType = CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL;
        mapping.sparseLevel_offsetX = column;
        mapping.sparseLevel_extentWidth = TILE[0];
        mapping.sparseLevel_extentHeight = TILE[1];
        mapping.sparseLevel_extentDepth = TILE[2];
        mapping.memOperationType = CU_MEM_OPERATION_TYPE_MAP;
        mapping.memHandleType = CU_MEM_HANDLE_TYPE_GENERIC;
        mapping.memHandle = pool;
        mapping.deviceBitMask = 1;
        return mapping;
    }

    private static void assertTiles(CUDA_ARRAY_SPARSE_PROPERTIES driver, cudaArraySparseProperties runtime) {
        assertArrayEquals(TILE, new int[] {driver.tileExtent.width, driver.tileExtent.height, driver.tileExtent.depth});
        assertArrayEquals(TILE,
            new int[] {runtime.tileExtent.width, runtime.tileExtent.height, runtime.tileExtent.depth});
    }

    private static cudaMipmappedArray as(CUmipmappedArray levels) {
        return Fields.withHandle(new cudaMipmappedArray(), Fields.handle(levels));
    }
}
