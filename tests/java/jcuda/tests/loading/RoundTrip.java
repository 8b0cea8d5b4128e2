package jcuda.tests.loading;

import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.JCuda;

/** A program that writes through the driver API and reads through the runtime API. It runs on any JCuda 12 jar. */
public final class RoundTrip {
    static final String DONE = "the round trip is done";

    private RoundTrip() {
    }

    public static void main(String[] arguments) {
        JCudaDriver.setExceptionsEnabled(true);
        JCuda.setExceptionsEnabled(true);
        CUdevice device = new CUdevice();
        CUcontext context = new CUcontext();
        CUdeviceptr memory = new CUdeviceptr();
        int[] sent = {3, 1, 4, 1};
        int[] received = new int[4];
        cuInit(0);
        cuDeviceGet(device, 0);
        cuCtxCreate(context, 0, device);
        cuMemAlloc(memory, 16);
        cuMemcpyHtoD(memory, Pointer.to(sent), 16);
        cudaMemcpy(Pointer.to(received), memory, 16, cudaMemcpyDeviceToHost);
        cuCtxDestroy(context);
        assertArrayEquals(sent, received);
        System.out.println(DONE);
    }
}
