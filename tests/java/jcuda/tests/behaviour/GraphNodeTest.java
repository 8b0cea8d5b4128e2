package jcuda.tests.behaviour;

import static jcuda.driver.CUaccessProperty.CU_ACCESS_PROPERTY_NORMAL;
import static jcuda.driver.CUaccessProperty.CU_ACCESS_PROPERTY_STREAMING;
import static jcuda.driver.CUkernelNodeAttrID.CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW;
import static jcuda.driver.CUkernelNodeAttrID.CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_DEVICE_POINTER;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.JCudaDriver.CU_LAUNCH_PARAM_BUFFER_POINTER;
import static jcuda.driver.JCudaDriver.CU_LAUNCH_PARAM_BUFFER_SIZE;
import static jcuda.driver.JCudaDriver.CU_LAUNCH_PARAM_END;
import static jcuda.driver.JCudaDriver.cuEventElapsedTime;
import static jcuda.driver.JCudaDriver.cuGraphAddEventRecordNode;
import static jcuda.driver.JCudaDriver.cuGraphAddEventWaitNode;
import static jcuda.driver.JCudaDriver.cuGraphAddMemcpyNode;
import static jcuda.driver.JCudaDriver.cuGraphAddMemsetNode;
import static jcuda.driver.JCudaDriver.cuGraphDestroyNode;
import static jcuda.driver.JCudaDriver.cuGraphEventRecordNodeGetEvent;
import static jcuda.driver.JCudaDriver.cuGraphEventRecordNodeSetEvent;
import static jcuda.driver.JCudaDriver.cuGraphEventWaitNodeGetEvent;
import static jcuda.driver.JCudaDriver.cuGraphEventWaitNodeSetEvent;
import static jcuda.driver.JCudaDriver.cuGraphExecEventRecordNodeSetEvent;
import static jcuda.driver.JCudaDriver.cuGraphExecEventWaitNodeSetEvent;
import static jcuda.driver.JCudaDriver.cuGraphExecKernelNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphExecMemcpyNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphExecMemsetNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeCopyAttributes;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeGetAttribute;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeSetAttribute;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphMemcpyNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphMemcpyNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphMemsetNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphMemsetNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphUpload;
import static jcuda.driver.JCudaDriver.cuPointerGetAttribute;
import static jcuda.tests.behaviour.Samples.assertInts;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;

import jcuda.Pointer;
import jcuda.driver.CUDA_KERNEL_NODE_PARAMS;
import jcuda.driver.CUDA_MEMCPY3D;
import jcuda.driver.CUDA_MEMSET_NODE_PARAMS;
import jcuda.driver.CUaccessPolicyWindow;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUkernelNodeAttrValue;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Outputs;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** JCuda's kinds of node: each is added, read, changed, and changed in an executable. */
@NeedsDevice
class GraphNodeTest {
    private CUgraph graph;
    private CUdeviceptr memory;

    @BeforeEach
    void makeAGraph() {
        memory = Memory.upload(1, 2, 3, 4);
        graph = Graphs.graph();
    }

    @Test
    void kernelNodeCopiesItsArgumentsOutOfJavaArrays() {
        int[] factor = {10};
        CUDA_KERNEL_NODE_PARAMS launch = Graphs.launch("scale", 4);
        launch.kernelParams = Pointer.to(Pointer.to(memory), Pointer.to(factor));
        CUgraphNode node = Graphs.kernel(graph, launch);
        factor[0] = 0;
        CUgraphExec executable = Graphs.executable(graph);
        cuGraphUpload(executable, null);
        Graphs.run(executable);
        cuGraphExecKernelNodeSetParams(executable, node, Graphs.launch("scale", 2, memory, -1));
        Graphs.run(executable);
        assertInts(memory, -10, -20, 30, 40);
    }

    @Test
    void kernelNodesParametersCanBeChangedAndOutliveIt() {
        CUgraphNode node = Graphs.kernel(graph, Graphs.launch("scale", 4, memory, 3));
        CUDA_KERNEL_NODE_PARAMS launch = Graphs.launch("nothing", 1);
        cuGraphKernelNodeGetParams(node, launch);
        Graphs.assertSameHandle(Samples.kernel("scale"), launch.func);
        assertEquals(4, launch.blockDimX);
        launch.blockDimX = 2;
        cuGraphKernelNodeSetParams(node, launch);
        Graphs.run(graph);
        cuGraphDestroyNode(node);
        launch.blockDimX = 1;
        Graphs.kernel(graph, launch);
        Graphs.run(graph);
        assertInts(memory, 9, 6, 3, 4);
    }

    @Test
    void kernelNodeWithOneBufferOfArgumentsCanBeChangedToo() {
        CUDA_KERNEL_NODE_PARAMS launch = Graphs.launch("storeSize", 1);
        long[] arguments = {77, 0};
        cuPointerGetAttribute(Pointer.to(arguments).withByteOffset(8), CU_POINTER_ATTRIBUTE_DEVICE_POINTER, memory);
        launch.kernelParams = null;
        launch.extra = Pointer.to(CU_LAUNCH_PARAM_BUFFER_POINTER, Pointer.to(arguments), CU_LAUNCH_PARAM_BUFFER_SIZE,
            Pointer.to(new long[] {16}), CU_LAUNCH_PARAM_END);
        CUgraphNode node = Graphs.kernel(graph, launch);
        CUDA_KERNEL_NODE_PARAMS got = new CUDA_KERNEL_NODE_PARAMS();
        cuGraphKernelNodeGetParams(node, got);
        cuGraphDestroyNode(node);
        Graphs.kernel(graph, got);
        Graphs.run(graph);
        assertInts(memory, 77, 0, 3, 4);
    }

    @Test
    void kernelNodesArgumentsAreChecked() {
        refused(() -> Graphs.kernel(graph, Graphs.launch("scale", 4, memory)), "kernelParams", "too few", "scale");
    }

    @Test
    void kernelNodesAttributesAreSetAndCopied() {
        CUgraphNode from = Graphs.kernel(graph, Graphs.launch("nothing", 1));
        CUgraphNode to = Graphs.kernel(graph, Graphs.launch("nothing", 1));
        CUkernelNodeAttrValue value = new CUkernelNodeAttrValue(
            new CUaccessPolicyWindow(memory, 16, 0.5f, CU_ACCESS_PROPERTY_STREAMING, CU_ACCESS_PROPERTY_NORMAL), 1);
        cuGraphKernelNodeSetAttribute(from, CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW, value);
        cuGraphKernelNodeCopyAttributes(to, from);
        cuGraphKernelNodeSetAttribute(to, CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE, value);
        CUkernelNodeAttrValue got = new CUkernelNodeAttrValue();
        cuGraphKernelNodeGetAttribute(to, CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW, got);
        cuGraphKernelNodeGetAttribute(to, CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE, got);
        assertEquals(0.5f, got.accessPolicyWindow.hitRatio, 0.01f);
        assertEquals(CU_ACCESS_PROPERTY_STREAMING, got.accessPolicyWindow.hitProp);
        assertEquals(1, got.cooperative);
        refused(() -> cuGraphKernelNodeGetAttribute(to, 99, got), "Invalid CUkernelNodeAttrID");
    }

    @Test
    void memsetNodeKeepsOffsetsAndTakesChanges() {
        CUgraphNode node = Graphs.node(made ->
            cuGraphAddMemsetNode(made, graph, null, 0, Graphs.fill(memory.withByteOffset(4), 7, 1), Device.context()));
        CUDA_MEMSET_NODE_PARAMS fill = Graphs.fill(memory, 0, 0);
        cuGraphMemsetNodeGetParams(node, fill);
        assertNotSame(memory, fill.dst);
        fill.value++;
        cuGraphMemsetNodeSetParams(node, fill);
        CUgraphExec executable = Graphs.executable(graph);
        Graphs.run(executable);
        cuGraphExecMemsetNodeSetParams(
            executable, node, Graphs.fill(memory.withByteOffset(12), 9, 1), Device.context());
        Graphs.run(executable);
        assertInts(memory, 1, 8, 3, 9);
    }

    @Test
    void copyNodeTakesChanges() {
        Pointer host = Graphs.pinned(5, 6, 7);
        CUgraphNode node = addCopy(Graphs.upload(memory, host, 4));
        CUDA_MEMCPY3D copy = filled(new CUDA_MEMCPY3D(), out -> cuGraphMemcpyNodeGetParams(node, out));
        copy.WidthInBytes = 8;
        copy.srcPitch = 8;
        copy.dstPitch = 8;
        cuGraphMemcpyNodeSetParams(node, copy);
        CUgraphExec executable = Graphs.executable(graph);
        Graphs.run(executable);
        cuGraphExecMemcpyNodeSetParams(
            executable, node, Graphs.upload(memory.withByteOffset(8), host.withByteOffset(4), 8), Device.context());
        Graphs.run(executable);
        assertInts(memory, 5, 6, 6, 7);
    }

    @Test
    void copyNodeRefusesJavaArraysAndShortMemory() {
        CUDA_MEMCPY3D fromArray = Graphs.upload(memory, Pointer.to(new int[4]), 16);
        CUgraphNode node = addCopy(Graphs.upload(memory, Graphs.pinned(1, 2, 3, 4), 16));
        CUgraphExec executable = Graphs.executable(graph);
        refused(() -> addCopy(fromArray), "srcHost", "Java heap");
        refused(() -> cuGraphMemcpyNodeSetParams(node, fromArray), "Java heap");
        refused(() -> cuGraphExecMemcpyNodeSetParams(executable, node, fromArray, null), "Java heap");
        refused(() -> addCopy(Graphs.upload(memory, Graphs.pinned(1), 16)), "16 bytes");
    }

    @Test
    void eventNodesTakeOtherEvents() {
        CUevent first = Streams.event();
        CUevent second = Streams.event();
        CUevent third = Streams.event();
        CUgraphNode record = Graphs.node(made -> cuGraphAddEventRecordNode(made, graph, null, 0, first));
        CUgraphNode wait = Graphs.node(made -> cuGraphAddEventWaitNode(made, graph, Graphs.list(record), 1, first));
        cuGraphEventRecordNodeSetEvent(record, second);
        Graphs.assertSameHandle(second, filled(new CUevent(), out -> cuGraphEventRecordNodeGetEvent(record, out)));
        cuGraphEventWaitNodeSetEvent(wait, third);
        Graphs.assertSameHandle(third, filled(new CUevent(), out -> cuGraphEventWaitNodeGetEvent(wait, out)));

        CUgraphExec executable = Graphs.executable(graph);
        cuGraphExecEventRecordNodeSetEvent(executable, record, first);
        cuGraphExecEventWaitNodeSetEvent(executable, wait, first);
        Graphs.run(executable);
        // Only an event that was recorded has a time.
        assertEquals(0, Outputs.floatOf(time -> cuEventElapsedTime(time, first, first)));
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuEventElapsedTime(new float[1], second, second));
    }

    private CUgraphNode addCopy(CUDA_MEMCPY3D copy) {
        return Graphs.node(made -> cuGraphAddMemcpyNode(made, graph, null, 0, copy, Device.context()));
    }
}
