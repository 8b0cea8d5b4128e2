package jcuda;

import static jcuda.PointerFields.bufferOf;
import static jcuda.PointerFields.elementsOf;
import static jcuda.PointerFields.offsetOf;
import static jcuda.PointerFields.valueOf;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/**
 * A thread's native memory for the arguments of a launch.
 *
 * <p>Each argument has a slot: a {@code long} with the number of bytes that lie behind its pointer, and then the first
 * {@link #MAX_BYTES} of them, padded with zeros to a multiple of 8. Native code compares the numbers with the kernel's.
 *
 * <p>The native library holds a copy of this class for JCuda's own jar, so it may use only what that jar has too.
 */
final class KernelArguments {
    private static final int MAX_COUNT = 64;
    private static final int MAX_BYTES = 128;
    private static final int SLOT = Long.BYTES + MAX_BYTES;
    private static final int UNUSUAL = -1;

    private static final ThreadLocal<KernelArguments> OWN = new ThreadLocal<>();

    private final ByteBuffer packed = ByteBuffer.allocateDirect(MAX_COUNT * SLOT).order(ByteOrder.nativeOrder());
    private final LongBuffer words = packed.asLongBuffer();

    final long address = addressOf(packed);

    static KernelArguments ofThisThread() {
        KernelArguments own = OWN.get();
        if (own == null) {
            own = new KernelArguments();
            OWN.set(own);
        }
        return own;
    }

    /** Packs for native code. It returns the address shifted left by 8 plus the count, or a negative number. */
    static long packForNative(Pointer kernelParams) {
        KernelArguments own = ofThisThread();
        int count = own.pack(kernelParams);
        return count < 0 ? UNUSUAL : own.address << Byte.SIZE | count;
    }

    /** Returns the number of arguments, or a negative one if they are not all plain arrays and addresses. */
    int pack(Pointer kernelParams) {
        if (kernelParams == null) {
            return 0;
        }
        NativePointerObject[] arguments = elementsOf(kernelParams);
        if (arguments == null || arguments.length > MAX_COUNT || offsetOf(kernelParams) != 0) {
            return UNUSUAL;
        }
        for (int index = 0; index < arguments.length; index++) {
            NativePointerObject argument = arguments[index];
            if (!(argument instanceof Pointer && put((Pointer) argument, index * (SLOT / Long.BYTES)))) {
                return UNUSUAL;
            }
        }
        return arguments.length;
    }

    /** Most arguments are one number or one address, which take no loop. */
    private boolean put(Pointer argument, int word) {
        if (offsetOf(argument) != 0) {
            return false;
        }
        NativePointerObject[] elements = elementsOf(argument);
        if (elements != null) {
            NativePointerObject only = elements.length == 1 ? elements[0] : null;
            return only instanceof Pointer && valueOf(only) != 0
                ? putWord(word, Long.BYTES, valueOf(only) + offsetOf((Pointer) only)) : putAddresses(word, elements);
        }
        // Tests for a class, unlike calls of Buffer's methods, stay fast when a program uses many kinds of array.
        Buffer buffer = bufferOf(argument);
        if (buffer instanceof IntBuffer && ((IntBuffer) buffer).hasArray()) {
            int[] values = ((IntBuffer) buffer).array();
            return values.length == 1 ? putWord(word, Integer.BYTES, values[0] & 0xffffffffL) : putInts(word, values);
        } else if (buffer instanceof FloatBuffer && ((FloatBuffer) buffer).hasArray()) {
            float[] values = ((FloatBuffer) buffer).array();
            return values.length == 1 ? putWord(word, Float.BYTES, Float.floatToRawIntBits(values[0]) & 0xffffffffL)
                : putFloats(word, values);
        } else if (buffer instanceof LongBuffer && ((LongBuffer) buffer).hasArray()) {
            long[] values = ((LongBuffer) buffer).array();
            return values.length == 1 ? putWord(word, Long.BYTES, values[0]) : putLongs(word, values);
        } else if (buffer instanceof DoubleBuffer && ((DoubleBuffer) buffer).hasArray()) {
            double[] values = ((DoubleBuffer) buffer).array();
            return values.length == 1 ? putWord(word, Double.BYTES, Double.doubleToRawLongBits(values[0]))
                : putDoubles(word, values);
        }
        return buffer instanceof ByteBuffer && ((ByteBuffer) buffer).hasArray()
            && putBytes(word, ((ByteBuffer) buffer).array());
    }

    private boolean putWord(int word, long size, long bits) {
        words.put(word, size);
        words.put(word + 1, bits);
        return true;
    }

    private boolean putAddresses(int word, NativePointerObject[] elements) {
        int count = begin(word, elements.length, Long.BYTES);
        for (int i = 0; i < count; i++) {
            NativePointerObject element = elements[i];
            long value = element == null ? 0 : valueOf(element);
            if (element instanceof Pointer) {
                Pointer pointer = (Pointer) element;
                if (value == 0 && (bufferOf(pointer) != null || elementsOf(pointer) != null)) {
                    return false;
                }
                value += offsetOf(pointer);
            }
            words.put(word + 1 + i, value);
        }
        return count > 0;
    }

    private boolean putInts(int word, int[] values) {
        int count = begin(word, values.length, Integer.BYTES);
        for (int i = 0; i < count; i++) {
            packed.putInt((word + 1) * Long.BYTES + i * Integer.BYTES, values[i]);
        }
        return count > 0;
    }

    private boolean putFloats(int word, float[] values) {
        int count = begin(word, values.length, Float.BYTES);
        for (int i = 0; i < count; i++) {
            packed.putFloat((word + 1) * Long.BYTES + i * Float.BYTES, values[i]);
        }
        return count > 0;
    }

    private boolean putLongs(int word, long[] values) {
        int count = begin(word, values.length, Long.BYTES);
        for (int i = 0; i < count; i++) {
            words.put(word + 1 + i, values[i]);
        }
        return count > 0;
    }

    private boolean putDoubles(int word, double[] values) {
        int count = begin(word, values.length, Double.BYTES);
        for (int i = 0; i < count; i++) {
            words.put(word + 1 + i, Double.doubleToRawLongBits(values[i]));
        }
        return count > 0;
    }

    private boolean putBytes(int word, byte[] values) {
        int count = begin(word, values.length, Byte.BYTES);
        for (int i = 0; i < count; i++) {
            packed.put((word + 1) * Long.BYTES + i, values[i]);
        }
        return count > 0;
    }

    /** Writes an array's size, zeroes the word that it may fill in part, and returns how many elements to pack. */
    private int begin(int word, int length, int elementSize) {
        int count = Math.min(length, MAX_BYTES / elementSize);
        words.put(word + (count * elementSize + Long.BYTES - 1) / Long.BYTES, 0);
        words.put(word, (long) length * elementSize);
        return count;
    }

    /** The address of a direct buffer. */
    static native long addressOf(Buffer buffer);
}
