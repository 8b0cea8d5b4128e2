package jcuda.tests.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.util.Arrays;
import jcuda.Pointer;
import jcuda.driver.CUDA_ARRAY_DESCRIPTOR;
import jcuda.driver.CUDA_MEMCPY2D;
import jcuda.driver.CUDA_RESOURCE_DESC;
import jcuda.driver.CUarray;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUdevprop;
import jcuda.driver.CUmemAllocationProp;
import jcuda.runtime.cudaDeviceProp;
import jcuda.runtime.cudaExtent;
import jcuda.runtime.cudaMemcpy3DParms;
import jcuda.runtime.cudaTextureDesc;
import jcuda.runtime.dim3;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/** The structs as Java objects. */
class StructTest {
    @Test
    void fieldsThatProgramsUseWithoutCreatingThemAreThere() {
        assertEquals(new CUdeviceptr(), new CUDA_MEMCPY2D().srcDevice);
        assertEquals(new CUarray(), new CUDA_RESOURCE_DESC().array_hArray);
        assertEquals(new Pointer(), new cudaMemcpy3DParms().srcPtr.ptr);
        assertEquals(0, new CUmemAllocationProp().allocFlags.usage);
        assertEquals(3, new cudaTextureDesc().addressMode.length);
        assertEquals(16, new cudaDeviceProp().uuid.bytes.length);
        assertEquals(1, new dim3().z);
    }

    @Test
    void textListsTheFieldsInOrder() {
        assertEquals("cudaExtent[width=1,height=2,depth=3]", new cudaExtent(1, 2, 3).toString());
    }

    @Test
    @NeedsOurJar
    void textHasTheRightClassAndEachFieldOnce() {
        assertTrue(new CUDA_ARRAY_DESCRIPTOR().toString().startsWith("CUDA_ARRAY_DESCRIPTOR["));
        for (Object struct : Arrays.asList(new CUdevprop(), new cudaDeviceProp())) {
            for (Field field : struct.getClass().getFields()) {
                assertEquals(2, struct.toString().split("\\b" + field.getName() + "=").length, field.getName());
            }
        }
    }

    @Test
    @NeedsOurJar
    void deviceNameIsACStringWithItsPunctuation() {
        cudaDeviceProp properties = new cudaDeviceProp();
        properties.setName("A100-SXM4-40GB");
        assertEquals("A100-SXM4-40GB", properties.getName());
        properties.setName("T4");
        assertEquals("T4", properties.getName());
    }
}
