package jcuda.tests.behaviour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.runtime.JCuda.cudaGraphAddChildGraphNode;
import static jcuda.runtime.JCuda.cudaGraphAddDependencies;
import static jcuda.runtime.JCuda.cudaGraphAddEmptyNode;
import static jcuda.runtime.JCuda.cudaGraphAddNode;
import static jcuda.runtime.JCuda.cudaGraphChildGraphNodeGetGraph;
import static jcuda.runtime.JCuda.cudaGraphClone;
import static jcuda.runtime.JCuda.cudaGraphConditionalHandleCreate;
import static jcuda.runtime.JCuda.cudaGraphDebugDotPrint;
import static jcuda.runtime.JCuda.cudaGraphDestroyNode;
import static jcuda.runtime.JCuda.cudaGraphExecChildGraphNodeSetParams;
import static jcuda.runtime.JCuda.cudaGraphExecGetFlags;
import static jcuda.runtime.JCuda.cudaGraphExecUpdate;
import static jcuda.runtime.JCuda.cudaGraphGetEdges;
import static jcuda.runtime.JCuda.cudaGraphGetNodes;
import static jcuda.runtime.JCuda.cudaGraphGetRootNodes;
import static jcuda.runtime.JCuda.cudaGraphInstantiateWithFlags;
import static jcuda.runtime.JCuda.cudaGraphInstantiateWithParams;
import static jcuda.runtime.JCuda.cudaGraphNodeFindInClone;
import static jcuda.runtime.JCuda.cudaGraphNodeGetDependencies;
import static jcuda.runtime.JCuda.cudaGraphNodeGetDependentNodes;
import static jcuda.runtime.JCuda.cudaGraphNodeGetEnabled;
import static jcuda.runtime.JCuda.cudaGraphNodeGetType;
import static jcuda.runtime.JCuda.cudaGraphNodeSetEnabled;
import static jcuda.runtime.JCuda.cudaGraphRemoveDependencies;
import static jcuda.runtime.JCuda.cudaGraphUpload;
import static jcuda.runtime.JCuda.cudaMemsetAsync;
import static jcuda.runtime.JCuda.cudaStreamBeginCapture;
import static jcuda.runtime.JCuda.cudaStreamEndCapture;
import static jcuda.runtime.JCuda.cudaStreamGetCaptureInfo;
import static jcuda.runtime.JCuda.cudaStreamIsCapturing;
import static jcuda.runtime.JCuda.cudaStreamUpdateCaptureDependencies;
import static jcuda.runtime.JCuda.cudaThreadExchangeStreamCaptureMode;
import static jcuda.runtime.cudaError.cudaErrorGraphExecUpdateFailure;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.runtime.cudaGraphConditionalHandleFlags.cudaGraphCondAssignDefault;
import static jcuda.runtime.cudaGraphConditionalNodeType.cudaGraphCondTypeIf;
import static jcuda.runtime.cudaGraphExecUpdateResult.cudaGraphExecUpdateErrorTopologyChanged;
import static jcuda.runtime.cudaGraphInstantiateFlags.cudaGraphInstantiateFlagAutoFreeOnLaunch;
import static jcuda.runtime.cudaGraphInstantiateResult.cudaGraphInstantiateSuccess;
import static jcuda.runtime.cudaGraphNodeType.cudaGraphNodeTypeConditional;
import static jcuda.runtime.cudaGraphNodeType.cudaGraphNodeTypeEmpty;
import static jcuda.runtime.cudaGraphNodeType.cudaGraphNodeTypeMemset;
import static jcuda.runtime.cudaStreamCaptureMode.cudaStreamCaptureModeGlobal;
import static jcuda.runtime.cudaStreamCaptureMode.cudaStreamCaptureModeRelaxed;
import static jcuda.runtime.cudaStreamCaptureMode.cudaStreamCaptureModeThreadLocal;
import static jcuda.runtime.cudaStreamCaptureStatus.cudaStreamCaptureStatusActive;
import static jcuda.runtime.cudaStreamUpdateCaptureDependenciesFlags.cudaStreamAddCaptureDependencies;
import static jcuda.runtime.cudaStreamUpdateCaptureDependenciesFlags.cudaStreamSetCaptureDependencies;
import static jcuda.tests.behaviour.Samples.assertInts;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUgraph;
import jcuda.runtime.cudaConditionalNodeParams;
import jcuda.runtime.cudaGraphConditionalHandle;
import jcuda.runtime.cudaGraphExecUpdateResultInfo;
import jcuda.runtime.cudaGraphExec_t;
import jcuda.runtime.cudaGraphInstantiateParams;
import jcuda.runtime.cudaGraphNodeParams;
import jcuda.runtime.cudaGraphNode_t;
import jcuda.runtime.cudaGraph_t;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The runtime's graphs as a whole: their shape, their capture and their executables. */
@NeedsDevice
@NeedsOurJar
class RuntimeGraphTest {
    private cudaGraph_t graph;
    private CUdeviceptr memory;

    @BeforeEach
    void makeAGraph() {
        memory = Memory.upload(1, 2);
        graph = RuntimeGraphs.graph();
    }

    @Test
    void nodesAndEdgesAreListed(@TempDir Path folder) throws IOException {
        cudaGraphNode_t[] first = {RuntimeGraphs.node(made -> cudaGraphAddEmptyNode(made, graph, null, 0))};
        cudaGraphNode_t[] second = {RuntimeGraphs.node(made -> cudaGraphAddEmptyNode(made, graph, first, 1))};
        long[] count = new long[1];
        assertEquals(cudaGraphNodeTypeEmpty, intOf(type -> cudaGraphNodeGetType(first[0], type)));
        assertFinds(out -> cudaGraphGetNodes(graph, out, count), first[0], second[0]);
        assertFinds(out -> cudaGraphNodeGetDependencies(second[0], out, count), first[0], null);
        cudaGraphRemoveDependencies(graph, first, second, 1);
        cudaGraphAddDependencies(graph, second, first, 1);
        assertFinds(out -> cudaGraphGetRootNodes(graph, out, count), second[0], null);
        assertFinds(out -> cudaGraphNodeGetDependentNodes(second[0], out, count), first[0], null);
        assertFinds(out -> cudaGraphGetEdges(graph, out, new cudaGraphNode_t[2], count), second[0], null);

        Path file = folder.resolve("graph.dot");
        cudaGraphDebugDotPrint(graph, file.toString(), 0);
        contains(new String(Files.readAllBytes(file), UTF_8), "digraph", "->");
    }

    @Test
    void nodesEndAloneOrWithTheirGraphInBothApis() {
        cudaGraphNode_t original = RuntimeGraphs.node(made -> cudaGraphAddEmptyNode(made, graph, null, 0));
        cudaGraph_t clone = filled(new cudaGraph_t(), made -> cudaGraphClone(made, graph));
        cudaGraphNode_t twin = RuntimeGraphs.node(made -> cudaGraphNodeFindInClone(made, original, clone));
        cuGraphDestroy(new CUgraph(clone));
        cudaGraphDestroyNode(original);
        for (cudaGraphNode_t node : RuntimeGraphs.list(original, twin)) {
            contains(runtimeError(cudaErrorInvalidValue, () -> cudaGraphNodeGetType(node, new int[1])).toString(),
                "was destroyed");
        }
    }

    @Test
    void captureIsReplayedAndUpdated() {
        cudaGraphExec_t executable = RuntimeGraphs.executable(captureAFill(1));
        cudaGraphUpload(executable, null);
        RuntimeGraphs.run(executable);
        assertInts(memory, 0x01010101, 2);
        cudaGraphExecUpdateResultInfo info = new cudaGraphExecUpdateResultInfo();
        cudaGraphExecUpdate(executable, captureAFill(3), info);
        runtimeError(cudaErrorGraphExecUpdateFailure, () -> cudaGraphExecUpdate(executable, graph, info));
        assertEquals(cudaGraphExecUpdateErrorTopologyChanged, info.result);
        RuntimeGraphs.run(executable);
        assertInts(memory, 0x03030303, 2);
    }

    @Test
    void captureShowsAndTakesItsDependencies() {
        cudaStream_t stream = new cudaStream_t(Streams.nonBlockingStream());
        cudaGraphNode_t[][] last = new cudaGraphNode_t[1][];
        cudaGraph_t growing = new cudaGraph_t();
        cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
        int status = intOf(out -> cudaStreamIsCapturing(stream, out));
        cudaMemsetAsync(memory, 0, 4, stream);
        cudaStreamGetCaptureInfo(stream, new int[1], null, growing, last, null);
        cudaStreamUpdateCaptureDependencies(stream, null, 0, cudaStreamSetCaptureDependencies);
        long left = longOf(count -> cudaStreamGetCaptureInfo(stream, new int[1], null, null, null, count));
        cudaStreamUpdateCaptureDependencies(stream, last[0], 1, cudaStreamAddCaptureDependencies);
        Graphs.assertSameHandle(growing, RuntimeGraphs.graph(made -> cudaStreamEndCapture(stream, made)));
        assertEquals(cudaStreamCaptureStatusActive, status);
        assertEquals(0, left);
        assertEquals(cudaGraphNodeTypeMemset, intOf(type -> cudaGraphNodeGetType(last[0][0], type)));
    }

    @Test
    void threadsModeIsExchanged() {
        int[] mode = {cudaStreamCaptureModeThreadLocal};
        cudaThreadExchangeStreamCaptureMode(mode);
        assertEquals(cudaStreamCaptureModeGlobal, mode[0]);
        cudaThreadExchangeStreamCaptureMode(mode);
        assertEquals(cudaStreamCaptureModeThreadLocal, mode[0]);
    }

    @Test
    void executablesKeepTheirFlagsAndSkipDisabledNodes() {
        cudaGraphNode_t node = RuntimeGraphs.kernel(graph, RuntimeGraphs.store(memory, 9));
        cudaGraphInstantiateParams parameters = new cudaGraphInstantiateParams();
        parameters.flags = cudaGraphInstantiateFlagAutoFreeOnLaunch;
        parameters.result_out = -1;
        for (cudaGraphExec_t executable : Arrays.asList(
            RuntimeGraphs.executable(made -> cudaGraphInstantiateWithFlags(made, graph, parameters.flags)),
            RuntimeGraphs.executable(made -> cudaGraphInstantiateWithParams(made, graph, parameters)))) {
            assertEquals(parameters.flags, longOf(flags -> cudaGraphExecGetFlags(executable, flags)));
            assertEquals(1, intOf(enabled -> cudaGraphNodeGetEnabled(executable, node, enabled)));
            cudaGraphNodeSetEnabled(executable, node, 0);
            RuntimeGraphs.run(executable);
        }
        assertEquals(cudaGraphInstantiateSuccess, parameters.result_out);
        assertInts(memory, 1);
    }

    @Test
    void childGraphIsRunAndReplaced() {
        cudaGraphNode_t holder =
            RuntimeGraphs.node(made -> cudaGraphAddChildGraphNode(made, graph, null, 0, captureAFill(1)));
        cudaGraph_t child = filled(new cudaGraph_t(), out -> cudaGraphChildGraphNodeGetGraph(holder, out));
        assertEquals(1, longOf(count -> cudaGraphGetNodes(child, null, count)));
        cudaGraphExec_t executable = RuntimeGraphs.executable(graph);
        cudaGraphExecChildGraphNodeSetParams(executable, holder, captureAFill(2));
        RuntimeGraphs.run(executable);
        assertInts(memory, 0x02020202);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void conditionChoosesOneOfTwoBodies(int condition) {
        cudaGraphNodeParams branch = new cudaGraphNodeParams();
        branch.type = cudaGraphNodeTypeConditional;
        branch.conditional = new cudaConditionalNodeParams();
        branch.conditional.handle = filled(new cudaGraphConditionalHandle(),
            made -> cudaGraphConditionalHandleCreate(made, graph, condition, cudaGraphCondAssignDefault));
        branch.conditional.type = cudaGraphCondTypeIf;
        branch.conditional.size = 2;
        cudaGraphAddNode(new cudaGraphNode_t(), graph, null, 0, branch);
        RuntimeGraphs.kernel(branch.conditional.phGraph_out[0], RuntimeGraphs.store(memory, 11));
        RuntimeGraphs.kernel(branch.conditional.phGraph_out[1], RuntimeGraphs.store(memory, 10));
        RuntimeGraphs.run(RuntimeGraphs.executable(graph));
        assertInts(memory, 10 + condition);
    }

    private cudaGraph_t captureAFill(int eachByte) {
        cudaStream_t stream = new cudaStream_t(Streams.nonBlockingStream());
        cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
        cudaMemsetAsync(memory, eachByte, Sizeof.INT, stream);
        return RuntimeGraphs.graph(made -> cudaStreamEndCapture(stream, made));
    }

    private static void assertFinds(Consumer<cudaGraphNode_t[]> getter, Object... expected) {
        Graphs.assertSameHandles(filled(new cudaGraphNode_t[2], getter), expected);
    }
}
