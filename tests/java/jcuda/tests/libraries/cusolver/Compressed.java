package jcuda.tests.libraries.cusolver;

import java.util.Arrays;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.tests.libraries.cublas.Complex;
import jcuda.tests.libraries.cublas.Matrix;
import jcuda.tests.libraries.cublas.Precision;
import jcuda.tests.support.Memory;

/** The elements of a matrix that are not zero, in compressed rows. */
final class Compressed {
    final int[] offsets;
    final int[] columns;
    final int count;

    private final Matrix values;

    Compressed(Matrix matrix) {
        int width = matrix.columns;
        int[] places = IntStream.range(0, matrix.rows * width)
            .filter(at -> matrix.at(at / width, at % width).size() > 0)
            .toArray();
        count = places.length;
        columns = Arrays.stream(places).map(at -> at % width).toArray();
        offsets = IntStream.rangeClosed(0, matrix.rows)
            .map(row -> (int) Arrays.stream(places).filter(at -> at < row * width).count()).toArray();
        values = new Matrix(count, 1, (i, j) -> matrix.at(places[i] / width, places[i] % width));
    }

    /** A Hermitian, positive definite and tridiagonal matrix. */
    static Matrix chain(int order, boolean isComplex) {
        return new Matrix(order, order, (i, j) -> i.equals(j) ? Complex.real(4 + 3 * i)
            : Math.abs(i - j) == 1 ? new Complex(1, isComplex ? (i - j) / 2.0 : 0) : Complex.ZERO);
    }

    Pointer values(Precision type, boolean onHost) {
        return new Operand(values, type, 0, onHost).pointer;
    }

    static Pointer indices(int[] indices, boolean onHost) {
        return onHost ? Pointer.to(indices) : Memory.upload(indices);
    }
}
