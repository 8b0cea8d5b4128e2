package jcuda.driver;

/**
 * Tells {@code cuOccupancyMaxPotentialBlockSize} how a kernel's dynamic shared memory depends on its block size.
 * It runs on the calling thread, and what it throws reaches the caller.
 */
@FunctionalInterface
public interface CUoccupancyB2DSize {
    /**
     * Gives the need of one block.
     *
     * @param blockSize the threads in the block
     * @return the bytes of dynamic shared memory
     */
    long call(int blockSize);
}
