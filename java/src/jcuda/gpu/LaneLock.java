package jcuda.gpu;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * A reentrant lock whose release is a plain store, until two threads have met at it. The fence in the release of a
 * {@link ReentrantLock} costs over 1% of a launch. Without it no waiter can be woken reliably, so the first thread that
 * has to wait polls, and from then on all threads go through a {@code ReentrantLock} too.
 */
final class LaneLock {
    private static final long NOBODY = 0;
    private static final long POLL_NANOS = TimeUnit.MICROSECONDS.toNanos(100);
    private static final AtomicLongFieldUpdater<LaneLock> HOLDER =
        AtomicLongFieldUpdater.newUpdater(LaneLock.class, "holder");

    private final ReentrantLock shared = new ReentrantLock();
    private volatile boolean isShared;
    /** A thread's id. Storing the thread itself would bring in the collector's own fence. */
    private volatile long holder;
    /** These two are the holder's. */
    private int extraHolds;
    private boolean holdsShared;

    void lock() {
        if (isShared || !tryLock()) {
            lockSlowly();
        }
    }

    private boolean tryLock() {
        return HOLDER.compareAndSet(this, NOBODY, Thread.currentThread().getId());
    }

    private void lockSlowly() {
        if (isHeldByCurrentThread()) {
            extraHolds++;
            return;
        }
        isShared = true;
        shared.lock();
        while (!tryLock()) {
            LockSupport.parkNanos(this, POLL_NANOS);
        }
        holdsShared = true;
    }

    void unlock() {
        if (extraHolds > 0) {
            extraHolds--;
        } else if (holdsShared) {
            holdsShared = false;
            holder = NOBODY;
            shared.unlock();
        } else {
            HOLDER.lazySet(this, NOBODY);
        }
    }

    boolean isHeldByCurrentThread() {
        return holder == Thread.currentThread().getId();
    }
}
