package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoDAsync;
import static jcuda.driver.JCudaDriver.cuStreamAddCallback;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.runtime.JCuda.cudaLaunchHostFunc;
import static jcuda.runtime.JCuda.cudaStreamAddCallback;
import static jcuda.runtime.JCuda.cudaStreamSynchronize;
import static jcuda.runtime.cudaError.cudaSuccess;
import static jcuda.tests.behaviour.Samples.assertInts;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

@NeedsDevice
class CallbackTest {
    private final List<Object> seen = new CopyOnWriteArrayList<>();

    @Test
    void streamCallbackGetsTheProgramsOwnObjects() {
        CUstream stream = Streams.stream();
        Object data = new Object();
        cuStreamAddCallback(stream, this::note, data, 0);
        cuStreamAddCallback(null, this::note, null, 0);
        cuCtxSynchronize();
        assertEquals(Arrays.asList(stream, CUDA_SUCCESS, data, null, CUDA_SUCCESS, null), seen);
    }

    @Test
    void runtimeCallbacksGetTheProgramsOwnObjects() {
        cudaStream_t stream = new cudaStream_t(Streams.stream());
        cudaStreamAddCallback(stream, this::note, "first", 0);
        cudaLaunchHostFunc(stream, seen::add, "second");
        cudaStreamSynchronize(stream);
        assertEquals(Arrays.asList(stream, cudaSuccess, "first", "second"), seen);
    }

    @Test
    void hostFunctionRunsBetweenTheWorkAroundIt() {
        CUstream stream = Streams.stream();
        CUdeviceptr memory = Memory.upload(20);
        Pointer pinned = Graphs.pinned(0);
        ByteBuffer view = pinned.getByteBuffer().order(ByteOrder.nativeOrder());
        cuMemcpyDtoHAsync(pinned, memory, Sizeof.INT, stream);
        cuLaunchHostFunc(stream, factor -> view.putInt(0, view.getInt(0) * (Integer) factor), 3);
        cuMemcpyHtoDAsync(memory, pinned, Sizeof.INT, stream);
        assertInts(memory, 60);
    }

    @Test
    void callbacksShareADaemonThreadThatStaysAttached() {
        Semaphore allQueued = new Semaphore(0);
        cuLaunchHostFunc(null, data -> allQueued.acquireUninterruptibly(), null);
        for (int i = 0; i < 50; i++) {
            cuLaunchHostFunc(null, data -> seen.add(Thread.currentThread()), null);
        }
        allQueued.release();
        cuStreamSynchronize(null);
        assertEquals(Collections.nCopies(50, seen.get(0)), seen);
        assertTrue(((Thread) seen.get(0)).isDaemon());
    }

    @Test
    void userDataIsHeldUntilItsRunAndNoLonger() {
        Witness witness = new Witness();
        Semaphore checked = new Semaphore(0);
        cuLaunchHostFunc(null, data -> checked.acquireUninterruptibly(), null);
        try {
            cuLaunchHostFunc(null, Witness.COUNT, witness.data());
            witness.assertHeld();
        } finally {
            checked.release();
        }
        cuStreamSynchronize(null);
        assertEquals(1, witness.runs());
        witness.assertReleased();
    }

    @Test
    void refusedCallbackIsReleased() {
        Witness witness = new Witness();
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuStreamAddCallback(null, this::note, witness.data(), 99));
        witness.assertReleased();
    }

    @Test
    void nullCodeIsNamed() {
        contains(assertThrows(NullPointerException.class, () -> cuLaunchHostFunc(null, null, "")).getMessage(), "'fn'");
        contains(assertThrows(NullPointerException.class, () -> cudaStreamAddCallback(null, null, "", 0)).getMessage(),
            "'callback'", "cudaStreamAddCallback");
    }

    private void note(Object stream, int status, Object data) {
        seen.addAll(Arrays.asList(stream, status, data));
    }
}
