package jcuda.tests.kernels;

import static jcuda.driver.JCudaDriver.cuLaunchKernel;

import java.util.Arrays;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Resources;

/** A launch of a kernel of the corpus. Extents that are left out are 1. */
final class Launch {
    /** The property that holds an option for NVRTC. */
    static final String OPTION = "jcuda.tests.nvrtcOption";

    private final CUfunction kernel;
    private int[] grid = {1, 1, 1};
    private int[] block = {1, 1, 1};
    private int sharedBytes;

    Launch(CUmodule module, String name) {
        kernel = Kernels.function(module, name);
    }

    static Launch of(String file, String name) {
        return new Launch(module(source(file)), name);
    }

    static String source(String file) {
        return Resources.text("kernels/" + file);
    }

    static CUmodule module(String source) {
        String option = System.getProperty(OPTION);
        return Kernels.module(option == null ? Kernels.ptx(source) : Kernels.ptx(source, option));
    }

    Launch grid(int... extents) {
        grid = padded(extents);
        return this;
    }

    Launch block(int... extents) {
        block = padded(extents);
        return this;
    }

    Launch shared(int bytes) {
        sharedBytes = bytes;
        return this;
    }

    void run(Object... arguments) {
        cuLaunchKernel(kernel, grid[0], grid[1], grid[2], block[0], block[1], block[2], sharedBytes, null,
            Kernels.parameters(arguments), null);
    }

    private static int[] padded(int[] extents) {
        int[] all = Arrays.copyOf(extents, 3);
        Arrays.fill(all, extents.length, 3, 1);
        return all;
    }
}
