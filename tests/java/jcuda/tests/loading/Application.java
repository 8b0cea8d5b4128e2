package jcuda.tests.loading;

import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRetain;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;

import java.util.concurrent.CountDownLatch;
import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmodule;
import jcuda.driver.JCudaDriver;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Grid;
import jcuda.gpu.Source;
import jcuda.runtime.JCuda;
import jcuda.tests.support.Kernels;

/** What a server deploys in {@link RedeploymentTest}. It leaves the context open, as if another used it too. */
public final class Application {
    private static final String PTX = Kernels.PTX_HEADER + ".visible .entry store(.param .u64 out) { .reg .u64 %out;"
        + " ld.param.u64 %out, [out]; st.u32 [%out], 42; ret; }";

    private Application() {
    }

    /** Launches, is called back, copies a large array both ways, and makes a mistake. */
    public static void work(int[] large) {
        enter();
        CUmodule module = new CUmodule();
        CUdeviceptr memory = new CUdeviceptr();
        long bytes = (long) large.length * Sizeof.INT;
        int[] calls = {0};
        large[0] = 0;
        cuModuleLoadData(module, PTX);
        cuMemAlloc(memory, bytes);
        cuMemcpyHtoD(memory, Pointer.to(large), bytes);
        Kernels.launch(Kernels.function(module, "store"), 1, 1, memory);
        cuLaunchHostFunc(null, data -> calls[0]++, null);
        cudaMemcpy(Pointer.to(large), memory, bytes, cudaMemcpyDeviceToHost);
        cuCtxSynchronize();
        cuMemFree(memory);
        cuModuleUnload(module);
        try {
            cuModuleUnload(module);
        } catch (CudaException expected) {
            calls[0]++;
        }
        try (Gpu gpu = Gpu.open()) {
            DeviceArray<int[]> cell = gpu.upload(new int[1]);
            gpu.compile(Source.ptx(PTX)).kernel("store").launch(Grid.covering(1), cell);
            if (large[0] != 42 || calls[0] != 2 || cell.toArray()[0] != 42) {
                throw new AssertionError("a wrong result");
            }
        }
    }

    /** Leaves a callback behind, which counts {@code done} down once it may {@code start}. */
    public static void leaveCallback(CountDownLatch start, CountDownLatch done) {
        enter();
        cuLaunchHostFunc(null, data -> {
            try {
                start.await();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }, null);
        cuLaunchHostFunc(null, data -> done.countDown(), null);
    }

    private static void enter() {
        JCudaDriver.setExceptionsEnabled(true);
        JCuda.setExceptionsEnabled(true);
        CUdevice device = new CUdevice();
        CUcontext context = new CUcontext();
        cuInit(0);
        cuDeviceGet(device, 0);
        cuDevicePrimaryCtxRetain(context, device);
        cuCtxSetCurrent(context);
    }
}
