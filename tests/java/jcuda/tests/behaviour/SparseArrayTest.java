package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_DEFERRED_MAPPING;
import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_SPARSE;
import static jcuda.driver.JCudaDriver.cuArrayGetMemoryRequirements;
import static jcuda.driver.JCudaDriver.cuArrayGetSparseProperties;
import static jcuda.driver.JCudaDriver.cuMipmappedArrayGetMemoryRequirements;
import static jcuda.driver.JCudaDriver.cuMipmappedArrayGetSparseProperties;
import static jcuda.runtime.JCuda.cudaArrayGetMemoryRequirements;
import static jcuda.runtime.JCuda.cudaArrayGetSparseProperties;
import static jcuda.runtime.JCuda.cudaMipmappedArrayGetMemoryRequirements;
import static jcuda.runtime.JCuda.cudaMipmappedArrayGetSparseProperties;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jcuda.Sizeof;
import jcuda.driver.CUDA_ARRAY3D_DESCRIPTOR;
import jcuda.driver.CUDA_ARRAY_MEMORY_REQUIREMENTS;
import jcuda.driver.CUDA_ARRAY_SPARSE_PROPERTIES;
import jcuda.driver.CUarray;
import jcuda.driver.CUmipmappedArray;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaArrayMemoryRequirements;
import jcuda.runtime.cudaArraySparseProperties;
import jcuda.runtime.cudaMipmappedArray;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsGpu;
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

    private static void assertTiles(CUDA_ARRAY_SPARSE_PROPERTIES driver, cudaArraySparseProperties runtime) {
        assertArrayEquals(TILE, new int[] {driver.tileExtent.width, driver.tileExtent.height, driver.tileExtent.depth});
        assertArrayEquals(TILE,
            new int[] {runtime.tileExtent.width, runtime.tileExtent.height, runtime.tileExtent.depth});
    }

    private static cudaMipmappedArray as(CUmipmappedArray levels) {
        return Fields.withHandle(new cudaMipmappedArray(), Fields.handle(levels));
    }
}
