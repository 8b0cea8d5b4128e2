package jcuda.driver;

/**
 * Java code that gets the entries of the driver's error log, through {@code cuLogsRegisterCallback}.
 * It may run on any thread, often within the call that fails, and must not call CUDA.
 */
@FunctionalInterface
public interface CUlogsCallback {
    /**
     * Takes one entry.
     *
     * @param data the object that was given with this callback, which may be null
     * @param logLevel one of {@link CUlogLevel}
     * @param message the text
     */
    void call(Object data, int logLevel, String message);
}
