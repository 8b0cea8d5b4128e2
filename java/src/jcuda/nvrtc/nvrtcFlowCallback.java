package jcuda.nvrtc;

/** Decides whether a compile goes on. See {@link JNvrtc#nvrtcSetFlowCallback}. */
@FunctionalInterface
public interface nvrtcFlowCallback {
    /**
     * Runs now and then during {@link JNvrtc#nvrtcCompileProgram}, on the thread that called it. It must not call
     * NVRTC. What it throws cancels the compile, and is thrown from there.
     *
     * @param payload what was given with this callback
     * @return 0 to go on, or 1 to cancel
     */
    int call(Object payload);
}
