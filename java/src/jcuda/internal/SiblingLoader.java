package jcuda.internal;

import java.net.URL;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import jcuda.JCudaVersion;
import jcuda.LibUtils;

/** Loads the natives of JCublas and the other bindings that build on JCuda. Not part of the API. */
public final class SiblingLoader {
    /** A sibling asks for the version that we report, whichever release it is from itself. Newest first. */
    private static final String[] EARLIER_RELEASES = {
        "12.0.0", "11.8.0", "11.7.0", "11.6.1", "11.5.2", "11.4.1", "11.2.0", "11.1.1", "11.1.0", "11.0.0",
        "10.2.0", "10.1.0", "10.0.0", "0.9.2", "0.9.1", "0.9.0d", "0.9.0c", "0.9.0b", "0.9.0", "0.8.0",
    };

    private static final Pattern OURS = Pattern.compile("(JCudaDriver|JCudaRuntime|JNvrtc|JNvPTXCompiler)-\\d.*");

    /** Each extraction is a new file, so the JVM cannot tell that it has the library already. */
    private static final Set<String> LOADED = new HashSet<>();

    private SiblingLoader() {
    }

    /**
     * Implements {@link LibUtils#loadLibrary}.
     *
     * @param name the library
     * @param dependents the libraries that it needs, or null
     */
    public static void load(String name, String[] dependents) {
        if (OURS.matcher(name).matches()) {
            NativeLibrary.require();
            return;
        }
        StockSibling.warnOfConflict(name);
        synchronized (LOADED) {
            if (!LOADED.contains(name)) {
                search(name, dependents != null ? dependents : new String[0]);
                LOADED.add(name);
            }
        }
    }

    private static void search(String name, String[] dependents) {
        StringBuilder report = new StringBuilder("Error while loading native library \"" + name + "\"\nSearched:");
        for (String candidate : withEarlierReleases(name)) {
            boolean asked = candidate.equals(name);
            try {
                System.loadLibrary(candidate);
                return;
            } catch (UnsatisfiedLinkError e) {
                if (asked || !String.valueOf(e.getMessage()).startsWith("no " + candidate)) {
                    report.append("\n  java.library.path: ").append(e.getMessage());
                }
            }
            String file = LibUtils.createLibraryFileName(candidate);
            URL resource = Extractor.find("lib/" + file);
            if (resource != null) {
                try {
                    extract(file, resource, dependents);
                    return;
                } catch (UnsatisfiedLinkError e) {
                    throw new UnsatisfiedLinkError(report + "\n  " + resource + ": " + e.getMessage()
                        + "\nFix: install the CUDA libraries that it needs, in the version that it was built for.");
                }
            } else if (asked) {
                report.append("\n  the class path, for lib/").append(file).append(": not there");
            }
        }
        throw new UnsatisfiedLinkError(
            report + "\nFix: add that binding's natives jar for " + NativeLibrary.platform() + " to the class path.");
    }

    private static List<String> withEarlierReleases(String name) {
        List<String> names = new ArrayList<>();
        names.add(name);
        String current = "-" + JCudaVersion.get() + "-";
        if (name.contains(current)) {
            for (String release : EARLIER_RELEASES) {
                names.add(name.replace(current, "-" + release + "-"));
            }
        }
        return names;
    }

    private static void extract(String file, URL resource, String[] dependents) {
        String folder = ("lib/" + LibUtils.calculateOS() + "/" + LibUtils.calculateArch()).toLowerCase(Locale.ROOT);
        Map<String, URL> libraries = new LinkedHashMap<>();
        for (String dependent : dependents) {
            String dependentFile = LibUtils.createLibraryFileName(dependent);
            URL found = Extractor.find(folder + "/" + dependentFile);
            if (found == null) {
                throw new UnsatisfiedLinkError("it needs " + folder + "/" + dependentFile + ", which is not there");
            }
            libraries.put(dependentFile, found);
        }
        libraries.put(file, resource);
        Extractor.load(libraries);
    }
}
