package jcuda.tests.libraries.cusparse;

import static jcuda.jcusparse.JCusparse.cusparseCreateCsr;
import static jcuda.jcusparse.JCusparse.cusparseCsrSetPointers;
import static jcuda.jcusparse.JCusparse.cusparseSpMatGetSize;
import static jcuda.tests.libraries.cusparse.Dense.byRow;
import static jcuda.tests.libraries.cusparse.Sparse.INT;
import static jcuda.tests.libraries.cusparse.Sparse.ZERO;
import static jcuda.tests.libraries.cusparse.Sparse.sparseMatrix;
import static jcuda.tests.support.Memory.ints;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import jcuda.driver.CUdeviceptr;
import jcuda.jcusparse.cusparseSpMatDescr;
import jcuda.tests.support.Memory;

/** A matrix on the device in BSR with row-major blocks. With blocks of one element, that is CSR. */
final class Compressed {
    final int rows;
    final int columns;
    final CUdeviceptr offsets;
    final CUdeviceptr indices;
    final CUdeviceptr values;
    /** The number of blocks that it was made with. */
    final int count;

    private final Precision precision;
    private final int height;
    private final int width;

    /** The arrays have room for every block, so that a matrix of zeros can receive any result. */
    Compressed(Precision precision, double[][] dense, int height, int width) {
        this.precision = precision;
        this.height = height;
        this.width = width;
        rows = dense.length / height;
        columns = dense[0].length / width;
        int[] starts = new int[rows + 1];
        int[] places = new int[rows * columns];
        double[] stored = new double[places.length * height * width];
        int found = 0;
        for (int place = 0; place < places.length; place++) {
            int top = place / columns * height;
            int left = place % columns * width;
            double[] block = byRow(Dense.of(height, width, (row, column) -> dense[top + row][left + column]));
            if (Arrays.stream(block).anyMatch(value -> value != 0)) {
                System.arraycopy(block, 0, stored, found * block.length, block.length);
                places[found++] = place % columns;
            }
            starts[place / columns + 1] = found;
        }
        count = found;
        offsets = Memory.upload(starts);
        indices = Memory.upload(places);
        values = precision.upload(stored);
    }

    static Compressed csr(Precision precision, double[][] dense) {
        return new Compressed(precision, dense, 1, 1);
    }

    static Compressed emptyLike(Precision precision, double[][] dense, int height, int width) {
        return new Compressed(precision, new double[dense.length][dense[0].length], height, width);
    }

    /** In the order in which the older routines take them. */
    List<Object> arrays() {
        return Arrays.asList(values, offsets, indices);
    }

    List<Object> pattern() {
        return Arrays.asList(offsets, indices);
    }

    /** The row of each block. */
    int[] rowIndices() {
        int[] starts = ints(offsets, rows + 1);
        return IntStream.range(0, rows).flatMap(row -> IntStream.range(starts[row], starts[row + 1]).map(it -> row))
            .toArray();
    }

    double[][] download() {
        int[] blockRows = rowIndices();
        int[] blockColumns = ints(indices, blockRows.length);
        double[] stored = precision.download(values, blockRows.length * height * width);
        double[][] dense = new double[rows * height][columns * width];
        for (int index = 0; index < stored.length; index++) {
            int block = index / (height * width);
            int row = blockRows[block] * height + index / width % height;
            dense[row][blockColumns[block] * width + index % width] = stored[index];
        }
        return dense;
    }

    /** A descriptor of the generic API, for a matrix in CSR. */
    cusparseSpMatDescr describe() {
        return sparseMatrix(it -> cusparseCreateCsr(it, rows, columns, count, offsets, indices, values, INT, INT, ZERO,
            precision.type));
    }

    /** Gives a descriptor these arrays, once cuSPARSE has counted its values. */
    void receive(cusparseSpMatDescr result, int expectedCount) {
        assertEquals(expectedCount, longOf(found -> cusparseSpMatGetSize(result, new long[1], new long[1], found)));
        cusparseCsrSetPointers(result, offsets, indices, values);
    }
}
