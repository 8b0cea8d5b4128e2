package jcuda.jcublas;

/** Receives the log of cuBLAS; see {@link JCublas2#cublasSetLoggerCallback}. */
public interface cublasLogCallback {
    /**
     * Runs on the thread that has called cuBLAS, during that call. An exception is printed and dropped.
     *
     * @param msg the function and its arguments, on several lines
     */
    void call(String msg);
}
