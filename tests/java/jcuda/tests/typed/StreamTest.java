package jcuda.tests.typed;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Event;
import jcuda.gpu.GpuStream;
import jcuda.gpu.HostMemory;
import jcuda.gpu.Kernel;
import jcuda.gpu.Type;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StreamTest extends OnGpu {
    private Kernel increment;
    private DeviceArray<int[]> value;
    private GpuStream first;
    private GpuStream second;

    @BeforeEach
    void prepare() {
        increment = kernel("increment");
        value = gpu.upload(new int[] {1});
        first = gpu.newStream();
        second = gpu.newStream();
    }

    @Test
    void anotherStreamWaitsForTheDefaultOne() {
        whileHeldUp(gpu.stream(), () -> {
            value.fill(10);
            increment.launch(first, ONE, 1, value, 5);
            assertFalse(first.record().isDone());
        });
        assertArrayEquals(new int[] {15}, value.toArray());
    }

    @Test
    void theDefaultStreamWaitsForTheOthers() {
        DeviceArray<int[]> copy = gpu.allocate(Type.INT, 1);
        whileHeldUp(first, () -> {
            increment.launch(first, ONE, 1, value, 5);
            copy.copyFrom(value);
            assertFalse(gpu.stream().record().isDone());
        });
        assertArrayEquals(new int[] {6}, copy.toArray());
    }

    @Test
    void streamsThatShareOnlyAKernelOrAreBothExplicitRunFreely() {
        DeviceArray<int[]> other = gpu.allocate(Type.INT, 1);
        whileHeldUp(first, () -> {
            increment.launch(first, ONE, 0, value, 0);
            increment.launch(second, ONE, 0, value, 0);
            second.synchronize();
            increment.launch(ONE, 1, other, 3);
            assertArrayEquals(new int[] {3}, other.toArray());
        });
    }

    @Test
    void anEventOrdersTwoStreams() {
        List<Event> events = new ArrayList<>();
        whileHeldUp(first, () -> {
            events.add(first.record());
            value.fill(first, 20);
            try (Event filled = first.record()) {
                second.waitFor(filled);
            }
            increment.launch(second, ONE, 1, value, 1);
            events.add(second.record());
            assertFalse(events.get(1).isDone());
        });
        assertTrue(events.get(1).since(events.get(0)).toNanos() > 0);
        assertTrue(events.get(1).isDone());
        assertArrayEquals(new int[] {21}, value.toArray());
    }

    @Test
    void futuresCompleteAfterTheWorkAndMayUseTheGpu() {
        List<CompletableFuture<int[]>> futures = new ArrayList<>();
        whileHeldUp(first, () -> {
            increment.launch(first, ONE, 1, value, 1);
            futures.add(first.record().whenDone().thenApply(done -> value.toArray()));
            futures.add(first.whenDone().thenApply(done -> value.toArray()));
            futures.forEach(future -> assertFalse(future.isDone()));
        });
        futures.forEach(future -> assertArrayEquals(new int[] {2}, future.join()));
    }

    @Test
    void theHostWaitsForTheStreamsThatUsePinnedMemory() {
        HostMemory<int[]> pinned = gpu.allocatePinned(Type.INT, 1);
        List<CompletableFuture<int[]>> read = new ArrayList<>();
        whileHeldUp(first, () -> {
            first.copy(value, pinned);
            read.add(CompletableFuture.supplyAsync(pinned::toArray));
        });
        assertArrayEquals(new int[] {1}, read.get(0).join());
    }

    @Test
    void synchronizingTheGpuCoversEveryStreamAndKeepsAnInterrupt() {
        List<Event> last = new ArrayList<>();
        whileHeldUp(second, () -> last.add(second.record()));
        Thread.currentThread().interrupt();
        gpu.synchronize();
        assertTrue(Thread.interrupted());
        assertTrue(last.get(0).isDone());
    }

    @Test
    void aClosedStreamHasFinishedAndRefusesWork() {
        increment.launch(first, ONE, 1, value, 1);
        first.close();
        misused(() -> increment.launch(first, ONE, 1, value, 1), "GpuStream is closed");
        misused(first::record, "closed");
        misused(first::synchronize, "closed");
        misused(first::whenDone, "closed");
        gpu.stream().close();
        assertEquals(2, value.toArray()[0]);
    }
}
