package jcuda.internal;

import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** How the generated struct classes print their array fields. */
public final class Descriptions {
    private Descriptions() {
    }

    /**
     * Reads a C string.
     *
     * @param bytes the string, or null
     * @return the text up to the first NUL
     */
    public static String text(byte[] bytes) {
        if (bytes == null) {
            return null;
        }
        int length = 0;
        while (length < bytes.length && bytes[length] != 0) {
            length++;
        }
        return new String(bytes, 0, length, StandardCharsets.UTF_8);
    }

    /**
     * Prints an identifier.
     *
     * @param bytes the identifier, or null
     * @return two hexadecimal digits for each byte
     */
    public static String hex(byte[] bytes) {
        return join(bytes, new StringJoiner(""), index -> String.format("%02x", bytes[index]));
    }

    /**
     * Prints constants.
     *
     * @param values the constants, or null
     * @param naming their class's {@code stringFor}
     * @return their names in square brackets
     */
    public static String names(int[] values, IntFunction<String> naming) {
        return join(values, new StringJoiner(",", "[", "]"), index -> naming.apply(values[index]));
    }

    private static String join(Object array, StringJoiner joiner, IntFunction<String> element) {
        if (array == null) {
            return null;
        }
        for (int index = 0; index < Array.getLength(array); index++) {
            joiner.add(element.apply(index));
        }
        return joiner.toString();
    }
}
