package jcuda.gpu;

import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED;
import static jcuda.driver.CUstream_flags.CU_STREAM_NON_BLOCKING;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphInstantiateWithFlags;
import static jcuda.driver.JCudaDriver.cuStreamBeginCapture;
import static jcuda.driver.JCudaDriver.cuStreamEndCapture;
import static jcuda.gpu.Status.check;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;

/**
 * One thread's recording of a graph. Each stream that the thread uses gets a private stand-in, so the work of other
 * threads on the real streams neither lands in the graph nor spoils it.
 */
final class Capture {
    private final Owner owner;
    /** Stands in for the default stream. */
    private final Lane origin;
    private final Map<Lane, Lane> branches = new HashMap<>();
    private final Set<Resource> held = new HashSet<>();

    Capture(Owner owner) {
        this.owner = owner;
        origin = Lane.create(owner.device, CU_STREAM_NON_BLOCKING, this);
    }

    /** The stand-in for a stream's next piece of work. In a graph, the default stream takes turns with all others. */
    Lane standInFor(Lane real) {
        real.requireOpen();
        if (real == owner.home) {
            branches.values().forEach(origin::follow);
            return origin;
        }
        Lane branch = branches.computeIfAbsent(real, key -> Lane.create(owner.device, CU_STREAM_NON_BLOCKING, this));
        branch.follow(origin);
        return branch;
    }

    void hold(GpuResource used) {
        if (!held.contains(used.resource)) {
            held.add(used.hold());
        }
    }

    Graph record(Gpu gpu, Runnable work) {
        Device device = owner.device;
        CUgraph graph = new CUgraph();
        try {
            // The other modes tie the capture to an operating-system thread, and forbid other threads to allocate.
            device.run("begin a capture",
                () -> check(cuStreamBeginCapture(origin.handle, CU_STREAM_CAPTURE_MODE_RELAXED)));
            try {
                work.run();
            } catch (RuntimeException | Error e) {
                device.quietly(() -> end(graph));
                throw e;
            }
            end(graph);
            CUgraphExec executable = new CUgraphExec();
            device.run("instantiate a graph", () -> check(cuGraphInstantiateWithFlags(executable, graph, 0)));
            Resource[] parts = held.toArray(new Resource[0]);
            held.clear();
            return new Graph(gpu, executable, parts);
        } finally {
            if (!graph.equals(new CUgraph())) {
                device.enter(() -> Status.of(() -> cuGraphDestroy(graph)));
            }
            held.forEach(Resource::release);
            branches.values().forEach(Lane::release);
            origin.release();
        }
    }

    private void end(CUgraph into) {
        // If a branch cannot join, the capture is spoilt, and ending it says so.
        owner.device.quietly(() -> branches.values().forEach(origin::follow));
        owner.device.run("capture a graph", () -> check(cuStreamEndCapture(origin.handle, into)));
    }
}
