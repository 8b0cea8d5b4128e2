package jcuda.tests.kernels;

import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemFree;

import jcuda.driver.CUdeviceptr;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Memory;

/** The cases of idioms.cu, on which the CPU device's checks must stay silent. */
final class Idioms {
    private static final int BYTES = 4096 * Integer.BYTES;
    private static final String[] KERNELS = {
        "fenceThenBarrier", "treeAcrossGrid", "manyLocks", "sameValueFromAll", "neighbouringBytes", "copiedPadding",
        "unrolledLastWarp", "writeAndReturn",
    };

    private Idioms() {
    }

    static void addTo(Corpus corpus) {
        for (String kernel : KERNELS) {
            corpus.add(kernel, () -> {
                CUdeviceptr data = Memory.device(BYTES);
                CUdeviceptr fresh = new CUdeviceptr();
                cuMemAlloc(fresh, BYTES);
                Cleanup.defer(() -> cuMemFree(fresh));
                Launch.of("idioms.cu", kernel).grid(8).block(64).run(data, fresh);
                return Outcome.of(Memory.ints(data, 1), new int[] {512});
            });
        }
    }
}
