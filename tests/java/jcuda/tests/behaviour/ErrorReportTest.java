package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_CONTEXT;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_PTX;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_ERROR_NOT_FOUND;
import static jcuda.driver.CUresult.CUDA_ERROR_NO_BINARY_FOR_GPU;
import static jcuda.driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY;
import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL;
import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuGetErrorString;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemFreeHost;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuMemsetD8;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuStreamBeginCapture;
import static jcuda.driver.JCudaDriver.cuStreamEndCapture;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetCUBIN;
import static jcuda.nvrtc.JNvrtc.nvrtcGetCUBINSize;
import static jcuda.nvrtc.nvrtcResult.NVRTC_ERROR_COMPILATION;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaGetErrorString;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.runtime.JCuda.cudaSetDevice;
import static jcuda.runtime.cudaError.cudaErrorInvalidDevice;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.longOf;
import static jcuda.tests.support.Outputs.stringOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Expect;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** What a printed {@code CudaException} adds to JCuda's bare message. */
@NeedsDevice
@NeedsOurJar
class ErrorReportTest {
    private static final String FAULTY_PTX = Samples.STORE_PTX.replace("entry store", "entry faultyKernel");

    @Test
    void namesTheFunctionAndDescribesTheCode() {
        CudaException driver = driverError(CUDA_ERROR_OUT_OF_MEMORY, () -> cuMemAlloc(new CUdeviceptr(), 1L << 50));
        assertEquals(CUDA_ERROR_OUT_OF_MEMORY, driver.getCode());
        Expect.contains(driver.toString(), "cuMemAlloc", stringOf(text -> cuGetErrorString(driver.getCode(), text)));

        CudaException runtime = runtimeError(cudaErrorInvalidDevice, () -> cudaSetDevice(9999));
        assertEquals(cudaErrorInvalidDevice, runtime.getCode());
        Expect.contains(runtime.toString(), "cudaSetDevice", cudaGetErrorString(cudaErrorInvalidDevice));
    }

    @Test
    void threadWithoutAContextIsToldHowToGetOne() {
        CUdeviceptr memory = Memory.device(Sizeof.INT);
        cuCtxSetCurrent(new CUcontext());
        CudaException thrown =
            driverError(CUDA_ERROR_INVALID_CONTEXT, () -> cuMemcpyHtoD(memory, Pointer.to(new int[1]), Sizeof.INT));
        Expect.contains(thrown.toString(), "cuMemcpyHtoD", "thread", "cuCtxSetCurrent");
    }

    @Test
    void kernelThatIsNotFoundMayHaveAMangledName() {
        CUmodule module = Kernels.module(Kernels.ptx("__global__ void mangled() {}"));
        Expect.contains(driverError(CUDA_ERROR_NOT_FOUND, () -> Kernels.function(module, "mangled")).toString(),
            "extern \"C\"");
    }

    @Test
    void missingParameterListNamesTheKernel() {
        CudaException thrown = driverError(CUDA_ERROR_INVALID_VALUE,
            () -> cuLaunchKernel(Samples.kernel("store"), 1, 1, 1, 1, 1, 1, 0, null, null, null));
        Expect.contains(thrown.toString(), "'store' takes 2 parameters");
    }

    @Test
    void refusalDoesNotQuoteAnEarlierFailure() {
        Pointer pinned = new Pointer();
        cuMemAllocHost(pinned, Sizeof.INT);
        cuMemFreeHost(pinned);
        String first = driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemFreeHost(pinned)).toString();
        CUdeviceptr small = Memory.device(Sizeof.INT);
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemsetD8(small, (byte) 0, 1L << 30));
        assertEquals(first, driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemFreeHost(pinned)).toString());
    }

    @Test
    void badPtxComesWithTheLog() {
        CudaException thrown =
            driverError(CUDA_ERROR_INVALID_PTX, () -> cuModuleLoadData(new CUmodule(), Samples.BAD_PTX));
        Expect.contains(thrown.toString(), "noSuchLabel");
    }

    @Test
    void failedCompileComesWithTheLog() {
        nvrtcProgram program = new nvrtcProgram();
        nvrtcCreateProgram(program, "__global__ void f() { undeclared(); }", null, 0, null, null);
        defer(() -> nvrtcDestroyProgram(program));
        CudaException thrown = Expect.cudaError("NVRTC_ERROR_COMPILATION", () -> nvrtcCompileProgram(program, 0, null));
        assertEquals(NVRTC_ERROR_COMPILATION, thrown.getCode());
        Expect.contains(thrown.toString(), "undeclared");
    }

    @Test
    @NeedsGpu
    void codeForAnotherArchitectureIsCalledThat() {
        nvrtcProgram program = new nvrtcProgram();
        nvrtcCreateProgram(program, "__global__ void f() {}", null, 0, null, null);
        defer(() -> nvrtcDestroyProgram(program));
        nvrtcCompileProgram(program, 1, new String[] {Device.architecture() / 10 == 8 ? "-arch=sm_75" : "-arch=sm_80"});
        byte[] cubin = new byte[(int) longOf(size -> nvrtcGetCUBINSize(program, size))];
        nvrtcGetCUBIN(program, cubin);
        CudaException thrown = driverError(CUDA_ERROR_NO_BINARY_FOR_GPU, () -> cuModuleLoadData(new CUmodule(), cubin));
        Expect.contains(thrown.toString(), "architecture");
    }

    @Test
    void faultIsBlamedOnEarlierWorkWithAWayToFindIt() {
        Expect.contains(ChildJvm.of(Fault.class).run(), "cuCtxSynchronize", "earlier", "-Djcuda.debug=true");
    }

    @Test
    void debugModeReportsAFaultAtItsKernel() {
        String output = ChildJvm.of(Fault.class).property("jcuda.debug", "true").run();
        Expect.contains(output, "cuLaunchKernel", "faultyKernel");
        assertFalse(output.contains("cuCtxSynchronize"), output);
    }

    @Test
    void debugModeListsMemoryThatWasNeverFreedWithItsStack() {
        String output = ChildJvm.of(Leak.class).property("jcuda.debug", "true").run();
        Expect.contains(output, "leakThroughDriver", "12345", "leakThroughRuntime", "23456");
        assertFalse(output.contains("allocateAndFree"), output);
    }

    static final class Fault {
        public static void main(String[] args) {
            Device.makeCurrent();
            CUfunction kernel = Kernels.fromPtx(FAULTY_PTX, "faultyKernel");
            System.out.println(driverError(CUDA_ERROR_ILLEGAL_ADDRESS, () -> {
                Kernels.launch(kernel, 1, 1, new CUdeviceptr(), 1);
                cuCtxSynchronize();
            }));
        }
    }

    static final class Leak {
        public static void main(String[] args) {
            Device.makeCurrent();
            leakThroughDriver();
            leakThroughRuntime();
            allocateAndFree();
            captureALaunch();
        }

        private static void leakThroughDriver() {
            cuMemAlloc(new CUdeviceptr(), 12_345);
        }

        private static void leakThroughRuntime() {
            cudaMalloc(new Pointer(), 23_456);
        }

        private static void allocateAndFree() {
            CUdeviceptr memory = new CUdeviceptr();
            cuMemAlloc(memory, 64);
            cudaFree(memory);
        }

        /** Throws if debug mode synchronises, which a capture forbids. */
        private static void captureALaunch() {
            CUfunction kernel = Kernels.fromPtx(Samples.STORE_PTX, "store");
            CUstream stream = Streams.stream();
            cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL);
            Kernels.launch(stream, kernel, 1, 1, new CUdeviceptr(), 1);
            cuStreamEndCapture(stream, new CUgraph());
        }
    }
}
