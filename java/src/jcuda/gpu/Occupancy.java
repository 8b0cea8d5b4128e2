package jcuda.gpu;

import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES;
import static jcuda.driver.JCudaDriver.cuFuncGetAttribute;
import static jcuda.driver.JCudaDriver.cuFuncSetAttribute;
import static jcuda.driver.JCudaDriver.cuOccupancyMaxActiveBlocksPerMultiprocessor;
import static jcuda.driver.JCudaDriver.cuOccupancyMaxPotentialBlockSize;
import static jcuda.gpu.Status.check;

import jcuda.driver.CUfunction;

/** How much of the device one kernel can take. */
final class Occupancy {
    /** Larger blocks gain nothing, and leave multiprocessors idle when there is little work. */
    private static final int LARGEST_CHOSEN_BLOCK = 256;

    final Device device;
    final String name;
    final int maxThreads;
    final int maxSharedBytes;

    private final Program program;
    private final CUfunction function;
    private final int bestThreadsWithoutShared;
    private volatile int allowedSharedBytes;

    Occupancy(Program program, CUfunction function, String name) {
        this.device = program.gpu.device;
        this.program = program;
        this.function = function;
        this.name = name;
        maxThreads = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
        maxSharedBytes = device.limits.sharedBytes - attribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
        allowedSharedBytes = attribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
        bestThreadsWithoutShared = askForBestThreads(0);
    }

    void allowSharedBytes(int bytes) {
        if (bytes > allowedSharedBytes) {
            // Raising it to the most at once leaves nothing for two threads to race about.
            ask(() -> check(
                cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, maxSharedBytes)));
            allowedSharedBytes = maxSharedBytes;
        }
    }

    int bestThreads(int sharedBytes) {
        return sharedBytes == 0 ? bestThreadsWithoutShared : askForBestThreads(sharedBytes);
    }

    long blocksAtOnce(int threads, int sharedBytes) {
        int[] blocks = {0};
        ask(() -> check(cuOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, threads, sharedBytes)));
        return (long) Math.max(blocks[0], 1) * device.limits.multiprocessors;
    }

    private int askForBestThreads(int sharedBytes) {
        int[] threads = {0};
        int limit = Math.min(maxThreads, LARGEST_CHOSEN_BLOCK);
        ask(() -> check(cuOccupancyMaxPotentialBlockSize(new int[1], threads, function, null, sharedBytes, limit)));
        return threads[0] > 0 ? threads[0] : limit;
    }

    private int attribute(int attribute) {
        int[] value = {0};
        ask(() -> check(cuFuncGetAttribute(value, attribute, function)));
        return value[0];
    }

    private void ask(Runnable calls) {
        program.whileHeld(() -> device.run("read the properties of " + name, calls));
    }
}
