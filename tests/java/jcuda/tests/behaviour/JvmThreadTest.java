package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_PTX;
import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuGraphAddHostNode;
import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuLogsRegisterCallback;
import static jcuda.driver.JCudaDriver.cuLogsUnregisterCallback;
import static jcuda.driver.JCudaDriver.cuMemHostRegister;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_HOST_NODE_PARAMS;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUhostFn;
import jcuda.driver.CUlogsCallbackHandle;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** Where CUDA's needs meet the JVM's threads and memory. Java 21's classes are reached by reflection. */
@NeedsDevice
class JvmThreadTest {
    private static void assumeJava22() {
        assumeTrue(Double.parseDouble(System.getProperty("java.specification.version")) >= 22, "needs Java 22");
    }

    @Test
    void compilerHasAStackOfItsOwn() throws Exception {
        String branches = IntStream.range(0, 250).mapToObj(i -> "if (*p == " + i + ") *p = " + 3 * i + "; else ")
            .collect(Collectors.joining());
        FutureTask<String> compile =
            new FutureTask<>(() -> Kernels.ptx("extern \"C\" __global__ void deep(int* p) {" + branches + "*p = 0; }"));
        new Thread(null, compile, "small stack", 256 << 10).start();
        CUdeviceptr value = Memory.upload(249);
        Kernels.launch(Kernels.fromPtx(compile.get(), "deep"), 1, 1, value);
        Samples.assertInts(value, 3 * 249);
    }

    @Test
    @NeedsGpu
    @NeedsOurJar
    void listenerHearsOfALoadThatFailsOnTheLargeStack() {
        List<String> heard = Collections.synchronizedList(new ArrayList<>());
        // JCuda's jar lacks the class, so no lambda's signature may have it.
        Object listener = new CUlogsCallbackHandle();
        cuLogsRegisterCallback((data, level, message) -> heard.add(message), "unused", (CUlogsCallbackHandle) listener);
        defer(() -> cuLogsUnregisterCallback((CUlogsCallbackHandle) listener));
        driverError(CUDA_ERROR_INVALID_PTX, () -> cuModuleLoadData(new CUmodule(), Samples.BAD_PTX));
        Witness.await("the listener has heard nothing", () -> !heard.isEmpty());
    }

    @Test
    void callbackStartsUninterruptedWithTheLoaderOfTheThreadThatQueuedIt() {
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        ClassLoader own = new URLClassLoader(new URL[0]);
        CUstream stream = Streams.stream();
        List<Object> seen = Collections.synchronizedList(new ArrayList<>());
        CUhostFn look = data -> {
            seen.add(Thread.currentThread().isInterrupted());
            seen.add(Thread.currentThread().getContextClassLoader());
            Thread.currentThread().interrupt();
        };
        Thread.currentThread().setContextClassLoader(own);
        try {
            cuLaunchHostFunc(stream, look, "first");
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
        cuLaunchHostFunc(stream, look, "second");
        cuStreamSynchronize(stream);
        assertEquals(Arrays.asList(false, own, false, usual), seen);
    }

    @Test
    void firstCallbackRunsWhileTheHeapIsFull() {
        contains(ChildJvm.of(FullHeap.class).options("-Xmx24m", "-XX:+UseSerialGC", "-XX:-UseTLAB").run(),
            "it ran on CUDA reserve");
    }

    static final class FullHeap {
        private static volatile Thread runner;
        private static Object[] ballast;

        public static void main(String[] unused) {
            Device.makeCurrent();
            CUgraph graph = Graphs.unowned();
            CUDA_HOST_NODE_PARAMS node = new CUDA_HOST_NODE_PARAMS();
            node.fn = data -> runner = Thread.currentThread();
            // Linking a method needs the heap, so each runs once beforehand.
            node.fn.call(null);
            Graphs.run(Graphs.instantiate(graph));
            cuGraphAddHostNode(new CUgraphNode(), graph, null, 0, node);
            CUgraphExec executable = Graphs.instantiate(graph);
            for (int size = 1 << 16; size > 0; size /= 2) {
                fill(size);
            }
            Graphs.run(executable);
            ballast = null;
            System.out.println("it ran on " + runner.getName());
        }

        private static void fill(int size) {
            try {
                while (true) {
                    Object[] more = new Object[size];
                    more[0] = ballast;
                    ballast = more;
                }
            } catch (OutOfMemoryError full) {
                // That is the aim.
            }
        }
    }

    @Test
    void virtualThreadsTakeNoDirectMemory() {
        assumeJava22();
        ChildJvm.of(VirtualThreads.class).options("-XX:MaxDirectMemorySize=2m").run();
    }

    static final class VirtualThreads {
        private static final int COUNT = 1000;

        public static void main(String[] unused) throws Exception {
            Device.makeCurrent();
            CUfunction store = Kernels.fromPtx(Samples.STORE_PTX, "store");
            CUdeviceptr out = Memory.device(COUNT * Sizeof.INT);
            CUcontext context = Device.context();
            ExecutorService threads =
                (ExecutorService) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
            CountDownLatch allHaveLaunched = new CountDownLatch(COUNT);
            List<Future<?>> launches = new ArrayList<>();
            for (int value : Samples.ramp(COUNT)) {
                launches.add(threads.submit(() -> {
                    try {
                        cuCtxSetCurrent(context);
                        Kernels.launch(store, 1, 1, out.withByteOffset((value - 1L) * Sizeof.INT), value);
                    } finally {
                        allHaveLaunched.countDown();
                    }
                    return allHaveLaunched.await(1, TimeUnit.MINUTES);
                }));
            }
            for (Future<?> launch : launches) {
                launch.get();
            }
            Samples.assertInts(out, Samples.ramp(COUNT));
        }
    }

    @Test
    void bufferOfAClosedArenaIsRefused() throws Exception {
        assumeJava22();
        Class<?> arenas = Class.forName("java.lang.foreign.Arena");
        AutoCloseable arena = (AutoCloseable) arenas.getMethod("ofConfined").invoke(null);
        Object segment = arenas.getMethod("allocate", long.class).invoke(arena, 1L << 22);
        Method asBuffer = Class.forName("java.lang.foreign.MemorySegment").getMethod("asByteBuffer");
        ByteBuffer buffer = (ByteBuffer) asBuffer.invoke(segment);
        Pointer[] views = {Pointer.to(buffer), Pointer.to(buffer.asFloatBuffer())};
        CUdeviceptr device = Memory.device(1 << 22);
        cuMemcpyDtoH(views[0], device, 1 << 22);
        arena.close();
        for (Pointer view : views) {
            refused(() -> cuMemcpyDtoH(view, device, 1 << 22), "Arena is closed");
            refused(() -> cuMemHostRegister(view, 1 << 22, 0), "Arena is closed");
            refused(() -> Kernels.launch(Samples.kernel("store"), 1, 1, view, 1), "Arena is closed");
        }
    }
}
