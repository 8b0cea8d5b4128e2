package jcuda.gpu;

import static jcuda.driver.CUstream_flags.CU_STREAM_DEFAULT;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * All that one {@link Gpu} has made. Nothing here leads strongly to an object that the program holds, so the collector
 * can tell when it has dropped one.
 */
final class Owner {
    final Device device;
    /** The default stream. It takes turns with CUDA's null stream, on which code in JCuda's API mostly works. */
    final Lane home;
    /** The other streams. */
    final Set<Lane> lanes = ConcurrentHashMap.newKeySet();

    private final Set<Tracker> trackers = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean isClosed = new AtomicBoolean();

    Owner(Device device) {
        this.device = device;
        home = Lane.create(device, CU_STREAM_DEFAULT, null);
        device.owners.add(this);
    }

    /** Ends something when it is closed, or when the object that stands for it is unreachable. */
    final class Tracker extends WeakReference<Object> {
        /** Null for the {@link Gpu} itself. */
        private final Resource resource;
        /** Whether {@link Gpu#close} ends it too. */
        private final boolean endsWithGpu;

        private Tracker(Object holder, Resource resource, boolean endsWithGpu) {
            super(holder, device.allocator.unreachable);
            this.resource = resource;
            this.endsWithGpu = endsWithGpu;
        }

        void abandon() {
            if (resource == null) {
                device.quietly(Owner.this::close);
            } else if (!resource.isClosed()) {
                LeakCheck.noteAbandoned(resource.allocation);
                resource.close();
            }
        }

        void cancel() {
            trackers.remove(this);
            clear();
            leaveIfEmpty();
        }
    }

    Tracker track(Object holder, Resource resource, boolean endsWithGpu) {
        Tracker tracker = new Tracker(holder, resource, endsWithGpu);
        trackers.add(tracker);
        return tracker;
    }

    void abandonUnreachable() {
        for (Tracker tracker : trackers) {
            if (tracker.get() == null) {
                tracker.abandon();
            }
        }
    }

    boolean isClosed() {
        return isClosed.get();
    }

    void requireOpen() {
        if (isClosed()) {
            throw new IllegalStateException("The Gpu is closed");
        }
    }

    void awaitAll() {
        lanes.forEach(Lane::await);
        home.await();
    }

    /** Frees everything, and then throws a kernel's fault if the program has not seen it yet. */
    void close() {
        if (isClosed.getAndSet(true)) {
            return;
        }
        home.close();
        lanes.forEach(Lane::close);
        boolean wasReported = device.hasReportedFault();
        try {
            awaitAll();
        } catch (GpuException e) {
            device.stopKeeping();
            if (!wasReported && Status.isFault(e.getCode())) {
                throw e;
            }
        } finally {
            freeAll();
        }
    }

    private void freeAll() {
        List<Tracker> all = new ArrayList<>(trackers);
        for (Tracker tracker : all) {
            if (tracker.resource == null) {
                tracker.cancel();
            } else if (tracker.endsWithGpu) {
                tracker.resource.close();
            }
        }
        leaveIfEmpty();
        device.quietly(home::await);
        if (device.owners.isEmpty()) {
            device.quietly(device.allocator::trim);
        }
        home.release();
    }

    private void leaveIfEmpty() {
        if (isClosed() && trackers.isEmpty()) {
            device.owners.remove(this);
        }
    }
}
