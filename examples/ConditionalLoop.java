import static jcuda.driver.CUgraphConditionalNodeType.CU_GRAPH_COND_TYPE_WHILE;
import static jcuda.driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_CONDITIONAL;
import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL;
import static jcuda.driver.CUstream_flags.CU_STREAM_NON_BLOCKING;
import static jcuda.driver.JCudaDriver.CU_GRAPH_COND_ASSIGN_DEFAULT;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuGraphAddNode;
import static jcuda.driver.JCudaDriver.cuGraphConditionalHandleCreate;
import static jcuda.driver.JCudaDriver.cuGraphCreate;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphInstantiate;
import static jcuda.driver.JCudaDriver.cuGraphLaunch;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuStreamBeginCaptureToGraph;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamEndCapture;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTX;

import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_CONDITIONAL_NODE_PARAMS;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphConditionalHandle;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUgraphNodeParams;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;

/**
 * Follows Collatz sequences down to 1. Each step is a kernel in the body of a conditional node, and decides on the
 * device whether another follows. So one launch of the graph runs a whole sequence, however long it is.
 */
public final class ConditionalLoop {
    private static final long BYTES = 2L * Sizeof.LONG;
    private static final String SOURCE = String.join("\n",
        "// NVRTC 13 does not declare this function. The driver supplies it when it loads the module.",
        "extern \"C\" __device__ __cudart_builtin__ void cudaGraphSetConditional(unsigned long long, unsigned);",
        "struct State { long long value, steps; };",
        "extern \"C\" __global__ void step(State *state, unsigned long long goesOn) {",
        "    state->value = state->value % 2 == 0 ? state->value / 2 : 3 * state->value + 1;",
        "    state->steps += 1;",
        "    cudaGraphSetConditional(goesOn, state->value != 1);",
        "}");

    private ConditionalLoop() {
    }

    public static void main(String[] args) {
        JCudaDriver.setExceptionsEnabled(true);
        JNvrtc.setExceptionsEnabled(true);
        CUdevice device = new CUdevice();
        CUcontext context = new CUcontext();
        CUdeviceptr state = new CUdeviceptr();
        cuInit(0);
        cuDeviceGet(device, 0);
        cuCtxCreate(context, 0, device);
        cuMemAlloc(state, BYTES);

        CUgraphExec loop = buildLoop(context, state);
        for (long start : new long[] {2, 27, 837_799}) {
            long[] valueAndSteps = {start, 0};
            cuMemcpyHtoD(state, Pointer.to(valueAndSteps), BYTES);
            cuGraphLaunch(loop, null);
            cuMemcpyDtoH(Pointer.to(valueAndSteps), state, BYTES);
            if (valueAndSteps[1] != stepsFrom(start)) {
                throw new IllegalStateException(start + " took " + valueAndSteps[1] + ", not " + stepsFrom(start));
            }
            System.out.println("From " + start + ", one launch ran the body " + valueAndSteps[1] + " times.");
        }
        cuGraphExecDestroy(loop);
        cuCtxDestroy(context);
    }

    private static CUgraphExec buildLoop(CUcontext context, CUdeviceptr state) {
        CUgraph graph = new CUgraph();
        CUgraphConditionalHandle goesOn = new CUgraphConditionalHandle();
        cuGraphCreate(graph, 0);
        // The condition starts as 1 at every launch, so the body runs at least once.
        cuGraphConditionalHandleCreate(goesOn, graph, context, 1, CU_GRAPH_COND_ASSIGN_DEFAULT);
        CUgraphNodeParams loop = new CUgraphNodeParams();
        loop.type = CU_GRAPH_NODE_TYPE_CONDITIONAL;
        loop.conditional = new CUDA_CONDITIONAL_NODE_PARAMS();
        loop.conditional.handle = goesOn;
        loop.conditional.type = CU_GRAPH_COND_TYPE_WHILE;
        loop.conditional.size = 1;
        loop.conditional.ctx = context;
        cuGraphAddNode(new CUgraphNode(), graph, null, 0, loop);

        CUfunction step = compile();
        CUgraph body = loop.conditional.phGraph_out[0];
        CUstream stream = new CUstream();
        cuStreamCreate(stream, CU_STREAM_NON_BLOCKING);
        cuStreamBeginCaptureToGraph(stream, body, null, null, 0, CU_STREAM_CAPTURE_MODE_GLOBAL);
        cuLaunchKernel(step, 1, 1, 1, 1, 1, 1, 0, stream, Pointer.to(Pointer.to(state), Pointer.to(goesOn)), null);
        cuStreamEndCapture(stream, body);

        CUgraphExec executable = new CUgraphExec();
        cuGraphInstantiate(executable, graph, 0);
        cuGraphDestroy(graph);
        return executable;
    }

    private static long stepsFrom(long value) {
        return value == 1 ? 0 : 1 + stepsFrom(value % 2 == 0 ? value / 2 : 3 * value + 1);
    }

    private static CUfunction compile() {
        nvrtcProgram program = new nvrtcProgram();
        String[] ptx = new String[1];
        nvrtcCreateProgram(program, SOURCE, "step.cu", 0, null, null);
        nvrtcCompileProgram(program, 0, null);
        nvrtcGetPTX(program, ptx);
        nvrtcDestroyProgram(program);

        CUmodule module = new CUmodule();
        CUfunction step = new CUfunction();
        cuModuleLoadData(module, ptx[0]);
        cuModuleGetFunction(step, module, "step");
        return step;
    }
}
