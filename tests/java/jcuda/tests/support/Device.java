package jcuda.tests.support;

import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuCtxPopCurrent;
import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuDeviceGetAttribute;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRetain;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;

import jcuda.CudaException;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.JCudaDriver;
import jcuda.nvrtc.JNvrtc;
import jcuda.runtime.JCuda;

/**
 * Device 0 and its primary context, which all tests in a JVM share. A test that resets that context or makes a kernel
 * fault belongs in a {@link ChildJvm}.
 */
public final class Device {
    private static CUcontext primary;
    private static Boolean gpu;

    private Device() {
    }

    /** Whether the CPU device was asked for. If it then fails to load, tests fail rather than skip. */
    public static boolean isCpu() {
        return "cpu".equals(System.getProperty("jcuda.device"));
    }

    /** Whether the tests run on a real GPU. */
    public static synchronized boolean isGpu() {
        if (gpu == null) {
            gpu = !isCpu() && driverStarts();
        }
        return gpu;
    }

    /** Turns exceptions on and leaves the primary context alone on this thread's stack. */
    public static void makeCurrent() {
        JCudaDriver.setExceptionsEnabled(true);
        JCuda.setExceptionsEnabled(true);
        JNvrtc.setExceptionsEnabled(true);
        CUcontext context = context();
        while (!filled(new CUcontext(), JCudaDriver::cuCtxGetCurrent).equals(new CUcontext())) {
            cuCtxPopCurrent(new CUcontext());
        }
        cuCtxSetCurrent(context);
    }

    /** The primary context. Do not pass it as an output. */
    public static synchronized CUcontext context() {
        if (primary == null) {
            CUcontext context = new CUcontext();
            cuInit(0);
            cuDevicePrimaryCtxRetain(context, handle());
            primary = context;
        }
        return primary;
    }

    /** A new handle of device 0. */
    public static CUdevice handle() {
        CUdevice device = new CUdevice();
        cuDeviceGet(device, 0);
        return device;
    }

    /** The value of a {@code CUdevice_attribute}. */
    public static int attribute(int attribute) {
        return intOf(value -> cuDeviceGetAttribute(value, attribute, handle()));
    }

    /** The compute capability as compilers spell it: 90 for 9.0. */
    public static int architecture() {
        return 10 * attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)
            + attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
    }

    private static boolean driverStarts() {
        // Outside the try block: a failure to load our own library is no reason to skip.
        JCuda.initialize();
        try {
            return cuInit(0) == CUDA_SUCCESS;
        } catch (UnsatisfiedLinkError | CudaException noDriverOrNoDevice) {
            return false;
        }
    }
}
