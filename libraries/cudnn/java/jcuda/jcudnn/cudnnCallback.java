package jcuda.jcudnn;

/** Receives the log of cuDNN; see {@link JCudnn#cudnnSetCallback}. */
public interface cudnnCallback {
    /**
     * Runs during a call of cuDNN, and must not call cuDNN itself. An exception is printed and dropped.
     *
     * @param sev one of {@link cudnnSeverity}
     * @param udata the object that was given with this callback
     * @param dbg when and where the message arose
     * @param msg the message, on several lines
     */
    void call(int sev, Object udata, cudnnDebug dbg, String msg);
}
