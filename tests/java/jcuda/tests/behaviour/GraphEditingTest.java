package jcuda.tests.behaviour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.driver.CUgraphExecUpdateResult.CU_GRAPH_EXEC_UPDATE_SUCCESS;
import static jcuda.driver.CUgraphInstantiateResult.CUDA_GRAPH_INSTANTIATE_SUCCESS;
import static jcuda.driver.CUgraphInstantiate_flags.CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH;
import static jcuda.driver.CUgraphMem_attribute.CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH;
import static jcuda.driver.CUkernelNodeAttrID.CU_KERNEL_NODE_ATTRIBUTE_PRIORITY;
import static jcuda.driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED;
import static jcuda.driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE;
import static jcuda.driver.CUresult.CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_ERROR_STREAM_CAPTURE_INVALIDATED;
import static jcuda.driver.CUresult.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED;
import static jcuda.driver.CUstreamBatchMemOpType.CU_STREAM_MEM_OP_WRITE_VALUE_32;
import static jcuda.driver.CUstreamUpdateCaptureDependencies_flags.CU_STREAM_SET_CAPTURE_DEPENDENCIES;
import static jcuda.driver.JCudaDriver.cuCtxGetStreamPriorityRange;
import static jcuda.driver.JCudaDriver.cuDeviceGetGraphMemAttribute;
import static jcuda.driver.JCudaDriver.cuDeviceGraphMemTrim;
import static jcuda.driver.JCudaDriver.cuDeviceSetGraphMemAttribute;
import static jcuda.driver.JCudaDriver.cuGraphAddBatchMemOpNode;
import static jcuda.driver.JCudaDriver.cuGraphAddDependencies;
import static jcuda.driver.JCudaDriver.cuGraphAddExternalSemaphoresSignalNode;
import static jcuda.driver.JCudaDriver.cuGraphAddMemAllocNode;
import static jcuda.driver.JCudaDriver.cuGraphAddMemFreeNode;
import static jcuda.driver.JCudaDriver.cuGraphBatchMemOpNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphBatchMemOpNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphDebugDotPrint;
import static jcuda.driver.JCudaDriver.cuGraphExecBatchMemOpNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecExternalSemaphoresSignalNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphExecExternalSemaphoresWaitNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphExecGetFlags;
import static jcuda.driver.JCudaDriver.cuGraphExecUpdate;
import static jcuda.driver.JCudaDriver.cuGraphInstantiate;
import static jcuda.driver.JCudaDriver.cuGraphInstantiateWithFlags;
import static jcuda.driver.JCudaDriver.cuGraphInstantiateWithParams;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeGetAttribute;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeSetAttribute;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphMemAllocNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphMemFreeNodeGetParams;
import static jcuda.driver.JCudaDriver.cuGraphNodeGetEnabled;
import static jcuda.driver.JCudaDriver.cuGraphNodeSetEnabled;
import static jcuda.driver.JCudaDriver.cuGraphRemoveDependencies;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuMemsetD32Async;
import static jcuda.driver.JCudaDriver.cuStreamGetCaptureInfo;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.driver.JCudaDriver.cuStreamUpdateCaptureDependencies;
import static jcuda.tests.behaviour.Samples.assertInts;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_BATCH_MEM_OP_NODE_PARAMS;
import jcuda.driver.CUDA_EXT_SEM_SIGNAL_NODE_PARAMS;
import jcuda.driver.CUDA_EXT_SEM_WAIT_NODE_PARAMS;
import jcuda.driver.CUDA_GRAPH_INSTANTIATE_PARAMS;
import jcuda.driver.CUDA_KERNEL_NODE_PARAMS;
import jcuda.driver.CUDA_MEM_ALLOC_NODE_PARAMS;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphExecUpdateResultInfo;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUkernelNodeAttrValue;
import jcuda.driver.CUmemLocation;
import jcuda.driver.CUstreamBatchMemOpParams;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The driver's graph functions that JCuda lacks. */
@NeedsDevice
@NeedsOurJar
class GraphEditingTest {
    private CUgraph graph;
    private CUdeviceptr memory;

    @BeforeEach
    void makeAGraph() {
        memory = Memory.upload(1, 2, 3, 4);
        graph = Graphs.graph();
    }

    @Test
    void executableKeepsItsFlagsAndSkipsDisabledNodes() {
        CUgraphNode node = Graphs.kernel(graph, Graphs.launch("scale", 1, memory, 2));
        long flags = CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH;
        CUgraphExec executable = filled(new CUgraphExec(), made -> cuGraphInstantiateWithFlags(made, graph, flags));
        defer(() -> cuGraphExecDestroy(executable));
        assertEquals(flags, longOf(out -> cuGraphExecGetFlags(executable, out)));
        Graphs.run(executable);
        cuGraphNodeSetEnabled(executable, node, 0);
        assertEquals(0, intOf(out -> cuGraphNodeGetEnabled(executable, node, out)));
        Graphs.run(executable);
        assertInts(memory, 2);
    }

    @Test
    void failedInstantiationSaysWhy() {
        CUgraphNode first = Graphs.empty(graph);
        CUgraphNode[] cycle = {Graphs.empty(graph, first)};
        cuGraphAddDependencies(graph, cycle, Graphs.list(first), 1);
        CUDA_GRAPH_INSTANTIATE_PARAMS parameters = new CUDA_GRAPH_INSTANTIATE_PARAMS();
        CUgraphExec executable = new CUgraphExec();
        byte[] log = new byte[8];
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuGraphInstantiateWithParams(executable, graph, parameters));
        assertNotEquals(CUDA_GRAPH_INSTANTIATE_SUCCESS, parameters.result_out);
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuGraphInstantiate(executable, graph, null, log, log.length));
        assertEquals(7, Samples.untilNul(log).length());

        cuGraphRemoveDependencies(graph, cycle, Graphs.list(first), 1);
        cuGraphInstantiateWithParams(executable, graph, parameters);
        cuGraphExecDestroy(executable);
        assertEquals(CUDA_GRAPH_INSTANTIATE_SUCCESS, parameters.result_out);
    }

    @Test
    void updateNamesTheNodeThatDoesNotFit() {
        Graphs.kernel(graph, Graphs.launch("nothing", 1));
        CUgraphExec executable = Graphs.executable(graph);
        CUgraph misfit = Graphs.graph();
        CUgraphNode host = Graphs.host(misfit, new Witness());
        CUgraphExecUpdateResultInfo info = new CUgraphExecUpdateResultInfo();
        driverError(CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, () -> cuGraphExecUpdate(executable, misfit, info));
        CUgraphNode culprit = info.errorNode;
        cuGraphExecUpdate(executable, graph, info);
        assertEquals(CU_GRAPH_EXEC_UPDATE_SUCCESS, info.result);
        assertNull(info.errorNode);
        Graphs.assertSameHandle(host, culprit);
    }

    @Test
    void nodeIsSplicedIntoACapture() {
        CUDA_KERNEL_NODE_PARAMS scale = Graphs.launch("scale", 1, memory, 3);
        Graphs.run(Graphs.destroyedLater(Graphs.capture(stream -> {
            cuMemsetD32Async(memory, 5, 1, stream);
            CUgraph growing = new CUgraph();
            CUgraphNode[][] last = new CUgraphNode[1][];
            assertEquals(1, longOf(count -> cuStreamGetCaptureInfo(stream, new int[1], null, growing, last, count)));
            CUgraphNode[] spliced = {Graphs.kernel(growing, scale, last[0])};
            cuStreamUpdateCaptureDependencies(stream, spliced, 1, CU_STREAM_SET_CAPTURE_DEPENDENCIES);
            cuStreamGetCaptureInfo(stream, new int[1], null, null, last, null);
            Graphs.assertSameHandles(last[0], (Object[]) spliced);
        })));
        assertInts(memory, 15);
    }

    @Test
    void failedCaptureEndsItsGraphAndNodes() {
        CUgraph growing = new CUgraph();
        CUgraphNode[][] last = new CUgraphNode[1][];
        driverError(CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, () -> Graphs.capture(stream -> {
            cuMemsetD32Async(memory, 5, 1, stream);
            cuStreamGetCaptureInfo(stream, new int[1], null, growing, last, null);
            driverError(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, () -> cuStreamSynchronize(stream));
        }));
        GraphShapeTest.assertEnded(() -> Graphs.nodes(growing));
        GraphShapeTest.assertEnded(() -> Graphs.typeOf(last[0][0]));
    }

    @Test
    void allocationLivesBetweenItsNodes() {
        CUDA_MEM_ALLOC_NODE_PARAMS allocation = allocation();
        CUgraphNode allocate = Graphs.node(made -> cuGraphAddMemAllocNode(made, graph, null, 0, allocation));
        CUgraphNode store = Graphs.kernel(graph, Graphs.launch("store", 1, allocation.dptr, 42), allocate);
        CUgraphNode gather =
            Graphs.kernel(graph, Graphs.launch("gather", 1, tableOf(allocation.dptr), memory), store);
        CUgraphNode free =
            Graphs.node(made -> cuGraphAddMemFreeNode(made, graph, Graphs.list(gather), 1, allocation.dptr));
        Graphs.run(graph);
        assertInts(memory, 42);
        CUDA_MEM_ALLOC_NODE_PARAMS got = new CUDA_MEM_ALLOC_NODE_PARAMS();
        cuGraphMemAllocNodeGetParams(allocate, got);
        assertEquals(allocation.bytesize, got.bytesize);
        Graphs.assertSameHandle(allocation.dptr, got.dptr);
        Graphs.assertSameHandle(got.dptr, filled(new CUdeviceptr(), out -> cuGraphMemFreeNodeGetParams(free, out)));
    }

    @Test
    @NeedsGpu
    void deviceCountsAndTrimsTheMemoryOfGraphs() {
        CUDA_MEM_ALLOC_NODE_PARAMS allocation = allocation();
        CUgraphNode allocate = Graphs.node(made -> cuGraphAddMemAllocNode(made, graph, null, 0, allocation));
        cuGraphAddMemFreeNode(new CUgraphNode(), graph, Graphs.list(allocate), 1, allocation.dptr);
        Graphs.run(graph);
        assertTrue(graphMemory(CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH) >= allocation.bytesize);
        cuDeviceGraphMemTrim(Device.handle());
        cuDeviceSetGraphMemAttribute(Device.handle(), CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH, Pointer.to(new long[1]));
        assertEquals(0, graphMemory(CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH));
        refused(() -> cuDeviceGetGraphMemAttribute(Device.handle(), 0, Pointer.to(Memory.direct(4))), "value");
    }

    @Test
    @NeedsGpu
    void batchNodeWritesWords() {
        CUgraphNode node = Graphs.node(made -> cuGraphAddBatchMemOpNode(made, graph, null, 0, write(memory, 7)));
        CUDA_BATCH_MEM_OP_NODE_PARAMS batch = new CUDA_BATCH_MEM_OP_NODE_PARAMS();
        cuGraphBatchMemOpNodeGetParams(node, batch);
        batch.paramArray[0].writeValue_value++;
        cuGraphBatchMemOpNodeSetParams(node, batch);
        CUgraphExec executable = Graphs.executable(graph);
        Graphs.run(executable);
        cuGraphExecBatchMemOpNodeSetParams(executable, node, write(memory.withByteOffset(4), 9));
        Graphs.run(executable);
        assertInts(memory, 8, 9, 3);
    }

    @Test
    void kernelNodeHasTheNewerAttributes() {
        CUgraphNode node = Graphs.kernel(graph, Graphs.launch("nothing", 1));
        CUkernelNodeAttrValue value = new CUkernelNodeAttrValue();
        value.priority = intOf(greatest -> cuCtxGetStreamPriorityRange(null, greatest));
        cuGraphKernelNodeSetAttribute(node, CU_KERNEL_NODE_ATTRIBUTE_PRIORITY, value);
        CUkernelNodeAttrValue got = new CUkernelNodeAttrValue();
        got.priority = 99;
        cuGraphKernelNodeGetAttribute(node, CU_KERNEL_NODE_ATTRIBUTE_PRIORITY, got);
        assertEquals(value.priority, got.priority);
    }

    @Test
    void kernelNodeTakesALibrarysKernel() {
        CUDA_KERNEL_NODE_PARAMS launch = Graphs.launch("store", 1, memory, 11);
        launch.func = null;
        launch.kern = Libraries.kernel(Libraries.load(Samples.STORE_PTX), "store");
        launch.ctx = Device.context();
        CUgraph own = Graphs.graph();
        CUgraphNode node = Graphs.kernel(own, launch);
        cuGraphKernelNodeGetParams(node, launch);
        cuGraphKernelNodeSetParams(node, launch);
        Graphs.run(own);
        assertInts(memory, 11);
    }

    @Test
    void semaphoreNodesCheckTheirLists() {
        CUDA_EXT_SEM_SIGNAL_NODE_PARAMS[] signal = {new CUDA_EXT_SEM_SIGNAL_NODE_PARAMS()};
        signal[0].numExtSems = 1;
        CUgraphNode node = Graphs.empty(graph);
        CUgraphExec executable = Graphs.executable(graph);
        refused(() -> cuGraphAddExternalSemaphoresSignalNode(new CUgraphNode(), graph, null, 0, signal[0]), "extSems");
        refused(() -> cuGraphExecExternalSemaphoresSignalNodeSetParams(executable, node, signal), "extSems");
        refused(() -> cuGraphExecExternalSemaphoresWaitNodeSetParams(
            executable, node, new CUDA_EXT_SEM_WAIT_NODE_PARAMS[0]), "nodeParams");
    }

    @Test
    void dotFileShowsTheEdges(@TempDir Path folder) throws IOException {
        Graphs.empty(graph, Graphs.empty(graph));
        Path file = folder.resolve("graph.dot");
        cuGraphDebugDotPrint(graph, file.toString(), 0);
        contains(new String(Files.readAllBytes(file), UTF_8), "digraph", "->");
    }

    static CUDA_MEM_ALLOC_NODE_PARAMS allocation() {
        CUDA_MEM_ALLOC_NODE_PARAMS allocation = new CUDA_MEM_ALLOC_NODE_PARAMS();
        allocation.poolProps.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
        allocation.poolProps.location = new CUmemLocation(CU_MEM_LOCATION_TYPE_DEVICE, 0);
        allocation.bytesize = 1024;
        return allocation;
    }

    private static CUdeviceptr tableOf(CUdeviceptr row) {
        CUdeviceptr table = Memory.device(Sizeof.POINTER);
        cuMemcpyHtoD(table, Pointer.to(row), Sizeof.POINTER);
        return table;
    }

    private static long graphMemory(int attribute) {
        return longOf(bytes -> cuDeviceGetGraphMemAttribute(Device.handle(), attribute, Pointer.to(bytes)));
    }

    private static CUDA_BATCH_MEM_OP_NODE_PARAMS write(CUdeviceptr word, int value) {
        CUstreamBatchMemOpParams write = new CUstreamBatchMemOpParams();
        write.operation = CU_STREAM_MEM_OP_WRITE_VALUE_32;
        write.writeValue_address = word;
        write.writeValue_value = value;
        CUDA_BATCH_MEM_OP_NODE_PARAMS batch = new CUDA_BATCH_MEM_OP_NODE_PARAMS();
        batch.ctx = Device.context();
        batch.count = 1;
        batch.paramArray = new CUstreamBatchMemOpParams[] {write};
        return batch;
    }
}
