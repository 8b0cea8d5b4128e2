package jcuda.gpu;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * A reentrant lock whose release is a plain store. {@link ReentrantLock}'s has a fence, which costs over 1% of a launch
 * right after the driver has written to the device. Without the fence a wake-up can be missed, so the one thread that
 * is next in line also looks again by itself.
 */
final class LaneLock {
    private static final long NOBODY = 0;
    private static final long LOOK_AGAIN_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final AtomicLongFieldUpdater<LaneLock> HOLDER =
        AtomicLongFieldUpdater.newUpdater(LaneLock.class, "holder");

    /** A thread's id. Storing the thread itself would bring in the collector's own fence. */
    private volatile long holder;
    private int extraHolds;
    private volatile Thread next;
    /** Whoever has this is next. */
    private final ReentrantLock line = new ReentrantLock();

    void lock() {
        if (!HOLDER.compareAndSet(this, NOBODY, Thread.currentThread().getId())) {
            lockSlowly();
        }
    }

    private void lockSlowly() {
        if (isHeldByCurrentThread()) {
            extraHolds++;
            return;
        }
        Thread self = Thread.currentThread();
        boolean wasInterrupted = false;
        line.lock();
        next = self;
        while (!HOLDER.compareAndSet(this, NOBODY, self.getId())) {
            wasInterrupted |= Thread.interrupted();
            LockSupport.parkNanos(this, LOOK_AGAIN_NANOS);
        }
        next = null;
        line.unlock();
        if (wasInterrupted) {
            self.interrupt();
        }
    }

    void unlock() {
        if (extraHolds > 0) {
            extraHolds--;
            return;
        }
        HOLDER.lazySet(this, NOBODY);
        Thread waiting = next;
        if (waiting != null) {
            LockSupport.unpark(waiting);
        }
    }

    boolean isHeldByCurrentThread() {
        return holder == Thread.currentThread().getId();
    }
}
