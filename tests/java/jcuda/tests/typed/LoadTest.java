package jcuda.tests.typed;

import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.JCudaDriver;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Event;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuException;
import jcuda.gpu.GpuStream;
import jcuda.gpu.Grid;
import jcuda.gpu.Kernel;
import jcuda.gpu.Launch;
import jcuda.gpu.Type;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import org.junit.jupiter.api.Test;

class LoadTest extends OnGpu {
    /** One thread's share: its own data, a shared kernel, and now and then a stream of its own. */
    private static Void work(Gpu gpu, Kernel increment, int thread) {
        try (DeviceArray<int[]> values = gpu.upload(new int[] {thread, -thread});
            GpuStream stream = thread % 8 == 0 ? gpu.newStream() : gpu.stream()) {
            Thread.yield();
            increment.launch(stream, Grid.covering(2).threads(2), 2, values, thread);
            Thread.yield();
            assertArrayEquals(new int[] {2 * thread, 0}, values.toArray());
        }
        return null;
    }

    @Test
    void platformThreadsShareOneGpu() {
        Kernel increment = kernel("increment");
        Threads.all(200, thread -> work(gpu, increment, thread));
    }

    static final class VirtualThreads {
        public static void main(String[] arguments) throws Exception {
            Executor threads = (Executor) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
            try (Gpu gpu = Gpu.open()) {
                Kernel increment = gpu.compile(KERNELS).kernel("increment");
                Threads.start(threads, 10_000, thread -> work(gpu, increment, thread)).forEach(CompletableFuture::join);
                waitsLeaveTheCarriersFree(gpu, threads);
            }
        }

        /** There are two carriers, and more threads than that in each kind of wait. One more thread ends it. */
        private static void waitsLeaveTheCarriersFree(Gpu gpu, Executor threads) throws Exception {
            DeviceArray<int[]> large = gpu.allocate(Type.INT, 1 << 20);
            Gate gate = new Gate(gpu.compile(KERNELS).kernel("await"), gpu.stream());
            Event event = gpu.stream().record();
            Runnable[] waits = {gpu::synchronize, gpu.stream()::synchronize, event::synchronize, large::toArray,
                () -> large.copyFrom(new int[1 << 20])};
            CountDownLatch begun = new CountDownLatch(3 * waits.length);
            List<CompletableFuture<Object>> waiting = Threads.start(threads, 3 * waits.length, thread -> {
                begun.countDown();
                waits[thread % waits.length].run();
                return null;
            });
            try {
                assertTrue(begun.await(30, TimeUnit.SECONDS), "a wait has held its carrier");
                waiting.forEach(wait -> assertFalse(wait.isDone()));
                CompletableFuture.runAsync(gate::open, threads).get(30, TimeUnit.SECONDS);
            } finally {
                gate.open();
            }
            waiting.forEach(CompletableFuture::join);
        }
    }

    @Test
    void tenThousandVirtualThreadsShareOneGpu() {
        String java25 = System.getProperty("jcuda.tests.java25");
        boolean hasThem = Double.parseDouble(System.getProperty("java.specification.version")) >= 21;
        assumeTrue(hasThem || java25 != null, "needs Java 21 or later, or -Djcuda.tests.java25");
        ChildJvm child = ChildJvm.of(VirtualThreads.class).property("jdk.virtualThreadScheduler.parallelism", "2")
            .property("jdk.virtualThreadScheduler.maxPoolSize", "2");
        (hasThem ? child : child.java(java25).options("--enable-native-access=ALL-UNNAMED")).run();
    }

    @Test
    void aLoopThatClosesNothingStaysInBoundedMemory() {
        long bytes = gpu.totalMemory() / 256;
        long before = gpu.freeMemory();
        for (int round = 0; round < 40; round++) {
            gpu.allocate(Type.BYTE, bytes);
        }
        gpu.synchronize();
        // Other processes may share a GPU, so only the CPU device can tell exactly.
        assumeTrue(Device.isCpu(), "needs the device to itself");
        assertTrue(before - gpu.freeMemory() <= 20 * bytes);
    }

    @Test
    void collectsBeforeAnAllocationFails() {
        assumeTrue(Device.isCpu(), "needs the device to itself");
        long room = 16 << 20;
        CUdeviceptr ballast = new CUdeviceptr();
        JCudaDriver.cuMemAlloc(ballast, gpu.freeMemory() - room);
        try {
            for (int round = 0; round < 10; round++) {
                gpu.allocate(Type.BYTE, room / 3);
            }
            try (DeviceArray<byte[]> kept = gpu.allocate(Type.BYTE, room / 2 + 1)) {
                contains(assertThrows(GpuException.class, () -> gpu.allocate(Type.BYTE, kept.length())).getMessage(),
                    "could not allocate " + kept.length() + " bytes");
            }
        } finally {
            JCudaDriver.cuMemFree(ballast);
        }
    }

    @Test
    void aPreparedLaunchAllocatesNothing() {
        DeviceArray<int[]> count = gpu.allocate(Type.INT, 1);
        Launch launch = kernel("increment").prepare(ONE, 1, count, 1);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int runs = 2000;
        launch.run();
        long before = threads.getThreadAllocatedBytes(Thread.currentThread().getId());
        for (int run = 0; run < runs; run++) {
            launch.run();
        }
        long bytes = threads.getThreadAllocatedBytes(Thread.currentThread().getId()) - before;
        // Asking allocates a little too. The smallest object has 16 bytes.
        assertTrue(bytes < runs, bytes + " bytes");
        assertEquals(runs + 1, count.toArray()[0]);
    }
}
