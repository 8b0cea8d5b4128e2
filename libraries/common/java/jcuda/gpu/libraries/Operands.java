package jcuda.gpu.libraries;

import java.util.Arrays;
import jcuda.Interop;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Type;

/** The checks that all libraries make of their arrays. */
final class Operands {
    private Operands() {
    }

    static void require(boolean holds, String format, Object... values) {
        if (!holds) {
            throw new IllegalArgumentException(String.format(format, values));
        }
    }

    static void requireType(String operation, DeviceArray<?> array, Type<?>... allowed) {
        require(Arrays.asList(allowed).contains(array.elementType()), "%s takes one of %s, not a %s", operation,
            Arrays.asList(allowed), array);
    }

    static void requireAlike(DeviceArray<?> first, DeviceArray<?> second) {
        require(first.elementType() == second.elementType(), "%s and %s must have the same type", first, second);
    }

    static boolean overlap(DeviceArray<?> first, DeviceArray<?> second) {
        long distance = Interop.addressOf(second.pointer()) - Interop.addressOf(first.pointer());
        return Math.min(first.length(), second.length()) > 0
            && distance < first.byteSize() && -distance < second.byteSize();
    }

    /** The libraries count in {@code int}s. */
    static int count(long count) {
        require(count <= Integer.MAX_VALUE, "%d elements are more than the library can count. Use slices.", count);
        return (int) count;
    }

    static boolean isDouble(DeviceArray<?> array) {
        return array.elementType() == Type.DOUBLE || array.elementType() == Type.COMPLEX_DOUBLE;
    }
}
