import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTX;

import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.JCudaDriver;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;

/** The smallest whole program: compiles a kernel, adds two vectors with it, and checks every sum. */
public final class VectorAdd {
    private static final int LENGTH = 100_000;
    private static final long BYTES = (long) LENGTH * Sizeof.FLOAT;
    private static final int THREADS = 256;
    private static final String SOURCE = String.join("\n",
        "extern \"C\" __global__ void add(int n, const float *a, const float *b, float *sum) {",
        "    int i = blockIdx.x * blockDim.x + threadIdx.x;",
        "    if (i < n) sum[i] = a[i] + b[i];",
        "}");

    private VectorAdd() {
    }

    public static void main(String[] args) {
        JCudaDriver.setExceptionsEnabled(true);
        JNvrtc.setExceptionsEnabled(true);
        CUdevice device = new CUdevice();
        CUcontext context = new CUcontext();
        cuInit(0);
        cuDeviceGet(device, 0);
        cuCtxCreate(context, 0, device);

        float[] a = new float[LENGTH];
        float[] b = new float[LENGTH];
        for (int i = 0; i < LENGTH; i++) {
            a[i] = i;
            b[i] = 0.5f * i;
        }
        CUdeviceptr deviceSum = new CUdeviceptr();
        cuMemAlloc(deviceSum, BYTES);
        Pointer parameters = Pointer.to(
            Pointer.to(new int[] {LENGTH}), Pointer.to(upload(a)), Pointer.to(upload(b)), Pointer.to(deviceSum));
        cuLaunchKernel(compile(), (LENGTH + THREADS - 1) / THREADS, 1, 1, THREADS, 1, 1, 0, null, parameters, null);
        float[] sum = new float[LENGTH];
        cuMemcpyDtoH(Pointer.to(sum), deviceSum, BYTES);
        // The context takes its memory and its module with it.
        cuCtxDestroy(context);

        for (int i = 0; i < LENGTH; i++) {
            if (sum[i] != a[i] + b[i]) {
                throw new IllegalStateException("Sum " + i + " is " + sum[i] + ", not " + (a[i] + b[i]));
            }
        }
        System.out.println("All " + LENGTH + " sums are right.");
    }

    private static CUfunction compile() {
        nvrtcProgram program = new nvrtcProgram();
        String[] ptx = new String[1];
        nvrtcCreateProgram(program, SOURCE, "add.cu", 0, null, null);
        nvrtcCompileProgram(program, 0, null);
        nvrtcGetPTX(program, ptx);
        nvrtcDestroyProgram(program);

        CUmodule module = new CUmodule();
        CUfunction add = new CUfunction();
        cuModuleLoadData(module, ptx[0]);
        cuModuleGetFunction(add, module, "add");
        return add;
    }

    private static CUdeviceptr upload(float[] values) {
        CUdeviceptr memory = new CUdeviceptr();
        cuMemAlloc(memory, BYTES);
        cuMemcpyHtoD(memory, Pointer.to(values), BYTES);
        return memory;
    }
}
