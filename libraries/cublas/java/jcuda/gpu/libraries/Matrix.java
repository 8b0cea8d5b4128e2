package jcuda.gpu.libraries;

import static jcuda.gpu.libraries.Operands.require;

import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Type;

/**
 * A device array, seen as a matrix. Its elements lie row by row, as in Java and C. For an array that lies column by
 * column, swap the two sizes and take the {@link #transposed} view.
 *
 * @param <A> the Java array that holds such elements on the host
 */
public final class Matrix<A> implements AutoCloseable {
    final boolean isTransposed;

    private final DeviceArray<A> array;
    private final int rows;
    private final int columns;

    private Matrix(DeviceArray<A> array, int rows, int columns, boolean isTransposed) {
        this.array = array;
        this.rows = rows;
        this.columns = columns;
        this.isTransposed = isTransposed;
    }

    /**
     * Gives an array a shape. Nothing is copied.
     *
     * @param <A> the Java array that holds such elements
     * @param array the elements, row by row
     * @param rows the number of rows
     * @param columns the number of columns
     * @return the matrix
     * @throws IllegalArgumentException if the array has another length than rows times columns
     */
    public static <A> Matrix<A> of(DeviceArray<A> array, int rows, int columns) {
        require(lengthOf(rows, columns) == array.length(), "A matrix of %d x %d does not fit %s", rows, columns, array);
        return new Matrix<>(array, rows, columns, false);
    }

    /**
     * Makes a matrix of zeros.
     *
     * @param <A> the Java array that holds such elements
     * @param gpu the device
     * @param type the type of its elements
     * @param rows the number of rows
     * @param columns the number of columns
     * @return the matrix
     */
    public static <A> Matrix<A> allocate(Gpu gpu, Type<A> type, int rows, int columns) {
        return of(gpu.allocate(type, lengthOf(rows, columns)), rows, columns);
    }

    private static long lengthOf(int rows, int columns) {
        require(rows >= 0 && columns >= 0, "A matrix cannot be %d x %d", rows, columns);
        return (long) rows * columns;
    }

    /**
     * Returns a view with rows and columns swapped. Nothing is copied, and complex numbers are not conjugated.
     *
     * @return the view
     */
    public Matrix<A> transposed() {
        return new Matrix<>(array, columns, rows, !isTransposed);
    }

    /**
     * Returns the elements.
     *
     * @return the array, in its own order even if this is a transposed view
     */
    public DeviceArray<A> array() {
        return array;
    }

    /**
     * Returns the height.
     *
     * @return the number of rows
     */
    public int rows() {
        return rows;
    }

    /**
     * Returns the width.
     *
     * @return the number of columns
     */
    public int columns() {
        return columns;
    }

    /** What cuBLAS calls the leading dimension. It reads by columns, and so sees every stored matrix transposed. */
    int stride() {
        return Math.max(1, isTransposed ? rows : columns);
    }

    /** Closes the array. */
    @Override
    public void close() {
        array.close();
    }

    @Override
    public String toString() {
        return rows + " x " + columns + " matrix of " + array.elementType();
    }
}
