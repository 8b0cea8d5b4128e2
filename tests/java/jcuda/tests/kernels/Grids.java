package jcuda.tests.kernels;

import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuModuleGetGlobal;
import static jcuda.tests.kernels.Data.sum;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.doubles;
import static jcuda.tests.support.Memory.floats;
import static jcuda.tests.support.Memory.ints;
import static jcuda.tests.support.Memory.upload;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;

/** The cases of grids.cu. */
final class Grids {
    private static final String FILE = "grids.cu";
    private static final int ROWS = 37;
    private static final int INNER = 50;
    private static final int COLUMNS = 29;
    private static final int CELLS = ROWS * COLUMNS;

    private Grids() {
    }

    static void addTo(Corpus corpus) {
        corpus.add("tiled int product", Grids::intProduct);
        corpus.add("tiled float product", Grids::floatProduct);
        corpus.add("tiled double product", Grids::doubleProduct);
        corpus.add("transpose", Grids::transpose);
        corpus.add("sparse product", Grids::sparseProduct);
        corpus.add("convolution", Grids::convolve);
        corpus.add("3D Laplacian", Grids::laplacian);
        corpus.add("game of life", Grids::life);
        corpus.add("Mandelbrot", Grids::mandelbrot);
        corpus.add("gravity", Grids::gravity);
        corpus.add("Fourier transform", Grids::fourier);
        corpus.add("bitonic sort", () -> sort(512, 512, kernel("bitonicSort").block(512).shared(2048)::run));
        corpus.add("odd-even sort", () -> sort(141, 141, data -> kernel("oddEvenSort").block(71).run(data, 141)));
        corpus.add("radix sort", () -> sort(32, 32, data -> kernel("radixSort").block(32).run(data, 12)));
        corpus.add("insertion sort", () -> sort(24 * 50, 24, kernel("insertionSort").block(50)::run));
    }

    private static Launch kernel(String name) {
        return Launch.of(FILE, name);
    }

    private static CUdeviceptr product(String name, CUdeviceptr a, CUdeviceptr b) {
        CUdeviceptr c = device(8 * CELLS);
        kernel(name).grid(2, 3).block(16, 16).run(a, b, c, ROWS, INNER, COLUMNS);
        return c;
    }

    private static IntToDoubleFunction product(IntToDoubleFunction a, IntToDoubleFunction b) {
        return i -> sum(0, INNER,
            k -> a.applyAsDouble(i / COLUMNS * INNER + k) * b.applyAsDouble(k * COLUMNS + i % COLUMNS));
    }

    private static Outcome intProduct() {
        int[] a = Data.ints(ROWS * INNER, 1000);
        int[] b = Data.ints(INNER * COLUMNS, 1000);
        IntToDoubleFunction expected = product(i -> a[i], i -> b[i]);
        int[] actual = ints(product("intProduct", upload(a), upload(b)), CELLS);
        return Outcome.of(actual, i -> (int) expected.applyAsDouble(i));
    }

    private static Outcome floatProduct() {
        float[] a = Data.floats(ROWS * INNER, 0, 1);
        float[] b = Data.floats(INNER * COLUMNS, 0, 1);
        float[] actual = floats(product("floatProduct", upload(a), upload(b)), CELLS);
        return Outcome.of(actual, product(i -> a[i], i -> b[i])).within(8, 0);
    }

    private static Outcome doubleProduct() {
        double[] a = Data.doubles(ROWS * INNER, 0, 1);
        double[] b = Data.doubles(INNER * COLUMNS, 0, 1);
        double[] actual = doubles(product("doubleProduct", upload(a), upload(b)), CELLS);
        return Outcome.of(actual, product(i -> a[i], i -> b[i])).within(8, 0);
    }

    private static Outcome transpose() {
        int[] in = Data.ints(CELLS);
        CUdeviceptr out = device(4 * CELLS);
        kernel("transpose").grid(2, 3).block(16, 16).run(upload(in), out, ROWS, COLUMNS);
        return Outcome.of(ints(out, CELLS), i -> in[i % ROWS * COLUMNS + i / ROWS]);
    }

    private static Outcome sparseProduct() {
        int[] starts = Data.ints(201, 3000);
        Arrays.sort(starts);
        int[] columns = Data.ints(3000, 100);
        double[] x = Data.doubles(100, 0, 1);
        CUdeviceptr y = device(8 * 200);
        kernel("sparseProduct").grid(2).block(100).run(upload(starts), upload(columns), upload(x), y);
        return Outcome.of(doubles(y, 200), row -> sum(starts[row], starts[row + 1], i -> x[columns[i]] / (1 + i % 7)))
            .withRoughReference(2e-15);
    }

    private static Outcome convolve() {
        float[] taps = Data.floats(9, 0, 1);
        float[] in = Data.floats(1000, 0, 1);
        CUdeviceptr constant = new CUdeviceptr();
        cuModuleGetGlobal(constant, new long[1], Launch.module(Launch.source(FILE)), "taps");
        cuMemcpyHtoD(constant, Pointer.to(taps), 4 * 9);
        CUdeviceptr out = device(4 * 1000);
        kernel("convolve").grid(8).block(128).shared(4 * 136).run(upload(in), out, 1000);
        return Outcome.of(floats(out, 1000),
            i -> sum(0, 9, k -> (double) taps[k] * in[Math.min(Math.max(i + k - 4, 0), 999)])).within(4, 0);
    }

    private static Outcome laplacian() {
        int n = 12;
        double[] in = Data.doubles(n * n * n, 0, 1);
        CUdeviceptr out = device(8L * in.length);
        kernel("laplacian").grid(2, 3, 4).block(6, 4, 3).run(upload(in), out, n);
        int[] strides = {1, n, n * n};
        return Outcome.of(doubles(out, in.length), i -> sum(0, 6, side -> {
            int stride = strides[side / 2];
            int at = i / stride % n;
            return in[i + (Math.floorMod(at + side % 2 * 2 - 1, n) - at) * stride] - in[i];
        })).within(4, 6);
    }

    private static Outcome life() {
        int[] board = Data.ints(1024, 2);
        CUdeviceptr cells = upload(board);
        kernel("life").block(32, 32).run(cells, 10);
        for (int step = 0; step < 10; step++) {
            int[] old = board;
            board = IntStream.range(0, 1024).map(i -> {
                double around = sum(0, 9, k -> old[(i / 32 + k / 3 - 1 & 31) * 32 + (i + k % 3 - 1 & 31)]) - old[i];
                return around == 3 || around == 2 && old[i] == 1 ? 1 : 0;
            }).toArray();
        }
        return Outcome.of(ints(cells, 1024), board);
    }

    private static Outcome mandelbrot() {
        CUdeviceptr counts = device(4 * 40 * 48);
        kernel("mandelbrot").grid(40).block(48).run(counts);
        return Outcome.of(ints(counts, 40 * 48), i -> {
            float x = 0;
            float y = 0;
            int count = 0;
            for (; count < 200 && Math.abs(x) < 2 && Math.abs(y) < 2; count++) {
                float next = x * x - y * y + (i % 48 / 16f - 2);
                y = 2 * x * y + i / 48 / 32f;
                x = next;
            }
            return count;
        });
    }

    private static Outcome gravity() {
        float[] bodies = Data.floats(4 * 64, 1, 2);
        CUdeviceptr pulls = device(8 * 64);
        kernel("gravity").grid(2).block(32).run(upload(bodies), pulls, 64);
        return Outcome.of(floats(pulls, 128), i -> sum(0, 64, other -> {
            double dx = bodies[4 * other] - bodies[i / 2 * 4];
            double dy = bodies[4 * other + 1] - bodies[i / 2 * 4 + 1];
            double cube = Math.pow(dx * dx + dy * dy + bodies[4 * other + 2], 1.5);
            return bodies[4 * other + 3] * (i % 2 == 0 ? dx : dy) / cube;
        })).within(8, 16);
    }

    private static Outcome fourier() {
        double[] in = Data.doubles(256, -1, 1);
        CUdeviceptr out = device(8 * 256);
        kernel("fourier").block(128).shared(8 * 256).run(upload(in), out, 7);
        return Outcome.of(doubles(out, 256), i -> sum(0, 128, k -> {
            // An imaginary part is the real part a quarter turn earlier.
            double angle = -2 * Math.PI * ((i / 2 * k + i % 2 * 32) % 128) / 128;
            return in[2 * k] * Math.cos(angle) - in[2 * k + 1] * Math.sin(angle);
        })).within(8, 16);
    }

    private static Outcome sort(int count, int run, Consumer<CUdeviceptr> launch) {
        int[] keys = Data.ints(count, 1 << 12);
        CUdeviceptr data = upload(keys);
        launch.accept(data);
        IntStream.range(0, count / run).forEach(i -> Arrays.sort(keys, i * run, (i + 1) * run));
        return Outcome.of(ints(data, count), keys);
    }
}
