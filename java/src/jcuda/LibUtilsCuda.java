package jcuda;

/** Loads the native library of a binding that needs CUDA. */
public class LibUtilsCuda {
    private LibUtilsCuda() {
    }

    /**
     * Like {@link LibUtils#loadLibrary}, but refuses macOS, for which there is no CUDA.
     *
     * @param libraryName the library, without the platform's prefix and suffix
     * @param dependentLibraryNames the libraries that it needs
     * @throws CudaException on macOS
     * @throws UnsatisfiedLinkError if the library cannot be loaded
     */
    public static void loadLibrary(String libraryName, String... dependentLibraryNames) {
        if (LibUtils.calculateOS() == LibUtils.OSType.APPLE) {
            throw new CudaException("This CUDA version is not available on MacOS");
        }
        LibUtils.loadLibrary(libraryName, dependentLibraryNames);
    }
}
