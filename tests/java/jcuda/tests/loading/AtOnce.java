package jcuda.tests.loading;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;

/** Starts tasks at the same moment, each on a thread of its own. */
final class AtOnce {
    private AtOnce() {
    }

    static <T> List<T> run(List<Callable<T>> tasks) throws Exception {
        CyclicBarrier start = new CyclicBarrier(tasks.size());
        List<FutureTask<T>> running = new ArrayList<>();
        for (Callable<T> task : tasks) {
            FutureTask<T> future = new FutureTask<>(() -> {
                start.await();
                return task.call();
            });
            running.add(future);
            new Thread(future).start();
        }
        List<T> results = new ArrayList<>();
        for (FutureTask<T> future : running) {
            results.add(future.get());
        }
        return results;
    }
}
