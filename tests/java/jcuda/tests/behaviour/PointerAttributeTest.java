package jcuda.tests.behaviour;

import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_DEVICE;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_CONTEXT;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_HOST_POINTER;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_IS_MANAGED;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_RANGE_SIZE;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_RANGE_START_ADDR;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_SYNC_MEMOPS;
import static jcuda.driver.JCudaDriver.cuPointerGetAttribute;
import static jcuda.driver.JCudaDriver.cuPointerGetAttributes;
import static jcuda.driver.JCudaDriver.cuPointerSetAttribute;
import static jcuda.runtime.JCuda.cudaPointerGetAttributes;
import static jcuda.runtime.cudaMemoryType.cudaMemoryTypeDevice;
import static jcuda.runtime.cudaMemoryType.cudaMemoryTypeHost;
import static jcuda.runtime.cudaMemoryType.cudaMemoryTypeManaged;
import static jcuda.runtime.cudaMemoryType.cudaMemoryTypeUnregistered;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;

import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.runtime.cudaPointerAttributes;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.Test;

@NeedsDevice
class PointerAttributeTest {
    @Test
    void valueGoesIntoAnArrayOrAHandle() {
        CUdeviceptr memory = Memory.device(1000);
        CUdeviceptr inside = memory.withByteOffset(500);
        assertEquals(CU_MEMORYTYPE_DEVICE,
            intOf(type -> cuPointerGetAttribute(Pointer.to(type), CU_POINTER_ATTRIBUTE_MEMORY_TYPE, inside)));
        assertEquals(1000,
            longOf(size -> cuPointerGetAttribute(Pointer.to(size), CU_POINTER_ATTRIBUTE_RANGE_SIZE, inside)));
        CUdeviceptr start = new CUdeviceptr();
        cuPointerGetAttribute(Pointer.to(start), CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, inside);
        assertEquals(memory, start);
    }

    @Test
    void severalValuesComeAtOnce() {
        CUdeviceptr managed = Memory.managed(64);
        int[] attributes =
            {CU_POINTER_ATTRIBUTE_IS_MANAGED, CU_POINTER_ATTRIBUTE_CONTEXT, CU_POINTER_ATTRIBUTE_HOST_POINTER};
        int[] isManaged = new int[1];
        CUcontext context = new CUcontext();
        Pointer host = new Pointer();
        Pointer slots = Pointer.to(Pointer.to(isManaged), Pointer.to(context), Pointer.to(host));
        cuPointerGetAttributes(attributes.length, attributes, slots, managed);
        assertEquals(1, isManaged[0]);
        assertEquals(Device.context(), context);
        assertEquals(Fields.address(managed), Fields.address(host));
    }

    @Test
    void attributeThatIsSetIsReadBack() {
        CUdeviceptr memory = Memory.device(64);
        int[] value = {0};
        cuPointerSetAttribute(Pointer.to(new int[] {1}), CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, memory);
        cuPointerGetAttribute(Pointer.to(value), CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, memory);
        assertEquals(1, value[0]);
    }

    @Test
    void runtimeTellsEveryKindOfMemoryApart() {
        Pointer device = Memory.device(64).withByteOffset(8);
        Pointer pinned = Memory.pinned(64).withByteOffset(8);
        assertEquals(cudaMemoryTypeDevice, attributes(device).type);
        assertEquals(Fields.address(device), Fields.address(attributes(device).devicePointer));
        assertEquals(0, Fields.address(attributes(device).hostPointer));
        assertEquals(cudaMemoryTypeHost, attributes(pinned).type);
        assertEquals(Fields.address(pinned), Fields.address(attributes(pinned).hostPointer));
        assertEquals(cudaMemoryTypeManaged, attributes(Memory.managed(64)).type);
        assertEquals(cudaMemoryTypeUnregistered, attributes(Pointer.to(Memory.direct(64))).type);
        assertEquals(cudaMemoryTypeUnregistered, attributes(Pointer.to(new int[16])).type);
    }

    private static cudaPointerAttributes attributes(Pointer pointer) {
        return filled(new cudaPointerAttributes(), attributes -> cudaPointerGetAttributes(attributes, pointer));
    }
}
