package jcuda;

/**
 * Holds one native value: an address, or a handle of CUDA's. Functions that create something fill such an object in
 * place; those that destroy it leave the value there.
 */
public abstract class NativePointerObject {
    private static final int GENERATION_BITS = 16;

    // Native code, ours and other libraries', reads and writes this field by name.
    private long nativePointer;

    // A hash of the value that our library last stored, and below it the generation of the object at that address.
    // While the hash fits, the handle is ours and its end is tracked. An int fits into the object's padding, and a
    // launch makes many such objects.
    private int issued;

    /** Creates an empty object. */
    protected NativePointerObject() {
    }

    /**
     * Creates an object that holds a value.
     *
     * @param nativePointer the value
     */
    protected NativePointerObject(long nativePointer) {
        this.nativePointer = nativePointer;
    }

    /**
     * Creates an object that holds what another holds now.
     *
     * @param other the object to copy
     */
    protected NativePointerObject(NativePointerObject other) {
        this.nativePointer = other.nativePointer;
        this.issued = other.issued;
    }

    /**
     * Returns the value.
     *
     * @return the address or the handle, or 0 for an empty object
     */
    protected long getNativePointer() {
        return nativePointer;
    }

    /** Two objects are equal if they have the same class and value. A pointer's offset and buffer do not count. */
    @Override
    public boolean equals(Object obj) {
        return obj != null && obj.getClass() == getClass()
            && ((NativePointerObject) obj).nativePointer == nativePointer;
    }

    @Override
    public int hashCode() {
        return 31 + Long.hashCode(nativePointer);
    }

    @Override
    public String toString() {
        return "NativePointerObject[nativePointer=" + getNativePointer() + "]";
    }

    // The rest are static because programs subclass this class, and override or declare methods of any name.

    static long valueOf(NativePointerObject object) {
        return object.nativePointer;
    }

    static int stampOf(NativePointerObject object) {
        return object.issued;
    }

    static boolean isIssued(NativePointerObject object) {
        return object.nativePointer != 0 && object.issued >>> GENERATION_BITS == hashOf(object.nativePointer);
    }

    static void issue(NativePointerObject object, long value, int generation) {
        object.nativePointer = value;
        object.issued = hashOf(value) << GENERATION_BITS | generation;
    }

    /** Never 0. The native library computes the same. */
    private static int hashOf(long value) {
        return Long.hashCode(value) * 0x9e3779b9 >>> GENERATION_BITS | 1;
    }

    /** Stores another library's value, whose end is not tracked. */
    static void adopt(NativePointerObject object, long value) {
        object.nativePointer = value;
        object.issued = 0;
    }
}
