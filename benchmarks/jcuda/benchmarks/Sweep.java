package jcuda.benchmarks;

import static jcuda.driver.CUstream_flags.CU_STREAM_NON_BLOCKING;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuStreamCreate;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaStream_t;

/**
 * Times many rows in JCuda's API, to find any in which JCuda is faster.
 *
 * <p>On a shared host a core runs at half its speed for long spells. So there are several short passes over all rows,
 * and a row's best pass counts.
 */
abstract class Sweep {
    private static final int PASSES = Integer.getInteger("jcuda.bench.passes", 10);
    private static final Pattern ROWS = Pattern.compile(System.getProperty("jcuda.bench.rows", ""));
    /** What a row gets in each pass, unless three runs of it take longer. */
    private static final long ROW_NANOS = 2_000_000;
    /** A row that is slower than this has only one pass. */
    private static final long SLOW_NANOS = 15_000_000;
    /** A batch is long enough to dwarf the clock's cost, and has fewer calls than CUDA's queues hold. */
    private static final long BATCH_NANOS = 100_000;
    private static final int LARGEST_BATCH = 200;

    protected final CUstream stream = new CUstream();
    protected final cudaStream_t runtimeStream;
    protected final CUdeviceptr device = new CUdeviceptr();

    private final Map<String, Double> best = new LinkedHashMap<>();

    Sweep(long deviceBytes) {
        JCuda.setExceptionsEnabled(true);
        cuStreamCreate(stream, CU_STREAM_NON_BLOCKING);
        cuMemAlloc(device, deviceBytes);
        runtimeStream = new cudaStream_t(stream);
    }

    /** Hands each row to {@link #time}. */
    protected abstract void pass();

    final void run() {
        for (int pass = 0; pass < PASSES; pass++) {
            pass();
        }
        best.forEach((name, nanos) -> Workloads.report(name, nanos, "ns"));
    }

    /** Takes the median time of the steps together. */
    protected final void time(String name, Runnable... steps) {
        if (!ROWS.matcher(name).find() || best.getOrDefault(name, 0.0) > SLOW_NANOS) {
            return;
        }
        double estimate = Math.min(median(1, 1, steps), best.getOrDefault(name, Double.MAX_VALUE));
        int runs = (int) Math.max(3, Math.min(20, ROW_NANOS / estimate));
        int batch = (int) Math.min(LARGEST_BATCH, BATCH_NANOS / estimate + 1);
        best.merge(name, median(runs, batch, steps), Math::min);
    }

    private static double median(int runs, int batch, Runnable[] steps) {
        Runnable work = () -> {
            for (int i = 0; i < batch; i++) {
                for (Runnable step : steps) {
                    step.run();
                }
            }
        };
        return Workloads.median(0, runs, work, JCudaDriver::cuCtxSynchronize) / batch;
    }
}
