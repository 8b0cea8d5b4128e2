package jcuda.benchmarks;

import java.lang.reflect.Field;
import java.util.function.IntUnaryOperator;
import jcuda.NativePointerObject;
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
        long[] values = valuesOf(kernel, stream);
        return count -> launch(values[0], values[1], count);
    }

    static IntUnaryOperator uploads(Pointer device, Pointer pinned, long bytes, CUstream stream) {
        long[] values = valuesOf(device, pinned, stream);
        return count -> upload(values[0], values[1], bytes, values[2], count);
    }

    private static long[] valuesOf(NativePointerObject... handles) {
        long[] values = new long[handles.length];
        try {
            Field value = NativePointerObject.class.getDeclaredField("nativePointer");
            value.setAccessible(true);
            for (int index = 0; index < handles.length; index++) {
                values[index] = value.getLong(handles[index]);
            }
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
        return values;
    }

    private static native int launch(long kernel, long stream, int count);

    private static native int upload(long device, long host, long bytes, long stream, int count);
}
