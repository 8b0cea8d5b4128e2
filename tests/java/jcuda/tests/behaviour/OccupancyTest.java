package jcuda.tests.behaviour;

import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT;
import static jcuda.driver.CUoccupancy_flags.CU_OCCUPANCY_DEFAULT;
import static jcuda.driver.JCudaDriver.cuOccupancyAvailableDynamicSMemPerBlock;
import static jcuda.driver.JCudaDriver.cuOccupancyMaxActiveBlocksPerMultiprocessor;
import static jcuda.driver.JCudaDriver.cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags;
import static jcuda.driver.JCudaDriver.cuOccupancyMaxPotentialBlockSize;
import static jcuda.driver.JCudaDriver.cuOccupancyMaxPotentialBlockSizeWithFlags;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import jcuda.driver.CUfunction;
import jcuda.driver.CUoccupancyB2DSize;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@NeedsDevice
class OccupancyTest {
    /** More shared memory than any device has. */
    private static final long TOO_MUCH = 1 << 24;

    private CUfunction kernel;

    @BeforeEach
    void loadKernel() {
        kernel = Samples.kernel("scale");
    }

    @Test
    void threadsOrSharedMemoryLimitTheActiveBlocks() {
        int blocks = intOf(n -> cuOccupancyMaxActiveBlocksPerMultiprocessor(n, kernel, 256, 0));
        assertEquals(Device.attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR) / 256, blocks);
        int fewer = intOf(n -> cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(n, kernel, 256, 40_000, 0));
        assertTrue(fewer > 0 && fewer < blocks, fewer + " blocks");
    }

    @Test
    void blocksShareTheAvailableSharedMemory() {
        long forFour = longOf(bytes -> cuOccupancyAvailableDynamicSMemPerBlock(bytes, kernel, 4, 64));
        long forEight = longOf(bytes -> cuOccupancyAvailableDynamicSMemPerBlock(bytes, kernel, 8, 64));
        assertTrue(forEight > 0 && forEight < forFour, forEight + " and " + forFour);
    }

    @Test
    void suggestedBlockKeepsToItsLimit() {
        int[] grid = new int[1];
        assertEquals(128, intOf(block -> cuOccupancyMaxPotentialBlockSize(grid, block, kernel, null, 0, 128)));
        int perMultiprocessor = intOf(n -> cuOccupancyMaxActiveBlocksPerMultiprocessor(n, kernel, 128, 0));
        assertEquals(perMultiprocessor * Device.attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT), grid[0]);
    }

    @Test
    void callbackSteersTheSuggestionFromTheCallingThread() {
        Set<Thread> threads = new HashSet<>();
        int block = suggest(size -> {
            threads.add(Thread.currentThread());
            return size == 96 ? 0 : TOO_MUCH;
        });
        assertEquals(96, block);
        assertEquals(Collections.singleton(Thread.currentThread()), threads);
    }

    @Test
    void callbackIsNotCalledAgainAfterItThrows() {
        AtomicInteger calls = new AtomicInteger();
        IllegalStateException failure = new IllegalStateException();
        assertSame(failure, assertThrows(IllegalStateException.class, () -> suggest(size -> {
            calls.incrementAndGet();
            throw failure;
        })));
        assertEquals(1, calls.get());
    }

    @Test
    void callbackMayAskForASuggestionItself() {
        assertEquals(128, suggest(outer -> outer == 2 * suggest(inner -> inner == 64 ? 0 : TOO_MUCH) ? 0 : TOO_MUCH));
    }

    private int suggest(CUoccupancyB2DSize sharedBytes) {
        return intOf(block -> cuOccupancyMaxPotentialBlockSizeWithFlags(
            new int[1], block, kernel, sharedBytes, 0, 0, CU_OCCUPANCY_DEFAULT));
    }
}
