package jcuda.gpu;

import jcuda.CudaException;

/**
 * A failure that CUDA, its compiler or one of its libraries has reported. It is thrown whatever
 * {@code setExceptionsEnabled} says. {@link #getCode()} is the status: a constant of {@link jcuda.driver.CUresult},
 * of {@link jcuda.nvrtc.nvrtcResult} for a compile, or of the library in question.
 *
 * <p>Mistakes that are found before CUDA sees them have Java's usual exceptions instead:
 * {@link IllegalArgumentException} for a wrong argument, and {@link IllegalStateException} for a closed object.
 *
 * <p>Kernels run asynchronously, so a fault in one surfaces in some later call, and every call on that device fails
 * from then on. With {@code -Djcuda.debug=true} each launch waits for its kernel, and the fault names it.
 */
public final class GpuException extends CudaException {
    private static final long serialVersionUID = 1L;

    /** The compiler's log. */
    private final String log;

    /**
     * Creates an exception.
     *
     * @param message what failed, and why
     * @param code the status, or {@link #NO_CODE}
     * @param cause the cause, or null
     */
    public GpuException(String message, int code, Throwable cause) {
        this(message, code, cause, "");
    }

    GpuException(String message, int code, Throwable cause, String log) {
        super(log.isEmpty() ? message : message + System.lineSeparator() + log, code, null);
        this.log = log;
        initCause(cause);
    }

    /**
     * Returns what the compiler wrote. The message ends with it too.
     *
     * @return the log, which is empty unless compiling or loading has failed
     */
    public String getLog() {
        return log;
    }
}
