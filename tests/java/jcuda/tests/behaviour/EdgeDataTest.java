package jcuda.tests.behaviour;

import static jcuda.driver.CUgraphDependencyType.CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC;
import static jcuda.driver.CUresult.CUDA_ERROR_STREAM_CAPTURE_INVALIDATED;
import static jcuda.driver.CUresult.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED;
import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED;
import static jcuda.driver.CUstreamUpdateCaptureDependencies_flags.CU_STREAM_SET_CAPTURE_DEPENDENCIES;
import static jcuda.driver.JCudaDriver.CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC;
import static jcuda.driver.JCudaDriver.cuGraphAddDependencies_v2;
import static jcuda.driver.JCudaDriver.cuGraphAddNode_v2;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphGetEdges_v2;
import static jcuda.driver.JCudaDriver.cuGraphNodeGetDependencies_v2;
import static jcuda.driver.JCudaDriver.cuGraphNodeGetDependentNodes_v2;
import static jcuda.driver.JCudaDriver.cuGraphRemoveDependencies_v2;
import static jcuda.driver.JCudaDriver.cuStreamBeginCaptureToGraph;
import static jcuda.driver.JCudaDriver.cuStreamEndCapture;
import static jcuda.driver.JCudaDriver.cuStreamGetCaptureInfo_v3;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.driver.JCudaDriver.cuStreamUpdateCaptureDependencies_v2;
import static jcuda.runtime.JCuda.cudaGraphAddDependencies_v2;
import static jcuda.runtime.JCuda.cudaGraphAddNode_v2;
import static jcuda.runtime.JCuda.cudaGraphGetEdges_v2;
import static jcuda.runtime.JCuda.cudaGraphNodeGetDependencies_v2;
import static jcuda.runtime.JCuda.cudaGraphNodeGetDependentNodes_v2;
import static jcuda.runtime.JCuda.cudaGraphRemoveDependencies_v2;
import static jcuda.runtime.JCuda.cudaStreamBeginCaptureToGraph;
import static jcuda.runtime.JCuda.cudaStreamEndCapture;
import static jcuda.runtime.JCuda.cudaStreamGetCaptureInfo_v3;
import static jcuda.runtime.JCuda.cudaStreamUpdateCaptureDependencies_v2;
import static jcuda.runtime.cudaGraphDependencyType.cudaGraphDependencyTypeProgrammatic;
import static jcuda.runtime.cudaStreamCaptureMode.cudaStreamCaptureModeRelaxed;
import static jcuda.runtime.cudaStreamUpdateCaptureDependenciesFlags.cudaStreamAddCaptureDependencies;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.function.Consumer;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphEdgeData;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUgraphNodeParams;
import jcuda.driver.CUstream;
import jcuda.runtime.cudaGraphEdgeData;
import jcuda.runtime.cudaGraphNodeParams;
import jcuda.runtime.cudaGraphNode_t;
import jcuda.runtime.cudaGraph_t;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Edges with data, and captures into an existing graph, in both APIs. */
@NeedsGpu
@NeedsOurJar
class EdgeDataTest {
    private static final byte PORT = CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC;

    private final CUgraphEdgeData[] early = {new CUgraphEdgeData()};
    private final cudaGraphEdgeData[] runtimeEarly = {new cudaGraphEdgeData()};
    private CUgraph graph;
    private CUgraphNode[] first;
    private cudaGraphNode_t[] runtimeFirst;

    @BeforeEach
    void addOneKernel() {
        Libraries.assumeHopper();
        graph = Graphs.graph();
        first = Graphs.list(Graphs.kernel(graph, Graphs.launch("nothing", 1)));
        runtimeFirst = new cudaGraphNode_t[] {new cudaGraphNode_t(first[0])};
        early[0].from_port = PORT;
        early[0].type = CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC;
        runtimeEarly[0].from_port = PORT;
        runtimeEarly[0].type = cudaGraphDependencyTypeProgrammatic;
    }

    @Test
    void driversEdgesKeepTheirData() {
        CUgraphNodeParams kernel = new CUgraphNodeParams();
        kernel.kernel = Graphs.launch("nothing", 1);
        CUgraphNode[] second = {Graphs.node(made -> cuGraphAddNode_v2(made, graph, first, early, 1, kernel))};
        CUgraphNode[] nodes = new CUgraphNode[2];
        long[] count = new long[1];
        assertEarly(data -> cuGraphNodeGetDependencies_v2(second[0], nodes, data, count));
        Graphs.assertSameHandles(nodes, first[0], null);
        cuGraphRemoveDependencies_v2(graph, first, second, early, 1);
        assertEquals(0, longOf(edges -> cuGraphGetEdges_v2(graph, null, null, null, edges)));
        cuGraphAddDependencies_v2(graph, first, second, early, 1);
        assertEarly(data -> cuGraphNodeGetDependentNodes_v2(first[0], nodes, data, count));
        assertEarly(data -> cuGraphGetEdges_v2(graph, new CUgraphNode[2], nodes, data, count));
        Graphs.assertSameHandles(nodes, second[0], null);
    }

    @Test
    void runtimesEdgesKeepTheirData() {
        cudaGraph_t same = new cudaGraph_t(graph);
        cudaGraphNodeParams kernel = new cudaGraphNodeParams();
        kernel.kernel = RuntimeGraphs.store(Memory.device(4), 1);
        cudaGraphNode_t[] second = {new cudaGraphNode_t()};
        cudaGraphAddNode_v2(second[0], same, runtimeFirst, runtimeEarly, 1, kernel);
        cudaGraphNode_t[] nodes = new cudaGraphNode_t[2];
        long[] count = new long[1];
        assertEarlyInRuntime(data -> cudaGraphNodeGetDependencies_v2(second[0], nodes, data, count));
        Graphs.assertSameHandles(nodes, runtimeFirst[0], null);
        cudaGraphRemoveDependencies_v2(same, runtimeFirst, second, runtimeEarly, 1);
        assertEquals(0, longOf(edges -> cudaGraphGetEdges_v2(same, null, null, null, edges)));
        cudaGraphAddDependencies_v2(same, runtimeFirst, second, runtimeEarly, 1);
        assertEarlyInRuntime(data -> cudaGraphNodeGetDependentNodes_v2(runtimeFirst[0], nodes, data, count));
        assertEarlyInRuntime(data -> cudaGraphGetEdges_v2(same, new cudaGraphNode_t[2], nodes, data, count));
        Graphs.assertSameHandles(nodes, second[0], null);
    }

    @Test
    void driverCapturesIntoAGraph() {
        CUstream stream = Streams.nonBlockingStream();
        CUfunction nothing = Samples.kernel("nothing");
        CUgraphEdgeData[][] data = new CUgraphEdgeData[1][];
        cuStreamBeginCaptureToGraph(stream, graph, first, null, 1, CU_STREAM_CAPTURE_MODE_RELAXED);
        cuStreamUpdateCaptureDependencies_v2(stream, first, early, 1, CU_STREAM_SET_CAPTURE_DEPENDENCIES);
        cuStreamGetCaptureInfo_v3(stream, new int[1], null, null, new CUgraphNode[1][], data, null);
        Kernels.launch(stream, nothing, 1, 1);
        Graphs.assertSameHandle(graph, filled(new CUgraph(), out -> cuStreamEndCapture(stream, out)));
        assertEquals(PORT, data[0][0].from_port);
        assertEarly(out -> cuGraphNodeGetDependentNodes_v2(first[0], new CUgraphNode[2], out, new long[1]));
    }

    @Test
    void runtimeCapturesIntoAGraph() {
        CUstream driverStream = Streams.nonBlockingStream();
        CUfunction nothing = Samples.kernel("nothing");
        cudaStream_t stream = new cudaStream_t(driverStream);
        cudaGraphEdgeData[][] data = new cudaGraphEdgeData[1][];
        cudaStreamBeginCaptureToGraph(stream, new cudaGraph_t(graph), null, null, 0, cudaStreamCaptureModeRelaxed);
        cudaStreamUpdateCaptureDependencies_v2(stream, runtimeFirst, runtimeEarly, 1, cudaStreamAddCaptureDependencies);
        cudaStreamGetCaptureInfo_v3(stream, new int[1], null, null, new cudaGraphNode_t[1][], data, null);
        Kernels.launch(driverStream, nothing, 1, 1);
        cudaStreamEndCapture(stream, new cudaGraph_t());
        assertEquals(PORT, data[0][0].from_port);
        assertEarly(out -> cuGraphNodeGetDependentNodes_v2(first[0], new CUgraphNode[2], out, new long[1]));
    }

    @Test
    void failedCaptureEndsTheGraphThatItWentInto() {
        CUgraph doomed = Graphs.unowned();
        CUgraphNode node = Graphs.empty(doomed);
        CUstream stream = Streams.nonBlockingStream();
        cuStreamBeginCaptureToGraph(stream, doomed, null, null, 0, CU_STREAM_CAPTURE_MODE_RELAXED);
        driverError(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, () -> cuStreamSynchronize(stream));
        driverError(CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, () -> cuStreamEndCapture(stream, new CUgraph()));
        GraphShapeTest.assertEnded(() -> Graphs.typeOf(node));
        GraphShapeTest.assertEnded(() -> cuGraphDestroy(doomed));
    }

    private static void assertEarly(Consumer<CUgraphEdgeData[]> getter) {
        CUgraphEdgeData[] data = filled(new CUgraphEdgeData[2], getter);
        assertEquals(PORT, data[0].from_port);
        assertEquals(CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC, data[0].type);
        assertNull(data[1]);
    }

    private static void assertEarlyInRuntime(Consumer<cudaGraphEdgeData[]> getter) {
        cudaGraphEdgeData[] data = filled(new cudaGraphEdgeData[2], getter);
        assertEquals(PORT, data[0].from_port);
        assertEquals(cudaGraphDependencyTypeProgrammatic, data[0].type);
        assertNull(data[1]);
    }
}
