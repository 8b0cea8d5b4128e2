package jcuda.gpu;

/**
 * The shape of a launch: how many blocks, how many threads in each, and how much shared memory. It is immutable.
 *
 * <pre>{@code
 * Grid.covering(n)                                  // a thread for each of n elements
 * Grid.covering(width, height).threads(32, 8)       // one for each pixel, in blocks of this shape
 * Grid.blocks(64).threads(256).sharedMemory(1024)   // C++'s <<<64, 256, 1024>>>
 * Grid.fillingDevice()                              // as many as can run at once
 * }</pre>
 *
 * <p>Without {@link #threads}, a block gets the size, up to 256, at which the most threads of the kernel can run at
 * once. A grid without blocks is valid, and launches nothing.
 */
public final class Grid {
    /** What the extents count. */
    enum Unit { THREADS, BLOCKS, DEVICE }

    final Unit unit;
    final int dimensions;
    final long x;
    final long y;
    final long z;
    /** All zero if the kernel is to choose. */
    final int threadsX;
    final int threadsY;
    final int threadsZ;
    final int sharedBytes;
    final boolean isCooperative;

    private Grid(Unit unit, int dimensions, long x, long y, long z) {
        if ((x | y | z) < 0) {
            throw new IllegalArgumentException("A grid cannot have the extent " + Math.min(x, Math.min(y, z)));
        }
        this.unit = unit;
        this.dimensions = dimensions;
        this.x = x;
        this.y = y;
        this.z = z;
        threadsX = 0;
        threadsY = 0;
        threadsZ = 0;
        sharedBytes = 0;
        isCooperative = false;
    }

    private Grid(Grid extent, int threadsX, int threadsY, int threadsZ, int sharedBytes, boolean isCooperative) {
        unit = extent.unit;
        dimensions = extent.dimensions;
        x = extent.x;
        y = extent.y;
        z = extent.z;
        this.threadsX = threadsX;
        this.threadsY = threadsY;
        this.threadsZ = threadsZ;
        this.sharedBytes = sharedBytes;
        this.isCooperative = isCooperative;
    }

    /**
     * Returns a grid with at least one thread for each element. The last block usually has threads to spare, so the
     * kernel must compare its index with the count.
     *
     * @param count the number of elements
     * @return the grid
     */
    public static Grid covering(long count) {
        return new Grid(Unit.THREADS, 1, count, 1, 1);
    }

    /**
     * As {@link #covering(long)}, for languages that do not widen an {@code int} by themselves.
     *
     * @param count the number of elements
     * @return the grid
     */
    public static Grid covering(int count) {
        return covering((long) count);
    }

    /**
     * Returns a grid with at least one thread for each point of a rectangle.
     *
     * @param width the extent in x
     * @param height the extent in y
     * @return the grid
     */
    public static Grid covering(int width, int height) {
        return new Grid(Unit.THREADS, 2, width, height, 1);
    }

    /**
     * Returns a grid with at least one thread for each point of a box.
     *
     * @param width the extent in x
     * @param height the extent in y
     * @param depth the extent in z
     * @return the grid
     */
    public static Grid covering(int width, int height, int depth) {
        return new Grid(Unit.THREADS, 3, width, height, depth);
    }

    /**
     * Returns a grid of a row of blocks.
     *
     * @param x the number of blocks
     * @return the grid
     */
    public static Grid blocks(int x) {
        return new Grid(Unit.BLOCKS, 1, x, 1, 1);
    }

    /**
     * Returns a grid of a rectangle of blocks.
     *
     * @param x the blocks in x
     * @param y the blocks in y
     * @return the grid
     */
    public static Grid blocks(int x, int y) {
        return new Grid(Unit.BLOCKS, 2, x, y, 1);
    }

    /**
     * Returns a grid of a box of blocks.
     *
     * @param x the blocks in x
     * @param y the blocks in y
     * @param z the blocks in z
     * @return the grid
     */
    public static Grid blocks(int x, int y, int z) {
        return new Grid(Unit.BLOCKS, 3, x, y, z);
    }

    /**
     * Returns a row of as many blocks as the device can run at once. It suits a kernel whose threads loop over the
     * data, and a {@link #cooperative} one.
     *
     * @return the grid
     */
    public static Grid fillingDevice() {
        return new Grid(Unit.DEVICE, 1, 1, 1, 1);
    }

    /**
     * Sets the size of a block.
     *
     * @param x the number of threads
     * @return a new grid
     */
    public Grid threads(int x) {
        return threads(x, 1, 1);
    }

    /**
     * Sets the shape of a block.
     *
     * @param x the threads in x
     * @param y the threads in y
     * @return a new grid
     */
    public Grid threads(int x, int y) {
        return threads(x, y, 1);
    }

    /**
     * Sets the shape of a block.
     *
     * @param x the threads in x
     * @param y the threads in y
     * @param z the threads in z
     * @return a new grid
     */
    public Grid threads(int x, int y, int z) {
        if (x < 1 || y < 1 || z < 1) {
            throw new IllegalArgumentException(
                "A block cannot have " + x + " x " + y + " x " + z + " threads: it needs at least 1 each way");
        }
        return new Grid(this, x, y, z, sharedBytes, isCooperative);
    }

    /**
     * Sets the size of each block's {@code extern __shared__} array. It may be all that the device has, also past the
     * 48 KiB that C programs get without asking.
     *
     * @param bytes the size
     * @return a new grid
     */
    public Grid sharedMemory(int bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("A block cannot have " + bytes + " bytes of shared memory");
        }
        return new Grid(this, threadsX, threadsY, threadsZ, bytes, isCooperative);
    }

    /**
     * Makes all blocks run at the same time, which {@code cooperative_groups::this_grid().sync()} needs.
     *
     * @return a new grid
     */
    public Grid cooperative() {
        return new Grid(this, threadsX, threadsY, threadsZ, sharedBytes, true);
    }

    @Override
    public boolean equals(Object object) {
        if (!(object instanceof Grid)) {
            return false;
        }
        Grid other = (Grid) object;
        return other == this || x == other.x && y == other.y && z == other.z && unit == other.unit
            && dimensions == other.dimensions && threadsX == other.threadsX && threadsY == other.threadsY
            && threadsZ == other.threadsZ && sharedBytes == other.sharedBytes && isCooperative == other.isCooperative;
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        String extent = x + (dimensions > 1 ? ", " + y : "") + (dimensions > 2 ? ", " + z : "");
        return "Grid." + (unit == Unit.DEVICE ? "fillingDevice(" : (unit == Unit.BLOCKS ? "blocks(" : "covering(")
            + extent) + ")"
            + (threadsX == 0 ? "" : ".threads(" + threadsX + ", " + threadsY + ", " + threadsZ + ")")
            + (sharedBytes == 0 ? "" : ".sharedMemory(" + sharedBytes + ")") + (isCooperative ? ".cooperative()" : "");
    }
}
