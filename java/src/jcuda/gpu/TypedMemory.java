package jcuda.gpu;

import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;

/**
 * A run of elements that the device can reach: a {@link DeviceArray} or {@link HostMemory}. Either can be given to a
 * kernel for a pointer, and to {@link GpuStream#copy}.
 *
 * @param <A> the Java array that holds such elements on the host
 */
public abstract class TypedMemory<A> extends GpuResource {
    final Type<A> type;
    final long length;
    /** Where kernels find it. */
    final long address;
    /** That of its type, at hand for a launch. */
    final int scalarBit;

    TypedMemory(Gpu gpu, Resource resource, Type<A> type, long length, long address) {
        super(gpu, resource);
        this.type = type;
        this.length = length;
        this.address = address;
        this.scalarBit = type.scalar.bit;
    }

    TypedMemory(GpuResource whole, Type<A> type, long length, long address) {
        super(whole);
        this.type = type;
        this.length = length;
        this.address = address;
        this.scalarBit = type.scalar.bit;
    }

    /**
     * Returns the type of the elements.
     *
     * @return the type
     */
    public final Type<A> elementType() {
        return type;
    }

    /**
     * Returns the number of elements. A complex number is one element.
     *
     * @return the length
     */
    public final long length() {
        return length;
    }

    /**
     * Returns the size.
     *
     * @return the number of bytes
     */
    public final long byteSize() {
        return length * type.byteSize();
    }

    /**
     * Returns a view of some of the elements. It keeps the whole alive, and ends with it. It need not be closed.
     *
     * @param from the first element
     * @param to the element after the last
     * @return the view
     * @throws IndexOutOfBoundsException if the range is not within this memory
     */
    public abstract TypedMemory<A> slice(long from, long to);

    /**
     * As {@link #slice(long, long)}, for languages that do not widen an {@code int} by themselves.
     *
     * @param from the first element
     * @param to the element after the last
     * @return the view
     */
    public abstract TypedMemory<A> slice(int from, int to);

    /**
     * Returns a view of the same bytes as elements of another type. Nothing is converted.
     *
     * @param <B> the Java array for the other type
     * @param other the type
     * @return a view, like a slice
     * @throws IllegalArgumentException if the size or the address is no multiple of the new elements' size
     */
    public abstract <B> TypedMemory<B> viewAs(Type<B> other);

    /**
     * Returns the address, for JCuda's API. Keep this object open and reachable for as long as the pointer is in use,
     * or name it in {@link GpuStream#enqueue}.
     *
     * @return a new pointer
     */
    public abstract Pointer pointer();

    /**
     * Overwrites all elements with those of a Java array, which may be reused as soon as this returns.
     *
     * @param values exactly as many elements as there are here
     */
    public final void copyFrom(A values) {
        requireLength(type.lengthOf(values));
        write(values, 0);
    }

    /**
     * Overwrites all elements with a part of a Java array.
     *
     * @param values the array
     * @param start the element of {@code values} to start at
     */
    public final void copyFrom(A values, int start) {
        requireRange(start, start + length, type.lengthOf(values));
        write(values, start);
    }

    /**
     * Waits for the work that uses this memory, and copies all elements into a Java array.
     *
     * @param values room for exactly as many elements as there are here
     */
    public final void copyTo(A values) {
        requireLength(type.lengthOf(values));
        read(values, 0);
    }

    /**
     * Waits for the work that uses this memory, and copies all elements into a part of a Java array.
     *
     * @param values the array
     * @param start the element of {@code values} to start at
     */
    public final void copyTo(A values, int start) {
        requireRange(start, start + length, type.lengthOf(values));
        read(values, start);
    }

    /**
     * Waits for the work that uses this memory, and returns the elements.
     *
     * @return a new Java array
     * @throws GpuException if a kernel has failed
     */
    public final A toArray() {
        requireOpen();
        A values = type.newArray(length);
        read(values, 0);
        return values;
    }

    abstract void write(A values, int start);

    abstract void read(A values, int start);

    final CUdeviceptr devicePointer() {
        return Interop.wrap(CUdeviceptr::new, address);
    }

    /** The offset in bytes of a slice. */
    final long offsetOf(long from, long to) {
        requireRange(from, to, length);
        return from * type.byteSize();
    }

    final long lengthAs(Type<?> other) {
        int size = other.byteSize();
        if (byteSize() % size != 0 || address % size != 0) {
            throw new IllegalArgumentException(
                "Cannot view " + this + " as " + other + ": it must start and end at multiples of " + size + " bytes");
        }
        return byteSize() / size;
    }

    private static void requireRange(long from, long to, long length) {
        if (from < 0 || to < from || to > length) {
            throw new IndexOutOfBoundsException(
                "The elements from " + from + " to " + to + " are not within an array of length " + length);
        }
    }

    private void requireLength(long other) {
        if (other != length) {
            throw new IllegalArgumentException("Cannot copy between " + this + " and an array of length " + other
                + ". Give both the same length, or copy a slice.");
        }
    }

    final void requireCopyOf(TypedMemory<?> source) {
        if (source.type != type) {
            throw new IllegalArgumentException("Cannot copy " + source + " to " + this + ", which has another type");
        }
        requireLength(source.length);
        if (source.resource == resource && Math.abs(source.address - address) < byteSize()) {
            throw new IllegalArgumentException("Cannot copy between overlapping parts of one array. Use a second one.");
        }
    }

    @Override
    public final String toString() {
        return super.toString() + " of " + type + "[" + length + "]";
    }
}
