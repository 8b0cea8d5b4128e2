package jcuda.tests.loading;

import static jcuda.tests.loading.Installation.CPU_JAR;
import static jcuda.tests.loading.Installation.JAR;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import jcuda.tests.support.ChildJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.condition.OS;

/** A server loads an {@link Application} with the binding in a class loader of its own, again and again. */
@EnabledOnOs(OS.LINUX)
@EnabledForJreRange(min = JRE.JAVA_10)
class RedeploymentTest {
    private static final int RELOADS = Integer.getInteger("jcuda.tests.reloads", 100);
    private static final int RELOADS_BETWEEN_COLLECTIONS = 10;
    /** Each copy of the library has megabytes of code, and at least one slab of 8 MiB. */
    private static final long MOST_KIB_FOR_EACH_RELOAD = 1024;
    /** qemu keeps a record of every page that was ever mapped, so the resident memory says nothing there. */
    private static final boolean IS_UNDER_QEMU = Boolean.getBoolean("jcuda.tests.qemu");

    @Test
    void oldApplicationsLeaveNothingBehind() {
        System.out.print(server(Reloads.class).timeLimit(Duration.ofMinutes(5)).run());
    }

    @Test
    void aPendingCallbackKeepsItsApplicationUntilItHasRun() {
        server(LeavesACallback.class).run();
    }

    private static ChildJvm server(Class<?> main) {
        return ChildJvm.of(main).classPath(Installation.classPath()).property("jcuda.copy.threads", "2")
            .options("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms64m", "-Xmx64m", "-XX:+AlwaysPreTouch");
    }

    static final class Reloads {
        public static void main(String[] unused) throws Exception {
            // As in a server, the threads outlive the applications. They end last, when the code is gone.
            ExecutorService thread = Executors.newSingleThreadExecutor();
            int[] large = new int[4 << 20];
            List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
            List<Long> residentKib = new ArrayList<>();
            List<Integer> threads = new ArrayList<>();
            try {
                while (loaders.size() < RELOADS) {
                    loaders.add(thread.submit(() -> deploy("work", (Object) large)).get());
                    if (loaders.size() % RELOADS_BETWEEN_COLLECTIONS == 0) {
                        awaitUnloading(loaders);
                        residentKib.add(status("VmRSS"));
                        threads.add(new File("/proc/self/task").list().length);
                    }
                }
            } finally {
                thread.shutdown();
            }
            assertTrue(thread.awaitTermination(1, TimeUnit.MINUTES));
            System.out.println("After each ten reloads: resident KiB " + residentKib + ", threads " + threads);
            int last = threads.size() - 1;
            assertTrue(threads.get(last) - threads.get(0) < RELOADS_BETWEEN_COLLECTIONS, "threads are left");
            long growth = residentKib.get(last) - residentKib.get(0);
            assertTrue(IS_UNDER_QEMU || growth < RELOADS * MOST_KIB_FOR_EACH_RELOAD, "memory is left");
            assertTrue(Installation.extractedFiles().size() <= 1, "more than the shared runtime is left");
        }
    }

    static final class LeavesACallback {
        public static void main(String[] unused) throws Exception {
            CountDownLatch start = new CountDownLatch(1);
            CountDownLatch done = new CountDownLatch(1);
            List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
            loaders.add(deploy("leaveCallback", start, done));
            System.gc();
            assertNotNull(loaders.get(0).get());
            start.countDown();
            assertTrue(done.await(1, TimeUnit.MINUTES));
            awaitUnloading(loaders);
        }
    }

    private static WeakReference<ClassLoader> deploy(String method, Object... arguments) throws Exception {
        URL[] urls = {JAR.toUri().toURL(), CPU_JAR.toUri().toURL(), location(RedeploymentTest.class)};
        Class<?>[] types = new Class<?>[arguments.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = arguments[i].getClass();
        }
        // It is not closed, since a pending callback may still load classes.
        ClassLoader loader = new URLClassLoader(urls, ClassLoader.getSystemClassLoader().getParent());
        Thread.currentThread().setContextClassLoader(loader);
        try {
            loader.loadClass(Application.class.getName()).getMethod(method, types).invoke(null, arguments);
        } finally {
            Thread.currentThread().setContextClassLoader(ClassLoader.getSystemClassLoader());
        }
        return new WeakReference<>(loader);
    }

    private static URL location(Class<?> of) {
        return of.getProtectionDomain().getCodeSource().getLocation();
    }

    private static void awaitUnloading(List<WeakReference<ClassLoader>> loaders) throws Exception {
        for (int attempt = 0; attempt < 200 && copiesOfTheLibrary() > 0; attempt++) {
            System.gc();
            Thread.sleep(100);
        }
        assertEquals(0, loaders.stream().filter(loader -> loader.get() != null).count(), "class loaders that are left");
        assertEquals(0, copiesOfTheLibrary(), "copies of the library that are left");
    }

    private static long copiesOfTheLibrary() throws IOException {
        return Installation.extractedFiles().stream().filter(file -> file.contains("libjcuda_rs")).count();
    }

    private static long status(String field) throws IOException {
        return Files.readAllLines(Paths.get("/proc/self/status")).stream().filter(line -> line.startsWith(field))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", ""))).sum();
    }
}
