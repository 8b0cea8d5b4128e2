package jcuda.gpu;

import java.nio.ByteBuffer;

/** The few native methods of this package, from {@code apis/gpu}. All else goes through JCuda's API. */
final class Natives {
    private Natives() {
    }

    /**
     * Runs the code with the context current, and returns the status of making it so. The code runs on top of a native
     * frame, so a virtual thread stays on its carrier. For the same reason it must not wait for a Java lock.
     */
    static native int runIn(long context, Runnable code);

    /** Launches what a {@link LaunchBlock} describes, whatever context is current. */
    static native int launch(long block, long stream);

    /** The number of parameters that a live kernel's code gives it, or else more than any has. */
    static native int parameterCount(long function);

    static native ByteBuffer bufferOver(long address, int bytes);

    static native void zero(long address, long bytes);

    /** What a C++ symbol stands for, or null if it is not mangled. */
    static native String demangle(String symbol);

    /** Adds or removes a watcher of allocations, and returns the number that the next allocation gets. */
    static native long watchAllocations(boolean start);

    /** The records of the watched allocations that still exist: all of them for 0, else the one at this address. */
    static native String allocations(long address);

    static native void recordAllocation(long address, long bytes);

    static native void forgetAllocation(long address);

    /**
     * Does nothing but keep an object reachable until here. HotSpot never drops an argument that the bytecode passes,
     * which is all that {@code Reference.reachabilityFence} of later Java versions rests on.
     */
    static void keepReachable(Object object) {
        // The call itself is the effect.
    }
}
