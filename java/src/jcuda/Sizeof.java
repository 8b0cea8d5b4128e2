package jcuda;

/** The sizes in bytes of Java's primitive types, for computing the sizes that CUDA's functions take. */
public class Sizeof {
    /** The size of a {@code byte}. */
    public static final int BYTE = Byte.BYTES;

    /** The size of a Java {@code char}, which is twice that of a C {@code char}. */
    public static final int CHAR = Character.BYTES;

    /** The size of a {@code short}. */
    public static final int SHORT = Short.BYTES;

    /** The size of an {@code int}. */
    public static final int INT = Integer.BYTES;

    /** The size of a {@code float}. */
    public static final int FLOAT = Float.BYTES;

    /** The size of a Java {@code long}, which is C's {@code long long}. */
    public static final int LONG = Long.BYTES;

    /** The size of a {@code double}. */
    public static final int DOUBLE = Double.BYTES;

    /** The size of an address: 8, unless the JVM says that it is a 32-bit one. */
    public static final int POINTER = "32".equals(System.getProperty("sun.arch.data.model")) ? INT : LONG;

    private Sizeof() {
    }
}
