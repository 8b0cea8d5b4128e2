package jcuda.tests.typed;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Float16;
import jcuda.gpu.Grid;
import jcuda.gpu.Program;
import jcuda.gpu.Type;
import org.junit.jupiter.api.Test;

/** Compares Java's conversions with those of CUDA's own headers. */
class Float16Test extends OnGpu {
    private static final int ALL = 1 << 16;
    private static final String SOURCE = String.join("\n", "#include <cuda_fp16.h>", "#include <cuda_bf16.h>",
        "__global__ void narrow(const float *in, __half *h, __nv_bfloat16 *b) {",
        "    int i = blockIdx.x * blockDim.x + threadIdx.x; h[i] = in[i]; b[i] = in[i]; }",
        "__global__ void widen(const __half *in, float *out) {",
        "    int i = blockIdx.x * blockDim.x + threadIdx.x; out[i] = in[i]; }",
        "__global__ void sum(__half h, __nv_bfloat16 b, float *out) { *out = float(h) + float(b); }");

    @Test
    void agreesWithTheDevice() {
        Program program = gpu.compile(SOURCE);
        Random random = new Random(2);
        short[] halves = new short[ALL];
        float[] values = new float[2 * ALL];
        for (int i = 0; i < ALL; i++) {
            halves[i] = (short) i;
            // The tie between each half and the next, and a number of any size.
            values[i] = (Float16.fromHalf((short) i) + Float16.fromHalf((short) (i + 1))) / 2;
            values[ALL + i] = Float.intBitsToFloat(i << 16 | (i % 3 == 0 ? 0x8000 : random.nextInt(ALL)));
        }
        DeviceArray<float[]> wide = gpu.allocate(Type.FLOAT, ALL);
        program.kernel("widen").launch(Grid.covering(ALL), gpu.upload(Type.HALF, halves), wide);
        assertArrayEquals(wide.toArray(), Float16.fromHalf(halves));

        DeviceArray<short[]> half = gpu.allocate(Type.HALF, values.length);
        DeviceArray<short[]> bfloat = gpu.allocate(Type.BFLOAT16, values.length);
        program.kernel("narrow").launch(Grid.covering(values.length), gpu.upload(values), half, bfloat);
        assertArrayEquals(half.toArray(), Float16.toHalf(values));
        assertArrayEquals(Float16.fromBfloat16(bfloat.toArray()), Float16.fromBfloat16(Float16.toBfloat16(values)));

        program.kernel("sum").launch(ONE, Float16.toHalf(1.5f), Float16.toBfloat16(2), wide);
        assertEquals(3.5f, wide.toArray()[0]);
    }
}
