package example;

import java.io.Serializable;
import java.util.Iterator;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Grid;
import jcuda.gpu.Program;
import jcuda.gpu.Source;
import jcuda.gpu.Type;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;

/** All of the job's GPU code: one task, which sums the gradient over the batches of its partition. */
final class GpuTask {
    private static final Source SOURCE =
        Source.resource(GpuTask.class, "gradient.cu").define("FEATURES", Batch.FEATURES);
    private static final int ROWS_PER_THREAD = 16;

    private GpuTask() {
    }

    /** A task's result, and who has computed it. */
    record Outcome(double[] gradient, String executor, long process, String device, int batches, boolean compiled,
        boolean retried) implements Serializable {
    }

    /** {@code mishap} runs while work is queued, and may throw or end the JVM. */
    static Outcome run(Iterator<Batch> batches, double[] weights, Runnable mishap) {
        TaskContext task = TaskContext.get();
        int ordinal = Integer.parseInt(task.resourcesJMap().get("gpu").addresses()[0]);
        // Whether the task ends or fails, this frees what it has made, and nothing of the executor's other tasks.
        try (Gpu gpu = Gpu.borrow(ordinal)) {
            Program program = gpu.compile(SOURCE);
            DeviceArray<double[]> model = gpu.upload(weights);
            DeviceArray<double[]> sums = gpu.allocate(Type.DOUBLE, weights.length);
            int count = 0;
            for (; batches.hasNext(); count++) {
                Batch batch = batches.next();
                try (DeviceArray<float[]> rows = gpu.upload(batch.numbers())) {
                    Grid grid = Grid.covering(batch.count() / ROWS_PER_THREAD + 1).threads(128);
                    program.kernel("gradient").launch(grid, batch.count(), rows, model, sums);
                }
            }
            mishap.run();
            return new Outcome(sums.toArray(), SparkEnv.get().executorId(), ProcessHandle.current().pid(),
                gpu.toString(), count, !program.isFromCache(), task.attemptNumber() > 0);
        }
    }
}
