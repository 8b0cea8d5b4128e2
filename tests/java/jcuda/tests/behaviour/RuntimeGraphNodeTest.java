package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.cuGraphHostNodeGetParams;
import static jcuda.runtime.JCuda.cudaDeviceGetGraphMemAttribute;
import static jcuda.runtime.JCuda.cudaDeviceGraphMemTrim;
import static jcuda.runtime.JCuda.cudaDeviceSetGraphMemAttribute;
import static jcuda.runtime.JCuda.cudaEventElapsedTime;
import static jcuda.runtime.JCuda.cudaGraphAddEventRecordNode;
import static jcuda.runtime.JCuda.cudaGraphAddEventWaitNode;
import static jcuda.runtime.JCuda.cudaGraphAddHostNode;
import static jcuda.runtime.JCuda.cudaGraphAddMemAllocNode;
import static jcuda.runtime.JCuda.cudaGraphAddMemFreeNode;
import static jcuda.runtime.JCuda.cudaGraphAddMemcpyNode;
import static jcuda.runtime.JCuda.cudaGraphAddMemcpyNode1D;
import static jcuda.runtime.JCuda.cudaGraphAddMemsetNode;
import static jcuda.runtime.JCuda.cudaGraphAddNode;
import static jcuda.runtime.JCuda.cudaGraphDestroyNode;
import static jcuda.runtime.JCuda.cudaGraphEventRecordNodeGetEvent;
import static jcuda.runtime.JCuda.cudaGraphEventRecordNodeSetEvent;
import static jcuda.runtime.JCuda.cudaGraphEventWaitNodeGetEvent;
import static jcuda.runtime.JCuda.cudaGraphEventWaitNodeSetEvent;
import static jcuda.runtime.JCuda.cudaGraphExecEventRecordNodeSetEvent;
import static jcuda.runtime.JCuda.cudaGraphExecEventWaitNodeSetEvent;
import static jcuda.runtime.JCuda.cudaGraphExecHostNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphExecKernelNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphExecMemcpyNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphExecMemcpyNodeSetParams1D;
import static jcuda.runtime.JCuda.cudaGraphExecMemsetNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphExecNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphHostNodeGetParams;
import static jcuda.runtime.JCuda.cudaGraphHostNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphKernelNodeCopyAttributes;
import static jcuda.runtime.JCuda.cudaGraphKernelNodeGetAttribute;
import static jcuda.runtime.JCuda.cudaGraphKernelNodeGetParams;
import static jcuda.runtime.JCuda.cudaGraphKernelNodeSetAttribute;
import static jcuda.runtime.JCuda.cudaGraphKernelNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphMemAllocNodeGetParams;
import static jcuda.runtime.JCuda.cudaGraphMemFreeNodeGetParams;
import static jcuda.runtime.JCuda.cudaGraphMemcpyNodeGetParams;
import static jcuda.runtime.JCuda.cudaGraphMemcpyNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphMemcpyNodeSetParams1D;
import static jcuda.runtime.JCuda.cudaGraphMemsetNodeGetParams;
import static jcuda.runtime.JCuda.cudaGraphMemsetNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphNodeSetParams;
import static jcuda.runtime.cudaAccessProperty.cudaAccessPropertyNormal;
import static jcuda.runtime.cudaAccessProperty.cudaAccessPropertyStreaming;
import static jcuda.runtime.cudaGraphMemAttributeType.cudaGraphMemAttrReservedMemHigh;
import static jcuda.runtime.cudaGraphNodeType.cudaGraphNodeTypeMemcpy;
import static jcuda.runtime.cudaKernelNodeAttrID.cudaKernelNodeAttributeAccessPolicyWindow;
import static jcuda.runtime.cudaMemAllocationType.cudaMemAllocationTypePinned;
import static jcuda.runtime.cudaMemLocationType.cudaMemLocationTypeDevice;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.tests.behaviour.Samples.assertInts;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_HOST_NODE_PARAMS;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUgraphNode;
import jcuda.runtime.cudaAccessPolicyWindow;
import jcuda.runtime.cudaEvent_t;
import jcuda.runtime.cudaExtent;
import jcuda.runtime.cudaGraphExec_t;
import jcuda.runtime.cudaGraphNodeParams;
import jcuda.runtime.cudaGraphNode_t;
import jcuda.runtime.cudaGraph_t;
import jcuda.runtime.cudaHostNodeParams;
import jcuda.runtime.cudaKernelNodeAttrValue;
import jcuda.runtime.cudaKernelNodeParams;
import jcuda.runtime.cudaMemAllocNodeParams;
import jcuda.runtime.cudaMemcpy3DParms;
import jcuda.runtime.cudaMemsetParams;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Outputs;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The runtime's kinds of node: each is added, read, changed, and changed in an executable. */
@NeedsDevice
@NeedsOurJar
class RuntimeGraphNodeTest {
    private cudaGraph_t graph;
    private CUdeviceptr memory;

    @BeforeEach
    void makeAGraph() {
        memory = Memory.upload(1, 2, 3, 4);
        graph = RuntimeGraphs.graph();
    }

    @Test
    void kernelNode() {
        cudaKernelNodeParams given = RuntimeGraphs.store(memory, 7);
        given.blockDim.y = 2;
        cudaGraphNode_t other = RuntimeGraphs.kernel(graph, given);
        cudaGraphNode_t node = RuntimeGraphs.kernel(graph, RuntimeGraphs.store(word(1), 0));
        cudaKernelNodeParams launch = new cudaKernelNodeParams();
        cudaGraphKernelNodeGetParams(other, launch);
        Graphs.assertSameHandle(given.func, launch.func);
        assertEquals(given.blockDim.toString(), launch.blockDim.toString());
        cudaGraphDestroyNode(other);
        cudaGraphKernelNodeSetParams(node, launch);
        launch.kernelParams = Kernels.parameters(word(2), 8);
        runBeforeAndAfter(executable -> cudaGraphExecKernelNodeSetParams(executable, node, launch));
        assertInts(memory, 7, 2, 8);
    }

    @Test
    void kernelNodesAttributes() {
        cudaGraphNode_t from = RuntimeGraphs.kernel(graph, RuntimeGraphs.store(memory, 0));
        cudaGraphNode_t to = RuntimeGraphs.kernel(graph, RuntimeGraphs.store(memory, 0));
        cudaKernelNodeAttrValue value = new cudaKernelNodeAttrValue();
        value.accessPolicyWindow =
            new cudaAccessPolicyWindow(memory, 16, 1, cudaAccessPropertyStreaming, cudaAccessPropertyNormal);
        cudaGraphKernelNodeSetAttribute(from, cudaKernelNodeAttributeAccessPolicyWindow, value);
        cudaGraphKernelNodeCopyAttributes(to, from);
        cudaKernelNodeAttrValue got = new cudaKernelNodeAttrValue();
        cudaGraphKernelNodeGetAttribute(to, cudaKernelNodeAttributeAccessPolicyWindow, got);
        assertEquals(cudaAccessPropertyStreaming, got.accessPolicyWindow.hitProp);
    }

    @Test
    void memsetNode() {
        cudaMemsetParams fill = new cudaMemsetParams();
        fill.dst = word(1);
        fill.value = 7;
        fill.elementSize = Sizeof.INT;
        fill.width = 1;
        fill.height = 1;
        cudaGraphNode_t node = RuntimeGraphs.node(made -> cudaGraphAddMemsetNode(made, graph, null, 0, fill));
        cudaMemsetParams got = filled(new cudaMemsetParams(), out -> cudaGraphMemsetNodeGetParams(node, out));
        got.value++;
        cudaGraphMemsetNodeSetParams(node, got);
        fill.dst = word(3);
        runBeforeAndAfter(executable -> cudaGraphExecMemsetNodeSetParams(executable, node, fill));
        assertInts(memory, 1, 8, 3, 7);
    }

    @Test
    void copyNodeOfABox() {
        cudaGraphNode_t node =
            RuntimeGraphs.node(made -> cudaGraphAddMemcpyNode(made, graph, null, 0, upload(word(0), Graphs.pinned(7))));
        cudaMemcpy3DParms got = filled(new cudaMemcpy3DParms(), out -> cudaGraphMemcpyNodeGetParams(node, out));
        got.dstPtr.ptr = word(1);
        cudaGraphMemcpyNodeSetParams(node, got);
        runBeforeAndAfter(
            executable -> cudaGraphExecMemcpyNodeSetParams(executable, node, upload(word(3), Graphs.pinned(9))));
        assertInts(memory, 1, 7, 3, 9);
        refused(() -> cudaGraphMemcpyNodeSetParams(node, upload(memory, Pointer.to(new int[1]))), "Java heap");
    }

    @Test
    void copyNodeOfARun() {
        Pointer host = Graphs.pinned(7);
        int kind = cudaMemcpyHostToDevice;
        cudaGraphNode_t node =
            RuntimeGraphs.node(made -> cudaGraphAddMemcpyNode1D(made, graph, null, 0, word(0), host, 4, kind));
        cudaGraphMemcpyNodeSetParams1D(node, word(1), host, 4, kind);
        runBeforeAndAfter(executable -> cudaGraphExecMemcpyNodeSetParams1D(executable, node, word(3), host, 4, kind));
        assertInts(memory, 1, 7, 3, 7);
        refused(() -> cudaGraphMemcpyNodeSetParams1D(node, memory, Pointer.to(new int[1]), 4, kind), "Java heap");
        refused(() -> cudaGraphMemcpyNodeSetParams1D(node, memory, host, 8, kind), "8 bytes");
    }

    @Test
    void hostNode() {
        List<Object> seen = new CopyOnWriteArrayList<>();
        cudaHostNodeParams host = new cudaHostNodeParams();
        host.fn = seen::add;
        host.userData = "added";
        cudaGraphNode_t node = RuntimeGraphs.node(made -> cudaGraphAddHostNode(made, graph, null, 0, host));
        cudaHostNodeParams got = filled(new cudaHostNodeParams(), out -> cudaGraphHostNodeGetParams(node, out));
        got.userData += " and set";
        cudaGraphHostNodeSetParams(node, got);
        runBeforeAndAfter(executable -> cudaGraphExecHostNodeSetParams(executable, node, host));
        assertEquals(Arrays.asList("added and set", "added"), seen);
        assertNull(filled(new CUDA_HOST_NODE_PARAMS(), out -> cuGraphHostNodeGetParams(new CUgraphNode(node), out)).fn);
    }

    @Test
    void eventNodes() {
        cudaEvent_t first = new cudaEvent_t(Streams.event());
        cudaEvent_t second = new cudaEvent_t(Streams.event());
        cudaGraphNode_t record = RuntimeGraphs.node(made -> cudaGraphAddEventRecordNode(made, graph, null, 0, first));
        cudaGraphNode_t wait =
            RuntimeGraphs.node(made -> cudaGraphAddEventWaitNode(made, graph, RuntimeGraphs.list(record), 1, first));
        cudaGraphEventRecordNodeSetEvent(record, second);
        cudaGraphEventWaitNodeSetEvent(wait, second);
        cudaEvent_t[] got = {new cudaEvent_t(), new cudaEvent_t()};
        cudaGraphEventRecordNodeGetEvent(record, got[0]);
        cudaGraphEventWaitNodeGetEvent(wait, got[1]);
        Graphs.assertSameHandles(got, second, second);
        runBeforeAndAfter(executable -> {
            cudaGraphExecEventRecordNodeSetEvent(executable, record, first);
            cudaGraphExecEventWaitNodeSetEvent(executable, wait, first);
        });
        assertTrue(Outputs.floatOf(time -> cudaEventElapsedTime(time, second, first)) > 0);
    }

    @Test
    void memoryNodes() {
        cudaMemAllocNodeParams allocation = allocation();
        cudaGraphNode_t[] nodes = allocateAndFree(allocation);
        cudaMemAllocNodeParams got = new cudaMemAllocNodeParams();
        cudaGraphMemAllocNodeGetParams(nodes[0], got);
        assertEquals(allocation.bytesize, got.bytesize);
        Graphs.assertSameHandle(allocation.dptr, got.dptr);
        Graphs.assertSameHandle(got.dptr, filled(new Pointer(), out -> cudaGraphMemFreeNodeGetParams(nodes[1], out)));
    }

    @Test
    @NeedsGpu
    void deviceCountsAndTrimsTheMemoryOfGraphs() {
        allocateAndFree(allocation());
        RuntimeGraphs.run(RuntimeGraphs.executable(graph));
        int attribute = cudaGraphMemAttrReservedMemHigh;
        assertTrue(longOf(bytes -> cudaDeviceGetGraphMemAttribute(0, attribute, Pointer.to(bytes))) > 0);
        cudaDeviceGraphMemTrim(0);
        cudaDeviceSetGraphMemAttribute(0, attribute, Pointer.to(new long[1]));
        assertEquals(0, longOf(bytes -> cudaDeviceGetGraphMemAttribute(0, attribute, Pointer.to(bytes))));
    }

    @Test
    void nodeOfAnyKind() {
        IntFunction<cudaGraphNodeParams> copyTo = index -> filled(new cudaGraphNodeParams(), copy -> {
            copy.type = cudaGraphNodeTypeMemcpy;
            copy.memcpy_copyParams = upload(word(index), Graphs.pinned(10 + index));
        });
        cudaGraphNode_t node = RuntimeGraphs.node(made -> cudaGraphAddNode(made, graph, null, 0, copyTo.apply(0)));
        cudaGraphNodeSetParams(node, copyTo.apply(1));
        runBeforeAndAfter(executable -> cudaGraphExecNodeSetParams(executable, node, copyTo.apply(2)));
        assertInts(memory, 1, 11, 12, 4);
    }

    private Pointer word(int index) {
        return memory.withByteOffset((long) index * Sizeof.INT);
    }

    private void runBeforeAndAfter(Consumer<cudaGraphExec_t> change) {
        cudaGraphExec_t executable = RuntimeGraphs.executable(graph);
        RuntimeGraphs.run(executable);
        change.accept(executable);
        RuntimeGraphs.run(executable);
    }

    private cudaGraphNode_t[] allocateAndFree(cudaMemAllocNodeParams allocation) {
        cudaGraphNode_t[] nodes = {new cudaGraphNode_t(), new cudaGraphNode_t()};
        cudaGraphAddMemAllocNode(nodes[0], graph, null, 0, allocation);
        cudaGraphAddMemFreeNode(nodes[1], graph, RuntimeGraphs.list(nodes[0]), 1, allocation.dptr);
        return nodes;
    }

    private static cudaMemAllocNodeParams allocation() {
        cudaMemAllocNodeParams allocation = new cudaMemAllocNodeParams();
        allocation.poolProps.allocType = cudaMemAllocationTypePinned;
        allocation.poolProps.location.type = cudaMemLocationTypeDevice;
        allocation.bytesize = 1024;
        return allocation;
    }

    private static cudaMemcpy3DParms upload(Pointer device, Pointer host) {
        cudaMemcpy3DParms copy = new cudaMemcpy3DParms();
        copy.srcPtr.ptr = host;
        copy.srcPtr.pitch = Sizeof.INT;
        copy.dstPtr.ptr = device;
        copy.dstPtr.pitch = Sizeof.INT;
        copy.extent = new cudaExtent(Sizeof.INT, 1, 1);
        copy.kind = cudaMemcpyHostToDevice;
        return copy;
    }
}
