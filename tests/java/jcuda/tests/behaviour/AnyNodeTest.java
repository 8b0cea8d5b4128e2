package jcuda.tests.behaviour;

import static jcuda.driver.CUgraphChildGraphNodeOwnership.CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE;
import static jcuda.driver.CUgraphConditionalNodeType.CU_GRAPH_COND_TYPE_SWITCH;
import static jcuda.driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_CONDITIONAL;
import static jcuda.driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_GRAPH;
import static jcuda.driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_HOST;
import static jcuda.driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_KERNEL;
import static jcuda.driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_MEMCPY;
import static jcuda.driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_MEMSET;
import static jcuda.driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_MEM_ALLOC;
import static jcuda.driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_MEM_FREE;
import static jcuda.driver.JCudaDriver.CU_GRAPH_COND_ASSIGN_DEFAULT;
import static jcuda.driver.JCudaDriver.cuGraphAddNode;
import static jcuda.driver.JCudaDriver.cuGraphClone;
import static jcuda.driver.JCudaDriver.cuGraphConditionalHandleCreate;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphDestroyNode;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphMemFreeNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphNodeSetParams;
import static jcuda.tests.behaviour.Samples.assertInts;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_CONDITIONAL_NODE_PARAMS;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphConditionalHandle;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUgraphNodeParams;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nodes that are described by {@code CUgraphNodeParams}. */
@NeedsDevice
@NeedsOurJar
class AnyNodeTest {
    private CUgraph graph;
    private CUdeviceptr memory;

    @BeforeEach
    void makeAGraph() {
        memory = Memory.upload(1, 2, 3, 4);
        graph = Graphs.graph();
    }

    @Test
    void fillCopyAndKernelRunInOrderAndTakeChanges() {
        CUgraphNodeParams fill = of(CU_GRAPH_NODE_TYPE_MEMSET);
        fill.memset_dst = memory;
        fill.memset_value = 5;
        fill.memset_elementSize = Sizeof.INT;
        fill.memset_width = 3;
        fill.memset_height = 1;
        fill.memset_ctx = Device.context();
        CUgraphNode kernel = add(graph, scale(2), add(graph, upload(Graphs.pinned(7)), add(graph, fill)));
        cuGraphNodeSetParams(kernel, scale(3));
        CUgraphExec executable = Graphs.executable(graph);
        Graphs.run(executable);
        assertInts(memory, 21, 15, 5, 4);
        cuGraphExecNodeSetParams(executable, kernel, scale(10));
        Graphs.run(executable);
        assertInts(memory, 70, 50, 5, 4);
    }

    @Test
    void badMembersAreRefused() {
        refused(() -> add(graph, upload(Pointer.to(new int[1]))), "Java heap");
        contains(assertThrows(NullPointerException.class, () -> add(graph, of(CU_GRAPH_NODE_TYPE_KERNEL))).getMessage(),
            "'kernel'");
    }

    @Test
    void hostNodeReleasesWhatItNoLongerRuns() {
        Witness[] witnesses = {new Witness(), new Witness(), new Witness()};
        CUgraphNode node = add(graph, host(witnesses[0]));
        cuGraphNodeSetParams(node, host(witnesses[1]));
        witnesses[0].assertReleased();
        CUgraphExec executable = Graphs.instantiate(graph);
        Graphs.run(executable);
        cuGraphExecNodeSetParams(executable, node, host(witnesses[2]));
        Graphs.run(executable);
        Graphs.run(executable);
        cuGraphExecDestroy(executable);
        witnesses[2].assertReleased();
        assertArrayEquals(new int[] {0, 1, 2}, Arrays.stream(witnesses).mapToInt(Witness::runs).toArray());
    }

    @Test
    void allocationGivesItsAddress() {
        CUgraphNodeParams allocate = of(CU_GRAPH_NODE_TYPE_MEM_ALLOC);
        allocate.alloc = GraphEditingTest.allocation();
        CUgraphNode first = add(graph, allocate);
        CUgraphNodeParams free = of(CU_GRAPH_NODE_TYPE_MEM_FREE);
        free.free_dptr = allocate.alloc.dptr;
        CUgraphNode last = add(graph, free, first);
        Graphs.assertSameHandle(
            free.free_dptr, filled(new CUdeviceptr(), out -> cuGraphMemFreeNodeGetParams(last, out)));
    }

    @Test
    @NeedsGpu
    void newChildEndsTheOldOne() {
        CUgraphNodeParams child = of(CU_GRAPH_NODE_TYPE_GRAPH);
        child.graph_graph = Graphs.graph();
        add(child.graph_graph, scale(2));
        CUgraphNode holder = add(graph, child);
        CUgraphNode old = Graphs.nodes(Graphs.childOf(holder))[0];
        cuGraphNodeSetParams(holder, child);
        GraphShapeTest.assertEnded(() -> Graphs.typeOf(old));
        Graphs.run(graph);
        assertInts(memory, 2, 4, 3);
    }

    @Test
    @NeedsGpu
    void movedChildEndsWithItsParent() {
        CUgraphNodeParams child = of(CU_GRAPH_NODE_TYPE_GRAPH);
        child.graph_graph = Graphs.unowned();
        child.graph_ownership = CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE;
        CUgraphNode inner = add(child.graph_graph, scale(2));
        CUgraph parent = Graphs.unowned();
        add(parent, child);
        Graphs.run(parent);
        assertInts(memory, 2, 4, 3);
        cuGraphDestroy(parent);
        GraphShapeTest.assertEnded(() -> Graphs.typeOf(inner));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void switchRunsTheBodyThatItsConditionNames(int choice) {
        CUgraphNodeParams branch = switchOn(choice, 3);
        CUgraphNode node = add(graph, branch);
        CUgraph[] bodies = branch.conditional.phGraph_out;
        for (int i = 0; i < bodies.length; i++) {
            add(bodies[i], scale(10 + i));
        }
        Graphs.run(graph);
        assertInts(memory, 10 + choice);
        cuGraphDestroyNode(node);
        GraphShapeTest.assertEnded(() -> Graphs.nodes(bodies[choice]));
    }

    @Test
    void switchPastItsLastBodyRunsNone() {
        CUgraphNodeParams branch = switchOn(1, 1);
        add(graph, branch);
        add(branch.conditional.phGraph_out[0], scale(10));
        Graphs.run(graph);
        assertInts(memory, 1);
    }

    @Test
    void conditionalNodeIsNotClonedAndHoldsNoHostNode() {
        CUgraphNodeParams branch = switchOn(0, 1);
        add(graph, branch);
        assertThrows(CudaException.class, () -> cuGraphClone(new CUgraph(), graph));
        assertThrows(CudaException.class, () -> {
            add(branch.conditional.phGraph_out[0], host(new Witness()));
            Graphs.executable(graph);
        });
    }

    private CUgraphNodeParams switchOn(int choice, int bodies) {
        CUgraphNodeParams branch = of(CU_GRAPH_NODE_TYPE_CONDITIONAL);
        branch.conditional = new CUDA_CONDITIONAL_NODE_PARAMS();
        branch.conditional.handle = filled(new CUgraphConditionalHandle(), made ->
            cuGraphConditionalHandleCreate(made, graph, Device.context(), choice, CU_GRAPH_COND_ASSIGN_DEFAULT));
        branch.conditional.type = CU_GRAPH_COND_TYPE_SWITCH;
        branch.conditional.size = bodies;
        branch.conditional.ctx = Device.context();
        return branch;
    }

    private static CUgraphNodeParams of(int type) {
        CUgraphNodeParams node = new CUgraphNodeParams();
        node.type = type;
        return node;
    }

    private static CUgraphNode add(CUgraph graph, CUgraphNodeParams node, CUgraphNode... after) {
        return Graphs.node(made -> cuGraphAddNode(made, graph, after, after.length, node));
    }

    private static CUgraphNodeParams host(Witness witness) {
        return filled(of(CU_GRAPH_NODE_TYPE_HOST), node -> node.host = witness.node());
    }

    private CUgraphNodeParams scale(int factor) {
        return filled(of(CU_GRAPH_NODE_TYPE_KERNEL), node -> node.kernel = Graphs.launch("scale", 2, memory, factor));
    }

    private CUgraphNodeParams upload(Pointer word) {
        CUgraphNodeParams copy = of(CU_GRAPH_NODE_TYPE_MEMCPY);
        copy.memcpy_copyCtx = Device.context();
        copy.memcpy_copyParams = Graphs.upload(memory, word, Sizeof.INT);
        return copy;
    }
}
