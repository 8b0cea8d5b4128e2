package jcuda.tests.libraries.cusparse;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The reference: small matrices, row by row. A vector is a matrix of one column. */
final class Dense {
    static final double TOLERANCE = 2e-3;

    /** Four rows and eight columns. No two values are alike, a row is empty, and so are some blocks. */
    static final double[][] WIDE = {
        {1, 0, 2, 0, 0, 0, 0, 3},
        {0, 4, 0, 0, 0, 0, 5, 0},
        {0, 0, 0, 0, 0, 0, 0, 0},
        {6, 0, 0, 0, 7, 8, 0, 0}};

    /** Eight by eight, with a diagonal and one more below it. */
    static final double[][] LOWER = of(8, 8, (row, column) -> row == column ? 3 + row % 3 : row == column + 1 ? 1 : 0);

    /** Tridiagonal and positive definite, so that its incomplete factors are complete. */
    static final double[][] DEFINITE = times(LOWER, transposed(LOWER));

    interface Element {
        double at(int row, int column);
    }

    interface Choice {
        boolean at(int row, int column);
    }

    private Dense() {
    }

    static double[][] of(int rows, int columns, Element element) {
        double[][] matrix = new double[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                matrix[row][column] = element.at(row, column);
            }
        }
        return matrix;
    }

    /** 1, 2, 3 and so on, down the columns. */
    static double[][] counting(int rows, int columns) {
        return of(rows, columns, (row, column) -> 1 + row + rows * column);
    }

    static double[][] transposed(double[][] a) {
        return of(a[0].length, a.length, (row, column) -> a[column][row]);
    }

    static double[][] times(double[][] a, double[][] b) {
        return of(a.length, b[0].length,
            (row, column) -> IntStream.range(0, b.length).mapToDouble(k -> a[row][k] * b[k][column]).sum());
    }

    static double[][] sum(double alpha, double[][] a, double beta, double[][] b) {
        return of(a.length, a[0].length, (row, column) -> alpha * a[row][column] + beta * b[row][column]);
    }

    /** With zeros for the elements that a test rejects by their row and column. */
    static double[][] where(double[][] a, Choice isKept) {
        return of(a.length, a[0].length, (row, column) -> isKept.at(row, column) ? a[row][column] : 0);
    }

    static double[][] above(double threshold, double[][] a) {
        return where(a, (row, column) -> a[row][column] > threshold);
    }

    static double[] byColumn(double[][] a) {
        return byRow(transposed(a));
    }

    static double[] byRow(double[][] a) {
        return Arrays.stream(a).flatMapToDouble(Arrays::stream).toArray();
    }

    static void assertClose(double[][] expected, double[][] actual) {
        assertArrayEquals(byRow(expected), byRow(actual), TOLERANCE);
    }
}
