package jcuda.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/**
 * Runs a main class in a JVM of its own, under {@code -Xcheck:jni}, with this JVM's class path, library path and
 * {@code jcuda.*} properties. A child that needs a context calls {@link Device#makeCurrent}; it may use assertions.
 */
public final class ChildJvm {
    private final String main;
    private final Map<String, String> properties = new TreeMap<>();
    private final List<String> options = new ArrayList<>();
    private final List<String> wrapper = new ArrayList<>();
    private final ProcessBuilder process = new ProcessBuilder().redirectErrorStream(true);
    private String classPath = System.getProperty("java.class.path");
    private String java = Paths.get(System.getProperty("java.home"), "bin", "java").toString();
    private Duration timeLimit = Duration.ofSeconds(Long.getLong("jcuda.tests.limit", 120));
    private int exitCode;
    private boolean checksJni = true;

    private ChildJvm(String main) {
        this.main = main;
        for (String name : System.getProperties().stringPropertyNames()) {
            if (name.startsWith("jcuda.") || name.equals("java.library.path")) {
                properties.put(name, System.getProperty(name));
            }
        }
    }

    public static ChildJvm of(Class<?> main) {
        return of(main.getName());
    }

    public static ChildJvm of(String main) {
        return new ChildJvm(main);
    }

    /** Sets a system property; null removes an inherited one. */
    public ChildJvm property(String name, String value) {
        properties.compute(name, (key, inherited) -> value);
        return this;
    }

    /** Sets an environment variable; null removes an inherited one. */
    public ChildJvm environment(String name, String value) {
        process.environment().compute(name, (key, inherited) -> value);
        return this;
    }

    /** Adds options of the JVM, such as {@code -Xmx3g}. */
    public ChildJvm options(String... more) {
        options.addAll(Arrays.asList(more));
        return this;
    }

    public ChildJvm directory(Path working) {
        process.directory(working.toFile());
        return this;
    }

    /** Uses another JVM's launcher. */
    public ChildJvm java(String launcher) {
        java = launcher;
        return this;
    }

    /** Starts the JVM through another program, such as a profiler. */
    public ChildJvm under(String... command) {
        wrapper.addAll(Arrays.asList(command));
        return this;
    }

    /** Leaves out {@code -Xcheck:jni}, under which the JVM hands out copies of arrays where it would pin them. */
    public ChildJvm asInProduction() {
        checksJni = false;
        return this;
    }

    public ChildJvm classPath(String path) {
        classPath = path;
        return this;
    }

    public ChildJvm timeLimit(Duration limit) {
        timeLimit = limit;
        return this;
    }

    /** Expects this exit code instead of zero. */
    public ChildJvm exitCode(int expected) {
        exitCode = expected;
        return this;
    }

    /** Returns all that the child printed. Fails on a JNI warning, a wrong exit code, or at the time limit. */
    public String run(String... arguments) {
        try {
            Path log = Files.createTempFile("jcuda-child", ".log");
            try {
                return runInto(log, arguments);
            } finally {
                // Windows may hold the file for a moment after the child's end.
                if (!log.toFile().delete()) {
                    log.toFile().deleteOnExit();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("interrupted while " + main + " ran", e);
        }
    }

    private String runInto(Path log, String[] arguments) throws IOException, InterruptedException {
        Process child;
        // qemu can deadlock when two threads fork at once.
        synchronized (ChildJvm.class) {
            child = process.command(command(arguments)).redirectOutput(log.toFile()).start();
        }
        boolean ended;
        try {
            ended = child.waitFor(timeLimit.toMillis(), TimeUnit.MILLISECONDS);
        } finally {
            child.destroyForcibly().waitFor();
        }
        String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
        String report = " from " + main + ", which printed:\n" + output;
        assertTrue(ended, "no exit within " + timeLimit + report);
        assertFalse(JniWarnings.foundIn(output), "a JNI warning" + report);
        assertEquals(exitCode, child.exitValue(), "a wrong exit code" + report);
        return output;
    }

    private List<String> command(String[] arguments) {
        List<String> command = new ArrayList<>(wrapper);
        command.add(java);
        if (checksJni) {
            command.add("-Xcheck:jni");
        }
        command.addAll(Arrays.asList("-cp", classPath));
        if (Double.parseDouble(System.getProperty("java.specification.version")) >= 22) {
            command.add("--enable-native-access=ALL-UNNAMED");
        }
        properties.forEach((name, value) -> command.add("-D" + name + "=" + value));
        command.addAll(options);
        command.add(main);
        command.addAll(Arrays.asList(arguments));
        return command;
    }
}
