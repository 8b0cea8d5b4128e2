package jcuda.tests.kernels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * What a kernel computed, what Java computes, and how far apart two answers may be. Distances are in units in the last
 * place (ulps) of the value, or of the scale if that is larger: a sum that cancels is as exact as its terms.
 */
final class Outcome {
    final double[] actual;
    private final double[] expected;
    private final boolean single;
    private double ulps;
    private double scale;
    private double referenceError;

    private Outcome(double[] actual, IntToDoubleFunction expected, boolean single) {
        this.actual = actual;
        this.expected = IntStream.range(0, actual.length).mapToDouble(expected).toArray();
        this.single = single;
    }

    static Outcome of(int[] actual, IntUnaryOperator expected) {
        return new Outcome(Arrays.stream(actual).asDoubleStream().toArray(), expected::applyAsInt, false);
    }

    static Outcome of(int[] actual, int[] expected) {
        assertEquals(expected.length, actual.length);
        return of(actual, i -> expected[i]);
    }

    static Outcome of(long[] actual, long[] expected) {
        return of(words(actual), words(expected));
    }

    static Outcome of(float[] actual, IntToDoubleFunction expected) {
        return new Outcome(Data.widen(actual), i -> (float) expected.applyAsDouble(i), true);
    }

    static Outcome of(double[] actual, IntToDoubleFunction expected) {
        return new Outcome(actual, expected, false);
    }

    /** Without this, answers must be the same bit for bit, except that all NaNs count as one. */
    Outcome within(double mostUlps, double leastScale) {
        ulps = mostUlps;
        scale = leastScale;
        return this;
    }

    /** The reference is itself off by up to this share of the value or scale. Two devices get no such allowance. */
    Outcome withRoughReference(double error) {
        referenceError = error;
        return this;
    }

    void assertMatchesReference() {
        assertNear(expected, "the reference", referenceError);
    }

    /** Returns the largest distance, in ulps. */
    double assertMatchesCpuDevice(double[] other) {
        return assertNear(other, "the CPU device", 0);
    }

    private double assertNear(double[] other, String whose, double allowance) {
        assertEquals(other.length, actual.length);
        double worst = 0;
        for (int i = 0; i < actual.length; i++) {
            if (Double.compare(actual[i], other[i]) != 0) {
                double size = Math.max(scale, Math.abs(other[i]));
                double ulp = single ? Math.ulp((float) size) : Math.ulp(size);
                double distance = Math.abs(actual[i] - other[i]) / ulp;
                double bound = ulps + allowance * size / ulp;
                assertTrue(bound > 0 && distance <= bound, "element " + i + " is " + actual[i] + ", but " + whose
                    + " gives " + other[i] + ": " + distance + " ulps apart, and the bound is " + bound);
                worst = Math.max(worst, distance);
            }
        }
        return worst;
    }

    private static int[] words(long[] values) {
        return IntStream.range(0, 2 * values.length).map(i -> (int) (values[i / 2] >> 32 * (i % 2))).toArray();
    }
}
