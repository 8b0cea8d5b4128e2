package jcuda.tests.behaviour;

import static jcuda.driver.CUgraphExecUpdateResult.CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED;
import static jcuda.driver.CUgraphExecUpdateResult.CU_GRAPH_EXEC_UPDATE_SUCCESS;
import static jcuda.driver.CUresult.CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE;
import static jcuda.driver.CUresult.CUDA_ERROR_STREAM_CAPTURE_INVALIDATED;
import static jcuda.driver.CUresult.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED;
import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL;
import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED;
import static jcuda.driver.CUstreamCaptureStatus.CU_STREAM_CAPTURE_STATUS_ACTIVE;
import static jcuda.driver.CUstreamCaptureStatus.CU_STREAM_CAPTURE_STATUS_NONE;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecUpdate;
import static jcuda.driver.JCudaDriver.cuGraphInstantiate;
import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuStreamAddCallback;
import static jcuda.driver.JCudaDriver.cuStreamBeginCapture;
import static jcuda.driver.JCudaDriver.cuStreamEndCapture;
import static jcuda.driver.JCudaDriver.cuStreamGetCaptureInfo;
import static jcuda.driver.JCudaDriver.cuStreamIsCapturing;
import static jcuda.driver.JCudaDriver.cuThreadExchangeStreamCaptureMode;
import static jcuda.tests.behaviour.Samples.assertInts;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUstream;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

@NeedsDevice
class CaptureTest {
    @Test
    void capturedWorkRunsAtEachLaunchAndNotBefore() {
        CUdeviceptr memory = Memory.upload(1);
        CUfunction scale = Samples.kernel("scale");
        CUgraph graph = Graphs.destroyedLater(Graphs.capture(stream -> {
            assertEquals(CU_STREAM_CAPTURE_STATUS_ACTIVE, intOf(status -> cuStreamIsCapturing(stream, status)));
            Kernels.launch(stream, scale, 1, 1, memory, 3);
        }));
        assertEquals(CU_STREAM_CAPTURE_STATUS_NONE, intOf(status -> cuStreamIsCapturing(null, status)));
        assertInts(memory, 1);
        CUgraphExec executable = Graphs.executable(graph);
        Graphs.run(executable);
        Graphs.run(executable);
        assertInts(memory, 9);
    }

    @Test
    void threadsModeIsExchanged() {
        int[] mode = {CU_STREAM_CAPTURE_MODE_RELAXED};
        cuThreadExchangeStreamCaptureMode(mode);
        assertEquals(CU_STREAM_CAPTURE_MODE_GLOBAL, mode[0]);
        cuThreadExchangeStreamCaptureMode(mode);
        assertEquals(CU_STREAM_CAPTURE_MODE_RELAXED, mode[0]);
        refused(() -> cuThreadExchangeStreamCaptureMode(new int[0]), "mode");
    }

    @Test
    void failedCaptureReleasesItsCallbacks() {
        Witness captured = new Witness();
        Witness refused = new Witness();
        driverError(CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, () -> Graphs.capture(stream -> {
            cuLaunchHostFunc(stream, Witness.COUNT, captured.data());
            driverError(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED,
                () -> cuStreamAddCallback(stream, (same, status, data) -> { }, refused.data(), 0));
        }));
        captured.assertReleased();
        refused.assertReleased();
    }

    @Test
    @NeedsOurJar
    void olderFormOfCaptureForbidsNothingAndHasAnId() {
        CUstream stream = Streams.nonBlockingStream();
        long[] ids = new long[2];
        for (int i = 0; i < ids.length; i++) {
            int[] status = new int[1];
            cuStreamBeginCapture(stream);
            CUdeviceptr memory = filled(new CUdeviceptr(), made -> cuMemAlloc(made, 4));
            defer(() -> cuMemFree(memory));
            ids[i] = longOf(id -> cuStreamGetCaptureInfo(stream, status, id));
            Graphs.destroyedLater(filled(new CUgraph(), graph -> cuStreamEndCapture(stream, graph)));
            assertEquals(CU_STREAM_CAPTURE_STATUS_ACTIVE, status[0]);
        }
        assertNotEquals(ids[0], ids[1]);
    }

    @Test
    @NeedsOurJar
    void olderFormsInstantiateAndUpdate() {
        CUdeviceptr memory = Memory.upload(1);
        CUgraph first = Graphs.graph();
        CUgraph second = Graphs.graph();
        CUgraph misfit = Graphs.graph();
        Graphs.kernel(first, Graphs.launch("scale", 1, memory, 2));
        Graphs.kernel(second, Graphs.launch("scale", 1, memory, 5));
        CUgraphNode host = Graphs.host(misfit, new Witness());
        CUgraphExec executable = new CUgraphExec();
        CUgraphNode culprit = new CUgraphNode();
        byte[] log = {1, 1};
        refused(() -> cuGraphInstantiate(executable, first, culprit, log, 3), "logBuffer");
        cuGraphInstantiate(executable, first, culprit, log, log.length);
        defer(() -> cuGraphExecDestroy(executable));
        assertArrayEquals(new byte[] {0, 1}, log);

        int[] result = {-1};
        cuGraphExecUpdate(executable, second, culprit, result);
        assertEquals(CU_GRAPH_EXEC_UPDATE_SUCCESS, result[0]);
        driverError(CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, () -> cuGraphExecUpdate(executable, misfit, culprit, result));
        assertEquals(CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED, result[0]);
        Graphs.assertSameHandle(host, culprit);
        Graphs.run(executable);
        assertInts(memory, 5);
    }
}
