package jcuda.tests.runner;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.lang.reflect.Method;
import java.util.Arrays;
import jcuda.tests.support.NeedsOurJar;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the test classes that its arguments name, as Class or Class#method, and reports each {@link Event}. */
public final class SuiteMain implements TestExecutionListener {
    private static final int FRAMES_SHOWN = 6;

    private TestPlan plan;

    private SuiteMain() {
    }

    public static void main(String[] names) throws ClassNotFoundException {
        Launcher launcher = LauncherFactory.create();
        for (String name : names) {
            Event.CLASS.send(name);
            String[] parts = name.split("#");
            // Discovery would fail on types that only our jar has, before it reads the tag.
            Class<?> type = Class.forName(parts[0], false, SuiteMain.class.getClassLoader());
            if (System.getProperty("jcuda.tests.without") != null && type.isAnnotationPresent(NeedsOurJar.class)) {
                Event.SKIPPED.send(type.getSimpleName() + "\nneeds our jar");
            } else {
                launcher.execute(request(parts).build(), new SuiteMain());
            }
        }
        // No System.exit: a thread that keeps the JVM alive is a fault, and shows as a hang.
        Event.FINISHED.send("the JVM's exit");
    }

    private static LauncherDiscoveryRequestBuilder request(String[] name) throws ClassNotFoundException {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
            .filters(EngineFilter.includeEngines("junit-jupiter"))
            .filters(TagFilter.excludeTags(System.getProperty("jcuda.tests.without", "nothing")));
        if (name.length == 1) {
            return request.selectors(selectClass(name[0]));
        }
        Class<?> type = Class.forName(name[0]);
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name[1])) {
                request.selectors(selectMethod(type, method));
            }
        }
        return request;
    }

    @Override
    public void testPlanExecutionStarted(TestPlan started) {
        plan = started;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            Event.STARTED.send(nameOf(test));
        }
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        long tests = plan.getDescendants(test).stream().filter(each -> plan.getChildren(each).isEmpty()).count();
        for (int i = 0; i < Math.max(tests, 1); i++) {
            Event.SKIPPED.send(nameOf(test) + "\n" + reason.replace("Assumption failed: ", ""));
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            Event.FAILED.send(nameOf(test) + "\n" + result.getThrowable().map(SuiteMain::describe).orElse(""));
        } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            executionSkipped(test, result.getThrowable().map(Throwable::getMessage).orElse("aborted"));
        } else if (test.isTest()) {
            Event.PASSED.send("");
        }
    }

    private static String nameOf(TestIdentifier test) {
        Object source = test.getSource().orElse(null);
        if (!(source instanceof MethodSource)) {
            return test.getDisplayName();
        }
        MethodSource method = (MethodSource) source;
        String name = method.getJavaClass().getSimpleName() + "#" + method.getMethodName();
        return test.getDisplayName().startsWith(method.getMethodName()) ? name : name + " " + test.getDisplayName();
    }

    /** The exception and its causes, each with the first few frames of this project. */
    private static String describe(Throwable failure) {
        StringBuilder text = new StringBuilder(failure.toString());
        Arrays.stream(failure.getStackTrace())
            .filter(frame -> frame.getClassName().matches("jcuda\\.(?!tests\\.runner).*"))
            .limit(FRAMES_SHOWN).forEach(frame -> text.append("\n  at ").append(frame));
        Arrays.stream(failure.getSuppressed()).limit(3).forEach(other -> text.append("\nalso ").append(other));
        return failure.getCause() == null ? text.toString() : text + "\ncaused by " + describe(failure.getCause());
    }
}
