package jcuda.tests.behaviour;

import static jcuda.driver.CUmemcpySrcAccessOrder.CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuMemcpyBatchAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.runtime.JCuda.cudaMemcpy2D;
import static jcuda.runtime.JCuda.cudaMemcpyAsync;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDefault;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToHost;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteOrder;
import java.nio.IntBuffer;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmemcpyAttributes;
import jcuda.driver.CUstream;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where C's copy sends what earlier work in the stream has written to its source, so does ours. */
@NeedsDevice
class CopyOrderTest {
    private static final long MILLIS = 20;

    @ParameterizedTest
    @ValueSource(ints = {1, 5000, 1_000_000})
    void synchronousCopy(int count) {
        CUdeviceptr device = Memory.device((long) count * Sizeof.INT);
        int[] source = writtenLater(null, count);
        cudaMemcpy2D(device, Sizeof.INT, Pointer.to(source), Sizeof.INT, Sizeof.INT, count, cudaMemcpyHostToDevice);
        Samples.assertInts(device, Samples.ramp(count));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5000, 1_000_000})
    void asynchronousCopyWithinTheHost(int count) {
        CUstream stream = Streams.nonBlockingStream();
        long bytes = (long) count * Sizeof.INT;
        int[] target = new int[count];
        Pointer source = Pointer.to(writtenLater(stream, count));
        cudaMemcpyAsync(Pointer.to(target), source, bytes, cudaMemcpyHostToHost, new cudaStream_t(stream));
        assertArrayEquals(Samples.ramp(count), target);

        Pointer pinned = Memory.pinned(bytes);
        source = Pointer.to(writtenLater(stream, count));
        cudaMemcpyAsync(pinned, source, bytes, cudaMemcpyDefault, new cudaStream_t(stream));
        cuStreamSynchronize(stream);
        assertEquals(IntBuffer.wrap(target), pinned.getByteBuffer().order(ByteOrder.nativeOrder()).asIntBuffer());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1_000_000})
    @NeedsOurJar
    void batch(int count) {
        CUstream stream = Streams.nonBlockingStream();
        long[] sizes = {(long) count * Sizeof.INT};
        CUdeviceptr device = Memory.device(sizes[0]);
        Pointer[] sources = {Pointer.to(writtenLater(stream, count))};
        CUmemcpyAttributes[] inOrder = {new CUmemcpyAttributes(CU_MEMCPY_SRC_ACCESS_ORDER_STREAM)};
        cuMemcpyBatchAsync(new Pointer[] {device}, sources, sizes, 1, inOrder, new long[1], 1, new long[1], stream);
        Samples.assertInts(device, Samples.ramp(count));
    }

    @Test
    void synchronousCopyOfAnArrayOfPointers() {
        CUdeviceptr device = Memory.device(Sizeof.POINTER);
        Pointer slot = new Pointer();
        later(null, () -> Fields.withHandle(slot, 0x1000));
        cuMemcpyHtoD(device, Pointer.to(slot), Sizeof.POINTER);
        assertArrayEquals(new long[] {0x1000}, Memory.longs(device, 1));
    }

    private static int[] writtenLater(CUstream stream, int count) {
        int[] values = new int[count];
        later(stream, () -> System.arraycopy(Samples.ramp(count), 0, values, 0, count));
        return values;
    }

    private static void later(CUstream stream, Runnable work) {
        Streams.occupy(stream, MILLIS);
        cuLaunchHostFunc(stream == null ? new CUstream() : stream, data -> work.run(), "data");
    }
}
