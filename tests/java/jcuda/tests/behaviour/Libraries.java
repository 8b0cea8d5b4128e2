package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.cuLibraryGetKernel;
import static jcuda.driver.JCudaDriver.cuLibraryLoadData;
import static jcuda.driver.JCudaDriver.cuLibraryUnload;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import jcuda.driver.CUfunction;
import jcuda.driver.CUkernel;
import jcuda.driver.CUlibrary;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Resources;

/** The code that the tests of libraries and of launches share. */
final class Libraries {
    /** PTX whose only mistake is a register that is not declared, {@code frobnicate}. */
    static final String BROKEN = Kernels.PTX_HEADER + ".visible .entry count() { mov.u32 %frobnicate, 1; ret; }";
    static final String MANAGED = Kernels.PTX_HEADER + ".visible .global .attribute(.managed) .u32 shared = 7;";

    private Libraries() {
    }

    /** The variable {@code counter}, and the kernels {@code count}, {@code store} and {@code shape}. */
    static String ptx() {
        return Kernels.ptx(Resources.text("behaviour/library.cu"));
    }

    /** A library that is unloaded when the test ends. */
    static CUlibrary load(String ptx) {
        return unloadedLater(filled(new CUlibrary(), library -> cuLibraryLoadData(library, ptx, null, null)));
    }

    static CUlibrary unloadedLater(CUlibrary library) {
        Cleanup.defer(() -> cuLibraryUnload(library));
        return library;
    }

    static CUkernel kernel(CUlibrary library, String name) {
        return filled(new CUkernel(), kernel -> cuLibraryGetKernel(kernel, library, name));
    }

    /** A library's kernel from hopper.cu. */
    static CUfunction hopperKernel(String name) {
        assumeHopper();
        return new CUfunction(kernel(load(Kernels.ptx(Resources.text("behaviour/hopper.cu"))), name));
    }

    /** Skips the test on an older GPU. */
    static void assumeHopper() {
        assumeTrue(Device.architecture() >= 90, "needs compute capability 9.0");
    }
}
