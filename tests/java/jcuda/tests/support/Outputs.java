package jcuda.tests.support;

import java.util.function.Consumer;

/** Turns an output parameter into a result: {@code intOf(count -> cuDeviceGetCount(count))}. */
public final class Outputs {
    /** Outputs start with this value, so that one which is never written does not pass for zero. */
    private static final int UNWRITTEN = -0x55555556;

    private Outputs() {
    }

    public static int intOf(Consumer<int[]> call) {
        return filled(new int[] {UNWRITTEN}, call)[0];
    }

    public static long longOf(Consumer<long[]> call) {
        return filled(new long[] {UNWRITTEN}, call)[0];
    }

    public static float floatOf(Consumer<float[]> call) {
        return filled(new float[] {Float.NaN}, call)[0];
    }

    public static String stringOf(Consumer<String[]> call) {
        return filled(new String[1], call)[0];
    }

    /** For handles, structs and arrays: {@code filled(new CUcontext(), context -> cuCtxGetCurrent(context))}. */
    public static <T> T filled(T output, Consumer<? super T> call) {
        call.accept(output);
        return output;
    }
}
