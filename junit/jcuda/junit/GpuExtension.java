package jcuda.junit;

import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuException;
import jcuda.gpu.LeakCheck;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** What {@link GpuTest} does before and after each test. */
final class GpuExtension implements BeforeEachCallback, AfterEachCallback, ParameterResolver, InvocationInterceptor {
    static final String FORK = "jcuda.junit.fork";
    static final String REQUIRE_GPU = "jcuda.junit.requireGpu";

    private static final Namespace NAMESPACE = Namespace.create(GpuExtension.class);

    /** What one test is given and watched by. */
    private static final class Watch {
        final Gpu gpu;
        final LeakCheck leakCheck = LeakCheck.start();

        Watch(Gpu gpu) {
            this.gpu = gpu;
        }
    }

    @Override
    public void beforeEach(ExtensionContext test) {
        boolean requiresGpu = isSet(test, REQUIRE_GPU);
        if (isSet(test, FORK) || TestDevice.isLost()) {
            test.getStore(NAMESPACE).put(Fork.class, true);
            return;
        }
        Gpu gpu;
        try {
            gpu = TestDevice.open(requiresGpu);
        } catch (GpuException e) {
            if (requiresGpu) {
                throw new AssertionError(REQUIRE_GPU + " is set, and there is no GPU. " + e.getMessage(), e);
            }
            throw e;
        }
        if (requiresGpu && gpu.isCpuDevice()) {
            gpu.close();
            throw new AssertionError(REQUIRE_GPU + " is set, but jcuda.device asks for the CPU device");
        }
        test.getStore(NAMESPACE).put(Watch.class, new Watch(gpu));
        test.publishReportEntry("device", gpu.name());
        // Maven's and Gradle's reports show a class's output, and not its entries.
        Class<?> testClass = test.getRequiredTestClass();
        test.getRoot().getStore(NAMESPACE).getOrComputeIfAbsent(testClass, unused -> {
            System.out.println(testClass.getSimpleName() + " runs on " + gpu.name());
            return true;
        });
    }

    private static boolean isSet(ExtensionContext test, String parameter) {
        String value = test.getConfigurationParameter(parameter).orElse("false");
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException(parameter + " is '" + value + "', and must be true or false");
        }
        return Boolean.parseBoolean(value);
    }

    private static boolean isForked(ExtensionContext test) {
        return test.getStore(NAMESPACE).get(Fork.class) != null;
    }

    @Override
    public void interceptBeforeEachMethod(Invocation<Void> call, ReflectiveInvocationContext<Method> method,
        ExtensionContext test) throws Throwable {
        skipIfForked(call, test);
    }

    @Override
    public void interceptAfterEachMethod(Invocation<Void> call, ReflectiveInvocationContext<Method> method,
        ExtensionContext test) throws Throwable {
        skipIfForked(call, test);
    }

    @Override
    public void interceptTestMethod(Invocation<Void> call, ReflectiveInvocationContext<Method> method,
        ExtensionContext test) throws Throwable {
        runHereOrInFork(call, test);
    }

    @Override
    public void interceptTestTemplateMethod(Invocation<Void> call, ReflectiveInvocationContext<Method> method,
        ExtensionContext test) throws Throwable {
        runHereOrInFork(call, test);
    }

    /** A factory's tests all run in its fork, and leave none here. */
    @Override
    @SuppressWarnings("unchecked")
    public <T> T interceptTestFactoryMethod(Invocation<T> call, ReflectiveInvocationContext<Method> method,
        ExtensionContext test) throws Throwable {
        T tests = runHereOrInFork(call, test);
        return isForked(test) ? (T) Collections.emptyList() : tests;
    }

    private static <T> T runHereOrInFork(Invocation<T> call, ExtensionContext test) throws Throwable {
        T result = skipIfForked(call, test);
        if (isForked(test)) {
            Fork.run(test);
        }
        return result;
    }

    private static <T> T skipIfForked(Invocation<T> call, ExtensionContext test) throws Throwable {
        if (!isForked(test)) {
            return call.proceed();
        }
        call.skip();
        return null;
    }

    @Override
    public void afterEach(ExtensionContext test) {
        Watch watch = test.getStore(NAMESPACE).remove(Watch.class, Watch.class);
        if (watch == null) {
            return;
        }
        List<LeakCheck.Leak> leaks = watch.leakCheck.leaks();
        watch.leakCheck.close();
        boolean hasFault = TestDevice.awaitFault();
        try {
            watch.gpu.close();
        } catch (GpuException unseen) {
            throw new AssertionError("The test has left a kernel's fault. " + unseen.getMessage(), unseen);
        } finally {
            if (hasFault || !leaks.isEmpty()) {
                TestDevice.renew(hasFault);
            }
        }
        if (!leaks.isEmpty()) {
            throw failureFor(leaks);
        }
    }

    /** Its stack is that of the first allocation, so that an IDE leads there. */
    private static AssertionError failureFor(List<LeakCheck.Leak> leaks) {
        long bytes = leaks.stream().mapToLong(LeakCheck.Leak::byteSize).sum();
        AssertionError failure = new AssertionError("The test has leaked " + bytes + " bytes, in " + leaks.size()
            + (leaks.size() == 1 ? " allocation. Close it" : " allocations. Close them") + ", or close the Gpu.");
        failure.setStackTrace(leaks.get(0).stackTrace());
        for (LeakCheck.Leak leak : leaks.subList(1, Math.min(leaks.size(), 10))) {
            Throwable other = new AssertionError(leak.byteSize() + " of them were allocated here");
            other.setStackTrace(leak.stackTrace());
            failure.addSuppressed(other);
        }
        return failure;
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Gpu.class;
    }

    @Override
    public Gpu resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Watch watch = context.getStore(NAMESPACE).get(Watch.class, Watch.class);
        if (isForked(context)) {
            return null;
        } else if (watch == null) {
            throw new ParameterResolutionException(
                "Each test has a Gpu of its own, so only tests, @BeforeEach and @AfterEach methods can take one");
        }
        return watch.gpu;
    }
}
