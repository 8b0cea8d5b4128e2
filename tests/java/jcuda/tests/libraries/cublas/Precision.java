package jcuda.tests.libraries.cublas;

import static jcuda.cudaDataType.CUDA_C_32F;
import static jcuda.cudaDataType.CUDA_C_64F;
import static jcuda.cudaDataType.CUDA_R_16BF;
import static jcuda.cudaDataType.CUDA_R_16F;
import static jcuda.cudaDataType.CUDA_R_32F;
import static jcuda.cudaDataType.CUDA_R_32I;
import static jcuda.cudaDataType.CUDA_R_64F;
import static jcuda.cudaDataType.CUDA_R_64I;

import java.lang.reflect.Array;
import jcuda.Pointer;

/** An element type, and its numbers in a Java array. The two 16-bit types hold only what they can hold exactly. */
public enum Precision {
    S(float.class, 4, CUDA_R_32F),
    D(double.class, 8, CUDA_R_64F),
    C(float.class, 8, CUDA_C_32F),
    Z(double.class, 16, CUDA_C_64F),
    H(short.class, 2, CUDA_R_16F),
    /** Bfloat16, which NVIDIA's names spell so. */
    T(short.class, 2, CUDA_R_16BF),
    INT(int.class, 4, CUDA_R_32I),
    LONG(long.class, 8, CUDA_R_64I);

    /** Multiplying by this moves the exponent from the bias of a float to that of a half. */
    private static final float TO_HALF = 0x1p-112f;

    public final int bytes;
    public final int dataType;

    private final Class<?> component;

    Precision(Class<?> component, int bytes, int dataType) {
        this.component = component;
        this.bytes = bytes;
        this.dataType = dataType;
    }

    public boolean isComplex() {
        return this == C || this == Z;
    }

    public Precision real() {
        return this == C ? S : this == Z ? D : this;
    }

    public double tolerance() {
        return real() == D ? 1e-11 : 1e-4;
    }

    public Object encode(Complex[] numbers) {
        int parts = isComplex() ? 2 : 1;
        Object array = Array.newInstance(component, parts * numbers.length);
        for (int index = 0; index < parts * numbers.length; index++) {
            Array.set(array, index, stored(index % parts == 0 ? numbers[index / parts].re : numbers[index / parts].im));
        }
        return array;
    }

    public Complex decode(Object array, int index) {
        return isComplex() ? new Complex(value(array, 2 * index), value(array, 2 * index + 1))
            : Complex.real(value(array, index));
    }

    public static Pointer pointerTo(Object array) {
        return array instanceof float[] ? Pointer.to((float[]) array)
            : array instanceof double[] ? Pointer.to((double[]) array)
            : array instanceof short[] ? Pointer.to((short[]) array)
            : array instanceof int[] ? Pointer.to((int[]) array) : Pointer.to((long[]) array);
    }

    private Object stored(double value) {
        switch (real()) {
            case S:
                return (float) value;
            case D:
                return value;
            case H:
                int sign = value < 0 ? 0x8000 : 0;
                return (short) (sign | Float.floatToIntBits((float) Math.abs(value) * TO_HALF) >> 13);
            case T:
                return (short) (Float.floatToIntBits((float) value) >> 16);
            default:
                return (int) value;
        }
    }

    private double value(Object array, int index) {
        if (this == H) {
            short bits = Array.getShort(array, index);
            return Float.intBitsToFloat((bits & 0x7fff) << 13) / TO_HALF * (bits < 0 ? -1 : 1);
        }
        return this == T ? Float.intBitsToFloat(Array.getShort(array, index) << 16) : Array.getDouble(array, index);
    }
}
