package jcuda.junit;

import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxReset;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import jcuda.CudaException;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuException;

/** The device that all tests in this JVM use. */
final class TestDevice {
    private static final String DEVICE = "jcuda.device";
    private static final String CHECKS = "jcuda.cpu.checks";

    private static boolean isChosen;
    /** Keeps the context from one test to the next, since starting it is slow. */
    private static Gpu keeper;
    private static boolean isLost;

    private TestDevice() {
    }

    static synchronized Gpu open(boolean requiresGpu) {
        if (!isChosen) {
            choose(requiresGpu);
            isChosen = true;
        }
        if (keeper == null || keeper.isClosed()) {
            keeper = Gpu.open();
        }
        return Gpu.open();
    }

    /** After most faults, a GPU's driver refuses all further work from the process. */
    static synchronized boolean isLost() {
        return isLost;
    }

    private static void choose(boolean requiresGpu) {
        if (System.getProperty(DEVICE) == null && !requiresGpu && !findsGpu()) {
            System.setProperty(DEVICE, "cpu");
        }
        if (System.getProperty(CHECKS) == null && System.getenv("JCUDA_CPU_CHECKS") == null) {
            System.setProperty(CHECKS, "all");
        }
    }

    /**
     * The binding stays with the first driver that it opens, even one without a device. So a second copy of it, in a
     * class loader of its own, has the look.
     */
    private static boolean findsGpu() {
        URL[] jar = {Gpu.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader scout = new URLClassLoader(jar, ClassLoader.getSystemClassLoader().getParent())) {
            return (Integer) scout.loadClass(Gpu.class.getName()).getMethod("count").invoke(null) > 0;
        } catch (IOException | ReflectiveOperationException notInOneJar) {
            return Gpu.count() > 0;
        }
    }

    /** Waits for all work in the context, also that from JCuda's API, and tells if a kernel has failed. */
    static synchronized boolean awaitFault() {
        int[] status = {0};
        try {
            if (!keeper.isClosed()) {
                keeper.inContext(() -> status[0] = cuCtxSynchronize());
            }
        } catch (CudaException e) {
            return true;
        }
        return status[0] != 0;
    }

    /** Lets the context end, and with it what a test has leaked. After a fault nobody else can use it either. */
    static synchronized void renew(boolean hasFault) {
        try {
            keeper.close();
        } catch (GpuException sameFault) {
            // The test's own Gpu has reported it.
        }
        try {
            if (hasFault) {
                cuDevicePrimaryCtxReset(keeper.handle());
                keeper = Gpu.open();
            }
        } catch (CudaException beyondRepair) {
            isLost = true;
        }
    }
}
