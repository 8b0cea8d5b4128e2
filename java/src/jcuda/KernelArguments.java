package jcuda;

import static jcuda.PointerFields.bufferOf;
import static jcuda.PointerFields.elementsOf;
import static jcuda.PointerFields.offsetOf;
import static jcuda.PointerFields.valueOf;

import java.lang.ref.WeakReference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * A thread's native memory for the arguments of a launch, in {@code long}s. Native code compares the sizes with the
 * kernel's.
 *
 * <p>Most arguments are one pointer to native memory, or one number of 4 or 8 bytes. Each takes one word, and a mask
 * marks those of 4 bytes. A second mask marks all other arguments, which lie in slots: the number of bytes behind the
 * pointer, and then the first {@link #MAX_BYTES} of them, padded with zeros to a whole word.
 *
 * <p>The native library holds a copy of this class for JCuda's own jar, so it may use only what that jar has too.
 */
final class KernelArguments {
    private static final int MAX_COUNT = Long.SIZE;
    private static final int MAX_BYTES = 128;
    private static final int UNUSUAL = -1;

    private static final int NARROW_MASK = 0;
    private static final int SLOT_MASK = 1;
    private static final int FIRST_WORD = 2;
    private static final int FIRST_SLOT = FIRST_WORD + MAX_COUNT;
    private static final int SLOT_WORDS = 1 + MAX_BYTES / Long.BYTES;
    /** After the slots, native code keeps what it knows of the thread's kernels. */
    private static final int NATIVE_WORDS = 128;
    /** After that lie the launch's attributes, from this byte on. */
    static final int ATTRIBUTES = (FIRST_SLOT + MAX_COUNT * SLOT_WORDS + NATIVE_WORDS) * Long.BYTES;
    static final int ATTRIBUTE_BYTES = 128;

    private static final NativePointerObject[] NONE = {};

    // A thread refers to its memory only weakly, or it would keep our class loader alive.
    private static final ThreadLocal<WeakReference<KernelArguments>> OWN = new ThreadLocal<>();
    private static final Map<Thread, KernelArguments> ALL = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Class<?> VIRTUAL_THREAD = virtualThreadClass();

    final ByteBuffer packed = ByteBuffer.allocateDirect(ATTRIBUTES + ATTRIBUTE_BYTES).order(ByteOrder.nativeOrder());
    final long address = addressOf(packed);

    private final LongBuffer words = packed.asLongBuffer();

    /** Null for a virtual thread, of which there may be millions. Native code reads its arguments through JNI. */
    static KernelArguments ofThisThread() {
        WeakReference<KernelArguments> own = OWN.get();
        return own != null ? own.get() : forNewThread(Thread.currentThread());
    }

    private static KernelArguments forNewThread(Thread thread) {
        if (VIRTUAL_THREAD != null && VIRTUAL_THREAD.isInstance(thread)) {
            return null;
        }
        // A pool may have erased the thread's locals.
        KernelArguments own = ALL.get(thread);
        if (own == null) {
            own = new KernelArguments();
            ALL.put(thread, own);
        }
        OWN.set(new WeakReference<>(own));
        return own;
    }

    private static Class<?> virtualThreadClass() {
        try {
            return Class.forName("java.lang.BaseVirtualThread", false, null);
        } catch (ClassNotFoundException beforeJava19) {
            return null;
        }
    }

    /** Packs for native code. It returns the address shifted left by 8 plus the count, or a negative number. */
    static long packForNative(Pointer kernelParams) {
        KernelArguments own = ofThisThread();
        int count = own == null ? UNUSUAL : own.pack(kernelParams);
        return count < 0 ? UNUSUAL : own.address << Byte.SIZE | count;
    }

    /** Returns the number of arguments, or a negative one if they are not all plain arrays and addresses. */
    int pack(Pointer kernelParams) {
        NativePointerObject[] arguments = kernelParams == null ? NONE : elementsOf(kernelParams);
        if (arguments == null || arguments.length > MAX_COUNT || kernelParams != null && offsetOf(kernelParams) != 0) {
            return UNUSUAL;
        }
        long narrow = 0;
        long inSlots = 0;
        // The common cases stay in this one method: the JIT would not inline a helper of their size.
        for (int index = 0; index < arguments.length; index++) {
            NativePointerObject argument = arguments[index];
            if (!(argument instanceof Pointer) || offsetOf((Pointer) argument) != 0) {
                return UNUSUAL;
            }
            NativePointerObject[] elements = elementsOf((Pointer) argument);
            Buffer buffer = elements == null ? bufferOf((Pointer) argument) : null;
            long word = elements == null ? 0 : onlyAddress(elements);
            if (word != 0) {
                words.put(FIRST_WORD + index, word);
                continue;
            }
            // Tests for a class, unlike calls of Buffer's methods, stay fast when a program uses many kinds of array.
            if (buffer instanceof IntBuffer && isOne((IntBuffer) buffer)) {
                word = Integer.toUnsignedLong(((IntBuffer) buffer).array()[0]);
                narrow |= 1L << index;
            } else if (buffer instanceof FloatBuffer && isOne((FloatBuffer) buffer)) {
                word = Integer.toUnsignedLong(Float.floatToRawIntBits(((FloatBuffer) buffer).array()[0]));
                narrow |= 1L << index;
            } else if (buffer instanceof LongBuffer && isOne((LongBuffer) buffer)) {
                word = ((LongBuffer) buffer).array()[0];
            } else if (buffer instanceof DoubleBuffer && isOne((DoubleBuffer) buffer)) {
                word = Double.doubleToRawLongBits(((DoubleBuffer) buffer).array()[0]);
            } else if (putInSlot(FIRST_SLOT + index * SLOT_WORDS, elements, buffer)) {
                inSlots |= 1L << index;
            } else {
                return UNUSUAL;
            }
            words.put(FIRST_WORD + index, word);
        }
        words.put(NARROW_MASK, narrow);
        words.put(SLOT_MASK, inSlots);
        return arguments.length;
    }

    /** Zero unless the array holds one pointer, to native memory. */
    private static long onlyAddress(NativePointerObject[] elements) {
        NativePointerObject only = elements.length == 1 ? elements[0] : null;
        return only instanceof Pointer && valueOf(only) != 0 ? valueOf(only) + offsetOf((Pointer) only) : 0;
    }

    private static boolean isOne(IntBuffer buffer) {
        return buffer.hasArray() && buffer.array().length == 1;
    }

    private static boolean isOne(FloatBuffer buffer) {
        return buffer.hasArray() && buffer.array().length == 1;
    }

    private static boolean isOne(LongBuffer buffer) {
        return buffer.hasArray() && buffer.array().length == 1;
    }

    private static boolean isOne(DoubleBuffer buffer) {
        return buffer.hasArray() && buffer.array().length == 1;
    }

    private boolean putInSlot(int word, NativePointerObject[] elements, Buffer buffer) {
        if (elements != null) {
            return putAddresses(word, elements);
        }
        Object array = buffer != null && buffer.hasArray() ? buffer.array() : null;
        return array instanceof int[] && putInts(word, (int[]) array)
            || array instanceof float[] && putFloats(word, (float[]) array)
            || array instanceof long[] && putLongs(word, (long[]) array)
            || array instanceof double[] && putDoubles(word, (double[]) array)
            || array instanceof byte[] && putBytes(word, (byte[]) array);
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
