package jcuda.tests.behaviour;

import java.nio.file.Path;
import java.nio.file.Paths;

/** A timeline semaphore that starts at 0, through tests/native/vulkan_semaphore.c. It lasts as long as the JVM. */
final class VulkanSemaphore {
    private final long handle = create();

    /** Opens the card, if Vulkan offers it. */
    static boolean start() {
        Path library = Paths.get(System.getProperty("jcuda.tests.native"), System.mapLibraryName("vulkan_semaphore"));
        System.load(library.toAbsolutePath().toString());
        return makeDevice();
    }

    /** A new file descriptor, which its importer closes. */
    int descriptor() {
        return descriptorOf(handle);
    }

    long value() {
        return valueOf(handle);
    }

    void signal(long value) {
        signal(handle, value);
    }

    private static native void signal(long semaphore, long value);

    private static native boolean makeDevice();

    private static native long create();

    private static native int descriptorOf(long semaphore);

    private static native long valueOf(long semaphore);
}
