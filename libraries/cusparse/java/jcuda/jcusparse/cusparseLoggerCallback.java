package jcuda.jcusparse;

/** Receives the log of cuSPARSE. See {@link JCusparse#cusparseLoggerSetCallback}. */
@FunctionalInterface
public interface cusparseLoggerCallback {
    /**
     * Takes one message. It must not call cuSPARSE.
     *
     * @param logLevel the level of the message, from 1 for an error to 5 for the trace of a call
     * @param functionName the function that logs it
     * @param message the text
     */
    void call(int logLevel, String functionName, String message);
}
