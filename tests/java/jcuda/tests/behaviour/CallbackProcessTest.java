package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuStreamAddCallback;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.runtime.JCuda.cudaLaunchHostFunc;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUstream;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What callbacks do to a whole JVM. */
@NeedsDevice
class CallbackProcessTest {
    @Test
    @EnabledOnOs(OS.LINUX)
    void aMillionCallbacksLeaveMemoryAndThreadsFlat() {
        contains(ChildJvm.of(Million.class).options("-Xms48m", "-Xmx48m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1").run(), "1000000 runs");
    }

    @Test
    void exceptionIsPrintedAndLaterCallbacksRun() {
        contains(ChildJvm.of(Throws.class).run(), "IllegalStateException: from a callback", "the next one ran");
    }

    @Test
    void contextsEndReleasesWhatNeverRanAndDetachesItsThread() {
        contains(ChildJvm.of(Fault.class).run(), "the stream callback got " + CUDA_ERROR_ILLEGAL_ADDRESS);
    }

    @Test
    void jvmExitsWithCallbacksStillQueued() {
        contains(ChildJvm.of(Exit.class).run("queued"), "main returns");
    }

    @Test
    void jvmExitsWithACallbackThatNeverReturns() {
        contains(ChildJvm.of(Exit.class).run("stuck"), "main returns");
    }

    @Test
    void callbackMayEndTheJvm() {
        ChildJvm.of(Exit.class).exitCode(7).run("exit");
    }

    @Test
    void shutdownHookCanStillUseCallbacks() {
        contains(ChildJvm.of(Exit.class).run("hook"), "ran for the hook");
    }

    /** The user data alone would fill the heap five times over if it leaked. */
    static final class Million {
        private static final int BATCH = 1000;
        private static final AtomicLong RUNS = new AtomicLong();

        public static void main(String[] args) throws IOException {
            Device.makeCurrent();
            CUstream stream = Streams.stream();
            run(stream, 100);
            // In this order, since loading the management classes grows the process.
            long threads = ManagementFactory.getThreadMXBean().getTotalStartedThreadCount();
            long kilobytes = residentKilobytes();
            run(stream, 900);
            long growth = residentKilobytes() - kilobytes;
            long attached = ManagementFactory.getThreadMXBean().getTotalStartedThreadCount() - threads;
            System.out.println(RUNS + " runs, " + growth + " kB more, " + attached + " more threads");
            // Six bytes for each callback: less than any leaked reference or record.
            assertTrue(growth < 900 * BATCH * 6 / 1024);
            assertTrue(attached < 10);
        }

        private static void run(CUstream stream, int batches) {
            for (int batch = 0; batch < batches; batch++) {
                for (int i = 0; i < BATCH; i += 2) {
                    cuLaunchHostFunc(stream, data -> RUNS.incrementAndGet(), new byte[256]);
                    cuStreamAddCallback(stream, (same, status, data) -> RUNS.incrementAndGet(), new byte[256], 0);
                }
                cuStreamSynchronize(stream);
            }
        }

        private static long residentKilobytes() throws IOException {
            return Files.readAllLines(Paths.get("/proc/self/status")).stream().filter(line -> line.startsWith("VmRSS"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", ""))).findAny().getAsLong();
        }
    }

    static final class Throws {
        public static void main(String[] args) {
            Device.makeCurrent();
            cuLaunchHostFunc(null, data -> {
                throw new IllegalStateException("from a callback");
            }, null);
            cuLaunchHostFunc(null, System.out::println, "the next one ran");
            cuStreamSynchronize(null);
        }
    }

    static final class Fault {
        public static void main(String[] args) {
            Device.makeCurrent();
            CUcontext context = filled(new CUcontext(), made -> cuCtxCreate(made, 0, Device.handle()));
            CUfunction store = Kernels.fromPtx(Samples.STORE_PTX, "store");
            Witness skipped = new Witness();
            Semaphore allQueued = new Semaphore(0);
            AtomicReference<Thread> thread = new AtomicReference<>();
            // The driver may load a kernel at its first launch, and waits for the stream to do so.
            Kernels.launch(store, 1, 1, Memory.device(Sizeof.INT), 1);
            cuLaunchHostFunc(null, data -> {
                thread.set(Thread.currentThread());
                allQueued.acquireUninterruptibly();
            }, null);
            Kernels.launch(store, 1, 1, new CUdeviceptr(), 1);
            cuLaunchHostFunc(null, Witness.COUNT, skipped.data());
            AtomicInteger status = new AtomicInteger();
            cuStreamAddCallback(null, (stream, code, data) -> status.set(code), null, 0);
            allQueued.release();
            driverError(CUDA_ERROR_ILLEGAL_ADDRESS, () -> cuCtxSynchronize());
            Witness.await("the stream callback did not run", () -> status.get() != 0);
            System.out.println("the stream callback got " + status);

            cuCtxDestroy(context);
            assertEquals(0, skipped.runs());
            skipped.assertReleased();
            Witness.await("CUDA's thread is still attached", () -> !thread.get().isAlive());
        }
    }

    static final class Exit {
        public static void main(String[] args) throws InterruptedException {
            Device.makeCurrent();
            CountDownLatch started = new CountDownLatch(1);
            cuLaunchHostFunc(null, data -> {
                started.countDown();
                if (args[0].equals("stuck")) {
                    new Semaphore(0).acquireUninterruptibly();
                } else if (args[0].equals("exit")) {
                    System.exit(7);
                }
            }, null);
            if (args[0].equals("exit")) {
                cuStreamSynchronize(null);
            } else if (args[0].equals("hook")) {
                Runtime.getRuntime().addShutdownHook(new Thread(Exit::useACallback));
            } else {
                // Together they would outlast the test's time limit.
                for (int i = 0; i < 300; i++) {
                    cudaLaunchHostFunc(null, data -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500)), null);
                }
            }
            started.await();
            System.out.println("main returns");
        }

        private static void useACallback() {
            Device.makeCurrent();
            cuLaunchHostFunc(null, System.out::println, "ran for the hook");
            cuStreamSynchronize(null);
        }
    }
}
