package jcuda.tests.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

/** Skips the tests of a library that the machine lacks. */
public final class Installed {
    private Installed() {
    }

    /** The CPU device stands in for every library, so there a missing one is a failure. */
    public static void require(String library, Runnable firstCall) {
        try {
            firstCall.run();
        } catch (UnsatisfiedLinkError missing) {
            assumeTrue(Device.isCpu(), "needs NVIDIA's " + library);
            throw missing;
        }
    }
}
