package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_NOT_READY;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.CUstream_flags.CU_STREAM_NON_BLOCKING;
import static jcuda.driver.JCudaDriver.CU_STREAM_LEGACY;
import static jcuda.driver.JCudaDriver.CU_STREAM_PER_THREAD;
import static jcuda.driver.JCudaDriver.cuCtxGetStreamPriorityRange;
import static jcuda.driver.JCudaDriver.cuMemsetD32Async;
import static jcuda.driver.JCudaDriver.cuStreamCreateWithPriority;
import static jcuda.driver.JCudaDriver.cuStreamDestroy;
import static jcuda.driver.JCudaDriver.cuStreamGetCtx;
import static jcuda.driver.JCudaDriver.cuStreamGetFlags;
import static jcuda.driver.JCudaDriver.cuStreamGetId;
import static jcuda.driver.JCudaDriver.cuStreamGetPriority;
import static jcuda.driver.JCudaDriver.cuStreamQuery;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.runtime.JCuda.cudaDeviceGetStreamPriorityRange;
import static jcuda.runtime.JCuda.cudaStreamCreateWithFlags;
import static jcuda.runtime.JCuda.cudaStreamCreateWithPriority;
import static jcuda.runtime.JCuda.cudaStreamDefault;
import static jcuda.runtime.JCuda.cudaStreamDestroy;
import static jcuda.runtime.JCuda.cudaStreamGetFlags;
import static jcuda.runtime.JCuda.cudaStreamGetId;
import static jcuda.runtime.JCuda.cudaStreamGetPriority;
import static jcuda.runtime.JCuda.cudaStreamLegacy;
import static jcuda.runtime.JCuda.cudaStreamNonBlocking;
import static jcuda.runtime.JCuda.cudaStreamPerThread;
import static jcuda.runtime.JCuda.cudaStreamQuery;
import static jcuda.runtime.JCuda.cudaStreamSynchronize;
import static jcuda.runtime.cudaError.cudaErrorNotReady;
import static jcuda.runtime.cudaError.cudaSuccess;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

@NeedsDevice
class StreamTest {
    @Test
    void driverStreamKeepsItsFlagsPriorityAndContext() {
        int[] least = new int[1];
        int greatest = intOf(value -> cuCtxGetStreamPriorityRange(least, value));
        assertTrue(greatest <= least[0]);
        CUstream stream = filled(new CUstream(), s -> cuStreamCreateWithPriority(s, CU_STREAM_NON_BLOCKING, greatest));
        defer(() -> cuStreamDestroy(stream));
        assertEquals(CU_STREAM_NON_BLOCKING, intOf(flags -> cuStreamGetFlags(stream, flags)));
        assertEquals(greatest, intOf(priority -> cuStreamGetPriority(stream, priority)));
        assertEquals(Device.context(), filled(new CUcontext(), context -> cuStreamGetCtx(stream, context)));
    }

    @Test
    void runtimeStreamKeepsItsFlagsAndPriority() {
        int greatest = intOf(value -> cudaDeviceGetStreamPriorityRange(new int[1], value));
        cudaStream_t plain = runtimeStream(JCuda::cudaStreamCreate);
        cudaStream_t flagged = runtimeStream(s -> cudaStreamCreateWithFlags(s, cudaStreamNonBlocking));
        cudaStream_t urgent = runtimeStream(s -> cudaStreamCreateWithPriority(s, cudaStreamDefault, greatest));
        assertEquals(cudaStreamDefault, intOf(flags -> cudaStreamGetFlags(plain, flags)));
        assertEquals(cudaStreamNonBlocking, intOf(flags -> cudaStreamGetFlags(flagged, flags)));
        assertEquals(greatest, intOf(priority -> cudaStreamGetPriority(urgent, priority)));
    }

    @Test
    void idIsUniqueAndTheSameInBothApis() {
        CUstream stream = Streams.stream();
        long id = longOf(value -> cuStreamGetId(stream, value));
        assertEquals(id, longOf(value -> cudaStreamGetId(new cudaStream_t(stream), value)));
        assertNotEquals(id, longOf(value -> cuStreamGetId(Streams.stream(), value)));
    }

    @Test
    void busyStreamIsNotReadyUntilItIsSynchronised() {
        CUstream stream = Streams.stream();
        Streams.occupy(stream, Samples.BUSY_MILLIS);
        driverError(CUDA_ERROR_NOT_READY, () -> cuStreamQuery(stream));
        runtimeError(cudaErrorNotReady, () -> cudaStreamQuery(new cudaStream_t(stream)));
        cudaStreamSynchronize(new cudaStream_t(stream));
        assertEquals(CUDA_SUCCESS, cuStreamQuery(stream));
        assertEquals(cudaSuccess, cudaStreamQuery(new cudaStream_t(stream)));
    }

    @Test
    void defaultStreamWaitsForBlockingStreams() {
        CUstream stream = Streams.stream();
        CUdeviceptr out = Memory.device(Sizeof.INT);
        Streams.occupy(stream, 20);
        cuMemsetD32Async(out, 42, 1, stream);
        Samples.assertInts(out, 42);
    }

    @Test
    void namedDefaultStreamsRunWork() {
        List<CUstream> streams = Arrays.asList(new CUstream(), CU_STREAM_LEGACY, CU_STREAM_PER_THREAD,
            new CUstream(cudaStreamLegacy), new CUstream(cudaStreamPerThread));
        CUdeviceptr value = Memory.upload(1);
        for (CUstream stream : streams) {
            Kernels.launch(stream, Samples.kernel("scale"), 1, 1, value, 2);
            cuStreamSynchronize(stream);
        }
        Samples.assertInts(value, 32);
    }

    private static cudaStream_t runtimeStream(Consumer<cudaStream_t> create) {
        cudaStream_t stream = filled(new cudaStream_t(), create);
        defer(() -> cudaStreamDestroy(stream));
        return stream;
    }
}
