package jcuda.gpu;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What lies behind a {@link GpuResource}: how to free it, and which streams have work that uses it.
 *
 * <p>A stream must be <i>admitted</i> before its work may use the resource. For memory, either the default stream is
 * admitted or any number of others are, and at each change the new side first waits for the old. So a launch only has
 * to find its stream in a short array, and freeing is just one more use by the default stream.
 */
final class Resource extends Counted {
    private static final Lane[] NONE = {};
    private static final Object CLOSED = new Object();
    private static final AtomicReferenceFieldUpdater<Resource, Object> LATEST =
        AtomicReferenceFieldUpdater.newUpdater(Resource.class, Object.class, "latest");

    final Owner owner;
    /** The address under which a {@link LeakCheck} knows it, or 0. */
    long allocation;

    private final Consumer<Resource> free;
    /** What a use of this one uses too. They outlast their own closing while this one exists. */
    private final Resource[] parts;
    private volatile boolean isOrdered;
    /** Changed only under {@link Device#ordering}. */
    private volatile Lane[] admitted = NONE;
    /** {@link #CLOSED}; or an admitted stream, if there are no parts; or null. Most launches look no further. */
    private volatile Object latest;
    private volatile Owner.Tracker tracker;

    /** Takes over one hold on each part. {@code free} must itself allow for queued work. */
    Resource(Owner owner, Consumer<Resource> free, Resource... parts) {
        if (!owner.home.retain()) {
            throw new IllegalStateException("The Gpu is closed");
        }
        this.owner = owner;
        this.free = free;
        this.parts = parts;
    }

    /** A resource that these calls of the driver destroy, once the work that uses it has finished. */
    static Resource destroyedBy(Owner owner, Runnable calls, Resource... parts) {
        return new Resource(owner, resource -> {
            owner.device.quietly(resource::awaitUsers);
            owner.device.run("free an object", calls);
        }, parts);
    }

    /** Marks memory that no stream has used. */
    Resource startingOrdered() {
        isOrdered = true;
        return this;
    }

    /** Marks memory that the default stream has just made. No other thread knows it yet. */
    Resource startingAtHome() {
        setAdmitted(owner.home.alone);
        return startingOrdered();
    }

    /** Closes this when {@code holder} is unreachable, and optionally with the {@link Gpu}. */
    void follow(Object holder, boolean endsWithGpu) {
        tracker = owner.track(holder, this, endsWithGpu);
        if (endsWithGpu && (owner.isClosed() || isClosed())) {
            tracker.cancel();
            close();
            owner.requireOpen();
        }
    }

    boolean isClosed() {
        return latest == CLOSED;
    }

    void close() {
        if (LATEST.getAndSet(this, CLOSED) != CLOSED) {
            if (tracker != null) {
                tracker.cancel();
            }
            LeakCheck.noteClosed(allocation);
            release();
        }
    }

    @Override
    void destroy() {
        try {
            owner.device.quietly(() -> free.accept(this));
        } finally {
            for (Resource part : parts) {
                part.release();
            }
            owner.home.release();
        }
    }

    boolean isReadyFor(Lane lane) {
        return latest == lane || admits(lane) && !isClosed();
    }

    private void setAdmitted(Lane[] lanes) {
        admitted = lanes;
        Lane last = lanes.length == 0 || parts.length > 0 ? null : lanes[lanes.length - 1];
        LATEST.updateAndGet(this, old -> old == CLOSED ? CLOSED : last);
    }

    private boolean admits(Lane lane) {
        for (Resource part : parts) {
            if (!part.admits(lane)) {
                return false;
            }
        }
        return admitsItself(lane);
    }

    private boolean admitsItself(Lane lane) {
        for (Lane user : admitted) {
            if (user == lane) {
                return true;
            }
        }
        return false;
    }

    /** Under {@link Device#ordering}. */
    void admit(Lane lane) {
        for (Resource part : parts) {
            part.admit(lane);
        }
        if (admitsItself(lane)) {
            return;
        }
        if (isOrdered && lane == owner.home) {
            gather();
            return;
        }
        if (isOrdered) {
            setAdmitted(admitsItself(owner.home) ? NONE : admitted);
            lane.follow(owner.home);
        }
        setAdmitted(Stream.concat(Arrays.stream(admitted).filter(Lane::mayHaveWork), Stream.of(lane))
            .toArray(Lane[]::new));
    }

    private void gather() {
        Lane[] others = admitted;
        // From here on no new work gets in, and each stream's lock lets the work that is already in be queued first.
        setAdmitted(NONE);
        for (Lane other : others) {
            owner.home.follow(other);
        }
        setAdmitted(owner.home.alone);
    }

    /** Puts the default stream behind all work that uses this, and treats it as memory from now on. */
    void returnHome() {
        if (admitted == owner.home.alone && isOrdered) {
            return;
        }
        owner.device.ordering.lock();
        try {
            isOrdered = true;
            gather();
        } finally {
            owner.device.ordering.unlock();
        }
    }

    void awaitUsers() {
        Lane[] users;
        owner.device.ordering.lock();
        try {
            users = admitted;
        } finally {
            owner.device.ordering.unlock();
        }
        for (Lane user : users) {
            user.await();
        }
    }
}
