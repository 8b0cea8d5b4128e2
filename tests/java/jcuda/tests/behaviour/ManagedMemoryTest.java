package jcuda.tests.behaviour;

import static jcuda.driver.CUmemAttach_flags.CU_MEM_ATTACH_GLOBAL;
import static jcuda.driver.CUmemAttach_flags.CU_MEM_ATTACH_HOST;
import static jcuda.driver.CUmemAttach_flags.CU_MEM_ATTACH_SINGLE;
import static jcuda.driver.CUmem_advise.CU_MEM_ADVISE_SET_PREFERRED_LOCATION;
import static jcuda.driver.CUmem_advise.CU_MEM_ADVISE_SET_READ_MOSTLY;
import static jcuda.driver.CUmem_range_attribute.CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION;
import static jcuda.driver.CUmem_range_attribute.CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION;
import static jcuda.driver.CUmem_range_attribute.CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY;
import static jcuda.driver.JCudaDriver.CU_DEVICE_CPU;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuMemAdvise;
import static jcuda.driver.JCudaDriver.cuMemAllocManaged;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemPrefetchAsync;
import static jcuda.driver.JCudaDriver.cuMemRangeGetAttribute;
import static jcuda.driver.JCudaDriver.cuMemRangeGetAttributes;
import static jcuda.driver.JCudaDriver.cuStreamAttachMemAsync;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.runtime.JCuda.cudaCpuDeviceId;
import static jcuda.runtime.JCuda.cudaDeviceSynchronize;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaInvalidDeviceId;
import static jcuda.runtime.JCuda.cudaMallocManaged;
import static jcuda.runtime.JCuda.cudaMemAdvise;
import static jcuda.runtime.JCuda.cudaMemAttachGlobal;
import static jcuda.runtime.JCuda.cudaMemAttachHost;
import static jcuda.runtime.JCuda.cudaMemAttachSingle;
import static jcuda.runtime.JCuda.cudaMemPrefetchAsync;
import static jcuda.runtime.JCuda.cudaMemRangeGetAttribute;
import static jcuda.runtime.JCuda.cudaMemRangeGetAttributes;
import static jcuda.runtime.JCuda.cudaStreamAttachMemAsync;
import static jcuda.runtime.cudaMemRangeAttribute.cudaMemRangeAttributeAccessedBy;
import static jcuda.runtime.cudaMemRangeAttribute.cudaMemRangeAttributeLastPrefetchLocation;
import static jcuda.runtime.cudaMemRangeAttribute.cudaMemRangeAttributeReadMostly;
import static jcuda.runtime.cudaMemoryAdvise.cudaMemAdviseSetAccessedBy;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsDevice
class ManagedMemoryTest {
    private static final int BYTES = 1 << 16;

    @ParameterizedTest
    @ValueSource(ints = {CU_MEM_ATTACH_GLOBAL, CU_MEM_ATTACH_HOST})
    void driverMemoryIsSharedByJavaAndAKernel(int flags) {
        CUdeviceptr memory = new CUdeviceptr().withByteOffset(12);
        cuMemAllocManaged(memory, BYTES, flags);
        defer(() -> cuMemFree(memory));
        CUstream stream = Streams.stream();
        cuStreamAttachMemAsync(stream, memory, 0, CU_MEM_ATTACH_SINGLE);
        assertShared(memory, stream);
    }

    @ParameterizedTest
    @ValueSource(ints = {cudaMemAttachGlobal, cudaMemAttachHost})
    void runtimeMemoryIsSharedByJavaAndAKernel(int flags) {
        Pointer memory = Pointer.to(new int[4]).withByteOffset(12);
        cudaMallocManaged(memory, BYTES, flags);
        defer(() -> cudaFree(memory));
        CUstream stream = Streams.stream();
        cudaStreamAttachMemAsync(new cudaStream_t(stream), memory, 0, cudaMemAttachSingle);
        assertShared(memory, stream);
    }

    @Test
    void driverAdviceAndPrefetchShowInTheRange() {
        CUdeviceptr memory = Memory.managed(BYTES);
        cuMemAdvise(memory, BYTES, CU_MEM_ADVISE_SET_READ_MOSTLY, null);
        cuMemAdvise(memory, BYTES, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, CU_DEVICE_CPU);
        cuMemPrefetchAsync(memory, BYTES, Device.handle(), null);
        cuCtxSynchronize();

        assertEquals(1, intOf(value ->
            cuMemRangeGetAttribute(Pointer.to(value), Sizeof.INT, CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, memory, BYTES)));
        int[] attributes = {CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION};
        int[] values = {7, 7};
        Pointer[] slots = {Pointer.to(values), Pointer.to(values).withByteOffset(Sizeof.INT)};
        cuMemRangeGetAttributes(slots, new long[] {Sizeof.INT, Sizeof.INT}, attributes, 2, memory, BYTES);
        assertArrayEquals(new int[] {cudaCpuDeviceId, 0}, values);
    }

    @Test
    void runtimeAdviceAndPrefetchShowInTheRange() {
        Pointer memory = Memory.managed(BYTES);
        cudaMemAdvise(memory, BYTES, cudaMemAdviseSetAccessedBy, 0);
        cudaMemPrefetchAsync(memory, BYTES, cudaCpuDeviceId, null);
        cudaDeviceSynchronize();

        assertEquals(cudaCpuDeviceId, intOf(value -> cudaMemRangeGetAttribute(
            Pointer.to(value), Sizeof.INT, cudaMemRangeAttributeLastPrefetchLocation, memory, BYTES)));
        int[] accessedBy = {7, 7};
        int[] readMostly = {7};
        cudaMemRangeGetAttributes(new Pointer[] {Pointer.to(accessedBy), Pointer.to(readMostly)}, new long[] {8, 4},
            new int[] {cudaMemRangeAttributeAccessedBy, cudaMemRangeAttributeReadMostly}, 2, memory, BYTES);
        assertArrayEquals(new int[] {0, cudaInvalidDeviceId}, accessedBy);
        assertEquals(0, readMostly[0]);
    }

    private static void assertShared(Pointer memory, CUstream stream) {
        cuStreamSynchronize(stream);
        ByteBuffer buffer = memory.getByteBuffer();
        assertEquals(BYTES, buffer.capacity());
        buffer.putInt(0, 6);
        Kernels.launch(stream, Samples.kernel("scale"), 1, 1, memory, 7);
        cuStreamSynchronize(stream);
        assertEquals(42, buffer.getInt(0));
    }
}
