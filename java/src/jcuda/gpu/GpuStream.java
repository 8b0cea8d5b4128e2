package jcuda.gpu;

import static jcuda.driver.JCudaDriver.cuMemcpyAsync;
import static jcuda.gpu.Status.check;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import jcuda.driver.CUstream;

/**
 * A queue of work for the device. Its work runs in order, while the host goes on, and may overlap that of other
 * streams. {@link Gpu#stream} is the default one, which all methods use that take no stream.
 *
 * <pre>{@code
 * GpuStream stream = gpu.newStream();
 * stream.copy(pinnedInput, data);
 * kernel.launch(stream, grid, n, data);
 * stream.copy(data, pinnedOutput);
 * stream.whenDone().thenRun(() -> save(pinnedOutput.toArray()));
 * }</pre>
 *
 * <p><b>The default stream takes turns with the others, array by array.</b> Work on another stream sees what the
 * default stream was told earlier to do to its arrays, and the reverse. So {@link DeviceArray#toArray} always has the
 * results of earlier launches. Two other streams are not ordered, unless one {@link #waitFor waits for} an event of
 * the other. The slices of an array count as that array.
 */
public final class GpuStream extends GpuResource {
    private final Lane lane;

    /** The default stream. */
    GpuStream(Gpu gpu) {
        super(gpu, new Resource(gpu.owner, unused -> { }));
        this.lane = gpu.owner.home;
    }

    GpuStream(Gpu gpu, Lane lane) {
        super(gpu, new Resource(gpu.owner, stream -> finish(stream.owner, lane)));
        this.lane = lane;
        gpu.owner.lanes.add(lane);
    }

    private static void finish(Owner owner, Lane lane) {
        lane.close();
        owner.device.quietly(lane::await);
        owner.lanes.remove(lane);
        lane.release();
    }

    /** Where this thread's next work goes. */
    Lane lane() {
        Capture capture = gpu.captureOfThisThread();
        return capture == null ? lane : capture.standInFor(lane);
    }

    /**
     * Queues a copy between device arrays and pinned memory, in any direction, and returns at once.
     *
     * @param <A> the Java array that holds such elements
     * @param from the source
     * @param to the target, of the same type and length
     * @throws IllegalArgumentException if the two do not match, or overlap
     */
    public <A> void copy(TypedMemory<A> from, TypedMemory<A> to) {
        to.requireCopyOf(from);
        Object event = Activity.COPY.begin();
        Lane target = lane();
        target.submit("queue a copy", () -> {
            if (from.byteSize() > 0) {
                check(cuMemcpyAsync(to.devicePointer(), from.devicePointer(), from.byteSize(), target.handle));
            }
        }, from, to);
        Natives.keepReachable(this);
        Activity.COPY.end(event, gpu.device, "queued", from.byteSize());
    }

    /**
     * Marks the work that has been queued so far.
     *
     * @return an event that happens when that work has finished
     */
    public Event record() {
        try {
            return Event.recordedOn(gpu, lane());
        } finally {
            Natives.keepReachable(this);
        }
    }

    /**
     * Holds back the work that is queued here from now on, until an event has happened. The host does not wait.
     *
     * @param event an event of any stream, on any device
     */
    public void waitFor(Event event) {
        event.delay(lane());
        Natives.keepReachable(this);
    }

    /**
     * Waits until the work that has been queued so far has finished. A virtual thread is parked meanwhile, and leaves
     * its carrier to others. An interrupt does not end the wait, and stays set.
     *
     * @throws GpuException if a kernel has failed
     */
    public void synchronize() {
        requireOpen();
        lane().requireRunning("wait for a stream").await();
    }

    /**
     * Returns a future of the work that has been queued so far. Stages that depend on it run on
     * {@link CompletableFuture}'s default executor, and may use the GPU. Cancelling it does not stop the work.
     *
     * @return a future that fails with a {@link GpuException} if a kernel does
     */
    public CompletableFuture<Void> whenDone() {
        Lane target = lane().requireRunning("wait for a stream");
        List<CompletableFuture<Integer>> completion = new ArrayList<>(1);
        target.submit("wait for a stream", () -> completion.add(target.completion()));
        Natives.keepReachable(this);
        return Lane.publish(gpu.device, completion.get(0));
    }

    /**
     * Queues work through JCuda's API or another library, with the same order and protection as a launch has.
     *
     * <pre>{@code
     * stream.enqueue(handle -> cuMemsetD8Async(data.pointer(), (byte) 1, data.byteSize(), handle), data);
     * }</pre>
     *
     * @param calls runs at once, with the device's context current, and gives its work to the stream that it is passed.
     *     It must check its own statuses, and call nothing in this package but the methods that return handles.
     * @param used all that the work touches
     */
    public void enqueue(Consumer<CUstream> calls, GpuResource... used) {
        Lane target = lane();
        target.enter(null, used);
        try {
            gpu.device.enter(() -> calls.accept(target.handle));
        } finally {
            target.exit();
            Natives.keepReachable(this);
        }
    }

    /**
     * Returns the stream, for JCuda's API. It stays this object's to destroy. Work that is given to the handle
     * directly does not keep its arrays alive; {@link #enqueue} sees to that.
     *
     * @return the handle; during a capture, that of the stream which records in this one's place
     */
    public CUstream handle() {
        requireOpen();
        return lane().handle;
    }

    /** Waits for the queued work, and destroys the stream. The default stream ignores this, and ends with its Gpu. */
    @Override
    public void close() {
        if (lane != gpu.owner.home) {
            super.close();
        }
    }
}
