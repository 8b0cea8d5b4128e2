package jcuda.junit;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Properties;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** What runs in the JVM that {@link Fork} starts. */
final class ForkedTest implements TestExecutionListener {
    private final String id;
    private boolean hasRun;
    private Throwable failure;

    private ForkedTest(String id) {
        this.id = id;
    }

    /** Takes the test's id, a file with the first JVM's properties, and a file for what the test throws. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        ((Properties) Fork.read(Paths.get(arguments[1]))).forEach(System.getProperties()::putIfAbsent);
        ForkedTest listener = new ForkedTest(arguments[0]);
        LauncherFactory.create().execute(LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectUniqueId(arguments[0]))
            .configurationParameter(GpuExtension.FORK, "false").build(), listener);
        listener.report(Paths.get(arguments[2]));
        // A thread that the test has left must not keep the JVM.
        System.exit(0);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        boolean isTheTest = test.getUniqueId().equals(id);
        // One dynamic test that is aborted does not abort its factory.
        boolean counts = result.getStatus() == TestExecutionResult.Status.FAILED || isTheTest || !test.isTest();
        hasRun |= isTheTest;
        failure = failure == null && counts ? result.getThrowable().orElse(null) : failure;
    }

    private void report(Path file) throws IOException {
        try {
            write(file, hasRun || failure != null ? failure : new AssertionError("A new JVM did not find the test"));
        } catch (ObjectStreamException cannotBeSerialized) {
            Throwable copy = new AssertionError(failure.toString());
            copy.setStackTrace(failure.getStackTrace());
            write(file, copy);
        }
    }

    static void write(Path file, Object value) throws IOException {
        try (ObjectOutputStream objects = new ObjectOutputStream(Files.newOutputStream(file))) {
            objects.writeObject(value);
        }
    }
}
