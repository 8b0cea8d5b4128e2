package jcuda.tests.libraries.cublas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/** A small dense matrix, with the plain arithmetic that the references need. A vector has one column. */
public final class Matrix {
    public final int rows;
    public final int columns;

    private final Complex[][] elements;

    public Matrix(int rows, int columns, BiFunction<Integer, Integer, Complex> element) {
        this.rows = rows;
        this.columns = columns;
        elements = new Complex[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                elements[row][column] = element.apply(row, column);
            }
        }
    }

    public static Matrix vector(Complex... elements) {
        return new Matrix(elements.length, 1, (row, column) -> elements[row]);
    }

    public static Matrix diagonal(Matrix vector) {
        return new Matrix(vector.rows, vector.rows, (i, j) -> i.equals(j) ? vector.at(i, 0) : Complex.ZERO);
    }

    public static Matrix identity(int order) {
        return diagonal(new Matrix(order, 1, (i, j) -> Complex.ONE));
    }

    public Complex at(int row, int column) {
        return elements[row][column];
    }

    public Matrix plus(Matrix other) {
        return new Matrix(rows, columns, (i, j) -> at(i, j).plus(other.at(i, j)));
    }

    public Matrix times(Complex factor) {
        return new Matrix(rows, columns, (i, j) -> at(i, j).times(factor));
    }

    public Matrix times(Matrix other) {
        assertEquals(columns, other.rows, "the inner dimension of a reference");
        return new Matrix(rows, other.columns, (i, j) -> {
            Complex sum = Complex.ZERO;
            for (int inner = 0; inner < columns; inner++) {
                sum = sum.plus(at(i, inner).times(other.at(inner, j)));
            }
            return sum;
        });
    }

    public Matrix transposed() {
        return transposed(false);
    }

    public Matrix adjoint() {
        return transposed(true);
    }

    public Matrix transposed(boolean conjugates) {
        return new Matrix(columns, rows, (i, j) -> conjugates ? at(j, i).conjugate() : at(j, i));
    }

    /** A symmetric or Hermitian matrix that is made from this square one. */
    public Matrix mirrored(boolean conjugates) {
        return plus(transposed(conjugates));
    }

    /** Zero wherever {@code kept} does not hold. */
    public Matrix only(BiPredicate<Integer, Integer> kept) {
        return new Matrix(rows, columns, (i, j) -> kept.test(i, j) ? at(i, j) : Complex.ZERO);
    }

    /** With a diagonal so large that the matrix is far from singular. */
    public Matrix dominant() {
        return plus(identity(Math.max(rows, columns)).times(Complex.real(32)));
    }

    public void assertCloseTo(Matrix expected, double tolerance) {
        for (int row = 0; row < expected.rows; row++) {
            for (int column = 0; column < expected.columns; column++) {
                Complex wanted = expected.at(row, column);
                assertTrue(at(row, column).minus(wanted).size() <= tolerance * (1 + wanted.size()),
                    "at " + row + ", " + column + " there is " + at(row, column) + ", and not " + wanted);
            }
        }
    }
}
