package jcuda;

import java.util.Locale;
import jcuda.internal.SiblingLoader;

/** Names and loads the native libraries of bindings that build on JCuda, such as JCublas. */
public final class LibUtils {
    /** An operating system. */
    public enum OSType {
        /** Android. */
        ANDROID,
        /** macOS. */
        APPLE,
        /** Linux. */
        LINUX,
        /** Solaris. */
        SUN,
        /** Windows. */
        WINDOWS,
        /** Any other system. */
        UNKNOWN
    }

    /** A processor architecture. */
    public enum ArchType {
        /** 32-bit PowerPC. */
        PPC,
        /** 64-bit PowerPC. */
        PPC_64,
        /** SPARC. */
        SPARC,
        /** 32-bit x86. */
        X86,
        /** 64-bit x86. */
        X86_64,
        /** 32-bit Arm. */
        ARM,
        /** 64-bit Arm, where the JVM calls it {@code arm64}. */
        ARM64,
        /** 64-bit Arm, where the JVM calls it {@code aarch64}. */
        AARCH64,
        /** 32-bit MIPS. */
        MIPS,
        /** 64-bit MIPS. */
        MIPS64,
        /** PA-RISC or RISC-V. */
        RISC,
        /** Any other processor. */
        UNKNOWN
    }

    private LibUtils() {
    }

    /**
     * Loads a library from {@code java.library.path}, or else from the class-path folder {@code /lib}. If the name
     * holds {@link JCudaVersion#get} and there is no such library, that of an earlier JCuda release is taken.
     *
     * @param libraryName the library, without the platform's prefix and suffix
     * @param dependentLibraryNames libraries in {@code /lib/<os>/<arch>} to load first, if it is on the class path
     * @throws UnsatisfiedLinkError if the library cannot be loaded
     */
    public static void loadLibrary(String libraryName, String... dependentLibraryNames) {
        SiblingLoader.load(libraryName, dependentLibraryNames);
    }

    /**
     * Adds this system's prefix and suffix to a library's name.
     *
     * @param libraryName a name such as {@code JCublas}
     * @return a file name such as {@code libJCublas.so}
     */
    public static String createLibraryFileName(String libraryName) {
        switch (calculateOS()) {
            case WINDOWS:
                return libraryName + ".dll";
            case APPLE:
                return "lib" + libraryName + ".dylib";
            default:
                return "lib" + libraryName + ".so";
        }
    }

    /**
     * Appends this platform to a library's name.
     *
     * @param baseName a name such as {@code JCublas-12.6.0}
     * @return a name such as {@code JCublas-12.6.0-linux-x86_64}
     */
    public static String createPlatformLibraryName(String baseName) {
        return baseName + ("-" + calculateOS() + "-" + calculateArch()).toLowerCase(Locale.ROOT);
    }

    /**
     * Identifies the operating system from the JVM's properties.
     *
     * @return the operating system
     */
    public static OSType calculateOS() {
        String name = property("os.name");
        if (property("java.vendor").contains("android")) {
            return OSType.ANDROID;
        } else if (name.startsWith("linux")) {
            return OSType.LINUX;
        } else if (name.startsWith("windows")) {
            return OSType.WINDOWS;
        } else if (name.startsWith("mac")) {
            return OSType.APPLE;
        }
        return name.startsWith("sun") ? OSType.SUN : OSType.UNKNOWN;
    }

    /**
     * Identifies the processor architecture from the JVM's properties.
     *
     * @return the architecture
     */
    public static ArchType calculateArch() {
        String name = property("os.arch");
        boolean wide = name.contains("64");
        if (name.equals("amd64") || name.startsWith("x86") || name.endsWith("86")) {
            return wide ? ArchType.X86_64 : ArchType.X86;
        } else if (name.equals("aarch64")) {
            return ArchType.AARCH64;
        } else if (name.startsWith("arm")) {
            return wide ? ArchType.ARM64 : ArchType.ARM;
        } else if (name.startsWith("ppc")) {
            return wide ? ArchType.PPC_64 : ArchType.PPC;
        } else if (name.startsWith("mips")) {
            return wide ? ArchType.MIPS64 : ArchType.MIPS;
        } else if (name.startsWith("sparc")) {
            return ArchType.SPARC;
        }
        return name.contains("risc") ? ArchType.RISC : ArchType.UNKNOWN;
    }

    private static String property(String name) {
        return System.getProperty(name, "").toLowerCase(Locale.ROOT);
    }
}
