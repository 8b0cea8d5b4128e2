package jcuda.jcublas;

import java.util.function.ToIntBiFunction;
import jcuda.Pointer;
import jcuda.cuComplex;
import jcuda.cuDoubleComplex;

/** A matrix or a vector in an array of complex objects, which is copied through a packed array of numbers. */
final class ComplexArrays {
    private final Object[] elements;
    private final int offset;
    private final int rows;
    private final int count;
    private final int stride;

    /** For a vector, there is one row, and the stride is the increment. */
    ComplexArrays(Object[] elements, int offset, int rows, int columns, int stride) {
        this.elements = elements;
        this.offset = offset;
        this.rows = rows;
        this.stride = stride;
        long end = rows > 0 && columns > 0 ? offset + (columns - 1L) * stride + rows : offset;
        if (offset < 0 || stride < Math.max(rows, 1) || end > elements.length) {
            throw new IllegalArgumentException("An array of " + elements.length + " complex numbers cannot hold "
                + rows + " x " + columns + " of them, " + stride + " apart, from index " + offset);
        }
        count = Math.max(rows, 0) * Math.max(columns, 0);
    }

    /** {@code copy} gets the bytes of one element and the packed numbers, and returns a status. */
    int upload(ToIntBiFunction<Integer, Pointer> copy) {
        Object numbers = newNumbers();
        for (int index = 0; index < count; index++) {
            if (numbers instanceof float[]) {
                ((float[]) numbers)[2 * index] = ((cuComplex) element(index)).x;
                ((float[]) numbers)[2 * index + 1] = ((cuComplex) element(index)).y;
            } else {
                ((double[]) numbers)[2 * index] = ((cuDoubleComplex) element(index)).x;
                ((double[]) numbers)[2 * index + 1] = ((cuDoubleComplex) element(index)).y;
            }
        }
        return run(copy, numbers);
    }

    /** As {@link #upload}. On success, the objects that are in the array get the new values. */
    int download(ToIntBiFunction<Integer, Pointer> copy) {
        Object numbers = newNumbers();
        int status = run(copy, numbers);
        for (int index = 0; index < count && status == cublasStatus.CUBLAS_STATUS_SUCCESS; index++) {
            if (numbers instanceof float[]) {
                ((cuComplex) element(index)).x = ((float[]) numbers)[2 * index];
                ((cuComplex) element(index)).y = ((float[]) numbers)[2 * index + 1];
            } else {
                ((cuDoubleComplex) element(index)).x = ((double[]) numbers)[2 * index];
                ((cuDoubleComplex) element(index)).y = ((double[]) numbers)[2 * index + 1];
            }
        }
        return status;
    }

    private Object newNumbers() {
        int length = Math.multiplyExact(count, 2);
        return elements instanceof cuComplex[] ? new float[length] : new double[length];
    }

    private Object element(int index) {
        return elements[offset + index / rows * stride + index % rows];
    }

    private static int run(ToIntBiFunction<Integer, Pointer> copy, Object numbers) {
        return numbers instanceof float[] ? copy.applyAsInt(2 * Float.BYTES, Pointer.to((float[]) numbers))
            : copy.applyAsInt(2 * Double.BYTES, Pointer.to((double[]) numbers));
    }
}
