package jcuda.tests.kernels;

import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Inputs that look random and depend on the arguments alone, so that every JVM makes the same. */
final class Data {
    private Data() {
    }

    /** From zero to below the bound. */
    static int[] ints(int count, int bound) {
        Random random = new Random(31L * count + bound);
        return IntStream.generate(() -> random.nextInt(bound)).limit(count).toArray();
    }

    /** Any 32 bits. */
    static int[] ints(int count) {
        return IntStream.generate(new Random(count)::nextInt).limit(count).toArray();
    }

    static double[] doubles(int count, double low, double high) {
        Random random = new Random(31L * count + Double.hashCode(low) + 7L * Double.hashCode(high));
        return IntStream.range(0, count).mapToDouble(i -> low + (high - low) * random.nextDouble()).toArray();
    }

    static float[] floats(int count, double low, double high) {
        return narrow(doubles(count, low, high));
    }

    static float[] narrow(double[] values) {
        float[] narrowed = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            narrowed[i] = (float) values[i];
        }
        return narrowed;
    }

    static double[] widen(float[] values) {
        return IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
    }

    /** The sum of the terms from {@code from} to below {@code to}. */
    static double sum(int from, int to, IntToDoubleFunction term) {
        return IntStream.range(from, to).mapToDouble(term).sum();
    }
}
