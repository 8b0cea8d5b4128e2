package jcuda.tests.typed;

import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxGetState;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxReset;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.typed.OnGpu.KERNELS;
import static jcuda.tests.typed.OnGpu.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.concurrent.CompletionException;
import jcuda.driver.CUresult;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuException;
import jcuda.gpu.Kernel;
import jcuda.gpu.Type;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.Test;

/** What needs a process of its own: the life of the context, faults, and other devices. */
@NeedsDevice
class ProcessTest {
    private static boolean contextIsActive() {
        int[] active = {0};
        cuDevicePrimaryCtxGetState(Device.handle(), new int[1], active);
        return active[0] != 0;
    }

    private static void fault(Gpu gpu) {
        gpu.compile(KERNELS).kernel("store").launch(ONE, (Object) null);
    }

    static final class ContextLife {
        public static void main(String[] arguments) {
            try (Gpu gpu = Gpu.open()) {
                gpu.capture(() -> gpu.compile(KERNELS).kernel("store").launch(ONE, gpu.allocate(Type.INT, 1))).launch();
                gpu.texture(gpu.allocatePinned(Type.FLOAT, 1), 1, 1);
                gpu.newStream().record().whenDone().join();
                Gpu.open().close();
                assertTrue(contextIsActive());
            }
            assertFalse(contextIsActive());

            Gpu stale = Gpu.open();
            Kernel store = stale.compile(KERNELS).kernel("store");
            DeviceArray<int[]> array = stale.allocate(Type.INT, 1);
            store.launch(ONE, array);
            cuDevicePrimaryCtxReset(stale.handle());
            assertThrows(GpuException.class, () -> store.launch(ONE, array));
            try (Gpu gpu = Gpu.borrow(0)) {
                assertTrue(stale.isClosed());
                assertArrayEquals(new int[] {1}, gpu.upload(new int[] {1}).toArray());
            }
            assertTrue(contextIsActive());
            refused(() -> Gpu.open(Gpu.count()), "no device " + Gpu.count());
        }
    }

    @Test
    void theContextEndsWithTheLastGpuUnlessItWasBorrowed() {
        ChildJvm.of(ContextLife.class).run();
    }

    static final class Fault {
        public static void main(String[] arguments) {
            Gpu gpu = Gpu.borrow(0);
            if (arguments[0].equals("unseen")) {
                fault(gpu);
                assertEquals(CUresult.CUDA_ERROR_ILLEGAL_ADDRESS,
                    assertThrows(GpuException.class, gpu::close).getCode());
            } else if (arguments[0].equals("debug")) {
                contains(assertThrows(GpuException.class, () -> fault(gpu)).getMessage(), "Could not run store(int*)");
            } else {
                fault(gpu);
                RuntimeException failure = assertThrows(RuntimeException.class, () -> gpu.stream().whenDone().join());
                assertInstanceOf(GpuException.class,
                    failure instanceof CompletionException ? failure.getCause() : failure);
                contains(assertThrows(GpuException.class, gpu::synchronize).getMessage(), "A kernel has failed");
            }
            gpu.close();
            assertFalse(contextIsActive());
        }
    }

    @Test
    void aFaultIsReportedOnceAtLeastAndEverythingIsStillFreed() {
        ChildJvm.of(Fault.class).run("seen");
        ChildJvm.of(Fault.class).run("unseen");
        ChildJvm.of(Fault.class).property("jcuda.debug", "true").run("debug");
    }

    static final class TwoDevices {
        public static void main(String[] arguments) {
            try (Gpu first = Gpu.open(0); Gpu second = Gpu.open(1)) {
                DeviceArray<int[]> foreign = second.allocate(Type.INT, 1);
                Kernel store = first.compile(KERNELS).kernel("store");
                refused(() -> store.launch(ONE, foreign), "belongs to device 1", "cannot be used on device 0");
                refused(() -> store.prepare(ONE, foreign), "belongs to device 1");
                refused(() -> store.launch(second.stream(), ONE, foreign), "Program", "belongs to device 0");
                refused(() -> first.allocate(Type.INT, 1).copyFrom(foreign), "belongs to device 1");
                refused(() -> first.wrap(Type.INT, foreign.pointer(), 1), "on device 1");
                second.compile(KERNELS).kernel("store").launch(ONE, foreign);
                first.stream().waitFor(second.stream().record());
                assertArrayEquals(new int[] {1}, foreign.toArray());
            }
        }
    }

    @Test
    void refusesAnArrayOfAnotherDevice() {
        assumeTrue(Device.isCpu() || Gpu.count() > 1, "needs two GPUs");
        ChildJvm.of(TwoDevices.class).property("jcuda.cpu.devices", "2").run();
    }

    static final class NoDriver {
        public static void main(String[] arguments) {
            assertEquals(0, Gpu.count());
            contains(assertThrows(GpuException.class, Gpu::open).getMessage(), "absent-driver");
        }
    }

    @Test
    void saysWhyThereIsNoDevice() {
        ChildJvm.of(NoDriver.class).property("jcuda.driver.path", "absent-driver").run();
    }
}
