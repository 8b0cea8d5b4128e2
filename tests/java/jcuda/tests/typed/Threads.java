package jcuda.tests.typed;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs numbered tasks at once, and returns their results. */
final class Threads {
    private Threads() {
    }

    static <T> List<T> all(int count, IntFunction<T> task) {
        return start(code -> new Thread(code).start(), count, task).stream().map(CompletableFuture::join)
            .collect(Collectors.toList());
    }

    static <T> List<CompletableFuture<T>> start(Executor threads, int count, IntFunction<T> task) {
        return IntStream.range(0, count)
            .mapToObj(index -> CompletableFuture.supplyAsync(() -> task.apply(index), threads))
            .collect(Collectors.toList());
    }
}
