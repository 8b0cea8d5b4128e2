package jcuda.gpu;

/** A {@link Grid} as one kernel is launched with it: every number is chosen, and within the limits. */
final class Shape {
    final Grid grid;
    final int blocksX;
    final int blocksY;
    final int blocksZ;
    final int threadsX;
    final int threadsY;
    final int threadsZ;
    final boolean isEmpty;

    Shape(Grid grid, Occupancy kernel) {
        this.grid = grid;
        Limits limits = kernel.device.limits;
        require(grid.sharedBytes <= kernel.maxSharedBytes, kernel, grid.sharedBytes,
            "bytes of shared memory in a block", kernel.maxSharedBytes);
        kernel.allowSharedBytes(grid.sharedBytes);
        if (grid.threadsX == 0) {
            int threads = kernel.bestThreads(grid.sharedBytes);
            int edge = grid.dimensions == 1 ? threads : grid.dimensions == 2 ? 16 : 8;
            threadsX = Math.min(threads, edge);
            threadsY = Math.min(threads / threadsX, edge);
            threadsZ = threads / (threadsX * threadsY);
        } else {
            threadsX = within(grid.threadsX, limits.threads[0], kernel, "threads in a block's x");
            threadsY = within(grid.threadsY, limits.threads[1], kernel, "threads in a block's y");
            threadsZ = within(grid.threadsZ, limits.threads[2], kernel, "threads in a block's z");
        }
        int threads = within(threadsX * threadsY * threadsZ, kernel.maxThreads, kernel, "threads in a block");
        long atOnce = grid.unit == Grid.Unit.DEVICE || grid.isCooperative
            ? kernel.blocksAtOnce(threads, grid.sharedBytes) : Long.MAX_VALUE;
        long inX = grid.unit == Grid.Unit.DEVICE ? atOnce : blocks(grid.x, threadsX);
        blocksX = within(inX, limits.blocks[0], kernel, "blocks in x");
        blocksY = within(blocks(grid.y, threadsY), limits.blocks[1], kernel, "blocks in y");
        blocksZ = within(blocks(grid.z, threadsZ), limits.blocks[2], kernel, "blocks in z");
        long blocks = (long) blocksX * blocksY * blocksZ;
        require(blocks <= atOnce, kernel, blocks, "blocks that run at once", atOnce);
        isEmpty = blocks == 0;
    }

    private long blocks(long extent, int threads) {
        return grid.unit == Grid.Unit.THREADS && extent > 0 ? (extent - 1) / threads + 1 : extent;
    }

    private int within(long count, int limit, Occupancy kernel, String what) {
        require(count <= limit, kernel, count, what, limit);
        return (int) count;
    }

    private void require(boolean holds, Occupancy kernel, long count, String what, long limit) {
        if (!holds) {
            throw new IllegalArgumentException(grid + " asks for " + count + " " + what + ", but " + kernel.name
                + " can have at most " + limit + " on " + kernel.device + ". Ask for fewer.");
        }
    }
}
