package jcuda.tests.behaviour;

import static jcuda.driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_EMPTY;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuGraphAddDependencies;
import static jcuda.driver.JCudaDriver.cuGraphAddEmptyNode;
import static jcuda.driver.JCudaDriver.cuGraphClone;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphDestroyNode;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecKernelNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphGetEdges;
import static jcuda.driver.JCudaDriver.cuGraphGetNodes;
import static jcuda.driver.JCudaDriver.cuGraphGetRootNodes;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphLaunch;
import static jcuda.driver.JCudaDriver.cuGraphNodeFindInClone;
import static jcuda.driver.JCudaDriver.cuGraphNodeGetDependencies;
import static jcuda.driver.JCudaDriver.cuGraphNodeGetDependentNodes;
import static jcuda.driver.JCudaDriver.cuGraphRemoveDependencies;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.tests.behaviour.Samples.assertInts;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import jcuda.driver.CUDA_KERNEL_NODE_PARAMS;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUmodule;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Nodes, edges and their lifetimes. */
@NeedsDevice
class GraphShapeTest {
    private CUgraph graph;
    private CUgraphNode top;
    private CUgraphNode left;
    private CUgraphNode right;

    @BeforeEach
    void buildAFork() {
        graph = Graphs.graph();
        top = Graphs.empty(graph);
        left = Graphs.empty(graph, top);
        right = Graphs.empty(graph, top);
    }

    @Test
    void arraysLengthIsTheCapacityAndTheSurplusBecomesNull() {
        CUgraphNode mine = new CUgraphNode();
        CUgraphNode[] nodes = {mine, mine, mine, mine};
        long[] count = {0};
        cuGraphGetNodes(graph, nodes, count);
        assertEquals(3, count[0]);
        Graphs.assertSameHandles(nodes, top, left, right, null);
        Graphs.assertSameHandle(new CUgraphNode(), mine);
    }

    @Test
    void shortArrayIsNeverOverrun() {
        CUgraphNode[] one = new CUgraphNode[1];
        cuGraphGetNodes(graph, one, new long[] {1000});
        assertEquals(CU_GRAPH_NODE_TYPE_EMPTY, Graphs.typeOf(one[0]));
        CUgraphNode[] to = new CUgraphNode[5];
        cuGraphGetEdges(graph, one, to, new long[] {1000});
        Graphs.assertSameHandles(one, top);
        assertNotNull(to[0]);
        assertNull(to[1]);
    }

    @Test
    void emptyArrayIsTakenForACountOfZero() {
        assertEquals(0, longOf(count -> cuGraphNodeGetDependencies(top, new CUgraphNode[0], count)));
    }

    @Test
    void rootsAndNeighbours() {
        Graphs.assertSameHandles(filled(new CUgraphNode[1], out -> cuGraphGetRootNodes(graph, out, new long[1])), top);
        Graphs.assertSameHandles(dependenciesOf(left), top);
        Graphs.assertSameHandles(
            filled(new CUgraphNode[2], out -> cuGraphNodeGetDependentNodes(top, out, new long[1])), left, right);
    }

    @Test
    void edgesComeAndGoByTheirCount() {
        cuGraphAddDependencies(graph, Graphs.list(left, null), Graphs.list(right, null), 1);
        Graphs.assertSameHandles(dependenciesOf(right), top, left);
        cuGraphRemoveDependencies(graph, Graphs.list(top, top), Graphs.list(left, right), 2);
        CUgraphNode[] from = new CUgraphNode[1];
        CUgraphNode[] to = new CUgraphNode[1];
        assertEquals(1, longOf(count -> cuGraphGetEdges(graph, from, to, count)));
        Graphs.assertSameHandles(from, left);
        Graphs.assertSameHandles(to, right);
    }

    @Test
    void badListsOfNodesAreRefused() {
        CUgraphNode node = new CUgraphNode();
        CUgraphNode[] one = {top};
        refused(() -> cuGraphAddEmptyNode(node, graph, one, 2), "Array length and number of dependencies do not match");
        refused(() -> cuGraphAddEmptyNode(node, graph, null, 1), "dependencies");
        refused(() -> cuGraphAddDependencies(graph, one, one, 2), "from");
        refused(() -> cuGraphRemoveDependencies(graph, one, one, -1), "from");
        assertEquals("One of the dependencies is null",
            assertThrows(NullPointerException.class, () -> Graphs.empty(graph, top, null)).getMessage());
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuGraphAddDependencies(graph, one, new CUgraphNode[1], 1));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> Graphs.empty(graph, new CUgraphNode()));
    }

    @Test
    void cloneHasNodesOfItsOwn() {
        CUgraph clone = Graphs.destroyedLater(filled(new CUgraph(), made -> cuGraphClone(made, graph)));
        cuGraphDestroyNode(Graphs.node(twin -> cuGraphNodeFindInClone(twin, left, clone)));
        assertEquals(Arrays.asList(3, 2), Arrays.asList(Graphs.nodes(graph).length, Graphs.nodes(clone).length));
    }

    @Test
    @NeedsOurJar
    void nodesEndWithTheirGraphHoweverTheyWereFound() {
        List<Consumer<CUgraph>> finders = new ArrayList<>();
        CUgraphNode[] found = new CUgraphNode[1];
        finders.add(clone -> cuGraphGetNodes(clone, found, new long[1]));
        finders.add(clone -> cuGraphGetRootNodes(clone, found, new long[1]));
        finders.add(clone -> cuGraphGetEdges(clone, new CUgraphNode[1], found, new long[1]));
        finders.add(clone -> found[0] = twin(left, clone));
        finders.add(clone -> cuGraphNodeGetDependencies(twin(left, clone), found, new long[1]));
        finders.add(clone -> cuGraphNodeGetDependentNodes(twin(top, clone), found, new long[1]));
        finders.add(clone -> found[0] = Graphs.nodes(Graphs.childOf(Graphs.child(clone, graph)))[0]);
        for (Consumer<CUgraph> finder : finders) {
            CUgraph clone = filled(new CUgraph(), made -> cuGraphClone(made, graph));
            finder.accept(clone);
            Graphs.typeOf(found[0]);
            cuGraphDestroy(clone);
            assertEnded(() -> Graphs.typeOf(found[0]));
        }
    }

    @Test
    @NeedsOurJar
    void childGraphEndsWithItsNode() {
        CUgraphNode holder = Graphs.child(Graphs.graph(), graph);
        CUgraph child = Graphs.childOf(holder);
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuGraphDestroy(child));
        CUgraphNode inner = Graphs.nodes(child)[0];
        cuGraphDestroyNode(holder);
        assertEnded(() -> Graphs.nodes(child));
        assertEnded(() -> Graphs.typeOf(inner));
        assertEnded(() -> cuGraphDestroyNode(holder));
    }

    @Test
    @NeedsOurJar
    void executableEndsWithItsContextAndAGraphDoesNot() {
        CUcontext context = filled(new CUcontext(), made -> cuCtxCreate(made, 0, Device.handle()));
        CUgraph own = Graphs.unowned();
        Graphs.host(own, new Witness());
        CUgraphExec executable = Graphs.instantiate(own);
        cuCtxDestroy(context);
        assertEnded(() -> cuGraphLaunch(executable, null));
        assertEnded(() -> cuGraphExecDestroy(executable));
        cuGraphDestroy(own);
    }

    @Test
    @NeedsOurJar
    void whatNeedsAnUnloadedKernelIsRefused() {
        CUmodule module = filled(new CUmodule(), made -> cuModuleLoadData(made, Samples.STORE_PTX));
        CUdeviceptr memory = Memory.upload(0);
        CUDA_KERNEL_NODE_PARAMS doomed = Graphs.launch("store", 1, memory, 1);
        doomed.func = Kernels.function(module, "store");
        CUgraph captured =
            Graphs.destroyedLater(Graphs.capture(on -> Kernels.launch(on, doomed.func, 1, 1, memory, 1)));
        CUgraph clone = Graphs.destroyedLater(filled(new CUgraph(), made -> cuGraphClone(made, captured)));
        CUgraph parent = Graphs.graph();
        Graphs.child(parent, captured);
        CUgraphNode node = Graphs.kernel(graph, doomed);
        CUgraphExec executable = Graphs.executable(parent);
        Graphs.run(executable);
        cuModuleUnload(module);
        for (CUgraph spoilt : Arrays.asList(graph, captured, clone, parent)) {
            assertEnded(() -> Graphs.instantiate(spoilt));
            assertEnded(() -> cuGraphClone(new CUgraph(), spoilt));
            assertEnded(() -> Graphs.child(Graphs.graph(), spoilt));
        }
        assertEnded(() -> cuGraphKernelNodeGetParams(node, doomed));
        assertEnded(() -> cuGraphLaunch(executable, null));
    }

    @Test
    void kernelThatWasReplacedMayBeUnloaded() {
        CUmodule module = filled(new CUmodule(), made -> cuModuleLoadData(made, Samples.STORE_PTX));
        CUdeviceptr memory = Memory.upload(1);
        CUDA_KERNEL_NODE_PARAMS old = Graphs.launch("store", 1, memory, 0);
        old.func = Kernels.function(module, "store");
        CUgraphNode node = Graphs.kernel(graph, old);
        CUgraphExec executable = Graphs.executable(graph);
        cuGraphExecKernelNodeSetParams(executable, node, Graphs.launch("scale", 1, memory, 2));
        cuGraphKernelNodeSetParams(node, Graphs.launch("scale", 1, memory, 3));
        cuModuleUnload(module);
        Graphs.run(executable);
        Graphs.run(graph);
        assertInts(memory, 6);
    }

    /** The binding itself refuses the call, before CUDA can touch freed memory. */
    static void assertEnded(Executable call) {
        contains(driverError(CUDA_ERROR_INVALID_VALUE, call).toString(), "was destroyed");
    }

    private static CUgraphNode twin(CUgraphNode original, CUgraph clone) {
        return Graphs.node(twin -> cuGraphNodeFindInClone(twin, original, clone));
    }

    private static CUgraphNode[] dependenciesOf(CUgraphNode node) {
        int count = (int) longOf(out -> cuGraphNodeGetDependencies(node, null, out));
        return filled(new CUgraphNode[count], out -> cuGraphNodeGetDependencies(node, out, new long[1]));
    }
}
