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
    private final Pointer pointer;
    /** The array that the bytes are from, and that takes a result. */
    private Object array;
    private long low;
    private long high;
    /** How much of {@code low} and {@code high} is filled. Where that is too little, native code asks the pointer. */
    private int bytes;
    /** The bytes of one element, or 0 if nothing was taken. */
    private int width;

    private UnpackedPointer(Pointer pointer) {
        this.pointer = pointer;
    }

    /** @hidden */
    public static UnpackedPointer of(Pointer pointer) {
        if (pointer == null) {
            return null;
        }
        UnpackedPointer unpacked = new UnpackedPointer(pointer);
        Buffer buffer = Pointer.offsetOf(pointer) == 0 ? Pointer.bufferOf(pointer) : null;
        if (buffer instanceof FloatBuffer && buffer.hasArray()) {
            unpacked.take(((FloatBuffer) buffer).array());
        } else if (buffer instanceof DoubleBuffer && buffer.hasArray()) {
            unpacked.take(((DoubleBuffer) buffer).array());
        }
        return unpacked;
    }

    private void take(float[] values) {
        array = values;
        width = Float.BYTES;
        for (int index = 0; index < Math.min(values.length, 2); index++) {
            low |= Integer.toUnsignedLong(Float.floatToRawIntBits(values[index])) << Integer.SIZE * index;
            bytes += Float.BYTES;
        }
    }

    private void take(double[] values) {
        array = values;
        width = Double.BYTES;
        low = values.length > 0 ? Double.doubleToRawLongBits(values[0]) : 0;
        high = values.length > 1 ? Double.doubleToRawLongBits(values[1]) : 0;
        bytes = Math.min(values.length, 2) * Double.BYTES;
    }
}
