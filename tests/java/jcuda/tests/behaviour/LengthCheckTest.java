package jcuda.tests.behaviour;

import static jcuda.driver.CUmem_range_attribute.CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_DEVICE;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_HOST;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_RANGE_SIZE;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuDeviceGetCount;
import static jcuda.driver.JCudaDriver.cuDeviceGetPCIBusId;
import static jcuda.driver.JCudaDriver.cuDeviceGetProperties;
import static jcuda.driver.JCudaDriver.cuGetErrorName;
import static jcuda.driver.JCudaDriver.cuGraphicsMapResources;
import static jcuda.driver.JCudaDriver.cuLaunchCooperativeKernelMultiDevice;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemHostRegister;
import static jcuda.driver.JCudaDriver.cuMemRangeGetAttribute;
import static jcuda.driver.JCudaDriver.cuMemRangeGetAttributes;
import static jcuda.driver.JCudaDriver.cuMemSetAccess;
import static jcuda.driver.JCudaDriver.cuMemcpy2D;
import static jcuda.driver.JCudaDriver.cuMemcpy3D;
import static jcuda.driver.JCudaDriver.cuMemcpyAtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoA;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuModuleLoadDataEx;
import static jcuda.driver.JCudaDriver.cuParamSetv;
import static jcuda.driver.JCudaDriver.cuPointerGetAttribute;
import static jcuda.driver.JCudaDriver.cuPointerGetAttributes;
import static jcuda.runtime.JCuda.cudaChooseDevice;
import static jcuda.runtime.JCuda.cudaDeviceGetPCIBusId;
import static jcuda.runtime.JCuda.cudaGraphicsUnmapResources;
import static jcuda.runtime.JCuda.cudaMemGetInfo;
import static jcuda.runtime.JCuda.cudaMemcpy2D;
import static jcuda.runtime.JCuda.cudaMemcpyFromArray;
import static jcuda.runtime.JCuda.cudaSetValidDevices;
import static jcuda.runtime.cudaError.cudaSuccess;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_LAUNCH_PARAMS;
import jcuda.driver.CUDA_MEMCPY2D;
import jcuda.driver.CUDA_MEMCPY3D;
import jcuda.driver.CUarray;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUdevprop;
import jcuda.driver.CUgraphicsResource;
import jcuda.driver.CUmemAccessDesc;
import jcuda.driver.CUmodule;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaDeviceProp;
import jcuda.runtime.cudaGraphicsResource;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A size, offset or count that leaves the Java memory behind it is refused before CUDA sees it. */
@NeedsDevice
class LengthCheckTest {
    private static final int BYTES = 64;

    private CUdeviceptr device;

    /** Each kind of host memory whose size is known, 64 bytes long. */
    enum Host {
        ARRAY(() -> Pointer.to(new float[BYTES / Sizeof.FLOAT])),
        HEAP_BUFFER(() -> Pointer.to(LongBuffer.allocate(BYTES / Sizeof.LONG))),
        DIRECT_BUFFER(() -> Pointer.to(Memory.direct(BYTES))),
        DIRECT_VIEW(() -> Pointer.to(Memory.direct(BYTES).asShortBuffer())),
        PINNED(() -> Memory.pinned(BYTES)),
        POINTERS(() -> Pointer.to(Stream.generate(Pointer::new).limit(BYTES / Sizeof.POINTER).toArray(Pointer[]::new)));

        private final Supplier<Pointer> memory;

        Host(Supplier<Pointer> memory) {
            this.memory = memory;
        }
    }

    @BeforeEach
    void allocate() {
        device = Memory.device(4096);
    }

    @ParameterizedTest
    @EnumSource
    void copyMayEndAtTheLastByteAndNoLater(Host kind) {
        Pointer host = kind.memory.get();
        for (CopyTest.Api api : CopyTest.Api.values()) {
            api.download(host.withByteOffset(8), device, BYTES - 8);
            refused(() -> api.download(host, device, BYTES + 1));
            refused(() -> api.upload(device, host.withByteOffset(8), BYTES - 7));
        }
    }

    @ParameterizedTest
    @EnumSource
    void negativeAndOverflowingSizesAreRefused(Host kind) {
        Pointer host = kind.memory.get();
        refused(() -> cuMemcpyDtoH(host.withByteOffset(-8), device, 8));
        refused(() -> cuMemcpyDtoH(host, device, -1));
        refused(() -> cuMemcpyHtoD(device, host, (1L << 32) + 8));
        refused(() -> cuMemcpyHtoD(device, host.withByteOffset(8), -8));
        refused(() -> cuMemcpyHtoD(device, host.withByteOffset(Long.MAX_VALUE), Long.MAX_VALUE));
    }

    @ParameterizedTest
    @EnumSource
    void lastRowOfARectangleNeedsNoPadding(Host kind) {
        Pointer host = kind.memory.get();
        assertEquals(cudaSuccess, cudaMemcpy2D(host, 24, device, 32, 16, 3, cudaMemcpyDeviceToHost));
        refused(() -> cudaMemcpy2D(host, 24, device, 32, 17, 3, cudaMemcpyDeviceToHost));
        refused(() -> cudaMemcpy2D(device, 32, host, 1L << 62, 8, 5, cudaMemcpyHostToDevice));

        CUDA_MEMCPY2D copy = new CUDA_MEMCPY2D();
        copy.srcMemoryType = CU_MEMORYTYPE_DEVICE;
        copy.srcDevice = device;
        copy.srcPitch = 32;
        copy.dstMemoryType = CU_MEMORYTYPE_HOST;
        copy.dstHost = host;
        copy.dstPitch = 24;
        copy.dstY = 1;
        copy.WidthInBytes = 16;
        copy.Height = 2;
        assertEquals(CUDA_SUCCESS, cuMemcpy2D(copy));
        copy.dstXInBytes = 1;
        refused(() -> cuMemcpy2D(copy));
    }

    @Test
    void everySliceOfABoxMustFit() {
        CUDA_MEMCPY3D copy = new CUDA_MEMCPY3D();
        copy.srcMemoryType = CU_MEMORYTYPE_HOST;
        copy.srcHost = Pointer.to(new byte[BYTES]);
        copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
        copy.dstDevice = device;
        copy.srcPitch = 16;
        copy.dstPitch = 16;
        copy.srcHeight = 2;
        copy.dstHeight = 2;
        copy.WidthInBytes = 16;
        copy.Height = 2;
        copy.Depth = 2;
        assertEquals(CUDA_SUCCESS, cuMemcpy3D(copy));
        copy.srcZ = 1;
        refused(() -> cuMemcpy3D(copy));
    }

    @Test
    void refusalGivesBothSizesAndCopiesNothing() {
        int[] target = {1, 2, 3};
        refused(() -> cuMemcpyDtoH(Pointer.to(target), device, 4000), "cuMemcpyDtoH", "4000", "12");
        assertArrayEquals(new int[] {1, 2, 3}, target);
    }

    @Test
    void otherUsesOfHostMemoryAreCheckedToo() {
        CUarray row = Images.ramp(64, 0, 0);
        CUdeviceptr managed = Memory.managed(BYTES);
        Pointer small = Pointer.to(Memory.direct(2));
        assertAllRefused(
            () -> cuMemcpyAtoH(small, row, 0, 4),
            () -> cuMemcpyHtoA(row, 0, small, 4),
            () -> cudaMemcpyFromArray(small, new cudaArray(row), 0, 0, 4, cudaMemcpyDeviceToHost),
            () -> cuPointerGetAttribute(small, CU_POINTER_ATTRIBUTE_RANGE_SIZE, device),
            () -> cuPointerGetAttributes(1, new int[] {CU_POINTER_ATTRIBUTE_RANGE_SIZE}, Pointer.to(small), device),
            () -> cuMemRangeGetAttribute(small, 4, CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, managed, BYTES),
            () -> cuParamSetv(Samples.kernel("store"), 0, Pointer.to(new int[2]), 12),
            () -> cuMemHostRegister(Pointer.to(Memory.direct(BYTES)), BYTES + 1, 0));
    }

    @Test
    void readOnlyBufferIsNotWritten() {
        ByteBuffer buffer = Memory.direct(4).putInt(0, 42);
        for (CopyTest.Api api : CopyTest.Api.values()) {
            refused(() -> api.download(Pointer.to(buffer.asReadOnlyBuffer()), device, 4), "read-only");
        }
        assertEquals(42, buffer.getInt(0));
    }

    @Test
    void pointerArrayThatContainsItselfIsRefused() {
        Pointer[] slots = new Pointer[1];
        slots[0] = Pointer.to(slots);
        refused(() -> cuMemcpyHtoD(device, slots[0], Sizeof.POINTER));
        refused(() -> cuLaunchKernel(Samples.kernel("store"), 1, 1, 1, 1, 1, 1, 0, null,
            Pointer.to(slots[0], Pointer.to(new int[1])), null));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, -1, Integer.MAX_VALUE})
    void countMustFitItsArray(int count) {
        int[] one = {CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY};
        Pointer[] slot = {Pointer.to(new int[1])};
        assertAllRefused(
            () -> cuModuleLoadDataEx(new CUmodule(), Samples.STORE_PTX, count, one, Pointer.to(new long[2])),
            () -> cudaSetValidDevices(new int[1], count),
            () -> cuLaunchCooperativeKernelMultiDevice(new CUDA_LAUNCH_PARAMS[] {new CUDA_LAUNCH_PARAMS()}, count, 0),
            () -> cuMemRangeGetAttributes(slot, new long[] {4}, one, count, device, BYTES));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, -1, Integer.MAX_VALUE})
    @NeedsGpu
    void countOfMappingsMustFitItsArray(int count) {
        assertAllRefused(
            () -> cuMemSetAccess(device, BYTES, new CUmemAccessDesc[] {new CUmemAccessDesc()}, count),
            () -> cuGraphicsMapResources(count, new CUgraphicsResource[] {new CUgraphicsResource()}, null),
            () -> cudaGraphicsUnmapResources(count, new cudaGraphicsResource[] {new cudaGraphicsResource()}, null));
    }

    @Test
    void negativeCapacityIsRefused() {
        assertAllRefused(
            () -> cuDeviceGetPCIBusId(new String[1], -1, Device.handle()),
            () -> cudaDeviceGetPCIBusId(new String[1], -1, 0));
    }

    @Test
    void arrayInAStructMustHaveItsLengthInC() {
        cudaDeviceProp properties = new cudaDeviceProp();
        properties.maxGridSize = new int[4096];
        CUdevprop legacy = new CUdevprop();
        legacy.maxThreadsDim = new int[2];
        assertAllRefused(
            () -> cudaChooseDevice(new int[1], properties),
            () -> cuDeviceGetProperties(legacy, Device.handle()));
    }

    @Test
    void emptyOutputArrayIsAnException() {
        assertThrows(ArrayIndexOutOfBoundsException.class, () -> cuDeviceGetCount(new int[0]));
        assertThrows(ArrayIndexOutOfBoundsException.class, () -> cudaMemGetInfo(new long[1], new long[0]));
        refused(() -> cuGetErrorName(CUDA_SUCCESS, new String[0]));
    }

    private static void assertAllRefused(Executable... calls) {
        assertAll(Arrays.stream(calls).map(call -> () -> refused(call)));
    }
}
