package jcuda;

import java.lang.reflect.Field;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.function.Supplier;
import jcuda.internal.NativeLibrary;

/**
 * Exchanges memory and handles with other GPU libraries and with other processes. Nothing here changes who owns an
 * object: whoever made it frees it, once the other side is done.
 */
public final class Interop {
    private Interop() {
    }

    /**
     * Returns the address that a pointer stands for, with its offset added. That of a direct buffer is valid while the
     * buffer is reachable.
     *
     * @param pointer a pointer to device memory, native memory or a direct buffer
     * @return the address, or 0 for a null pointer
     * @throws IllegalArgumentException if it points into the Java heap, where objects move
     */
    public static long addressOf(Pointer pointer) {
        Buffer buffer = nativeBufferOf(pointer);
        if (buffer == null) {
            return NativePointerObject.valueOf(pointer) + Pointer.offsetOf(pointer);
        }
        NativeLibrary.require();
        return KernelArguments.addressOf(buffer) + Pointer.offsetOf(pointer);
    }

    /**
     * Returns the value that C has for a handle, such as a stream or a context.
     *
     * @param handle the handle; for a pointer, the result is that of {@link #addressOf}
     * @return the value, or 0 for an empty handle
     */
    public static long valueOf(NativePointerObject handle) {
        Objects.requireNonNull(handle, "handle");
        return handle instanceof Pointer ? addressOf((Pointer) handle) : NativePointerObject.valueOf(handle);
    }

    /**
     * Makes a pointer or a handle from a value that another library has given: {@code wrap(CUstream::new, value)}.
     * CUDA gets the value as it is, even where a destroyed object of this library's had the same one. So a value that
     * is wrong, or whose object is gone, can crash the process as it would in C.
     *
     * @param <T> the class of the result
     * @param constructor makes an empty object of that class
     * @param value the address or the handle
     * @return the new object
     * @throws IllegalArgumentException if the constructor's object is not empty
     */
    public static <T extends NativePointerObject> T wrap(Supplier<T> constructor, long value) {
        T object = constructor.get();
        if (!isEmpty(object)) {
            throw new IllegalArgumentException("The constructor must make an empty object, but made " + object);
        }
        NativePointerObject.adopt(object, value);
        return object;
    }

    /**
     * Returns a direct buffer, in native byte order, over the bytes that start where a pointer points. The buffer must
     * not be used after the memory is freed or unregistered.
     *
     * @param pointer a pointer to pinned, registered or managed memory from any library, or to a direct byte buffer
     * @param byteSize the number of bytes
     * @return the buffer
     * @throws IllegalArgumentException if the host cannot touch all those bytes, or CUDA does not know them
     */
    public static ByteBuffer bufferOver(Pointer pointer, int byteSize) {
        long address = addressOf(pointer);
        long available = availableAt(pointer, address);
        if (byteSize < 0 || byteSize > available) {
            throw new IllegalArgumentException(
                "Cannot view " + byteSize + " bytes at " + pointer + ", where the host can touch " + available);
        }
        Buffer buffer = Pointer.bufferOf(pointer);
        if (buffer == null || Pointer.isBlock(pointer)) {
            return FastCalls.bufferOver(address, byteSize).order(ByteOrder.nativeOrder());
        }
        // Unlike a new buffer, a slice keeps the memory from being collected.
        int start = (int) Pointer.offsetOf(pointer);
        ByteBuffer whole = ((ByteBuffer) buffer).duplicate();
        whole.limit(start + byteSize).position(start);
        return whole.slice().order(ByteOrder.nativeOrder());
    }

    /**
     * Returns the bytes to send to another process.
     *
     * @param handle an IPC handle, or the export data of an allocation from a pool
     * @return a copy of its 64 bytes
     */
    public static byte[] bytesOf(Shareable handle) {
        return contentOf(handle).clone();
    }

    /**
     * Fills an object with the bytes that another process has sent.
     *
     * @param <T> the class of the object
     * @param handle an IPC handle, or the export data of an allocation from a pool
     * @param bytes what {@link #bytesOf} returned there, or the content of the C struct
     * @return {@code handle}
     * @throws IllegalArgumentException if there are not exactly 64 bytes
     */
    public static <T extends Shareable> T setBytes(T handle, byte[] bytes) {
        byte[] content = contentOf(handle);
        if (bytes.length != content.length) {
            throw new IllegalArgumentException("A handle has " + content.length + " bytes, not " + bytes.length);
        }
        System.arraycopy(bytes, 0, content, 0, content.length);
        return handle;
    }

    /** The direct buffer behind a pointer, or null for a bare address. */
    private static Buffer nativeBufferOf(Pointer pointer) {
        Buffer buffer = Pointer.bufferOf(Objects.requireNonNull(pointer, "pointer"));
        if (Pointer.elementsOf(pointer) != null || buffer != null && !buffer.isDirect()) {
            throw new IllegalArgumentException("Memory in the Java heap has no address: " + pointer);
        }
        return buffer;
    }

    private static long availableAt(Pointer pointer, long address) {
        NativeLibrary.require();
        Buffer buffer = Pointer.bufferOf(pointer);
        if (buffer == null) {
            long available = hostVisibleBytes(address);
            if (available == 0) {
                throw new IllegalArgumentException(pointer + " is not in pinned, registered or managed memory");
            }
            return available;
        }
        if (!(buffer instanceof ByteBuffer)) {
            throw new IllegalArgumentException("Only a ByteBuffer can be viewed as bytes: " + pointer);
        }
        long length = Pointer.isBlock(pointer) ? FastCalls.blockLengthOf(pointer) : buffer.capacity();
        long offset = Pointer.offsetOf(pointer);
        if (offset < 0 || offset > length) {
            throw new IllegalArgumentException(pointer + (length < 0 ? " was freed" : " points outside its memory"));
        }
        return length - offset;
    }

    private static boolean isEmpty(NativePointerObject object) {
        if (NativePointerObject.valueOf(object) != 0) {
            return false;
        }
        if (!(object instanceof Pointer)) {
            return true;
        }
        Pointer pointer = (Pointer) object;
        return Pointer.offsetOf(pointer) == 0 && Pointer.bufferOf(pointer) == null
            && Pointer.elementsOf(pointer) == null;
    }

    /** The classes lie in other packages, and programs count on the field being private under this name. */
    private static byte[] contentOf(Shareable handle) {
        Class<?> type = Objects.requireNonNull(handle, "handle").getClass();
        while (Shareable.class.isAssignableFrom(type.getSuperclass())) {
            type = type.getSuperclass();
        }
        try {
            Field content = type.getDeclaredField("reserved");
            content.setAccessible(true);
            return (byte[]) content.get(handle);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(type.getName() + " is not one of CUDA's handles", e);
        }
    }

    /** The bytes from an address to the end of its pinned, registered or managed memory; 0 for any other address. */
    private static native long hostVisibleBytes(long address);
}
