package jcuda.gpu;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Objects;
import java.util.stream.Stream;
import jcuda.Pointer;

/**
 * The type of an array's elements. Java has no unsigned numbers, so each integer type serves C's unsigned one too.
 *
 * @param <A> the Java array that holds such elements on the host
 */
public final class Type<A> {
    /** C's {@code char} and {@code bool}. */
    public static final Type<byte[]> BYTE = new Type<>("byte", byte[].class, Scalar.BYTE, 1);
    /** C's {@code short}. */
    public static final Type<short[]> SHORT = new Type<>("short", short[].class, Scalar.SHORT, 1);
    /** C's {@code unsigned short}. */
    public static final Type<char[]> CHAR = new Type<>("char", char[].class, Scalar.SHORT, 1);
    /** C's {@code int}. */
    public static final Type<int[]> INT = new Type<>("int", int[].class, Scalar.INT, 1);
    /** C's {@code long long} and {@code size_t}. */
    public static final Type<long[]> LONG = new Type<>("long", long[].class, Scalar.LONG, 1);
    /** C's {@code float}. */
    public static final Type<float[]> FLOAT = new Type<>("float", float[].class, Scalar.FLOAT, 1);
    /** C's {@code double}. */
    public static final Type<double[]> DOUBLE = new Type<>("double", double[].class, Scalar.DOUBLE, 1);
    /** CUDA's {@code __half}. Java holds its bits, which {@link Float16} converts. */
    public static final Type<short[]> HALF = new Type<>("half", short[].class, Scalar.HALF, 1);
    /** CUDA's {@code __nv_bfloat16}. Java holds its bits, which {@link Float16} converts. */
    public static final Type<short[]> BFLOAT16 = new Type<>("bfloat16", short[].class, Scalar.BFLOAT16, 1);
    /** CUDA's {@code cuComplex} and {@code float2}. Java holds two numbers for each: the real and imaginary part. */
    public static final Type<float[]> COMPLEX_FLOAT = new Type<>("complex float", float[].class, Scalar.FLOAT, 2);
    /** CUDA's {@code cuDoubleComplex} and {@code double2}, which Java holds as it does {@link #COMPLEX_FLOAT}. */
    public static final Type<double[]> COMPLEX_DOUBLE = new Type<>("complex double", double[].class, Scalar.DOUBLE, 2);

    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    final Scalar scalar;
    final int components;

    private final String name;
    private final Class<A> arrayClass;

    private Type(String name, Class<A> arrayClass, Scalar scalar, int components) {
        this.name = name;
        this.arrayClass = arrayClass;
        this.scalar = scalar;
        this.components = components;
    }

    static boolean isArray(Object object) {
        return object != null && plainTypes().anyMatch(type -> type.arrayClass == object.getClass());
    }

    private static Stream<Type<?>> plainTypes() {
        return Stream.of(FLOAT, INT, DOUBLE, BYTE, LONG, SHORT, CHAR);
    }

    /** The plain type for a Java array. */
    @SuppressWarnings("unchecked")
    static <A> Type<A> of(A array) {
        Objects.requireNonNull(array, "array");
        return (Type<A>) plainTypes().filter(type -> type.arrayClass == array.getClass()).findFirst()
            .orElseThrow(() -> new IllegalArgumentException("A " + array.getClass().getSimpleName()
                + " cannot go to the device. Use a flat array of byte, short, char, int, long, float or double."));
    }

    /**
     * Returns the size of one element.
     *
     * @return the number of bytes
     */
    public int byteSize() {
        return scalar.bytes * components;
    }

    long byteSizeOf(long length) {
        if (length < 0 || length > Long.MAX_VALUE / byteSize()) {
            throw new IllegalArgumentException("An array of " + this + " cannot have the length " + length);
        }
        return length * byteSize();
    }

    /** The number of elements in a Java array. */
    long lengthOf(A array) {
        if (!arrayClass.isInstance(Objects.requireNonNull(array, "array"))) {
            throw new IllegalArgumentException("Elements of type " + this + " need a " + arrayClass.getSimpleName()
                + ", not a " + array.getClass().getSimpleName());
        }
        int numbers = Array.getLength(array);
        if (numbers % components != 0) {
            throw new IllegalArgumentException(
                "An array of " + this + " has two numbers for each element, but this one has " + numbers);
        }
        return numbers / components;
    }

    A newArray(long length) {
        if (length > LONGEST_ARRAY / components) {
            throw new IllegalStateException(length + " elements do not fit into one Java array. Copy them in slices.");
        }
        return arrayClass.cast(Array.newInstance(arrayClass.getComponentType(), (int) length * components));
    }

    Pointer pointerTo(A array) {
        switch (scalar) {
            case BYTE:
                return Pointer.to((byte[]) array);
            case INT:
                return Pointer.to((int[]) array);
            case LONG:
                return Pointer.to((long[]) array);
            case FLOAT:
                return Pointer.to((float[]) array);
            case DOUBLE:
                return Pointer.to((double[]) array);
            default:
                return array instanceof char[] ? Pointer.to((char[]) array) : Pointer.to((short[]) array);
        }
    }

    /** Moves all of a buffer's numbers in from an array, or out to it. {@code start} counts numbers. */
    Buffer exchange(ByteBuffer memory, A array, int start, boolean in) {
        int count = memory.remaining() / scalar.bytes;
        if (array instanceof short[]) {
            ShortBuffer view = memory.asShortBuffer();
            return in ? view.put((short[]) array, start, count) : view.get((short[]) array, start, count);
        } else if (array instanceof char[]) {
            CharBuffer view = memory.asCharBuffer();
            return in ? view.put((char[]) array, start, count) : view.get((char[]) array, start, count);
        } else if (array instanceof int[]) {
            IntBuffer view = memory.asIntBuffer();
            return in ? view.put((int[]) array, start, count) : view.get((int[]) array, start, count);
        } else if (array instanceof long[]) {
            LongBuffer view = memory.asLongBuffer();
            return in ? view.put((long[]) array, start, count) : view.get((long[]) array, start, count);
        } else if (array instanceof float[]) {
            FloatBuffer view = memory.asFloatBuffer();
            return in ? view.put((float[]) array, start, count) : view.get((float[]) array, start, count);
        } else if (array instanceof double[]) {
            DoubleBuffer view = memory.asDoubleBuffer();
            return in ? view.put((double[]) array, start, count) : view.get((double[]) array, start, count);
        }
        return in ? memory.put((byte[]) array, start, count) : memory.get((byte[]) array, start, count);
    }

    /** The bytes of one element with this value. A complex one gets it as its real part. */
    ByteBuffer encode(Number value) {
        ByteBuffer element = ByteBuffer.allocate(2 * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        return element.putLong(0, scalar.bitsOf(value));
    }

    @Override
    public String toString() {
        return name;
    }
}
