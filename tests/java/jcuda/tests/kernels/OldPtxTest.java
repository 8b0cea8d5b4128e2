package jcuda.tests.kernels;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import jcuda.driver.CUdeviceptr;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.Test;

/** PTX in the style of the first compilers means the same on both devices. */
@NeedsDevice
class OldPtxTest {
    private static final float TINY = Float.MIN_VALUE;

    @Test
    void version12() {
        assertArrayEquals(new float[] {0.25f, 0.5f, 2, 8}, run("1.2", 0, 1, 3, 5), 1e-5f);
    }

    @Test
    void version14() {
        assertArrayEquals(new float[] {8, 6, 4, 2, 12, 10, 0, 2 * TINY}, run("1.4", 1, 2, 3, 4, TINY, TINY, 5, 6));
    }

    @Test
    void version22() {
        assertArrayEquals(new float[] {2, 4, 6, 2 * TINY}, run("2.2", 1, 2, 3, TINY));
    }

    private static float[] run(String version, float... values) {
        CUdeviceptr data = Memory.upload(values);
        Kernels.launch(Kernels.fromPtx(Launch.source("old/" + version + ".ptx"), "old"), values.length / 4, 4, data);
        return Memory.floats(data, values.length);
    }
}
