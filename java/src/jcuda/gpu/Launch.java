package jcuda.gpu;

import java.util.Arrays;

/**
 * A kernel with its grid and arguments, from {@link Kernel#prepare}. Running it allocates nothing. It is immutable,
 * keeps its arrays reachable, and needs no closing.
 */
public final class Launch {
    private final Kernel kernel;
    private final Shape shape;
    private final LaunchBlock block;
    private final Object[] used;

    Launch(Kernel kernel, Shape shape, Object[] arguments) {
        this.kernel = kernel;
        this.shape = shape;
        kernel.program.requireOpen();
        used = Arrays.stream(arguments).filter(GpuResource.class::isInstance).toArray();
        for (Object resource : used) {
            ((GpuResource) resource).requireUsableOn(kernel.program.gpu.device);
        }
        block = kernel.blockFor(shape, null);
        kernel.signature.write(arguments, block.bytes);
    }

    /**
     * Queues a run on the default stream, and returns at once.
     *
     * @throws IllegalStateException if the program or an argument has been closed
     */
    public void run() {
        run(kernel.program.gpu.stream());
    }

    /**
     * Queues a run, and returns at once.
     *
     * @param stream the stream
     * @throws IllegalStateException if the stream, the program or an argument has been closed
     */
    public void run(GpuStream stream) {
        Lane lane = stream.lane();
        lane.enter(kernel.program, used);
        try {
            kernel.queue(lane, shape, block);
        } finally {
            lane.exit();
        }
        kernel.finishLaunch(stream, lane);
    }
}
