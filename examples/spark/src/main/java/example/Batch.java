package example;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;

/** Many rows in one flat array, which crosses to the device in one copy. A row is its features, and then its label. */
record Batch(float[] numbers) implements Serializable {
    static final int FEATURES = 8;

    private static final int WIDTH = FEATURES + 1;
    private static final int LARGEST = 1 << 16;

    static Iterator<Batch> pack(Iterator<Row> rows) {
        return Stream.generate(() -> next(rows)).takeWhile(batch -> batch.count() > 0).iterator();
    }

    private static Batch next(Iterator<Row> rows) {
        float[] numbers = new float[LARGEST * WIDTH];
        int end = 0;
        while (end < numbers.length && rows.hasNext()) {
            Row row = rows.next();
            for (int column = 0; column < WIDTH; column++) {
                numbers[end++] = row.getFloat(column);
            }
        }
        return new Batch(Arrays.copyOf(numbers, end));
    }

    int count() {
        return numbers.length / WIDTH;
    }

    /** What gradient.cu computes, in plain Java. */
    double[] gradientInJava(double[] weights) {
        double[] sums = new double[FEATURES];
        for (int row = 0; row < numbers.length; row += WIDTH) {
            double margin = 0;
            for (int k = 0; k < FEATURES; k++) {
                margin += weights[k] * numbers[row + k];
            }
            double error = 1 / (1 + Math.exp(-margin)) - numbers[row + FEATURES];
            for (int k = 0; k < FEATURES; k++) {
                sums[k] += error * numbers[row + k];
            }
        }
        return sums;
    }
}
