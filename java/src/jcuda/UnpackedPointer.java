package jcuda;

import java.nio.Buffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;

/**
 * Not for programs: it is public only so that the libraries' classes can reach it, and may change in any release.
 *
 * <p>A {@link Pointer} together with the first bytes that it leads to. Scalars such as {@code alpha} nearly always lie
 * in a {@code float[]} or a {@code double[]}. Reading them here spares native code eight calls into the JVM.
 */
public final class UnpackedPointer {
    // Native code reads the fields by name.
    /** The array that the bytes are from, or else the pointer. Leaving that out lets the JIT do without making it. */
    private final Object source;
    private final long low;
    private final long high;
    /** How much of {@code low} and {@code high} is filled. Where that is too little, native code asks the source. */
    private final int bytes;
    /** The bytes of one element, or 0 if the source is the pointer. */
    private final int width;

    private UnpackedPointer(Object source, long low, long high, int length, int width) {
        this.source = source;
        this.low = low;
        this.high = high;
        this.bytes = Math.min(length, 2) * width;
        this.width = width;
    }

    /** @hidden */
    public static UnpackedPointer of(Pointer pointer) {
        if (pointer == null) {
            return null;
        }
        Buffer buffer = Pointer.offsetOf(pointer) == 0 ? Pointer.bufferOf(pointer) : null;
        if (buffer instanceof FloatBuffer && buffer.hasArray()) {
            float[] values = ((FloatBuffer) buffer).array();
            long both = bits(values, 0) | bits(values, 1) << Integer.SIZE;
            return new UnpackedPointer(values, both, 0, values.length, Float.BYTES);
        } else if (buffer instanceof DoubleBuffer && buffer.hasArray()) {
            double[] values = ((DoubleBuffer) buffer).array();
            return new UnpackedPointer(values, bits(values, 0), bits(values, 1), values.length, Double.BYTES);
        }
        return new UnpackedPointer(pointer, 0, 0, 0, 0);
    }

    private static long bits(float[] values, int index) {
        return index < values.length ? Integer.toUnsignedLong(Float.floatToRawIntBits(values[index])) : 0;
    }

    private static long bits(double[] values, int index) {
        return index < values.length ? Double.doubleToRawLongBits(values[index]) : 0;
    }
}
