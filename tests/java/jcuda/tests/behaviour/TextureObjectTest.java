package jcuda.tests.behaviour;

import static jcuda.driver.CUaddress_mode.CU_TR_ADDRESS_MODE_BORDER;
import static jcuda.driver.CUaddress_mode.CU_TR_ADDRESS_MODE_CLAMP;
import static jcuda.driver.CUaddress_mode.CU_TR_ADDRESS_MODE_WRAP;
import static jcuda.driver.CUarray_format.CU_AD_FORMAT_FLOAT;
import static jcuda.driver.CUfilter_mode.CU_TR_FILTER_MODE_LINEAR;
import static jcuda.driver.CUresourceViewFormat.CU_RES_VIEW_FORMAT_FLOAT_1X32;
import static jcuda.driver.CUresourcetype.CU_RESOURCE_TYPE_ARRAY;
import static jcuda.driver.CUresourcetype.CU_RESOURCE_TYPE_LINEAR;
import static jcuda.driver.CUresourcetype.CU_RESOURCE_TYPE_PITCH2D;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.CU_TRSF_NORMALIZED_COORDINATES;
import static jcuda.driver.JCudaDriver.cuTexObjectCreate;
import static jcuda.driver.JCudaDriver.cuTexObjectDestroy;
import static jcuda.driver.JCudaDriver.cuTexObjectGetResourceDesc;
import static jcuda.driver.JCudaDriver.cuTexObjectGetResourceViewDesc;
import static jcuda.driver.JCudaDriver.cuTexObjectGetTextureDesc;
import static jcuda.runtime.JCuda.cudaCreateChannelDesc;
import static jcuda.runtime.JCuda.cudaCreateTextureObject;
import static jcuda.runtime.JCuda.cudaDestroyTextureObject;
import static jcuda.runtime.JCuda.cudaGetTextureObjectResourceDesc;
import static jcuda.runtime.JCuda.cudaGetTextureObjectResourceViewDesc;
import static jcuda.runtime.JCuda.cudaGetTextureObjectTextureDesc;
import static jcuda.runtime.cudaChannelFormatKind.cudaChannelFormatKindFloat;
import static jcuda.runtime.cudaChannelFormatKind.cudaChannelFormatKindUnsigned;
import static jcuda.runtime.cudaResourceType.cudaResourceTypeArray;
import static jcuda.runtime.cudaResourceType.cudaResourceTypeLinear;
import static jcuda.runtime.cudaResourceType.cudaResourceTypePitch2D;
import static jcuda.runtime.cudaTextureAddressMode.cudaAddressModeClamp;
import static jcuda.runtime.cudaTextureAddressMode.cudaAddressModeMirror;
import static jcuda.runtime.cudaTextureAddressMode.cudaAddressModeWrap;
import static jcuda.runtime.cudaTextureFilterMode.cudaFilterModeLinear;
import static jcuda.runtime.cudaTextureReadMode.cudaReadModeElementType;
import static jcuda.runtime.cudaTextureReadMode.cudaReadModeNormalizedFloat;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import jcuda.driver.CUDA_RESOURCE_DESC;
import jcuda.driver.CUDA_RESOURCE_VIEW_DESC;
import jcuda.driver.CUDA_TEXTURE_DESC;
import jcuda.driver.CUarray;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUtexObject;
import jcuda.runtime.cudaResourceDesc;
import jcuda.runtime.cudaResourceViewDesc;
import jcuda.runtime.cudaTextureDesc;
import jcuda.runtime.cudaTextureObject;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/** Textures over 1, 2, 3... in rows of four. The centre of the first texel is at (0.5, 0.5). */
@NeedsDevice
class TextureObjectTest {
    @Test
    void driverTextureFiltersAndClamps() {
        CUDA_TEXTURE_DESC sampling = sampling(CU_TR_ADDRESS_MODE_CLAMP);
        sampling.filterMode = CU_TR_FILTER_MODE_LINEAR;
        CUtexObject texture = create(Images.resource(Images.ramp(4, 2, 0)), sampling, null);
        assertEquals(7f, Images.sample(texture, 2.5f, 1.5f));
        assertEquals(3.5f, Images.sample(texture, 1f, 1f));
        assertEquals(4f, Images.sample(texture, 9f, -9f));
    }

    @Test
    void driverDescriptorsComeBack() {
        CUarray array = Images.ramp(4, 2, 0);
        CUDA_TEXTURE_DESC given = sampling(CU_TR_ADDRESS_MODE_BORDER);
        given.addressMode[1] = CU_TR_ADDRESS_MODE_WRAP;
        given.flags = CU_TRSF_NORMALIZED_COORDINATES;
        given.borderColor = new float[] {0.25f, 0.5f, 0.75f, 1};
        CUtexObject texture = create(Images.resource(array), given, null);
        assertEquals(0.25f, Images.sample(texture, 2f, 0.25f));
        assertEquals(5f, Images.sample(texture, 0.125f, 1.75f));

        // NVIDIA's driver does not give the border colour back.
        CUDA_TEXTURE_DESC sampling = filled(new CUDA_TEXTURE_DESC(), d -> cuTexObjectGetTextureDesc(d, texture));
        assertArrayEquals(given.addressMode, sampling.addressMode);
        assertEquals(given.flags, sampling.flags);
        CUDA_RESOURCE_DESC resource = filled(new CUDA_RESOURCE_DESC(), d -> cuTexObjectGetResourceDesc(d, texture));
        assertEquals(CU_RESOURCE_TYPE_ARRAY, resource.resType);
        assertEquals(array, resource.array_hArray);
    }

    @Test
    void linearTextureStartsAtThePointersOffset() {
        CUDA_RESOURCE_DESC given = new CUDA_RESOURCE_DESC();
        given.resType = CU_RESOURCE_TYPE_LINEAR;
        given.linear_devPtr = Memory.upload(Samples.floatRamp(256)).withByteOffset(512);
        given.linear_format = CU_AD_FORMAT_FLOAT;
        given.linear_numChannels = 1;
        given.linear_sizeInBytes = 512;
        CUtexObject texture = create(given, sampling(CU_TR_ADDRESS_MODE_CLAMP), null);
        assertEquals(131f, Images.result(Images.kernel("fetch1D"), texture, 2));

        CUDA_RESOURCE_DESC resource = new CUDA_RESOURCE_DESC();
        resource.linear_devPtr = new CUdeviceptr().withByteOffset(64);
        cuTexObjectGetResourceDesc(resource, texture);
        assertEquals(Fields.address(given.linear_devPtr), Fields.address(resource.linear_devPtr));
        assertEquals(512, resource.linear_sizeInBytes);
    }

    @Test
    void pitchedTextureStartsAtThePointersOffset() {
        CUDA_RESOURCE_DESC given = new CUDA_RESOURCE_DESC();
        given.resType = CU_RESOURCE_TYPE_PITCH2D;
        given.pitch2D_devPtr = Memory.upload(Samples.floatRamp(384)).withByteOffset(512);
        given.pitch2D_format = CU_AD_FORMAT_FLOAT;
        given.pitch2D_numChannels = 1;
        given.pitch2D_width = 4;
        given.pitch2D_height = 2;
        given.pitch2D_pitchInBytes = 512;
        CUtexObject texture = create(given, sampling(CU_TR_ADDRESS_MODE_CLAMP), null);
        assertEquals(258f, Images.sample(texture, 1.5f, 1.5f));

        cudaResourceDesc resource = new cudaResourceDesc();
        cudaGetTextureObjectResourceDesc(resource, as(texture));
        assertEquals(cudaResourceTypePitch2D, resource.resType);
        assertEquals(Fields.address(given.pitch2D_devPtr), Fields.address(resource.pitch2D_devPtr));
        assertEquals(cudaChannelFormatKindFloat, resource.pitch2D_desc.f);
        assertArrayEquals(new long[] {4, 2, 512},
            new long[] {resource.pitch2D_width, resource.pitch2D_height, resource.pitch2D_pitchInBytes});
    }

    @Test
    void volumeIsSampled() {
        CUtexObject texture = create(Images.resource(Images.ramp(4, 2, 2)), sampling(CU_TR_ADDRESS_MODE_CLAMP), null);
        assertEquals(15f, Images.result(Images.kernel("sample3D"), texture, 2.5f, 1.5f, 1.5f));
    }

    @Test
    void viewComesBackInBothApis() {
        CUDA_RESOURCE_VIEW_DESC given = new CUDA_RESOURCE_VIEW_DESC();
        given.format = CU_RES_VIEW_FORMAT_FLOAT_1X32;
        given.width = 4;
        given.height = 2;
        CUtexObject texture = create(Images.resource(Images.ramp(4, 2, 0)), sampling(CU_TR_ADDRESS_MODE_CLAMP), given);

        CUDA_RESOURCE_VIEW_DESC driver = new CUDA_RESOURCE_VIEW_DESC();
        cudaResourceViewDesc runtime = new cudaResourceViewDesc();
        cuTexObjectGetResourceViewDesc(driver, texture);
        cudaGetTextureObjectResourceViewDesc(runtime, as(texture));
        long[] expected = {CU_RES_VIEW_FORMAT_FLOAT_1X32, 4, 2};
        assertArrayEquals(expected, new long[] {driver.format, driver.width, driver.height});
        assertArrayEquals(expected, new long[] {runtime.format, runtime.width, runtime.height});
    }

    @Test
    void runtimeDestroysATextureOfTheDriver() {
        CUtexObject texture = new CUtexObject();
        cuTexObjectCreate(texture, Images.resource(Images.ramp(4, 2, 0)), new CUDA_TEXTURE_DESC(), null);
        cudaDestroyTextureObject(as(texture));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuTexObjectGetResourceDesc(new CUDA_RESOURCE_DESC(), texture));
    }

    @Test
    @NeedsOurJar
    void runtimeTextureIsSampledAndItsDescriptorsComeBack() {
        cudaResourceDesc givenResource = Images.runtimeResource(Images.ramp(4, 2, 0));
        cudaTextureDesc given = new cudaTextureDesc();
        given.addressMode = new int[] {cudaAddressModeWrap, cudaAddressModeMirror, cudaAddressModeClamp};
        given.filterMode = cudaFilterModeLinear;
        given.normalizedCoords = 1;
        cudaTextureObject texture = new cudaTextureObject();
        cudaCreateTextureObject(texture, givenResource, given, null);
        defer(() -> cudaDestroyTextureObject(texture));
        assertEquals(5.5f, Images.sample(texture, 1.25f, 1.25f));

        cudaTextureDesc sampling = filled(new cudaTextureDesc(), d -> cudaGetTextureObjectTextureDesc(d, texture));
        assertArrayEquals(given.addressMode, sampling.addressMode);
        assertEquals(cudaFilterModeLinear, sampling.filterMode);
        assertEquals(cudaReadModeElementType, sampling.readMode);
        assertEquals(1, sampling.normalizedCoords);
        cudaResourceDesc resource = filled(new cudaResourceDesc(), d -> cudaGetTextureObjectResourceDesc(d, texture));
        assertEquals(cudaResourceTypeArray, resource.resType);
        assertEquals(givenResource.array_array, resource.array_array);
    }

    @Test
    @NeedsOurJar
    void runtimeTextureNormalisesBytesFromThePointersOffset() {
        cudaResourceDesc resource = new cudaResourceDesc();
        resource.resType = cudaResourceTypeLinear;
        resource.linear_devPtr = Memory.upload(filled(new byte[1024], bytes -> bytes[515] = 51)).withByteOffset(512);
        resource.linear_desc = cudaCreateChannelDesc(8, 0, 0, 0, cudaChannelFormatKindUnsigned);
        resource.linear_sizeInBytes = 512;
        cudaTextureDesc sampling = new cudaTextureDesc();
        sampling.readMode = cudaReadModeNormalizedFloat;
        cudaTextureObject texture = new cudaTextureObject();
        cudaCreateTextureObject(texture, resource, sampling, null);
        defer(() -> cudaDestroyTextureObject(texture));
        assertEquals(0.2f, Images.result(Images.kernel("fetch1D"), texture, 3), 1e-6f);
    }

    private static CUDA_TEXTURE_DESC sampling(int addressMode) {
        return filled(new CUDA_TEXTURE_DESC(), sampling -> Arrays.fill(sampling.addressMode, addressMode));
    }

    private static CUtexObject create(
            CUDA_RESOURCE_DESC resource, CUDA_TEXTURE_DESC sampling, CUDA_RESOURCE_VIEW_DESC view) {
        CUtexObject texture = filled(new CUtexObject(), object -> cuTexObjectCreate(object, resource, sampling, view));
        defer(() -> cuTexObjectDestroy(texture));
        return texture;
    }

    private static cudaTextureObject as(CUtexObject texture) {
        return Fields.withHandle(new cudaTextureObject(), Fields.handle(texture));
    }
}
