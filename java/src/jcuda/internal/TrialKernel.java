package jcuda.internal;

import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemsetD32;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTX;
import static jcuda.nvrtc.JNvrtc.nvrtcGetProgramLog;

import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.nvrtc.nvrtcProgram;

/** The doctor's kernel, in which each thread stores the square of its index. Exceptions must be enabled. */
final class TrialKernel {
    /** In a version of PTX that any driver since CUDA 10 loads, so that it needs no NVRTC. */
    static final String PTX = String.join("\n",
        ".version 6.0",
        ".target sm_50",
        ".address_size 64",
        ".visible .entry squares(.param .u64 out) {",
        "  .reg .u32 %index, %square;",
        "  .reg .u64 %address;",
        "  ld.param.u64 %address, [out];",
        "  mov.u32 %index, %tid.x;",
        "  mul.lo.u32 %square, %index, %index;",
        "  mad.wide.u32 %address, %index, 4, %address;",
        "  st.u32 [%address], %square;",
        "  ret;",
        "}");

    private static final String SOURCE =
        "extern \"C\" __global__ void squares(int *out) { out[threadIdx.x] = threadIdx.x * threadIdx.x; }";

    private static final int THREADS = 64;

    private TrialKernel() {
    }

    /** Returns NVRTC's PTX for the kernel. */
    static String compile(String... options) {
        nvrtcProgram program = new nvrtcProgram();
        String[] text = {null};
        nvrtcCreateProgram(program, SOURCE, null, 0, null, null);
        try {
            nvrtcCompileProgram(program, options.length, options);
            nvrtcGetPTX(program, text);
            return text[0];
        } catch (CudaException e) {
            nvrtcGetProgramLog(program, text);
            throw new CudaException(e.getMessage() + "\n" + text[0].trim());
        } finally {
            nvrtcDestroyProgram(program);
        }
    }

    /** Runs the kernel in the current context, and checks its result. */
    static void run(String ptx) {
        CUmodule module = new CUmodule();
        CUfunction kernel = new CUfunction();
        CUdeviceptr memory = new CUdeviceptr();
        int[] squares = new int[THREADS];
        cuModuleLoadData(module, ptx);
        cuModuleGetFunction(kernel, module, "squares");
        cuMemAlloc(memory, THREADS * Sizeof.INT);
        cuMemsetD32(memory, -1, THREADS);
        cuLaunchKernel(kernel, 1, 1, 1, THREADS, 1, 1, 0, null, Pointer.to(Pointer.to(memory)), null);
        cuMemcpyDtoH(Pointer.to(squares), memory, THREADS * Sizeof.INT);
        cuMemFree(memory);
        cuModuleUnload(module);
        for (int i = 0; i < THREADS; i++) {
            if (squares[i] != i * i) {
                throw new CudaException("The kernel gave " + squares[i] + " as the square of " + i + ".");
            }
        }
    }
}
