package jcuda.gpu;

import java.util.concurrent.atomic.AtomicInteger;

/** Something of CUDA's that is destroyed when its last user lets go. Whoever makes it is the first user. */
abstract class Counted {
    private final AtomicInteger users = new AtomicInteger(1);

    /** Adds a user, unless it is too late. */
    final boolean retain() {
        return users.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0;
    }

    final void release() {
        if (users.decrementAndGet() == 0) {
            destroy();
        }
    }

    abstract void destroy();
}
