package jcuda.jcublas;

/** As {@link jcuda.FastCalls}, for cuBLAS. */
final class FastCalls {
    static final int DECLINED = jcuda.FastCalls.DECLINED;

    private FastCalls() {
    }

    public static int cublasGetPointerMode(cublasHandle handle, int[] mode) {
        int current = handle == null || mode == null || mode.length == 0 ? DECLINED
            : pointerMode(jcuda.FastCalls.valueOf(handle), jcuda.FastCalls.stampOf(handle));
        if (current == DECLINED) {
            return DECLINED;
        }
        mode[0] = current;
        return 0;
    }

    private static native int pointerMode(long handle, int stamp);
}
