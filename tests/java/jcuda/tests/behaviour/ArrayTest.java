package jcuda.tests.behaviour;

import static jcuda.driver.CUarray_format.CU_AD_FORMAT_NV12;
import static jcuda.driver.CUarray_format.CU_AD_FORMAT_SIGNED_INT16;
import static jcuda.driver.CUresourcetype.CU_RESOURCE_TYPE_MIPMAPPED_ARRAY;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_SURFACE_LDST;
import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_VIDEO_ENCODE_DECODE;
import static jcuda.driver.JCudaDriver.CU_TRSF_NORMALIZED_COORDINATES;
import static jcuda.driver.JCudaDriver.cuArray3DGetDescriptor;
import static jcuda.driver.JCudaDriver.cuArrayCreate;
import static jcuda.driver.JCudaDriver.cuArrayDestroy;
import static jcuda.driver.JCudaDriver.cuArrayGetDescriptor;
import static jcuda.driver.JCudaDriver.cuArrayGetPlane;
import static jcuda.driver.JCudaDriver.cuMipmappedArrayGetLevel;
import static jcuda.driver.JCudaDriver.cuTexObjectCreate;
import static jcuda.driver.JCudaDriver.cuTexObjectDestroy;
import static jcuda.driver.JCudaDriver.cuTexObjectGetResourceDesc;
import static jcuda.runtime.JCuda.cudaArrayGetInfo;
import static jcuda.runtime.JCuda.cudaArrayGetPlane;
import static jcuda.runtime.JCuda.cudaArraySurfaceLoadStore;
import static jcuda.runtime.JCuda.cudaFreeArray;
import static jcuda.runtime.JCuda.cudaFreeMipmappedArray;
import static jcuda.runtime.JCuda.cudaGetChannelDesc;
import static jcuda.runtime.JCuda.cudaGetMipmappedArrayLevel;
import static jcuda.runtime.JCuda.cudaMalloc3DArray;
import static jcuda.runtime.JCuda.cudaMallocArray;
import static jcuda.runtime.JCuda.cudaMallocMipmappedArray;
import static jcuda.runtime.cudaChannelFormatKind.cudaChannelFormatKindSigned;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.function.Consumer;
import jcuda.driver.CUDA_ARRAY3D_DESCRIPTOR;
import jcuda.driver.CUDA_ARRAY_DESCRIPTOR;
import jcuda.driver.CUDA_RESOURCE_DESC;
import jcuda.driver.CUDA_TEXTURE_DESC;
import jcuda.driver.CUarray;
import jcuda.driver.CUmipmappedArray;
import jcuda.driver.CUtexObject;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaChannelFormatDesc;
import jcuda.runtime.cudaExtent;
import jcuda.runtime.cudaMipmappedArray;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;

@NeedsDevice
class ArrayTest {
    @Test
    void driverArrayIsDescribedByBothApis() {
        CUDA_ARRAY_DESCRIPTOR given = Images.descriptor(5, 3);
        given.Format = CU_AD_FORMAT_SIGNED_INT16;
        given.NumChannels = 2;
        CUarray array = filled(new CUarray(), created -> cuArrayCreate(created, given));
        defer(() -> cuArrayDestroy(array));

        CUDA_ARRAY_DESCRIPTOR shape = filled(new CUDA_ARRAY_DESCRIPTOR(), d -> cuArrayGetDescriptor(d, array));
        assertArrayEquals(new long[] {5, 3, CU_AD_FORMAT_SIGNED_INT16, 2},
            new long[] {shape.Width, shape.Height, shape.Format, shape.NumChannels});
        cudaChannelFormatDesc format = new cudaChannelFormatDesc();
        cudaGetChannelDesc(format, new cudaArray(array));
        assertArrayEquals(new int[] {16, 16, 0, 0, cudaChannelFormatKindSigned},
            new int[] {format.x, format.y, format.z, format.w, format.f});
    }

    @Test
    void runtimeVolumeIsDescribedByBothApis() {
        cudaArray array = runtimeArray(
            a -> cudaMalloc3DArray(a, Images.floatChannel(), new cudaExtent(5, 3, 2), cudaArraySurfaceLoadStore));
        cudaChannelFormatDesc format = new cudaChannelFormatDesc();
        cudaExtent extent = new cudaExtent();
        assertEquals(cudaArraySurfaceLoadStore, intOf(flags -> cudaArrayGetInfo(format, extent, flags, array)));
        assertArrayEquals(new long[] {5, 3, 2, 32}, new long[] {extent.width, extent.height, extent.depth, format.x});
        assertShape(new CUarray(array), 5, 3, 2, CUDA_ARRAY3D_SURFACE_LDST);
    }

    @Test
    void shortOverloadsSetNoFlags() {
        cudaChannelFormatDesc format = Images.floatChannel();
        assertShape(new CUarray(runtimeArray(array -> cudaMallocArray(array, format, 5, 3))), 5, 3, 0, 0);
        assertShape(new CUarray(runtimeArray(a -> cudaMalloc3DArray(a, format, new cudaExtent(5, 3, 2)))), 5, 3, 2, 0);
    }

    @Test
    void driverMipmapLevelsHalveAndHoldTheirOwnData() {
        CUmipmappedArray levels = Images.createMipmapped(Images.descriptor(8, 4, 0, 0), 3);
        CUarray second = filled(new CUarray(), level -> cuMipmappedArrayGetLevel(level, levels, 1));
        CUarray third = filled(new CUarray(), level -> cuMipmappedArrayGetLevel(level, levels, 2));
        assertShape(second, 4, 2, 0, 0);
        Images.write(third, 6, 7);
        Images.write(second, new float[8]);
        Images.assertHolds(third, 6, 7);
    }

    @Test
    void runtimeMipmapHasItsLevelsAndItsFlags() {
        cudaMipmappedArray levels = new cudaMipmappedArray();
        cudaExtent extent = new cudaExtent(16, 16, 0);
        cudaMallocMipmappedArray(levels, Images.floatChannel(), extent, 4, cudaArraySurfaceLoadStore);
        defer(() -> cudaFreeMipmappedArray(levels));
        cudaArray last = filled(new cudaArray(), level -> cudaGetMipmappedArrayLevel(level, levels, 3));
        assertShape(new CUarray(last), 2, 2, 0, CUDA_ARRAY3D_SURFACE_LDST);
        runtimeError(cudaErrorInvalidValue, () -> cudaGetMipmappedArrayLevel(new cudaArray(), levels, 4));
    }

    @Test
    @NeedsGpu
    void textureOverAMipmapGivesItBackAndReadsTheLevelItIsClampedTo() {
        CUDA_RESOURCE_DESC given = new CUDA_RESOURCE_DESC();
        given.resType = CU_RESOURCE_TYPE_MIPMAPPED_ARRAY;
        given.mipmap_hMipmappedArray = Images.createMipmapped(Images.descriptor(2, 2, 0, 0), 2);
        Images.write(filled(new CUarray(), l -> cuMipmappedArrayGetLevel(l, given.mipmap_hMipmappedArray, 1)), 42);
        CUDA_TEXTURE_DESC sampling = new CUDA_TEXTURE_DESC();
        sampling.flags = CU_TRSF_NORMALIZED_COORDINATES;
        sampling.minMipmapLevelClamp = 1;
        sampling.maxMipmapLevelClamp = 1;
        CUtexObject texture = filled(new CUtexObject(), object -> cuTexObjectCreate(object, given, sampling, null));
        defer(() -> cuTexObjectDestroy(texture));

        CUDA_RESOURCE_DESC resource = filled(new CUDA_RESOURCE_DESC(), d -> cuTexObjectGetResourceDesc(d, texture));
        assertEquals(given.mipmap_hMipmappedArray, resource.mipmap_hMipmappedArray);
        assertEquals(42f, Images.sample(texture, 0.5f, 0.5f));
    }

    @Test
    @NeedsGpu
    void videoFrameHasAChromaPlaneOfHalfItsSize() {
        int video = CUDA_ARRAY3D_VIDEO_ENCODE_DECODE;
        CUDA_ARRAY3D_DESCRIPTOR frame = Images.descriptor(256, 128, 0, video);
        frame.Format = CU_AD_FORMAT_NV12;
        frame.NumChannels = 3;
        CUarray array = Images.create(frame);
        assertShape(filled(new CUarray(), plane -> cuArrayGetPlane(plane, array, 0)), 256, 128, 0, video);
        cudaArray chroma = filled(new cudaArray(), plane -> cudaArrayGetPlane(plane, new cudaArray(array), 1));
        assertShape(new CUarray(chroma), 128, 64, 0, video);
    }

    @Test
    @NeedsGpu
    void ordinaryArrayHasNoPlanes() {
        CUarray array = Images.ramp(4, 2, 0);
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuArrayGetPlane(new CUarray(), array, 0));
        runtimeError(cudaErrorInvalidValue, () -> cudaArrayGetPlane(new cudaArray(), new cudaArray(array), 0));
    }

    private static cudaArray runtimeArray(Consumer<cudaArray> allocate) {
        cudaArray array = filled(new cudaArray(), allocate);
        defer(() -> cudaFreeArray(array));
        return array;
    }

    private static void assertShape(CUarray array, long... widthHeightDepthFlags) {
        CUDA_ARRAY3D_DESCRIPTOR shape = filled(new CUDA_ARRAY3D_DESCRIPTOR(), d -> cuArray3DGetDescriptor(d, array));
        assertArrayEquals(widthHeightDepthFlags, new long[] {shape.Width, shape.Height, shape.Depth, shape.Flags});
    }
}
