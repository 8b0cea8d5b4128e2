package jcuda.gpu;

import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_CONTEXT;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.CUresult.CUDA_SUCCESS;

import jcuda.Interop;
import jcuda.driver.CUfunction;

/**
 * A {@code __global__} function that can be launched. {@link Program#kernel} finds it, and it ends with its program.
 *
 * <pre>{@code
 * // __global__ void saxpy(int n, float a, const float *x, float *y)
 * saxpy.launch(Grid.covering(n), n, 2f, x, y);
 * }</pre>
 *
 * <p>Each argument is checked against the C++ parameter, and a mismatch is an {@link IllegalArgumentException}:
 *
 * <table class="striped">
 * <caption>What each kind of parameter takes</caption>
 * <tr><th>Parameter</th><th>Argument</th></tr>
 * <tr><td>An integer, signed or not</td><td>A Java integer of that size or a smaller one: an {@code int} will do for a
 * {@code size_t}, but a {@code long} not for an {@code int}</td></tr>
 * <tr><td>{@code float}; {@code double}</td><td>A {@code float}; a {@code double} or a {@code float}</td></tr>
 * <tr><td>{@code bool}</td><td>A {@code boolean}</td></tr>
 * <tr><td>{@code __half}, {@code __nv_bfloat16}</td><td>A {@code short} from {@link Float16}</td></tr>
 * <tr><td>A pointer to numbers or to vectors such as {@code float4}</td><td>A {@link DeviceArray} or
 * {@link HostMemory} of those numbers; null; or a {@link jcuda.Pointer}, which is not checked</td></tr>
 * <tr><td>A pointer to a struct, or {@code void*}</td><td>The same, of any type</td></tr>
 * <tr><td>{@code cudaTextureObject_t}, {@code cudaSurfaceObject_t}</td><td>A {@link Texture}, a {@link Surface}
 * </td></tr>
 * <tr><td>A vector such as {@code float4}</td><td>A Java array of its numbers, or a {@link jcuda.cuComplex}</td></tr>
 * <tr><td>A struct or an enum</td><td>A number, a Java array or a little-endian {@code ByteBuffer} of its size
 * </td></tr>
 * </table>
 *
 * <p>Of an {@code extern "C"} kernel in PTX or a cubin, only the parameters' sizes are known and checked.
 */
public final class Kernel {
    static final boolean WAITS_FOR_EACH_LAUNCH = Boolean.getBoolean("jcuda.debug");

    final Program program;
    final Signature signature;

    private final CUfunction handle;
    private final long handleValue;
    private final Occupancy occupancy;
    /** Most programs launch a kernel with one grid again and again. It is immutable, so a race does no harm. */
    private Shape recentShape;

    Kernel(Program program, CUfunction handle, String name, Signature signature) {
        this.program = program;
        this.signature = signature;
        this.handle = handle;
        this.handleValue = Interop.valueOf(handle);
        this.occupancy = new Occupancy(program, handle, name);
    }

    /**
     * Queues a run on the default stream, and returns at once.
     *
     * @param grid the threads to run
     * @param arguments one for each parameter
     * @throws IllegalArgumentException if an argument does not suit its parameter, or the grid is too large
     * @throws IllegalStateException if the program or an argument is closed
     */
    public void launch(Grid grid, Object... arguments) {
        launch(program.gpu.stream(), grid, arguments);
    }

    /**
     * Queues a run, and returns at once.
     *
     * @param stream the stream
     * @param grid the threads to run
     * @param arguments one for each parameter
     * @throws IllegalArgumentException if an argument does not suit its parameter, or the grid is too large
     * @throws IllegalStateException if the stream, the program or an argument is closed
     */
    public void launch(GpuStream stream, Grid grid, Object... arguments) {
        Object[] given = orOneNull(arguments);
        Shape shape = shapeOf(grid);
        Lane lane = stream.lane();
        boolean isWritten = lane.enterAndWrite(this, shape, given);
        if (!isWritten) {
            lane.enter(program, given);
        }
        try {
            LaunchBlock block = lane.blockFor(this, shape);
            if (!isWritten) {
                signature.write(given, block.bytes);
            }
            queue(lane, shape, block);
            Natives.keepReachable(given);
        } finally {
            lane.exit();
        }
        finishLaunch(stream, lane);
    }

    /**
     * Checks a launch once, to run it many times. {@link #launch} boxes its numbers; this allocates nothing later.
     *
     * @param grid the threads to run
     * @param arguments one for each parameter. Their values are taken now.
     * @return the launch, which has not run yet
     * @throws IllegalArgumentException if an argument does not suit its parameter, or the grid is too large
     */
    public Launch prepare(Grid grid, Object... arguments) {
        return new Launch(this, shapeOf(grid), orOneNull(arguments));
    }

    /**
     * Returns the function, for JCuda's API.
     *
     * @return the handle, which is valid while the program is open
     */
    public CUfunction handle() {
        program.requireOpen();
        return handle;
    }

    /** Java passes a lone null as the array itself. */
    private static Object[] orOneNull(Object[] arguments) {
        return arguments == null ? new Object[1] : arguments;
    }

    private Shape shapeOf(Grid grid) {
        Shape shape = recentShape;
        if (shape == null || !grid.equals(shape.grid)) {
            shape = new Shape(grid, occupancy);
            recentShape = shape;
        }
        return shape;
    }

    /** Describes a launch in {@code spare}, or in a new block if that is null or too small. */
    LaunchBlock blockFor(Shape shape, LaunchBlock spare) {
        int bytes = LaunchBlock.bytesFor(signature);
        LaunchBlock block = spare != null && spare.bytes.capacity() >= bytes ? spare : new LaunchBlock(bytes);
        block.describe(shape, program.gpu.device.contextValue, handleValue, signature.argumentBytes);
        return block;
    }

    /** Between {@link Lane#enter} and {@link Lane#exit}. */
    void queue(Lane lane, Shape shape, LaunchBlock block) {
        int status = shape.isEmpty ? CUDA_SUCCESS : Natives.launch(block.address, lane.handleValue);
        Natives.keepReachable(block);
        if (status != CUDA_SUCCESS) {
            // NVIDIA does not promise that a launch goes on working while its context is not the current one.
            boolean wantsContext = status == CUDA_ERROR_INVALID_CONTEXT || status == CUDA_ERROR_INVALID_HANDLE;
            lane.device.run("launch " + this,
                () -> Status.check(wantsContext ? Natives.launch(block.address, lane.handleValue) : status));
        }
    }

    void finishLaunch(GpuStream stream, Lane lane) {
        if (WAITS_FOR_EACH_LAUNCH && lane.capture == null) {
            try {
                lane.await();
            } catch (GpuException e) {
                throw Status.failure("run " + this, e.getCode(), e, "");
            }
        }
        Natives.keepReachable(stream);
    }

    /** Returns the name and the parameters, such as {@code add(int, float const*, float*)}. */
    @Override
    public String toString() {
        return signature.toString();
    }
}
