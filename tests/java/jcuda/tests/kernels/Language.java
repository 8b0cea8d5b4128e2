package jcuda.tests.kernels;

import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.floats;
import static jcuda.tests.support.Memory.ints;
import static jcuda.tests.support.Memory.longs;
import static jcuda.tests.support.Memory.upload;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import jcuda.driver.CUdeviceptr;

/** The cases of language.cu. */
final class Language {
    private static final int THREADS = 100;

    private Language() {
    }

    static void addTo(Corpus corpus) {
        corpus.add("recursion", () -> each(THREADS, kernel("recursion")::run, i -> fibonacci(i % 13)));
        corpus.add("function pointers",
            () -> each(THREADS, kernel("functionPointers")::run, i -> new int[] {2 * i, i * i, -i}[i % 3]));
        corpus.add("virtual calls",
            () -> each(THREADS, kernel("virtualCalls")::run, i -> i % 2 == 1 ? i * i : i * 7 / 2));
        corpus.add("struct parameters", Language::structs);
        corpus.add("generic pointers",
            () -> each(THREADS, kernel("genericPointers")::run, i -> new int[] {60, 1600, 2001 + 3 * i, 14}[i % 4]));
        corpus.add("vector accesses", Language::vectors);
        corpus.add("switch", Language::interpreter);
        corpus.add("64-bit arithmetic", Language::modularPowers);
        corpus.add("bit tricks", Language::bitTricks);
        corpus.add("half precision", Language::halves);
        corpus.add("malloc and free",
            () -> each(THREADS, kernel("heap")::run, i -> (i % 9 + 1) * (i % 9 + 2) * (i % 9 + 3) / 6));
        corpus.add("atomics", Language::atomics);
        corpus.add("spin lock",
            () -> each(1, total -> kernel("spinLock").grid(3).run(device(4), total), i -> 299 * 150));
        corpus.add("relay", () -> each(THREADS + 1, kernel("relay")::run, i -> IntStream.range(i, THREADS).sum()));
        corpus.add("barrier across the grid", () -> each(12,
            out -> kernel("gridBarrier").grid(12).block(1).run(device(4), device(4 * 12), out), i -> 3 * (11 - i)));
        corpus.add("named barriers",
            () -> each(32, out -> kernel("producerAndConsumer").block(64).run(out, 10), i -> 45 * (31 - i)));
        corpus.add("divergent meetings", () -> each(40, kernel("divergentMeetings")::run, i -> {
            int partner = 39 - i ^ 1;
            return (partner % 2 == 1 ? fibonacci(partner % 7) : 10 * partner) + (partner < 32 ? 1000 : 2000);
        }));
        corpus.add("timers", () -> each(THREADS, kernel("timers")::run, i -> 1));
    }

    private static Launch kernel(String name) {
        return Launch.of("language.cu", name).block(THREADS);
    }

    /** A kernel that fills an array of ints. */
    private static Outcome each(int count, Consumer<CUdeviceptr> launch, IntUnaryOperator expected) {
        CUdeviceptr out = device(4L * count);
        launch.accept(out);
        return Outcome.of(ints(out, count), expected);
    }

    private static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    private static Outcome structs() {
        ByteBuffer record = ByteBuffer.allocate(32).order(ByteOrder.LITTLE_ENDIAN).put(0, (byte) -9).putDouble(8, 2.5);
        IntStream.range(0, 5).forEach(i -> record.putShort(16 + 2 * i, (short) (100 * i - 200)));
        return each(THREADS, out -> kernel("structs").run(7, record.array(), out),
            i -> (int) ((100 * (i / 5 % 5) - 200 - (i % 5 == i / 5 % 5 ? 9 : 0)) * 2.5) + 7);
    }

    private static Outcome vectors() {
        int[] in = Data.ints(4 * THREADS);
        CUdeviceptr out = device(16 * THREADS);
        kernel("vectors").run(upload(in), out);
        long[] expected = new long[2 * THREADS];
        for (int i = 0; i < THREADS; i++) {
            expected[2 * i] = (byte) in[4 * i] + (in[4 * i] >> 24) * (in[4 * i + 1] >> 16) - (short) in[4 * i + 1];
            expected[2 * i + 1] = (long) in[4 * i + 2] * in[4 * i + 3];
        }
        return Outcome.of(longs(out, expected.length), expected);
    }

    private static Outcome interpreter() {
        int[] program = Data.ints(12, 9);
        return each(THREADS, out -> kernel("interpreter").run(upload(program), program.length, out), thread -> {
            int x = thread;
            for (int i = 0; i < program.length; i++) {
                int operation = (program[i] + thread) % 9;
                if (operation == 8 && x % 16 == 0) {
                    return i;
                }
                x = new int[] {x + 3, x * 5, x ^ x >> 3, x, -x, x / 3, x % 1001, x, x}[operation];
                i += operation == 7 ? 1 : 0;
            }
            return x;
        });
    }

    private static Outcome modularPowers() {
        long modulus = (1L << 61) - 1;
        long[] bases = Arrays.stream(Data.ints(THREADS)).mapToLong(value -> (long) value * value).toArray();
        CUdeviceptr values = upload(bases);
        kernel("modularPowers").run(values);
        return Outcome.of(longs(values, THREADS), IntStream.range(0, THREADS).mapToLong(i ->
            BigInteger.valueOf(bases[i]).pow(i).mod(BigInteger.valueOf(modulus)).longValue()).toArray());
    }

    private static Outcome bitTricks() {
        int[] in = Data.ints(THREADS);
        return each(THREADS, out -> kernel("bitTricks").run(upload(in), out), i -> {
            int x = in[i];
            return Integer.bitCount(x) + Integer.numberOfLeadingZeros(x) * (Integer.numberOfTrailingZeros(x) + 1)
                + (Integer.reverse(x) ^ Integer.reverseBytes(x)) + (int) (x * 12345L >> 32) + Integer.rotateLeft(x, i);
        });
    }

    private static Outcome halves() {
        float[] in = Data.floats(2 * THREADS, 0.5, 100);
        CUdeviceptr out = device(4 * THREADS);
        kernel("halves").run(upload(in), out);
        return Outcome.of(floats(out, THREADS),
            i -> toHalf(Data.sum(2 * i, 2 * i + 2, k -> toHalf(toHalf(in[k]) * (toHalf(in[k]) + 1)))));
    }

    /** Rounds to 11 significant bits. */
    private static double toHalf(double value) {
        double unit = Math.scalb(1.0, Math.getExponent(value) - 10);
        return Math.rint(value / unit) * unit;
    }

    private static Outcome atomics() {
        int[] in = Data.ints(5 * 70, 100_000);
        int sum = Arrays.stream(in).sum();
        int top = Arrays.stream(in).reduce(0, Math::max);
        int[] expected = {-sum, -top, top, Arrays.stream(in).reduce(0, (a, b) -> a | b & 0x555),
            Arrays.stream(in).reduce(0, (a, b) -> a ^ b), 50, 50, sum % 1009};
        return each(8, out -> kernel("atomics").grid(5).block(70).run(upload(in), out), i -> expected[i]);
    }
}
