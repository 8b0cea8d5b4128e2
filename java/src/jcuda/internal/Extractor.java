package jcuda.internal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Loads libraries from the class path through a fresh private folder, and removes it again. The Rust module
 * {@code loader::extract} does the same for CUDA's libraries, and removes what Windows kept either from deleting.
 */
final class Extractor {
    private static final String FOLDER_PREFIX = "jcuda-rs-tmp-";
    private static final String MARKER = "loaded";

    private Extractor() {
    }

    /** Finds a resource by its absolute name, in any jar or module that our class loader sees; null if absent. */
    static URL find(String name) {
        return classLoader().getResource(name);
    }

    static InputStream open(URL resource) throws IOException {
        URLConnection connection = resource.openConnection();
        // A cached connection would keep the jar open, and serve its old contents after a redeployment.
        connection.setUseCaches(false);
        return connection.getInputStream();
    }

    static ClassLoader classLoader() {
        ClassLoader loader = Extractor.class.getClassLoader();
        return loader != null ? loader : ClassLoader.getSystemClassLoader();
    }

    /**
     * Loads the libraries in order, each under its file name, from the first folder that can be written and executed
     * from. The error has a line for each folder.
     */
    static void load(Map<String, URL> libraries) {
        StringBuilder report = new StringBuilder("found, but it did not load from any folder");
        for (String parent : parents()) {
            try {
                loadBelow(Paths.get(parent).toAbsolutePath(), libraries);
                return;
            } catch (InvalidPathException e) {
                report.append("\n    ").append(parent).append(": the JVM cannot spell this name in its encoding, ")
                    .append(System.getProperty("sun.jnu.encoding")).append("; use a locale such as C.UTF-8");
            } catch (IOException | SecurityException | UnsatisfiedLinkError e) {
                report.append("\n    ").append(parent).append(": ").append(e);
            }
        }
        throw new UnsatisfiedLinkError(report.toString());
    }

    private static List<String> parents() {
        String chosen = System.getProperty("jcuda.tmpdir");
        if (chosen != null) {
            return Collections.singletonList(chosen);
        }
        List<String> parents = new ArrayList<>();
        for (String property : new String[] {"java.io.tmpdir", "user.home", "user.dir"}) {
            parents.add(System.getProperty(property, "."));
        }
        if (File.separatorChar == '/') {
            parents.add("/tmp");
        }
        return parents;
    }

    private static void loadBelow(Path parent, Map<String, URL> libraries) throws IOException {
        Path folder = newFolder(parent);
        try {
            for (Map.Entry<String, URL> library : libraries.entrySet()) {
                Path copy = folder.resolve(library.getKey());
                try (InputStream bytes = open(library.getValue())) {
                    Files.copy(bytes, copy);
                }
                System.load(copy.toString());
            }
        } finally {
            remove(folder.toFile(), libraries);
        }
    }

    /**
     * Makes a folder that only this user can enter. {@link Files#createTempDirectory} would fail for every parent if
     * the locale cannot spell java.io.tmpdir, and it takes tens of milliseconds to seed its names.
     */
    private static Path newFolder(Path parent) throws IOException {
        while (true) {
            Path folder = parent.resolve(FOLDER_PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()));
            try {
                return Files.createDirectory(folder, UserCache.ownerOnly());
            } catch (FileAlreadyExistsException e) {
                // Whatever has that name may be another user's.
                continue;
            }
        }
    }

    private static void remove(File folder, Map<String, URL> libraries) {
        for (String name : libraries.keySet()) {
            new File(folder, name).delete();
        }
        if (!folder.delete()) {
            try {
                new File(folder, MARKER).createNewFile();
            } catch (IOException e) {
                // The library is loaded all the same; its folder only stays for longer.
                folder.deleteOnExit();
            }
        }
    }
}
