package jcuda.tests.libraries.cusolver;

import static jcuda.runtime.JCuda.cudaMemcpy;

import java.util.Arrays;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.runtime.cudaMemcpyKind;
import jcuda.tests.libraries.cublas.Complex;
import jcuda.tests.libraries.cublas.Matrix;
import jcuda.tests.libraries.cublas.Precision;
import jcuda.tests.support.Memory;

/** A matrix or a vector in one precision, on the device or in a Java array. */
final class Operand {
    final Precision type;
    /** The leading dimension; 0 where a routine takes none. */
    final int ld;
    final Pointer pointer;

    private final int rows;
    private final int columns;
    private final Object array;
    private final long bytes;

    Operand(Matrix matrix, Precision type, int ld, boolean onHost) {
        this.type = type;
        this.ld = ld;
        rows = matrix.rows;
        columns = matrix.columns;
        Complex[] numbers = new Complex[step() * columns];
        Arrays.setAll(numbers, at -> at % step() < rows ? matrix.at(at % step(), at / step()) : Complex.ZERO);
        array = type.encode(numbers);
        bytes = (long) numbers.length * type.bytes;
        pointer = onHost ? Precision.pointerTo(array) : Memory.device(bytes);
        if (!onHost) {
            cudaMemcpy(pointer, Precision.pointerTo(array), bytes, cudaMemcpyKind.cudaMemcpyDefault);
        }
    }

    /** What it holds now. */
    Matrix read() {
        if (pointer instanceof CUdeviceptr) {
            cudaMemcpy(Precision.pointerTo(array), pointer, bytes, cudaMemcpyKind.cudaMemcpyDefault);
        }
        return new Matrix(rows, columns, (i, j) -> type.decode(array, i + j * step()));
    }

    private int step() {
        return Math.max(ld, rows);
    }
}
