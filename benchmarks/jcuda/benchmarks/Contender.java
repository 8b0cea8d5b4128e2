package jcuda.benchmarks;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One way to call CUDA, as a command that runs the workloads. */
final class Contender {
    static final String C = "C";
    static final String OURS = "jcuda-rs";
    static final String NATIVES_ONLY = "natives only";
    static final String ORIGINAL = "JCuda";
    static final String TYPED = "jcuda.gpu";

    private static final Path KIT = Paths.get(System.getProperty("jcuda.tests.kit"));
    private static final String HEAP = "4g";
    /** A small young generation is reused at once. A large one adds the first touch of each page to the calls. */
    private static final String YOUNG = System.getProperty("jcuda.bench.young", "16m");
    private static final String JCUDA = JCudaWorkloads.class.getName();

    final String name;
    private final List<String> command;

    private Contender(String name, List<String> command) {
        this.name = name;
        this.command = command;
    }

    static List<Contender> all() {
        String java = ownJava();
        String java25 = System.getProperty("jcuda.bench.java25");
        String stock = "lib/stock/jcuda-12.6.0.jar";
        List<Contender> all = new ArrayList<>(Arrays.asList(
            new Contender(C, Arrays.asList(at("benchmarks/baseline"))),
            onJvm(OURS, java, JCUDA, "", "lib/jcuda-rs.jar"),
            typed(TypedWorkloads.class),
            onJvm(NATIVES_ONLY, java, JCUDA, at("natives"), stock),
            onJvm(ORIGINAL, java, JCUDA, "", stock, "benchmarks/lib/*"),
            onJvm("JavaCPP", java, "JavaCppWorkloads", "", "benchmarks/lib/*")));
        if (java25 != null) {
            all.add(onJvm("Java 25 FFM", java25, "ForeignWorkloads", ""));
        }
        return all;
    }

    /** It compiles with jcuda-rs-nvrtc if ./dev has named that jar, and else with the host's toolkit. */
    private static Contender typed(Class<?> main) {
        String compiler = System.getProperty("jcuda.tests.nvrtcJar");
        String[] jars = Stream.of("lib/jcuda-rs.jar", compiler).filter(Objects::nonNull).toArray(String[]::new);
        return onJvm(TYPED, ownJava(), main.getName(), "", jars);
    }

    /** With a cache of its own, for the binding and for the driver, in which NVRTC keeps results too. */
    static Contender typedWithCache(Class<?> main, Path cache) {
        Contender contender = typed(main);
        contender.command.add(1, "-Djcuda.cache.path=" + cache);
        contender.command.addAll(0, Arrays.asList("env", "CUDA_CACHE_PATH=" + cache.resolve("driver")));
        return contender;
    }

    /** In a JVM with the contenders' settings, which prints its own tables. */
    static void runLibraryCalls() throws IOException, InterruptedException {
        Contender ours = onJvm(OURS, ownJava(), LibraryCalls.class.getName(), "", "lib/jcuda-rs.jar",
            "lib/jcuda-rs-libraries.jar");
        // Its scalars would not fill the young generation once, so all of them would land on untouched pages.
        ours.command.add(1, "-XX:+AlwaysPreTouch");
        ours.command.add(at("benchmarks/libraries.so"));
        if (new ProcessBuilder(ours.command).inheritIO().start().waitFor() != 0) {
            throw new IOException("The calls of the libraries have failed");
        }
    }

    private static String ownJava() {
        return Paths.get(System.getProperty("java.home"), "bin", "java").toString();
    }

    private static Contender onJvm(String name, String java, String main, String libraryPath, String... jars) {
        String classPath = Arrays.stream(jars).map(jar -> File.pathSeparator + at(jar)).collect(Collectors.joining());
        List<String> command = new ArrayList<>(Arrays.asList(java, "-Xmx" + HEAP, "-Xmn" + YOUNG));
        command.add("-Djava.library.path=" + libraryPath);
        command.add("-Djcuda.bench.paired=" + at("benchmarks/paired.so"));
        System.getProperties().stringPropertyNames().stream()
            .filter(property -> property.matches("jcuda\\.(copy\\..*|bench\\.(rows|passes)|cu\\w+\\.path)"))
            .forEach(property -> command.add("-D" + property + "=" + System.getProperty(property)));
        command.addAll(Arrays.asList("-cp", at("benchmarks/classes") + classPath, main));
        return new Contender(name, command);
    }

    static String at(String path) {
        return new File(path).isAbsolute() ? path : KIT + File.separator + path;
    }

    /** Runs the groups, and returns the lines of results. The first kernel's is timed from here. */
    List<String> run(List<String> groups, boolean idleDriver) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command)).redirectErrorStream(true);
        if (idleDriver && !name.equals(C)) {
            // Idle calls allocate so fast that the heap would grow, onto fresh pages, while they are timed.
            builder.command().add(1, "-Xms" + HEAP);
        }
        builder.command().add(at("benchmarks/kernels.ptx"));
        builder.command().addAll(groups);
        String libraries = (idleDriver ? at("benchmarks/idle") + ":" : "") + at("benchmarks/lib");
        builder.environment().merge("LD_LIBRARY_PATH", libraries, (old, ours) -> ours + ":" + old);

        List<String> lines = new ArrayList<>();
        long start = System.nanoTime();
        Process process = builder.start();
        try (BufferedReader output = new BufferedReader(
            new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8))) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                double elapsed = (System.nanoTime() - start) / 1e6;
                lines.add(line.equals("ready") ? "start to first kernel\t" + elapsed + "\tms" : line);
            }
        }
        if (process.waitFor() != 0) {
            throw new IOException(lines.stream().filter(line -> !line.contains("\t")).findFirst().orElse("it crashed"));
        }
        return lines;
    }
}
