package jcuda.tests.typed;

import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemsetD32Async;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamDestroy;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.GpuException;
import jcuda.gpu.GpuStream;
import jcuda.gpu.Source;
import jcuda.gpu.Type;
import jcuda.nvrtc.JNvrtc;
import org.junit.jupiter.api.Test;

class InteropTest extends OnGpu {
    private static CUcontext current() {
        return filled(new CUcontext(), JCudaDriver::cuCtxGetCurrent);
    }

    private CUcontext contextAfterWork() {
        DeviceArray<int[]> value = gpu.upload(new int[] {1});
        gpu.compile(KERNELS).kernel("increment").launch(ONE, 1, value, 1);
        kernel("increment").launch(gpu.wrap(new CUstream()), ONE, 1, value, 1);
        gpu.inContext(() -> assertEquals(gpu.context(), current()));
        assertThrows(ArithmeticException.class, () -> gpu.inContext(() -> Math.addExact(Integer.MAX_VALUE, 1)));
        assertArrayEquals(new int[] {3}, value.toArray());
        return current();
    }

    @Test
    void leavesTheThreadAsItFoundIt() {
        assertEquals(new CUcontext(), Threads.all(1, unused -> contextAfterWork()).get(0));
        CUcontext own = filled(new CUcontext(), context -> cuCtxCreate(context, 0, gpu.handle()));
        CUstream foreign = filled(new CUstream(), stream -> cuStreamCreate(stream, 0));
        assertEquals(own, contextAfterWork());
        refused(() -> gpu.wrap(foreign), "not in the primary context");
        cuCtxDestroy(own);
    }

    @Test
    void throwsWhateverTheSettingAndKeepsIt() {
        for (boolean enabled : new boolean[] {false, true}) {
            JCudaDriver.setExceptionsEnabled(enabled);
            JNvrtc.setExceptionsEnabled(enabled);
            assertThrows(GpuException.class, () -> gpu.compile("?"));
            assertThrows(GpuException.class, () -> gpu.compile(Source.ptx("?")));
            refused(() -> kernel("absent"), "no kernel");
            if (enabled) {
                assertThrows(CudaException.class, () -> JCudaDriver.cuInit(1));
            } else {
                assertNotEquals(0, JCudaDriver.cuInit(1));
            }
        }
    }

    @Test
    void handlesServeJCudasApi() {
        DeviceArray<int[]> values = gpu.allocate(Type.INT, 2);
        gpu.newStream().enqueue(stream -> cuMemsetD32Async(values.pointer(), 5, 2, stream), values);
        values.slice(0, 1).fill(6);
        cuLaunchKernel(kernel("store").handle(), 1, 1, 1, 1, 1, 1, 0, null,
            Pointer.to(Pointer.to(values.slice(1, 2).pointer())), null);
        int[] result = new int[2];
        cuMemcpyDtoH(Pointer.to(result), values.pointer(), values.byteSize());
        assertArrayEquals(new int[] {6, 1}, result);
    }

    @Test
    void wrapsForeignMemoryAndStreamsWithoutOwningThem() {
        CUdeviceptr memory = filled(new CUdeviceptr(), pointer -> cuMemAlloc(pointer, 12));
        CUstream handle = filled(new CUstream(), stream -> cuStreamCreate(stream, 1));
        try (GpuStream stream = gpu.wrap(handle); DeviceArray<int[]> array = gpu.wrap(Type.INT, memory, 3)) {
            array.fill(stream, 8);
        }
        assertArrayEquals(new int[] {8, 8}, gpu.wrap(Type.INT, memory.withByteOffset(4), 2).toArray());
        refused(() -> gpu.wrap(Type.INT, memory.withByteOffset(4), 3), "ends after 8 bytes");
        refused(() -> gpu.wrap(Type.INT, memory.withByteOffset(1), 1), "not aligned");
        refused(() -> gpu.wrap(Type.INT, new Pointer(), 1), "not device or managed memory");
        refused(() -> gpu.wrap(Type.INT, Pointer.to(new int[1]), 1), "Java heap");
        gpu.close();
        assertEquals(0, cuStreamDestroy(handle));
        assertEquals(0, cuMemFree(memory));
    }
}
