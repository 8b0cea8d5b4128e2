package jcuda.benchmarks;

import java.util.function.IntUnaryOperator;
import jcuda.Pointer;
import jcuda.driver.CUfunction;
import jcuda.driver.CUstream;

/** Batches of calls in C, on JCuda's handles. Each takes the number of calls, and returns the status. */
final class InC {
    static {
        System.load(System.getProperty("jcuda.bench.paired"));
    }

    private InC() {
    }

    static IntUnaryOperator launches(CUfunction kernel, CUstream stream) {
        long[] values = Handles.valuesOf(kernel, stream);
        return count -> launch(values[0], values[1], count);
    }

    static IntUnaryOperator uploads(Pointer device, Pointer pinned, long bytes, CUstream stream) {
        long[] values = Handles.valuesOf(device, pinned, stream);
        return count -> upload(values[0], values[1], bytes, values[2], count);
    }

    private static native int launch(long kernel, long stream, int count);

    private static native int upload(long device, long host, long bytes, long stream, int count);
}
