package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.runtime.JCuda.cudaFreeHost;
import static jcuda.runtime.JCuda.cudaMallocHost;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/** Memory beyond the 2 GiB that a {@code ByteBuffer} can span. Only a few bytes of each block are touched. */
@NeedsDevice
class LargeMemoryTest {
    private static final long ABOVE_2_GIB = (1L << 31) + 4096;

    @Test
    void pinnedBlockAbove4GibIsCopiedToItsLastByte() {
        long bytes = (1L << 32) + 16;
        Pointer pinned = filled(new Pointer(), pointer -> cudaMallocHost(pointer, bytes));
        defer(() -> cudaFreeHost(pinned));
        Pointer last = pinned.withByteOffset(bytes - Sizeof.INT);
        CUdeviceptr device = Memory.upload(42, 0);
        cuMemcpyDtoH(last, device, Sizeof.INT);
        cuMemcpyHtoD(device.withByteOffset(Sizeof.INT), last, Sizeof.INT);
        Samples.assertInts(device, 42, 42);
        assertTrue(pinned.getByteBuffer().capacity() > 16, "the size was cut to 32 bits");
    }

    @Test
    @NeedsOurJar
    void pinnedBlockGivesViewsAnywhereInItAndNowhereElse() {
        Pointer pinned = Memory.pinned(ABOVE_2_GIB);
        CUdeviceptr device = Memory.upload(6, 7);
        for (long offset : new long[] {0, (1L << 31) - 4, ABOVE_2_GIB - 8}) {
            cuMemcpyDtoH(pinned.withByteOffset(offset), device, 8);
            ByteBuffer view = pinned.getByteBuffer(offset, 8);
            assertEquals(42, view.getInt() * view.getInt(), "at " + offset);
        }
        refused(() -> pinned.getByteBuffer(ABOVE_2_GIB - 4, 8));
        refused(() -> cuMemcpyDtoH(pinned.withByteOffset(ABOVE_2_GIB - 4), device, 8));
    }

    @Test
    @NeedsOurJar
    void farEndOfManagedBlockIsSharedByJavaAndAKernel() {
        CUdeviceptr managed = Memory.managed(ABOVE_2_GIB);
        long last = ABOVE_2_GIB - Sizeof.INT;
        managed.getByteBuffer(last, Sizeof.INT).putInt(6);
        Kernels.launch(Samples.kernel("scale"), 1, 1, managed.withByteOffset(last), 7);
        Samples.assertInts(managed.withByteOffset(last), 42);
        assertEquals(42, managed.getByteBuffer(last, Sizeof.INT).getInt());
    }

    @Test
    @NeedsOurJar
    void bufferPositionBeyond2GibOfAJavaArrayIsReached() {
        ChildJvm.of(FarPosition.class).options("-Xmx2500m", "-XX:+UseG1GC").run();
    }

    static final class FarPosition {
        public static void main(String[] args) {
            Device.makeCurrent();
            LongBuffer buffer = LongBuffer.allocate((int) (ABOVE_2_GIB / Sizeof.LONG));
            int last = buffer.capacity() - 1;
            ((Buffer) buffer.put(last, 42)).position(last);
            CUdeviceptr device = Memory.device(Sizeof.LONG);
            cuMemcpyHtoD(device, Pointer.toBuffer(buffer), Sizeof.LONG);
            assertArrayEquals(new long[] {42}, Memory.longs(device, 1));
        }
    }
}
