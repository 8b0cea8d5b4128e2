package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.JCudnn.cudnnBackendExecute;
import static jcuda.jcudnn.JCudnn.cudnnBackendPopulateCudaGraph;
import static jcuda.jcudnn.JCudnn.cudnnBackendUpdateCudaGraph;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_CONVOLUTION_COMP_TYPE;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_CONVOLUTION_CONV_MODE;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_CONVOLUTION_DILATIONS;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_CONVOLUTION_POST_PADDINGS;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_ENGINECFG_ENGINE;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_ENGINEHEUR_MODE;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_ENGINEHEUR_RESULTS;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_EXECUTION_PLAN_HANDLE;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_MATMUL_COMP_TYPE;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATIONGRAPH_HANDLE;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATIONGRAPH_OPS;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_MATMUL_ADESC;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_MATMUL_BDESC;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_MATMUL_CDESC;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_MATMUL_DESC;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_POINTWISE_XDESC;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_POINTWISE_YDESC;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_POINTWISE_MATH_PREC;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_POINTWISE_MODE;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_TENSOR_IS_VIRTUAL;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_VARIANT_PACK_WORKSPACE;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_BACKEND_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_BEHAVIOR_NOTE;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_BOOLEAN;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_CONVOLUTION_MODE;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_DATA_TYPE;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_FLOAT;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_HANDLE;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_HEUR_MODE;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_INT64;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_POINTWISE_MODE;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_VOID_PTR;
import static jcuda.jcudnn.cudnnBackendBehaviorNote.CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API;
import static jcuda.jcudnn.cudnnBackendBehaviorNote.CUDNN_BEHAVIOR_NOTE_TYPE_COUNT;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_ENGINECFG_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_ENGINE_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_MATMUL_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_POINTWISE_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendHeurMode.CUDNN_HEUR_MODE_A;
import static jcuda.jcudnn.cudnnConvolutionMode.CUDNN_CROSS_CORRELATION;
import static jcuda.jcudnn.cudnnPointwiseMode.CUDNN_POINTWISE_ABS;
import static jcuda.runtime.JCuda.cudaGraphCreate;
import static jcuda.runtime.JCuda.cudaGraphInstantiateWithFlags;
import static jcuda.runtime.JCuda.cudaGraphLaunch;
import static jcuda.tests.support.Memory.upload;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcudnn.cudnnBackendDescriptor;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaGraphExec_t;
import jcuda.runtime.cudaGraph_t;
import jcuda.tests.support.Memory;
import org.junit.jupiter.api.Test;

/** The graph API, from tensors to a plan that runs. The numbers are small integers, which TF32 holds exactly. */
class GraphTest extends WithHandle {
    private static final int SIDE = 32;
    private static final long[] IDS = {1, 2, 3};

    private final double[] a = each(SIDE * SIDE, i -> i % 7 - 3);
    private final double[] b = each(SIDE * SIDE, i -> i % 5 - 2);

    private static Node matrix(long id) {
        return Node.tensor(id, new long[] {1, SIDE, SIDE}, new long[] {SIDE * SIDE, SIDE, 1});
    }

    /** The channels come last in memory, so that a filter of one pixel makes a product of matrices. */
    private static Node pixels(long id) {
        return Node.tensor(id, new long[] {SIDE, SIDE, 1, 1}, new long[] {SIDE, 1, SIDE, SIDE}).finish();
    }

    private static boolean fillsCudaGraphs(Node configuration) {
        Node engine = new Node(CUDNN_BACKEND_ENGINE_DESCRIPTOR);
        configuration.get(CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, Node.pointerTo(engine));
        int[] notes = new int[CUDNN_BEHAVIOR_NOTE_TYPE_COUNT];
        int count =
            engine.get(CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE, CUDNN_TYPE_BEHAVIOR_NOTE, notes.length, Pointer.to(notes));
        return IntStream.of(notes).limit(count)
            .anyMatch(it -> it == CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API);
    }

    private Node plan(Predicate<Node> suits, Node... operations) {
        Node graph = new Node(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR).nodes(CUDNN_ATTR_OPERATIONGRAPH_OPS, operations)
            .set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, 1, Pointer.to(handle)).finish();
        Node search = new Node(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR).nodes(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph)
            .constant(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, CUDNN_HEUR_MODE_A).finish();
        Node[] ranked = new Node[search.get(CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_TYPE_BACKEND_DESCRIPTOR, 0, null)];
        Arrays.setAll(ranked, rank -> new Node(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR));
        int count = search.get(CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_TYPE_BACKEND_DESCRIPTOR, ranked.length,
            Node.pointerTo(ranked));
        List<CudaException> refusals = new ArrayList<>();
        for (Node configuration : Arrays.copyOf(ranked, count)) {
            try {
                if (suits.test(configuration)) {
                    return new Node(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR)
                        .set(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_TYPE_HANDLE, 1, Pointer.to(handle))
                        .nodes(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, configuration).finish();
                }
            } catch (CudaException refusal) {
                refusals.add(refusal);
            }
        }
        throw new AssertionError("none of " + count + " configurations suits: " + refusals);
    }

    private cudnnBackendDescriptor addresses(Node plan, Pointer result) {
        long bytes =
            longOf(out -> plan.get(CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, CUDNN_TYPE_INT64, 1, Pointer.to(out)));
        return new Node(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR).longs(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, IDS)
            .set(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, IDS.length,
                Pointer.to(upload(narrow(a)), upload(narrow(b)), result))
            .set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, 1, Pointer.to(space(bytes)))
            .finish().descriptor;
    }

    @Test
    void aConvolution() {
        Node settings = new Node(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR).longs(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, 2)
            .constant(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, FLOAT)
            .constant(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE, CUDNN_CROSS_CORRELATION)
            .longs(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, 0, 0).longs(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, 0, 0)
            .longs(CUDNN_ATTR_CONVOLUTION_DILATIONS, 1, 1).longs(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, 1, 1).finish();
        Node plan = plan(any -> true, new Node(CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR)
            .nodes(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, settings)
            .nodes(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X, pixels(1))
            .nodes(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, pixels(2))
            .nodes(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y, pixels(3))
            .set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA, CUDNN_TYPE_FLOAT, 1, FLOAT_ONE)
            .set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA, CUDNN_TYPE_FLOAT, 1, FLOAT_ZERO).finish());
        CUdeviceptr y = upload(new float[a.length]);
        cudnnBackendExecute(handle, plan.descriptor, addresses(plan, y));
        assertArrayEquals(each(a.length, i -> sum(SIDE, c -> a[i / SIDE * SIDE + c] * b[i % SIDE * SIDE + c])),
            widen(Memory.floats(y, a.length)), 1e-3);
    }

    @Test
    void aProductAndAnActivationRunAsACudaGraph() {
        Node product = matrix(4).set(CUDNN_ATTR_TENSOR_IS_VIRTUAL, CUDNN_TYPE_BOOLEAN, 1, Pointer.to(new byte[] {1}))
            .finish();
        Node multiply = new Node(CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR)
            .nodes(CUDNN_ATTR_OPERATION_MATMUL_DESC, new Node(CUDNN_BACKEND_MATMUL_DESCRIPTOR)
                .constant(CUDNN_ATTR_MATMUL_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, FLOAT).finish())
            .nodes(CUDNN_ATTR_OPERATION_MATMUL_ADESC, matrix(1).finish())
            .nodes(CUDNN_ATTR_OPERATION_MATMUL_BDESC, matrix(2).finish())
            .nodes(CUDNN_ATTR_OPERATION_MATMUL_CDESC, product).finish();
        Node activate = new Node(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR)
            .nodes(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, new Node(CUDNN_BACKEND_POINTWISE_DESCRIPTOR)
                .constant(CUDNN_ATTR_POINTWISE_MODE, CUDNN_TYPE_POINTWISE_MODE, CUDNN_POINTWISE_ABS)
                .constant(CUDNN_ATTR_POINTWISE_MATH_PREC, CUDNN_TYPE_DATA_TYPE, FLOAT).finish())
            .nodes(CUDNN_ATTR_OPERATION_POINTWISE_XDESC, product)
            .nodes(CUDNN_ATTR_OPERATION_POINTWISE_YDESC, matrix(3).finish()).finish();
        Node plan = plan(GraphTest::fillsCudaGraphs, multiply, activate);

        cudaGraph_t graph = made(new cudaGraph_t(), it -> cudaGraphCreate(it, 0), JCuda::cudaGraphDestroy);
        CUdeviceptr first = upload(new float[a.length]);
        cudnnBackendPopulateCudaGraph(handle, plan.descriptor, addresses(plan, first), graph);
        assertComputes(graph, first);
        CUdeviceptr second = upload(new float[a.length]);
        cudnnBackendUpdateCudaGraph(handle, plan.descriptor, addresses(plan, second), graph);
        assertComputes(graph, second);
    }

    private void assertComputes(cudaGraph_t graph, CUdeviceptr result) {
        cudaGraphLaunch(made(new cudaGraphExec_t(), it -> cudaGraphInstantiateWithFlags(it, graph, 0),
            JCuda::cudaGraphExecDestroy), null);
        assertArrayEquals(
            each(a.length, i -> Math.abs(sum(SIDE, k -> a[i / SIDE * SIDE + k] * b[k * SIDE + i % SIDE]))),
            widen(Memory.floats(result, a.length)), 1e-3);
    }
}
