package example;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.exp;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.rand;
import static org.apache.spark.sql.functions.randn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Fits a logistic model to a DataFrame by gradient descent: once on the executors' devices, and once in plain Java.
 * On the way, one task fails and one executor dies. Exits with 1 unless both fits agree and both mishaps have happened.
 *
 * <p>Usage: {@code LogisticRegression [rows]}.
 */
public final class LogisticRegression {
    private static final int PARTITIONS = 4;
    private static final int STEPS = 12;
    private static final int STEP_WITH_FAILURE = 3;
    private static final int STEP_WITH_DEATH = 6;
    private static final double RATE = 4;
    /** Both sum in doubles, but in different orders. */
    private static final double TOLERANCE = 1e-9;

    private LogisticRegression() {
    }

    public static void main(String[] args) {
        long rows = args.length > 0 ? Long.parseLong(args[0]) : 300_000;
        List<GpuTask.Outcome> outcomes = new ArrayList<>();
        double[] onDevices;
        double[] inJava;
        SparkSession spark = SparkSession.builder().appName("Logistic regression on jcuda.gpu").getOrCreate();
        try {
            JavaRDD<Batch> batches = samples(spark, rows).javaRDD().mapPartitions(Batch::pack).cache();
            onDevices = descend(rows, (step, weights) -> {
                List<GpuTask.Outcome> tasks = stepOnDevices(batches, step, weights);
                outcomes.addAll(tasks);
                return tasks.stream().map(GpuTask.Outcome::gradient).toList();
            });
            inJava = descend(rows, (step, weights) -> batches.map(batch -> batch.gradientInJava(weights)).collect());
        } finally {
            spark.stop();
        }
        double difference = IntStream.range(0, Batch.FEATURES).mapToDouble(k -> Math.abs(onDevices[k] - inJava[k]))
            .max().orElseThrow();
        boolean wentAsPlanned = report(outcomes);
        System.out.println("Weights from " + rows + " rows: "
            + Arrays.stream(onDevices).mapToObj("%.2f"::formatted).collect(Collectors.joining(" ")));
        System.out.printf("Largest difference from plain Java: %.1e (%.0e allowed).%n", difference, TOLERANCE);
        System.exit(difference <= TOLERANCE && wentAsPlanned ? 0 : 1);
    }

    /** Random features, and labels that follow the weights -1, -0.75 and so on. */
    private static Dataset<Row> samples(SparkSession spark, long rows) {
        Column[] features = IntStream.range(0, Batch.FEATURES)
            .mapToObj(k -> randn(100L * k).cast("float").as("x" + k)).toArray(Column[]::new);
        Column margin = IntStream.range(0, Batch.FEATURES).mapToObj(k -> col("x" + k).multiply(k / 4.0 - 1))
            .reduce(lit(0), Column::plus);
        Column label = rand(-100).multiply(exp(margin.multiply(-1)).plus(1)).lt(1).cast("float");
        return spark.range(0, rows, 1, PARTITIONS).select(features).withColumn("label", label);
    }

    private static double[] descend(long rows, BiFunction<Integer, double[], List<double[]>> gradients) {
        double[] weights = new double[Batch.FEATURES];
        for (int step = 0; step < STEPS; step++) {
            for (double[] gradient : gradients.apply(step, weights.clone())) {
                Arrays.setAll(weights, k -> weights[k] - RATE * gradient[k] / rows);
            }
        }
        return weights;
    }

    private static List<GpuTask.Outcome> stepOnDevices(JavaRDD<Batch> batches, int step, double[] weights) {
        List<GpuTask.Outcome> tasks = batches
            .mapPartitions(part -> List.of(GpuTask.run(part, weights, () -> misbehave(step))).iterator()).collect();
        for (int partition = 0; partition < tasks.size(); partition++) {
            if (tasks.get(partition).retried()) {
                System.out.printf("Step %d: partition %d was run again, on executor %s, after %s.%n", step, partition,
                    tasks.get(partition).executor(), step == STEP_WITH_DEATH ? "an executor died" : "a task failed");
            }
        }
        return tasks;
    }

    private static void misbehave(int step) {
        TaskContext task = TaskContext.get();
        if (task.partitionId() == 0 && task.attemptNumber() == 0) {
            if (step == STEP_WITH_FAILURE) {
                throw new IllegalStateException("This task fails on purpose");
            } else if (step == STEP_WITH_DEATH) {
                Runtime.getRuntime().halt(1);
            }
        }
    }

    /** Prints who did what, and returns whether both mishaps have happened and no executor has compiled twice. */
    private static boolean report(List<GpuTask.Outcome> outcomes) {
        Map<String, List<GpuTask.Outcome>> byExecutor = outcomes.stream()
            .collect(Collectors.groupingBy(GpuTask.Outcome::executor, TreeMap::new, Collectors.toList()));
        boolean compiledOnce = true;
        for (List<GpuTask.Outcome> tasks : byExecutor.values()) {
            GpuTask.Outcome first = tasks.get(0);
            long compiles = tasks.stream().filter(GpuTask.Outcome::compiled).count();
            System.out.printf("Executor %s, process %d, %s: %d tasks, %d batches, %s.%n", first.executor(),
                first.process(), first.device(), tasks.size(), tasks.stream().mapToInt(GpuTask.Outcome::batches).sum(),
                compiles == 0 ? "the kernel came from the cache" : compiles + " compile");
            compiledOnce &= compiles <= 1;
        }
        return compiledOnce && outcomes.stream().filter(GpuTask.Outcome::retried).count() >= 2;
    }
}
