package jcuda;

import jcuda.driver.CUresult;
import jcuda.driver.JCudaDriver;

/** The release of JCuda whose API this is. */
public class JCudaVersion {
    private JCudaVersion() {
    }

    /**
     * Returns the release. JCublas and its siblings build the names of their native libraries from it.
     *
     * @return {@code "12.6.0"}
     */
    public static String get() {
        return "12.6.0";
    }

    /**
     * Tells whether a device can be used: the library and the driver load, and the driver finds a device. It never
     * throws. To learn what is missing, run {@code java -jar} on this jar.
     *
     * @return whether there is a usable device
     */
    public static boolean isAvailable() {
        int[] count = {0};
        try {
            return JCudaDriver.cuInit(0) == CUresult.CUDA_SUCCESS
                && JCudaDriver.cuDeviceGetCount(count) == CUresult.CUDA_SUCCESS
                && count[0] > 0;
        } catch (UnsatisfiedLinkError | CudaException e) {
            return false;
        }
    }
}
