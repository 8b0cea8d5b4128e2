package jcuda.tests.behaviour;

import static jcuda.driver.CUaddress_mode.CU_TR_ADDRESS_MODE_BORDER;
import static jcuda.driver.CUarray_format.CU_AD_FORMAT_FLOAT;
import static jcuda.driver.CUfilter_mode.CU_TR_FILTER_MODE_LINEAR;
import static jcuda.driver.JCudaDriver.CU_PARAM_TR_DEFAULT;
import static jcuda.driver.JCudaDriver.CU_TRSA_OVERRIDE_FORMAT;
import static jcuda.driver.JCudaDriver.CU_TRSF_NORMALIZED_COORDINATES;
import static jcuda.driver.JCudaDriver.cuModuleGetSurfRef;
import static jcuda.driver.JCudaDriver.cuModuleGetTexRef;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.driver.JCudaDriver.cuParamSetTexRef;
import static jcuda.driver.JCudaDriver.cuSurfRefGetArray;
import static jcuda.driver.JCudaDriver.cuSurfRefSetArray;
import static jcuda.driver.JCudaDriver.cuTexRefDestroy;
import static jcuda.driver.JCudaDriver.cuTexRefGetAddress;
import static jcuda.driver.JCudaDriver.cuTexRefGetAddressMode;
import static jcuda.driver.JCudaDriver.cuTexRefGetArray;
import static jcuda.driver.JCudaDriver.cuTexRefGetBorderColor;
import static jcuda.driver.JCudaDriver.cuTexRefGetFilterMode;
import static jcuda.driver.JCudaDriver.cuTexRefGetFlags;
import static jcuda.driver.JCudaDriver.cuTexRefGetFormat;
import static jcuda.driver.JCudaDriver.cuTexRefGetMaxAnisotropy;
import static jcuda.driver.JCudaDriver.cuTexRefGetMipmapFilterMode;
import static jcuda.driver.JCudaDriver.cuTexRefGetMipmapLevelBias;
import static jcuda.driver.JCudaDriver.cuTexRefGetMipmapLevelClamp;
import static jcuda.driver.JCudaDriver.cuTexRefGetMipmappedArray;
import static jcuda.driver.JCudaDriver.cuTexRefSetAddress;
import static jcuda.driver.JCudaDriver.cuTexRefSetAddress2D;
import static jcuda.driver.JCudaDriver.cuTexRefSetAddressMode;
import static jcuda.driver.JCudaDriver.cuTexRefSetArray;
import static jcuda.driver.JCudaDriver.cuTexRefSetBorderColor;
import static jcuda.driver.JCudaDriver.cuTexRefSetFilterMode;
import static jcuda.driver.JCudaDriver.cuTexRefSetFlags;
import static jcuda.driver.JCudaDriver.cuTexRefSetFormat;
import static jcuda.driver.JCudaDriver.cuTexRefSetMaxAnisotropy;
import static jcuda.driver.JCudaDriver.cuTexRefSetMipmapFilterMode;
import static jcuda.driver.JCudaDriver.cuTexRefSetMipmapLevelBias;
import static jcuda.driver.JCudaDriver.cuTexRefSetMipmapLevelClamp;
import static jcuda.driver.JCudaDriver.cuTexRefSetMipmappedArray;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.floatOf;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import jcuda.driver.CUarray;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmipmappedArray;
import jcuda.driver.CUmodule;
import jcuda.driver.CUsurfref;
import jcuda.driver.CUtexref;
import jcuda.driver.JCudaDriver;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Resources;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@NeedsDevice
class TextureReferenceTest {
    private final CUmodule module = new CUmodule();
    private final CUtexref image = new CUtexref();

    @BeforeEach
    void loadModule() {
        cuModuleLoadData(module, Resources.text("behaviour/references.ptx"));
        defer(() -> cuModuleUnload(module));
        cuModuleGetTexRef(image, module, "image");
    }

    @Test
    void kernelFiltersABoundArray() {
        CUarray array = Images.ramp(4, 2, 0);
        cuTexRefSetArray(image, array, CU_TRSA_OVERRIDE_FORMAT);
        cuTexRefSetFilterMode(image, CU_TR_FILTER_MODE_LINEAR);
        cuParamSetTexRef(Kernels.function(module, "sample"), CU_PARAM_TR_DEFAULT, image);
        assertEquals(3.5f, sample(1, 1));
        assertEquals(array, filled(new CUarray(), bound -> cuTexRefGetArray(bound, image)));
        assertEquals(CU_TR_FILTER_MODE_LINEAR, intOf(mode -> cuTexRefGetFilterMode(mode, image)));
    }

    @Test
    void kernelFetchesFromLinearMemory() {
        CUdeviceptr memory = Memory.upload(Samples.floatRamp(256));
        cuTexRefSetFormat(image, CU_AD_FORMAT_FLOAT, 1);
        assertEquals(8, longOf(misalignment -> cuTexRefSetAddress(misalignment, image, memory.withByteOffset(8), 512)));
        assertEquals(4f, Images.result(Kernels.function(module, "fetch"), 3));
        assertEquals(memory, filled(new CUdeviceptr(), bound -> cuTexRefGetAddress(bound, image)));
        int[] format = new int[1];
        assertEquals(1, intOf(channels -> cuTexRefGetFormat(format, channels, image)));
        assertEquals(CU_AD_FORMAT_FLOAT, format[0]);
    }

    @Test
    void kernelSamplesPitchedMemory() {
        cuTexRefSetAddress2D(image, Images.descriptor(4, 2), Memory.upload(Samples.floatRamp(256)), 512);
        assertEquals(130f, sample(1.5f, 1.5f));
    }

    @Test
    void kernelSeesTheBorderColour() {
        float[] colour = {0.25f, 0.5f, 0.75f, 1};
        cuTexRefSetArray(image, Images.ramp(4, 2, 0), CU_TRSA_OVERRIDE_FORMAT);
        cuTexRefSetFlags(image, CU_TRSF_NORMALIZED_COORDINATES);
        cuTexRefSetAddressMode(image, 1, CU_TR_ADDRESS_MODE_BORDER);
        cuTexRefSetBorderColor(image, colour);
        assertEquals(0.25f, sample(0.5f, 2));
        assertEquals(CU_TRSF_NORMALIZED_COORDINATES, intOf(flags -> cuTexRefGetFlags(flags, image)));
        assertEquals(CU_TR_ADDRESS_MODE_BORDER, intOf(mode -> cuTexRefGetAddressMode(mode, image, 1)));
        assertArrayEquals(colour, filled(new float[4], found -> cuTexRefGetBorderColor(found, image)));
        refused(() -> cuTexRefSetBorderColor(image, new float[3]));
    }

    @Test
    void mipmapSettingsComeBack() {
        CUmipmappedArray levels = Images.createMipmapped(Images.descriptor(8, 8, 0, 0), 4);
        CUtexref texture = filled(new CUtexref(), JCudaDriver::cuTexRefCreate);
        defer(() -> cuTexRefDestroy(texture));
        cuTexRefSetMipmappedArray(texture, levels, CU_TRSA_OVERRIDE_FORMAT);
        cuTexRefSetMipmapFilterMode(texture, CU_TR_FILTER_MODE_LINEAR);
        cuTexRefSetMipmapLevelBias(texture, 0.5f);
        cuTexRefSetMipmapLevelClamp(texture, 1, 2);
        cuTexRefSetMaxAnisotropy(texture, 4);

        assertEquals(levels, filled(new CUmipmappedArray(), bound -> cuTexRefGetMipmappedArray(bound, texture)));
        assertEquals(CU_TR_FILTER_MODE_LINEAR, intOf(mode -> cuTexRefGetMipmapFilterMode(mode, texture)));
        assertEquals(0.5f, floatOf(bias -> cuTexRefGetMipmapLevelBias(bias, texture)));
        assertEquals(1f, floatOf(least -> cuTexRefGetMipmapLevelClamp(least, new float[1], texture)));
        assertEquals(2f, floatOf(most -> cuTexRefGetMipmapLevelClamp(new float[1], most, texture)));
        assertEquals(4, intOf(anisotropy -> cuTexRefGetMaxAnisotropy(anisotropy, texture)));
    }

    @Test
    void kernelWritesABoundSurface() {
        CUarray array = Images.ramp(2, 2, 0);
        CUsurfref canvas = filled(new CUsurfref(), surface -> cuModuleGetSurfRef(surface, module, "canvas"));
        cuSurfRefSetArray(canvas, array, 0);
        Kernels.launch(Kernels.function(module, "paintCorner"), 1, 1, 42f);
        Images.assertHolds(array, 42, 2, 3, 4);
        assertEquals(array, filled(new CUarray(), bound -> cuSurfRefGetArray(bound, canvas)));
    }

    private float sample(float x, float y) {
        return Images.result(Kernels.function(module, "sample"), x, y);
    }
}
