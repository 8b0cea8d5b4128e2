package jcuda.tests.typed;

import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.typed.OnGpu.KERNELS;
import static jcuda.tests.typed.OnGpu.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.stream.Stream;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.JCudaDriver;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuException;
import jcuda.gpu.Grid;
import jcuda.gpu.Type;
import jcuda.junit.GpuTest;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a user's tests, good and bad, in a JVM that has not chosen its device. */
class JunitExtensionTest {
    @TestMethodOrder(MethodOrderer.MethodName.class)
    static class Mixed {
        @GpuTest
        void aLeak(Gpu gpu) {
            gpu.allocate(Type.INT, 10);
            gpu.inContext(() -> JCudaDriver.cuMemAlloc(new CUdeviceptr(), 2));
        }

        @GpuTest
        void bClean(Gpu gpu) {
            try (DeviceArray<int[]> value = gpu.allocate(Type.INT, 1)) {
                gpu.compile(KERNELS).kernel("store").launch(ONE, value);
                assertArrayEquals(new int[] {1}, value.toArray());
            }
        }

        @GpuTest
        void cFault(Gpu gpu) {
            // As code in JCuda's API does, this holds on to the context.
            JCudaDriver.cuDevicePrimaryCtxRetain(new CUcontext(), gpu.handle());
            gpu.compile(KERNELS).kernel("store").launch(ONE, (Object) null);
        }

        @GpuTest
        void dClean(Gpu gpu) {
            bClean(gpu);
        }

        @GpuTest
        void eCaughtFault(Gpu gpu) {
            gpu.compile(KERNELS).kernel("store").launch(ONE, (Object) null);
            assertThrows(GpuException.class, gpu::synchronize);
        }

        @GpuTest
        void fRace(Gpu gpu) {
            try (DeviceArray<int[]> value = gpu.allocate(Type.INT, 1)) {
                gpu.compile("__global__ void race(int *x) { *x += threadIdx.x; }").kernel("race")
                    .launch(Grid.blocks(1).threads(64), value);
            }
        }
    }

    @GpuTest
    static class WholeClass {
        private Gpu given;

        @BeforeEach
        void prepare(Gpu gpu) {
            given = gpu;
        }

        @ParameterizedTest
        @ValueSource(ints = {1, 2})
        void closesItsGpu(int length, Gpu gpu) {
            assertSame(given, gpu);
            gpu.allocate(Type.INT, length);
            gpu.close();
        }
    }

    @GpuTest
    static class Forked {
        private static int count;

        @BeforeEach
        void prepare(Gpu gpu) {
            System.out.println("A test on " + gpu.name() + (count++ == 0 ? " is the first in its JVM" : ""));
        }

        @ParameterizedTest
        @ValueSource(ints = {1, 2})
        void leaksFromTwo(int length, Gpu gpu) {
            DeviceArray<int[]> array = gpu.allocate(Type.INT, length);
            if (length < 2) {
                array.close();
            }
        }

        @TestFactory
        Stream<DynamicTest> factory(Gpu gpu) {
            return Stream.of(DynamicTest.dynamicTest("aborts", Assumptions::abort),
                DynamicTest.dynamicTest("fails", () -> fail("from a dynamic test")));
        }
    }

    static final class Launcher implements TestExecutionListener {
        public static void main(String[] classes) {
            LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
            for (String name : classes) {
                request.selectors(DiscoverySelectors.selectClass(name));
            }
            LauncherFactory.create().execute(request.build(), new Launcher());
        }

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            System.out.println(test.getDisplayName() + " " + result.getStatus());
            result.getThrowable().ifPresent(failure -> failure.printStackTrace(System.out));
        }
    }

    private static ChildJvm withoutDriver() {
        return ChildJvm.of(Launcher.class).property("jcuda.device", null).environment("CUDA_VISIBLE_DEVICES", "");
    }

    @Test
    void fallsBackToTheCheckingCpuDeviceAndKeepsTestsApart() {
        contains(withoutDriver().run(Mixed.class.getName(), WholeClass.class.getName()),
            "Mixed runs on jcuda-rs CPU device", "aLeak(Gpu) FAILED", "leaked 42 bytes, in 2 allocations",
            "Gpu.allocate(", "Mixed.aLeak(JunitExtensionTest.java:", "JCudaDriver.cuMemAlloc(",
            "bClean(Gpu) SUCCESSFUL", "cFault(Gpu) FAILED", "has left a kernel's fault", "dClean(Gpu) SUCCESSFUL",
            "eCaughtFault(Gpu) SUCCESSFUL", "fRace(Gpu) FAILED", "[1] 1 SUCCESSFUL", "[2] 2 SUCCESSFUL");
    }

    @Test
    void aTestInAJvmOfItsOwnReportsAsAnyOther() {
        String output = withoutDriver().property("jcuda.junit.fork", "true").run(Forked.class.getName());
        contains(output, "Forked runs on jcuda-rs CPU device", "[1] 1 SUCCESSFUL", "[2] 2 FAILED", "leaked 8 bytes",
            "Forked.leaksFromTwo(JunitExtensionTest.java:", "factory(Gpu) FAILED", "from a dynamic test");
        assertEquals(3, output.split("is the first in its JVM", -1).length - 1, output);
    }

    @Test
    void aPropertyDemandsARealGpu() {
        contains(withoutDriver().property("jcuda.junit.requireGpu", "true").run(WholeClass.class.getName()),
            "[1] 1 FAILED", "jcuda.junit.requireGpu is set, and there is no GPU");
    }

    @Test
    @NeedsGpu
    void takesTheRealGpuWhereThereIsOne() {
        String output = ChildJvm.of(Launcher.class).property("jcuda.device", null).run(Mixed.class.getName());
        contains(output, "Mixed runs on NVIDIA", "aLeak(Gpu) FAILED", "bClean(Gpu) SUCCESSFUL", "cFault(Gpu) FAILED",
            "dClean(Gpu) SUCCESSFUL", "eCaughtFault(Gpu) SUCCESSFUL");
    }
}
