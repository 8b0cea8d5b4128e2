package jcuda.tests.support;

import static org.junit.jupiter.api.Assertions.assertAll;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import org.junit.jupiter.api.function.Executable;

/** What to release when the running {@link NeedsDevice} test ends, whether it passes or not. */
public final class Cleanup {
    private static final Deque<Executable> PENDING = new ConcurrentLinkedDeque<>();

    private Cleanup() {
    }

    /** Steps run last in, first out, with exceptions on; one that throws fails the test. */
    public static void defer(Executable step) {
        PENDING.push(step);
    }

    /** Fills an object, and destroys it when the test ends. */
    public static <T> T made(T object, Consumer<T> create, Consumer<T> destroy) {
        create.accept(object);
        defer(() -> destroy.accept(object));
        return object;
    }

    static void run() {
        List<Executable> steps = new ArrayList<>(PENDING);
        PENDING.clear();
        assertAll("cleanup", steps);
    }
}
