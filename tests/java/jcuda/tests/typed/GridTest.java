package jcuda.tests.typed;

import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jcuda.gpu.DeviceArray;
import jcuda.gpu.Grid;
import jcuda.gpu.Type;
import org.junit.jupiter.api.Test;

class GridTest extends OnGpu {
    private int[] shapeOf(Grid grid) {
        DeviceArray<int[]> out = gpu.allocate(Type.INT, 6);
        kernel("shape").launch(grid, out);
        return out.toArray();
    }

    @Test
    void roundsUpToWholeBlocks() {
        assertArrayEquals(new int[] {1, 1, 1, 256, 1, 1}, shapeOf(Grid.covering(256)));
        assertArrayEquals(new int[] {2, 1, 1, 256, 1, 1}, shapeOf(Grid.covering(257)));
        assertArrayEquals(new int[] {3, 2, 1, 16, 16, 1}, shapeOf(Grid.covering(33, 32)));
        assertArrayEquals(new int[] {1, 2, 3, 8, 8, 4}, shapeOf(Grid.covering(8, 9, 10)));
        assertArrayEquals(new int[] {4, 5, 1, 3, 2, 1}, shapeOf(Grid.covering(10, 10).threads(3, 2)));
        assertArrayEquals(new int[] {2, 3, 4, 5, 6, 7}, shapeOf(Grid.blocks(2, 3, 4).threads(5, 6, 7)));
    }

    @Test
    void anEmptyGridRunsNothing() {
        assertArrayEquals(new int[6], shapeOf(Grid.covering(0)));
        assertArrayEquals(new int[6], shapeOf(Grid.blocks(4, 0)));
    }

    @Test
    void heedsTheKernelsOwnBound() {
        DeviceArray<int[]> out = gpu.allocate(Type.INT, 1);
        kernel("bounded").launch(Grid.covering(1000), out);
        assertEquals(64, out.toArray()[0]);
        refused(() -> kernel("bounded").launch(Grid.blocks(1).threads(65), out), "65 threads", "at most 64");
    }

    @Test
    void fillsEveryMultiprocessorAlike() {
        int blocks = shapeOf(Grid.fillingDevice().cooperative())[0];
        assertTrue(blocks > 0);
        assertEquals(0, blocks % gpu.attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT));
        refused(() -> shapeOf(Grid.blocks(blocks + 1).cooperative()), "run at once", "at most " + blocks);
    }

    @Test
    void givesAllOfTheSharedMemory() {
        int bytes = gpu.attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
        DeviceArray<int[]> out = gpu.allocate(Type.INT, 1);
        kernel("useShared").launch(ONE.sharedMemory(bytes), bytes / 4 - 1, out);
        assertEquals(bytes / 4 - 1, out.toArray()[0]);
        refused(() -> kernel("useShared").launch(ONE.sharedMemory(bytes + 1), 0, out), "shared memory", "" + bytes);
    }

    @Test
    void refusesWhatTheDeviceCannotRun() {
        refused(() -> shapeOf(Grid.blocks(1, 65536)), "65536 blocks in y", "at most 65535");
        refused(() -> shapeOf(Grid.covering(Long.MAX_VALUE)), "blocks in x");
        refused(() -> shapeOf(Grid.blocks(1).threads(32, 33)), "1056 threads in a block", "at most 1024");
        refused(() -> shapeOf(Grid.blocks(1).threads(1, 1, 65)), "at most 64");
        refused(() -> shapeOf(Grid.blocks(1).threads(1 << 16, 1 << 16)), "at most 1024");
        refused(() -> Grid.covering(3, -1), "-1");
        refused(() -> ONE.threads(0), "at least 1");
        refused(() -> ONE.sharedMemory(-1), "-1");
    }
}
