package jcuda.benchmarks;

import static jcuda.driver.CUstream_flags.CU_STREAM_NON_BLOCKING;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuStreamCreate;

import java.util.regex.Pattern;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaStream_t;

/** Times many small rows in JCuda's API, each for a fixed time, to find any in which JCuda is faster. */
abstract class Sweep {
    private static final long WARM_UP_NANOS = Long.getLong("jcuda.bench.millis", 25) * 1_000_000;
    private static final String ROWS = System.getProperty("jcuda.bench.rows", "");
    /** A batch is long enough to dwarf the clock's cost, and has fewer calls than CUDA's queues hold. */
    private static final long BATCH_NANOS = 100_000;
    private static final int LARGEST_BATCH = 200;

    protected final CUstream stream = new CUstream();
    protected final cudaStream_t runtimeStream;
    protected final CUdeviceptr device = new CUdeviceptr();

    Sweep(long deviceBytes) {
        JCuda.setExceptionsEnabled(true);
        cuStreamCreate(stream, CU_STREAM_NON_BLOCKING);
        cuMemAlloc(device, deviceBytes);
        runtimeStream = new cudaStream_t(stream);
    }

    /** Reports the median time of the steps together. */
    protected static void time(String name, Runnable... steps) {
        if (!Pattern.compile(ROWS).matcher(name).find()) {
            return;
        }
        double fastest = Double.MAX_VALUE;
        int batch = 1;
        int runs = 0;
        for (long end = System.nanoTime() + WARM_UP_NANOS; runs < 3 || System.nanoTime() < end; runs++) {
            fastest = Math.min(fastest, median(1, batch, steps));
            batch = (int) Math.min(LARGEST_BATCH, BATCH_NANOS / fastest + 1);
        }
        Workloads.report(name, median(Math.max(5, runs / 2), batch, steps), "ns");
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
