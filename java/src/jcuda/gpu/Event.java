package jcuda.gpu;

import static jcuda.driver.CUstream_flags.CU_STREAM_NON_BLOCKING;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventDestroy;
import static jcuda.driver.JCudaDriver.cuEventElapsedTime;
import static jcuda.driver.JCudaDriver.cuEventQuery;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuEventSynchronize;
import static jcuda.driver.JCudaDriver.cuStreamWaitEvent;
import static jcuda.gpu.Status.check;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import jcuda.driver.CUevent;

/**
 * A point in a stream's work, from {@link GpuStream#record}. The host and other streams can wait for it, and two such
 * points measure the time that the device has taken between them:
 *
 * <pre>{@code
 * Event start = gpu.stream().record();
 * kernel.launch(grid, n, data);
 * Duration taken = gpu.stream().record().since(start);
 * }</pre>
 */
public final class Event extends GpuResource {
    private final CUevent handle;
    /** The capture in which this only stands for a dependency, or null. */
    private final Capture capture;

    private Event(Gpu gpu, CUevent handle, Capture capture) {
        // CUDA itself keeps an event for the streams that still wait for it.
        super(gpu, new Resource(gpu.owner,
            event -> event.owner.device.run("destroy an event", () -> check(cuEventDestroy(handle)))));
        this.handle = handle;
        this.capture = capture;
    }

    static Event recordedOn(Gpu gpu, Lane lane) {
        lane.requireOpen();
        lane.device.allocator.freeUnreachable();
        CUevent handle = new CUevent();
        lane.device.run("create an event", () -> check(cuEventCreate(handle, 0)));
        Event event = new Event(gpu, handle, lane.capture);
        event.whileHeld(() -> lane.submit("record an event", () -> check(cuEventRecord(handle, lane.handle))));
        return event;
    }

    /**
     * Tells whether the work before this point has finished.
     *
     * @return true if it has
     */
    public boolean isDone() {
        requireReal();
        boolean[] done = {false};
        whileHeld(() -> gpu.device.run("query an event", () -> done[0] = Status.isDone(() -> cuEventQuery(handle))));
        return done[0];
    }

    /** Waits until the work before this point has finished. A virtual thread is parked meanwhile. */
    public void synchronize() {
        requireReal();
        Object event = Activity.WAIT.begin();
        if (!Lane.isOnVirtualThread()) {
            whileHeld(() -> gpu.device.run("wait for an event", () -> check(cuEventSynchronize(handle))));
        } else if (!isDone()) {
            Lane.requireSuccess(gpu.device, completion().join());
        }
        Activity.WAIT.end(event, gpu.device, "event", 0);
    }

    /**
     * Returns a future of the work before this point, as {@link GpuStream#whenDone} does for a whole stream.
     *
     * @return the future
     */
    public CompletableFuture<Void> whenDone() {
        requireReal();
        return Lane.publish(gpu.device, completion());
    }

    /** Only streams have callbacks. CUDA lets this one finish its work after it is destroyed. */
    private CompletableFuture<Integer> completion() {
        requireOpen();
        Lane waiter = Lane.create(gpu.device, CU_STREAM_NON_BLOCKING, null);
        try {
            delay(waiter);
            return waiter.completion();
        } finally {
            waiter.release();
        }
    }

    /**
     * Waits for both points, and returns the time between them as the device has measured it.
     *
     * @param start the earlier point, on the same device
     * @return the time, to about half a microsecond
     */
    public Duration since(Event start) {
        start.requireUsableOn(gpu.device);
        start.synchronize();
        synchronize();
        float[] milliseconds = {0};
        whileHeld(() -> start.whileHeld(() -> gpu.device.run("measure the time between two events",
            () -> check(cuEventElapsedTime(milliseconds, start.handle, handle)))));
        return Duration.ofNanos(Math.round(milliseconds[0] * 1e6));
    }

    /**
     * Returns the event, for JCuda's API. It stays this object's to destroy.
     *
     * @return the handle
     */
    public CUevent handle() {
        requireOpen();
        return handle;
    }

    void delay(Lane lane) {
        if (lane.capture != capture) {
            throw new IllegalStateException("A wait and its event must both be inside one capture, or both outside");
        }
        whileHeld(() -> lane.submit("wait for an event", () -> check(cuStreamWaitEvent(lane.handle, handle, 0))));
    }

    private void requireReal() {
        if (capture != null) {
            throw new IllegalStateException("An event from a capture only orders the work in its graph");
        }
    }
}
