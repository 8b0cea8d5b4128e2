package jcuda.driver;

/**
 * Java code that runs in stream order, through {@code cuLaunchHostFunc} or as a host node of a graph.
 * It runs on a thread of CUDA's and must not call CUDA. Later work in the stream waits until it returns.
 */
@FunctionalInterface
public interface CUhostFn {
    /**
     * Runs once the work before it has succeeded. After a fault on the device it does not run.
     *
     * @param userData the object that was given with this function, which may be null
     */
    void call(Object userData);
}
