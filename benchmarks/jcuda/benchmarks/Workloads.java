package jcuda.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/**
 * What a contender on the JVM runs, in a process of its own.
 *
 * <p>The arguments are the file kernels.ptx and any of the groups {@code first}, {@code calls}, {@code driver-calls},
 * {@code copies}, {@code solver} and {@code sweep}. Each result is a line of name, value and unit, with tabs between
 * them.
 */
public abstract class Workloads {
    protected static final int LARGEST = 1 << 30;

    /** Fewer than the launch queue holds, so that the host's side of a launch is what is timed. */
    private static final int BATCH = 200;
    private static final int BATCHES = 200;
    private static final String[] LABELS = {"4 KiB", "256 KiB", "4 MiB", "64 MiB", "1 GiB"};
    private static final int[] SIZES = {4 << 10, 256 << 10, 4 << 20, 64 << 20, LARGEST};

    private long warmUpNanos;

    /** Makes a context current and loads the kernels. */
    protected abstract void start(byte[] ptx);

    protected abstract void synchronize();

    /** Launches one kernel. */
    protected abstract void first();

    /** Hands each single call to {@link #call}. Without a GPU there is no runtime API. */
    protected abstract void calls(boolean onGpu);

    /** Copies to the start of a device buffer of the largest size. */
    protected abstract void upload(int[] values);

    protected abstract void download(int[] values);

    /** Contenders with JCuda's API have the solver. */
    protected void solver() {
    }

    /** They also have the sweep. */
    protected void sweep(byte[] ptx) {
    }

    protected final void run(String[] arguments) throws IOException {
        byte[] text = Files.readAllBytes(Paths.get(arguments[0]));
        byte[] ptx = Arrays.copyOf(text, text.length + 1);
        start(ptx);
        for (String group : Arrays.asList(arguments).subList(1, arguments.length)) {
            if (group.equals("first")) {
                first();
                synchronize();
                System.out.println("ready");
            } else if (group.equals("copies")) {
                copies();
            } else if (group.equals("solver")) {
                solver();
            } else if (group.equals("sweep")) {
                sweep(ptx);
            } else {
                boolean onGpu = group.equals("calls");
                // On a GPU, the batches that do not count give the JIT more time.
                warmUpNanos = onGpu ? 150_000_000 : 600_000_000;
                calls(onGpu);
            }
        }
    }

    protected final void call(String name, Runnable call) {
        report(name, median(BATCHES, BATCHES, warmBatchOf(call), this::synchronize) / BATCH, "ns");
    }

    /** Times a call against C's, batch by batch on this thread. That cancels most of a shared machine's noise. */
    protected final void pair(String name, Runnable call, IntUnaryOperator callsInC) {
        Runnable batch = warmBatchOf(call);
        Runnable batchInC = () -> {
            if (callsInC.applyAsInt(BATCH) != 0) {
                throw new AssertionError(name + " failed in C");
            }
        };
        double[] ratios = new double[BATCHES];
        Arrays.setAll(ratios,
            run -> median(0, 1, batch, this::synchronize) / median(0, 1, batchInC, this::synchronize));
        Arrays.sort(ratios);
        report("paired: " + name, ratios[BATCHES / 2], "times C");
    }

    private Runnable warmBatchOf(Runnable call) {
        Runnable batch = () -> {
            for (int i = 0; i < BATCH; i++) {
                call.run();
            }
        };
        // The JIT needs time as well as calls.
        for (long end = System.nanoTime() + warmUpNanos; System.nanoTime() < end; synchronize()) {
            batch.run();
        }
        return batch;
    }

    private void copies() {
        for (int index = 0; index < SIZES.length; index++) {
            int[] source = new int[SIZES[index] / Integer.BYTES];
            int[] target = new int[source.length];
            Arrays.setAll(source, position -> position * 31);
            copy("upload " + LABELS[index], SIZES[index], () -> upload(source));
            copy("download " + LABELS[index], SIZES[index], () -> download(target));
            if (!Arrays.equals(source, target)) {
                throw new AssertionError("The array of " + LABELS[index] + " came back changed");
            }
        }
    }

    private void copy(String name, int bytes, Runnable copy) {
        int runs = Math.max(3, Math.min(BATCHES, LARGEST / 2 / bytes));
        Runnable whole = () -> {
            copy.run();
            synchronize();
        };
        report(name, bytes / median(runs == BATCHES ? 10 * runs : 2, runs, whole, () -> { }), "GB/s");
    }

    /** The median nanoseconds of {@code work}, after runs that do not count. {@code settle} follows each, untimed. */
    protected static double median(int warmUp, int runs, Runnable work, Runnable settle) {
        long[] samples = new long[runs];
        for (int run = -warmUp; run < runs; run++) {
            long start = System.nanoTime();
            work.run();
            samples[Math.max(run, 0)] = System.nanoTime() - start;
            settle.run();
        }
        Arrays.sort(samples);
        return samples[runs / 2];
    }

    protected static void report(String name, double value, String unit) {
        System.out.printf(Locale.ROOT, "%s\t%f\t%s%n", name, value, unit);
    }
}
