package jcuda.junit;

import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxReset;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import jcuda.CudaException;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuException;
import org.opentest4j.TestAbortedException;

/** The device that all tests in this JVM use. */
final class TestDevice {
    private static final String DEVICE = "jcuda.device";
    private static final String CHECKS = "jcuda.cpu.checks";

    private static boolean isChosen;
    /** Keeps the context from one test to the next, since starting it is slow. */
    private static Gpu keeper;
    /** The latest test that has left a fault. */
    private static String culprit;

    private TestDevice() {
    }

    static synchronized Gpu open(boolean requiresGpu) {
        if (!isChosen) {
            choose(requiresGpu);
            isChosen = true;
        }
        try {
            if (keeper != null && !keeper.isClosed()) {
                return Gpu.open();
            }
            keeper = Gpu.open();
            culprit = null;
            return Gpu.open();
        } catch (GpuException e) {
            if (culprit == null) {
                throw e;
            }
            throw new TestAbortedException("A kernel has failed in " + culprit + ", and the driver refuses this "
                + "process from then on. Give a test that makes a kernel fail a JVM of its own.", e);
        }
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
    static synchronized void renew(String faultyTest) {
        culprit = faultyTest;
        try {
            keeper.close();
        } catch (GpuException sameFault) {
            // The test's own Gpu has reported it.
        }
        try {
            if (faultyTest != null) {
                cuDevicePrimaryCtxReset(keeper.handle());
            }
        } catch (CudaException beyondRepair) {
            // The next test finds that out, and names the culprit.
        }
    }
}
