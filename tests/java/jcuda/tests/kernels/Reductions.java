package jcuda.tests.kernels;

import static jcuda.tests.kernels.Data.sum;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.doubles;
import static jcuda.tests.support.Memory.floats;
import static jcuda.tests.support.Memory.ints;
import static jcuda.tests.support.Memory.upload;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import jcuda.driver.CUdeviceptr;

/** The cases of reductions.cu. */
final class Reductions {
    private Reductions() {
    }

    static void addTo(Corpus corpus) {
        corpus.add("tree sum", Reductions::treeSum);
        corpus.add("lockstep sum", Reductions::lockstepSum);
        corpus.add("dot product", Reductions::dotProduct);
        corpus.add("single-pass sum", Reductions::singlePassSum);
        corpus.add("arg max", Reductions::argMax);
        corpus.add("softmax", Reductions::softmax);
        corpus.add("doubling scan", () -> scan(256, i -> 0, 1, kernel("doublingScan").block(256)::run));
        corpus.add("tree scan", () -> scan(2048, i -> 0, 0, kernel("treeScan").block(1024).shared(8192)::run));
        corpus.add("segmented scan", () -> scan(192, i -> i / 8 * 8, 1,
            data -> kernel("segmentedScan").grid(2).block(96).run(data, 8)));
        corpus.add("chained scan", () -> scan(1280, i -> 0, 1,
            data -> kernel("chainedScan").grid(40).block(32).run(data, device(4), device(160))));
        corpus.add("compaction", Reductions::keepOdd);
        corpus.add("shared histogram", Reductions::sharedHistogram);
        corpus.add("matched histogram", Reductions::matchedHistogram);
        corpus.add("weighted histogram", Reductions::weightedHistogram);
    }

    private static Launch kernel(String name) {
        return Launch.of("reductions.cu", name);
    }

    private static Outcome treeSum() {
        int[] in = Data.ints(10_000, 1000);
        CUdeviceptr sums = device(4 * 20);
        kernel("treeSum").grid(20).block(512).shared(2048).run(upload(in), in.length, sums);
        return Outcome.of(ints(sums, 20), i -> Arrays.stream(in, 512 * i, Math.min(512 * i + 512, in.length)).sum());
    }

    private static Outcome lockstepSum() {
        int[] in = Data.ints(640, 1000);
        CUdeviceptr sums = device(4 * 10);
        kernel("lockstepSum").grid(10).block(64).run(upload(in), sums);
        return Outcome.of(ints(sums, 10), i -> Arrays.stream(in, 64 * i, 64 * i + 64).sum());
    }

    /** The order of the atomics varies. */
    private static Outcome dotProduct() {
        float[] a = Data.floats(50_001, 0, 1);
        float[] b = Data.floats(a.length, 1, 2);
        CUdeviceptr total = device(4);
        kernel("dotProduct").grid(4).block(128).run(upload(a), upload(b), a.length, total);
        return Outcome.of(floats(total, 1), none -> sum(0, a.length, i -> (double) a[i] * b[i])).within(16, 0);
    }

    private static Outcome singlePassSum() {
        double[] in = Data.doubles(960, 0, 1);
        CUdeviceptr total = device(8);
        kernel("singlePassSum").grid(30).block(32).run(upload(in), device(8 * 30), total);
        return Outcome.of(doubles(total, 1), none -> Arrays.stream(in).sum()).withRoughReference(1e-15);
    }

    private static Outcome argMax() {
        int[] in = Data.ints(4096, 1 << 30);
        CUdeviceptr best = device(8);
        kernel("argMax").grid(16).block(256).run(upload(in), best);
        int index = IntStream.range(0, in.length).reduce(0, (a, b) -> in[a] > in[b] ? a : b);
        return Outcome.of(ints(best, 2), new int[] {index, in[index]});
    }

    private static Outcome softmax() {
        float[] in = Data.floats(512, -2, 2);
        CUdeviceptr out = device(4 * 512);
        kernel("softmax").grid(4).block(128).run(upload(in), out);
        return Outcome.of(floats(out, 512), i -> Math.exp(in[i]) / sum(i & ~31, (i & ~31) + 32, k -> Math.exp(in[k])))
            .within(8, 0);
    }

    /** Element i becomes the sum from {@code start(i)} to below {@code i + own}. */
    private static Outcome scan(int count, IntUnaryOperator start, int own, Consumer<CUdeviceptr> launch) {
        int[] in = Data.ints(count, 1000);
        CUdeviceptr data = upload(in);
        launch.accept(data);
        return Outcome.of(ints(data, count), i -> Arrays.stream(in, start.applyAsInt(i), i + own).sum());
    }

    private static Outcome keepOdd() {
        int[] in = Data.ints(1024);
        int[] odd = Arrays.stream(in).filter(value -> value % 2 != 0).toArray();
        CUdeviceptr out = device(4L * odd.length);
        kernel("keepOdd").block(32).run(upload(in), in.length, out);
        return Outcome.of(ints(out, odd.length), odd);
    }

    private static Outcome sharedHistogram() {
        int[] in = Data.ints(20_000);
        CUdeviceptr bins = device(4 * 256);
        kernel("sharedHistogram").grid(6).block(256).run(upload(in), in.length, bins);
        int[] counts = new int[256];
        IntStream.range(0, 4 * in.length).forEach(i -> counts[in[i / 4] >> 8 * (i % 4) & 0xff]++);
        return Outcome.of(ints(bins, 256), counts);
    }

    private static Outcome matchedHistogram() {
        int[] in = Data.ints(3001, 12);
        CUdeviceptr bins = device(4 * 12);
        kernel("matchedHistogram").grid(24).block(128).run(upload(in), in.length, bins);
        return Outcome.of(ints(bins, 12), bin -> (int) Arrays.stream(in).filter(value -> value == bin).count());
    }

    /** The order of the atomics varies. */
    private static Outcome weightedHistogram() {
        int[] in = Data.ints(1024, 32);
        double[] weights = Data.doubles(1024, 0, 1);
        CUdeviceptr bins = device(8 * 32);
        kernel("weightedHistogram").grid(8).block(128).run(upload(in), upload(weights), bins);
        return Outcome.of(doubles(bins, 32), bin -> sum(0, 1024, i -> in[i] == bin ? weights[i] : 0)).within(16, 0);
    }
}
