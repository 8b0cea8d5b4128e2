package jcuda;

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
 * <p>Each argument is a {@code long} with the number of bytes that lie behind its pointer, and then the first
 * {@link #MAX_BYTES} of them, padded with zeros to a multiple of 8. Native code compares the numbers with the kernel's.
 */
final class KernelArguments {
    private static final int MAX_COUNT = 64;
    private static final int MAX_BYTES = 128;
    private static final int CAPACITY = 2048;
    private static final int UNUSUAL = -1;

    private static final ThreadLocal<KernelArguments> OWN = ThreadLocal.withInitial(KernelArguments::new);

    private final ByteBuffer packed = ByteBuffer.allocateDirect(CAPACITY).order(ByteOrder.nativeOrder());

    final long address = FastCalls.addressOf(packed);

    static KernelArguments ofThisThread() {
        return OWN.get();
    }

    /** Returns the number of arguments, or a negative one if they are not all plain arrays and addresses. */
    int pack(Pointer kernelParams) {
        if (kernelParams == null) {
            return 0;
        }
        NativePointerObject[] arguments = Pointer.elementsOf(kernelParams);
        if (arguments == null || arguments.length > MAX_COUNT || Pointer.offsetOf(kernelParams) != 0) {
            return UNUSUAL;
        }
        int next = 0;
        for (NativePointerObject argument : arguments) {
            if (!(argument instanceof Pointer) || next > CAPACITY - Long.BYTES - MAX_BYTES) {
                return UNUSUAL;
            }
            if (putWord((Pointer) argument, next)) {
                next += 2 * Long.BYTES;
                continue;
            }
            long available = put((Pointer) argument, next + Long.BYTES);
            if (available <= 0) {
                return UNUSUAL;
            }
            packed.putLong(next, available);
            next += Long.BYTES + ((int) Math.min(available, MAX_BYTES) + 7 & ~7);
        }
        return arguments.length;
    }

    /** Packs one int, one float or one plain address, which most arguments are, with no loop. */
    private boolean putWord(Pointer argument, int at) {
        NativePointerObject[] elements = Pointer.elementsOf(argument);
        Buffer buffer = Pointer.bufferOf(argument);
        if (Pointer.offsetOf(argument) != 0) {
            return false;
        } else if (elements != null) {
            NativePointerObject only = elements.length == 1 ? elements[0] : null;
            return only instanceof Pointer && NativePointerObject.valueOf(only) != 0
                && putWord(at, Long.BYTES, NativePointerObject.valueOf(only) + Pointer.offsetOf((Pointer) only));
        } else if (buffer instanceof IntBuffer && ((IntBuffer) buffer).hasArray()) {
            int[] values = ((IntBuffer) buffer).array();
            return values.length == 1 && putWord(at, Integer.BYTES, values[0] & 0xffffffffL);
        } else if (buffer instanceof FloatBuffer && ((FloatBuffer) buffer).hasArray()) {
            float[] values = ((FloatBuffer) buffer).array();
            return values.length == 1 && putWord(at, Float.BYTES, Float.floatToRawIntBits(values[0]) & 0xffffffffL);
        }
        return false;
    }

    private boolean putWord(int at, long size, long bits) {
        packed.putLong(at, size).putLong(at + Long.BYTES, bits);
        return true;
    }

    /** Copies what the pointer points to, and returns how many bytes that is; none if it is unusual. */
    private long put(Pointer argument, int at) {
        long offset = Pointer.offsetOf(argument);
        NativePointerObject[] elements = Pointer.elementsOf(argument);
        if (elements != null) {
            return offset == 0 ? putAddresses(elements, at) : UNUSUAL;
        }
        Buffer buffer = Pointer.bufferOf(argument);
        if (buffer == null || offset != 0) {
            return UNUSUAL;
        }
        // Tests for a class, unlike calls of Buffer's methods, stay fast when a program uses many kinds of array.
        if (buffer instanceof IntBuffer) {
            return ((IntBuffer) buffer).hasArray() ? putInts(((IntBuffer) buffer).array(), at) : UNUSUAL;
        } else if (buffer instanceof FloatBuffer) {
            return ((FloatBuffer) buffer).hasArray() ? putFloats(((FloatBuffer) buffer).array(), at) : UNUSUAL;
        } else if (buffer instanceof LongBuffer) {
            return ((LongBuffer) buffer).hasArray() ? putLongs(((LongBuffer) buffer).array(), at) : UNUSUAL;
        } else if (buffer instanceof DoubleBuffer) {
            return ((DoubleBuffer) buffer).hasArray() ? putDoubles(((DoubleBuffer) buffer).array(), at) : UNUSUAL;
        } else if (buffer instanceof ByteBuffer) {
            return ((ByteBuffer) buffer).hasArray() ? putBytes(((ByteBuffer) buffer).array(), at) : UNUSUAL;
        }
        return UNUSUAL;
    }

    private long putAddresses(NativePointerObject[] elements, int at) {
        for (int i = 0; i < elements.length && i < MAX_BYTES / Long.BYTES; i++) {
            NativePointerObject element = elements[i];
            long value = element == null ? 0 : NativePointerObject.valueOf(element);
            if (element instanceof Pointer) {
                Pointer pointer = (Pointer) element;
                boolean isJavaMemory = Pointer.bufferOf(pointer) != null && !Pointer.isBlock(pointer);
                if (isJavaMemory || Pointer.elementsOf(pointer) != null) {
                    return UNUSUAL;
                }
                value += Pointer.offsetOf(pointer);
            }
            packed.putLong(at + i * Long.BYTES, value);
        }
        return (long) elements.length * Long.BYTES;
    }

    private long putInts(int[] values, int at) {
        int count = clearLastWord(at, values.length, Integer.BYTES);
        for (int i = 0; i < count; i++) {
            packed.putInt(at + i * Integer.BYTES, values[i]);
        }
        return (long) values.length * Integer.BYTES;
    }

    private long putFloats(float[] values, int at) {
        int count = clearLastWord(at, values.length, Float.BYTES);
        for (int i = 0; i < count; i++) {
            packed.putFloat(at + i * Float.BYTES, values[i]);
        }
        return (long) values.length * Float.BYTES;
    }

    private long putLongs(long[] values, int at) {
        for (int i = 0; i < values.length && i < MAX_BYTES / Long.BYTES; i++) {
            packed.putLong(at + i * Long.BYTES, values[i]);
        }
        return (long) values.length * Long.BYTES;
    }

    private long putDoubles(double[] values, int at) {
        for (int i = 0; i < values.length && i < MAX_BYTES / Double.BYTES; i++) {
            packed.putDouble(at + i * Double.BYTES, values[i]);
        }
        return (long) values.length * Double.BYTES;
    }

    private long putBytes(byte[] values, int at) {
        int count = clearLastWord(at, values.length, Byte.BYTES);
        for (int i = 0; i < count; i++) {
            packed.put(at + i, values[i]);
        }
        return values.length;
    }

    /** Zeroes the word that an array will fill in part, and returns how many of its elements are packed. */
    private int clearLastWord(int at, int length, int elementSize) {
        int count = Math.min(length, MAX_BYTES / elementSize);
        packed.putLong(at + (count * elementSize - 1 & ~7), 0);
        return count;
    }
}
