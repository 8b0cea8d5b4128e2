package jcuda.gpu;

/**
 * Something that a {@link Gpu} has made and that has to be freed: memory, a program, a stream and so on.
 *
 * <p>It is freed when it is closed, when its {@code Gpu} is closed, or some time after it has become unreachable,
 * whichever comes first. Closing is always safe. Work that is already queued, and graphs that were captured with the
 * object, keep what they need until they are done with it; any later use throws {@link IllegalStateException}.
 */
public class GpuResource implements AutoCloseable {
    final Gpu gpu;
    final Resource resource;
    volatile boolean isViewClosed;

    /** The object that this one is a view of, which it keeps reachable; or null. */
    private final GpuResource whole;

    GpuResource(Gpu gpu, Resource resource) {
        this.gpu = gpu;
        this.resource = resource;
        this.whole = null;
        resource.follow(this, true);
    }

    /** A view. Closing it leaves the whole as it is. */
    GpuResource(GpuResource of) {
        of.requireOpen();
        this.gpu = of.gpu;
        this.resource = of.resource;
        this.whole = of.whole == null ? of : of.whole;
    }

    /**
     * Returns the {@code Gpu} that has made this.
     *
     * @return the {@code Gpu}
     */
    public final Gpu gpu() {
        return gpu;
    }

    /**
     * Tells whether this has been closed, by itself or with what it belongs to.
     *
     * @return true if it can no longer be used
     */
    public final boolean isClosed() {
        return isViewClosed || resource.isClosed();
    }

    /** Frees this once queued work no longer needs it. Closing it again does nothing. */
    @Override
    public void close() {
        if (whole == null) {
            resource.close();
        } else {
            isViewClosed = true;
        }
    }

    final void requireOpen() {
        if (isClosed()) {
            throw closed();
        }
    }

    final IllegalStateException closed() {
        return new IllegalStateException(this + " is closed" + (gpu.isClosed() ? ", as is its Gpu" : "")
            + ". Close it only after its last use.");
    }

    final void requireUsableOn(Device device) {
        requireOpen();
        if (resource.owner.device != device) {
            throw new IllegalArgumentException(this + " belongs to " + resource.owner.device + ", and cannot be used "
                + "on " + device + ". Make one with that device's Gpu, and copy any data through the host.");
        }
    }

    /** Keeps the resource from being freed until the caller releases it. */
    final Resource hold() {
        if (isClosed() || !resource.retain()) {
            throw closed();
        }
        Natives.keepReachable(this);
        return resource;
    }

    /** Runs an action that no stream's lock protects from a concurrent {@link #close}. */
    final void whileHeld(Runnable action) {
        Resource held = hold();
        try {
            action.run();
        } finally {
            held.release();
        }
    }

    @Override
    public String toString() {
        return getClass().getSimpleName();
    }
}
