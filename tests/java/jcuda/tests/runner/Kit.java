package jcuda.tests.runner;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The kit's layout, and the command lines of the JVMs that run in it. */
final class Kit {
    private final Path folder;
    private final List<String> options;

    Kit(Path folder, List<String> options) {
        this.folder = folder.toAbsolutePath();
        this.options = options;
    }

    Path at(String path) {
        return folder.resolve(path);
    }

    /** A new folder for one run's children to work in, and so to leave their logs, files and crash reports. */
    Path newWorkFolder() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(at("out")), "run-");
    }

    /** A system property as the children get it. */
    String property(String name, String otherwise) {
        String prefix = "-D" + name + "=";
        return options.stream().filter(option -> option.startsWith(prefix))
            .map(option -> option.substring(prefix.length())).reduce(otherwise, (earlier, later) -> later);
    }

    boolean usesCpuDevice() {
        return property("jcuda.device", "gpu").equals("cpu");
    }

    /** A JVM with our jars. The caller appends options and a main class. */
    List<String> java(Path... classPath) {
        return javaWith(ourJars(), classPath);
    }

    /** A JVM for one of the JUnit suites. */
    List<String> testJava(String suite) throws IOException {
        Path stockJar = at("lib/stock/jcuda-12.6.0.jar");
        List<Path> jars = ourJars();
        if (suite.equals("stock")) {
            jars = Arrays.asList(stockJar);
        } else if (suite.equals("loading")) {
            // Its tests of JCuda's own sibling jars must not meet our classes of the same names.
            jars = Arrays.asList(at("lib/jcuda-rs.jar"));
        }
        List<String> command = javaWith(jars, at("tests"), at("lib/junit.jar"));
        command.addAll(Arrays.asList("-Xcheck:jni", "-Djcuda.tests.native=" + at("test-natives")));
        if (suite.equals("stock")) {
            command.addAll(Arrays.asList("-Djava.library.path=" + at("natives"), "-Djcuda.tests.without=our-jar"));
        } else if (suite.equals("unit")) {
            command.add("-Djcuda.test.stockJar=" + stockJar);
            try (DirectoryStream<Path> copies = Files.newDirectoryStream(at("natives"), "*JCudaDriver-12.6.0-*")) {
                command.add("-Djcuda.test.library=" + copies.iterator().next());
            }
        } else if (suite.equals("echo")) {
            Path echo = at("echo/" + System.mapLibraryName("echo"));
            for (String library : Files.readAllLines(at("echo/keys.txt"))) {
                command.add("-Djcuda." + library + ".path=" + echo);
            }
            // It stands in for malloc, to know where each buffer ends.
            command.addAll(0, Arrays.asList("env", "LD_PRELOAD=" + echo));
        }
        return command;
    }

    private List<Path> ourJars() {
        List<Path> jars = new ArrayList<>(Arrays.asList(at("lib/jcuda-rs.jar"), at("lib/jcuda-rs-libraries.jar")));
        // It is too large for the kit. On a GPU host, the toolkit has the compiler and the headers.
        String nvrtcJar = property("jcuda.tests.nvrtcJar", null);
        if (nvrtcJar != null) {
            jars.add(Paths.get(nvrtcJar));
        }
        return jars;
    }

    private List<String> javaWith(List<Path> jars, Path... more) {
        List<String> command = new ArrayList<>();
        command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        if (Double.parseDouble(System.getProperty("java.specification.version")) >= 22) {
            command.add("--enable-native-access=ALL-UNNAMED");
        }
        command.add("-cp");
        command.add(Stream.of(jars, Arrays.asList(at("lib/jcuda-rs-cpu.jar")), Arrays.asList(more))
            .flatMap(List::stream).map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        command.add("-Djcuda.tests.kit=" + folder);
        command.addAll(options);
        return command;
    }

    /** The test classes in and below one package, or those that {@code names} picks as Class or Class#method. */
    List<String> testClasses(String suite, List<String> names) throws IOException {
        List<String> chosen = new ArrayList<>();
        for (String found : classesIn(at("tests/jcuda/tests/" + suite), ".class")) {
            String qualified = "jcuda.tests." + suite.replace('/', '.') + "." + found;
            if (names.isEmpty() && qualified.endsWith("Test") && !qualified.contains("$")) {
                chosen.add(qualified);
            }
            for (String name : names) {
                String simple = name.split("#")[0];
                if (qualified.endsWith("." + simple)) {
                    chosen.add(qualified + name.substring(simple.length()));
                }
            }
        }
        return chosen;
    }

    /** The files below {@code root} that end in {@code suffix}, as sorted dotted names without it. */
    List<String> classesIn(Path root, String suffix) throws IOException {
        try (Stream<Path> files = Files.exists(root) ? Files.walk(root) : Stream.empty()) {
            return files.map(file -> root.relativize(file).toString()).filter(name -> name.endsWith(suffix))
                .map(name -> name.substring(0, name.length() - suffix.length()).replace(File.separatorChar, '.'))
                .sorted().collect(Collectors.toList());
        }
    }
}
