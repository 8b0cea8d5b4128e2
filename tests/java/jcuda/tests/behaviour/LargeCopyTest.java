package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_ERROR_NOT_READY;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL;
import static jcuda.driver.CUstreamWaitValue_flags.CU_STREAM_WAIT_VALUE_EQ;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuEventQuery;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemHostGetDevicePointer;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoDAsync;
import static jcuda.driver.JCudaDriver.cuMemsetD8;
import static jcuda.driver.JCudaDriver.cuMemsetD8Async;
import static jcuda.driver.JCudaDriver.cuStreamBeginCapture;
import static jcuda.driver.JCudaDriver.cuStreamEndCapture;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.driver.JCudaDriver.cuStreamWaitValue32;
import static jcuda.runtime.JCuda.cudaDeviceReset;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaMemcpyAsync;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDefault;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUgraph;
import jcuda.driver.CUstream;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Expect;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Copies that are large enough for the copy engine. */
@NeedsDevice
class LargeCopyTest {
    private static final int MIB = 1 << 20;
    private static final int LARGE = 21 * MIB + 5;

    /** Under -Xcheck:jni arrays are not pinned and so not shared among threads; these JVMs run without it. */
    @ParameterizedTest
    @ValueSource(strings = {"threads=8", "threads=1", "memory=8", "memory=0"})
    void allHoldsAtFullSpeedWithAnySetting(String setting) {
        ChildJvm.of(Unchecked.class).options("-XX:-CheckJNICalls", "-Xmx1g", "-Djcuda.copy." + setting).run();
    }

    static final class Unchecked {
        public static void main(String[] arguments) throws Exception {
            Device.makeCurrent();
            LargeCopyTest test = new LargeCopyTest();
            test.oddSizesAndOffsetsTouchExactlyTheirBytes();
            test.buffersAndTheRuntimeGoTheSameWay();
            test.sourceMayBeReusedAtOnceAndCopiesKeepTheStreamsOrder();
            test.manyThreadsGetTheirOwnBytes();
            test.collectorRunsWhileADownloadWaits();
            test.anotherStreamsCaptureSurvives();
            survivesTheEndOfItsContext();
        }

        private static void survivesTheEndOfItsContext() {
            for (int round = 0; round < 2; round++) {
                CUcontext context = new CUcontext();
                cuCtxCreate(context, 0, Device.handle());
                assertRoundTrip(3 * MIB, round);
                cuCtxDestroy(context);
                cudaDeviceReset();
                cudaFree(new Pointer());
                assertRoundTrip(3 * MIB, round);
            }
        }
    }

    @Test
    void oddSizesAndOffsetsTouchExactlyTheirBytes() {
        CUdeviceptr device = Memory.device(LARGE + 64);
        long[] source = new Random(1).longs(LARGE / Long.BYTES + 8).toArray();
        ByteBuffer sourceBytes = bytesOf(source);
        int[] sizes = {511, 1023, 4096, 4097, 32 * 1024 - 1, 32 * 1024 + 1, MIB, MIB + 1, 4 * MIB + 4099, LARGE};
        for (int bytes : sizes) {
            long[] target = new long[bytes / Long.BYTES + 4];
            cuMemcpyHtoD(device.withByteOffset(7), Pointer.to(source).withByteOffset(3), bytes);
            cuMemcpyDtoH(Pointer.to(target).withByteOffset(13), device.withByteOffset(7), bytes);
            byte[] expected = new byte[target.length * Long.BYTES];
            System.arraycopy(sourceBytes.array(), 3, expected, 13, bytes);
            assertTrue(Arrays.equals(expected, bytesOf(target).array()), bytes + " bytes");
        }
    }

    @Test
    void buffersAndTheRuntimeGoTheSameWay() {
        CUdeviceptr device = Memory.device(LARGE);
        byte[] source = noise(LARGE, 2);
        ByteBuffer first = Memory.direct(LARGE);
        byte[] last = new byte[LARGE];
        cudaMemcpy(device, Pointer.to(source), LARGE, cudaMemcpyHostToDevice);
        cudaMemcpy(Pointer.to(first), device, LARGE, cudaMemcpyDefault);
        assertTrue(first.equals(ByteBuffer.wrap(source)));
        cuMemsetD8(device, (byte) 0, LARGE);
        cudaMemcpyAsync(device, Pointer.to(first), LARGE, cudaMemcpyDefault, null);
        cudaMemcpyAsync(Pointer.to(last), device, LARGE, cudaMemcpyDeviceToHost, null);
        assertTrue(Arrays.equals(source, last));
    }

    @Test
    void sourceMayBeReusedAtOnceAndCopiesKeepTheStreamsOrder() {
        CUstream stream = Streams.nonBlockingStream();
        CUdeviceptr device = Memory.device(LARGE);
        byte[] values = new byte[LARGE];
        byte[] expected = new byte[LARGE];
        Streams.occupy(stream, 30);
        cuMemsetD8Async(device, (byte) 9, LARGE, stream);
        // Each upload is shorter than the one before, and so leaves a stripe of it.
        for (int bytes = LARGE, mark = 1; bytes > 20_000; bytes = bytes / 4 * 3, mark++) {
            Arrays.fill(values, 0, bytes, (byte) mark);
            Arrays.fill(expected, 0, bytes, (byte) mark);
            cuMemcpyHtoDAsync(device, Pointer.to(values), bytes, stream);
        }
        cuMemcpyDtoHAsync(Pointer.to(values), device, LARGE, stream);
        assertTrue(Arrays.equals(expected, values));
    }

    @Test
    void synchronousCopyWaitsForBlockingStreams() {
        CUstream stream = Streams.stream();
        CUdeviceptr device = Memory.device(LARGE);
        Streams.occupy(stream, 30);
        cuMemsetD8Async(device, (byte) 7, LARGE, stream);
        byte[] expected = new byte[LARGE];
        Arrays.fill(expected, (byte) 7);
        assertTrue(Arrays.equals(expected, Memory.bytes(device, LARGE)));
    }

    @Test
    void smallAsynchronousUploadDoesNotWaitForItsStream() {
        CUstream stream = Streams.nonBlockingStream();
        CUdeviceptr device = Memory.device(MIB);
        byte[] source = noise(MIB, 3);
        try (Gate gate = new Gate(stream)) {
            for (int bytes : new int[] {256, 256 * 1024, MIB}) {
                cuMemcpyHtoDAsync(device, Pointer.to(source), bytes, stream);
            }
            gate.assertShut();
        }
        cuStreamSynchronize(stream);
        assertTrue(Arrays.equals(source, Memory.bytes(device, MIB)));
    }

    @Test
    void collectorRunsWhileADownloadWaits() throws Exception {
        CUstream stream = Streams.nonBlockingStream();
        byte[] source = noise(5 * MIB, 4);
        CUdeviceptr device = Memory.upload(source);
        cuCtxSynchronize();
        byte[] target = new byte[source.length];
        CompletableFuture<Void> download;
        try (Gate gate = new Gate(stream)) {
            download = inThread(() -> cuMemcpyDtoHAsync(Pointer.to(target), device, target.length, stream));
            Thread.sleep(100);
            // While any array is pinned, a request for a collection waits or is dropped.
            WeakReference<Object> garbage = new WeakReference<>(new Object());
            System.gc();
            assertNull(garbage.get());
            assertFalse(download.isDone());
            gate.assertShut();
        }
        download.get();
        assertTrue(Arrays.equals(source, target));
    }

    @Test
    void manyThreadsGetTheirOwnBytes() {
        IntStream.range(0, 20).mapToObj(seed -> inThread(() -> assertRoundTrip(2 * MIB + seed * 100_003, seed)))
            .collect(Collectors.toList()).forEach(CompletableFuture::join);
    }

    @Test
    void anotherStreamsCaptureSurvives() {
        CUstream capturing = Streams.nonBlockingStream();
        CUstream working = Streams.nonBlockingStream();
        CUdeviceptr device = Memory.device(LARGE);
        byte[] source = noise(LARGE, 5);
        byte[] target = new byte[LARGE];
        CUgraph graph = new CUgraph();
        cuStreamBeginCapture(capturing, CU_STREAM_CAPTURE_MODE_GLOBAL);
        inThread(() -> cuMemcpyHtoDAsync(device, Pointer.to(source), LARGE, working)).join();
        cuMemcpyDtoHAsync(Pointer.to(target), device, LARGE, working);
        assertEquals(CUDA_SUCCESS, cuStreamEndCapture(capturing, graph));
        assertTrue(Arrays.equals(source, target));
    }

    @Test
    void copyPastTheEndOfAnAllocationChangesNothing() {
        byte[] before = noise(4 * MIB, 6);
        CUdeviceptr device = Memory.upload(before);
        Expect.driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemcpyHtoD(device, Pointer.to(new byte[LARGE]), LARGE));
        assertTrue(Arrays.equals(before, Memory.bytes(device, before.length)));
    }

    @Test
    void faultInEarlierWorkIsReportedAndTheArrayIsLeftAlone() {
        ChildJvm.of(Faulting.class).run();
    }

    static final class Faulting {
        public static void main(String[] arguments) {
            Device.makeCurrent();
            CUdeviceptr device = Memory.upload(noise(LARGE, 7));
            String store = ".visible .entry f(.param .u64 p) { .reg .u64 %p; ld.param.u64 %p, [p];"
                + " st.global.u32 [%p], 1; ret; }";
            Streams.occupy(null, 30);
            Kernels.launch(null, Kernels.fromPtx(Kernels.PTX_HEADER + store, "f"), 1, 1, 16L);
            byte[] target = new byte[LARGE];
            Expect.driverError(CUDA_ERROR_ILLEGAL_ADDRESS, () -> cuMemcpyDtoH(Pointer.to(target), device, LARGE));
            assertTrue(Arrays.equals(new byte[LARGE], target));
            Expect.driverError(CUDA_ERROR_ILLEGAL_ADDRESS, () -> cuMemcpyHtoD(device, Pointer.to(target), LARGE));
        }
    }

    @Test
    void resetDuringCopiesFailsThemAndNoMore() {
        ChildJvm.of(Resetting.class).options("-XX:-CheckJNICalls").run();
    }

    static final class Resetting {
        public static void main(String[] arguments) throws InterruptedException {
            Semaphore copies = new Semaphore(0);
            AtomicBoolean isOver = new AtomicBoolean();
            Runnable copying = () -> {
                Pointer host = Pointer.to(new byte[LARGE]);
                while (!isOver.get()) {
                    Pointer device = new Pointer();
                    cudaMalloc(device, LARGE);
                    while (!isOver.get() && cudaMemcpy(device, host, LARGE, cudaMemcpyHostToDevice) == 0
                        && cudaMemcpy(host, device, LARGE, cudaMemcpyDeviceToHost) == 0) {
                        copies.release();
                    }
                }
            };
            Thread[] threads = {new Thread(copying), new Thread(copying)};
            Arrays.stream(threads).forEach(Thread::start);
            for (int reset = 0; reset < 8; reset++) {
                copies.drainPermits();
                copies.acquire(2 * threads.length);
                assertEquals(0, cudaDeviceReset());
            }
            isOver.set(true);
            for (Thread thread : threads) {
                thread.join();
            }
            Device.makeCurrent();
            assertRoundTrip(LARGE, 8);
        }
    }

    /** Holds a stream up until it is closed. */
    private static final class Gate implements AutoCloseable {
        private final Pointer flag = Memory.pinned(Integer.BYTES);
        private final CUevent passed = Streams.event();

        Gate(CUstream stream) {
            CUdeviceptr onDevice = new CUdeviceptr();
            flag.getByteBuffer().putInt(0, 0);
            cuMemHostGetDevicePointer(onDevice, flag, 0);
            cuStreamWaitValue32(stream, onDevice, 1, CU_STREAM_WAIT_VALUE_EQ);
            cuEventRecord(passed, stream);
        }

        void assertShut() {
            Expect.driverError(CUDA_ERROR_NOT_READY, () -> cuEventQuery(passed));
        }

        @Override
        public void close() {
            flag.getByteBuffer().putInt(0, 1);
        }
    }

    private static void assertRoundTrip(int bytes, int seed) {
        byte[] source = noise(bytes, seed);
        CUdeviceptr device = new CUdeviceptr();
        cuMemAlloc(device, bytes);
        cuMemcpyHtoD(device, Pointer.to(source), bytes);
        assertTrue(Arrays.equals(source, Memory.bytes(device, bytes)));
        cuMemFree(device);
    }

    private static CompletableFuture<Void> inThread(Runnable work) {
        Runnable withContext = () -> {
            Device.makeCurrent();
            work.run();
        };
        return CompletableFuture.runAsync(withContext, task -> new Thread(task).start());
    }

    private static byte[] noise(int bytes, int seed) {
        byte[] values = new byte[bytes];
        for (int index = 0; index < bytes; index++) {
            values[index] = (byte) ((index + seed) * 0x9e3779b1 >>> 24);
        }
        return values;
    }

    private static ByteBuffer bytesOf(long[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Long.BYTES).order(ByteOrder.nativeOrder());
        bytes.asLongBuffer().put(values);
        return bytes;
    }
}
