package jcuda.tests.loading;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The product's files as a user gets them, from which each test puts together an installation of its own. */
final class Installation {
    private static final Path KIT = Paths.get(System.getProperty("jcuda.tests.kit"));

    static final Path JAR = KIT.resolve("lib/jcuda-rs.jar");
    static final Path CPU_JAR = KIT.resolve("lib/jcuda-rs-cpu.jar");
    static final Path LIBRARIES_JAR = KIT.resolve("lib/jcuda-rs-libraries.jar");
    static final Path STOCK_SIBLING = KIT.resolve("lib/stock/jcublas-12.6.0.jar");
    static final Path NATIVES = KIT.resolve("natives");

    private Installation() {
    }

    static Path stockJar(String version) {
        return KIT.resolve("lib/stock/jcuda-" + version + ".jar");
    }

    /** The library built from tests/native/NAME.c. */
    static Path testLibrary(String name) {
        return Paths.get(System.getProperty("jcuda.tests.native"), System.mapLibraryName(name));
    }

    /** The file that a property names. The test is skipped without it: a GPU host has only its own CUDA. */
    static Path fetched(String property) {
        assumeTrue(System.getProperty(property) != null, "needs -D" + property);
        return Paths.get(System.getProperty(property));
    }

    /** These jars, and the tests. */
    static String classPath(Path... jars) {
        return Stream.concat(Stream.of(jars), Stream.of(KIT.resolve("tests"), KIT.resolve("lib/junit.jar")))
            .map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Writes a jar with each file under its key. */
    static Path jarOf(Path jar, Map<String, Path> entries) throws IOException {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, Path> entry : entries.entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey()));
                Files.copy(entry.getValue(), out);
            }
        }
        return jar;
    }

    /** The files of this Linux process that were loaded from a private folder. */
    static Set<String> extractedFiles() throws IOException {
        return Files.readAllLines(Paths.get("/proc/self/maps")).stream().filter(line -> line.contains("jcuda-rs-tmp-"))
            .map(line -> line.substring(line.indexOf('/'))).collect(Collectors.toSet());
    }

    static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().collect(Collectors.toList());
        }
    }
}
