package jcuda.runtime;

/**
 * Java code that {@code cudaStreamAddCallback} runs once, in stream order.
 * It runs on a thread of CUDA's and must not call CUDA. Later work in the stream waits until it returns.
 */
@FunctionalInterface
public interface cudaStreamCallback {
    /**
     * Runs once the work before it has ended, even if that work failed.
     *
     * @param stream the stream object that this callback was added to, which may be null
     * @param status the {@link cudaError} of the work so far
     * @param userData the object that was given with this callback, which may be null
     */
    void call(cudaStream_t stream, int status, Object userData);
}
