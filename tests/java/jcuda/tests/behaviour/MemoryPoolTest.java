package jcuda.tests.behaviour;

import static jcuda.driver.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_NONE;
import static jcuda.driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED;
import static jcuda.driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuMemAllocAsync;
import static jcuda.driver.JCudaDriver.cuMemAllocFromPoolAsync;
import static jcuda.driver.JCudaDriver.cuMemFreeAsync;
import static jcuda.driver.JCudaDriver.cuMemPoolCreate;
import static jcuda.driver.JCudaDriver.cuMemPoolDestroy;
import static jcuda.driver.JCudaDriver.cuMemPoolTrimTo;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoHAsync;
import static jcuda.driver.JCudaDriver.cuPointerGetAttribute;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmemLocation;
import jcuda.driver.CUmemPoolProps;
import jcuda.driver.CUmemoryPool;
import jcuda.driver.CUstream;
import jcuda.tests.support.Expect;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

@NeedsDevice
class MemoryPoolTest {
    @Test
    void poolIsMadeFromTheFullConstructor() {
        assertServes(new CUmemPoolProps(CU_MEM_ALLOCATION_TYPE_PINNED, CU_MEM_HANDLE_TYPE_NONE, deviceZero(), null));
    }

    @Test
    void poolIsMadeFromFieldsSetOneByOne() {
        CUmemPoolProps properties = new CUmemPoolProps();
        assertNull(properties.location);
        properties.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
        properties.location = deviceZero();
        properties.win32SecurityAttributes = new Pointer();
        assertServes(properties);
    }

    @Test
    void emptyPropertiesAreCudasError() {
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemPoolCreate(new CUmemoryPool(), new CUmemPoolProps()));
    }

    @Test
    void propertiesPrintEveryField() {
        String text = new CUmemPoolProps(CU_MEM_ALLOCATION_TYPE_PINNED, 0, deviceZero(), null).toString();
        assertTrue(text.startsWith("CUmemPoolProps[") && text.endsWith("]"), text);
        Expect.contains(text, "allocType=", "handleTypes=", "location=" + deviceZero(), "win32SecurityAttributes=null");
    }

    @Test
    void defaultPoolAllocatesInStreamOrder() {
        CUstream stream = Streams.stream();
        assertUsable(filled(new CUdeviceptr(), memory -> cuMemAllocAsync(memory, Sizeof.INT, stream)), stream);
    }

    private static void assertServes(CUmemPoolProps properties) {
        CUmemoryPool pool = filled(new CUmemoryPool(), created -> cuMemPoolCreate(created, properties));
        defer(() -> cuMemPoolDestroy(pool));
        CUstream stream = Streams.stream();
        CUdeviceptr memory = filled(new CUdeviceptr(), m -> cuMemAllocFromPoolAsync(m, Sizeof.INT, pool, stream));
        CUmemoryPool owner = new CUmemoryPool();
        cuPointerGetAttribute(Pointer.to(owner), CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, memory);
        assertEquals(pool, owner);
        assertUsable(memory, stream);
        assertEquals(CUDA_SUCCESS, cuMemPoolTrimTo(pool, 0));
    }

    private static void assertUsable(CUdeviceptr memory, CUstream stream) {
        int[] value = new int[1];
        Kernels.launch(stream, Samples.kernel("store"), 1, 1, memory, 42);
        cuMemcpyDtoHAsync(Pointer.to(value), memory, Sizeof.INT, stream);
        cuMemFreeAsync(memory, stream);
        cuStreamSynchronize(stream);
        assertEquals(42, value[0]);
    }

    private static CUmemLocation deviceZero() {
        return new CUmemLocation(CU_MEM_LOCATION_TYPE_DEVICE, 0);
    }
}
