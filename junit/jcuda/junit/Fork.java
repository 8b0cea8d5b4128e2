package jcuda.junit;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Runs one test in a new JVM, whose main class is {@link ForkedTest}. */
final class Fork {
    /** A build tool adds these to the tests' class path, and may hide them from {@code java.class.path}. */
    private static final String[] PLATFORM = {
        "org.junit.platform.launcher.Launcher", "org.junit.platform.engine.TestEngine",
        "org.junit.jupiter.engine.JupiterTestEngine",
    };

    /** JUnit cannot list its configuration parameters. These are those that decide how one test runs. */
    private static final String[] PARAMETERS = {
        GpuExtension.REQUIRE_GPU, "junit.jupiter.conditions.deactivate", "junit.jupiter.testinstance.lifecycle.default",
        "junit.jupiter.extensions.autodetection.enabled",
    };

    private Fork() {
    }

    /** Throws what the test has thrown. */
    static void run(ExtensionContext test) throws Throwable {
        Path folder = Files.createTempDirectory("jcuda-junit");
        Path properties = folder.resolve("properties");
        Path outcome = folder.resolve("outcome");
        Path output = folder.resolve("output");
        try {
            ForkedTest.write(properties, propertiesFor(test));
            ProcessBuilder jvm = new ProcessBuilder(launcher());
            jvm.redirectErrorStream(true).redirectOutput(output.toFile());
            jvm.command().addAll(Arrays.asList(ForkedTest.class.getName(), test.getUniqueId(), properties.toString(),
                outcome.toString()));
            jvm.environment().put("CLASSPATH", classPath());
            // The command has their options already.
            Arrays.asList("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS").forEach(jvm.environment()::remove);
            int status = waitFor(jvm.start(), output);
            if (status != 0 || !Files.exists(outcome)) {
                throw new AssertionError("The test's own JVM has ended with the status " + status + ", and no result");
            }
            Throwable failure = (Throwable) read(outcome);
            if (failure != null) {
                throw failure;
            }
        } finally {
            for (Path file : Arrays.asList(properties, outcome, output, folder)) {
                Files.deleteIfExists(file);
            }
        }
    }

    static Object read(Path file) throws IOException, ClassNotFoundException {
        try (InputStream bytes = Files.newInputStream(file)) {
            return new ObjectInputStream(bytes).readObject();
        }
    }

    private static Properties propertiesFor(ExtensionContext test) {
        Properties properties = (Properties) System.getProperties().clone();
        for (String name : PARAMETERS) {
            test.getConfigurationParameter(name).ifPresent(value -> properties.setProperty(name, value));
        }
        return properties;
    }

    private static List<String> launcher() {
        List<String> command = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        // The debugger's port is taken, and the other option starts a worker of Gradle's.
        command.removeIf(argument -> argument.contains("jdwp") || argument.contains("BootstrapSecurityManager"));
        command.add(0, Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        return command;
    }

    private static String classPath() throws ClassNotFoundException, URISyntaxException {
        StringBuilder path = new StringBuilder(
            System.getProperty("surefire.test.class.path", System.getProperty("java.class.path")));
        for (String name : PLATFORM) {
            path.append(File.pathSeparator)
                .append(Paths.get(Class.forName(name).getProtectionDomain().getCodeSource().getLocation().toURI()));
        }
        return path.toString();
    }

    /** JUnit interrupts a test at its time limit. */
    private static int waitFor(Process jvm, Path output) throws IOException, InterruptedException {
        try {
            jvm.getOutputStream().close();
            return jvm.waitFor();
        } finally {
            jvm.destroyForcibly().waitFor();
            Files.copy(output, System.out);
        }
    }
}
