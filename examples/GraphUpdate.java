import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL;
import static jcuda.driver.CUstream_flags.CU_STREAM_NON_BLOCKING;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecUpdate;
import static jcuda.driver.JCudaDriver.cuGraphInstantiate;
import static jcuda.driver.JCudaDriver.cuGraphLaunch;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemsetD32Async;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuStreamBeginCapture;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamEndCapture;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTX;

import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphExecUpdateResultInfo;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;

/**
 * Captures three steps as a graph, and replays it with another factor in each round. A new capture of the same steps
 * updates the one executable, which costs less than making another. The last step is Java code that reads the result.
 */
public final class GraphUpdate {
    private static final int LENGTH = 256;
    private static final long BYTES = (long) LENGTH * Sizeof.INT;
    private static final int ROUNDS = 5;
    private static final int REPLAYS = 2;
    private static final String SOURCE = String.join("\n",
        "extern \"C\" __global__ void accumulate(int *values, int factor) {",
        "    values[threadIdx.x] += factor * threadIdx.x;",
        "}");

    private final CUfunction accumulate = compile();
    private final CUstream stream = new CUstream();
    private final CUdeviceptr values = new CUdeviceptr();
    private final Pointer pinned = new Pointer();
    private final List<Integer> lastValues = new CopyOnWriteArrayList<>();

    private GraphUpdate() {
        cuStreamCreate(stream, CU_STREAM_NON_BLOCKING);
        cuMemAlloc(values, BYTES);
        cuMemsetD32Async(values, 0, LENGTH, stream);
        // A graph keeps the addresses that it copies to, so it cannot use a Java array.
        cuMemAllocHost(pinned, BYTES);
    }

    public static void main(String[] args) {
        JCudaDriver.setExceptionsEnabled(true);
        JNvrtc.setExceptionsEnabled(true);
        CUdevice device = new CUdevice();
        CUcontext context = new CUcontext();
        cuInit(0);
        cuDeviceGet(device, 0);
        cuCtxCreate(context, 0, device);
        List<Integer> seen = new GraphUpdate().run();
        cuCtxDestroy(context);

        List<Integer> expected = new ArrayList<>();
        for (int launch = 0, sum = 0; launch < ROUNDS * REPLAYS; launch++) {
            sum += (1 + launch / REPLAYS) * (LENGTH - 1);
            expected.add(sum);
        }
        if (!seen.equals(expected)) {
            throw new IllegalStateException("The host node saw " + seen + ", not " + expected);
        }
        System.out.println("One executable, updated " + (ROUNDS - 1) + " times, gave " + seen + ".");
    }

    private List<Integer> run() {
        CUgraphExec executable = new CUgraphExec();
        for (int factor = 1; factor <= ROUNDS; factor++) {
            CUgraph graph = capture(factor);
            if (factor == 1) {
                cuGraphInstantiate(executable, graph, 0);
            } else {
                // Launches that are already queued keep their factor.
                cuGraphExecUpdate(executable, graph, new CUgraphExecUpdateResultInfo());
            }
            cuGraphDestroy(graph);
            for (int replay = 0; replay < REPLAYS; replay++) {
                cuGraphLaunch(executable, stream);
            }
        }
        cuStreamSynchronize(stream);
        cuGraphExecDestroy(executable);
        return lastValues;
    }

    private CUgraph capture(int factor) {
        IntBuffer result = pinned.getByteBuffer().order(ByteOrder.nativeOrder()).asIntBuffer();
        Pointer parameters = Pointer.to(Pointer.to(values), Pointer.to(new int[] {factor}));
        CUgraph graph = new CUgraph();
        cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL);
        cuLaunchKernel(accumulate, 1, 1, 1, LENGTH, 1, 1, 0, stream, parameters, null);
        cuMemcpyDtoHAsync(pinned, values, BYTES, stream);
        cuLaunchHostFunc(stream, unused -> lastValues.add(result.get(LENGTH - 1)), null);
        cuStreamEndCapture(stream, graph);
        return graph;
    }

    private static CUfunction compile() {
        nvrtcProgram program = new nvrtcProgram();
        String[] ptx = new String[1];
        nvrtcCreateProgram(program, SOURCE, "accumulate.cu", 0, null, null);
        nvrtcCompileProgram(program, 0, null);
        nvrtcGetPTX(program, ptx);
        nvrtcDestroyProgram(program);

        CUmodule module = new CUmodule();
        CUfunction kernel = new CUfunction();
        cuModuleLoadData(module, ptx[0]);
        cuModuleGetFunction(kernel, module, "accumulate");
        return kernel;
    }
}
