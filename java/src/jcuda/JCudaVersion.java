package jcuda;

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
}
