package jcuda.tests.typed;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuResource;
import jcuda.gpu.GpuStream;
import jcuda.gpu.Graph;
import jcuda.gpu.HostMemory;
import jcuda.gpu.Kernel;
import jcuda.gpu.Type;
import org.junit.jupiter.api.Test;

class LifetimeTest extends OnGpu {
    private final AtomicInteger destroyed = new AtomicInteger();

    @Test
    void queuedWorkKeepsAClosedArray() {
        Kernel add = kernel("add");
        GpuStream stream = gpu.newStream();
        DeviceArray<float[]> term = gpu.upload(new float[] {2});
        DeviceArray<float[]> sum = gpu.upload(new float[] {1});
        whileHeldUp(stream, () -> {
            add.launch(stream, ONE, 1, term, sum);
            term.close();
            gpu.allocate(Type.FLOAT, 1).fill(1000);
        });
        assertArrayEquals(new float[] {3}, sum.toArray());
    }

    @Test
    void aSliceEndsWithItsArrayButNotTheReverse() {
        DeviceArray<int[]> array = gpu.upload(new int[] {1, 2});
        DeviceArray<int[]> kept = array.slice(0, 1);
        DeviceArray<int[]> closed = array.slice(1, 2);
        closed.close();
        misused(closed::toArray, "closed");
        assertArrayEquals(new int[] {1, 2}, array.toArray());
        array.close();
        array.close();
        for (Runnable use : new Runnable[] {kept::toArray, array::pointer, () -> array.fill(0), () -> array.slice(0, 1),
            () -> array.copyFrom(new int[2]), () -> kernel("store").launch(ONE, kept)}) {
            misused(use::run, "DeviceArray of int[", "is closed");
        }
    }

    @Test
    void closingAGpuEndsWhatItMadeAndHarmsNoOther() {
        Gpu other = Gpu.open();
        Kernel increment = other.compile(KERNELS).kernel("increment");
        DeviceArray<int[]> own = gpu.upload(new int[] {1});
        increment.launch(ONE, 1, own, 1);
        GpuResource[] made = {other.allocate(Type.INT, 1), other.allocatePinned(Type.INT, 1), other.newStream(),
            other.stream().record(), other.capture(() -> { }), other.adopt(destroyed::incrementAndGet)};
        other.close();
        other.close();
        for (GpuResource resource : made) {
            assertTrue(resource.isClosed(), resource::toString);
            resource.close();
        }
        assertEquals(1, destroyed.get());
        for (Runnable use : new Runnable[] {() -> increment.launch(ONE, 1, own, 1), () -> other.compile(KERNELS),
            () -> other.allocate(Type.INT, 1), () -> other.allocatePinned(Type.INT, 1), other::newStream,
            other::synchronize, other::freeMemory, () -> other.adopt(() -> { })}) {
            misused(use::run, "closed");
        }
        kernel("increment").launch(ONE, 1, own, 1);
        assertArrayEquals(new int[] {3}, own.toArray());
    }

    @Test
    void aGraphHoldsWhatItRecorded() {
        GpuResource adopted = gpu.adopt(destroyed::incrementAndGet);
        Graph graph = gpu.capture(() -> gpu.stream().enqueue(stream -> { }, adopted));
        adopted.close();
        assertEquals(0, destroyed.get());
        graph.close();
        assertEquals(1, destroyed.get());
    }

    @Test
    void aBufferOutlivesItsMemoryAndItsGpu() {
        IntBuffer view;
        try (Gpu other = Gpu.open(); HostMemory<int[]> pinned = other.allocatePinned(Type.INT, 1 << 20)) {
            ByteBuffer buffer = pinned.buffer();
            view = buffer.putInt(0, 7).asIntBuffer();
        }
        System.gc();
        gpu.allocatePinned(Type.INT, 1 << 20);
        assertEquals(7, view.get(0));
    }

    @Test
    void whatIsUnreachableIsFreedAndAChildKeepsItsParent() {
        DeviceArray<int[]> slice = Gpu.open().upload(new int[] {1, 2}).slice(1, 2);
        Kernel increment = gpu.compile(KERNELS).kernel("increment");
        gpu.adopt(destroyed::incrementAndGet);
        Gpu.open().adopt(destroyed::incrementAndGet);
        eventually("dropped objects are freed", () -> {
            System.gc();
            gpu.synchronize();
            return destroyed.get() == 2;
        });
        increment.launch(ONE, 1, slice, 1);
        assertArrayEquals(new int[] {3}, slice.toArray());
        assertFalse(slice.gpu().isClosed());
        slice.gpu().close();
    }

    @Test
    void aRaceWithCloseEitherWorksOrThrows() {
        Kernel increment = kernel("increment");
        AtomicReference<DeviceArray<int[]>> shared = new AtomicReference<>(gpu.allocate(Type.INT, 1));
        Threads.all(4, thread -> {
            GpuStream stream = thread % 2 == 0 ? gpu.stream() : gpu.newStream();
            for (int round = 0; round < 200; round++) {
                try {
                    increment.launch(stream, ONE, 1, shared.get(), 1);
                } catch (IllegalStateException closedMeanwhile) {
                    assertTrue(closedMeanwhile.getMessage().contains("DeviceArray"));
                }
                shared.getAndSet(gpu.allocate(Type.INT, 1)).close();
                // Freed memory is handed out again at once, so a late launch would land here.
                try (DeviceArray<int[]> bystander = gpu.allocate(Type.INT, 1)) {
                    assertEquals(0, bystander.toArray()[0]);
                }
            }
            return null;
        });
    }
}
