package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuGraphAddHostNode;
import static jcuda.driver.JCudaDriver.cuGraphClone;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphDestroyNode;
import static jcuda.driver.JCudaDriver.cuGraphExecChildGraphNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecHostNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphExecUpdate;
import static jcuda.driver.JCudaDriver.cuGraphHostNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphHostNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphLaunch;
import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.runtime.JCuda.cudaLaunchHostFunc;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.Arrays;
import java.util.concurrent.Semaphore;
import jcuda.driver.CUDA_HOST_NODE_PARAMS;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/** A host node runs at every launch, and is released with the last thing that can run it. */
@NeedsDevice
class HostNodeTest {
    private final Witness first = new Witness();
    private final Witness second = new Witness();

    @Test
    void executableOutlivesItsGraph() {
        CUgraph graph = Graphs.unowned();
        Graphs.host(graph, first);
        assertKeptByItsExecutableAlone(graph);
    }

    @Test
    void capturedHostFunctionRunsAtEveryLaunch() {
        CUgraph graph = Graphs.capture(stream -> cuLaunchHostFunc(stream, Witness.COUNT, first.data()));
        assertKeptByItsExecutableAlone(graph);
    }

    @Test
    void capturedRuntimeHostFunctionRunsAtEveryLaunch() {
        assertKeptByItsExecutableAlone(
            Graphs.capture(stream -> cudaLaunchHostFunc(new cudaStream_t(stream), Witness.COUNT::call, first.data())));
    }

    @Test
    void cloneOutlivesItsOriginal() {
        CUgraph original = Graphs.unowned();
        Graphs.host(original, first);
        CUgraph clone = filled(new CUgraph(), made -> cuGraphClone(made, original));
        cuGraphDestroy(original);
        assertKeptByItsExecutableAlone(clone);
    }

    @Test
    void parentOutlivesItsChild() {
        CUgraph parent = Graphs.unowned();
        CUgraph child = Graphs.unowned();
        Graphs.host(child, first);
        Graphs.child(parent, child);
        cuGraphDestroy(child);
        assertKeptByItsExecutableAlone(parent);
    }

    @Test
    void newParametersReleaseTheOldOnceNoExecutableHasThem() {
        CUgraph graph = Graphs.unowned();
        CUgraphNode node = Graphs.host(graph, second);
        CUgraphExec earlier = Graphs.instantiate(graph);
        cuGraphHostNodeSetParams(node, first.node());
        second.assertHeld();
        Graphs.run(earlier);
        assertEquals(1, second.runs());
        cuGraphExecDestroy(earlier);
        second.assertReleased();
        assertKeptByItsExecutableAlone(graph);
    }

    @Test
    void nodeOfAChildGraphTakesNewParameters() {
        CUgraph child = Graphs.unowned();
        Graphs.host(child, second);
        CUgraph parent = Graphs.unowned();
        CUgraphNode holder = Graphs.child(parent, child);
        cuGraphDestroy(child);
        cuGraphHostNodeSetParams(Graphs.nodes(Graphs.childOf(holder))[0], first.node());
        second.assertReleased();
        assertKeptByItsExecutableAlone(parent);
    }

    @Test
    void destroyedNodeIsReleased() {
        cuGraphDestroyNode(Graphs.host(Graphs.graph(), first));
        first.assertReleased();
    }

    @Test
    void refusedParametersAreReleasedAndTheOldStay() {
        CUgraph graph = Graphs.graph();
        CUgraphNode host = Graphs.host(graph, first);
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuGraphHostNodeSetParams(Graphs.empty(graph), second.node()));
        second.assertReleased();
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuGraphHostNodeSetParams(host, new CUDA_HOST_NODE_PARAMS()));
        first.assertHeld();
        Graphs.run(graph);
        assertEquals(1, first.runs());
    }

    @Test
    void getterGivesBackTheSameObjects() {
        CUDA_HOST_NODE_PARAMS given = first.node();
        CUgraphNode node = Graphs.node(made -> cuGraphAddHostNode(made, Graphs.graph(), null, 0, given));
        CUDA_HOST_NODE_PARAMS got = filled(new CUDA_HOST_NODE_PARAMS(), out -> cuGraphHostNodeGetParams(node, out));
        assertSame(given.fn, got.fn);
        assertSame(given.userData, got.userData);
    }

    @Test
    void executablesOwnParametersLastForItsQueuedLaunchesAndNoLonger() {
        Semaphore allQueued = new Semaphore(0);
        CUgraph graph = Graphs.graph();
        CUgraphNode node = Graphs.host(graph, new Witness());
        CUgraphExec executable = Graphs.instantiate(graph);
        Graphs.run(executable);
        cuLaunchHostFunc(null, data -> allQueued.acquireUninterruptibly(), null);
        try {
            cuGraphExecHostNodeSetParams(executable, node, first.node());
            cuGraphLaunch(executable, null);
            cuGraphLaunch(executable, null);
            cuGraphExecHostNodeSetParams(executable, node, second.node());
            cuGraphLaunch(executable, null);
            first.assertHeld();
        } finally {
            allQueued.release();
        }
        cuStreamSynchronize(null);
        first.assertReleased();
        cuGraphLaunch(executable, null);
        cuGraphExecDestroy(executable);
        cuStreamSynchronize(null);
        assertEquals(Arrays.asList(2, 2), Arrays.asList(first.runs(), second.runs()));
        second.assertReleased();
    }

    @Test
    void executableTakesOverANewChild() {
        CUgraph parent = Graphs.graph();
        CUgraph child = Graphs.graph();
        Graphs.host(child, second);
        CUgraphNode holder = Graphs.child(parent, child);
        CUgraphExec executable = Graphs.instantiate(parent);
        CUgraph replacement = Graphs.unowned();
        Graphs.host(replacement, first);
        cuGraphExecChildGraphNodeSetParams(executable, holder, replacement);
        cuGraphDestroy(replacement);
        assertKeptBy(executable);
    }

    @Test
    @NeedsOurJar
    void updateReplacesWhatWasSetOnTheExecutable() {
        CUgraph graph = Graphs.graph();
        CUgraphNode node = Graphs.host(graph, new Witness());
        CUgraphExec executable = Graphs.instantiate(graph);
        cuGraphExecHostNodeSetParams(executable, node, second.node());
        CUgraph replacement = Graphs.unowned();
        Graphs.host(replacement, first);
        cuGraphExecUpdate(executable, replacement, new CUgraphNode(), new int[1]);
        cuGraphDestroy(replacement);
        second.assertReleased();
        assertKeptBy(executable);
    }

    private void assertKeptByItsExecutableAlone(CUgraph graph) {
        first.assertHeld();
        CUgraphExec executable = Graphs.instantiate(graph);
        cuGraphDestroy(graph);
        assertKeptBy(executable);
    }

    private void assertKeptBy(CUgraphExec executable) {
        Graphs.run(executable);
        first.assertHeld();
        Graphs.run(executable);
        cuGraphLaunch(executable, null);
        cuGraphExecDestroy(executable);
        cuStreamSynchronize(null);
        assertEquals(3, first.runs());
        first.assertReleased();
    }
}
