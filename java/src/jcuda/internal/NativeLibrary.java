package jcuda.internal;

import java.io.File;
import java.net.URL;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.logging.Logger;
import jcuda.LibUtils;

/** Loads the Rust library, once. Not part of the API. */
public final class NativeLibrary {
    /** The version of this jar. It equals the one in Cargo.toml, or the handshake fails. */
    static final String VERSION = "0.1.0";

    private static final String PATH_PROPERTY = "jcuda.library.path";

    /** Why the library is unusable, or null. As a constant it lets the JIT remove {@link #require} altogether. */
    private static final String FAILURE = load();

    private NativeLibrary() {
    }

    /**
     * Makes sure that the library is loaded.
     *
     * @throws UnsatisfiedLinkError if it is not, with the reason and the fix
     */
    public static void require() {
        if (FAILURE != null) {
            throw new UnsatisfiedLinkError(FAILURE);
        }
    }

    /**
     * Warns if JCuda's own jar of a library is on the class path too. Each entry class of jcuda-rs-libraries calls it.
     *
     * @param entryClass a name such as {@code JCublas2}
     */
    public static void noticeStockSibling(String entryClass) {
        StockSibling.warnOfConflict(entryClass);
    }

    /** Where the library comes from: the file that the property names, or a resource. */
    static String origin() {
        String file = System.getProperty(PATH_PROPERTY);
        return file != null ? file : String.valueOf(Extractor.find(resourceName()));
    }

    /** This platform as the jar's folders spell it, such as {@code linux-x86_64}. */
    static String platform() {
        return LibUtils.createPlatformLibraryName("").substring(1).replace("arm64", "aarch64");
    }

    private static String load() {
        try {
            String conflict = StockJar.conflict();
            if (conflict != null) {
                Logger.getLogger("jcuda").warning(conflict);
            }
            String file = System.getProperty(PATH_PROPERTY);
            String failure = file != null ? loadFile(new File(file).getAbsoluteFile()) : loadResource();
            return failure != null ? failure : handshake();
        } catch (RuntimeException | LinkageError e) {
            return failure(origin(), e.toString(), "allow jcuda-rs to load native code.");
        }
    }

    private static String loadFile(File named) {
        String file = (named.isDirectory() ? new File(named, fileName()) : named).getPath();
        try {
            System.load(file);
            return null;
        } catch (UnsatisfiedLinkError e) {
            return failure(file, e.getMessage(), "set " + PATH_PROPERTY + " to the library's file, or unset it.");
        }
    }

    private static String loadResource() {
        String place = "the class path, for " + resourceName();
        URL resource = Extractor.find(resourceName());
        if (resource == null) {
            return failure(place, "not there", LibUtils.calculateOS() == LibUtils.OSType.APPLE
                ? "there is no CUDA for macOS; run this program on Linux or Windows."
                : "keep META-INF/jcuda-rs when you repackage the jar. For a platform that the jar lacks, build the "
                    + "library and name its file with -D" + PATH_PROPERTY + ".");
        }
        try {
            Extractor.load(Collections.singletonMap(fileName(), resource));
            return null;
        } catch (UnsatisfiedLinkError e) {
            return failure(place, e.getMessage(), "name a folder that allows writing and executing with "
                + "-Djcuda.tmpdir, or unpack the library and name its file with -D" + PATH_PROPERTY + ".");
        }
    }

    private static String handshake() {
        String why;
        try {
            String version = libraryVersion();
            if (version.equals(VERSION)) {
                return null;
            }
            why = "its version is " + version + ", and the jar's is " + VERSION;
        } catch (UnsatisfiedLinkError e) {
            why = "this is some other library";
        }
        return failure(origin(), why, "use the library and the jar of one release of jcuda-rs.");
    }

    private static String failure(String place, String why, String fix) {
        return "Cannot load the jcuda-rs library (" + fileName() + ") on " + platform() + ".\nSearched:\n  "
            + place + ": " + why + "\nFix: " + fix;
    }

    private static String fileName() {
        return LibUtils.createLibraryFileName("jcuda_rs");
    }

    private static String resourceName() {
        return resourceFolder() + fileName();
    }

    static String resourceFolder() {
        return "META-INF/jcuda-rs/" + platform() + "/";
    }

    private static native String libraryVersion();

    /** Opens one of CUDA's libraries and returns its file, or throws as a call into it would. */
    static native String open(String key);

    /** As {@link #open}, but returns the library's version, which may be empty, and throws if it cannot work here. */
    static native String version(String key);

    /** A line for each file that could be the library. It loads none of them. */
    static native String filesFound(String key);

    /** A line for each of NVIDIA's libraries that jcuda-rs-libraries binds: its key, a space, and its name. */
    static native String optionalLibraries();

    static List<String> lines(String text) {
        return text.isEmpty() ? Collections.emptyList() : Arrays.asList(text.split("\n"));
    }
}
