package jcuda.tests.behaviour;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import jcuda.driver.CUDA_HOST_NODE_PARAMS;
import jcuda.driver.CUhostFn;

/** User data that counts the runs of its callback, and shows whether the binding still holds it. */
final class Witness {
    /** Counts a run. */
    static final CUhostFn COUNT = data -> ((Data) data).runs.incrementAndGet();

    private final AtomicInteger runs = new AtomicInteger();
    private WeakReference<Object> data;

    /** The object to give as user data. Only the binding may keep it. */
    Object data() {
        return watch(new Data(runs));
    }

    /** Watches another object in place of the user data. */
    <T> T watch(T object) {
        data = new WeakReference<>(object);
        return object;
    }

    CUDA_HOST_NODE_PARAMS node() {
        CUDA_HOST_NODE_PARAMS node = new CUDA_HOST_NODE_PARAMS();
        node.fn = COUNT;
        node.userData = data();
        return node;
    }

    int runs() {
        return runs.get();
    }

    boolean isHeld() {
        // CUDA destroys user objects on a thread of its own, so a wrong release needs a moment to show.
        pause();
        System.gc();
        return data.get() != null;
    }

    void assertHeld() {
        assertTrue(isHeld(), "the user data was released too early");
    }

    void assertReleased() {
        await("the user data is still held", () -> {
            System.gc();
            return data.get() == null;
        });
    }

    /** Waits for what another thread is about to bring about. */
    static void await(String otherwise, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
        while (!condition.getAsBoolean()) {
            assertTrue(System.nanoTime() - deadline < 0, otherwise);
            pause();
        }
    }

    private static void pause() {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }

    private static final class Data {
        private final AtomicInteger runs;

        Data(AtomicInteger runs) {
            this.runs = runs;
        }
    }
}
