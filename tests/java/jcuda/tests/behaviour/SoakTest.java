package jcuda.tests.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.management.ManagementFactory;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/**
 * Sixteen threads make mixed and failing calls, under three collectors at once, and leave nothing behind.
 * {@code jcuda.tests.soak.seconds} sets the length.
 */
@NeedsDevice
@NeedsOurJar
class SoakTest {
    private static final int SECONDS = Integer.getInteger("jcuda.tests.soak.seconds", 4);
    private static final int THREADS = 16;
    /** After each, the threads pause and the process is measured. The first half fills the caches. */
    private static final int PHASES = 8;
    /** The JVM's own use of malloc varies by less than this. */
    private static final long SLACK = 3 << 20;

    @Test
    void nothingLeaks() throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "glibc does the measuring");
        List<String> collectors = new ArrayList<>(Arrays.asList("G1", "Parallel"));
        if (Double.parseDouble(System.getProperty("java.specification.version")) >= 15) {
            collectors.add("Z");
        }
        List<Callable<String>> children = new ArrayList<>();
        for (String collector : collectors) {
            ChildJvm child = ChildJvm.of(SoakTest.class);
            // One JVM checks the use of JNI, and the others pin arrays as those of programs do.
            children.add(() -> collector + ": " + (collector.equals("Parallel") ? child : child.asInProduction())
                .options("-XX:+Use" + collector + "GC", "-Xms400m", "-Xmx400m", "-XX:TieredStopAtLevel=1")
                // Freed blocks in glibc's caches count as allocated, and those fill for minutes.
                .environment("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0")
                .timeLimit(Duration.ofSeconds(SECONDS + 100L)).run());
        }
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            for (Future<String> report : pool.invokeAll(children)) {
                System.out.print(report.get());
            }
        } finally {
            pool.shutdown();
        }
    }

    public static void main(String[] unused) throws Exception {
        System.load(Paths.get(System.getProperty("jcuda.tests.native"), "libnative_memory.so").toString());
        Device.makeCurrent();
        List<SoakWorker> workers = new ArrayList<>();
        for (int seed = 0; seed < THREADS; seed++) {
            workers.add(new SoakWorker(seed, Duration.ofSeconds(SECONDS).dividedBy(PHASES)));
        }
        long[] bytes = new long[PHASES];
        int[] references = new int[PHASES];
        long steps = 0;
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            for (int phase = 0; phase < PHASES; phase++) {
                for (Future<Integer> done : pool.invokeAll(workers)) {
                    steps += done.get();
                }
                System.gc();
                references[phase] = globalReferences();
                bytes[phase] = allocatedBytes();
            }
        } finally {
            pool.shutdown();
        }
        String report = String.format("%d steps in %d s; KiB from malloc %s; global references %s", steps, SECONDS,
            Arrays.toString(Arrays.stream(bytes).map(each -> each >> 10).toArray()), Arrays.toString(references));
        System.out.println(report);
        int warm = PHASES / 2 - 1;
        assertEquals(references[warm], references[PHASES - 1], report);
        assertTrue(Math.min(bytes[PHASES - 2], bytes[PHASES - 1]) < bytes[warm] + SLACK, report);
    }

    private static int globalReferences() throws JMException {
        Object dump = ManagementFactory.getPlatformMBeanServer().invoke(
            new ObjectName("com.sun.management:type=DiagnosticCommand"), "threadPrint",
            new Object[] {new String[0]}, new String[] {String[].class.getName()});
        Matcher count = Pattern.compile("JNI global ref\\w*: (\\d+)").matcher(dump.toString());
        assertTrue(count.find(), "a thread dump counts the global references");
        return Integer.parseInt(count.group(1));
    }

    private static native long allocatedBytes();
}
