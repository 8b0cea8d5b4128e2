package jcuda.gpu;

import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphLaunch;
import static jcuda.gpu.Status.check;

import jcuda.driver.CUgraphExec;

/**
 * Recorded work that can be run again and again, for about the cost of one launch. {@link Gpu#capture} makes it.
 *
 * <pre>{@code
 * Graph step = gpu.capture(() -> {
 *     forces.launch(grid, n, positions, velocities);
 *     move.launch(grid, n, positions, velocities);
 * });
 * for (int i = 0; i < 1000; i++) {
 *     step.launch();
 * }
 * }</pre>
 *
 * <p>Numbers that were given to a kernel are fixed, and arrays are read afresh in each run. So put what changes from
 * run to run into an array. The graph keeps its arrays and programs alive, even if they are closed.
 */
public final class Graph extends GpuResource {
    private final CUgraphExec handle;

    Graph(Gpu gpu, CUgraphExec handle, Resource[] used) {
        super(gpu, Resource.destroyedBy(gpu.owner, () -> check(cuGraphExecDestroy(handle)), used));
        this.handle = handle;
    }

    /** Queues one run on the default stream. */
    public void launch() {
        launch(gpu.stream());
    }

    /**
     * Queues one run.
     *
     * @param stream the stream
     */
    public void launch(GpuStream stream) {
        Lane lane = stream.lane().requireRunning("launch another graph");
        lane.submit("launch a graph", () -> check(cuGraphLaunch(handle, lane.handle)), this);
        Natives.keepReachable(stream);
    }

    /**
     * Returns the executable graph, for JCuda's API. It stays this object's to destroy.
     *
     * @return the handle
     */
    public CUgraphExec handle() {
        requireOpen();
        return handle;
    }
}
