package jcuda.tests.behaviour;

import static jcuda.runtime.JCuda.cudaGraphAddKernelNode;
import static jcuda.runtime.JCuda.cudaGraphCreate;
import static jcuda.runtime.JCuda.cudaGraphDestroy;
import static jcuda.runtime.JCuda.cudaGraphExecDestroy;
import static jcuda.runtime.JCuda.cudaGraphInstantiate;
import static jcuda.runtime.JCuda.cudaGraphLaunch;
import static jcuda.runtime.JCuda.cudaStreamSynchronize;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Outputs.filled;

import java.util.function.Consumer;
import jcuda.Pointer;
import jcuda.runtime.cudaGraphExec_t;
import jcuda.runtime.cudaGraphNode_t;
import jcuda.runtime.cudaGraph_t;
import jcuda.runtime.cudaKernelNodeParams;
import jcuda.runtime.cudaKernel_t;
import jcuda.tests.support.Kernels;

/** Graphs and nodes of the runtime API. All are destroyed when the test ends. */
final class RuntimeGraphs {
    private RuntimeGraphs() {
    }

    static cudaGraph_t graph() {
        return graph(made -> cudaGraphCreate(made, 0));
    }

    static cudaGraph_t graph(Consumer<cudaGraph_t> make) {
        cudaGraph_t graph = filled(new cudaGraph_t(), make);
        defer(() -> cudaGraphDestroy(graph));
        return graph;
    }

    static cudaGraphExec_t executable(cudaGraph_t graph) {
        return executable(made -> cudaGraphInstantiate(made, graph, 0));
    }

    static cudaGraphExec_t executable(Consumer<cudaGraphExec_t> make) {
        cudaGraphExec_t executable = filled(new cudaGraphExec_t(), make);
        defer(() -> cudaGraphExecDestroy(executable));
        return executable;
    }

    static void run(cudaGraphExec_t executable) {
        cudaGraphLaunch(executable, null);
        cudaStreamSynchronize(null);
    }

    static cudaGraphNode_t node(Consumer<cudaGraphNode_t> add) {
        return filled(new cudaGraphNode_t(), add);
    }

    static cudaGraphNode_t[] list(cudaGraphNode_t... nodes) {
        return nodes;
    }

    static cudaGraphNode_t kernel(cudaGraph_t graph, cudaKernelNodeParams launch) {
        return node(made -> cudaGraphAddKernelNode(made, graph, null, 0, launch));
    }

    /** A launch that stores one {@code int}. */
    static cudaKernelNodeParams store(Pointer word, int value) {
        cudaKernelNodeParams launch = new cudaKernelNodeParams();
        launch.func = new cudaKernel_t(Libraries.kernel(Libraries.load(Samples.STORE_PTX), "store"));
        launch.kernelParams = Kernels.parameters(word, value);
        return launch;
    }
}
