package jcuda.tests.behaviour;

import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_DEVICE;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_HOST;
import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL;
import static jcuda.driver.JCudaDriver.cuGraphAddChildGraphNode;
import static jcuda.driver.JCudaDriver.cuGraphAddEmptyNode;
import static jcuda.driver.JCudaDriver.cuGraphAddHostNode;
import static jcuda.driver.JCudaDriver.cuGraphAddKernelNode;
import static jcuda.driver.JCudaDriver.cuGraphChildGraphNodeGetGraph;
import static jcuda.driver.JCudaDriver.cuGraphCreate;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphGetNodes;
import static jcuda.driver.JCudaDriver.cuGraphInstantiate;
import static jcuda.driver.JCudaDriver.cuGraphLaunch;
import static jcuda.driver.JCudaDriver.cuGraphNodeGetType;
import static jcuda.driver.JCudaDriver.cuStreamBeginCapture;
import static jcuda.driver.JCudaDriver.cuStreamEndCapture;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_KERNEL_NODE_PARAMS;
import jcuda.driver.CUDA_MEMCPY3D;
import jcuda.driver.CUDA_MEMSET_NODE_PARAMS;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUstream;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.Streams;

/** Graphs and nodes of the driver API, made with nothing but what JCuda has. */
final class Graphs {
    private Graphs() {
    }

    /** A graph that the test must destroy itself. */
    static CUgraph unowned() {
        return filled(new CUgraph(), graph -> cuGraphCreate(graph, 0));
    }

    static CUgraph graph() {
        return destroyedLater(unowned());
    }

    static CUgraph destroyedLater(CUgraph graph) {
        defer(() -> cuGraphDestroy(graph));
        return graph;
    }

    /** An executable that the test must destroy itself. */
    static CUgraphExec instantiate(CUgraph graph) {
        return filled(new CUgraphExec(), executable -> cuGraphInstantiate(executable, graph, 0));
    }

    static CUgraphExec executable(CUgraph graph) {
        CUgraphExec executable = instantiate(graph);
        defer(() -> cuGraphExecDestroy(executable));
        return executable;
    }

    static void run(CUgraphExec executable) {
        cuGraphLaunch(executable, null);
        cuStreamSynchronize(null);
    }

    static void run(CUgraph graph) {
        CUgraphExec executable = instantiate(graph);
        run(executable);
        cuGraphExecDestroy(executable);
    }

    /** The graph of what {@code work} queues on a stream. The test must destroy it. */
    static CUgraph capture(Consumer<CUstream> work) {
        CUstream stream = Streams.nonBlockingStream();
        CUgraph graph = new CUgraph();
        cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL);
        try {
            work.accept(stream);
        } finally {
            cuStreamEndCapture(stream, graph);
        }
        return graph;
    }

    static CUgraphNode node(Consumer<CUgraphNode> add) {
        return filled(new CUgraphNode(), add);
    }

    static CUgraphNode empty(CUgraph graph, CUgraphNode... after) {
        return node(node -> cuGraphAddEmptyNode(node, graph, after, after.length));
    }

    static CUgraphNode host(CUgraph graph, Witness witness, CUgraphNode... after) {
        return node(node -> cuGraphAddHostNode(node, graph, after, after.length, witness.node()));
    }

    static CUgraphNode kernel(CUgraph graph, CUDA_KERNEL_NODE_PARAMS launch, CUgraphNode... after) {
        return node(node -> cuGraphAddKernelNode(node, graph, after, after.length, launch));
    }

    static CUgraphNode child(CUgraph graph, CUgraph child) {
        return node(node -> cuGraphAddChildGraphNode(node, graph, null, 0, child));
    }

    static CUgraph childOf(CUgraphNode node) {
        return filled(new CUgraph(), child -> cuGraphChildGraphNodeGetGraph(node, child));
    }

    static CUgraphNode[] nodes(CUgraph graph) {
        CUgraphNode[] nodes = new CUgraphNode[(int) longOf(count -> cuGraphGetNodes(graph, null, count))];
        cuGraphGetNodes(graph, nodes, new long[1]);
        return nodes;
    }

    static CUgraphNode[] list(CUgraphNode... nodes) {
        return nodes;
    }

    static int typeOf(CUgraphNode node) {
        return intOf(type -> cuGraphNodeGetType(node, type));
    }

    /** One block of a kernel of samples.cu. */
    static CUDA_KERNEL_NODE_PARAMS launch(String kernel, int threads, Object... arguments) {
        CUDA_KERNEL_NODE_PARAMS launch = new CUDA_KERNEL_NODE_PARAMS();
        launch.func = Samples.kernel(kernel);
        launch.gridDimX = 1;
        launch.gridDimY = 1;
        launch.gridDimZ = 1;
        launch.blockDimX = threads;
        launch.blockDimY = 1;
        launch.blockDimZ = 1;
        launch.kernelParams = Kernels.parameters(arguments);
        return launch;
    }

    static CUDA_MEMSET_NODE_PARAMS fill(CUdeviceptr memory, int value, int count) {
        CUDA_MEMSET_NODE_PARAMS fill = new CUDA_MEMSET_NODE_PARAMS();
        fill.dst = memory;
        fill.value = value;
        fill.elementSize = Sizeof.INT;
        fill.width = count;
        fill.height = 1;
        return fill;
    }

    static CUDA_MEMCPY3D upload(CUdeviceptr device, Pointer host, long bytes) {
        CUDA_MEMCPY3D copy = new CUDA_MEMCPY3D();
        copy.srcMemoryType = CU_MEMORYTYPE_HOST;
        copy.srcHost = host;
        copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
        copy.dstDevice = device;
        copy.WidthInBytes = bytes;
        copy.Height = 1;
        copy.Depth = 1;
        return copy;
    }

    static Pointer pinned(int... values) {
        Pointer memory = Memory.pinned((long) values.length * Sizeof.INT);
        memory.getByteBuffer().order(ByteOrder.nativeOrder()).asIntBuffer().put(values);
        return memory;
    }

    /** Compares handles, in any order. Their classes have no {@code equals}, but print their values. */
    static void assertSameHandles(Object[] actual, Object... expected) {
        assertEquals(sorted(expected), sorted(actual));
    }

    static void assertSameHandle(Object expected, Object actual) {
        assertEquals(String.valueOf(expected), String.valueOf(actual));
    }

    private static List<String> sorted(Object[] handles) {
        return Arrays.stream(handles).map(String::valueOf).sorted().collect(Collectors.toList());
    }
}
