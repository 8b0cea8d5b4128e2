package jcuda.tests.libraries.cublas;

import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.tests.support.Memory;

/** A matrix in one of BLAS's layouts, in a Java array or on the device. A batch has several copies of it. */
final class Operand {
    /** Fills the gaps of a layout, which no routine may change. */
    private static final Complex FILLER = Complex.real(7);

    final Precision type;
    /** The leading dimension or the increment; 0 where a routine takes none. */
    final int step;
    /** The elements from one copy to the next. */
    final int stride;
    final Object array;

    private final Matrix initial;
    private final IntBinaryOperator place;
    private final int copies;
    private CUdeviceptr device;

    /** {@code place} gives the index of each element, or a negative number for one that is not stored. */
    Operand(Matrix initial, Precision type, int step, int copies, IntBinaryOperator place) {
        this.initial = initial;
        this.type = type;
        this.step = step;
        this.copies = copies;
        this.place = place;
        int last = 0;
        for (int index = 0; index < initial.rows * initial.columns; index++) {
            last = Math.max(last, place.applyAsInt(index % initial.rows, index / initial.rows));
        }
        stride = last + 1 + (copies > 1 ? step : 0);
        array = type.encode(laidOut(initial));
    }

    /** From now on it lies on the device. */
    CUdeviceptr onDevice() {
        if (device == null) {
            device = Memory.device(bytes());
            cuMemcpyHtoD(device, Precision.pointerTo(array), bytes());
        }
        return device;
    }

    /** The addresses of the copies, in a list on the device. */
    CUdeviceptr list() {
        Pointer[] addresses = new Pointer[copies];
        Arrays.setAll(addresses, copy -> onDevice().withByteOffset((long) copy * stride * type.bytes));
        CUdeviceptr list = Memory.device((long) copies * Sizeof.POINTER);
        cuMemcpyHtoD(list, Pointer.to(addresses), (long) copies * Sizeof.POINTER);
        return list;
    }

    /** What the last copy holds now. Elements that are not stored are zero. */
    Matrix read() {
        fetch();
        return new Matrix(initial.rows, initial.columns, (i, j) -> place.applyAsInt(i, j) < 0 ? Complex.ZERO
            : type.decode(array, (copies - 1) * stride + place.applyAsInt(i, j)));
    }

    /** The first element. */
    Complex value() {
        return read().at(0, 0);
    }

    /** Every copy holds the stored elements of this matrix, and the gaps are untouched. */
    void expect(Matrix expected) {
        fetch();
        new Matrix(copies * stride, 1, (index, column) -> type.decode(array, index))
            .assertCloseTo(Matrix.vector(laidOut(expected)), type.tolerance());
    }

    private void fetch() {
        if (device != null) {
            cuMemcpyDtoH(Precision.pointerTo(array), device, bytes());
        }
    }

    private long bytes() {
        return (long) copies * stride * type.bytes;
    }

    private Complex[] laidOut(Matrix matrix) {
        Complex[] numbers = new Complex[copies * stride];
        Arrays.fill(numbers, FILLER);
        for (int index = 0; index < matrix.rows * matrix.columns; index++) {
            int row = index % matrix.rows;
            int column = index / matrix.rows;
            for (int copy = 0; copy < copies && place.applyAsInt(row, column) >= 0; copy++) {
                numbers[copy * stride + place.applyAsInt(row, column)] = matrix.at(row, column);
            }
        }
        return numbers;
    }
}
