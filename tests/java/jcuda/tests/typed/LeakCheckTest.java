package jcuda.tests.typed;

import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import jcuda.driver.CUdeviceptr;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.GpuResource;
import jcuda.gpu.HostMemory;
import jcuda.gpu.LeakCheck;
import jcuda.gpu.Type;
import org.junit.jupiter.api.Test;

class LeakCheckTest extends OnGpu {
    private static long[] sizes(LeakCheck check) {
        return check.leaks().stream().mapToLong(LeakCheck.Leak::byteSize).toArray();
    }

    @Test
    void listsWhatWasAllocatedSinceItsStartAndNotFreed() {
        CUdeviceptr raw = new CUdeviceptr();
        try (LeakCheck outer = LeakCheck.start()) {
            DeviceArray<byte[]> earlier = gpu.allocate(Type.BYTE, 1);
            try (LeakCheck inner = LeakCheck.start()) {
                HostMemory<byte[]> pinned = gpu.allocatePinned(Type.BYTE, 2);
                cuMemAlloc(raw, 3);
                gpu.allocate(Type.BYTE, 4).close();
                assertArrayEquals(new long[] {2, 3}, sizes(inner));
                pinned.buffer();
                pinned.close();
                cuMemFree(raw);
                assertArrayEquals(new long[0], sizes(inner));
            }
            assertArrayEquals(new long[] {earlier.byteSize()}, sizes(outer));
            LeakCheck.Leak leak = outer.leaks().get(0);
            assertEquals("allocate", leak.stackTrace()[0].getMethodName());
            contains(leak.toString(), "1 bytes", "LeakCheckTest.listsWhatWasAllocated", "LeakCheckTest.java:");
        }
    }

    @Test
    void seesImages() {
        DeviceArray<float[]> pixels = gpu.allocate(Type.FLOAT, 4);
        try (LeakCheck check = LeakCheck.start()) {
            GpuResource[] images = {gpu.surface(pixels.slice(0, 2), 2), gpu.texture(pixels, 2, 2)};
            assertArrayEquals(new long[] {8, 16}, sizes(check));
            Arrays.stream(images).forEach(GpuResource::close);
            assertArrayEquals(new long[0], sizes(check));
        }
    }

    @Test
    void anArrayThatTheCollectorFreedIsStillALeak() {
        LeakCheck check = LeakCheck.start();
        WeakReference<?> dropped = new WeakReference<>(gpu.allocate(Type.BYTE, 5));
        eventually("the array is collected", () -> {
            System.gc();
            return dropped.get() == null;
        });
        gpu.synchronize();
        assertArrayEquals(new long[] {5}, sizes(check));
        check.close();
        misused(check::leaks, "closed");
    }
}
