package jcuda.nvtx;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Logger;

/**
 * A named phase of the program, which Nsight shows on its timeline beside the kernels and copies.
 *
 * <pre>{@code
 * try (Range range = Range.open("forward pass")) {
 *     kernel.launch(grid, input, output);
 * }
 * }</pre>
 *
 * <p>Ranges may nest or overlap, and any thread may close one, so they suit virtual threads too. A program that no
 * profiler has started can keep them: they then do nothing, and NVTX need not be installed.
 */
public final class Range implements AutoCloseable {
    /** A profiler names its own library in this variable. Without it, NVTX drops every call. */
    private static final AtomicBoolean IS_PROFILED = new AtomicBoolean(System.getenv("NVTX_INJECTION64_PATH") != null);
    private static final Range IDLE = new Range(0);

    private final long id;
    private final AtomicBoolean isOpen = new AtomicBoolean(true);

    private Range(long id) {
        this.id = id;
    }

    /**
     * Starts a range.
     *
     * @param name what the profiler shows
     * @return the range, which lasts until it is closed
     */
    public static Range open(String name) {
        Objects.requireNonNull(name, "name");
        try {
            return IS_PROFILED.get() ? new Range(JNvtx.nvtxRangeStartA(name)) : IDLE;
        } catch (UnsatisfiedLinkError e) {
            giveUp(e);
            return IDLE;
        }
    }

    /**
     * Marks this moment on the timeline.
     *
     * @param name what the profiler shows
     */
    public static void mark(String name) {
        Objects.requireNonNull(name, "name");
        try {
            if (IS_PROFILED.get()) {
                JNvtx.nvtxMarkA(name);
            }
        } catch (UnsatisfiedLinkError e) {
            giveUp(e);
        }
    }

    /** Ends the range. Closing it again does nothing. */
    @Override
    public void close() {
        if (this != IDLE && isOpen.getAndSet(false)) {
            JNvtx.nvtxRangeEnd(id);
        }
    }

    private static void giveUp(UnsatisfiedLinkError why) {
        if (IS_PROFILED.getAndSet(false)) {
            Logger.getLogger("jcuda").warning("The profiler will show no range of this program. " + why.getMessage());
        }
    }
}
