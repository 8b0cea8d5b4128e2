package jcuda.tests.behaviour;

import static jcuda.driver.CUexternalSemaphoreHandleType.CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD;
import static jcuda.driver.JCudaDriver.cuDestroyExternalSemaphore;
import static jcuda.driver.JCudaDriver.cuGraphAddExternalSemaphoresSignalNode;
import static jcuda.driver.JCudaDriver.cuGraphAddExternalSemaphoresWaitNode;
import static jcuda.driver.JCudaDriver.cuGraphExecExternalSemaphoresSignalNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphExecExternalSemaphoresWaitNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphExternalSemaphoresSignalNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphExternalSemaphoresSignalNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphExternalSemaphoresWaitNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphExternalSemaphoresWaitNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphLaunch;
import static jcuda.driver.JCudaDriver.cuImportExternalSemaphore;
import static jcuda.driver.JCudaDriver.cuSignalExternalSemaphoresAsync;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.driver.JCudaDriver.cuWaitExternalSemaphoresAsync;
import static jcuda.runtime.JCuda.cudaDestroyExternalSemaphore;
import static jcuda.runtime.JCuda.cudaGraphAddExternalSemaphoresSignalNode;
import static jcuda.runtime.JCuda.cudaGraphAddExternalSemaphoresWaitNode;
import static jcuda.runtime.JCuda.cudaGraphExecExternalSemaphoresSignalNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphExecExternalSemaphoresWaitNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphExternalSemaphoresSignalNodeGetParams;
import static jcuda.runtime.JCuda.cudaGraphExternalSemaphoresSignalNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphExternalSemaphoresWaitNodeGetParams;
import static jcuda.runtime.JCuda.cudaGraphExternalSemaphoresWaitNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphLaunch;
import static jcuda.runtime.JCuda.cudaImportExternalSemaphore;
import static jcuda.runtime.JCuda.cudaSignalExternalSemaphoresAsync;
import static jcuda.runtime.JCuda.cudaWaitExternalSemaphoresAsync;
import static jcuda.runtime.cudaExternalSemaphoreHandleType.cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import jcuda.driver.CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC;
import jcuda.driver.CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS;
import jcuda.driver.CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS;
import jcuda.driver.CUDA_EXT_SEM_SIGNAL_NODE_PARAMS;
import jcuda.driver.CUDA_EXT_SEM_WAIT_NODE_PARAMS;
import jcuda.driver.CUexternalSemaphore;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUstream;
import jcuda.runtime.cudaExternalSemaphoreHandleDesc;
import jcuda.runtime.cudaExternalSemaphoreSignalNodeParams;
import jcuda.runtime.cudaExternalSemaphoreSignalParams;
import jcuda.runtime.cudaExternalSemaphoreWaitNodeParams;
import jcuda.runtime.cudaExternalSemaphoreWaitParams;
import jcuda.runtime.cudaExternalSemaphore_t;
import jcuda.runtime.cudaGraphExec_t;
import jcuda.runtime.cudaGraphNode_t;
import jcuda.runtime.cudaGraph_t;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** CUDA waits for a value of Vulkan's timeline, and then signals a later one. */
@NeedsGpu
@NeedsOurJar
@EnabledOnOs(OS.LINUX)
class ExternalSemaphoreTest {
    private static boolean started;

    private VulkanSemaphore timeline;
    private CUstream stream;

    @BeforeAll
    static void startVulkan() {
        started = VulkanSemaphore.start();
    }

    @BeforeEach
    void makeASemaphore() {
        assumeTrue(started, "needs libvulkan, NVIDIA's driver for it, and one card");
        timeline = new VulkanSemaphore();
        stream = Streams.nonBlockingStream();
    }

    @Test
    void driverWaitsAndSignals() throws InterruptedException {
        CUexternalSemaphore[] semaphores = importedByTheDriver();
        cuWaitExternalSemaphoresAsync(semaphores, waitNode(semaphores, 3).paramsArray, 1, stream);
        cuSignalExternalSemaphoresAsync(semaphores, signalNode(semaphores, 5).paramsArray, 1, stream);
        assertStreamWaitsThenSignals(3, 5);
    }

    @Test
    void runtimeWaitsAndSignals() throws InterruptedException {
        cudaExternalSemaphore_t[] semaphores = importedByTheRuntime();
        cudaStream_t same = new cudaStream_t(stream);
        cudaWaitExternalSemaphoresAsync(semaphores, waitNode(semaphores, 3).paramsArray, 1, same);
        cudaSignalExternalSemaphoresAsync(semaphores, signalNode(semaphores, 5).paramsArray, 1, same);
        assertStreamWaitsThenSignals(3, 5);
    }

    @Test
    void driversNodesAreSetReadAndUpdated() throws InterruptedException {
        CUexternalSemaphore[] semaphores = importedByTheDriver();
        CUgraph graph = Graphs.graph();
        CUgraphNode wait =
            Graphs.node(made -> cuGraphAddExternalSemaphoresWaitNode(made, graph, null, 0, waitNode(semaphores, 1)));
        CUgraphNode signal = Graphs.node(made ->
            cuGraphAddExternalSemaphoresSignalNode(made, graph, Graphs.list(wait), 1, signalNode(semaphores, 2)));
        cuGraphExternalSemaphoresWaitNodeSetParams(wait, waitNode(semaphores, 3));
        cuGraphExternalSemaphoresSignalNodeSetParams(signal, signalNode(semaphores, 5));
        assertEquals(3, filled(new CUDA_EXT_SEM_WAIT_NODE_PARAMS(),
            out -> cuGraphExternalSemaphoresWaitNodeGetParams(wait, out)).paramsArray[0].fence_value);
        assertArrayEquals(semaphores, filled(new CUDA_EXT_SEM_SIGNAL_NODE_PARAMS(),
            out -> cuGraphExternalSemaphoresSignalNodeGetParams(signal, out)).extSems);

        CUgraphExec executable = Graphs.executable(graph);
        cuGraphLaunch(executable, stream);
        assertStreamWaitsThenSignals(3, 5);
        cuGraphExecExternalSemaphoresWaitNodeSetParams(
            executable, wait, new CUDA_EXT_SEM_WAIT_NODE_PARAMS[] {waitNode(semaphores, 7)});
        cuGraphExecExternalSemaphoresSignalNodeSetParams(
            executable, signal, new CUDA_EXT_SEM_SIGNAL_NODE_PARAMS[] {signalNode(semaphores, 9)});
        cuGraphLaunch(executable, stream);
        assertStreamWaitsThenSignals(7, 9);
    }

    @Test
    void runtimesNodesAreSetReadAndUpdated() throws InterruptedException {
        cudaExternalSemaphore_t[] semaphores = importedByTheRuntime();
        cudaGraph_t graph = RuntimeGraphs.graph();
        cudaGraphNode_t wait = RuntimeGraphs.node(made ->
            cudaGraphAddExternalSemaphoresWaitNode(made, graph, null, 0, waitNode(semaphores, 1)));
        cudaGraphNode_t signal = RuntimeGraphs.node(made -> cudaGraphAddExternalSemaphoresSignalNode(
            made, graph, RuntimeGraphs.list(wait), 1, signalNode(semaphores, 2)));
        cudaGraphExternalSemaphoresWaitNodeSetParams(wait, waitNode(semaphores, 3));
        cudaGraphExternalSemaphoresSignalNodeSetParams(signal, signalNode(semaphores, 5));
        assertEquals(3, filled(new cudaExternalSemaphoreWaitNodeParams(),
            out -> cudaGraphExternalSemaphoresWaitNodeGetParams(wait, out)).paramsArray[0].fence_value);
        assertArrayEquals(semaphores, filled(new cudaExternalSemaphoreSignalNodeParams(),
            out -> cudaGraphExternalSemaphoresSignalNodeGetParams(signal, out)).extSemArray);

        cudaGraphExec_t executable = RuntimeGraphs.executable(graph);
        cudaGraphLaunch(executable, new cudaStream_t(stream));
        assertStreamWaitsThenSignals(3, 5);
        cudaGraphExecExternalSemaphoresWaitNodeSetParams(executable, wait, waitNode(semaphores, 7));
        cudaGraphExecExternalSemaphoresSignalNodeSetParams(executable, signal, signalNode(semaphores, 9));
        cudaGraphLaunch(executable, new cudaStream_t(stream));
        assertStreamWaitsThenSignals(7, 9);
    }

    private void assertStreamWaitsThenSignals(long awaited, long signalled) throws InterruptedException {
        timeline.signal(awaited - 1);
        Thread.sleep(50);
        long meanwhile = timeline.value();
        timeline.signal(awaited);
        cuStreamSynchronize(stream);
        assertEquals(awaited - 1, meanwhile);
        assertEquals(signalled, timeline.value());
    }

    private CUexternalSemaphore[] importedByTheDriver() {
        CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC description = new CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC();
        description.type = CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD;
        description.fd = timeline.descriptor();
        CUexternalSemaphore semaphore = new CUexternalSemaphore();
        cuImportExternalSemaphore(semaphore, description);
        defer(() -> cuDestroyExternalSemaphore(semaphore));
        return new CUexternalSemaphore[] {semaphore};
    }

    private cudaExternalSemaphore_t[] importedByTheRuntime() {
        cudaExternalSemaphoreHandleDesc description = new cudaExternalSemaphoreHandleDesc();
        description.type = cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd;
        description.fd = timeline.descriptor();
        cudaExternalSemaphore_t semaphore = new cudaExternalSemaphore_t();
        cudaImportExternalSemaphore(semaphore, description);
        defer(() -> cudaDestroyExternalSemaphore(semaphore));
        return new cudaExternalSemaphore_t[] {semaphore};
    }

    private static CUDA_EXT_SEM_WAIT_NODE_PARAMS waitNode(CUexternalSemaphore[] one, long value) {
        CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS[] waits = {new CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS()};
        waits[0].fence_value = value;
        return new CUDA_EXT_SEM_WAIT_NODE_PARAMS(one[0], waits, 1);
    }

    private static cudaExternalSemaphoreWaitNodeParams waitNode(cudaExternalSemaphore_t[] one, long value) {
        cudaExternalSemaphoreWaitParams[] waits = {new cudaExternalSemaphoreWaitParams()};
        waits[0].fence_value = value;
        return new cudaExternalSemaphoreWaitNodeParams(one, waits, 1);
    }

    private static CUDA_EXT_SEM_SIGNAL_NODE_PARAMS signalNode(CUexternalSemaphore[] one, long value) {
        CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS[] signals = {new CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS()};
        signals[0].fence_value = value;
        return new CUDA_EXT_SEM_SIGNAL_NODE_PARAMS(one[0], signals, 1);
    }

    private static cudaExternalSemaphoreSignalNodeParams signalNode(cudaExternalSemaphore_t[] one, long value) {
        cudaExternalSemaphoreSignalParams[] signals = {new cudaExternalSemaphoreSignalParams()};
        signals[0].fence_value = value;
        return new cudaExternalSemaphoreSignalNodeParams(one, signals, 1);
    }
}
