package jcuda.tests.typed;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.concurrent.CompletableFuture;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.GpuStream;
import jcuda.gpu.Graph;
import jcuda.gpu.HostMemory;
import jcuda.gpu.Program;
import jcuda.gpu.Type;
import org.junit.jupiter.api.Test;

class GraphTest extends OnGpu {
    @Test
    void recordsWithoutRunningAndReplays() {
        HostMemory<int[]> pinned = gpu.allocatePinned(Type.INT, 1);
        DeviceArray<int[]> value = gpu.allocate(Type.INT, 1);
        Graph graph = gpu.capture(() -> {
            value.copyFrom(pinned);
            kernel("increment").launch(ONE, 1, value, 2);
            gpu.stream().copy(value, pinned);
        });
        assertArrayEquals(new int[] {0}, pinned.toArray());
        pinned.copyFrom(new int[] {10});
        graph.launch();
        graph.launch(gpu.newStream());
        assertArrayEquals(new int[] {14}, pinned.toArray());
    }

    @Test
    void recordsOtherStreamsAndTheirEvents() {
        DeviceArray<int[]> values = gpu.allocate(Type.INT, 2);
        GpuStream left = gpu.newStream();
        GpuStream right = gpu.newStream();
        Graph graph = gpu.capture(() -> {
            values.fill(1);
            kernel("increment").launch(left, ONE, 1, values, 10);
            right.waitFor(left.record());
            right.copy(values.slice(0, 1), values.slice(1, 2));
            kernel("increment").launch(ONE, 1, values, 100);
        });
        assertArrayEquals(new int[2], values.toArray());
        graph.launch();
        assertArrayEquals(new int[] {111, 11}, values.toArray());
    }

    @Test
    void keepsClosedArraysAndProgramsAlive() {
        DeviceArray<float[]> sum = gpu.allocate(Type.FLOAT, 1);
        Graph graph;
        try (Program program = gpu.compile(KERNELS); DeviceArray<float[]> term = gpu.upload(new float[] {2})) {
            graph = gpu.capture(() -> {
                try (DeviceArray<float[]> scratch = gpu.allocate(Type.FLOAT, 1)) {
                    program.kernel("add").launch(ONE, 1, term, scratch);
                    program.kernel("add").launch(ONE, 1, scratch, sum);
                }
            });
        }
        gpu.upload(new float[] {1000});
        graph.launch();
        graph.launch();
        graph.close();
        assertArrayEquals(new float[] {4}, sum.toArray());
        misused(graph::launch, "Graph is closed");
    }

    @Test
    void otherThreadsGoOnDuringACapture() {
        DeviceArray<int[]> value = gpu.allocate(Type.INT, 1);
        Graph graph = gpu.capture(() -> {
            kernel("increment").launch(ONE, 1, value, 1);
            assertArrayEquals(new int[] {50}, CompletableFuture.supplyAsync(() -> {
                gpu.allocatePinned(Type.INT, 1).close();
                gpu.compile(KERNELS).kernel("increment").launch(ONE, 1, value, 50);
                gpu.synchronize();
                return value.toArray();
            }).join());
        });
        graph.launch();
        assertArrayEquals(new int[] {51}, value.toArray());
    }

    @Test
    void refusesWhatCannotBeReplayedAndRecovers() {
        DeviceArray<int[]> value = gpu.allocate(Type.INT, 1);
        HostMemory<int[]> pinned = gpu.allocatePinned(Type.INT, 1);
        for (Runnable mistake : new Runnable[] {value::toArray, pinned::toArray, () -> gpu.upload(new int[1]),
            gpu::synchronize, gpu.stream()::synchronize, gpu.stream()::whenDone, () -> gpu.capture(() -> { })}) {
            misused(() -> gpu.capture(mistake), "while a graph is being captured");
        }
        misused(() -> gpu.capture(() -> gpu.stream().record().synchronize()), "only orders");
        RuntimeException own = new RuntimeException();
        assertSame(own, assertThrows(RuntimeException.class, () -> gpu.capture(() -> {
            value.fill(gpu.newStream(), 9);
            throw own;
        })));
        gpu.capture(() -> { }).launch();
        assertArrayEquals(new int[] {0}, value.toArray());
    }
}
