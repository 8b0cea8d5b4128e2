package jcuda.tests.libraries.typed;

import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Type;
import jcuda.gpu.libraries.Rng;
import org.junit.jupiter.api.Test;

class RngTest extends WithLibrary {
    private Rng seeded(long seed) {
        return started("cuRAND", () -> Rng.on(gpu.newStream(), seed));
    }

    private int[] bitsOf(Rng rng) {
        DeviceArray<int[]> bits = gpu.allocate(Type.INT, 5);
        rng.bits(bits);
        return bits.toArray();
    }

    @Test
    void theSeedDecidesAndTheSequenceGoesOn() {
        Rng rng = seeded(1);
        int[] first = bitsOf(rng);
        assertArrayEquals(first, bitsOf(seeded(1)));
        assertFalse(Arrays.equals(first, bitsOf(seeded(2))));
        assertFalse(Arrays.equals(first, bitsOf(rng)));
    }

    @Test
    void drawsFromTheDistributions() {
        Rng rng = seeded(3);
        DeviceArray<double[]> numbers = gpu.allocate(Type.DOUBLE, 100_001);
        rng.uniform(numbers);
        DoubleSummaryStatistics uniform = Arrays.stream(numbers.toArray()).summaryStatistics();
        assertTrue(uniform.getMin() > 0 && uniform.getMax() <= 1);
        assertEquals(0.5, uniform.getAverage(), 0.005);
        rng.normal(numbers, 7, 2);
        double[] normal = numbers.toArray();
        assertEquals(7, Arrays.stream(normal).average().getAsDouble(), 0.03);
        assertEquals(4, Arrays.stream(normal).map(x -> (x - 7) * (x - 7)).average().getAsDouble(), 0.1);
    }

    @Test
    void fillsJustItsSliceWhereverThatStarts() {
        Rng rng = seeded(4);
        DeviceArray<float[]> numbers = gpu.allocate(Type.FLOAT, 6);
        rng.normal(numbers.slice(1, 3), 100, 0);
        rng.uniform(numbers.slice(3, 4));
        rng.uniform(numbers.slice(5, 5));
        float[] result = numbers.toArray();
        assertTrue(result[3] > 0);
        assertArrayEquals(new float[] {0, 100, 100, result[3], 0, 0}, result);
        refused(() -> rng.uniform(numbers.viewAs(Type.INT)), "int[6]");
        refused(() -> rng.normal(numbers, 0, -1), "deviation");
    }
}
