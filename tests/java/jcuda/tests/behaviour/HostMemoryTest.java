package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED;
import static jcuda.driver.JCudaDriver.CU_MEMHOSTALLOC_DEVICEMAP;
import static jcuda.driver.JCudaDriver.CU_MEMHOSTALLOC_PORTABLE;
import static jcuda.driver.JCudaDriver.CU_MEMHOSTREGISTER_DEVICEMAP;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuMemFreeHost;
import static jcuda.driver.JCudaDriver.cuMemHostAlloc;
import static jcuda.driver.JCudaDriver.cuMemHostGetDevicePointer;
import static jcuda.driver.JCudaDriver.cuMemHostGetFlags;
import static jcuda.driver.JCudaDriver.cuMemHostRegister;
import static jcuda.driver.JCudaDriver.cuMemHostUnregister;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.runtime.JCuda.cudaHostAlloc;
import static jcuda.runtime.JCuda.cudaHostAllocMapped;
import static jcuda.runtime.JCuda.cudaHostGetDevicePointer;
import static jcuda.runtime.JCuda.cudaHostRegister;
import static jcuda.runtime.JCuda.cudaHostRegisterMapped;
import static jcuda.runtime.JCuda.cudaHostUnregister;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.JCuda;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Pinned memory, allocated or registered. */
@NeedsDevice
class HostMemoryTest {
    private static final int BYTES = 4096;

    enum Allocator {
        DRIVER(JCudaDriver::cuMemAllocHost, JCudaDriver::cuMemFreeHost),
        DRIVER_WITH_FLAGS((p, n) -> cuMemHostAlloc(p, n, CU_MEMHOSTALLOC_PORTABLE), JCudaDriver::cuMemFreeHost),
        RUNTIME(JCuda::cudaMallocHost, JCuda::cudaFreeHost),
        RUNTIME_WITH_FLAGS((p, n) -> cudaHostAlloc(p, n, cudaHostAllocMapped), JCuda::cudaFreeHost);

        private final BiConsumer<Pointer, Long> allocate;
        private final Consumer<Pointer> free;

        Allocator(BiConsumer<Pointer, Long> allocate, Consumer<Pointer> free) {
            this.allocate = allocate;
            this.free = free;
        }

        Pointer into(Pointer pointer, long bytes) {
            allocate.accept(pointer, bytes);
            defer(() -> free.accept(pointer));
            return pointer;
        }
    }

    @ParameterizedTest
    @EnumSource
    void bufferIsTheBlockThatCudaCopies(Allocator allocator) {
        Pointer pinned = allocator.into(Pointer.to(new int[1]).withByteOffset(4), BYTES);
        ByteBuffer buffer = pinned.getByteBuffer();
        assertTrue(buffer.isDirect());
        assertEquals(BYTES, buffer.capacity());
        assertEquals(ByteOrder.nativeOrder(), buffer.order());

        buffer.putInt(0, 42);
        CUdeviceptr device = Memory.device(Sizeof.INT);
        cuMemcpyHtoD(device, pinned, Sizeof.INT);
        cuMemcpyDtoH(pinned.withByteOffset(BYTES - Sizeof.INT), device, Sizeof.INT);
        assertEquals(42, pinned.getByteBuffer(BYTES - Sizeof.INT, Sizeof.INT).getInt());
    }

    @Test
    void flagsAreReadBack() {
        int flags = CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP;
        Pointer pinned = filled(new Pointer(), pointer -> cuMemHostAlloc(pointer, BYTES, flags));
        defer(() -> cuMemFreeHost(pinned));
        assertEquals(flags, intOf(value -> cuMemHostGetFlags(value, pinned)));
    }

    @Test
    void kernelWritesMappedMemory() {
        Pointer pinned = Allocator.RUNTIME_WITH_FLAGS.into(new Pointer(), BYTES);
        store(filled(new CUdeviceptr(), mapped -> cuMemHostGetDevicePointer(mapped, pinned, 0)), 1);
        store(filled(new Pointer(), mapped -> cudaHostGetDevicePointer(mapped, pinned.withByteOffset(4), 0)), 2);
        assertEquals(1, pinned.getByteBuffer().getInt(0));
        assertEquals(2, pinned.getByteBuffer().getInt(4));
    }

    @Test
    void driverMapsARegisteredBuffer() {
        ByteBuffer buffer = Memory.direct(BYTES);
        cuMemHostRegister(Pointer.to(buffer), BYTES, CU_MEMHOSTREGISTER_DEVICEMAP);
        store(filled(new CUdeviceptr(), mapped -> cuMemHostGetDevicePointer(mapped, Pointer.to(buffer), 0)), 42);
        cuMemHostUnregister(Pointer.to(buffer));
        assertEquals(42, buffer.getInt(0));
        driverError(CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED, () -> cuMemHostUnregister(Pointer.to(buffer)));
    }

    @Test
    void runtimeMapsARegisteredBuffer() {
        ByteBuffer buffer = Memory.direct(BYTES);
        Pointer host = Pointer.to(buffer);
        cudaHostRegister(host, BYTES, cudaHostRegisterMapped);
        defer(() -> cudaHostUnregister(host));
        store(filled(new Pointer(), mapped -> cudaHostGetDevicePointer(mapped, host.withByteOffset(8), 0)), 42);
        assertEquals(42, buffer.getInt(8));
    }

    @Test
    void javaArrayCannotBeRegistered() {
        Pointer array = Pointer.to(new byte[BYTES]);
        String why = "Pointer must point to a direct buffer or native memory";
        refused(() -> cuMemHostRegister(array, BYTES, 0), why);
        refused(() -> cudaHostRegister(array, BYTES, 0), why);
        refused(() -> cuMemHostGetDevicePointer(new CUdeviceptr(), array, 0), why);
        refused(() -> cuMemHostGetFlags(new int[1], array), why);
    }

    private static void store(Pointer target, int value) {
        Kernels.launch(Samples.kernel("store"), 1, 1, target, value);
        cuCtxSynchronize();
    }
}
