package jcuda.tests.libraries.cudnn;

import static jcuda.runtime.JCuda.cudaMemset;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.jcudnn.JCudnn;
import jcuda.jcudnn.cudnnHandle;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a handle, and the means to check a result and a gradient in double precision. */
@NeedsGpu
abstract class WithHandle extends WithLibrary {
    static final Pointer ONE = Pointer.to(new double[] {1});
    static final Pointer ZERO = Pointer.to(new double[] {0});
    static final Pointer FLOAT_ONE = Pointer.to(new float[] {1});
    static final Pointer FLOAT_ZERO = Pointer.to(new float[] {0});

    final cudnnHandle handle = new cudnnHandle();

    private final Random random = new Random(1);

    @BeforeEach
    void createHandle() {
        made(handle, JCudnn::cudnnCreate, JCudnn::cudnnDestroy);
    }

    double[] noise(int count) {
        return random.doubles(count, -1, 1).toArray();
    }

    Tensor random(int... sizes) {
        return new Tensor(noise(product(sizes)), sizes);
    }

    /** Never of no bytes, so that it is never null. */
    static Pointer space(long bytes) {
        Pointer memory = Memory.device(bytes + 16);
        cudaMemset(memory, 0, bytes);
        return memory;
    }

    static double[] each(int count, IntToDoubleFunction element) {
        return IntStream.range(0, count).mapToDouble(element).toArray();
    }

    static double sum(int count, IntToDoubleFunction term) {
        return IntStream.range(0, count).mapToDouble(term).sum();
    }

    static double dot(double[] a, double[] b) {
        return sum(a.length, i -> a[i] * b[i]);
    }

    static float[] narrow(double[] values) {
        float[] narrow = new float[values.length];
        IntStream.range(0, values.length).forEach(i -> narrow[i] = (float) values[i]);
        return narrow;
    }

    static double[] widen(float[] values) {
        return each(values.length, i -> values[i]);
    }

    static void assertHolds(Tensor actual, IntToDoubleFunction expected) {
        assertArrayEquals(each(actual.count, expected), actual.read(), 1e-6);
    }

    /** Compares a gradient with the slope of {@code forward}, which computes {@code y}, along a random direction. */
    void assertGradient(Tensor x, Tensor dx, Tensor y, Tensor dy, Runnable forward) {
        double[] start = x.read();
        double[] weights = dy.read();
        assertSlope(start, dx.read(), 1e-5, moved -> {
            x.write(moved);
            forward.run();
            x.write(start);
            return dot(weights, y.read());
        });
    }

    void assertSlope(double[] at, double[] gradient, double tolerance, ToDoubleFunction<double[]> function) {
        double[] direction = noise(at.length);
        double step = 1e-5;
        double slope = (function.applyAsDouble(each(at.length, i -> at[i] + step * direction[i]))
            - function.applyAsDouble(each(at.length, i -> at[i] - step * direction[i]))) / (2 * step);
        assertTrue(Math.abs(slope) > 10 * tolerance, "the slope " + slope + " is too small to tell anything");
        assertEquals(slope, dot(gradient, direction), tolerance);
    }
}
