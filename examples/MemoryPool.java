import static jcuda.runtime.JCuda.cudaFreeAsync;
import static jcuda.runtime.JCuda.cudaMallocFromPoolAsync;
import static jcuda.runtime.JCuda.cudaMemPoolCreate;
import static jcuda.runtime.JCuda.cudaMemPoolDestroy;
import static jcuda.runtime.JCuda.cudaMemPoolGetAttribute;
import static jcuda.runtime.JCuda.cudaMemPoolSetAttribute;
import static jcuda.runtime.JCuda.cudaMemPoolTrimTo;
import static jcuda.runtime.JCuda.cudaMemcpyAsync;
import static jcuda.runtime.JCuda.cudaMemsetAsync;
import static jcuda.runtime.JCuda.cudaStreamCreate;
import static jcuda.runtime.JCuda.cudaStreamDestroy;
import static jcuda.runtime.JCuda.cudaStreamSynchronize;
import static jcuda.runtime.cudaMemAllocationHandleType.cudaMemHandleTypeNone;
import static jcuda.runtime.cudaMemAllocationType.cudaMemAllocationTypePinned;
import static jcuda.runtime.cudaMemLocationType.cudaMemLocationTypeDevice;
import static jcuda.runtime.cudaMemPoolAttr.cudaMemPoolAttrReleaseThreshold;
import static jcuda.runtime.cudaMemPoolAttr.cudaMemPoolAttrReservedMemCurrent;
import static jcuda.runtime.cudaMemPoolAttr.cudaMemPoolAttrUsedMemHigh;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;

import java.util.Arrays;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaMemLocation;
import jcuda.runtime.cudaMemPool;
import jcuda.runtime.cudaMemPoolProps;
import jcuda.runtime.cudaStream_t;

/**
 * Allocates scratch memory afresh in each round of a loop, from a pool. By default a pool gives its memory back at
 * every synchronisation, and so asks the system again in the next round. With a release threshold it keeps it.
 */
public final class MemoryPool {
    private static final int ROUNDS = 10;
    private static final int LENGTH = 1 << 20;
    private static final long BYTES = (long) LENGTH * Sizeof.INT;
    private static final long THRESHOLD = 64L << 20;

    private MemoryPool() {
    }

    public static void main(String[] args) {
        JCuda.setExceptionsEnabled(true);
        cudaMemLocation device = new cudaMemLocation(cudaMemLocationTypeDevice, 0);
        cudaMemPool pool = new cudaMemPool();
        cudaStream_t stream = new cudaStream_t();
        cudaMemPoolCreate(pool, new cudaMemPoolProps(cudaMemAllocationTypePinned, cudaMemHandleTypeNone, device));
        cudaStreamCreate(stream);

        work(pool, stream);
        long keptByDefault = attribute(pool, cudaMemPoolAttrReservedMemCurrent);
        check(keptByDefault == 0, "Without a threshold the pool kept " + keptByDefault + " bytes");

        cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, Pointer.to(new long[] {THRESHOLD}));
        work(pool, stream);
        long kept = attribute(pool, cudaMemPoolAttrReservedMemCurrent);
        check(kept >= BYTES && kept <= THRESHOLD, "With a threshold the pool kept " + kept + " bytes");
        check(attribute(pool, cudaMemPoolAttrUsedMemHigh) == BYTES, "More than one round's memory was in use");

        cudaMemPoolTrimTo(pool, 0);
        check(attribute(pool, cudaMemPoolAttrReservedMemCurrent) == 0, "Trimming left memory in the pool");
        cudaStreamDestroy(stream);
        cudaMemPoolDestroy(pool);
        System.out.println("Between rounds the pool kept nothing by default, and " + (kept >> 20)
            + " MiB with a threshold of " + (THRESHOLD >> 20) + " MiB.");
    }

    private static void work(cudaMemPool pool, cudaStream_t stream) {
        int[] result = new int[LENGTH];
        for (int round = 1; round <= ROUNDS; round++) {
            Pointer scratch = new Pointer();
            cudaMallocFromPoolAsync(scratch, BYTES, pool, stream);
            cudaMemsetAsync(scratch, round, BYTES, stream);
            cudaMemcpyAsync(Pointer.to(result), scratch, BYTES, cudaMemcpyDeviceToHost, stream);
            cudaFreeAsync(scratch, stream);
            cudaStreamSynchronize(stream);

            int expected = round * 0x01010101;
            check(Arrays.stream(result).allMatch(value -> value == expected), "Round " + round + " has wrong values");
        }
    }

    private static long attribute(cudaMemPool pool, int attribute) {
        long[] value = new long[1];
        cudaMemPoolGetAttribute(pool, attribute, Pointer.to(value));
        return value[0];
    }

    private static void check(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalStateException(problem);
        }
    }
}
