package jcuda;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;

/**
 * C's {@code void*}: a native address, a Java array, a buffer or an array of other pointers, plus an offset in bytes.
 * What it points to is read when a function is called, not when the pointer is made.
 */
public class Pointer extends NativePointerObject {
    // Native code, ours and other libraries', reads and writes these three by name. An array is wrapped in the buffer.
    private long byteOffset;
    private Buffer buffer;
    private NativePointerObject[] pointers;

    /** Creates a null pointer, for an allocating function to fill. */
    public Pointer() {
    }

    /**
     * Creates a pointer to a native address.
     *
     * @param nativePointerValue the address
     */
    protected Pointer(long nativePointerValue) {
        super(nativePointerValue);
    }

    /**
     * Creates a pointer to where another points now.
     *
     * @param other the pointer to copy
     */
    protected Pointer(Pointer other) {
        this(other, 0);
    }

    /**
     * Creates a pointer to some bytes past where another points now.
     *
     * @param other the pointer to start from
     * @param byteOffset the bytes to add
     */
    protected Pointer(Pointer other, long byteOffset) {
        super(other);
        this.buffer = other.buffer;
        this.pointers = other.pointers;
        this.byteOffset = other.byteOffset + byteOffset;
    }

    private Pointer(Buffer buffer, NativePointerObject[] pointers, long byteOffset) {
        this.buffer = buffer;
        this.pointers = pointers;
        this.byteOffset = byteOffset;
    }

    /**
     * Points to an array, without copying it.
     *
     * @param values the array
     * @return the pointer
     */
    public static Pointer to(byte[] values) {
        return new Pointer(ByteBuffer.wrap(values), null, 0);
    }

    /**
     * Points to an array, without copying it.
     *
     * @param values the array
     * @return the pointer
     */
    public static Pointer to(char[] values) {
        return new Pointer(CharBuffer.wrap(values), null, 0);
    }

    /**
     * Points to an array, without copying it.
     *
     * @param values the array
     * @return the pointer
     */
    public static Pointer to(short[] values) {
        return new Pointer(ShortBuffer.wrap(values), null, 0);
    }

    /**
     * Points to an array, without copying it.
     *
     * @param values the array
     * @return the pointer
     */
    public static Pointer to(int[] values) {
        return new Pointer(IntBuffer.wrap(values), null, 0);
    }

    /**
     * Points to an array, without copying it.
     *
     * @param values the array
     * @return the pointer
     */
    public static Pointer to(float[] values) {
        return new Pointer(FloatBuffer.wrap(values), null, 0);
    }

    /**
     * Points to an array, without copying it.
     *
     * @param values the array
     * @return the pointer
     */
    public static Pointer to(long[] values) {
        return new Pointer(LongBuffer.wrap(values), null, 0);
    }

    /**
     * Points to an array, without copying it.
     *
     * @param values the array
     * @return the pointer
     */
    public static Pointer to(double[] values) {
        return new Pointer(DoubleBuffer.wrap(values), null, 0);
    }

    /**
     * Points to element 0 of a direct buffer, or of the array behind any other. The buffer's position and array offset
     * are ignored; {@link #toBuffer} heeds them.
     *
     * @param buffer the buffer
     * @return the pointer
     * @throws IllegalArgumentException if the buffer is null, or is neither direct nor backed by an accessible array
     */
    public static Pointer to(Buffer buffer) {
        return new Pointer(requireReachable(buffer), null, 0);
    }

    /**
     * Points to an array of addresses and handles: C's {@code void**}. The array is not copied.
     *
     * @param pointers the elements; a null one stands for a null pointer
     * @return the pointer
     * @throws IllegalArgumentException if the array is null
     */
    public static Pointer to(NativePointerObject... pointers) {
        if (pointers == null) {
            throw new IllegalArgumentException("Pointer may not point to null objects");
        }
        return new Pointer(null, pointers, 0);
    }

    /**
     * Points to a buffer's position as it is now.
     *
     * @param buffer the buffer, which is not changed
     * @return the pointer
     * @throws IllegalArgumentException as {@link #to(Buffer)} does, and for a {@code CharBuffer}
     */
    public static Pointer toBuffer(Buffer buffer) {
        long elementSize = elementSize(requireReachable(buffer));
        long index = buffer.position() + (buffer.isDirect() ? 0L : buffer.arrayOffset());
        Buffer whole = buffer;
        if (buffer instanceof ByteBuffer) {
            // getByteBuffer follows the position of the buffer that is kept, which must therefore stay at the start.
            ByteBuffer bytes = (ByteBuffer) buffer;
            whole = bytes.isDirect() ? bytes.duplicate() : ByteBuffer.wrap(bytes.array());
            whole.position(0);
        }
        return new Pointer(whole, null, index * elementSize);
    }

    private static Buffer requireReachable(Buffer buffer) {
        if (buffer == null || !buffer.isDirect() && !buffer.hasArray()) {
            throw new IllegalArgumentException("Buffer may not be null and must have an array or be direct");
        }
        return buffer;
    }

    private static int elementSize(Buffer buffer) {
        if (buffer instanceof ByteBuffer) {
            return Byte.BYTES;
        } else if (buffer instanceof ShortBuffer) {
            return Short.BYTES;
        } else if (buffer instanceof IntBuffer || buffer instanceof FloatBuffer) {
            return Integer.BYTES;
        } else if (buffer instanceof LongBuffer || buffer instanceof DoubleBuffer) {
            return Long.BYTES;
        }
        throw new IllegalArgumentException("Unknown buffer type: " + buffer);
    }

    /**
     * Returns a pointer to some bytes past this one. The range is checked when a function uses it.
     *
     * @param byteOffset the bytes to add, which may be negative
     * @return a new pointer
     */
    public Pointer withByteOffset(long byteOffset) {
        return new Pointer(this, byteOffset);
    }

    /**
     * Returns the sum of the offsets that led to this pointer.
     *
     * @return the offset in bytes
     */
    protected long getByteOffset() {
        return byteOffset;
    }

    /**
     * Returns a view, in native byte order, of the pinned or managed memory, {@code byte[]} or {@code ByteBuffer}
     * behind this pointer. It ignores the pointer's offset, and covers the first 2 GiB of a larger allocation.
     * A view must not be used after its memory is freed.
     *
     * @return the view; null for any other memory, and for memory that was freed
     */
    public ByteBuffer getByteBuffer() {
        long length = viewableLength();
        return length < 0 ? null : view(0, Math.min(length, Integer.MAX_VALUE));
    }

    /**
     * Returns a part of what {@link #getByteBuffer()} shows, or of the rest of a larger allocation.
     *
     * @param byteOffset the first byte, counted without the pointer's own offset
     * @param byteSize the number of bytes
     * @return the view; null where {@link #getByteBuffer()} gives null
     * @throws IllegalArgumentException if the range is not within the memory
     * @throws ArithmeticException if the range is beyond what a buffer of this memory could cover
     */
    public ByteBuffer getByteBuffer(long byteOffset, long byteSize) {
        long length = viewableLength();
        if (length < 0) {
            return null;
        }
        long end = Math.addExact(byteOffset, Math.toIntExact(byteSize));
        if (length <= Integer.MAX_VALUE) {
            Math.addExact(Math.toIntExact(byteOffset), (int) byteSize);
        }
        if (byteOffset < 0 || byteSize < 0 || end > length) {
            throw new IllegalArgumentException(
                "The range from " + byteOffset + " to " + end + " is not within " + length + " bytes");
        }
        return view(byteOffset, byteSize);
    }

    /** The bytes that views can cover, or -1. */
    private long viewableLength() {
        if (!(buffer instanceof ByteBuffer)) {
            return -1;
        }
        return isBlock(this) ? FastCalls.blockLengthOf(this) : buffer.remaining();
    }

    private ByteBuffer view(long start, long size) {
        if (start + size > buffer.capacity()) {
            return FastCalls.bufferOver(valueOf(this) + start, (int) size).order(ByteOrder.nativeOrder());
        }
        ByteBuffer all = ((ByteBuffer) buffer).slice();
        all.limit((int) (start + size)).position((int) start);
        return all.slice().order(ByteOrder.nativeOrder());
    }

    @Override
    public String toString() {
        String target = buffer != null ? "buffer=" + buffer
            : pointers != null ? "pointers=" + Arrays.toString(pointers)
            : "nativePointer=0x" + Long.toHexString(getNativePointer());
        return "Pointer[" + target + ",byteOffset=" + byteOffset + "]";
    }

    // The rest are static because programs subclass this class, and override or declare methods of any name.

    /** Whether the buffer is the one that our library put over pinned or managed memory. */
    static boolean isBlock(Pointer pointer) {
        return isIssued(pointer) && pointer.buffer instanceof ByteBuffer && pointer.buffer.isDirect();
    }

    static long offsetOf(Pointer pointer) {
        return pointer.byteOffset;
    }

    static Buffer bufferOf(Pointer pointer) {
        return pointer.buffer;
    }

    static NativePointerObject[] elementsOf(Pointer pointer) {
        return pointer.pointers;
    }
}
