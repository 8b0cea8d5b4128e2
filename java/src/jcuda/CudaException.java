package jcuda;

/**
 * A status other than success, thrown after {@code setExceptionsEnabled(true)}. The message is the status's name.
 * The printed exception adds the function, CUDA's description, and advice or a compiler's log where there is any.
 */
public class CudaException extends RuntimeException {
    /** What {@link #getCode()} returns if the exception was not made from a status. */
    public static final int NO_CODE = -1;

    private static final long serialVersionUID = 1L;

    /** The status. */
    private final int code;

    /** The lines that follow the message, or null. */
    private final String explanation;

    /**
     * Creates an exception.
     *
     * @param message the message
     */
    public CudaException(String message) {
        this(message, NO_CODE, null);
    }

    /**
     * Creates an exception with a cause.
     *
     * @param message the message
     * @param cause the cause
     */
    public CudaException(String message, Throwable cause) {
        super(message, cause);
        this.code = NO_CODE;
        this.explanation = null;
    }

    /**
     * Creates an exception for a status.
     *
     * @param message the status's name
     * @param code the status
     * @param explanation lines to print after the message, or null
     */
    public CudaException(String message, int code, String explanation) {
        super(message);
        this.code = code;
        this.explanation = explanation;
    }

    /**
     * Returns the status: a constant of {@code CUresult}, {@code cudaError}, {@code nvrtcResult} or
     * {@code nvPTXCompileResult}, according to the function that failed.
     *
     * @return the status, or {@link #NO_CODE}
     */
    public int getCode() {
        return code;
    }

    @Override
    public String toString() {
        if (explanation == null) {
            return super.toString();
        }
        return super.toString() + ("\n" + explanation).replace("\n", System.lineSeparator() + "    ");
    }
}
