package jcuda.jcublas;

/** Receives the log of cuBLASLt. See {@link JCublasLt#cublasLtLoggerSetCallback}. */
@FunctionalInterface
public interface cublasLtLoggerCallback {
    /**
     * Takes one message. It must not call cuBLASLt.
     *
     * @param logLevel the level of the message, from 1 for an error to 5 for the trace of a call
     * @param functionName the function that logs it
     * @param message the text
     */
    void call(int logLevel, String functionName, String message);
}
