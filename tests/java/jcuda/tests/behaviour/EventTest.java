package jcuda.tests.behaviour;

import static jcuda.driver.CUevent_record_flags.CU_EVENT_RECORD_DEFAULT;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.CUresult.CUDA_ERROR_NOT_READY;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuEventElapsedTime;
import static jcuda.driver.JCudaDriver.cuEventQuery;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuEventRecordWithFlags;
import static jcuda.driver.JCudaDriver.cuEventSynchronize;
import static jcuda.driver.JCudaDriver.cuMemsetD32Async;
import static jcuda.driver.JCudaDriver.cuStreamWaitEvent;
import static jcuda.runtime.JCuda.cudaEventBlockingSync;
import static jcuda.runtime.JCuda.cudaEventCreateWithFlags;
import static jcuda.runtime.JCuda.cudaEventDestroy;
import static jcuda.runtime.JCuda.cudaEventDisableTiming;
import static jcuda.runtime.JCuda.cudaEventElapsedTime;
import static jcuda.runtime.JCuda.cudaEventQuery;
import static jcuda.runtime.JCuda.cudaEventRecord;
import static jcuda.runtime.JCuda.cudaEventRecordDefault;
import static jcuda.runtime.JCuda.cudaEventRecordWithFlags;
import static jcuda.runtime.JCuda.cudaEventSynchronize;
import static jcuda.runtime.JCuda.cudaStreamWaitEvent;
import static jcuda.runtime.cudaError.cudaErrorNotReady;
import static jcuda.runtime.cudaError.cudaSuccess;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.floatOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUfunction;
import jcuda.driver.CUstream;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaEvent_t;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

@NeedsDevice
class EventTest {
    private static final long MILLIS = 20;

    @Test
    void driverEventsTimeTheWorkBetweenThem() {
        CUstream stream = Streams.stream();
        CUevent start = Streams.event();
        CUevent end = Streams.event();
        cuEventRecord(start, stream);
        Streams.occupy(stream, MILLIS);
        cuEventRecordWithFlags(end, stream, CU_EVENT_RECORD_DEFAULT);
        cuEventSynchronize(end);
        assertCoversTheWork(floatOf(millis -> cuEventElapsedTime(millis, start, end)));
    }

    @Test
    void runtimeEventsTimeTheWorkBetweenThem() {
        cudaEvent_t start = runtimeEvent(JCuda::cudaEventCreate);
        cudaEvent_t end = runtimeEvent(event -> cudaEventCreateWithFlags(event, cudaEventBlockingSync));
        cudaEventRecord(start, null);
        Streams.occupy(null, MILLIS);
        cudaEventRecordWithFlags(end, null, cudaEventRecordDefault);
        cudaEventSynchronize(end);
        assertCoversTheWork(floatOf(millis -> cudaEventElapsedTime(millis, start, end)));
    }

    @Test
    void eventIsNotReadyUntilItsStreamReachesIt() {
        CUevent event = Streams.event();
        Streams.occupy(null, Samples.BUSY_MILLIS);
        cuEventRecord(event, null);
        driverError(CUDA_ERROR_NOT_READY, () -> cuEventQuery(event));
        runtimeError(cudaErrorNotReady, () -> cudaEventQuery(new cudaEvent_t(event)));
        cuEventSynchronize(event);
        assertEquals(CUDA_SUCCESS, cuEventQuery(event));
        assertEquals(cudaSuccess, cudaEventQuery(new cudaEvent_t(event)));
    }

    @Test
    void eventOrdersOneStreamAfterAnother() {
        assertOrders((stream, event) -> cuStreamWaitEvent(stream, event, 0));
        assertOrders((stream, event) -> cudaStreamWaitEvent(new cudaStream_t(stream), new cudaEvent_t(event), 0));
    }

    @Test
    void eventWithoutTimingGivesNoTime() {
        CUevent event = new CUevent(runtimeEvent(e -> cudaEventCreateWithFlags(e, cudaEventDisableTiming)));
        cuEventRecord(event, null);
        cuEventSynchronize(event);
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuEventElapsedTime(new float[1], event, event));
    }

    private static void assertOrders(BiConsumer<CUstream, CUevent> wait) {
        CUstream first = Streams.nonBlockingStream();
        CUstream second = Streams.nonBlockingStream();
        CUevent written = Streams.event();
        CUfunction scale = Samples.kernel("scale");
        CUdeviceptr value = Memory.device(Sizeof.INT);
        Streams.occupy(first, MILLIS);
        cuMemsetD32Async(value, 6, 1, first);
        cuEventRecord(written, first);
        wait.accept(second, written);
        Kernels.launch(second, scale, 1, 1, value, 7);
        cuCtxSynchronize();
        Samples.assertInts(value, 42);
    }

    private static void assertCoversTheWork(float millis) {
        assertTrue(millis > MILLIS - 1 && millis < 60_000, millis + " ms");
    }

    private static cudaEvent_t runtimeEvent(Consumer<cudaEvent_t> create) {
        cudaEvent_t event = filled(new cudaEvent_t(), create);
        defer(() -> cudaEventDestroy(event));
        return event;
    }
}
